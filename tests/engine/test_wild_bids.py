import json
from dataclasses import replace
from random import Random

import pytest

from espadas.bots.network import master, strong
from espadas.coach.advice import advise
from espadas.coach.grades import Grade
from espadas.coach.verdict import judge
from espadas.engine import analyse
from espadas.records import from_record
from espadas.rules import Standing
from tests.games import EXAMPLES, position

CASES = [*map(json.loads, (EXAMPLES / "bot-cases.jsonl").read_text().splitlines())]
WEAK = "8762.Q632.QJ.K72"


def bidding(bids, ours, theirs, **rules):
    before = Standing({"NS": ours, "EW": theirs})
    return position(WEAK, bids, dealer="ENWS"[len(bids)], before=before, **rules)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_strong_master_and_the_hint_get_the_examples_right(case):
    game = from_record(case["record"])
    view = game.round.with_known_hands().view(game.turn)
    assert strong(view, Random(0)) in case["right"]
    assert {master(view, Random(seed)) for seed in range(4)} <= {*case["right"]}
    assert {advise(view, seed).move for seed in range(3)} <= {*case["right"]}


@pytest.mark.parametrize(
    "view",
    [
        bidding((), 224, 133),
        bidding((3,), 224, 133),
        bidding((2, 3), 224, 133),
        bidding((), 440, 200),
        bidding((), 224, 133, ten_for_200=True),
    ],
)
def test_a_wild_bid_is_shown_and_graded_as_what_it_is(view):
    verdict = judge(view, 11)
    assert verdict.grade == Grade.BLUNDER
    assert verdict.option.points < -120  # it loses 110, and they score too
    assert verdict.option.contracts["NS"] < 0.05


def test_master_prefers_a_bid_that_can_be_made_even_when_far_behind():
    before = Standing({"NS": 269, "EW": 466})
    view = position("T8.KJ652.J6.A852", before=before, nil=200, failed_nil="bags")
    assert {master(view, Random(seed)) for seed in range(16)} <= {"nil", 1, 2, 3, 4, 5}


def test_a_contract_that_was_never_made_has_no_chance():
    for seed in range(4):
        assert analyse(bidding((), 0, 0), 96, Random(seed), within=20).of(13).contracts["NS"] == 0


@pytest.mark.parametrize("bids", [(11,), (11, 3, 1)])
def test_master_is_not_bluffed_into_blind_nil(bids):
    view = replace(bidding(bids, 133, 224), hand=())
    assert {master(view, Random(seed)) for seed in range(4)} == {"look"}


def test_the_network_cannot_stop_a_bid_that_is_ahead_in_the_play_outs():
    """Thirteen and partner's nil end the game, which a few deals hint at but don't prove."""
    view = position("AKQJT9876543.A..", before=Standing({"NS": 300, "EW": 100}))
    assert {master(view, Random(seed)) for seed in range(4)} == {13}


def test_sure_tricks_are_left_unbid_if_bidding_them_would_sink_partners_wild_bid():
    before = Standing({"NS": 247, "EW": -47}, {"NS": 3, "EW": 5})
    view = position("AKQ53.A8.972.953", (9, 4), dealer="W", before=before)
    assert {master(view, Random(seed)) for seed in range(8)} <= {1, 2}
    assert advise(view).move in (1, 2)
