"""What `predict` returns for any model."""

import csv
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from eyevidence.evidence import Problem, UsageError
from eyevidence.models.drift import Drift
from eyevidence.privacy import owner_only
from eyevidence.workflows.options import PathLike

if TYPE_CHECKING:
    import polars as pl


class Predictions(NamedTuple):
    """`table` has a row per key. `drift` compares a visit table with the model's own cohort."""

    table: "pl.DataFrame"
    problems: list[Problem]
    drift: Drift | None = None

    def write(self, out: PathLike) -> Path:
        """Replaces earlier predictions of the same model, and no other file."""
        path = Path(out)
        partial = path.with_name(f".{path.name}.partial") if path.name else path
        try:
            if path.exists() and not self._could_have_written(path):
                raise UsageError(f"{path} exists and is not a table of predictions; name another")
            path.parent.mkdir(parents=True, exist_ok=True)
            partial.unlink(missing_ok=True)
            with owner_only.create(partial) as file:
                self.table.write_csv(file, float_scientific=False)
            return partial.replace(path)
        except OSError as error:
            raise UsageError(f"{path}: {error.strerror or error}") from None

    def _could_have_written(self, path: Path) -> bool:
        if not path.is_file():
            return False
        with path.open(encoding="utf-8", errors="replace") as file:
            header = next(csv.reader([file.readline(1000)]))
        return not header or {*header, "eye"} == {*self.table.columns, "eye"}
