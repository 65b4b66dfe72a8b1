from espadas.rules import Bot

from .levels import LEVELS, bot


class Roster:
    """The bots for live tables."""

    levels = LEVELS

    def playing_for(self, level: str) -> str:
        return level

    def bot(self, level: str) -> Bot:
        return bot(self.playing_for(level))
