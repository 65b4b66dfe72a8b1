# ruff: noqa: E501 (whole messages read best on one line)
import json

import pytest

from espadas.records import from_record, read_record, write_record
from espadas.rules import Problem
from espadas.text import catalogue
from tests.games import WORKED, worked_game, worked_record

COUNTED = {"bids": {"S": 4, "W": 3, "N": 3, "E": "nil"}, "taken": {"NS": 9, "W": 4, "E": 0}}


def refusal(tmp_path, content):
    """In English, after checking that the Portuguese can be said too."""
    path = tmp_path / "game.json"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(Problem) as error:
        read_record(path)
    assert catalogue("pt").problem(error.value).startswith(str(path))
    return catalogue("en").problem(error.value).removeprefix(str(path))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("T.QJT865", "A.QJT865", ", round 1: A♠ is dealt twice, to South and to West."),
        ("AK963.", "AK96.", ", round 1: South's hand must have 13 cards, not 12."),
        ("AH 5H", "AH AD", ", round 1, trick 1: West plays A♦ while holding hearts, and must follow suit."),
        ("AH 5H", "AS 5H", ", round 1, trick 1: South leads A♠ before spades are broken, while holding another suit."),
        ("2H TH 5S 9H", "2H TH 5S", ", round 1, trick 2: a trick has 4 cards, and this one has 3."),
        ("2H TH", "2H 1H", ", round 1, trick 2: “1H” is not a card; write its rank and suit, as in AS, 10H or Q♦."),
        ('"S": 4', '"S": 2.5', ", round 1, South: “2.5” is not a bid; write a whole number up to 13, “nil” or “blind-nil”."),
        ('"W": 4, ', "", ", round 1: North has a bid, but West, who bids earlier, has none."),
        ('"S": 4', '"S": 4, "S": 5', ": “S” appears twice in one object."),
        ('"dealer": "E",', "", ", round 1: a round with cards needs a “dealer”."),
        ('"tricks"', '"trick"', ", round 1: “trick” is not a field; did you mean “tricks”?"),
        ("{},", '{"bag_limt": 5},', ": “bag_limt” is not a rule; did you mean “bag_limit”?"),
        ("{},", '{"deck": "joker"},', ": the rule “deck” has no value “joker”; did you mean “jokers”?"),
        ("{},", '{"deck": "jokers"},', ", round 1: 2♦ is not in the “jokers” deck."),
        ("espadas/1", "espadas/2", ": the format “espadas/2” is newer than this program, which reads “espadas/1”; update Espadas."),
        ("{},", "{}", ": this is not valid JSON, from line 4, column 3."),
    ],
)  # fmt: skip
def test_a_bad_record_gets_the_place_and_the_cause(tmp_path, old, new, message):
    assert refusal(tmp_path, WORKED.read_text().replace(old, new)) == message


@pytest.mark.parametrize(
    ("rounds", "rules", "message"),
    [
        ([COUNTED | {"taken": {"NS": 8, "W": 4, "E": 0}}], {}, "the tricks add up to 12, not 13"),
        ([COUNTED | {"taken": {"NS": 9, "EW": 4}}], {}, "East-West has a nil"),
        ([COUNTED | {"taken": {"S": 9, "W": 4, "E": 0}}], {}, "tricks of North-South"),
        ([COUNTED | {"taken": {"NS": 14, "W": -1, "E": 0}}], {}, "“NS: 14” is not"),
        ([COUNTED] * 2, {"target": 100}, "round 2: East-West had already won the game in round 1"),
        ([{"bids": COUNTED["bids"]}, COUNTED], {}, "round 2: round 1 is unfinished"),
        ([COUNTED] * 2001, {}, "limit of 2,000 rounds"),
    ],
)
def test_bad_rounds_of_real_cards(tmp_path, rounds, rules, message):
    record = {"format": "espadas/1", "rules": rules, "rounds": rounds}
    assert message in refusal(tmp_path, json.dumps(record))


@pytest.mark.parametrize(
    ("known", "tricks", "message"),
    [
        ("", ["AH 5D 3H KH", "2H TH"], "West plays 10♥, so held hearts and did not follow suit in trick 1"),
        ("", ["AH 5H 3H KH", "AD 5D 3D KD", "AC 5C 3C KC", "QC 2C 4C 6C", "AS 5S 3S 2S", "2H"], "South plays 2♥, so held another suit and led a spade too early"),
        ("S", ["AH 7H"], "West plays 7♥ without holding it"),
        ("SNE", ["AH AD"], "someone did not follow suit"),
    ],
)  # fmt: skip
def test_play_is_checked_as_far_as_the_known_hands_allow(tmp_path, known, tricks, message):
    record = worked_record()
    round = record["rounds"][0]
    round |= {"hands": {seat: round["hands"][seat] for seat in known}, "tricks": tricks}
    assert message in refusal(tmp_path, json.dumps(record))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "it is empty"),
        (b"[" * 200_000, "nested too deeply"),
        (b"9" * 5000, "thousands of digits"),
        (b" " * (5 * 2**20 + 1), "over the limit of 5 MB"),
        (b"\x89PNG\r\n\x1a\n\x00\x81\x8d", "not text that Espadas can read"),
        (b'{"format": "\\u001b[2J"}', "“�[2J” is unknown"),
    ],
    ids=range(6),
)
def test_files_that_are_no_record(tmp_path, content, message):
    assert message in refusal(tmp_path, content)


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 2)):
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize(
    "junk", [True, -1, 1e400, 2.5, "\ud800", [], [[]], {}, {"N": {}}], ids=ascii
)
def test_junk_in_any_field_is_read_or_refused_in_words(junk):
    extras = {
        "start": {"score": {"NS": 1}, "bags": {"EW": 1}},
        "rules": {"nil": 100, "set": "zero"},
    }
    whole = worked_record() | extras
    whole["rounds"].append(COUNTED)
    refusals = []
    for path in list(places(whole))[1:]:
        parent = record = json.loads(json.dumps(whole))
        for key in path[:-1]:
            parent = parent[key]
        parent[path[-1]] = junk
        try:
            from_record(record)
        except Problem as problem:
            refusals.append(catalogue("pt").problem(problem))
    assert len(refusals) > 20
    assert "".join(refusals).isprintable()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_record_as_people_save_it(tmp_path, encoding):
    text = WORKED.read_text().lower().replace("ada", "João").replace("espJoãos", "Espadas")
    path = tmp_path / "game.json"
    path.write_bytes(text.replace("th", "10h").replace("\n", "\r\n").encode(encoding))
    game = read_record(path)
    assert (game.rounds, game.players["W"]) == (worked_game().rounds, "João")


def test_writing_gives_back_the_example(tmp_path):
    write_record(worked_game(), tmp_path / "copy.json")
    assert json.loads((tmp_path / "copy.json").read_text()) == worked_record()
    assert len(list(tmp_path.iterdir())) == 1
