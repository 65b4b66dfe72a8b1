"""What a table among friends has besides its game. `seating` changes it."""

from dataclasses import dataclass
from typing import Literal

from espadas.rules import Seat


@dataclass(frozen=True)
class Remark:
    number: int
    seat: Seat | None
    """None for someone watching."""
    name: str
    text: str
    is_phrase: bool = False
    """The text is a quick phrase's code, which each page words in its own language."""


@dataclass(frozen=True)
class Former:
    """Someone, or some bot, that had a seat before."""

    seat: Seat
    name: str
    until: int
    """The last round that they were dealt."""


@dataclass(frozen=True)
class Unseated:
    player: str
    why: Literal["removed", "moved"]


@dataclass(frozen=True)
class Company:
    host: str
    """A player."""
    started: bool = False
    turn_seconds: int | None = None
    away: frozenset[Seat] = frozenset()
    """People who have gone or run out of time. Once the game is on, a bot plays for them."""
    chat: tuple[Remark, ...] = ()
    rematch: str | None = None
    """The id of the table for it."""
    former: tuple[Former, ...] = ()
    unseated: tuple[Unseated, ...] = ()
    """The latest people to lose a seat without leaving it, so that they can be told."""
