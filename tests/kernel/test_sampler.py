from collections import Counter
from itertools import permutations

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from espadas.engine.encoding import card_bits, copies, encode, seat_order
from espadas.kernel.sampler import deal_unseen
from espadas.rules import IllegalMove, Round, Seat
from tests.games import dealt_games, played_on, position, seeds

DRAWS = 6000


def replays(round, hands):
    """Whether the rules accept the round's bids and cards with these hands."""
    again = Round(dealer=round.dealer, rules=round.rules, before=round.before).dealt(hands)
    try:
        for move in (*round.bids.values(), *(card for t in round.tricks for card in t.cards)):
            again = again.play(move)
    except IllegalMove:
        return False
    return True


def every_deal(round, view):
    holders = [seat for seat in Seat if seat != view.seat for _ in round.view(seat).hand]
    for order in set(permutations(holders)):
        held = {s: [c for c, by in zip(view.unseen, order, strict=True) if by == s] for s in Seat}
        held[view.seat] = view.hand
        if replays(round, {seat: [*held[seat], *round.played_by(seat)] for seat in Seat}):
            yield tuple(card_bits(round.rules.cards, held[seat]) for seat in seat_order(round))


@settings(max_examples=40)
@given(dealt_games(), st.integers(48, 50), seeds)
def test_small_endings_are_drawn_evenly_from_exactly_the_possible_deals(game, moves, rng):
    round = played_on(game, moves, rng).round
    view = round.view(round.turn)
    states = copies(encode(view), DRAWS)
    deal_unseen(states, rng.getrandbits(62))
    drawn, possible = Counter(map(tuple, states["hand"].tolist())), set(every_deal(round, view))
    assert set(drawn) == possible
    expected, freedom = DRAWS / len(possible), len(possible) - 1
    chi_square = sum((count - expected) ** 2 / expected for count in drawn.values())
    assert chi_square <= freedom + 6 * (2 * freedom) ** 0.5 + 6


def drawn_hands(view):
    states = copies(encode(view), 200)
    deal_unseen(states, 1)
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
