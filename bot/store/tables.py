"""The tables as they are today. Each change to them needs a migration."""

import sqlalchemy as sql

metadata = sql.MetaData()

debates = sql.Table(
    "debates",
    metadata,
    sql.Column("id", sql.String(32), primary_key=True),
    sql.Column("token_hash", sql.String(64), nullable=False),
    sql.Column("seed", sql.BigInteger, nullable=False),
    sql.Column("started", sql.DateTime(timezone=True), nullable=False),
)

events = sql.Table(
    "events",
    metadata,
    sql.Column("debate", sql.ForeignKey("debates.id"), primary_key=True),
    sql.Column("position", sql.Integer, primary_key=True),
    sql.Column("body", sql.Text, nullable=False),
    sql.Column("idempotency_key", sql.String(255)),
    sql.UniqueConstraint("debate", "idempotency_key", name="one_turn_a_key"),
)
