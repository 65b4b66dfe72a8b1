"""What a reason adds to its idea: the stakes that it isn't about, and what kind of lead it is."""

from collections.abc import Iterator

from espadas.rules import Card
from espadas.rules.scoring import bag_penalty

from .ideas.idea import FOIL, TRICKS
from .ideas.tricks import HONOUR
from .plans import is_near_the_end
from .points import Point
from .reason import NILS, Reason, Stake
from .sight import IN_SIGHT, Sight
from .unwanted import LEAST_ODDS

SOME = 0.15
"""In tricks a deal."""


def which_nil(at: Sight, points: list[Point]) -> Iterator[Reason]:
    """Where there are two for "the nil" to mean."""
    point = next((point for point in points if point.is_for_a_nil), None)
    if point and len(at.nils) > 1 and not at.on_nil(at.me):
        nil, reading = point.idea.nil or at.partner, point.idea.reading
        if not (reading and reading.code.startswith("read-nil")):
            yield Reason("read-which-nil", seat=nil)


def other_stakes(
    at: Sight, main: Point, points: list[Point], cause: Stake
) -> tuple[list[Reason], list[Reason]]:
    """Why another large stake isn't the point: said first, and said last."""
    gap, ours = main.gap.original, at.stakes
    move, foil = gap.options
    before, after, is_clear = [], [], cause != Stake.NONE
    if cause in NILS or any(point.is_for_a_nil for point in points):
        risk, parts = foil.contracts[ours.side] - move.contracts[ours.side], main.gap.parts
        if cause in NILS and 100 * risk >= LEAST_ODDS and -4 * parts[Stake.CONTRACT] > parts[cause]:
            after.append(Reason("aside-contract-waits", foil=gap.foil))
        if at.partner_on_nil and cause == Stake.THEIR_NIL:
            is_risked = 100 * (foil.nils[at.partner] - move.nils[at.partner]) >= LEAST_ODDS
            code = "aside-nil-waits" if is_risked else "aside-nil-no-worse"
            after.append(Reason(code, seat=at.partner, foil=gap.foil))
    elif not at.trial.is_settled:
        for nil in at.nils:
            loss = 100 * (foil.nils[nil] - move.nils[nil]) * (1 if nil in ours.nils else -1)
            if at.is_winning(nil) and not at.still_to_play and not at.winners:
                before.append(Reason("read-nil-lost", seat=nil))
            elif loss >= LEAST_ODDS:
                after += [Reason("aside-nil-waits", seat=nil, foil=gap.foil)] * is_clear
            elif at.trick and nil not in (at.me, at.trick.winner, *at.still_to_play):
                before.append(Reason("read-nil-safe", seat=nil))
            elif loss > -LEAST_ODDS:
                after.append(Reason("aside-nil", seat=nil))
            elif is_clear:
                after.append(Reason("aside-nil-too", seat=nil, foil=gap.foil))
    takes_more = gap.more_tricks(*at.view.team).mean() > SOME and not is_near_the_end(at.view)
    if cause in TRICKS and takes_more and ours.may_pay and move.penalties[ours.side] >= IN_SIGHT:
        brings_it = move.penalties[ours.side] - foil.penalties[ours.side] >= IN_SIGHT
        code = "aside-bags-owed" if brings_it else "aside-bags-wait"
        after.append(Reason(code, count=ours.bags, cost=bag_penalty(at.view.rules)))
    return before, after


def what_is_led(at: Sight, card: Card, points: list[Point]) -> Iterator[Reason]:
    """Where the `points` only rule other leads out."""
    is_unsaid = all(point.idea.about == FOIL and point.idea.stakes == TRICKS for point in points)
    if at.trick or at.is_trump(card) or not is_unsaid:
        return
    if at.above(card) >= at.length(card) or at.above(card) > HONOUR:
        yield Reason("why-lead-a-loser", card=card)
    elif at.above(card):
        yield Reason("why-lead-to-drive", card=card, suit=at.suit(card))
