"""`python -m training FOLDER --rounds N`: train, or carry on from the checkpoint in FOLDER."""

import argparse
import csv
import time
from math import inf
from pathlib import Path
from random import Random

import numpy as np
import torch
from threadpoolctl import threadpool_limits

from espadas.engine.families import Family

from . import checkpoints, models
from .device import GPU
from .imitate import imitate_casual
from .learner import Learner
from .progress import against_imitator

SAVE_TURNS = 40 if GPU else 100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, required=True, help="of self-play, in all")
    parser.add_argument("--minutes", type=float, default=inf, help="finish by then, rounds or not")
    parser.add_argument("--batch", type=int, default=131072 if GPU else 1024, help="rounds a turn")
    parser.add_argument("--imitate", type=int, default=20_000, help="rounds of `casual` to watch")
    parser.add_argument(
        "--games", type=Family, choices=Family, help="for a new run: classic, or those of --start"
    )
    parser.add_argument(
        "--width", type=float, choices=(1, 1.5, 2, 3, 4), default=1, help="for a new run"
    )
    parser.add_argument("--depth", type=int, choices=range(9), default=0, help="likewise")
    parser.add_argument("--start", type=Path, help="a run whose networks a new one begins with")
    parser.add_argument("--seed", type=int, default=1)
    threadpool_limits(1)
    torch.set_num_threads(1)
    torch.set_float32_matmul_precision("high" if GPU else "highest")
    torch.set_flush_denormal(True)
    train(**vars(parser.parse_args()))


def train(
    folder: Path,
    rounds: int,
    batch: int,
    imitate: int,
    seed: int,
    games: Family | None = None,
    start: Path | None = None,
    width: float = 1,
    depth: int = 0,
    minutes: float = inf,
) -> None:
    torch.manual_seed(seed)
    if not checkpoints.exists(folder):
        first = checkpoints.load(start) if start else None
        networks = first.networks(width, depth) if first else models.Networks(width, depth)
        games = games or (first.games if first else Family.CLASSIC)
        if imitate:
            imitate_casual(networks, games, imitate, Random(seed), trained=bool(start))
        checkpoints.save(folder, networks, 0, games)
    saved = checkpoints.load(folder)
    networks, done, games = saved.networks(), saved.rounds, saved.games
    torch.manual_seed(seed + done)
    learner = Learner(networks, games, batch, np.random.default_rng([seed, done]))
    begun = noted = time.time()
    for turn, played in enumerate(range(done + batch, rounds + batch, batch), 1):
        hurry = min((time.time() - begun) / (60 * minutes), 1)
        report = learner.turn(max((played - batch) / rounds, hurry))
        if turn % SAVE_TURNS == 0 or played >= rounds or hurry == 1:
            report |= against_imitator(networks, games, batch) | {"seconds": time.time() - noted}
            noted = time.time()
            checkpoints.save(folder, networks, played, games)
            _note(folder, {"rounds": played} | {key: round(x, 2) for key, x in report.items()})
        if hurry == 1:
            break


def _note(folder: Path, row: dict[str, float]) -> None:
    with (folder / "curve.csv").open("a", newline="") as file:
        writer = csv.DictWriter(file, list(row), lineterminator="\n")
        if not file.tell():
            writer.writeheader()
        writer.writerow(row)
    print(row, flush=True)


if __name__ == "__main__":
    main()
