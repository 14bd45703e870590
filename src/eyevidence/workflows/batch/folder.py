"""A batch's output folder. Its ledger says which files are ours, and which patients are done."""

import hashlib
import os
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from eyevidence.evidence import UsageError

_FORMAT = 1
_TABLES = """
CREATE TABLE IF NOT EXISTS run (origin);
CREATE TABLE IF NOT EXISTS patients (study_id PRIMARY KEY, fingerprint, record, stated);
CREATE TABLE IF NOT EXISTS files (owner, name, digest, PRIMARY KEY (owner, name));
"""
# The owner of the files that speak of the whole cohort.
COHORT = ""
_LEDGER = Path(".batch", "ledger.sqlite")
_WRITTEN = re.compile(r"\..*|(patients|exclusions|summary)\.csv|cohort.*\.html|reports|fhir|omop")


def holds_results(path: Path) -> bool:
    """Whether it holds what a batch wrote, and nothing else."""
    is_batch = os.access(path / _LEDGER, os.F_OK)
    return is_batch and all(_WRITTEN.fullmatch(each.name) for each in path.iterdir())


def may_hold_patient(path: Path) -> bool:
    """Whether it holds anything, though no batch has written to it."""
    return not os.access(path / _LEDGER, os.F_OK) and any(path.glob("[!.]*"))


@contextmanager
def opened(path: Path, origin: str, names: Iterable[str]) -> Iterator["Folder"]:
    """`origin` stands for the input, and `names` are those of the files for the whole cohort."""
    ledger = path / _LEDGER
    try:
        if not ledger.exists():
            _refuse_taken(path / name for name in names)
        ledger.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(sqlite3.connect(ledger, timeout=0)) as database:
            # The lock lasts until the process ends, however it ends.
            for setting in ("locking_mode=EXCLUSIVE", "journal_mode=WAL", "synchronous=NORMAL"):
                database.execute(f"PRAGMA {setting}")
            database.executescript(f"BEGIN EXCLUSIVE; {_TABLES} COMMIT;")
            own = (f"{_FORMAT} {origin}",)
            if (known := database.execute("SELECT origin FROM run").fetchone()) not in (None, own):
                raise UsageError(
                    f"{path} holds the batch of another PATH or key; name a new folder"
                )
            if not known:
                with database:
                    database.execute("INSERT INTO run VALUES (?)", own)
            yield Folder(path, database)
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
            raise UsageError(f"{path}: another batch is writing to this folder") from None
        raise UsageError(f"{path}: the batch's records cannot be kept: {error}") from None
    except OSError as error:
        raise UsageError(f"{path}: cannot write the batch: {error.strerror}") from None


class Folder:
    def __init__(self, path: Path, database: sqlite3.Connection) -> None:
        self.path, self._database = path, database
        self.drafts = path / ".batch" / "drafts"
        self.drafts.mkdir(exist_ok=True)

    def recall(self, study_id: str, fingerprint: str) -> tuple[bytes, str | None] | None:
        """The patient's record and stated ID, if they were done just so and their files remain."""
        query = "SELECT record, stated FROM patients WHERE study_id = ? AND fingerprint = ?"
        row = self._database.execute(query, (study_id, fingerprint)).fetchone()
        is_whole = row and all(path.is_file() for path, _ in self._files(study_id))
        return row if is_whole else None

    def remember(self, study_id: str, fingerprint: str, record: bytes, stated: str | None) -> None:
        with self._database:
            row = study_id, fingerprint, record, stated
            self._database.execute("REPLACE INTO patients VALUES (?, ?, ?, ?)", row)

    def owners(self) -> Iterator[str]:
        last = COHORT
        query = (
            "SELECT min(owner) FROM (SELECT min(owner) AS owner FROM files WHERE owner > ?1 "
            "UNION SELECT min(study_id) FROM patients WHERE study_id > ?1)"
        )
        while last := self._database.execute(query, (last,)).fetchone()[0]:
            yield last

    def forget(self, owner: str) -> None:
        """Removes the owner's files, unless one was changed since it was written."""
        files = [(path, digest) for path, digest in self._files(owner) if os.path.lexists(path)]
        _refuse_taken(path for path, digest in files if _digest(path) != digest)
        with self._database:
            self._database.execute("DELETE FROM patients WHERE study_id = ?", (owner,))
        for path, _ in files:
            path.unlink()
        with self._database:
            self._database.execute("DELETE FROM files WHERE owner = ?", (owner,))

    def write(self, owner: str, name: str, content: bytes) -> None:
        draft = self.drafts / "file"
        draft.write_bytes(content)
        self.publish(owner, name, draft)

    def publish(self, owner: str, name: str, draft: Path) -> None:
        """It is in the ledger before it appears, and it appears whole."""
        target = self.path / name
        _refuse_taken([target])
        with self._database:
            row = owner, name, _digest(draft)
            self._database.execute("REPLACE INTO files VALUES (?, ?, ?)", row)
        target.parent.mkdir(exist_ok=True)
        draft.chmod(0o600)
        draft.rename(target)

    def written(self) -> list[Path]:
        return [path for path, _ in self._files(COHORT)]

    def _files(self, owner: str) -> list[tuple[Path, str]]:
        query = "SELECT name, digest FROM files WHERE owner = ? ORDER BY rowid"
        rows = self._database.execute(query, (owner,))
        return [(self.path / name, digest) for name, digest in rows]


def _refuse_taken(paths: Iterable[Path]) -> None:
    if taken := next(filter(os.path.lexists, paths), None):
        cause = "this batch did not write it, or it was changed since"
        raise UsageError(f"{taken}: {cause}; move it, or name another folder")


def _digest(path: Path) -> str | None:
    with suppress(IsADirectoryError, FileNotFoundError), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
    return None
