from dataclasses import dataclass
from functools import cached_property

from .cards import Card, Deck
from .seats import Seat


@dataclass(frozen=True)
class Trick:
    """A trick, whole or in progress, never empty."""

    leader: Seat
    cards: tuple[Card, ...]
    winning_card: Card
    """The best card so far."""

    @cached_property
    def complete(self) -> bool:
        return len(self.cards) == 4

    @cached_property
    def winner(self) -> Seat:
        return self.leader.clockwise[self.cards.index(self.winning_card)]

    @cached_property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        return tuple(zip(self.leader.clockwise, self.cards, strict=False))

    def adding(self, card: Card, deck: Deck) -> "Trick":
        best = card if deck.beats(card, self.winning_card) else self.winning_card
        return Trick(self.leader, (*self.cards, card), best)
