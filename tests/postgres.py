"""A PostgreSQL server of our own, on loopback, which a test may stop and start."""

import os
import shutil
import socket
import subprocess
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

import psycopg

# Debian keeps the server's programs off the PATH.
PATH = os.pathsep.join([os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin"))])
PG_CTL = shutil.which("pg_ctl", path=PATH)


class Postgres:
    def __enter__(self):
        self._folder, self._numbers = mkdtemp(prefix="espadas-postgres-"), count()
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self._control("init", "-o", "--no-sync --auth=trust --encoding=UTF8 --no-locale -U espadas")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        self._control("start", "-l", "log", "-o", f"-h 127.0.0.1 -p {self._port} -k ''")

    def stop(self):
        """As in a crash."""
        self._control("stop", "-m", "immediate")

    def new_database(self):
        server, name = f"postgresql://espadas@127.0.0.1:{self._port}", f"db{next(self._numbers)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as db:
            db.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _control(self, *arguments):
        command = [PG_CTL, "-s", "-D", "data", *arguments]
        subprocess.run(command, check=True, cwd=self._folder, user=self._user)
