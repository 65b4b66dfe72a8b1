"""A match on a Dask cluster, which plays a lost worker's pairs again elsewhere."""

from collections import deque
from collections.abc import Generator
from concurrent.futures import CancelledError
from contextlib import suppress
from importlib.util import find_spec
from itertools import islice
from typing import Any

from espadas.rules import Problem
from espadas.rules.problems import printable, quote

from .match import Match, Pair, play_here

SECONDS = 20
"""To reach the scheduler, and for it to be without any worker."""
PAIRS_A_TASK = 10
TASKS_AHEAD = 3
"""For each thread in the cluster, so that a long match never fills its memory."""


def play_on_cluster(match: Match, address: str) -> Generator[Pair, None, None]:
    if not find_spec("distributed"):
        raise Problem("extra-missing", extra="cluster")
    from distributed import Client, KilledWorker

    try:
        with Client(address, timeout=SECONDS, set_as_default=False) as client:
            yield from _results(client, match)
    except (OSError, ValueError, RuntimeError, CancelledError, KilledWorker) as error:
        reason = printable(str(error).partition("\n")[0][:200])
        raise Problem("cluster-failed", address=quote(address), reason=reason) from None


def _results(client: Any, match: Match) -> Generator[Pair, None, None]:
    size = 1 if match.whole_games else PAIRS_A_TASK
    shares = (range(match.pairs)[first : first + size] for first in range(0, match.pairs, size))
    tasks = (client.submit(_play, match, numbers, pure=False) for numbers in shares)
    running = deque[Any]()
    while True:
        client.wait_for_workers(1, timeout=SECONDS)
        room = TASKS_AHEAD * max(sum(client.nthreads().values()), 1) - len(running)
        running.extend(islice(tasks, max(room, 0)))
        if not running:
            return
        with suppress(TimeoutError):
            yield from running[0].result(SECONDS)
            running.popleft()


def _play(match: Match, numbers: range) -> list[Pair]:
    return list(play_here(match, numbers))
