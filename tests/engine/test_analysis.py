from hashlib import sha256
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from espadas.bots import bot
from espadas.engine import analyse
from espadas.engine.deals import Dealer
from espadas.engine.encoding import codes, encode
from espadas.engine.families import Family
from espadas.engine.loading import FOLDER, shipped, shipped_file
from espadas.rules import Problem, Seat, Standing
from tests.games import dealt_games, played_on, position, seeds, worked_game

HAND = "AK963.A72.Q84.K5"


def options(view, budget=64):
    return {option.move: option for option in analyse(view, budget, Random(0)).options}


@settings(max_examples=30)
@given(dealt_games(), st.integers(0, 55), seeds, st.booleans())
def test_every_legal_move_gets_odds(game, moves, rng, blind):
    game = played_on(game, moves % 4 if blind else moves, rng)
    view = game.view(game.turn, looked=not blind)
    analysis = analyse(view, 8, Random(1))
    assert analysis == analyse(view, 8, Random(1))
    assert sorted(map(str, view.legal)) == sorted(str(option.move) for option in analysis.options)
    assert analysis.best.edge == 0
    for option in analysis.options:
        odds = option.win_chance, option.error, *option.contracts.values(), *option.nils.values()
        assert all(0 <= chance <= 1 for chance in odds)
        assert option.edge <= 0


def test_the_odds_of_a_certain_ending_are_exact():
    [option] = options(worked_game(51).view(Seat.N)).values()
    assert (option.contracts, option.nils) == ({"NS": 1, "EW": 1}, {"E": 0})
    assert (option.bags, option.penalties) == ({"NS": 1, "EW": 1}, {"NS": 0, "EW": 0})
    assert option.error < 1e-6
    assert 0.55 < option.win_chance < 0.85


def test_it_leaves_their_nil_with_the_trick():
    found = options(position(HAND, (3, 3, "nil", 5), "3H 5H 8H", dealer="S"))
    assert next(iter(found)) in ("7H", "2H")
    assert found["7H"].nils["E"] == 0 < found["AH"].nils["E"]


def test_deals_follow_the_bids():
    view = position("9763.A72.Q84.K52", ("nil", 3, 6), dealer="S")
    deals = Dealer(view, shipped(), np.random.default_rng(0)).draw(200)
    has_the_ace = deals["hand"] >> codes(view.rules.cards)["AS"] & 1
    nil, _, six, mine = has_the_ace.mean(0)
    assert (nil < 0.05, six > 0.55, mine) == (True, True, 0)


def test_deals_follow_the_cards_played():
    """East, playing last, let North's king win, so can hardly hold the ace."""

    def ace_with_east(cards):
        view = position("9763.872.Q84.K52", (3, 3, 3, 3), cards, dealer="E")
        deals = Dealer(view, shipped(), np.random.default_rng(0)).draw(400)
        return (deals["hand"][:, 3] >> codes(view.rules.cards)["AH"] & 1).mean()

    assert ace_with_east("2H JH KH 3H 3D 5D") < 0.12 < 0.25 < ace_with_east("")


def test_bids_that_fit_no_deal_are_refused():
    with pytest.raises(Problem, match="bids-fit-no-deal"):
        options(position(HAND, (4, 4, 4), dealer="S", bidding="mirror"))


def test_nil_with_the_top_spade_is_hopeless_and_equal_cards_are_equal():
    assert options(position(HAND))["nil"].nils == {"S": 0}
    found = options(worked_game(5).view(Seat.W))
    assert found["QH"].win_chance == found["JH"].win_chance == found["TH"].win_chance


def test_the_score_changes_the_bid():
    """Bidding last in the last round, where only a nil can catch them."""
    hand, bids = "Q84.K92.AJ5.Q864", (1, 5, 1)
    behind = Standing({"NS": 0, "EW": 85})
    assert next(iter(options(position(hand, bids, dealer="S"), 256))) in (2, 3, 4, 5)
    assert (
        next(iter(options(position(hand, bids, dealer="S", before=behind, max_rounds=1), 256)))
        == "nil"
    )


def test_points_help_and_bags_hurt_the_winning_chance():
    def chance(points, bags):
        before = Standing({"NS": points, "EW": 200}, {"NS": bags, "EW": 0})
        return shipped().win.chances(encode(position(HAND, before=before)))[0, 0]

    assert chance(200, 9) < chance(200, 0) == 0.5 < chance(300, 0) < chance(490, 0)


def test_a_seat_off_turn_has_nothing_to_analyse():
    with pytest.raises(Problem, match="not-on-turn"):
        bot("strong")(worked_game(0).view(Seat.N), Random(0))


def test_the_weights_are_small_and_named_by_their_hash():
    paths = [*map(shipped_file, Family)]
    assert sorted(FOLDER.rglob("*.npz")) == sorted(paths)
    assert all(path.stem == sha256(path.read_bytes()).hexdigest()[:12] for path in paths)
    assert sum(path.stat().st_size for path in paths) < 7_000_000


def test_a_bid_that_cannot_win_the_last_round_has_no_chance():
    behind = Standing({"NS": 0, "EW": 85})
    found = options(position(HAND, (1, 1, 1), dealer="S", before=behind, max_rounds=1))
    assert found[1].win_chance == 0  # even set, they keep 65


@pytest.mark.usefixtures("kept_weights")
def test_a_card_that_the_network_dislikes_is_not_dropped_on_a_few_wild_deals():
    """On 2,000 deals, the jack gains 8 points, though a deal can swing 100 either way."""
    cards = (
        "AH 2H 4H TH QH 9H 5H KH 5C 9C TC AC 2C 6C KC 3C JH 2S 6H 5D 4C 7C 8C TS "
        "2D 3D AD 8D 6D KD 7D 4D TD JD 3S 9D 4S 6S AS KS JC 3H 5S 9S"
    )
    view = position("J96.7654.A96.A72", (3, 4, 2, 3), cards, dealer="W")
    assert [analyse(view, 640, Random(seed)).best.move for seed in range(40)].count("JS") >= 37


def test_search_overrules_the_network_when_only_a_long_shot_saves_the_game():
    view = position(
        "Q84.K92.AJ5.Q864", (1, 5, 1), dealer="S", before=Standing({"NS": 395, "EW": 480})
    )
    assert next(iter(options(view, 256))) == "nil"
