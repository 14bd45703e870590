"""The report on a table of predictions."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from eyevidence.evaluation import page
from eyevidence.evaluation.page import interval, number, p_value
from eyevidence.evaluation.predictions import Evaluation
from eyevidence.evaluation.scores import Comparison, Score, Scored, Subgroup
from eyevidence.reports.blocks import Bullets, Heading, Paragraph, Table

_NAMES = {
    "auroc": "AUROC",
    "auprc": "AUPRC",
    "c_index": "C-index",
    "brier": "Brier score",
    "ppv": "Positive predictive value",
    "npv": "Negative predictive value",
    "kappa": "Cohen's κ",
    "youden": "At Youden's point",
    "sensitivity_90": "At 90% sensitivity",
}


def write_report(result: Evaluation, data: Scored | None, folder: Path) -> list[Path]:
    blocks = page.left_out(result.problems)
    if result.notes:
        blocks.append(Bullets([Paragraph(note) for note in result.notes]))
    for title, table in tables(result):
        blocks += [Heading(title), table]
    if data and data.times is None and (curves := page.curves(data.labels, data.scores)):
        blocks += [Heading("Curves"), *curves]
    record = msgspec.structs.asdict(result) | {"problems": page.redacted(result.problems)}
    title = "Evaluation of predictions"
    return page.write(title, counts(result), blocks, record, folder, "predictions")


def counts(result: Evaluation) -> list[str]:
    found = {"Rows": result.rows, "Patients": result.patients, "Positive": result.events}
    return [f"{name}: {count:,}" for name, count in found.items() if count is not None]


def tables(result: Evaluation) -> Iterator[tuple[str, Table]]:
    ranking = _NAMES["c_index" if result.request.time else "auroc"]
    if result.scores:
        yield from score_tables(result.scores)
    if result.comparisons:
        yield f"Differences in {ranking}", _comparisons(result.comparisons)
    if result.subgroups:
        yield f"{ranking} in subgroups", _subgroups(result.subgroups)
    if result.agreement:
        weights = f", {result.request.weights} weights" if result.request.weights else ""
        column = {_name(key): interval(each) for key, each in result.agreement.items()}
        yield f"Agreement{weights}", _side_by_side({" and ".join(result.request.raters): column})
    if result.request.masks:
        rows = [
            [str(each.mask_class), f"{each.rows:,}", interval(each.mean)] for each in result.dice
        ]
        header = ["Class", "Rows with the class", "Mean Dice"]
        yield "Masks", page.table(header, rows or [["none", "0", page.UNDEFINED]])


def score_tables(scores: dict[str, Score]) -> Iterator[tuple[str, Table]]:
    yield "Performance", _side_by_side({name: _figures(s) for name, s in scores.items()})
    for point in next(iter(scores.values())).operating_points:
        columns = {
            name: {_name(key): interval(e) for key, e in score.operating_points[point].items()}
            for name, score in scores.items()
        }
        yield _NAMES[point], _side_by_side(columns)


def _subgroups(subgroups: list[Subgroup]) -> Table:
    def cell(group: Subgroup, name: str) -> str:
        test = group.against_rest.get(name)
        p = f"p {p_value(test.p)}".replace(" ", "\N{NO-BREAK SPACE}") if test else ""
        return f"{interval(group.ranking[name])} {p}".strip()

    names = list(subgroups[0].ranking)
    tested = "; p against the rest" if subgroups[0].against_rest else ""
    rows = (
        [f"{g.column}: {g.value}", f"{g.events:,} of {g.rows:,}", *(cell(g, n) for n in names)]
        for g in subgroups
    )
    return page.table(["Subgroup", "Positive", *(name + tested for name in names)], rows, 20)


def _figures(score: Score) -> dict[str, str]:
    cells = {_name(key): interval(estimate) for key, estimate in score.figures.items()}
    if score.delong:
        cells["AUROC, DeLong's interval"] = interval(score.delong)
    if test := score.hosmer_lemeshow:
        cells["Hosmer-Lemeshow χ²"] = number(test.chi_square, 2)
        cells["its p, if fitted to these rows"] = p_value(test.p)
        cells["its p, if these rows were held out"] = p_value(test.p_held_out)
    return cells


def _comparisons(comparisons: list[Comparison]) -> Table:
    rows = []
    for each in comparisons:
        test = [number(each.delong.statistic, 2), p_value(each.delong.p)] if each.delong else []
        rows.append([f"{each.first} − {each.second}", interval(each.difference), *test])
    return page.table(["Scores", "Difference", "DeLong's Z", "p"][: len(rows[0])], rows)


def _side_by_side(columns: dict[str, dict[str, str]]) -> Table:
    names = max(columns.values(), key=len)
    rows = ([name, *(c.get(name, page.UNDEFINED) for c in columns.values())] for name in names)
    return page.table(["", *columns], rows)


def _name(key: str) -> str:
    return _NAMES.get(key, key.replace("_", " ").capitalize())
