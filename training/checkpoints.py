"""A run's folder: its networks, how far it has got, and the games that it is for."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from espadas.engine.families import Family
from espadas.engine.layout import LAYOUT
from espadas.kernel.table_inputs import CLASSIC_SIZE

from . import models

Saved = dict[str, NDArray[Any]]
FIRST_LAYOUT = "1c26be1f9604"
"""The classic game's inputs alone. Checkpoints that name no layout have it."""


class Checkpoint(NamedTuple):
    arrays: Saved
    rounds: int
    games: Family

    def networks(self) -> models.Networks:
        networks = models.Networks(len(self.arrays["player.cards.hand.bias"]) / models.HAND)
        networks.load_state_dict({name: torch.tensor(x) for name, x in self.arrays.items()})
        return networks


def exists(folder: Path) -> bool:
    return (folder / "checkpoint.npz").exists()


def save(folder: Path, networks: models.Networks, rounds: int, games: Family) -> None:
    """The optimisers are left out: they are large, and find their feet in a few turns."""
    halves = {name: array.astype(np.float16) for name, array in models.arrays(networks).items()}
    facts: Saved = {
        "rounds": np.array(rounds),
        "layout": np.array(LAYOUT),
        "games": np.array(games),
    }
    folder.mkdir(parents=True, exist_ok=True)
    np.savez(folder / "draft.npz", allow_pickle=False, **facts, **halves)
    (folder / "draft.npz").replace(folder / "checkpoint.npz")


def load(folder: Path) -> Checkpoint:
    if not exists(folder):
        raise SystemExit(f"{folder} has no checkpoint.npz.")
    saved = dict(np.load(folder / "checkpoint.npz"))
    rounds, games = int(saved.pop("rounds")), Family(str(saved.pop("games", Family.CLASSIC)))
    if (layout := str(saved.pop("layout", FIRST_LAYOUT))) == FIRST_LAYOUT:
        saved = _from_first_layout(saved)
    elif layout != LAYOUT:
        raise SystemExit(f"{folder} was trained on the inputs {layout}, and these are {LAYOUT}.")
    return Checkpoint(saved, rounds, games)


def _from_first_layout(saved: Saved) -> Saved:
    """It ignores the inputs that it never had. Two networks may also have older names."""
    shapes, arrays = models.arrays(models.Networks()), Saved()
    for old_name, x in saved.items():
        name = old_name.replace("understudy.", "rollout.").replace("club.", "imitator.")
        if name.startswith("critic.") and ".out." in name:
            arrays[name] = np.concatenate([x, -x, x, -x])
        else:
            at = CLASSIC_SIZE if name == "reader.clue.weight" else x.shape[-1]
            arrays[name] = np.insert(x, [at] * (shapes[name].shape[-1] - x.shape[-1]), 0, -1)
    return arrays
