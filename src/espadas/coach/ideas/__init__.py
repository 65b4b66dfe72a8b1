"""What a card may be for. An idea is said only if the play-outs bear it out."""

from collections.abc import Iterator

from espadas.rules import Card

from ..gaps import Gap
from ..sight import Sight
from . import bags, leads, nils, tricks
from .idea import Idea

__all__ = ["Idea", "ideas_for", "tried_ideas"]


def ideas_for(at: Sight, card: Card) -> Iterator[Idea]:
    """All that are true of the card. Of two that explain the same gap, the first is said."""
    finders = [nils.as_the_nil, nils.covering, nils.sinking]
    if not at.on_nil(at.me):
        finders += [tricks.following, bags.following] if at.trick else [leads.leading, bags.leading]
    for find in finders:
        yield from (idea for idea in find(at, card) if idea.ignoring)


def tried_ideas(at: Sight, card: Card) -> list[tuple[Idea, Gap]]:
    """Each with the gap to the best card that ignores it, and to the most tempting that does."""
    trial, tried = at.trial, []
    for idea in ideas_for(at, card):
        tempting = [other for other in at.tempting if other in idea.ignoring]
        foils = dict.fromkeys(trial.best_of([*cards]) for cards in (idea.ignoring, tempting))
        tried += [(idea, Gap(trial, card, foil)) for foil in foils if foil]
    return tried
