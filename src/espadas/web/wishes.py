"""What a page may ask of a table over its socket."""

from random import Random
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError

from espadas.bots import LEVELS
from espadas.records.fields import parse_rules
from espadas.rules import Problem, Seat
from espadas.tables import seating
from espadas.tables.table import Table

from .visitors import Asked, malformed


class MakeMove(Asked):
    do: Literal["move"]
    move: int | str
    version: int


class Claim(Asked):
    do: Literal["claim"]
    version: int


class Undo(Asked):
    do: Literal["undo"]
    version: int


class Look(Asked):
    do: Literal["look"]
    round: int


class Ready(Asked):
    do: Literal["ready"]
    round: int
    offer_blind: bool = False
    contribution: str = Field("", pattern="^[0-9a-f]{0,64}$")


class Say(Asked):
    do: Literal["say", "phrase"]
    text: str
    name: str = ""
    """Of someone watching."""


class Plain(Asked):
    do: Literal["leave", "come-back", "start", "ping"]


class Remove(Asked):
    do: Literal["remove"]
    seat: Seat


class Swap(Asked):
    do: Literal["swap"]
    seats: tuple[Seat, Seat]


class Arrange(Asked):
    do: Literal["arrange"]
    rules: dict[str, Any]
    levels: dict[Seat, Annotated[str, Field(pattern=f"^({'|'.join(LEVELS)})$")]]
    turn_seconds: int | None = Field(ge=10, le=600)
    help: bool


Wish = MakeMove | Claim | Undo | Look | Ready | Say | Plain | Remove | Swap | Arrange
_WISHES: TypeAdapter[Wish] = TypeAdapter(Annotated[Wish, Field(discriminator="do")])


def parse(text: str) -> Wish:
    try:
        return _WISHES.validate_json(text)
    except ValidationError as error:
        raise malformed(error.errors()) from None


def grant(wish: Wish, player: str, rng: Random, table: Table) -> Table:
    seat = table.find(player)
    if isinstance(wish, Say) and table.company:
        return seating.said(table, seat, wish.text, is_phrase=wish.do == "phrase", name=wish.name)
    if table.scorepad or not seat:
        raise Problem("only-watching")
    if wish.do in ("start", "remove", "swap", "arrange"):
        seating.check_host(table, player)
    match wish:
        case MakeMove():
            return table.moved_by(seat, wish.move, wish.version)
        case Claim():
            return table.claimed(seat, wish.version)
        case Undo():
            return table.undone(seat, wish.version)
        case Look():
            return table.looked(seat, wish.round)
        case Ready():
            extras = wish.model_dump(include={"offer_blind", "contribution"})
            return table.readied(seat, wish.round, rng=rng, **extras)
        case Say():
            raise Problem("nobody-to-talk-to")
        case Remove():
            return seating.removed(table, wish.seat, rng)
        case Swap():
            return seating.swapped(table, *wish.seats)
        case Arrange():
            rules = parse_rules(wish.rules)
            return seating.arranged(table, rules, wish.levels, wish.turn_seconds, wish.help)
        case Plain(do="leave"):
            return seating.left(table, seat, rng)
        case Plain(do="start"):
            return seating.started(table)
        case _:
            return seating.come_back(table, seat)
