"""An engine is a value: the networks in one file of weights."""

import os
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import numpy as np
from threadpoolctl import ThreadpoolController

from espadas.rules import STANDARD, Malformed, Problem, Rules
from espadas.rules.problems import at, printable, quote

from .families import Family, family_of
from .layout import LAYOUT
from .network import Arrays, Critic, Player, Reader, WinModel, part

FOLDER = Path(__file__).with_name("weights")
MEGABYTES = 500
"""Of a file's arrays, unpacked."""
_THREADS = ThreadpoolController()


@dataclass(frozen=True, eq=False)
class Engine:
    """The networks behind `strong`, `master` and `analyse`. Only `Engine.load` is promised."""

    player: Player
    """Learnt by self-play."""
    rollout: Player
    """The rollout policy: a small copy of `player`, quick enough for play-outs."""
    imitator: Player
    """Learnt from `casual`: how an ordinary player might act."""
    critic: Critic
    reader: Reader
    win: WinModel

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Engine":
        """Raises a `Problem` unless these are weights for this version's inputs."""
        with at(file=printable(os.fspath(path))):
            named = partial(part, _arrays(Path(path)))
        player, rollout, imitator = map(Player, map(named, ("player", "rollout", "imitator")))
        critic, reader = Critic(named("critic.cards")), Reader(named("reader"))
        return cls(player, rollout, imitator, critic, reader, WinModel(named("win")))


def shipped(rules: Rules = STANDARD) -> Engine:
    """Ours for games under these rules."""
    return _shipped(family_of(rules))


@cache
def _shipped(family: Family) -> Engine:
    return Engine.load(shipped_file(family))


def shipped_file(family: Family = Family.CLASSIC) -> Path:
    [path] = (FOLDER / family).glob("*.npz")
    return path


def _arrays(path: Path) -> Arrays:
    try:
        with ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MEGABYTES * 2**20:
                raise Malformed("file-too-big", limit=MEGABYTES)
        with np.load(path, allow_pickle=False) as file, np.load(shipped_file()) as model:
            arrays, names = dict(file), {name for name in model if ".blocks." not in name}
    except FileNotFoundError:
        raise Problem("file-missing") from None
    except (OSError, BadZipFile, ValueError, MemoryError):
        raise Malformed("not-weights") from None
    if not names <= arrays.keys():
        raise Malformed("not-weights")
    if (layout := str(arrays.pop("layout"))) != LAYOUT:
        raise Malformed("weights-for-other-inputs", theirs=quote(layout), ours=LAYOUT)
    return arrays


def one_core() -> AbstractContextManager[object]:
    """These products are too small to gain from more threads, which only burn other cores."""
    limit: AbstractContextManager[object] = _THREADS.limit(limits=1, user_api="blas")
    return limit
