"""What a reader would take from each sentence, checked against the real deal and the rules."""
# ruff: noqa: E501

from espadas.inference.stakes import promised
from espadas.rules import SPADES, is_nil


class Claims:
    """For one reason given to the seat on turn in a `round` whose hands are all known."""

    def __init__(self, round, reason):
        vars(self).update(reason.facts)
        self.round, self.me, self.deck = round, round.turn, round.rules.cards
        self.view, self.trick = round.view(self.me), round.open_trick
        seating = round.seating
        self.partner, self.opponents = (
            next(iter(seating.partners(self.me)), None),
            seating.opponents(self.me),
        )
        self.later = seating.clockwise(self.me)[
            1 : len(seating) - len(self.trick.cards if self.trick else ())
        ]
        self.remaining = seating.hand_size - len(round.finished_tricks)
        self.ours, *self.others = seating.sides_from(self.me)
        self.them = reason.facts.get("them", self.others[0])

    def of(self, card):
        return self.deck.suit(card)

    def out(self, suit):
        return self.deck.of_suit(self.view.unseen, suit)

    def held(self, seat, suit):
        return self.deck.of_suit(self.round.view(seat).hand, suit)

    def above(self, card):
        return sum(self.deck.beats(other, card) for other in self.out(self.of(card)))

    def below(self, card):
        return len(self.out(self.of(card))) - self.above(card)

    def guards(self, card):
        return sum(self.below(own) < self.below(card) for own in self.held(self.me, self.of(card)))

    def tops(self, card):
        return not self.trick or self.deck.beats(card, self.trick.winning_card)

    def nil(self, seat):
        return is_nil(self.round.bids.get(seat)) and not self.round.taken[seat]

    def winning(self, seat):
        return bool(self.trick) and self.trick.winner == seat

    def may_hold(self, seat, suit):
        return bool(seat and self.out(suit)) and suit not in self.round.voids[seat]

    def needs(self, side):
        return self.round.contract(side) - self.round.contract_tricks(side)

    def beats(self, card, other):
        return self.deck.beats(card, other)

    @property
    def is_lowest(self):
        return self.below(self.card) == min(map(self.below, self.held(self.me, self.of(self.card))))

    @property
    def is_low(self):
        return self.is_lowest or self.above(self.card) > min(3, self.below(self.card))

    @property
    def ruffs(self):
        return bool(self.trick) and self.of(self.card) == SPADES != self.view.suit_led

    @property
    def discards(self):
        return bool(self.trick) and self.of(self.card) not in (SPADES, self.view.suit_led)

    @property
    def their_nils(self):
        return [seat for seat in self.opponents if self.nil(seat)]

    @property
    def last_word(self):
        return not set(self.later) & set(self.opponents)

    @property
    def they_may_ruff(self):
        return any(self.may_hold(seat, SPADES) for seat in self.opponents)

    @property
    def sure_trumps(self):
        held = enumerate(self.held(self.me, SPADES), 1)
        return max([0, *(place - self.above(card) for place, card in held)])

    def can_bag(self, side):
        return self.round.rules.bag_limit and (
            self.needs(side) < self.remaining or self.round.rules.failed_nil == "bags"
        )


def ducks(c):
    return not c.tops(c.card) and c.tops(c.foil)


def leads(c):
    return not c.trick


IMPLIES = {
    "read-winning": lambda c: c.winning(c.seat) and c.trick.winning_card == c.card,
    "read-nil-winning": lambda c: c.winning(c.seat) and c.nil(c.seat),
    "read-nil-to-play": lambda c: c.seat in c.later and c.nil(c.seat),
    "read-void": lambda c: not c.held(c.seat, c.suit),
    "read-none-out": lambda c: not c.out(c.suit),
    "read-void-likely": lambda c: c.count == len(c.out(c.suit)) and c.may_hold(c.seat, c.suit),
    "read-void-by-discard": lambda c: c.may_hold(c.seat, c.suit),
    "read-void-by-nil": lambda c: c.nil(c.seat) and c.card in c.round.played_by(c.seat) and not c.below(c.card) and (c.of(c.against) != c.suit or c.below(c.against) > c.above(c.against)),
    "read-void-by-drop": lambda c: c.card in c.round.played_by(c.seat) and c.beats(c.against, c.card) and not c.above(c.card) and c.may_hold(c.seat, c.suit),
    "read-spades": lambda c: c.count == len(c.out(SPADES)),
    "read-spades-with": lambda c: c.count == len(c.held(c.seat, SPADES)) == len(c.out(SPADES)),
    "read-holds": lambda c: c.card in c.held(c.seat, c.of(c.card)),
    "read-nil-safe": lambda c: c.nil(c.seat) and c.seat not in c.later and not c.winning(c.seat),
    "read-nil-has-room": lambda c: c.nil(c.seat) and c.seat in c.later and c.trick.winning_card == c.card,
    "read-holds-by-bid": lambda c: promised(c.round, c.seat) == c.count and c.card in c.view.unseen,
    "read-holds-by-duck": lambda c: c.card in c.view.unseen and c.other != c.seat,
    "why-take-from-rival": lambda c: c.winning(c.them) and c.tops(c.card) and not c.tops(c.foil) and 0 < c.needs(c.them) <= c.remaining,
    "why-rival-has-lost-it": lambda c: ducks(c) and not c.winning(c.them) and c.them not in c.later and 0 < c.needs(c.them) <= c.remaining,
    "read-went-over": lambda c: c.nil(c.seat) and c.card in c.round.played and c.below(c.card) > 1,
    "read-no-cover": lambda c: not c.held(c.seat, c.suit) and not c.held(c.seat, SPADES),
    "why-nil-leads-low": lambda c: c.nil(c.me) and c.below(c.card) == c.count <= (3 if c.is_lowest else 1),
    "why-nil-leads-short": lambda c: c.nil(c.me) and len(c.held(c.me, c.suit)) <= 2 and c.suit != SPADES,
    "why-nil-leads-middle": lambda c: c.nil(c.me) and c.above(c.card) == c.count > 1 and any(c.below(own) < c.below(c.card) for own in c.view.legal),
    "why-nil-hopes": lambda c: c.is_lowest and c.later and all(map(c.tops, c.view.legal)) and c.beats(c.foil, c.card),
    "why-nil-trusts": lambda c: c.partner in c.later and c.beats(c.card, c.foil) and not c.nil(c.partner),
    "why-nil-sheds": lambda c: c.nil(c.me) and not c.tops(c.card) and c.beats(c.card, c.foil),
    "why-nil-discards": lambda c: c.nil(c.me) and c.discards and c.below(c.card) == c.count > 0,
    "why-nil-voids": lambda c: c.nil(c.me) and c.discards and c.out(c.suit),
    "why-nil-ducks": lambda c: c.nil(c.me) and ducks(c),
    "why-nil-never-ruffs": lambda c: c.nil(c.me) and c.discards and c.of(c.foil) == SPADES,
    "why-cover-rescues": lambda c: c.nil(c.partner) and c.winning(c.partner) and c.tops(c.card),
    "why-cover-ahead": lambda c: c.nil(c.partner) and c.partner in c.later and c.tops(c.card),
    "why-cover-by-lead": lambda c: leads(c) and c.may_hold(c.partner, c.of(c.card)) and c.below(c.card),
    "why-cover-spades": lambda c: leads(c) and c.may_hold(c.partner, SPADES) and c.below(c.card),
    "why-cover-by-void": lambda c: leads(c) and c.nil(c.partner),
    "why-cover-takes-lead": lambda c: (c.partner not in c.later or c.ruffs) and not c.winning(c.partner) and c.tops(c.card),
    "why-cover-keeps": lambda c: c.nil(c.partner) and (c.below(c.foil) or c.of(c.foil) == SPADES),
    "why-cover-cheaply": lambda c: c.nil(c.partner) and c.beats(c.foil, c.card) and (not c.tops(c.foil) or (c.partner not in c.later and (c.tops(c.card) or not c.winning(c.partner)))),
    "why-cover-keeps-spades": lambda c: c.of(c.foil) == SPADES and c.may_hold(c.partner, SPADES) and c.below(c.foil),
    "why-cover-keeps-ruff": lambda c: c.nil(c.partner) and c.of(c.foil) == SPADES != c.of(c.card),
    "why-cover-keeps-lead": lambda c: leads(c) and c.nil(c.partner) and c.above(c.foil) > c.above(c.card) == 0 and (c.of(c.card) == SPADES or not c.out(SPADES) or len(c.out(c.of(c.card))) >= 6),
    "why-cover-waits": lambda c: c.nil(c.partner) and ducks(c) and not c.winning(c.partner),
    "why-cover-ruffs": lambda c: c.ruffs and c.partner in c.later and c.may_hold(c.partner, c.view.suit_led),
    "why-dump-high": lambda c: c.their_nils and not c.tops(c.card) and c.above(c.card) < c.below(c.card) and c.below(c.foil) <= c.above(c.foil),
    "why-unblock": lambda c: c.is_lowest and c.above(c.card) <= 1 and c.of(c.card) != c.view.suit_led and any(c.may_hold(s, c.suit) for s in c.their_nils),
    "why-dump-idle": lambda c: not c.tops(c.card) and any(c.may_hold(s, c.of(c.foil)) for s in c.their_nils),
    "why-lead-lower": lambda c: c.above(c.card) > c.above(c.foil) == 0 and any(c.may_hold(s, c.of(c.foil)) for s in c.their_nils),
    "why-lead-beneath": lambda c: leads(c) and c.their_nils and c.beats(c.foil, c.missing) and c.beats(c.missing, c.card) and c.missing in c.view.unseen,
    "why-trumps-to-partner": lambda c: leads(c) and c.they_may_ruff and c.of(c.card) == SPADES and c.may_hold(c.partner, SPADES),
    "read-long-spades": lambda c: promised(c.round, c.seat) == c.count > c.taken == c.round.taken[c.seat] and c.may_hold(c.seat, SPADES) and all(promised(c.round, s) - c.round.taken[s] < c.count - c.taken for s in c.later if s != c.seat),
    "why-nil-underruffs": lambda c: c.nil(c.me) and c.ruffs and not c.tops(c.card),
    "why-ruff-to-unload": lambda c: c.ruffs and c.tops(c.card) and c.of(c.foil) != SPADES,
    "why-ruff-low": lambda c: c.ruffs and c.tops(c.card) and c.beats(c.foil, c.card) and c.above(c.card) and not c.last_word,
    "why-ruff-low-first": lambda c: c.ruffs and c.tops(c.card) and c.above(c.card) > c.above(c.foil) == 0,
    "why-keep-top-trumps": lambda c: leads(c) and c.of(c.foil) == SPADES != c.of(c.card) and not c.above(c.foil),
    "why-nil-is-caught": lambda c: c.nil(c.me) and not c.later and all(map(c.tops, c.view.legal)),
    "why-pull-a-trump": lambda c: leads(c) and c.they_may_ruff and c.of(c.card) == SPADES,
    "why-lead-for-attack": lambda c: c.their_nils and c.tops(c.card),
    "why-try-this-suit": lambda c: leads(c) and c.above(c.card) and any(c.may_hold(s, c.suit) for s in c.their_nils),
    "why-likelier-suit": lambda c: leads(c) and c.above(c.card) and c.of(c.foil) != c.suit and any(c.may_hold(s, c.suit) for s in c.their_nils),
    "why-exit-to-few": lambda c: leads(c) and c.they_may_ruff and len(c.out(c.suit)) == c.count <= 3 and c.below(c.card),
    "why-lead-middle": lambda c: leads(c) and not c.is_lowest and any(c.may_hold(s, c.of(c.card)) for s in c.their_nils),
    "why-cover-voids": lambda c: c.held(c.me, SPADES) and c.may_hold(c.partner, c.suit),
    "why-leave-nil": lambda c: c.trick.winner in c.their_nils and ducks(c),
    "why-stay-under": lambda c: set(c.their_nils) & set(c.later) and c.tops(c.foil) and not (c.ruffs and c.tops(c.card)),
    "why-lead-untried": lambda c: leads(c) and any(all(c.of(x) != c.suit for t in c.round.tricks for by, x in t.plays if by == s) for s in c.their_nils),
    "why-lead-from-a-run": lambda c: leads(c) and c.of(c.kept) == c.of(c.card) and 0 < c.above(c.card) == c.above(c.kept) <= 3,
    "why-top-trump-first": lambda c: leads(c) and c.of(c.card) == c.of(c.foil) == SPADES and c.above(c.foil) > c.above(c.card) == 0 and (len(c.out(SPADES)) == 1 or sum(c.may_hold(s, SPADES) for s in c.later) > 1),
    "why-low-trump-first": lambda c: leads(c) and c.of(c.card) == c.of(c.foil) == SPADES and c.above(c.card) > c.above(c.foil) == 0 and c.partner,
    "why-lead-low": lambda c: c.below(c.card) == c.count <= 3 and any(c.may_hold(s, c.of(c.card)) for s in c.their_nils),
    "why-weak-suit": lambda c: leads(c) and any(c.may_hold(s, c.suit) for s in c.their_nils),
    "why-lead-past-cover": lambda c: any(c.may_hold(s, c.of(c.card)) for s in c.their_nils),
    "why-strip-trumps": lambda c: any(c.may_hold(s.partner, SPADES) for s in c.their_nils),
    "why-no-free-discard": lambda c: any(c.of(c.foil) != c.of(c.card) and c.may_hold(s, c.of(c.card)) for s in c.their_nils),
    "why-win-to-attack": lambda c: c.below(c.kept) <= c.above(c.kept) and c.their_nils and c.tops(c.card) and not set(c.their_nils) & {c.trick.winner},
    "why-keep-low": lambda c: c.their_nils and c.below(c.foil) < c.below(c.card),
    "why-win-last": lambda c: c.last_word and c.tops(c.card) and not c.tops(c.foil) and not c.winning(c.partner),
    "why-win-with-master": lambda c: c.tops(c.card) and not c.above(c.card),
    "why-win-before-ruffs": lambda c: c.tops(c.card) and not c.above(c.card) and c.they_may_ruff and len(c.out(c.suit)) == c.count <= 5 + (len(c.held(c.me, c.suit)) > 5),
    "why-third-high": lambda c: not c.nil(c.later[0]) and len(c.later) == 1 and c.tops(c.card),
    "why-try-to-win": lambda c: c.tops(c.card) and c.above(c.card) == c.count > 0,
    "why-cover-from-a-run": lambda c: c.tops(c.card) and 0 < c.above(c.card) == c.above(c.kept) <= 3 and not c.last_word,
    "why-force-out": lambda c: c.tops(c.card) and c.beats(c.card, c.foil) and not c.last_word and not c.winning(c.partner),
    "why-cover-for-free": lambda c: c.tops(c.card) and not c.tops(c.foil) and c.above(c.card) == c.above(c.foil) and not c.winning(c.partner),
    "why-take-the-lead": lambda c: c.winning(c.partner) and c.tops(c.card) and not c.above(c.kept),
    "why-win-cheaply": lambda c: c.tops(c.card) and (c.last_word or not c.above(c.card)),
    "why-try-cheaply": lambda c: c.tops(c.card) and not c.ruffs and c.beats(c.foil, c.card) and not c.winning(c.partner),
    "why-raise-cheaply": lambda c: c.tops(c.card) and c.beats(c.foil, c.card) and c.winning(c.partner) and not c.last_word and c.above(c.card) < c.above(c.against),
    "why-over-partner": lambda c: c.winning(c.partner) and c.tops(c.card) and c.beats(c.foil, c.card) and (c.last_word or c.above(c.card) == c.above(c.against)),
    "why-finesse": lambda c: c.beats(c.kept, c.missing) and c.beats(c.missing, c.card) and not c.last_word and c.of(c.card) != SPADES,
    "why-second-low": lambda c: len(c.later) == 2 and not c.nil(c.partner) and (c.may_hold(c.partner, c.view.suit_led) or c.may_hold(c.partner, SPADES)),
    "why-partner-has-it": lambda c: c.winning(c.partner) and ducks(c) and not c.nil(c.partner) and c.last_word,
    "why-partners-is-as-good": lambda c: c.winning(c.partner) and ducks(c) and not c.nil(c.partner) and c.of(c.foil) == c.of(c.trick.winning_card) and c.above(c.foil) == c.above(c.trick.winning_card),
    "why-partners-may-do": lambda c: c.winning(c.partner) and ducks(c) and not c.nil(c.partner) and c.above(c.trick.winning_card) <= 3,
    "why-capture": lambda c: c.tops(c.card) and not c.tops(c.foil) and not c.above(c.card) and c.against[0] in "XYAKQJ2" and not c.winning(c.partner),
    "why-capture-and-promote": lambda c: c.tops(c.card) and not c.tops(c.foil) and not c.above(c.kept) and c.beats(c.against, c.kept) and not c.winning(c.partner),
    "why-trump-finesse": lambda c: c.beats(c.kept, c.missing) and c.beats(c.missing, c.card) and not c.last_word and c.of(c.card) == SPADES,
    "why-short-honour": lambda c: c.tops(c.card) and c.above(c.card) == c.count >= len(c.held(c.me, c.of(c.card))) > 1,
    "why-lead-long": lambda c: leads(c) and len(c.held(c.me, c.suit)) >= 5 and c.above(c.card),
    "why-leads-into-nil": lambda c: leads(c) and c.nil(c.partner) and c.below(c.foil) == c.count <= 1 and c.above(c.foil),
    "why-no-need-to-ruff": lambda c: c.winning(c.partner) and ducks(c) and c.discards and c.of(c.foil) == SPADES,
    "why-leave-to-partner": lambda c: c.partner in c.later and not c.nil(c.partner) and c.discards,
    "why-cannot-win": lambda c: c.is_low and not any(map(c.tops, c.view.legal)) and c.beats(c.foil, c.card) and not c.winning(c.partner) and c.above(c.foil) <= 3,
    "why-keep-higher": lambda c: c.is_lowest and not any(map(c.tops, c.view.legal)) and c.beats(c.foil, c.card),
    "why-nil-stuck": lambda c: c.trick.winner in c.their_nils and not any(map(c.tops, c.view.legal)),
    "why-nil-unguarded": lambda c: c.nil(c.me) and c.discards and c.guards(c.card) < c.guards(c.foil),
    "why-low-anyway": lambda c: c.is_low and not c.tops(c.foil) and c.beats(c.foil, c.card),
    "why-under-partner": lambda c: c.is_low and c.winning(c.partner) and not c.nil(c.partner) and not c.tops(c.card) and c.beats(c.foil, c.card),
    "why-promote": lambda c: not c.tops(c.foil) and c.beats(c.foil, c.card) and not c.above(c.foil),
    "why-only-trumps": lambda c: c.winning(c.partner) and c.ruffs and all(map(c.tops, c.view.legal)) and c.beats(c.foil, c.card),
    "why-ruff-cheaply": lambda c: not c.winning(c.partner) and c.ruffs and c.tops(c.card) and c.beats(c.foil, c.card),
    "why-ruff-to-force": lambda c: c.ruffs and c.tops(c.card) and c.above(c.card) and not c.last_word,
    "why-would-be-overruffed": lambda c: c.discards and c.tops(c.foil) and c.above(c.foil) and not c.last_word,
    "why-trump-can-wait": lambda c: not c.tops(c.card) and c.of(c.foil) == SPADES and not c.above(c.foil),
    "why-make-them-ruff": lambda c: not c.winning(c.partner) and c.tops(c.card) and c.they_may_ruff and not c.last_word and c.of(c.card) != SPADES,
    "why-lead-to-overruff": lambda c: leads(c) and c.may_hold(c.partner, SPADES) and c.may_hold(c.later[0], SPADES),
    "why-exit-to-ruff": lambda c: leads(c) and c.they_may_ruff and c.of(c.card) != SPADES,
    "why-hold-master": lambda c: ducks(c) and not c.above(c.foil),
    "why-hold-honour": lambda c: ducks(c) and 0 < c.above(c.foil) <= 3 and not c.last_word,
    "why-would-be-ruffed": lambda c: c.tops(c.foil) and c.beats(c.foil, c.card) and c.they_may_ruff and not c.last_word,
    "why-keep-master": lambda c: c.discards and c.above(c.card) and not c.above(c.foil),
    "why-throw-a-loser": lambda c: c.discards and c.count == c.above(c.card) > c.above(c.foil),
    "why-keep-a-guard": lambda c: c.discards and c.beats(c.kept, c.foil) and c.above(c.kept),
    "why-ruff": lambda c: c.ruffs and c.tops(c.card) and c.of(c.foil) != SPADES and not c.winning(c.partner),
    "why-overruff": lambda c: c.ruffs and c.of(c.against) == SPADES and c.tops(c.card),
    "why-ruff-partners": lambda c: c.ruffs and c.winning(c.partner) and not c.last_word,
    "why-ruff-higher": lambda c: c.ruffs and c.tops(c.foil) and c.above(c.foil) > c.above(c.card) > 0 and not c.last_word,
    "why-cover-is-to-come": lambda c: c.trick.winner in c.their_nils and c.trick.winner.partner in c.later and c.tops(c.card) and not c.tops(c.foil),
    "why-cover-would-ruff": lambda c: leads(c) and c.of(c.foil) != SPADES and any(c.may_hold(s.partner, SPADES) and not c.nil(s.partner) for s in c.their_nils),
    "why-ruff-high": lambda c: c.ruffs and c.above(c.foil) > c.above(c.card) and not c.last_word,
    "why-save-the-trump": lambda c: c.discards and c.of(c.foil) == SPADES and c.tops(c.foil) and (not c.last_word or c.winning(c.partner)),
    "why-no-underruff": lambda c: c.discards and c.of(c.foil) == SPADES and not c.tops(c.foil),
    "why-make-a-void": lambda c: c.held(c.me, SPADES) and len(c.held(c.me, c.suit)) == c.count + 1 and c.out(c.suit),
    "why-run-trumps": lambda c: not c.they_may_ruff and not c.above(c.card),
    "why-draw-trumps": lambda c: c.they_may_ruff and not c.above(c.card) and any(c.of(own) != SPADES for own in c.view.hand),
    "why-draw-for": lambda c: c.they_may_ruff and not c.above(c.card) and not c.above(c.kept),
    "why-thin-trumps": lambda c: sum(c.may_hold(s, SPADES) and not c.nil(s) for s in c.opponents) >= 2 and c.of(c.card) == SPADES,
    "why-keep-trumps": lambda c: c.of(c.foil) == SPADES != c.of(c.card),
    "why-avoid-a-ruff": lambda c: c.they_may_ruff and c.of(c.foil) not in (SPADES, c.of(c.card)),
    "why-ruff-and-discard": lambda c: leads(c) and c.of(c.foil) == c.suit != SPADES and not c.out(c.suit) and all(c.may_hold(s, SPADES) for s in c.opponents),
    "why-force-a-trump": lambda c: c.they_may_ruff and c.of(c.card) != SPADES,
    "why-cash": lambda c: c.they_may_ruff and not c.above(c.card) and all(c.may_hold(s, c.suit) or not c.may_hold(s, SPADES) or c.nil(s) for s in c.opponents),
    "why-cash-and-void": lambda c: leads(c) and c.held(c.me, c.suit) == (c.card,) and not c.above(c.card) and c.held(c.me, SPADES),
    "why-run-winners": lambda c: not c.above(c.card) and all(c.nil(s) or not c.held(s, SPADES) for s in c.opponents),
    "why-lead-to-ruff": lambda c: c.may_hold(c.partner, SPADES) and not c.nil(c.partner),
    "why-cash-for-a-ruff": lambda c: leads(c) and not c.above(c.card) and c.may_hold(c.partner, SPADES) and not c.nil(c.partner),
    "why-lead-to-partner": lambda c: c.may_hold(c.partner, c.of(c.card)) and not c.nil(c.partner),
    "why-knock-out": lambda c: c.above(c.card) == c.above(c.kept) == 1 and c.missing in c.view.unseen,
    "why-long-suit": lambda c: len(c.held(c.me, c.suit)) >= 3 and not c.above(c.kept),
    "why-keep-tenace": lambda c: c.above(c.kept) == 1 and c.of(c.foil) == c.suit != c.of(c.card),
    "why-throw-in": lambda c: c.above(c.card) and c.above(c.kept) == 1 and c.suit != c.of(c.card),
    "why-lead-under": lambda c: c.above(c.foil) and c.beats(c.foil, c.card),
    "why-lone-loser": lambda c: leads(c) and c.held(c.me, c.suit) == (c.card,) and c.held(c.me, SPADES) and c.out(c.suit),
    "why-safe-lead": lambda c: leads(c) and c.of(c.card) == c.suit and all(c.above(own) > 2 for own in c.held(c.me, c.suit)),
    "why-duck": lambda c: ducks(c) and not c.discards,
    "why-no-ruff": lambda c: ducks(c) and c.discards,
    "why-top-trump-later": lambda c: ducks(c) and c.of(c.foil) == SPADES and not c.above(c.foil),
    "why-unload": lambda c: not c.tops(c.card),
    "why-shed-spade": lambda c: not c.tops(c.card) and c.of(c.card) == SPADES,
    "why-win-if-must": lambda c: c.later and c.beats(c.foil, c.card) and c.tops(c.card),
    "why-double-up": lambda c: c.winning(c.partner) and c.tops(c.card) and c.above(c.foil),
    "why-win-high": lambda c: c.of(c.card) == c.of(c.foil) and c.tops(c.card) and c.above(c.foil),
    "why-win-to-exit": lambda c: c.tops(c.card) and not c.tops(c.foil) and not c.above(c.foil) and c.above(c.kept),
    "why-exit": lambda c: leads(c) and c.above(c.card) == c.count > 0,
    "why-lead-high-loser": lambda c: leads(c) and c.above(c.card) == c.count > 0,
    "why-lead-high-spade": lambda c: c.of(c.card) == SPADES and c.above(c.card) == c.count > 0,
    "why-spend-trumps": lambda c: c.of(c.card) == SPADES and c.above(c.card),
    "why-cash-then-exit": lambda c: not c.above(c.card) and c.above(c.foil),
    "why-wait": lambda c: leads(c) and c.above(c.card) > 1 and all(c.above(o) or c.of(o) == SPADES for o in c.view.legal),
    "why-cash-anyway": lambda c: leads(c) and not c.above(c.card) and c.they_may_ruff,
    "why-risks-nil": lambda c: c.nil(c.partner) and not c.nil(c.me),
    "why-frees-nil": lambda c: c.their_nils and not (c.of(c.card) == c.of(c.foil) and c.beats(c.card, c.foil)),
    "why-lets-shed": lambda c: leads(c) and c.below(c.foil) > c.below(c.card) and any(c.may_hold(s, c.of(c.foil)) for s in c.their_nils),
    "why-risks-trick": lambda c: c.tops(c.card) and not c.tops(c.foil) and not c.nil(c.me),
    "why-risks-beaten": lambda c: c.tops(c.foil) and c.above(c.card) < c.above(c.foil) == c.count,
    "why-risks-ruff": lambda c: leads(c) and c.they_may_ruff and c.of(c.foil) == c.suit != SPADES and len(c.out(c.suit)) == c.count <= 3,
    "why-takes-a-bag": lambda c: not c.nil(c.me) and not (c.of(c.foil) == c.of(c.card) and c.beats(c.card, c.foil)),
    "why-loses-the-lead": lambda c: c.nil(c.partner) and not c.nil(c.me),
    "why-keep-the-higher": lambda c: c.of(c.card) == c.of(c.foil) and c.beats(c.foil, c.card),
    "why-wait-for-higher": lambda c: c.beats(c.foil, c.card) and c.above(c.foil) == c.count > 0 and leads(c) and [*map(c.above, c.held(c.me, c.of(c.foil)))].count(c.count) == 1,
    "why-loses-anyway": lambda c: c.beats(c.foil, c.card) and c.above(c.foil) and not (leads(c) or c.tops(c.foil)),
    "why-keep-the-bait": lambda c: c.their_nils and c.of(c.card) == c.of(c.foil) and c.beats(c.card, c.foil),
    "why-no-shelter": lambda c: c.discards and c.of(c.foil) == SPADES and any(s in c.later and not c.held(s, c.view.suit_led) and c.may_hold(s, SPADES) for s in c.their_nils),
    "why-keep-the-lower": lambda c: c.of(c.card) == c.of(c.foil) and c.beats(c.card, c.foil) and c.above(c.foil) >= max(c.below(c.foil), 1),
    "why-on-balance": lambda c: c.card != c.foil,
}  # fmt: skip

FROM_PLAY_OUTS = {
    "why-equal-after": lambda c: len({(c.of(card), c.above(card), c.tops(card)) for card in c.cards}) == 1,
    "why-no-winner-to-lead": lambda c: leads(c) and all(c.above(card) or c.of(card) == SPADES for card in c.view.legal),
    "why-lead-a-loser": lambda c: leads(c) and c.above(c.card) >= min(4, len(c.held(c.me, c.of(c.card)))),
    "why-lead-to-drive": lambda c: leads(c) and 0 < c.above(c.card) < len(c.held(c.me, c.suit)),
    "why-fate-ruff": lambda c: (c.held(c.me, SPADES) and any(map(c.out, "HDC"))) or c.ruffs,
    "why-fate-partner-ruffs": lambda c: c.may_hold(c.partner, SPADES),
    "why-fate-they-ruff": lambda c: c.they_may_ruff,
    "why-fate-card-wins": lambda c: c.tops(c.card),
    "why-fate-foil-wins": lambda c: not (c.tops(c.foil) and (not c.later or (c.of(c.foil) == SPADES and not c.above(c.foil)))),
    "why-fate-guard-wins": lambda c: c.beats(c.kept, c.foil) and c.of(c.kept) == c.of(c.foil) != c.of(c.card),
    "why-fate-other-wins": lambda c: c.kept in c.view.hand and c.kept not in (c.card, c.foil),
    "why-fate-card-loses": lambda c: not c.tops(c.card) or c.later,
    "why-fate-foil-loses": lambda c: c.tops(c.foil),
    "why-fate-guard-loses": lambda c: c.beats(c.kept, c.foil) and c.of(c.kept) == c.of(c.foil) != c.of(c.card),
    "why-fate-other-loses": lambda c: c.kept in c.view.hand and c.kept not in (c.card, c.foil),
    "why-fate-partners-suit": lambda c: leads(c) and c.of(c.card) == c.suit and c.may_hold(c.partner, c.suit),
    "why-fate-spares-partner": lambda c: leads(c) and c.of(c.foil) == c.suit and c.may_hold(c.partner, c.suit),
    "why-fate-partner-wins": lambda c: c.may_hold(c.partner, c.suit),
    "why-fate-partner-loses": lambda c: c.may_hold(c.partner, c.suit),
    "why-fate-nil-ours": lambda c: c.nil(c.partner) and c.may_hold(c.partner, c.suit),
    "why-fate-nil-theirs": lambda c: any(c.may_hold(s, c.suit) for s in c.their_nils),
    "why-fate-too-soon": lambda c: leads(c) and c.of(c.foil) == c.suit != c.of(c.card) and c.below(c.foil) <= c.above(c.foil) and any(c.may_hold(s, c.suit) for s in c.their_nils),
    "why-fate-too-high": lambda c: leads(c) and c.of(c.foil) == c.suit != c.of(c.card) and c.below(c.foil) > c.above(c.foil) and any(c.may_hold(s, c.suit) for s in c.their_nils),
    "why-only-trumps-win": lambda c: 0 < c.sure_trumps == c.count < len(c.view.hand),
}  # fmt: skip

STILL_AT_STAKE = {
    "cause-nil": lambda c: c.nil(c.seat),
    "cause-contract": lambda c: 0 < c.needs(c.side) == c.count < c.left == c.remaining,
    "cause-all": lambda c: c.needs(c.side) == c.count == c.remaining,
    "cause-set": lambda c: 0 < c.needs(c.them) == c.count == c.remaining - c.more + 1 and c.more > 0,
    "cause-set-rival": lambda c: 0 < c.needs(c.them) == c.count == c.remaining - c.more + 1 and c.more > 0,
    "cause-last-set": lambda c: c.round.before.sets[c.side] == c.round.rules.set_limit - 1,
    "cause-unbid": lambda c: not c.round.bids,
    "cause-set-by-one": lambda c: c.needs(c.them) == c.remaining,
    "cause-last-bag": lambda c: c.needs(c.side) <= 0 and c.can_bag(c.side),
    "cause-bags-near": lambda c: c.can_bag(c.side) and c.limit - c.count <= min(3, c.remaining - max(c.needs(c.side), 0)),
    "cause-bags-made": lambda c: c.needs(c.side) <= 0 and c.can_bag(c.side),
    "cause-bags-spare": lambda c: c.needs(c.side) > 0 and c.can_bag(c.side),
    "cause-set-too": lambda c: c.needs(c.side) == c.own > 0 and c.own + c.extra + c.needs(c.them) == c.remaining + 1,
    "cause-set-either": lambda c: c.remaining < c.needs(c.side) + c.needs(c.them) == c.own + c.count,
    "aside-sure": lambda c: 0 < c.needs(c.side) == c.count <= len(c.held(c.me, SPADES)),
    "aside-partner": lambda c: 0 < c.needs(c.side) == c.count <= promised(c.round, c.partner) - c.round.taken[c.partner],
    "aside-all-but-lost": lambda c: 0 < c.needs(c.side) <= c.remaining,
    "aside-lost": lambda c: c.needs(c.side) > c.remaining,
    "aside-only-points": lambda c: max(c.round.before.score.values()) > 0 or c.round.rules.max_rounds,
    "aside-set-forgone": lambda c: 0 < c.needs(c.them) <= c.remaining,
    "aside-no-set": lambda c: 0 < c.needs(c.them) <= c.remaining,
    "aside-only-a-set": lambda c: c.needs(c.ours) <= 0 and any(0 < c.needs(side) <= c.remaining for side in c.others),
    "aside-set-same": lambda c: any(0 < c.needs(side) <= c.remaining for side in c.others),
    "aside-likely": lambda c: 0 < c.needs(c.side) == c.count <= c.remaining,
    "aside-bag-them": lambda c: c.can_bag(c.them) and c.needs(c.them) < c.remaining - c.sure_trumps,
    "aside-bags-owed": lambda c: c.can_bag(c.ours) and c.round.rules.bag_limit - c.count <= 3,
    "read-which-nil": lambda c: c.nil(c.seat) and sum(map(c.nil, c.round.seating)) > 1,
    "aside-bags-wait": lambda c: c.can_bag(c.ours) and c.round.rules.bag_limit - c.count <= 3,
    "aside-contract-waits": lambda c: 0 < c.needs(c.ours) <= c.remaining,
    "aside-nil-waits": lambda c: c.nil(c.seat),
    "read-nil-lost": lambda c: c.nil(c.seat) and c.winning(c.seat) and not c.later and not any(map(c.tops, c.view.legal)),
    "aside-must-set": lambda c: 0 < c.needs(c.them) <= c.remaining and c.total == c.round.before.score[c.them] + 10 * c.count,
    "aside-nil-too": lambda c: c.nil(c.seat),
    "aside-nil-no-worse": lambda c: c.nil(c.seat),
    "aside-nil": lambda c: c.nil(c.seat),
}  # fmt: skip


def untrue(round, reasons):
    checks = IMPLIES | FROM_PLAY_OUTS | STILL_AT_STAKE
    return [r for r in reasons if r.code in checks and not checks[r.code](Claims(round, r))]
