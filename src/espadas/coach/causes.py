"""The stake that a card is about, in words and with its sum; its odds; and what its foil costs."""

from collections.abc import Iterator

from espadas.engine import Option
from espadas.rules import SPADES, Card, Move, Seat, Side, View, tricks_bid

from .gaps import Gap
from .ideas.idea import TRICKS, gives_it, takes_it
from .reason import Reason, Stake
from .stakes import Stakes

LEAST_ODDS = 5
"""In percent: odds that differ by less aren't worth quoting."""
LONG_SHOT = 15
NEAR_A_SET = 2
"""In spare tricks."""
LOOMS = 0.01
OFTEN = 0.25
DECISIVE = 0.1
NILS = Stake.OWN_NIL, Stake.PARTNER_NIL, Stake.THEIR_NIL


def cause_of(gap: Gap) -> Iterator[Reason]:
    view = gap.trial.view
    ours = Stakes(view, view.seat.side)
    if gap.cause in NILS:
        nil = nil_at_stake(gap)
        yield Reason("cause-nil", seat=nil, points=Stakes(view, nil.side).nil_points(nil))
    elif gap.cause == Stake.CONTRACT:
        yield _contract(ours)
    elif gap.cause == Stake.SET:
        yield _set(ours)
    elif gap.cause == Stake.BAGS:
        yield from why_bags(gap)
    if gap.cause == Stake.GAME or (gap.may_end_the_game and gap.chance >= DECISIVE):
        yield game_may_end(ours)


def why_tricks(ours: Stakes) -> Iterator[Reason]:
    if ours.is_open:
        yield _contract(ours)
    elif ours.theirs.is_open:
        yield _set(ours)


def _contract(ours: Stakes) -> Reason:
    code = "cause-all" if ours.needs == ours.left else "cause-contract"
    return Reason(code, side=ours.side, count=ours.needs, left=ours.left)


def game_may_end(ours: Stakes) -> Reason:
    score = ours.round.before.score
    return Reason(
        "cause-game", side=ours.side, ours=score[ours.side], theirs=score[ours.side.other]
    )


def _set(ours: Stakes) -> Reason:
    needs, left = ours.theirs.needs, ours.left
    more = left - needs + 1
    facts = {"side": ours.side, "count": needs, "left": left, "more": more, "own": ours.needs}
    if needs == left:
        return Reason("cause-set-by-one", **facts)
    if not ours.is_open:
        return Reason("cause-set", **facts)
    if more <= ours.needs:
        return Reason("cause-set-either", **facts)
    return Reason("cause-set-too", **facts, extra=more - ours.needs)


def why_bags(gap: Gap) -> Iterator[Reason]:
    """Why a trick is unwanted, and why the larger stakes can bear that."""
    view = gap.trial.view
    ours = Stakes(view, view.seat.side)
    if not (ours.can_bag or ours.theirs.can_bag):
        return
    move, foil = map((gap.first or gap).trial.analysis.of, (gap.move, gap.foil))
    nils = (*ours.nils, *ours.theirs.nils)
    if nils and all(abs(move.nils[nil] - foil.nils[nil]) * 100 < LEAST_ODDS for nil in nils):
        yield Reason("aside-nils", count=len(nils))
    options = (gap.first or gap).trial.analysis.options
    loom = {side: max(option.penalties[side] for option in options) >= LOOMS for side in Side}
    are_theirs = ours.theirs.can_bag and (
        loom[ours.side.other]
        if loom[ours.side] != loom[ours.side.other]
        else gap.is_about_their_bags and not ours.may_pay
    )
    whose = ours.theirs if are_theirs else ours
    whose = whose if whose.can_bag else whose.theirs
    if ours.is_lost:
        yield Reason("aside-lost", side=ours.side)
    elif ours.is_open:
        yield _can_spare_it(view, ours, move, foil)
    if ours.theirs.is_open:
        yield from _set_forgone(ours, move, foil)
    yield bags_at_stake(whose, is_looming=loom[whose.side])


def _can_spare_it(view: View, ours: Stakes, move: Option, foil: Option) -> Reason:
    partner, percent = view.seat.partner, round(100 * move.contracts[ours.side])
    facts = {"side": ours.side, "count": ours.needs, "left": ours.left, "percent": percent}
    if _sure_trumps(view, move.move) >= ours.needs:
        return Reason("aside-sure", **facts)
    if max(percent, 100 * foil.contracts[ours.side]) < LONG_SHOT:
        return Reason("aside-all-but-lost", **facts)
    if (owed := tricks_bid(view.bids[partner]) - view.taken[partner]) >= ours.needs:
        return Reason("aside-partner", **facts, owed=owed)
    return Reason("aside-likely", **facts)


def _sure_trumps(view: View, played: Move) -> int:
    """Of those left after this card: each higher one that is out can take only one of them."""
    deck = view.rules.cards
    kept = [card for card in deck.of_suit(view.hand, SPADES) if card != played]
    above = (sum(deck.beats(other, card) for other in view.unseen) for card in kept)
    return max((place - higher for place, higher in enumerate(above, 1)), default=0)


def _set_forgone(ours: Stakes, move: Option, foil: Option) -> Iterator[Reason]:
    """Said where a player would think of a set: it is in reach, or few tricks are spare."""
    theirs = ours.theirs
    percent, rival = (round(100 * (1 - option.contracts[theirs.side])) for option in (move, foil))
    if rival - percent >= LEAST_ODDS:
        yield Reason("aside-set-forgone", percent=percent, rival_percent=rival, foil=foil.move)
    elif ours.spare <= NEAR_A_SET and rival <= LONG_SHOT:
        yield Reason("aside-no-set", side=ours.side)
    elif ours.spare <= NEAR_A_SET:
        yield Reason("aside-set-same")


def bags_at_stake(whose: Stakes, *, is_looming: bool) -> Reason:
    limit = whose.round.rules.bag_limit
    facts = {"side": whose.side, "limit": limit, "cost": 10 * limit, "count": whose.bags}
    if whose.bags == limit - 1 and not whose.needs:
        return Reason("cause-last-bag", **facts)
    if whose.may_pay and is_looming:
        return Reason("cause-bags-near", **facts)
    return Reason("cause-bags-spare" if whose.needs else "cause-bags-made", **facts)


def nil_at_stake(gap: Gap) -> Seat:
    me = gap.trial.view.seat
    if gap.cause != Stake.THEIR_NIL:
        return me if gap.cause == Stake.OWN_NIL else me.partner
    move, foil = map(gap.trial.analysis.of, (gap.move, gap.foil))
    nils = (seat for seat in move.nils if seat.side != me.side and seat in foil.nils)
    return max(nils, key=lambda seat: foil.nils[seat] - move.nils[seat])


def odds_of(gap: Gap) -> Iterator[Reason]:
    """The same figures as the table of moves has."""
    side, analysis = gap.trial.view.seat.side, (gap.first or gap).trial.analysis
    options = [*map(analysis.of, (gap.move, gap.foil))]
    match gap.cause:
        case Stake.CONTRACT:
            code, chances = "odds-contract", [option.contracts[side] for option in options]
        case Stake.SET:
            code, chances = "odds-set", [1 - option.contracts[side.other] for option in options]
        case Stake.GAME:
            code, chances = "odds-game", [option.win_chance for option in options]
        case Stake.THEIR_NIL:
            code, chances = "odds-sunk", [1 - option.nils[nil_at_stake(gap)] for option in options]
        case Stake.OWN_NIL | Stake.PARTNER_NIL:
            code, chances = "odds-nil", [option.nils[nil_at_stake(gap)] for option in options]
        case _:
            return
    percent, rival = (round(100 * chance) for chance in chances)
    if percent - rival >= LEAST_ODDS:
        yield Reason(code, percent=percent, rival_percent=rival, foil=gap.foil)


def plainly(gap: Gap) -> Reason:
    """With no finer idea to name: the choice that it comes down to, or what the play-outs show."""
    if code := _plain_choice(gap):
        return Reason(f"why-{code}", card=gap.move, foil=gap.foil)
    more = gap.more_tricks(*gap.trial.view.seat.side.seats).mean()
    code = "on-balance"
    if gap.lies_in(takes_it(gap)) and takes_it(gap).any():
        code = "takes-this"
    elif gap.cause not in TRICKS and gap.lies_in(gives_it(gap)) and gives_it(gap).any():
        code = "gives-this"
    elif gap.cause in (*TRICKS, Stake.BAGS) and abs(more) >= 0.1:
        code = "more-tricks" if more > 0 else "fewer-tricks"
    return Reason(f"why-{code}", card=gap.move, foil=gap.foil)


def _plain_choice(gap: Gap) -> str | None:
    view, card, foil = gap.trial.view, str(gap.move), str(gap.foil)
    deck, trick = view.rules.cards, view.open_trick
    if trick and gap.cause in TRICKS and trick.winner.side != view.seat.side:
        tops = [deck.beats(one, trick.winning_card) for one in (card, foil)]
        if tops == [True, False]:
            return "make-them-pay"
    if deck.suit(card) != deck.suit(foil):
        is_last = len(deck.of_suit(view.hand, deck.suit(foil))) == 1
        return "keep-the-suit" if trick and is_last and gap.cause == Stake.PARTNER_NIL else None
    if deck.beats(card, foil):
        return (
            "keep-the-lower" if gap.cause in (Stake.THEIR_NIL, Stake.OWN_NIL, Stake.BAGS) else None
        )
    return "keep-the-higher" if gap.cause in (*TRICKS, Stake.PARTNER_NIL) else None


def cost_of_foil(gap: Gap) -> Iterator[Reason]:
    """What a card that was played gave up."""
    view, move, foil = gap.trial.view, str(gap.move), str(gap.foil)
    deck, code = view.rules.cards, None
    is_higher = deck.beats(foil, move)
    is_lower = deck.beats(move, foil) and deck.suit(move) == deck.suit(foil)
    if gap.cause in NILS:
        with_move, with_foil = (mask.mean() for mask in gap.trick_goes_to(nil_at_stake(gap)))
        if gap.cause == Stake.THEIR_NIL:
            frees = view.open_trick and with_move - with_foil >= OFTEN / 2
            is_a_high_lead = not view.open_trick and _room(view, foil) > _room(view, move) + 1
            code = "frees-nil" if frees else "lets-shed" if is_a_high_lead else None
        elif with_foil - with_move >= OFTEN / 2:
            code = "sinks-nil" if with_foil == 1 else "risks-nil"
        elif gap.cause == Stake.OWN_NIL and _room(view, move) > _room(view, foil):
            code = "leaves-danger"
    elif gap.cause == Stake.BAGS:
        code = (
            "takes-a-bag"
            if gives_it(gap).mean() >= OFTEN
            else "leaves-danger"
            if is_lower
            else None
        )
    elif (lost := takes_it(gap).mean()) >= OFTEN:
        code = "loses-trick" if lost > 0.9 else "risks-trick"
    if not code and is_higher and gap.cause in (*TRICKS, Stake.PARTNER_NIL):
        code = "spends"
    if code:
        yield Reason(f"cost-{code}", card=gap.move, foil=gap.foil)


def _room(view: View, card: Card) -> int:
    """How many unseen cards of its suit go under it."""
    deck = view.rules.cards
    return sum(deck.beats(card, other) for other in deck.of_suit(view.unseen, deck.suit(card)))
