"""The coach where sides bid as one, cards are passed, or nobody has a partner."""

import re
from pathlib import Path
from random import Random

import pytest

import espadas.text
from espadas.app import hints
from espadas.app.ports import at_once, here
from espadas.app.reviews import Review
from espadas.coach.advice import advise
from espadas.coach.counting import nil_outlook
from espadas.coach.glance import open_stakes
from espadas.coach.plans import plan
from espadas.coach.reason import Stake
from espadas.coach.review import turns
from espadas.coach.story.round import Story
from espadas.coach.story.swing import outlooks
from espadas.coach.verdict import judge
from espadas.records import from_record, to_record
from espadas.rules import PRESETS, Game, Round, Rules, Seat, Side, Standing
from espadas.text import LANGUAGES, catalogue
from espadas.text.advice import AdviceWords
from tests.coach.rounds import NAMES, mixed_round
from tests.coach.truth import untrue
from tests.games import position

OF_PARTNERS = {
    "en": r"(?i)(?<!no )partner|(your|their|the|one|either|both) sides?\b(?![- ](suit|winner))",
    "pt": r"(?i)(?<!sem )parce|voc[eê]s|\bvoss|\bvos\b|\beles\b|deles",
}
OTHER_TABLES = {
    "books": PRESETS["books"],
    "solo": PRESETS["solo"],
    "three": PRESETS["three"],
    "passing": Rules(nil_pass=2, blind_pass=3),
    "unbid": Rules(seating="three", first_round="itself", set_limit=1, overtrick=0),
}
ENGLISH = Path(espadas.text.__file__).parent / "en"
HAND = "AK963.A72.Q84.K5"


def told(view, reasons, language="en"):
    return AdviceWords(catalogue(language), NAMES, view.rules).told(reasons, view.seat)


def hint_for(view):
    return at_once(hints.hint(view, AdviceWords(catalogue("en"), NAMES, view.rules), here))


@pytest.mark.parametrize("seed", [2, 6])
@pytest.mark.parametrize("name", OTHER_TABLES)
def test_a_round_is_told_truly_and_with_no_partner_where_there_is_none(name, seed):
    round = mixed_round(seed, rules := OTHER_TABLES[name]).round
    played = [(turn, judge(turn.view, turn.move, 0, 8)) for turn in turns(round)]
    said = []
    for place, (turn, verdict) in enumerate(played):
        said += verdict.reasons
        if turn.view.question == "play":
            assert untrue(round.rewound(place), verdict.reasons) == []
            assert verdict.why.cause in {Stake.NONE, Stake.GAME, *open_stakes(turn.view)}
    story = Story(round, Seat.S, played, outlooks(round, Seat.S, 0))
    said += [*story.verdict, *(r for p in story.paragraphs() for r in (p.heading, *p.sentences))]
    for language in LANGUAGES:
        text = told(round.view(Seat.S), said, language)
        of_partners = [s for s in text.split(". ") if re.search(OF_PARTNERS[language], s)]
        assert bool(of_partners) == (rules.seating == "pairs"), of_partners


def test_every_sentence_about_a_side_has_a_wording_for_one_alone():
    only_with_partners = {
        *("cause-set", "cause-set-too", "cause-set-either", "cause-set-by-one", "aside-partner"),
        *("plan-two-nils", "bid-their-contract", "game-both-in-reach", "aside-must-set"),
    }
    files = (
        ENGLISH / f"{name}.ftl"
        for name in ("alone", "bids", "coach", "other-tables", "plans", "story")
    )
    text = "".join(file.read_text("utf-8") for file in files)
    messages = dict(re.findall(r"^([\w-]+) =(.*(?:\n .*)*)", text, re.MULTILINE))
    of_sides = {key for key, text in messages.items() if re.search(r"\$(whose|theirs)", text)}
    lacking = {k for k in of_sides if not k.startswith("alone-") and f"alone-{k}" not in messages}
    assert lacking == only_with_partners


def test_a_count_is_what_the_hand_holds_and_a_wild_one_is_faulted():
    view = position("AK9.A72.K84.8532", bidding="sides")
    assert (hint := hint_for(view))["advice"] == "Say 3 and a possible"
    assert "names the contract" in hint["reason"]
    assert judge(view, 9).grade.is_fault
    assert told(view, judge(view, 9).reasons).startswith("The cards count 3 and a possible.")


def test_a_contract_adds_partners_count():
    view = position("AK963.A72.K84.85", ["2+"], dealer="W", bidding="sides")
    assert "With the 2 and a possible that Bo counted, the side has 7." in hint_for(view)["reason"]


def test_either_seat_gets_a_hint_on_going_blind():
    game = Game(PRESETS["books"], Standing({Side.NS: 0, Side.EW: 150}))
    round = game.next_round(Seat.W).dealt(game.rules.cards.deal(Random(1)))
    first, second = (advise(round.view(seat, looked=False)) for seat in (Seat.N, Seat.S))
    assert (first.move, first.why.idea) == (second.move, "blind-contract")


def test_a_nil_passes_its_dangers_and_is_not_doomed_by_them():
    hand = "A3.K.865432.6432"
    assert [r.code for r in nil_outlook(position(hand))] == ["nil-doomed"]
    view = position(hand, nil_pass=2)
    assert told(view, nil_outlook(view)).startswith("A nil could pass A♠ and K♥ to partner.")
    hint = hint_for(position(hand, ["nil", 3, 4, 3], nil_pass=2))
    assert {*hint["cards"]} == {"AS", "KH"}
    assert hint["idea"] == "pass-dangers"


def test_a_round_with_a_pass_that_the_reader_never_saw_is_reviewed():
    rounds = (mixed_round(seed, Rules(nil_pass=1)).round for seed in range(99))
    round = next(r for r in rounds if r.passes.keys() == {Seat.E, Seat.W}).after_trick(1)
    seen = Game(round.rules, round.before, NAMES).with_round(Round.known_to(round.view(Seat.S)))
    game = from_record(to_record(seen))
    review = at_once(Review(game, Seat.S, catalogue("en"), here).whole(game.rounds))
    assert sum("passes a card face down" in move["reason"] for move in review["moves"]) == 2


def test_alone_the_plan_names_the_leader_as_the_one_to_set():
    for leader, name in (("W", "Ada"), ("E", "Cleo")):
        before = Standing({Side(seat): 100 + 90 * (seat == leader) for seat in "NESW"})
        view = position(HAND, [4, 3, 3, 3], before=before, seating="solo")
        assert f"take any more from {name}" in told(view, [plan(view, view.side)])


def test_the_last_set_comes_first_in_a_plan():
    before = Standing({Side.NS: 50, Side.EW: 50}, sets={Side.NS: 1})
    view = position(HAND, [4, 3, 3, 3], before=before, set_limit=2)
    assert told(view, [plan(view, view.side)]).startswith("One more set loses the game")
