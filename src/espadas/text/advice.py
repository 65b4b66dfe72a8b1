"""Words the coach's advice. It arrives as codes and facts, so this needs no coach."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from espadas.rules import LOOK, STANDARD, Move, Rules, Seat, Suit, is_bid, is_card
from espadas.rules.problems import printable

from . import Catalogue
from .card_names import without_repeating


class Reason(Protocol):
    @property
    def code(self) -> str: ...
    @property
    def facts(self) -> Mapping[str, Any]: ...


class AdviceWords:
    def __init__(self, say: Catalogue, names: Mapping[Seat, str], rules: Rules = STANDARD) -> None:
        self._catalogue, self._names, self._is_alone = say, names, rules.seating != "pairs"

    def _say(self, key: str, /, **details: str | int) -> str:
        """With no partners, a sentence that speaks of a side has another wording."""
        is_reworded = self._is_alone and f"alone-{key}" in self._catalogue
        return self._catalogue(f"alone-{key}" if is_reworded else key, **details)

    def instruction(self, move: Move, question: str = "") -> str:
        """Such as "Play the 5 of clubs"."""
        kind = "card" if is_card(move) else "look" if move == LOOK else "bid"
        return self._say(f"advise-{'count' if question == 'count' else kind}", move=self.move(move))

    def label(self, move: Move) -> str:
        """In short, for a list of options."""
        return self._catalogue.card(move) if is_card(move) else self.move(move)

    def name(self, seat: Seat) -> str:
        return printable(self._names.get(seat) or self._say(f"seat-{seat}"))

    def idea(self, code: str) -> dict[str, str]:
        return {
            "idea": code,
            "name": self._say(f"idea-{code}"),
            "rule": self._say(f"idea-{code}.rule"),
        }

    def nil_heading(self, bidder: Seat, reader: Seat) -> str:
        if bidder == reader:
            return self._say("hint-nil")
        return self._say("hint-nil.of", name=self.name(bidder))

    def set_heading(self) -> str:
        return self._say("hint-set")

    def bags_heading(self, rules: Rules) -> str:
        return self._say("hint-bags" if rules.bag_limit else "hint-overtricks")

    def told(self, reasons: Iterable[Reason], reader: Seat) -> str:
        """To the `reader`, who is "you", whoever's move it is."""
        sentences = (self._say(r.code, **self._variables(r, reader)) for r in reasons)
        return " ".join(sentence[0].upper() + sentence[1:] for sentence in sentences)

    def one_by_one(self, reasons: Iterable[Reason], reader: Seat, led: Suit | None) -> list[str]:
        """A paragraph's sentences. Those about one trick needn't repeat the suit that was `led`."""
        sentences = [self.told([reason], reader) for reason in reasons]
        return without_repeating(led, sentences, self._catalogue) if led else sentences

    def move(self, move: Move) -> str:
        if is_card(move):
            return self._say("the-card", rank=move[0], suit=move[1])
        if move == LOOK:
            return self._say("bid-look")
        return self._catalogue.bid(move) if is_bid(move) else self._catalogue.count(move)

    def _listed(self, items: Iterable[str], joint: str) -> str:
        *others, last = items
        return self._say(joint, others=", ".join(others), last=last) if others else last

    def _variables(self, reason: Reason, reader: Seat) -> dict[str, Any]:
        facts = reason.facts.items()
        return {key: value for fact in facts for key, value in self._details(*fact, reader).items()}

    def _who(self, seat: str, reader: Seat) -> str:
        return self._say("you.within") if seat == reader else self.name(Seat(str(seat)))

    def _details(self, name: str, fact: Any, reader: Seat) -> dict[str, Any]:
        """The catalogue's variables for one fact. Its name says what kind of thing it is."""
        say = self._say
        match name:
            case "foil" | "better" if not is_card(fact):
                return {
                    name: say("looking") if fact == LOOK else say("a-bid-of", bid=self.move(fact))
                }
            case "card" | "against" | "foil" | "better" | "kept" | "missing" | "bid" | "move":
                return {name: self.move(fact)}
            case "cards" | "bids" | "returned":
                labels = map(self.label, fact)
                listed = self._listed(labels, "or-last" if name == "bids" else "and-last")
                return {name: listed, "length": len(fact)}
            case "clauses" | "phrases":
                parts = (say(one.code, **self._variables(one, reader)).rstrip(".") for one in fact)
                listed = self._listed(parts, "and-last" if name == "phrases" else "and-then")
                return {name: listed, "length": len(fact)}
            case "calls":
                calls = (f"{self._who(seat, reader)} {self.move(move)}" for seat, move in fact)
                return {name: ", ".join(calls)}
            case "scores" if self._is_alone:
                scores = (f"{self._who(side, reader)} {_signed(points)}" for side, points in fact)
                return {name: ", ".join(scores)}
            case "scores":
                return {"ours": _signed(fact[0][1]), "theirs": _signed(fact[1][1])}
            case "seat" | "other" if fact == reader:
                return {name: say("you.within"), f"{name}_is": "you"}
            case "seat" | "other":
                return {name: self.name(fact), f"{name}_is": "other"}
            case "side" | "them" if self._is_alone:
                who, whose = self._who(fact, reader), "ours" if fact == reader else "theirs"
                owned = say("alone-contract-of", who=who, whose=whose)
                if name == "side":
                    return {"who": who, "whose": whose, "its_contract": owned}
                return {name: who, "their_contract": owned}
            case "side":  # which is named by its seats
                return {"whose": "ours" if reader in fact else "theirs"}
            case "suit":
                return {name: say(f"suit-{fact}")}
            case "idea":
                return {name: say(f"idea-{fact}")}
            case "ours" | "theirs" | "total" | "points":
                return {name: _signed(fact)}
            case "terms":
                terms = (say(term.code, **self._variables(term, reader)) for term in fact)
                return {name: " + ".join(terms).replace("+ −", "− ")}
            case "figure":
                return {name: round(fact, 1)}
        return {name: fact}


def _signed(points: int) -> str:
    return str(points).replace("-", "−")
