"""A fixed search, of `master`'s kind: its answers show any change, and its time the speed."""

import time
from hashlib import sha256
from random import Random
from typing import TypedDict

from espadas.rules import Game, Move, Side, Standing

from .analysis import analyse
from .deals import SIFT
from .instinct import instinct
from .loading import Engine
from .warm import warm_up

ROUNDS, BUDGET = 4, 64


class Bench(TypedDict):
    signature: str
    positions: int
    play_outs: int
    seconds: float
    """Of CPU time."""


def bench(engine: Engine) -> Bench:
    """Every real choice in a few rounds that the search plays against itself."""
    warm_up()
    rng, answers, play_outs, started = Random("bench"), list[Move](), 0, time.process_time()
    for number in range(ROUNDS):
        game = Game(start=Standing({Side.NS: 140 * number, Side.EW: 100 * number})).deal(rng)
        while seat := game.turn:
            move, *others = instinct(view := game.view(seat), engine).log_chances
            if others:
                found = analyse(view, BUDGET, Random(len(answers)), engine=engine, sift=SIFT)
                assert found.samples
                play_outs += sum(map(len, {*found.samples.endings.values()}))
                answers.append(move := found.best.move)
            game = game.play(move)
    return {
        "signature": sha256(" ".join(map(str, answers)).encode()).hexdigest()[:12],
        "positions": len(answers),
        "play_outs": play_outs,
        "seconds": time.process_time() - started,
    }
