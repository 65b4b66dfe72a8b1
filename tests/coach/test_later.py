"""Reasons that rest on which cards win the later tricks."""

import re
from itertools import permutations, product

import pytest

from espadas.coach.advice import advise, search
from espadas.coach.bids import explain_bid
from espadas.coach.bids.sources import extras, nil_risks, shortfall
from espadas.coach.counting import count_hand
from espadas.coach.gaps import Gap, head_to_head
from espadas.coach.glossary import ENTRY_OF
from espadas.coach.grades import Grade
from espadas.coach.ideas.fates import INDIRECT, fate
from espadas.coach.later import bears_out
from espadas.coach.sight import Sight
from espadas.coach.verdict import judge
from espadas.rules import Standing
from espadas.text import LANGUAGES
from tests.coach.rounds import mixed_round
from tests.coach.told import said
from tests.coach.truth import FROM_PLAY_OUTS, untrue
from tests.games import THEIR_NIL_IS_WINNING, position


def test_a_fate_implies_only_what_is_so():
    seen = {}
    for seed in range(7):
        round = mixed_round(seed).round
        for now in map(round.rewound, range(len(round.preamble), len(round.moves) - 4)):
            _, trial = search(view := now.view(now.turn), 0, 24)
            for gap in (Gap(trial, *pair) for pair in permutations(view.legal, 2)):
                if gap.is_promising and (idea := fate(Sight(trial), gap)):
                    [reason] = told = idea.reasons(view, gap.move, gap.foil)
                    assert untrue(now, told) == [], view
                    seen[reason.code] = reason
    assert seen.keys() == {code for code in FROM_PLAY_OUTS if code.startswith("why-fate")}
    assert seen.keys() <= ENTRY_OF.keys()
    for reason, language in product(seen.values(), LANGUAGES):
        assert said([reason], language).endswith(".")


@pytest.mark.usefixtures("kept_weights")
def test_a_singleton_lead_gains_by_ruffs_and_not_in_its_own_suit():
    view = position("432.5.A8763.K942", [4, 3, 3, 3])
    gap = Gap(head_to_head(view, "5H", "3D", 0, 1024), "5H", "3D")
    assert bears_out("make-a-void", gap)
    assert not bears_out("knock-out", gap)


@pytest.mark.parametrize(
    ("hand", "step", "words"),
    [
        ("T98765.A2.K5.Q43", 1, "With such short side suits, the spades may ruff more often"),
        ("AJT92.743.AJT.Q2", 1, "10♠ back each other up.* So do A♦, J♦ and 10♦"),
        ("Q4.743.J98.AKT43", 1, "Q♠ was not counted, but wins now and then."),
        (".AK432.AK43.KQ32", -1, "The weak part of that count is K[♦♣]"),
    ],
)
def test_a_bid_off_the_count_names_what_in_the_hand_moves_it(hand, step, words):
    count = count_hand(view := position(hand))
    trial = head_to_head(view, bid := count.bid + step, count.bid, 0, 512)
    assert re.search(words, said((extras if step > 0 else shortfall)(trial, bid, count)))


@pytest.mark.parametrize(
    ("hand", "suits"),
    [("987.K8763.K8543.", "S"), ("J.T987.QT53.8542", "HS"), ("32.5432.432.6432", "")],
)
def test_a_nils_dangers_are_the_suits_that_catch_it(hand, suits):
    risks = nil_risks(head_to_head(position(hand), "nil", 1, 0, 512))
    assert {risk.facts.get("suit") for risk in risks} == ({*suits} or {None})


def test_a_small_loss_that_nothing_explains_is_no_fault_but_a_large_one_is(monkeypatch):
    small = position("432.5.A8763.K942", [4, 3, 3, 3]), "KC"
    large = THEIR_NIL_IS_WINNING.view("S"), "AH"
    explained = judge(*small)
    assert explained.grade == Grade.INACCURACY
    assert not explained.why.reasons[0].code.removeprefix("why-").startswith(INDIRECT)
    monkeypatch.setattr("espadas.coach.points.Point.says_how", False)
    assert [judge(*small).grade, judge(*large).grade] == [Grade.GOOD, Grade.BLUNDER]


@pytest.mark.usefixtures("kept_weights")
def test_where_only_a_set_saves_the_game_the_reasons_say_so():
    before = Standing({"NS": 411, "EW": 480}, {"NS": 8, "EW": 4})
    view = position("Q763.864.AQ3.T42", [2, 4, 3], dealer="S", before=before)
    told = said(explain_bid(head_to_head(view, 5, 2, 0, 128), 5, 2).reasons)
    assert "a set takes 9 tricks. So bidding 5 risks nothing more" in told
    view = position("973.K2.AKJ43.653", [1, 2, 5, 2], "QH 4H 7H", dealer="S", before=before)
    told = said(judge(view, "KH").reasons)
    assert "ittle" not in told
    assert "set" in told


@pytest.mark.usefixtures("kept_weights")
def test_no_bid_is_called_level_beyond_one_that_the_reason_argues_against():
    before = Standing({"NS": 418, "EW": 449}, {"NS": 5, "EW": 1})
    view = position("AJ73.QJ9.8642.AJ", ["nil", 3, 4], dealer="S", before=before)
    why = advise(view).why
    [level] = (reason.facts["bids"] for reason in why.reasons if reason.code == "bid-level")
    assert why.foil < min(level)
