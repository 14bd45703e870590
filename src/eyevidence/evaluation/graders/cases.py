"""The cases that two graders were given, from two folders or from a table."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from eyevidence.evaluation.table import Table
from eyevidence.evidence import Problem, UnusableInput, UsageError
from eyevidence.readers.files import files_in
from eyevidence.readers.outline_names import MASK_NAME, holds_outlines

_LABEL_IMAGE = re.compile(r"\.(png|tiff?|bmp|gif)", re.IGNORECASE)
_IMAGE_SUFFIX = re.compile(r"\.(png|tiff?|jpe?g|dcm)\Z", re.IGNORECASE)


class Graded(NamedTuple):
    """Each grader's outline files, and for each question their two answers. Empty is not done."""

    name: str
    patient: str
    files: tuple[list[Path], list[Path]]
    answers: dict[str, tuple[str, str]]


class Cases(NamedTuple):
    cases: list[Graded]
    problems: list[Problem]
    notes: list[str]


def from_folders(first: Path, second: Path) -> Cases:
    """Files of the same name are one case, and a subfolder is a patient."""
    one, two = _by_case(first), _by_case(second)
    names = sorted(one.keys() | two.keys())
    cases = [Graded(name, name.split("/")[0], (one[name], two[name]), {}) for name in names]
    note = "A file outside a subfolder counts as one patient. Give each patient a subfolder."
    return Cases(cases, [], [note] * any("/" not in name for name in names))


def from_table(
    path: Path,
    masks: Sequence[str],
    labels: Sequence[Sequence[str]],
    case: str | None,
    patient: str | None,
) -> Cases:
    if not (masks or labels):
        raise UsageError("nothing to compare: give --masks or --labels, or two folders")
    columns = [*masks, *(name for pair in labels for name in pair)]
    if any(len({name.casefold() for name in pair}) != 2 for pair in filter(None, (masks, *labels))):
        raise UsageError("--masks and --labels each name two different columns")
    table = Table(path, [*columns, *filter(None, (case, patient))])
    case = case or next(filter(table.has, ("case", "case_id", "file")), None)
    patient = patient or next(filter(table.has, ("patient_id",)), None)
    names = table.texts(case).tolist() if case else [f"entry {n + 1}" for n in range(len(table))]
    patients = table.texts(patient).tolist() if patient else names
    cells = {name: table.texts(name, required=False).tolist() for name in columns}
    counts = Counter(zip(patients, names, strict=True))
    cases = []
    for row, key in enumerate(zip(patients, names, strict=True)):
        if counts[key] > 1:
            table.reject(row, "its case is in another row too")
        if not any(cells[name][row] for name in columns):
            table.reject(row, "neither grader did it")
        given = [cells[name][row].replace("\\", "/") for name in masks] or ["", ""]
        one, two = ([path.parent / name] if name else [] for name in given)
        answers = {" and ".join(p): (cells[p[0]][row], cells[p[1]][row]) for p in labels}
        cases.append(Graded(key[1], key[0], (one, two), answers))
    note = "No patient column: each row counts as one patient. Name it with --patient."
    return Cases(
        [each for each, is_usable in zip(cases, table.usable(), strict=True) if is_usable],
        [Problem(str(path), message) for message in table.problems()],
        [note] * (not patient),
    )


def _by_case(folder: Path) -> dict[str, list[Path]]:
    """Beside LabelMe files or `_mask` files, any other picture is the image that was drawn on."""
    if not folder.is_dir():
        raise UsageError(f"{folder}: not a folder; give two folders, or one table")
    paths = [Path(file) for file in files_in([str(folder)])]
    drawn = list(filter(holds_outlines, paths))
    found: dict[str, list[Path]] = defaultdict(list)
    for path in drawn or (path for path in paths if _LABEL_IMAGE.fullmatch(path.suffix)):
        mask = MASK_NAME.fullmatch(path.name)
        name = _IMAGE_SUFFIX.sub("", mask[1] if mask else path.stem)
        frame = f"_frame{int(mask[2])}" if mask and mask[2] else ""
        found[(path.parent.relative_to(folder) / (name + frame)).as_posix()].append(path)
    if not found:
        raise UnusableInput("a grader's folder holds no label image or LabelMe file")
    return found
