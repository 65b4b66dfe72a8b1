"""What is still to be won or lost, by what everyone at the table knows."""

from dataclasses import dataclass

from espadas.rules import BLIND_NIL, HAND_SIZE, Bid, Rules, Seat, Side, Standing, is_nil, tricks_bid
from espadas.rules.public import PublicRound
from espadas.rules.scoring import contract_points, overtricks, score_side, winner

from .reason import Stake

NEAR_PENALTY = 3
"""In bags."""


@dataclass(frozen=True)
class Stakes:
    round: PublicRound
    side: Side

    @property
    def theirs(self) -> "Stakes":
        return Stakes(self.round, self.side.other)

    @property
    def left(self) -> int:
        """Tricks, with the one in progress."""
        return HAND_SIZE - len(self.round.finished_tricks)

    @property
    def contract(self) -> int:
        return self.round.contract(self.side)

    @property
    def needs(self) -> int:
        return max(self.contract - self.round.contract_tricks(self.side), 0)

    @property
    def is_open(self) -> bool:
        """The contract is neither made nor lost."""
        return 0 < self.needs <= self.left

    @property
    def is_lost(self) -> bool:
        return self.needs > self.left

    @property
    def spare(self) -> int:
        """The tricks left that neither contract needs."""
        return self.left - sum(one.needs for one in (self, self.theirs) if one.is_open)

    @property
    def nils(self) -> list[Seat]:
        """Those that have taken nothing yet."""
        round = self.round
        return [s for s in self.side.seats if is_nil(round.bids.get(s)) and not round.taken[s]]

    def nil_points(self, seat: Seat) -> int:
        return self.round.rules.nil * (2 if self.round.bids[seat] == BLIND_NIL else 1)

    @property
    def can_bag(self) -> bool:
        round = self.round
        failed_nil = round.rules.failed_nil == "bags" and any(
            is_nil(round.bids[seat]) for seat in self.side.seats
        )
        return round.rules.bag_limit > 0 and (self.needs < self.left or failed_nil)

    @property
    def bags(self) -> int:
        """Towards the next penalty, with this round's so far."""
        round = self.round
        fresh = 0 if round.bidding else overtricks(round.rules, round.bids, round.taken, self.side)
        return (round.before.bags[self.side] + fresh) % max(round.rules.bag_limit, 1)

    @property
    def near_penalty(self) -> bool:
        limit = self.round.rules.bag_limit
        return self.bags > 0 and limit - self.bags <= NEAR_PENALTY

    @property
    def may_pay(self) -> bool:
        """The penalty is near, and enough tricks are left to reach it."""
        return (
            self.near_penalty and self.bags + self.left - self.needs >= self.round.rules.bag_limit
        )

    def score_if_made(self, **bids: Bid) -> int:
        """The side's total if it takes just what it has bid, with these further `bids`."""
        round = self.round
        made = {**round.bids, **{Seat(seat): bid for seat, bid in bids.items()}}
        taken: dict[str, int] = {seat: tricks_bid(made[seat]) for seat in self.side.seats}
        taken[max(taken, key=taken.__getitem__)] += max(
            round.rules.min_contract * any(taken.values()) - sum(taken.values()), 0
        )
        points = score_side(
            round.rules, made, taken, self.side, round.before.bags[self.side]
        ).points
        return round.before.score[self.side] + points

    def wins_with(self, ours: int, theirs: int) -> bool:
        standing = Standing({self.side: ours, self.side.other: theirs})
        return winner(self.round.rules, standing, self.round.number) == self.side


def contract_to_win(rules: Rules, score: int) -> int | None:
    """The lowest likely one that would reach the target."""
    contracts = range(max(rules.min_contract, 1), HAND_SIZE - 2)
    reaching = (
        n for n in contracts if score + contract_points(rules, n, made=True) >= rules.target
    )
    return next(reaching, None)


def open_stakes(round: PublicRound, seat: Seat) -> set[Stake]:
    """Once the bidding is over. A settled stake explains nothing."""
    ours = Stakes(round, seat.side)
    return {
        stake
        for stake, is_open in {
            Stake.OWN_NIL: seat in ours.nils,
            Stake.PARTNER_NIL: seat.partner in ours.nils,
            Stake.THEIR_NIL: ours.theirs.nils,
            Stake.CONTRACT: ours.is_open,
            Stake.SET: ours.theirs.is_open,
            Stake.BAGS: ours.can_bag or ours.theirs.can_bag,
        }.items()
        if is_open
    }
