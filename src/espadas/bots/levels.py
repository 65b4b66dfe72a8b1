from espadas.rules import Bot, Malformed
from espadas.rules.problems import quote

from .beginner import beginner
from .casual import casual

LEVELS = ("beginner", "casual")
"""From the weakest up."""


def bot(level: str) -> Bot:
    match level.strip().lower():
        case "beginner":
            return beginner
        case "casual":
            return casual
    raise Malformed("level-unknown", text=quote(level), choices=", ".join(LEVELS))
