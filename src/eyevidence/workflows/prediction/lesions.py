"""`predict oct-lesions`: a table of B-scans, outlined on all cores."""

import hashlib
import io
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import polars as pl
from PIL import Image

from eyevidence.evidence import Problem, Source, UnusableInput, UsageError
from eyevidence.evidence.scans import LESIONS, Series
from eyevidence.imaging.modality import may_be_b_scan
from eyevidence.imaging.oct.lesions import segment
from eyevidence.imaging.oct.surfaces import outer_surfaces
from eyevidence.imaging.pictures import open_picture, page_count
from eyevidence.imaging.scan_quality import checks_of
from eyevidence.models.fitted import require_kind
from eyevidence.readers import ReadOptions
from eyevidence.readers.files import content, read_paths
from eyevidence.readers.image_cohort import read_image_cohort
from eyevidence.readers.series import format_of
from eyevidence.workflows.options import PathLike
from eyevidence.workflows.prediction.table import Predictions

_MASKS = "oct-lesions-masks"
_SCHEMA = (
    dict.fromkeys(("file", "mask"), pl.String())
    | dict.fromkeys(LESIONS, pl.Float64())
    | dict.fromkeys(("quality", "problem"), pl.String())
)


class Outlines(Predictions):
    """`masks` has the PNG for each cell of the table's `mask` column."""

    masks: dict[str, bytes]

    def write(self, out: PathLike) -> Path:
        path = super().write(out)
        try:
            for name, png in self.masks.items():
                (path.parent / _MASKS).mkdir(exist_ok=True)
                (path.parent / name).write_bytes(png)
        except OSError as error:
            path.unlink()
            raise UsageError(f"{path.parent / _MASKS}: {error.strerror}") from None
        return path


def open_b_scan(path: Path, options: ReadOptions) -> Series:
    """A picture, or a device's file, that holds one OCT B-scan."""
    data = content(path)
    if format_of(data):
        [reading] = read_paths([str(path)], options)
        if not reading.scans and reading.problems:
            raise UnusableInput(reading.problems[0].message)
        found = [scan.series for scan in reading.scans if scan.series.modality == "oct"]
        count = sum(len(series.frames) for series in found)
    elif may_be_b_scan(image := open_picture(data)) or options.modality == "oct":
        frames, source = np.asarray(image.convert("L"))[None], Source(file=str(path))
        found = [Series(modality="oct", frames=frames, eye=None, time=None, source=source)]
        count = page_count(data)
    else:
        count = 0
    if not count:
        raise UnusableInput("not an OCT B-scan")
    if count > 1:
        raise UnusableInput(f"it holds {count} B-scans; a row takes one, and `assess` a volume")
    return found[0]


def predict_lesions(cohort: Path, model: Path | None, options: ReadOptions) -> Outlines:
    """A scan that fails a quality check is still outlined, for research."""
    require_kind(model, "oct-lesions")
    table = read_image_cohort(cohort, "file", (), options.columns)
    masks: dict[str, bytes] = {}

    def scored(index: int) -> dict[str, object]:
        number, cell = table.rows[index], table.columns["file"][index]
        try:
            series = open_b_scan(table.file(index), options)
        except UnusableInput as error:
            return {"file": cell, "problem": str(error)}
        checks = checks_of(series, outer_surfaces(series.frames, series.spacing))
        quality = " ".join(check.name for check in checks if check.passed is False) or "ok"
        [mask], [present] = segment(series.frames, series.spacing, model)
        Image.fromarray(mask).save(png := io.BytesIO(), "PNG")
        # Not after the scan, whose name can be the patient's. No other run's mask is replaced.
        name = f"{_MASKS}/row-{number}-{hashlib.sha256(png.getvalue()).hexdigest()[:10]}.png"
        masks[name] = png.getvalue()
        risks = dict(zip(LESIONS, present.round(7).tolist(), strict=True))
        return {"file": cell, "mask": name, "quality": quality} | risks

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        rows = list(pool.map(scored, range(len(table.rows))))
    problems = [
        Problem(str(cohort), f"row {number}: {row['problem']}")
        for number, row in zip(table.rows, rows, strict=True)
        if "problem" in row
    ]
    outlines = Outlines(pl.DataFrame(rows, _SCHEMA), problems)
    outlines.masks = masks
    return outlines
