"""A table of B-scans and their masks, decoded once and held in memory."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from eyevidence.evaluation.masks import read_mask
from eyevidence.evidence import Problem, UnusableInput
from eyevidence.evidence.arrays import Pixels
from eyevidence.evidence.scans import LESIONS, Spacing
from eyevidence.readers import ReadOptions
from eyevidence.readers.image_cohort import read_image_cohort
from eyevidence.workflows.prediction.lesions import open_b_scan


class Drawn(NamedTuple):
    frame: Pixels
    spacing: Spacing
    mask: Pixels
    patient: str


def read_drawn(path: Path, options: ReadOptions) -> tuple[list[Drawn], list[Problem]]:
    """Rows that cannot be used are left out, each with a problem."""
    table = read_image_cohort(path, "file", ("patient_id", "mask"), options.columns)
    if absent := {"patient_id", "mask"} - table.columns.keys():
        raise UnusableInput(f"no column for `{'`, `'.join(sorted(absent))}`")
    # Whoever outlined a picture took it for a B-scan, however odd it looks.
    options = replace(options, modality="oct")
    scans, problems = [], []
    patients = table.columns["patient_id"]
    for index, (number, patient) in enumerate(zip(table.rows, patients, strict=True)):
        try:
            if not patient.strip():
                raise UnusableInput("no patient_id, so it cannot be put in a fold")
            series = open_b_scan(table.file(index), options)
            named = table.file(index, "mask")
            mask = read_mask(named.parent, named.name)
            if mask.shape != series.frames[0].shape:
                raise UnusableInput("the mask is not of the scan's size")
            if mask.min() < 0 or mask.max() > len(LESIONS):
                raise UnusableInput(f"a mask holds 0, and 1 to 4 for {', '.join(LESIONS)}")
            given = series.frames[0], series.spacing, mask.astype(np.uint8), patient.strip()
            scans.append(Drawn(*given))
        except UnusableInput as error:
            problems.append(Problem(str(path), f"row {number}: {error}"))
    return scans, problems
