"""One pass of proximal policy optimisation over a batch of rounds."""

from typing import NamedTuple

import numpy as np
import torch
from torch import nn
from torch.optim import Optimizer

from espadas.kernel.critic_inputs import observe_openly
from espadas.kernel.inputs import observe
from espadas.kernel.state import STATE, Floats, Ints

from .models import descend, tensor
from .selfplay import Decisions

LAMBDA = 0.7
CLIP = 0.2


class Lesson(NamedTuple):
    decisions: Decisions
    target: Floats
    advantage: Floats


@torch.no_grad()
def lessons(steps: list[Decisions], value: Floats, critics: nn.ModuleDict) -> dict[str, Lesson]:
    """By phase: each decision's λ-return, and how far that beat the critic's expectation."""
    ahead = value / 100
    by_phase: dict[str, list[tuple[np.ndarray, ...]]] = {"bids": [], "cards": []}
    for step in reversed(steps):
        phase = "bids" if step.states["bids_made"][0] < 4 else "cards"
        everyone = np.arange(len(step.rounds))
        expected = critics[phase](*observe_openly(step.states, everyone)).numpy()
        sign = (1 - 2 * (step.states["turn"] & 1)).astype(np.float32)
        target = sign * ahead[step.rounds]
        ahead[step.rounds] = sign * (LAMBDA * target + (1 - LAMBDA) * expected)
        by_phase[phase].append((step.states.view(np.uint8), *step[1:], target, target - expected))
    result = {}
    for phase, parts in by_phase.items():
        states, *rest, target, advantage = map(np.concatenate, zip(*parts, strict=True))
        result[phase] = Lesson(Decisions(states.view(STATE), *rest), target, advantage)
    return result


def learn_to_expect(
    critic: nn.Module, optimiser: Optimizer, lesson: Lesson, batches: list[Ints]
) -> None:
    for rows in batches:
        expected = critic(*observe_openly(lesson.decisions.states, rows))
        descend(optimiser, (expected - tensor(lesson.target[rows])).square().mean())


def learn_to_choose(
    policy: nn.Module, optimiser: Optimizer, lesson: Lesson, batches: list[Ints], temperature: float
) -> None:
    """`temperature` is the entropy bonus, in points."""
    states, _, picked, old_log_chance = lesson.decisions
    for rows in batches:
        x = observe(states, rows)
        log_chance, advantage = policy(x), tensor(lesson.advantage[rows])
        ratio = (log_chance[x.starts[:-1] + picked[rows]] - tensor(old_log_chance[rows])).exp()
        gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).sum()
        entropy = -(log_chance.exp() * log_chance).sum()
        descend(optimiser, -(gain + temperature / 100 * entropy) / len(rows))
