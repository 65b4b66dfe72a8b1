"""What a player at the table notices before choosing a card."""

from collections.abc import Iterable
from functools import cached_property

from espadas.rules import SPADES, SUITS, Card, Seat, Side, Suit, View, is_nil
from espadas.rules.frozen import once_each


class Position:
    def __init__(self, view: View) -> None:
        self.view = view
        self.deck = view.rules.cards
        self.me, self.partners = view.seat, view.seating.partners(view.seat)
        self.opponents = view.opponents
        self.trick = view.open_trick
        self.legal = [str(card) for card in view.legal]
        self.own = {suit: self.deck.of_suit(view.hand, suit) for suit in SUITS}
        self.out = {suit: self.deck.of_suit(view.unseen, suit) for suit in SUITS}
        self.still_to_play = view.still_to_play
        self._above: dict[Card, int] = {}

    @cached_property
    def partner(self) -> Seat:
        """For code that needs there to be one."""
        return self.view.partner

    @property
    def partner_is_winning(self) -> bool:
        return any(map(self.is_winning, self.partners))

    @property
    def partner_on_nil(self) -> bool:
        return any(map(self.on_nil, self.partners))

    @property
    def partner_to_play(self) -> bool:
        return any(partner in self.still_to_play for partner in self.partners)

    @property
    def leader_has_lost_it(self) -> bool:
        """The rival with the highest score has played to this trick, and can't win it."""
        rivals = self.view.seating.sides[self.view.rival]
        lost = not any(self.is_winning(seat) or seat in self.still_to_play for seat in rivals)
        return lost and not self.view.bids_itself

    @cached_property
    def winners(self) -> list[Card]:
        """The legal cards that would top the trick so far."""
        trick = self.trick
        return [c for c in self.legal if not trick or self.deck.beats(c, trick.winning_card)]

    @cached_property
    def losers(self) -> list[Card]:
        return [card for card in self.legal if card not in self.winners]

    @property
    def following(self) -> bool:
        return self.deck.suit(self.legal[0]) == self.view.suit_led

    def is_winning(self, seat: Seat) -> bool:
        return self.trick is not None and self.trick.winner == seat

    def on_nil(self, seat: Seat) -> bool:
        """The seat bid nil and has taken nothing yet."""
        return is_nil(self.view.bids.get(seat)) and not self.view.taken[seat]

    def needs(self, side: Side) -> int:
        return self.view.contract(side) - self.view.contract_tricks(side)

    def is_trump(self, card: Card) -> bool:
        return self.deck.suit(card) == SPADES

    def length(self, card: Card) -> int:
        """How many cards I hold in this card's suit."""
        return len(self.own[self.deck.suit(card)])

    def above(self, card: Card) -> int:
        """How many unseen cards of its suit beat this one."""
        if card not in self._above:
            out = self.out[self.deck.suit(card)]
            self._above[card] = sum(self.deck.beats(other, card) for other in out)
        return self._above[card]

    def below(self, card: Card) -> int:
        return len(self.out[self.deck.suit(card)]) - self.above(card)

    def are_equals(self, cards: Iterable[Card]) -> bool:
        """No card that still matters lies between them."""
        return len({(self.deck.suit(c), self.above(c), c in self.winners) for c in cards}) == 1

    def equals_of(self, card: Card) -> list[Card]:
        """Among the legal cards, with itself."""
        return [other for other in self.legal if self.are_equals([card, other])]

    def lacks(self, seat: Seat, suit: Suit) -> bool:
        return suit in self.view.voids[seat] or not self.out[suit]

    def will_ruff(self, seat: Seat, suit: Suit) -> bool:
        trumps = not self.lacks(seat, SPADES) and not self.on_nil(seat)
        return suit != SPADES and self.lacks(seat, suit) and trumps

    def holds_up(self, card: Card) -> bool:
        """Nothing shown so far suggests that an opponent still to play will beat this card."""
        suit = self.deck.suit(card)
        led = self.view.suit_led or suit
        for seat in self.still_to_play:
            if seat in self.partners or self.on_nil(seat):
                continue
            if self.will_ruff(seat, led) and (suit != SPADES or self.above(card)):
                return False
            if suit == led and not self.lacks(seat, led) and self.above(card):
                return False
        return True

    def lowest(self, cards: Iterable[Card]) -> Card:
        return min(cards, key=self._height)

    def highest(self, cards: Iterable[Card]) -> Card:
        return max(cards, key=self._height)

    def _height(self, card: Card) -> tuple[bool, int]:
        return self.is_trump(card), -self.deck.suits[self.deck.suit(card)].index(card)


position = once_each(Position)
"""One for each view, however many bots and rules of thumb consult it."""
