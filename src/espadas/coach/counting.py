"""A hand counted aloud, in whole tricks and maybes, and its dangers to a nil."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from espadas.bots.casual.passing import kept_on_nil
from espadas.inference.hand_value import sure_tricks
from espadas.rules import SPADES, SUITS, Card, View
from espadas.rules.moves import tricks_counted

from .reason import Reason

SEATS = 4
LONG, VERY_LONG = 5, 7
"""A side suit in which the second round, or even the first, may well be ruffed."""
FEW_TRUMPS, LOW = 2, 4
"""For a nil; and how many cards at the foot of a suit are low."""


@dataclass(frozen=True)
class Count:
    counted: tuple[Reason, ...]
    """Clauses, each with its `count` of tricks."""
    doubtful: tuple[Card, ...]
    hopes: tuple[Reason, ...]
    """The maybes that are no one card."""
    discounted: tuple[Card, ...]

    @property
    def tricks(self) -> int:
        return sum(clause.facts["count"] for clause in self.counted)

    @property
    def maybes(self) -> int:
        return len(self.doubtful) + len(self.hopes)

    @property
    def bid(self) -> int:
        """About half of the maybes come in."""
        return self.tricks + self.maybes // 2

    @property
    def cards(self) -> list[Card]:
        return [card for clause in self.counted for card in clause.facts.get("cards", ())]

    @property
    def likely(self) -> list[Card]:
        """The cards that were counted without being sure."""
        clauses = (clause for clause in self.counted if clause.code != "count-sure")
        return [card for clause in clauses for card in clause.facts.get("cards", ())]

    @property
    def reasons(self) -> Iterator[Reason]:
        if self.counted:
            yield Reason("count-total", clauses=self.counted, count=self.tricks)
        else:
            yield Reason("count-none")
        if self.maybes:
            cards = (Reason("count-card", cards=(card,)) for card in self.doubtful)
            yield Reason("count-maybes", phrases=(*cards, *self.hopes), count=self.bid)
        if self.discounted:
            yield Reason("count-discounted", cards=self.discounted)


def usual_bid(view: View) -> int:
    return view.seating.hand_size // len(view.seating)


def counted_bid(view: View) -> int:
    """What the count gives. Where a side bids as one, partner's count is added."""
    count = count_hand(view)
    partners = view.counts.get(view.partner, 0) if view.counts else 0
    return int(count.tricks + count.maybes / 2 + tricks_counted(partners))


def count_hand(view: View) -> Count:
    counted, thin, spare = _trumps(view)
    winners, backed, maybes, discounted = _side_cards(view)
    for code, cards in (("count-winners", winners), ("count-backed", backed)):
        counted += [Reason(code, cards=cards, count=len(cards))] * bool(cards)
    ruffs, hopes = _spare_trumps(view, spare)
    return Count((*counted, *ruffs), (*thin, *maybes), (*hopes,), discounted)


def _trumps(view: View) -> tuple[list[Reason], tuple[Card, ...], int]:
    """Their tricks, their maybes, and how many trumps have no job yet."""
    trumps, counted = _held(view, SPADES), []
    # A high trump is likely to win if it has a low one to give to each higher trump.
    guarded = tuple(card for card in trumps if _depth(view, card) < min(len(trumps), 4))
    jack = guarded[-1:] if guarded and _depth(view, guarded[-1]) == 3 else ()
    # A jack needs every small trump as a guard, and a ruff may be a better use for them.
    is_short = any(len(_held(view, suit)) <= 1 for suit in SUITS[1:])
    is_sure = sure_tricks(view.rules.cards, trumps) >= len(guarded)
    thin = jack if not is_sure and (is_short or len(guarded) == 1) else ()
    honours = guarded[: len(guarded) - len(thin)]
    sure = tuple(card for place, card in enumerate(honours) if _depth(view, card) == place)
    for code, cards in (("count-sure", sure), ("count-guarded", honours[len(sure) :])):
        counted += [Reason(code, cards=cards, count=len(cards))] * bool(cards)
    if length := max(len(trumps) - max(len(honours), 4), 0):
        counted.append(Reason("count-length", count=length, held=len(trumps)))
    with_guards = _depth(view, honours[-1]) + 1 if honours else 0
    return counted, thin, len(trumps) - with_guards - length - len(thin)


def _spare_trumps(view: View, spare: int) -> tuple[list[Reason], list[Reason]]:
    """Tricks and maybes. No trump is given two jobs."""
    short = sorted((len(_held(view, suit)), suit) for suit in SUITS[1:])[:spare]
    ruffs = [Reason("count-ruff", suit=s, held=held, count=1) for held, s in short if held <= 1]
    doubletons = [suit for held, suit in short if held == 2 and 1 < len(_held(view, SPADES)) < 6]
    is_long = len(_held(view, SPADES)) == 4
    hopes = [Reason("count-doubleton", suit=suit) for suit in doubletons]
    if doubletons and is_long and not ruffs:
        return [Reason("count-ruff-or-late", suit=doubletons[0], count=1)], hopes[1:]
    return ruffs, hopes[:1] or [Reason("count-fourth-spade")] * (is_long and spare > len(ruffs))


def _side_cards(view: View) -> tuple[tuple[Card, ...], ...]:
    """Likely winners, kings with their queens, maybes, and honours in too long a suit."""
    winners, backed, maybes, discounted = [], [], [], []
    more = SEATS - len(view.seating)  # with three players, a suit goes round once more
    for held in (_held(view, suit) for suit in SUITS[1:]):
        depths = [_depth(view, card) for card in held]
        for place, (card, depth) in enumerate(zip(held, depths, strict=True)):
            # How many rounds of the suit are likely to go unruffed.
            length = len(held) - more
            rounds = more + (1 if length > LONG else 2 if length == LONG else 3)
            is_a_tenace = depths[:2] == [0, 2] and place == 1
            if depth > 2 + more or (depth >= len(held) and not is_a_tenace):
                break
            if depth == 1 and depths[:2] == [1, 2] and length <= LONG:
                backed.append(card)
            elif held[0] in backed and 3 not in depths and not more:
                break  # the queen has its job, in driving out the ace
            elif depth >= rounds:
                discounted += [card] * (depth <= 1 + place)
            elif (depth == place < 2 and length < (VERY_LONG, LONG)[depth]) or depth <= more > 0:
                winners.append(card)
            else:
                maybes.append(card)
    return tuple(winners), tuple(backed), tuple(maybes), tuple(discounted)


def nil_dangers(view: View) -> tuple[Card, ...]:
    """Cards that are high for how few lower ones stand behind them, and trumps past the third."""
    dangers: list[Card] = []
    for suit in SUITS:
        for guards, card in enumerate(reversed(held := _held(view, suit))):
            safe_depth = (
                (6, 5, 5, 13)[min(guards, 3)] if suit == SPADES else (7, 5, 3, 0)[min(guards, 3)]
            )
            # Atop a long suit, even a middling lowest card has few cards out to hide under.
            exposed = not guards and card[0] != "2" and _depth(view, card) - len(held) < 3
            exposed |= guards == 1 and len(held) >= LONG and _depth(view, card) <= len(held)
            # The card that touches a danger from above is no safer.
            exposed |= any(_depth(view, c) == _depth(view, card) + 1 for c in {*held} & {*dangers})
            if _depth(view, card) < safe_depth or exposed:
                dangers.append(card)
    return view.rules.cards.sort(dangers)


def nil_outlook(view: View) -> Iterator[Reason]:
    """Whether a nil can come home, going by the cards."""
    deck, trumps, passes = view.rules.cards, _held(view, SPADES), view.rules.nil_pass
    proofs = (trumps[:n] for n in range(len(trumps) + 1) if sure_tricks(deck, trumps[passes:n]))
    if proof := next(proofs, None):
        yield Reason("nil-doomed", cards=proof)
        return
    kept = _after_passing(view)
    if passes:
        yield Reason("nil-passes", cards=(*(card for card in view.hand if card not in kept.hand),))
    if dangers := nil_dangers(kept):
        yield Reason("nil-dangers", cards=dangers)
    else:
        yield Reason("nil-is-safe")


def _after_passing(view: View) -> View:
    return replace(view, hand=kept_on_nil(view)) if view.rules.nil_pass else view


def nil_strengths(view: View) -> Iterator[Reason]:
    """Why a nil may come home in spite of its dangers."""
    dangers = nil_dangers(view := _after_passing(view))
    if all(_depth(view, card) > 1 for card in view.hand):
        yield Reason("nil-no-tops")
    held, suit = min((len(_held(view, suit)), suit) for suit in SUITS[1:])
    if not (trumps := _held(view, SPADES)):
        yield Reason("nil-has-no-spades")
    elif held <= 1:
        yield Reason("nil-is-short", suit=suit, held=held)
    elif len(trumps) <= FEW_TRUMPS and not {*trumps} & {*dangers}:
        yield Reason("nil-low-spades", cards=trumps, suit=SPADES)
    deck = view.rules.cards
    for side in SUITS[1:]:
        cards = _held(view, side)
        if len(cards) > LOW and _depth(view, cards[0]) < 2 and not {*cards} & {*dangers}:
            yield Reason("nil-guarded", suit=side)
    low = [
        card for suit in SUITS[1:] for card in _held(view, suit) if card in deck.suits[suit][-LOW:]
    ]
    yield from [Reason("nil-low-cards", cards=(*low,))] * (len(low) > 2)


def _held(view: View, suit: str) -> tuple[Card, ...]:
    return view.rules.cards.of_suit(view.hand, suit)


def _depth(view: View, card: Card) -> int:
    deck = view.rules.cards
    return deck.suits[deck.suit(card)].index(card)
