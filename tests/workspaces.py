"""Workspaces on SQLite and, given EYEVIDENCE_TEST_POSTGRES, each in a database of its own."""

import os
import secrets
from contextlib import ExitStack, contextmanager

import pytest
import sqlalchemy as sql

from eyevidence import Workspace
from eyevidence.store.records import Edit
from tests.helpers import HEADER, NORMAL, rows

SERVER = os.environ.get("EYEVIDENCE_TEST_POSTGRES")
DATABASES = [
    "sqlite",
    pytest.param("postgresql", marks=pytest.mark.skipif(not SERVER, reason="needs PostgreSQL")),
]
DAY, LATER = "2025-03-14", "2025-09-14"


@contextmanager
def new_database():
    name, url = f"test_{secrets.token_hex(8)}", sql.make_url(SERVER)
    server = sql.create_engine(
        url.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT"
    )
    with server.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        try:
            yield url.set(database=name).render_as_string(hide_password=False)
        finally:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    server.dispose()


@pytest.fixture
def new_workspace(tmp_path, monkeypatch):
    """Each has `again()`, which opens it once more, as another process would."""
    monkeypatch.delenv("EYEVIDENCE_DATABASE", raising=False)
    with ExitStack() as stack:

        def new(kind="sqlite"):
            url = stack.enter_context(new_database()) if kind == "postgresql" else None
            folder = tmp_path / f"workspace-{secrets.token_hex(4)}"

            def again(**options):
                opened = stack.enter_context(Workspace(folder, database=url, **options))
                opened.url, opened.again = url, again
                return opened

            return again()

        yield new


@pytest.fixture(params=DATABASES)
def workspace(request, new_workspace):
    return new_workspace(request.param)


def table(values=NORMAL, eye="OD", time=DAY, name=None, patient_id=None):
    """A facts table as the files of a request."""
    lines = (HEADER + rows(values, eye, time)).splitlines()
    for column, cell in (("name", name), ("patient_id", patient_id)):
        if cell:
            lines = [f"{lines[0]},{column}", *(f"{line},{cell}" for line in lines[1:])]
    return {"exam.csv": "\n".join([*lines, ""]).encode()}


def thinnest(value, time=DAY, reason="Misread"):
    name = "OD:thinnest_pachymetry" + f"@{time}" * bool(time)
    return Edit(action="correct", fact=name, value=str(value), reason=reason)


def run_sql(workspace, *statements):
    with workspace.database.engine.begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


def without_guards(workspace, table):
    """As the database's owner can."""
    where = "" if workspace.database.is_sqlite else f" ON {table}"
    run_sql(workspace, *(f"DROP TRIGGER {table}_{event}{where}" for event in ("update", "delete")))
