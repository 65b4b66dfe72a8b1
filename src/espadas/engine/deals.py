"""Draws the unseen cards as the card reader expects them, given the bids and cards so far."""

import numpy as np

from espadas.kernel.sampler import deal_unseen
from espadas.kernel.state import States
from espadas.rules import Problem, View

from .encoding import copies, encode, history, opening
from .network import Reader


class Dealer:
    def __init__(self, view: View, reader: Reader, rng: np.random.Generator) -> None:
        self.now, self._rng = encode(view), rng
        self._tilt, self._styles = reader.read(self.now, opening(view), history(view))

    def draw(self, count: int) -> States:
        """Each deal also says which other seats play like club players."""
        states = copies(self.now, count)
        if not deal_unseen(states, int(self._rng.integers(2**63)), self._tilt):
            raise Problem("bids-fit-no-deal")
        clubs = (self._styles + self._rng.gumbel(size=(count, len(self._styles)))).argmax(1)
        clubs <<= states["turn"] + 1
        states["club"] = (clubs | clubs >> 4) & 0b1111
        return states
