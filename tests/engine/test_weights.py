import json
from functools import cache
from random import Random

import numpy as np
import pytest

from espadas.bots import bot
from espadas.engine import Engine
from espadas.engine.layout import LAYOUT, hash_of, probed_inputs
from espadas.engine.loading import shipped_file
from espadas.rules import Problem
from tests.games import position
from tests.running import espadas

SIGNATURE = "f71154cb95ee"
"""It changes with the weights and the search, and with nothing else."""
probed = cache(probed_inputs)


def saved(path, **changes):
    np.savez(path, **dict(np.load(shipped_file())) | changes)
    return path


def test_the_layout_is_that_of_todays_inputs():
    assert hash_of(probed()) == LAYOUT, "the inputs have changed: train again, and update LAYOUT"


def test_swapping_any_two_features_changes_the_layout():
    for name, inputs in probed().items():
        hashes = [hash_of({name: feature}) for feature in inputs.T if feature.any()]
        assert len({*hashes}) == len(hashes), name


@pytest.mark.parametrize("level", ["strong", "master"])
def test_other_weights_play_beside_ours(level, tmp_path):
    keys = "player.bids.out.weight", "rollout.cards.out.weight"
    views = [
        position(hand) for hand in ("AK963.A72.Q84.K5", "952.9743.3.KT762", "Q84.K92.AJ5.Q864")
    ]
    path = saved(tmp_path / "Worst.npz", **{key: -np.load(shipped_file())[key] for key in keys})
    bots = bot(level), bot(f"{level.upper()}:{path}"), bot(f"{level}:{shipped_file()}")
    ours, theirs, same = ([one(view, Random(0)) for view in views] for one in bots)
    assert ours == same != theirs


def test_what_is_not_weights_for_these_inputs_is_refused(tmp_path):
    np.savez(tmp_path / "few.npz", layout=LAYOUT)
    (tmp_path / "cut.npz").write_bytes(shipped_file().read_bytes()[:99_999])
    for path, code in {
        saved(tmp_path / "other.npz", layout="other"): "weights-for-other-inputs",
        tmp_path / "few.npz": "not-weights",
        tmp_path / "cut.npz": "not-weights",
        tmp_path: "not-weights",
        tmp_path / "none.npz": "file-missing",
    }.items():
        with pytest.raises(Problem, match=code):
            Engine.load(path)


def test_the_bench_gives_the_pinned_signature():
    assert json.loads(espadas("bench", "--json").stdout)["signature"] == SIGNATURE
