"""A database that is full, locked or oddly addressed; and stopping, backing up and restoring."""

import json
import resource
import shutil
import signal
import sqlite3
from contextlib import closing
from urllib.parse import quote

import httpx2
import psutil
import psycopg
import pytest

from tests.games import worked_game
from tests.running import Server, eventually, hear, sit


def health(server):
    answer = httpx2.get(f"{server.url}/healthz")
    return answer.json()["problem"] if answer.is_error else answer.text


def lead_the_ace(server, *seat):
    with sit(server, *seat) as socket:
        version = hear(socket)["table"]["version"]
        socket.send(json.dumps({"do": "move", "move": "AH", "version": version}))
        return hear(socket).get("problem", "played")


def test_a_full_disk_is_unhealthy_until_there_is_room(own_server):
    process = psutil.Process(own_server.process.pid)
    usual = process.rlimit(resource.RLIMIT_FSIZE)
    process.rlimit(resource.RLIMIT_FSIZE, (1000, usual[1]))
    assert health(own_server) == "storage-failed"
    process.rlimit(resource.RLIMIT_FSIZE, usual)
    assert health(own_server) == "ok"


def test_a_locked_database_is_busy_and_nobody_is_sent_to_check_the_disk(own_server):
    with (
        sit(own_server, *own_server.seat_at(worked_game(0))) as socket,
        closing(sqlite3.connect(own_server.path, isolation_level=None)) as database,
    ):
        hear(socket)
        database.execute("BEGIN IMMEDIATE")
        socket.send(json.dumps({"do": "move", "move": "AH", "version": 0}))
        assert (health(own_server), hear(socket)["problem"]) == ("server-busy", "server-busy")
    eventually(lambda: health(own_server) == "ok")


def test_a_read_only_database_is_unhealthy(postgres, tmp_path):
    with Server(tmp_path, url := postgres.new_database()) as server:
        eventually(lambda: health(server) == "ok")
        name = url.rpartition("/")[2]
        with psycopg.connect(url, autocommit=True) as db:
            db.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
            others = "datname = %s AND pid <> pg_backend_pid() AND query NOT LIKE '%%pg_notify%%'"
            db.execute(
                f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}", [name]
            )
        assert health(server) == "storage-failed"


def test_processes_hear_each_other_whatever_the_address_holds(postgres, tmp_path):
    password = "correct horse/@'"
    url = postgres.new_database().replace("@", f":{quote(password, safe='')}@")
    url += f"?options={quote('-c statement_timeout=60000')}"
    with Server(tmp_path, url) as one, Server(tmp_path, url) as other:
        eventually(lambda: health(one) == health(other) == "ok")
        seat = one.seat_at(worked_game(0))
        with sit(other, *seat) as tab:
            assert "AH" in hear(tab)["table"]["view"]["hand"]
            assert lead_the_ace(one, *seat) == "played"
            assert "AH" not in hear(tab)["table"]["view"]["hand"]
            httpx2.delete(f"{one.url}/api/tables/{seat[0]}", cookies={"espadas": seat[1]})
            while "table" in (message := hear(tab)):
                pass
            assert message["problem"] == "table-closed"
    assert one.log.read_text() == ""


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP], ids=str)
def test_a_stopped_server_leaves_every_move_in_the_one_file(own_server, tmp_path, stop):
    seat = own_server.seat_at(worked_game(0))
    httpx2.post(f"{own_server.url}/api/record/pad", content=b"{}")  # it starts a worker
    children = psutil.Process(own_server.process.pid).children()
    with sit(own_server, *seat):
        lead_the_ace(own_server, *seat)
        own_server.process.send_signal(stop)
        own_server.process.wait(60)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["games.db", "server.log"]
    with own_server.store() as store:
        assert store.load(seat[0]).game.round.tricks
    assert (own_server.log.read_text(), len(children) > 0) == ("", True)
    eventually(lambda: not any(map(is_alive, children)))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_workers_end_with_a_killed_server(own_server):
    httpx2.post(f"{own_server.url}/api/record/pad", content=b"{}")
    children = psutil.Process(own_server.process.pid).children()
    assert children
    own_server.kill()
    eventually(lambda: not any(map(is_alive, children)))


def test_a_backup_is_restored_as_documented_even_after_a_crash(own_server, tmp_path):
    seat, copy = own_server.seat_at(worked_game(0)), tmp_path / "copy.db"
    with closing(sqlite3.connect(own_server.path)) as live, closing(sqlite3.connect(copy)) as to:
        live.backup(to)  # as the shell's .backup does
    lead_the_ace(own_server, *seat)
    own_server.kill()
    for file in tmp_path.glob("games.db*"):
        file.unlink()
    shutil.copy(copy, own_server.path)
    own_server.start()
    assert lead_the_ace(own_server, *seat) == "played"
