"""The bots for live tables, where nobody may be kept waiting for the compiler or for a queue."""

from functools import partial
from importlib import import_module

from espadas.rules import Bot

from .levels import ENGINE_LEVELS, bot

STAND_IN = "casual"
LEAST_BUDGET = 4


def warm_engine() -> None:
    """For a process that will think. The first after installing compiles the kernel."""
    from espadas.engine.warm import warm_up

    warm_up()


class Roster:
    def stand_in(self, level: str) -> str:
        return STAND_IN if level in ENGINE_LEVELS else level

    def load(self) -> None:
        import_module("espadas.bots.network")

    def bot(self, level: str, backlog: int = 0) -> Bot:
        """Each move in the `backlog` halves `master`'s search, so no queue builds up."""
        if not self.hurries(level, backlog):
            return bot(level)
        from .network import BUDGET, master

        return partial(master, budget=max(BUDGET >> backlog, LEAST_BUDGET))

    def hurries(self, level: str, backlog: int) -> bool:
        return level == "master" and backlog > 0
