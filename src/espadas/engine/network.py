"""The networks, run with numpy. `training/models.py` has the same ones in PyTorch."""

from collections.abc import Mapping

import numpy as np

from espadas.kernel.critic_inputs import observe_openly
from espadas.kernel.inputs import Inputs
from espadas.kernel.layers import add_rows, bias_relu
from espadas.kernel.state import Floats, Ints, States
from espadas.kernel.table_inputs import standing_inputs

Arrays = Mapping[str, Floats]
"""Parameters under PyTorch's names and in its layout."""


class _Network:
    def __init__(self, arrays: Arrays, name: str) -> None:
        self._arrays = {
            key.removeprefix(f"{name}."): np.ascontiguousarray(array.T, np.float32)
            for key, array in arrays.items()
            if key.startswith(f"{name}.")
        }

    def _product(self, layer: str, x: Floats) -> Floats:
        return x @ self._arrays[f"{layer}.weight"]

    def _finish(self, layer: str, x: Floats) -> Floats:
        return bias_relu(x, self._arrays[f"{layer}.bias"])

    def _layer(self, layer: str, x: Floats) -> Floats:
        return self._finish(layer, self._product(layer, x))


class _Trunk(_Network):
    def _encode(self, table: Floats, suits: Floats) -> tuple[Floats, Floats]:
        """Each suit, by the same weights, and then the whole position."""
        suits = self._layer("suit", suits)
        position = self._product("hand", suits.reshape(len(table), -1))
        position += self._product("table", table)
        return suits, self._layer("plan", self._finish("hand", position))


class Critic(_Trunk):
    def expected(self, states: States, rows: Ints) -> Floats:
        """With all four hands in sight: the round's value to the seat on turn, in points."""
        _, position = self._encode(*observe_openly(states, rows))
        value: Floats = 100 * (self._product("out", position)[:, 0] + self._arrays["out.bias"])
        return value


class Policy(_Trunk):
    """Scores each move on offer, by one judge that all moves share."""

    def logits(self, x: Inputs) -> Floats:
        suits, position = self._encode(x.table, x.suits)
        move = self._product("move", x.options)
        add_rows(move, self._product("move_suit", suits), x.suit_rows)
        add_rows(move, self._product("move_plan", position), x.suit_rows >> 2)
        return self._product("out", self._layer("judge", self._finish("move", move)))[:, 0]


class Player:
    """A way of playing: one policy for bids and one for cards."""

    def __init__(self, arrays: Arrays, name: str) -> None:
        self._bids, self._cards = Policy(arrays, f"{name}.bids"), Policy(arrays, f"{name}.cards")

    def policy(self, *, bidding: bool) -> Policy:
        return self._bids if bidding else self._cards


class WinModel(_Network):
    """The chance of winning the game from a standing between rounds."""

    def chance(self, states: States) -> Floats:
        """For side 0. Built as a difference, so that the two sides' chances add up to one."""
        ours, theirs = standing_inputs(states, 0), standing_inputs(states, 1)
        odds = 2 * ours[:, 0] + self._merit(ours) - self._merit(theirs)
        chance: Floats = (1 + np.tanh(odds / 2)) / 2
        return chance

    def _merit(self, x: Floats) -> Floats:
        return self._product("out", self._layer("second", self._layer("first", x)))[:, 0]
