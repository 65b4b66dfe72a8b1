"""What the coach makes of a move that was played, on what its seat knew. This loads Numba."""

from dataclasses import dataclass

from espadas.engine import Option
from espadas.rules import Move, View

from .advice import BUDGET, Advice, advise, explain, search
from .bids import explain_bid
from .cards import explain_better_card
from .gaps import Gap
from .grades import ERRORS, Grade, grade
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
    gap, first = Gap(trial, advised, move), (trial.analysis.of(move), trial.analysis.of(advised))
    if grade(*first) != Grade.BEST and not gap.has_a_stake:
        return Grade.GOOD
    if not grade(*first, errors=0).is_serious:
        return grade(*first)
    again = gap.on_other_deals().trial.analysis
    second = again.of(move), again.of(advised)
    # A move that the search dropped early has wide errors, which would excuse a blunder.
    as_if_in_full = grade(*first, errors=ERRORS * (gap.deals / budget) ** 0.5)
    milder, harsher = sorted([as_if_in_full, grade(*second)], key=list(Grade).index)
    if milder.is_fault:
        return milder
    is_likely = harsher.is_fault and grade(*second, errors=1).is_fault
    return Grade.INACCURACY if is_likely else Grade.GOOD
