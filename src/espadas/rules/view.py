from dataclasses import dataclass
from functools import cached_property

from .cards import Card
from .legality import legal_bids, legal_cards
from .moves import BLIND_NIL, LOOK, Move
from .problems import IllegalMove
from .public import PublicRound
from .seats import Seat


@dataclass(frozen=True, kw_only=True)
class View(PublicRound):
    """All that one seat may know. It has no field that could hold another seat's cards."""

    seat: Seat
    dealer: Seat
    hand: tuple[Card, ...]
    """The cards still held, in the deck's order. Empty while the seat weighs blind nil."""

    @property
    def blind(self) -> bool:
        """The seat has not looked at its cards yet."""
        return not self.hand and self.bidding

    @cached_property
    def legal(self) -> tuple[Move, ...]:
        """Looking needs no turn; every other move does."""
        on_turn = self.turn == self.seat
        if self.blind:
            return (BLIND_NIL, LOOK) if on_turn else (LOOK,)
        if not on_turn:
            return ()
        if self.bidding:
            return legal_bids(self, self.seat, self.hand)
        return legal_cards(self, self.hand)

    @cached_property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that the other seats hold between them, in the deck's order."""
        seen = self.played.union(self.hand)
        return tuple([card for card in self.rules.cards.cards if card not in seen])

    def refuse_late_blind_nil(self, move: Move) -> None:
        """The one rule that a round can't enforce, since it doesn't know who has looked."""
        if move == BLIND_NIL and not self.blind:
            raise IllegalMove("blind-nil-after-looking", seat=self.seat)
