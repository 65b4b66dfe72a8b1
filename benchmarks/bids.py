"""Looks for hopeless bids by `master`: `uv run benchmarks/bids.py [BIDS [SEED]]`.

The judge owes nothing to the search: the network alone plays each bid out, on shuffled deals.
"""

import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from espadas.bots.network import master, network_move
from espadas.engine.warm import warm_up
from espadas.rules import (
    BLIND_NIL,
    PRESETS,
    STANDARD,
    Bid,
    Card,
    Game,
    Round,
    Seat,
    Side,
    Standing,
    choose,
    is_nil,
    play_round,
    tricks_bid,
)
from espadas.rules.scoring import winner

DEALS, FEW, SOME = 60, 2, 6
"""Of so many deals, fewer than `FEW` is next to no chance, and `SOME` is a real one."""
HOUSE_SHARE, WILD_SHARE = 0.25, 0.15
HOUSE_RULES = [
    *(PRESETS[name] for name in ("quick", "jokers", "whiz", "suicide")),
    STANDARD.changed({"set": "zero"}),
    STANDARD.changed({"nil": 0}),
    STANDARD.changed({"nil": 200, "failed_nil": "bags"}),
    STANDARD.changed({"blind_nil": "behind", "bag_limit": 0}),
    STANDARD.changed({"floor": -200}),
    STANDARD.changed({"max_rounds": 1}),
]


def position(place: int, rng: Random) -> tuple[Round, set[Seat]]:
    """After `place` bids, with a side 60 or more ahead; and who among them bid honestly."""
    rules = rng.choice(HOUSE_RULES) if rng.random() < HOUSE_SHARE else STANDARD
    high = rng.randrange(rules.target // 5, rules.target)
    scores = rng.sample([high, max(high - rng.randrange(60, 300), -150)], 2)
    bags = {side: rng.randrange(rules.bag_limit or 1) for side in Side}
    round = Game(rules, Standing(dict(zip(Side, scores, strict=True)), bags)).deal(rng).round
    wild, honest = rng.randrange(place) if place and rng.random() < WILD_SHARE else None, set()
    for earlier in range(place):
        seat = round.turn
        if earlier == wild:
            legal = round.view(seat).legal
            round = round.play(rng.choice([legal[0], *legal[-6:]]))
        else:
            round = round.play(choose(network_move, round, seat, rng))
            honest |= {seat} if round.bids[seat] != BLIND_NIL else set()
    return round, honest


def shuffles(round: Round, blind: bool, rng: Random) -> Iterator[dict[Seat, Sequence[Card]]]:
    """Of the unseen cards, and only those with which the rules allowed the bids so far."""
    seats = [seat for seat in Seat if blind or seat != round.turn]
    cards = [card for seat in seats for card in round.hands[seat]]
    bids = [(round.rewound(n), *bid) for n, bid in enumerate(round.bids.items())]
    while True:
        rng.shuffle(cards)
        hands = {**round.hands, **{s: cards[i :: len(seats)] for i, s in enumerate(seats)}}
        if all(bid == BLIND_NIL or bid in then.dealt(hands).view(s).legal for then, s, bid in bids):
            yield hands


def redeals(round: Round, honest: set[Seat], blind: bool, rng: Random) -> Iterator[Round]:
    """Shuffled until the honest bids are within a trick of the network's."""
    before = {seat: round.rewound(n) for n, seat in enumerate(round.bids) if seat in honest}
    while True:
        for hands in islice(shuffles(round, blind, rng), 300):
            bids = ((s, network_move(then.dealt(hands).view(s), rng)) for s, then in before.items())
            if all(abs(tricks_bid(bid) - tricks_bid(round.bids[s])) <= 1 for s, bid in bids):
                break
        yield round.dealt(hands)


def endings(round: Round, honest: set[Seat], bid: Bid, rng: Random) -> Iterator[Round]:
    for deal in islice(redeals(round, honest, bid == BLIND_NIL, rng), DEALS):
        yield play_round(deal.play(bid), dict.fromkeys(Seat, network_move), rng)


def at_least(times: int, outcomes: Iterable[bool]) -> bool:
    return sum(islice(filter(None, outcomes), times)) == times


def is_made(end: Round, seat: Seat) -> bool:
    return not end.taken[seat] if is_nil(end.bids[seat]) else end.scores[seat.side].made


def verdict(round: Round, honest: set[Seat], bid: Bid, rng: Random) -> str:
    seat, found = round.turn, "no other bid has a real chance"
    if at_least(FEW, (is_made(end, seat) for end in endings(round, honest, bid, rng))):
        return "has a chance"
    for other in (other for other in round.view(seat).legal if other != bid):
        ends = [*endings(round, honest, other, rng)]
        if at_least(SOME, (is_made(end, seat) and end.scores[seat.side].made for end in ends)):
            if at_least(FEW, (winner(e.rules, e.after, e.number) != seat.side.other for e in ends)):
                return "HOPELESS"
            found = "the bids that have a chance lose the game"
    return found


def main(count: int = 2000, seed: int = 0) -> int:
    warm_up()
    verdicts, seconds = Counter[str](), 0.0
    for number in range(count):
        rng = Random(f"{seed} {number}")
        round, honest = position(number % 4, rng)
        seat, started = round.turn, time.process_time()
        bid = choose(master, round, seat, rng)
        seconds += time.process_time() - started
        verdicts[found := verdict(round, honest, bid, rng)] += 1
        if found == "HOPELESS":
            house = {k: v for k, v in vars(round.rules).items() if v != vars(STANDARD).get(k, v)}
            scores = [round.before.score[side] for side in (seat.side, seat.side.other)]
            print(f"{number}: {bid} after {[*round.bids.values()]} at {scores} {house}", end=" ")
            print(*round.hands[seat], flush=True)
    for found, times in verdicts.most_common():
        print(f"{found}: {times}")
    print(f"{1000 * seconds / count:.0f} ms of CPU a bid")
    return verdicts["HOPELESS"]


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])) > 0)
