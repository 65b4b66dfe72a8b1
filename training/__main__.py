"""`python -m training FOLDER --turns N`: train, or carry on from the checkpoint in FOLDER."""

import argparse
import csv
import time
from pathlib import Path
from random import Random

import numpy as np
import torch
from threadpoolctl import threadpool_limits

from .imitate import imitate_casual
from .learner import ROUNDS, Learner
from .progress import against_club

IMITATED_ROUNDS = 12_000
SAVE_TURNS = 100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--turns", type=int, required=True, help=f"in all, of {ROUNDS} rounds each")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    threadpool_limits(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(arguments.seed)
    train(arguments.folder, arguments.turns, arguments.seed)


def train(folder: Path, turns: int, seed: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if (folder / "checkpoint.npz").exists():
        learner = Learner.resume(dict(np.load(folder / "checkpoint.npz")))
    else:
        learner = Learner(imitate_casual(IMITATED_ROUNDS, Random(seed)))
    started = time.process_time()
    while learner.turns < turns:
        report = learner.turn(learner.turns / turns, seed)
        if learner.turns % SAVE_TURNS == 0 or learner.turns == turns:
            seconds, started = time.process_time() - started, time.process_time()
            report |= {"points": against_club(learner.weights()), "seconds": seconds}
            _save(folder, learner, {name: round(value, 2) for name, value in report.items()})


def _save(folder: Path, learner: Learner, report: dict[str, float]) -> None:
    np.savez(folder / "draft.npz", **learner.checkpoint())
    (folder / "draft.npz").replace(folder / "checkpoint.npz")
    row = {"rounds": learner.turns * ROUNDS, **report}
    with (folder / "curve.csv").open("a", newline="") as file:
        writer = csv.DictWriter(file, list(row), lineterminator="\n")
        if not file.tell():
            writer.writeheader()
        writer.writerow(row)
    print(row, flush=True)


if __name__ == "__main__":
    main()
