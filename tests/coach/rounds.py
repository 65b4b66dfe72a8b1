"""Rounds of mixed levels, with nils, sets, high bags and ends of games among them."""

from random import Random

from espadas.bots import bot
from espadas.rules import STANDARD, Game, Seat, Side, Standing, play_round

NAMES = {Seat.W: "Ada", Seat.N: "Bo", Seat.E: "Cleo"}
LEVELS = "beginner", "casual", "strong"


def mixed_round(seed, rules=STANDARD):
    rng = Random(seed)
    low, high = rng.choice([(0, 0), (50, 350), (50, 350), (380, 495)])
    score = {side: rng.randint(low, high) for side in Side}
    bags = {side: rng.randrange(max(rules.bag_limit, 1)) if high else 0 for side in Side}
    game = Game(rules, Standing(score, bags), NAMES).deal(rng)
    bots = {seat: bot(rng.choice(LEVELS)) for seat in Seat}
    return game.with_round(play_round(game.round, bots, rng))
