"""For winning tricks, with the lead."""

from collections.abc import Iterator
from functools import partial

from espadas.rules import SPADES, SUITS, Card, Suit

from ..counting import LONG
from ..glance import Glance
from .idea import (
    BOTH,
    CARD,
    FOIL,
    TRICKS,
    Idea,
    later,
    more_for_me,
    partner_wins_it,
    they_win_it,
    wins_it,
)

idea = partial(Idea, stakes=TRICKS, about=CARD)
FRESH_SUIT = 6
"""With so many of its cards out, a suit should go round again."""
HIGH_RUN = 3
"""Touching cards with no more above them are worth setting up."""
ENDING = 5
"""In cards."""


def leading(at: Glance, card: Card) -> Iterator[Idea]:
    yield from _trump_lead(at, card) if at.is_trump(card) else _side_lead(at, card)
    yield from _knocking_out(at, card)
    yield from _avoiding(at, card)


def _trump_lead(at: Glance, card: Card) -> Iterator[Idea]:
    sides, spades = at.other_suits(card), at.read_spades()
    if not any(not at.lacks(seat, SPADES) for seat in at.opponents):
        if not at.above(card):
            yield idea("run-trumps", [*sides, *at.lower(card)], event=wins_it, reading=spades)
        return
    if not at.above(card) and not sides:
        may_fall = spades.code != "read-spades-with" or len(at.out[SPADES]) == 1
        yield idea("top-trump-first", at.lower(card) * may_fall, reading=spades, about=BOTH)
    elif not at.above(card):
        can_draw = len(at.out[SPADES]) <= 3 * (1 + len(at.touching(card)))
        winners = [other for other in sides if can_draw and not at.above(other)]
        code, facts = ("draw-for", {"kept": winners[0]}) if winners else ("draw-trumps", {})
        yield idea(code, [*sides, *at.lower(card)], reading=spades, facts=facts)
    else:
        tops = [*filter(at.is_top_trump, at.higher(card))]
        yield idea("low-trump-first", tops if at.partners else [], about=BOTH, weight=0.5)
        longer = map(at.read_long_spades, at.partners if at.length(card) <= 3 else ())
        for length in filter(None, longer):
            yield idea("trumps-to-partner", sides, reading=length, is_usual=False)
        holders = [*filter(at.may_trump, at.opponents)]
        code = "thin-trumps" if 2 <= len(holders) < len(at.out[SPADES]) else "pull-a-trump"
        to_guard = code == "thin-trumps" or any(at.above(other) <= 1 for other in sides)
        yield idea(
            code, sides if holders and to_guard else [], reading=spades, weight=0.4, is_usual=False
        )


def _side_lead(at: Glance, card: Card) -> Iterator[Idea]:
    suit, elsewhere = at.suit(card), at.other_suits(card)
    trumpers = [seat for seat in at.opponents if at.may_trump(seat)]
    ruffer = at.read_ruffer(at.opponents, suit)
    if not at.above(card) and not any(at.read_void(seat, suit) for seat in trumpers):
        losing = [other for other in at.legal if at.above(other)]
        if trumpers and len(at.out[suit]) < len(at.view.others):  # so someone is void already
            yield idea("cash-anyway", losing if at.out[suit] else [], event=wins_it, weight=0.6)
        elif trumpers:
            facts = {"suit": suit, "count": len(at.out[suit])}
            if at.length(card) == 1 and at.prepares_a_ruff(card):
                yield idea("cash-and-void", losing, event=wins_it, facts=facts)
            yield idea("cash", losing, event=wins_it, facts=facts)
        else:
            yield idea("run-winners", losing, event=wins_it)
    elif not at.above(card) and at.out[suit]:
        yield idea("cash-anyway", [*elsewhere, *at.lower(card)], reading=ruffer, weight=0.4)
    if void := at.read_ruffer(at.partners, suit):
        if at.read_ruffer([at.view.others[0]], suit) and at.out[suit]:
            yield idea("lead-to-overruff", elsewhere, event=partner_wins_it, reading=void)
        elif (at.above(card) or not at.out[suit]) and not at.read_ruffer(at.view.others[-1:], suit):
            yield idea("lead-to-ruff", elsewhere, event=partner_wins_it, reading=void)
        elif not at.above(card) and len(at.out[suit]) > 2 and at.length(card) > 1:
            yield idea("cash-for-a-ruff", elsewhere, reading=void, weight=0.6)
    if ruffer and at.above(card):
        safer = [other for other in elsewhere if not at.read_ruffer(at.opponents, at.suit(other))]
        yield idea("force-a-trump", safer, event=they_win_it, reading=ruffer, is_usual=False)
    can_win = at.partners and at.above(card) > 1 and not at.partner_on_nil
    if can_win and (holder := at.read_holder(at.partner, at.out[suit][0])):
        yield idea("lead-to-partner", elsewhere, event=partner_wins_it, reading=holder)
    is_a_guarded_honour = at.above(card) == 1 < at.length(card)
    if at.prepares_a_ruff(card) and at.above(card) and not is_a_guarded_honour:
        facts = {"suit": suit, "count": at.length(card) - 1}
        longer = [other for other in elsewhere if at.length(other) > at.length(card)]
        yield idea("make-a-void", longer, event=more_for_me, facts=facts)
    if at.length(card) >= LONG and at.above(card) and at.out[suit]:
        shorter = [other for other in elsewhere if at.length(other) < LONG]
        yield idea("lead-long", shorter, facts={"suit": suit}, weight=0.2)
    entries = [other for other in at.view.hand if at.suit(other) != suit and not at.above(other)]
    is_long = at.length(card) >= 3 and 2 * at.length(card) > len(at.out[suit]) > 0
    if is_long and entries and at.above(card) and len(at.out[SPADES]) <= len(at.own[SPADES]) + 2:
        facts = {"suit": suit, "kept": entries[0]}
        yield idea("long-suit", elsewhere, event=more_for_me, facts=facts)


def _knocking_out(at: Glance, card: Card) -> Iterator[Idea]:
    suit = at.suit(card)
    equals = at.touching(card)
    goes_round_again = at.is_trump(card) or len(at.out[suit]) >= FRESH_SUIT or not at.out[SPADES]
    if at.above(card) == 1 and equals and goes_round_again:
        facts = {"missing": at.out[suit][0], "kept": equals[0]}
        others = [*at.other_suits(card), *at.lower(card)]
        yield idea("knock-out", others, event=more_for_me, facts=facts)
    if (
        equals
        and 0 < at.above(card) <= min(HIGH_RUN, at.below(card), at.length(card) - 1)
        and goes_round_again
    ):
        alone = [other for other in at.rivals(card) if not at.touching(other)]
        yield idea("lead-from-a-run", alone, facts={"kept": equals[0]}, weight=0.55)


def _lone_honour(at: Glance, suit: Suit) -> Card | None:
    """A guarded card that one other beats, and that has no equal beside it."""
    honours = [own for own in at.own[suit][:2] if at.above(own) == 1 <= at.below(own)]
    return honours[0] if len(honours) == 1 < len(at.own[suit]) else None


def _avoiding(at: Glance, card: Card) -> Iterator[Idea]:
    """What is wrong with the other leads."""
    is_safe = not at.read_ruffer(at.opponents, at.suit(card))
    goes_round = at.is_trump(card) or len(at.out[at.suit(card)]) > 1
    for suit in (suit for suit in SUITS if suit != at.suit(card)):
        if not (leads := at.deck.of_suit(at.legal, suit)):
            continue
        if is_safe and goes_round and (void := at.read_ruffer(at.opponents, suit)):
            yield idea("avoid-a-ruff", leads, reading=void, weight=0.6, about=FOIL)
        can_both_ruff = all(map(at.may_trump, at.opponents)) and suit != SPADES
        if can_both_ruff and not at.out[suit] and at.out[at.suit(card)]:
            yield idea("ruff-and-discard", leads, facts={"suit": suit}, weight=0.6, about=FOIL)
        is_ruffed = at.read_ruffer(at.opponents, suit)
        if (honour := _lone_honour(at, suit)) and not (
            is_ruffed or _lone_honour(at, at.suit(card))
        ):
            facts = {"suit": suit, "kept": honour, "missing": at.out[suit][0]}
            waiting = partial(idea, ignoring=leads, facts=facts)
            partner_ruffs = at.read_ruffer(at.partners, at.suit(card))
            if len(at.view.hand) <= ENDING and at.above(card) and not partner_ruffs:
                yield waiting(
                    "throw-in", event=lambda gap: they_win_it(gap) & more_for_me(gap), about=BOTH
                )
            yield waiting("keep-tenace", event=more_for_me, weight=0.6, about=FOIL)
        if suit == SPADES:
            tops = [spade for spade in leads if not at.above(spade)]
            may_ruff = 2 * len(at.out[SPADES]) < len(at.view.unseen)
            others = [c for c in leads if c not in tops and (may_ruff or at.below(c))]
            yield idea("keep-trumps", others, reading=at.read_spades(), weight=0.3, about=FOIL)
            yield idea("keep-top-trumps", tops, weight=0.3, about=FOIL)
    if at.above(card):
        top, out = at.own[at.suit(card)][0], at.out[at.suit(card)]
        is_lone = top in at.higher(card) and not at.touching(top)
        is_lone &= at.is_trump(card) or is_safe
        if is_lone and 0 < at.above(top) < min(at.length(top), 3) < len(out):
            yield idea("lead-under", [top], event=later, weight=0.5, about=BOTH)
        if is_safe and not at.is_trump(card) and at.length(card) == 1 and at.prepares_a_ruff(card):
            longer = [other for other in at.other_suits(card) if at.length(other) > 1]
            yield idea("lone-loser", longer, facts={"suit": at.suit(card)}, weight=0.55)
        elif is_safe and not at.is_trump(card) and at.above(top) > 2:
            risky = [c for c in at.other_suits(card) if _lone_honour(at, at.suit(c))]
            yield idea("safe-lead", risky, facts={"suit": at.suit(card)}, weight=0.5)
        if not at.is_trump(card) and all(at.above(c) or at.is_trump(c) for c in at.legal):
            dearer = [
                c for c in at.rivals(card) if at.is_trump(c) or at.above(c) == 1 < at.length(c)
            ]
            yield idea("wait", dearer if at.above(card) > 1 else [], weight=0.25)
