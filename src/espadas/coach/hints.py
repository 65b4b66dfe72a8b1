"""A hint as JSON, for `--json` and the browser alike."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, cast

from espadas.messages.coach import Explained, Hint, NamedIdea
from espadas.rules import Bid, Card, Game, Malformed, Move, Rules, Seat, View
from espadas.text.advice import AdviceWords

from .plans import plan
from .reason import Explanation, Reason, Stake

if TYPE_CHECKING:
    from .advice import Advice

UNNAMED = "forced", "level", "judgement"
"""Ideas whose names would add nothing to their sentences."""
ASIDES = "odds-", "bid-level", "count-discounted", "nil-risk-too"
"""What a hint leaves for its second tap."""
TOPICS = ("count-",), ("nil-",), ("game-", "bid-reaches", "bid-both", "bid-they-are", "bid-we-are")
"""Each has a paragraph of a bid's reason."""
MOST_SHOWN, FAR_BEHIND = 4, 25


def bidding_view(hand: Iterable[Card], earlier: Sequence[Bid], rules: Rules) -> View:
    """South holds `hand`, and bids after the `earlier` bids."""
    if len(earlier) >= len(seats := rules.seats.clockwise(Seat.S)):
        raise Malformed("too-many-bids", count=len(earlier))
    round = Game(rules).next_round(seats[-1 - len(earlier)]).dealt({Seat.S: hand})
    for bid in earlier:
        round = round.play(bid)
    return round.view(Seat.S)


def idea_json(code: str, words: AdviceWords) -> NamedIdea:
    return cast(NamedIdea, words.idea(code))


def explanation_json(why: Explanation | None, words: AdviceWords) -> Explained:
    named = [code for code in (why.idea, *why.also) if code not in UNNAMED] if why else []
    return {
        "idea": why.idea if why else None,
        "cause": why.cause if why else Stake.NONE,
        "ideas": [idea_json(code, words) for code in named],
    }


def advice_json(
    advice: "Advice", view: View, words: AdviceWords, reader: Seat | None = None
) -> Hint:
    """To the seat on turn, unless there is another `reader`."""
    reader, matter = reader or view.seat, _few_that_matter(advice)
    nils = dict.fromkeys(s for o in advice.options if o.move in matter for s in o.nils)
    open_nils = [bidder for bidder in nils if not view.taken[bidder]]
    paragraphs = [words.told(run, reader) for _, run in groupby(advice.why.reasons, _topic)]
    is_for_a_set = advice.why.cause == Stake.SET and len(view.seating.sides) == 2
    return {
        "move": advice.move,
        "cards": [advice.move] if view.to_pass else [],
        "advice": _instruction(view, [advice.move], words),
        "reason": " ".join(paragraphs),
        "paragraphs": paragraphs,
        "brief": words.told(
            (r for r in advice.why.reasons if not r.code.startswith(ASIDES)), reader
        ),
        "plan": words.told([plan(view, view.side)], reader) if _has_a_plan(view, reader) else None,
        **explanation_json(advice.why, words),
        "nils": {bidder: words.nil_heading(bidder, reader) for bidder in open_nils},
        "set": words.set_heading() if is_for_a_set else "",
        "bags": words.bags_heading(view.rules),
        "options": [
            {
                "move": option.move,
                "matters": option.move in matter,
                "label": words.label(option.move),
                "win_chance": _as_shown(option.win_chance, 1),
                "error": round(option.error, 4),
                "contract": _as_shown(option.contracts[view.side]),
                "their_contract": _as_shown(option.contracts[view.rival]),
                "nils": {bidder: _as_shown(chance) for bidder, chance in option.nils.items()},
                "bags": round(option.bags[view.side], 1),
            }
            for option in advice.options
        ],
    }


def pass_json(advices: Sequence["Advice"], view: View, words: AdviceWords) -> Hint:
    """One hint for all the cards. Its table of moves is the first card's."""
    cards, said = [one.move for one in advices], [one.why.reasons[0] for one in advices]
    first = advice_json(advices[0], view, words)
    reason = words.told((*said, *advices[-1].why.reasons[1:]), view.seat)
    brief, instruction = words.told(said, view.seat), _instruction(view, cards, words)
    return {
        **first,
        "advice": instruction,
        "reason": reason,
        "paragraphs": [reason],
        "brief": brief,
        "cards": cards,
    }


def quick_json(moves: list[Move], why: Explanation, view: View, words: AdviceWords) -> Hint:
    """It has no odds."""
    reason, has_a_plan = words.told(why.reasons, view.seat), _has_a_plan(view, view.seat)
    return {
        "move": moves[0],
        "cards": moves if view.to_pass else [],
        "advice": _instruction(view, moves, words),
        "reason": reason,
        "paragraphs": [reason],
        "brief": reason,
        "plan": words.told([plan(view, view.side)], view.seat) if has_a_plan else None,
        **explanation_json(why, words),
        "nils": {},
        "set": "",
        "bags": "",
        "options": [],
    }


def _topic(reason: Reason) -> tuple[bool, ...]:
    return tuple(reason.code.startswith(topic) for topic in TOPICS)


def _instruction(view: View, moves: list[Move], words: AdviceWords) -> str:
    if view.to_pass:
        return words.told([Reason("advise-pass", cards=(*moves,))], view.seat)
    return words.instruction(moves[0], view.question)


def _has_a_plan(view: View, reader: Seat) -> bool:
    """With no partners, only the reader's is told."""
    return view.question == "play" and (view.seat == reader or len(view.seating.sides) == 2)


def _few_that_matter(advice: "Advice") -> set[Move]:
    """The advice, its foil, and the best of the rest, with one card for each run of equals."""
    shown = [
        advice.analysis.of(move) for move in (advice.move, advice.why.foil) if move is not None
    ]
    for option in advice.analysis.options:
        is_new = not any(option.equals(other) for other in shown)
        if is_new and len(shown) < (MOST_SHOWN if option.edge > -FAR_BEHIND else 2):
            shown.append(option)
    return {option.move for option in shown}


def _as_shown(chance: float, decimals: int = 0) -> float:
    """Rounded once, as a sentence rounds its percentage, so that a table can't differ from it."""
    return round(round(100 * chance, decimals) / 100, decimals + 2)
