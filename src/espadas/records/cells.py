"""A spreadsheet's bytes as rows of text, in each way that they could be meant."""

import csv
import warnings
from collections.abc import Iterable, Iterator
from functools import partial
from io import BytesIO, StringIO
from itertools import count
from typing import Any
from unicodedata import normalize
from zipfile import ZipFile

from espadas.rules import Malformed, Problem

from .files import MEGABYTES, SIZE_LIMIT, decode

MOST_COLUMNS, MOST_FILLED_ROWS = 200, 10_000
MOST_ROWS = 2**21
"""Of a whole workbook, empty ones included: two of Excel's longest worksheets."""
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

Rows = Iterator[tuple[int, list[str]]]
"""Those that are not empty, each with its number."""


def readings(data: bytes) -> list[Rows]:
    """Each worksheet of a workbook, or else the text as split by each likely separator."""
    if data.startswith(_OLD_EXCEL):
        raise Malformed("not-a-workbook")
    if data.startswith(_ZIP) and len(data) <= SIZE_LIMIT:
        return _worksheets(data)
    text = decode(data)
    return [_split(text, separator) for separator in ",;\t"]


def _split(text: str, separator: str) -> Rows:
    reader = csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        yield from _tidied(reader)
    except csv.Error:
        raise Malformed("cell-too-long", line=reader.line_num) from None


def _worksheets(data: bytes) -> list[Rows]:
    from openpyxl import load_workbook

    try:
        if sum(part.file_size for part in ZipFile(BytesIO(data)).infolist()) > SIZE_LIMIT:
            raise Malformed("workbook-too-big", limit=MEGABYTES)
        sheets, rows_read = [], count()
        with warnings.catch_warnings(action="ignore"):  # of styles and the like that it drops
            load = partial(load_workbook, read_only=True, keep_links=False)
            written, computed = (load(BytesIO(data), data_only=only) for only in (False, True))
            for pair in zip(written.worksheets, computed.worksheets, strict=True):
                sheets.append(iter([*_tidied(_as_text(*pair, rows_read))]))
    except Problem:
        raise
    except Exception:  # a damaged file can fail anywhere in the zip and XML readers
        raise Malformed("not-a-workbook") from None
    return [*sheets]


def _as_text(written: Any, computed: Any, rows_read: Iterator[int]) -> Iterator[list[str]]:
    """A formula that was never worked out stays a formula, so that it isn't taken for a blank."""
    for sheet in written, computed:
        sheet.reset_dimensions()  # some programs understate them
    sources = written.iter_rows(max_col=MOST_COLUMNS, values_only=True)
    for source, cells in zip(sources, computed.iter_rows(max_col=MOST_COLUMNS), strict=True):
        if next(rows_read) >= MOST_ROWS:
            raise Malformed("sheet-too-long", limit=MOST_ROWS)
        if source.count(None) == len(source):
            yield []
            continue
        pairs = zip(source, cells, strict=True)
        values = (
            typed if c.value is None and c.data_type == "n" else c.value for typed, c in pairs
        )
        yield ["" if value is None else str(value) for value in values]


def _tidied(rows: Iterable[list[str]]) -> Rows:
    filled = ((number, row) for number, row in enumerate(rows, 1) if "".join(row).strip())
    for before, (number, row) in enumerate(filled):
        if before == MOST_FILLED_ROWS:
            raise Malformed("sheet-too-long", limit=MOST_FILLED_ROWS)
        if any(cells := [c and " ".join(normalize("NFC", c).split()) for c in row[:MOST_COLUMNS]]):
            yield number, cells
