import json

import pytest

from espadas.coach.advice import advise
from espadas.records import from_record
from tests.coach.told import said
from tests.coach.truth import untrue
from tests.games import EXAMPLES

CASES = [*map(json.loads, (EXAMPLES / "coach-cases.jsonl").read_text("utf-8").splitlines())]
# "Contract" took East's 6 of spades to deny the 5. It doesn't: the nil has the queen, and is sunk.
CORRECTED = {
    "Partner has shown that he has no spades. Ducking keeps the ace for the contract.": "their-nil"
}


def view_of(record):
    game = from_record(record)
    return game.round.with_known_hands().view(game.turn)


def case(words):
    return next(case["record"] for case in CASES if words in case["case"])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"][:40])
def test_the_right_move_for_the_right_cause(case):
    advice = advise(view := view_of(case["record"]))
    if "right" in case:  # only where they are beyond dispute
        assert advice.move in case["right"]
    if "cause" in case:
        assert advice.why.cause == CORRECTED.get(case["case"], case["cause"])
    assert case["says"].partition(". ")[0] not in said(advice.why.reasons)
    if not view.bidding:
        round = from_record(case["record"]).round.with_known_hands()
        assert untrue(round, advice.why.reasons) == []


@pytest.mark.parametrize(
    ("words", "sentence"),
    [
        ("last four tricks", "Your side needs all 4 of the last tricks."),
        ("9 bags", "One more trick would be your tenth bag, and cost 100."),
        ("They reach 520", "They reach 520 by making 4. Only bidding nil passes that"),
        ("At 470", "A contract of 3 is enough: it takes your side to 500"),
        ("ruff to save it", "Bo's nil is winning with the jack of hearts."),
    ],
)
def test_the_cause_comes_with_its_sum(words, sentence):
    view = view_of(case(words))
    assert sentence in said(advise(view).why.reasons, reader=view.seat)


@pytest.mark.parametrize(
    ("words", "change", "named"),
    [
        ("9 bags", lambda record: record["start"]["bags"].update(EW=2), "tenth bag"),
        ("They reach 520", lambda record: record.pop("start"), "520"),
        ("ruff to save it", lambda record: record["rounds"][0]["bids"].update(N=1), "nil"),
    ],
    ids=["ninth bag", "score", "nil"],
)
def test_a_reason_goes_when_what_it_named_is_taken_away(words, change, named):
    change(twin := json.loads(json.dumps(case(words))))
    told = [named in said(advise(view_of(record)).why.reasons) for record in (case(words), twin)]
    assert told == [True, False]
