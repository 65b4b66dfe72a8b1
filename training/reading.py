"""The card reader's loss: how unlikely it finds the true deal, from a seat's view."""

import torch
from torch import Tensor, nn

from espadas.kernel.bits import lowest
from espadas.kernel.moves import unseen_cards
from espadas.kernel.reader_inputs import (
    CLUE_SIZE,
    HOLDING_SIZE,
    SLOTS,
    STYLES,
    write_clue,
    write_holdings,
)
from espadas.kernel.sampler import MOST_WAYS, Ways, count_deals, deals_after, less_room, room_of
from espadas.kernel.seating import seat_at
from espadas.kernel.state import CODES, LANES, SEATS, Floats, Ints, States
from espadas.kernel.table_inputs import TABLE_SIZE

from .batches import FIRST_LEAD, NO_MOVE
from .device import DEVICE, field, for_mover, own_rows, rowwise, zeros
from .models import NEVER, Reader
from .selfplay import LEARNER, Played

VIEWS = 8
"""Taken from each round."""
IMITATOR_EMPHASIS = 6.0
"""Rounds with imitators come up so much more often: at a real table, people are the rule."""


def reader_loss(reader: Reader, played: Played, count: int) -> tuple[Tensor, Tensor]:
    """Over `count` of the rounds: the loss, and the nats a deal gained on a uniform guess."""
    own = (played.movers == LEARNER).T
    imitated = field(played.states[0], "imitators") > 0
    rounds = torch.multinomial(own.any(1) * (1 + (IMITATOR_EMPHASIS - 1) * imitated), count)
    plies = torch.multinomial(own[rounds].float(), VIEWS, replacement=True)
    views = played.states[plies, rounds[:, None]].flatten(0, 1)
    table, holdings = zeros(len(views), TABLE_SIZE), zeros(LANES * len(views), HOLDING_SIZE)
    even, holders = zeros(2, len(views), CODES, SEATS)
    _observe_views(views, table, holdings, zeros(len(views), *MOST_WAYS), even, holders)
    tilt, styles = reader(*_clues(played, rounds, views), table, holdings, holders)
    even = even.log().clamp(min=NEVER)
    gain = (((even + tilt).log_softmax(2) - even.log_softmax(2)) * holders).sum() / len(views)
    style = (for_mover(STYLES, views) == field(views, "imitators")[:, None]).long().argmax(1)
    return nn.functional.cross_entropy(styles, style) - gain, gain.detach()


def _clues(played: Played, rounds: Tensor, views: Tensor) -> tuple[Tensor, Tensor]:
    """A row for each card of each round, and what it is about in each view that has seen it."""
    states = played.states[FIRST_LEAD:, rounds].transpose(0, 1).flatten(0, 1)
    clues, about = zeros(len(states), CLUE_SIZE), zeros(len(states), 2, dtype=torch.long)
    _observe_clues(states, played.made[FIRST_LEAD:, rounds].T.flatten(), clues, about)
    about, slots = about.view(len(rounds), 1, 1, -1), for_mover(SLOTS, views)
    card = torch.arange(about.shape[-1], device=DEVICE) // 2  # each is about two things
    seen = card < field(views, "cards_played").view(-1, VIEWS, 1, 1)
    return clues, ((about == slots.view(len(rounds), VIEWS, -1, 1)) & seen).flatten(1, 2).float()


@rowwise
def _observe_clues(states: States, cards: Ints, clues: Floats, about: Ints) -> None:
    for i in own_rows(len(states)):
        if cards[i] != NO_MOVE:
            write_clue(states[i], cards[i], i, clues, about)


@rowwise
def _observe_views(
    states: States, table: Floats, holdings: Floats, ways: Ways, even: Floats, holders: Floats
) -> None:
    """Also deals the true hands as the sampler would, noting its `even` odds for each card."""
    for i in own_rows(len(states)):
        s = states[i]
        write_holdings(s, i, table, holdings)
        rest, room = unseen_cards(s), room_of(s)
        blind = room[0] > 0  # no void is known yet, and counting for four seats is slow
        if not blind:
            count_deals(s, ways[i])
        while rest:
            card, holder = lowest(rest), 0
            rest &= rest - 1
            for k in range(SEATS):
                even[i, card, k] = room[k] if blind else deals_after(s, ways[i], room, card, k)
                holder += k * (s.hand[seat_at(s, s.turn, k)] >> card & 1)
            holders[i, card, holder], room = 1, less_room(room, holder)
