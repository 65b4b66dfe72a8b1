import re
from itertools import product

import numpy as np

from espadas.coach.gaps import Trial
from espadas.coach.glossary import ENTRY_OF
from espadas.coach.ideas import ideas_for
from espadas.coach.ideas.idea import CARD
from espadas.coach.reason import Reason
from espadas.coach.sight import Sight
from espadas.engine import Analysis
from espadas.engine.deals import Dealer
from espadas.engine.encoding import seat_order
from espadas.engine.loading import shipped
from espadas.engine.samples import Samples
from espadas.rules import PRESETS, Rules, Seat
from espadas.text import LANGUAGES, catalogue, source
from espadas.text.advice import AdviceWords
from tests.coach.rounds import NAMES, mixed_round
from tests.coach.truth import FROM_PLAY_OUTS, IMPLIES, STILL_AT_STAKE, untrue
from tests.games import CLASSIC_PRESETS

WITH_RARE_IDEAS = [(seed, Rules()) for seed in (55, 70, 86, 98, 213)]
AT_OTHER_TABLES = product(
    range(4), (PRESETS["books"], PRESETS["solo"], PRESETS["three"], Rules(nil_pass=3))
)
HOUSE_RULES = (
    Rules(failed_nil="ignored", bidding="suicide"),
    Rules(failed_nil="bags", bidding="whiz", bag_limit=3),
    Rules(bag_limit=0, set="zero", spades_lead="anytime"),
    Rules(deck="jokers-deuces", nil=0, min_contract=6),
)


def sight_of(view):
    """With sampled deals, but without the cost of playing them out."""
    hands = Dealer(view, shipped(view.rules), np.random.default_rng(0)).draw(8)["hand"]
    return Sight(Trial(view, Analysis((), Samples(view.rules, seat_order(view), hands, {}, {}))))


def test_every_idea_of_every_legal_card_implies_only_what_is_so():
    seen, words = {}, set(re.findall(r"^((?:why|read)-[\w-]+)", source("en"), re.MULTILINE))
    about = set()
    for seed, rules in (
        *enumerate([*CLASSIC_PRESETS.values(), *HOUSE_RULES] * 5),
        *WITH_RARE_IDEAS,
        *AT_OTHER_TABLES,
    ):
        round = mixed_round(seed, rules).round
        for now in (
            round.rewound(place)
            for place in range(len(round.preamble), len(round.moves) - len(round.seating))
        ):
            at = sight_of(view := now.view(now.turn))
            for card, idea in ((c, idea) for c in at.legal for idea in ideas_for(at, c)):
                told = [
                    Reason(f"why-{idea.code}", card=card, foil=f, how="often", **idea.facts)
                    for f in idea.ignoring
                ]
                told += filter(None, [idea.reading])
                assert untrue(now, told) == [], view
                about.add((idea.code, idea.about))
                seen |= {reason.code: (reason, rules) for reason in told}
    assert seen.keys() == IMPLIES.keys()
    plain = {
        *("only-card", "equal-cards", "only-bid", "bid-look", "bid-blind", "little", "level"),
        *("close-call", "more-usual", "may-be-better", "same-score", "only-bags", "both-safe"),
        *("same-for-hand", "out-of-trumps", "unsettled", "game-is-won", "game-is-lost"),
        *("bid-look-contract", "bid-blind-contract", "trick-in-hand"),
    }
    assert words - seen.keys() - FROM_PLAY_OUTS.keys() == {f"why-{code}" for code in plain} | {
        "read-which-nil",
        "read-nil-lost",
    }
    for (code, speaks_of), language in product(about, LANGUAGES):
        sentence = re.search(rf"^why-{code} =.*(\n .*)*", source(language), re.MULTILINE)[0]
        assert ("$foil" in sentence) == (speaks_of != CARD) or code == "keep-tenace", code
    assert {code for code in seen if code.startswith("why")} <= ENTRY_OF.keys()
    for (reason, rules), language, seat in product(seen.values(), LANGUAGES, Seat):
        assert AdviceWords(catalogue(language), NAMES, rules).told([reason], seat)[-1] == "."


def test_no_sentence_about_a_stake_escapes_its_check():
    codes = re.findall(r"(?m)^((?:cause|aside|read)-[\w-]+) =", source("en"))
    assert {*codes} - IMPLIES.keys() - STILL_AT_STAKE.keys() == {"cause-game"}
