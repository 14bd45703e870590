"""A study's files sorted by patient. Where the patient is in doubt, the file is left out."""

import dataclasses
import hashlib
import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from eyevidence.evidence import Case, Fact, Patient, Problem, quote
from eyevidence.evidence.patient import conflicts, merge
from eyevidence.privacy.pseudonyms import plain_identifier
from eyevidence.readers.reading import Reading, Rejected
from eyevidence.workflows.case import gather

# What people type under a table's last patient.
_SUMMARY_ROWS = re.compile(
    "(?:grand_|sub_?)?totals?|sum|mean|average|median|sd|[合总小]计|平均值?|均值"
)


class PatientCase(NamedTuple):
    """`identifier` is the patient ID, or else the folder's name, or the name and birth date."""

    identifier: str
    case: Case


class Patients(NamedTuple):
    """`problems` holds each problem once, including those that are also in a case."""

    cases: list[PatientCase]
    problems: list[Problem]


class Part(NamedTuple):
    """What a file holds under one patient ID."""

    facts: list[Fact]
    rejected: Rejected


def group_patients(
    paths: Iterable[str],
    readings: Iterable[Reading],
    label: Callable[[str], str] = plain_identifier,
) -> Patients:
    """A patient per subfolder of `paths`, and per patient ID of the other files.

    `readings` are those of `paths`. Identifiers with one `label` are one patient.
    """
    groups = _Groups(label)
    roots = {_absolute(path): path for path in paths if Path(path).is_dir()}
    folders: dict[Path, list[Reading]] = defaultdict(list)
    for reading in readings:
        groups.problems += reading.problems
        if folder := _patient_folder(reading.file, roots):
            folders[folder].append(reading)
        elif reading.facts:
            groups.add_loose(reading)
    groups.problems += _unread_folders(roots, folders)
    groups.add_folders(folders)
    groups.add_named()
    return Patients(list(groups.cases()), groups.problems)


def parts_of(reading: Reading) -> dict[str | None, Part]:
    """A rejected value is its own patient's. One whose patient is unknown is everyone's."""
    doubts = reading.doubts
    anyones = reading.rejected.difference(*doubts.values()) | doubts.get(None, set())
    facts: dict[str | None, list[Fact]] = {key: [] for key in doubts if key}
    for fact in reading.facts:
        facts.setdefault(fact.patient_id, []).append(fact)
    return {key: Part(own, anyones | doubts.get(key, set())) for key, own in facts.items()}


def is_summary_row(identifier: str) -> bool:
    return bool(_SUMMARY_ROWS.fullmatch(plain_identifier(identifier)))


def without_content(reading: Reading) -> Reading:
    """The digest stands in for the bytes, since it tells a copy of a file just as well."""
    digest = hashlib.sha256(reading.data).digest()
    return dataclasses.replace(reading, data=digest, maps=[], saliency=[], calculations=[])


class _Groups:
    def __init__(self, label: Callable[[str], str]) -> None:
        self.problems: list[Problem] = []
        self._label = label
        self._readings: dict[str, list[Reading]] = defaultdict(list)
        self._identifiers: dict[str, str] = {}
        self._without_id: list[Reading] = []

    def add_loose(self, reading: Reading) -> None:
        if len(parts := parts_of(reading)) > 1:
            self._add_cohort(reading, parts)
        elif differing := conflicts(reading.patients):
            self._refuse(reading.file, _names_several("file", differing))
        elif identifier := stated_id([reading]):
            self._add(identifier, reading)
        else:
            self._without_id.append(reading)

    def _add_cohort(self, table: Reading, parts: dict[str | None, Part]) -> None:
        """Each patient gets a reading of their own rows."""
        digest = without_content(table).data
        readings: dict[str, Reading] = {}
        for patient in table.patients:
            if (identifier := patient.id or patient.name) and identifier in parts:
                blank = Reading(table.file, digest, table.options)
                readings.setdefault(self._label(identifier), blank).patients.add(patient)
        unnamed = 0
        for identifier, (facts, rejected) in parts.items():
            if identifier and is_summary_row(identifier):
                self._refuse(table.file, f"the row {quote(identifier)} is a summary and no patient")
            elif identifier and (own := readings.get(self._label(identifier))):
                is_new = not (own.facts or own.rejected)
                own.facts += facts
                own.rejected |= rejected
                if not facts:
                    own.report(f"no value of patient {quote(identifier)} could be used")
                self._add(identifier, *[own] * is_new)
            else:
                unnamed += len(facts)
        if unnamed:
            message = f"{unnamed} values have no patient ID, so they were left out"
            self.problems.append(Problem(table.file, message))

    def add_folders(self, folders: dict[Path, list[Reading]]) -> None:
        """A folder's name stands for the patient ID, unless it may then mean two patients."""
        loose = set(self._readings)
        stated = {}
        for folder, readings in folders.items():
            if differing := conflicts(_patients_in(readings)):
                advice = "if each file states its patient ID, give this folder as a PATH"
                self._refuse(folder, _names_several("folder", differing), advice)
            elif any(reading.facts for reading in readings):
                stated[folder] = stated_id(readings)
            elif not any(reading.problems for reading in readings):
                self._refuse(folder, "this folder's files hold no fact")
        claims = Counter(
            key
            for folder in folders
            for key in {self._label(folder.name), self._label(stated.get(folder) or folder.name)}
        )
        for folder, identifier in stated.items():
            name = self._label(folder.name)
            if not identifier and claims[name] > 1:
                cause = "its files state no patient ID, and another folder has its name or that ID"
                self._refuse(folder, cause, "give each patient one folder, with a name of its own")
            elif identifier and name != self._label(identifier) and name in loose:
                cause = "this folder is named after one patient ID, and its files state another"
                self._refuse(folder, cause)
            else:
                self._add(identifier or folder.name, *folders[folder])

    def add_named(self) -> None:
        """Without an ID, it takes both the name and the full birth date to tell a patient."""
        if not self._without_id:
            return
        born: dict[str | None, dict[str, Patient]] = defaultdict(dict)
        for key, readings in self._readings.items():
            if (known := merge(_patients_in(readings))).name:
                born[known.birth_date][self._identifiers[key]] = known
        named = [(merge(reading.patients), reading) for reading in self._without_id]
        for patient, reading in sorted(named, key=lambda pair: pair[0].name or ""):
            if not patient.name or "-" not in (patient.birth_date or ""):
                cause = "this file states no patient ID, nor a name with a full birth date"
                advice = "give it a patient ID, or put it in a subfolder for its patient"
                self._refuse(reading.file, cause, advice)
                continue
            peers = born[patient.birth_date]
            same = [key for key, other in peers.items() if not conflicts([patient, other])]
            if len(same) > 1:
                self._refuse(reading.file, "several patients have this file's name and birth date")
                continue
            identifier = same[0] if same else f"{patient.name} {patient.birth_date}"
            peers.setdefault(identifier, patient)
            self._add(identifier, reading)

    def cases(self) -> Iterator[PatientCase]:
        unpadded: dict[str, str] = {}
        for key, readings in self._readings.items():
            identifier = self._identifiers[key]
            case = gather(readings, outcome=f"patient {quote(identifier)} was left out")
            if not case.facts:
                self.problems.append(case.problems[-1])
                continue
            # Excel drops the zeros that a device keeps.
            if (other := unpadded.setdefault(identifier.lstrip("0"), identifier)) != identifier:
                pair = f"the patient IDs {quote(other)} and {quote(identifier)}"
                message = f"{pair} differ only in leading zeros; they were taken for two patients"
                self.problems.append(Problem(readings[0].file, message))
            yield PatientCase(identifier, case)

    def _add(self, identifier: str, *readings: Reading) -> None:
        key = self._label(identifier)
        self._identifiers[key] = min(identifier, self._identifiers.get(key, identifier))
        self._readings[key] += readings

    def _refuse(self, path: str | Path, cause: str, advice: str = "") -> None:
        message = f"{cause}, so it was left out{'; ' * bool(advice)}{advice}"
        self.problems.append(Problem(str(path), message))


def _names_several(what: str, differing: list[str]) -> str:
    return f"this {what} names more than one patient (by {', '.join(differing)})"


def _patients_in(readings: list[Reading]) -> set[Patient]:
    return set[Patient]().union(*(reading.patients for reading in readings))


def stated_id(readings: list[Reading]) -> str | None:
    """A table's ID that looks like a name is kept on its facts only."""
    listed = (fact.patient_id for reading in readings for fact in reading.facts)
    return merge(_patients_in(readings)).id or min(filter(None, listed), default=None)


def printable(path: str | Path) -> str:
    """A name in another encoding cannot be written as it is."""
    return os.fsencode(path).decode(errors="backslashreplace")


def _absolute(path: str | Path) -> Path:
    """Spelt as a reading's file is, and with links left as they are."""
    return Path(printable(path)).absolute()


def _patient_folder(file: str, roots: dict[Path, str]) -> Path | None:
    """The subfolder, of the nearest folder given, that holds the file."""
    below = None
    for parent in _absolute(file).parents:
        if parent in roots:
            return below
        below = parent
    return None


def _unread_folders(roots: dict[Path, str], read: dict[Path, list[Reading]]) -> Iterator[Problem]:
    """A patient must not drop out of a study unnoticed."""
    for root in roots.values():
        for name in sorted(next(os.walk(root), ("", [], []))[1]):
            folder = _absolute(Path(root, name))
            if folder not in read and folder not in roots and not name.startswith((".", "__")):
                yield Problem(str(folder), "no file was read here; is it empty, or a link?")
