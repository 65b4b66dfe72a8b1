"""Games as text: the notation for cards, hands and bids, records and score sheets."""

from .notation import format_hand, parse_bid, parse_card, parse_hand
from .reading import from_record, read_record
from .sheets import read_sheet
from .writing import to_record, write_record

__all__ = [
    "format_hand",
    "from_record",
    "parse_bid",
    "parse_card",
    "parse_hand",
    "read_record",
    "read_sheet",
    "to_record",
    "write_record",
]
