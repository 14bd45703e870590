"""The report on the cross-validated comparison."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import msgspec
import numpy as np

from eyevidence.charts.plots import Series
from eyevidence.evaluation import acuity, explainability, page
from eyevidence.evaluation.acuity import Figures, Standing
from eyevidence.evaluation.page import interval, number, p_value
from eyevidence.evaluation.predictions.report import score_tables
from eyevidence.reports.blocks import Block, Bullets, Heading, Paragraph, Table
from eyevidence.training.comparison import (
    CLOSE_LETTERS,
    EXPLAINABLE,
    Comparison,
    DayResult,
    Plotted,
)
from eyevidence.training.cross_validation import FOLDS

# Headers, and the decimals shown.
_COLUMNS = {
    "mae": ("Mean absolute error", 2),
    "auroc_va70": ("AUROC, ≥ 70", 3),
    "auroc_loss15": ("AUROC, loss ≥ 15", 3),
    "slope_va70": ("Slope, ≥ 70", 2),
    "slope_loss15": ("Slope, loss ≥ 15", 2),
    "brier_va70": ("Brier, ≥ 70", 3),
    "brier_loss15": ("Brier, loss ≥ 15", 3),
    "coverage": ("90% coverage", 3),
    "width": ("Interval width", 1),
    "auroc": ("AUROC", 3),
    "brier": ("Brier score", 3),
    "slope": ("Calibration slope", 2),
    "letters": ("Mean letters", 1),
    "bias": ("Forecast − outcome", 2),
    "va70": ("Share ≥ 70", 3),
    "va70_forecast": ("Forecast share ≥ 70", 3),
}
_MAIN = ("mae", "auroc_va70", "auroc_loss15")
_EVENTS = {"va70": "70 letters or more", "loss15": "Loss of 15 or more"}
_METHOD = (
    f"Every model is fitted, and any tuning done, within the same {FOLDS} folds of patients, "
    "from visits up to the prediction day, and scored on the fold that it did not see.",
    "The outcome is the acuity nearest day 365, within days 309 to 421. Errors are in letters.",
    "Cox regression takes letters as its time axis: it models the hazard of stopping at each "
    "letter of the chart, not the time to an event.",
    "A figure is undefined where a model does not forecast it: logistic regression gives no "
    "acuity, and it, boosting and the network give no interval.",
)
_BIAS = (
    "Eyes that stayed are weighted by the inverse of their forecast chance of staying, which "
    "assumes that leaving depends only on what was known by this day. The data cannot test "
    "that, so the last rows suppose that those who left read fewer letters than similar eyes "
    "that stayed. The forecast is a median, so it can differ from the mean without any drop-out."
)
_CHART = (0.0, 100.0)


def write_report(result: Comparison, plotted: list[Plotted], folder: Path) -> list[Path]:
    blocks = page.left_out(result.problems)
    blocks.append(Bullets([Paragraph(line) for line in (*_METHOD, *result.notes)]))
    for day in result.days:
        blocks += [Heading(_title(day)), _main(day)]
    for day, rows in zip(result.days, plotted, strict=True):
        blocks += _details(day, rows)
    record = msgspec.structs.asdict(result) | {"problems": page.redacted(result.problems)}
    title = "AMD outcome at 12 months, cross-validated"
    return page.write(title, counts(result), blocks, record, folder, "amd-outcome")


def counts(result: Comparison) -> list[str]:
    return [
        f"Eyes: {result.eyes:,}",
        f"Patients: {result.patients:,}",
        f"Seed: {result.options.seed}",
    ]


def tables(result: Comparison) -> Iterator[tuple[str, Table]]:
    for day in result.days:
        yield _title(day), _main(day)
        yield "Explainable model minus each baseline", _differences(day.models)


def _title(day: DayResult) -> str:
    unscored = f"; {day.unscored:,} more have an outcome but no forecast" * bool(day.unscored)
    return f"From day {day.at_day}: {day.scored:,} eyes{unscored}"


def _main(day: DayResult) -> Table:
    return _table("Model", {name: s.figures for name, s in day.models.items()}, *_MAIN, "coverage")


def _details(day: DayResult, rows: Plotted) -> Iterator[Block]:
    def heading(text: str) -> Heading:
        return Heading(f"Day {day.at_day}: {text}")

    yield heading("explainable model minus each baseline")
    yield Paragraph("A negative difference in error, or a positive one in AUROC, favours it.")
    yield _differences(day.models)
    yield heading("calibration")
    models = {name: each.figures for name, each in day.models.items()}
    yield _table("Model", models, "slope_va70", "slope_loss15", "brier_va70", "brier_loss15")
    yield from page.in_pairs([_acuity_plot(rows), _shift_plot(day)])
    for event, name in _EVENTS.items():
        yield heading(name.lower())
        risks = {model: getattr(each, event) for model, each in rows.forecasts.items()}
        yield from page.curves(getattr(rows.truth, event), risks)
    yield heading("the explainable model's risks")
    yield Paragraph("Thresholds were chosen on the scored eyes, which flatters them.")
    for title, table in score_tables({_EVENTS[event]: s for event, s in day.risks.items()}):
        yield from (Paragraph(title, "strong"), table)
    yield heading("subgroups")
    groups = {f"{g.column}: {g.value} ({g.eyes:,})": g.figures for g in day.subgroups}
    yield _table("Subgroup (eyes)", groups, *_MAIN, "coverage")
    yield heading("explainable model minus each ablation")
    yield _differences(day.ablations)
    yield heading("rule coverage and fidelity")
    yield from _explanation(day)
    yield heading("drop-out, and further injections in the first year")
    yield _table(f"Drop-out ({day.dropped_out:,} eyes)", day.dropout, "auroc", "brier", "slope")
    yield _table("Injections", day.injections, "mae", "bias", "coverage")
    yield heading("how drop-out biases the forecast")
    yield Paragraph(_BIAS)
    names = ["Eyes that stayed", "All, by weighting"]
    names += [f"All, leavers {shift} worse" for shift in acuity.SHIFTS[1:]]
    cases = dict(zip(names, day.dropout_bias.values(), strict=True))
    yield _table("Eyes", cases, "letters", "bias", "mae")
    yield _table("Eyes", cases, "va70", "va70_forecast", "coverage")


def _table(title: str, rows: Mapping[str, Figures], *keys: str) -> Table:
    cells = ([name, *(interval(f[k], _COLUMNS[k][1]) for k in keys)] for name, f in rows.items())
    return page.table([title, *(_COLUMNS[key][0] for key in keys)], cells, 22)


def _differences(standings: Mapping[str, Standing]) -> Table:
    rows = (
        [
            name,
            *(interval(each.difference[key], _COLUMNS[key][1]) for key in _MAIN),
            ", ".join(p_value(test.p) for test in each.delong.values()),
        ]
        for name, each in standings.items()
        if each.difference
    )
    return page.table(["", *(_COLUMNS[key][0] for key in _MAIN), "DeLong's p, for each"], rows, 22)


def _explanation(day: DayResult) -> Iterator[Block]:
    yield Paragraph(
        f"Rule coverage is {number(day.rule_coverage)}: the share of forecasts that some rule "
        f"moves by {explainability.NOTABLE} log-odds or more. Fidelity compares each forecast "
        "with one rebuilt from its largest rules alone."
    )
    header = ["Rules shown", "Variance rebuilt", "Same side of 50% for ≥ 70"]
    rows = ([str(shown), *map(number, each.values())] for shown, each in day.fidelity.items())
    yield page.table([*header, f"Within {CLOSE_LETTERS} letters"], rows)


def _acuity_plot(rows: Plotted) -> list[Block]:
    ours, read = rows.forecasts[EXPLAINABLE], rows.truth.letters
    tenths = np.array_split(np.argsort(ours.letters, kind="stable"), 10)
    x = [np.median(ours.letters[tenth]) for tenth in tenths]
    series = [
        Series(f"Read, {name}", x, [np.quantile(read[tenth], share) for tenth in tenths], "points")
        for name, share in (("median", 0.5), ("5th percentile", 0.05), ("95th percentile", 0.95))
    ]
    for name, bound in (("lower", ours.low), ("upper", ours.high)):
        series.append(Series(f"Forecast {name} bound", x, [bound[each].mean() for each in tenths]))
    series.append(Series("Perfect median", _CHART, _CHART, "guide"))
    title = "Acuity, by tenths of the forecast"
    return page.figure(title, series, "Forecast letters", "Letters at 12 months", _CHART, _CHART)


def _shift_plot(day: DayResult) -> list[Block]:
    def share(key: str) -> list[float]:
        return [day.dropout_bias[f"shift_{shift}"][key].value for shift in acuity.SHIFTS]

    series = [
        Series("Supposed outcome", acuity.SHIFTS, share("va70"), "both"),
        Series("Forecast", acuity.SHIFTS, share("va70_forecast")),
    ]
    x = "Letters fewer than in similar eyes that stayed"
    return page.figure("If those who left did worse", series, x, "Share of all eyes with ≥ 70")
