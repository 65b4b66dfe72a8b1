"""Tricks that moved little: who won them and how, in a sentence or two."""

from collections.abc import Iterator
from itertools import groupby

from espadas.inference.stakes import Stakes
from espadas.rules import SPADES, Seat

from ..reason import Reason
from .beats import Beat, sentence

LONG = 3
"""In tricks: after so many, the reader is reminded what each side needs."""


def span(beats: list[Beat]) -> Iterator[Reason]:
    """A trick that brings something about ends its sentence."""
    start = 0
    for end, beat in enumerate(beats, 1):
        if beat.upshots or end == len(beats):
            yield from _run(beats[start:end])
            start = end
    ours = Stakes.of(beats[-1].after, beats[-1].reader)
    if len(beats) >= LONG and ours.is_open and ours.theirs.is_open:
        needs = {"ours": ours.needs, "theirs": ours.theirs.needs}
        yield Reason("span-needs", **needs, them=ours.theirs.side, left=ours.left)


def _run(beats: list[Beat]) -> Iterator[Reason]:
    """Two seats to a sentence, in the order of their last wins."""
    seats = [*dict.fromkeys(beat.trick.winner for beat in reversed(beats))][::-1]
    clauses = [_deeds(seat, [b for b in beats if b.trick.winner == seat]) for seat in seats]
    *first, last = (clauses[place : place + 2] for place in range(0, len(clauses), 2))
    yield from map(sentence, first)
    yield sentence(last, beats[-1].upshots)


def _deeds(seat: Seat, won: list[Beat]) -> Reason:
    kinds = [*map(_kind, won)][::-1]
    in_order = sorted(won, key=lambda beat: -kinds.index(_kind(beat)))
    deeds = (_deed(seat, kind, [*alike]) for kind, alike in groupby(in_order, _kind))
    return Reason("span-deeds", seat=seat, phrases=(*deeds,))


def _kind(beat: Beat) -> str:
    if beat.is_ruff:
        return "ruffed"
    cards, suit = dict(beat.trick.plays), beat.round.rules.cards.suit
    if any(suit(cards[nil]) == beat.suit for nil in Stakes.of(beat.after, beat.trick.winner).nils):
        return "covered"
    return "drew" if _draws_a_trump(beat) else "won"


def _deed(seat: Seat, kind: str, won: list[Beat]) -> Reason:
    if kind != "ruffed":
        return Reason(f"deed-{kind}", seat=seat, cards=(*(b.trick.winning_card for b in won),))
    is_news = len(won) == 1 and won[0].suit not in won[0].before.voids[seat]
    code = "deed-ran-out" if is_news else "deed-ruffed"
    return Reason(code, seat=seat, suit=won[0].suit, count=len(won))


def _draws_a_trump(beat: Beat) -> bool:
    leader, suit = beat.trick.leader, beat.round.rules.cards.suit
    team = Stakes.of(beat.round, leader).seats
    followed = (suit(card) == SPADES for seat, card in beat.trick.plays if seat not in team)
    return leader == beat.trick.winner and beat.suit == SPADES and any(followed)
