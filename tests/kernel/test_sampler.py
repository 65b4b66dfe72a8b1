from collections import Counter
from itertools import permutations

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from espadas.engine.encoding import card_bits, codes, copies, encode, seat_order
from espadas.kernel.sampler import Tilt, deal_unseen
from espadas.rules import Problem, Round, Seat, View
from espadas.rules.passing import as_dealt
from tests.games import any_rules, dealt_games, played_on, position, seeds, worked_game

DRAWS = 6000


def tilt():
    """With one hidden unit, and none as yet."""
    return Tilt(*(np.zeros(shape, np.float32) for shape in (1, (64, 4), (64, 1, 4), (64, 4, 1))))


def replays(round, hands):
    """Whether the rules accept the round's bids and cards with these hands."""
    try:
        again = Round(dealer=round.dealer, rules=round.rules, before=round.before).dealt(hands)
        for _, move in round.moves:
            again = again.play(move)
    except Problem:
        return False
    return True


def every_deal(round, view):
    holders = [seat for seat in view.others for _ in round.view(seat).hand]
    for order in set(permutations(holders)):
        held = {s: [c for c, by in zip(view.unseen, order, strict=True) if by == s] for s in Seat}
        held[view.seat] = view.hand
        kept = {seat: [*held[seat], *round.played_by(seat)] for seat in round.seating}
        if replays(round, {seat: as_dealt(round, seat, kept[seat]) for seat in kept}):
            yield tuple(
                card_bits(round.rules.cards, held[seat])
                for seat in (*seat_order(round), Seat.N)[:4]
            )


@settings(max_examples=60)
@given(dealt_games(any_rules), st.integers(6, 8), seeds)
def test_small_endings_are_drawn_evenly_from_exactly_the_possible_deals(game, cards_left, rng):
    round = played_on(game, 99, rng).round.rewound(-cards_left)
    view = round.view(round.turn)
    # The rules replay the true passes, which would tell more than the seat knows.
    is_counted = game.rules.bidding in ("mirror", "whiz")
    assume(not round.passes or (round.passes.keys() == {*view.team} and not is_counted))
    states = copies(encode(view), DRAWS)
    assert len(deal_unseen(states, rng.getrandbits(62), tilt())) == DRAWS
    drawn, possible = Counter(map(tuple, states["hand"].tolist())), set(every_deal(round, view))
    assert set(drawn) == possible
    expected, freedom = DRAWS / len(possible), len(possible) - 1
    chi_square = sum((count - expected) ** 2 / expected for count in drawn.values())
    assert chi_square <= freedom + 6 * (2 * freedom) ** 0.5 + 6


def drawn_hands(view):
    states = copies(encode(view), 200)
    assert len(deal_unseen(states, 1, tilt())) == len(states)
    return np.bitwise_count(states["hand"] & 0xFFFF), np.bitwise_count(states["hand"])


def test_mirror_bids_fix_the_spades():
    spades, cards = drawn_hands(
        position("AK963.A72.Q84.K5", (1, "nil"), dealer="W", bidding="mirror")
    )
    assert (spades == [1, 0, 5, 7]).all()
    assert (cards == 13).all()


def test_a_forced_spade_lead_shows_a_hand_of_spades():
    spades, _ = drawn_hands(position(".AK9632.AQ84.K52", (9, 1, 1, 1), "2S", dealer="N"))
    assert (spades[:, 0] == 12).all()


def test_no_deal_fits_mirror_bids_that_count_too_many_spades():
    view = position("AK963.A72.Q84.K5", (4, 4, 4), dealer="S", bidding="mirror")
    assert not len(deal_unseen(copies(encode(view), 1), 1, tilt()))


def test_a_seat_weighing_blind_nil_is_dealt_its_own_hand_too():
    spades, cards = drawn_hands(View(dealer=Seat.E, seat=Seat.S, hand=()))
    assert (cards == 13).all()
    assert spades.mean(0) == pytest.approx([3.25] * 4, abs=0.4)


def test_a_tilt_moves_a_card_and_makes_a_later_one_follow_it():
    view, tilted = position("Q9632.A72.Q84.K5"), tilt()
    king, ace = (codes(view.rules.cards)[card] for card in ("KS", "AS"))
    tilted.lean[king, 2] = np.log(2)
    tilted.tell[king, 2], tilted.ask[ace, 0, 2] = 1, 20
    states = copies(encode(view), DRAWS)
    deal_unseen(states, 1, tilted)
    has_king, has_ace = (states["hand"][:, 2] >> card & 1 == 1 for card in (king, ace))
    assert has_king.mean() == pytest.approx(0.5, abs=0.03)
    assert has_ace[has_king].all()
    assert has_ace[~has_king].mean() == pytest.approx(1 / 3, abs=0.04)


def test_each_deal_comes_up_as_often_as_its_stated_chance():
    view, tilted = worked_game(44).view(worked_game(44).turn), tilt()
    tilted.lean[:] = np.random.default_rng(0).normal(size=tilted.lean.shape)
    states = copies(encode(view), DRAWS)
    chances = np.exp(deal_unseen(states, 1, tilted))
    _, first, counts = np.unique(states["hand"], axis=0, return_index=True, return_counts=True)
    assert np.ptp(chances) > 0.1
    assert counts / DRAWS == pytest.approx(chances[first], abs=0.025)


def test_a_card_that_was_passed_is_dealt_to_partner():
    view = position("AK963.A72.Q84.K5", ("nil", 3, 4, 3), "AS", nil_pass=2)
    states, ace = copies(encode(view), 200), codes(view.rules.cards)["AS"]
    assert len(deal_unseen(states, 1, tilt())) == len(states)
    assert (np.bitwise_count(states["hand"]) == [12, 13, 14, 13]).all()
    assert (states["hand"][:, 2] >> ace & 1).all()
