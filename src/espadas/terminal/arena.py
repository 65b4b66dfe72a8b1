"""A match's report as a sentence and a table."""

from collections.abc import Iterator
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from espadas.rules.problems import printable
from espadas.text import Catalogue

from .layout import table

_ROWS = {
    "contract": "{:.2f}",
    "sets": "{:.1%}",
    "nils": "{:.3f}",
    "nils_made": "{:.0%}",
    "bags": "{:.2f}",
    "median_ms": "{:.2f}",
    "p99_ms": "{:.2f}",
}


def report_parts(report: dict[str, Any], say: Catalogue) -> Iterator[RenderableType]:
    def figure(form: str, value: float | None) -> str:
        return "–" if value is None else form.format(value).replace(".", say("decimal-mark"))

    if not report["complete"]:
        yield Text(say("arena-stopped"))
    a, b = (printable(side["name"]) for side in report["sides"])
    games = report["measure"] == "games"
    mean = figure("{:.1%}" if games else "{:+.1f}", report["mean"])
    margin = figure("{:.1%}" if games else "{:.1f}", report["margin"])
    yield Text(say(f"arena-{report['measure']}", a=a, b=b, mean=mean, margin=margin), "bold")
    yield Text(say("arena-basis", count=report["pairs"], seed=str(report["seed"])))
    sides = table("", a, b)
    for key, form in _ROWS.items():
        sides.add_row(say(f"arena-{key}"), *(figure(form, side[key]) for side in report["sides"]))
    yield sides
