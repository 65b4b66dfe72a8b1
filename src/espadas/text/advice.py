"""Words the coach's advice. It arrives as codes and facts, so this needs no coach."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from espadas.rules import BLIND_NIL, LOOK, NIL, Move, Seat, is_card
from espadas.rules.problems import printable

from . import Catalogue


class Reason(Protocol):
    @property
    def code(self) -> str: ...
    @property
    def facts(self) -> Mapping[str, Any]: ...


class AdviceWords:
    def __init__(self, say: Catalogue, names: Mapping[Seat, str]) -> None:
        self._say, self._names = say, names

    def instruction(self, move: Move) -> str:
        """Such as "Play the 5 of clubs"."""
        kind = "card" if is_card(move) else "look" if move == LOOK else "bid"
        return self._say(f"advise-{kind}", move=self._move(move))

    def label(self, move: Move) -> str:
        """In short, for a list of options."""
        return self._say.card(move) if is_card(move) else self._move(move)

    def paragraph(self, reasons: Iterable[Reason]) -> str:
        sentences: list[str] = []
        for reason in reasons:
            details = dict(item for fact in reason.facts.items() for item in self._details(*fact))
            sentence = self._say(f"why-{reason.code}", **details)
            follows_on = sentences and sentences[-1].endswith(":")
            sentences.append(sentence if follows_on else sentence[0].upper() + sentence[1:])
        return " ".join(sentences)

    def _move(self, move: Move) -> str:
        if is_card(move):
            return self._say("the-card", rank=move[0], suit=move[1])
        return self._say(f"bid-{move}") if move in (NIL, BLIND_NIL, LOOK) else str(move)

    def _details(self, name: str, fact: Any) -> list[tuple[str, Any]]:
        """The catalogue's variables for one fact."""
        say = self._say
        match name:
            case "rival" if not is_card(fact):
                return [(name, say("a-bid-of", bid=self._move(fact)))]
            case "card" | "against" | "rival":
                return [(name, self._move(fact))]
            case "cards":
                *others, last = map(say.card, fact)
                listed = say("and-last", others=", ".join(others), last=last) if others else last
                return [(name, listed), ("length", len(fact))]
            case "seat":
                return [(name, printable(self._names.get(fact) or say(f"seat-{fact}")))]
            case "suit":
                return [(name, say(f"suit-{fact}"))]
            case "figure" | "rival_figure":
                return [(name, round(fact, 1)), (f"{name}_percent", round(100 * fact))]
        return [(name, fact)]
