"""Games as text: the notation for cards, hands and bids, and record files."""

from .notation import format_hand, parse_bid, parse_card, parse_hand
from .reading import from_record, read_record
from .writing import to_record, write_record

__all__ = [
    "format_hand",
    "from_record",
    "parse_bid",
    "parse_card",
    "parse_hand",
    "read_record",
    "to_record",
    "write_record",
]
