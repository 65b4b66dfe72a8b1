"""The table as a search has seen it: likely cards are those of the deals that it drew."""

from collections.abc import Iterable
from functools import cached_property

from espadas.rules import Card, Seat

from .causes import only_a_set_will_do
from .gaps import Trial
from .glance import Glance
from .ideas import Idea, ideas_for
from .reason import Stake

SAFE, LIKELY, FEW_NEEDED, IN_SIGHT = 0.97, 0.88, 2, 0.1


class Sight(Glance):
    def __init__(self, trial: Trial) -> None:
        super().__init__(trial.view)
        self.trial, self.samples = trial, trial.samples
        self._ideas: dict[Card, list[Idea]] = {}
        self._chances: dict[tuple[str, ...], float] = {}

    def ideas(self, card: Card) -> list[Idea]:
        if card not in self._ideas:
            self._ideas[card] = [*ideas_for(self, card)]
        return self._ideas[card]

    def chance(self, seat: Seat, cards: Iterable[Card]) -> float:
        if (key := (seat, *cards)) not in self._chances:
            self._chances[key] = float(self.samples.holds(seat, key[1:]).mean())
        return self._chances[key]

    @cached_property
    def is_only_for_a_penalty(self) -> bool:
        """The contract is safe whatever is played, and some side's bag penalty is in doubt."""
        options = self.trial.analysis.options
        in_doubt = any(
            IN_SIGHT <= chance <= 1 - IN_SIGHT for chance in options[0].penalties.values()
        )
        return in_doubt and min(option.contracts[self.view.side] for option in options) >= SAFE

    @cached_property
    def minds_bags(self) -> bool:
        """Bags are worth a thought: the contract is settled or safe, or a penalty is in sight."""
        ours, best = self.stakes, self.trial.analysis.best
        if self.trial.is_settled or Stake.BAGS not in self.open_stakes:
            return False
        if only_a_set_will_do(ours) or (ours.theirs.is_open and ours.theirs.needs == ours.left):
            return False
        is_safe = best.contracts[ours.side] >= SAFE and ours.needs <= FEW_NEEDED
        looms = best.penalties[ours.side] >= IN_SIGHT and best.contracts[ours.side] >= LIKELY
        return not ours.is_open or is_safe or looms
