"""What a worker makes of a file that was sent. It imports little, so that it starts quickly."""

from espadas.records.fields import parse_rules
from espadas.records.files import decode, parse_json
from espadas.records.reading import from_record
from espadas.records.sheets import from_sheet
from espadas.rules import Game


def game_in(data: bytes, sheet_rules: str | None = None) -> Game:
    """A record or, given rules as JSON, a sheet."""
    if sheet_rules is None:
        return from_record(parse_json(decode(data)))
    return from_sheet(data, parse_rules(parse_json(sheet_rules)))
