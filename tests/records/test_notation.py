import pytest

from espadas.records import format_hand, parse_bid, parse_card, parse_hand
from espadas.rules import Malformed


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("as", "AS"),
        ("10h", "TH"),
        ("R♥", "KH"),
        ("♦v", "JD"),
        ("D♣️", "QC"),
        (" xs ", "XS"),
        ("DD", "QD"),
    ],
)
def test_cards_as_typed(typed, card):
    assert parse_card(typed) == card


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("RC", "card-ambiguous"),
        ("AE", "card-ambiguous"),
        ("1H", "not-a-card"),
        ("XH", "not-a-card"),
    ],
)
def test_doubtful_cards_are_refused(typed, code):
    with pytest.raises(Malformed, match=code):
        parse_card(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "ak963.a72.q84.k5",
        "AR963 . A72 . D84 . R5",
        "♠ A R 9 6 3, ♥ A 7 2, ♦ D 8 4, ♣ R 5",
        "♣K5 ♦Q84 ♥A72 ♠AK963",
        "AS KS 9S 6S 3S AH 7H 2H QD 8D 4D KC 5C",
        "A♠,R♠,9♠,6♠,3♠,A♥,7♥,2♥,D♦,8♦,4♦,R♣,5♣",
    ],
)
def test_hands_as_typed(typed):
    assert format_hand(parse_hand(typed)) == "AK963.A72.Q84.K5"


def test_jokers_stand_with_the_spades_and_a_promoted_deuce_with_its_own_suit():
    assert format_hand(["2D", "YS", "AS", "XS", "TC"]) == "XYA..2.T"
    assert parse_hand("XYA.-.2.10") == ["XS", "YS", "AS", "2D", "TC"]


@pytest.mark.parametrize(
    ("typed", "bid"), [(4.0, 4), (" 4 ", 4), ("4,0", 4), ("NIL", "nil"), ("Blind Nil", "blind-nil")]
)
def test_bids_as_typed(typed, bid):
    assert parse_bid(typed) == bid
