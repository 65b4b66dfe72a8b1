import re
from itertools import pairwise

import pytest

from espadas.coach.lessons import FILES, LEARNER, Lesson
from espadas.coach.verdict import judge
from espadas.text import LANGUAGES, catalogue, source
from tests.games import worked_game


def steps(name, language="en"):
    return list(Lesson(name, catalogue(language)).steps())


def test_the_first_lesson_is_the_worked_round_card_by_card():
    first = steps(next(iter(FILES)))
    assert [step.game.round.moves for step in first] == [
        worked_game().round.moves[:place] for place in range(57)
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", FILES)
def test_all_its_words_are_used_and_every_choice_gets_a_reply(name, language):
    lesson, say = steps(name, language), catalogue(language)
    [message] = re.findall(
        rf"^lesson-{name} =.*?\n((?:    .*\n?)+)", source(language), re.MULTILINE
    )
    written = {
        say(f"lesson-{name}.{part}") for part in re.findall(r"^    \.([\w-]+)", message, re.M)
    }
    said = {text for s in lesson for text in (s.note, s.question, *s.replies.values())}
    assert written - said == {say(f"lesson-{name}.about"), say(f"lesson-{name}.end")}
    assert lesson[-1].game.round.over
    for step, following in pairwise(lesson):
        view = step.game.view(LEARNER)
        if len(following.game.round.moves) == len(step.game.round.moves) + 1:
            assert bool(step.question) == (view.turn == LEARNER)
        if step.question:
            assert {*map(str, view.legal)} <= {str(step.move), *step.replies}


@pytest.mark.parametrize("name", FILES)
def test_a_lesson_and_the_coach_agree(name):
    """Mistakes stand well clear of the last digits, in which processors differ."""
    asked = [step for step in steps(name) if step.question]
    assert len(asked) >= 2
    for step in asked:
        view = step.game.view(LEARNER)
        taught = judge(view, step.move)
        assert not taught.grade.is_serious
        assert str(taught.advice.move) in (str(step.move), *step.accepted)
        accepted = [move for move in view.legal if str(move) in step.accepted]
        assert [move for move in accepted if judge(view, move).grade.is_serious] == []
        if taught.lost > 0.012:
            assert "the coach prefers" in step.replies[str(step.move)]


def test_the_first_lesson_takes_a_level_bid_and_owns_up_to_its_ace():
    bid, lead = [step for step in steps("first-round") if step.question][:2]
    assert "5" in bid.accepted
    assert "the coach prefers" in lead.replies["AH"]


def test_replies_name_the_rule_and_credit_an_equal_card():
    replies = {step.move: step.replies for step in steps("first-round")}
    assert "spades" in replies["AH"]["3S"].lower()
    assert "follow" in replies["QD"]["KC"]
    assert replies["AS"]["KS"].startswith("Well spotted")
