"""Our bots, by level. Each is a function from a seat's view to its move."""

from .levels import LEVELS, bot

__all__ = ["LEVELS", "bot"]
