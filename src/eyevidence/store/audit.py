"""The audit log: a hash chain, whose last link is also kept in a file outside the database."""

import hashlib
import re
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple, get_args
from urllib.parse import quote

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, astuple, replace
from sqlalchemy import Connection, select

from eyevidence.store.database import LARGEST_NUMBER, Database, now
from eyevidence.store.errors import BadInput
from eyevidence.store.tables import audit

Action = Literal[
    "list", "read", "create", "add", "correct", "exclude", "reread", "reassess", "narrate",
    "sign", "reject", "rate", "deidentify", "export", "erase", "backup", "restore", "anchor",
    "login", "login_failed", "logout", "user", "token",
]  # fmt: skip

NAME = re.compile(r"\w[\w.@-]{0,63}")
_DETAIL = re.compile(r"[\w.@:=, -]{0,200}")


class Entry(Struct, frozen=True):
    """`detail` is a code, a count or a user's name: never a patient's data, nor typed text."""

    number: int
    at: str
    actor: str
    action: str
    case_id: str | None
    version: int | None
    detail: str
    hash: str


class Verification(Struct, frozen=True):
    """`head` is `NUMBER:HASH` of the last entry, to note down elsewhere."""

    ok: bool
    entries: int
    head: str
    fault: str | None = None


class _Head(NamedTuple):
    number: int
    hash: str

    def __str__(self) -> str:
        return f"{self.number}:{self.hash}"


_START = _Head(0, "0" * 64)
_ENTRIES = select(*(audit.c[name] for name in Entry.__struct_fields__))


def _head_in(text: str) -> _Head | None:
    found = re.fullmatch(r"([0-9]{1,9}):([0-9a-f]{64})", text.strip())
    return _Head(int(found[1]), found[2]) if found else None


def _link(previous: str, entry: Entry) -> str:
    return hashlib.sha256(msgspec.json.encode([previous, *astuple(entry)[:-1]])).hexdigest()


def _last(connection: Connection) -> _Head:
    last = select(audit.c.number, audit.c.hash).order_by(audit.c.number.desc()).limit(1)
    return _Head(*connection.execute(last).first() or _START)


def _holds(connection: Connection, head: _Head) -> bool:
    found = connection.scalar(select(audit.c.hash).where(audit.c.number == head.number))
    return head == _START or found == head.hash


def require_actor(actor: str) -> None:
    if not NAME.fullmatch(actor):
        raise BadInput("a user's name is up to 64 letters, digits and the marks . @ - _")


class Change:
    """A write, and the entries that commit or fail with it."""

    def __init__(self, connection: Connection, actor: str) -> None:
        self.connection, self.actor, self.head = connection, actor, _last(connection)

    def log(
        self,
        action: Action,
        case_id: str | None = None,
        version: int | None = None,
        detail: str = "",
    ) -> None:
        if action not in get_args(Action) or not _DETAIL.fullmatch(detail):
            raise BadInput("the audit log takes a known action and a short code")
        entry = Entry(self.head.number + 1, now(), self.actor, action, case_id, version, detail, "")
        entry = replace(entry, hash=_link(self.head.hash, entry))
        self.connection.execute(audit.insert(), asdict(entry))
        self.head = _Head(entry.number, entry.hash)


class AuditLog:
    def __init__(self, database: Database) -> None:
        self.database, self._keeper = database, threading.Lock()
        name = quote(database.engine.url.database or "postgresql", safe="")
        self._file = database.folder / (
            "audit.head" if database.is_sqlite else f"audit.{name}.head"
        )

    @contextmanager
    def change(self, actor: str) -> Iterator[Change]:
        """The only way in which the workspace is written to."""
        require_actor(actor)
        with self.database.writing() as connection:
            change, kept = Change(connection, actor), self._kept()
            if kept is None:
                if change.head != _START:
                    change.log("anchor")
                else:
                    self._keep(_START)
            # A head that the log has lost stays in its file, or this write would hide the loss.
            is_sound = kept is None or _holds(connection, kept)
            yield change
        with self._keeper:
            # A later write may have been quicker to get here.
            if is_sound and change.head.number > (self._kept() or _START).number:
                self._keep(change.head)

    @contextmanager
    def restoring(self, actor: str, head: str | None) -> Iterator[Connection]:
        """For filling an empty database. `head` is the one kept beside the log's source."""
        require_actor(actor)
        with self.database.writing() as connection:
            yield connection
            change, kept = Change(connection, actor), _head_in(head or "") or _START
            change.log("restore")
            is_sound = _holds(connection, kept)
        self._keep(change.head if is_sound else kept)

    def kept_head(self) -> str | None:
        return str(kept) if (kept := self._kept()) else None

    def entries(
        self, case_id: str | None, actor: str | None, before: int | None, limit: int
    ) -> list[Entry]:
        """The newest first."""
        if not all(0 <= number <= LARGEST_NUMBER for number in (limit, before or 0)):
            raise BadInput("an entry's number and the limit are positive")
        query = _ENTRIES.order_by(audit.c.number.desc()).limit(limit)
        for column, wanted in ((audit.c.case_id, case_id), (audit.c.actor, actor)):
            if wanted is not None:
                query = query.where(column == (wanted if NAME.fullmatch(wanted) else ""))
        if before is not None:
            query = query.where(audit.c.number < before)
        with self.database.reading() as connection:
            return [Entry(*row) for row in connection.execute(query)]

    def verify(self, noted: str | None = None) -> Verification:
        """`noted` is the `head` of an earlier verification."""
        if noted is not None and not _head_in(noted):
            raise BadInput("a head is NUMBER:HASH, as an earlier verification gave it")
        # The file first: it must not be newer than what the transaction sees.
        kept = self._kept()
        with self.database.reading() as connection:
            last = _last(connection)
            fault = _first_break(connection)
            for head in filter(None, (kept, _head_in(noted or ""))):
                if not (fault or _holds(connection, head)):
                    fault = f"entry {head.number} is not as it was: the log was cut or rewritten"
        if not (fault or kept or noted or last == _START):
            fault = f"{self._file.name} is missing or damaged, so a cut end could not be seen"
        return Verification(fault is None, last.number, str(last), fault)

    def _kept(self) -> _Head | None:
        return _head_in(self._file.read_text(errors="replace")) if self._file.exists() else None

    def _keep(self, head: _Head) -> None:
        with tempfile.NamedTemporaryFile("w", dir=self._file.parent, delete=False) as file:
            file.write(f"{head}\n")
        Path(file.name).replace(self._file)


def _first_break(connection: Connection) -> str | None:
    head = _START
    for row in connection.execute(
        _ENTRIES.order_by(audit.c.number).execution_options(yield_per=5000)
    ):
        entry = Entry(*row)
        if entry.number != head.number + 1:
            return f"entry {head.number + 1} is missing"
        if entry.hash != _link(head.hash, entry):
            return f"entry {entry.number} was changed or moved"
        head = _Head(entry.number, entry.hash)
    return None
