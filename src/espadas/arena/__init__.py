"""Duplicate matches: every deal is played from both sides, and the pair is one observation."""

from .match import Match
from .report import Report
from .running import play_pairs, run_match

__all__ = ["Match", "Report", "play_pairs", "run_match"]
