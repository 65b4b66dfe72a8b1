"""Lessons. Each is a record in this folder and a message in `lessons.ftl`: see docs/coach.md."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from espadas.bots.position import Position
from espadas.records import read_record
from espadas.rules import Game, Move, Problem, Round, Seat, is_card
from espadas.text import Catalogue
from espadas.text.advice import AdviceWords

LEARNER = Seat.S
FILES = {p.stem.partition("-")[2]: p for p in sorted(Path(__file__).parent.glob("*.json"))}
"""By name, in the order of the numbers that the files start with."""


@dataclass(frozen=True)
class Step:
    game: Game
    note: str | None
    """Said of the move just made. The lesson waits until it has been read."""
    question: str | None = None
    move: Move | None = None
    """The answer to the question."""
    replies: dict[str, str] = field(default_factory=dict)
    """To every other choice."""


class Lesson:
    def __init__(self, name: str, say: Catalogue) -> None:
        if name not in FILES:
            raise Problem("page-missing")
        self._name, self._say, self._game = name, say, read_record(FILES[name])
        self._words = AdviceWords(say, self._game.players)

    def steps(self) -> Iterator[Step]:
        """Through the bidding and the tricks that have something to say, and then the score."""
        round = self._game.round
        keys = [str(move if is_card(move) else seat) for seat, move in round.moves]
        # The four bids count as trick 0.
        shown = {n // 4 for n, key in enumerate(keys) if self._text(f"ask-{key}", f"after-{key}")}
        for place, (last, key) in enumerate(zip(["", *keys], [*keys, ""], strict=True)):
            if {place // 4, (place - 1) // 4} & shown or not key:
                game = self._game.with_round(round.rewound(place))
                note = self._text(f"after-{last}", "" if place % 4 else f"trick-{place // 4}")
                if question := self._text(f"ask-{key}"):
                    move = round.moves[place][1]
                    yield Step(
                        game, note, question, move, dict(self._replies(game.round, move, key))
                    )
                else:
                    yield Step(game, note)

    def _text(self, *parts: str) -> str | None:
        """The first of them that the lesson has."""
        keys = (f"lesson-{self._name}.{part}" for part in parts if part)
        return next((self._say(key) for key in keys if key in self._say), None)

    def _replies(self, round: Round, wanted: Move, key: str) -> Iterator[tuple[str, str]]:
        view, instead = round.view(LEARNER), self._words.instruction(wanted)
        for move in set(view.legal if view.bidding else view.hand) - {wanted}:
            try:
                round.play(move)
            except Problem as problem:
                yield str(move), self._say.refusal(problem)
                continue
            reply = self._text(f"not-{key}-{move}")
            if (
                not reply
                and not view.bidding
                and Position(view).are_equals(map(str, (move, wanted)))
            ):
                reply = self._say("lesson-reply-equal", instead=instead)
            reply = reply or self._text(f"not-{key}")
            yield str(move), reply or self._say("lesson-reply-other", instead=instead)
