import pytest

from espadas.records.rule_files import chosen_rules
from espadas.rules import PRESETS, Problem, Rules


def test_a_preset_with_changes():
    assert chosen_rules("Quick") == PRESETS["quick"]
    changes = ["floor=-200", "Ten_For_200 = TRUE", "max_rounds=null"]
    assert chosen_rules("quick", changes) == Rules(target=250, floor=-200, ten_for_200=True)


def test_a_file(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text('# as ever\r\nDeck = "Jokers"\r\ntarget = 300\r\n', encoding="utf-16")
    assert chosen_rules(str(path), ["target=400"]) == Rules(deck="jokers", target=400)
    path.write_text("deck = jokers")
    with pytest.raises(Problem, match=r"not-toml.*line 1"):
        chosen_rules(str(path))


@pytest.mark.parametrize(
    ("source", "changes", "complaint"),
    [
        ("quik", [], "guess=quick"),
        ("quick", ["targt=300"], "guess=target"),
        ("quick", ["bidding=mirrror"], "guess=mirror"),
        ("quick", ["target"], "rule-needs-value"),
        ("nowhere.toml", [], "file-missing"),
    ],
)
def test_slips_get_a_suggestion(source, changes, complaint):
    with pytest.raises(Problem, match=complaint):
        chosen_rules(source, changes)
