"""The last tricks counted out, where the play-outs still guess."""

from functools import lru_cache

from espadas.engine.endings import are_level, is_countable, likely_worth
from espadas.rules import Move, View

TRICKS, FEW_TRICKS, DEALS = 5, 3, 192
_worth = lru_cache(64)(likely_worth)


def counted_gain(view: View, move: Move, foil: Move) -> float | None:
    """In points, with best play all round on the likely deals, if few enough tricks are left."""
    return _worth(view, move) - _worth(view, foil) if is_countable(view, TRICKS) else None


def is_refuted(view: View, move: Move, foil: Move) -> bool:
    """A tie refutes it only at the last choice, since sparing oneself a guess is a real gain."""
    gain = counted_gain(view, move, foil)
    return gain is not None and (gain < 0 or (gain == 0 and len(view.hand) == 2))


def is_a_free_choice(view: View) -> bool | None:
    """Whether every card scores the same wherever the others lie, if that can be counted."""
    return are_level(view, view.legal, DEALS) if is_countable(view, FEW_TRICKS) else None
