"""Moves that make a partner wince. `master` plays one only when its search shows a clear gain."""

from espadas.rules import Move, View

from .casual.counting import sure_tricks
from .position import Position


def frowned_upon(view: View) -> set[Move]:
    """Those of the legal moves; none if there is no other."""
    moves = _timid_bids(view) if view.bidding else _last_card_gaffes(Position(view))
    return moves if len(moves) < len(view.legal) else set()


def _timid_bids(view: View) -> set[Move]:
    sure = sure_tricks(view.rules.cards, view.hand)
    return {bid for bid in view.legal if (bid if isinstance(bid, int) else 0) < sure}


def _last_card_gaffes(at: Position) -> set[Move]:
    if not at.trick or at.still_to_play:
        return set()
    holder = at.trick.winner
    if at.on_nil(at.me):
        return {*at.winners}  # sinks our own nil
    if at.on_nil(holder):
        return {*at.losers} if holder == at.partner else {*at.winners}
    if holder == at.partner and at.needs(at.me.side) > 0 and not at.following:
        return {*at.winners}  # ruffs partner's winner
    return set()
