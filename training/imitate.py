"""A network that plays like `casual`: where learning starts, and the model of a club player."""

from random import Random

import numpy as np
import torch
from pytorch_optimizer import SOAP
from torch import nn

from espadas.bots.casual import casual
from espadas.engine.encoding import FIRST_ROW, codes, opening
from espadas.kernel.inputs import Inputs, observe
from espadas.kernel.moves import make_moves
from espadas.kernel.state import STATE, Ints, States
from espadas.rules import LOOK, Game

from . import models
from .games import draw_rules

EPOCHS, BATCH = 4, 512
DOUBT = {"bids": 0.01, "cards": 0.06}
"""The share of each label spread over the other moves, so that none is ruled out."""


def watch_casual(rounds: int, rng: Random) -> tuple[States, Ints]:
    """Every decision of `casual` in so many rounds of real games, and its move."""
    seen, moves, game = bytearray(), [], Game()
    for _ in range(rounds):
        if game.winner or len(game.rounds) > 20:
            game = Game(draw_rules(rng))
        game = game.deal(rng)
        state, looked = opening(game.round), False
        while seat := game.turn:
            view = game.view(seat, looked=looked)
            move = casual(view, rng)
            code = codes(game.rules.cards)[move]
            if len(view.legal) > 1:
                seen += state.tobytes()
                moves.append(code)
            make_moves(state, FIRST_ROW, np.array([code]))
            looked = move == LOOK
            game = game if looked else game.play(move)
    return np.frombuffer(seen, STATE), np.array(moves)


def imitate_casual(rounds: int, rng: Random) -> nn.ModuleDict:
    states, moves = watch_casual(rounds, rng)
    player, shuffler = models.player(), np.random.default_rng(rng.getrandbits(63))
    for phase, policy in player.items():
        rows = np.flatnonzero((states["bids_made"] < 4) == (phase == "bids"))
        order = np.concatenate([shuffler.permutation(rows) for _ in range(EPOCHS)])
        batches = np.array_split(order, max(len(order) // BATCH, 1))
        optimiser = SOAP(policy.parameters(), weight_decay=0.05, precondition_frequency=20)
        for step, batch in enumerate(batches):
            optimiser.param_groups[0]["lr"] = 3e-3 * (1 - step / len(batches))
            x = observe(states, batch)
            loss = -(policy(x) * _labels(x, moves[batch], DOUBT[phase])).sum() / len(batch)
            models.descend(optimiser, loss)
    return player


def _labels(x: Inputs, moves: Ints, doubt: float) -> torch.Tensor:
    labels = doubt / np.diff(x.starts)[x.suit_rows >> 2]
    labels[x.find(moves)] += 1 - doubt
    return torch.from_numpy(labels).float()
