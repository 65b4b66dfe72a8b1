"""What a card may be for. An idea is said only if the play-outs bear it out."""

from collections.abc import Iterator

from espadas.rules import Card

from ..glance import Glance
from . import alone, bags, covering, foils, leads, own_nil, sinking, tricks
from .idea import Idea

__all__ = ["Idea", "ideas_for"]


def ideas_for(at: Glance, card: Card) -> Iterator[Idea]:
    """All that are true of the card. Of two that explain the same gap, the first is said."""
    finders = [own_nil.as_the_nil, covering.covering, sinking.sinking]
    if not at.on_nil(at.me):
        following = [alone.following, tricks.following, bags.following]
        finders += following if at.trick else [leads.leading, bags.leading]
    for find in (*finders, foils.plainly):
        yield from (idea for idea in find(at, card) if idea.ignoring)
