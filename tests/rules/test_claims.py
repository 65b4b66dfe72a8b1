import pytest

from espadas.rules import winning_line
from tests.games import position

BIDS = (9, 1, 1, 1)


def test_top_trumps_draw_the_rest_and_make_low_cards_good():
    view = position("AKQJT92.AK.AK.AK", BIDS, spades_lead="anytime")
    assert winning_line(view) == view.hand


@pytest.mark.parametrize(
    ("hand", "lead"),
    [
        ("AKQJT92.AK.AK.AK", "broken"),  # the trumps can't be drawn yet
        ("AKQJT32.AK.AK.AK", "anytime"),  # one hand may hold all six other trumps
        ("AKQJT92.AQ.AK.AK", "anytime"),
        ("AKQJT9.AKQ.AK.AK", "anytime"),  # a seventh trump may be left to ruff with
    ],
)
def test_what_is_only_likely_is_no_claim(hand, lead):
    assert winning_line(position(hand, BIDS, spades_lead=lead)) is None


def test_a_claim_in_the_middle_of_a_trick():
    assert winning_line(position("AKQJT9872.AK.AK.", (1, 9, 1, 1), "5C", dealer="N"))[0] == "7S"
