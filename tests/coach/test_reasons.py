import re
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from espadas.bots import bot
from espadas.bots.position import Position
from espadas.coach.advice import advise
from espadas.coach.bids import bid_in_brief, explain_bid, nil_dangers
from espadas.coach.cards import SERVING, purpose, without_choice
from espadas.coach.reason import Reason
from espadas.engine import Option
from espadas.rules import PRESETS, Game, Rules, Seat
from espadas.text import LANGUAGES, catalogue, source
from espadas.text.advice import AdviceWords
from tests.coach.truth import BID_TRUE_IF, TRUE_IF, Claims
from tests.games import dealt_games, played_on, position, reshuffled, seeds

NAMES = {"W": "Ada", "N": "Bo", "E": "Cleo"}
HOUSE_RULES = (
    Rules(failed_nil="ignored", bidding="suicide"),
    Rules(failed_nil="bags", bidding="whiz", bag_limit=3),
    Rules(bag_limit=0, set="zero", spades_lead="anytime"),
    Rules(deck="jokers-deuces", nil=0, min_contract=6),
)


def said(reasons, language="en"):
    return AdviceWords(catalogue(language), NAMES).paragraph(reasons)


def views_in_play():
    rng = Random(0)
    for rules in [*PRESETS.values(), *HOUSE_RULES] * 12:
        game = played_on(Game(rules).deal(rng), 4, rng, bot("casual"))
        while game.turn:
            yield game.view(game.turn)
            game = played_on(game, 1, rng, bot("casual"))


def test_every_purpose_found_for_any_legal_card_is_true_and_can_be_said():
    examples = {}
    for view in views_in_play():
        at = Position(view)
        for card in view.legal:
            reasons = [r for finds in SERVING.values() for find in finds for r in find(at, card)]
            for reason in (*reasons, without_choice(view, card) or purpose(view, card, [])[0]):
                assert TRUE_IF[reason.code](Claims(view, reason)), (reason, view)
                examples[reason.code] = reason
    assert examples.keys() == TRUE_IF.keys()
    for reason, language in product(examples.values(), LANGUAGES):
        assert said([reason], language).endswith(".")
        words = AdviceWords(catalogue(language), NAMES)
        assert words.told([reason], Seat.W, Seat.S).startswith("Ada ")
        assert "Ada" not in words.told([reason], Seat.W, Seat.W)


def test_the_catalogue_has_no_reason_about_cards_that_goes_unchecked():
    about_cards = source("en").split("## No choice")[1].split("## Counting a hand")[0]
    assert set(re.findall(r"^why-([\w-]+)", about_cards, re.MULTILINE)) - {"only-bid"} == {*TRUE_IF}


@settings(max_examples=150)
@given(dealt_games(), st.integers(0, 3), seeds)
def test_a_count_is_true_and_adds_up_to_the_bid(game, earlier, rng):
    game = played_on(game, earlier, rng)
    view = game.view(game.turn)
    for bid in view.legal:
        reasons = list(explain_bid(view, Option(bid, *[0] * 7, {}, {view.seat: 0.5}, {}, {})))
        assert all(said(reasons, language) for language in LANGUAGES)
        assert [r for r in reasons if not BID_TRUE_IF[r.code](Claims(view, r))] == []
        told = [bid_in_brief(view, bid), *reasons]
        for language in LANGUAGES:
            assert AdviceWords(catalogue(language), {}).told(told, view.seat, view.seat.left)
        assert all(card in view.hand for reason in told for card in reason.cards or ())
        if isinstance(bid, int) and len(view.legal) > 1:
            total = 0
            for reason in reasons:
                if reason.code == "count-total":
                    assert reason.count == total
                else:
                    total += -reason.count if reason.code.startswith("fewer") else reason.count
            assert total == bid


def test_the_worked_hand_is_counted_aloud():
    view, four = position("AK963.A72.Q84.K5"), Option(4, *[0] * 7, {}, {}, {}, {})
    assert said(explain_bid(view, four)) == (
        "2 trump tricks are sure, from A♠ and K♠. Holding 5 trumps is worth 1 late in the round. "
        "A♥ should make 1. That makes 4. "
        "Only maybes, and left out: Q♦ and K♣, and the fourth spade."
    )


def test_a_long_suit_with_no_low_card_is_a_danger_to_a_nil():
    assert nil_dangers(position("853..AQJ976.AJ43")) == ("6D",)


def test_the_purpose_is_the_one_that_the_odds_bear_out():
    view = position("AK963.A72.Q84.K5", (3, 3, "nil", 5), "3H 5H 8H", dealer="S")
    advice = advise(view)
    assert advice.move in ("7H", "2H")
    assert advice.reasons[0] == Reason("leave-nil-winning", advice.move, "8H", seat="E")
    assert (advice.reasons[1].code, advice.reasons[1].rival) == ("odds-their-nil", "AH")
    assert said(advice.reasons, "pt").startswith(
        "Cleo tem um nil e está a ganhar com o 8 de copas: fica por baixo."
    )


@given(dealt_games(), st.integers(0, 55), seeds)
def test_advice_ignores_unseen_cards_and_quotes_the_engines_own_figures(game, moves, rng):
    round = played_on(game, moves, rng).round
    twins = round, reshuffled(round, round.turn, rng)
    advice, again = (advise.__wrapped__(twin.view(round.turn), 1, 8) for twin in twins)
    assert advice == again
    assert all(said(advice.reasons, language) for language in LANGUAGES)
    options, us = {option.move: option for option in advice.options}, round.turn.side
    for reason in (reason for reason in advice.reasons if reason.code.startswith("odds")):
        figures = [
            {
                "our-contract": o.contracts[us],
                "their-contract": 1 - o.contracts[us.other],
                "our-bags": o.bags[us],
                "their-bags": o.bags[us.other],
                "own-nil": o.nils.get(round.turn),
                "partner-nil": o.nils.get(round.turn.partner),
                "their-nil": 1 - o.nils.get(reason.seat, 0),
            }[reason.code.removeprefix("odds-")]
            for o in (options[advice.move], options[reason.rival])
        ]
        assert [reason.figure, reason.rival_figure] == pytest.approx(figures)
