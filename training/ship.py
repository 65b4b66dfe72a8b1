"""`python -m training.ship FOLDER`: put a run's weights in the package, if they win a match."""

import argparse
import secrets
import shutil
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from espadas.engine.encoding import copies, fresh_game
from espadas.engine.layout import LAYOUT
from espadas.engine.loading import FOLDER, Engine
from espadas.inference.intervals import margin_of_error
from espadas.kernel.chance import deal
from espadas.kernel.choices import advance, pick
from espadas.kernel.inputs import observe
from espadas.kernel.moves import are_bidding, are_counting, make_moves
from espadas.kernel.scoring import settle
from espadas.kernel.seating import sides_of_seats
from espadas.kernel.state import Floats, States
from espadas.rules import Rules

from . import checkpoints
from .games import USUAL

PAIRS = 50_000
TRAINING_ONLY = "baseline."
LARGE, STEPS_IN_A_DEVIATION = 8000, 11


def margins(deals: States, side: int, ours: Engine, theirs: Engine) -> Floats:
    """Those of `side`, with the networks run as the package runs them."""
    states, on_side = deals.copy(), sides_of_seats(deals)[0] == side
    while len(waiting := advance(states)):
        bidding, own = are_bidding(states)[waiting[0]], on_side[states["turn"][waiting]]
        counting = are_counting(states, waiting)
        asked = ours.imitator, ours.player, theirs.player
        for player, due in zip(asked, (counting, own & ~counting, ~own & ~counting), strict=True):
            if len(rows := waiting[due]):
                logits = player.policy(bidding=bidding).logits(x := observe(states, rows))
                make_moves(states, rows, x.moves[pick(logits, x.starts, x.moves, rows, 0.0)])
    return settle(states)[1][:, side]


def duplicate(rules: Rules, pairs: int, new: Engine, old: Engine) -> Floats:
    """By fresh deal: the new player's mean margin, as each side in turn."""
    deal(deals := copies(fresh_game(rules), pairs), secrets.randbits(62))
    sides = range(len(rules.seats.sides))
    results: Floats = np.mean([margins(deals, side, new, old) for side in sides], 0)
    return results


def coarse(weights: NDArray[np.float16]) -> NDArray[np.float16]:
    """A large layer is rounded to a few dozen values, which halves the file."""
    if weights.size < LARGE:
        return weights
    exact = weights.astype(np.float32)
    step = 2 ** np.round(np.log2(exact.std() / STEPS_IN_A_DEVIATION))
    rounded: NDArray[np.float16] = (np.round(exact / step).astype(int) * step).astype(np.float16)
    return rounded


def weights_file(folder: Path) -> Path:
    """Written in the run's folder, and named by its hash."""
    saved = checkpoints.load(folder).arrays
    weights = {name: coarse(saved[name]) for name in saved if not name.startswith(TRAINING_ONLY)}
    np.savez_compressed(file := BytesIO(), allow_pickle=False, layout=LAYOUT, **weights)
    path = folder / f"{sha256(file.getvalue()).hexdigest()[:12]}.npz"
    path.write_bytes(file.getvalue())
    return path


def ship(folder: Path, package: Path = FOLDER, pairs: int = PAIRS) -> None:
    """Either way, the run's folder is left with both files of weights, for the arena."""
    games, path = checkpoints.load(folder).games, weights_file(folder)
    [previous] = (package / games).glob("*.npz")
    shutil.copy(previous, folder)
    new, old = Engine.load(path), Engine.load(previous)
    results = np.concatenate([duplicate(rules, pairs, new, old) for rules in USUAL[games]])
    margin = margin_of_error(results.tolist())
    print(f"{path} against {previous.name}: {results.mean():+.2f} ± {margin:.2f} points a round")
    if results.mean() <= margin:
        raise SystemExit("Not clearly better, so not shipped.")
    shutil.copy(path, previous.parent)
    previous.unlink()
    print(f"Shipped {path.name}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    ship(parser.parse_args().folder)
