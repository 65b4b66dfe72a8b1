"""Rounds of mixed levels, with nils, sets, high bags and ends of games among them."""

import json
from pathlib import Path
from random import Random

from espadas.bots import bot
from espadas.records import from_record
from espadas.rules import STANDARD, Game, Seat, Standing, play_round

NAMES = {Seat.W: "Ada", Seat.N: "Bo", Seat.E: "Cleo"}
LEVELS = "beginner", "casual", "strong"


def kept_round(seed):
    return kept_game(seed).round


def kept_game(seed):
    """As `mixed_round` once gave it: a test about one position can't move with the bots."""
    lines = Path(__file__).with_suffix(".jsonl").read_text("utf-8").splitlines()
    return next(from_record(x["record"]) for x in map(json.loads, lines) if x["seed"] == seed)


def mixed_round(seed, rules=STANDARD):
    rng = Random(seed)
    low, high = rng.choice([(0, 0), (50, 350), (50, 350), (380, 495)])
    sides, names = rules.seats.sides, {seat: NAMES[seat] for seat in NAMES if seat in rules.seats}
    score = {side: rng.randint(low, high) * rules.target // STANDARD.target for side in sides}
    bags = {side: rng.randrange(max(rules.bag_limit, 1)) if high else 0 for side in sides}
    sets = {side: rng.randrange(rules.set_limit) for side in sides if rules.set_limit and high}
    game = Game(rules, Standing(score, bags, sets), names).deal(rng)
    bots = {seat: bot(rng.choice(LEVELS)) for seat in rules.seats}
    return game.with_round(play_round(game.round, bots, rng))
