"""A model's version is a digest of its files, so it changes with any weight."""

import hashlib
from functools import cache
from pathlib import Path

from eyevidence.models.fitted import SHIPPED

OWN = "own"


def version_of(folder: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(folder.iterdir()):
        if file.is_file() and file.suffix != ".md":
            digest.update(file.read_bytes())
    return digest.hexdigest()[:12]


def model_versions(own: Path | None = None) -> dict[str, str]:
    """Of the shipped models by name, and of a clinic's own."""
    return _shipped() | ({OWN: version_of(own)} if own else {})


@cache
def _shipped() -> dict[str, str]:
    return {each.name: version_of(each) for each in sorted(SHIPPED.iterdir()) if each.is_dir()}
