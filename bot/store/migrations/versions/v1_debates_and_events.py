"""Debates and their events, classes and their seats, and flagged replies."""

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
        sql.Column("expires", sql.Float),
    )
    op.create_table(
        "events",
        sql.Column("debate", sql.String(32), sql.ForeignKey("debates.id"), primary_key=True),
        sql.Column("position", sql.Integer, primary_key=True),
        sql.Column("body", sql.Text, nullable=False),
        sql.Column("idempotency_key", sql.String(255)),
        sql.UniqueConstraint("debate", "idempotency_key", name="one_turn_a_key"),
    )
    op.create_table(
        "classes",
        sql.Column("id", sql.String(32), primary_key=True),
        sql.Column("token_hash", sql.String(64), nullable=False),
        sql.Column("code", sql.String(16), unique=True),
        sql.Column("code_expires", sql.Float, nullable=False),
        sql.Column("expires", sql.Float),
        sql.Column("setup", sql.Text, nullable=False),
        sql.Column("clock", sql.Text, nullable=False),
    )
    op.create_table(
        "seats",
        sql.Column("debate", sql.String(32), sql.ForeignKey("debates.id"), primary_key=True),
        sql.Column("class_id", sql.String(32), sql.ForeignKey("classes.id"), nullable=False),
        sql.Column("nickname", sql.String(64), nullable=False),
        sql.UniqueConstraint("class_id", "nickname", name="one_seat_a_nickname"),
    )
    op.create_table(
        "flags",
        sql.Column("debate", sql.String(32), sql.ForeignKey("debates.id"), primary_key=True),
        sql.Column("turn", sql.Integer, primary_key=True),
        sql.Column("body", sql.Text, nullable=False),
    )
