"""What a partner expects, and what makes one wince. `master` needs a reason to differ."""

from espadas.inference.hand_value import sure_tricks
from espadas.inference.position import Position, position
from espadas.rules import NIL, SPADES, SUITS, Card, Move, View, tricks_bid

HONOURS = 5


def frowned_upon(view: View) -> set[Move]:
    """Those of the legal moves; none if there is no other."""
    moves = _timid_bids(view) if view.bidding else _last_card_gaffes(position(view))
    return moves if len(moves) < len(view.legal) else set()


def plainest_first(view: View, card: Card, among: list[Move]) -> list[Move]:
    """Those of its suit that win or lose as `card` does, from the lowest; on a nil, the highest."""
    at = position(view)
    suit = at.own[at.deck.suit(card)]
    alike: list[Move] = [
        c for c in suit if c in among and (c in at.winners) == (card in at.winners)
    ]
    return alike if at.on_nil(at.me) and card in at.losers else alike[::-1]


def disguises(view: View, card: Card) -> list[Card]:
    """It and its equals: always to play the lowest would show the opponents what is held.

    But a higher honour on a lost trick would look to a partner like waste.
    """
    at = position(view)
    honours = at.deck.suits[at.deck.suit(card)][:HONOURS]
    is_lost = bool(at.trick) and card in at.losers
    return [c for c in at.equals_of(card) if c == card or not (is_lost and c in honours)]


def sheds_for_a_nil(view: View, card: Card) -> bool:
    """It follows suit under the winning card, for the only nil alive."""
    at = position(view)
    return [*filter(at.on_nil, view.seating)] == [at.me] and at.following and card in at.losers


def _timid_bids(view: View) -> set[Move]:
    deck = view.rules.cards
    sure = sure_tricks(deck, view.hand)
    if sure >= len(deck.of_suit(view.unseen, SPADES)):  # it can draw them all, and cash its aces
        sure += sum(deck.suits[suit][0] in view.hand for suit in SUITS if suit != SPADES)
    given_away: dict[Move, int] = {NIL: view.rules.nil_pass}
    return {bid for bid in view.legal if tricks_bid(bid) + given_away.get(bid, 0) < sure}


def _last_card_gaffes(at: Position) -> set[Move]:
    if not at.trick or at.still_to_play:
        return set()
    holder = at.trick.winner
    if at.on_nil(at.me):
        return {*at.winners}  # sinks our own nil
    if at.on_nil(holder):
        return {*at.losers} if at.partner_is_winning else {*at.winners}
    if at.partner_is_winning and at.needs(at.view.side) > 0 and not at.following:
        return {*at.winners}  # ruffs partner's winner
    return set()
