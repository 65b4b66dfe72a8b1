import json

import pytest

from espadas.bots import LEVELS
from espadas.bots.protocol import request_json
from espadas.rules import Seat
from tests.games import worked_game
from tests.running import espadas

REQUEST = {
    "protocol": 1,
    "ask": "play",
    "seed": 7,
    "legal": ["TH", "QH", "JH", "8H", "6H"],
    "view": {
        "seat": "W",
        "dealer": "E",
        "rules": {},
        "hand": ["TS", "QH", "JH", "TH", "8H", "6H", "AD", "KD", "AC", "JC", "8C", "3C"],
        "bids": {"S": 4, "W": 4, "N": 3, "E": "nil"},
        "tricks": [
            {"leader": "S", "cards": ["AH", "5H", "3H", "KH"]},
            {"leader": "S", "cards": ["2H"]},
        ],
        "score": {"NS": 0, "EW": 0},
        "bags": {"NS": 0, "EW": 0},
    },
}


def answers(level, *requests):
    lines = (line if isinstance(line, str) else json.dumps(line) for line in requests)
    result = espadas("bot", level, input="\n".join(lines) + "\n")
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def with_view(**changes):
    return REQUEST | {"view": REQUEST["view"] | changes}


@pytest.mark.parametrize("level", LEVELS)
def test_the_same_request_gets_the_same_legal_answer(level):
    bidding = worked_game(-4).round
    blind, bid = (request_json(bidding.view(Seat.S, looked=seen), 1) for seen in (False, True))
    reordered = with_view(hand=REQUEST["view"]["hand"][::-1])
    card, looks, bids, again = answers(level, REQUEST, blind, bid, reordered)
    assert (blind["ask"], blind["view"]["hand"], looks) == ("blind", [], {"move": "look"})
    assert bids["move"] in range(4, 8)
    assert card == again
    assert card["move"] in REQUEST["legal"]


def test_a_bad_request_gets_one_error_and_the_bot_carries_on():
    bad = {
        "not valid JSON": "{",
        "it is empty": "",
        "must be a JSON object": "[1]",
        "over the limit of 64 KB": "x" * 200_000,
        "speaks protocol 1": REQUEST | {"protocol": 2},
        "calls for “play”": REQUEST | {"ask": "bid"},
        "doesn't match the view": REQUEST | {"legal": ["AD"]},
        "“view” is missing": REQUEST | {"view": None},
        "should hold 12 cards, not 1": with_view(hand=["QH"]),
        "it is South's lead": with_view(tricks=[{"leader": "E", "cards": ["2H", "3H", "5H"]}]),
        "not West's turn": with_view(tricks=REQUEST["view"]["tricks"][:1]),
    }
    *errors, last = answers("casual", *bad.values(), REQUEST)
    for cause, error in zip(bad, errors, strict=True):
        assert cause in error["error"]
    assert last["move"] in REQUEST["legal"]
