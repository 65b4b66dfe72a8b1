"""A search small enough for `strong`: its few likeliest cards, played out in the last tricks.

That is where the network loses most to `master`, and where play-outs are short.
"""

from collections.abc import Mapping

import numpy as np

from espadas.kernel.moves import make_moves
from espadas.kernel.seating import sides_of_seats
from espadas.rules import Move, View

from .analysis import LEAST_LOG_CHANCE
from .deals import Dealer
from .encoding import codes
from .loading import Engine, one_core
from .playout import play_on
from .worth import settle_worth, stakes

TRICKS, CARDS, DEALS = 5, 4, 20
POINTS_PER_LOGIT = 1.5


def look_ahead(view: View, log_chances: Mapping[Move, float], engine: Engine) -> Move:
    """One of those moves, whose first is the network's favourite. The view alone fixes which."""
    cards = [*log_chances][:CARDS]
    if view.tricks_left > TRICKS or len(cards) == 1:
        return cards[0]
    rng, code = np.random.default_rng(0), codes(view.rules.cards)
    deal_of = np.tile(np.arange(DEALS), len(cards))
    with one_core():
        dealer = Dealer(view, engine, rng)
        states, me = dealer.draw(DEALS).take(deal_of), int(dealer.now["turn"][0])
        make_moves(states, np.arange(len(states)), np.repeat([code[c] for c in cards], DEALS))
        play_on(states, rng.integers(2**62, size=DEALS)[deal_of], engine, me)
        values = settle_worth(engine.win, states, stakes(engine.win, dealer.now)).value
    means = values[:, sides_of_seats(dealer.now)[0, me]].reshape(len(cards), -1).mean(1)
    priors = np.maximum([log_chances[card] for card in cards], LEAST_LOG_CHANCE)
    return cards[np.argmax(means + POINTS_PER_LOGIT * priors)]
