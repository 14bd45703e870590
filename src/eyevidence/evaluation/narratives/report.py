"""The report on a model's sentences. Only the judge's CSV files hold any of them."""

from collections.abc import Iterator, Sequence
from math import isnan
from pathlib import Path

from msgspec.structs import astuple

from eyevidence.evaluation import page
from eyevidence.evaluation.bootstrap import Estimate
from eyevidence.evaluation.narratives import Evaluation, Share
from eyevidence.evaluation.narratives.cases import Narrated
from eyevidence.evaluation.narratives.labels import blank_labels
from eyevidence.evidence import Problem, UsageError
from eyevidence.reports import save
from eyevidence.reports.blocks import Heading, Paragraph, Table

_SHARES = {
    "written": "The model's own, of all sentences",
    "written_of_offered": "The model's own, of those offered",
    "replaced": "Replaced by the template, of those offered",
    "drafts_passed": "First drafts that passed",
    "drafts_unreadable": "First drafts cut off or unreadable",
}
_MEASURES = ("Hallucination rate", "Omissions", "Citation precision", "Citation recall")
_KINDS = {"templates": "Templates", "drafts": "First drafts", "final": "Final reports"}
_CAVEAT = (
    "Rates are of the model's sentences alone. The verifier counts what it cannot check as a "
    "hallucination, and has already passed every final sentence: only a judge's labels test it."
)


def write_report(
    result: Evaluation, reports: Sequence[Narrated], problems: list[Problem], folder: Path
) -> list[Path]:
    blocks = [*page.left_out(problems), *map(Paragraph, notes(result))]
    for title, table in tables(result):
        blocks += [Heading(title), table]
    written = page.write("Narratives", counts(result), blocks, result, folder, "narratives")
    sheets = {}
    if any(report.finals for report in reports):
        sheets["judge_final.csv"] = blank_labels(reports, with_drafts=False)
    if any(report.drafts for report in reports):
        sheets["judge_all.csv"] = blank_labels(reports, with_drafts=True)
    try:
        return [*written, *save(sheets, folder, written[0].name.rpartition("_")[0])]
    except OSError as error:
        raise UsageError(f"{folder}: cannot write the tables: {error.strerror}") from None


def counts(result: Evaluation) -> list[str]:
    found = {"Reports": result.reports, "Patients": result.patients, "Sentences": result.sentences}
    models = f"Model: {', '.join(result.models) or 'none'}"
    return [*(f"{name}: {count:,}" for name, count in found.items()), models]


def notes(result: Evaluation) -> list[str]:
    return [*result.notes, *[_CAVEAT] * bool(result.models)]


def tables(result: Evaluation) -> Iterator[tuple[str, Table]]:
    rows = [[_SHARES[name], _share(share)] for name, share in result.shares.items() if share.of]
    yield "Sentences", page.table(["", "Percent"], rows, 50)
    for title, found in ("By the verifier", result.by_verifier), ("By the judge", result.by_judge):
        if shown := {_KINDS[kind]: each for kind, each in found.items() if each.omission.of}:
            columns = (map(_share, astuple(each)) for each in shown.values())
            yield title, page.table(["Percent", *shown], zip(_MEASURES, *columns, strict=True))
    rows = [
        [
            _KINDS[kind],
            page.interval(each.mean, 1),
            page.number(each.highest, 1),
            f"{each.above_grade_8:,} of {each.reports:,}",
        ]
        for kind, each in result.reading.items()
        if not isnan(each.highest)
    ]
    if rows:
        header = ["US grade", "Mean", "Highest", "Above 8"]
        yield "Reading level for patients, in English", page.table(header, rows)


def _share(share: Share) -> str:
    percent = Estimate(*(100 * each for each in astuple(share.estimate)))
    return f"{page.interval(percent, 1)} · {share.count:,} of {share.of:,}"
