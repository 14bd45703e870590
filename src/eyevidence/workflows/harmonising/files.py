"""A study's tables and their link, as files."""

from pathlib import Path

import polars as pl

from eyevidence.evidence import UsageError
from eyevidence.privacy import owner_only
from eyevidence.reports.output import save
from eyevidence.reports.spreadsheet import safe_csv


def write_study(tables: dict[str, pl.DataFrame], folder: Path) -> list[Path]:
    try:
        return save(
            {f"{name}.csv": safe_csv(table) for name, table in tables.items()}, folder, "study"
        )
    except OSError as error:
        raise UsageError(f"{folder}: cannot write the tables: {error.strerror}") from None


def write_link(link: pl.DataFrame, path: Path) -> None:
    """Readable by its owner alone."""
    content = safe_csv(link)
    try:
        if not (path.is_file() and path.read_bytes() == content):
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with owner_only.create(path) as file:
                file.write(content)
    except FileExistsError:
        raise UsageError(f"{path} exists, and is not this study's link; name another") from None
    except OSError as error:
        raise UsageError(f"{path}: cannot write the link: {error.strerror}") from None
