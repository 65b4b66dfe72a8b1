"""The networks in training, and one turn of the loop: play a batch, then learn from it."""

from copy import deepcopy
from random import Random
from typing import Any

import numpy as np
import torch
from pytorch_optimizer import SOAP
from torch import nn

from espadas.engine import network
from espadas.engine.worth import settle_worth
from espadas.kernel.state import Floats, States

from . import games, models, ppo, selfplay

ROUNDS = 1024
"""Played in each turn."""
STEPS = {"bids": 4, "cards": 10}
"""The gradient steps that each turn's decisions are shared among."""
CRITIC_HEAD_START = 12
"""Turns in which only the critics learn, so that their first guesses do no harm."""
WARM_UP_STEPS = 100
"""For a fresh optimiser, at the start or on resuming."""
AVERAGED_TURNS = 60
SNAPSHOT_TURNS, SNAPSHOTS = 250, 4
# Each falls in a straight line from the first figure to the second over the whole run.
LEARNING_RATE = (4e-3, 1.5e-4)
TEMPERATURE = {"bids": (4.0, 1.2), "cards": (1.8, 0.3)}


def _between(ends: tuple[float, float], progress: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * progress


class Learner:
    def __init__(self, club: nn.ModuleDict) -> None:
        self.turns = 0
        self.club = club
        self.live = nn.ModuleDict({"player": deepcopy(club), "win": models.WinModel()})
        self.average = deepcopy(self.live)
        """A running mean of `live`, which is steadier and so stronger. This is what ships."""
        self.critics = models.critics()
        self._optimisers = {
            part: SOAP(part.parameters(), betas=(0.9, 0.99), precondition_frequency=30)
            for part in (*self.live["player"].values(), *self.critics.values())
        }
        self._win_optimiser = torch.optim.Adam(
            self.live["win"].parameters(), 1e-3, weight_decay=1e-6
        )
        self._earlier: list[network.Player] = []
        self._games = np.zeros(ROUNDS, games.STATE), np.ones(ROUNDS, bool)

    def turn(self, progress: float, seed: int) -> dict[str, float]:
        rng = np.random.default_rng([seed, self.turns])
        player = network.Player(models.arrays(self.live["player"], "player"), "player")
        if self.turns % SNAPSHOT_TURNS == 0 or not self._earlier:
            self._earlier = [*self._earlier[1 - SNAPSHOTS :], player]
        club = network.Player(models.arrays(self.club, "club"), "club")
        players = [player, club, self._earlier[rng.integers(len(self._earlier))]]
        states = games.next_rounds(*self._games, Random(int(rng.integers(2**63))))
        before, seating = states.copy(), selfplay.seat_guests(ROUNDS, len(players) - 1, rng)
        steps = selfplay.play(states, players, seating, rng)
        win_model = network.WinModel(models.arrays(self.average["win"], "win"), "win")
        worth = settle_worth(win_model, states)
        self._games = states, worth.ended
        report = self._learn_to_play(ppo.lessons(steps, worth.value, self.critics), progress, rng)
        self._learn_to_win(before, worth.win_chance)
        self.turns += 1
        self._update_average()
        return report

    def _learn_to_play(
        self, lessons: dict[str, ppo.Lesson], progress: float, rng: np.random.Generator
    ) -> dict[str, float]:
        for optimiser in self._optimisers.values():
            group = optimiser.param_groups[0]
            warmed_up = min((group.get("step", 0) + 10) / WARM_UP_STEPS, 1)
            group["lr"] = warmed_up * _between(LEARNING_RATE, progress)
        report = {}
        for phase, lesson in lessons.items():
            policy, critic = self.live["player"][phase], self.critics[phase]
            batches = np.array_split(rng.permutation(len(lesson.target)), STEPS[phase])
            ppo.learn_to_expect(critic, self._optimisers[critic], lesson, batches)
            if self.turns >= CRITIC_HEAD_START:
                temperature = _between(TEMPERATURE[phase], progress)
                ppo.learn_to_choose(policy, self._optimisers[policy], lesson, batches, temperature)
            report[f"{phase}_noise"] = 100 * float(lesson.advantage.std())
            report[f"{phase}_entropy"] = -float(lesson.decisions.log_chance.mean())
        return report

    def _learn_to_win(self, before: States, chance_after: Floats) -> None:
        odds = self.live["win"](before)
        loss = nn.functional.binary_cross_entropy_with_logits(odds, models.tensor(chance_after))
        models.descend(self._win_optimiser, loss)

    @torch.no_grad()
    def _update_average(self) -> None:
        weight = 1 / min(1 + self.turns / 10, AVERAGED_TURNS)
        for mean, live in zip(self.average.parameters(), self.live.parameters(), strict=True):
            mean.lerp_(live, weight)

    def weights(self) -> dict[str, Floats]:
        parts = {"club": self.club, "critic": self.critics["cards"], **self.average}
        return {k: v for name, part in parts.items() for k, v in models.arrays(part, name).items()}

    def _parts(self) -> nn.ModuleDict:
        names = ("club", "live", "average", "critics")
        return nn.ModuleDict({name: getattr(self, name) for name in names})

    def checkpoint(self) -> dict[str, Any]:
        """The optimisers are left out: they are large, and find their feet in a few turns."""
        networks = {name: value.numpy() for name, value in self._parts().state_dict().items()}
        return {"turns": self.turns, **networks}

    @classmethod
    def resume(cls, checkpoint: dict[str, Any]) -> "Learner":
        learner = cls(models.player())
        learner.turns = int(checkpoint["turns"])
        networks = {name: models.tensor(checkpoint[name]) for name in learner._parts().state_dict()}
        learner._parts().load_state_dict(networks)
        return learner
