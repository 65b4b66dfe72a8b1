"""What the coach makes of a move that was played, on what its seat knew. This loads Numba."""

from dataclasses import dataclass

from espadas.engine import Option
from espadas.rules import Move, View, is_nil

from .advice import Advice, advise, explain
from .bids import bid_in_brief, count_aloud
from .cards import purpose
from .contrast import differences
from .grades import Grade, grade, is_decided
from .reason import Reason


@dataclass(frozen=True)
class Verdict:
    move: Move
    advice: Advice
    grade: Grade
    reasons: tuple[Reason, ...]
    """What the move was for. The first can stand alone."""
    better: tuple[Reason, ...]
    """After a fault: which move was better, and by what odds."""

    @property
    def option(self) -> Option:
        return self.advice.analysis.of(self.move)

    @property
    def lost(self) -> float:
        """Winning chance, where the loss is beyond doubt."""
        gap = self.advice.options[0].win_chance - self.option.win_chance
        return max(gap, 0.0) if self.grade.is_fault else 0.0


def judge(view: View, move: Move, seed: int = 0) -> Verdict:
    advice = advise(view, seed)
    played, best = advice.analysis.of(move), advice.options[0]
    mark = Grade.FORCED if len(view.legal) == 1 else grade(played, best)
    if mark.is_fault:
        reasons, better = _aim(view, played, best), _better(view, played, best)
    else:
        reasons, better = explain(view, advice.analysis, move), ()
    if view.bidding:
        reasons = (bid_in_brief(view, move), *reasons)
    return Verdict(move, advice, mark, reasons, better)


def _aim(view: View, played: Option, best: Option) -> tuple[Reason, ...]:
    """What a fault was after, without a word that would defend it."""
    if view.bidding:
        return () if is_nil(played.move) else tuple(count_aloud(view))
    gains = [found.stake for found in differences(view, played, best) if found.points > 0]
    reason, stake = purpose(view, str(played.move), gains)
    return (reason if stake else Reason("no-purpose", reason.card),)


def _better(view: View, played: Option, best: Option) -> tuple[Reason, ...]:
    found = differences(view, best, played)
    if found and found[0].points > 0:
        odds = found[0].odds
    else:
        code, figures = "odds-game", (100 * best.win_chance, 100 * played.win_chance)
        if is_decided(best) and best.points > played.points:
            code, figures = "odds-points", (best.points, played.points)
        odds = Reason(
            code, side=view.seat.side, rival=played.move, figure=figures[0], rival_figure=figures[1]
        )
    return Reason("was-better", rival=best.move), odds
