"""A hint: the move to make, and why. Importing this loads Numba."""

from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from espadas.bots.network import trusted_move
from espadas.engine import Analysis, Option, analyse
from espadas.rules import Move, Round, View

from .bids import bid_to_advise, explain_bid, level_bids
from .cards import card_to_advise, explain_card
from .gaps import Trial
from .passes import explain_pass
from .reason import Explanation, Reason

BUDGET = 256
WITHIN = 10
"""In points: moves this near the best are played out on every deal, so that their odds compare."""


@dataclass(frozen=True)
class Advice:
    move: Move
    why: Explanation
    analysis: Analysis

    @property
    def options(self) -> list[Option]:
        """Every legal move, this one first."""
        return sorted(self.analysis.options, key=lambda option: option.move != self.move)


@lru_cache(512)
def search(view: View, seed: int, budget: int) -> tuple[Move, Trial]:
    """The same for a hint, the check before a move and the review, so that they never disagree."""
    rng = Random(seed)
    trial = Trial(view, analyse(view, budget, rng, within=WITHIN), seed, budget)
    if view.bidding:
        return bid_to_advise(trial), trial
    move = trusted_move(view, trial.analysis, rng)
    return card_to_advise(trial, str(move)) if view.question == "play" else move, trial


@lru_cache(512)
def advise(view: View, seed: int = 0, budget: int = BUDGET) -> Advice:
    move, trial = search(view, seed, budget)
    return Advice(move, explain(trial, move, move), trial.analysis)


def explain(trial: Trial, move: Move, advised: Move) -> Explanation:
    question = trial.view.question
    if question == "play":
        return explain_card(trial, str(move), str(advised))
    if question == "pass":
        return explain_pass(trial, str(move))
    if move == advised or (question != "count" and move in level_bids(trial)):
        return explain_bid(trial, move)
    why = explain_bid(trial, advised, move)
    if question == "count":
        return why
    return replace(why, reasons=(Reason("why-may-be-better", better=advised), *why.reasons))


def whole_pass(view: View, seed: int = 0) -> list[Advice]:
    """For each card that the seat has yet to pass."""
    round, found = Round.known_to(view), []
    for _ in range(view.to_pass[view.seat]):
        found.append(advise(round.view(view.seat), seed))
        round = round.play(found[-1].move)
    return found
