"""Whom each resource is about."""

import re

from msgspec.structs import replace

from eyevidence.evidence import Patient, Source, UnusableInput
from eyevidence.readers.dates import parse_time
from eyevidence.readers.fhir_resources import Identifier, Index, Located, Person, Reference, shaped
from eyevidence.readers.fhir_terms import HL7, STUDY_ID
from eyevidence.readers.reading import Reading


class People:
    def __init__(self, resources: list[Located], index: Index) -> None:
        self._index = index
        # A bulk export keeps its patients in a file of their own; the others know them by `id`.
        self._by_id = all(each.kind == "Patient" and each.path != "$" for each in resources)
        self._people: dict[str, tuple[Person, Patient]] = {}
        self._elsewhere: set[str] = set()
        self._systems: dict[str, str] = {}
        for each in resources:
            if each.kind == "Patient":
                self._add(each)

    @property
    def ids(self) -> set[str | None]:
        return {patient.id for _, patient in self._people.values()} | self._elsewhere

    def id_of(self, subject: Reference | None, within: Located) -> str | None:
        """None where the resource names nobody."""
        if not subject or not (subject.reference or subject.identifier):
            return None
        if (found := self._index.find(subject, within)) and found.kind == "Patient":
            return self._add(found).id
        named = re.search(
            r"(?:^urn:uuid:|\bPatient/|^Patient\?identifier=(?:.*\|)?)([^/]+)", subject.reference
        )
        given = subject.identifier.value if subject.identifier else None
        if found or not (identifier := named[1] if named else given):
            raise UnusableInput("its subject is no patient")
        if identifier in self._systems and "Patient/" in subject.reference:
            raise UnusableInput("its subject's id is another patient's record number")
        self._elsewhere.add(identifier)
        return identifier

    def add_to(self, reading: Reading) -> None:
        """With each patient's sex, and their age at their latest fact."""
        reading.patients.update(Patient(identifier) for identifier in self._elsewhere)
        latest: dict[str | None, str] = {}
        for fact in reading.facts:
            if fact.time and fact.time[0].isdigit():
                latest[fact.patient_id] = max(fact.time, latest.get(fact.patient_id, ""))
        for path, (person, patient) in self._people.items():
            reading.patients.add(patient)
            # Our own bundles state both as Observations, as they were read.
            if any(each.system == STUDY_ID for each in person.identifier):
                continue
            own, time = Reading(reading.file, b"", reading.options), latest.get(patient.id)
            own.add_patient(patient, time, Source(file=reading.file, cell=f"{path}.birthDate"))
            own.add_sex(person.gender, time, Source(file=reading.file, cell=f"{path}.gender"))
            reading.facts += [replace(fact, patient_id=patient.id) for fact in own.facts]
            if own.problems:
                reading.reject(None, "age", f"{path}.birthDate gives no plausible age", patient.id)

    def _add(self, located: Located) -> Patient:
        if located.path not in self._people:
            person = shaped(located.content, Person)
            stated = sorted((each for each in person.identifier if each.value), key=_rank)
            identifiers = [*(each.value for each in stated if _rank(each) < _NO_RECORD), person.id]
            identifier = (
                person.id if self._by_id and person.id else next(filter(None, identifiers), None)
            )
            patient = Patient(
                identifier or (located.url or "").removeprefix("urn:uuid:") or None,
                _name(person),
                _born(person.birth_date),
            )
            for each in (each for each in stated[:1] if each.value == patient.id):
                if self._systems.setdefault(each.value, each.system) != each.system:
                    raise UnusableInput("two patients have one record number, of different issuers")
            self._people[located.path] = person, patient
        return self._people[located.path][1]


_NO_RECORD = 4


def _rank(identifier: Identifier) -> int:
    """The record number is the one that devices print. A passport's is never taken."""
    kind = identifier.type.code_in(f"{HL7}v2-0203") if identifier.type else None
    if identifier.use == "old" or kind in ("SS", "DL", "PPN") or identifier.system.endswith("-ssn"):
        return _NO_RECORD
    return (
        0
        if kind == "MR"
        else 3
        if identifier.system == STUDY_ID
        else 2 - (identifier.use == "usual")
    )


def _name(person: Person) -> str | None:
    for name in sorted(person.name, key=lambda name: name.use != "official"):
        return " ".join(filter(None, [*name.given, name.family])) or name.text or None
    return None


def _born(date: str) -> str | None:
    """FHIR allows a year, or a year and month."""
    if re.fullmatch(r"(\d{4}(-\d\d)?)?", date):
        return date[:4] or None
    try:
        return parse_time(date, None)[:10]
    except UnusableInput:
        raise UnusableInput("a Patient's birthDate is no date") from None
