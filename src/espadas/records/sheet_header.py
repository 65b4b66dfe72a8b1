"""The row of a score sheet that names each player's two columns."""

import re
from collections.abc import Collection
from typing import NamedTuple

from espadas.rules import Malformed, Seat
from espadas.rules.problems import quote

from .reading import player_name

_NOT_A_PLAYER = re.compile(r"(totals?|totais|team|side|equipa|parceria)\b.*|n.?s|e.?[wo]")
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
    headings = [(i, m) for i, cell in enumerate(cells) if cell and (m := _HEADING.fullmatch(cell))]
    if len(headings) < 4:
        return None
    named = [(re.sub(_FORMULA.format("'"), r"\1\2", m["name"]), i, m) for i, m in headings]
    if len({name.casefold() for name, *_ in named}) > 4:
        named = [entry for entry in named if not _NOT_A_PLAYER.fullmatch(entry[0].casefold())]
    names: dict[str, str] = {}
    bids, tricks = dict[str, Column](), dict[str, Column]()
    for name, place, match in named:
        if (key := name.casefold()) in (columns := bids if match["bid"] else tricks):
            raise Malformed("column-repeated", text=quote(match[0]))
        names.setdefault(key, name)
        columns[key] = Column(place, quote(match[0]))
    seats = dict(zip(Seat.S.clockwise, _players(names, bids, tricks), strict=True))
    return Header(
        {seat: player_name(names[key]) for seat, key in seats.items()},
        {seat: bids[key] for seat, key in seats.items()},
        {seat: tricks[key] for seat, key in seats.items()},
        len(cells),
    )


def _players(names: dict[str, str], bidding: Collection[str], taking: Collection[str]) -> list[str]:
    """Those who have both columns."""
    players = [key for key in bidding if key in taking]
    if len(players) < 4 and (half := next((key for key in names if key not in players), None)):
        code = "no-tricks-column" if half in bidding else "no-bid-column"
        raise Malformed(code, name=quote(names[half]))
    if len(players) != 4:
        listed = ", ".join(quote(names[key]) for key in players[:6])
        raise Malformed("not-four-players", count=len(players), names=listed)
    if players != [key for key in taking if key in players]:
        raise Malformed("seating-unclear")
    return players
