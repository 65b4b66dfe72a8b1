"""What happened in one trick."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from espadas.inference.position import Position
from espadas.inference.stakes import Stakes
from espadas.rules import SPADES, Card, Round, Seat, Suit, Trick
from espadas.rules.scoring import bag_penalty

from ..reason import Reason

HIGH, HONOURS = 2, 5
"""A nil is glad to lose one of a suit's honours with no more than so many left above it."""
FEW_OUT, LATE = 3, 5
ROUTINE = {"no-spades-yet", "led", "led-and-won", "cashed", "won", "played"}
BESIDE_A_NIL = {"declined", "no-ruff"}
"""As routine, while a nil is alive."""
WINS = "beat-won", "beat-cashed", "beat-ruffed", "beat-overruffed", "beat-had-to-ruff"


def sentence(clauses: Sequence[Reason], upshots: Sequence[Reason] = ()) -> Reason:
    if upshots:
        return Reason("clauses-which", clauses=(*clauses,), phrases=(*upshots,))
    return Reason("clauses", clauses=(*clauses,))


@dataclass(frozen=True)
class Beat:
    round: Round
    number: int
    reader: Seat
    is_a_moral_due: bool = True
    """That a nil sheds its honours is pointed out once."""

    @cached_property
    def before(self) -> Round:
        return self.round.after_trick(self.number - 1)

    @cached_property
    def after(self) -> Round:
        return self.round.after_trick(self.number)

    @property
    def trick(self) -> Trick:
        return self.round.tricks[self.number - 1]

    @property
    def suit(self) -> Suit:
        return self.round.rules.cards.suit(self.trick.cards[0])

    @cached_property
    def nils(self) -> list[Seat]:
        return [
            seat for side in self.round.seating.sides for seat in Stakes(self.before, side).nils
        ]

    @cached_property
    def events(self) -> list[Reason]:
        plays = [told for place in range(1, len(self.trick.cards)) if (told := self._play(place))]
        return [*self._setting(), self._lead(), *plays]

    def narrated(self, *, with_own_card: bool) -> Iterator[Reason]:
        """The events as a person would run them together, and what came of them."""
        runs: list[list[Reason]] = []
        for event in (e for e in self.events if with_own_card or e.code != "beat-played"):
            if event.code == "beat-won" and runs[-1][-1].code == "beat-led":
                runs[-1].append(event)
            else:
                runs.append([event])
        *runs, last = runs
        yield from map(sentence, runs)
        is_a_win, results = last[-1].code in WINS, [*self._results()]
        is_a_win &= not self.breaks_spades or last[-1].code in ("beat-ruffed", "beat-cashed")
        yield sentence(last, self.upshots if is_a_win else ())
        if self.upshots and not is_a_win and (self.makes_a_contract or not results):
            yield Reason("upshots", phrases=self.upshots)
        yield from results

    def _partners(self, seat: Seat) -> tuple[Seat, ...]:
        return self.round.seating.partners(seat)

    def _card(self, seat: Seat) -> Card:
        return dict(self.trick.plays)[seat]

    def told(self, code: str, seat: Seat, **more: Card) -> Reason:
        return Reason(f"beat-{code}", seat=seat, card=self._card(seat), suit=self.suit, **more)

    def _above(self, card: Card) -> int:
        deck = self.round.rules.cards
        unplayed = (c for c in deck.suits[deck.suit(card)] if c not in self.before.played)
        return sum(deck.beats(other, card) for other in unplayed)

    def _setting(self) -> Iterator[Reason]:
        before, trick, deck = self.before, self.trick, self.round.rules.cards
        held = before.view(self.reader).hand if self.reader in before.hands else ()
        is_first_lead = self.number == 1 and trick.leader == self.reader
        if is_first_lead and not before.spades_may_be_led and deck.suits[SPADES][0] in held:
            yield Reason("beat-no-spades-yet")
        if self.breaks_spades and self.suit == SPADES:
            yield Reason("beat-only-spades", seat=trick.leader)
        if (nil := trick.winner) not in self.nils:
            return
        if self.number >= LATE:
            yield Reason("beat-nil-intact", seat=nil)
        leaders, led = Stakes.of(before, trick.leader), self.suit
        if nil not in leaders.seats and leaders.contract and not leaders.needs:
            yield Reason("beat-contract-safe", side=leaders.side)
        for cover in (seat for seat in self._partners(nil) if SPADES in before.voids[seat]):
            yield Reason("beat-shown-void", seat=cover, suit=SPADES)
        if trick.leader == self.reader != nil:
            out = deck.of_suit(before.view(self.reader).unseen, led)
            yield from [Reason("beat-few-out", cards=out, suit=led)] * (0 < len(out) <= FEW_OUT)

    def _lead(self) -> Reason:
        leader, wins = self.trick.leader, self.trick.winner == self.trick.leader
        if wins and leader in self.nils:
            return self.told("nil-led-and-won", leader)
        if wins:
            return self.told(
                "led-and-won" if self._above(self.trick.cards[0]) else "cashed", leader
            )
        return self.told("led", leader)

    def _play(self, place: int) -> Reason | None:
        """If there is something to say of it."""
        deck, (seat, card) = self.round.rules.cards, self.trick.plays[place]
        now = self.round.rewound(self.round.places_in(self.number)[place])
        assert now.open_trick
        top, holder = now.open_trick.winning_card, now.open_trick.winner
        legal = [str(c) for c in now.view(seat).legal] if seat in now.hands else []
        tops, follows = deck.beats(card, top), deck.suit(card) == now.suit_led
        could_top = any(deck.beats(other, top) for other in legal)
        had_to = legal and all(deck.beats(other, top) for other in legal)
        winner, code = self.trick.winner, None
        if seat in self.nils and seat == winner:
            code = "nil-had-to" if had_to else "nil-won"
        elif seat in self.nils and tops:
            code = "nil-risked"
        elif seat in self.nils:
            is_high = card in deck.suits[deck.suit(card)][:HONOURS] and self._above(card) <= HIGH
            dropped = "nil-shed" if self.is_a_moral_due else "nil-shed-again"
            shed = dropped if follows else "nil-threw"
            if not follows and deck.suit(card) == SPADES:
                is_high, shed = True, "nil-underruffed"
            code = shed if is_high and len(legal) > 1 else "played" if seat == self.reader else None
        elif winner in self.nils and seat in self._partners(winner) and legal:
            could_cover = any(deck.beats(other, self.trick.winning_card) for other in legal)
            is_bare = not follows and not deck.of_suit(legal, SPADES)
            code = "no-cover-given" if could_cover else "no-cover-void" if is_bare else "no-cover"
        elif winner in self.nils:
            code = "played" if tops else "ducked" if follows else "threw"
        elif tops and holder in self.nils and seat in self._partners(holder):
            code = "rescued"
        elif tops and holder in self.nils and self._was_caught(now):
            code = "had-to-top" if had_to else "let-off"
        elif tops and not follows and had_to and holder in self._partners(seat):
            code = "had-to-ruff"
        elif tops and not follows:
            code = "overruffed" if deck.suit(top) == SPADES else "ruffed"
        elif seat == self.reader:
            code = "won" if seat == winner else "played"
            if could_top and not tops and holder not in self._partners(seat):
                code = "declined" if follows else "no-ruff"
        code = code or ("won" if seat == winner else None)
        return self.told(code, seat, against=top) if code else None

    def _was_caught(self, now: Round) -> bool:
        """The nil that is winning has no partner left to play who could cover it."""
        trick = now.open_trick
        assert trick
        deck, played = self.round.rules.cards, dict(trick.plays)
        for seat in (seat for seat in self._partners(trick.winner) if seat not in played):
            if seat not in now.hands:
                return False
            hand = now.view(seat).hand
            legal = deck.of_suit(hand, self.suit) or hand
            if any(deck.beats(card, trick.winning_card) for card in legal):
                return False
        return True

    def fallen(self) -> Iterator[Reason]:
        """A king or queen that went under a higher card of its suit."""
        deck = self.round.rules.cards
        for seat, card in self.trick.plays[1:] if not self.is_ruff else ():
            if card in deck.suits[self.suit][1:3] and seat not in (self.trick.winner, *self.nils):
                yield self.told("fell", seat)

    @cached_property
    def upshots(self) -> tuple[Reason, ...]:
        """What it brought about that needs only a few words."""
        winners = Stakes.of(self.after, self.trick.winner)
        made = Reason("upshot-made", side=winners.side, count=winners.contract)
        return (*[Reason("upshot-broke")] * self.breaks_spades, *[made] * self.makes_a_contract)

    @property
    def makes_a_contract(self) -> bool:
        was, now = (Stakes.of(round, self.trick.winner) for round in (self.before, self.after))
        return bool(was.needs and not now.needs)

    def _results(self) -> Iterator[Reason]:
        winner, rules = self.trick.winner, self.round.rules
        was, now = Stakes.of(self.before, winner), Stakes.of(self.after, winner)
        if winner in self.nils:
            yield Reason("beat-nil-sunk", points=2 * was.nil_points(winner))
            yield from self._missed_chance()
        for lost in (Stakes(self.after, side) for side in self.round.seating.sides):
            if lost.is_lost and not Stakes(self.before, lost.side).is_lost:
                yield Reason("beat-set", side=lost.side, count=lost.needs, left=lost.left)
        if now.bags < was.bags:
            facts = {"limit": rules.bag_limit, "cost": bag_penalty(rules)}
            yield Reason("beat-penalty", side=now.side, **facts)

    def _missed_chance(self) -> Iterator[Reason]:
        """The last trick on which the nil could have lost the card that sank it, for a lower."""
        nil, card, deck = self.trick.winner, self.trick.winning_card, self.round.rules.cards
        for number in range(self.number - 1, 0, -1) if nil in self.round.hands else ():
            trick = self.round.tricks[number - 1]
            now = self.round.rewound(self.round.places_in(number)[trick.order.index(nil)])
            at, played = Position(now.view(nil)), dict(trick.plays)[nil]
            if card in at.losers and deck.suit(played) == deck.suit(card):
                if deck.beats(card, played) and not at.are_equals([card, played]):
                    yield Reason("beat-missed-shed", card=card, foil=played, number=number)
                return

    @property
    def is_eventful(self) -> bool:
        """Something can be seen to happen, and not just at the very end."""
        codes = {event.code.removeprefix("beat-") for event in (*self.events, *self._results())}
        is_last = self.number == self.round.seating.hand_size
        if self.nils:
            codes -= BESIDE_A_NIL
        is_telling = not self.nils and (self.upshots or [*self.fallen()])
        return not is_last and bool(codes - ROUTINE or is_telling)

    @property
    def lets_a_nil_off(self) -> bool:
        return any(event.code in ("beat-let-off", "beat-had-to-top") for event in self.events)

    @property
    def is_a_landmark(self) -> bool:
        """What a quiet round is told by."""
        is_ours = self.trick.winner in Stakes.of(self.round, self.reader).seats
        return self.breaks_spades or (is_ours and self.makes_a_contract)

    @property
    def breaks_spades(self) -> bool:
        return not self.before.spades_may_be_led and self.after.spades_may_be_led

    @property
    def is_ruff(self) -> bool:
        return self.round.rules.cards.suit(self.trick.winning_card) != self.suit
