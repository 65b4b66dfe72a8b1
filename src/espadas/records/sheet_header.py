"""The row of a score sheet that names each player's two columns."""

import re
from typing import NamedTuple

from espadas.rules import Malformed, Seat
from espadas.rules.problems import quote

from .reading import player_name

BID, TRICKS = "bid", "tricks"
TOTALS = ("total", "totals", "totais")
_HEADING = re.compile(
    r"(?P<name>.+)[ _](?:(?P<bid>bids?|licita[cç][aã]o|licita[cç][oõ]es)|tricks?|vazas?)", re.I
)
# A spreadsheet would take these for formulas, even if it splits the row at another separator.
_FORMULA = r"((?:^|[,;]) ?){}('*[=+@-])"


class Column(NamedTuple):
    place: int
    heading: str


class Header(NamedTuple):
    names: dict[Seat, str]
    bids: dict[Seat, Column]
    tricks: dict[Seat, Column]
    width: int


def defused(name: str) -> str:
    """With the apostrophe that keeps it text in a spreadsheet. Reading takes it off again."""
    return re.sub(_FORMULA.format(""), r"\1'\2", name)


def header_in(cells: list[str]) -> Header | None:
    """None for a row that doesn't look like one, such as a title."""
    headings = [(place, m) for place, cell in enumerate(cells) if (m := _HEADING.fullmatch(cell))]
    if len(headings) < 4:
        return None
    names: dict[str, str] = {}
    columns: dict[tuple[str, str], Column] = {}
    for place, match in headings:
        name = re.sub(_FORMULA.format("'"), r"\1\2", match["name"])
        if (key := (name.casefold(), BID if match["bid"] else TRICKS)) in columns:
            raise Malformed("column-repeated", text=quote(match[0]))
        names.setdefault(key[0], name)
        columns[key] = Column(place, quote(match[0]))
    players = [key for key in names if (key, BID) in columns and (key, TRICKS) in columns]
    if len(players) > 4:
        players = [key for key in players if key not in TOTALS]
    if len(players) < 4 and (halves := [key for key in names if key not in players]):
        lacking = TRICKS if (halves[0], BID) in columns else BID
        raise Malformed(f"no-{lacking}-column", name=quote(names[halves[0]]))
    if len(players) != 4:
        listed = ", ".join(quote(names[key]) for key in players[:6])
        raise Malformed("not-four-players", count=len(players), names=listed)
    seats = dict(zip(Seat.S.clockwise, players, strict=True))
    bids, tricks = ({s: columns[key, kind] for s, key in seats.items()} for kind in (BID, TRICKS))
    return Header(
        {s: player_name(names[key]) for s, key in seats.items()}, bids, tricks, len(cells)
    )
