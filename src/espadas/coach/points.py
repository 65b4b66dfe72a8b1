"""An idea held against one other card, and whether it may be said."""

from collections.abc import Iterable
from typing import NamedTuple

from espadas.bots.network import SIGNAL
from espadas.rules import Card

from .causes import nil_at_stake
from .gaps import Gap
from .ideas import Idea
from .ideas.fates import fate
from .ideas.idea import BAGS, FINE, PLAIN, TRICKS
from .later import bears_out, is_about_later
from .plans import FEW_SPARE
from .reason import NILS, Reason, Stake
from .sight import Sight

LITTLE, NOTHING = 4, 1
"""In points."""
SOMETIMES = 0.15
OUT_OF_REACH = 0.99


class Point(NamedTuple):
    idea: Idea
    gap: Gap

    @property
    def reasons(self) -> list[Reason]:
        return self.idea.reasons(self.gap.trial.view, self.gap.move, self.gap.foil)

    @property
    def gain(self) -> float:
        """On the stakes that the idea is for."""
        return sum(self.gap.parts.get(stake, 0) for stake in self.idea.stakes)

    @property
    def is_for_a_nil(self) -> bool:
        return {*self.idea.stakes} <= {*NILS}

    @property
    def is_a_shed(self) -> bool:
        """A nil's higher card, which the networks may fault only because they signal."""
        deck = self.gap.trial.view.rules.cards
        suits = {deck.suit(str(c)) for c in (self.gap.move, self.gap.foil)}
        return self.idea.code in ("nil-sheds", "nil-discards") and len(suits) == 1

    @property
    def is_the_cause(self) -> bool:
        """It serves the gap's cause, and the gain comes in the deals where its event happens."""
        idea, gap = self
        if gap.cause == Stake.GAME:
            more = gap.more_tricks(*gap.trial.view.team).mean()
            serves = idea.stakes == (TRICKS if more > 0 else BAGS) or gap.largest in idea.stakes
            serves &= idea.stakes != BAGS or gap.moves_a_penalty
        else:
            serves = gap.cause in idea.stakes
        if "them" in idea.facts and gap.cause == Stake.SET:
            serves &= idea.facts["them"] == gap.stakes.theirs.side
        if idea.nil and gap.cause == Stake.THEIR_NIL:
            serves &= idea.nil == nil_at_stake(gap)
        return serves and (not idea.event or gap.lies_in(idea.event(gap)))

    @property
    def merit(self) -> float:
        """As a cause. An idea whose promise isn't kept in later tricks is a last resort."""
        weight = self.idea.weight
        return weight if bears_out(self.idea.code, self.gap) else min(weight, PLAIN / 2)

    @property
    def says_how(self) -> bool:
        """And not just where the tricks end up."""
        return self.merit >= PLAIN / 2


def points_for(at: Sight, card: Card) -> list[Point]:
    """Each idea against the most tempting card that ignores it, and against the best that does."""
    points, gaps = [], {foil: Gap(at.trial, card, foil) for foil in at.legal}
    for idea in at.ideas(card):
        tempting = [other for other in at.tempting if other in idea.ignoring]
        foils = dict.fromkeys(at.trial.best_of([*cards]) for cards in (tempting, idea.ignoring))
        points += [Point(idea, gaps[str(foil)]) for foil in foils if foil]
    return [point for point in points if _sets_apart(at, point)]


def points_in(at: Sight, gap: Gap) -> list[Point]:
    ideas = (idea for idea in at.ideas(str(gap.move)) if gap.foil in idea.ignoring)
    return [point for idea in ideas if _sets_apart(at, point := Point(idea, gap))]


def _sets_apart(at: Sight, point: Point) -> bool:
    """Not if as much could be said for the foil, against the card. The plainest apart."""
    idea, gap = point
    if is_about_later(idea.code) and at.are_equals_later(str(gap.move), str(gap.foil)):
        return False
    mirrored = (one for one in at.ideas(str(gap.foil)) if one.code == idea.code)
    return idea.weight <= PLAIN or not any(gap.move in one.ignoring for one in mirrored)


def cause_in(at: Sight, gap: Gap) -> Point:
    points = points_in(at, gap)
    causes = [point for point in points if point.is_the_cause]
    best = max(causes, key=lambda point: point.merit, default=points[-1])
    if best.merit < PLAIN and (idea := fate(at, gap)) and idea.weight > best.merit:
        return Point(idea, gap)
    return best


def best_habit(at: Sight, points: Iterable[Point]) -> Point | None:
    """Of those that needn't be the cause of anything: a nil's first, then one that gains."""

    def fit(point: Point) -> tuple[bool, ...]:
        is_fine = point.idea.weight >= FINE
        return is_fine and point.is_for_a_nil, point.idea.weight > PLAIN, point.gain > 0, is_fine

    return max((point for point in points if _is_sound(at, point)), key=fit, default=None)


def plainest_habit(at: Sight, points: Iterable[Point]) -> Point | None:
    """What any player would say of a card that the play-outs say nothing for or against."""
    wants_tricks = at.stakes.is_open or not at.minds_bags
    stakes = at.open_stakes & {*NILS, *TRICKS * wants_tricks}
    apt = (p for p in points if p.idea.is_usual and p.idea.weight > PLAIN and not p.idea.reading)
    apt = (p for p in apt if not _is_in_vain(p))
    apt = (p for p in apt if stakes & {*p.idea.stakes} and not _is_plainly_worse(p.gap))
    return max(apt, key=lambda point: (point.is_for_a_nil, point.idea.weight), default=None)


def _is_plainly_worse(gap: Gap) -> bool:
    return gap.worth <= -2 * LITTLE and Gap(gap.trial, gap.foil, gap.move).is_clear


def _is_in_vain(point: Point) -> bool:
    """It attacks a nil that is out of reach, or at the cost of partner's."""
    idea, gap = point
    if not idea.nil:
        return False
    is_safe = all(option.nils[idea.nil] > OUT_OF_REACH for option in gap.options)
    return is_safe or gap.parts[Stake.PARTNER_NIL] < -NOTHING


def _is_sound(at: Sight, point: Point) -> bool:
    """It is for a stake in play, costs little, and its event does happen."""
    (idea, gap), ours = point, at.stakes
    in_play = {*at.open_stakes}
    if not ours.is_open and ours.spare > FEW_SPARE and gap.parts[Stake.SET] < NOTHING:
        in_play -= {Stake.SET}
    if not at.minds_bags or (ours.is_open and not ours.may_pay and point.gain < LITTLE / 2):
        in_play -= {Stake.BAGS}
    if at.is_only_for_a_penalty:
        in_play -= {Stake.CONTRACT}
    if _is_in_vain(point):
        return False
    is_usual = idea.is_usual and idea.weight > PLAIN
    slack = SIGNAL if point.is_a_shed else LITTLE
    return bool(
        idea.weight
        and in_play & {*idea.stakes}
        and (gap.worth > -slack if is_usual else min(point.gain, gap.worth) > NOTHING)
        and (not idea.event or idea.event(gap).mean() >= SOMETIMES)
    )
