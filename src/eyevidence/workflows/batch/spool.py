"""A run's input and results, sorted by patient on disk so that memory does not grow with them."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from eyevidence.evidence import Patient, Problem, UnusableInput, redact
from eyevidence.evidence.patient import conflicts
from eyevidence.evidence.words import fold
from eyevidence.knowledge.base import name_key
from eyevidence.privacy.pseudonyms import StudyKey
from eyevidence.readers import DateOrder
from eyevidence.readers.dates import parse_birth_date
from eyevidence.readers.facts_table import FULL_NAME
from eyevidence.workflows.batch.jobs import Cause, Done, Found, Reason, Record, Share
from eyevidence.workflows.batch.rows import Slice
from eyevidence.workflows.batch.splitting import NotBulk, Row, Sheet
from eyevidence.workflows.patients import is_summary_row, printable

# A part is a row or a file, and `owner` the StudyID of its patient ID. A patient takes the parts
# of `named`, and those of the ID that their folder's files have `stated`.
_TABLES = """
PRAGMA journal_mode=OFF;
CREATE TABLE parts (owner, label, file, sheet, place, content, letters, name, born, typed);
CREATE TABLE patients (study_id PRIMARY KEY, label, folder, named, stated);
CREATE TABLE results (study_id PRIMARY KEY, record, problems, result);
CREATE TABLE strays (file, reason, message);
"""
_INDEXES = """
CREATE INDEX by_owner ON parts (owner);
CREATE INDEX by_letters ON parts (letters) WHERE letters IS NOT NULL;
CREATE INDEX by_named ON patients (named);
"""
_NOBODY = (
    "no patient ID, nor a name with a full birth date, so it was left out; "
    "give it a patient ID, or put it in a subfolder for its patient"
)


class Member(NamedTuple):
    """`label` is what the tables call the patient."""

    study_id: str
    label: str
    folder: bytes | None
    named: str
    stated: str | None


class Spool:
    def __init__(self, key: StudyKey, order: DateOrder | None, identified: bool) -> None:
        # SQLite unlinks a nameless database at once, so not even a kill leaves patient data behind.
        self._database = sqlite3.connect("")
        self._database.executescript(_TABLES)
        self._run = self._database.execute
        self._key, self._order, self._is_identified = key, order, identified
        self.study_id = lru_cache(maxsize=1024)(key.study_id)
        self._sheets: list[Sheet] = []
        self.doubts: list[str] = []

    def close(self) -> None:
        self._database.close()

    def add_folder(self, path: str) -> None:
        name = printable(Path(path).name)
        row = self._key.pseudonym(name.encode().hex(), "folder"), name, os.fsencode(path)
        self._run("INSERT INTO patients VALUES (?, ?, ?, ?, NULL)", (*row, self.study_id(name)))

    def add_rows(self, sheet: Sheet, rows: Iterator[Row]) -> bool:
        """False if the file has to be read whole after all."""
        number, sheet.file = len(self._sheets), printable(sheet.file)
        self._sheets.append(sheet)
        headers = {name_key(cell) for row in sheet.head for cell in row}
        may_be_names = not headers & {"patientid", "patid"}
        above, place = None, None
        try:
            for place, patient, cells in rows:
                is_known = bool(patient.id or (patient.name and patient.birth_date))
                content = msgspec.msgpack.encode((cells, is_known))
                if patient.id and is_summary_row(patient.id):
                    cause = f"row {place + 1} is a summary and no patient"
                    self.add_stray(sheet.file, "no_patient", cause)
                elif is_known:
                    is_name = may_be_names and FULL_NAME.fullmatch(patient.id or "")
                    self._add(patient, sheet.file, number, place, content, bool(is_name))
                    above = patient
                else:
                    self.add_stray(sheet.file, "no_patient", f"row {place + 1}: {_NOBODY}")
                    if above:
                        # People type an ID once, above all of that patient's rows.
                        self._add(above, sheet.file, number, place, content, is_name=True)
            if place is None:
                where = f"sheet {sheet.number}" if sheet.number else "the table"
                self.add_stray(sheet.file, "unreadable_file", f"{where} has no rows")
        except NotBulk:
            self._run("DELETE FROM parts WHERE sheet = ?", (number,))
            return False
        except UnusableInput as error:
            self.add_stray(sheet.file, "unreadable_file", str(error))
            self.doubts.append(sheet.file)
        return True

    def add_found(self, found: Found) -> None:
        for reason, message in found.causes:
            self.add_stray(found.file, reason, message)
        if found.share:
            content = msgspec.msgpack.encode(found.share)
            self._add(found.patient, found.file, None, 0, content, is_name=False)

    def add_stray(self, file: str, reason: Reason, message: str) -> None:
        """Input that is left out, and is no known patient's."""
        self._run("INSERT INTO strays VALUES (?, ?, ?)", (printable(file), reason, message))

    def sort(self) -> None:
        """Once all input is in, gives every part its patient."""
        self._database.executescript(_INDEXES)
        self._part_spellings()
        self._run(
            "CREATE TABLE unnumbered AS SELECT rowid AS part, * FROM parts WHERE owner IS NULL"
        )
        query = "SELECT part, file, sheet, place, name, born FROM unnumbered ORDER BY name, born"
        for part, file, sheet, place, name, born in self._run(query):
            if owner := self._by_name(self._person(sheet, name, born)):
                self._run("UPDATE parts SET owner = ? WHERE rowid = ?", (owner, part))
            else:
                where = "" if sheet is None else f"row {place + 1}: "
                self.add_stray(file, "no_patient", where + _NOBODY)
        self._run(
            "UPDATE patients SET study_id = named WHERE named IN "
            "(SELECT named FROM patients GROUP BY named HAVING count(*) = 1)"
        )
        self._run(
            "INSERT INTO patients SELECT owner, coalesce(min(label), "
            "CASE WHEN ? THEN coalesce(min(typed), min(name)) END, owner), NULL, owner, NULL "
            "FROM parts WHERE owner NOT NULL AND owner NOT IN (SELECT named FROM patients) "
            "GROUP BY owner",
            (self._is_identified,),
        )
        self._note_padded_ids()

    def link(self, study_id: str, stated: str | None) -> None:
        self._run("UPDATE patients SET stated = ? WHERE study_id = ?", (stated, study_id))

    def misfiled(self) -> list[Member]:
        """Folders whose name is one known patient's and whose files state another's ID.

        They no longer claim that ID, so its patient is still assessed.
        """
        which = (
            "stated != named AND (stated IN (SELECT named FROM patients WHERE folder NOT NULL) "
            "OR EXISTS (SELECT 1 FROM parts WHERE owner = named))"
        )
        found = [Member(*row) for row in self._run(f"SELECT * FROM patients WHERE {which}")]
        for member in found:
            self.link(member.study_id, None)
        return found

    def join_stated(self) -> int:
        """Gives each folder the rows of the ID in its files. Returns how many folders gain any."""
        self._run(
            "UPDATE patients SET stated = NULL WHERE stated = named OR stated NOT IN "
            "(SELECT study_id FROM patients WHERE folder IS NULL)"
        )
        self._run("DELETE FROM patients WHERE study_id IN (SELECT stated FROM patients)")
        return self.count("stated NOT NULL")

    def count(self, which: str = "1") -> int:
        return int(self._run(f"SELECT count(*) FROM patients WHERE {which}").fetchone()[0])

    def members(self, which: str) -> Iterator[Member]:
        last = 0
        query = f"SELECT rowid, * FROM patients WHERE rowid > ? AND {which} ORDER BY rowid LIMIT 1"
        while row := self._run(query, (last,)).fetchone():
            last = row[0]
            yield Member(*row[1:])

    def has(self, study_id: str) -> bool:
        return bool(self._run("SELECT 1 FROM patients WHERE study_id = ?", (study_id,)).fetchone())

    def parts(self, member: Member) -> tuple[list[Slice], list[Share]]:
        query = (
            "SELECT file, sheet, place, content FROM parts WHERE owner IN (?, ?) ORDER BY 1, 2, 3"
        )
        slices, readings = [], []
        found = self._run(query, (member.named, member.stated))
        for (_, sheet), group in groupby(found, key=lambda part: part[:2]):
            parts = [(place, content) for _, _, place, content in group]
            if sheet is None:
                readings += [msgspec.msgpack.decode(content, type=Share) for _, content in parts]
                continue
            rows: dict[int, list[str]] = {}
            doubts: dict[int, list[str]] = {}
            for place, content in parts:
                cells, is_known = msgspec.msgpack.decode(content)
                (rows if is_known else doubts)[place] = cells
            slices.append(Slice(self._sheets[sheet], list(rows), list(rows.values()), doubts))
        return slices, readings

    def add_result(self, study_id: str, done: Done) -> None:
        encode = msgspec.msgpack.encode
        row = study_id, encode(done.record), encode(done.problems), done.result
        self._run("REPLACE INTO results VALUES (?, ?, ?, ?)", row)

    def results(self) -> Iterator[tuple[str, str, Done]]:
        """Each label, StudyID and result, by label."""
        query = (
            "SELECT label, study_id, record, problems FROM patients JOIN results USING (study_id) "
            "ORDER BY label, study_id"
        )
        for label, study_id, record, problems in self._run(query):
            yield (
                label,
                study_id,
                Done(
                    msgspec.msgpack.decode(record, type=Record),
                    msgspec.msgpack.decode(problems, type=list[Problem]),
                ),
            )

    def pickled_results(self) -> Iterator[tuple[str, bytes]]:
        """By StudyID, since the order of folders would tell of their names."""
        return self._run("SELECT study_id, result FROM results WHERE result NOT NULL ORDER BY 1")

    def strays(self) -> Iterator[tuple[Problem, Cause]]:
        for file, reason, message in self._run("SELECT * FROM strays ORDER BY file, rowid"):
            yield Problem(file, message), Cause(reason, redact(message))

    def _add(
        self,
        patient: Patient,
        file: str,
        sheet: int | None,
        place: int,
        content: bytes,
        is_name: bool,
    ) -> None:
        owner = patient.id and self.study_id(patient.id)
        who = _letters(patient.name), patient.name, patient.birth_date, patient.id
        row = owner, None if is_name else patient.id, file, sheet, place, content, *who
        self._run("INSERT INTO parts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)

    def _person(self, sheet: int | None, name: str | None, born: str | None) -> Patient:
        order = self._order or (None if sheet is None else self._sheets[sheet].order)
        try:
            return Patient(None, name, parse_birth_date(born, order) if born else None)
        except UnusableInput:
            return Patient(None, name)

    def _by_name(self, patient: Patient) -> str | None:
        """Without an ID, it takes both the name and the full birth date to tell a patient."""
        if not patient.name or "-" not in (patient.birth_date or ""):
            return None
        query = "SELECT DISTINCT owner, sheet, name, born FROM parts WHERE letters = ?"
        rows: list[Any] = self._run(query, (_letters(patient.name),)).fetchall()
        owners = {
            owner
            for owner, *who in rows
            if owner
            and (other := self._person(*who)).birth_date == patient.birth_date
            and not conflicts([patient, other])
        } or {self.study_id(f"{patient.name} {patient.birth_date}")}
        return owners.pop() if len(owners) == 1 else None

    def _part_spellings(self) -> None:
        """`1-2` and `1/2` have one StudyID, but are two patients to `assess`."""
        query = "SELECT owner FROM parts GROUP BY owner HAVING min(typed) != max(typed)"
        for (owner,) in self._run(query).fetchall():
            query = "SELECT DISTINCT typed FROM parts WHERE owner = ?"
            spellings = [typed for (typed,) in self._run(query, (owner,))]
            if len(set(map(str.casefold, spellings))) == 1:
                continue
            folders = self._run("SELECT label FROM patients WHERE named = ?", (owner,))
            owners = {label.casefold(): owner for (label,) in folders}
            for typed in spellings:
                apart = self._key.pseudonym(typed.casefold().encode().hex(), "spelling")
                row = owners.setdefault(typed.casefold(), apart), owner, typed
                self._run("UPDATE parts SET owner = ? WHERE owner = ? AND typed = ?", row)
            self._note_alike(sorted(set(owners.values())), "punctuation or accents")

    def _note_alike(self, study_ids: Sequence[str], how: str) -> None:
        cause = f"the IDs of {' and '.join(study_ids)} differ only in {how}"
        self.add_stray("patients.csv", "no_patient", f"{cause}; they were kept apart")

    def _note_padded_ids(self) -> None:
        """Excel drops the zeros that a device keeps."""
        query = (
            "SELECT min(study_id), max(study_id) FROM patients GROUP BY ltrim(label, '0') "
            "HAVING count(*) > 1"
        )
        for pair in self._run(query).fetchall():
            self._note_alike(pair, "leading zeros")


def _letters(name: str | None) -> str | None:
    """The same however the parts of a name are ordered."""
    return "".join(sorted(fold(name).replace("_", ""))) if name else None
