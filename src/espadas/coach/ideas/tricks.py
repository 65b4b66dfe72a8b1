"""For winning tricks, with a card that follows the lead."""

from collections.abc import Iterator
from functools import partial

from espadas.rules import SPADES, Card, Trick

from ..glance import Glance
from ..reason import Reason
from .idea import (
    CARD,
    FOIL,
    TRICKS,
    Idea,
    later,
    more_for_me,
    partner_wins_it,
    takes_it,
    they_win_it,
    wins_it,
)

idea = partial(Idea, stakes=TRICKS)
finer_point = partial(idea, is_usual=False)
HONOUR = 3
"""A card with no more than so many above it may well win a trick."""
FEW_OUT = 5
"""With no more out, the suit may not go round again."""


def following(at: Glance, card: Card) -> Iterator[Idea]:
    assert at.trick
    if card in at.winners:
        yield from _topping(at, at.trick, card)
        yield from _cheaply(at, at.trick, card)
    else:
        yield from _holding_back(at, at.trick, card)
    if not at.following and not at.is_trump(card):
        yield from _discarding(at, card)
    elif card in at.losers:
        yield from _promoting(at, at.trick, card)
        yield from _lowest(at, at.trick, card) if _is_low(at, card) else ()


def _is_low(at: Glance, card: Card) -> bool:
    return not at.lower(card) or at.above(card) > HONOUR or at.below(card) < at.above(card)


def _promoting(at: Glance, trick: Trick, card: Card) -> Iterator[Idea]:
    if at.suit(card) == at.suit(trick.winning_card):
        masters = [other for other in at.higher(card) if other in at.losers and not at.above(other)]
        yield idea("promote", masters, facts={"against": trick.winning_card}, is_plain=True)


def _lowest(at: Glance, trick: Trick, card: Card) -> Iterator[Idea]:
    low = partial(idea, facts={"against": trick.winning_card}, is_plain=True)
    kept = [other for other in at.higher(card) if other in at.losers]
    hopes = [other for other in kept if at.above(other) < min(HONOUR, at.length(other))]
    if at.partner_is_winning and not at.partner_on_nil:
        yield low("under-partner", kept)
    elif at.winners or at.partner_is_winning:
        yield low("low-anyway", kept, weight=0.4)
    else:
        yield low("cannot-win", hopes)
        rest = [other for other in kept if other not in hopes and not at.lower(card)]
        yield low("keep-higher", rest)


def _topping(at: Glance, trick: Trick, card: Card) -> Iterator[Idea]:
    against, led = {"against": trick.winning_card}, at.suit(trick.cards[0])
    threats, ruffer = at.threats, at.read_ruffer(at.threats, led)
    weaker = [*at.losers, *at.lower(card)]
    if not at.following:
        lower = [other for other in at.lower(card) if other in at.winners]
        if ruffer:
            yield idea("ruff-high", lower, event=takes_it, reading=ruffer)
            if at.above(card):
                yield finer_point("ruff-higher", lower, event=they_win_it, reading=ruffer)
        partner_ruffed = at.partner_is_winning and at.is_trump(trick.winning_card)
        if ruffer and at.above(card) and not partner_ruffed:
            discards = [other for other in at.losers if not at.is_trump(other)]
            yield idea("ruff-to-force", discards, event=they_win_it, reading=ruffer, about=CARD)
        code = "ruff-partners" if at.partner_is_winning else "ruff"
        code = "overruff" if at.is_trump(trick.winning_card) and code == "ruff" else code
        if threats or not at.partner_is_winning:
            discards = [other for other in at.losers if code != "ruff" or not at.is_trump(other)]
            yield idea(code, discards, event=takes_it, facts=against)
    elif not threats:
        if not at.partner_is_winning:
            yield idea("win-last", at.losers, event=takes_it, facts=against, is_plain=True)
    elif ruffer and not at.partner_is_winning:
        yield idea("make-them-ruff", at.losers, reading=ruffer, about=CARD)
        yield from [finer_point("win-with-master", weaker, event=takes_it)] * at.is_master(card)
    elif at.is_master(card):
        yield from _capturing(at, trick, card)
        is_short = len(at.out[led]) <= FEW_OUT or at.length(card) > FEW_OUT
        is_ours = at.partner_is_winning and not at.above(trick.winning_card)
        may_be_ruffed = not at.is_trump(card) and any(map(at.may_trump, at.opponents))
        if is_short and at.out[led] and may_be_ruffed and not is_ours:
            few = {"suit": led, "count": len(at.out[led])}
            yield idea("win-before-ruffs", weaker, facts=few, about=CARD)
        yield idea("win-with-master", weaker, event=takes_it)
    else:
        level = [other for other in at.losers if at.are_equals_later(card, other)]
        if not at.partner_is_winning:
            yield idea("cover-for-free", level, facts=against)
        weaker = [other for other in weaker if other not in level]
        if at.partner_is_winning and at.are_equals_later(card, trick.winning_card):
            weaker = []
        is_cheap = at.above(trick.winning_card) > HONOUR and not any(map(at.on_nil, threats))
        code = "third-high" if len(trick.cards) == 2 and at.partners and is_cheap else "try-to-win"
        run = [*at.touching(card), *level]
        if run and at.above(card) <= HONOUR and not at.partner_is_winning:
            yield idea("cover-from-a-run", weaker, facts={"kept": run[0]}, about=CARD)
        elif len(trick.cards) == 1 and at.length(card) <= at.above(card) <= HONOUR:
            yield idea("short-honour", weaker, facts={"count": at.above(card)}, about=CARD)
        if code == "third-high" or at.above(card) <= HONOUR:
            yield idea(code, weaker, event=takes_it, facts={"count": at.above(card)})
        if not at.partner_is_winning:
            yield idea("force-out", weaker, weight=0.5, is_usual=len(trick.cards) > 1)
    masters = [c for c in at.view.hand if c != card and not at.is_trump(c) and not at.above(c)]
    masters = [c for c in masters if len(at.out[at.suit(c)]) > FEW_OUT or not at.out[SPADES]]
    if masters and at.partner_is_winning and not threats:
        facts = {"kept": masters[0]}
        yield idea("take-the-lead", at.losers, event=wins_it, facts=facts, about=CARD)


def _capturing(at: Glance, trick: Trick, card: Card) -> Iterator[Idea]:
    top = trick.winning_card
    if at.partner_is_winning or top not in at.deck.suits[at.suit(card)][: HONOUR + 1]:
        return
    capture = partial(idea, ignoring=at.losers, event=takes_it)
    if promoted := [other for other in at.losers if not at.above(other)]:
        yield capture("capture-and-promote", facts={"against": top, "kept": promoted[0]})
    else:
        yield capture("capture", facts={"against": top})


def _cheaply(at: Glance, trick: Trick, card: Card) -> Iterator[Idea]:
    dearer, out = at.higher(card), at.out[at.suit(card)]
    cheap = partial(idea, ignoring=dearer, event=later, facts={"against": trick.winning_card})
    if not at.following:
        if at.above(card) and (ruffer := at.read_ruffer(at.threats, at.suit(trick.cards[0]))):
            sure = [*filter(at.is_top_trump, dearer)]
            yield cheap("ruff-low-first", ignoring=sure)
            yield cheap("ruff-low", ignoring=[c for c in dearer if c not in sure], reading=ruffer)
        elif not at.partner_is_winning:
            yield cheap("ruff-cheaply")
        elif not at.losers:
            yield cheap("only-trumps", is_plain=True)
        return
    if ruffer := at.read_ruffer(at.threats, at.suit(card)):
        yield cheap("would-be-ruffed", reading=ruffer)
        return
    masters = [other for other in dearer if at.is_master(other)]
    if at.threats and masters and at.above(card) == 1:
        holder = at.read_holder(at.view.others[-1], out[0])
        others = [*masters, *at.losers, *at.lower(card)]
        facts = {"missing": out[0], "kept": masters[0]}
        code = "trump-finesse" if at.is_trump(card) else "finesse"
        yield idea(code, others, event=wins_it, reading=holder, facts=facts, about=CARD)
    is_low = at.above(card) > (HONOUR if at.lower(card) else 1)
    if len(at.still_to_play) == 2 and is_low:
        yield from _second_low(at, dearer)
    adds_nothing = at.partner_is_winning and (
        not at.threats or at.above(card) == at.above(trick.winning_card)
    )
    if adds_nothing:
        yield cheap("over-partner", is_plain=True)
    elif at.above(card) <= HONOUR or len(at.still_to_play) < 2:
        hopeful = "raise-cheaply" if at.partner_is_winning else "try-cheaply"
        if at.threats and at.above(card):
            yield cheap(hopeful, is_usual=len(at.still_to_play) > 1 or at.above(card) == 1)
        else:
            yield cheap("win-cheaply")


def _second_low(at: Glance, dearer: list[Card]) -> Iterator[Idea]:
    led = at.view.suit_led or SPADES
    can_win = any(not at.lacks(partner, led) or at.may_trump(partner) for partner in at.partners)
    if can_win and not at.partner_on_nil:
        yield idea("second-low", dearer, event=partner_wins_it)


def _leaving_partners(at: Glance, trick: Trick) -> Iterator[Idea]:
    top, holds = trick.winning_card, partner_wins_it if at.threats else later
    leave = partial(idea, reading=at.read_winning())
    if not at.following:
        yield leave("no-need-to-ruff", at.winners, event=holds)
    elif not at.threats:
        yield leave("partner-has-it", at.winners, event=holds)
    else:
        alike = [other for other in at.winners if at.are_equals_later(other, top)]
        yield leave("partners-is-as-good", alike)
        if at.above(top) <= HONOUR and not at.read_ruffer(at.threats, at.suit(top)):
            better = [other for other in at.winners if other not in alike]
            yield leave("partners-may-do", better, event=holds)


def _why_partner(at: Glance, trick: Trick) -> Reason | None:
    """What suggests that partner can win the trick."""
    led = at.suit(trick.cards[0])
    tops = [card for card in at.out[led][:1] if at.deck.beats(card, trick.winning_card)]
    return at.read_ruffer(at.partners, led) or (
        at.read_holder(at.partner, tops[0]) if tops else None
    )


def _holding_back(at: Glance, trick: Trick, card: Card) -> Iterator[Idea]:
    if at.partner_is_winning and not at.partner_on_nil and (at.following or not at.is_trump(card)):
        yield from _leaving_partners(at, trick)
    if not at.following:
        if at.is_trump(card):
            return
        ruffer = at.read_ruffer(at.threats, at.suit(trick.cards[0]))
        if at.partner_to_play and not at.partner_on_nil and not ruffer:
            unsure = [other for other in at.winners if not at.is_top_trump(other)]
            yield idea(
                "leave-to-partner", unsure, event=partner_wins_it, reading=_why_partner(at, trick)
            )
        if ruffer:
            beatable = [other for other in at.winners if at.above(other) > 1]
            yield idea("would-be-overruffed", beatable, event=later, reading=ruffer)
        if all(map(at.is_top_trump, at.winners)):
            yield finer_point("trump-can-wait", at.winners, event=later)
        unsure = at.winners if at.threats or at.partner_is_winning else []
        yield finer_point("save-the-trump", unsure, event=later, reading=at.read_spades())
        return
    if ruffer := at.read_ruffer(at.threats, at.suit(card)):
        yield idea("would-be-ruffed", at.winners, event=later, reading=ruffer)
    if len(trick.cards) == 1:
        yield from _second_low(at, at.winners)
    masters = [other for other in at.winners if at.is_master(other)]
    code = "trump-can-wait" if at.is_trump(card) else "hold-master"
    yield finer_point(code, [] if ruffer else masters, event=later)
    if at.threats and not at.partner_is_winning:
        honours = [other for other in at.winners if 0 < at.above(other) < HONOUR]
        yield idea("hold-honour", honours, event=later)


def _discarding(at: Glance, card: Card) -> Iterator[Idea]:
    suit = at.suit(card)
    others = [c for c in at.losers if not at.is_trump(c) and not at.are_equals([c, card])]
    if at.prepares_a_ruff(card):
        elsewhere = [other for other in others if at.length(other) > at.length(card)]
        facts = {"suit": suit, "count": at.length(card) - 1}
        yield idea("make-a-void", elsewhere, event=more_for_me, facts=facts, about=CARD)
    for other_suit in {*map(at.suit, others)} - {suit} if others else ():
        top, *guards = at.own[other_suit]
        if guards and 0 < at.above(top) == len(guards):
            yield idea("keep-a-guard", guards, event=more_for_me, facts={"kept": top}, about=FOIL)
    if at.above(card):
        masters = [other for other in others if not at.above(other) and at.may_be_cashed(other)]
        yield idea("keep-master", masters, weight=0.8)
        hopes = [other for other in others if 0 < at.above(other) < min(at.above(card), HONOUR)]
        yield idea("throw-a-loser", hopes, facts={"count": at.above(card)}, weight=0.8)
    trumps = [other for other in at.losers if at.is_trump(other)]
    yield idea("no-underruff", trumps, reading=at.read_winning(), weight=0.3, is_plain=True)
