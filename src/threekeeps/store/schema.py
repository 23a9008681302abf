"""The schema as it is today. A change here needs a migration, and a test holds the two together."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, MetaData, Table, Text, false, text

metadata = MetaData()

# Times are seconds since 1970. Deleting a player removes every row that has their id in `player_id`.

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
    Column("player_id", Text, nullable=False, index=True),
)

codes = Table(
    "codes",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("expires", Double, nullable=False),
)

# The truth about every table. Only deleting a player rewrites a row, and the key settles every race.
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
    Column("clock_began", Double),
    Column("alarm", Double),
    Index(
        "ix_tables_alarm",
        "alarm",
        sqlite_where=text("alarm IS NOT NULL"),
        postgresql_where=text("alarm IS NOT NULL"),
    ),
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
    Column("table_id", Text, primary_key=True, index=True),
    Column("cleared", Boolean, nullable=False),
    Column("seen_end", Boolean, nullable=False, server_default=false()),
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
probe = Table(
    "probe",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("filler", Text, nullable=False),
)

# As JSON. A review that is missing, or of another version, is worked out again from the log.
reviews = Table(
    "reviews",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("review", Text, nullable=False),
)

# One row: when a server was last known to be up. It is kept only while some table's clock runs.
heartbeat = Table(
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seen", Double, nullable=False),
)

# The times in which no server was up, which no clock charges for.
outages = Table(
    "outages",
    metadata,
    Column("began", Double, nullable=False),
    Column("ended", Double, primary_key=True),
)

# Table chat. A message names no seat, since seats can move up before play.
messages = Table(
    "messages",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("player_id", Text, nullable=False, index=True),
    Column("text", Text, nullable=False),
    Column("at", Double, nullable=False),
)

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("endpoint", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
    # The hash of the token that subscribed. Nothing is sent once that is signed out.
    Column("token", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("created", Double, nullable=False),
)

# At most one row: the private key by which push services know this store's servers.
push_key = Table(
    "push_key",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("pem", Text, nullable=False),
)

# Opened records, which expire unless they are on someone's list. Those that 0.1.0 stored have no row.
uploads = Table(
    "uploads",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("size", Integer, nullable=False),
    Column("uploaded", Double, nullable=False),
)

# Which server is thinking about the bot's turn that follows a log of this length.
leases = Table(
    "leases",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("length", Integer, nullable=False),
    Column("server_id", Text, nullable=False),
    Column("expires", Double, nullable=False),
)

# Profiles that were merged keep a key each, until a new one is made.
recovery_keys = Table(
    "recovery_keys",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("hash", Text, nullable=False, index=True),
)

# One row: how many players have been deleted. When it changes, a server checks what it has in memory.
deletions = Table(
    "deletions",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("count", Integer, nullable=False),
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # Not hashed, as every member may pass the link on.
    Column("invitation", Text, nullable=False),
)

club_members = Table(
    "club_members",
    metadata,
    Column("club_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True, index=True),
    Column("id", Text, nullable=False),
    # The order of joining. Unless the club has been handed to someone, the first is its founder.
    Column("number", Integer, nullable=False),
    Column("founder", Boolean, nullable=False),
    # They were removed, and are no member.
    Column("barred", Boolean, nullable=False),
)

club_tables = Table(
    "club_tables",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("club_id", Text, nullable=False, index=True),
)
