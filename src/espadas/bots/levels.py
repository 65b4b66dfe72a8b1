from espadas.rules import Bot, Malformed
from espadas.rules.problems import quote

from .beginner import beginner
from .casual import casual

ENGINE_LEVELS = ("strong", "master")
LEVELS = ("beginner", "casual", *ENGINE_LEVELS)
"""From the weakest up."""


def level_named(text: str) -> str:
    if (level := text.strip().lower()) not in LEVELS:
        raise Malformed("level-unknown", text=quote(text), choices=", ".join(LEVELS))
    return level


def bot(level: str) -> Bot:
    """The first move of `strong` or `master` after installing waits for Numba to compile."""
    if (level := level_named(level)) not in ENGINE_LEVELS:
        return casual if level == "casual" else beginner
    from .network import master, strong

    return master if level == "master" else strong
