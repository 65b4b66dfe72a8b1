"""`strong` is the network, checked in the last tricks; `master` searches. This loads Numba."""

from random import Random

from espadas.engine import Analysis, Engine, Option, analyse
from espadas.engine.deals import SIFT
from espadas.engine.endings import most_gained, safest, soundest
from espadas.engine.instinct import instinct
from espadas.engine.loading import shipped
from espadas.engine.look_ahead import look_ahead
from espadas.kernel.jit import IS_COMPILED
from espadas.rules import Move, View

from .casual import casual
from .manners import disguises, frowned_upon, plainest_first, sheds_for_a_nil

BUDGET = 256
"""The most deals that `master` plays a move out on."""
STRONG_ENDINGS, MASTER_ENDINGS = 192, 3072
"""The most deals on which each counts out the last tricks."""
UNCOMPILED_ENDINGS = 48
"""With over three tricks left: more would take seconds in a browser, which has no compiler."""
TIE = 0.25
"""In points: moves this close are level. Between cards of a kind, the sampling error is added."""
SIGNAL = 15.0
"""In points: what a nil may seem to gain by keeping a high card, only because the networks read
its low one in a way that no person would."""
INSURANCE = 1.0
"""In points: what it gives up to be safe against a deal that it thinks unlikely."""
A_BAG = 20.0
"""In points, for one that changes sides. `strong` won't make a partner wince for no more."""
NO_HOPE = 0.05
"""A contract's chance, below which bidding it makes a partner wince."""
CLEAR_GAIN = 50.0
"""In points: what it takes to make a partner wince, or to count on an opponent's wrong guess."""


def strong(view: View, rng: Random, engine: Engine | None = None) -> Move:
    """With no compiler, as in a browser, looking ahead would take seconds."""
    return network_move(view, rng, engine, looks_ahead=IS_COMPILED)


def network_move(
    view: View, rng: Random, engine: Engine | None = None, *, looks_ahead: bool = False
) -> Move:
    moves, gaffes = _worth_a_thought(view, rng, engine), frowned_upon(view)
    decent = {move: moves[move] for move in moves if move not in gaffes} or moves
    move = (
        look_ahead(view, decent, engine or shipped(view.rules))
        if looks_ahead
        else next(iter(decent))
    )
    deals = STRONG_ENDINGS if looks_ahead or view.tricks_left <= 3 else UNCOMPILED_ENDINGS
    sound = soundest(view, move, [other for other in moves if other != move], deals)
    if sound in decent or most_gained(view, move, sound, deals) > A_BAG:
        return sound
    return soundest(view, move, [other for other in decent if other != move], deals)


def master(view: View, rng: Random, budget: int = BUDGET, engine: Engine | None = None) -> Move:
    move, *others = _worth_a_thought(view, rng, engine)
    if others:
        move = trusted_move(view, analyse(view, budget, rng, engine=engine, sift=SIFT), rng)
    return rng.choice(disguises(view, str(move))) if view.question == "play" else move


def _worth_a_thought(view: View, rng: Random, engine: Engine | None) -> dict[Move, float]:
    """With log-chances, the best first. A count is `casual`'s, which any partner can trust."""
    if view.question == "count" or (len(view.legal) == 1 and view.turn != view.seat):
        return {casual(view, rng): 0}
    return instinct(view, engine or shipped(view.rules)).log_chances


def trusted_move(view: View, analysis: Analysis, rng: Random) -> Move:
    """In the last tricks, it doesn't lean on a reading of the cards for next to nothing."""
    first, gaffes = analysis.of(_most_expected(view, analysis, rng)), frowned_upon(view)
    near = (o for o in analysis.options if o.edge >= first.edge - INSURANCE and not o.equals(first))
    level = [option.move for option in near if option.move not in gaffes]
    move = safest(view, first.move, level, STRONG_ENDINGS, 3 * INSURANCE)
    # Best play by those who see every card can hide what a real opponent is likely to get wrong.
    own = analysis.of(move)
    others = [
        o.move for o in analysis.options if o.edge > own.edge - CLEAR_GAIN and not o.equals(own)
    ]
    return soundest(view, move, others, MASTER_ENDINGS)


def _most_expected(view: View, analysis: Analysis, rng: Random) -> Move:
    """The best move, unless one that a partner would sooner expect can't be told from it."""
    gaffes = frowned_upon(view)
    decent = [option for option in analysis.options if option.move not in gaffes]
    # Where only a timid bid may be made, that is no gaffe.
    decent = [option for option in decent if not _is_hopeless(view, option)] or [*analysis.options]
    if decent[0].edge + 2 * decent[0].edge_error < -CLEAR_GAIN:
        return analysis.best.move
    best = decent[0]
    ties = [option.move for option in decent if option.edge >= best.edge - TIE]
    slack = SIGNAL if view.question == "play" and sheds_for_a_nil(view, str(best.move)) else TIE
    close = [o.move for o in decent if o.edge + o.edge_error >= best.edge - slack]
    alike = plainest_first(view, str(best.move), close) if view.question == "play" else [best.move]
    expected = casual(view, rng)
    return expected if expected in (*ties, *alike) else alike[0]


def _is_hopeless(view: View, option: Option) -> bool:
    return view.bidding and option.contracts[view.side] < NO_HOPE
