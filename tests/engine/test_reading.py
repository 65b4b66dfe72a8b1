from random import Random

import numpy as np
import pytest

from espadas.bots import bot
from espadas.engine.deals import Dealer
from espadas.engine.encoding import card_bits, seat_order
from espadas.engine.loading import shipped
from espadas.inference.position import Position
from espadas.rules import PRESETS, Game, play_round

DEALS = 2000


def highest_of_equals(view, rng):
    """As many people play, and as our networks never do."""
    move = bot("casual")(view, rng)
    if view.question != "play":
        return move
    at = Position(view)
    return at.deck.sort(card for card in view.legal if at.are_equals([card, move]))[0]


@pytest.mark.parametrize("preset", ["standard", "books", "solo"])
def test_the_reader_seldom_rules_out_the_deal_of_someone_with_other_habits(preset):
    rules, missed = PRESETS[preset], 0
    for seed in range(60):
        start, bots = (
            Game(rules).deal(Random(seed)).round,
            dict.fromkeys(rules.seats, highest_of_equals),
        )
        round = play_round(start, bots, Random(0)).after_trick(10)
        view = round.view(round.turn)
        hands = [card_bits(rules.cards, round.view(seat).hand) for seat in seat_order(view)]
        drawn = Dealer(view, shipped(rules), np.random.default_rng(0)).draw(DEALS)["hand"]
        missed += not (drawn == hands).all(1).any()
    assert missed <= 6
