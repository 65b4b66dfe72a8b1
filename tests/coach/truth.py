# ruff: noqa: E501 (a claim a line reads best)
"""What each reason claims, checked from the view without the coach's own helpers."""

from espadas.rules import is_nil


class Claims:
    def __init__(self, view, reason):
        self.v, self.r, self.deck = view, reason, view.rules.cards
        self.trick, self.card = view.open_trick, reason.card
        self.suit = self.card and self.deck.suit(self.card)
        self.place = len(self.trick.cards) if self.trick else 0
        self.lead = not self.trick
        self.top = self.trick and self.trick.winning_card
        self.holder = self.trick and self.trick.winner
        self.wins = bool(self.card and self.trick and self.deck.beats(self.card, self.top))
        self.later = view.seat.clockwise[1 : 4 - self.place]
        self.partner, self.left = view.seat.partner, len(view.hand)
        self.winners = [c for c in view.legal if self.trick and self.deck.beats(c, self.top)]
        self.renounces = self.trick and self.suit != view.suit_led
        self.trumps_out = len(self.deck.of_suit(view.unseen, "S"))

    def higher(self, card=None, among=None):
        card = card or self.card
        rivals = self.deck.of_suit(among or self.v.unseen, self.deck.suit(card))
        return [other for other in rivals if self.deck.beats(other, card)]

    def held(self, suit):
        return self.deck.of_suit(self.v.hand, suit)

    def nil(self, seat):
        return is_nil(self.v.bids.get(seat)) and not self.v.taken[seat]

    def void(self, seat, suit):
        return suit in self.v.voids[seat] or not self.deck.of_suit(self.v.unseen, suit)

    def needs(self, seat):
        return self.v.contract(seat.side) - self.v.contract_tricks(seat.side)

    def theirs(self, seat):
        return seat.side != self.v.seat.side

    def keeps(self):
        return self.r.against in self.v.hand and self.r.against != self.card

    def under(self):
        return self.trick and not self.wins and self.r.against == self.top

    def over(self):
        return self.wins and self.r.against == self.top

    def counted(self, suit=None):
        """The cards named are held, in this suit or else outside the trumps."""
        suits = {self.deck.suit(card) for card in self.r.cards}
        return {*self.r.cards} <= {*self.v.hand} and (suits == {suit} if suit else "S" not in suits)

    def surely_wins(self):
        """The trumps named that win even if one hand holds all the others and saves them up."""
        out, wins = list(self.deck.of_suit(self.v.unseen, "S")), 0
        for card in self.r.cards:
            if higher := [other for other in out if self.deck.beats(other, card)]:
                out.remove(higher[-1])
            else:
                wins += 1
        return wins

    def ending(self):
        rules = self.v.rules
        return (
            self.v.number >= (rules.max_rounds or 999)
            or max(self.v.before.score.values()) + 130 >= rules.target
        )

    def mean_bid(self):
        return sum(bid for bid in self.v.bids.values() if isinstance(bid, int)) / len(self.v.bids)

    def bags_for(self, seat):
        ignored = is_nil(self.v.bids[seat]) and self.v.rules.failed_nil == "ignored"
        return self.v.rules.bag_limit and not ignored

    def covers(self):
        return self.r.seat == self.partner and self.nil(self.partner)

    def attacks(self):
        return self.theirs(self.r.seat) and self.nil(self.r.seat)


TRUE_IF = {
    "only-card": lambda c: c.v.legal == (c.card,),
    "equal-cards": lambda c: c.r.cards == c.v.legal and all(c.higher(x) == c.higher() for x in c.r.cards),
    "on-balance": lambda c: c.card in c.v.legal,
    "cash": lambda c: c.lead and not c.higher() and c.suit != "S" and c.trumps_out,
    "cash-last-trumps": lambda c: c.lead and not c.higher() and not c.trumps_out,
    "draw-trumps": lambda c: c.lead and c.suit == "S" and not c.higher() and c.r.count == c.trumps_out,
    "low-trump": lambda c: c.lead and c.suit == "S" and c.keeps() and c.trumps_out,
    "thin-out-trumps": lambda c: c.lead and c.suit == "S" and c.r.count == c.trumps_out,
    "knock-out": lambda c: c.lead and all(c.higher(x) == [c.r.against] for x in (c.card, *c.r.cards, c.held(c.suit)[0])),
    "lead-to-ruff": lambda c: c.lead and c.void(c.partner, c.suit) and not c.void(c.partner, "S"),
    "force-a-trump": lambda c: c.lead and c.theirs(c.r.seat) and c.void(c.r.seat, c.suit),
    "make-a-void": lambda c: len(c.held(c.suit)) - 1 == c.r.count <= 1 and c.held("S"),
    "lead-under": lambda c: c.lead and c.keeps() and c.r.against in c.higher(among=c.v.hand),
    "lead-waiting": lambda c: c.lead and len(c.higher()) >= 2,
    "ruff": lambda c: c.over() and c.renounces and c.deck.suit(c.top) != "S",
    "overruff": lambda c: c.over() and c.renounces and c.deck.suit(c.top) == "S",
    "win-cheaply": lambda c: c.over() and c.place == 3 and c.card == c.winners[-1],
    "win-last": lambda c: c.wins and c.place == 3,
    "win-with-the-best": lambda c: c.wins and not c.higher(),
    "third-hand-high": lambda c: c.wins and c.place == 2 and c.later == (c.r.seat,),
    "try-cheaply": lambda c: c.wins and c.keeps(),
    "make-them-pay": lambda c: c.over() and c.later,
    "guard-partners-trick": lambda c: c.over() and c.holder == c.partner and c.r.seat in c.later,
    "cannot-help-overtaking": lambda c: c.holder == c.r.seat and c.winners == list(c.v.legal),
    "take-the-lead": lambda c: c.wins and c.place == 3 and c.holder == c.r.seat == c.partner,
    "partner-has-it": lambda c: c.under() and c.holder == c.r.seat == c.partner,
    "cannot-win": lambda c: c.under() and not c.winners,
    "keep-the-lowest": lambda c: c.trick and not c.winners and c.r.against == c.v.legal[-1] != c.card,
    "second-hand-low": lambda c: c.place == 1 and c.later[-1] == c.r.seat,
    "hold-back": lambda c: not c.wins and c.r.against in c.winners,
    "no-need-to-ruff": lambda c: c.under() and c.renounces and c.winners and c.holder == c.partner,
    "save-the-trump": lambda c: c.renounces and not c.wins and c.r.against in c.winners,
    "keep-a-guard": lambda c: c.renounces and len(c.higher(c.r.against)) == len(c.r.cards),
    "throw-a-loser": lambda c: c.renounces and len(c.higher()) == c.r.count > 0,
    "nil-leads": lambda c: c.nil(c.v.seat) and c.lead and c.r.count == len(c.deck.of_suit(c.v.unseen, c.suit)) - len(c.higher()),
    "nil-must-hope": lambda c: c.nil(c.v.seat) and c.later and c.winners == list(c.v.legal),
    "nil-takes-a-chance": lambda c: c.nil(c.v.seat) and c.over() and c.later and c.higher(),
    "nil-discards": lambda c: c.nil(c.v.seat) and c.renounces and not c.wins,
    "nil-sheds": lambda c: c.nil(c.v.seat) and c.under() and c.card != c.v.legal[-1],
    "nil-ducks": lambda c: c.nil(c.v.seat) and c.under(),
    "cover-by-void": lambda c: c.covers() and c.lead and c.void(c.partner, c.suit),
    "cover-by-lead": lambda c: c.covers() and c.lead,
    "cover-overtakes": lambda c: c.covers() and c.over() and c.holder == c.partner,
    "cover-ahead": lambda c: c.covers() and c.over() and c.partner in c.later,
    "cover-keeps": lambda c: c.covers() and c.keeps() and c.partner not in (c.holder, *c.later),
    "lead-low-at-nil": lambda c: c.attacks() and c.lead and not c.void(c.r.seat, c.suit),
    "leave-nil-winning": lambda c: c.attacks() and c.under() and c.holder == c.r.seat,
    "stay-under-nil": lambda c: c.attacks() and c.under() and c.r.seat in c.later,
    "take-to-set": lambda c: c.bags_for(c.v.seat) and c.needs(c.partner) <= 0 < c.needs(c.partner.left) == c.r.count <= c.left,
    "hand-them-a-bag": lambda c: c.bags_for(c.holder) and c.theirs(c.holder) and not c.wins and c.needs(c.holder) <= 0,
    "duck-a-bag": lambda c: c.bags_for(c.v.seat) and c.under() and c.needs(c.partner) <= 0,
    "duck-early": lambda c: c.bags_for(c.v.seat) and c.under() and c.winners,
    "exit": lambda c: c.bags_for(c.v.seat) and c.lead and c.needs(c.partner) <= 0 and len(c.higher()) == c.r.count > 0,
    "exit-early": lambda c: c.bags_for(c.v.seat) and c.lead and c.higher(),
    "double-up": lambda c: c.bags_for(c.v.seat) and c.over() and c.holder == c.r.seat == c.partner,
    "unload": lambda c: c.bags_for(c.v.seat) and c.under(),
    "unload-on-ours": lambda c: c.bags_for(c.v.seat) and c.place == 3 and (c.holder == c.partner or c.winners == list(c.v.legal)),
}  # fmt: skip

BID_TRUE_IF = {
    "only-bid": lambda c: len(c.v.legal) == 1,
    "count-sure": lambda c: c.counted("S") and c.surely_wins() == c.r.count > 0,
    "count-guarded": lambda c: c.counted("S") and all(len(c.higher(x)) < len(c.held("S")) for x in c.r.cards),
    "count-length": lambda c: len(c.held("S")) == c.r.figure >= 4 + c.r.count,
    "count-winners": lambda c: c.counted() and len(c.r.cards) == c.r.count and not any(map(c.higher, c.r.cards)),
    "count-void": lambda c: not c.held(c.r.suit) and c.held("S"),
    "count-singleton": lambda c: len(c.held(c.r.suit)) == 1 and c.held("S"),
    "count-total": lambda c: 0 <= c.r.count <= 13,
    "maybes": lambda c: c.counted() and c.r.count <= len(c.r.cards),
    "maybes-and-trump": lambda c: c.counted() and len(c.held("S")) >= 4 and c.r.count <= len(c.r.cards) + 1,
    "maybe-trump": lambda c: len(c.held("S")) >= 4 and c.r.count <= 1,
    "more-for-the-rules": lambda c: 0 not in c.v.legal,
    "more-for-the-board": lambda c: c.r.figure == c.v.rules.min_contract > 0,
    "more-for-200": lambda c: c.v.rules.ten_for_200,
    "fewer-for-the-rules": lambda c: 13 not in c.v.legal,
    "nil-or-no-less": lambda c: c.v.legal[:2] == ("nil", c.r.count),
    "more-to-cover": lambda c: c.covers(),
    "more-for-the-score": lambda c: c.ending(),
    "more-for-bags": lambda c: c.v.before.bags[c.v.seat.side] == c.r.figure >= c.v.rules.bag_limit - 3,
    "more-for-low-bids": lambda c: c.mean_bid() < 2.5,
    "more-on-balance": lambda c: c.r.count > 0,
    "fewer-for-high-bids": lambda c: c.mean_bid() > 3.5,
    "fewer-for-the-score": lambda c: c.ending(),
    "fewer-for-few-trumps": lambda c: len(c.held("S")) <= 2,
    "fewer-for-safety": lambda c: c.r.count > 0,
    "nil-dangers": lambda c: {*c.r.cards} <= {*c.v.hand},
    "nil-is-safe": lambda c: len(c.held("S")) < 4 and all(len(c.higher(c.held(s)[-1])) >= 4 or c.held(s)[-1][0] == "2" for s in "SHDC" if c.held(s)),
    "nil-odds": lambda c: 0 <= c.r.figure <= 1,
}  # fmt: skip
