"""One turn of the loop: play a batch of rounds, then let every network learn from it."""

import os
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import numpy as np
import torch
from pytorch_optimizer import SOAP
from torch import Tensor, nn
from torch.nn.functional import mse_loss

from espadas.engine.families import Family
from espadas.engine.network import WinModel
from espadas.engine.worth import Worth, settle_worth, stakes
from espadas.kernel.seating import sides_of_seats
from espadas.kernel.state import States

from . import models, ppo, selfplay
from .batches import BID_PLIES, observe
from .device import DEVICE, GPU, from_device, to_device
from .games import Games
from .reading import reader_loss

STEPS = {"bids": 6, "cards": 16, "reader": 5} if GPU else {"bids": 4, "cards": 10, "reader": 1}
"""The gradient steps in each turn."""
ROLLOUT_STRIDE = 2
"""The play-outs' policy and critic copy the larger ones on one step in so many."""
READ_SHARE, WIN_ROUNDS = 1 / 32 if GPU else 1 / 8, 8192
"""How many of a turn's rounds go into a step of the reader, and of the win model."""
CRITIC_HEAD_START = 3 if GPU else 10
"""Turns, from the start or on resuming, in which the player waits for the baseline."""
WARM_UP_STEPS = 100
SNAPSHOT_TURNS = 50 if GPU else 250
# Each falls in a straight line from the first figure to the second over the whole run.
LEARNING_RATE = (1.5e-3, 2e-5) if GPU else (4e-3, 5e-5)
TEMPERATURE = {"bids": (4.0, 1.2), "cards": (1.8, 0.3)}


def _between(ends: tuple[float, float], progress: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * progress


class Learner:
    def __init__(
        self, networks: models.Networks, games: Family, batch: int, rng: np.random.Generator
    ) -> None:
        self._networks, self._batch, self._rng = networks, batch, rng
        self._games, self._turns, self._progress = Games(games, batch, rng), 0, 0.0
        self._earlier: list[models.ByPhase[models.Policy]] = []
        self._optimisers: dict[nn.Module, SOAP] = {}

    def turn(self, progress: float) -> dict[str, float]:
        networks, rng, self._progress = self._networks, self._rng, progress
        if self._turns % SNAPSHOT_TURNS == 0:
            self._earlier.append(deepcopy(networks.player))
        earlier = self._earlier[rng.integers(len(self._earlier))]
        players = networks.player, networks.imitator, earlier
        seating = selfplay.seat_guests(before := self._games.deal(), rng)
        states = to_device(before)
        played = selfplay.play(states, players, seating, explore=True)
        value = self._settle(before, from_device(states))
        targets, advantages = ppo.returns(played, value, networks.baseline)
        report: dict[str, float] = {}
        for phase, plies in {"bids": slice(BID_PLIES), "cards": slice(BID_PLIES, None)}.items():
            flat = [part[plies].flatten(0, 1) for part in (*played, targets, advantages)]
            report |= self._learn_to_play(phase, selfplay.Played(*flat[:-2]), *flat[-2:])
        for _ in range(STEPS["reader"]):
            loss, gain = reader_loss(networks.reader, played, int(READ_SHARE * self._batch))
            self._descend(networks.reader, loss)
        self._turns += 1
        return report | {"reading": float(gain)}

    def _settle(self, before: States, after: States) -> Tensor:
        """Score the rounds, and teach the win model from those with no imitator."""
        model = WinModel(models.arrays(self._networks.win))

        def settle(states: States) -> Worth:
            return settle_worth(model, states, stakes(model, states))

        with ThreadPoolExecutor() as pool:
            parts = pool.map(settle, np.array_split(after, os.cpu_count() or 1))
        worth = Worth(*map(np.concatenate, zip(*parts, strict=True)))
        self._games.carry_on(after, worth.ended)
        chances = torch.tensor(worth.win_chance, device=DEVICE)
        rows = np.flatnonzero(before["imitators"] == 0)[:WIN_ROUNDS]
        expected = self._networks.win(before.take(rows))
        self._descend(self._networks.win, ppo.imitation_loss(expected, chances[rows]))
        by_seat = np.take_along_axis(worth.value, sides_of_seats(before), 1)
        return torch.tensor(by_seat / 100, device=DEVICE)

    def _learn_to_play(
        self, phase: str, played: selfplay.Played, targets: Tensor, advantages: Tensor
    ) -> dict[str, float]:
        networks, bidding = self._networks, phase == "bids"
        player, rollout = networks.player.of(bidding=bidding), networks.rollout.of(bidding=bidding)
        baseline, critic = networks.baseline.of(bidding=bidding), networks.critic["cards"]
        for step, rows in enumerate(_batches((played.movers >= 0) & ~played.whims, STEPS[phase])):
            expected = baseline(states := played.states[rows])
            self._descend(baseline, mse_loss(expected, targets[rows]))
            if not bidding and step % ROLLOUT_STRIDE == 0:
                self._descend(critic, mse_loss(critic(states), expected.detach()))
        own = (played.movers == selfplay.LEARNER) & ~played.whims
        for step, rows in enumerate(_batches(own, STEPS[phase])):
            x = observe(played.states[rows])
            log_chances = player(x)
            if self._turns >= CRITIC_HEAD_START:
                lesson = played.moves[rows], played.log_chances[rows], advantages[rows]
                temperature = _between(TEMPERATURE[phase], self._progress)
                self._descend(player, ppo.policy_loss(log_chances, *lesson, temperature))
            if step % ROLLOUT_STRIDE == 0:
                loss = ppo.imitation_loss(rollout(x), log_chances.detach().exp())
                self._descend(rollout, loss)
        return {
            f"{phase}_noise": 100 * float(advantages[own].std()),
            f"{phase}_entropy": -float(played.log_chances[own].mean()),
        }

    def _descend(self, network: nn.Module, loss: Tensor) -> None:
        if network not in self._optimisers:
            parameters = network.parameters()
            self._optimisers[network] = SOAP(
                parameters, betas=(0.9, 0.99), precondition_frequency=50
            )
        optimiser = self._optimisers[network]
        warmed_up = min((optimiser.param_groups[0].get("step", 0) + 10) / WARM_UP_STEPS, 1)
        optimiser.param_groups[0]["lr"] = warmed_up * _between(LEARNING_RATE, self._progress)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()


def _batches(wanted: Tensor, count: int) -> tuple[Tensor, ...]:
    rows = wanted.nonzero()[:, 0]
    return rows[torch.randperm(len(rows), device=DEVICE)].chunk(count)
