import json

import pytest

from espadas.records import to_record, write_record
from tests.games import WORKED, worked_game
from tests.running import espadas


def test_a_hint_from_a_record_depends_only_on_the_view(tmp_path):
    write_record(worked_game(15), tmp_path / "all.json")
    record = to_record(worked_game(15))
    record["rounds"][0]["hands"] = {"S": record["rounds"][0]["hands"]["S"]}
    (tmp_path / "own.json").write_text(json.dumps(record))
    whole, own = (
        espadas("hint", path, "--json", "--seed", 1).stdout for path in tmp_path.iterdir()
    )
    assert whole == own
    hint = json.loads(whole)
    assert {option["move"] for option in hint["options"]} == {"KC", "5C"}
    assert hint["move"] == hint["options"][0]["move"]


def test_a_hand_as_typed_at_a_real_table():
    hand = "♠ A R 9 6 3, ♥ A 7 2, ♦ D 8 4, ♣ R 5"
    shown = espadas("hint", "--hand", hand, "--bids", "3, Blind nil", "--lang", "pt", "--seed", 1)
    assert shown.stdout.startswith("Licita ")
    assert "são vazas certas" in " ".join(shown.stdout.split())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([WORKED], "worked-round.json: no round is in progress"),
        (["--hand", "AK96.A72.Q84.K5"], "must have 13 cards, not 12"),
        (["--hand", "AK963.A72.Q84.K5", "--bids", "1 2 3 4"], "at most 3 bids"),
    ],
)
def test_what_cannot_be_advised_on(arguments, message):
    result = espadas("hint", *arguments)
    assert result.returncode == 1
    assert message in result.stderr
