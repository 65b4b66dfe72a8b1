"""The real program, in a process of its own."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

from websockets.sync.client import connect

from espadas.tables.database import open_database
from espadas.tables.store import Store, new_id
from espadas.tables.table import Person, Robot, Table

ESPADAS = [sys.executable, "-m", "espadas"]
CASUAL = dict.fromkeys("WNE", "casual")


def espadas(*arguments, **options):
    command = [*ESPADAS, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=240, **options)


@contextmanager
def in_a_terminal(*arguments, **options):
    """A running command that Ctrl-C can reach, even if the tests were started with it ignored."""
    with subprocess.Popen(
        [*ESPADAS, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **options,
    ) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)


def ctrl_c(process):
    """Returns what it printed, on stdout and on stderr."""
    os.killpg(process.pid, signal.SIGINT)
    return process.communicate(timeout=60)


def sit(server, table, secret, query="", **options):
    url = f"{server.url.replace('http', 'ws')}/api/tables/{table}/socket{query}"
    return connect(url, additional_headers={"cookie": f"espadas={secret}"}, **options)


def hear(socket):
    return json.loads(socket.recv(30))


class Server:
    def __init__(self, folder):
        self.path = folder / "games.db"
        self.database, self.port = f"sqlite:///{self.path}", 0
        self.log = folder / "server.log"

    def start(self):
        command = [*ESPADAS, "serve", "--port", str(self.port), "--database", self.database]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        self.url, self.port = re.search(
            r"(http://[\d.]+:(\d+))", self.process.stdout.readline()
        ).groups()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def seat_at(self, game, people="S", **live):
        """Store `game` with new players at it. Returns its id, and each one's cookie."""
        engine = open_database(self.database)
        store, seats, secrets = Store(engine), {}, []
        for seat in game.round.dealer.clockwise:
            seats[seat] = Robot("casual")
        for seat in people:
            player, secret = store.add_player()
            seats[seat] = Person(player)
            secrets.append(secret)
        table = Table(new_id(), game, seats, **live)
        store.add(table)
        engine.dispose()
        return table.id, *secrets

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self.log.read_text()
