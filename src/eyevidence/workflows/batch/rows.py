"""One patient's rows of an export, read as a file of their own that cites the export's cells."""

import csv
import dataclasses
import io
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from eyevidence.evidence import Fact, Patient, UnusableInput, quote
from eyevidence.evidence.case import UNKNOWN_CONCEPT
from eyevidence.knowledge.base import name_key
from eyevidence.readers import Reading, ReadOptions, documents, facts_table, pentacam_summary
from eyevidence.readers.dates import parse_birth_date, parse_time
from eyevidence.readers.files import cause_of
from eyevidence.readers.formats import read_note
from eyevidence.readers.sheets import Rows, cell_name
from eyevidence.readers.table_headers import eyes_in_cell
from eyevidence.workflows.batch.splitting import Sheet

_ROW_IN_MESSAGE = re.compile(r"“[^”]*”|(\brow |\bcell [A-Z]+)(\d+)")
_ROW_IN_CELL = re.compile(r"([A-Z]+)(\d+)")
_ITEM = re.compile(r"(\$\[)(\d+)")


class Slice(NamedTuple):
    """`places` are those of the `rows` in their sheet, and `doubts` the rows without a patient
    that directly follow them, by place."""

    sheet: Sheet
    places: list[int]
    rows: Rows
    doubts: dict[int, list[str]]


def read_slices(slices: list[Slice], options: ReadOptions) -> Reading:
    """The slices are of one file."""
    content = msgspec.json.encode([(each.sheet.head, each.rows) for each in slices])
    whole = Reading(slices[0].sheet.file, content, options)
    for each in slices:
        ordered = dataclasses.replace(options, date_order=options.date_order or each.sheet.order)
        read = _read_notes if each.sheet.kind == "notes" else _read_rows
        read(whole, each, ordered)
        if each.sheet.kind == "facts":
            _read_notes_beside(whole, each, ordered)
        for place, row in each.doubts.items():
            whole.report(f"row {place + 1} names no patient, and may be this one's")
            read(
                nobody := Reading(whole.file, b"", options),
                Slice(each.sheet, [place], [row], {}),
                ordered,
            )
            concepts = UNKNOWN_CONCEPT, *(fact.concept for fact in nobody.facts)
            whole.rejected |= nobody.rejected | {(None, concept) for concept in concepts}
    return whole


def _read_rows(whole: Reading, part: Slice, options: ReadOptions) -> None:
    sheet, own = part.sheet, Reading(whole.file, whole.data, options)
    try:
        if sheet.kind == "fhir":
            from eyevidence.readers import fhir, fhir_resources

            # A patient's other records need not concern the eye.
            resources = fhir_resources.resources_in(f"[{','.join(row[0] for row in part.rows)}]")
            fhir.read_resources(own, resources)
        elif sheet.kind == "pentacam":
            text = io.StringIO()
            # Without the titles, one of which may declare another separator.
            rows = [list[str]()] * sheet.start + [sheet.header, *part.rows]
            csv.writer(text, delimiter=";").writerows(rows)
            pentacam_summary.read(own, text.getvalue())
        else:
            facts_table.read_table(own, sheet.table(part.rows))
    except Exception as error:
        own = _failed(own, error)
    is_json = sheet.kind == "fhir"
    numbers = [*range(len(sheet.head)), *part.places]

    def original(found: re.Match[str]) -> str:
        start = 0 if is_json else 1
        return f"{found[1]}{numbers[int(found[2]) - start] + start}" if found[1] else found[0]

    in_cell, in_message = (_ITEM, _ITEM) if is_json else (_ROW_IN_CELL, _ROW_IN_MESSAGE)

    def cited(fact: Fact) -> Fact:
        cell = fact.source.cell and in_cell.sub(original, fact.source.cell)
        return replace(fact, source=replace(fact.source, cell=cell))

    _take(whole, own, cited, lambda message: in_message.sub(original, message))


def _read_notes(whole: Reading, part: Slice, options: ReadOptions) -> None:
    sheet, columns = part.sheet, part.sheet.roles["note"]
    if "person_fact" in sheet.roles:
        rest = [["" if at in columns else cell for at, cell in enumerate(row)] for row in part.rows]
        _read_rows(whole, part._replace(rows=rest), options)
    for row, column, cell in _notes(part):
        _read_note(whole, sheet, row, column, cell, options)


def _read_notes_beside(whole: Reading, part: Slice, options: ReadOptions) -> None:
    """Beside measurements `assess` takes notes for comments, but a finding must not go unsaid."""
    for row, column, cell in _notes(part):
        is_mapped = name_key(part.sheet.header[column]) in options.columns
        note = whole if is_mapped else Reading(whole.file, b"", options)
        _read_note(note, part.sheet, row, column, cell, options)
        if not is_mapped and any(fact.assertion != "absent" for fact in note.facts):
            advice = "map its column to note or to ignore with --columns"
            whole.report(f"cell {cell}: a note with findings was not used; {advice}")


def _notes(part: Slice) -> Iterator[tuple[list[str], int, str]]:
    """Each note's row, column and cell."""
    for place, row in zip(part.places, part.rows, strict=True):
        for column in part.sheet.roles.get("note", ()):
            if column < len(row) and row[column].strip():
                yield row, column, cell_name(place, column)


def _read_note(
    whole: Reading, sheet: Sheet, row: list[str], column: int, cell: str, options: ReadOptions
) -> None:
    own, order = Reading(whole.file, b"", options), options.date_order
    date, side, born = (sheet.text(row, role) for role in ("time", "eye", "birth_date"))
    eyes = eyes_in_cell(side)
    try:
        if any(map(str.strip, row[len(sheet.header) :])):
            raise UnusableInput("more cells than the header has; is the note unquoted?")
        if side and not eyes:
            raise UnusableInput(f"{quote(side)} is not an eye; write OD, OS or OU")
        time = parse_time(date, order) if date else options.time
        own.options = dataclasses.replace(options, time=time)
        read_note(own, documents.text_document(row[column]))
        name = sheet.text(row, "name") or None
        own.patients.add(Patient(None, name, parse_birth_date(born, order) if born else None))
    except Exception as error:
        own = _failed(own, error)

    def cited(fact: Fact) -> Fact:
        concept = options.knowledge.concepts.get(fact.concept)
        takes_eye = len(eyes) == 1 and not fact.eye and concept and concept.of == "eye"
        return replace(
            fact,
            eye=eyes[0] if takes_eye else fact.eye,
            source=replace(fact.source, sheet=sheet.number, cell=cell),
        )

    whole.is_note = True
    _take(whole, own, cited, lambda message: f"cell {cell}: {message}")


def _failed(reading: Reading, error: Exception) -> Reading:
    failed = Reading(reading.file, b"", reading.options, rejected={(None, UNKNOWN_CONCEPT)})
    failed.report(cause_of(error))
    return failed


def _take(
    whole: Reading, own: Reading, cited: Callable[[Fact], Fact], placed: Callable[[str], str]
) -> None:
    whole.facts += map(cited, own.facts)
    whole.patients |= own.patients
    whole.rejected |= own.rejected
    for problem in own.problems:
        whole.report(placed(problem.message))
