"""Who added each recording, so that a device can be held to its share."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("recordings", sa.Column("owner", sa.String(64), nullable=False, server_default=""))
