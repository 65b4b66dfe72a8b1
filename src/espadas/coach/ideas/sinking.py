"""Against an opponent's nil, while it is alive."""

from collections.abc import Iterator
from functools import partial

from espadas.rules import SPADES, Card, Seat

from ..glance import VERY_LIKELY, Glance
from ..reason import Reason, Stake
from .idea import BOTH, CARD, FOIL, PLAIN, TRICKS, Idea, catches, takes_it, wins_it
from .own_nil import FEW_LOWER

WORTH_A_TRY, REMOTE = 0.25, 0.08


def sinking(at: Glance, card: Card) -> Iterator[Idea]:
    for nil in filter(at.on_nil, at.opponents):
        idea = partial(Idea, stakes=(Stake.THEIR_NIL,), nil=nil)
        if not at.trick:
            yield from _leading_at(at, card, nil)
        elif at.is_winning(nil):
            if card in at.losers:
                yield idea("leave-nil", at.winners, reading=at.read_winning())
            elif any(seat in at.still_to_play for seat in at.view.seating.partners(nil)):
                stakes, reading = (Stake.THEIR_NIL, *TRICKS), at.read_winning()
                yield idea(
                    "cover-is-to-come", at.losers, stakes=stakes, event=wins_it, reading=reading
                )
            if not at.winners:
                yield idea("nil-stuck", at.rivals(card), reading=at.read_winning(), about=CARD)
        elif nil in at.still_to_play and not at.on_nil(at.me):
            yield from _staying_under(at, card, nil)
        if at.on_nil(at.me):
            continue
        if at.trick and card in at.winners and not at.is_winning(nil):
            yield from _winning_to_attack(at, card, nil)
        yield from _not_sheltering(at, card, nil)
        yield from _keeping_bait(at, card, nil)


def _staying_under(at: Glance, card: Card, nil: Seat) -> Iterator[Idea]:
    assert at.trick
    if at.lacks(nil, led := at.suit(at.trick.cards[0])):
        return
    idea = partial(Idea, stakes=(Stake.THEIR_NIL,), nil=nil)
    above = [c for c in at.winners if c in at.higher(card) or card in at.losers]
    top = card if card in at.winners else at.trick.winning_card
    over = [other for other in at.out[led] if at.deck.beats(other, top)]
    to_play, chance = Reason("read-nil-to-play", seat=nil), at.chance(nil, over)
    if at.suit(top) == led and chance:
        yield idea("stay-under", above, reading=to_play, is_usual=chance > REMOTE)


def _winning_to_attack(at: Glance, card: Card, nil: Seat) -> Iterator[Idea]:
    if not (bait := _to_lead_at(at, nil, card)):
        return
    idea = partial(Idea, stakes=(Stake.THEIR_NIL,), nil=nil)
    ours = at.read_winning() if at.partner_is_winning else None
    assert at.trick
    gives_room = nil in at.still_to_play and at.following and not at.is_high(at.trick.winning_card)
    rivals_to_play = {*at.still_to_play} - {nil, *at.partners}
    is_unlikely = at.following and rivals_to_play and at.above(card) > 2
    weaker = [] if gives_room or is_unlikely else at.losers
    wins, facts = partial(catches, at.me), {"kept": bait}
    yield idea("win-to-attack", weaker, event=wins, reading=ours, facts=facts, about=CARD)
    yield idea("lead-for-attack", at.rivals(card), event=takes_it, weight=0.3)


def _is_bait(at: Glance, card: Card, nil: Seat, least: float = WORTH_A_TRY) -> bool:
    """It is low, and the nil may hold a card that goes over it."""
    over = at.out[at.suit(card)][: at.above(card)]
    is_low = at.below(card) <= at.above(card)
    return is_low and at.may_follow(nil, card) and at.chance(nil, over) > least


def _keeping_bait(at: Glance, card: Card, nil: Seat) -> Iterator[Idea]:
    idea = partial(Idea, stakes=(Stake.THEIR_NIL,), nil=nil, weight=0.5)
    baits = [c for c in at.rivals(card) if _is_bait(at, c, nil) and not at.touching(c)]
    if card in at.winners and at.trick:  # a loser that it keeps, it would keep whatever won
        baits = [c for c in baits if c in at.winners and not at.is_winning(nil)]
    if at.trick and (at.following or not _is_bait(at, card, nil)):
        lower = [c for c in baits if at.below(c) < at.below(card)]
        yield idea("keep-low", lower, is_usual=card in at.losers, about=FOIL)
    if card in at.winners:
        return
    if at.below(card) > at.above(card):
        yield idea("dump-high", [c for c in baits if c in at.losers])
    if void := at.read_void(nil, at.suit(card)):
        useful = [c for c in at.losers if at.may_follow(nil, c) and at.suit(c) != SPADES]
        yield idea("dump-idle", useful, reading=void)
    elif not (at.following or at.lower(card) or at.above(card) > 1):
        others = [c for c in at.losers if at.length(c) > at.length(card)]
        yield idea("unblock", others, facts={"suit": at.suit(card)}, about=CARD, weight=0.6)


def _not_sheltering(at: Glance, card: Card, nil: Seat) -> Iterator[Idea]:
    led = at.view.suit_led
    if not led or at.following or at.is_trump(card) or nil not in at.still_to_play:
        return
    if at.lacks(nil, led) and not at.lacks(nil, SPADES):
        ruffs = [spade for spade in at.winners if at.below(spade)]
        void = at.read_void(nil, led)
        yield Idea("no-shelter", ruffs, (Stake.THEIR_NIL,), reading=void, about=FOIL, nil=nil)


def _to_lead_at(at: Glance, nil: Seat, played: Card) -> Card | None:
    """The lowest card left, of a suit in which the nil may still have to go over it."""
    low = [
        card
        for card in at.view.hand
        if card != played and _is_bait(at, card, nil, WORTH_A_TRY / 2)
        if at.view.spades_may_be_led or not at.is_trump(card) or at.is_trump(played)
    ]
    return min(low, key=at.below, default=None)


def _played_by(at: Glance, seat: Seat) -> list[Card]:
    return [card for trick in at.view.tricks for by, card in trick.plays if by == seat]


def _leading_at(at: Glance, card: Card, nil: Seat) -> Iterator[Idea]:
    idea = partial(Idea, stakes=(Stake.THEIR_NIL,), about=CARD, nil=nil)
    suit, elsewhere, covers = at.suit(card), at.other_suits(card), at.view.seating.partners(nil)
    is_a_threat = at.may_follow(nil, card) and at.above(card)
    if is_a_threat and at.below(card) <= at.above(card):
        if over := at.went_over(nil, suit):
            reading = Reason("read-went-over", seat=nil, card=over)
            yield idea("weak-suit", elsewhere, reading=reading, facts={"suit": suit})
        for cover in (seat for seat in covers if at.lacks(seat, suit) and at.lacks(seat, SPADES)):
            reading = Reason("read-no-cover", seat=cover, suit=suit)
            yield idea("lead-past-cover", elsewhere, reading=reading)
        higher = [c for c in at.legal if at.stands_higher(c, card) or not at.may_follow(nil, c)]
        if at.lower(card) and at.below(card) > 2:
            yield idea("lead-middle", higher)
        elif at.below(card) <= FEW_LOWER:
            higher = [
                c for c in higher if at.below(c) > at.below(card) or not at.may_follow(nil, c)
            ]
            yield idea("lead-low", higher, facts={"count": at.below(card)})
        elif suit not in (shown := {at.suit(c) for c in _played_by(at, nil)}):
            tried = [other for other in elsewhere if at.suit(other) in shown]
            yield idea("lead-untried", tried, facts={"suit": suit})
        else:
            yield idea(
                "try-this-suit", elsewhere, event=partial(catches, nil), facts={"suit": suit}
            )
        likelier = [c for c in elsewhere if _traps(at, nil, card) > _traps(at, nil, c) + REMOTE]
        caught, facts = partial(catches, nil), {"suit": suit}
        yield idea("likelier-suit", likelier, event=caught, facts=facts, about=BOTH, weight=0.5)
    elif is_a_threat and at.below(card) <= 2 * at.above(card):
        yield idea("try-this-suit", elsewhere, event=partial(catches, nil), facts={"suit": suit})
    if is_a_threat:
        tops = [c for c in at.legal if not at.above(c) and at.may_follow(nil, c)]
        if at.below(card) <= at.above(card) + 1:
            yield idea("lead-lower", tops, weight=0.4, about=FOIL)
        between = {"missing": at.out[suit][at.above(card) - 1]}
        caught = partial(catches, nil)
        yield idea(
            "lead-beneath", at.higher(card), event=caught, facts=between, weight=0.45, about=BOTH
        )
    sides = [other for other in at.view.unseen if not at.is_trump(other)]
    has_sides = len(at.view.hand) > 2 and at.chance(nil, sides) > VERY_LIKELY
    if suit == SPADES and has_sides and any(map(at.may_trump, covers)):
        yield idea("strip-trumps", elsewhere, reading=at.read_spades(), weight=0.5)
    for other in dict.fromkeys(map(at.suit, elsewhere)) if is_a_threat else ():
        leads = [c for c in at.deck.of_suit(elsewhere, other) if _is_bait(at, c, nil)]
        ruffer = at.read_ruffer(covers, other)
        if ruffer and not at.read_ruffer(covers, suit):
            yield idea("cover-would-ruff", leads, reading=ruffer, weight=0.6, about=FOIL)
    gone = [other for other in elsewhere if not at.may_follow(nil, other)]
    if gone and at.may_follow(nil, card) and has_sides and len(at.view.hand) > 3:
        void = at.read_void(nil, at.suit(gone[0]))
        kept = at.deck.of_suit(gone, at.suit(gone[0]))
        weight = 0.3 if at.above(card) else PLAIN
        yield idea("no-free-discard", kept, reading=void, weight=weight, about=FOIL)


def _traps(at: Glance, nil: Seat, lead: Card) -> float:
    """The chance that the nil has the suit, and nothing under the lead."""
    out = at.out[at.suit(lead)]
    return at.chance(nil, out) - at.chance(nil, out[at.above(lead) :])
