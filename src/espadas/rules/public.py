"""What everyone at the table knows. `Round` adds the hands; `View` adds one hand."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from . import scoring
from .cards import HAND_SIZE, SPADES, SUITS, Card, Suit
from .frozen import FrozenMap
from .house import STANDARD, Rules
from .moves import Bid
from .scoring import LOVE_ALL, Standing, Taken
from .seats import Seat, Side
from .tricks import Trick

SIDE_SUITS = frozenset(SUITS) - {SPADES}


@dataclass(frozen=True, kw_only=True)
class PublicRound:
    dealer: Seat | None
    """Unknown only in a round of real cards, of which just the bids and tricks were noted."""
    rules: Rules = STANDARD
    number: int = 1
    before: Standing = LOVE_ALL
    bids: Mapping[Seat, Bid] = FrozenMap()
    tricks: tuple[Trick, ...] = ()

    @property
    def bidding(self) -> bool:
        return len(self.bids) < 4

    @cached_property
    def open_trick(self) -> Trick | None:
        """The trick in progress, once it has been led to."""
        return self.tricks[-1] if self.tricks and not self.tricks[-1].complete else None

    @property
    def suit_led(self) -> Suit | None:
        return self.rules.cards.suit(trick.cards[0]) if (trick := self.open_trick) else None

    @cached_property
    def finished_tricks(self) -> tuple[Trick, ...]:
        return self.tricks[:-1] if self.open_trick else self.tricks

    @property
    def turn(self) -> Seat | None:
        if trick := self.open_trick:
            return trick.leader.clockwise[len(trick.cards)]
        if self.tricks:
            return self.tricks[-1].winner if len(self.tricks) < HAND_SIZE else None
        return self.dealer.left.clockwise[len(self.bids) % 4] if self.dealer else None

    @cached_property
    def played(self) -> frozenset[Card]:
        return frozenset([card for trick in self.tricks for card in trick.cards])

    @property
    def spades_broken(self) -> bool:
        return not self.played.isdisjoint(self.rules.cards.suits[SPADES])

    @property
    def spades_may_be_led(self) -> bool:
        return self.rules.spades_lead == "anytime" or self.spades_broken

    @cached_property
    def taken(self) -> Taken:
        winners = [trick.winner for trick in self.finished_tricks]
        return FrozenMap((seat, winners.count(seat)) for seat in Seat)

    @cached_property
    def voids(self) -> Mapping[Seat, frozenset[Suit]]:
        """The suits each seat has shown to lack, by not following or by a forced spade lead."""
        suit = self.rules.cards.suit
        voids: dict[Seat, frozenset[Suit]] = dict.fromkeys(Seat, frozenset())
        broken = self.rules.spades_lead == "anytime"
        for trick in self.tricks:
            led = suit(trick.cards[0])
            if led == SPADES and not broken:
                voids[trick.leader] |= SIDE_SUITS
            for seat, card in trick.plays[1:]:
                if suit(card) != led:
                    voids[seat] |= {led}
            broken = broken or suit(trick.winning_card) == SPADES
        return FrozenMap(voids)

    def public_facts(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in PublicRound.__dataclass_fields__}

    def played_by(self, seat: Seat) -> tuple[Card, ...]:
        return tuple(card for trick in self.tricks for by, card in trick.plays if by == seat)

    def contract(self, side: Side) -> int:
        return scoring.contract(self.rules, self.bids, side)

    def contract_tricks(self, side: Side) -> int:
        """The tricks so far that count towards the contract of `side`."""
        return scoring.contract_tricks(self.rules, self.bids, self.taken, side)
