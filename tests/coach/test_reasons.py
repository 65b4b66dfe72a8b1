import json
import re
from itertools import product
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from espadas.bots import bot
from espadas.bots.network import trusted_move
from espadas.coach.advice import advise, search
from espadas.coach.bids import explain_bid
from espadas.coach.counting import count_hand, nil_dangers, nil_outlook, nil_strengths
from espadas.coach.gaps import Gap, Trial, head_to_head
from espadas.coach.glance import open_stakes
from espadas.coach.glossary import ENTRY_OF, TOPICS
from espadas.coach.hints import advice_json
from espadas.coach.ideas import ideas_for
from espadas.coach.ideas.idea import CARD
from espadas.coach.reason import Reason, Stake
from espadas.coach.review import turns
from espadas.coach.sight import Sight
from espadas.coach.verdict import judge
from espadas.engine import Analysis
from espadas.engine.deals import Dealer
from espadas.engine.encoding import seat_order
from espadas.engine.loading import shipped
from espadas.engine.samples import Samples
from espadas.records import from_record
from espadas.rules import PRESETS, Game, Rules, Seat, Standing
from espadas.text import BOOKS, LANGUAGES, catalogue, source
from espadas.text.advice import AdviceWords
from tests.coach.rounds import NAMES, kept_round, mixed_round
from tests.coach.truth import FROM_PLAY_OUTS, IMPLIES, STILL_AT_STAKE, untrue
from tests.games import CLASSIC_PRESETS, EXAMPLES, dealt_games, played_on, position, seeds

CASES = [*map(json.loads, (EXAMPLES / "coach-cases.jsonl").read_text("utf-8").splitlines())]
# "Contract" took East's 6 of spades to deny the 5. It doesn't: the nil has the queen, and is sunk.
CORRECTED = {
    "Partner has shown that he has no spades. Ducking keeps the ace for the contract.": "their-nil"
}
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


def said(reasons, language="en", reader=Seat.S):
    return AdviceWords(catalogue(language), NAMES).told(reasons, reader)


def view_of(record):
    game = from_record(record)
    return game.round.with_known_hands().view(game.turn)


def sight_of(view):
    """With sampled deals, but without the cost of playing them out."""
    hands = Dealer(view, shipped(view.rules).reader, np.random.default_rng(0)).draw(8)["hand"]
    return Sight(Trial(view, Analysis((), Samples(view.rules, seat_order(view), hands, {}, {}))))


def afresh(view):
    for cached in (advise, search, head_to_head):
        cached.cache_clear()
    return advise(view, 1, 16)


def case(words):
    return next(case["record"] for case in CASES if words in case["case"])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"][:40])
def test_the_right_move_for_the_right_cause(case):
    advice = advise(view := view_of(case["record"]))
    if "right" in case:  # only where they are beyond dispute
        assert advice.move in case["right"]
    if "cause" in case:
        assert advice.why.cause == CORRECTED.get(case["case"], case["cause"])
    assert case["says"].partition(". ")[0] not in said(advice.why.reasons)
    if not view.bidding:
        round = from_record(case["record"]).round.with_known_hands()
        assert untrue(round, advice.why.reasons) == []


@pytest.mark.parametrize(
    ("words", "sentence"),
    [
        ("last four tricks", "Your side needs all 4 of the last tricks."),
        ("9 bags", "One more trick would be your tenth bag, and cost 100."),
        ("They reach 520", "They reach 520 by making 4. Only bidding nil passes that"),
        ("At 470", "A contract of 3 is enough: it takes your side to 500"),
        ("ruff to save it", "Bo's nil is winning with the jack of hearts."),
    ],
)
def test_the_cause_comes_with_its_sum(words, sentence):
    view = view_of(case(words))
    assert sentence in said(advise(view).why.reasons, reader=view.seat)


@pytest.mark.parametrize(
    ("words", "change", "named"),
    [
        ("9 bags", lambda record: record["start"]["bags"].update(EW=2), "tenth bag"),
        ("They reach 520", lambda record: record.pop("start"), "520"),
        ("ruff to save it", lambda record: record["rounds"][0]["bids"].update(N=1), "nil"),
    ],
    ids=["ninth bag", "score", "nil"],
)
def test_a_reason_goes_when_what_it_named_is_taken_away(words, change, named):
    change(twin := json.loads(json.dumps(case(words))))
    told = [named in said(advise(view_of(record)).why.reasons) for record in (case(words), twin)]
    assert told == [True, False]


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


@pytest.mark.usefixtures("kept_weights")
def test_a_card_that_loses_on_no_stake_is_not_faulted():
    round = kept_round(6417).rewound(41)
    verdict = judge(round.view(round.turn), "JH")
    assert (verdict.grade, verdict.why.cause) == ("good", Stake.NONE)
    _, trial = search(round.view(round.turn), 0, 256)
    assert (trial.analysis.best.move, Gap(trial, "KH", "JH").has_a_stake) == ("KH", False)
    assert verdict.advice.move == "8H"  # counted out, the king is never better


def view_at(seed, place):
    round = kept_round(seed).rewound(place)
    return round.view(round.turn)


@pytest.mark.usefixtures("kept_weights")
def test_a_gap_that_counting_the_last_tricks_refutes_is_no_fault():
    refuted, real = judge(view_at(20018, 48), "AD"), judge(view_at(20008, 48), "5D", 77)
    assert (refuted.grade.is_fault, refuted.why.cause) == (False, Stake.NONE)
    assert (real.grade, real.why.cause) == ("blunder", Stake.PARTNER_NIL)


@pytest.mark.usefixtures("kept_weights")
def test_a_gap_with_five_tricks_left_is_no_fault_if_best_play_reverses_it():
    assert not judge(view_at(14013, 39), "9S").grade.is_fault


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


@pytest.mark.parametrize(
    ("hand", "tricks", "maybes"),
    [
        ("KJ32.T85.K874.53", 2, 1),
        ("KJ97..AKJ952.QJ3", 3, 2),
        ("K764.AJ83.32.A84", 4, 0),
        ("986.AJ62.J63.KQT", 2, 0),
        ("986.AJ62.T63.KQJ", 2, 1),
        ("986.AQ.J9632.T63", 1, 2),
        ("Q76.5.8762.87532", 1, 0),
    ],
)
def test_a_spade_has_one_job_and_a_king_with_its_queen_is_a_trick(hand, tricks, maybes):
    count = count_hand(position(hand))
    assert (count.tricks, count.maybes) == (tricks, maybes)


def test_the_odds_of_a_nil_that_was_dropped_early_are_not_quoted():
    verdict = judge(position("Q5.AQ73.KJT32.74", (2, 6), dealer="W"), "nil")
    assert (
        said(verdict.reasons).count("makes a nil too risky") == 1 > said(verdict.reasons).count("%")
    )


def test_a_bid_is_never_said_to_risk_the_contract_for_no_points():
    trial = search(position("963.872.Q84.K953", (1, 3), dealer="W", min_contract=6), 0, 16)[1]
    assert "for 0 more" not in said(explain_bid(trial, 1, 5).reasons)


def test_the_odds_of_an_obvious_nil_rest_on_every_deal():
    advice = advise(position("952.9743.3.KT762"))
    assert (advice.move, len(advice.analysis.samples.endings["nil"])) == ("nil", 256)
    assert advice.options[0].nils["S"] < 0.97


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


def test_a_nil_with_the_ace_of_spades_is_told_why_it_fails():
    verdict = judge(position("A963.872.Q84.953"), "nil")
    assert (verdict.grade, verdict.why.cause) == ("blunder", "own-nil")
    assert "A nil can't come home: A♠ must win a trick." in said(verdict.reasons)
    assert "bag" not in said(verdict.reasons)


@pytest.mark.usefixtures("kept_weights")
def test_a_better_card_comes_with_what_it_does_and_what_the_other_gave_up():
    view = position("AK963.A72.Q84.K5", (3, 3, "nil", 5), "3H 5H 8H", dealer="S")
    assert re.fullmatch(
        "The [72] of hearts is better. Cleo's nil is winning with the 8 of hearts. Staying under "
        "leaves it there, and the ace of hearts would rescue it. One trick turns Cleo's [+]100 "
        r"into −100. The nil fails 100% of the time, and \d\d% with the ace of hearts.",
        said(judge(view, "AH").reasons),
    )


def test_the_worked_hand_is_counted_aloud_and_gets_the_level_bid_that_its_count_gives():
    advice = advise(view := position("AK963.A72.Q84.K5"))
    assert said(count_hand(view).reasons).startswith(
        "A♠ and K♠ are sure tricks, the last of 5 spades usually wins late, and A♥ should win: "
        "that makes 4. Q♦, K♣ and a ruff on the third round of clubs are maybes"
    )
    assert advice.move == count_hand(view).bid == 5
    assert re.search(r"Bidding .*[46].* would do about as well", said(advice.why.reasons))


def test_a_count_is_close_to_the_tricks_that_hands_take():
    rng, errors = Random(0), []
    for _ in range(150):
        round = played_on(Game().deal(rng), 56, rng, bot("casual")).round
        for turn in (turn for turn in [*turns(round)][:4] if isinstance(turn.move, int)):
            errors.append(round.taken[turn.seat] - count_hand(turn.view).bid)
    assert 0 <= sum(errors) / len(errors) < 0.8
    assert sum(map(abs, errors)) / len(errors) < 1.1


def test_honours_are_left_out_of_a_long_suit_and_it_endangers_a_nil_with_no_low_card():
    assert "K♥ is left out" in said(count_hand(position("853.AK9753.76.43")).reasons)
    assert count_hand(position("KQJT.A.J32.KT932")).tricks == 4
    assert nil_dangers(position("853..AQJ976.AJ43")) == ("7D", "6D")
    assert nil_dangers(position("65.762.7654.AKQ4")) == ("AC", "KC", "QC")


def test_a_nils_reason_fits_the_hand_and_its_sum_owns_up_to_the_nil():
    before = Standing({"NS": 443, "EW": 489})
    view = position("973.J985.J942.53", (2, 5, 2), dealer="S", before=before)
    assert "A nil, with partner's contract of 5, reaches 593" in said(advise(view).why.reasons)
    assert "spades" not in said(nil_outlook(position(".T9532.984.T8532")))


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


def test_no_sentence_about_a_stake_escapes_its_check():
    codes = re.findall(r"(?m)^((?:cause|aside|read)-[\w-]+) =", source("en"))
    assert {*codes} - IMPLIES.keys() - STILL_AT_STAKE.keys() == {"cause-game"}


def test_a_hint_is_the_usual_card_where_that_is_as_good_and_never_argues_for_another():
    swaps = 0
    for turn in (turn for seed in range(900, 903) for turn in turns(mixed_round(seed).round)):
        if not (view := turn.view).bidding:
            advice = advise(view, 0, 128)
            assert "why-more-usual" not in [reason.code for reason in advice.why.reasons]
            found = trusted_move(view, advice.analysis, Random(0))
            swaps += not advice.options[0].equals(advice.analysis.of(found))
    assert swaps


def test_the_case_for_a_nil_starts_with_what_is_good_in_the_hand():
    told = said(advise(position("6.KQ43.J532.Q642")).why.reasons)
    assert told.startswith("Spades are what sink most nils, and 6♠ is all")
    assert "give a nil low cards to duck with" in told


def test_no_suit_is_called_both_safe_for_a_nil_and_a_danger_to_it():
    view = position("J752.6.KQJT65.65")
    assert "high diamonds have enough lower ones" in said(nil_strengths(view))
    told = said(explain_bid(search(view, 0, 256)[1], "nil").reasons)
    assert "is in diamonds" in told
    assert "high diamonds" not in told
