"""Plays candidate moves out to the end of the round, all on the same deals."""

from collections.abc import Iterator, Sequence

import numpy as np

from espadas.kernel.choices import advance, pick
from espadas.kernel.inputs import observe
from espadas.kernel.moves import make_moves
from espadas.kernel.scoring import OUTCOME_SIZE, outcomes
from espadas.kernel.state import Floats, Ints, States

from .deals import Deals
from .network import Critic
from .shipped import Networks
from .worth import settle_worth

# The columns of a result: the kernel's outcomes, then these two for the mover's side.
WIN_CHANCE, VALUE = OUTCOME_SIZE, OUTCOME_SIZE + 1
TEMPERATURE = 0.6
CRITIC_SHARE = np.array([0, 0.25, 0.5, 0.7, 0.85], np.float32)
"""How much of a play-out's value the critic has given, by the tricks since the move."""
DECISIVE = 0.25
"""When this share of the play-outs ends the game, only how they end counts."""


def turns(states: States, seating: Ints) -> Iterator[tuple[int, Ints, bool]]:
    """Until the rounds are over: a player's number, the rounds that wait on it, and whether to bid.

    `seating` has the players' numbers by round and seat. The caller makes the moves.
    """
    while len(waiting := advance(states)):
        bidding = bool(states["bids_made"][waiting[0]] < 4)
        movers = seating[waiting, states["turn"][waiting]]
        for number in np.flatnonzero(np.bincount(movers)).tolist():
            yield number, waiting[movers == number], bidding


def play_out(
    deals: Deals, moves: Sequence[int], networks: Networks, rng: np.random.Generator
) -> Floats:
    """Results by move, deal and column. The others' moves are sampled, with the same luck."""
    count, me = len(deals.states), int(deals.states["turn"][0])
    deal_of = np.tile(np.arange(count), len(moves))
    states, luck = deals.states.take(deal_of), rng.integers(2**62, size=count)[deal_of]
    forecast = _Forecast(states, networks.critic)
    make_moves(states, np.arange(len(states)), np.repeat(moves, count))
    for style, rows, bidding in turns(states, deals.styles[deal_of]):
        forecast.consult(rows)
        x, seats = observe(states, rows), states["turn"][rows]
        logits = (networks.club if style else networks.player).policy(bidding=bidding).logits(x)
        logits *= np.where(seats == me, 100, 1)[x.suit_rows >> 2]  # our own moves are our best
        picked = pick(logits, x.starts, x.moves, luck[rows] + seats + 4 * bidding, TEMPERATURE)
        make_moves(states, rows, x.moves[picked])
    table, worth = outcomes(states), settle_worth(networks.win, states)
    # The critic is too smooth for a round that may end the game, where one point can decide it.
    trust = max(1 - worth.ended.mean() / DECISIVE, 0)
    value = worth.value + trust * (forecast.blended_with(worth.value) - worth.value)
    chance = worth.win_chance + (value - worth.value) * worth.chance_per_point
    ours = (1 - chance, -value) if me & 1 else (chance, value)
    return np.column_stack([table, *ours]).astype(np.float32).reshape(len(moves), count, -1)


class _Forecast:
    """The critic's opinions along each play-out, for side 0.

    Whether a contract scrapes home at the very end is mostly noise. Blending in what the critic
    expected a few tricks after the move tells moves apart on about a third of the deals.
    """

    def __init__(self, states: States, critic: Critic) -> None:
        self._states, self._critic = states, critic
        self._first_trick = states["cards_played"][0] // 4
        self._stride = 2 if states["bids_made"][0] < 4 else 1  # a bid takes longer to tell
        self._sum, self._share = np.zeros((2, len(states)), np.float32)

    def consult(self, rows: Ints) -> None:
        later = (self._states["cards_played"][rows] // 4 - self._first_trick) // self._stride
        share = CRITIC_SHARE.take(later, mode="clip")
        due = share > self._share[rows]
        if len(rows := rows[due]):
            sign = 1 - 2 * (self._states["turn"][rows] & 1)
            expected = sign * self._critic.expected(self._states, rows)
            self._sum[rows] += (share[due] - self._share[rows]) * expected
            self._share[rows] = share[due]

    def blended_with(self, final: Floats) -> Floats:
        blend: Floats = self._sum + (1 - self._share) * final
        return blend
