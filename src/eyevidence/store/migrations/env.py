"""Runs the migrations inside the transaction that opens the workspace."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
