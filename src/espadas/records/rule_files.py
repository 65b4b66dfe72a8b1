"""House rules as the command line takes them: a preset or a TOML file, and `key=value` changes."""

import tomllib
from collections.abc import Iterable
from pathlib import Path

from espadas.rules import PRESETS, Malformed, Rules
from espadas.rules.problems import at, nearest, printable, quote

from .fields import as_object, parse_rules
from .files import read_text


def chosen_rules(source: str, changes: Iterable[str] = ()) -> Rules:
    pairs = {}
    for change in changes:
        key, equals, value = change.partition("=")
        if not equals:
            raise Malformed("rule-needs-value", text=quote(change))
        pairs[key] = value
    return parse_rules(pairs, _base(source))


def _base(source: str) -> Rules:
    if (name := source.strip().lower()) in PRESETS:
        return PRESETS[name]
    if not name.endswith(".toml") and not Path(source).is_file():
        if guess := nearest(name, PRESETS):
            raise Malformed("preset-misspelt", text=quote(source), guess=guess)
        raise Malformed("preset-unknown", text=quote(source), choices=", ".join(PRESETS))
    with at(file=printable(source)):
        try:
            return parse_rules(as_object(tomllib.loads(read_text(Path(source))), "rules"))
        except (ValueError, RecursionError) as error:
            raise Malformed("not-toml", reason=printable(str(error))) from None
