"""Tricks that moved little: who took what, in a few words."""

from collections.abc import Iterator

from espadas.inference.stakes import Stakes
from espadas.rules import SPADES, Seat

from ..reason import Reason
from .beats import Beat

LONG = 3
"""In tricks: after so many, the reader is reminded what each side needs."""


def span(beats: list[Beat]) -> Iterator[Reason]:
    first, last = beats[0], beats[-1]
    if first == last:
        yield first.told("ruffed" if first.is_ruff else "won", first.trick.winner)
        yield from first.results()
        return
    for seat in dict.fromkeys(beat.trick.winner for beat in beats):
        won = [beat for beat in beats if beat.trick.winner == seat]
        if broke := next((beat for beat in won if beat.breaks_spades and beat.is_ruff), None):
            yield Reason("span-broke", seat=seat, suit=broke.suit, number=broke.number)
            won.remove(broke)
        if won:
            yield from (
                _own(won, bool(broke))
                if seat == first.reader
                else [_others(won, seat, bool(broke))]
            )
    for beat in beats:
        for made in (result for result in beat.results() if result.code == "beat-made"):
            yield Reason("span-made", **made.facts, number=beat.number)
    ours = Stakes.of(last.after, last.reader)
    if len(beats) >= LONG and ours.is_open and ours.theirs.is_open:
        yield Reason(
            "span-needs",
            ours=ours.needs,
            theirs=ours.theirs.needs,
            them=ours.theirs.side,
            left=ours.left,
        )


def _own(won: list[Beat], is_more: bool) -> Iterator[Reason]:
    if ruffs := [beat for beat in won if beat.is_ruff]:
        is_news = ruffs[0].suit not in ruffs[0].before.voids[ruffs[0].reader]
        code = "span-ruffed" if is_news and len(ruffs) == 1 else "span-ruffs"
        yield Reason(
            "span-ruffs-more" if is_more and code == "span-ruffs" else code,
            suit=ruffs[0].suit,
            count=len(ruffs),
        )
    if cards := tuple(beat.trick.winning_card for beat in won if not beat.is_ruff):
        yield Reason("span-won", cards=cards)


def _others(won: list[Beat], seat: Seat, is_more: bool) -> Reason:
    code = "took-more" if is_more else "took"
    if Stakes.of(won[-1].after, seat).nils and not is_more:
        code = "covered"
    elif not is_more and all(beat.is_ruff for beat in won):
        code = "by-ruffs"
    elif not is_more and sum(map(_draws_a_trump, won)) > 1:
        code = "drew"
    return Reason(f"span-{code}", seat=seat, count=len(won))


def _draws_a_trump(beat: Beat) -> bool:
    leader, suit = beat.trick.leader, beat.round.rules.cards.suit
    team = Stakes.of(beat.round, leader).seats
    followed = (suit(card) == SPADES for seat, card in beat.trick.plays if seat not in team)
    return leader == beat.trick.winner and beat.suit == SPADES and any(followed)
