"""The report on two graders. Only its CSV files name cases or quote what the graders wrote."""

from collections.abc import Iterator
from pathlib import Path

import msgspec
import polars as pl

from eyevidence.evaluation import page
from eyevidence.evaluation.graders import LEAST_DICE, Comparison, Finding
from eyevidence.evaluation.page import interval, number
from eyevidence.evidence import UsageError
from eyevidence.reports import save
from eyevidence.reports.blocks import Bullets, Heading, Paragraph, Table
from eyevidence.reports.spreadsheet import safe_csv

_MOST_LISTED = 100
_REASONS = {
    "dice": f"Dice under {LEAST_DICE:.2f}",
    "label": "The labels differ",
    "one_grader": "Only one grader",
    "unusable": "Cannot be compared",
}
_COLUMNS = dict.fromkeys(Finding.__struct_fields__, pl.String())
_SCHEMA = pl.Schema(_COLUMNS | {"number": pl.Int64(), "dice": pl.Float64()})


def write_report(result: Comparison, folder: Path) -> list[Path]:
    blocks = page.left_out(result.problems)
    if result.notes:
        blocks.append(Bullets([Paragraph(note) for note in result.notes]))
    for title, table in tables(result):
        blocks += [Heading(title), table]
    blocks.append(Paragraph("The CSV files beside this page name each numbered case."))
    record = {
        "cases": result.cases,
        "patients": result.patients,
        "dice": [
            msgspec.structs.replace(each, item=_name(result, each.item)) for each in result.dice
        ],
        "labels": result.labels,
        "adjudication": [
            {"number": f.number, "item": _name(result, f.item), "reason": f.reason, "dice": f.dice}
            for f in result.adjudication
        ],
        "notes": result.notes,
        "problems": page.redacted(result.problems),
    }
    written = page.write(
        "Agreement of two graders", counts(result), blocks, record, folder, "graders"
    )
    sheets = {"cases.csv": result.findings, "adjudication.csv": result.adjudication}
    contents = {
        name: safe_csv(pl.DataFrame(msgspec.to_builtins(rows), _SCHEMA))
        for name, rows in sheets.items()
    }
    try:
        return [*written, *save(contents, folder, written[0].name.rpartition("_")[0])]
    except OSError as error:
        raise UsageError(f"{folder}: cannot write the tables: {error.strerror}") from None


def counts(result: Comparison) -> list[str]:
    listed = len({finding.number for finding in result.adjudication})
    found = {"Cases": result.cases, "Patients": result.patients, "For adjudication": listed}
    return [f"{name}: {count:,}" for name, count in found.items()]


def tables(result: Comparison) -> Iterator[tuple[str, Table]]:
    if result.dice:
        header = ["Class", "Both empty", "Pixels pooled", "Per case", "Per case, if drawn"]
        rows = [
            [
                _name(result, each.item),
                f"{each.both_empty:,} of {each.cases:,}",
                *(interval(e, 2) for e in (each.pooled, each.per_case, each.when_drawn)),
            ]
            for each in result.dice
        ]
        yield "Dice", page.table(header, rows, 20)
    if result.labels:
        rows = [
            [
                each.item,
                f"{each.cases:,}",
                interval(each.kappa, 2),
                interval(each.exact_agreement, 2),
            ]
            for each in result.labels
        ]
        yield "Labels", page.table(["Columns", "Cases", "Cohen's κ", "Exact agreement"], rows)
    if listed := result.adjudication[:_MOST_LISTED]:
        rows = [
            [
                f"Case {each.number}",
                _name(result, each.item),
                _REASONS[str(each.reason)],
                "" if each.dice is None else number(each.dice),
            ]
            for each in listed
        ]
        part = f": the first {_MOST_LISTED}" * (len(listed) < len(result.adjudication))
        yield f"For adjudication{part}", page.table(["Case", "What", "Why", "Dice"], rows, 16)


def _name(result: Comparison, item: str) -> str:
    return result.shown.get(item, item)
