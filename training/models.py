"""The networks in PyTorch. `espadas.engine.network` runs the same ones with numpy."""

import torch
from torch import Tensor, nn

from espadas.kernel.critic_inputs import OPEN_SUIT_SIZE
from espadas.kernel.inputs import MOVE_SIZE, SUIT_SIZE, Inputs
from espadas.kernel.state import Floats, States
from espadas.kernel.table_inputs import STANDING_SIZE, TABLE_SIZE, standing_inputs

tensor = torch.from_numpy


class Trunk(nn.Module):
    """Encodes each suit with the same weights, then the four of them with the table."""

    def __init__(self, suit_size: int, suit: int, hand: int, plan: int) -> None:
        super().__init__()
        self.suit = nn.Linear(suit_size, suit)
        self.hand = nn.Linear(4 * suit, hand)
        self.table = nn.Linear(TABLE_SIZE, hand, bias=False)
        self.plan = nn.Linear(hand, plan)

    def encode(self, table: Floats, suits: Floats) -> tuple[Tensor, Tensor]:
        encoded = self.suit(tensor(suits)).relu_()
        position = self.hand(encoded.view(len(table), -1))
        position.addmm_(tensor(table), self.table.weight.T)
        return encoded, self.plan(position.relu_()).relu_()


class Policy(Trunk):
    def __init__(self, suit: int, hand: int, plan: int, move: int) -> None:
        super().__init__(SUIT_SIZE, suit, hand, plan)
        self.move = nn.Linear(MOVE_SIZE, move)
        self.move_suit = nn.Linear(suit, move, bias=False)
        self.move_plan = nn.Linear(plan, move, bias=False)
        self.judge = nn.Linear(move, 32)
        self.out = nn.Linear(32, 1, bias=False)

    def logits(self, x: Inputs) -> Tensor:
        suits, plan = self.encode(x.table, x.suits)
        context = self.move_suit(suits).view(len(plan), 4, -1) + self.move_plan(plan)[:, None]
        move = context.flatten(0, 1).index_select(0, tensor(x.suit_rows)) + self.move(
            tensor(x.options)
        )
        return self.out(self.judge(move.relu_()).relu_())[:, 0]

    def forward(self, x: Inputs) -> Tensor:
        """The log of each move's chance within its decision."""
        logits, decision = self.logits(x), tensor(x.suit_rows >> 2)
        zeros = torch.zeros(len(x.table))
        top = zeros.scatter_reduce(0, decision, logits.detach(), "amax", include_self=False)
        logits = logits - top[decision]
        return logits - zeros.index_add(0, decision, logits.exp()).log().index_select(0, decision)


class Critic(Trunk):
    """Sees all four hands, and expects the round's worth to the mover, in hundreds of points."""

    def __init__(self, suit: int, hand: int, plan: int) -> None:
        super().__init__(OPEN_SUIT_SIZE, suit, hand, plan)
        self.out = nn.Linear(plan, 1)

    def forward(self, table: Floats, suits: Floats) -> Tensor:
        return self.out(self.encode(table, suits)[1])[:, 0]


class WinModel(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Linear(STANDING_SIZE, 48)
        self.second = nn.Linear(48, 32)
        self.out = nn.Linear(32, 1, bias=False)
        nn.init.zeros_(self.out.weight)

    def forward(self, states: States) -> Tensor:
        """The log-odds that side 0 wins."""
        ours, theirs = (tensor(standing_inputs(states, side)) for side in range(2))
        return 2 * ours[:, 0] + self._merit(ours) - self._merit(theirs)

    def _merit(self, x: Tensor) -> Tensor:
        return self.out(self.second(self.first(x).relu()).relu())[:, 0]


def player() -> nn.ModuleDict:
    return nn.ModuleDict({"bids": Policy(48, 128, 96, 48), "cards": Policy(64, 256, 128, 64)})


def critics() -> nn.ModuleDict:
    return nn.ModuleDict({"bids": Critic(48, 128, 64), "cards": Critic(64, 192, 64)})


def arrays(module: nn.Module, name: str) -> dict[str, Floats]:
    return {f"{name}.{key}": value.numpy().copy() for key, value in module.state_dict().items()}


def descend(optimiser: torch.optim.Optimizer, loss: Tensor) -> None:
    optimiser.zero_grad()
    loss.backward()
    optimiser.step()
