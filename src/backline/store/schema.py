"""The database as it is today. Every change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

REVISION = "0001"

metadata = MetaData()

version = Table("alembic_version", metadata, Column("version_num", String(32), primary_key=True))

tables = Table(
    "tables",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("game", String(64), nullable=False),
    Column("played_at", Float, nullable=False),
    # What lists show of a table, so that they need not fold its log.
    Column("card", Text, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("code", String(16), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("command_id", String(64)),
    Column("body", Text, nullable=False),
    UniqueConstraint("code", "command_id", name="one_entry_a_command"),
)

# A cache: any row may be deleted at any time.
snapshots = Table(
    "snapshots",
    metadata,
    Column("code", String(16), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, nullable=False),
    Column("checksum", BigInteger, nullable=False),
    Column("fingerprint", String(64), nullable=False),
    Column("body", LargeBinary, nullable=False),
)

songbook = Table(
    "songbook",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("title", Text, nullable=False),
    Column("owner", String(64), nullable=False),
    Column("saved_at", Float, nullable=False),
    Column("toml", Text, nullable=False),
)

recordings = Table(
    "recordings",
    metadata,
    Column("sha256", String(64), primary_key=True),
    Column("media_type", String(32), nullable=False),
    Column("saved_at", Float, nullable=False),
    Column("size", BigInteger, nullable=False),
    Column("owner", String(64), nullable=False),
    Column("whole", Boolean, nullable=False),
)

recording_parts = Table(
    "recording_parts",
    metadata,
    Column("sha256", String(64), ForeignKey("recordings.sha256", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("audio", LargeBinary, nullable=False),
)

# Devices that have opened the link that the server prints. They may host any table.
owners = Table("owners", metadata, Column("device", String(64), primary_key=True))
