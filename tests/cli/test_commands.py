import json
import os
import socket
import subprocess
import sys
import time
from functools import partial

import httpx2
import pytest

from tests.games import WORKED, worked_record
from tests.running import ctrl_c, espadas, in_a_terminal


def test_replay_as_json():
    result = json.loads(espadas("replay", WORKED, "--json").stdout)
    assert result["rounds"][0]["taken"] == {"S": 5, "W": 4, "N": 3, "E": 1}
    assert result["rounds"][0]["points"] == result["score"] == {"NS": 71, "EW": -59}
    assert (result["bags"], result["winner"]) == ({"NS": 1, "EW": 1}, None)


@pytest.mark.parametrize(
    "how", [["--lang", "pt", "replay"], ["replay", "--lang", "PT"], ["replay"]]
)
def test_replay_in_portuguese(how, monkeypatch):
    if how == ["replay"]:
        monkeypatch.setenv("LANGUAGE", "pt_PT")
    lines = [" ".join(line.split()) for line in espadas(*how, WORKED).stdout.splitlines()]
    assert "1 › A♥ 5♥ 3♥ R♥ Tu" in lines
    assert "Nil falhado: Cleo -100" in lines


def test_names_stay_text(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(worked_record() | {"players": {"E": "[/b]\x1b[2J"}}))
    assert "Nil failed: [/b]�[2J" in espadas("replay", path).stdout


def test_a_refused_file_is_one_sentence_and_the_others_are_still_shown(tmp_path):
    result = espadas("replay", tmp_path / "lost.json", WORKED, "--json")
    assert result.stderr == f"espadas: {tmp_path / 'lost.json'}: there is no such file.\n"
    assert (result.returncode, len(result.stdout.splitlines())) == (1, 1)


@pytest.mark.parametrize("usage", [["replay"], ["dance"], ["arena", "casual", "casual"]])
def test_wrong_usage_is_exit_2(usage):
    assert espadas(*usage).returncode == 2


def test_help_loads_nothing_heavy():
    result = espadas("--help", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"numba", "numpy", "fastapi", "sqlalchemy", "sqlite3"}


def test_the_rules_need_only_the_standard_library():
    new = "{name.split('.')[0] for name in {*sys.modules} - old} - sys.stdlib_module_names"
    code = f"import sys; old = {{*sys.modules}}; import espadas.rules; print({new})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "{'espadas'}\n"


def test_a_port_that_was_asked_for_and_is_busy(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = espadas("serve", "--port", port, "--database", f"sqlite:///{tmp_path}/a.db")
    assert result.returncode == 1
    assert result.stderr == f"espadas: port {port} is in use; choose another with --port.\n"


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("games.db", "--database takes a URL"),
        ("sqlite:///{folder}/no/such.db", "unable to open database file"),
        (f"sqlite:///{WORKED}", "file is not a database"),
    ],
)
def test_a_bad_database_is_one_sentence(tmp_path, url, cause):
    result = espadas("serve", "--port", 0, "--database", url.format(folder=tmp_path))
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert cause in result.stderr


def test_with_no_command_it_opens_the_browser_on_a_free_port_for_the_local_player(tmp_path):
    opened = tmp_path / "opened"
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> {opened}\n')
    browser.chmod(0o755)
    environment = os.environ | {"BROWSER": str(browser), "XDG_DATA_HOME": str(tmp_path)}
    with in_a_terminal(env=environment) as first, in_a_terminal(env=environment) as second:
        urls = [process.stdout.readline().split()[4] for process in (first, second)]
        assert urls[0] != urls[1]
        table = httpx2.post(f"{urls[0]}api/tables", json={}).json()["id"]
        assert [game["id"] for game in httpx2.get(f"{urls[1]}api/tables").json()["games"]] == [
            table
        ]
        assert httpx2.get(urls[0], headers={"host": "rebound.example"}).status_code == 403
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline and not (
            opened.exists() and opened.read_text().count("\n") == 2
        ):
            time.sleep(0.05)
        assert set(opened.read_text().split()) == set(urls)
        assert [ctrl_c(process)[1] for process in (first, second)] == ["", ""]


def test_pipes_carry_utf_8_whatever_the_code_page(tmp_path):
    as_on_windows = os.environ | {"PYTHONIOENCODING": "cp1252", "XDG_DATA_HOME": str(tmp_path)}
    run = partial(espadas, env=as_on_windows, encoding="utf-8", errors="replace")
    assert "A♥" in run("replay", WORKED).stdout
    assert "Q♦" in run("hint", "--hand", "ZZ").stderr
    assert "“♠♠”" in run("play", "--partner", "casual", input="3\n♠♠\n").stdout


def test_a_python_that_has_no_numba_is_told_which_to_use():
    code = "import sys; sys.modules['numba'] = None; from espadas.cli import main; main()"
    command = [sys.executable, "-c", code, "replay", WORKED]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert "uv run --python 3.13 espadas" in result.stderr
