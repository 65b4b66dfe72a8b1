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
                "win_chance": _as_shown(option.win_chance, 1),
                "error": round(option.error, 4),
                "contract": _as_shown(option.contracts[seat.side]),
                "their_contract": _as_shown(option.contracts[seat.side.other]),
                "nils": {bidder: _as_shown(chance) for bidder, chance in option.nils.items()},
                "bags": round(option.bags[seat.side], 1),
            }
            for option in advice.options
        ],
    }


def _as_shown(chance: float, decimals: int = 0) -> float:
    """Rounded once, as a sentence rounds its percentage, so that a table can't differ from it."""
    return round(round(100 * chance, decimals) / 100, decimals + 2)
