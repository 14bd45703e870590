"""A table that names image files, a row per photograph or eye."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from eyevidence.evidence import UnusableInput, quote
from eyevidence.knowledge.base import name_key
from eyevidence.readers.files import content
from eyevidence.readers.table_headers import PATIENT_NAMES
from eyevidence.readers.table_loader import OVERFULL, only_table

_FILE_NAMES = ("file name", "file path", "path", "image", "image path", "photo", "scan", "文件")
_ALIASES = dict.fromkeys(map(name_key, _FILE_NAMES), "file") | PATIENT_NAMES


class ImageCohort(NamedTuple):
    """`columns` holds those of the wanted ones that the table has, each cell as it was given.

    `rows` are numbered as a spreadsheet does. Empty rows are left out.
    """

    folder: Path
    rows: list[int]
    columns: dict[str, list[str]]
    overfull: set[int]

    def file(self, index: int, column: str = "file") -> Path:
        """Absolute, or relative to the table, with either kind of slash."""
        if index in self.overfull:
            raise UnusableInput(OVERFULL)
        if not (cell := self.columns[column][index].strip()):
            raise UnusableInput("no file is named")
        return self.folder / cell.replace("\\", "/")


def read_image_cohort(
    path: Path, key: str, others: Collection[str], aliases: Mapping[str, str] | None = None
) -> ImageCohort:
    """The header is the row that names `key`. `aliases` are other names of the columns."""
    wanted = (key, *others)
    names = _ALIASES | {name_key(alias): name for alias, name in (aliases or {}).items()}
    names |= {name_key(name): name for name in wanted}

    def fit(row: list[str]) -> tuple[int, ...]:
        found = {names.get(name_key(cell)) for cell in row} & set(wanted)
        return (len(found), sum(map(bool, row))) if key in found else ()

    table = only_table(content(path), fit)
    if not table.fit:
        raise UnusableInput(f"not a cohort table: no row names a `{key}` column")
    if not table.body:
        raise UnusableInput("the table has no rows below its header")
    columns = {}
    for name in wanted:
        if (places := table.places(name, names))[1:]:
            cell = quote(table.header[places[1]])
            raise UnusableInput(f"row {table.start + 1}: {cell} repeats the `{name}` column")
        if places:
            columns[name] = table.column(places[0])
    overfull = {at for at, row in enumerate(table.body.values()) if table.is_overfull(row)}
    return ImageCohort(path.parent, [index + 1 for index in table.body], columns, overfull)
