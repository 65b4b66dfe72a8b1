"""The coach's reasons, stories, grades and speed, over rounds of mixed levels.

`uv run --group dev -m benchmarks.coach FIRST_SEED ROUNDS`; with `--sample`, it prints 100 of
their reasons with the cards in view, for someone to label.
"""

import sys
import time
from collections import Counter
from random import Random

import numpy as np

from espadas.app.ports import at_once, here
from espadas.app.reviews import Review
from espadas.coach.advice import advise
from espadas.coach.gaps import Gap, head_to_head
from espadas.coach.glance import open_stakes
from espadas.coach.reason import Stake
from espadas.coach.review import turns
from espadas.coach.telling import Teller, judged
from espadas.coach.verdict import judge
from espadas.engine.warm import warm_up
from espadas.records.notation import format_hand
from espadas.rules import Seat
from espadas.text import catalogue
from espadas.text.advice import AdviceWords
from tests.coach.rounds import NAMES, mixed_round
from tests.coach.truth import untrue

WORDS = AdviceWords(catalogue("en"), NAMES | {Seat.S: "Dino"})
FRESH_SEED, FRESH_DEALS = 77, 2048
SAMPLE = {"bid": 20, "card": 60, "better": 20}


def share(flags: list[bool]) -> str:
    return f"{sum(flags)} of {len(flags)} ({np.mean(flags):.1%})"


def timed(times: list[float], job, *arguments):
    started = time.process_time()
    result = job(*arguments)
    times.append(time.process_time() - started)
    return result


def measure(seeds: range) -> None:
    hints, reviews, first_words, words, stated, fresh = [], [], [], [], [], []
    false, settled, unsure, kinds = [], [], [], Counter()
    for seed in seeds:
        game = mixed_round(seed)
        teller = Teller(game, Seat.S, WORDS)
        timed(first_words, teller.outline, game.round)
        [told] = timed(
            reviews, at_once, Review(game, Seat.S, catalogue("en"), here).whole(game.rounds)
        )["rounds"]
        words.append(sum(len(s["text"].split()) for paragraph in told["story"] for s in paragraph))
        # One seat besides South, in turn, so that every hint is worked out afresh.
        for place, turn in enumerate(turns(game.round)):
            if turn.seat != Seat.S.clockwise[1 + seed % 3] or len(turn.view.legal) == 1:
                continue
            advice = timed(hints, advise, turn.view)
            kinds[
                advice.why.idea if advice.why.idea in ("equals", "judgement") else advice.why.cause
            ] += 1
            if advice.why.cause != Stake.NONE and not turn.view.blind:
                pair = advice.move, advice.why.foil
                again = head_to_head(turn.view, *pair, FRESH_SEED, FRESH_DEALS)
                stated.append(advice.why.cause)
                fresh.append(Gap(again, *pair).cause)
            for move in turn.view.legal if not turn.view.bidding else (turn.move,):
                verdict = judge(turn.view, move)
                if not turn.view.bidding:
                    still_open = {Stake.NONE, Stake.GAME, *open_stakes(turn.view)}
                    settled.append(verdict.why.cause not in still_open)
                    false.append(bool(found := untrue(game.round.rewound(place), verdict.reasons)))
                    if found:
                        print(f"untrue, of {move} at place {place} of round {seed}: {found}")
                if verdict.grade.is_serious:
                    unsure.append(not judge(turn.view, move, FRESH_SEED).grade.is_fault)
                    if unsure[-1]:
                        print(f"not faulted again: {move} at place {place} of round {seed}")
    shuffled = Random(0).sample(stated, len(stated))
    print("hints by cause:", dict(kinds.most_common()))
    for name, causes in (("stated", stated), ("shuffled", shuffled)):
        print(f"{name} cause is the largest part:", share([*map(str.__eq__, causes, fresh)]))
    print(
        "misses:", Counter((str(a), str(b)) for a, b in zip(stated, fresh, strict=True) if a != b)
    )
    print("reasons about a settled stake:", share(settled))
    print("reasons that imply something false:", share(false))
    print("mistakes and blunders that another seed doesn't fault:", share(unsure))
    print(f"words a story: {min(words)} to {max(words)}, median {np.median(words):.0f}")
    print(f"seconds a hint: p99 {np.percentile(hints, 99):.2f}, most {max(hints):.2f}")
    print(f"seconds a review: median {np.median(reviews):.1f}, most {max(reviews):.1f}")
    print(f"seconds to its first words: most {max(first_words):.2f}")


def sample(seeds: range) -> None:
    """Of choices between cards that differ, each as its own seat would be told it."""
    found = {kind: [] for kind in SAMPLE}
    for round in (mixed_round(seed).round for seed in seeds):
        for place, turn in enumerate(turns(round)):
            _, verdict = judged(turn, turn.seat)
            if verdict.why.idea not in ("forced", "equals"):
                kind = "better" if verdict.grade.is_fault else "bid" if place < 4 else "card"
                found[kind].append((round.rewound(place), verdict))
    chosen = [one for kind, count in SAMPLE.items() for one in Random(0).sample(found[kind], count)]
    for number, (now, verdict) in enumerate(chosen, 1):
        name, seat = WORDS.name, now.turn
        print(
            f"\n#{number}. You are {name(seat)}, with {name(seat.partner)}. Score, bags:", end=" "
        )
        sides = seat.side, seat.side.other
        print(" against ".join(f"{now.before.score[s]}, {now.before.bags[s]}" for s in sides))
        for other in seat.clockwise:
            cards, bid = format_hand(now.view(other).hand), now.bids.get(other, "-")
            print(f"  {name(other)}: {cards}  bid {bid}, taken {now.taken[other]}")
        print("  Play:", " | ".join(f"{name(t.leader)}: {' '.join(t.cards)}" for t in now.tricks))
        print(f"  Move: {verdict.move}. Reason: {WORDS.told(verdict.reasons, seat)}")


if __name__ == "__main__":
    warm_up()
    first, rounds = map(int, sys.argv[1:3])
    (sample if "--sample" in sys.argv else measure)(range(first, first + rounds))
