"""The kernel's moves and network inputs, for a batch of rounds held as a tensor."""

from typing import NamedTuple

import torch
from torch import Tensor

from espadas.kernel.bits import above, below, count, lowest
from espadas.kernel.choices import choices
from espadas.kernel.critic_inputs import OPEN_SUIT_SIZE, write_open_inputs
from espadas.kernel.inputs import MOVE_SIZE, SUIT_SIZE, write_inputs
from espadas.kernel.moves import (
    is_bidding,
    is_counting,
    is_passing,
    legal_cards,
    make_move,
    weighing_blind,
)
from espadas.kernel.state import LANES, SEATS, Floats, Ints, States
from espadas.kernel.table_inputs import TABLE_SIZE

from .device import own_rows, rowwise, zeros

BID_PLIES = 2 * SEATS
"""Each seat has one for a blind bid, and one for its bid."""
FIRST_LEAD = BID_PLIES + 3 * SEATS  # after the most cards that can be passed
PLIES = FIRST_LEAD + 52
NO_MOVE, ANY_PLY = -1, PLIES


class Inputs(NamedTuple):
    """The kernel's `Inputs`, as tensors."""

    table: Tensor
    suits: Tensor
    options: Tensor
    moves: Tensor
    suit_rows: Tensor


class Offers(NamedTuple):
    """By round. It has no moves at a ply that it skips."""

    sizes: Tensor
    lowest: Tensor
    counting: Tensor
    """1 where they are counts for partner."""


def offers(states: Tensor, ply: int = ANY_PLY) -> Offers:
    found = Offers(*zeros(3, len(states), dtype=torch.long))
    _offers(states, ply, *found)
    return found


@rowwise
def _offers(states: States, ply: int, sizes: Ints, first: Ints, counting: Ints) -> None:
    for i in own_rows(len(states)):
        s, first[i] = states[i], NO_MOVE
        if ply < BID_PLIES:
            due = is_bidding(s) and s.bids_made == ply // 2 and (ply % 2 == 1 or weighing_blind(s))
        else:
            due = is_passing(s) if ply < FIRST_LEAD else s.tricks_left > 0
        if due:
            sizes[i], first[i], counting[i] = count(choices(s)), lowest(choices(s)), is_counting(s)


def make_moves(states: Tensor, moves: Tensor) -> Tensor:
    """Returns them as made: any card of a run of equals, where the networks name its lowest.

    People have other habits, so nothing may be learnt from which of its equals a seat plays.
    """
    made = moves.clone()
    _make_moves(states, made, torch.randint_like(moves, 2**31))
    return made


@rowwise
def _make_moves(states: States, moves: Ints, luck: Ints) -> None:
    for i in own_rows(len(states)):
        s = states[i]
        if moves[i] == NO_MOVE:
            continue
        if not is_bidding(s):
            run, later = legal_cards(s) >> moves[i] << moves[i], above(choices(s), moves[i])
            run = below(run, lowest(later)) if later else run
            for _ in range(luck[i] % count(run)):
                run &= run - 1
            moves[i] = lowest(run)
        make_move(s, moves[i])


def observe(states: Tensor) -> Inputs:
    starts = torch.nn.functional.pad(offers(states).sizes.cumsum(0), (1, 0))
    rows, moves = len(states), int(starts[-1])
    floats = zeros(rows, TABLE_SIZE), zeros(LANES * rows, SUIT_SIZE), zeros(moves, MOVE_SIZE)
    x = Inputs(*floats, *zeros(2, moves, dtype=torch.long))
    _observe(states, *x, starts)
    return x


@rowwise
def _observe(
    states: States,
    table: Floats,
    suits: Floats,
    options: Floats,
    moves: Ints,
    suit_rows: Ints,
    starts: Ints,
) -> None:
    for i in own_rows(len(states)):
        write_inputs(states[i], i, table, suits, options, moves, suit_rows, starts)


def observe_openly(states: Tensor) -> tuple[Tensor, Tensor]:
    table, suits = zeros(len(states), TABLE_SIZE), zeros(LANES * len(states), OPEN_SUIT_SIZE)
    _observe_openly(states, table, suits)
    return table, suits


@rowwise
def _observe_openly(states: States, table: Floats, suits: Floats) -> None:
    for i in own_rows(len(states)):
        write_open_inputs(states[i], i, table, suits)
