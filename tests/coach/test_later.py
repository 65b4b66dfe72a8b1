"""Reasons that rest on which cards win the later tricks."""

from itertools import permutations, product

import pytest

from espadas.coach.advice import search
from espadas.coach.gaps import Gap
from espadas.coach.glossary import ENTRY_OF
from espadas.coach.ideas.fates import fate
from espadas.coach.later import bears_out
from espadas.coach.reason import Reason
from espadas.coach.sight import Sight
from espadas.rules import Seat
from espadas.text import LANGUAGES
from tests.coach.rounds import mixed_round
from tests.coach.test_reasons import said
from tests.coach.truth import FROM_PLAY_OUTS, untrue
from tests.games import position


def gap_at(view, move, foil):
    return Gap(search(view, 0, 64)[1], move, foil).on_other_deals()


def test_a_fate_implies_only_what_is_so():
    seen = {}
    for seed in range(6):
        round = mixed_round(seed).round
        for now in map(round.rewound, range(len(round.preamble), len(round.moves) - 4)):
            _, trial = search(view := now.view(now.turn), 0, 24)
            for gap in (Gap(trial, *pair) for pair in permutations(view.legal, 2)):
                if gap.is_promising and (idea := fate(Sight(trial), gap)):
                    [reason] = told = idea.reasons(view, gap.move, gap.foil)
                    assert untrue(now, told) == [], view
                    seen[reason.code] = reason
    assert seen.keys() == {code for code in FROM_PLAY_OUTS if code.startswith("why-fate")}
    assert seen.keys() <= ENTRY_OF.keys()
    for reason, language in product(seen.values(), LANGUAGES):
        assert said([reason], language).endswith(".")
