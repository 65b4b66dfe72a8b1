"""Why a card is right: the idea that accounts for its gain, and what its rivals give up."""

from collections.abc import Iterator
from functools import lru_cache

from espadas.bots.manners import frowned_upon
from espadas.bots.network import MASTER_ENDINGS
from espadas.engine.endings import soundest
from espadas.rules import SPADES, Card

from .asides import other_stakes, what_is_led, which_nil
from .causes import cause_of, odds_of, only_a_set_will_do, why_tricks
from .gaps import Gap, Trial
from .glance import Glance
from .glossary import ENTRY_OF, drawn_on
from .ideas.idea import BAGS, BOTH, CARD, FOIL, PLAIN, TRICKS
from .ideas.tricks import HONOUR
from .level import how_little, no_difference, why_still_wanted, with_no_idea
from .points import (
    LITTLE,
    NOTHING,
    Point,
    best_habit,
    cause_in,
    plainest_habit,
    points_for,
    points_in,
)
from .reason import Explanation, Reason, Stake
from .sight import Sight
from .unwanted import why_bags

LONG_SEARCH = 12_000
"""In tricks played out: after that, a hint has time for one retest, and not two."""
AKIN = ("cover-waits", "cover-keeps", "cover-cheaply"), ("nil-unguarded", "nil-discards"), ("cash",)
"""Ideas that say much the same."""
UNCHANGED = "aside-set-same", "aside-no-set"
"""Left out where the card gains little anyway."""
_sight = lru_cache(4)(Sight)  # advice, grade and reason all ask for the same ideas


def explain_card(trial: Trial, card: Card, advised: Card) -> Explanation:
    at = _sight(trial)
    if forced := without_a_choice(at):
        return forced
    behind = Gap(trial, advised, card)
    is_behind = behind.worth >= LITTLE and behind.is_clear
    if is_behind and (better := cause_in(at, behind)).says_how:
        return _as_a_habit(at, better, Reason("why-may-be-better", better=advised))
    is_wasteful = card in at.losers and advised in at.lower(card)
    if is_wasteful and (lower := _more_usual(at, card, advised, None)):
        return _as_a_habit(at, lower, Reason("why-more-usual", better=lower.gap.move))
    points = points_for(at, card)
    if not trial.is_settled and (cause := _decisive(at, points)):
        return _as_the_cause(at, cause, _with_its_rivals(at, cause))
    if idle := no_difference(at):
        counted = [at.read_spades()] * bool(idle.code == "why-same-score" and at.own[SPADES])
        return Explanation(ENTRY_OF.get(idle.code, "level"), Stake.NONE, (*counted, idle))
    own = best_habit(at, points)
    usual = _more_usual(at, card, advised, own)
    if usual and card != advised:
        return _as_a_habit(at, usual, Reason("why-more-usual", better=usual.gap.move))
    if usual and (unusual := cause_in(at, Gap(trial, card, usual.gap.move))).says_how:
        own = unusual if unusual.gain > 0 else own
    if own := own or plainest_habit(at, points):
        return _as_a_habit(at, own)
    return Explanation("level", Stake.NONE, with_no_idea(at, card))


def without_a_choice(at: Glance) -> Explanation | None:
    if len(at.legal) == 1:
        return Explanation("forced", Stake.NONE, (Reason("why-only-card"),))
    if at.are_equals(at.legal):
        return Explanation("equals", Stake.NONE, (Reason("why-equal-cards", cards=(*at.legal,)),))
    return None


def explain_better_card(trial: Trial, better: Card, played: Card) -> Explanation:
    cause = _cause_of_fault(at := _sight(trial), better, played)
    return _as_the_cause(at, cause, _both_cards(at, cause))


def can_explain_fault(trial: Trial, better: Card, played: Card) -> bool:
    return _cause_of_fault(_sight(trial), better, played).says_how


def _cause_of_fault(at: Sight, better: Card, played: Card) -> Point:
    first = Gap(at.trial, better, played)
    return cause_in(at, again if (again := first.retested()).is_promising else first)


def card_to_advise(trial: Trial, best: Card) -> Card:
    """The search's `best`, or one that can't be told from it and that a teacher would pick."""
    at = _sight(trial)
    if without_a_choice(at):
        return best
    card = _in_its_place(at, best) or best
    is_shedding = not (at.nils or at.stakes.is_open) and at.minds_bags
    return at.deck.sort(at.equals_of(card))[0] if is_shedding else card


def _in_its_place(at: Sight, best: Card) -> Card | None:
    own = best_habit(at, points_for(at, best))
    if usual := _more_usual(at, best, best, own):
        card = str(usual.gap.move)
    elif (
        own and own.idea.stakes == TRICKS and at.following and best in at.losers and at.lower(best)
    ):
        card = at.lower(best)[-1]
    else:
        return None
    if Gap(at.trial, best, card).is_clear or card in frowned_upon(at.view):
        return None
    return card if soundest(at.view, card, at.legal, MASTER_ENDINGS) == card else None


def _more_usual(at: Sight, card: Card, advised: Card, own: Point | None) -> Point | None:
    """Another that does about as well, and shows a better habit than the card's `own`."""
    others = (advised, *at.tempting, *at.lower(card), *at.higher(card))
    gaps = (Gap(at.trial, other, card) for other in dict.fromkeys(others) if other != card)
    points = (point for gap in gaps if gap.worth > -LITTLE for point in points_in(at, gap))
    habits = (p for p in points if p.idea.is_usual and p.idea.weight > PLAIN)
    usual = best_habit(at, (p for p in habits if p.is_for_a_nil or at.trick or not at.nils))
    if own and usual and (own.is_for_a_nil or not usual.is_for_a_nil or usual.gain < NOTHING):
        return None
    return usual


def _decisive(at: Sight, points: list[Point]) -> Point | None:
    """The idea that gains most, if its gap is still clear on other deals."""
    hopeful = [
        point
        for point in points
        if point.gap.is_promising and point.is_the_cause
        if point.idea.weight > PLAIN or point.gap.worth >= LITTLE
    ]
    hopeful.sort(key=lambda point: -point.merit * point.gap.worth)
    found, spent = [], sum(map(len, {*at.samples.endings.values()})) * len(at.view.hand)
    for gap in [*{p.gap.foil: p.gap for p in hopeful}.values()][: 1 if spent > LONG_SEARCH else 2]:
        again = gap.retested()
        if again.is_clear and (again.has_one_cause or again.worth >= 1.5 * LITTLE):
            found.append(cause_in(at, again))
            if found[-1].merit > PLAIN and again.has_one_cause:
                return found[-1]
    return max(found, key=lambda point: point.merit, default=None)


def _both_cards(at: Sight, main: Point) -> list[Point]:
    """With what the card does, or what its foil gives up, if the idea leaves that out."""
    others = points_in(at, main.gap)
    if main.idea.about == CARD:
        costs = [point for point in others if point.idea.about == FOIL and point.is_the_cause]
        costs = [point for point in costs if point.merit >= PLAIN and not _is_obvious(at, point)]
        costs = [point for point in costs if point.idea.event or not _crosses(at, main.gap)]
        return [main, *filter(None, [_to_go_with(at, main, costs)])]
    if main.idea.about == FOIL and main.idea.weight:
        own = [point for point in others if point.idea.about != FOIL]
        own += [point for point in points_for(at, str(main.gap.move)) if point.idea.about == CARD]
        shared = {idea.code for idea in at.ideas(str(main.gap.foil)) if idea.about == CARD}
        own = [point for point in own if point.idea.code not in shared]
        if first := _to_go_with(at, main, own) or _for_tricks_too(at, main, own):
            adds_little = main.idea.weight <= PLAIN or (first.is_for_a_nil and main.is_for_a_nil)
            return [first] if first.idea.about == BOTH and adds_little else [first, main]
    return [main]


def _is_obvious(at: Sight, point: Point) -> bool:
    """That a small card may be beaten adds nothing to a reason."""
    return point.idea.code == "risks-beaten" and at.above(str(point.gap.foil)) >= HONOUR


def _for_tricks_too(at: Sight, main: Point, own: list[Point]) -> Point | None:
    """Where the nil only rules a lead out, what the chosen one does for the contracts."""
    is_apt = main.is_for_a_nil and not at.trick and at.stakes.is_open
    apt = (p for p in own if is_apt and ENTRY_OF[f"why-{p.idea.code}"] in ("cash", "knock-out"))
    return best_habit(at, apt)


def _with_its_rivals(at: Sight, main: Point) -> list[Point]:
    """And an answer to the first card that a person would think of, and that has had none."""
    points = _both_cards(at, main)
    for rival in _rivals(at, main) if len(points) == 1 else ():
        answers = points_in(at, Gap(at.trial, main.gap.move, rival))
        answers = [p for p in answers if at.trick or p.idea.about == FOIL]
        answers = [p for p in answers if not _is_obvious(at, p)]
        if answer := _to_go_with(at, main, answers, may_differ=True):
            return [answer, main] if _crosses(at, answer.gap) else [main, answer]
    return points


def _rivals(at: Sight, main: Point) -> Iterator[Card]:
    """Whether to win the trick comes before which card, unless it goes without saying."""
    card = str(main.gap.move)
    rivals = [other for other in at.rivals(card) if other not in main.idea.ignoring]
    across = [other for other in rivals if (other in at.winners) != (card in at.winners)]
    is_wanted = card in at.winners and main.idea.stakes == TRICKS
    if across and not (_crosses(at, main.gap) or is_wanted or at.on_nil(at.me)):
        yield str(at.trial.best_of([*across]))
    alike = [other for other in rivals if other not in across]
    thought_of = alike if at.on_nil(at.me) else [*at.tempting, *at.lower(card)]
    for other in (other for other in thought_of if other in alike):
        if at.on_nil(at.me) or Gap(at.trial, card, other).worth >= NOTHING:
            yield other


def _crosses(at: Sight, gap: Gap) -> bool:
    return (gap.move in at.winners) != (gap.foil in at.winners)


def _to_go_with(
    at: Sight, main: Point, points: list[Point], *, may_differ: bool = False
) -> Point | None:
    """A second point mustn't pull against the first, or fault a card that does better."""

    def agrees(point: Point) -> bool:
        stakes, mains = point.idea.stakes, main.idea.stakes
        if point.is_for_a_nil and main.is_for_a_nil:
            return (stakes, point.idea.nil) == (mains, main.idea.nil)
        if stakes == mains or (main.gap.cause in stakes and main.is_the_cause):
            return True
        is_apart = _crosses(at, point.gap) and point.idea.weight > PLAIN
        return may_differ and is_apart and {stakes, mains} != {TRICKS, BAGS}

    fresh = (point for point in points if not _repeats(point, main) and agrees(point))
    fair = (p for p in fresh if p.idea.about == CARD or p.is_a_shed or p.gap.worth > -NOTHING / 2)
    return best_habit(at, fair)


def _repeats(point: Point, main: Point) -> bool:
    codes = point.idea.code, main.idea.code
    return len({*codes}) == 1 or any(all(c.startswith(kin) for c in codes) for kin in AKIN)


def _as_the_cause(at: Sight, main: Point, points: list[Point]) -> Explanation:
    gap = main.gap
    means = {BAGS: why_bags(gap), TRICKS: why_tricks(gap)} if gap.cause == Stake.GAME else {}
    reasons = [*means.get(main.idea.stakes, ()), *cause_of(gap), *odds_of(gap)]
    reasons += only_a_set_will_do(at.stakes) if gap.cause == Stake.CONTRACT else ()
    return _told(at, main, points, reasons, gap.cause)


def _as_a_habit(at: Sight, main: Point, *doubt: Reason) -> Explanation:
    """The stake is named if it gains on it, and else that little hangs on the card: never both."""
    idea, gap = main
    points = _both_cards(at, main) if doubt else _with_its_rivals(at, main)
    gains = gap.worth >= LITTLE and gap.cause in {*idea.stakes} & at.open_stakes
    reasons = [
        *(cause_of(gap) if gains else _why_bags_in_short(gap) if idea.stakes == BAGS else ())
    ]
    if not (gains or doubt):
        takes_it = idea.stakes == TRICKS and gap.move in at.winners and _crosses(at, gap)
        wanted = why_still_wanted(gap) if takes_it else []
        is_made = at.stakes.contract and not at.stakes.needs
        if takes_it and is_made and Stake.SET in at.open_stakes and not wanted:
            reasons.append(Reason("aside-only-a-set"))
        reasons += wanted or how_little(at, str(gap.move), points)
    return _told(at, main, points, reasons, Stake.NONE, *doubt)


def _why_bags_in_short(gap: Gap) -> list[Reason]:
    return [reason for reason in why_bags(gap) if reason.code not in UNCHANGED]


def _told(
    at: Sight, main: Point, points: list[Point], stake: list[Reason], cause: Stake, *first: Reason
) -> Explanation:
    said = [*what_is_led(at, str(main.gap.move), points)]
    said += [reason for point in points for reason in point.reasons]
    before, after = other_stakes(at, main, points, cause)
    if any(reason.code == "why-little" for reason in stake):  # which goes for a nil too
        after = [reason for reason in after if reason.code != "aside-nil"]
    reasons = (*dict.fromkeys([*first, *which_nil(at, points), *before, *said, *stake, *after]),)
    finest = main if main.idea.weight > PLAIN else max(points, key=lambda point: point.idea.weight)
    entry, gap = ENTRY_OF[f"why-{finest.idea.code}"], main.gap
    foil, worth = (None, 0.0) if cause == Stake.NONE else (gap.foil, gap.original.worth)
    gist = (*(said if main.idea.about == FOIL else finest.reasons),)
    also = drawn_on(reasons, entry)
    return Explanation(entry, cause, reasons, foil, worth, also, gist, finest.idea.is_plain)
