"""The networks in PyTorch. `espadas.engine.network` runs the same ones with numpy."""

from collections.abc import Callable, Mapping
from typing import Generic, Self, TypeVar

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from espadas.kernel.critic_inputs import OPEN_SUIT_SIZE
from espadas.kernel.inputs import MOVE_SIZE, SUIT_SIZE
from espadas.kernel.reader_inputs import CLUE_SIZE, HOLDING_SIZE, STYLES
from espadas.kernel.state import CODES, LANES, SEATS, Floats, States
from espadas.kernel.table_inputs import STANDING_SIZE, TABLE_SIZE, standing_inputs

from .batches import Inputs, observe_openly
from .device import DEVICE, GPU, low_precision, padded

NEVER = -1e4
"""The logit of a move that is not on offer."""
ROWS = 128
"""Decisions are padded to a multiple of this."""
HAND = 256
"""The card player's largest layer, at a width of 1."""
FAINT = 0.01
"""Scales the weights that would disturb what a network knows. At 0, none before them learns."""


class Dense(nn.Linear):
    """For inputs: a GPU's quick products need a multiple of eight columns."""

    def forward(self, x: Tensor) -> Tensor:
        spare = 0, -self.in_features % 8 * GPU
        return nn.functional.linear(pad(x, spare), pad(self.weight, spare), self.bias)


class Block(nn.Module):
    """A second thought, added to the first. It starts as next to nothing."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.think, self.add = nn.Linear(size, size), nn.Linear(size, size, bias=False)
        self.add.weight.data *= FAINT

    def forward(self, plan: Tensor) -> Tensor:
        thought: Tensor = self.add(self.think(plan).relu_())
        return thought.add_(plan).relu_()


class Trunk(nn.Module):
    """Encodes each suit with the same weights, then the four of them with the table."""

    def __init__(self, suit_size: int, suit: int, hand: int, plan: int, depth: int) -> None:
        super().__init__()
        self.suit = Dense(suit_size, suit)
        self.hand = nn.Linear(LANES * suit, hand)
        self.table = Dense(TABLE_SIZE, hand, bias=False)
        self.plan = nn.Linear(hand, plan)
        self.blocks = nn.Sequential(*(Block(plan) for _ in range(depth)))

    def encode(self, table: Tensor, suits: Tensor) -> tuple[Tensor, Tensor]:
        suits = self.suit(suits).relu_()
        position = self.hand(suits.view(len(table), -1)) + self.table(table)
        return suits, self.blocks(self.plan(position.relu_()).relu_())


class Policy(Trunk):
    __call__: Callable[["Policy", Inputs], Tensor]

    def __init__(
        self, suit: int, hand: int, plan: int, move: int, judge: int, *, depth: int = 0
    ) -> None:
        super().__init__(SUIT_SIZE, suit, hand, plan, depth)
        self.move = Dense(MOVE_SIZE, move)
        self.move_suit = nn.Linear(suit, move, bias=False)
        self.move_plan = nn.Linear(plan, move, bias=False)
        self.judge = nn.Linear(move, judge)
        self.out = nn.Linear(judge, 1, bias=False)

    def forward(self, x: Inputs) -> Tensor:
        """By decision and move: the log of its chance."""
        with low_precision():
            suits, plan = self.encode(padded(x.table, ROWS), padded(x.suits, LANES * ROWS))
            context = (
                self.move_suit(suits).view(len(plan), LANES, -1) + self.move_plan(plan)[:, None]
            )
            move = context.flatten(0, 1).index_select(0, padded(x.suit_rows, 4 * ROWS))
            move += self.move(padded(x.options, 4 * ROWS))
            judged = self.judge(move.relu_()).relu_()[: len(x.moves)]
        logits = torch.full((CODES * len(x.table),), NEVER, device=DEVICE)
        logits.scatter_(0, CODES * (x.suit_rows // LANES) + x.moves, self.out(judged.float())[:, 0])
        return logits.view(-1, CODES).log_softmax(1)


class Critic(Trunk):
    """Sees every hand, and expects each seat's worth from the mover's on, in hundreds of points."""

    __call__: Callable[["Critic", Tensor], Tensor]

    def __init__(self, suit: int, hand: int, plan: int, *, depth: int = 0) -> None:
        super().__init__(OPEN_SUIT_SIZE, suit, hand, plan, depth)
        self.out = nn.Linear(plan, SEATS)

    def forward(self, states: Tensor) -> Tensor:
        table, suits = observe_openly(states)
        with low_precision():
            _, plan = self.encode(padded(table, ROWS), padded(suits, LANES * ROWS))
        worth: Tensor = self.out(plan[: len(states)].float())
        return worth


class Reader(Trunk):
    """Reads the bids and cards so far, for who holds what and who plays like `casual`."""

    __call__: Callable[["Reader", Tensor, Tensor, Tensor, Tensor, Tensor], tuple[Tensor, Tensor]]

    def __init__(self, evidence: int, suit: int, hand: int, hidden: int, *, depth: int) -> None:
        super().__init__(SEATS * evidence + HOLDING_SIZE, suit, hand, hand, depth)
        self.clue = Dense(CLUE_SIZE, suit)
        self.evidence = nn.Linear(suit, 2 * evidence, bias=False)
        self.lean_suit = nn.Linear(suit, suit)
        self.lean_plan = nn.Linear(hand, suit, bias=False)
        self.lean = nn.Linear(suit, CODES * SEATS // LANES, bias=False)
        self.hidden = nn.Linear(hand, hidden)
        self.styles = nn.Linear(hand, STYLES.shape[1], bias=False)
        self.ask = nn.Parameter(torch.randn(CODES * SEATS, hidden) / 100)
        self.tell = nn.Parameter(torch.randn(CODES * SEATS, hidden) / 10)

    def forward(
        self, clues: Tensor, about: Tensor, table: Tensor, holdings: Tensor, holders: Tensor
    ) -> tuple[Tensor, Tensor]:
        """By view: the tilt of each card and seat, given the lower cards' `holders`; the styles.

        `about` is by round, then view, suit and seat, then clue: 1 where the clue is about them.
        """
        with low_precision():
            evidence = self.evidence(self.clue(clues).relu_()).view(len(about), about.shape[2], -1)
            suits = torch.cat([(about @ evidence).view(len(holdings), -1), holdings], 1)
            suits, plan = self.encode(table, suits)
            context = (
                self.lean_suit(suits).view(len(plan), LANES, -1) + self.lean_plan(plan)[:, None]
            )
            lean = self.lean(context.relu_()).view(-1, CODES, SEATS)
            told = holders.transpose(0, 1)[:-1] @ self.tell.view(CODES, SEATS, -1)[:-1]
            so_far = told.new_ones(CODES, CODES).tril()  # quicker than `cumsum`
            hidden = torch.tensordot(so_far, torch.cat([self.hidden(plan)[None], told]), 1)
            asked = hidden.relu_() @ self.ask.view(CODES, SEATS, -1).mT
            return (lean + asked.transpose(0, 1)).float(), self.styles(plan).float()


class WinModel(nn.Module):
    __call__: Callable[["WinModel", States], Tensor]

    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Linear(STANDING_SIZE, 48)
        self.second = nn.Linear(48, 32)
        self.out = nn.Linear(32, 1, bias=False)
        self.out.weight.data *= 0.1

    def forward(self, states: States) -> Tensor:
        """By round and side: the log of its chance."""
        sides = np.stack([standing_inputs(states, side) for side in range(SEATS)], 1)
        x, absent = torch.tensor(sides, device=DEVICE), np.arange(SEATS) >= states["sides"][:, None]
        merits: Tensor = x[..., 0] + self.out(self.second(self.first(x).relu()).relu())[..., 0]
        return merits.masked_fill(torch.tensor(absent, device=DEVICE), NEVER).log_softmax(1)


Network = TypeVar("Network", Policy, Critic)


class ByPhase(nn.Module, Generic[Network]):
    def __init__(self, bids: Network, cards: Network) -> None:
        super().__init__()
        self.bids: Network = bids
        self.cards: Network = cards

    def of(self, *, bidding: bool) -> Network:
        return self.bids if bidding else self.cards


class Networks(nn.Module):
    """The attributes' names are those of the arrays in a checkpoint, and in the shipped weights."""

    def __init__(self, width: float = 1, depth: int = 0) -> None:
        """Only the networks that play-outs don't run grow with `width` and `depth`."""
        super().__init__()

        def wide(*sizes: int) -> list[int]:
            return [round(width * size) for size in sizes]

        small = 48, 128, 96, 48, 24
        self.player = ByPhase(
            Policy(*wide(48, 128, 96, 48, 32), depth=depth // 2),
            Policy(*wide(64, HAND, 128, 64, 32), depth=depth),
        )
        self.baseline = ByPhase(
            Critic(*wide(48, 128, 64), depth=depth // 2), Critic(*wide(64, HAND, 128), depth=depth)
        )
        self.rollout = ByPhase(Policy(*small), Policy(*small))
        self.imitator = ByPhase(Policy(*small), Policy(*small))
        self.critic = nn.ModuleDict({"cards": Critic(96, 288, 96)})
        self.reader = Reader(32, 128, 192, 160, depth=depth // 2)
        self.win = WinModel()
        self.to(DEVICE)

    def inherit(self, arrays: Mapping[str, Floats]) -> Self:
        """Takes over what networks no larger than these know. The new units start all but mute."""
        own = self.state_dict()
        for name, array in arrays.items():
            old, new = torch.tensor(array), own[name]
            if name.endswith(".hand.weight"):
                old, new = old.view(len(old), LANES, -1), new.view(len(new), LANES, -1)
            new[: len(old)] *= FAINT
            new[tuple(map(slice, old.shape))] = old
        return self


def arrays(module: nn.Module) -> dict[str, Floats]:
    return {key: value.cpu().numpy().copy() for key, value in module.state_dict().items()}
