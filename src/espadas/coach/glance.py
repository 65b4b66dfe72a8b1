"""What anyone at the table would go by, for a card that shows no finer habit."""

from collections.abc import Iterator

from espadas.rules import SPADES, Card

from .glossary import ENTRY_OF, TOPICS
from .reason import Reason
from .sight import IN_SIGHT, SAFE, Sight
from .unwanted import bags_at_stake

SMALL = 4
"""A card with so many above it isn't going to win a trick."""


def at_a_glance(at: Sight, card: Card) -> Iterator[Reason]:
    if at.on_nil(at.me):
        if at.trick and not at.losers and not at.still_to_play:
            yield Reason("why-nil-is-caught", card=card, against=at.trick.winning_card)
        return
    if at.trick and card in at.losers:
        facts = {"card": card, "against": at.trick.winning_card}
        if at.is_winning(at.partner) and not at.on_nil(at.partner):
            yield Reason("why-needs-no-help", **facts)
        elif not at.winners:
            yield Reason("why-trick-is-gone", **facts)
    if at.stakes.nils or at.stakes.theirs.nils:
        code = _with_a_nil_alive(at, card)
    else:
        code = _following(at, card) if at.trick else _leading(at, card)
    if code:
        yield Reason(f"why-usually-{code}", card=card)


def what_matters(at: Sight, card: Card, said: list[Reason]) -> Iterator[Reason]:
    """The stake to keep in mind, if it is a large one and has gone unmentioned."""
    ours, entries = at.stakes, {ENTRY_OF.get(reason.code) for reason in said}
    if at.on_nil(at.me) or at.trial.is_settled:
        return
    if nils := ours.nils or ours.theirs.nils:
        is_said = entries & {*TOPICS["nils"]} or any("nil" in reason.code for reason in said)
        in_doubt = at.trial.analysis.best.nils[nils[0]] < SAFE
        if in_doubt and not is_said and not at.lacks(nils[0], at.suit(card)):
            yield Reason("cause-mind-cover" if ours.nils else "cause-mind-attack", seat=nils[0])
    elif not any(reason.code.startswith(("cause-bags", "cause-last-bag")) for reason in said):
        penalties = at.trial.analysis.best.penalties
        for whose in (one for one in (ours, ours.theirs) if one.may_pay):
            if penalties[whose.side] >= IN_SIGHT:
                yield from (Reason("cause-mind-bags"), bags_at_stake(whose, is_looming=True))
                return


def _with_a_nil_alive(at: Sight, card: Card) -> str | None:
    if at.stakes.nils:
        return "keep-cover" if at.trick and card in at.losers and not at.lower(card) else None
    has_bait = any(at.below(own) <= at.below(card) for own in at.own[at.suit(card)] if own != card)
    if not at.trick or card in at.winners:
        return None
    return "keep-bait" if has_bait else "low" if _is_plainly_low(at, card) else None


def _leading(at: Sight, card: Card) -> str | None:
    ours = at.stakes
    if ours.is_lost:
        return _once_set(at)
    if not ours.is_open:
        return "exit" if at.minds_bags and ours.can_bag and at.above(card) else None
    if not at.above(card):
        return "cash"
    has_winners = any(not at.above(own) and not at.is_trump(own) for own in at.legal)
    return "wait" if at.own[SPADES] and not at.is_trump(card) and not has_winners else None


def _following(at: Sight, card: Card) -> str | None:
    ours = at.stakes
    if ours.is_lost:
        return _once_set(at)
    sheds = at.minds_bags and ours.can_bag and not at.higher(card)
    if card in at.winners and len(at.still_to_play) == 2 and at.higher(card) and not at.lower(card):
        return "second-low"
    if card in at.winners and ours.is_open:
        if at.is_winning(at.partner):
            return None
        return "top" if at.is_master(card) and at.following else "try" if at.losers else None
    if card in at.winners:
        return "win-high" if sheds and not at.losers else None
    if sheds and at.above(card) < SMALL and not any(at.stands_higher(c, card) for c in at.losers):
        return "high"
    if _is_plainly_low(at, card):
        return "low"
    if at.lower(card) and ours.is_open:
        return "lower"
    return "small" if at.above(card) >= SMALL else None


def _is_plainly_low(at: Sight, card: Card) -> bool:
    could_take_it = at.winners and not at.is_winning(at.partner)
    return at.stakes.is_open and not at.lower(card) and not could_take_it


def _once_set(at: Sight) -> str | None:
    theirs = at.stakes.theirs
    return "bag-them" if theirs.can_bag and not theirs.is_open else None
