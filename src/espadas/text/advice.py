"""Words the coach's advice. It arrives as codes and facts, so this needs no coach."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from espadas.rules import BLIND_NIL, LOOK, NIL, Move, Rules, Seat, is_card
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

    def name(self, seat: Seat) -> str:
        return printable(self._names.get(seat) or self._say(f"seat-{seat}"))

    def nil_heading(self, bidder: Seat, mover: Seat) -> str:
        return (
            self._say("hint-nil")
            if bidder == mover
            else self._say("hint-nil.of", name=self.name(bidder))
        )

    def bags_heading(self, rules: Rules) -> str:
        return self._say("hint-bags" if rules.bag_limit else "hint-overtricks")

    def paragraph(self, reasons: Iterable[Reason]) -> str:
        """To the player who is about to move."""
        return _joined(self._say(f"why-{r.code}", **self._variables(r)) for r in reasons)

    def told(self, reasons: Iterable[Reason], mover: Seat, reader: Seat) -> str:
        """Of a move that was made. A reason needs a form of its own only if it says "you"."""
        about = {"name": self.name(mover), "who": "you" if mover == reader else "other"}
        sentences = []
        for reason in reasons:
            key = f"{'told' if f'told-{reason.code}' in self._say else 'why'}-{reason.code}"
            sentences.append(self._say(key, **about, **self._variables(reason, reader)))
        return _joined(sentences)

    def event(self, event: Reason, reader: Seat) -> str:
        return _joined([self._say(f"story-{event.code}", **self._variables(event, reader))])

    def _move(self, move: Move) -> str:
        if is_card(move):
            return self._say("the-card", rank=move[0], suit=move[1])
        return self._say(f"bid-{move}") if move in (NIL, BLIND_NIL, LOOK) else str(move)

    def _variables(self, reason: Reason, reader: Seat | None = None) -> dict[str, Any]:
        facts = reason.facts
        variables = dict(item for fact in facts.items() for item in self._details(*fact))
        if reader:
            is_yours = facts.get("seat") == reader or facts.get("side") == reader.side
            variables["whose"] = "yours" if is_yours else "other"
        return variables

    def _details(self, name: str, fact: Any) -> list[tuple[str, Any]]:
        """The catalogue's variables for one fact."""
        say = self._say
        match name:
            case "rival" if fact == LOOK:
                return [(name, say("looking"))]
            case "rival" if not is_card(fact):
                return [(name, say("a-bid-of", bid=self._move(fact))), ("bid", self._move(fact))]
            case "card" | "against" | "rival":
                return [(name, self._move(fact))]
            case "cards":
                *others, last = map(say.card, fact)
                listed = say("and-last", others=", ".join(others), last=last) if others else last
                return [(name, listed), ("length", len(fact))]
            case "seat":
                return [(name, self.name(fact))]
            case "suit":
                return [(name, say(f"suit-{fact}"))]
            case "figure" | "rival_figure":
                wholes = {f"{name}_percent": round(100 * fact), f"{name}_whole": round(fact)}
                return [(name, round(fact, 1)), *wholes.items()]
        return [(name, fact)]


def _joined(sentences: Iterable[str]) -> str:
    text = ""
    for sentence in sentences:
        text += " " + (sentence if text.endswith(":") else sentence[0].upper() + sentence[1:])
    return text.lstrip()
