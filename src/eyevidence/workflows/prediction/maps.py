"""`predict cornea-maps`."""

from pathlib import Path

import numpy as np
import polars as pl

from eyevidence.evidence import Floats, Problem, UnusableInput
from eyevidence.models.cornea_maps import (
    CLASSES,
    NETWORK_FILE,
    SIGNS,
    MapModel,
    pooled,
    strengths,
)
from eyevidence.models.fitted import load_model
from eyevidence.models.runtime import session
from eyevidence.readers.map_cohort import KEY, MapEye, files_of, read_eye, read_map_cohort
from eyevidence.workflows.prediction.table import Predictions

_DECIMALS = 8


def predict_maps(cohort: Path, model: Path | None) -> Predictions:
    fitted, table = load_model(MapModel, model), read_map_cohort(cohort)
    places: dict[str, list[int]] = {}
    for index, key in enumerate(table.columns[KEY]):
        places.setdefault(key, []).append(index)
    rows, problems = [], []
    for key, (first, *repeats) in places.items():
        row: dict[str, object] = {KEY: key}
        try:
            files = files_of(table, first)
            if not key.strip():
                raise UnusableInput(f"no `{KEY}` is given")
            if other := next((each for each in repeats if files_of(table, each) != files), None):
                raise UnusableInput(f"row {table.rows[other]} gives this eye other maps")
            eye = read_eye(files)
            numbers = np.concatenate(judge_eye(fitted, model, eye)).round(_DECIMALS)
            row |= dict(zip(CLASSES + SIGNS, numbers, strict=True))
            row["quality"] = "; ".join(eye.doubts) or "ok"
        except UnusableInput as error:
            row["problem"] = str(error)
            problems.append(Problem(str(cohort), f"row {table.rows[first]}: {error}"))
        rows.append(row)
    schema = {KEY: pl.String, **dict.fromkeys(CLASSES + SIGNS, pl.Float64)}
    schema |= {"quality": pl.String, "problem": pl.String}
    return Predictions(pl.DataFrame(rows, schema).fill_nan(None), problems)


def judge_eye(model: MapModel, folder: Path | None, eye: MapEye) -> tuple[Floats, Floats]:
    """The probability of each class, and the strength of each named sign."""
    measures = eye.measures
    opinions = [model.shape.judge(measures).probabilities] if model.shape else []
    signs = strengths(model.signs, measures)
    if model.has_network and folder:
        network = session(folder / NETWORK_FILE)
        (classes,), (matched,) = network.run(None, {"maps": eye.stack[None]})
        opinions.append(classes)
        signs = np.where(np.isnan(signs), np.nan, matched)
    return pooled(opinions, model.temperature), signs
