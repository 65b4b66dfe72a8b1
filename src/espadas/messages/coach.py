"""Hints, reviews, lessons and practice."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from espadas.rules import Card, Move, Seat, Side

from .game import Seating
from .table import Table, Trick


class NamedIdea(TypedDict):
    idea: str
    name: str
    rule: str


class Explained(TypedDict):
    idea: str | None
    cause: str
    ideas: Sequence[NamedIdea]
    """The glossary's entries for it, its own first."""


class Option(TypedDict):
    move: Move
    matters: bool
    label: str
    win_chance: float
    error: float
    contract: float
    their_contract: float
    nils: Mapping[Seat, float]
    bags: float


class Hint(Explained):
    move: Move
    advice: str
    reason: str
    paragraphs: list[str]
    """The reason, for a page."""
    brief: str
    """The reason without its odds and asides."""
    plan: str | None
    nils: Mapping[Seat, str]
    set: str
    """A heading for the odds of a set, where that is the cause."""
    bags: str
    options: Sequence[Option]
    cards: Sequence[Move]
    """All that are to be passed, if any. `move` is the first."""


class Caution(Explained):
    grade: str
    warning: str


class NoCaution(TypedDict):
    warning: None


class Answer(Explained):
    """To a move tried in a puzzle or a drill."""

    solved: bool
    grade: str | None
    reason: str
    hint: Hint


class Chances(TypedDict):
    seat: Seat
    names: Mapping[Seat, str]
    chances: Sequence[float]
    """The reader's before each round, and after the last if that is over."""


class Outline(Chances):
    round: int
    rounds: int
    rounds_over: int
    won: bool
    game: str
    verdict: str
    hands: Mapping[Seat, Sequence[Card]]
    trumps: Sequence[Card]
    moves: Sequence[tuple[Seat, Move]]
    phases: Sequence[str]
    """Of the moves before the first lead."""
    tricks_of: Sequence[int]
    seating: Seating
    winners: Sequence[Seat]


class ReviewedMove(Explained):
    round: int
    seat: Seat
    move: Move
    trick: int
    reason: str
    grade: str | None
    lost: float | None
    win_chance: float | None
    hint: Hint | None


class Sentence(TypedDict):
    text: str
    heading: NotRequired[bool]
    trick: NotRequired[int]
    """Of a beat, on its heading."""
    move: NotRequired[int]
    """The place of the move that it judges."""


class Summary(TypedDict):
    round: int
    hands: Mapping[Seat, Sequence[Card]]
    tricks: Sequence[Trick]
    line: Sequence[tuple[float, float]]
    """The reader's chances within the round, on an axis of rounds played."""
    swing: Sequence[int]
    verdict: str
    takeaway: NamedIdea | None
    plans: Mapping[Side, str]
    turning_point: int | None
    story: Sequence[Sequence[Sentence]]
    moments: Sequence[int]


class WholeReview(Chances):
    moves: Sequence[ReviewedMove]
    rounds: Sequence[Summary]
    game: str | None


class ReviewLine(TypedDict, total=False):
    """One of these: the outline comes first, then each move, and the summary last."""

    outline: Outline
    move: ReviewedMove
    summary: Summary


class Habit(TypedDict):
    text: str


class Glossary(TypedDict):
    topics: Mapping[str, Sequence[str]]
    drills: Sequence[str]


class LessonStep(TypedDict):
    table: Table
    note: str | None
    question: str | None
    move: Move | None
    replies: Mapping[str, str]
    accepted: Sequence[str]


class Drill(TypedDict):
    puzzle: int
    table: Table
    link: str


class Puzzles(TypedDict):
    due: int
    later: int
    puzzle: NotRequired[tuple[str, int, int]]
    table: NotRequired[Table]
    link: NotRequired[str]


class Trend(TypedDict):
    mean: float
    count: int
    line: Sequence[tuple[float, float]]


class Grading(TypedDict):
    ungraded: int


class Rating(TypedDict):
    rating: float
    """Points a round against `master` in the same seat."""
    error: float
    """Half the width of its 95% interval."""
    rounds: int
    more_rounds: int
    """Before it can be trusted."""
    left_out: int
    """Choices that had help."""
    parts: Mapping[str, float]
    costliest: str | None
    """A drill."""
    trend: Sequence[float]
    levels: Mapping[str, int]
    between: tuple[str | None, str | None]
    """The levels below and above it, or twice the one that it is like."""


class Progress(Grading):
    rating: Rating | None
    trends: Mapping[str, Trend]
    puzzles: Puzzles
