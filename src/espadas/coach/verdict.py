"""What the coach makes of a move that was played, on what its seat knew. This loads Numba."""

from dataclasses import dataclass

from espadas.engine import Option
from espadas.rules import Move, View

from .advice import BUDGET, Advice, advise, explain, search
from .bids import explain_bid
from .cards import explain_better_card
from .gaps import Trial
from .grades import Grade, grade
from .reason import Explanation, Reason

OTHER_DEALS = 1_000_003
"""Added to the seed, for a second opinion."""


@dataclass(frozen=True)
class Verdict:
    move: Move
    advice: Advice
    grade: Grade
    why: Explanation
    """What the move was for or, after a fault, why the advice was better."""

    @property
    def option(self) -> Option:
        return self.advice.analysis.of(self.move)

    @property
    def reasons(self) -> tuple[Reason, ...]:
        better = [Reason("was-better", better=self.advice.move)] * self.grade.is_fault
        return (*better, *self.why.reasons)

    @property
    def lost(self) -> float:
        """Winning chance, where the loss is beyond doubt."""
        gap = self.advice.options[0].win_chance - self.option.win_chance
        return max(gap, 0.0) if self.grade.is_fault else 0.0


def judge(view: View, move: Move, seed: int = 0, budget: int = BUDGET) -> Verdict:
    advice, mark = advise(view, seed, budget), grade_of(view, move, seed, budget)
    _, trial = search(view, seed, budget)
    if not mark.is_fault:
        why = advice.why if move == advice.move else explain(trial, move, advice.move)
    elif view.bidding:
        why = explain_bid(trial, advice.move, move)
    else:
        why = explain_better_card(trial, str(advice.move), str(move))
    return Verdict(move, advice, mark, why)


def grade_of(view: View, move: Move, seed: int = 0, budget: int = BUDGET) -> Grade:
    """A mistake or a blunder stands only as far as other deals say so too."""
    if len(view.legal) == 1:
        return Grade.FORCED
    mark = _grade(move, *search(view, seed, budget))
    if not mark.is_serious:
        return mark
    second = _grade(move, *search(view, seed + OTHER_DEALS, budget))
    return min(mark, max(second, Grade.GOOD, key=_rank), key=_rank)


def _grade(move: Move, advised: Move, trial: Trial) -> Grade:
    return grade(trial.analysis.of(move), trial.analysis.of(advised))


def _rank(mark: Grade) -> int:
    return list(Grade).index(mark)
