"""A player's graded rounds, and the mistakes in them that come back as puzzles."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import sqlalchemy as sa

from espadas.rules import Problem, Seat

from .schema import graded_rounds, puzzles, seats, tables
from .store import Store, games_of

RECENT_GAMES = 300
"""Statistics and puzzles look no further back."""
MINUTE, DAY = 60, 24 * 3600
WAITS = (10 * MINUTE, DAY, 7 * DAY)
"""Until a puzzle returns, by the times in a row that it was solved. After the last, it is done."""


class SeatRound(NamedTuple):
    table_id: str
    seat: Seat
    round: int
    played_at: float


class Puzzle(NamedTuple):
    table_id: str
    round: int
    moves: int


@dataclass(frozen=True)
class Progress:
    store: Store
    player: str

    def games(self) -> list[tuple[float, bool]]:
        """When each finished game ended, oldest first, and whether the player won it."""
        with self.store.transaction() as db:
            rows = [row for row in self._recent(db) if row.summary["winner"]]
        rows = [row for row in rows if not row.summary.get("retried")]
        return [(row.updated_at, row.seat in row.summary["winner"]) for row in reversed(rows)]

    def rounds(self) -> list[tuple[float, dict[str, Any]]]:
        """When each graded round was played, oldest first, and its facts."""
        query = self._own(graded_rounds).order_by("played_at", "table_id", "round")
        with self.store.transaction() as db:
            return [(row.played_at, row.facts) for row in db.execute(query)]

    def ungraded(self) -> list[SeatRound]:
        """The most recently played game first."""
        with self.store.transaction() as db:
            done = {(row.table_id, row.round) for row in db.execute(self._own(graded_rounds))}
            return [
                SeatRound(row.id, Seat(row.seat), number, row.updated_at)
                for row in self._recent(db)
                for number in _fresh_rounds(row.summary)
                if (row.id, number) not in done
            ]

    def add(self, at: SeatRound, facts: dict[str, Any], mistakes: Iterable[int]) -> None:
        """Does nothing if another request graded it first, or the game has been removed."""
        key = {"table_id": at.table_id, "seat": at.seat, "round": at.round}
        with self.store.transaction() as db:
            seated = seats.select().filter_by(table_id=at.table_id, seat=at.seat).with_for_update()
            if (
                not db.execute(seated).first()
                or db.execute(graded_rounds.select().filter_by(**key)).first()
            ):
                return
            db.execute(graded_rounds.insert().values(**key, played_at=at.played_at, facts=facts))
            for moves in mistakes:
                db.execute(
                    puzzles.insert().values(**key, moves=moves, streak=0, due_at=at.played_at)
                )

    def puzzles(self) -> tuple[list[Puzzle], int]:
        """Those that are due, the newest first, and how many more will return later."""
        query = self._own(puzzles).order_by(puzzles.c.due_at.desc(), "round", "moves")
        with self.store.transaction() as db:
            rows, now = db.execute(query).all(), self.store.clock()
        due = [Puzzle(row.table_id, row.round, row.moves) for row in rows if row.due_at <= now]
        return due, len(rows) - len(due)

    def answered(self, puzzle: Puzzle, *, solved: bool) -> None:
        key, now = puzzle._asdict(), self.store.clock()
        with self.store.transaction() as db:
            row = db.execute(
                self._own(puzzles).where(*(puzzles.c[k] == key[k] for k in key))
            ).first()
            if not row or row.due_at > now:
                raise Problem("puzzle-missing")
            if (streak := row.streak + 1 if solved else 0) == len(WAITS):
                db.execute(puzzles.delete().filter_by(**key))
            else:
                due_at = now + WAITS[streak]
                db.execute(puzzles.update().filter_by(**key).values(streak=streak, due_at=due_at))

    def _own(self, table: sa.Table) -> sa.Select[Any]:
        recent = self._recent_query(tables.c.id).correlate(None)
        mine = sa.select(table).join(seats).where(seats.c.player_id == self.player)
        return mine.where(table.c.table_id.in_(recent))

    def _recent(self, db: sa.Connection) -> list[sa.Row[Any]]:
        columns = tables.c.id, tables.c.updated_at, tables.c.summary, seats.c.seat
        rows = db.execute(self._recent_query(*columns))
        return [row for row in rows if not row.summary.get("scorepad")]

    def _recent_query(self, *columns: sa.ColumnElement[Any]) -> sa.Select[Any]:
        return (
            games_of(self.player, *columns).order_by(tables.c.updated_at.desc()).limit(RECENT_GAMES)
        )


def _fresh_rounds(summary: dict[str, Any]) -> range:
    """The numbers of those that are over, but for a deal that the player had seen."""
    over = summary.get("rounds_over", summary["rounds"] - (not summary["winner"]))
    return range(2 if summary.get("retried") else 1, over + 1)
