"""The kernel and `espadas.rules` are two statements of one game."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from espadas.arena.report import points
from espadas.engine.encoding import (
    FIRST_ROW,
    codes,
    copies,
    encode,
    fresh_game,
    history,
    opening,
    seat_order,
    side_order,
)
from espadas.kernel.chance import deal, random_moves
from espadas.kernel.choices import advance
from espadas.kernel.inputs import observe
from espadas.kernel.moves import legal_moves, make_moves
from espadas.kernel.scoring import (
    MADE,
    OVERTRICKS,
    PENALISED,
    PLAY_ON,
    next_rounds,
    outcomes,
    settle,
)
from espadas.rules import PRESETS
from tests.games import (
    any_rules,
    dealt_games,
    played_on,
    random_bot,
    reshuffled,
    seeds,
    worked_game,
)


@settings(max_examples=500)
@given(dealt_games(any_rules), seeds)
def test_same_moves_same_scores_same_winner(game, rng):
    states, code = opening(game.round), codes(game.rules.cards)
    seats = seat_order(game.round)
    while game.turn:
        view = game.view(game.turn, looked=False)
        assert seats[states["turn"][0]] == game.turn
        assert legal_moves(states)[0] == sum(1 << code[move] for move in view.legal)
        move = "look" if view.blind and rng.random() < 0.8 else random_bot(view, rng)
        make_moves(states, FIRST_ROW, np.array([code[move]]))
        game = game.play(move)

    round, [outcome], ([winner], [margins]) = game.round, outcomes(states), settle(states)
    for i, seat in enumerate(seats):
        assert states["taken"][0, i] == round.taken[seat]
        assert states["voids"][0, i] == sum(1 << "SHDC".index(suit) for suit in round.voids[seat])
    tricks, suit = round.tricks, game.rules.cards.suit
    for name, those in {
        "won": tricks,
        "ruffed": [trick for trick in tricks if suit(trick.winning_card) != suit(trick.cards[0])],
        "firsts": {trick.winner: trick for trick in reversed(tricks)}.values(),
    }.items():
        assert states[name][0] == sum(1 << code[trick.winning_card] for trick in those)
    for i, side in enumerate(sides := side_order(round)):
        score = round.scores[side]
        for name in ("score", "bags", "sets"):
            assert states[name][0, i] == getattr(round.after, name)[side]
        assert list(outcome[[MADE + i, OVERTRICKS + i, PENALISED + i]]) == [
            score.made,
            score.overtricks,
            score.bag_penalty < 0,
        ]
        if not any(round.before.bags.values()):
            assert margins[i] == pytest.approx(points(round, side), abs=1e-3)
    assert dict(enumerate(sides)).get(winner) == game.winner
    if not game.winner and not (following := game.deal(rng).round).bids_itself:
        assert next_rounds(states).tobytes() == opening(following.dealt({})).tobytes()


@pytest.mark.parametrize(("bids", "winner"), [((6, 13, 0, 4), 0), ((6, 12, 0, 4), PLAY_ON)])
def test_a_boston_wins_only_if_it_was_bid(bids, winner):
    states = fresh_game(PRESETS["books"])
    make_moves(states, np.zeros(4, int), np.array(bids))
    states["taken"] = 7, 0, 6, 0
    assert settle(states)[0] == winner


@given(dealt_games(any_rules), st.integers(0, 60), seeds)
def test_a_round_is_encoded_as_it_was_played(game, moves, rng):
    states, round = opening(game.round), played_on(game, moves, rng).round
    made = history(round)
    make_moves(states, np.zeros(len(made), int), made)
    states["looked"] = round.bidding
    assert encode(round).tobytes() == states.tobytes()
    if seat := round.turn:
        seen = (observe(x, FIRST_ROW) for x in (states, encode(round.view(seat))))
        assert all((ours == theirs).all() for ours, theirs in zip(*seen, strict=True))


@given(dealt_games(any_rules), st.integers(0, 50), seeds, st.booleans())
def test_the_networks_see_nothing_of_the_other_hands(game, moves, rng, blind):
    round = played_on(game, moves % 4 if blind else moves, rng).round
    blind = blind and round.may_go_blind(round.turn)
    seen = []
    for twin in (round, reshuffled(round, round.turn, rng, looked=not blind)):
        states = encode(twin)
        states["looked"] &= not blind
        seen.append([array.tobytes() for array in observe(states, FIRST_ROW)])
    assert seen[0] == seen[1]


def test_of_touching_cards_only_the_lowest_is_offered():
    game = worked_game(5)  # West has Q J 10 8 6 of hearts, and the 9 and 7 are out
    states, code = encode(game.round), codes(game.rules.cards)
    offered = observe(states, advance(states)).moves
    assert list(offered) == [code[card] for card in ("6H", "8H", "TH")]


@pytest.mark.parametrize("preset", PRESETS)
def test_random_rounds_are_whole_and_evenly_dealt(preset):
    states = copies(fresh_game(PRESETS[preset]), 20_000)
    deal(states, 1)
    seating = PRESETS[preset].seats
    hands = states["hand"][:, : len(seating)].copy()
    shares = (hands[:, :, None] >> np.arange(63) & 1).mean(0)
    assert (np.bitwise_count(hands) == seating.hand_size).all()
    assert np.abs(shares[shares > 0] - 1 / len(seating)).max() < 0.015
    for seed in range(2, 62):  # four looks, four bids and the cards
        rows = np.flatnonzero(legal_moves(states))
        make_moves(states, rows, random_moves(states, seed)[rows])
    assert (states["played"][:, : len(seating)] == hands).all()
    assert (states["taken"].sum(1) == seating.hand_size).all()
