"""A round, move by move: the view that each was made from."""

from collections.abc import Iterator
from dataclasses import dataclass

from espadas.rules import BLIND_NIL, HAND_SIZE, Game, Move, Problem, Round, Seat, View, is_bid


@dataclass(frozen=True)
class Turn:
    seat: Seat
    move: Move
    view: View | None
    """None where the record doesn't show this seat's hand."""
    after: Round


def with_all_known_hands(round: Round) -> Round:
    """Thirteen cards played show a hand, and three hands show the fourth."""
    hands = {s: cards for s in Seat if len(cards := round.played_by(s)) == HAND_SIZE}
    hands |= round.hands
    if len(hands) == 3:
        [seat] = set(Seat) - hands.keys()
        held = {card for hand in hands.values() for card in hand}
        hands[seat] = tuple(card for card in round.rules.cards.cards if card not in held)
    return round.dealt(hands)


def reader_of(game: Game, seat: Seat | None) -> Seat:
    """The seat to grade: the one asked for, or else South, or else one whose cards are known."""
    known = {
        s for round in game.rounds for s in with_all_known_hands(round).hands if s in round.bids
    }
    if not known:
        raise Problem("nothing-to-review")
    if seat and seat not in known:
        raise Problem("hand-unknown", seat=seat)
    return seat or next(s for s in Seat.S.clockwise if s in known)


def turns(round: Round) -> Iterator[Turn]:
    now = with_all_known_hands(round).rewound(0)
    for seat, move in round.moves:
        view = now.view(seat, looked=move != BLIND_NIL) if seat in now.hands else None
        now = now.bid(seat, move) if is_bid(move) else now.play(move)
        yield Turn(seat, move, view, now)
