import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from espadas.bots.network import trusted_move
from espadas.coach.advice import advise, search
from espadas.coach.gaps import Gap, head_to_head
from espadas.coach.glance import open_stakes
from espadas.coach.hints import advice_json
from espadas.coach.reason import Stake
from espadas.coach.review import turns
from espadas.coach.verdict import judge
from espadas.text import LANGUAGES, catalogue
from espadas.text.advice import AdviceWords
from tests.coach.rounds import NAMES, mixed_round
from tests.coach.told import said, view_at
from tests.games import dealt_games, played_on, position, seeds


def afresh(view):
    for cached in (advise, search, head_to_head):
        cached.cache_clear()
    return advise(view, 1, 16)


@pytest.mark.parametrize(
    ("seed", "place", "move", "words", "not_words"),
    [
        (14114, 2, 4, "The maybes are the likeliest to fail", "K♥ is the likeliest"),
        (14109, 1, "nil", "at 414 to 481, ordinary bids are unlikely to catch up", "little else"),
        (14102, 14, "AH", "would probably cover it", "Low cards are what catch"),
        (14103, 5, "4C", "the queen of clubs is kept", "the 6 of clubs"),
        (14103, 32, "QC", "for a ruff if the nil", "should keep the lead"),
        (14103, 40, "JD", "offers them a ruff", "%"),
        (14105, 24, "3H", "would let the nil's partner ruff", "worth keeping"),
        (14110, 46, "5S", "in all the deals tried", "100%"),
        (14113, 32, "AH", "The nil is made", "much the same chance"),
        (14005, 46, "KS", "this round can end the game", "sets them"),
        (20109, 25, "2D", "stays under the 10 of diamonds", "Little is likely"),
        (20022, 30, "7D", "can't trouble the nil", "The place to catch"),
        (20022, 39, "9H", "unblocks the suit", "too high to catch"),
        (20032, 10, "5C", "adds nothing to this trick", "a little more may be enough"),
        (20047, 49, "QS", "should score the same", "should take 2 more"),
        (20064, 14, "7C", "is the next lead", "Low cards are what catch"),
        (20069, 34, "8C", "be rid of a danger", "greater danger than the 8"),
        (20102, 2, 3, "That is worth one more", "a contract of 6"),
        (20138, 43, "8S", "goes safely under", "the same way whatever"),
        (22213, 51, "8S", "their tenth bag", "only for the points"),
        (20154, 24, "KC", "Cleo's nil, this does better", "here is South's"),
        (20022, 31, "8S", "as surely as the king of spades", "Little is likely"),
        (26010, 33, "4S", "each one that it takes is a bag", "tenth bag"),
        (26014, 21, "6D", "is to play the lowest", "No rule of thumb"),
        (26015, 48, "9D", "only becomes a bag", "it may have to win"),
        (26102, 25, "5S", "as a ruff", "for someone to overtake"),
        (26105, 1, 4, "already reaches the target, so safety", "hand over the penalty"),
        (26107, 3, 5, "that makes 5", "is enough"),
        (26115, 25, "9H", "is to play the lowest", "probably be wasted"),
        (26209, 1, 5, "Bidding 5 puts the whole contract at risk", "Bidding 3"),
        (26211, 2, 1, "would add 100", "played for a set"),
    ],
)
@pytest.mark.usefixtures("kept_weights")
def test_reasons_that_once_misled_a_reader(seed, place, move, words, not_words):
    view = view_at(seed, place)
    reasons = said((*judge(view, move).reasons, *judge(view, move, 1).reasons), reader=view.seat)
    assert words in reasons
    assert not_words not in reasons


def test_a_reason_says_which_of_two_nils_it_means():
    view = position("AQ9.96.AKJ2.AQT3", (5, "nil", "nil", 4), dealer="E")
    assert "The nil to think of here is " in said(advise(view, 0, 64).why.reasons)


def test_a_reason_for_tricks_names_a_nil_that_is_out_of_the_trick():
    view = view_at(20005, 6)
    assert "nil is already safe in this trick" in said(advise(view).why.reasons, reader=view.seat)


def test_a_stated_cause_holds_on_fresh_deals_and_a_shuffled_one_does_not():
    stated, fresh = [], []
    for turn in (turn for seed in range(900, 903) for turn in turns(mixed_round(seed).round)):
        why = advise(turn.view, 0, 128).why
        if why.cause != Stake.NONE and not turn.view.bidding:
            assert why.cause in {Stake.GAME, *open_stakes(turn.view)}
            pair = advise(turn.view, 0, 128).move, why.foil
            stated.append(why.cause)
            fresh.append(Gap(head_to_head(turn.view, *pair, 1, 512), *pair).cause)
    shuffled = Random(0).sample(stated, len(stated))
    hits = [sum(a == b for a, b in zip(c, fresh, strict=True)) / len(c) for c in (stated, shuffled)]
    assert len(stated) > 30
    assert hits[0] > 0.85 > 0.6 > hits[1]


@pytest.mark.usefixtures("kept_weights")
def test_a_better_card_comes_with_what_it_does_and_what_the_other_gave_up():
    view = position("AK963.A72.Q84.K5", (3, 3, "nil", 5), "3H 5H 8H", dealer="S")
    assert re.fullmatch(
        "The [72] of hearts is better. Cleo's nil is winning with the 8 of hearts. Staying under "
        "leaves it there, and the ace of hearts would rescue it. One trick turns Cleo's [+]100 "
        r"into −100. The nil fails 100% of the time, and \d\d% with the ace of hearts.",
        said(judge(view, "AH").reasons),
    )


@settings(max_examples=40)
@given(dealt_games(), st.integers(0, 55), seeds)
def test_advice_is_repeatable_and_quotes_the_figures_of_its_own_table(game, moves, rng):
    round = played_on(game, moves, rng).round
    seat = round.turn
    advice, again = (afresh(round.view(seat)) for _ in range(2))
    assert advice == again
    assert all(said(advice.why.reasons, language) for language in LANGUAGES)
    hint = advice_json(advice, round.view(seat), AdviceWords(catalogue("en"), NAMES))
    shown = {option["move"]: option for option in hint["options"] if option["matters"]}
    assert advice.move in shown
    assert len(shown) <= 4
    for reason in (reason for reason in advice.why.reasons if reason.code == "odds-contract"):
        table = [100 * shown[move]["contract"] for move in (advice.move, reason.facts["foil"])]
        assert table == pytest.approx([reason.facts["percent"], reason.facts["rival_percent"]])


def test_a_hint_is_the_usual_card_where_that_is_as_good_and_never_argues_for_another():
    swaps = 0
    for turn in (turn for seed in range(900, 903) for turn in turns(mixed_round(seed).round)):
        if not (view := turn.view).bidding:
            advice = advise(view, 0, 128)
            assert "why-more-usual" not in [reason.code for reason in advice.why.reasons]
            found = trusted_move(view, advice.analysis, Random(0))
            swaps += not advice.options[0].equals(advice.analysis.of(found))
    assert swaps
