"""Players and tables in the database. Every call blocks until it is committed."""

import logging
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

import sqlalchemy as sa

from espadas.rules import Problem, Seat

from .database import reason_of
from .rows import row_of, table_of
from .schema import players, seats, tables
from .table import Table

LOCAL_PLAYER = "local"
MOST_OPEN_GAMES = 200
PAGE = 50
ABANDONED_DAYS = {"among friends": 30, "alone": 365}
CHANGES = "espadas_changes"
"""The channel on which PostgreSQL tells every process of a table's new version."""

# Built once, since every move runs them.
_BY_ID = tables.c.id == sa.bindparam("key")
_SAVE = tables.update().where(_BY_ID, tables.c.version == sa.bindparam("before"))
_LOAD = sa.select(tables.c.id, tables.c.version, tables.c.record, tables.c.live).where(_BY_ID)
_NOTIFY = sa.select(sa.func.pg_notify(CHANGES, sa.bindparam("news")))


def new_id() -> str:
    return secrets.token_hex(8)


class Store:
    def __init__(self, engine: sa.Engine, clock: Callable[[], float] = time.time) -> None:
        self._engine, self.url, self.clock = engine, engine.url, clock
        self.is_shared = engine.name == "postgresql"

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            logging.getLogger(__name__).error("Storage failed: %s", reason_of(error))
            raise Problem("storage-failed") from error

    def add_player(self) -> tuple[str, str]:
        """A new player's id and secret. Only the secret's hash is kept."""
        player, secret = new_id(), secrets.token_urlsafe(32)
        with self.transaction() as db:
            db.execute(players.insert().values(id=player, secret_hash=_hash(secret)))
        return player, secret

    def player_with(self, secret: str) -> str | None:
        with self.transaction() as db:
            row = db.execute(players.select().where(players.c.secret_hash == _hash(secret))).first()
        return row.id if row else None

    def add(self, table: Table) -> None:
        with self.transaction() as db:
            db.execute(tables.insert().values(id=table.id, **row_of(table, self.clock())))
            for seat, person in table.people.items():
                _seat(db, table, seat, person.player)

    def save(self, table: Table, before: Table | None = None) -> bool:
        """False, with nothing written, unless the stored table is the version just `before`."""
        row = {"key": table.id, "before": table.version - 1, **row_of(table, self.clock())}
        with self.transaction() as db:
            if not db.execute(_SAVE, row).rowcount:
                return False
            old, new = (
                {s: who.player for s, who in t.people.items()} for t in (before or table, table)
            )
            for seat in (seat for seat in Seat if old.get(seat) != new.get(seat)):
                db.execute(seats.delete().filter_by(table_id=table.id, seat=seat))
                if seat in new:
                    _seat(db, table, seat, new[seat])
            if self.is_shared:
                db.execute(_NOTIFY, {"news": f"{table.id}:{table.version}"})
            if not new:
                db.execute(tables.delete().filter_by(id=table.id))
            return True

    def load(self, table_id: str, known: Table | None = None) -> Table:
        """What is `known` of it already needn't be played through again."""
        with self.transaction() as db:
            row = db.execute(_LOAD, {"key": table_id}).first()
        if row is None:
            raise Problem("table-missing")
        return known if known and known.version == row.version else table_of(row, known)

    def games_of(self, player: str, *, finished: bool, skip: int = 0) -> list[dict[str, Any]]:
        """A page of summaries, the most recently played first."""
        columns = tables.c.id, tables.c.updated_at, tables.c.summary, seats.c.seat
        query = games_of(player, *columns).where(tables.c.finished == finished)
        with self.transaction() as db:
            rows = db.execute(query.order_by(tables.c.updated_at.desc()).offset(skip).limit(PAGE))
            return [
                {"id": row.id, "updated_at": row.updated_at, "seat": row.seat, **row.summary}
                for row in rows
            ]

    def forget(self, table_id: str, player: str) -> None:
        """Take a game off a player's list, and delete it once it is on nobody's."""
        at_table = seats.c.table_id == table_id
        with self.transaction() as db:
            if not db.execute(seats.delete().where(at_table, seats.c.player_id == player)).rowcount:
                raise Problem("table-missing")
            db.execute(tables.delete().where(tables.c.id == table_id, ~sa.exists().where(at_table)))

    def expire(self) -> None:
        """Delete unfinished tables that nobody has touched for long, but not the local player's."""
        among_friends = tables.c.live[("company", "host")].as_string().is_not(None)
        local = sa.exists().where(
            seats.c.table_id == tables.c.id, seats.c.player_id == LOCAL_PLAYER
        )
        with self.transaction() as db:
            for kind, which in (("among friends", among_friends), ("alone", ~local)):
                idle = tables.c.updated_at < self.clock() - ABANDONED_DAYS[kind] * 24 * 3600
                db.execute(tables.delete().where(~tables.c.finished, idle, which))


def _seat(db: sa.Connection, table: Table, seat: Seat, player: str) -> None:
    others = games_of(player, sa.func.count()).where(~tables.c.finished, tables.c.id != table.id)
    if db.execute(others).scalar_one() >= MOST_OPEN_GAMES:
        raise Problem("too-many-games", limit=MOST_OPEN_GAMES)
    db.execute(seats.insert().values(table_id=table.id, seat=seat, player_id=player))


def games_of(player: str, *columns: sa.ColumnElement[Any]) -> sa.Select[Any]:
    return sa.select(*columns).select_from(tables.join(seats)).where(seats.c.player_id == player)


def _hash(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
