"""The networks, run with numpy. `training/models.py` has the same ones in PyTorch."""

from collections.abc import Mapping

import numpy as np

from espadas.kernel.critic_inputs import observe_openly
from espadas.kernel.inputs import Inputs
from espadas.kernel.layers import LINEAR, RELU, aligned, layer
from espadas.kernel.reader_inputs import SLOTS, observe_clues, observe_holdings
from espadas.kernel.sampler import Tilt
from espadas.kernel.seating import viewpoints
from espadas.kernel.state import AROUND, CODES, LANES, SEATS, Floats, Ints, States
from espadas.kernel.table_inputs import standing_inputs

Arrays = Mapping[str, Floats]
"""Parameters under PyTorch's names and in its layout."""
_INPUT_LAYERS = {"suit", "table", "move", "first"}


def part(arrays: Arrays, name: str) -> Arrays:
    prefix = f"{name}."
    return {key.removeprefix(prefix): x for key, x in arrays.items() if key.startswith(prefix)}


class _Network:
    def __init__(self, arrays: Arrays) -> None:
        self._weights: dict[str, Floats] = {}
        self._biases: dict[str, Floats] = {}
        for key, x in arrays.items():
            if (name := key.removesuffix(".weight")) == key:
                continue
            if name in _INPUT_LAYERS:  # the last inputs may be other games'
                x = x[:, : np.flatnonzero(x.any(0)).max(initial=0) + 1]
            self._weights[name] = aligned(x.T)
            self._biases[name] = aligned(arrays.get(f"{name}.bias", np.zeros_like(x[:, 0]))[None])

    def _linear(self, name: str, x: Floats, start: Floats | None = None) -> Floats:
        """Added to `start`, or else to the layer's own bias."""
        return layer(x, self._weights[name], self._biases[name] if start is None else start, LINEAR)

    def _layer(self, name: str, x: Floats, start: Floats | None = None) -> Floats:
        return layer(x, self._weights[name], self._biases[name] if start is None else start, RELU)


class _Trunk(_Network):
    def __init__(self, arrays: Arrays) -> None:
        super().__init__(arrays)
        depth = sum(name.endswith(".think") for name in self._weights)
        self._blocks = [f"blocks.{k}" for k in range(depth)]

    def _encode(self, table: Floats, suits: Floats) -> tuple[Floats, Floats]:
        """Each suit, by the same weights, and then the whole position."""
        suits = self._layer("suit", suits)
        hand = self._linear("hand", suits.reshape(len(table), -1))
        plan = self._layer("plan", self._layer("table", table, hand))
        for block in self._blocks:
            plan = self._layer(f"{block}.add", self._layer(f"{block}.think", plan), plan)
        return suits, plan


class Critic(_Trunk):
    def expected(self, states: States, rows: Ints, seat: int) -> Floats:
        """With every hand in sight: the round's value to `seat`, in points."""
        _, position = self._encode(*observe_openly(states, rows))
        value: Floats = (
            100 * self._linear("out", position)[AROUND[viewpoints(states)[rows]] == seat]
        )
        return value


class Policy(_Trunk):
    """Scores each move on offer, by one judge that all moves share."""

    def logits(self, x: Inputs) -> Floats:
        suits, position = self._encode(x.table, x.suits)
        plan = self._linear("move_plan", position, self._biases["move"])
        context = self._linear("move_suit", suits, plan).take(x.suit_rows, 0)
        judged = self._layer("judge", self._layer("move", x.options, context))
        return judged @ self._weights["out"][:, 0]


class Player:
    """A way of playing: one policy for bids and one for cards."""

    def __init__(self, arrays: Arrays) -> None:
        self._bids, self._cards = Policy(part(arrays, "bids")), Policy(part(arrays, "cards"))

    def policy(self, *, bidding: bool) -> Policy:
        return self._bids if bidding else self._cards


class Reader(_Trunk):
    """Reads the bids and cards so far, for who holds what and who plays like `casual`."""

    def __init__(self, arrays: Arrays) -> None:
        super().__init__(arrays)
        self._ask = arrays["ask"].astype(np.float32).reshape(CODES, SEATS, -1).mT.copy()
        self._tell = arrays["tell"].astype(np.float32).reshape(CODES, SEATS, -1)

    def read(self, now: States, opening: States, history: Ints) -> tuple[Tilt, Floats]:
        """The tilt of the deals, and a logit for each of the kernel's `STYLES`."""
        clues, about = observe_clues(opening.copy(), history)
        evidence = self._linear("evidence", self._layer("clue", clues))
        matches = about.ravel() == SLOTS[viewpoints(now)[0]]
        evidence = matches @ evidence.reshape(-1, evidence.shape[1] // 2)
        table, holdings = observe_holdings(now)
        suits, plan = self._encode(table, np.hstack([evidence.reshape(LANES, -1), holdings]))
        context = self._linear("lean_plan", plan, self._biases["lean_suit"])
        lean = self._linear("lean", self._layer("lean_suit", suits, context)).reshape(CODES, SEATS)
        tilt = Tilt(self._linear("hidden", plan)[0], lean, self._ask, self._tell)
        return tilt, self._linear("styles", plan)[0]


class WinModel(_Network):
    """The chance of winning the game from a standing between rounds."""

    def chances(self, states: States) -> Floats:
        """By round and side. They add up to one."""
        merits = np.full((len(states), SEATS), -np.inf, np.float32)
        for side in range(states["sides"].max(initial=0)):
            np.copyto(
                merits[:, side],
                self._merit(standing_inputs(states, side)),
                where=side < states["sides"],
            )
        odds: Floats = np.exp(merits - merits.max(1, keepdims=True))
        odds /= odds.sum(1, keepdims=True)
        return odds

    def _merit(self, x: Floats) -> Floats:
        return x[:, 0] + self._linear("out", self._layer("second", self._layer("first", x)))[:, 0]
