"""Debates and their events."""

import sqlalchemy as sql
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "debates",
        sql.Column("id", sql.String(32), primary_key=True),
        sql.Column("token_hash", sql.String(64), nullable=False),
        sql.Column("seed", sql.BigInteger, nullable=False),
        sql.Column("started", sql.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "events",
        sql.Column("debate", sql.String(32), sql.ForeignKey("debates.id"), primary_key=True),
        sql.Column("position", sql.Integer, primary_key=True),
        sql.Column("body", sql.Text, nullable=False),
        sql.Column("idempotency_key", sql.String(255)),
        sql.UniqueConstraint("debate", "idempotency_key", name="one_turn_a_key"),
    )
