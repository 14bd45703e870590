"""The table that a separate judge fills in, so that figures need not rest on the verifier."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import msgspec
import polars as pl

from eyevidence.evaluation.narratives.cases import Narrated, Reworded
from eyevidence.evaluation.table import Table
from eyevidence.narrative import Sentence
from eyevidence.narrative.llm.prompts import same_words
from eyevidence.narrative.verifier import Draft
from eyevidence.reports.spreadsheet import safe_csv


class Label(NamedTuple):
    """Whether the sentence says only, and all, that its template does; and counts of citations."""

    supported: bool
    complete: bool
    wrong_citations: int
    missing_citations: int


class Row(NamedTuple):
    """It shows neither the verifier's finding nor whether the sentence reached a report."""

    audience: str
    eye: str
    template: str
    sentence: str
    citations: str
    not_cited: str

    @property
    def id(self) -> str:
        """With a letter first, or a spreadsheet would take some for numbers."""
        return "s" + hashlib.sha256(msgspec.json.encode(self)).hexdigest()[:12]


def cited(sentence: Draft | Sentence) -> set[str]:
    """Facts go without their dates."""
    facts = (f"fact {key.partition('@')[0]}" for key in sentence.facts)
    return {*facts, *(f"rule {key}" for key in sentence.rules)}


def row_of(each: Reworded) -> Row:
    template, draft, _ = each
    lists = ("; ".join(sorted(keys)) for keys in (cited(draft), cited(template) - cited(draft)))
    return Row(template.audience, template.eye or "", template.text, draft.text, *lists)


def blank_labels(reports: Iterable[Narrated], with_drafts: bool) -> bytes:
    """Each distinct sentence once. A copy of its template needs no judge."""
    rows = {
        row_of(each)
        for report in reports
        for each in (*report.finals, *report.drafts * with_drafts)
        if each and not same_words(each.draft.text, each.template.text)
    }
    blanks = [None] * len(Label._fields)
    cells = [(row.id, *row, *blanks) for row in sorted(rows, key=lambda r: (r.template, r))]
    columns = dict.fromkeys(["id", *Row._fields, *Label._fields], pl.String())
    return safe_csv(pl.DataFrame(cells, pl.Schema(columns), orient="row"))


def read_labels(path: Path) -> tuple[dict[str, Label], list[str]]:
    """By id, and why rows were left out. A blank is never taken for a pass."""
    table = Table(path, ["id", *Label._fields])
    keys = table.texts("id").tolist()
    columns = (
        *(table.flags(name).tolist() for name in Label._fields[:2]),
        *(table.numbers(name).tolist() for name in Label._fields[2:]),
    )
    labels: dict[str, Label] = {}
    for index, (key, is_usable, *cells) in enumerate(
        zip(keys, table.usable(), *columns, strict=True)
    ):
        if not is_usable:
            continue
        label = Label(cells[0], cells[1], int(cells[2]), int(cells[3]))
        if list(label) != cells or min(label) < 0:
            table.reject(index, "citations are counted in whole numbers, from 0")
        elif labels.setdefault(key.lower(), label) != label:
            table.reject(index, "an earlier row labels this sentence otherwise")
    return labels, table.problems()
