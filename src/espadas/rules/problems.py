"""Errors as a code and arguments, so that each face can word them in the user's language."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any

LONGEST_QUOTE = 40


class Problem(Exception):
    """Something refused. `espadas.text` turns `code`, `details` and `place` into a sentence."""

    def __init__(self, code: str, /, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
        self.place: dict[str, str | int] = {}
        self.names: Mapping[Any, str] = {}
        """By seat, where people would not know themselves as North or South."""

    def __str__(self) -> str:
        facts = [f"{name}={value}" for name, value in (*self.place.items(), *self.details.items())]
        return f"{self.code} ({', '.join(facts)})" if facts else self.code


class IllegalMove(Problem):
    """A well-formed move that breaks the rule named by `code`."""


class Malformed(Problem):
    """Input that is not a move, card, hand, rule or record at all."""


@contextmanager
def at(**place: str | int) -> Iterator[None]:
    """Name where any `Problem` raised inside happened; outer places come first."""
    try:
        yield
    except Problem as problem:
        problem.place = place | problem.place
        raise


@contextmanager
def naming(names: Mapping[Any, str]) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        problem.names = names
        raise


def quote(value: object) -> str:
    """Someone's input, short and printable enough to repeat in a message."""
    if isinstance(value, list | tuple | dict):
        return "{…}" if isinstance(value, dict) else "[…]"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    text = str(value)
    return printable(text[:LONGEST_QUOTE]) + "…" * (len(text) > LONGEST_QUOTE)


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "�" for letter in text)


def nearest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    """The choice that `word` is probably a misspelling of."""
    matches = get_close_matches(word[:LONGEST_QUOTE], list(choices), n=1, cutoff=likeness)
    return matches[0] if matches else None
