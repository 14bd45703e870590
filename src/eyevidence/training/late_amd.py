"""Fits time to late AMD on a table like AREDS's, where onset lies between two examinations."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from eyevidence.evaluation.table import Table
from eyevidence.evidence import Floats, UnusableInput
from eyevidence.evidence.arrays import Flags, Ints
from eyevidence.knowledge import Knowledge
from eyevidence.models.fitted import LateAmdModel
from eyevidence.pathways.retina.late_amd import OUTCOME, late_amd_inputs, late_amd_risk
from eyevidence.reasoning.ordinal import RuleSet, rules_digest, rules_for
from eyevidence.training.ordinal_fit import Priors, Rows, fit_link, fit_ordinal

# The first examination after entry was at two years, and the rest were about a year apart.
YEARS = np.arange(2.0, 13.0)
FEWEST_EVENTS = 50

_RESAMPLES = 200
_COLUMNS = ("last_free_year", "first_late_year", "severity", "age", "rs2284665")
_REQUIRED = ("last_free_year", "severity")


class Eyes(NamedTuple):
    """`first_late` is NaN for an eye that was never seen with late AMD."""

    patient: Ints
    last_free: Floats
    first_late: Floats
    severity: Floats
    age: Floats
    alleles: Floats
    fellow_severity: Floats

    def where(self, chosen: Flags | Ints) -> "Eyes":
        return Eyes._make(column[chosen] for column in self)


def read_eyes(path: Path, knowledge: Knowledge) -> Eyes:
    table = Table(path, ["patient_id", *_COLUMNS])
    _, patient, counts = np.unique(
        table.texts("patient_id"), return_inverse=True, return_counts=True
    )
    columns = [table.numbers(name, name in _REQUIRED) for name in _COLUMNS]
    last_free, first_late, severity, age, alleles = columns
    wrong = {
        "needs a last_free_year from 0 that is before first_late_year": (last_free < 0)
        | (first_late <= last_free)
    }
    checked = {"areds_severity": severity, "age": age, "rs2284665_alleles": alleles}
    for concept, values in checked.items():
        low, high = knowledge.concepts[concept].bounds
        wrong[f"{concept} is not {low:g} to {high:g}"] = (values < low) | (values > high)
    for cause, rows in wrong.items():
        for index in np.flatnonzero(rows).tolist():
            table.reject(index, cause)
    table.refuse_any_problem()
    both = np.bincount(patient, severity)[patient]
    fellow = np.where(counts[patient] == 2, both - severity, np.nan)
    found = Eyes._make([patient, *columns, fellow])
    if (~np.isnan(found.first_late)).sum() < FEWEST_EVENTS:
        raise UnusableInput(f"a fit needs at least {FEWEST_EVENTS} eyes that reached late AMD")
    return found


def fit_late_amd(
    eyes: Eyes, knowledge: Knowledge, seed: int = 0, resamples: int = _RESAMPLES
) -> LateAmdModel:
    """With no `resamples`, the covariance takes a person's two eyes as independent."""
    rules = RuleSet(knowledge, rules_for(knowledge, OUTCOME))
    strengths = rules.strengths(
        late_amd_inputs(eyes.severity, eyes.fellow_severity, eyes.age, eyes.alleles)
    )
    base_rates = strengths.base_rates()
    free = eyes.last_free.round()[:, np.newaxis]
    late = np.maximum(eyes.first_late.round()[:, np.newaxis], free + 1)
    rows = Rows(
        strengths.filled(base_rates).T - base_rates,
        low=(late <= YEARS).sum(axis=1),
        high=(free < YEARS).sum(axis=1),
        weight=np.ones(len(free)),
    )
    priors, levels = Priors.of(knowledge, rules.rules).only(strengths.ever_judged), len(YEARS) + 1
    link, (mode, covariance) = fit_link(rules.rules, base_rates, rows, levels, priors)
    if resamples:
        # Weighting people at random, not eyes, carries the likeness of two eyes into the interval.
        draws = np.random.default_rng(seed).exponential(size=(resamples, eyes.patient.max() + 1))
        modes = [
            fit_ordinal(rows._replace(weight=draw[eyes.patient]), levels, priors, start=mode).mode
            for draw in draws
        ]
        covariance = np.cov(modes, rowvar=False)
    digest = rules_digest(knowledge, [OUTCOME])
    return LateAmdModel(digest, YEARS.tolist(), link, covariance.round(7).tolist())


def held_out_risks(eyes: Eyes, knowledge: Knowledge, fold: Ints, years: list[float]) -> Floats:
    """Each eye's risks, from a fit on the other folds."""
    risks = np.empty((len(fold), len(years)))
    for each in np.unique(fold):
        held = eyes.where(fold == each)
        risks[fold == each] = late_amd_risk(
            knowledge,
            severity=held.severity,
            age=held.age,
            alleles=held.alleles,
            fellow_severity=held.fellow_severity,
            years=years,
            model=fit_late_amd(eyes.where(fold != each), knowledge, resamples=0),
        )[0]
    return risks


def concordance(eyes: Eyes, risk: Floats) -> float:
    """The C-index over pairs whose order is certain: one had late AMD while the other was free."""
    earlier = eyes.first_late[:, np.newaxis] <= eyes.last_free
    ranked = (1 + np.sign(risk[:, np.newaxis] - risk)) / 2
    return float(ranked[earlier].mean())
