"""`benchmarks/files.py` times these same files."""

import pytest

from espadas.rules import Problem
from espadas.text import catalogue
from tests.records.bombs import BOMBS, TEXT, read


@pytest.mark.parametrize("name", [name for name in BOMBS if BOMBS[name][1]])
def test_a_costly_file_is_refused_in_words(name):
    make, message = BOMBS[name]
    with pytest.raises(Problem) as refusal:
        read(name, make())
    assert catalogue("en").problem(refusal.value).startswith(message)


@pytest.mark.parametrize("name", [name for name in BOMBS if not BOMBS[name][1]])
def test_padding_changes_nothing(name):
    game = read(name, BOMBS[name][0]())
    assert game.rounds == (() if name.startswith("json") else read("csv", TEXT.encode()).rounds)
