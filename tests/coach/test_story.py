import re
from functools import cache
from random import Random

import pytest

from espadas.bots import bot
from espadas.coach import telling
from espadas.coach.drills import DRILLS, LEARNER, decisive, position
from espadas.coach.plans import plan
from espadas.coach.review import turns
from espadas.coach.story.beats import Beat
from espadas.coach.story.round import Story
from espadas.coach.story.score import outlook
from espadas.coach.story.swing import turning_point
from espadas.coach.verdict import judge
from espadas.records import from_record
from espadas.rules import Game, Seat, Side, Standing, is_nil
from espadas.text import catalogue
from espadas.text.card_names import without_repeating
from tests.coach.rounds import kept_game, kept_round, mixed_round
from tests.coach.test_review import reviewed, story
from tests.coach.told import said
from tests.games import played_on, worked_game, worked_record


@cache
def worked_review():
    return reviewed(worked_game())


@pytest.mark.parametrize(
    "idea",
    [
        "A♠ and K♠ are sure tricks, the last of 5 spades usually wins late, and A♥ should win",
        "K♣ and a ruff on the third round of clubs are maybes",
        "you 4, Ada 4, Bo 3, Cleo nil.",
        "Your side needed 7, and theirs 4. Cleo's nil would win or lose 100 on its own.",
        "the prize is Cleo's nil: lead low, and stay under it.",
        "Ada will play high to keep Cleo's nil clear",
        "Spades couldn't be led yet.",
        "ace of hearts. Cleo was glad to drop the king under the ace, as a nil should.",
        "Bo ruffed on running out of hearts, which broke spades.",
        "You drew trumps with A♠ and K♠, which made your 7.",
        "(no clubs left|clubs were gone).* ruff",
        "Your contract was safe, so you could go after the nil.",
        "only J♦ and 2♦ were still out. You led the 4[.]",
        "Ada could neither follow nor ruff. Bo stayed under",
        "Cleo had nothing to duck with, and the jack had to win.",
        "Your long spade won late, as the count had promised.",
        "70 [+] 1 for a bag = 71",
        "40 − 100 for Cleo's nil [+] 1 for a bag = −59. What Cleo took.* counts for the side",
        "in a game to 500.*every tenth costs 100",
    ],
)
def test_the_worked_rounds_story_carries(idea):
    assert re.search(idea, story(worked_review()))


def test_the_worked_round_turns_on_trick_12_and_is_told_briefly():
    [round] = worked_review()["rounds"]
    assert (round["turning_point"], 51 in round["moments"], [*round["plans"]]) == (
        12,
        True,
        [*Side],
    )
    assert round["verdict"].startswith("You won the round, 71 to −59. Cleo's nil was sunk.")
    assert 300 <= len(story(worked_review()).split()) <= 650
    assert (len(round["swing"]), round["swing"][-1]) == (14, 130)
    assert all(move["idea"] and move["cause"] for move in worked_review()["moves"])


def test_no_sunk_nil_or_set_is_missing_from_the_moments_or_the_beats():
    found = 0
    for seed in range(80):
        round, deciding = mixed_round(seed).round, set()
        for number in range(1, 14):
            before, after = round.after_trick(number - 1), round.after_trick(number)
            winner = after.tricks[-1].winner
            if is_nil(round.bids[winner]) and after.taken[winner] == 1:
                deciding.add(number)
            for side in Side:
                short = [round.contract(side) - r.contract_tricks(side) for r in (before, after)]
                if short[0] <= 14 - number and short[1] > 13 - number:
                    deciding.add(number)
        told = Story(round, Seat.S, [], [])
        assert deciding <= {place // 4 for place in told.moments}
        assert deciding <= {paragraph.trick for paragraph in told.paragraphs()}
        assert all(said(p.sentences, "pt", seat) for p in told.paragraphs() for seat in Seat)
        found += len(deciding)
    assert found > 20


def test_a_plan_changes_only_when_a_stake_is_settled():
    plans = [plan(worked_game().round.after_trick(n), Side.NS).code for n in range(13)]
    assert plans == [*["plan-sink"] * 11, "plan-sink-only", "plan-duck"]


@pytest.mark.parametrize(
    ("bids", "score", "bags", "words"),
    [
        ((4, 3, 3, 3), (0, 0), 0, "Fight for every trick"),
        ((3, 2, 2, 2), (0, 0), 0, "a set is unlikely"),
        ((3, 2, 2, 2), (0, 0), 8, "the bag penalty is within reach"),
        ((3, 2, 2, 2), (300, 470), 0, "They win the game if both contracts are made"),
        ((3, 2, 2, 2), (470, 300), 0, "Making your 5 should win the game"),
        ((3, 2, 2, 2), (470, 300), 9, "take those tricks, and no more"),
        (("nil", 2, 5, 2), (0, 0), 0, "Take no trick"),
        ((5, 2, "nil", 2), (0, 0), 0, "Play high to keep Bo's nil clear"),
    ],
)
def test_the_plan_follows_the_bids_and_the_score(bids, score, bags, words):
    start = Standing(dict(zip(Side, score, strict=True)), {Side.NS: bags, Side.EW: 0})
    round = Game(start=start).next_round(Seat.E)
    for bid in bids:
        round = round.play(bid)
    assert words in said([plan(round, Side.NS)])


def test_a_whole_game_names_its_deciding_round_and_its_costliest_habit():
    record = worked_record() | {"rules": {"target": 140}}
    told = reviewed(from_record(record | {"rounds": record["rounds"] * 2}))["game"]
    assert told.startswith("You won the game, 142 to −118, in 2 rounds. Round 1 took your chance")
    assert "“Low cards against a nil”" in told
    assert "The game went to" not in told


@pytest.mark.parametrize("name", DRILLS)
def test_a_drill_is_a_real_deal_that_its_idea_decides(name):
    seed, game = next((seed, game) for seed in range(150) if (game := decisive(name, seed)))
    assert game == position(name, seed)
    assert played_on(game, 56, Random(0), bot("casual")).round.over
    view = game.view(LEARNER)
    faults = [verdict for move in view.legal if (verdict := judge(view, move)).grade.is_fault]
    assert any(verdict.why.cause in DRILLS[name].causes for verdict in faults)


@pytest.mark.parametrize(("bid", "fallen"), [(2, ["KH"]), ("nil", [])])
def test_an_honour_that_falls_is_a_loss_but_not_to_a_nil(bid, fallen):
    record = worked_record()
    record["rounds"][0]["bids"]["E"] = bid
    beat = Beat(from_record(record).round, 1, Seat.S)
    assert [reason.facts["card"] for reason in beat.fallen()] == fallen


@pytest.mark.usefixtures("kept_weights")
def test_a_bid_that_lost_the_game_is_tied_to_the_result_and_is_the_lesson():
    review = reviewed(kept_game(20108))
    assert "You counted on K♠, but it fell to the ace of spades on trick 5." in story(review)
    assert "a bid of 2 would have scored 120 in place of 70." in story(review)
    assert review["rounds"][0]["takeaway"]["idea"] == "bid-to-score"


@pytest.mark.usefixtures("kept_weights")
def test_a_fault_made_again_is_explained_once():
    told = story(reviewed(kept_game(20064)))
    faults = re.findall("the king( of clubs)? was better", told)
    assert len(faults) > told.count("is the next lead") == 1
    assert "The idea is the same as before." in told


def test_a_round_never_turns_on_a_trick_where_nothing_can_be_seen_to_happen():
    round = worked_game().round
    swings = [0, 0, 0, 90, 90, 90, 90, 90, 90, 90, 90, 90, 90, 90]
    assert turning_point(round, [], swings, Seat.S, [2, 3]) == 3
    assert turning_point(round, [], swings, Seat.S, [2]) is None
    assert [n for n in (1, 2, 13) if Beat(round, n, Seat.S).is_eventful] == [1, 2]


def test_a_tie_past_the_target_is_played_off():
    record = worked_record() | {"start": {"score": {"NS": 440, "EW": 570}}}
    told = said(outlook(from_record(record).round, Seat.S))
    assert "511 to 511, in a game to 500. A tie at the top wins nothing" in told


def test_a_nil_that_was_caught_and_let_off_is_the_turning_point():
    told = Story(kept_round(27209), Seat.S, [], [])
    [turn] = (one for one in told.paragraphs() if one.trick == told.turning_point == 6)
    assert "which escaped when the 10 of diamonds went over it" in said(turn.sentences)


def test_a_king_that_wins_late_is_no_long_spade_and_nine_bags_are_the_lesson():
    round = kept_round(27204)
    told = Story(round, Seat.S, [(turn, None) for turn in turns(round)], [])
    assert "long spade" not in said(r for one in told.paragraphs() for r in one.sentences)
    assert told.lesson == "tenth-bag"


@pytest.mark.usefixtures("kept_weights")
def test_a_quiet_round_tells_more_of_the_readers_choices():
    assert len(story(reviewed(kept_game(27028))).split()) >= 300


def test_the_verdict_names_the_worst_mistake():
    record = worked_record()
    record["rounds"][0]["bids"]["S"] = "nil"
    [round] = reviewed(from_record(record))["rounds"]
    assert re.search(r"(mistake|the worst) was a bid of nil\.$", round["verdict"])


@pytest.mark.parametrize(("fewest", "most"), [(610, 750), (0, 520)])
def test_a_story_grows_or_shrinks_to_its_length_and_keeps_its_turning_point(
    monkeypatch, fewest, most
):
    assert not fewest <= len(story(worked_review()).split()) <= most
    monkeypatch.setattr(telling, "FEWEST_WORDS", fewest)
    monkeypatch.setattr(telling, "MOST_WORDS", most)
    told = story(reviewed(worked_game()))
    assert fewest <= len(told.split()) <= most
    assert "Trick 12 was the turning point" in told


def test_only_the_suit_that_was_led_goes_without_saying():
    sentences = [
        "Bo led the 6 of clubs.",
        "Ada beat the 6 of clubs with the 2 of spades.",
        "The 2 of spades beat the ace of clubs.",
    ]
    assert without_repeating("C", sentences, catalogue("en")) == [
        sentences[0],
        "Ada beat the 6 with the 2 of spades.",
        sentences[2],
    ]
