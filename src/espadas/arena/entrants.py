"""From a side's name on the command line to its two bots."""

from pathlib import Path

from espadas.bots import bot
from espadas.bots.levels import ENGINE_LEVELS, level_named
from espadas.rules import Bot

from .outside import OutsideBot

COMMAND = "cmd:"
_seated: dict[str, Bot] = {}
"""This process's bots. They last the match, since starting one can take seconds."""


def members(side: str) -> tuple[str, str]:
    """`master`, `master+casual`, `casual+cmd:…`; all that follows `cmd:` is the command."""
    first, plus, second = (side, "", "") if side.startswith(COMMAND) else side.partition("+")
    return _checked(first), _checked(second if plus else first)


def _checked(name: str) -> str:
    return name if name.startswith(COMMAND) else level_named(name)


def seated(name: str, timeout: float, register: Path) -> Bot:
    if name not in _seated:
        if name in ENGINE_LEVELS:
            from espadas.engine.warm import warm_up

            warm_up()  # so that loading is not timed as a move
        command = name.removeprefix(COMMAND)
        _seated[name] = bot(name) if command == name else OutsideBot(command, timeout, register)
    return _seated[name]


def dismiss_all() -> None:
    while _seated:
        if isinstance(player := _seated.popitem()[1], OutsideBot):
            player.close()
