"""Alembic migrations, which `bot.store.database` runs."""
