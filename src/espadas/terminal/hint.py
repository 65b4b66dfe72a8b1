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
    options = table(*(say(f"hint-{column}") for column in ("move", "win", "contract", "bags")))
    for option in hint["options"]:
        bags = f"{option['bags']:.1f}".replace(".", say("decimal-mark"))
        options.add_row(
            option["label"], f"{option['win_chance']:.0%}", f"{option['contract']:.0%}", bags
        )
    yield options
