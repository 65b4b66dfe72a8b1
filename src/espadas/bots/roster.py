"""The bots for live tables, where nobody may be kept waiting for the compiler."""

import atexit
import logging
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from threading import Event, Lock, Thread

from espadas.rules import Bot

from .levels import ENGINE_LEVELS, bot

STAND_IN = "casual"
LEAST_BUDGET = 4


def _warm_engine() -> None:
    # Compiling holds the interpreter's lock, so another process does it and we load its cache.
    command = [sys.executable, "-P", "-m", "espadas.engine.warm"]
    compiler = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    atexit.register(compiler.kill)
    compiler.wait()
    from espadas.engine.warm import warm_up

    warm_up()


class Roster:
    """Loads the engine in the background when a table first asks for it."""

    def __init__(self, warm: Callable[[], None] = _warm_engine) -> None:
        self.warm = Event()
        self._warm_engine, self._started = warm, Lock()

    def playing_for(self, level: str) -> str:
        if level not in ENGINE_LEVELS or self.warm.is_set():
            return level
        if self._started.acquire(blocking=False):
            Thread(target=self._load, daemon=True).start()
        return STAND_IN

    def bot(self, level: str, waiting: int) -> Bot:
        """Each table `waiting` behind this one halves `master`'s search, so no queue builds up."""
        if (level := self.playing_for(level)) != "master":
            return bot(level)
        from .network import BUDGET, master

        return partial(master, budget=max(BUDGET >> waiting, LEAST_BUDGET))

    def _load(self) -> None:
        try:
            self._warm_engine()
        except Exception:
            logging.getLogger(__name__).exception(
                "The engine failed to load; %s plays on", STAND_IN
            )
        else:
            self.warm.set()
