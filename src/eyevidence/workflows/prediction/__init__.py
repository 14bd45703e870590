"""`predict`: a fitted model over a whole cohort."""

from pathlib import Path

from eyevidence.evidence import UsageError
from eyevidence.readers import DateOrder
from eyevidence.workflows.options import PathLike, Paths, read_options
from eyevidence.workflows.prediction.table import Predictions


def predict(
    name: str,
    cohort: PathLike,
    *,
    at_day: int | None = None,
    model: PathLike | None = None,
    rules: Paths = (),
    columns: PathLike | None = None,
    date_order: DateOrder | None = None,
    prevalence: float | None = None,
) -> Predictions:
    """`model` is a folder that `train` wrote. A table that cannot be read raises `UnusableInput`.

    `at_day` is for `amd-outcome`, and `prevalence` for `amd-photo`.
    """
    table, folder = Path(cohort), None if model is None else Path(model)
    if table.is_dir():
        raise UsageError("the cohort is a table, not a folder; for images, a table that names them")
    if at_day is not None and name != "amd-outcome":
        raise UsageError("only amd-outcome takes a day")
    if prevalence is not None and name != "amd-photo":
        raise UsageError("only amd-photo takes a prevalence")
    options = read_options(rules, columns, date_order, prevalence=prevalence)
    if name == "amd-photo":
        from eyevidence.workflows.prediction.photographs import predict_photographs

        return predict_photographs(table, folder, options)
    if name == "amd-outcome":
        from eyevidence.workflows.prediction.outcomes import predict_outcomes

        return predict_outcomes(table, folder, options, at_day)
    if name == "cornea-maps":
        from eyevidence.workflows.prediction.maps import predict_maps

        return predict_maps(table, folder)
    if name == "oct-lesions":
        from eyevidence.workflows.prediction.lesions import predict_lesions

        return predict_lesions(table, folder, options)
    raise UsageError(
        f"unknown model `{name}`; there are amd-outcome, amd-photo, cornea-maps and oct-lesions"
    )
