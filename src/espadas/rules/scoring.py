from collections.abc import Mapping
from dataclasses import dataclass

from .frozen import FrozenMap
from .house import Rules
from .moves import BLIND_NIL, Bid, is_nil, tricks_bid
from .seats import Seat, Side

Taken = Mapping[str, int]
"""Tricks by seat. A side with no nil may be counted as one, under `NS` or `EW`."""

_ZEROS: Mapping[Side, int] = FrozenMap(dict.fromkeys(Side, 0))


@dataclass(frozen=True)
class Standing:
    """Where a game stands between rounds."""

    score: Mapping[Side, int] = _ZEROS
    bags: Mapping[Side, int] = _ZEROS

    def __post_init__(self) -> None:
        object.__setattr__(self, "score", FrozenMap((side, self.score[side]) for side in Side))
        object.__setattr__(self, "bags", FrozenMap((side, self.bags[side]) for side in Side))

    def lead(self, side: Side) -> int:
        return self.score[side] - self.score[side.other]


LOVE_ALL = Standing()


@dataclass(frozen=True)
class NilScore:
    seat: Seat
    blind: bool
    made: bool
    points: int


@dataclass(frozen=True)
class SideScore:
    """One side's round, line by line."""

    contract: int
    tricks: int
    """Those that count towards the contract."""
    contract_points: int
    overtricks: int
    """One point each."""
    nils: tuple[NilScore, ...]
    bag_penalty: int
    """Zero or negative."""
    bags: int
    """Carried into the next round."""

    @property
    def made(self) -> bool:
        return self.tricks >= self.contract

    @property
    def points(self) -> int:
        nil_points = sum(nil.points for nil in self.nils)
        return self.contract_points + self.overtricks + nil_points + self.bag_penalty


def contract(rules: Rules, bids: Mapping[Seat, Bid], side: Side) -> int:
    """The tricks that `side` must take, going by the bids so far."""
    own = [bids[seat] for seat in side.seats if seat in bids]
    total = sum(map(tricks_bid, own))
    if len(own) < 2 or all(map(is_nil, own)):
        return total
    return max(total, rules.min_contract)


def contract_tricks(rules: Rules, bids: Mapping[Seat, Bid], taken: Taken, side: Side) -> int:
    """The tricks of `side` that count towards its contract."""
    if side in taken:
        return taken[side]
    helps = rules.failed_nil == "helps"
    return sum(taken[seat] for seat in side.seats if helps or not is_nil(bids.get(seat)))


def overtricks(rules: Rules, bids: Mapping[Seat, Bid], taken: Taken, side: Side) -> int:
    extra = max(contract_tricks(rules, bids, taken, side) - contract(rules, bids, side), 0)
    if rules.failed_nil == "bags":
        extra += sum(taken[seat] for seat in side.seats if is_nil(bids[seat]))
    return extra


def score_side(
    rules: Rules, bids: Mapping[Seat, Bid], taken: Taken, side: Side, bags: int
) -> SideScore:
    needed = contract(rules, bids, side)
    tricks = contract_tricks(rules, bids, taken, side)
    nil_seats = [seat for seat in side.seats if is_nil(bids[seat])]
    extra = overtricks(rules, bids, taken, side)
    penalties, bags = divmod(bags + extra, rules.bag_limit) if rules.bag_limit else (0, 0)
    return SideScore(
        contract=needed,
        tricks=tricks,
        contract_points=contract_points(rules, needed, made=tricks >= needed),
        overtricks=extra,
        nils=tuple(_score_nil(rules, seat, bids[seat], taken[seat]) for seat in nil_seats),
        bag_penalty=-10 * rules.bag_limit * penalties,
        bags=bags,
    )


def contract_points(rules: Rules, needed: int, *, made: bool) -> int:
    if made:
        return 200 if rules.ten_for_200 and needed >= 10 else 10 * needed
    return -10 * needed if rules.set == "minus" else 0


def _score_nil(rules: Rules, seat: Seat, bid: Bid, tricks: int) -> NilScore:
    stake = rules.nil * (2 if bid == BLIND_NIL else 1)
    return NilScore(seat, bid == BLIND_NIL, made=not tricks, points=-stake if tricks else stake)


def winner(rules: Rules, standing: Standing, rounds_played: int) -> Side | None:
    """However a game ends, the leader wins it; level sides play on."""
    low, high = sorted(standing.score.values())
    ended = (
        high >= rules.target
        or (rules.floor is not None and low <= rules.floor)
        or (rules.max_rounds is not None and rounds_played >= rules.max_rounds)
    )
    return max(Side, key=standing.lead) if ended and low != high else None
