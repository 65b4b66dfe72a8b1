"""A hint with no search: the network's move, and what the cards in sight say for it."""

from collections.abc import Iterator
from random import Random

from espadas.bots.network import network_move
from espadas.rules import NIL, Card, Move, Round, View

from .cards import without_a_choice
from .counting import count_hand, counted_bid, nil_outlook, nil_strengths
from .glance import Glance
from .glossary import ENTRY_OF, drawn_on
from .ideas import Idea, ideas_for
from .ideas.idea import BAGS, FOIL, PLAIN, TRICKS
from .passes import why_pass
from .plans import plan
from .reason import NILS, Explanation, Reason, Stake

GUESSES = "read-void-likely", "read-void-by", "read-holds-by", "read-long", "read-nil-has"
"""Readings that only a search's deals can bear out."""
UNSURE = {
    *("cash-anyway", "cover-keeps-lead", "cover-keeps-spades", "double-up", "exit", "exit-to-few"),
    *("exit-to-ruff", "keep-a-guard", "lead-for-attack", "lead-to-ruff", "leave-to-partner"),
    *("long-suit", "ruff-high", "ruff-to-unload", "run-winners", "shed-spade", "throw-in"),
    *("try-this-suit", "try-to-win", "unload", "win-if-must", "win-to-exit"),
}
"""Ideas that play-outs bear out less than 3 times in 5, by `benchmarks/quick_hints.py`."""
_PLANS_TO_DUCK = "plan-duck", "plan-bag-them"
_PLANS_TO_SET = "plan-set"


def quick_advice(view: View) -> tuple[list[Move], Explanation]:
    """One move, or all the cards to pass."""
    if view.turn == view.seat and view.to_pass:
        return _whole_pass(view)
    move = network_move(view, Random(0))
    return [move], _for_a_bid(view, move) if view.bidding else _for_a_card(Glance(view), str(move))


def _explained(idea: str, *reasons: Reason) -> Explanation:
    return Explanation(idea, Stake.NONE, reasons, also=drawn_on(reasons, idea))


def _whole_pass(view: View) -> tuple[list[Move], Explanation]:
    round, said = Round.known_to(view), dict[Move, Reason]()
    for _ in range(view.to_pass[view.seat]):
        card = network_move(now := round.view(view.seat), Random(0))
        said[card], round = why_pass(Glance(now), str(card)), round.play(card)
    reasons = [why for why in said.values() if why.code != "pass-on-balance"]
    idea = ENTRY_OF[reasons[0].code] if reasons else "judgement"
    return [*said], _explained(idea, *reasons or [Reason("quick-no-idea")])


def _for_a_bid(view: View, bid: Move) -> Explanation:
    if len(view.legal) == 1:
        return _explained("forced", Reason("why-only-bid"))
    if view.blind:
        return _explained("judgement", Reason("quick-no-idea"))
    if bid == NIL:
        outlook = [*nil_outlook(view)]
        strengths = nil_strengths(view) if outlook[0].code != "nil-doomed" else ()
        return _explained("nil-hand", *outlook, *strengths)
    reasons, counted = [*count_hand(view).reasons], counted_bid(view)
    if view.question == "count":
        return _explained("table-talk", *reasons, Reason("bid-tells-partner", move=bid))
    if view.rules.bidding == "sides":
        partners = view.counts[view.partner]
        reasons.append(Reason("bid-adds-count", seat=view.partner, move=partners, count=counted))
    return _explained("count", *reasons, *[Reason("quick-bid", bid=bid)] * (bid != counted))


def _for_a_card(at: Glance, card: Card) -> Explanation:
    if forced := without_a_choice(at):
        return forced
    if not (idea := quick_idea(at, card)):
        return _explained("judgement", Reason("quick-no-idea"))
    foil = next((other for other in at.tempting if other in idea.ignoring), idea.ignoring[0])
    return _explained(ENTRY_OF[f"why-{idea.code}"], *idea.reasons(at.view, card, foil))


def quick_idea(at: Glance, card: Card) -> Idea | None:
    """A usual one that serves the plan, and leans on no guess. A nil's comes first."""
    wanted = {*_at_stake(at)}
    ideas = (
        idea
        for idea in ideas_for(at, card)
        if idea.is_usual and idea.weight > PLAIN and idea.code not in UNSURE
        if wanted & {*idea.stakes} and not (idea.reading and idea.reading.code.startswith(GUESSES))
    )
    return max(ideas, key=_fit, default=None)


def _fit(idea: Idea) -> tuple[bool, bool, float]:
    return {*idea.stakes} <= {*NILS}, idea.about != FOIL, idea.weight


def _at_stake(at: Glance) -> Iterator[Stake]:
    yield from at.open_stakes & {*NILS}
    code = plan(at.view, at.view.side).code
    if Stake.CONTRACT in at.open_stakes or code.startswith(_PLANS_TO_SET):
        yield from TRICKS
    elif code.startswith(_PLANS_TO_DUCK):
        yield from BAGS
