"""Facts tables: long (a row per fact) or wide (a column per concept), as CSV or Excel."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any, NamedTuple

from eyevidence.evidence import Assertion, Eye, Fact, Flag, Patient, Source, UnusableInput, quote
from eyevidence.evidence.case import UNKNOWN_CONCEPT
from eyevidence.evidence.timeline import study_day
from eyevidence.evidence.words import eyes_named, is_blank
from eyevidence.knowledge import Concept, Knowledge
from eyevidence.knowledge.values import Value, parse_assertion, parse_value
from eyevidence.readers.dates import (
    RELATIVE_DAY,
    AmbiguousDate,
    day_number,
    parse_birth_date,
    parse_time,
    shown_order,
)
from eyevidence.readers.reading import DateOrder, Reading, ReadOptions
from eyevidence.readers.refraction import in_minus_form
from eyevidence.readers.sheets import ROUNDED_ID, ROUNDED_ID_PROBLEM, column_name
from eyevidence.readers.table_headers import Column, concept_column, eyes_in_cell
from eyevidence.readers.table_layout import TableLayout, header_fit
from eyevidence.readers.table_loader import OVERFULL, Table, tables_in
from eyevidence.readers.unknown_names import advice, asserted, possible_concepts

FULL_NAME = re.compile(r"\D+[ ,]\D{2,}|[\u3400-\u9fff]+")
_REMEMBERED_CELLS = 100_000
# Facts are frozen, so they can share it. Three empty lists each would be a third of their memory.
_NONE: list[Any] = []
_PASSED = ("", "ok", "good", "pass", "passed", "合格")
_NO_HEADER = (
    "not a supported file: no device report, and no table header such as "
    "`eye,time,concept,value,unit` or `eye,k_flat,k_steep`, "
    "with commas, semicolons or tabs"
)


def tables_of(source: bytes | str, options: ReadOptions) -> list[Table]:
    return tables_in(source, lambda row: header_fit(row, options))


def read(reading: Reading, found: list[Table]) -> None:
    if not (tables := [table for table in found if table.fit]):
        raise UnusableInput(_NO_HEADER)
    for table in tables:
        if table.is_cut_short:
            reading.report(f"row {len(table.rows)} is cut short; the file may be truncated")
            reading.doubt([(None, UNKNOWN_CONCEPT)])
            del table.rows[-1]
        try:
            read_table(reading, table)
        except UnusableInput as error:
            if not table.sheet:
                raise
            reading.report(f"sheet {table.sheet}: {error}")
            reading.doubt([(None, UNKNOWN_CONCEPT)])


def read_table(reading: Reading, table: Table) -> None:
    _Table(reading, table).read()


class _Cell(NamedTuple):
    """What a cell says, wherever it stands."""

    concept: Concept
    value: float | str | None
    assertion: Assertion
    flags: list[Flag]
    written: str


class _Table:
    def __init__(self, reading: Reading, table: Table) -> None:
        self._reading, self._table, self._sheet_eyes = reading, table, eyes_named(table.name)
        self._where = f"sheet {table.sheet}, " if table.sheet else ""
        self._knowledge = knowledge = reading.options.knowledge
        self._layout = layout = TableLayout(table, reading.options)
        self._many_patients = len(self._distinct("patient_id") - {""}) > 1
        dates = self._distinct("time") | self._distinct("birth_date")
        order = reading.options.date_order or shown_order(dates)
        self._value_positions = layout.roles.get("value", []) if "concept" in layout.roles else []
        # Large tables repeat their dates, concept names and values.
        self._time = cache(lambda time, day: _time(time, day, order))
        self._birth_date = cache(lambda text: parse_birth_date(text, order) if text else None)
        self._named = cache(lambda text: concept_column(text, knowledge))
        self._cell = lru_cache(_REMEMBERED_CELLS)(lambda *said: _cell(knowledge, *said))

    def read(self) -> None:
        facts: list[Fact] = []
        key, cases = self._layout.case_key(), defaultdict(set)
        for index, row in self._layout.rows:
            try:
                found = list(self._row_facts(index, row))
                facts += found
                if key is not None and (case := "".join(row[key : key + 1]).strip()):
                    for fact in found:
                        cases[fact.eye, fact.time, fact.concept].add(case)
            except AmbiguousDate as error:
                # Reading only the unambiguous rows would tell a part of the story as the whole.
                raise UnusableInput(f"row {index + 1}: {error}") from None
            except UnusableInput as error:
                self._reading.report(f"{self._where}row {index + 1}: {error}")
                with suppress(UnusableInput):
                    patient_id = self._layout.text(row, "patient_id")
                    # One at a time, as an unknown concept ends the row.
                    for _, column in self._filled_cells(row, is_rejected=True):
                        self._reading.doubt([(None, column.concept)], patient_id)
        _refuse_dates_left_out(facts)
        # One measurement under several keys is of several people.
        for keys in (keys for keys in cases.values() if len(keys) > 1):
            self._reading.patients.update(map(Patient, keys))
        if unknown := self._layout.unknown_columns():
            for name, texts in unknown.values():
                self._doubt_unknown(name, texts)
            names = list(unknown)
            self._reading.report(
                f"{self._where}columns not understood: {', '.join(names[:10])}"
                f"{', …' if names[10:] else ''}; name or ignore them with --columns"
            )
        self._reading.facts += in_minus_form(facts, self._reading)

    def _doubt_unknown(self, name: str, texts: set[str], row: list[str] | None = None) -> None:
        """Unless it is denied, what was not understood may be what forbids an operation. `name` is
        a column's, or the concept of a `row`, which is then meant as a fact."""
        if (assertions := set(map(asserted, texts))) == {"absent"}:
            return
        possible = possible_concepts(name, texts, self._knowledge)
        if row or possible or assertions - {None, "absent"}:
            findings = (key for key in possible if not self._knowledge.concepts[key].is_numeric)
            patient_id = self._layout.text(row, "patient_id") if row else None
            self._reading.doubt(((None, key) for key in (UNKNOWN_CONCEPT, *findings)), patient_id)

    def _distinct(self, role: str) -> set[str]:
        return {self._layout.text(row, role) for _, row in self._layout.rows}

    def _row_facts(self, index: int, row: list[str]) -> Iterator[Fact]:
        layout = self._layout
        patient_id = self._identify(row)
        if self._table.is_overfull(row):
            raise UnusableInput(OVERFULL)
        time = self._time(layout.text(row, "time"), layout.text(row, "day"))
        row_eyes = _eyes(layout.text(row, "eye")) or self._sheet_eyes
        stated, quality = layout.text(row, "assertion"), layout.text(row, "quality")
        file, sheet, number = self._reading.file, self._table.sheet, str(index + 1)
        for position, column in self._filled_cells(row):
            cell = column_name(position) + number
            try:
                concept, value, assertion, flags, written = self._cell(
                    column.concept, row[position], column.unit, stated, quality
                )
                if sheet and concept.unit == "%":
                    _refuse_fraction(value, row[position])
                eyes = (None,) if concept.of == "person" else _agreed_eyes(column.eyes, row_eyes)
            except UnusableInput as error:
                self._reading.report(f"{self._where}cell {cell}, {column.concept}: {error}")
                sides = column.eyes or row_eyes or (None,)
                self._reading.doubt(((eye, column.concept) for eye in sides), patient_id)
                continue
            source = Source(file=file, sheet=sheet, cell=cell, text=written)
            for eye in eyes:
                yield Fact(
                    eye=eye,
                    time=time,
                    concept=column.concept,
                    value=value,
                    unit=concept.unit,
                    assertion=assertion,
                    flags=flags,
                    source=source,
                    patient_id=patient_id,
                    readings=_NONE,
                    derived_from=_NONE,
                )

    def _identify(self, row: list[str]) -> str | None:
        patient_id, name = (self._layout.text(row, role) or None for role in ("patient_id", "name"))
        if self._many_patients and not patient_id:
            raise UnusableInput("no patient ID, in a table of several patients")
        if patient_id and ROUNDED_ID.match(patient_id):
            raise UnusableInput(ROUNDED_ID_PROBLEM)
        born = self._birth_date(self._layout.text(row, "birth_date"))
        # A column headed "Patient" holds a name as often as an ID.
        is_name = patient_id and not name and FULL_NAME.fullmatch(patient_id)
        self._reading.patients.add(
            Patient(None, patient_id, born) if is_name else Patient(patient_id, name, born)
        )
        return patient_id

    def _filled_cells(
        self, row: list[str], *, is_rejected: bool = False
    ) -> Iterator[tuple[int, Column]]:
        """Each with the concept, unit and eyes that its column, or else its row, gives it."""
        layout = self._layout
        columns = layout.columns if is_rejected else layout.fact_columns(row)
        for position in layout.roles.get("fact", ()):
            if position < len(row) and not is_blank(row[position]):
                yield position, columns[position]
        for position in self._value_positions:
            if position < len(row) and not is_blank(row[position]):
                name = layout.text(row, "concept")
                if not (named := self._named(name)):
                    self._doubt_unknown(name, {row[position].strip()}, row)
                    hint = advice(name, self._knowledge)
                    raise UnusableInput(f"unknown concept {quote(name)}{hint}")
                unit = layout.text(row, "unit") or named.unit
                eyes = layout.columns[position].eyes or named.eyes
                yield position, named._replace(unit=unit, eyes=eyes)


def _refuse_dates_left_out(facts: list[Fact]) -> None:
    """Undated values join the latest visit, which would merge visits whose date was typed once."""
    visits = Counter(patient for patient, time in {(f.patient_id, f.time) for f in facts} if time)
    undated = Counter(
        (f.patient_id, f.eye, f.concept) for f in facts if visits and f.eye and not f.time
    )
    for (patient_id, _, concept), count in undated.items():
        if count > 1 and visits[patient_id] > 1:
            raise UnusableInput(f"several visits, and rows of {concept} without a date; fill it in")


def _cell(
    knowledge: Knowledge, key: str, text: str, unit: str | None, stated: str, quality: str
) -> _Cell:
    concept, text = knowledge.concepts[key], text.strip()
    value = parse_value(concept, text, unit)
    flags = [*value.flags]
    if concept.of == "eye" and quality.casefold() not in _PASSED:
        flags.append("quality")
    # As `harmonise` writes it: a table does not accept what nobody reviewed.
    if f"{key}: unvalidated" in quality.split("; "):
        flags.append("unvalidated")
    written = f"{text} {unit}" if unit and text[-1].isdigit() else text
    return _Cell(concept, value.value, _assertion(concept, value, stated), flags or _NONE, written)


def _refuse_fraction(value: float | str | None, text: str) -> None:
    """A cell that Excel shows as 85% holds 0.85, and its format is not read."""
    if isinstance(value, float) and 0 < value <= 1 and "%" not in text:
        raise UnusableInput(
            f"{quote(text)} may be a percentage or Excel's fraction; save the sheet as CSV"
        )


def _time(time: str, day: str, order: DateOrder | None) -> str | None:
    if time and not RELATIVE_DAY.fullmatch(time):
        return parse_time(time, order)
    return study_day(day_number(time or day)) if time or day else None


@lru_cache
def _eyes(text: str) -> tuple[Eye, ...]:
    if text and not eyes_in_cell(text):
        raise UnusableInput(f"{quote(text)} is not an eye; write OD, OS or OU")
    return eyes_in_cell(text)


def _agreed_eyes(column: tuple[Eye, ...], row: tuple[Eye, ...]) -> tuple[Eye | None, ...]:
    if column and row and not set(column) <= set(row):
        raise UnusableInput("the row and the column name different eyes")
    return column or row or (None,)


def _assertion(concept: Concept, value: Value, stated: str) -> Assertion:
    if not stated or (assertion := parse_assertion(stated)) == value.assertion:
        return value.assertion
    if concept.is_numeric or value.assertion != "present":
        raise UnusableInput(f"the assertion {quote(stated)} does not go with this value")
    return assertion
