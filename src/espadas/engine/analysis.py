"""`analyse`: what each legal move is worth, going only by what the seat knows."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from random import Random

import numpy as np

from espadas.kernel.scoring import MADE, NIL_MADE, OUTCOME_SIZE, OVERTRICKS, PENALISED
from espadas.rules import Move, Round, Seat, Side, View, is_nil

from .deals import Dealer
from .encoding import as_asked, codes, opening, seat_order, side_order
from .instinct import instinct
from .loading import Engine, one_core, shipped
from .playout import MARGIN, VALUE, WIN_CHANCE, play_out, steadied
from .race import Race, Runner, mean
from .samples import Endings, Samples
from .worth import stakes

# In points, for a bid and for a card: the worth of one unit of the network's log-chance, and how
# far off its view of the gap between two moves usually is.
POINTS_PER_LOGIT = {True: 1.5, False: 0.9}
TRUST = {True: 2.0, False: 3.0}
SWING_SHARE = {True: 0.0, False: 0.3}
"""Where a card can swing a contract or a nil, the network is further off: by this share of it."""
BLIND_TRUST = 30.0
"""So much rides on a blind bid that the network's view of it can be this far off."""
LEAST_LOG_CHANCE = -12.0
MOST_SIFTED = 256


@dataclass(frozen=True)
class Option:
    """One legal move. Errors are standard errors of the sampling."""

    move: Move
    win_chance: float
    """Of winning the game, for the side of the seat that moves."""
    error: float
    gap_error: float
    """Of the gap in `win_chance` to the best move: far less than `error`, on the same deals."""
    points: float
    """This round's for our side less theirs, with each bag charged its share of the penalty."""
    points_gap_error: float
    edge: float
    """Against the best move, in about points, with the network's opinion weighed in. At most 0."""
    edge_error: float
    contracts: Mapping[Side, float]
    """The chance that each side makes its contract."""
    nils: Mapping[Seat, float]
    """The chance that each nil, this move included, is made."""
    bags: Mapping[Side, float]
    """The overtricks that each side can expect."""
    penalties: Mapping[Side, float]
    """The chance that each side pays the bag penalty this round."""

    def equals(self, other: "Option") -> bool:
        """True of touching cards, which are played out as one."""
        return replace(other, move=self.move) == self


@dataclass(frozen=True)
class Analysis:
    options: tuple[Option, ...]
    """Every legal move, the best first."""
    samples: Samples | None = field(default=None, compare=False, repr=False)
    """For the coach. Not part of the library's promise."""

    @property
    def best(self) -> Option:
        return self.options[0]

    def of(self, move: Move) -> Option:
        return next(option for option in self.options if option.move == move)


def analyse(
    view: View,
    budget: int,
    rng: Random,
    *,
    within: float = 0,
    among: Collection[Move] = (),
    engine: Engine | None = None,
    sift: int = 1,
) -> Analysis:
    """Play each move out on up to `budget` deals. The view and the seed fix the answer.

    A move stops early once it is clearly not the best, unless it may be `within` so many points.
    With `among`, only those of the legal moves are tried. Without an `engine`, it is ours.
    With `sift`, each deal is picked from so many, for how well it explains the others' moves.
    """
    if budget < 1:
        raise ValueError("the budget is a number of deals, at least 1")
    if not 1 <= sift <= MOST_SIFTED:
        raise ValueError(f"`sift` is a number of deals, from 1 to {MOST_SIFTED}")
    view, engine = as_asked(view), engine or shipped(view.rules)
    log_chances, equals = instinct(view, engine)
    equals = {move: equals[move] for move in among or view.legal}
    code, generator = codes(view.rules.cards), np.random.default_rng(rng.getrandbits(64))
    runners = {
        move: Runner(
            code[move],
            POINTS_PER_LOGIT[view.bidding] * max(log_chances.get(move, -np.inf), LEAST_LOG_CHANCE),
        )
        for move in dict.fromkeys(equals.values())
    }
    trust = BLIND_TRUST if view.blind else TRUST[view.bidding]
    race = Race(list(runners.values()), trust, SWING_SHARE[view.bidding])
    with one_core():
        dealer = Dealer(view, engine, generator, sift)
        at = stakes(engine.win, dealer.now)
        race.run(
            lambda moves, deals: play_out(dealer.draw(deals), moves, engine, at, generator),
            budget,
            within,
            # Whoever asks for a margin will quote the odds, and a nil's are the whole of its case.
            budget if within and view.bidding else 1,
        )
    seats = seat_order(view)
    endings = {
        move: Endings(view.rules, seats, np.concatenate(runner.ends))
        for move, runner in runners.items()
    }
    by_move = {move: endings[equals[move]] for move in equals}
    gains = {move: float(race.gaps(runners[equals[move]])[:, VALUE].mean()) for move in equals}
    samples = Samples(view.rules, seats, np.concatenate(dealer.hands_drawn), by_move, gains)
    options = [_option(view, move, race, runners[equals[move]]) for move in equals]
    options.sort(key=lambda o: (runners[equals[o.move]] is not race.leader, -o.edge, code[o.move]))
    return Analysis(tuple(options), samples)


def opening_chance(round: Round, side: Side) -> float:
    """Of winning the game, going only by the standing before `round`."""
    round = replace(round, dealer=round.dealer or Seat.E)
    [chances] = shipped(round.rules).win.chances(opening(round))
    return float(chances[side_order(round).index(side)])


def _option(view: View, move: Move, race: Race, runner: Runner) -> Option:
    best, best_error = mean(steadied(race.leader.results))
    (gap, gap_error), (own, own_error) = mean(race.gaps(runner)), mean(runner.results)
    # A move that stopped early saw fewer deals, so its figures are the leader's plus the gap.
    # Odds that owe little to the leader's, as a hopeless contract's, are surer by themselves.
    alone = (own_error < gap_error) & (np.arange(len(own)) < OUTCOME_SIZE)
    alone[WIN_CHANCE] = own[WIN_CHANCE] == 0  # it lost the game on every deal
    figures, seats = np.where(alone, own, best + gap), seat_order(view)
    odds, sides = figures.clip(0, 1).tolist(), side_order(view)
    bids = {view.seat: move, **view.bids}
    edge, edge_error = race.edge(runner)
    return Option(
        move=move,
        win_chance=odds[WIN_CHANCE],
        error=float(np.hypot(best_error, gap_error)[WIN_CHANCE]),
        gap_error=float(gap_error[WIN_CHANCE]),
        points=float(figures[MARGIN]),
        points_gap_error=float(gap_error[MARGIN]),
        edge=min(edge, 0.0),
        edge_error=edge_error,
        contracts=dict(zip(sides, odds[MADE:], strict=False)),
        nils={seat: odds[NIL_MADE + i] for i, seat in enumerate(seats) if is_nil(bids.get(seat))},
        bags=dict(zip(sides, figures[OVERTRICKS:].clip(0).tolist(), strict=False)),
        penalties=dict(zip(sides, odds[PENALISED:], strict=False)),
    )
