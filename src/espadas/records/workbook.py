"""The cells of an `.xlsx` file. Styles, names and the like are never unpacked.

Spreadsheet libraries build whatever a file describes, which a few kilobytes can make take minutes.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from string import ascii_uppercase, digits

from espadas.rules import Malformed, Problem

from .package import Package

MOST_COLUMNS, MOST_ROWS = 200, 2**21
_COLUMNS = ["".join(letters) for n in (1, 2) for letters in product(ascii_uppercase, repeat=n)]
_PLACES = {column: place for place, column in enumerate(_COLUMNS)}

Rows = Iterator[tuple[int, list[str]]]
"""Each with its number."""


def worksheets(data: bytes) -> Iterator[Rows]:
    """Without their empty rows. Each is unpacked as it is read."""
    with _undamaged():
        package = Package(data)
        [book] = package.linked("")["officeDocument"]
        parts = package.linked(book)
        strings = [s for part in parts.get("sharedStrings", ()) for s in _strings(package, part)]
        for part in sorted(parts["worksheet"], key=lambda name: (len(name), name)):
            yield _rows(package, part, strings)


@contextmanager
def _undamaged() -> Iterator[None]:
    try:
        yield
    except Problem:
        raise
    except Exception:  # a damaged file can fail anywhere in the zip and XML readers
        raise Malformed("not-a-workbook") from None


def _strings(package: Package, part: str) -> Iterator[str]:
    runs: list[str] = []
    for name, _, text in package.elements(part):
        if name == "t":
            runs.append(text)
        elif name == "rPh":  # how to pronounce the rest
            runs.pop()
        elif name == "si":
            yield "".join(runs)
            runs = []


def _rows(package: Package, part: str, strings: list[str]) -> Rows:
    number, place, formula = 0, -1, ""
    runs: list[str] = []
    cells: list[str] = []
    with _undamaged():
        for name, attributes, text in package.elements(part):
            if name == "c":
                column = attributes.get("r", "").rstrip(digits).upper()
                place = _PLACES.get(column, MOST_COLUMNS) if column else place + 1
                if (runs or formula) and place < MOST_COLUMNS:
                    cells = cells or [""] * MOST_COLUMNS
                    cells[place] = _shown(attributes.get("t", "n"), "".join(runs), formula, strings)
                runs, formula = [], ""
            elif name == "row":
                if (number := int(float(attributes.get("r", number + 1)))) > MOST_ROWS:
                    raise Malformed("sheet-too-long", limit=MOST_ROWS)
                if cells:
                    yield number, cells
                place, cells = -1, []
            elif name in ("v", "t"):
                runs.append(text)
            elif name == "rPh":
                runs.pop()
            elif name == "f":
                formula = f"={text}"


def _shown(kind: str, value: str, formula: str, strings: list[str]) -> str:
    """A formula that was never worked out stays a formula, so that it isn't taken for a blank."""
    if not value:
        return formula if kind == "n" else ""
    if kind == "n":
        return f"{float(value):.15g}"
    if kind == "b":
        return "FALSE" if value == "0" else "TRUE"
    return strings[int(value)] if kind == "s" else value
