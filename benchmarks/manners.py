"""How often a bot does what makes a partner wince, in the records of `espadas arena --save`.

`uv run benchmarks/manners.py LEVEL FOLDER...`
"""

import sys
from collections import Counter
from pathlib import Path

from espadas.bots.manners import frowned_upon
from espadas.records import read_record
from espadas.rules import Round


def count(level: str, paths: list[Path]) -> tuple[Counter[str], Counter[str]]:
    chances, made = Counter[str](), Counter[str]()
    for game in map(read_record, paths):
        for whole in game.rounds:
            round = Round(**whole.public_facts() | {"bids": {}, "tricks": ()}).dealt(whole.hands)
            bids = [whole.bids[seat] for seat in whole.dealer.left.clockwise]
            for move in (*bids, *(card for trick in whole.tricks for card in trick.cards)):
                if game.players[round.turn] == level and (
                    gaffes := frowned_upon(round.view(round.turn))
                ):
                    kind = "bid below sure tricks" if round.bidding else "last card of a trick"
                    chances[kind] += 1
                    made[kind] += move in gaffes
                round = round.play(move)
    return chances, made


if __name__ == "__main__":
    level, *folders = sys.argv[1:]
    paths = [path for folder in folders for path in Path(folder).glob("*.json")]
    chances, made = count(level, paths)
    for kind, total in sorted(chances.items()):
        print(f"{kind}: {made[kind]} in {total} chances ({made[kind] / total:.2%})")
