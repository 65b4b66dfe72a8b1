import pytest

from espadas.coach.advice import search
from espadas.coach.gaps import Gap
from espadas.coach.reason import Stake
from espadas.coach.verdict import judge
from tests.coach.rounds import kept_round
from tests.coach.told import view_at


@pytest.mark.usefixtures("kept_weights")
def test_a_card_that_loses_on_no_stake_is_not_faulted():
    round = kept_round(6417).rewound(41)
    verdict = judge(round.view(round.turn), "JH")
    assert (verdict.grade, verdict.why.cause) == ("good", Stake.NONE)
    _, trial = search(round.view(round.turn), 0, 256)
    assert (trial.analysis.best.move, Gap(trial, "KH", "JH").has_a_stake) == ("KH", False)
    assert verdict.advice.move == "8H"  # counted out, the king is never better


@pytest.mark.usefixtures("kept_weights")
def test_a_gap_that_counting_the_last_tricks_refutes_is_no_fault():
    refuted, real = judge(view_at(20018, 48), "AD"), judge(view_at(20008, 48), "5D", 77)
    assert (refuted.grade.is_fault, refuted.why.cause) == (False, Stake.NONE)
    assert (real.grade, real.why.cause) == ("blunder", Stake.PARTNER_NIL)


@pytest.mark.usefixtures("kept_weights")
def test_a_gap_with_five_tricks_left_is_no_fault_if_best_play_reverses_it():
    assert not judge(view_at(14013, 39), "9S").grade.is_fault
