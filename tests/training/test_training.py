"""The real trainer, tiny. One test, since each process that trains compiles for a while."""

from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from espadas.engine import Engine
from espadas.engine.encoding import FIRST_ROW, codes, encode
from espadas.engine.families import Family
from espadas.engine.loading import shipped_file
from espadas.kernel.choices import log_chances
from espadas.kernel.inputs import observe
from espadas.kernel.state import AROUND
from espadas.kernel.table_inputs import TABLE_SIZE
from espadas.rules import STANDARD
from tests.games import position, worked_game
from tests.running import need

BATCH = 64
RUNS = Path(__file__).parents[2] / "training/runs"


def test_a_run_starts_resumes_and_ships(tmp_path, monkeypatch):
    need(find_spec("torch"), "PyTorch was not found: pip install -r training/requirements.txt")
    import torch

    from training import batches, checkpoints, device, imitate, learner, reread
    from training.__main__ import train
    from training.plot import plot
    from training.ship import coarse, ship, weights_file

    torch.set_num_threads(1)
    monkeypatch.setattr(learner, "CRITIC_HEAD_START", 0)
    monkeypatch.setattr(imitate, "BATCH", 32)
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)  # the deals of the shipping match
    run, package = tmp_path / "run", tmp_path / "weights"

    def trained_to(rounds, watched):
        train(run, rounds, BATCH, watched, seed=1, games=Family.VARIED)
        return dict(np.load(run / "checkpoint.npz"))

    first = trained_to(BATCH, watched=80)
    resumed = trained_to(3 * BATCH, watched=1)
    assert (first.pop("rounds"), resumed.pop("rounds")) == (BATCH, 3 * BATCH)
    assert first.pop("layout") == resumed.pop("layout")
    assert first.pop("games") == resumed.pop("games") == "varied"
    assert all(np.isfinite(array).all() for array in resumed.values())
    # Self-play moves every array but the imitator's, and from where the last run left it.
    steps = {name: np.abs(resumed[name] - first[name]).max() for name in first}
    assert {name for name in steps if not steps[name]} == {n for n in first if "imitator." in n}
    assert max(steps.values()) < 0.05
    assert list(np.genfromtxt(run / "curve.csv", delimiter=",", names=True)["rounds"]) == [64, 192]
    plot(run, tmp_path / "curve.svg")
    assert "rounds of self-play" in (tmp_path / "curve.svg").read_text("utf-8")

    weights = dict(np.load(shipped_file(Family.VARIED)))
    (varied := package / "varied").mkdir(parents=True)
    np.savez(varied / "old.npz", **weights)
    with pytest.raises(SystemExit, match="not shipped"):
        ship(run, package, pairs=200)
    assert [path.name for path in varied.iterdir()] == ["old.npz"]

    weights["player.bids.out.weight"] *= -1  # now it makes the worst bid
    np.savez(varied / "old.npz", **weights)
    ship(run, package, pairs=200)
    [path] = varied.iterdir()
    assert {path.name, "old.npz"} < {kept.name for kept in run.iterdir()}
    assert path.stem == sha256(path.read_bytes()).hexdigest()[:12]
    assert {*np.load(path)} == {*weights}

    np.savez(run / "checkpoint.npz", **dict(np.load(run / "checkpoint.npz")) | {"layout": "other"})
    with pytest.raises(SystemExit, match="trained on the inputs other"):
        train(run, 4 * BATCH, BATCH, 1, seed=1)

    # A checkpoint from before the other tables' inputs is the classic game's, and starts others.
    older = dict(np.load(RUNS / "narrow/checkpoint.npz"))
    assert older["player.cards.table.weight"].shape[1] < TABLE_SIZE
    widened = checkpoints.load(RUNS / "narrow").arrays["player.cards.table.weight"]
    known = older["player.cards.table.weight"].shape[1]
    assert (widened[:, :known] == older["player.cards.table.weight"]).all()
    assert widened.shape[1] == TABLE_SIZE
    assert not widened[:, known:].any()
    train(tmp_path / "alone", BATCH, BATCH, 4, 1, Family.ALONE, RUNS / "narrow")
    assert all(np.isfinite(x).all() for x in checkpoints.load(tmp_path / "alone").arrays.values())

    # What ships is what the kept runs learnt.
    for family in Family:
        learnt, shipped = checkpoints.load(RUNS / family).arrays, np.load(shipped_file(family))
        for name in {*shipped} - {"layout"}:
            assert (coarse(shipped[name]) == coarse(learnt[name])).all(), name

    # Grown networks play as before, in the games of the run that they start from.
    grown = tmp_path / "grown"
    train(grown, 0, BATCH, 0, 1, start=RUNS / "alone", width=1.5, depth=2)
    assert checkpoints.load(grown).games == Family.ALONE
    monkeypatch.setattr(device, "BFLOAT16", False)
    small, large = (checkpoints.load(folder).networks() for folder in (RUNS / "alone", grown))
    assert (large.player.cards.hand.out_features, len(large.player.cards.blocks)) == (384, 2)
    x = batches.observe(device.to_device(encode(worked_game(5).round)))
    assert large.player.cards(x).exp().tolist()[0] == pytest.approx(
        small.player.cards(x).exp().tolist()[0], abs=0.01
    )

    # Fitting the reader again moves nothing else.
    before = checkpoints.load(grown).arrays
    monkeypatch.setattr(reread, "BATCH", 4 * BATCH)
    reread.reread(grown, 3)
    moved = (
        name for name, x in checkpoints.load(grown).arrays.items() if (x != before[name]).any()
    )
    assert {name.partition(".")[0] for name in moved} == {"reader"}

    # A lead from a run of equals is any of them, and never another card.
    states = encode(position("AK963.QJT2.Q8.K5", (3, 3, 3, 3), dealer="E")).repeat(100)
    code = codes(STANDARD.cards)
    made = batches.make_moves(device.to_device(states), torch.full((100,), code["TH"]))
    assert {*made.tolist()} == {code[card] for card in ("QH", "JH", "TH")}

    # Out of time, a run stops after one turn.
    train(grown, 100 * BATCH, BATCH, 0, 1, minutes=1e-9)
    assert checkpoints.load(grown).rounds == BATCH
    assert_the_package_agrees_with_pytorch(weights_file(grown))
    assert_the_package_agrees_with_pytorch(shipped_file())

    # Untaught, it would spread its first bid evenly, half of it on 7 to 13.
    x = observe(encode(worked_game(-4).round), FIRST_ROW)
    logs = log_chances(Engine.load(path).imitator.policy(bidding=True).logits(x), x.starts)
    assert np.exp(logs)[(x.moves >= 7) & (x.moves <= 13)].sum() < 0.35


def assert_the_package_agrees_with_pytorch(path):
    from training import batches, checkpoints, device

    packaged, arrays = Engine.load(path), dict(np.load(path))
    del arrays["layout"]
    trained = checkpoints.Checkpoint(arrays, 0, Family.CLASSIC).networks().requires_grad_(False)
    for cards in (-3, 5):  # West's bid, and then its card
        states = encode(worked_game(cards).round)
        states["score"], bidding = (120, 40, 0, 0), cards < 0
        x, tensor = observe(states, FIRST_ROW), device.to_device(states)
        assert len(x.moves) > 1
        for name in ("player", "rollout", "imitator"):
            ours = getattr(packaged, name).policy(bidding=bidding).logits(x)
            theirs = getattr(trained, name).of(bidding=bidding)(batches.observe(tensor))[0, x.moves]
            assert log_chances(ours, x.starts) == pytest.approx(theirs.tolist(), abs=1e-4)
    seats = AROUND[states["turn"][0]]
    worths = [packaged.critic.expected(states, FIRST_ROW, seat)[0] / 100 for seat in seats]
    assert worths == pytest.approx(trained.critic.cards(tensor)[0].tolist(), abs=1e-4)
    chances = trained.win(states).exp().numpy()
    assert packaged.win.chances(states) == pytest.approx(chances, abs=1e-4)
