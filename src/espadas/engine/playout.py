"""Plays candidate moves out to the end of the round, all on the same deals."""

from collections.abc import Sequence

import numpy as np

from espadas.kernel.choices import advance, pick
from espadas.kernel.inputs import observe
from espadas.kernel.moves import make_moves
from espadas.kernel.scoring import OUTCOME_SIZE, outcomes
from espadas.kernel.state import Floats, Ints, States

from .shipped import Networks
from .worth import Stakes, settle_worth

# The columns of a result: the kernel's outcomes, then these three for the mover's side.
WIN_CHANCE, MARGIN, VALUE = range(OUTCOME_SIZE, OUTCOME_SIZE + 3)
TEMPERATURE = 0.7
CRITIC_SHARES = {2: 0.35, 5: 0.3}
"""By the tricks since the move: how much of a play-out's value is the critic's opinion there.
Whether a contract scrapes home at the very end is mostly noise, and this takes some of it out."""
DECISIVE = 0.25
"""When this share of the play-outs ends the game, only how they end counts."""


def play_out(
    deals: States, moves: Sequence[int], networks: Networks, at: Stakes, rng: np.random.Generator
) -> Floats:
    """Results by move, deal and column. The others' moves are sampled, with the same luck."""
    me, trick = int(deals["turn"][0]), int(deals["cards_played"][0]) // 4
    deal_of = np.tile(np.arange(len(deals)), len(moves))
    states, luck = deals.take(deal_of), rng.integers(2**62, size=len(deals))[deal_of]
    make_moves(states, np.arange(len(states)), np.repeat(moves, len(deals)))
    forecast, shares = np.zeros((2, len(states)), np.float32)
    for tricks, share in CRITIC_SHARES.items():
        if len(rows := _play_until(4 * (trick + tricks), states, me, luck, networks)):
            forecast[rows] += share * networks.critic.expected(states, rows)
            shares[rows] += share
    _play_until(52, states, me, luck, networks)
    table, worth = outcomes(states), settle_worth(networks.win, states, at)
    # The critic is too smooth for a round that may end the game, where one point can decide it.
    correction = max(1 - worth.ended.mean() / DECISIVE, 0) * (forecast - shares * worth.value)
    chance, value = worth.win_chance + correction * at.chance_per_point, worth.value + correction
    ours = (1 - chance, -worth.margin, -value) if me & 1 else (chance, worth.margin, value)
    return np.column_stack([table, *ours]).astype(np.float32).reshape(len(moves), len(deals), -1)


def _play_until(cards: int, states: States, me: int, luck: Ints, networks: Networks) -> Ints:
    """Stops at the first real choice with so many cards played. Returns the rounds not over."""
    while len(waiting := advance(states)):
        bidding = bool(states["bids_made"][waiting[0]] < 4)
        if not len(due := waiting[states["cards_played"][waiting] < cards]):
            break
        by_club = states["club"][due] >> states["turn"][due] & 1 == 1
        for player, rows in ((networks.understudy, due[~by_club]), (networks.club, due[by_club])):
            if len(rows):
                x, seats = observe(states, rows), states["turn"][rows]
                logits = player.policy(bidding=bidding).logits(x)
                logits *= np.where(seats == me, 100, 1)[x.suit_rows >> 2]  # we play our best
                own_luck = luck[rows] + seats + 4 * bidding
                picked = pick(logits, x.starts, x.moves, own_luck, TEMPERATURE)
                make_moves(states, rows, x.moves[picked])
    return waiting
