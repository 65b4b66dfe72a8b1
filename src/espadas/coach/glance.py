"""Reading the table aloud: what a seat knows for certain, and what it can only think likely."""

from collections.abc import Iterable
from functools import cached_property
from random import Random

from espadas.bots import bot
from espadas.inference.position import Position
from espadas.inference.stakes import Stakes, promised
from espadas.rules import SPADES, Card, Seat, Suit, View

from .counting import usual_bid
from .reason import Reason, Stake

VERY_LIKELY, LIKELY = 0.7, 0.55
HONOURS = 4


def open_stakes(view: View) -> set[Stake]:
    """Once the bidding is over. A settled stake explains nothing."""
    ours = Stakes(view, view.side)
    return {
        stake
        for stake, is_open in {
            Stake.OWN_NIL: view.seat in ours.nils,
            Stake.PARTNER_NIL: {*ours.nils} - {view.seat},
            Stake.THEIR_NIL: ours.their_nils,
            Stake.CONTRACT: ours.is_open or view.bids_itself,
            Stake.SET: ours.theirs.is_open,
            Stake.BAGS: any(one.can_bag for one in (ours, *ours.others)),
        }.items()
        if is_open
    }


class Glance(Position):
    """With no search. `Sight` adds what one has found."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.stakes, self.open_stakes = Stakes(view, view.side), open_stakes(view)
        self.nils = [*self.stakes.nils, *self.stakes.their_nils]

    @cached_property
    def tempting(self) -> list[Card]:
        """What a learner might well play: a weak bot's choice or, on lead, a sure winner."""
        chosen = [str(bot(level)(self.view, Random(0))) for level in ("casual", "beginner")]
        if self.trick and not self.following:  # nobody is tempted by a needlessly high ruff
            ruffs = self.deck.sort(self.winners)
            chosen = [ruffs[-1] if card in ruffs else card for card in chosen]
        return chosen + [card for card in self.legal if not self.trick and not self.above(card)]

    def suit(self, card: Card) -> Suit:
        return self.deck.suit(card)

    def chance(self, seat: Seat, cards: Iterable[Card]) -> float:
        """That it holds any of them, if each is as likely in one hand as in another."""
        none = 1.0
        for suit in (self.suit(card) for card in cards):
            holders = [other for other in self.view.others if not self.lacks(other, suit)]
            none *= 1 - 1 / len(holders) if seat in holders else 1
        return 1 - none

    def may_trump(self, seat: Seat) -> bool:
        return not self.lacks(seat, SPADES) and not self.on_nil(seat)

    def higher(self, card: Card) -> list[Card]:
        """The legal cards of its suit that are above it, and not its equals."""
        own = self.deck.of_suit(self.legal, self.suit(card))
        return [c for c in own if self.deck.beats(c, card) and not self.are_equals([c, card])]

    def lower(self, card: Card) -> list[Card]:
        own = self.deck.of_suit(self.legal, self.suit(card))
        return [c for c in own if self.deck.beats(card, c) and not self.are_equals([c, card])]

    def stands_higher(self, card: Card, other: Card) -> bool:
        """It beats a larger share of what is out in its suit."""
        shares = ((self.below(c) + 0.5) / (len(self.out[self.suit(c)]) + 1) for c in (card, other))
        return next(shares) > next(shares)

    def are_equals_later(self, card: Card, other: Card) -> bool:
        """Once this trick is gone."""
        return self.suit(card) == self.suit(other) and self.above(card) == self.above(other)

    def is_high(self, card: Card) -> bool:
        return self.above(card) <= 1 < self.below(card)

    def is_top_trump(self, card: Card) -> bool:
        """It takes a trick whenever it is played."""
        return self.is_trump(card) and not self.above(card) and card in self.winners

    def rivals(self, card: Card) -> list[Card]:
        """The legal cards that are not its equals."""
        return [other for other in self.legal if not self.are_equals([card, other])]

    def touching(self, card: Card) -> list[Card]:
        """My other cards of its suit with nothing out between them and it."""
        own = self.own[self.suit(card)]
        return [other for other in own if other != card and self.are_equals([other, card])]

    def other_suits(self, card: Card) -> list[Card]:
        return [other for other in self.legal if self.suit(other) != self.suit(card)]

    @property
    def threats(self) -> list[Seat]:
        """The opponents still to play."""
        return [seat for seat in self.still_to_play if seat in self.opponents]

    def outlasts(self, card: Card) -> bool:
        """I am short in its suit, and others should still have some to lead once I have none."""
        rounds = self.length(card) - bool(self.trick)
        played = len(self.view.others) * rounds
        return self.length(card) <= 2 and len(self.out[self.suit(card)]) > played

    def prepares_a_ruff(self, card: Card) -> bool:
        """A spade that might not win otherwise can ruff, and no honour is left in the way."""
        rest = [other for other in self.own[self.suit(card)] if other != card]
        is_clear = all(self.above(other) > 1 for other in rest)
        return any(map(self.above, self.own[SPADES])) and self.outlasts(card) and is_clear

    def may_be_cashed(self, card: Card) -> bool:
        """Someone else can lead its suit, or another card of mine may win the lead."""
        others = (other for other in self.view.hand if self.suit(other) != self.suit(card))
        entries = (c for c in others if self.is_trump(c) or self.above(c) < min(self.length(c), 2))
        return bool(self.out[self.suit(card)] or any(entries))

    def is_master(self, card: Card) -> bool:
        """No card of its suit that is still out, or in the trick, beats it."""
        top = self.trick.winning_card if self.trick else card
        return not self.above(card) and not (
            self.suit(top) == self.suit(card) and self.deck.beats(top, card)
        )

    def read_winning(self) -> Reason:
        assert self.trick
        seat, card = self.trick.winner, self.trick.winning_card
        return Reason(
            "read-nil-winning" if self.on_nil(seat) else "read-winning", seat=seat, card=card
        )

    def read_void(self, seat: Seat, suit: Suit) -> Reason | None:
        """If the seat is known, or likely, to have none of the suit."""
        if suit in self.view.voids[seat]:
            return Reason("read-void", seat=seat, suit=suit)
        if not self.out[suit]:
            return Reason("read-none-out", suit=suit)
        has_none = 1 - self.chance(seat, self.out[suit])
        if has_none >= LIKELY and (sign := self._telltale(seat, suit)):
            return sign
        if has_none < VERY_LIKELY:
            return None
        if self._threw(seat, suit):
            return Reason("read-void-by-discard", seat=seat, suit=suit)
        return Reason("read-void-likely", seat=seat, suit=suit, count=len(self.out[suit]))

    def may_follow(self, seat: Seat, card: Card) -> bool:
        """Nothing shows or suggests that the seat is out of its suit."""
        return not self.read_void(seat, self.suit(card))

    def read_spades(self) -> Reason:
        """How many are out and, if that is known, who has them."""
        count = len(self.out[SPADES])
        holders = [seat for seat in self.view.others if not self.lacks(seat, SPADES)]
        if count and len(holders) == 1:
            return Reason("read-spades-with", count=count, seat=holders[0])
        return Reason("read-spades", count=count)

    def read_holder(self, seat: Seat, card: Card) -> Reason | None:
        """If the seat is known to hold the card, or something that it did makes that likely."""
        others = [other for other in self.view.others if other != seat]
        if card in self.view.given_by(self.me):  # no bid or duck is what places it
            return None
        if all(self.lacks(other, self.suit(card)) for other in others):
            return Reason("read-holds", seat=seat, card=card)
        if self.chance(seat, [card]) < VERY_LIKELY:
            return None
        if ducker := next((other for other in others if self._passed_up(other, card)), None):
            return Reason("read-holds-by-duck", seat=seat, card=card, other=ducker)
        if (bid := promised(self.view, seat)) > max(usual_bid(self.view), self.view.taken[seat]):
            return Reason("read-holds-by-bid", seat=seat, card=card, count=bid)
        return None

    def read_long_spades(self, seat: Seat) -> Reason | None:
        """If its bid isn't yet accounted for, and it should hold more spades than any other."""
        lengths = {
            other: sum(self.chance(other, [spade]) for spade in self.out[SPADES])
            for other in self.view.others
        }
        bid, taken = promised(self.view, seat), self.view.taken[seat]
        owed = (
            promised(self.view, other) - self.view.taken[other]
            for other in lengths
            if other != seat
        )
        if bid - taken <= max(1, *owed) or lengths.pop(seat) < max(lengths.values()) + 0.5:
            return None
        return Reason("read-long-spades", seat=seat, count=bid, taken=taken)

    def read_ruffer(self, seats: Iterable[Seat], suit: Suit) -> Reason | None:
        """The first of them who is known, or likely, to be able to ruff the suit."""
        able = (s for s in seats if self.may_trump(s) and self.chance(s, self.out[SPADES]) > 0.5)
        return next(filter(None, (self.read_void(s, suit) for s in able if suit != SPADES)), None)

    def went_over(self, seat: Seat, suit: Suit) -> Card | None:
        """A card that it topped in following this suit, as a nil does only with none lower."""
        for trick in self.view.finished_tricks:
            place = trick.order.index(seat)
            before, own = trick.cards[:place], trick.cards[place]
            if before and all(self.suit(c) == suit and self.deck.beats(own, c) for c in before):
                over = self.highest(before)
                return over if self.suit(own) == suit and self.below(over) > 1 else None
        return None

    def _telltale(self, seat: Seat, suit: Suit) -> Reason | None:
        """Its last card of the suit, if it would sooner have played any of those still out."""
        plays = (
            (card, trick.cards[:place])
            for trick in reversed(self.view.tricks)
            for place, (by, card) in enumerate(trick.plays)
            if by == seat and self.suit(card) == suit == self.suit(trick.cards[0])
        )
        card, before = next(plays, ("", ()))
        if not (covers := [other for other in before if self.deck.beats(other, card)]):
            return None
        top, out = self.highest(covers), self.out[suit]
        if self.on_nil(seat):
            sheltered = self.below(top) if self.suit(top) == suit else len(out)
            is_last = not self.below(card) and 2 * sheltered > len(out)
        else:
            is_last = not self.above(card) and card in self.deck.suits[suit][:HONOURS]
        code = "read-void-by-nil" if self.on_nil(seat) else "read-void-by-drop"
        return Reason(code, seat=seat, suit=suit, card=card, against=top) if is_last else None

    def _threw(self, seat: Seat, suit: Suit) -> bool:
        return suit != SPADES and any(
            self.suit(card) == suit != self.suit(trick.cards[0])
            for trick in self.view.tricks
            for by, card in trick.plays
            if by == seat
        )

    def _passed_up(self, seat: Seat, card: Card) -> bool:
        """Whether the seat let an opponent win a trick that this card would have taken."""
        team = Stakes.of(self.view, seat).seats
        for trick in self.view.finished_tricks:
            place = trick.order.index(seat)
            followed = self.suit(trick.cards[0]) == self.suit(trick.cards[place]) == self.suit(card)
            lost = trick.winner not in team and trick.cards.index(trick.winning_card) < place
            if (
                followed
                and lost
                and self.deck.beats(card, trick.winning_card)
                and not self.on_nil(seat)
            ):
                return True
        return False
