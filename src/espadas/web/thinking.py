"""A visitor's turn at the workers: for the coach, and for reading files."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, ParamSpec, TypeVar

from fastapi import Depends, Request

from espadas.rules import Problem
from espadas.tables.workers import Asker, Kind, Workers

from .visitors import Player, TheHost, network_of

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Thinker:
    workers: Workers
    kind: Kind
    asker: Asker

    async def __call__(self, job: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
        """A job is one move at most, so that a bot is never kept waiting for a whole review."""
        return await self.workers.run(partial(job, *arguments, **named), self.kind, self.asker)


def _coach(kind: Kind) -> Callable[..., object]:
    async def thinker(request: Request, host: TheHost, player: Player) -> Thinker:
        if not host.thinking.warm:
            raise Problem("coach-warming")
        return Thinker(host.thinking.workers, kind, Asker(network_of(request), player))

    return thinker


async def _reader(request: Request, host: TheHost, player: Player) -> Thinker:
    return Thinker(host.readers, Kind.REVIEW, Asker(network_of(request), player))


Think = Annotated[Thinker, Depends(_coach(Kind.HINT))]
"""For someone who is about to move. Routes import the engine only once they have this."""
Ponder = Annotated[Thinker, Depends(_coach(Kind.REVIEW))]
Read = Annotated[Thinker, Depends(_reader)]
