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

# These rows and the seats' are written with the log, and can be rebuilt from it. See ``tables.storage``.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("length", Integer, nullable=False),
    Column("summary", Text, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("bot_to_act", Boolean, nullable=False),
    Column("updated", Double, nullable=False),
    # The game and mode are empty only where both the log and the summary of an old table were damaged.
    Column("game", Text, nullable=False, server_default=""),
    Column("edition", Integer, nullable=False, server_default="1"),
    Column("mode", Text, nullable=False, server_default=""),
    Column("outcome", Text),
    Column("summary_version", Integer, nullable=False, server_default="0", index=True),
    Index(
        "ix_tables_bot_to_act", "id", sqlite_where=text("bot_to_act = 1"), postgresql_where=text("bot_to_act")
    ),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("player_id", Text),
    Column("level", Text),
    Column("lent", Boolean, nullable=False),
    Column("resigned", Boolean, nullable=False),
    Column("invited", Boolean, nullable=False),
    Column("result", Text),
    Column("cause", Text),
    Column("bot", Text),
    Column("counts", Boolean, nullable=False),
    sqlite_with_rowid=False,
)

# Whose lists a table is on.
members = Table(
    "members",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("table_id", Text, primary_key=True),
    Column("cleared", Boolean, nullable=False),
)

# For modes that give each player one table for a key, such as a date.
attempts = Table(
    "attempts",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("key", Text, primary_key=True),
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

# One row, which the health check overwrites.
probe = Table("probe", metadata, Column("filler", Text, nullable=False))

# As JSON. A review that is missing, or of another version, is worked out again from the log.
reviews = Table(
    "reviews",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("review", Text, nullable=False),
)
