import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from espadas.records import format_hand, from_record, to_record
from espadas.records.verifying import verify
from espadas.rules import PRESETS, STANDARD, Game, Problem
from espadas.rules.fair import Proof
from tests.games import WORKED, played_on
from tests.running import espadas


def fair_record(rounds=2, rules=STANDARD, secrets=("a1", "b2")):
    game, rng = Game(rules), Random(0)
    for secret in secrets[:rounds]:
        game = played_on(game.deal(rng, Proof.of(secret, {"S": "5e", "W": "ff"})), 56, rng)
    return to_record(game)


def test_the_documented_checker_agrees():
    page = (Path(__file__).parents[2] / "docs/fair-deals.md").read_text("utf-8")
    exec(re.search(r"```python(.*?)```", page, re.DOTALL)[1], checker := {})
    for rules in (STANDARD, PRESETS["jokers"]):
        assert all(map(checker["is_fair"], fair_record(rules=rules)["rounds"]))
    assert not checker["is_fair"](with_two_cards_swapped()["rounds"][1])


def with_two_cards_swapped():
    """Two that are equal and lose, so that the record is still a legal game."""
    record = fair_record()
    del record["rounds"][1]["hands"]
    for suit in "HDC":
        other = {f"2{suit}": f"3{suit}", f"3{suit}": f"2{suit}"}
        tricks = [
            " ".join(other.get(c, c) for c in t.split()) for t in record["rounds"][1]["tricks"]
        ]
        changed = record | {
            "rounds": [record["rounds"][0], record["rounds"][1] | {"tricks": tricks}]
        }
        before, after = (from_record(r).round.played_by("S") for r in (record, changed))
        if {*before} != {*after}:
            hands = {s: format_hand(from_record(changed).round.played_by(s)) for s in "NESW"}
            changed["rounds"][1]["hands"] = hands
            return changed
    raise AssertionError("South holds no 2 or 3 to swap")


def test_the_command(tmp_path):
    def run(record):
        (path := tmp_path / "game.json").write_text(json.dumps(record))
        return espadas("verify", path)

    fair, swapped = run(fair_record()), run(with_two_cards_swapped())
    assert (fair.returncode, "All 2 deals follow" in fair.stdout) == (0, True)
    assert swapped.returncode == 1
    assert re.search(
        r"game.json, round 2: \w+ has [23]., but the proof deals it to", swapped.stderr
    )
    unproved = espadas("verify", WORKED)
    assert (unproved.returncode, "round 1: this deal has no proof" in unproved.stderr) == (1, True)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"secret": "a2"}, "secret-not-committed"),
        ({"contributions": {"S": "5e"}}, "deal-differs"),
        ({"contributions": {"S": "ff", "W": "5e"}}, "deal-differs"),
        ({"secret": "a1:5e"}, "not-hexadecimal"),
        ({"commitment": None}, "field-missing"),
    ],
)
def test_a_false_proof(change, code):
    record = fair_record()
    record["rounds"][0]["proof"] |= change
    with pytest.raises(Problem, match=code):
        verify(from_record(record))


def test_a_secret_serves_once_and_a_round_in_progress_waits():
    with pytest.raises(Problem, match="secret-used-twice"):
        verify(from_record(fair_record(secrets=("a1", "a1"))))
    assert verify(from_record(fair_record()).deal(Random(1))) == 2
    with pytest.raises(Problem, match="nothing-to-verify"):
        verify(Game().deal(Random(1)))


@pytest.mark.parametrize("varying", ["secret", "contribution"])
def test_the_shuffle_is_uniform_if_either_party_is_random(varying):
    deals, holders, together = 4000, Counter(), 0
    for n in range(deals):
        secret, contribution = (f"{n:x}", "0") if varying == "secret" else ("0", f"{n:x}")
        hands = Proof.of(secret, {"S": contribution}).hands(STANDARD.cards)
        holders.update((seat, card) for seat, hand in hands.items() for card in hand)
        together += sum({"AS", "KS"} <= {*hand} for hand in hands.values())
    chi_square = sum((count - deals / 4) ** 2 / (deals / 4) for count in holders.values())
    assert len(holders) == 208
    assert chi_square == pytest.approx(156, abs=4 * 18)
    assert together / deals == pytest.approx(12 / 51, abs=4 * 0.0067)
