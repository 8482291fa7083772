"""The database as it is today. Every change here needs a migration."""

from sqlalchemy import Column, Float, ForeignKey, Integer, MetaData, String, Table, Text, UniqueConstraint

REVISION = "0001"

metadata = MetaData()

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

# Devices that have opened the link that the server prints. They may host any table.
owners = Table("owners", metadata, Column("device", String(64), primary_key=True))
