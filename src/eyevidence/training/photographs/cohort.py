"""A labelled table of photographs, decoded once and held in memory."""

import re
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np

from eyevidence.evidence import Floats, Problem, UnusableInput
from eyevidence.evidence.arrays import Flags, Pixels, Texts
from eyevidence.imaging.fundus import SIDE, cut_field
from eyevidence.knowledge.values import parse_flag
from eyevidence.readers.image_cohort import read_image_cohort
from eyevidence.readers.photographs import open_photograph

# What else a reader saw, as patterns in the `keywords` column. They are targets, never inputs.
FINDINGS = (
    "wet age", "drusen", "drusen|age-related", "normal fundus", "proliferative|diabetic",
    "severe|(?<!non)(?<!non )proliferative", "myop", "glaucoma", "cataract|opacity", "epiretinal",
    "hypertensive", "occlusion", "maculopathy|atrophy|chorioretin|pigment|laser", "myelinated",
)  # fmt: skip


class Photographs(NamedTuple):
    """`columns` has the table's optional columns, as text."""

    pixels: Pixels
    labels: Flags
    patients: Texts
    files: list[Path]
    columns: dict[str, Texts]

    @property
    def targets(self) -> Floats:
        """The label, then each finding: NaN where there are no keywords."""
        keywords = self.columns.get("keywords", np.full(len(self.labels), ""))
        found = [
            [bool(re.search(pattern, text.lower())) if text else np.nan for pattern in FINDINGS]
            for text in keywords
        ]
        return np.column_stack([self.labels, found])


def read_photographs(
    path: Path, label: str, optional: Collection[str] = ()
) -> tuple[Photographs, list[Problem]]:
    """Rows that cannot be used are left out, each with a problem."""
    table = read_image_cohort(path, "file", (label, "patient_id", *optional))
    if absent := {label, "patient_id"} - table.columns.keys():
        raise UnusableInput(f"no column for `{'`, `'.join(sorted(absent))}`")
    pixels = np.empty((len(table.rows), SIDE, SIDE, 3), dtype=np.uint8)
    labels = np.zeros(len(table.rows), dtype=np.bool_)

    def load(index: int) -> Problem | None:
        try:
            is_present = parse_flag(table.columns[label][index])
            if not table.columns["patient_id"][index].strip():
                raise UnusableInput("no patient_id, so it cannot be put in a fold")
            image = open_photograph(table.file(index))
            pixels[index], labels[index] = cut_field(image).pixels, is_present
        except UnusableInput as error:
            return Problem(str(path), f"row {table.rows[index]}: {error}")
        return None

    with ThreadPoolExecutor() as pool:
        problems = list(pool.map(load, range(len(table.rows))))
    kept = np.array([problem is None for problem in problems])
    columns = {key: np.char.strip(np.array(cells)[kept]) for key, cells in table.columns.items()}
    files = list(map(table.file, np.flatnonzero(kept).tolist()))
    usable = pixels if kept.all() else pixels[kept]
    photographs = Photographs(usable, labels[kept], columns["patient_id"], files, columns)
    return photographs, list(filter(None, problems))
