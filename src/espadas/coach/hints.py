"""A hint as JSON, for `--json` and the browser alike. Importing this loads Numba."""

from random import Random
from typing import Any

from espadas.rules import View
from espadas.text.advice import AdviceWords

from .advice import advise


def hint_json(view: View, rng: Random, words: AdviceWords) -> dict[str, Any]:
    advice, us = advise(view, rng), view.seat.side
    return {
        "move": advice.move,
        "advice": words.instruction(advice.move),
        "reason": words.paragraph(advice.reasons),
        "options": [
            {
                "move": option.move,
                "label": words.label(option.move),
                "win_chance": round(option.win_chance, 4),
                "error": round(option.error, 4),
                "contract": round(option.contracts[us], 3),
                "their_contract": round(option.contracts[us.other], 3),
                "nils": {seat: round(chance, 3) for seat, chance in option.nils.items()},
                "bags": round(option.bags[us], 2),
            }
            for option in advice.options
        ],
    }
