"""The games that training plays: mostly standard, and a share under random house rules."""

from random import Random
from typing import Any

import numpy as np

from espadas.engine.encoding import fresh_game
from espadas.kernel.chance import deal
from espadas.kernel.state import STATE, States
from espadas.rules import PRESETS, STANDARD, Rules
from espadas.rules.house import CHOICES

HOUSE_SHARE = 0.3
ABANDONED = 0.02
"""The chance, each round, that a game is dropped, so that none goes on for ever."""
_NUMBERS: dict[str, tuple[Any, ...]] = {
    "target": (100, 200, 250, 300, 400, 750, 1000),
    "floor": (-100, -200, -300, -500),
    "max_rounds": (1, 2, 4, 8, 13),
    "nil": (0, 0, 25, 50, 50, 150, 200, 400),
    "bag_limit": (0, 0, 0, 1, 3, 5, 7, 15, 20),
    "min_contract": (2, 4, 4, 5, 6),
}
_KEPT = ["cards", "score", "bags", *STATE.names[STATE.names.index("target") :]]


def draw_rules(rng: Random) -> Rules:
    if rng.random() > HOUSE_SHARE:
        return STANDARD
    rules = rng.choice([STANDARD, STANDARD, *PRESETS.values()])
    options = {key: values[1:] for key, values in CHOICES.items()} | _NUMBERS
    changes = {key: rng.choice(values) for key, values in options.items() if rng.random() < 0.15}
    if changes.get("bidding", rules.bidding) in ("whiz", "suicide") and changes.get("nil") == 0:
        del changes["nil"]
    return rules.changed(changes)


def new_games(count: int, rng: Random) -> States:
    games = np.zeros(count, STATE)
    for i in range(count):
        games[i] = fresh_game(draw_rules(rng))[0]
    return games


def next_rounds(settled: States, ended: np.ndarray, rng: Random) -> States:
    """Deal on in each game, or start a new one. The deal moves left, so the sides swap places."""
    states = np.zeros(len(settled), STATE)
    states[_KEPT] = settled[_KEPT]
    for field in ("score", "bags"):
        states[field] = settled[field][:, ::-1]
    ended = ended | np.array([rng.random() < ABANDONED for _ in ended])
    states[ended] = new_games(ended.sum(), rng)
    deal(states, rng.getrandbits(63))
    return states
