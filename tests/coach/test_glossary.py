import re

import pytest

from espadas.coach.glossary import TOPICS
from espadas.text import BOOKS, LANGUAGES, catalogue, source


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_idea_has_its_entry(language):
    entries = {entry for topic in TOPICS.values() for entry in topic}
    assert set(re.findall(r"^idea-([\w-]+)", source(language), re.MULTILINE)) == entries
    assert all(catalogue(language)(f"idea-{entry}.example") for entry in entries)


def test_books_and_cuts_change_our_words_and_nobody_elses():
    say = catalogue(BOOKS)
    assert say("trick-won", who="other", name="Patrick Ruff") == "Patrick Ruff wins the book."
    assert say("beat-overruffed", seat="Bo", card="it") == "Bo overcut with it."
    assert (say("pad-tricks"), say("idea-ruff-high")) == ("Books", "Cut high")
    assert "“We tricks”" in say("pad-import.about")
