"""`export_scans`: one patient's quality table, and every frame as a lossless image."""

import dataclasses
import io
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from eyevidence.evidence import Eye, Problem, UsageError
from eyevidence.evidence.scans import Check, Modality, Pattern, Scan
from eyevidence.evidence.timeline import calendar_days, moment, study_day
from eyevidence.privacy import owner_only
from eyevidence.readers import DateOrder, ReadOptions, read_paths
from eyevidence.workflows.case import gather
from eyevidence.workflows.options import (
    EyeOption,
    PathLike,
    Paths,
    ScaleOption,
    path_list,
    read_options,
)

if TYPE_CHECKING:
    from eyevidence.imaging.scan_quality_visits import QualityRow

TABLE, IMAGES, SIDECAR = "quality.csv", "images", "scan.json"


class ExportedScan(Struct, frozen=True, kw_only=True):
    """`day` counts from the first visit. `folder` is relative to the output folder."""

    file: str | None
    eye: Eye | None
    day: int | None
    modality: Modality
    pattern: Pattern | None
    frames: int
    outcome: str
    failed: list[str]
    checks: list[Check]
    folder: str


class ScanExport(Struct):
    scans: list[ExportedScan]
    problems: list[Problem]
    table: str | None = None


def export_scans(
    paths: Paths,
    out: PathLike,
    *,
    identified: bool = False,
    date_order: DateOrder | None = None,
    eye: EyeOption = None,
    date: str | None = None,
    scale: ScaleOption = None,
    modality: str | None = None,
) -> ScanExport:
    """Write `quality.csv` and `images/` under `out`, which must hold neither.

    Only with `identified` do they give calendar dates, the files' names and burned-in text.
    """
    from eyevidence.imaging.scan_quality_visits import quality_rows

    folder = Path(out)
    for taken in (folder / TABLE, folder / IMAGES):
        if taken.exists() or taken.is_symlink():
            raise UsageError(f"{taken} exists, and nothing is overwritten; name another folder")
    options = read_options(
        date_order=date_order, eye=eye, date=date, scale=scale, modality=modality
    )
    scans, problems = _read(path_list(paths), dataclasses.replace(options, keeps_stored=True))
    if not scans:
        return ScanExport([], problems)
    rows = quality_rows(scans)
    first = min((row.visit for row in rows if row.visit), key=moment, default=None)
    exported = [_exported(row, number, first) for number, row in enumerate(rows, 1)]
    try:
        _write(folder, rows, exported, identified)
    except OSError as error:
        raise UsageError(f"{folder}: cannot write the scans: {error.strerror}") from None
    return ScanExport(exported, problems, str((folder / TABLE).absolute()))


def _read(paths: list[str], options: ReadOptions) -> tuple[list[Scan], list[Problem]]:
    readings = list(read_paths(paths, options))
    others = [each for each in readings if not each.scans]
    problems = [
        problem
        for each in others
        for problem in each.problems or [Problem(each.file, "it holds no scan to export")]
    ]
    case = gather((each for each in readings if each.scans), "nothing was exported")
    return [scan for file in case.files for scan in file.scans], problems + case.problems


def _exported(row: "QualityRow", number: int, first: str | None) -> ExportedScan:
    series = row.scan.series
    day = calendar_days(first, row.visit) if row.visit else None
    parts = f"{number:02}", row.eye, None if day is None else f"day{day}", series.modality
    return ExportedScan(
        file=series.source.file,
        eye=row.eye,
        day=day,
        modality=series.modality,
        pattern=series.pattern,
        frames=len(series.frames),
        outcome=row.outcome,
        failed=[check.name for check in row.failed],
        checks=row.scan.checks,
        folder=f"{IMAGES}/{'_'.join(filter(None, parts))}",
    )


def _write(
    folder: Path, rows: "list[QualityRow]", exported: list[ExportedScan], identified: bool
) -> None:
    """A failure leaves no part."""
    import shutil

    (folder / IMAGES).mkdir(mode=0o700, parents=True)
    try:
        for row, each in zip(rows, exported, strict=True):
            (folder / each.folder).mkdir()
            for name, content in _files(row.scan, each, identified):
                (folder / each.folder / name).write_bytes(content)
        table = _table(rows, exported, identified)
        with owner_only.create(folder / TABLE) as file:
            file.write(table)
    except BaseException:
        shutil.rmtree(folder / IMAGES)
        raise


def _files(scan: Scan, exported: ExportedScan, identified: bool) -> Iterator[tuple[str, bytes]]:
    from eyevidence.imaging.burned_in import blanked, text_boxes
    from eyevidence.readers.series.sidecar import sidecar_of

    series, boxes = scan.series, []
    if not identified:
        boxes = text_boxes(series.frames)
        series = replace(series, time=None if exported.day is None else study_day(exported.day))
    names: dict[str, list[str]] = {"": [], "_stored": []}
    for ending, frames in (("", series.frames), ("_stored", series.stored)):
        for number, frame in enumerate(() if frames is None else frames, 1):
            suffix, content = _encoded(blanked(frame[None], boxes)[0])
            names[ending].append(f"{number:04}{ending}.{suffix}")
            yield names[ending][-1], content
    more = {"stored_images": names["_stored"], "outcome": exported.outcome, "checks": scan.checks}
    areas = [[round(edge) for edge in box] for box in boxes]
    yield SIDECAR, sidecar_of(series, names[""], **more, blanked=areas)


def _encoded(frame: NDArray[Any]) -> tuple[str, bytes]:
    """PNG holds whole numbers of up to 16 bits. Floats and signed values need TIFF."""
    from PIL import Image

    content = io.BytesIO()
    if frame.dtype.kind == "u" and frame.itemsize <= 2:
        Image.fromarray(frame).save(content, "PNG", compress_level=1)
        return "png", content.getvalue()
    wide = frame.astype(np.float32 if frame.dtype.kind == "f" else np.int32)
    Image.fromarray(wide).save(content, "TIFF")
    return "tiff", content.getvalue()


def _table(rows: "list[QualityRow]", exported: list[ExportedScan], identified: bool) -> bytes:
    import polars as pl

    from eyevidence.reports.spreadsheet import safe_csv

    shown = ("eye", "day", "modality", "pattern", "frames", "outcome")
    records = [
        {name: getattr(each, name) for name in shown}
        | {"failed": " ".join(each.failed) or None, "device": row.scan.series.source.device}
        | {"folder": each.folder}
        | ({"date": row.scan.series.time, "file": each.file} if identified else {})
        | {check.name: check.value for check in each.checks if check.limit is not None}
        for row, each in zip(rows, exported, strict=True)
    ]
    return safe_csv(pl.DataFrame(records, infer_schema_length=None))
