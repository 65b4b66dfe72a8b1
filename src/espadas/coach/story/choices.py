"""The reader's moves that are worth a word: their worst, and their best."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from espadas.rules import Round, Seat

from ..reason import Stake
from ..review import Turn
from ..verdict import Verdict

FAULTS, MOMENTS = 3, 3
MERIT, SMALL_MERIT = 10, 4
"""In points, that a right choice gains over the tempting one: to be praised, or just told."""
NO_IDEA = "judgement", "level", "equals", "forced"


@dataclass(frozen=True)
class Choices:
    round: Round
    reader: Seat
    played: Sequence[tuple[Turn, Verdict | None]]
    fewest: int = field(default=2, kw_only=True)
    """Choices to tell of."""

    @cached_property
    def own(self) -> dict[int, Verdict]:
        """By place among the round's moves."""
        return {n: v for n, (turn, v) in enumerate(self.played) if v and turn.seat == self.reader}

    @cached_property
    def faults(self) -> list[int]:
        """The reader's, the worst first."""
        places = [place for place, verdict in self.own.items() if verdict.grade.is_fault]
        costs = {place: (self.own[place].lost, self.own[place].why.points) for place in places}
        return sorted(places, key=costs.__getitem__, reverse=True)

    @cached_property
    def told_faults(self) -> list[int]:
        """A slip that no idea explains is left to the notes."""
        places = [
            place
            for place in self.faults
            if self.own[place].grade.is_serious or self.own[place].why.idea != "judgement"
        ]
        return places[:FAULTS] + [
            place for place in places[FAULTS:] if self.own[place].question != "play"
        ]

    @cached_property
    def merits(self) -> list[int]:
        """The reader's best cards, each for another idea. A quiet round has room for more."""
        best: dict[str, int] = {}
        for place in sorted(self.own, key=lambda place: -self.own[place].why.points):
            why, is_right = self.own[place].why, self.own[place].move == self.own[place].advice.move
            least = MERIT if len(best) + len(self.faults) >= MOMENTS else SMALL_MERIT
            is_plain = why.cause == Stake.NONE or why.is_plain
            if (
                self.own[place].question == "play"
                and is_right
                and not is_plain
                and why.points >= least
            ):
                best.setdefault(why.idea, place)
        return [place for idea, place in best.items() if idea != "judgement"][:MOMENTS]

    @cached_property
    def habits(self) -> list[int]:
        """Where the reader had few real choices: plain cards that show a good habit each."""
        told = [self.own[place].why.idea for place in (*self.told_faults, *self.merits)]
        found: dict[str, int] = {}
        ranks = {place: (v.why.is_plain, -v.why.points) for place, v in self.own.items()}
        for place in sorted(ranks, key=ranks.__getitem__):
            verdict = self.own[place]
            is_named = verdict.why.idea not in (*told, *NO_IDEA)
            is_named &= not verdict.why.is_plain or (verdict.why.idea == "take-it" and not told)
            if (
                self.own[place].question == "play"
                and is_named
                and verdict.move == verdict.advice.move
            ):
                found.setdefault(verdict.why.idea, place)
        return [*found.values()][: max(self.fewest - len(told), 0)]
