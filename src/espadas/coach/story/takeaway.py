"""The one idea to take away from a round."""

from espadas.rules import Phase, is_nil

from ..counting import counted_bid
from ..plans import plan
from ..reason import NILS
from .choices import Choices
from .swing import Fall

_LESSONS = {
    ("nil", True): "cover", ("nil", False): "lead-low", ("set", True): "count",
    ("set", False): "set-or-duck", ("bags", True): "tenth-bag", ("bags", False): "tenth-bag",
}  # fmt: skip
"""By what fell, and whether it was the reader's side's."""
_ALONE = {"set-or-duck": "set-the-leader"}


def takeaway(choices: Choices, falls: list[Fall], *, bid_was_costly: bool) -> str:
    """From the costliest thing that went wrong, or else the reader's best choice."""
    round, own = choices.round, choices.own
    serious = [place for place in choices.faults if own[place].grade.is_serious]
    bids = [place for place in serious if bid_was_costly and not round.trick_at(place)]
    ours = [fall for fall in falls if fall.side == round.seating.side(choices.reader)]
    fallen, overbid = [_lesson_of(fall, choices) for fall in ours], _overbid(choices)
    for_a_nil = [place for place in choices.merits if own[place].why.cause in NILS]
    lessons = (
        *["count"] * ("count" in fallen and overbid > 1),
        *(own[place].why.idea for place in (*bids, *serious)),
        *(lesson for lesson in fallen if lesson != "count" or overbid > 0),
        *(own[place].why.idea for place in (*choices.faults, *for_a_nil)),
        *_our_nils(choices),
        *["tenth-bag"] * _had_no_room(choices),
        *(own[place].why.idea for place in choices.merits),
        *(_lesson_of(fall, choices) for fall in falls),
        *(own[place].why.idea for place in choices.habits),
    )
    return next((idea for idea in lessons if idea != "judgement"), "count")


def _our_nils(choices: Choices) -> list[str]:
    """What brought them home."""
    round, reader = choices.round, choices.reader
    seats = round.seating.sides[round.seating.side(reader)]
    made = (seat for seat in seats if is_nil(round.bids.get(seat)) and not round.taken[seat])
    return ["nil-sheds" if seat == reader else "cover" for seat in made]


def _had_no_room(choices: Choices) -> bool:
    """From the start, the side's plan was to stay clear of the bag penalty."""
    start, side = choices.round.after_trick(0), choices.round.seating.side(choices.reader)
    return plan(start, side).code in ("plan-make-just-that", "plan-make-no-more")


def _overbid(choices: Choices) -> int:
    """By how many tricks the reader's bid was above the count."""
    turns = (turn for turn, _ in choices.played if turn.seat == choices.reader)
    bids = ((turn.move, turn.view) for turn in turns if turn.phase == Phase.BID)
    over = (bid - counted_bid(view) for bid, view in bids if view and isinstance(bid, int))
    return max(over, default=0)


def _lesson_of(fall: Fall, choices: Choices) -> str:
    round, reader = choices.round, choices.reader
    lesson = _LESSONS[fall.kind, fall.side == round.seating.side(reader)]
    if lesson == "cover" and round.tricks[fall.trick - 1].winner == reader:
        return "nil-hand"
    return lesson if round.seating.partners(reader) else _ALONE.get(lesson, lesson)
