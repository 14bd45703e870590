"""OMOP tables written as their patients arrive, so that memory does not grow with them."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from eyevidence.evidence import UsageError
from eyevidence.privacy import owner_only
from eyevidence.reports.omop import COLUMNS, NotExportable, Row, RowMaker
from eyevidence.workflows.assessment import Result
from eyevidence.workflows.exchange.record import on_record

_ROWS_AT_ONCE = 5000


class LeftOut(Struct, frozen=True):
    study_id: str
    reason: str


class OmopExport(Struct, frozen=True):
    """`rows` counts by table. There are no `files` if nobody could be exported."""

    files: list[Path]
    rows: dict[str, int]
    left_out: list[LeftOut]


def write_tables(results: Iterable[Result], folder: Path) -> OmopExport:
    """The tables appear only when all are complete, and never replace others."""
    targets = [folder / f"{table}.csv" for table in COLUMNS]
    if taken := next(filter(Path.exists, targets), None):
        raise UsageError(f"{taken} exists, and its keys would clash; name another folder")
    maker, left_out = RowMaker(), []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".omop-", dir=folder) as draft:
            tables = {name: _Table(Path(draft, f"{name}.csv")) for name in COLUMNS}
            for result in map(on_record, results):
                try:
                    made = result.case, result.assessments, result.knowledge, result.study_id
                    for name, row in maker.rows(*made):
                        tables[name].add(row)
                except NotExportable as reason:
                    left_out.append(LeftOut(result.study_id, str(reason)))
            targets = targets if maker.counts else []
            for target in targets:
                tables[target.stem].flush()
            for target in targets:
                tables[target.stem].path.rename(target)
    except OSError as error:
        raise UsageError(f"{folder}: cannot write the tables: {error.strerror}") from None
    return OmopExport(targets, {name: maker.counts[name] for name in COLUMNS}, left_out)


class _Table:
    def __init__(self, path: Path) -> None:
        self.path, self._columns = path, COLUMNS[path.stem]
        self._rows: list[Row] = []
        with owner_only.create(path) as file:
            file.write(f"{','.join(self._columns)}\n".encode())

    def add(self, row: Row) -> None:
        self._rows.append(row)
        if len(self._rows) == _ROWS_AT_ONCE:
            self.flush()

    def flush(self) -> None:
        import polars as pl

        from eyevidence.reports.spreadsheet import safe_csv

        rows = pl.DataFrame({name: [row.get(name) for row in self._rows] for name in self._columns})
        # The header is written already, without the byte order mark that database loaders keep.
        with self.path.open("ab") as file:
            file.write(safe_csv(rows).partition(b"\n")[2])
        self._rows.clear()
