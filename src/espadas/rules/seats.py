from enum import StrEnum
from functools import cached_property


class Seat(StrEnum):
    """The four seats, clockwise."""

    N = "N"
    E = "E"
    S = "S"
    W = "W"

    @cached_property
    def clockwise(self) -> tuple["Seat", ...]:
        """All four seats, starting with this one."""
        return _CLOCKWISE[self]

    @cached_property
    def left(self) -> "Seat":
        return _CLOCKWISE[self][1]

    @cached_property
    def partner(self) -> "Seat":
        return _CLOCKWISE[self][2]

    @cached_property
    def side(self) -> "Side":
        return Side.NS if self in "NS" else Side.EW

    def __repr__(self) -> str:
        return repr(str(self))


class Side(StrEnum):
    """The two partnerships."""

    NS = "NS"
    EW = "EW"

    @cached_property
    def seats(self) -> tuple[Seat, Seat]:
        return (Seat.N, Seat.S) if self is Side.NS else (Seat.E, Seat.W)

    @cached_property
    def other(self) -> "Side":
        return Side.EW if self is Side.NS else Side.NS

    def __repr__(self) -> str:
        return repr(str(self))


_CLOCKWISE: dict[Seat, tuple[Seat, ...]] = {
    seat: (*Seat, *Seat)[i : i + 4] for i, seat in enumerate(Seat)
}
