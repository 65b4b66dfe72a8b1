from dataclasses import dataclass
from enum import Enum, auto

from espadas.rules import Card, Move, Seat, Side, Suit


class Stake(Enum):
    """What a move can be for."""

    OUR_CONTRACT = auto()
    THEIR_CONTRACT = auto()
    OUR_NIL = auto()
    THEIR_NIL = auto()
    OUR_BAGS = auto()
    THEIR_BAGS = auto()


@dataclass(frozen=True)
class Reason:
    """One statement. `code` says which, and which of the facts it uses."""

    code: str
    card: Card | None = None
    """The card being explained."""
    against: Card | None = None
    """Another card that matters: the one winning the trick, or one being kept."""
    cards: tuple[Card, ...] | None = None
    seat: Seat | None = None
    side: Side | None = None
    suit: Suit | None = None
    count: int | None = None
    rival: Move | None = None
    """The move that this one is compared with, or a bid that is being told."""
    figure: float | None = None
    rival_figure: float | None = None

    @property
    def facts(self) -> dict[str, object]:
        return {
            name: fact for name, fact in vars(self).items() if fact is not None and name != "code"
        }
