"""A hospital's export as a stream of rows, each with its patient. No size limit holds for text."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from eyevidence.evidence import Patient, UnusableInput
from eyevidence.evidence.words import is_blank
from eyevidence.knowledge.base import name_key
from eyevidence.readers import DateOrder, ReadOptions, documents, formats, sheets
from eyevidence.readers import pentacam_summary as pentacam
from eyevidence.readers.dates import shown_order
from eyevidence.readers.files import content
from eyevidence.readers.series import head_of
from eyevidence.readers.sheets import Rows
from eyevidence.readers.table_headers import understand
from eyevidence.readers.table_layout import TableLayout, has_number, header_fit
from eyevidence.readers.table_loader import Table, tables_in
from eyevidence.readers.text_kind import is_table
from eyevidence.readers.workbooks import is_export

_SAMPLE_BYTES = 200_000
_NOTE_HEADERS = {
    "note", "notes", "text", "notetext", "clinicalnote", "clinicnote", "narrative", "病历",
    "病历内容", "病程记录", "文本",
}  # fmt: skip
_PENTACAM_ROLES = {
    "patid": "patient_id", "lastname": "name", "firstname": "name", "dobirth": "birth_date",
    "examdate": "time",
}  # fmt: skip
_YEAR_LAST = re.compile(r"\d{1,2}\D")
_LONGEST_NOTE = 2_000_000


class Sheet(msgspec.Struct):
    """What the rows of one table share. `head` holds the titles, the header at `start`, any units.

    `order` is what the whole table shows of its dates, and is known once its rows were taken.
    """

    file: str
    kind: Literal["facts", "notes", "pentacam", "fhir"]
    head: Rows = []
    start: int = 0
    roles: dict[str, list[int]] = {}
    number: int | None = None
    name: str = ""
    order: DateOrder | None = None

    @property
    def header(self) -> list[str]:
        return self.head[self.start]

    def table(self, rows: Rows) -> Table:
        return Table([*self.head, *rows], sheet=self.number, name=self.name, start=self.start)

    def text(self, row: list[str], role: str) -> str:
        cells = (row[place].strip() for place in self.roles.get(role, ()) if place < len(row))
        return " ".join(cell for cell in cells if not is_blank(cell))


class Row(NamedTuple):
    """`place` counts from 0. The patient's birth date is as it was written."""

    place: int
    patient: Patient
    cells: list[str]


class NotBulk(Exception):
    """NDJSON whose resources may refer to one another, so that it has to be read whole."""


def split(file: str, options: ReadOptions) -> list[tuple[Sheet, Iterator[Row]]]:
    """Nothing for a file that is no table of patients. Taking rows may raise `UnusableInput`."""
    path = Path(file)
    top = head_of(path, _SAMPLE_BYTES)
    if reader := formats.binary_reader(top):
        return _split_workbook(file, options) if reader == "workbooks" else []
    text = sheets.decode(top)
    if documents.is_json(text) or documents.is_xml(text):
        is_ndjson = re.match(r'\{.*"resourceType".*\}\r?\n\{', text)
        return [(Sheet(file, "fhir"), _resources(path))] if is_ndjson else []
    is_summary = pentacam.recognises(text)
    if not text or (not is_summary and formats.export_reader(text)):
        return []
    # A note may be longer than the csv module expects of a cell.
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_NOTE))
    [table] = tables_in(text, pentacam.header_fit if is_summary else partial(_fit, options=options))
    if is_summary and table.fit:
        roles = _places(list(map(name_key, table.header)), _PENTACAM_ROLES.get)
        sheet: Sheet | None = Sheet(
            file, "pentacam", _above(table, table.start), table.start, roles
        )
    else:
        sheet = _sheet(file, table, options)
    if not sheet or (sheet.kind == "facts" and not is_table(text, options)):
        return []
    return [(sheet, _rows(sheet, _delimited(path, top, table.separator, sheet), options))]


def _split_workbook(file: str, options: ReadOptions) -> list[tuple[Sheet, Iterator[Row]]]:
    if documents.is_word(data := content(Path(file))):
        return []
    found = []
    for table in tables_in(data, partial(_fit, options=options)):
        if is_export(table):
            return []
        if sheet := _sheet(file, table, options):
            found.append((sheet, _rows(sheet, table.rows, options)))
        elif table.fit:
            return []
    return found


def _fit(row: list[str], options: ReadOptions) -> tuple[int, ...]:
    """The header of a facts table, or else of a table of notes."""
    return header_fit(row, options) or (0,) * ({"patient_id", "note"} <= set(_roles(row, options)))


def _roles(header: list[str], options: ReadOptions) -> dict[str, list[int]]:
    def role(name: str) -> str | None:
        if name_key(options.columns.get(name_key(name), name)) in _NOTE_HEADERS:
            return "note"
        column = understand(name, options)
        if column and column.role == "fact":
            return options.knowledge.concepts[column.concept].of + "_fact"
        return column.role if column else None

    return _places(header, role)


def _sheet(file: str, table: Table, options: ReadOptions) -> Sheet | None:
    if not table.fit or "patient_id" not in (roles := _roles(table.header, options)):
        return None
    head = _above(table, table.start)
    sheet = Sheet(file, "facts", head, table.start, roles, table.sheet, table.name)
    if "note" in roles and not {"eye_fact", "concept"} & set(roles):
        sheet.kind = "notes"
        return sheet
    # The layout takes a row of eyes, and one of units, for a part of the header.
    for last in [index for index in table.top if index > table.start][:2]:
        if TableLayout(Table(_above(table, last), start=table.start), options).rows:
            break
        sheet.head = _above(table, last)
    return sheet


def _above(table: Table, last: int) -> Rows:
    return [table.top.get(index, []) for index in range(last + 1)]


def _places(header: list[str], role_of: Callable[[str], str | None]) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    for place, name in enumerate(header):
        if role := role_of(name):
            places.setdefault(role, []).append(place)
    return places


def _rows(sheet: Sheet, rows: Iterable[list[str]], options: ReadOptions) -> Iterator[Row]:
    orders: set[DateOrder | None] = set()
    for place, row in islice(enumerate(rows), len(sheet.head), None):
        if row in sheet.head or all(map(is_blank, row)):
            continue
        if sheet.kind == "facts" and not has_number(row):
            try:
                TableLayout(sheet.table([row]), options)
            except UnusableInput:
                cause = "a second header; keep one table to a sheet"
                raise UnusableInput(f"row {place + 1}: {cause}") from None
        identifier, name, born, time = (
            sheet.text(row, role) for role in ("patient_id", "name", "birth_date", "time")
        )
        orders.update(shown_order([date]) for date in (born, time) if _YEAR_LAST.match(date))
        sheet.order = shown.pop() if len(shown := orders - {None}) == 1 else None
        yield Row(place, Patient(identifier or None, name or None, born or None), row)


def _delimited(path: Path, top: bytes, separator: str, sheet: Sheet) -> Iterator[list[str]]:
    with path.open(encoding=_encoding(path, top), errors="replace", newline="") as file:
        line = ""
        lines = ((line := each) for each in file)
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for row in reader:
                if line[-1] not in "\r\n" and any(row) and len(row) < len(sheet.header):
                    raise UnusableInput("its last row is cut short; the file may be truncated")
                yield row
        except csv.Error:
            cause = "a quote is left open or is inside a cell, or a cell is too long"
            raise UnusableInput(f"by line {reader.line_num} {cause}") from None


def _encoding(path: Path, top: bytes) -> str:
    """From the lines that can tell, wherever they stand."""
    if b"\0" not in top:
        with path.open("rb") as file:
            lines = iter(lambda: file.readline(_SAMPLE_BYTES), b"")
            telling = (line for line in lines if not line.isascii())
            top = b"".join(chain([file.readline(_SAMPLE_BYTES)], islice(telling, 200)))
    return sheets.encoding_of(top) or "utf-8"


def _resources(path: Path) -> Iterator[Row]:
    """A bulk export has one type of resource to a file, and names each one's patient by `id`."""
    kind = None
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        for place, line in enumerate(filter(str.strip, file)):
            try:
                resource = msgspec.json.decode(line)
            except (msgspec.DecodeError, RecursionError):
                raise UnusableInput(f"line {place + 1} is truncated or damaged") from None
            match resource:
                case {"resourceType": "Patient", "id": str(identifier)}:
                    pass
                case {"subject": {"reference": str(to)}} | {"patient": {"reference": str(to)}} if (
                    named := re.fullmatch("Patient/([^/]+)", to)
                ):
                    identifier = named[1]
                case _:
                    raise NotBulk
            if (kind := kind or resource.get("resourceType")) != resource.get("resourceType"):
                raise NotBulk
            yield Row(place, Patient(identifier), [line])
