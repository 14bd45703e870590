"""Tables as fields, each with what its column or label says of it, and written out again."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from eyevidence.evidence import UnusableInput
from eyevidence.privacy.fields import Content, Field
from eyevidence.privacy.labels import Meaning, meaning_of
from eyevidence.privacy.text import find_identifiers
from eyevidence.privacy.tokens import Vocabulary
from eyevidence.readers import ReadOptions
from eyevidence.readers.sheets import MAX_FILLED_CELLS, Rows
from eyevidence.readers.table_headers import understand
from eyevidence.readers.table_loader import TITLE_ROWS, Table, tables_in
from eyevidence.readers.workbooks import is_export

DEVICE_EXPORT = "a device's export cannot be cleaned; use harmonise for its values"

_BY_ROLE: dict[str, Meaning] = {
    "patient_id": "record", "name": "patient", "birth_date": "birth", "time": "date",
}  # fmt: skip
# `-3.25 -1.00 x 180`, `++` and `-ve` are values, and can call nothing.
_FORMULA = re.compile(r"\s*([=@]|[-+](?!ve\b)([-+\s]*[A-Za-z(=@]|.*([A-Za-z]\(|[|!])))", re.DOTALL)
_PLAIN_NUMBER = re.compile(r"-?(0|[1-9]\d{0,8})(\.\d+)?")
_SAMPLED_CELLS = 40
_LONGEST_SHEET_NAME = 31


class Tables:
    def __init__(self, options: ReadOptions, vocabulary: Vocabulary) -> None:
        self._options, self._vocabulary = options, vocabulary

    def _fit(self, row: list[str]) -> tuple[int, ...]:
        labels = sum(map(self._is_label, row))
        return (labels, len(row) > 1) if labels else ()

    def has_identifier_columns(self, text: str) -> bool:
        """Such as a list of patients, which is no facts table."""
        rows = list(tables_in(text, self._fit)[0].top.values())
        return any(
            sum(meaning_of(cell) is not None for cell in row) > 1
            and not row[-1].rstrip().endswith((".", "。"))
            and all(len(cell.split()) < 5 for cell in row)
            and all(len(later) >= len(row) for later in rows[index + 1 :][:5])
            for index, row in enumerate(rows[:-1][:5])
        )

    def delimited(self, text: str) -> Content:
        [table] = tables_in(text, self._fit)
        separator, rows = table.separator, list(self._rows(table))

        def render() -> bytes:
            out = io.StringIO()
            csv.writer(out, delimiter=separator, lineterminator="\n").writerows(
                ["'" * bool(_FORMULA.match(cell.cleaned)) + cell.cleaned for cell in row]
                for row in rows
            )
            written = out.getvalue()
            # Excel takes UTF-8 without its mark for a local encoding.
            return written.encode("ascii" if written.isascii() else "utf-8-sig")

        return Content(".tsv" if separator == "\t" else ".csv", _unsettled(rows), render)

    def workbook(self, data: bytes) -> Content:
        if any(map(is_export, tables := tables_in(data, self._fit))):
            raise UnusableInput(DEVICE_EXPORT)
        sheets = [
            (
                Field(table.name, "count" if table.name.isdigit() else None, (number,)),
                list(self._rows(table)),
            )
            for number, table in enumerate(tables)
        ]
        fields = [field for name, rows in sheets for field in (name, *_unsettled(rows))]
        return Content(".xlsx", fields, lambda: _workbook(sheets))

    def _meaning(self, label: str) -> Meaning | None:
        column = understand(label, self._options) if label[:1].isalpha() else None
        if column and column.role == "fact":
            return "age" if column.concept == "age" else None
        return meaning_of(label) or (_BY_ROLE.get(column.role) if column else None)

    def _is_label(self, cell: str) -> bool:
        return 0 < len(cell) < 60 and bool(meaning_of(cell) or understand(cell, self._options))

    def _header(self, table: Table) -> int | None:
        """None where the labels run down the first column."""
        top = dict(islice(table.top.items(), TITLE_ROWS))
        if not table.fit or (table.fit[0] == 1 and table.header[0].strip().isdigit()):
            return _unknown_header(top)
        down = sum(meaning_of(row[0]) is not None for at, row in top.items() if at >= table.start)
        return None if table.fit[0] < min(down, 2) else table.start

    def _rows(self, table: Table) -> Iterator[list[Field]]:
        start, sheet, rows = self._header(table), (table.sheet or 1) - 1, _trimmed(table.rows)
        meanings: dict[int, Meaning] = {}
        labelled_by_row: set[int] = set()
        for index, row in enumerate(rows):
            if not row:
                yield []
                continue
            is_title = start is None or index < start
            if index == start or (not is_title and _is_header(row)):
                meanings = self._columns(row, rows[index + 1 : index + 200])
                roles = (understand(cell, self._options) for cell in row)
                labelled_by_row = {
                    at for at, column in enumerate(roles) if column and column.role == "value"
                }
                yield [_header_cell(cell, sheet, self._is_label(cell)) for cell in row]
                continue
            within = (sheet,) if is_title and start is not None else (sheet, index)
            cells = [Field(cell, meanings.get(at), within) for at, cell in enumerate(row)]
            for at in range(1, len(row)) if is_title else labelled_by_row:
                label = next(
                    (
                        cell
                        for cell in reversed(row[:at])
                        if cell.strip() and (is_title or meaning_of(cell))
                    ),
                    "",
                )
                if at < len(row) and not (
                    is_title and meaning_of(row[at]) and row[at].endswith(":")
                ):
                    cells[at].meaning = meaning_of(label)
            yield cells

    def _columns(self, header: list[str], below: Iterable[list[str]]) -> dict[int, Meaning]:
        rows = list(below)
        found = {
            at: meaning
            for at, cell in enumerate(header)
            if (
                meaning := self._meaning(cell)
                or (
                    None
                    if self._is_label(cell)
                    else self._by_content({row[at] for row in rows if row[at:]})
                )
            )
        }
        # Without a record number, another number tells the patients apart.
        keys = [
            at for at, meaning in found.items() if meaning == "key" and _is_personal(header[at])
        ]
        if keys and "record" not in found.values():
            found[keys[0]] = "record"
        return found

    def _by_content(self, cells: set[str]) -> Meaning | None:
        """A column of names also holds the names that no list knows."""
        sample = sorted(cell.strip() for cell in cells if cell.strip())[:_SAMPLED_CELLS]
        kinds = Counter(
            span.kind
            for cell in sample
            if len(cell) < 60
            for span in find_identifiers(cell, self._vocabulary)
            if span.end - span.start >= len(cell) - 4
        )
        kind, count = kinds.most_common(1)[0] if kinds else (None, 0)
        if 2 * count <= len(sample) or kind not in ("name", "place", "id", "phone"):
            return None
        return "key" if kind == "id" else kind


def _trimmed(rows: Rows) -> Rows:
    """Without the blank columns to the right of all the others."""
    width = 0
    for row in rows:
        if any(row[width:]):
            width = max(at for at, cell in enumerate(row, start=1) if cell)
    if sum(min(len(row), width) for row in rows) > MAX_FILLED_CELLS:
        raise UnusableInput(f"too large: over {MAX_FILLED_CELLS:,} cells to clean")
    return [row[:width] for row in rows]


def _unknown_header(rows: dict[int, list[str]]) -> int | None:
    """Without a header, nothing tells a record number from a measurement."""
    wide = [index for index, row in rows.items() if sum(map(bool, row)) > 1]
    if len(wide) < 2:
        return None
    if any(cell.strip().isdigit() for cell in rows[wide[0]]):
        raise UnusableInput("a table without a header cannot be cleaned; name its columns")
    return wide[0]


def _is_personal(header: str) -> bool:
    return bool(
        re.search(
            r"(?i)^(case)?\W?id$|^编号|nhs|ssn|social|national|身份证|住院|门诊", header.strip()
        )
    )


def _is_header(row: list[str]) -> bool:
    """A second table, further down the sheet."""
    if any(cell[:1].isdigit() for cell in row):
        return False
    labels = sum(meaning_of(cell) is not None for cell in row)
    return labels > 1 and 2 * labels >= sum(map(bool, row))


def _header_cell(text: str, sheet: int, is_label: bool) -> Field:
    return Field(
        text,
        None,
        (sheet,),
        cleaned=text if is_label and not re.search(r"\d{3}|[(:]", text) else "",
    )


def _unsettled(rows: list[list[Field]]) -> list[Field]:
    return [cell for row in rows for cell in row if cell.text and not cell.cleaned]


def _workbook(sheets: list[tuple[Field, list[list[Field]]]]) -> bytes:
    """A new workbook of values alone: no formula, comment, picture or property carries over."""
    from xlsxwriter import Workbook

    out = io.BytesIO()
    with Workbook(out, {"in_memory": True}) as workbook:
        is_kept = all(name.cleaned == name.text for name, _ in sheets)
        for number, (name, rows) in enumerate(sheets, start=1):
            is_safe = is_kept or (
                name.cleaned == name.text and not name.text.lower().startswith("sheet")
            )
            sheet = workbook.add_worksheet(
                name.text[:_LONGEST_SHEET_NAME] if is_safe else f"Sheet{number}"
            )
            for index, row in enumerate(rows):
                for at, text in enumerate(cell.cleaned for cell in row):
                    if _PLAIN_NUMBER.fullmatch(text):
                        sheet.write_number(index, at, float(text))
                    elif text:
                        sheet.write_string(index, at, text)
            sheet.autofit()
    return out.getvalue()
