"""Opening SQLite or PostgreSQL at the current format, and its two kinds of transaction."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import sqlalchemy as sql
from sqlalchemy import Connection, Engine

from eyevidence.evidence import quote
from eyevidence.store.errors import BadInput, NotFound
from eyevidence.store.tables import FORMAT

URL_VARIABLE = "EYEVIDENCE_DATABASE"
SQLITE_FILE = "workspace.sqlite"
# Both databases' integers hold it.
LARGEST_NUMBER = 2**31 - 1

_PATIENCE_SECONDS = 120
_WRITER_LOCK = 0x657965
# It keeps the running migration in its modules.
_alembic = threading.Lock()


def now(later: timedelta = timedelta(0)) -> str:
    """In UTC, and of one length, so that text sorts as time does."""
    return (datetime.now(UTC) + later).isoformat(timespec="milliseconds").replace("+00:00", "Z")


class Database:
    def __init__(self, folder: Path, url: str | None, create: bool) -> None:
        self.folder = folder
        self._writer = threading.Lock()
        url = url or os.environ.get(URL_VARIABLE)
        self.is_sqlite = not url
        if not (create or (folder.is_dir() if url else (folder / SQLITE_FILE).exists())):
            raise NotFound(f"{folder}: there is no workspace here")
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.engine = _postgresql(url) if url else _sqlite(folder / SQLITE_FILE)
        except OSError as error:
            raise BadInput(f"{folder}: cannot hold a workspace: {error.strerror}") from None
        try:
            self._migrate(create)
        except sql.exc.DBAPIError as error:
            cause = str(error.orig).partition("\n")[0]
            raise BadInput(f"the workspace's database cannot be opened: {cause}") from None
        finally:
            # So that a process may fork before its first request.
            self.engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Sees the database as of one moment, and holds no writer up."""
        with self.engine.connect() as connection:
            repeatable = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY"
            connection.exec_driver_sql("BEGIN" if self.is_sqlite else repeatable)
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One writer at a time across all processes, as the audit chain has one end."""
        with self._writer, self.engine.begin() as connection:
            lock = f"SELECT pg_advisory_xact_lock({_WRITER_LOCK})"
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else lock)
            yield connection

    def _migrate(self, create: bool) -> None:
        with self.reading() as connection:
            found = _format_of(connection)
        if found == FORMAT:
            return
        if not (found or create):
            raise NotFound("there is no workspace in that database")
        # Imported here: most openings find the current format.
        from alembic import command, config

        settings = config.Config()
        scripts = str(Path(__file__).with_name("migrations"))
        settings.set_main_option("script_location", scripts.replace("%", "%%"))
        with _alembic, self.writing() as connection:
            settings.attributes["connection"] = connection
            command.upgrade(settings, FORMAT)


def _format_of(connection: Connection) -> str | None:
    if not sql.inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(sql.text("SELECT version_num FROM alembic_version"))
    if found is not None:
        require_known(found)
    return found


def require_known(found: str) -> None:
    if not (found.isdecimal() and int(found) <= int(FORMAT)):
        raise BadInput(
            f"the stored format is {quote(found)}, and this eyevidence knows formats up to "
            f"{FORMAT}: install a newer one"
        )


def _sqlite(path: Path) -> Engine:
    # The write-ahead log takes this file's permissions. It is never opened again here: closing any
    # descriptor of it would drop the locks of the process's other connections.
    if not path.exists():
        path.touch(mode=0o600)

    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(
            path, timeout=_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
        )
        for setting in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "secure_delete=1",
            "foreign_keys=1",
        ):
            connection.execute(f"PRAGMA {setting}")
        return connection

    return sql.create_engine(
        "sqlite://", creator=connect, poolclass=sql.QueuePool, max_overflow=-1, hide_parameters=True
    )


def _postgresql(url: str) -> Engine:
    try:
        parsed = sql.make_url(url)
    except (sql.exc.ArgumentError, ValueError):
        parsed = None
    if not parsed or parsed.get_backend_name() not in ("postgresql", "postgres"):
        raise BadInput("the database's address is postgresql://USER:PASSWORD@HOST/NAME")
    try:
        return sql.create_engine(
            parsed.set(drivername="postgresql+psycopg"),
            isolation_level="READ COMMITTED",
            pool_pre_ping=True,
            pool_timeout=_PATIENCE_SECONDS,
            hide_parameters=True,
        )
    except ImportError:
        raise BadInput("PostgreSQL needs: pip install 'eyevidence[postgres]'") from None
