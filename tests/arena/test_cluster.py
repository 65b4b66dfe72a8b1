"""On a real scheduler, with two worker processes."""

import json
import shlex
import socket
import subprocess
import sys
import time

import pytest
from distributed import Client

from espadas.arena import Match, cluster, play_pairs, run_match
from espadas.rules import Problem
from tests.running import ESPADAS, in_a_terminal

QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


@pytest.fixture
def dask(tmp_path):
    """The scheduler's address, and the workers."""

    def start(*arguments):
        options = "--host", "127.0.0.1", "--scheduler-file", file, "--no-dashboard"
        command = [sys.executable, "-m", "dask", *arguments, *options]
        return subprocess.Popen([*command, "--dashboard-address", "127.0.0.1:0"], **QUIET)

    file = tmp_path / "scheduler.json"
    processes = [start("scheduler", "--port", "0")]
    processes += (start("worker", "--no-nanny", "--nthreads", "2") for _ in range(2))
    try:
        with Client(scheduler_file=file, timeout=60) as client:
            client.wait_for_workers(2, timeout=60)
            address = client.scheduler.address
        yield address, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_the_result_is_that_of_one_core_even_if_a_worker_is_lost(dask, tmp_path, monkeypatch):
    address, workers = dask
    options = "--rounds", 300, "--seed", 5, "--json", "--save", tmp_path, "--cluster", address
    with in_a_terminal("arena", "casual", "beginner", *options) as process:
        while not (tmp_path / "00020-NS.json").exists():
            assert process.poll() is None
            time.sleep(0.01)
        workers[0].kill()
        assert not (tmp_path / "00300-NS.json").exists()
        output, errors = process.communicate(timeout=120)
    alone, result = run_match(Match("casual", "beginner", 300, seed=5)), json.loads(output)
    assert (result["mean"], result["margin"], errors) == (alone.mean, alone.margin, "")

    outside = "cmd:" + shlex.join([*ESPADAS, "bot", "beginner"])
    assert (
        run_match(Match("casual", outside, 20, seed=5), cluster=address).results
        == alone.results[:20]
    )
    with pytest.raises(Problem, match="bot-crashed"):
        run_match(Match("casual", "cmd:true", 1), cluster=address)

    monkeypatch.setattr(cluster, "SECONDS", 2)
    next(pairs := play_pairs(Match("casual", "casual", 10_000), cluster=address))
    workers[1].kill()
    with pytest.raises(Problem, match="cluster-failed"):
        list(pairs)


def test_a_scheduler_that_does_not_answer_is_one_problem(monkeypatch):
    monkeypatch.setattr(cluster, "SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for address in f"127.0.0.1:{deaf.getsockname()[1]}", "carrier-pigeon://127.0.0.1:1":
            with pytest.raises(Problem, match="cluster-failed"):
                next(play_pairs(Match("casual", "casual", 1), cluster=address))
