"""For losing tricks, once they would be bags."""

from collections.abc import Iterator
from functools import partial

from espadas.engine.samples import Mask
from espadas.rules import Card

from ..gaps import Gap
from ..glance import Glance
from .idea import BAGS, CARD, Idea, gives_it, spares, they_win_it, wins_it

idea = partial(Idea, stakes=BAGS)
FEW_OUT = 3


def _fewer_later(gap: Gap) -> Mask:
    return ~gives_it(gap) & (gap.more_tricks(*gap.trial.view.team) < 0)


def _wins_and_saves_one(gap: Gap) -> Mask:
    return wins_it(gap) & _fewer_later(gap)


def following(at: Glance, card: Card) -> Iterator[Idea]:
    assert at.trick
    if card in at.losers:
        code = "duck" if at.following or at.is_trump(card) else "no-ruff"
        sure = [*filter(at.is_top_trump, at.winners)]
        unsure = [other for other in at.winners if other not in sure or at.stakes.is_lost]
        yield idea(code, unsure, event=gives_it, facts={"against": at.trick.winning_card})
        can_double_up = at.partners and at.stakes.can_bag and not at.partner_is_winning
        yield idea("top-trump-later", sure if can_double_up and at.above(card) else [])
        safer = [c for c in at.losers if at.stands_higher(card, c) or c in at.lower(card)]
        safer += [c for c in at.losers if at.is_trump(card) and not at.is_trump(c)]
        code = "shed-spade" if at.is_trump(card) else "unload"
        yield idea(code, safer, event=_fewer_later)
        return
    if at.still_to_play and (at.following or not at.losers):
        yield idea("win-if-must", at.higher(card), event=gives_it)
    weaker = [other for other in (*at.losers, *at.lower(card)) if at.above(other)]
    ruffer = at.read_ruffer(at.threats, at.suit(at.trick.cards[0]))
    if ruffer and at.stakes.is_open and not at.following:
        return  # how high to ruff is then about the overruff
    if at.partner_is_winning and not (ruffer or (at.threats and at.above(at.trick.winning_card))):
        yield idea("double-up", weaker, event=_fewer_later, reading=at.read_winning())
    cheaper = [other for other in at.lower(card) if other in at.winners]
    yield idea("win-high", cheaper, event=_wins_and_saves_one)
    exits = [other for other in at.view.hand if other != card and at.above(other) > 1]
    if exits and not at.partner_is_winning and (at.following or not at.stakes.is_open):
        winners_later = [other for other in at.losers if not at.above(other)]
        kept = {"kept": min(exits, key=at.below)}
        yield idea("win-to-exit", winners_later, event=_wins_and_saves_one, facts=kept)
    discards = [other for other in at.losers if at.suit(other) != at.suit(card)]
    if at.above(card) < at.length(card):
        yield idea("ruff-to-unload", discards, event=_fewer_later, about=CARD)


def _may_be_last(at: Glance, trump: Card) -> bool:
    """The hands that can hold the higher ones have time to play them all before the last trick."""
    holders = sum(not at.lacks(seat, at.suit(trump)) for seat in at.view.others)
    return at.above(trump) <= holders * (len(at.view.hand) - 1)


def leading(at: Glance, card: Card) -> Iterator[Idea]:
    others, elsewhere = at.rivals(card), at.other_suits(card)
    out = len(at.out[at.suit(card)])
    may_be_ruffed = not at.is_trump(card) and any(map(at.may_trump, at.opponents))
    if ruffer := at.read_ruffer(at.opponents, at.suit(card)):
        may_win = at.below(card) or not out
        yield idea(
            "exit-to-ruff", elsewhere if may_win else [], event=gives_it, reading=ruffer, about=CARD
        )
    elif out <= FEW_OUT and at.below(card) and may_be_ruffed:
        few = {"suit": at.suit(card), "count": out}
        yield idea("exit-to-few", elsewhere, event=they_win_it, facts=few, about=CARD)
    if at.above(card):
        higher = {"count": at.above(card)}
        if at.below(card) >= at.above(card) or at.lower(card):
            safer = [c for c in others if at.above(c) > at.above(card) or c in at.lower(card)]
            code = "lead-high-spade" if at.is_trump(card) else "lead-high-loser"
            yield idea(code, safer, event=they_win_it, facts=higher, about=CARD)
        likelier = [c for c in others if at.above(c) < at.above(card)]
        likelier = [c for c in likelier if not at.read_ruffer(at.opponents, at.suit(c))]
        likelier = [c for c in likelier if not (at.is_trump(c) and at.above(c))]
        yield idea("exit", likelier, event=partial(spares, at.me), facts=higher, is_plain=True)
        if at.is_trump(card) and not any(map(at.above, at.higher(card))) and _may_be_last(at, card):
            yield idea("spend-trumps", elsewhere, reading=at.read_spades(), weight=0.5, about=CARD)
    elif at.is_trump(card) or (not ruffer and out > FEW_OUT):
        losing = [other for other in others if at.above(other)]
        losing = [c for c in losing if at.above(c) > at.below(c) and len(at.view.hand) > 2]
        yield idea("cash-then-exit", losing, event=wins_it)
