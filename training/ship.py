"""`python -m training.ship FOLDER`: put a run's weights in the package, if they win a match."""

import argparse
import secrets
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import numpy as np

from espadas.arena.report import margin_of_error
from espadas.engine import shipped
from espadas.engine.network import Player

from .learner import Learner
from .progress import duplicate_points

PAIRS = 10_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    learner = Learner.resume(dict(np.load(parser.parse_args().folder / "checkpoint.npz")))
    weights = {name: array.astype(np.float16) for name, array in learner.weights().items()}
    previous = list(shipped.FOLDER.glob("*.npz"))
    if previous:
        players = [Player(weights, "player"), shipped.networks().player]
        results = duplicate_points(players, PAIRS, secrets.randbits(62))
        margin = margin_of_error(results.tolist())
        print(f"{results.mean():+.2f} ± {margin:.2f} points a round against {previous[0].name}")
        if results.mean() <= margin:
            raise SystemExit("Not clearly better, so not shipped.")
    file = BytesIO()
    np.savez_compressed(file, **weights)
    path = shipped.FOLDER / f"{sha256(file.getvalue()).hexdigest()[:12]}.npz"
    path.write_bytes(file.getvalue())
    for old in previous:
        old.unlink()
    print(f"Shipped {path.name}")


if __name__ == "__main__":
    main()
