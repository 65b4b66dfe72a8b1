"""Many tables at once, over real sockets: `uv run -m benchmarks.load sqlite|postgres|bots`."""

import asyncio
import gc
import json
import resource
import sys
import time
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory

import psutil
from websockets import ClientConnection, connect

from espadas.bots import bot
from espadas.rules import Game
from espadas.tables.company import Company
from tests import crowd
from tests.games import played_on
from tests.postgres import Postgres
from tests.running import Server, socket_url

MOST_ROUNDS = 10
"""Each table starts somewhere in a game of this length, since a longer record costs more."""


@dataclass
class Times:
    people: list[float] = field(default_factory=list)
    """From sending a move until every seat has it."""
    bots: list[float] = field(default_factory=list)
    """From a bot's turn to its move."""


async def hear_all(sockets: list[ClientConnection]) -> list[dict]:
    return [json.loads(await socket.recv())["table"] for socket in sockets]


async def play(sockets: list[ClientConnection], shown: list[dict], pace: float, seconds: float):
    """A person's move every `pace` seconds. Leaves the latest tables in `shown`."""
    rng, times, end = Random(), Times(), time.monotonic() + seconds
    due = time.monotonic() + rng.uniform(0, pace)
    while True:
        wishes = [
            (s, wish)
            for s, t in zip(sockets, shown, strict=True)
            if (wish := crowd.wish_at(t, rng))
        ]
        if wishes:
            if max(due, time.monotonic()) > end:
                return times
            await asyncio.sleep(due - time.monotonic())
            due += pace
        started = time.monotonic()
        if wishes:
            await wishes[0][0].send(wishes[0][1])
        shown[:] = await hear_all(sockets)
        (times.people if wishes else times.bots).append(time.monotonic() - started)


async def seat(servers: list[Server], tables: int, people: str) -> list[tuple[list, list]]:
    rng, seated = Random(0), []
    for _ in range(tables):
        game = Game(crowd.ENDLESS)
        for moves in (*[56] * rng.randrange(MOST_ROUNDS), rng.randrange(56)):
            game = played_on(game.deal(rng), moves, rng, bot("casual"))
        company = Company("", started=True)
        seated.append(servers[0].seat_at(game, people, level="master", company=company))
    connected = []
    for table_id, *secrets in seated:
        sockets = [
            await connect(
                socket_url(servers[i % len(servers)], table_id),
                additional_headers={"cookie": f"espadas={secret}"},
            )
            for i, secret in enumerate(secrets)
        ]
        connected.append((sockets, await hear_all(sockets)))
    return connected


def spread(times: list[float]) -> str:
    cuts = quantiles(times, n=100, method="inclusive")
    return f"median {1000 * cuts[49]:.0f} ms, p99 {1000 * cuts[98]:.0f} ms"


async def measure(servers: list[Server], tables: int, people: str, stages: list) -> None:
    connected = await seat(servers, tables, people)
    processes = [psutil.Process(server.process.pid) for server in servers]
    for pace, seconds in stages:
        for process in processes:
            process.cpu_percent()
        started = time.monotonic()
        results = await asyncio.gather(*(play(*table, pace, seconds) for table in connected))
        moves, bots = ([t for r in results for t in vars(r)[who]] for who in ("people", "bots"))
        print(
            f"every {pace} s: {len(moves) / (time.monotonic() - started):.0f} moves/s,",
            spread(moves) + (f"; bots {spread(bots)};" if bots else ";"),
            ", ".join(
                f"{p.cpu_percent():.0f}% CPU, {p.memory_info().rss / 1e6:.0f} MB" for p in processes
            ),
            flush=True,
        )


def main(kind: str) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # our own pauses would count as the server's
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        databases = (
            [stack.enter_context(Postgres()).new_database()] * 2 if kind == "postgres" else [None]
        )
        servers = [stack.enter_context(Server(folder, database)) for database in databases]
        if kind == "bots":
            servers[0].warm_up()
            asyncio.run(measure(servers, 50, "S", [(2, 20)] * 3))
        else:
            asyncio.run(
                measure(servers, 500, "NESW", [(4, 12), (2, 30), (1.4, 10), (1, 10), (0.5, 10)])
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
