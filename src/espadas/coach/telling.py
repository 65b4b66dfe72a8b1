"""A review in words, as JSON, for the command line and the browser alike. This loads Numba."""

from dataclasses import dataclass
from typing import Any

from espadas.engine.analysis import opening_chance
from espadas.rules import SPADES, Game, Round, Seat, is_bid
from espadas.text.advice import AdviceWords

from . import events, review
from .hints import advice_json
from .reason import Reason
from .review import Turn
from .verdict import Verdict, judge

PARAGRAPH_TRICKS = (1, 4, 7, 10)
"""Each of these starts a paragraph of the story."""

Json = dict[str, Any]
Judged = tuple[Turn, Verdict | None]


@dataclass(frozen=True)
class Teller:
    game: Game
    reader: Seat
    """The seat that is graded, and is spoken to as "you"."""
    words: AdviceWords
    seed: int = 0

    def judge(self, turn: Turn) -> Verdict | None:
        """The slow part: up to a second."""
        return judge(turn.view, turn.move, self.seed) if turn.view else None

    def review(self, rounds: list[tuple[Round, list[Judged]]]) -> Json:
        return {
            **self._whole_game(),
            "moves": [self.move(*judged) for _, played in rounds for judged in played],
            "rounds": [self.summary(round, played) for round, played in rounds],
        }

    def outline(self, round: Round) -> Json:
        """All that stepping through the round needs, before any move is judged."""
        return {
            **self._whole_game(),
            "round": round.number,
            "rounds": len(self.game.rounds),
            "score": dict(round.before.score),
            "hands": dict(review.with_all_known_hands(round).hands),
            "trumps": round.rules.cards.suits[SPADES],
            "moves": round.moves,
            "winners": [trick.winner for trick in round.finished_tricks],
        }

    def _whole_game(self) -> Json:
        """`chances`: the reader's before each round, and after the last if that is over."""
        game, side = self.game, self.reader.side
        chances = [opening_chance(round, side) for round in game.rounds]
        if game.winner:
            chances.append(float(game.winner == side))
        elif game.round.over:
            chances.append(opening_chance(game.next_round(None), side))
        names = {seat: self.words.name(seat) for seat in Seat}
        return {"seat": self.reader, "names": names, "chances": [round(c, 4) for c in chances]}

    def move(self, turn: Turn, verdict: Verdict | None) -> Json:
        own = verdict and turn.seat == self.reader
        return {
            "round": turn.after.number,
            "seat": turn.seat,
            "move": turn.move,
            "trick": len(turn.after.tricks),
            "reason": self._told(turn, verdict, whole=True),
            "grade": verdict.grade if verdict and own else None,
            "lost": round(verdict.lost, 4) if verdict and own else None,
            "win_chance": round(verdict.option.win_chance, 4) if verdict else None,
            "hint": verdict and turn.view and advice_json(verdict.advice, turn.view, self.words),
        }

    def summary(self, round: Round, played: list[Judged]) -> Json:
        """`line` has the reader's chances within the round, on an axis of rounds played."""
        return {
            "round": round.number,
            "hands": dict(review.with_all_known_hands(round).hands),
            "line": [
                (round.number - 1 + (place + 1) / 57, verdict.option.win_chance)
                for place, (turn, verdict) in enumerate(played)
                if verdict and turn.seat == self.reader
            ],
            "story": self._story(round, played),
            "moments": review.moments(played, self.reader),
        }

    def _story(self, round: Round, played: list[Judged]) -> list[list[Json]]:
        """Paragraphs of sentences. One that tells a move has its place among the round's."""
        paragraphs: list[list[Json]] = [[]]
        for number, (turn, verdict) in enumerate(played):
            if (trick := turn.after.open_trick) and len(trick.cards) == 1:
                paragraphs += [[]] * (len(turn.after.tricks) in PARAGRAPH_TRICKS)
                opening = self._event(Reason("trick", count=len(turn.after.tricks)))
                paragraphs[-1].append(opening | {"heading": True})
            paragraphs[-1].append({"text": self._told(turn, verdict, whole=False), "move": number})
            paragraphs[-1] += map(self._event, events.just_happened(turn.after, self.reader))
        paragraphs.append([*map(self._event, events.ending(round, self.reader))])
        return [paragraph for paragraph in paragraphs if paragraph]

    def _event(self, event: Reason) -> Json:
        return {"text": self.words.event(event, self.reader)}

    def _told(self, turn: Turn, verdict: Verdict | None, *, whole: bool) -> str:
        if not verdict:
            bid = is_bid(turn.move)
            reasons = (Reason("bid-unseen" if bid else "card-unseen", rival=turn.move),)
            return self.words.told(reasons, turn.seat, self.reader)
        worth_telling = whole or turn.seat == self.reader or verdict.grade.is_serious
        told = (*verdict.reasons[: None if whole else 1], *verdict.better * worth_telling)
        return self.words.told(told, turn.seat, self.reader)
