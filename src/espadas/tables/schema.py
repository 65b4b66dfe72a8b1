"""The database as it is now. Every change to it needs a step in `migrations/versions`."""

import sqlalchemy as sa

REVISION = 1
"""The number of the newest step."""

metadata = sa.MetaData()

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    # Null for the local player, whom no cookie can name.
    sa.Column("secret_hash", sa.String(64), unique=True),
)

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("record", sa.JSON, nullable=False),
    sa.Column("live", sa.JSON, nullable=False),
    # Derived from the record, so that a list of games needn't replay each one.
    sa.Column("summary", sa.JSON, nullable=False),
    sa.Column("finished", sa.Boolean, nullable=False),
    sa.Column("updated_at", sa.Double, nullable=False),
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seat", sa.String(1), primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), nullable=False, index=True),
)
