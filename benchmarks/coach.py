"""The coach's reasons, grades and speed, over the records of `espadas arena --save`.

`uv run --group dev -m benchmarks.coach FOLDER ROUNDS`
"""

import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from espadas.coach.advice import advise
from espadas.coach.grades import THRESHOLDS, Grade
from espadas.coach.review import Turn, turns
from espadas.coach.verdict import judge
from espadas.engine.warm import warm_up
from espadas.records import read_record
from tests.coach.truth import BID_TRUE_IF, TRUE_IF, Claims

GENERIC = ("on-balance", "no-purpose")
SECOND_OPINION_EVERY = 5
"""Rounds. A search on other deals then says which cards would really have mattered."""


def blunders_caught(turn: Turn) -> list[bool]:
    options = advise(turn.view, seed=1).options
    least = THRESHOLDS[Grade.BLUNDER][0]
    blunders = [o.move for o in options if options[0].win_chance - o.win_chance >= least]
    return [judge(turn.view, move).grade.is_serious for move in blunders]


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.1%})"


def main(folder: Path, rounds: int) -> None:
    warm_up()
    kinds, grades = Counter[str](), defaultdict(Counter[Grade])
    moves, reviews, caught, truths = [], [], [], []
    for number, path in enumerate(sorted(folder.glob("*.json"))[: 2 * rounds : 2]):
        game, first = read_record(path), len(moves)
        for turn in turns(game.round):
            started = time.process_time()
            verdict = judge(turn.view, turn.move)
            moves.append(time.process_time() - started)
            for reason in verdict.reasons + verdict.advice.reasons:
                if is_true := (TRUE_IF | BID_TRUE_IF).get(reason.code):
                    truths.append(bool(is_true(Claims(turn.view, reason))))
            if verdict.grade != Grade.FORCED:
                kinds[verdict.reasons[0].code] += 1
                grades[game.players[turn.seat]][verdict.grade] += 1
                if number % SECOND_OPINION_EVERY == 0 and not turn.view.bidding:
                    caught += blunders_caught(turn)
        reviews.append(sum(moves[first:]))
    print("generic reasons:", share(sum(kinds[code] for code in GENERIC), kinds.total()))
    for code, count in kinds.most_common(3):
        print(f"{code}:", share(count, kinds.total()))
    print("claims that hold:", share(sum(truths), len(truths)))
    for level, counts in grades.items():
        print(f"{level}:", *(f"{g} {share(counts[g], counts.total())};" for g in THRESHOLDS))
    print("blunders graded a mistake or worse:", share(sum(caught), len(caught)))
    print(f"seconds a hint: p99 {np.percentile(moves, 99):.2f}, most {max(moves):.2f}")
    print(f"seconds a review of a round: median {np.median(reviews):.1f}, most {max(reviews):.1f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
