"""Kills the server at random in running games: `uv run --group dev -m benchmarks.faults`."""

import asyncio
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests import crowd
from tests.running import Server

KILLS, TABLES = 100, 5

if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        guests = crowd.guests_at([server], TABLES, rng := Random(1))
        asyncio.run(crowd.kill_at_random(server, guests, KILLS, rng))
        lost, changes = crowd.moves_lost(server, guests), sum(g.version for g in guests[::2])
    print(f"{KILLS} kills over {changes} changes: {len(lost)} lost, and no table stuck")
