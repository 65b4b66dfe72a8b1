from random import Random

import pytest

from espadas.bots import bot
from espadas.rules import Standing
from tests.games import position

HAND = "AK963.A72.Q84.K5"
WEAK = "74.K92.J53.Q8642"


def casual(*arguments, **options):
    return bot("casual")(position(*arguments, **options), Random(0))


@pytest.mark.parametrize(
    ("hand", "bid"),
    [
        (HAND, 5),
        ("AKQ.8765.876.876", 3),
        ("74.932.J53.Q8642", "nil"),
        ("A4.932.653.86432", 1),  # the ace of spades can't be lost
    ],
)
def test_it_counts_its_tricks(hand, bid):
    assert casual(hand) == bid


def test_it_does_not_join_its_partner_in_a_doubtful_nil():
    assert casual("74.Q92.J53.Q8642", (5, 3), dealer="W") == "nil"
    assert casual("74.Q92.J53.Q8642", ("nil", 3), dealer="W") == 1


@pytest.mark.parametrize(
    ("why", "hand", "dealer", "bids", "cards", "card"),
    [
        ("cashes a winner", HAND, "E", (5, 3, 3, 2), "", "AH"),
        ("second hand low", HAND, "N", (3, 5, 3, 2), "5D", "4D"),
        ("third hand high", HAND, "W", (3, 3, 5, 2), "3D 5D", "QD"),
        ("wins cheaply", HAND, "S", (3, 3, 2, 5), "3D 5D 7D", "8D"),
        ("leaves partner's winner", HAND, "S", (3, 3, 2, 5), "3H KH 5H", "2H"),
        ("ruffs low", "AK963.A7632.Q84.", "S", (3, 3, 2, 5), "AC 5C 7C", "3S"),
        ("doesn't ruff partner", "AK963.A7632.Q84.", "S", (3, 3, 2, 5), "2C AC 7C", "2H"),
        ("sheds high as nil", WEAK, "N", (3, "nil", 3, 5), "AH", "KH"),
        ("ducks as nil", WEAK, "N", (3, "nil", 3, 5), "TH", "9H"),
        ("covers before partner", HAND, "N", (3, 5, 3, "nil"), "5D", "QD"),
        ("rescues partner", HAND, "S", (3, "nil", 3, 5), "3H JH 5H", "AH"),
        ("leads low at their nil", HAND, "E", (5, "nil", 3, 3), "", "2H"),
        ("stays under their nil", HAND, "S", (3, 3, "nil", 5), "3H 5H 8H", "7H"),
    ],
)
def test_club_play(why, hand, dealer, bids, cards, card):
    assert casual(hand, bids, cards, dealer) == card, why


TWO_TRICKS_IN = "AH 3H 4H 5H  AD 2D 3D 5D  2C AC 3C 4C  6H 8H"


def test_with_the_contract_safe_it_ducks_bags_unless_a_set_is_on():
    hand = "963.AK72.A84.852"
    assert casual(hand, (1, 2, 1, 2), TWO_TRICKS_IN + " 9H") == "7H"
    assert casual(hand, (1, 6, 1, 5), TWO_TRICKS_IN + " 9H") == "KH"


def test_near_the_bag_penalty_it_lets_a_long_shot_go():
    hand, bids, cards = "963.AK72.A84.852", (1, 5, 1, 5), TWO_TRICKS_IN + " 9H"
    assert casual(hand, bids, cards) == "KH"
    assert casual(hand, bids, cards, before=Standing(bags={"NS": 9, "EW": 0})) == "7H"
