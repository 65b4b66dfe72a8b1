"""The weights that come with the package."""

from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from threadpoolctl import ThreadpoolController

from .network import Arrays, Critic, Player, Reader, WinModel, part

FOLDER = Path(__file__).with_name("weights")
_THREADS = ThreadpoolController()


class Networks(NamedTuple):
    player: Player
    """Learnt by self-play."""
    understudy: Player
    """A small copy of `player`, quick enough for play-outs."""
    club: Player
    """Learnt from `casual`: how an ordinary player might act."""
    critic: Critic
    reader: Reader
    win: WinModel

    @classmethod
    def of(cls, arrays: Arrays) -> "Networks":
        return cls(
            Player(part(arrays, "player")),
            Player(part(arrays, "understudy")),
            Player(part(arrays, "club")),
            Critic(part(arrays, "critic.cards")),
            Reader(part(arrays, "reader")),
            WinModel(part(arrays, "win")),
        )


@cache
def networks() -> Networks:
    [path] = FOLDER.glob("*.npz")
    with np.load(path, allow_pickle=False) as arrays:
        return Networks.of(dict(arrays))


def one_core() -> AbstractContextManager[object]:
    """These products are too small to gain from more threads, which only burn other cores."""
    limit: AbstractContextManager[object] = _THREADS.limit(limits=1, user_api="blas")
    return limit
