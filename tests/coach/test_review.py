import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from espadas.app.ports import at_once, here
from espadas.app.reviews import Review
from espadas.coach.grades import Grade, grade
from espadas.coach.review import reader_of, turns
from espadas.coach.statistics import round_facts, trends
from espadas.coach.telling import judged
from espadas.coach.verdict import judge
from espadas.engine import Option
from espadas.records import from_record
from espadas.rules import Problem, Seat, Standing
from espadas.text import LANGUAGES, catalogue
from tests.coach.truth import untrue
from tests.games import dealt_games, played_on, position, seeds, worked_game, worked_record


def reviewed(game, seat=None, language="en"):
    return at_once(Review(game, seat, catalogue(language), here).whole(game.rounds))


def story(review):
    return " ".join(s["text"] for paragraph in review["rounds"][0]["story"] for s in paragraph)


def with_round(**changes):
    record = worked_record()
    return from_record(record | {"rounds": [record["rounds"][0] | changes]})


def option(chance, points=0, error=0):
    return Option("2C", chance, 0, error, points, 0, points, 0, {}, {}, {}, {})


@pytest.mark.parametrize(
    ("played", "best", "expected"),
    [
        (option(0.5), option(0.5), "best"),
        (option(0.497), option(0.5), "good"),
        (option(0.49), option(0.5), "inaccuracy"),
        (option(0.47), option(0.5), "mistake"),
        (option(0.4), option(0.5), "blunder"),
        (option(0.47, error=0.015), option(0.5), "good"),
        (option(0.499, points=-60), option(0.5), "good"),
        (option(0.989, points=-60), option(0.99), "blunder"),
        (option(0.009, points=-25), option(0.01), "mistake"),
        (option(0.9), option(0.99), "blunder"),
    ],
)
def test_grades(played, best, expected):
    assert grade(played, best) == expected


@pytest.mark.parametrize("before", [Standing(), Standing({"NS": 380, "EW": -300})])
def test_rescuing_their_nil_is_a_serious_fault_even_in_a_decided_game(before):
    view = position("AK963.A72.Q84.K5", (3, 3, "nil", 5), "3H 5H 8H", dealer="S", before=before)
    verdict = judge(view, "AH")
    assert verdict.grade.is_serious
    assert (verdict.advice.move in ("7H", "2H"), verdict.why.cause) == (True, "their-nil")
    assert not judge(view, "7H").grade.is_serious


def test_a_blind_nil_is_judged_without_the_cards():
    [move] = reviewed(worked_game(-4).play("blind-nil"))["moves"]
    assert move["reason"].startswith(
        "You bid blind nil. Looking at the cards is better. Unseen, a hand makes its nil only"
    )


def test_the_worked_round_is_told():
    review = reviewed(worked_game())
    moves, [round] = review["moves"], review["rounds"]
    assert [(move["seat"], move["move"]) for move in moves] == list(worked_game().round.moves)
    assert all(
        (move["grade"] in Grade.__members__.values()) == (move["seat"] == "S") for move in moves
    )
    assert {moves[s["move"]]["seat"] for p in round["story"] for s in p if "move" in s} == {"S"}
    assert review["chances"][0] == 0.5 < review["chances"][1]


def test_the_story_is_told_from_the_seat_that_is_graded():
    told = story(reviewed(worked_game(), Seat.E, "pt"))
    assert "Bo 3, tu nil" in told
    assert "o que dá 40 − 100 do teu nil + 1 de um saco = −59." in told


def test_a_whole_round_shows_its_hands_without_listing_them():
    assert reviewed(with_round(hands={}))["moves"] == reviewed(worked_game())["moves"]


def test_grades_use_no_hindsight_and_unknown_hands_are_said_to_be_unknown():
    whole = worked_record()["rounds"][0]
    part = reviewed(with_round(hands={"S": whole["hands"]["S"]}, tricks=whole["tricks"][:3]))
    assert len(part["moves"]) == 16
    for known, full in zip(part["moves"], reviewed(worked_game())["moves"], strict=False):
        if known["seat"] == "S":
            assert known == full
        else:
            assert known["reason"].endswith("The record doesn't show that hand.")
    assert story(part).endswith("The record stops before the round's end.")


def test_a_round_of_real_cards_gets_its_bid_reviewed():
    hands = {"W": "T.QJT865.AK.AJ83"}
    review = reviewed(with_round(hands=hands, tricks=[], taken={"S": 5, "W": 4, "N": 3, "E": 1}))
    assert [bool(move["grade"]) for move in review["moves"]] == [False, True, False, False]
    assert "− 100 for Cleo's nil" in story(review)


@pytest.mark.parametrize(
    ("hands", "code"), [({}, "nothing-to-review"), ({"S": "AK963.A72.Q84.K5"}, "hand-unknown")]
)
def test_what_is_missing_is_named(hands, code):
    with pytest.raises(Problem, match=code):
        reader_of(with_round(hands=hands, tricks=[]), Seat.W)


@settings(max_examples=3)
@given(dealt_games(), seeds, st.sampled_from(list(LANGUAGES)))
def test_any_round_can_be_told_and_no_fault_is_praised(game, rng, language):
    game = played_on(game, 56, rng)
    assert len(reviewed(game, language=language)["moves"]) == 56
    for place, turn in enumerate(turns(game.round)):
        _, verdict = judged(turn, Seat.S)
        codes = {reason.code for reason in verdict.reasons}
        assert ("was-better" in codes) == verdict.grade.is_fault
        assert not (verdict.grade.is_fault and codes & {"why-little", "why-level", "bid-level"})
        assert place < 4 or untrue(game.round.rewound(place), verdict.reasons) == []


def test_statistics_count_each_measure_over_the_rounds_that_have_it():
    round = worked_game().round
    rounds = [(1, round_facts(round, Seat.S, 0.02)), (2, round_facts(round, Seat.E, 0.04))]
    found = trends([(1, True), (2, False), (3, True), (4, True)], rounds)
    assert {name: (trend["mean"], trend["count"]) for name, trend in found.items()} == {
        "games": (0.75, 4),
        "lost": (0.03, 2),
        "contracts": (1, 2),
        "bags": (1, 2),
        "bid": (4, 1),
        "taken": (5, 1),
        "nils": (0, 1),
    }
    assert found["games"]["line"] == [(2, 0.5), (3, 2 / 3), (4, 0.75)]
