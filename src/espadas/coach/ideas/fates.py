"""Where no rule of thumb accounts for a gap: the card or the suit whose fate it changes."""

from collections.abc import Iterator, Sequence
from typing import Any

from espadas.rules import SUITS, Card, Seat

from ..gaps import Gap
from ..glance import Glance
from ..later import Later
from ..reason import Stake
from .idea import PLAIN, Idea

Fate = tuple[float, str, dict[str, Any]]
"""The tricks that it accounts for, its sentence, and its facts."""
INDIRECT = "fate-other", "fate-partner-wins", "fate-partner-loses", "fate-nil"
"""These say where the tricks move, and not how."""


def fate(at: Glance, gap: Gap) -> Idea | None:
    later = Later(gap)
    size, code, facts = max(_fates(at, later), key=lambda found: found[0])
    if size < later.least or not code:
        return None
    both_lose = at.trick and {gap.move, gap.foil} <= {*at.losers} and code != "fate-ruff"
    are_alike = later.suit == later.foils_suit or both_lose
    is_indirect = code.startswith(INDIRECT) or ("ruff" in code and are_alike)
    weight = PLAIN / 4 if is_indirect else PLAIN
    nil = later.nil if gap.cause == Stake.THEIR_NIL else None
    return Idea(code, [str(gap.foil)], (gap.cause,), facts=facts, weight=weight, nil=nil)


def _fates(at: Glance, later: Later) -> Iterator[Fate]:
    """Of two that account for as much, the first is said."""
    if later.nil and later.nil != at.me:
        whose = "theirs" if later.gap.cause == Stake.THEIR_NIL else "ours"
        for suit in SUITS:
            is_spent = whose == "theirs" and not at.trick and later.suit != later.foils_suit == suit
            code = _how_spent(at, str(later.gap.foil)) if is_spent else f"fate-nil-{whose}"
            yield later.in_suit(later.nil, suit), code, {"suit": suit}
        return
    if later.is_wanted:
        yield later.ruffs(at.me), "fate-ruff", {}
        yield later.ruffs(*at.partners), "fate-partner-ruffs", {}
        yield -later.ruffs(*at.opponents), "fate-they-ruff", {}
    for suit in SUITS:
        if at.own[suit]:
            yield later.in_suit(at.me, suit), *_of_mine(at, later, at.own[suit])
    for partner in () if later.nil or at.partner_on_nil else at.partners:
        yield from _of_partners(at, later, partner)


def _how_spent(at: Glance, lead: Card) -> str:
    return "fate-too-high" if at.below(lead) > at.above(lead) else "fate-too-soon"


def _of_mine(at: Glance, later: Later, suit: Sequence[Card]) -> tuple[str, dict[str, Any]]:
    card, foil = str(later.gap.move), str(later.gap.foil)
    kept = max(suit, key=lambda own: later.of([at.me], [own, *at.touching(own)]))
    # The play-outs take touching cards from the lowest, so any of them may stand for the rest.
    if at.are_equals([kept, card]) and (
        _may_win(at, card) if later.is_wanted else foil not in at.higher(card)
    ):
        which = "card"
    elif at.are_equals([kept, foil]) and (
        foil not in at.lower(card) if later.is_wanted else _may_win(at, foil)
    ):
        which = "foil"
    elif at.are_equals([kept, card]) or at.are_equals([kept, foil]):
        return "", {}
    else:
        is_guard = at.deck.beats(kept, foil) and later.suit != later.foils_suit == at.suit(kept)
        is_guard &= not later.is_wanted or at.length(kept) <= at.above(kept) + 1
        which = "guard" if is_guard else "other"
    return f"fate-{which}-{'wins' if later.is_wanted else 'loses'}", {"kept": kept}


def _may_win(at: Glance, card: Card) -> bool:
    """A trick that isn't the side's already."""
    if not at.trick:
        return bool(at.out[at.suit(card)]) or at.is_trump(card)
    return card in at.winners and not at.partner_is_winning


def _of_partners(at: Glance, later: Later, partner: Seat) -> Iterator[Fate]:
    for suit in SUITS:
        code = "fate-partner-wins" if later.is_wanted else "fate-partner-loses"
        if later.is_wanted and not at.trick and later.suit != later.foils_suit:
            codes = {later.suit: "fate-partners-suit", later.foils_suit: "fate-spares-partner"}
            code = codes.get(suit, code)
        yield later.in_suit(partner, suit), code, {"suit": suit}
