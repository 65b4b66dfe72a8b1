"""What a table among friends has besides its game. `seating` changes it."""

from dataclasses import dataclass

from espadas.rules import Seat


@dataclass(frozen=True)
class Remark:
    number: int
    seat: Seat
    name: str
    text: str
    is_phrase: bool = False
    """The text is a quick phrase's code, which each page words in its own language."""


@dataclass(frozen=True)
class Company:
    host: str
    """A player."""
    started: bool = False
    turn_seconds: int | None = None
    away: frozenset[Seat] = frozenset()
    """People for whom a bot is playing."""
    chat: tuple[Remark, ...] = ()
    rematch: str | None = None
    """The id of the table for it."""
