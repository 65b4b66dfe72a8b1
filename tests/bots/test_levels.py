from functools import partial
from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from espadas.arena import Match, run_match
from espadas.arena.report import points
from espadas.bots import bot
from espadas.bots.manners import frowned_upon
from espadas.bots.network import master, trusted_move
from espadas.engine import Analysis, Option
from espadas.records.notation import parse_hand
from espadas.rules import Game, Round, Seat, Side, Standing, choose, play_round
from tests.games import dealt_games, played_on, position, seeds

BOTS = {level: bot(level) for level in ("beginner", "casual", "strong")}
BOTS["master"] = partial(master, budget=2)


def moved_one_seat_left(round):
    """Everyone takes their cards and their score along."""
    left, rival = round.seating.left, round.seating.rival
    score, bags = ({rival(s): x[s] for s in x} for x in (round.before.score, round.before.bags))
    moved = Round(dealer=left(round.dealer), rules=round.rules, before=Standing(score, bags))
    moved = moved.dealt({left(seat): hand for seat, hand in round.hands.items()})
    for _, move in round.moves:
        moved = moved.play(move)
    return moved


@pytest.mark.parametrize("level", BOTS)
@settings(max_examples=25)
@given(game=dealt_games(), rng=seeds, opening=st.integers(0, 6))
def test_every_level_plays_every_house_rule(level, game, rng, opening):
    game = played_on(played_on(game, opening, rng), 56, rng, BOTS[level])
    assert game.round.over


@pytest.mark.parametrize("level", BOTS)
@given(game=dealt_games(), rng=seeds, moves=st.integers(0, 50))
def test_a_bot_plays_alike_from_every_seat(level, game, rng, moves):
    rounds = [played_on(game, moves, rng).round]
    for _ in range(3):
        rounds.append(moved_one_seat_left(rounds[-1]))
    assert {round.turn for round in rounds} == {*Seat}
    assert len({choose(BOTS[level], round, round.turn, Random(1)) for round in rounds}) == 1


@pytest.mark.parametrize(
    ("higher", "lower", "pairs"),
    [("casual", "beginner", 120), ("strong", "casual", 120)],
)
def test_the_ladder_is_the_right_way_up(higher, lower, pairs):
    assert run_match(Match(higher, lower, pairs, seed=1)).mean > 4


@pytest.mark.parametrize(
    ("hand", "bids", "cards", "gaffes"),
    [
        ("AKQ.8765.876.876", (3, 3, 3), "", {"nil", 1, 2}),
        ("74.K92.J53.Q8642", (3, 3, 3, "nil"), "3H 5H TH", {"KH"}),
        ("74.K92.J53.Q8642", (3, "nil", 3, 3), "3H TH 5H", {"9H", "2H"}),
        ("74.K92.J53.Q8642", (3, 3, "nil", 3), "3H 5H TH", {"KH"}),
        ("74.K9632.QJ8532.", (3, 3, 3, 3), "3C AC 5C", {"7S", "4S"}),
        ("74.K92.J53.Q8642", (3, 3, 3, "nil"), "3C 5C AC", set()),
    ],
)
def test_what_a_partner_frowns_upon(hand, bids, cards, gaffes):
    assert frowned_upon(position(hand, bids, cards, dealer="S")) == gaffes


def test_even_a_brief_search_beats_casual():
    def margin(seed, side):
        bots = {
            seat: partial(master, budget=8) if seat.side == side else bot("casual") for seat in Seat
        }
        return points(play_round(Game().deal(Random(seed)).round, bots, Random(seed)), side)

    assert fmean(margin(seed, side) for seed in range(40) for side in Side) > 4


@pytest.mark.parametrize(
    ("bid", "edges", "expected"),
    [
        (3, {"9H": 0, "2H": -0.9, "KH": -9}, "2H"),
        (3, {"9H": 0, "2H": -3, "KH": -9}, "9H"),
        ("nil", {"2H": 0, "9H": -0.9, "KH": -99}, "9H"),
        ("nil", {"2H": 0, "9H": -10, "KH": -99}, "9H"),
        ("nil", {"2H": 0, "9H": -30, "KH": -99}, "2H"),
        ("nil", {"KH": 0, "9H": -10, "2H": -15}, "9H"),
        ("nil", {"KH": 0, "9H": -60, "2H": -70}, "KH"),
    ],
)
def test_master_surprises_its_partner_only_for_a_gain_that_it_can_see(bid, edges, expected):
    view = position("74.K92.J53.Q8642", (3, 3, 3, bid), "3H QH 5H", dealer="S")
    options = [Option(card, 0, 0, 0, 0, 0, edge, 1, {}, {}, {}, {}) for card, edge in edges.items()]
    assert trusted_move(view, Analysis(tuple(options)), Random(0)) == expected


def test_master_hides_its_touching_cards_but_wastes_no_honour_on_a_lost_trick():
    hands = {"S": "2.KQJ.765432.543", "E": "AKQJT9.A.AK.AKQJ"}
    start = Game().next_round(Seat.N).dealt({Seat(s): parse_hand(h) for s, h in hands.items()})
    for bid in (9, 1, 1, 1):
        start = start.play(bid)

    def answers(lead):
        view = start.play(lead).view(Seat.S)
        return {bot("master")(view, Random(seed)) for seed in range(20)}

    assert answers("AC") == {"5C", "4C", "3C"}
    assert answers("AH") == {"JH"}
