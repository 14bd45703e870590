"""Files about patients, kept from a shared machine's other users."""

import os
from pathlib import Path
from typing import BinaryIO


def create(path: Path) -> BinaryIO:
    """A new file that only its owner can read. An existing one raises `FileExistsError`."""
    return open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600))
