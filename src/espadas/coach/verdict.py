"""What the coach makes of a move that was played, on what its seat knew. This loads Numba."""

from dataclasses import dataclass

from espadas.engine import Option
from espadas.rules import Move, View

from .advice import BUDGET, Advice, advise, explain, search
from .bids import explain_bid
from .cards import explain_better_card
from .gaps import Gap
from .grades import Grade, grade
from .reason import Explanation, Reason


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
    """What looks like a mistake is tried again on other deals, and is one only if both say so."""
    if len(view.legal) == 1:
        return Grade.FORCED
    advised, trial = search(view, seed, budget)
    first = trial.analysis.of(move), trial.analysis.of(advised)
    gap = Gap(trial, advised, move)
    if grade(*first) != Grade.BEST and not gap.has_a_stake:
        return Grade.GOOD
    if not grade(*first, errors=0).is_serious or grade(*first) == Grade.INACCURACY:
        return grade(*first)
    again = gap.on_other_deals().trial.analysis
    second = again.of(move), again.of(advised)
    milder, harsher = sorted([grade(*first), grade(*second)], key=list(Grade).index)
    if milder.is_fault:
        return milder
    return (
        Grade.INACCURACY if harsher.is_fault and grade(*second, errors=1).is_fault else Grade.GOOD
    )
