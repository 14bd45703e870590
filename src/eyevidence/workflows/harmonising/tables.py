"""The analysis table and its provenance. No text, date or name from a patient's file enters."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import polars as pl

from eyevidence.evidence import Fact
from eyevidence.evidence.facts import BOUND_SIGNS
from eyevidence.evidence.timeline import calendar_days
from eyevidence.privacy.pseudonyms import relative_day
from eyevidence.readers.dates import DATE
from eyevidence.workflows.harmonising.visits import (
    LIFELONG,
    Row,
    Timeline,
    cell_of,
    column_of,
)

KEYS = {
    "study_key": pl.String, "study_id": pl.String, "eye": pl.String, "time_point": pl.String,
    "day": pl.Int64,
}  # fmt: skip
REMARKS = {"quality_flags": pl.String, "remarks": pl.String}
PROVENANCE = {
    "study_key": pl.String, "concept": pl.String, "in_table": pl.Boolean, "day": pl.Int64,
    "value": pl.Float64, "unit": pl.String, "bound": pl.String, "uncertainty": pl.Float64,
    "choice": pl.String, "assertion": pl.String, "flags": pl.String, "codes": pl.String,
    "file": pl.String, "page": pl.Int64, "box": pl.String, "sheet": pl.Int64, "cell": pl.String,
    "span_start": pl.Int64, "span_end": pl.Int64, "device": pl.String, "software": pl.String,
    "method": pl.String,
}  # fmt: skip

# Rows are held as Python objects only this many at a time.
_BATCH = 20_000


class Tables:
    """Takes patients in the order of their rows. Files are numbered as they first appear."""

    def __init__(self) -> None:
        self.file_labels: dict[str, str] = {}
        self._rows: list[dict[str, Any]] = []
        self._readings: list[tuple[Any, ...]] = []
        self._table = [pl.DataFrame(schema=KEYS | REMARKS)]
        self._provenance: list[pl.DataFrame] = []

    def add(self, study_id: str, files: list[str], timeline: Timeline) -> None:
        for file in files:
            self.file_labels.setdefault(file, f"File {len(self.file_labels) + 1}")
        for row in timeline.rows:
            time_point = relative_day(row.day)
            key = f"{study_id}–{row.eye or 'unstated'}–{time_point}"
            if row.cells:
                keys = key, study_id, row.eye, time_point, row.day
                self._rows.append(dict(zip(KEYS, keys, strict=True)) | self._cells(row, timeline))
            self._readings += self._traced(key, row, timeline.start)
        if len(self._readings) > _BATCH:
            self._flush()

    def finish(self) -> tuple[pl.DataFrame, pl.DataFrame]:
        """The table, with its concepts in alphabetical order, and the provenance."""
        self._flush()
        table = pl.concat(self._table, how="diagonal_relaxed")
        concepts = sorted(set(table.columns) - {*KEYS, *REMARKS})
        return table.select(*KEYS, *concepts, *REMARKS), pl.concat(self._provenance)

    def _flush(self) -> None:
        if self._rows:
            self._table.append(pl.from_dicts(self._rows, infer_schema_length=None))
        self._provenance.append(pl.DataFrame(self._readings, schema=PROVENANCE, orient="row"))
        self._rows, self._readings = [], []

    def _cells(self, row: Row, timeline: Timeline) -> dict[str, Any]:
        cells = row.cells.items()
        flags = (f"{column}: {flag}" for column, fact in cells for flag in fact.flags)
        remarks = (
            f"{column}: {remark}"
            for column, fact in cells
            for remark in self._remarks(fact, timeline.start)
        )
        return {column: cell_of(fact) for column, fact in cells} | {
            "quality_flags": "; ".join(flags) or None,
            "remarks": "; ".join(remarks) or None,
        }

    def _remarks(self, fact: Fact, start: str | None) -> Iterator[str]:
        if fact.bound:
            yield _spelt(fact)
        if fact.value and fact.assertion != "present":
            yield f"{fact.value} ({fact.assertion})"
        if "disagreement" in fact.flags:
            stated = (f"{_spelt(each)} in {self._label(each)}" for each in fact.as_read)
            yield " vs ".join(dict.fromkeys(stated))
        if start and fact.concept not in LIFELONG:
            times = {each.time for each in fact.as_read}
            if None in times:
                yield "undated"
            if len(times) > 1 and len({calendar_days(start, time) for time in times if time}) > 1:
                yield "from two days"

    def _label(self, reading: Fact) -> str:
        return self.file_labels[str(reading.source.file)]

    def _traced(self, key: str, row: Row, start: str | None) -> Iterator[tuple[Any, ...]]:
        used = [(each, True) for fact in row.cells.values() for each in fact.as_read]
        for reading, in_table in used + [(each, False) for each in row.unused]:
            source, value = reading.source, reading.value
            is_number = isinstance(value, float)
            yield (
                key,
                column_of(reading),
                in_table,
                calendar_days(start, reading.time) if reading.time else None,
                value if is_number else None,
                reading.unit,
                reading.bound,
                reading.uncertainty,
                None if is_number else value,
                reading.assertion,
                "; ".join(reading.flags) or None,
                code_list(reading.codes) if reading.codes else None,
                self._label(reading),
                source.page,
                " ".join(f"{edge:.1f}" for edge in source.box) if source.box else None,
                source.sheet,
                source.cell,
                *(source.span or (None, None)),
                source.device and _undated(source.device),
                source.software and _undated(source.software),
                source.method,
            )


def code_list(codes: dict[str, str]) -> str | None:
    return "; ".join(f"{system}: {code}" for system, code in sorted(codes.items())) or None


def _spelt(fact: Fact) -> str:
    cell = cell_of(fact)
    return f"{BOUND_SIGNS[fact.bound]}{cell:g}" if isinstance(cell, float) else cell


@cache
def _undated(text: str) -> str:
    return DATE.sub("[date]", text)
