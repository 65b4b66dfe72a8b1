"""A run's folder: its networks, how far it has got, and the games that it is for."""

import fnmatch
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from espadas.engine.families import Family
from espadas.engine.layout import LAYOUT
from espadas.kernel.table_inputs import CLASSIC_SIZE

from . import models

Saved = dict[str, NDArray[Any]]
INPUTS = "suit", "table", "move", "first", "clue"
FIRST_LAYOUT = "1c26be1f9604"
"""The classic game's inputs alone. Checkpoints that name no layout have it."""


class Checkpoint(NamedTuple):
    arrays: Saved
    rounds: int
    games: Family

    def networks(self, width: float = 0, depth: int = 0) -> models.Networks:
        """Grown to that width and depth, if they are less."""
        own_width = len(self.arrays["player.cards.hand.bias"]) / models.HAND
        own_depth = len(fnmatch.filter(self.arrays, "player.cards.blocks.*.add.weight"))
        return models.Networks(max(width, own_width), max(depth, own_depth)).inherit(self.arrays)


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
    np.savez_compressed(folder / "draft.npz", allow_pickle=False, **facts, **halves)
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
    if "critic.bids.out.bias" in saved:  # from when the search shared the trainer's critics
        saved = {name.replace("critic.", "baseline."): x for name, x in saved.items()} | {
            name: x for name, x in saved.items() if name.startswith("critic.cards.")
        }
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
            wanted = shapes[name.replace("critic.", "baseline.")].shape[-1]
            added = wanted - x.shape[-1] if name.split(".")[-2] in INPUTS and x.ndim > 1 else 0
            arrays[name] = np.insert(x, [at] * added, 0, -1)
    return arrays
