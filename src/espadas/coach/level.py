"""What to say where little or nothing hangs on a card."""

from collections.abc import Iterator

import numpy as np

from espadas.rules import SPADES, Card

from .asides import SOME
from .causes import only_a_set_will_do
from .ending import counted_gain, is_a_free_choice
from .gaps import MARGIN, Gap
from .ideas.idea import CARD, TRICKS, wins_it
from .ideas.leads import ENDING
from .points import LITTLE, Point
from .reason import Reason, Stake
from .sight import Sight
from .unwanted import sure_trumps

SAFE = 0.93


def no_difference(at: Sight) -> Reason | None:
    """Where every card comes to the same on every deal, no idea is worth telling."""
    if at.on_nil(at.me) and at.trick and at.following:
        return None
    if at.trick and len({sure_trumps(at.view, card) for card in at.losers}) > 1:
        return None  # if all comes to the same, that is by the others' choice
    taken = {int(n) for one in at.samples.endings.values() for n in one.tricks(at.me)}
    more = max(taken) - at.view.taken[at.me]
    same = _same_tricks(at, more) if len(taken) == 1 else None
    if not (same := same or _same_score(at)):
        return None
    is_outdrawn = not (more or at.own[SPADES]) and len(at.out[SPADES]) >= len(at.view.hand) - 1
    return Reason("why-out-of-trumps", count=len(at.out[SPADES])) if is_outdrawn else same


def _same_tricks(at: Sight, more: int) -> Reason | None:
    """This hand takes so many `more` whatever it plays."""
    if at.nils or (more and at.winners and at.losers):
        return None
    if 0 < more == sure_trumps(at.view, None) < len(at.view.hand):
        return Reason("why-only-trumps-win", count=more)
    if is_a_free_choice(at.view) is not False or not (more or (at.trick and at.winners)):
        return Reason("why-same-for-hand", count=more)
    return None


def _same_score(at: Sight) -> Reason | None:
    if at.trick and (at.on_nil(at.trick.winner) or (at.winners and at.losers)):
        return None  # whether to win a trick is a lesson even where it is free
    if (is_same := is_a_free_choice(at.view)) is None:
        margins = [at.trial.points(card)[:, MARGIN] for card in at.legal]
        is_same = all(np.array_equal(margin, margins[0]) for margin in margins)
    return Reason("why-same-score") if is_same else None


def with_no_idea(at: Sight, card: Card) -> tuple[Reason, ...]:
    """What can be seen of a choice that no idea settles."""
    alike = [other for other in at.legal if at.are_equals_later(card, other)]
    alike = [other for other in alike if (other in at.winners) == (card in at.winners)]
    is_safe_either_way = card in at.losers or not at.still_to_play
    if at.trick and is_safe_either_way and not at.are_equals(alike):
        return (Reason("why-equal-after", cards=(*alike,)),)
    if at.trick and at.on_nil(at.me) and not (at.losers or at.still_to_play):
        return (Reason("why-nil-is-caught", against=at.trick.winning_card),)
    has_no_winner = all(at.above(other) or at.is_trump(other) for other in at.legal)
    is_waiting = not (at.trick or at.nils or at.is_trump(card)) and has_no_winner
    said = *[Reason("why-no-winner-to-lead")] * is_waiting, *how_little(at, card, [])
    return said or (Reason("why-unsettled"),)


def why_still_wanted(gap: Gap) -> list[Reason]:
    """Of a trick that changes the odds little, but that no player would call unimportant."""
    ours = gap.stakes
    is_safe = ours.is_open and min(option.contracts[ours.side] for option in gap.options) >= SAFE
    is_safe &= bool(wins_it(gap).mean() >= SAFE)
    return only_a_set_will_do(ours) or [Reason("why-trick-in-hand")] * is_safe


def how_little(at: Sight, card: Card, points: list[Point]) -> Iterator[Reason]:
    """It never calls level a card that the `points` have just faulted."""
    foils = [point.gap.foil for point in points] or [card]
    faulted = [other for p in points if p.idea.about != CARD for other in p.idea.ignoring]
    own, options = at.trial.analysis.of(card), at.trial.analysis.options
    level = [str(option.move) for option in options if abs(option.edge - own.edge) <= LITTLE]
    level = [other for other in level if abs(counted_gain(at.view, card, other) or 0) <= 3 * LITTLE]
    named = [str(one) for one in (card, *foils, *faulted)]
    rivals = [other for other in level if not any(at.are_equals([other, one]) for one in named)]
    if at.trial.is_settled:
        is_in_sight = at.view.tricks_left <= ENDING and not at.nils
        code = "why-game-is-won" if own.win_chance > 0.5 else "why-game-is-lost"
        yield from [Reason(code)] * is_in_sight
    elif any(_moves_tricks(at, point) for point in points):
        return
    elif len(level) == len(at.legal):
        is_safe = min(min(option.contracts.values()) for option in options) >= SAFE and not at.nils
        is_safe &= all(3 * one.needs <= one.left for one in at.stakes.others)
        is_safe &= at.stakes.needs <= sure_trumps(at.view, None)
        code = "why-both-safe" if is_safe else "why-little"
        yield Reason("why-only-bags" if at.open_stakes == {Stake.BAGS} else code)
    elif rivals:
        yield Reason("why-level", foil=rivals[0])
    elif points and {*level} & {*foils}:
        yield Reason("why-close-call")


def _moves_tricks(at: Sight, point: Point) -> bool:
    """A gap may be small only because what it wins on one stake, it loses on another."""
    return bool(point.idea.stakes == TRICKS and point.gap.more_tricks(*at.view.team).mean() > SOME)
