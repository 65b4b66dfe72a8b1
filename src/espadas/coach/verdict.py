"""What the coach makes of a move that was played, on what its seat knew. This loads Numba."""

from dataclasses import dataclass

from espadas.engine import Option
from espadas.inference.position import position
from espadas.rules import Move, View

from .advice import BUDGET, Advice, advise, explain, search
from .bids import explain_bid
from .cards import can_explain_fault, explain_better_card
from .gaps import Gap
from .grades import ERRORS, Grade, Loss
from .passes import explain_pass
from .reason import Explanation, Reason

MOST_BATCHES, SURE = 2, 4
"""Of other deals; and the standard errors beyond which a mistake needs no more."""


@dataclass(frozen=True)
class Verdict:
    move: Move
    advice: Advice
    grade: Grade
    why: Explanation
    """What the move was for or, after a fault, why the advice was better."""
    question: str = "play"

    @property
    def option(self) -> Option:
        return self.advice.analysis.of(self.move)

    @property
    def reasons(self) -> tuple[Reason, ...]:
        return (*[self.better("was-better")] * self.grade.is_fault, *self.why.reasons)

    def better(self, code: str) -> Reason:
        """A count and a pass have words of their own."""
        if self.question in ("count", "pass"):
            return Reason(f"{code.partition('.')[0]}.{self.question}", move=self.advice.move)
        return Reason(code, better=self.advice.move)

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
    elif view.to_pass:
        why = explain_pass(trial, str(advice.move), move)
    else:
        why = explain_better_card(trial, str(advice.move), str(move))
    return Verdict(move, advice, mark, why, view.question)


def grade_of(view: View, move: Move, seed: int = 0, budget: int = BUDGET) -> Grade:
    """A loss that nothing explains may be a quirk of the play-outs, and not a fault.

    It is taken for one if it is short of a blunder, or between two cards that lose the trick, which
    the networks may read as a signal.
    """
    mark = _measured_grade(view, move, seed, budget)
    if not mark.is_fault or view.question != "play":
        return mark
    advised, trial = search(view, seed, budget)
    at, cards = position(view), (str(advised), str(move))
    is_a_signal = at.trick and {*cards} <= {*at.losers}
    is_in_doubt = mark != Grade.BLUNDER or is_a_signal
    return Grade.GOOD if is_in_doubt and not can_explain_fault(trial, *cards) else mark


def _measured_grade(view: View, move: Move, seed: int, budget: int) -> Grade:
    """What may be a mistake is tried on other deals, and is one only if every trial says so."""
    if len(view.legal) == 1:
        return Grade.FORCED
    advised, trial = search(view, seed, budget)
    gap = Gap(trial, advised, move)
    first = Loss.of(*gap.options)
    if Option.equals(*gap.options):
        return Grade.BEST
    if not gap.has_a_stake:
        return Grade.GOOD
    if not first.grade(0 if first.grade().is_fault else -1).is_serious:
        return first.grade()
    # A move that the search dropped early has wide errors, which would excuse a blunder.
    grades, pooled, deals = [first.grade(ERRORS * (gap.deals / budget) ** 0.5)], first, gap.deals
    for batch in range(MOST_BATCHES):
        again = gap.on_other_deals(batch)
        loss, deals = Loss.of(*again.options), deals + again.deals
        grades.append(loss.grade())
        pooled = pooled.with_more(loss, again.deals / deals)
        mildest = min(grades, key=list(Grade).index)
        errors = SURE if mildest.is_serious else ERRORS
        if pooled.grade(errors).is_fault == pooled.grade(0).is_fault:
            break
    if mildest.is_fault:
        return mildest
    return Grade.INACCURACY if pooled.grade().is_fault else Grade.GOOD
