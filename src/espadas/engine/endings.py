"""Cards compared exactly in the last tricks, where the networks and the play-outs still guess."""

from collections.abc import Iterator, Sequence

import numpy as np

from espadas.kernel.open_play import open_worths
from espadas.kernel.sampler import EVEN, deal_unseen
from espadas.kernel.state import Floats, States
from espadas.rules import Move, Problem, View

from .deals import Dealer
from .encoding import codes, copies, encode
from .loading import shipped

TRICKS = 4
"""The bots count out so many. One more costs ten times as much."""
LIKELY_DEALS = {5: 48, 4: 192, 3: 192, 2: 192}
"""By the tricks left."""
FIRST_LAP = 12
EXHAUSTED = 6
"""A lap that draws each deal so many times has hardly missed one."""


def is_countable(view: View, tricks: int = TRICKS) -> bool:
    """Not among several sides: what is best for each of them needn't be worst for us."""
    return view.tricks_left <= tricks and len(view.seating.sides) == 2


def _laps(view: View, deals: int) -> Iterator[States]:
    """Ever longer ones, of the possible deals."""
    now, spent = encode(view), 0
    while spent < deals:
        states = copies(now, min(max(3 * spent, FIRST_LAP), deals - spent))
        if not len(deal_unseen(states, spent, EVEN)):
            raise Problem("bids-fit-no-deal")
        spent += len(states)
        _, distinct = np.unique(states["hand"], axis=0, return_index=True)
        yield states[distinct]
        if len(distinct) * EXHAUSTED < len(states):
            return


def _gains_on(lap: States, view: View, card: Move, others: Sequence[Move]) -> Floats:
    code = codes(view.rules.cards)
    worths = open_worths(lap, np.array([code[c] for c in (card, *others)], np.int64))
    return worths[:, 1:] - worths[:, :1]


def likely_worth(view: View, card: Move) -> float:
    """The mean margin on deals that the card reader expects, which are the same for any card."""
    dealer = Dealer(view, shipped(view.rules), np.random.default_rng(0))
    deals, code = dealer.draw(LIKELY_DEALS[view.tricks_left]), codes(view.rules.cards)[card]
    return float(open_worths(deals, np.array([code], np.int64)).mean(dtype=float))


def are_level(view: View, cards: Sequence[Move], deals: int) -> bool:
    """With best play, on each of so many possible deals."""
    return not any(_gains_on(lap, view, cards[0], cards[1:]).any() for lap in _laps(view, deals))


def soundest(view: View, card: Move, others: Sequence[Move], deals: int) -> Move:
    """`card`, unless one of the `others` is sometimes better and never worse, on so many deals."""
    totals = dict.fromkeys(others, 0.0)
    for lap in _laps(view, deals) if others and is_countable(view) else ():
        gained = zip(totals, _gains_on(lap, view, card, [*totals]).T, strict=True)
        totals = {other: totals[other] + sum(g.tolist()) for other, g in gained if g.min() >= 0}
        if not totals:
            break
    better = (other for other, total in totals.items() if total > 0)
    return max(better, key=totals.__getitem__, default=card)


def most_gained(view: View, card: Move, other: Move, deals: int) -> float:
    """By the `other`, on any of so many possible deals."""
    return max(float(_gains_on(lap, view, card, [other]).max()) for lap in _laps(view, deals))


def safest(view: View, card: Move, others: Sequence[Move], deals: int, by: float) -> Move:
    """`card`, unless another gains so many points where every possible deal is as likely."""
    if not (others and is_countable(view)):
        return card
    gains = [_gains_on(lap, view, card, others) for lap in _laps(view, deals)]
    means = np.concatenate(gains).mean(0)
    return others[means.argmax()] if means.max() > by else card
