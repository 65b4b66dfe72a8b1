"""A hint as JSON, for `--json` and the browser alike."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from espadas.rules import Bid, Card, Game, Malformed, Rules, Seat, View
from espadas.text.advice import AdviceWords

if TYPE_CHECKING:
    from .advice import Advice


def bidding_view(hand: Iterable[Card], earlier: Sequence[Bid], rules: Rules) -> View:
    """South holds `hand`, and bids after the `earlier` bids."""
    if len(earlier) > 3:
        raise Malformed("too-many-bids", count=len(earlier))
    round = Game(rules).next_round(Seat.S.clockwise[3 - len(earlier)]).dealt({Seat.S: hand})
    for bid in earlier:
        round = round.play(bid)
    return round.view(Seat.S)


def advice_json(advice: "Advice", view: View, words: AdviceWords) -> dict[str, Any]:
    seat = view.seat
    return {
        "move": advice.move,
        "advice": words.instruction(advice.move),
        "reason": words.paragraph(advice.reasons),
        "nils": {bidder: words.nil_heading(bidder, seat) for bidder in advice.open_nils},
        "bags": words.bags_heading(view.rules),
        "options": [
            {
                "move": option.move,
                "label": words.label(option.move),
                "win_chance": round(option.win_chance, 4),
                "error": round(option.error, 4),
                "contract": round(option.contracts[seat.side], 3),
                "their_contract": round(option.contracts[seat.side.other], 3),
                "nils": {bidder: round(chance, 3) for bidder, chance in option.nils.items()},
                "bags": round(option.bags[seat.side], 2),
            }
            for option in advice.options
        ],
    }
