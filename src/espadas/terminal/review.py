"""A review: each round's story, the moments that mattered, and one seat's grades."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from espadas.coach.grades import Grade
from espadas.text import Catalogue

_COLOURS: dict[str, str] = {
    Grade.INACCURACY: "yellow",
    Grade.MISTAKE: "dark_orange",
    Grade.BLUNDER: "red",
}


def review_parts(review: dict[str, Any], say: Catalogue) -> Iterator[RenderableType]:
    yield Text(say("review-basis", seat=say(f"seat-{review['seat']}")))
    for round in review["rounds"]:
        moves = [move for move in review["moves"] if move["round"] == round["round"]]
        yield Text(f"\n{say('round-number', number=round['round'])}", "bold underline")
        for paragraph in round["story"]:
            yield Padding(Text(" ").join(_sentence(s, moves) for s in paragraph), (0, 0, 1, 0))
        if round["moments"]:
            yield Text(say("review-moments"), "bold")
        for move in (moves[place] for place in round["moments"]):
            where = say("review-where", trick=move["trick"])
            grade = f" ({say('grade-' + move['grade'])})" if move["grade"] else ""
            heading = Text(f"{where}{grade}. ", _COLOURS.get(move["grade"], "bold"))
            yield Padding(Text.assemble(heading, move["reason"]), (0, 0, 0, 2))
        if counts := Counter(move["grade"] for move in moves if move["grade"]):
            tally = (
                f"{say(f'grade-{grade}')}: {counts[grade]}" for grade in Grade if counts[grade]
            )
            yield Text(f"\n{', '.join(tally)}.")
    line = " → ".join(f"{chance:.0%}" for chance in review["chances"])
    yield Text(f"\n{say('review-graph')}: {line}")


def _sentence(sentence: dict[str, Any], moves: list[dict[str, Any]]) -> Text:
    grade = moves[sentence["move"]]["grade"] if "move" in sentence else ""
    return Text(sentence["text"], "bold" if "heading" in sentence else _COLOURS.get(grade, ""))
