"""Records a release: its surface, and a database that its own server filled.

Run it with the release's `src` first on PYTHONPATH: `python -m tests.released.make`.
"""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import httpx2

from tests.games import SHEET
from tests.released import surface
from tests.released.visits import HERE, answers, play
from tests.running import CASUAL, Server, hear, sit


def fill(server):
    ana, rui = (httpx2.Client(base_url=f"{server.url}/api", timeout=300) for _ in range(2))
    tables, rng = {}, Random(0)
    for name, rules, moves in (("finished", {"max_rounds": 3}, 99), ("unfinished", {}, 19)):
        tables[name] = ana.post("/tables", json={"levels": CASUAL, "rules": rules}).json()["id"]
        play(server, tables[name], [ana.cookies["espadas"]], moves, rng)
    tables["friends"] = ana.post("/friends", json={"name": "Ana"}).json()["id"]
    rui.post(f"/tables/{tables['friends']}/seat", json={"seat": "N", "name": "Rui"})
    secrets = [client.cookies["espadas"] for client in (ana, rui)]
    with sit(server, tables["friends"], secrets[0]) as socket:
        hear(socket)
        socket.send(json.dumps({"do": "say", "text": "Olá"}))
        socket.send(json.dumps({"do": "start"}))
        while not hear(socket)["table"]["company"]["started"]:
            pass
    play(server, tables["friends"], secrets, 6, rng)
    tables["pad"] = ana.post("/record/pad?rules={}", content=SHEET.read_bytes()).json()["id"]
    server.warm_up()
    while ana.post("/progress").json()["ungraded"]:
        pass
    puzzle = ana.get("/puzzle").json()
    ana.post("/puzzle", json={"puzzle": puzzle["puzzle"], "move": puzzle["table"]["legal"][0]})
    return {"secrets": secrets, "tables": tables, "answers": answers(server, secrets[0], tables)}


def bare(described):
    """Without what belongs to this machine, or to no promise."""
    for key in ("docstring", "git_info", "source_link"):
        described.pop(key, None)
    return described | {"filepath": described["name"]} if "filepath" in described else described


def write(name, text):
    (HERE / name).write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    names = sorted({*surface.flags(), *surface.routes()})
    (HERE / "surface.txt").write_text("".join(f"{name}\n" for name in names), "utf-8")
    write("library.json.gz", json.dumps(json.loads(surface.library().as_json(), object_hook=bare)))
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        write("stored.json.gz", json.dumps(fill(server)))
        with closing(sqlite3.connect(server.path)) as database:
            write("games.sql.gz", "\n".join(database.iterdump()))
