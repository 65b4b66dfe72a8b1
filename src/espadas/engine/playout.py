"""Plays candidate moves out to the end of the round, all on the same deals."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from espadas.kernel.choices import advance, pick
from espadas.kernel.inputs import observe
from espadas.kernel.moves import are_bidding, are_counting, make_moves
from espadas.kernel.scoring import OUTCOME_SIZE, outcomes
from espadas.kernel.seating import sides_of_seats
from espadas.kernel.state import LANES, SEATS, Floats, Ints, States

from .hearing import Hearing
from .loading import Engine
from .samples import ends_of
from .worth import Stakes, settle_worth

# The columns of a result: the kernel's outcomes, then these for the mover's side. The last two are
# what the critic would add to the winning chance and to the value.
WIN_CHANCE, MARGIN, VALUE, CRITIC_CHANCE, CRITIC_VALUE = range(OUTCOME_SIZE, OUTCOME_SIZE + 5)
TEMPERATURE = 0.7
CRITIC_SHARES = {2: 0.35, 5: 0.3}
"""By the tricks since the move: how much of a play-out's value is the critic's opinion there.
Whether a contract scrapes home at the very end is mostly noise, and this takes some of it out."""
DECISIVE = 0.25
"""When this share of the play-outs ends the game, only how they end counts."""
WITNESSES = 32
"""So many deals are enough to tell whether a bid is credible."""
AT_ONCE = 512
"""The inputs of more decisions would spill from the processor's cache."""


class PlayOuts(NamedTuple):
    """By move and deal."""

    results: Floats
    """And by column."""
    ends: NDArray[np.void]
    """Records of `END`."""


def play_out(
    deals: States, moves: Sequence[int], engine: Engine, at: Stakes, rng: np.random.Generator
) -> PlayOuts:
    """The others' moves are sampled, with the same luck."""
    me, left = int(deals["turn"][0]), int(deals["tricks_left"][0])
    deal_of = np.tile(np.arange(len(deals)), len(moves))
    states, luck = deals.take(deal_of), rng.integers(2**62, size=len(deals))[deal_of]
    make_moves(states, np.arange(len(states)), np.repeat(moves, len(deals)))
    if are_bidding(deals)[0]:
        _finish_bidding(states, me, luck, engine, Hearing(deals[:WITNESSES], engine.player))
    else:
        while states["tricks_left"][0] == left:
            rows = np.arange(len(states))
            make_moves(states, rows, _choose(states, rows, me, luck, engine))
    trick_winners = states["turn"].copy()
    forecast, shares = np.zeros((2, len(states)), np.float32)
    for tricks, share in CRITIC_SHARES.items():
        if len(rows := play_on(states, luck, engine, me, left - tricks)):
            forecast[rows] += share * engine.critic.expected(states, rows, me)
            shares[rows] += share
    play_on(states, luck, engine, me)
    table, (ended, *by_side) = outcomes(states), settle_worth(engine.win, states, at)
    side = sides_of_seats(deals[:1])[0, me]
    win_chance, margin, value = (figures[:, side] for figures in by_side)
    # The critic is too smooth for a round that may end the game, where one point can decide it.
    correction = max(1 - ended.mean() / DECISIVE, 0) * (forecast - shares * value)
    ours = win_chance, margin, value, correction * at.chance_per_point[:, side], correction
    results = np.column_stack([table, *ours]).astype(np.float32)
    ends = ends_of(states, trick_winners).reshape(len(moves), -1)
    return PlayOuts(results.reshape(*ends.shape, -1), ends)


def steadied(results: Floats) -> Floats:
    """Results by deal, or gaps between them, with the critic's view blended in.

    It is there to take out noise. Where it differs from how the rounds ended by more than their
    noise, it is out of its depth, and its share fades.
    """
    added = results[:, CRITIC_VALUE]
    bias, noise = float(added.mean()) ** 2, 4 * float(added.var()) / len(added)
    share = noise / bias if bias > noise else 1
    blend = results.copy()
    blend[:, [WIN_CHANCE, VALUE]] += share * results[:, [CRITIC_CHANCE, CRITIC_VALUE]]
    return blend


def _finish_bidding(states: States, me: int, luck: Ints, engine: Engine, hearing: Hearing) -> None:
    while len(due := advance(states)) and are_bidding(states)[due[0]]:
        heard, rows = hearing.of(states, due), np.arange(len(due))
        make_moves(states, due, _choose(heard, rows, me, luck[due], engine))


def play_on(states: States, luck: Ints, engine: Engine, me: int = -1, left: int = 0) -> Ints:
    """Plays up to the first real choice with so many tricks `left`. Returns rounds not over."""
    while len(waiting := advance(states)):
        if not len(due := waiting[states["tricks_left"][waiting] > left]):
            break
        make_moves(states, due, _choose(states, due, me, luck, engine))
    return waiting


def _choose(states: States, due: Ints, me: int, luck: Ints, engine: Engine) -> Ints:
    """A move for each of the rounds `due`, which all wait on a bid or all on a card."""
    if len(due) > AT_ONCE:
        parts = np.array_split(due, len(due) // AT_ONCE + 1)
        return np.concatenate([_choose(states, part, me, luck, engine) for part in parts])
    bidding, moves = bool(are_bidding(states)[due[0]]), np.empty_like(due)
    imitated = states["imitators"][due] >> states["turn"][due] & 1 == 1
    sharpness = np.ones(SEATS, np.float32)
    sharpness[me] = 1 if me < 0 else 100  # we play our best
    if bidding:
        imitated |= are_counting(states, due)
    for player, theirs in ((engine.rollout, ~imitated), (engine.imitator, imitated)):
        if len(rows := due[theirs]):
            x, seats = observe(states, rows), states["turn"][rows]
            logits = player.policy(bidding=bidding).logits(x)
            logits *= sharpness[seats][x.suit_rows // LANES]
            own_luck = luck[rows] + seats + SEATS * bidding
            moves[theirs] = x.moves[pick(logits, x.starts, x.moves, own_luck, TEMPERATURE)]
    return moves
