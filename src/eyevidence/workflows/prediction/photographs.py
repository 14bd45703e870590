"""`predict amd-photo`: a table of photographs, screened on all cores."""

import os
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from math import nan
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl

from eyevidence.evidence import Fact, Floats, Problem, Source, UnusableInput
from eyevidence.evidence.photographs import NOT_A_FUNDUS, PATHWAY, SCORE
from eyevidence.evidence.units import spellings_of
from eyevidence.evidence.words import fold, is_blank
from eyevidence.imaging.fundus import cut_field
from eyevidence.imaging.screening import Gate, Screen
from eyevidence.knowledge import Knowledge
from eyevidence.knowledge.values import parse_value
from eyevidence.models.fitted import require_kind
from eyevidence.pathways import reasoner_for
from eyevidence.pathways.amd_screening import CONCLUSION, PAPER_INPUTS, RISK_FACTORS
from eyevidence.readers import ReadOptions, cohort_cells
from eyevidence.readers.image_cohort import read_image_cohort
from eyevidence.readers.photographs import open_photograph, score_of
from eyevidence.reasoning import score_table
from eyevidence.reasoning.inputs import as_number
from eyevidence.workflows.prediction.table import Predictions

_QUALITY = {
    "photo_blurred": "blurred", "photo_too_dark": "too_dark", "photo_too_bright": "too_bright",
}  # fmt: skip
# Rows handed to the threads at once, which bounds what an interrupt has to wait for.
_CHUNK = 256
_OWN_NAMES = {"family history": "family_history_of_amd", "smoking status": "current_smoker"}
# Answers that registers give in place of yes and no.
_ANSWERS = {
    "current_smoker": {
        "never": "no",
        "former": "no",
        "ex": "no",
        "historical": "no",
        "current": "yes",
    },
    "diabetes": {"type_1": "yes", "type_2": "yes"},
}


class _Row(NamedTuple):
    score: float = nan
    quality: str | None = None
    problem: str | None = None


def predict_photographs(cohort: Path, model: Path | None, options: ReadOptions) -> Predictions:
    """An ungradable photograph still has its probability, for research, but never a verdict."""
    knowledge = options.knowledge
    require_kind(model, "amd-photo", "photo-gate")
    gate, screen = Gate(model, threads=1), Screen(model, threads=1)
    aliases = _OWN_NAMES | dict(_other_names(knowledge)) | options.columns
    table = read_image_cohort(cohort, "file", RISK_FACTORS, aliases)
    history, mistakes = risk_factors(table.columns, knowledge)

    def screened(index: int) -> _Row:
        try:
            field = cut_field(open_photograph(table.file(index)))
            faults = gate.faults(field)
        except UnusableInput as error:
            return _Row(problem=str(error))
        quality = " ".join(_QUALITY.get(fault, fault) for fault in faults) or "ok"
        if NOT_A_FUNDUS in faults:
            return _Row(quality=quality, problem="not a fundus photograph")
        found = screen(field.pixels, tuple(history[key][index] for key in PAPER_INPUTS))
        return _Row(score_of(found.log_ratio), quality, mistakes.get(index))

    rows: list[_Row] = []
    indices = range(len(table.rows))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for start in indices[::_CHUNK]:
            rows += pool.map(screened, indices[start : start + _CHUNK])

    scores = np.array([row.score for row in rows])
    # The paper's model has weighed its own inputs already.
    used = PAPER_INPUTS if screen.model.equalised else ()
    columns = {key: values for key, values in history.items() if key not in used} | {SCORE: scores}
    reasoner = reasoner_for(knowledge)
    network, doubtful = reasoner.explainers[PATHWAY].network, [bool(row.problem) for row in rows]
    found = score_table(network, reasoner.derivations, columns, doubtful)
    gradable = np.array([row.quality == "ok" for row in rows])
    output = pl.DataFrame(
        {
            "file": table.columns["file"],
            "amd": np.where(np.isnan(scores), nan, found.probability[CONCLUSION].round(7)),
            "verdict": np.where(gradable, found.verdict[CONCLUSION], "undetermined"),
            "quality": pl.Series([row.quality for row in rows], dtype=pl.String),
            "problem": pl.Series([row.problem for row in rows], dtype=pl.String),
        },
        nan_to_null=True,
    )
    problems = [
        Problem(str(cohort), f"row {number}: {row.problem}")
        for number, row in zip(table.rows, rows, strict=True)
        if row.problem
    ]
    return Predictions(output, problems)


def _other_names(knowledge: Knowledge) -> Iterator[tuple[str, str]]:
    for key in RISK_FACTORS:
        concept = knowledge.concepts[key]
        names = (key, concept.name.en, concept.name["zh"], *concept.synonyms)
        units = ("", *spellings_of(concept.unit))
        yield from ((f"{name} {unit}", key) for name in names for unit in units)


def risk_factors(
    columns: Mapping[str, Sequence[str]], knowledge: Knowledge
) -> tuple[dict[str, Floats], dict[int, str]]:
    """A cell that cannot be read is no evidence, and a mistake of its row."""
    history = {key: np.full(len(columns["file"]), nan) for key in RISK_FACTORS}
    mistakes: dict[int, str] = {}
    for key, values in history.items():
        for index, cell in enumerate(columns.get(key, ())):
            try:
                if not is_blank(cell):
                    values[index] = _risk_factor(key, cell, knowledge)
            except UnusableInput as error:
                mistakes[index] = f"{key}: {error}; scored without it"
    return history, mistakes


def _risk_factor(key: str, cell: str, knowledge: Knowledge) -> float:
    if key == "age":
        return cohort_cells.age(cell, knowledge)
    concept = knowledge.concepts[key]
    value, assertion, _ = parse_value(concept, _ANSWERS.get(key, {}).get(fold(cell), cell))
    return as_number(Fact(concept=key, value=value, assertion=assertion, source=Source()), concept)
