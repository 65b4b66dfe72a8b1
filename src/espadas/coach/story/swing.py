"""How a round's outcome moved from trick to trick, and where it was decided."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random
from statistics import median

from espadas.engine.prospects import prospects
from espadas.inference.stakes import Stakes
from espadas.rules import Round, Seat, Side
from espadas.rules.scoring import bag_penalty, contract_stake

from ..gaps import COLUMNS, MARGIN, points_by_stake
from ..reason import Reason, Stake

Outlook = dict[Stake, float]
"""The points to expect for the reader's side less theirs."""
LEAST_SWING = 20
"""In points, for a trick to count as a turning point where no nil or contract fell."""


@dataclass(frozen=True)
class Fall:
    """A nil sunk, a contract set, or a bag that brought the penalty."""

    kind: str
    trick: int
    side: Side
    points: int


def falls(round: Round) -> list[Fall]:
    """The costliest first."""
    found: list[Fall] = []
    steps = [round.after_trick(n) for n in range(len(round.finished_tricks) + 1)]
    for number, (before, after) in enumerate(pairwise(steps), 1):
        winner = after.tricks[-1].winner
        was, now = Stakes.of(before, winner), Stakes.of(after, winner)
        if winner in was.nils:
            found.append(Fall("nil", number, was.side, 2 * was.nil_points(winner)))
        if now.bags < was.bags:
            found.append(Fall("bags", number, was.side, bag_penalty(round.rules)))
        found += [
            Fall("set", number, side, contract_stake(round.rules, round.contract(side)))
            for side in round.seating.sides
            if Stakes(after, side).is_lost and not Stakes(before, side).is_lost
        ]
    return sorted(found, key=lambda fall: -fall.points)


def outlooks(round: Round, reader: Seat, seed: int) -> list[Outlook]:
    """After the bids, and after each trick."""
    if reader not in round.hands or not round.finished_tricks:
        return []
    found = []
    for endings in prospects(round, reader, Random(seed)):
        points = points_by_stake(round, reader, endings).mean(0).tolist()
        outlook = dict(zip(COLUMNS, points, strict=False))
        # The penalty as it is scored, and not each bag's share of it.
        outlook[Stake.BAGS] += points[MARGIN] - sum(outlook.values())
        found.append(outlook)
    return found


def swing(before: Outlook, after: Outlook) -> Reason:
    """What one trick did to the stake that it moved most."""
    points = sum(after.values()) - sum(before.values())
    stake = max(after, key=lambda stake: points * (after[stake] - before[stake]))
    code = f"beat-{'gained' if points > 0 else 'lost'}.{stake}"
    return Reason(code)


def turning_point(
    round: Round, fallen: list[Fall], line: list[float], reader: Seat, eventful: list[int]
) -> int | None:
    """A contract is often lost well before the trick that sets it."""
    swings = {number: b - a for number, (a, b) in enumerate(pairwise(line), 1)}
    if not fallen:
        # Only as much of a swing counts as lasted to the end.
        lasting = {
            n: abs(median([0, swings[n], line[-1] - line[n - 1]])) for n in swings if n in eventful
        }
        number = max(lasting, key=lasting.__getitem__, default=None)
        return number if number and lasting[number] >= LEAST_SWING else None
    fall, seating = fallen[0], round.seating
    if fall.kind != "set":
        return fall.trick
    towards = -1 if fall.side == seating.side(reader) else 1
    earlier = {
        n: towards * swing
        for n, swing in swings.items()
        if n in eventful
        and n <= fall.trick
        and seating.side(round.tricks[n - 1].winner) != fall.side
    }
    number = max(earlier, key=earlier.__getitem__, default=fall.trick)
    return number if earlier.get(number, 0) >= LEAST_SWING else fall.trick
