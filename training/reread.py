"""`python -m training.reread FOLDER STEPS`: fit a run's card reader to less tidy players.

A reader that has watched only the player reads too much into a person's cards.
"""

import sys
from pathlib import Path

import numpy as np
import torch
from pytorch_optimizer import SOAP

from espadas.kernel.scoring import PLAY_ON, settle

from . import checkpoints, selfplay
from .device import from_device, to_device
from .games import Games
from .reading import reader_loss

BATCH, ROUNDS_A_STEP, STEPS_A_BATCH = 2048, 128, 8
WHIMS = 0.025
LEARNING_RATE, WARM_UP_STEPS = 2e-3, 30


def reread(folder: Path, steps: int) -> None:
    saved, rng = checkpoints.load(folder), np.random.default_rng(0)
    networks, games = saved.networks(), Games(saved.games, BATCH, rng)
    players = networks.rollout, networks.imitator, networks.player
    optimiser = SOAP(networks.reader.parameters(), betas=(0.9, 0.99), precondition_frequency=50)
    for step in range(steps):
        if step % STEPS_A_BATCH == 0:
            seating = selfplay.seat_guests(before := games.deal(), rng)
            states = to_device(before)
            played = selfplay.play(states, players, seating, explore=True, card_whims=WHIMS)
            winners, _ = settle(after := from_device(states))
            games.carry_on(after, winners != PLAY_ON)
        share = min((step + 1) / WARM_UP_STEPS, 1 - step / steps)
        optimiser.param_groups[0]["lr"] = share * LEARNING_RATE
        optimiser.zero_grad()
        loss, gain = reader_loss(networks.reader, played, ROUNDS_A_STEP)
        torch.autograd.backward(loss)
        optimiser.step()
        if step % 100 == 0:
            print(f"step {step}: {gain:.2f} nats a deal", flush=True)
    checkpoints.save(folder, networks, saved.rounds, saved.games)


if __name__ == "__main__":
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    reread(Path(sys.argv[1]), int(sys.argv[2]))
