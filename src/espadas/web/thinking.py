"""The coach's turn on the thread where bots think. Routes import the engine once it is warm."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, ParamSpec, TypeVar

from fastapi import Depends, Request

from espadas.rules import Problem
from espadas.tables.host import Host

MOST_WAITING = 20
P = ParamSpec("P")
T = TypeVar("T")


class Thinker:
    def __init__(self, host: Host) -> None:
        self._host, self._waiting = host, 0

    @property
    def warm(self) -> bool:
        """Asking starts the warm-up."""
        return self._host.bots.playing_for("master") == "master"

    async def __call__(self, job: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
        """A job is one move at most, so that a bot is never kept waiting for a whole review."""
        if self._waiting >= MOST_WAITING:
            raise Problem("coach-busy")
        self._waiting += 1
        try:
            return await self._host.thinking.run(partial(job, *arguments, **named))
        finally:
            self._waiting -= 1


async def _warm_thinker(request: Request) -> Thinker:
    thinker: Thinker = request.app.state.thinker
    if not thinker.warm:
        raise Problem("coach-warming")
    return thinker


Think = Annotated[Thinker, Depends(_warm_thinker)]
