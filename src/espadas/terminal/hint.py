"""A hint: the move, why, and every option's odds."""

from collections.abc import Iterator
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from espadas.text import Catalogue

from .layout import table


def hint_parts(hint: dict[str, Any], say: Catalogue) -> Iterator[RenderableType]:
    yield Text(hint["advice"], "bold")
    yield Text(hint["reason"])
    headings = (say(f"hint-{column}") for column in ("move", "win", "contract"))
    options = table(*headings, *hint["nils"].values(), hint["bags"])
    for option in hint["options"]:
        chances = option["contract"], *(option["nils"][seat] for seat in hint["nils"])
        figures = (
            f"{option['win_chance']:.1%}",
            *(f"{c:.0%}" for c in chances),
            f"{option['bags']:.1f}",
        )
        options.add_row(option["label"], *(f.replace(".", say("decimal-mark")) for f in figures))
    yield options
