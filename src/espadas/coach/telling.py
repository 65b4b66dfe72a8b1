"""A review in words, as JSON, for the command line and the browser alike. This loads Numba."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import floor

from espadas.engine.analysis import opening_chance
from espadas.messages.coach import Chances, Outline, ReviewedMove, Sentence, Summary, WholeReview
from espadas.records.views import seating_json, trick_json
from espadas.rules import SPADES, Game, Phase, Round, Seat, is_bid
from espadas.rules.moves import UNSEEN
from espadas.text.advice import AdviceWords

from .advice import BUDGET
from .hints import advice_json, explanation_json, idea_json
from .reason import Reason
from .review import Turn
from .story.game import costliest_habit, deciding_rounds
from .story.round import Paragraph, Story
from .story.score import outcome
from .story.swing import outlooks
from .verdict import Verdict, grade_of, judge

OTHERS_BUDGET = 48
"""Their moves aren't graded, so a reason for them can do with fewer deals."""
FEWEST_WORDS, MOST_WORDS = 300, 650

Judged = tuple[Turn, Verdict | None]


def judged(turn: Turn, reader: Seat, seed: int = 0) -> Judged:
    """The slow part."""
    budget = BUDGET if turn.seat == reader else OTHERS_BUDGET
    return turn, judge(turn.view, turn.move, seed, budget) if turn.view else None


def fault_in(turn: Turn) -> Verdict | None:
    """Quicker than `judged`, since a sound move needs no reason."""
    view = turn.view
    return judge(view, turn.move) if view and grade_of(view, turn.move).is_fault else None


@dataclass(frozen=True)
class Teller:
    game: Game
    reader: Seat
    """The seat that is graded, and is spoken to as "you"."""
    words: AdviceWords
    seed: int = 0
    can_search: bool = True
    """Without that, nothing is graded, and the story tells only what happened."""

    def review(self, rounds: list[tuple[Round, list[Judged]]]) -> WholeReview:
        every_move = [one for _, played in rounds for one in played]
        return {
            **self._chances(),
            "moves": [self.move(*one) for one in every_move],
            "rounds": [self.summary(round, played) for round, played in rounds],
            "game": self._whole_game(every_move) if len(rounds) > 1 else None,
        }

    def outline(self, round: Round) -> Outline:
        """How the round ended, and all that stepping through it needs, before any search."""
        return {
            **self._chances(),
            "round": round.number,
            "rounds": len(self.game.rounds),
            "rounds_over": len(self.game.finished_rounds),
            "won": self.game.winner is not None,
            "game": self._deciding_rounds(),
            "verdict": self._told(outcome(round, self.reader)),
            "hands": dict(round.with_known_hands().hands),
            "trumps": round.rules.cards.suits[SPADES],
            "moves": round.moves,
            "phases": [step.phase for step in round.preamble],
            "tricks_of": [*map(round.trick_at, range(len(round.moves)))],
            "seating": seating_json(round.seating),
            "winners": [trick.winner for trick in round.finished_tricks],
        }

    def _whole_game(self, played: Iterable[Judged]) -> str:
        own = [verdict for turn, verdict in played if verdict and turn.seat == self.reader]
        return f"{self._deciding_rounds()} {self.habit(own)}"

    def _deciding_rounds(self) -> str:
        return self._told(deciding_rounds(self.game, self.reader, self._chances()["chances"]))

    def habit(self, own: Iterable[Verdict]) -> str:
        return self._told(costliest_habit(own))

    def _chances(self) -> Chances:
        game, side = self.game, self.game.seating.side(self.reader)
        chances = [opening_chance(round, side) for round in game.rounds]
        if game.winner:
            chances.append(float(game.winner == side))
        elif game.round.over:
            chances.append(opening_chance(game.next_round(None), side))
        names = {seat: self.words.name(seat) for seat in game.seating}
        return {"seat": self.reader, "names": names, "chances": [round(c, 4) for c in chances]}

    def move(self, turn: Turn, verdict: Verdict | None) -> ReviewedMove:
        own = verdict and turn.seat == self.reader
        view = turn.view
        hint = (
            advice_json(verdict.advice, view, self.words, self.reader) if verdict and view else None
        )
        return {
            "round": turn.after.number,
            "seat": turn.seat,
            "move": turn.move,
            "trick": len(turn.after.tricks),
            **explanation_json(verdict.why if verdict else None, self.words),
            "reason": self._told(note_on(turn, verdict)),
            "grade": verdict.grade if verdict and own else None,
            "lost": round(verdict.lost, 4) if verdict and own else None,
            "win_chance": round(verdict.option.win_chance, 4) if verdict else None,
            "hint": hint,
        }

    def summary(self, round: Round, played: list[Judged]) -> Summary:
        round = round.with_known_hands()
        ahead = outlooks(round, self.reader, self.seed) if self.can_search else []
        story = Story(round, self.reader, played, ahead)
        last = round.places_in(round.seating.hand_size).stop
        return {
            "round": round.number,
            "hands": dict(round.hands),
            "tricks": [*map(trick_json, round.finished_tricks)],
            "line": [
                (round.number - 1 + (place + 1) / (last + 1), verdict.option.win_chance)
                for place, verdict in story.own.items()
            ],
            "swing": [floor(margin + 0.5) for margin in story.line],
            "verdict": self._told(story.verdict),
            "takeaway": idea_json(story.lesson, self.words) if round.over else None,
            "plans": {side: self._told([plan]) for side, plan in story.plans.items()},
            "turning_point": story.turning_point,
            "story": self._at_length(story),
            "moments": story.moments,
        }

    def _at_length(self, story: Story, step: int = 0) -> list[list[Sentence]]:
        """A quiet round has room for more of the reader's choices, and a busy one for fewer."""
        told = [*map(self._paragraph, story.paragraphs())]
        words = sum(len(one["text"].split()) for paragraph in told for one in paragraph)
        wanted = (story.round.over and words < FEWEST_WORDS) - (words > MOST_WORDS)
        if wanted and step in (0, wanted) and (other := story.with_more(wanted)):
            return self._at_length(other, wanted)
        return told

    def _paragraph(self, paragraph: Paragraph) -> list[Sentence]:
        told: list[Sentence] = [{"text": self._told([paragraph.heading]), "heading": True}]
        if paragraph.trick:
            told[0]["trick"] = paragraph.trick
        texts = self.words.one_by_one(paragraph.sentences, self.reader, paragraph.led)
        for reason, text in zip(paragraph.sentences, texts, strict=True):
            told.append({"text": text})
            if reason in paragraph.about:
                told[-1]["move"] = paragraph.about[reason]
        return told

    def _told(self, reasons: Iterable[Reason]) -> str:
        return self.words.told(reasons, self.reader)


def note_on(turn: Turn, verdict: Verdict | None) -> Iterator[Reason]:
    is_lead = bool(turn.after.open_trick and len(turn.after.open_trick.cards) == 1)
    if turn.phase in (Phase.COUNT, Phase.PASS):
        is_known = turn.move != UNSEEN
        code, facts = (
            (f"note-{turn.phase}", {"move": turn.move}) if is_known else ("note-face-down", {})
        )
        yield Reason(code, seat=turn.seat, **facts)
    elif is_bid(turn.move):
        yield Reason("note-bid", seat=turn.seat, bid=turn.move)
    else:
        yield Reason("note-lead" if is_lead else "note-card", seat=turn.seat, card=turn.move)
    if verdict:
        yield from verdict.reasons
    elif not turn.view:
        yield Reason("note-unseen")
