"""What separates two moves: the points between them on the same deals, stake by stake."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import inf
from random import Random

import numpy as np
from numpy.typing import NDArray

from espadas.engine import Analysis, Option, analyse
from espadas.engine.samples import Endings, Mask, Win
from espadas.inference.stakes import Stakes
from espadas.rules import Bid, Card, Move, Rules, Seat, Side, Standing, View
from espadas.rules.public import PublicRound
from espadas.rules.scoring import BAG_COST, SideScore, boston, score_side, score_unbid, winner

from .ending import is_refuted
from .reason import Stake

Points = NDArray[np.float64]
COLUMNS = Stake.OWN_NIL, Stake.PARTNER_NIL, Stake.THEIR_NIL, Stake.CONTRACT, Stake.SET, Stake.BAGS
THEIR_BAGS, MARGIN, ENDED = range(len(COLUMNS), len(COLUMNS) + 3)
LEAST_POINTS, ERRORS = 1.5, 2.5
"""A part of a gap counts once it is this large, and this many standard errors."""
TRADE = 10
"""In points: a card that gains so much on one stake is about that, even if it pays on another."""
RETEST = 1.25
"""Times the deals of the search."""
BEYOND_DOUBT = 3
"""In standard errors: a cause this far ahead of every other needs no retest."""
LONG_SHOT = 14
"""Over the root of the search's deals, in standard errors: a smaller gain seldom survives one."""
POINTS_A_GAME = 1000
"""In an even game, a point is worth about 0.1% of it."""
SURE = 0.998


def points_by_stake(round: PublicRound, seat: Seat, endings: Endings) -> Points:
    """By deal and `COLUMNS`, for the side of `seat`.

    Then come their bags alone, the margin as it is scored, and whether the game ends.
    """
    keys, places = endings.distinct()
    rows = _rows_so_far(round.rules, round.number, round.before, endings.seats, seat)
    for key in keys:
        if key not in rows:
            rows[key] = _row(round, seat, *endings.spelt_out(key))
    return np.array([rows[key] for key in keys], float)[places]


@lru_cache(8)
def _rows_so_far(*_round_and_seat: Hashable) -> dict[int, list[float]]:
    """A seat meets the same endings at each of its turns."""
    return {}


def _row(
    round: PublicRound, me: Seat, bids: Mapping[str, Bid], taken: Mapping[str, int]
) -> list[float]:
    """Of several other sides, it is their mean that counts."""
    rules, before, seats = round.rules, round.before, round.seating.sides
    scores = {
        side: _score(
            rules,
            side,
            before.bags[side],
            ()
            if round.bids_itself
            else (*((w, bids[w]) for w in (side, *seats[side]) if w in bids),),
            (*((seat, taken[seat]) for seat in seats[side]),),
        )
        for side in round.seating.sides_from(me)
    }
    ours, *others = scores.values()
    # Each bag is charged its share of the penalty, as the engine charges it.
    our_bags, *their_bags = (
        score.overtrick_points + score.bag_penalty - BAG_COST * (score.bags - before.bags[side])
        for side, score in scores.items()
    )
    count, sets = len(others), -sum(score.contract_points for score in others) / len(others)
    after = (
        (side, before.score[side] + score.points, before.sets[side] + (not score.made))
        for side, score in scores.items()
    )
    return [
        sum(nil.points for nil in ours.nils if nil.seat == me),
        sum(nil.points for nil in ours.nils if nil.seat != me),
        -sum(nil.points for score in others for nil in score.nils) / count,
        *((ours.contract_points + sets, 0) if ours.unbid else (ours.contract_points, sets)),
        our_bags - sum(their_bags) / count,
        -sum(their_bags) / count,
        ours.points - sum(score.points for score in others) / count,
        bool(boston(rules, scores)) or _ends_the_game(rules, round.number, *after),
    ]


@lru_cache(8192)
def _score(
    rules: Rules,
    side: Side,
    bags: int,
    bids: tuple[tuple[str, Bid], ...],
    taken: tuple[tuple[str, int], ...],
) -> SideScore:
    if not bids:
        return score_unbid(rules, dict(taken), side, bags)
    return score_side(rules, dict(bids), dict(taken), side, bags)


@lru_cache(8192)
def _ends_the_game(rules: Rules, round: int, *sides: tuple[Side, int, int]) -> bool:
    score, sets = {side: points for side, points, _ in sides}, {side: n for side, _, n in sides}
    return bool(winner(rules, Standing(score, sets=sets), round))


class Trial:
    """One position's play-outs."""

    def __init__(self, view: View, analysis: Analysis, seed: int = 0, budget: int = 0) -> None:
        assert analysis.samples, "only a search keeps its deals"
        self.view, self.analysis, self.samples = view, analysis, analysis.samples
        self.seed, self.budget = seed, budget
        self._points: dict[Endings, Points] = {}

    def points(self, move: Move) -> Points:
        if (endings := self.samples.endings[move]) not in self._points:
            self._points[endings] = points_by_stake(self.view, self.view.seat, endings)
        return self._points[endings]

    @cached_property
    def is_settled(self) -> bool:
        """The game ends with this round, and the same way whatever is played."""
        options = self.analysis.options
        chances = [option.win_chance for option in options]
        is_sure = min(chances) > SURE or max(chances) < 1 - SURE
        return is_sure and all(self.points(option.move)[:, ENDED].all() for option in options)

    def best_of(self, moves: list[Move]) -> Move | None:
        return next((option.move for option in self.analysis.options if option.move in moves), None)


@lru_cache(256)
def head_to_head(
    view: View, move: Move, foil: Move, seed: int, deals: int, batch: int = 0
) -> Trial:
    rng = Random(f"head to head {seed}" + " again" * batch)
    return Trial(view, analyse(view, deals, rng, within=inf, among=(move, foil)), seed)


@dataclass(frozen=True)
class Gap:
    """From the `foil` up to the `move`, on the deals that both were played out on."""

    trial: Trial
    move: Move
    foil: Move
    first: "Gap | None" = None
    """Before it was retested: its odds are those that the table of moves shows."""

    @property
    def original(self) -> "Gap":
        return self.first or self

    @property
    def options(self) -> tuple[Option, Option]:
        return self.trial.analysis.of(self.move), self.trial.analysis.of(self.foil)

    @cached_property
    def stakes(self) -> Stakes:
        """Of the mover's side. Its rival is the one whose contract the move does most to set."""
        view, (move, foil) = self.trial.view, self.original.options
        others = view.seating.sides_from(view.seat)[1:]
        risks = {side: foil.contracts[side] - move.contracts[side] for side in others}
        rival = max(risks, key=risks.__getitem__)
        return Stakes(view, view.side, rival if risks[rival] > 0 else None)

    def retested(self) -> "Gap":
        """The gap that looks best among many has usually been lucky."""
        gains, least = self._gains(), LONG_SHOT / len(self.trial.samples.hands) ** 0.5
        is_slight = gains.mean() * len(gains) ** 0.5 < min(least, 2) * gains.std()
        is_sure = self.lead > BEYOND_DOUBT and self.is_clear
        return (
            self if is_sure or (is_slight and self.cause != Stake.GAME) else self.on_other_deals()
        )

    def on_other_deals(self, batch: int = 0) -> "Gap":
        """A search may stop early, with enough deals for a move and too few for its cause."""
        trial = self.trial
        deals = trial.budget if self.lead < BEYOND_DOUBT else len(trial.samples.hands)
        again = head_to_head(
            trial.view, self.move, self.foil, trial.seed, int(RETEST * deals), batch
        )
        return Gap(again, self.move, self.foil, self.original)

    @cached_property
    def deals(self) -> int:
        return min(len(self.trial.samples.endings[move]) for move in (self.move, self.foil))

    @cached_property
    def _by_deal(self) -> Points:
        return (
            self.trial.points(self.move)[: self.deals] - self.trial.points(self.foil)[: self.deals]
        )

    @cached_property
    def _all_deals(self) -> Points:
        return np.vstack([gap._by_deal for gap in (self.first, self) if gap])

    @cached_property
    def parts(self) -> dict[Stake, float]:
        return dict(zip(COLUMNS, self._all_deals.mean(0).tolist(), strict=False))

    @cached_property
    def lead(self) -> float:
        """Of the largest part over the next, in standard errors."""
        *_, second, first = np.argsort([*self.parts.values()])
        ahead = self._all_deals[:, first] - self._all_deals[:, second]
        return float(ahead.mean() / max(ahead.std() / len(ahead) ** 0.5, 1e-6))

    @property
    def largest(self) -> Stake:
        return max(self.parts, key=self.parts.__getitem__)

    @property
    def worth(self) -> float:
        """In about points, all told. Nothing, if counting the last tricks refutes it."""
        worth = self.options[0].edge - self.options[1].edge
        ahead, behind = (self.move, self.foil) if worth > 0 else (self.foil, self.move)
        return (
            0 if abs(worth) > LEAST_POINTS and is_refuted(self.trial.view, ahead, behind) else worth
        )

    @property
    def chance(self) -> float:
        """Of winning the game."""
        move, foil = self.options
        own = move.win_chance - foil.win_chance
        return (own + self.first.chance) / 2 if self.first else own

    @property
    def may_end_the_game(self) -> bool:
        return any(
            self.trial.points(move)[:, ENDED].mean() >= 0.5 for move in (self.move, self.foil)
        )

    @cached_property
    def cause(self) -> Stake:
        """The largest part, or the game where the points don't account for the gap.

        In a last round, a card is still about its contract or nil if the points are for it.
        """
        total = sum(self.parts.values())
        by_the_score = POINTS_A_GAME * self.chance - total > max(self.parts[self.largest], 10)
        is_the_game = by_the_score and (self.trial.view.bidding or total <= 0)
        if self.may_end_the_game and (is_the_game or self.parts[self.largest] <= 0):
            return Stake.GAME
        return self.largest

    @property
    def has_a_stake(self) -> bool:
        """False once the game is settled, or if only a guess or a slip favours the move."""
        is_for_something = self.may_end_the_game or self.parts[self.largest] > 0
        is_open = is_for_something and not self.trial.is_settled
        return is_open and not is_refuted(self.trial.view, self.move, self.foil)

    @cached_property
    def is_clear(self) -> bool:
        """Beyond the luck of the deals."""
        if self.worth < LEAST_POINTS / 2 and not self.is_a_trade:
            return False
        if self.cause == Stake.GAME:
            return self.chance > 2 * sum(option.gap_error for option in self.options)
        gains = self._all_deals[:, COLUMNS.index(self.cause)]
        errors = ERRORS * gains.std() / len(gains) ** 0.5
        return bool(gains.mean() >= max(LEAST_POINTS, errors) and self._gains().mean() > errors / 2)

    @property
    def has_one_cause(self) -> bool:
        return self.cause == Stake.GAME or self.lead > 1

    @property
    def is_promising(self) -> bool:
        """Worth testing again."""
        return self.is_a_trade or min(self.worth, self.parts[self.largest]) >= LEAST_POINTS

    @property
    def is_a_trade(self) -> bool:
        is_no_worse = self.trial.view.question == "play" and self.original.worth > 0
        return is_no_worse and self.parts[self.largest] >= TRADE

    @property
    def is_about_their_bags(self) -> bool:
        return bool(2 * self._all_deals[:, THEIR_BAGS].mean() > self.parts[Stake.BAGS] * 1.2)

    @property
    def moves_a_penalty(self) -> bool:
        """Bags can decide a game only by their penalty."""
        move, foil = self.original.options
        return any(
            abs(move.penalties[s] - foil.penalties[s]) > self.chance / 2 for s in move.penalties
        )

    def lies_in(self, event: Mask) -> bool:
        """Whether at least half of the gain comes in the deals where `event` happens."""
        gains = self._gains()
        return bool(gains[event[: self.deals]].sum() >= gains.sum() / 2)

    def trick_goes_to(self, *seats: Seat) -> tuple[Mask, Mask]:
        """After the move, and after the foil."""
        move, foil = (self.trial.samples.endings[move] for move in (self.move, self.foil))
        return move.trick_goes_to(*seats)[: self.deals], foil.trick_goes_to(*seats)[: self.deals]

    def more_tricks(self, *seats: Seat) -> Points:
        move, foil = (self.trial.samples.endings[move] for move in (self.move, self.foil))
        return (move.tricks(*seats)[: self.deals] - foil.tricks(*seats)[: self.deals]).astype(float)

    def more_wins(self, seats: Sequence[Seat], cards: Sequence[Card], win: Win) -> float:
        """By those seats' cards, a deal, counting just the deals in which the cause is moved."""
        samples = self.trial.samples
        held = samples.held(seats, cards)
        move, foil = (samples.endings[c].tricks_with(held, win) for c in (self.move, self.foil))
        return float(((move[: self.deals] - foil[: self.deals]) * (self._gains() != 0)).mean())

    def _gains(self) -> Points:
        if self.cause == Stake.GAME:
            more = self.more_tricks(*self.trial.view.team)
            return more if more.sum() > 0 else -more
        return self._by_deal[:, COLUMNS.index(self.cause)]
