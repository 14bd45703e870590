"""`predict amd-outcome`: the forecast for each eye of a visit table."""

from pathlib import Path

import numpy as np
import polars as pl

from eyevidence.evidence import Floats, Problem
from eyevidence.evidence.arrays import Ints, Texts
from eyevidence.evidence.visits import Visits
from eyevidence.pathways.retina.forecast import Forecaster, check_day
from eyevidence.pathways.retina.history import YEAR, features
from eyevidence.readers import ReadOptions
from eyevidence.readers.cohort import read_cohort
from eyevidence.workflows.prediction.table import Predictions

# The forecasts that are written, with their decimals.
_DECIMALS = {
    "va_12m": 0, "va_12m_low": 0, "va_12m_high": 0, "va70": 6, "loss15": 6, "gain15": 6,
    "injections": 1, "injections_low": 0, "injections_high": 0, "dropout": 6,
}  # fmt: skip
# Later than this, the eyes that are still seen are no longer a fair sample of those that began.
_DRIFT_DAY = 120
_OUTSIDE = {
    "switched": "switched drug",
    "drug": "a drug that the training cohort did not have",
    "age": "younger than the training cohort",
    "injections": "no injection yet, or more than any eye of the training cohort",
    "start": "no acuity at the first injection: changes count from the first one after it",
}


def predict_outcomes(
    cohort: Path, model: Path | None, options: ReadOptions, at_day: int | None
) -> Predictions:
    """Forecast each eye of a visit table from `at_day`, or else from its last first-year visit."""
    until = check_day(YEAR - 1 if at_day is None else at_day)
    forecaster = Forecaster(options.knowledge, model)
    visits, patients, eyes, problems = read_cohort(cohort, options, until=until)
    days = _last_days(visits) if at_day is None else np.full(len(visits), at_day)
    values, outside = _forecasts(forecaster, visits, days)

    blank = np.isnan(values["va_12m"])
    outside[np.isnan(features(visits, 0)["starting_acuity"]) & ~blank & (outside == "")] = "start"
    for eye in np.flatnonzero(blank):
        problems[eye] = problems[eye] or f"no acuity by day {until}"
    keys = {"patient_id": patients} | ({} if eyes is None else {"eye": eyes})
    table = pl.DataFrame(
        keys | values | {"at_day": np.where(blank, np.nan, days), "outside": outside},
        nan_to_null=True,
    ).with_columns(
        *(pl.col(key).round(digits) for key, digits in _DECIMALS.items() if digits),
        pl.col("at_day", *(key for key in _DECIMALS if not _DECIMALS[key])).cast(pl.Int64),
        pl.col("outside").replace(_OUTSIDE),
        problem=pl.Series(problems),
    )
    table = table.with_columns(pl.col(pl.String).replace("", None))
    typical = min(int(np.median(days)), _DRIFT_DAY) if at_day is None else at_day
    drift = forecaster.drift(visits.select(~blank & (days >= typical)), typical)
    found = [
        Problem(str(cohort), each if each.startswith("row ") else f"{patients[eye]}: {each}")
        for eye, each in enumerate(problems)
        if each
    ]
    return Predictions(table, found, drift)


def _last_days(visits: Visits) -> Ints:
    days = np.zeros(len(visits), dtype=np.int64)
    np.maximum.at(days, visits.eye, visits.day)
    return days


def _forecasts(
    forecaster: Forecaster, visits: Visits, days: Ints
) -> tuple[dict[str, Floats], Texts]:
    values = {key: np.empty(len(visits)) for key in _DECIMALS}
    outside = np.full(len(visits), "", dtype=np.array(list(_OUTSIDE)).dtype)
    for day in np.unique(days):
        eyes = np.flatnonzero(days == day)
        forecasts = forecaster.forecast(visits.select(eyes), int(day))
        outside[eyes] = np.where(np.isnan(forecasts.va_12m), "", forecasts.outside)
        for key, column in values.items():
            column[eyes] = getattr(forecasts, key)
    return values, outside
