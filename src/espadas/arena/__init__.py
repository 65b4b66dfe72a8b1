"""Duplicate matches: every deal is played from both sides, and the pair is one observation."""

from .match import Match, play_pairs
from .report import Report

__all__ = ["Match", "Report", "play_pairs"]
