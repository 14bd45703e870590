"""Two graders compared by Dice and κ, and the cases that a third has to settle."""

import os
from collections import defaultdict
from collections.abc import Sequence
from math import isnan
from pathlib import Path
from typing import Literal

import numpy as np
from msgspec import Struct

from eyevidence.evaluation.agreement import Weights
from eyevidence.evaluation.arrays import mean, ratio
from eyevidence.evaluation.bootstrap import SAMPLES, Estimate, Rows, bootstrap_all
from eyevidence.evaluation.graders.cases import Graded, from_folders, from_table
from eyevidence.evaluation.predictions import Request, rater_agreement
from eyevidence.evidence import Problem, UnusableInput, UsageError
from eyevidence.evidence.arrays import Flags
from eyevidence.knowledge import Knowledge
from eyevidence.knowledge.values import number_in
from eyevidence.readers.outline_files import label_key, read_drawing
from eyevidence.workflows.options import load_knowledge

# The paper's protocol: a disagreement of more than 10% goes to adjudication.
LEAST_DICE = 0.9
NO_CLASS = "any outline"

Reason = Literal["dice", "label", "one_grader", "unusable"]


class Finding(Struct, frozen=True, kw_only=True):
    """One class or question in one case. With a `reason`, it needs adjudication.

    `first` and `second` are each grader's answer, or their number of pixels.
    """

    number: int
    case: str
    patient: str
    item: str
    first: str = ""
    second: str = ""
    dice: float | None = None
    reason: Reason | None = None


class Overlap(Struct, frozen=True):
    """A case in which neither drew the class has a Dice of 1. `when_drawn` leaves those out."""

    item: str
    cases: int
    both_empty: int
    pooled: Estimate
    per_case: Estimate
    when_drawn: Estimate


class Agreement(Struct, frozen=True):
    item: str
    cases: int
    kappa: Estimate
    exact_agreement: Estimate


class Comparison(Struct, kw_only=True):
    """`shown` is what a report may call each item: a grader's own words could name a patient."""

    cases: int
    patients: int
    dice: list[Overlap] = []
    labels: list[Agreement] = []
    findings: list[Finding] = []
    adjudication: list[Finding] = []
    shown: dict[str, str] = {}
    notes: list[str] = []
    problems: list[Problem] = []


def compare_graders(
    source: str | os.PathLike[str],
    second: str | os.PathLike[str] | None = None,
    *,
    masks: Sequence[str] = (),
    labels: Sequence[Sequence[str]] = (),
    case: str | None = None,
    patient: str | None = None,
    weights: Weights | None = None,
    samples: int = SAMPLES,
    seed: int = 0,
) -> Comparison:
    """Two folders of outlines, or a table. `masks` and each of `labels` name two columns."""
    if second is not None and (masks or labels or case or patient):
        raise UsageError("--masks, --labels, --case and --patient name the columns of one table")
    if weights and not labels:
        raise UsageError("--weights needs --labels")
    if second is not None and Path(source).resolve() == Path(second).resolve():
        raise UsageError("the two graders' folders are the same folder")
    cases, problems, notes = (
        from_table(Path(source), masks, labels, case, patient)
        if second is None
        else from_folders(Path(source), Path(second))
    )
    if not cases:
        raise UnusableInput("no case can be used" + "".join(f"; {p.message}" for p in problems[:3]))
    patients = len({each.patient for each in cases})
    result = Comparison(cases=len(cases), patients=patients, notes=notes, problems=problems)
    request = Request(weights=weights, samples=samples, seed=seed)
    _compare_masks(result, cases, request)
    for item in cases[0].answers:
        _compare_labels(result, cases, item, request)
    result.findings.sort(key=lambda finding: finding.number)
    result.adjudication = [finding for finding in result.findings if finding.reason]
    return result


def _compare_masks(result: Comparison, cases: list[Graded], request: Request) -> None:
    knowledge = load_knowledge()
    counts: dict[int, dict[str, tuple[int, int, int]]] = {}
    for index, case in enumerate(cases):
        reason: Reason = "one_grader"
        if all(case.files):
            try:
                counts[index] = _counted(case, knowledge, result.notes)
                continue
            except UnusableInput as error:
                result.problems.append(Problem(str(case.files[0][0]), f"case {index + 1}: {error}"))
                reason = "unusable"
        if any(case.files):
            first, second = ("drawn" if files else "" for files in case.files)
            result.findings.append(_finding(cases, index, "outlines", first, second, reason))
    if not counts:
        return
    keys = sorted({key for each in counts.values() for key in each}, key=lambda k: (len(k), k))
    patients = [cases[index].patient for index in counts]
    for place, key in enumerate(keys or [NO_CLASS], start=1):
        item = key.removeprefix(":")
        pixels = np.array([each.get(key, (0, 0, 0)) for each in counts.values()])
        for index, (first, second, both) in zip(counts, pixels.tolist(), strict=True):
            dice = 2 * both / (first + second) if first + second else 1.0
            differs: Reason | None = "dice" if dice < LEAST_DICE else None
            result.findings.append(_finding(cases, index, item, first, second, differs, dice))
        result.dice.append(_overlap(item, pixels, patients, request))
        result.shown[item] = _shown(key, place, knowledge)
        if pixels[:, 0].any() != pixels[:, 1].any():
            result.notes.append(f"{result.shown[item]}: one grader never drew it. Is it misnamed?")


def _finding(
    cases: list[Graded],
    index: int,
    item: str,
    first: object,
    second: object,
    reason: Reason | None,
    dice: float | None = None,
) -> Finding:
    return Finding(
        number=index + 1, case=cases[index].name, patient=cases[index].patient, item=item,
        first=str(first), second=str(second), dice=dice, reason=reason,
    )  # fmt: skip


def _shown(key: str, place: int, knowledge: Knowledge) -> str:
    if key in knowledge.concepts:
        return knowledge.concepts[key].name.en
    if key == NO_CLASS:
        return key.capitalize()
    return f"Class {key}" if key.isdecimal() and len(key) <= 3 else f"Unnamed label {place}"


def _counted(
    case: Graded, knowledge: Knowledge, notes: list[str]
) -> dict[str, tuple[int, int, int]]:
    """Each class's pixels: the first grader's, the second's, and those of both."""
    drawings = [[read_drawing(path) for path in files] for files in case.files]
    if len(shapes := list(dict.fromkeys(each.shape for own in drawings for each in own))) > 1:
        sizes = " and ".join(f"{columns} × {rows}" for rows, columns in shapes)
        raise UnusableInput(f"the masks differ in size: {sizes}")
    note = "Lines have no area, so Dice leaves them out."
    if note not in notes and any(each.lines for own in drawings for each in own):
        notes.append(note)
    graders: list[dict[str, Flags]] = []
    for own in drawings:
        graders.append(defaultdict(lambda: np.zeros(shapes[0], bool)))
        for label, region in (pair for each in own for pair in each.regions.items()):
            graders[-1][label_key(label, knowledge)] |= region
    # Black and white is saved as 0 and 1 by some programs, and as 0 and 255 by others.
    if all(set(each) <= {"1"} or set(each) == {"255"} for each in graders):
        for each in (each for each in graders if "255" in each):
            each["1"] = each.pop("255")
    one, two = graders
    return {
        key: (int(one[key].sum()), int(two[key].sum()), int((one[key] & two[key]).sum()))
        for key in {*one, *two}
    }


def _overlap(item: str, pixels: Rows, patients: list[str], request: Request) -> Overlap:
    drawn, both = pixels[:, 0] + pixels[:, 1], 2 * pixels[:, 2]
    each = np.divide(both, drawn, out=np.ones(len(drawn)), where=drawn > 0)

    def figures(rows: Rows) -> dict[str, float]:
        if not drawn.any():
            return dict.fromkeys(("pooled", "per_case", "when_drawn"), 1.0)
        return {
            "pooled": ratio(both[rows].sum(), drawn[rows].sum()),
            "per_case": mean(each[rows]),
            "when_drawn": mean(each[rows][drawn[rows] > 0]),
        }

    found = bootstrap_all(figures, patients, request.samples, request.seed)
    return Overlap(item, len(drawn), int((drawn == 0).sum()), **found)


def _compare_labels(result: Comparison, cases: list[Graded], item: str, request: Request) -> None:
    paired = []
    for index, case in enumerate(cases):
        first, second = case.answers[item]
        reason: Reason | None = "one_grader"
        if first and second:
            paired.append((case.patient, _grade(first), _grade(second)))
            reason = "label" if _grade(first) != _grade(second) else None
        if first or second:
            result.findings.append(_finding(cases, index, item, first, second, reason))
    if paired:
        patients, *ratings = map(np.array, zip(*paired, strict=True))
        found = rater_agreement(ratings, patients, request)
        result.labels.append(Agreement(item, len(paired), **found))
        if isnan(found["kappa"].value):
            result.notes.append(f"{item}: every answer is the same, so κ is undefined.")


def _grade(answer: str) -> str:
    """2 and 2.0 are one grade, and so are Wet and wet."""
    value = number_in(answer)
    return " ".join(answer.casefold().split()) if isnan(value) else repr(value)
