from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from espadas.arena.report import points
from espadas.bots import bot
from espadas.bots.manners import frowned_upon
from espadas.bots.network import CLEAR_GAIN, trusted_move
from espadas.engine import Analysis, analyse
from espadas.engine.encoding import codes, encode
from espadas.engine.endings import soundest
from espadas.engine.instinct import instinct
from espadas.engine.loading import shipped
from espadas.engine.look_ahead import look_ahead
from espadas.kernel.open_play import GAME, open_worths
from espadas.rules import Game, Seat, play_round
from tests.coach.rounds import kept_round
from tests.games import any_rules, dealt_games, played_on, seeds


def best_play(game, side):
    """By the rules themselves, with no pruning."""
    round = game.round
    if round.over:
        other = game.seating.rival(side)
        carried = 10 * (round.before.bags[side] - round.before.bags[other])
        return points(round, side) + carried + GAME * {side: 1, other: -1}.get(game.winner, 0)
    choose = max if game.seating.side(game.turn) == side else min
    return choose(best_play(game.play(card), side) for card in game.view(game.turn).legal)


@settings(max_examples=40)
@given(dealt_games(any_rules), st.integers(6, 11), seeds)
def test_the_kernel_finds_the_best_play_that_the_rules_do(game, cards_left, rng):
    assume(game.rules.seating == "pairs")
    game = game.with_round(played_on(game, 99, rng).round.rewound(-cards_left))
    view, code = game.view(game.turn), codes(game.rules.cards)
    [worths] = open_worths(encode(game.round), np.array([code[card] for card in view.legal]))
    assert [*worths] == [best_play(game.play(card), view.side) for card in view.legal]


@pytest.mark.usefixtures("kept_weights")
def test_a_likely_set_is_kept_though_open_hands_would_stop_it():
    """With best play, ruffing only takes a bag. But West can't tell whether to ruff next."""
    bots = {**dict.fromkeys(Seat, bot("casual")), Seat.S: bot("beginner")}
    view = play_round(Game().deal(Random(0)).round, bots, Random(0)).rewound(47).view(Seat.S)
    assert view.hand == ("9S", "6S", "7H")
    assert soundest(view, "6S", ["7H"], 200) == "7H"
    found = analyse(view, 640, Random(0))  # unsifted, as a hint is: sifting finds no set here
    assert found.of("7H").edge < -CLEAR_GAIN
    assert trusted_move(view, found, Random(0)) == "6S"
    level = Analysis(tuple(replace(option, edge=option.edge / 4) for option in found.options))
    assert trusted_move(view, level, Random(0)) == "7H"


def test_strong_looks_ahead_in_the_last_tricks_and_it_pays():
    engine, gains = shipped(), []

    def network(view, _rng):
        return next(iter(instinct(view, engine).log_chances))

    def looking(view, _rng):
        return look_ahead(view, instinct(view, engine).log_chances, engine)

    for seed in range(120):
        round = play_round(Game().deal(Random(seed)).round, dict.fromkeys(Seat, network), Random(0))
        for side, seats in round.seating.sides.items():
            bots = dict.fromkeys(Seat, network) | dict.fromkeys(seats, looking)
            again = play_round(round.after_trick(8), bots, Random(0))
            gains.append(points(again, side) - points(round, side))
    assert np.mean(gains) > 2


@pytest.mark.parametrize(("seed", "ruff", "played"), [(3320603, "QS", "TH"), (3320721, "KS", "KS")])
def test_strong_ruffs_its_partners_winner_for_a_contract_but_not_for_a_bag(seed, ruff, played):
    view = (round := kept_round(seed).rewound(51)).view(round.turn)
    [discard] = {*view.legal} - frowned_upon(view)
    assert soundest(view, discard, [ruff], 200) == ruff
    assert bot("strong")(view, Random(0)) == played
