"""A table of a researcher's own predictions, ratings or masks, to its statistics."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from msgspec import Struct

from eyevidence.evaluation import scores, subgroups
from eyevidence.evaluation.agreement import Weights, kappa
from eyevidence.evaluation.arrays import has_both, mean
from eyevidence.evaluation.bootstrap import SAMPLES, Estimate, Rows, bootstrap, bootstrap_all
from eyevidence.evaluation.masks import dice_by_class
from eyevidence.evaluation.scores import Comparison, Score, Scored, Subgroup
from eyevidence.evaluation.splits import check_disjoint
from eyevidence.evaluation.table import Table
from eyevidence.evidence import Problem
from eyevidence.evidence.arrays import Flags, Floats, Texts
from eyevidence.evidence.errors import UnusableInput, UsageError, quote
from eyevidence.knowledge.values import number_in

_USUAL_SUBGROUPS = ("age", "age_band", "sex", "gender", "device")
_MOST_SUBGROUPS, _MOST_CODES = 30, 6
_MOST_GRADES = 200
_PART_WORDS = {
    "train": "training development derivation",
    "validation": "val valid validate dev tune",
    "test": "testing holdout hold-out held-out external",
}
_PARTS = {word: part for part, words in _PART_WORDS.items() for word in words.split()}


class Request(Struct, frozen=True, kw_only=True):
    """Names of columns, as the command's options give them."""

    label: str | None = None
    positive: str | None = None
    scores: Sequence[str] = ()
    time: str | None = None
    patient: str | None = None
    by: Sequence[str] = ()
    split: str | None = None
    raters: Sequence[str] = ()
    weights: Weights | None = None
    masks: Sequence[str] = ()
    samples: int = SAMPLES
    seed: int = 0


class Dice(Struct, frozen=True):
    """The mean over the rows in which either mask has the class."""

    mask_class: int
    rows: int
    mean: Estimate


class Evaluation(Struct, kw_only=True):
    request: Request
    rows: int
    patients: int
    events: int | None = None
    scores: dict[str, Score] = {}
    comparisons: list[Comparison] = []
    subgroups: list[Subgroup] = []
    agreement: dict[str, Estimate] = {}
    dice: list[Dice] = []
    notes: list[str] = []
    problems: list[Problem] = []


def evaluate_table(path: Path, request: Request) -> tuple[Evaluation, Scored | None]:
    """The statistics, and the rows behind them for plotting. All figures use the same rows."""
    _check(request)
    single = [request.label, request.time, request.patient, request.split]
    named = [*filter(None, single), *request.scores, *request.by, *request.raters, *request.masks]
    table = Table(path, named)
    patient = request.patient or ("patient_id" if table.has("patient_id") else None)
    patients = table.texts(patient) if patient else np.arange(len(table)).astype(str)
    scored = _scored(table, request, patients)
    ratings = [table.texts(name) for name in request.raters]
    overlaps = dice_by_class(table, *request.masks) if request.masks else {}
    tested, tuning, notes = _parts(table, request.split, patients)
    rows = tested & table.usable()
    if not rows.any():
        raise UnusableInput("no row can be used" + "".join(f"; {p}" for p in table.problems()[:3]))
    if not patient:
        notes.append("No patient column: each row counts as one patient. Name it with --patient.")
    result = Evaluation(
        request=request,
        rows=int(rows.sum()),
        patients=len(np.unique(patients[rows])),
        notes=notes,
        problems=[Problem(str(path), message) for message in table.problems()],
    )
    if ratings:
        result.agreement = rater_agreement(
            [each[rows] for each in ratings], patients[rows], request
        )
    for value, overlap in overlaps.items():
        result.dice.append(_dice(value, overlap[rows], patients[rows], request))
    if scored is None:
        return result, None
    tuning &= table.usable()
    data = scored.only(rows)
    _add_scores(result, data, scored.only(tuning) if tuning.any() else None)
    for column in request.by or filter(table.has, _USUAL_SUBGROUPS):
        groups = _groups(table.texts(column, required=False)[rows])
        if len(groups) > _MOST_SUBGROUPS:
            result.notes.append(f"No subgroups by {column}: it has {len(groups)} values.")
        else:
            result.subgroups += scores.subgroups(
                data, column, groups, request.samples, request.seed
            )
    return result, data


def _check(request: Request) -> None:
    if bool(request.label) != bool(request.scores):
        raise UsageError("--label and --score go together")
    if not (request.scores or request.raters or request.masks):
        raise UsageError("nothing to evaluate: give --label and --score, --raters or --masks")
    if not request.scores and (request.time or request.by or request.positive):
        raise UsageError("--time, --by and --positive need --label and --score")
    if request.weights and not request.raters:
        raise UsageError("--weights needs --raters")


def _scored(table: Table, request: Request, patients: Texts) -> Scored | None:
    if request.label is None:
        return None
    labels = table.flags(request.label, request.positive)
    times = table.numbers(request.time) if request.time else None
    if times is not None:
        for index in np.flatnonzero(times < 0).tolist():
            table.reject(index, f"{request.time} is negative")
    return Scored(labels, {name: table.numbers(name) for name in request.scores}, patients, times)


def _parts(table: Table, split: str | None, patients: Texts) -> tuple[Flags, Flags, list[str]]:
    """The rows to score, the rows to choose thresholds on, and a note of what was done."""
    every = np.ones(len(table), dtype=bool)
    if split is None:
        return every, ~every, []
    parts = np.array([_PARTS.get(part, part) for part in np.char.lower(table.texts(split))], str)
    names = sorted(set(parts.tolist()) - {""})
    check_disjoint(patients[:0], *(patients[(parts == name) & (patients != "")] for name in names))
    if "test" in names:
        tuning = parts == ("validation" if "validation" in names else "train")
        return parts == "test", tuning, [f"Only the rows whose {split} is test are scored."]
    if not all(name[-1].isdigit() for name in names):
        raise UsageError(
            f"{split} has neither numbered folds nor test rows; mark the rows to score"
        )
    return every, ~every, [f"The {len(names)} folds of {split} are pooled."]


def _add_scores(result: Evaluation, data: Scored, tuning: Scored | None) -> None:
    samples, seed = result.request.samples, result.request.seed
    result.events = int(data.labels.sum())
    result.scores = {name: scores.judge(data, name, tuning, samples, seed) for name in data.scores}
    result.comparisons = scores.compare(data, samples, seed)
    if data.times is None:
        result.notes += _cautions(result, data, tuning)


def _cautions(result: Evaluation, data: Scored, tuning: Scored | None) -> Iterator[str]:
    if not has_both(data.labels):
        yield "Every row has the same label, so most figures are undefined."
    if tuning:
        yield f"Thresholds were chosen on {len(tuning.labels):,} rows outside the test set."
    else:
        yield "Thresholds were chosen on the scored rows, which flatters them; see --split."
    if result.patients < result.rows:
        yield (
            "Some patients have several rows. DeLong and Hosmer-Lemeshow take rows as "
            "independent, so rely on the bootstrap intervals."
        )
    for name, values in data.scores.items():
        if not scores.is_probability(values):
            yield f"{name} leaves 0 to 1, so it has no calibration or decision curve."
        if result.scores[name].figures["auroc"].high < 0.5:
            yield f"{name} is lower in positive rows. A higher score has to mean a higher risk."


def _groups(values: Texts) -> dict[str, Flags]:
    numbers = np.array(list(map(number_in, values.tolist())))
    is_measurement = np.isfinite(numbers[values != ""]).all() and len(set(values)) > _MOST_CODES
    return subgroups.by_thirds(numbers) if is_measurement else subgroups.by_value(values)


def rater_agreement(ratings: list[Texts], patients: Texts, request: Request) -> dict[str, Estimate]:
    texts = np.char.lower(np.concatenate(ratings))
    numbers = np.array(list(map(number_in, texts.tolist())))
    words = texts[np.isnan(numbers)]
    if request.weights and len(words):
        raise UsageError(f"--weights needs grades that are numbers, not {quote(words[0])}")
    # As numbers, 2 and 2.0 are one grade, and 10 comes after 9.
    grades, coded = np.unique(texts if len(words) else numbers, return_inverse=True)
    if request.weights:
        # A grade that nobody gave is still a step of the scale.
        step = np.diff(grades).min(initial=1)
        if (grades[-1] - grades[0]) / step > _MOST_GRADES:
            raise UsageError(f"--weights needs a scale of at most {_MOST_GRADES} steps")
        coded = np.round((numbers - grades[0]) / step).astype(np.int64)
    first, second = np.split(coded, 2)
    weighted = partial(kappa, weights=request.weights, grades=np.arange(coded.max() + 1))

    def figures(rows: Rows) -> dict[str, float]:
        same = mean(first[rows] == second[rows])
        return {"kappa": weighted(first[rows], second[rows]), "exact_agreement": same}

    return bootstrap_all(figures, patients, request.samples, request.seed)


def _dice(value: int, overlap: Floats, patients: Texts, request: Request) -> Dice:
    present = ~np.isnan(overlap)
    found, samples, seed = overlap[present], request.samples, request.seed
    estimate = bootstrap(lambda rows: mean(found[rows]), patients[present], samples, seed)
    return Dice(value, len(found), estimate)
