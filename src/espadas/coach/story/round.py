"""Picks the few tricks that a round's story dwells on, and folds the rest."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby, pairwise

from espadas.inference.stakes import Stakes
from espadas.rules import Phase, Seat, Side, Suit, View

from ..plans import plan
from ..reason import Explanation, Reason, Stake
from ..verdict import Verdict
from . import bidding, score
from .beats import Beat
from .choices import FAULTS, MERIT, MOMENTS, Choices
from .spans import span
from .swing import Fall, Outlook, falls, swing, turning_point
from .takeaway import takeaway

OTHER_BEATS, MOST_CHOICES = 3, 8
LAST_NEW_PLAN = 10
INTEREST = {"beat-rescued": 40, "beat-let-off": 40, "beat-had-to-top": 40, "beat-nil-shed": 15}
"""In points of swing, for what makes a trick worth telling the first time that it happens."""
NAMING = "story-well-played", "story-good-habit", "story-serious"
"""Verdicts that say which card the reader played."""
TOLD_ANYWAY = "read-winning", "read-nil-winning", "read-nil-to-play", "cause-", "odds-"


@dataclass(frozen=True)
class Paragraph:
    heading: Reason
    sentences: list[Reason]
    trick: int | None = None
    """Of a beat."""
    about: dict[Reason, int] = field(default_factory=dict)
    """The place of the move that a sentence judges."""
    led: Suit | None = None


@dataclass(frozen=True)
class Story(Choices):
    outlooks: list[Outlook]

    @cached_property
    def line(self) -> list[float]:
        return [sum(outlook.values()) for outlook in self.outlooks]

    @cached_property
    def bidding_view(self) -> View | None:
        views = (turn.view for turn, _ in self.played if turn.seat == self.reader)
        return next((view for view in views if view and view.bidding), None)

    @cached_property
    def falls(self) -> list[Fall]:
        return [] if self.round.bidding else falls(self.round)

    @cached_property
    def turning_point(self) -> int | None:
        escapes = [beat.number for beat in self._beats if beat.lets_a_nil_off]
        if escapes and not self.falls:
            return escapes[-1]
        eventful = [beat.number for beat in self._beats if beat.is_eventful]
        return turning_point(self.round, self.falls, self.line, self.reader, eventful)

    @cached_property
    def _beats(self) -> list[Beat]:
        beats: list[Beat] = []
        for number in range(1, len(self.round.finished_tricks) + 1):
            is_told = any(e.code == "beat-nil-shed" for beat in beats for e in beat.events)
            beats.append(Beat(self.round, number, self.reader, is_a_moral_due=not is_told))
        return beats

    @property
    def _side(self) -> Side:
        return self.round.seating.side(self.reader)

    @property
    def plans(self) -> dict[Side, Reason]:
        sides = () if self.round.bidding else self.round.seating.sides_from(self.reader)
        told = sides if len(sides) == 2 else sides[:1]
        return {side: plan(self.round.after_trick(0), side) for side in told}

    @property
    def moments(self) -> list[int]:
        """Places: the card that won each deciding trick, and the reader's worst and best."""
        numbers = dict.fromkeys(filter(None, (*(f.trick for f in self.falls), self.turning_point)))
        tricks = {number: self.round.tricks[number - 1] for number in numbers}
        deciding = [
            self.round.places_in(n)[trick.cards.index(trick.winning_card)]
            for n, trick in tricks.items()
        ]
        chosen = [*dict.fromkeys([*deciding, *self.faults, *self.merits])]
        return sorted(chosen[: max(MOMENTS, len(deciding) + bool(self.faults))])

    @property
    def verdict(self) -> Iterator[Reason]:
        yield from score.outcome(self.round, self.reader)
        if self.line and self.round.over and not self.turning_point:
            yield Reason("story-quiet")
        if serious := [place for place in self.faults if self.own[place].grade.is_serious]:
            worst = {"foil": self.own[serious[0]].move, "number": self.round.trick_at(serious[0])}
            yield Reason("verdict-mistakes", count=len(serious), **worst)
        elif self.faults:
            yield Reason("verdict-slips", count=len(self.faults))
        elif self.own:
            yield Reason("verdict-faultless")

    @property
    def lesson(self) -> str:
        return takeaway(self, self.falls, bid_was_costly=bool(self._bid_cost))

    def with_more(self, choices: int) -> "Story | None":
        """With room for that many more of the reader's choices, and their tricks, if it can be."""
        fewest = self.fewest + choices
        return replace(self, fewest=fewest) if -OTHER_BEATS <= fewest <= MOST_CHOICES else None

    def paragraphs(self) -> Iterator[Paragraph]:
        yield self._bids()
        if self.plans:
            yield Paragraph(Reason("heading-plans"), [*self.plans.values()])
        chosen = self._chosen(self._beats)
        for is_beat, run in groupby(self._beats, lambda beat: beat.number in chosen):
            group = [*run]
            told = map(self._beat, group) if is_beat else [self._folded(group)]
            yield from (paragraph for paragraph in told if paragraph.sentences)
        if self.round.over:
            view = self.bidding_view
            if view and (fared := [*bidding.how_the_count_fared(self.round, view)]):
                yield Paragraph(Reason("heading-count"), [*fared, *self._bid_cost])
            sums = score.arithmetic(self.round, self.reader)
            yield Paragraph(
                Reason("heading-score"), [*sums, *score.outlook(self.round, self.reader)]
            )
            yield Paragraph(Reason("heading-lesson"), [Reason(f"idea-{self.lesson}.rule")])
        else:
            yield Paragraph(Reason("heading-score"), [Reason("story-stops")])

    def _chosen(self, beats: list[Beat]) -> set[int]:
        swings = [abs(b - a) for a, b in pairwise(self.line)] or [0] * len(beats)
        firsts = {e.code: b.number for b in reversed(beats) for e in b.events if e.code in INTEREST}

        def interest(beat: Beat) -> float:
            praised = MERIT * any(
                self.round.trick_at(place) == beat.number for place in self.merits
            )
            praised += any(self.round.trick_at(place) == beat.number for place in self.habits)
            events = sum(INTEREST[code] for code, first in firsts.items() if first == beat.number)
            # A swing is worth telling only with something to show for it.
            has_a_cause = praised or events or beat.number in self._others_slips
            return praised + events + swings[beat.number - 1] + 1 if has_a_cause else 0

        chosen = {fall.trick for fall in self.falls} | {self.turning_point or 0}
        chosen = (chosen | {self.round.trick_at(place) for place in self.told_faults}) - {0}
        others = [beat for beat in beats if beat.number not in chosen and interest(beat)]
        others.sort(key=interest, reverse=True)
        room = self.fewest + OTHER_BEATS
        chosen |= {beat.number for beat in others[: max(room - len(chosen), 0)]}
        won = [beat for beat in beats if beat.trick.winner == self.reader]
        quiet = (beat.number for beat in (*(b for b in beats if b.is_a_landmark), *won))
        spare = [number for number in dict.fromkeys(quiet) if number not in chosen]
        return chosen | {*spare[: max(room - 1 - len(chosen), 0)]}

    @property
    def _bid_verdict(self) -> Verdict | None:
        return next(iter(self.own.values()), None)

    @cached_property
    def _bid_cost(self) -> list[Reason]:
        return [*bidding.with_a_better_bid(self.round, self.reader, self._bid_verdict)]

    def _bids(self) -> Paragraph:
        view, judged, round = self.bidding_view, self._judged(0), self.round
        verdict = self._bid_verdict
        own = bidding.own_hand(view, round.bids.get(self.reader), verdict) if view else ()
        passes = [reason for reason in judged if self.own[judged[reason]].question == "pass"]
        said = [*(reason for reason in own if reason not in judged), *bidding.auction(round)]
        said += [reason for reason in judged if reason not in passes]
        said += () if round.bidding else [*bidding.contracts(round, self.reader), *passes]
        verdicts = {r: place for r, place in judged.items() if r.code.startswith("story-")}
        return Paragraph(Reason("heading-bids"), said, about=verdicts)

    def _folded(self, beats: list[Beat]) -> Paragraph:
        first, last = beats[0].number, beats[-1].number
        code = "heading-trick" if first == last else "heading-tricks"
        heading = Reason(code, count=len(beats), number=first, last=last)
        counted = [*self._as_counted(beats)]
        is_idle = first == last and not (counted or beats[0].upshots or beats[0].is_ruff)
        said = [] if is_idle else [*span(beats), *counted, *self._new_plan(beats)]
        return Paragraph(heading, said)

    def _beat(self, beat: Beat) -> Paragraph:
        is_turn, judged = beat.number == self.turning_point, self._judged(beat.number)
        code = "heading-turn" if is_turn else "heading-trick"
        is_named = any(reason.code in NAMING for reason in judged)
        own_card_matters = not is_named and (judged or (is_turn and self.reader in beat.nils))
        said = [*beat.narrated(with_own_card=bool(own_card_matters))]
        said += beat.fallen() if is_turn else ()
        said += [*self._as_counted([beat]), *self._swing(beat)]
        if is_turn or not (judged or len(self.told_faults) >= FAULTS):
            said += self._others_mistake(beat.number)
        if any(c.facts.get("seat") == self.reader for c in said[-1].facts.get("clauses", ())[-1:]):
            judged = {_of_that_card(reason): place for reason, place in judged.items()}
        said += [*judged, *self._new_plan([beat])]
        return Paragraph(Reason(code, number=beat.number), said, beat.number, judged, beat.suit)

    def _swing(self, beat: Beat) -> Iterator[Reason]:
        """For a turning point in which nothing fell yet."""
        if beat.number != self.turning_point or any(f.trick == beat.number for f in self.falls):
            return
        if self.falls:
            left = Stakes(beat.after, side := self.falls[0].side)
            yield Reason("beat-led-to-set", side=side, count=left.needs, left=left.left)
        elif not (beat.lets_a_nil_off or beat.makes_a_contract):
            yield swing(*self.outlooks[beat.number - 1 : beat.number + 1])

    def _judged(self, trick: int) -> dict[Reason, int]:
        """The reader's moves in that trick, where they were of their worst or best."""
        told: dict[Reason, int] = {}
        for place in (place for place in self.own if self.round.trick_at(place) == trick):
            verdict = self.own[place]
            if place in self.told_faults:
                cause = verdict.why.cause if trick else Stake.NONE
                first = verdict.better(f"story-better.{cause}")
            elif place in (*self.merits, *self.habits):
                code = "story-well-played" if place in self.merits else "story-good-habit"
                first = Reason(code, card=verdict.move)
            else:
                continue
            why = [Reason("story-again")] if self._is_a_relapse(place) else _gist(verdict.why)
            is_serious = verdict.grade.is_serious and verdict.question != "count"
            weight = [Reason("story-serious", foil=verdict.move)] * is_serious
            told |= dict.fromkeys([*weight, first, *why], place)
        return told

    def _is_a_relapse(self, place: int) -> bool:
        """A fault whose sentences would be those of an earlier one."""
        told = {n: [reason.code for reason in _gist(self.own[n].why)] for n in self.told_faults}
        return any(told[n] == told.get(place) for n in told if n < place)

    def _others_mistake(self, trick: int) -> list[Reason]:
        if not (slip := self._others_slips.get(trick)):
            return []
        seat, verdict = slip
        facts = {"seat": seat, "card": verdict.move, "better": verdict.advice.move}
        return [Reason(f"story-mistake.{verdict.why.cause}", **facts), *_gist(verdict.why)]

    @cached_property
    def _others_slips(self) -> dict[int, tuple[Seat, Verdict]]:
        """By trick: the worst, on what its player could know, if it has a new idea to teach."""
        taught = {self.own[place].why.idea for place in (*self.told_faults, *self.merits)}
        taught.add("judgement")
        slips = [
            (self.round.trick_at(place), turn.seat, verdict)
            for place, (turn, verdict) in enumerate(self.played)
            if turn.phase == Phase.PLAY and turn.seat != self.reader
            if verdict and verdict.grade.is_serious
        ]
        found = {}
        for trick, seat, verdict in sorted(slips, key=lambda slip: -slip[2].why.points):
            is_new = verdict.why.idea not in taught
            if trick not in found and (is_new or trick == self.turning_point):
                found[trick] = seat, verdict
                taught.add(verdict.why.idea)
        return found

    def _as_counted(self, beats: list[Beat]) -> Iterator[Reason]:
        trick = self.bidding_view and bidding.long_spade_trick(self.round, self.bidding_view)
        if any(beat.number == trick for beat in beats):
            yield Reason("beat-long-spade")

    def _new_plan(self, beats: list[Beat]) -> Iterator[Reason]:
        """The reader's, if these tricks changed it and enough are left for that to matter."""
        old, new = (plan(round, self._side) for round in (beats[0].before, beats[-1].after))
        is_new = (new.code, new.facts.get("seat")) != (old.code, old.facts.get("seat"))
        is_new &= new.code != "plan-make"  # what it was doing anyway
        is_new &= not (old.code.startswith("plan-duck") and new.code.startswith("plan-duck"))
        if is_new and beats[-1].number <= LAST_NEW_PLAN:
            yield from (Reason("story-new-plan"), new)


def _of_that_card(reason: Reason) -> Reason:
    """A verdict that comes straight after the card needn't name it again."""
    return Reason(f"{reason.code}.named") if reason.code in NAMING else reason


def _gist(why: Explanation) -> list[Reason]:
    """Without what the story tells anyway: the position, the sum and the odds."""
    return [reason for reason in why.gist or why.reasons if not reason.code.startswith(TOLD_ANYWAY)]
