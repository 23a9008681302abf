"""The schema as it is today. A change here needs a migration, and a test holds the two together."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()

# Times are seconds since 1970.

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # A player's own id, until a one-time code makes them part of another player.
    Column("person", Text, nullable=False, index=True),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, nullable=False),
)

codes = Table(
    "codes",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("expires", Double, nullable=False),
)

# The truth about every table. Rows are only ever added, and the key settles every race.
log = Table(
    "log",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("entry", Text, nullable=False),
    sqlite_with_rowid=False,
)

# Where each log has got to, written with it, so that lists and statistics need replay no game.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("length", Integer, nullable=False),
    Column("summary", Text, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("bot_to_act", Boolean, nullable=False),
    Column("updated", Double, nullable=False),
    Index(
        "ix_tables_bot_to_act", "id", sqlite_where=text("bot_to_act = 1"), postgresql_where=text("bot_to_act")
    ),
)

members = Table(
    "members",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("table_id", Text, primary_key=True),
    Column("cleared", Boolean, nullable=False),
)

watches = Table(
    "watches",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("date", Text, primary_key=True),
    Column("table_id", Text, nullable=False),
)

# Who has a socket open on which server. Used only when several servers share the store.
presence = Table(
    "presence",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("server_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("seen", Double, nullable=False),
)
