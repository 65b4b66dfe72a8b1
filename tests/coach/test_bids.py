import re
from random import Random

import pytest

from espadas.bots import bot
from espadas.coach.advice import advise, search
from espadas.coach.bids import explain_bid
from espadas.coach.counting import count_hand, nil_dangers, nil_outlook, nil_strengths
from espadas.coach.review import turns
from espadas.coach.verdict import judge
from espadas.rules import Game, Standing
from tests.coach.told import said
from tests.games import played_on, position


@pytest.mark.parametrize(
    ("hand", "tricks", "maybes"),
    [
        ("KJ32.T85.K874.53", 2, 1),
        ("KJ97..AKJ952.QJ3", 3, 2),
        ("K764.AJ83.32.A84", 4, 0),
        ("986.AJ62.J63.KQT", 2, 0),
        ("986.AJ62.T63.KQJ", 2, 1),
        ("986.AQ.J9632.T63", 1, 2),
        ("Q76.5.8762.87532", 1, 0),
    ],
)
def test_a_spade_has_one_job_and_a_king_with_its_queen_is_a_trick(hand, tricks, maybes):
    count = count_hand(position(hand))
    assert (count.tricks, count.maybes) == (tricks, maybes)


def test_the_odds_of_a_nil_that_was_dropped_early_are_not_quoted():
    verdict = judge(position("Q5.AQ73.KJT32.74", (2, 6), dealer="W"), "nil")
    assert (
        said(verdict.reasons).count("makes a nil too risky") == 1 > said(verdict.reasons).count("%")
    )


def test_a_bid_is_never_said_to_risk_the_contract_for_no_points():
    trial = search(position("963.872.Q84.K953", (1, 3), dealer="W", min_contract=6), 0, 16)[1]
    assert "for 0 more" not in said(explain_bid(trial, 1, 5).reasons)


def test_the_odds_of_an_obvious_nil_rest_on_every_deal():
    advice = advise(position("952.9743.3.KT762"))
    assert (advice.move, len(advice.analysis.samples.endings["nil"])) == ("nil", 256)
    assert advice.options[0].nils["S"] < 0.97


def test_a_nil_with_the_ace_of_spades_is_told_why_it_fails():
    verdict = judge(position("A963.872.Q84.953"), "nil")
    assert (verdict.grade, verdict.why.cause) == ("blunder", "own-nil")
    assert "A nil can't come home: A♠ must win a trick." in said(verdict.reasons)
    assert "bag" not in said(verdict.reasons)


def test_the_worked_hand_is_counted_aloud_and_gets_the_level_bid_that_its_count_gives():
    advice = advise(view := position("AK963.A72.Q84.K5"))
    assert said(count_hand(view).reasons).startswith(
        "A♠ and K♠ are sure tricks, the last of 5 spades usually wins late, and A♥ should win: "
        "that makes 4. Q♦, K♣ and a ruff on the third round of clubs are maybes"
    )
    assert advice.move == count_hand(view).bid == 5
    assert re.search(r"Bidding .*[46].* would do about as well", said(advice.why.reasons))


def test_a_count_is_close_to_the_tricks_that_hands_take():
    rng, errors = Random(0), []
    for _ in range(150):
        round = played_on(Game().deal(rng), 56, rng, bot("casual")).round
        for turn in (turn for turn in [*turns(round)][:4] if isinstance(turn.move, int)):
            errors.append(round.taken[turn.seat] - count_hand(turn.view).bid)
    assert 0 <= sum(errors) / len(errors) < 0.8
    assert sum(map(abs, errors)) / len(errors) < 1.1


def test_honours_are_left_out_of_a_long_suit_and_it_endangers_a_nil_with_no_low_card():
    assert "K♥ is left out" in said(count_hand(position("853.AK9753.76.43")).reasons)
    assert count_hand(position("KQJT.A.J32.KT932")).tricks == 4
    assert nil_dangers(position("853..AQJ976.AJ43")) == ("7D", "6D")
    assert nil_dangers(position("65.762.7654.AKQ4")) == ("AC", "KC", "QC")


def test_a_nils_reason_fits_the_hand_and_its_sum_owns_up_to_the_nil():
    before = Standing({"NS": 443, "EW": 489})
    view = position("973.J985.J942.53", (2, 5, 2), dealer="S", before=before)
    assert "A nil, with partner's contract of 5, reaches 593" in said(advise(view).why.reasons)
    assert "spades" not in said(nil_outlook(position(".T9532.984.T8532")))


def test_the_case_for_a_nil_starts_with_what_is_good_in_the_hand():
    told = said(advise(position("6.KQ43.J532.Q642")).why.reasons)
    assert told.startswith("Spades are what sink most nils, and 6♠ is all")
    assert "give a nil low cards to duck with" in told


def test_no_suit_is_called_both_safe_for_a_nil_and_a_danger_to_it():
    view = position("J752.6.KQJT65.65")
    assert "high diamonds have enough lower ones" in said(nil_strengths(view))
    told = said(explain_bid(search(view, 0, 256)[1], "nil").reasons)
    assert "is in diamonds" in told
    assert "high diamonds" not in told
