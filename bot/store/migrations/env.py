"""Alembic's entry point. The connection is handed over by `bot.store.database`."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
with context.begin_transaction():
    context.run_migrations()
