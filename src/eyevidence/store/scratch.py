"""Temporary folders. Each is locked while in use, so a killed process's can be told apart."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout


class Scratch:
    def __init__(self, workspace: Path) -> None:
        self.path = workspace.absolute() / "temporary"

    @contextmanager
    def folder(self) -> Iterator[Path]:
        self.path.mkdir(mode=0o700, exist_ok=True)
        with _held(self.path / secrets.token_hex(12)) as place:
            place.mkdir()
            yield place

    def sweep(self) -> None:
        """Removes all that no living process holds."""
        for place in filter(Path.is_dir, list(self.path.glob("*"))):
            with suppress(Timeout), _held(place):
                pass


@contextmanager
def _held(place: Path) -> Iterator[Path]:
    lock = place.with_suffix(".lock")
    with FileLock(lock, blocking=False, thread_local=False):
        try:
            yield place
        finally:
            shutil.rmtree(place, ignore_errors=True)
            with suppress(OSError):
                lock.unlink()
