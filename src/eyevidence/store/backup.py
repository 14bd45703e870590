"""All of a workspace's rows in one encrypted file, which either database can take back."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, literal, select

from eyevidence.store import tables
from eyevidence.store.audit import AuditLog
from eyevidence.store.database import now, require_known
from eyevidence.store.errors import BadInput, Conflict
from eyevidence.store.sealed import seal, unseal

_ROWS_AT_ONCE = 500
# Up to 4 MB each.
_BLOBS_AT_ONCE = 8


class _Label(Struct):
    """The first record. `head` is the audit log's, from outside the database."""

    format: str
    made: str
    head: str | None


class _Rows(Struct):
    table: str
    rows: list[dict[str, Any]]


def back_up(log: AuditLog, path: Path, passphrase: str, actor: str) -> None:
    """As of one moment, while others go on writing. The file appears whole or not at all."""
    if os.path.lexists(path):
        raise Conflict(f"{path} exists, and a backup replaces no file")
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".backup-") as folder:
            (partial := Path(folder, "partial")).touch(mode=0o600)
            with partial.open("wb") as file:
                seal(_records(log, actor), file, passphrase)
                file.flush()
                os.fsync(file.fileno())
            partial.rename(path)
    except OSError as error:
        raise BadInput(f"{path}: cannot write the backup: {error.strerror}") from None


def restore(log: AuditLog, path: Path, passphrase: str, actor: str) -> str:
    """In one transaction, and only into an empty workspace. Returns when the backup was made."""
    try:
        with path.open("rb") as file:
            records = unseal(file, passphrase)
            label = msgspec.msgpack.decode(next(records), type=_Label)
            require_known(label.format)
            with log.restoring(actor, label.head) as connection:
                _require_empty(connection)
                for record in records:
                    batch = msgspec.msgpack.decode(record, type=_Rows)
                    connection.execute(tables.metadata.tables[batch.table].insert(), batch.rows)
    except OSError as error:
        raise BadInput(f"{path}: cannot read the backup: {error.strerror}") from None
    return label.made


def _records(log: AuditLog, actor: str) -> Iterator[bytes]:
    with log.change(actor) as change:
        change.log("backup")
    yield msgspec.msgpack.encode(_Label(tables.FORMAT, now(), log.kept_head()))
    with log.database.reading() as connection:
        for table in tables.metadata.sorted_tables:
            size = _BLOBS_AT_ONCE if table is tables.blobs else _ROWS_AT_ONCE
            query = select(table).execution_options(yield_per=size)
            if table is tables.credentials:
                query = query.where(table.c.kind != "session")
            names = [str(name) for name in table.c.keys()]  # noqa: SIM118
            for rows in connection.execute(query).partitions():
                named = [dict(zip(names, row, strict=True)) for row in rows]
                yield msgspec.msgpack.encode(_Rows(str(table.name), named))


def _require_empty(connection: Connection) -> None:
    for table in tables.metadata.sorted_tables:
        if connection.scalar(select(literal(1)).select_from(table).limit(1)):
            raise Conflict("this workspace holds data: restore into a new folder or database")
