"""A register of the outside bots that are running, by which anyone can end them."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

import psutil


def register_process(register: Path, pid: int) -> Path:
    """Its trace in the folder `register`. The start time tells it from a later one with its id."""
    (trace := register / str(pid)).touch()  # at once, since this worker may be killed
    with suppress(psutil.Error):
        trace.write_text(str(psutil.Process(pid).create_time()))
    return trace


def end_registered(register: Path) -> None:
    """End the bots, and their children, that killed workers have left running."""
    for trace in register.iterdir():
        end_process(trace)


def end_process(trace: Path) -> None:
    """With all that it started, even if it has ended by itself."""
    pid, started = int(trace.name), trace.read_text()
    family = _family(pid, float(started)) if started else []
    if sys.platform != "win32":  # where an orphan gets a new parent, but keeps its group
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)
    for process in family:
        with suppress(psutil.Error):
            process.kill()
    trace.unlink()


def _family(pid: int, started: float) -> list[psutil.Process]:
    with suppress(psutil.Error):
        bot = psutil.Process(pid)
        return [bot, *bot.children(recursive=True)] if bot.create_time() == started else []
    family = []
    # On Windows an orphan still names the parent that it had.
    for process in psutil.process_iter(["ppid"]):
        with suppress(psutil.Error):
            if process.info["ppid"] == pid and process.create_time() >= started:
                family += [process, *process.children(recursive=True)]
    return family
