"""Rounds a second on one core: `uv run --group bench benchmarks/kernel.py`."""

import random
import time
from collections.abc import Callable

import numpy as np
import pyspiel

from espadas.engine import Batch
from espadas.engine.encoding import copies, fresh_game
from espadas.engine.network import Policy
from espadas.engine.playout import play_out
from espadas.engine.shipped import networks, one_core
from espadas.engine.worth import stakes
from espadas.kernel.chance import deal, play_randomly
from espadas.kernel.scoring import settle
from espadas.kernel.state import LOOK, Floats
from espadas.rules import STANDARD

SECONDS = 3
FRESH = fresh_game(STANDARD)


def rate(work: Callable[[], float]) -> float:
    """`work` returns how much it did."""
    work()
    started, done = time.perf_counter(), 0.0
    while (elapsed := time.perf_counter() - started) < SECONDS:
        done += work()
    return done / elapsed


def random_rounds() -> int:
    states = copies(FRESH, 2048)
    deal(states, random.getrandbits(62))
    play_randomly(states, random.getrandbits(62))
    settle(states)
    return len(states)


def stepped_rounds() -> int:
    batch = Batch(8192)
    while not batch.over.all():
        batch.step(batch.random_moves())
    return len(batch.points())


def open_spiel_round(game: pyspiel.Game) -> int:
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))  # its deal is uniform too
    state.returns()
    return 1


def network_rounds(count: int = 512) -> int:
    states = copies(FRESH, count)
    deal(states, random.getrandbits(62))
    play_out(states, [LOOK], networks(), stakes(networks().win, FRESH), np.random.default_rng())
    return count


def operations_a_round() -> float:
    """Counted from the shapes of the products that the play-outs really make."""
    product, operations = Policy._product, []

    def counting(self: Policy, layer: str, x: Floats) -> Floats:
        result = product(self, layer, x)
        operations.append(2 * x.size * result.shape[1])
        return result

    Policy._product = counting
    rounds = network_rounds()
    del Policy._product
    return sum(operations) / rounds


def main() -> None:
    game, square = pyspiel.load_game("spades"), np.ones((1024, 1024), np.float32)
    with one_core():
        ours, theirs = rate(random_rounds), rate(lambda: open_spiel_round(game))
        print(
            f"Random rounds a second: {ours:,.0f}, {ours / theirs:.0f}x OpenSpiel's {theirs:,.0f}"
        )
        print(f"The same, a move at a time through Batch: {rate(stepped_rounds):,.0f}")
        played, peak = rate(network_rounds), rate(lambda: 2 * (square @ square).size * len(square))
        used = played * operations_a_round()
        print(f"Network rounds a second: {played:,.0f}, which is {used / 1e9:.0f} GFLOP/s")
        print(
            f"A large matrix product: {peak / 1e9:.0f} GFLOP/s; play-outs reach {used / peak:.0%}"
        )


if __name__ == "__main__":
    main()
