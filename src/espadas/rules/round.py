from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial, reduce

from .cards import HAND_SIZE, Card
from .deduction import Hands, check_unknown_hand
from .fair import Proof
from .frozen import FrozenMap
from .legality import Hand, bid_fault, card_fault
from .moves import BLIND_NIL, NIL, Bid, Move, is_bid, is_card, is_nil
from .problems import IllegalMove, Malformed, Problem, quote
from .public import PublicRound
from .scoring import SideScore, Standing, Taken, score_side
from .seats import Seat, Side
from .tricks import Trick
from .view import View


@dataclass(frozen=True, kw_only=True)
class Round(PublicRound):
    """One deal with its bids and tricks. Every move returns a new round."""

    hands: Hands = FrozenMap()
    """As dealt. A round copied from a real table may know only some of them, or none."""
    counted: Taken | None = None
    """The tricks taken, where they were counted instead of recorded card by card."""
    proof: Proof | None = None
    """Of a deal made by a table."""

    @classmethod
    def known_to(cls, view: View) -> "Round":
        """The round with just the hand that `view` shows."""
        dealt = (*view.hand, *view.played_by(view.seat))
        return cls(**view.public_facts()).dealt({view.seat: dealt} if dealt else {})

    @property
    def over(self) -> bool:
        return self.counted is not None or len(self.finished_tricks) == HAND_SIZE

    @property
    def turn(self) -> Seat | None:
        return None if self.counted else super().turn

    @cached_property
    def taken(self) -> Taken:
        return self.counted or super().taken

    @cached_property
    def scores(self) -> Mapping[Side, SideScore]:
        """Each side's score, line by line. Empty until the round is over."""
        return FrozenMap(
            (side, score_side(self.rules, self.bids, self.taken, side, self.before.bags[side]))
            for side in (Side if self.over else ())
        )

    @cached_property
    def after(self) -> Standing:
        if not self.over:
            return self.before
        return Standing(
            score={side: self.before.score[side] + self.scores[side].points for side in Side},
            bags={side: self.scores[side].bags for side in Side},
        )

    def may_go_blind(self, seat: Seat) -> bool:
        """Whether blind nil is open to `seat`, provided that it has not looked at its cards."""
        return seat not in self.bids and not bid_fault(self, seat, None, BLIND_NIL)

    def view(self, seat: Seat, *, looked: bool = True) -> View:
        """What `seat` knows. Until it has `looked` or lost the chance of blind nil, no cards."""
        hand = self._held(seat) if looked or not self.may_go_blind(seat) else ()
        if hand is None or self.dealer is None:
            raise Problem("hand-unknown", seat=seat)
        return View(seat=Seat(seat), hand=hand, **self.public_facts())

    def dealt(self, hands: Mapping[Seat, Iterable[Card]]) -> "Round":
        deck, holders = self.rules.cards, dict[Card, Seat]()
        listed = {Seat(seat): tuple(hand) for seat, hand in hands.items()}
        for seat, hand in listed.items():
            for card in hand:
                if not is_card(card):
                    raise Malformed("not-a-card", text=quote(card))
                if card not in deck:
                    raise Malformed("card-not-in-deck", card=card, deck=self.rules.deck)
                if card in holders:
                    raise Malformed("card-dealt-twice", card=card, seat=holders[card], other=seat)
                holders[card] = seat
            if len(hand) != HAND_SIZE:
                raise Malformed("hand-size", seat=seat, count=len(hand))
        return replace(self, hands=FrozenMap((s, deck.sort(hand)) for s, hand in listed.items()))

    def play(self, move: Move) -> "Round":
        """Make the bid or play the card of the seat whose turn it is."""
        if not is_card(move) and not is_bid(move):
            raise Malformed("not-a-move", text=quote(move))
        if (seat := self.turn) is None:
            raise IllegalMove("round-is-over" if self.over else "dealer-unknown")
        return self.bid(seat, move) if is_bid(move) else self._play_card(seat, str(move))

    def bid(self, seat: Seat, bid: Bid) -> "Round":
        """Where the dealer is unknown, the seats may bid in any order."""
        if not is_bid(bid):
            raise Malformed("not-a-bid", text=quote(bid))
        if seat in self.bids:
            raise IllegalMove("already-bid", seat=seat)
        if self.turn not in (seat, None):
            raise IllegalMove("bid-out-of-turn", seat=seat, other=str(self.turn))
        if bid == 0 and self.rules.nil:
            bid = NIL
        if fault := bid_fault(self, seat, self.hands.get(seat), bid):
            raise fault
        return replace(self, bids=FrozenMap(self.bids).adding(Seat(seat), bid))

    def count(self, taken: Taken) -> "Round":
        """End a round of real cards with the tricks that each seat, or side, took."""
        if self.bidding:
            raise IllegalMove("bids-missing")
        if self.tricks or self.over:
            raise IllegalMove("counted-twice")
        for who, tricks in taken.items():
            if who not in (*Seat, *Side) or type(tricks) is not int or not 0 <= tricks <= HAND_SIZE:
                raise Malformed("not-a-trick-count", who=quote(who), text=quote(tricks))
        for side in Side:
            if {*taken} & {side, *side.seats} not in ({side}, {*side.seats}):
                raise Malformed("taken-incomplete", side=side)
            if side in taken and any(is_nil(self.bids[seat]) for seat in side.seats):
                raise Malformed("taken-hides-nil", side=side)
        if (total := sum(taken.values())) != HAND_SIZE:
            raise Malformed("taken-sum", total=total)
        return replace(self, counted=FrozenMap(taken))

    @property
    def moves(self) -> tuple[tuple[Seat, Move], ...]:
        """The bids and cards so far, in order."""
        return (*self.bids.items(), *(play for trick in self.tricks for play in trick.plays))

    def rewound(self, moves: int) -> "Round":
        """As it stood after its first so many `moves`."""
        kept = len(range(len(self.bids) + sum(len(t.cards) for t in self.tricks))[:moves])
        whole, part = divmod(max(kept - len(self.bids), 0), len(Seat))
        tricks = self.tricks[:whole]
        if part:
            first, *rest = self.tricks[whole].cards[:part]
            led = Trick(self.tricks[whole].leader, (first,), first)
            tricks += (reduce(partial(Trick.adding, deck=self.rules.cards), rest, led),)
        bids = FrozenMap([*self.bids.items()][:kept])
        return replace(self, bids=bids, tricks=tricks, counted=None)

    def _held(self, seat: Seat) -> Hand:
        if seat not in self.hands:
            return None
        return tuple([card for card in self.hands[seat] if card not in self.played])

    def _play_card(self, seat: Seat, card: Card) -> "Round":
        if self.bidding:
            raise IllegalMove("bids-missing")
        if fault := card_fault(self, seat, self._held(seat), card):
            raise fault
        open_trick = self.open_trick
        trick = (
            open_trick.adding(card, self.rules.cards) if open_trick else Trick(seat, (card,), card)
        )
        after = replace(self, tricks=(*self.finished_tricks, trick))
        if seat not in self.hands:
            check_unknown_hand(self, after, self.hands, card)
        return after
