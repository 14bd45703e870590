"""Pentacam's summary exports, such as SUMMARY-LOAD.CSV: a row per exam, of any patients."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from eyevidence.evidence import Eye, Fact, Flag, Patient, Source, UnusableInput, quote
from eyevidence.evidence.timeline import age_in_years
from eyevidence.evidence.units import DIOPTRE_MILLIMETRES
from eyevidence.evidence.words import is_blank
from eyevidence.knowledge.base import name_key
from eyevidence.knowledge.values import measure, parse_value, to_number
from eyevidence.readers.dates import AmbiguousDate, parse_birth_date, parse_time, shown_order
from eyevidence.readers.reading import Reading
from eyevidence.readers.sheets import cell_name
from eyevidence.readers.table_headers import eyes_in_cell
from eyevidence.readers.table_loader import tables_in

_HEADER = re.compile(r"^(?=.*d\.o\.birth|.*pat-id).*exam[ _]+eye.*", re.IGNORECASE | re.MULTILINE)
_HEADER_WITHIN = 20_000
# Each concept's headers, folded and without underscores.
_CONCEPTS = {
    "k_flat": "k1fd", "k_steep": "k2fd", "k_mean": "kmfd", "corneal_astigmatism": "astigfd",
    "k_flat_axis": "axisfflat", "k_steep_axis": "axisfsteep",
    "k_max": "kmaxsagittalfrontd kmaxfront kmaxfrontd",
    "central_corneal_thickness": "pachyapex", "thinnest_pachymetry": "pachymin",
    "pupil_centre_pachymetry": "pachypupil", "bad_d": "badd", "art_max": "artmax",
    "isv": "isv", "iva": "iva", "ki": "ki", "cki": "cki", "ihd": "ihd",
}  # fmt: skip
_RADII = {"k_flat": "rffmm", "k_steep": "rsfmm", "k_mean": "rmfmm"}
_RADIUS_TOLERANCE = 0.15
_ORDERED = [
    ("k_flat", "k_steep"),
    ("k_steep", "k_max"),
    ("thinnest_pachymetry", "central_corneal_thickness"),
]
_ACROSS = {"k_flat_axis": "k_steep_axis", "k_steep_axis": "k_flat_axis"}


def recognises(text: str) -> bool:
    top = text[:_HEADER_WITHIN].casefold()
    return (
        "exam" in top
        and ("pat-id" in top or "d.o.birth" in top)
        and bool(_HEADER.search(top.replace("\r", "\n")))
    )


def read(reading: Reading, text: str) -> None:
    [table] = tables_in(text, header_fit)
    if not table.fit:
        raise UnusableInput("no Pentacam header with an `Exam Eye` column")
    summary = _Summary(reading, table.header, list(table.body.values()))
    for index, row in table.body.items():
        finished = index < len(table.rows) - 1 or text.endswith(("\n", "\r"))
        summary.read_row(index, row, finished)


def header_fit(row: list[str]) -> tuple[int, ...]:
    keys = {"lastname", "patid", "dobirth", "examdate", "exameye"} & set(map(name_key, row))
    return (len(keys),) if "exameye" in keys else ()


class _Summary:
    def __init__(self, reading: Reading, header: list[str], rows: list[list[str]]) -> None:
        self._reading, self._width = reading, len(header)
        self._columns = {
            name_key(name): column for column, name in reversed(list(enumerate(header)))
        }
        self._named_width = max(column for column, name in enumerate(header) if name.strip()) + 1
        self._concepts = {
            concept: self._columns[key]
            for concept, keys in _CONCEPTS.items()
            for key in keys.split()
            if key in self._columns
        }
        if not self._concepts:
            raise UnusableInput(
                "this Pentacam export has none of the values in use; "
                "give SUMMARY, INDEX, PACHY or BADisplay"
            )
        if "status" not in self._columns:
            reading.report("the export has no quality status; it cannot clear an eye")
        dates = {self._text(row, key) for row in rows for key in ("examdate", "dobirth")}
        order = reading.options.date_order or shown_order(dates)
        self._time = cache(lambda text: parse_time(text, order))
        self._birth_date = cache(lambda text: parse_birth_date(text, order) if text else None)
        self._several = (
            len(
                {self._identity(row) for row in rows if len(row) == len(header)}
                - {self._identity(header), ("",) * 4}
            )
            > 1
        )
        self._digest = hashlib.sha256(reading.data).hexdigest()[:6]
        self._unnumbered: dict[Patient, str] = {}
        # The patient ID of the row being read.
        self._label: str | None = None

    def read_row(self, index: int, row: list[str], finished: bool) -> None:
        try:
            least = self._named_width if finished else self._width
            if not least <= len(row) <= self._width or any(row[self._named_width :]):
                raise UnusableInput("its cells do not match the header; it may be truncated")
            self._reading.facts += self._facts(index, row)
        except AmbiguousDate as error:
            # Reading only the unambiguous rows would tell a part of the story as the whole.
            raise UnusableInput(f"row {index + 1}: {error}") from None
        except UnusableInput as error:
            self._reading.report(f"row {index + 1}: {error}")
            self._reading.doubt((None, concept) for concept in self._concepts)

    def _facts(self, index: int, row: list[str]) -> list[Fact]:
        eyes = eyes_in_cell(self._text(row, "exameye"))
        if len(eyes) != 1:
            raise UnusableInput(f"{quote(self._text(row, 'exameye'))} is not an eye")
        date = self._text(row, "examdate")
        time = self._time(f"{date} {self._text(row, 'examtime')}") if date else None
        patient, self._label = self._patient(row)
        passed = self._text(row, "status").upper() == "OK" and not self._text(row, "error").strip(
            "0.,"
        )
        flags: list[Flag] = [] if passed else ["quality"]

        def fact(concept: str, value: float, column: int, method: str | None = None) -> Fact:
            spec = self._reading.options.knowledge.concepts[concept]
            of_eye = spec.of == "eye"
            source = Source(
                file=self._reading.file,
                cell=cell_name(index, column),
                text=row[column].strip() if of_eye else None,
                device="Pentacam",
                method=method,
            )
            return Fact(
                eye=eyes[0] if of_eye else None,
                time=time,
                concept=concept,
                value=measure(spec, value, None),
                unit=spec.unit,
                flags=flags if of_eye else [],
                source=source,
                patient_id=self._label,
            )

        values = self._checked(index, row, eyes[0])
        facts = [fact(concept, value, self._concepts[concept]) for concept, value in values.items()]
        for printed, other in _ACROSS.items():
            if printed in values and other not in self._concepts:
                across = round((values[printed] + 90) % 180, 1)
                facts.append(fact(other, across, self._concepts[printed], "across_printed_axis"))
        with self._rejecting(index, eyes[0], "back_to_front_radius_ratio"):
            if (front := self._radius(row, "rmfmm")) and (back := self._radius(row, "rmbmm")):
                ratio, column = round(back / front, 3), self._columns["rmbmm"]
                facts.append(fact("back_to_front_radius_ratio", ratio, column, "printed_radii"))
        with self._rejecting(index, None, "age"):
            if time and patient.birth_date and "-" in patient.birth_date:
                age = age_in_years(patient.birth_date, time)
                facts.append(fact("age", age, self._columns["dobirth"], "age"))
        return facts

    def _checked(self, index: int, row: list[str], eye: Eye) -> dict[str, float]:
        """The row's values, without those that disagree with their radius or with one another."""
        values = {}
        for concept, column in self._concepts.items():
            with self._rejecting(index, eye, concept):
                # The device can be set to sign the astigmatism.
                text = row[column].strip().lstrip("-" * (concept == "corneal_astigmatism"))
                if not is_blank(text):
                    spec = self._reading.options.knowledge.concepts[concept]
                    value = float(parse_value(spec, text).value or 0)
                    radius = self._radius(row, _RADII[concept]) if concept in _RADII else None
                    if radius and abs(value - DIOPTRE_MILLIMETRES / radius) > _RADIUS_TOLERANCE:
                        raise UnusableInput(f"{quote(text)} fails the check K = 337.5 / R")
                    values[concept] = value
        for low, high in _ORDERED:
            # Two columns can be rounded differently.
            if low in values and high in values and values[low] > values[high] + 0.051:
                for concept in (low, high):
                    with self._rejecting(index, eye, concept):
                        value = values.pop(concept)
                        raise UnusableInput(f"{value:g} fails the check {low} ≤ {high}")
        return values

    def _patient(self, row: list[str]) -> tuple[Patient, str | None]:
        """With the label of their facts. Among several, one without an ID is given a number."""
        patient_id, last, first, born = self._identity(row)
        name = f"{last} {first}".strip()
        patient = Patient(patient_id or None, name or None, self._birth_date(born))
        if self._several and not (patient_id or name):
            raise UnusableInput("no patient ID or name, in an export of several patients")
        self._reading.patients.add(patient)
        if patient_id or not self._several:
            return patient, patient.id
        number = f"{self._digest}-{len(self._unnumbered) + 1}"
        return patient, self._unnumbered.setdefault(patient, number)

    def _identity(self, row: list[str]) -> tuple[str, ...]:
        return tuple(self._text(row, key) for key in ("patid", "lastname", "firstname", "dobirth"))

    def _radius(self, row: list[str], key: str) -> float | None:
        if not (text := self._text(row, key)):
            return None
        try:
            return to_number(text)
        except ValueError:
            raise UnusableInput(f"the radius {quote(text)} is not a number") from None

    def _text(self, row: list[str], key: str) -> str:
        column = self._columns.get(key, len(row))
        return "" if column >= len(row) or is_blank(row[column]) else row[column].strip()

    @contextmanager
    def _rejecting(self, index: int, eye: Eye | None, concept: str) -> Iterator[None]:
        try:
            yield
        except UnusableInput as error:
            self._reading.reject(eye, concept, f"row {index + 1}: {error}", self._label)
