from dataclasses import replace
from math import exp, log
from random import Random

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from espadas.bots import bot
from espadas.bots.network import network_move
from espadas.coach.review import turns
from espadas.engine import analyse
from espadas.engine.deals import SIFT, Dealer
from espadas.engine.encoding import card_bits, encode, history, opening, seat_order
from espadas.engine.instinct import instinct
from espadas.engine.loading import shipped
from espadas.engine.replay import WHIMS, Replay
from espadas.rules import PRESETS, Game, play_round
from tests.games import any_rules, dealt_games, played_on, position, seeds


def chance_of(turn, engine):
    """As the rules and the seat's own view have it."""
    log_chances, equals = instinct(turn.view, engine)
    named = equals[turn.move]
    meant = exp(log_chances[named]) / [*equals.values()].count(named)
    return (1 - WHIMS) * meant + WHIMS / len(equals)


def held(round, view):
    return [card_bits(round.rules.cards, round.view(seat).hand) for seat in seat_order(view)]


@given(dealt_games(any_rules), st.integers(0, 52), st.integers(0, 15), seeds)
def test_the_true_deal_is_as_likely_as_the_moves_that_each_seat_made(game, moves, imitators, rng):
    round = played_on(game, moves, rng).round
    view, engine = round.view(round.turn), shipped(game.rules)
    assume(round.passes.keys() <= {*view.team})  # or they played on cards that we never saw go
    expected = 0
    for turn in turns(round):
        if turn.seat == view.seat or turn.view.blind or turn.view.question == "pass":
            continue
        if turn.view.bidding and round.passes and turn.seat in view.team:
            continue
        imitated = imitators >> seat_order(view).index(turn.seat) & 1
        model = engine.imitator if imitated else engine.rollout
        expected += log(chance_of(turn, replace(engine, player=model)))
    deal = encode(round)
    deal["imitators"] = imitators
    [found] = Replay(opening(view), history(view), encode(view), engine).log_likelihoods(deal)
    assert found == pytest.approx(expected, abs=1e-3)


@given(dealt_games(any_rules), st.integers(0, 52), seeds)
def test_any_deal_that_fits_has_some_chance(game, moves, rng):
    round = played_on(game, moves, rng).round
    view, engine = round.view(round.turn, looked=False), shipped(game.rules)
    deals = Dealer(view, engine, np.random.default_rng(0)).draw(16)
    logs = Replay(opening(view), history(view), encode(view), engine).log_likelihoods(deals)
    assert np.isfinite(logs).all()
    assert (logs < 1e-6).all()


@pytest.mark.parametrize("player", [network_move, bot("casual")], ids=["network", "casual"])
@pytest.mark.parametrize("preset", ["standard", "books", "solo"])
def test_sifted_deals_are_more_often_the_true_one(preset, player):
    rules, hits = PRESETS[preset], {1: 0, SIFT: 0}
    for seed in range(40):
        start = Game(rules).deal(Random(seed)).round
        round = play_round(start, dict.fromkeys(rules.seats, player), Random(0)).after_trick(9)
        view = round.view(round.turn)
        for sift in hits:
            drawn = Dealer(view, shipped(rules), np.random.default_rng(0), sift).draw(200)["hand"]
            hits[sift] += np.log1p((drawn == held(round, view)).all(1).sum())
    assert hits[SIFT] > 1.3 * hits[1]


@pytest.mark.parametrize("sift", [0, 257])
def test_a_sift_out_of_range_is_refused(sift):
    with pytest.raises(ValueError, match="from 1 to 256"):
        analyse(position("AK963.A72.Q84.K5"), 8, Random(0), sift=sift)
