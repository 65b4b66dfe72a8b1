"""What a worker makes of a file that was sent. It imports little, so that it starts quickly."""

from espadas.records.fields import parse_rules
from espadas.records.files import parse_json
from espadas.records.reading import from_upload
from espadas.records.sheets import from_sheet
from espadas.rules import Game


def game_in(data: bytes, sheet_rules: str | None = None) -> Game:
    """A record or, given rules as JSON, a sheet."""
    if sheet_rules is None:
        return from_upload(data)
    return from_sheet(data, parse_rules(parse_json(sheet_rules)))
