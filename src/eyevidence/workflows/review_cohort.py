"""Signed cases as a de-identified training cohort."""

import csv
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import get_args

import msgspec
from msgspec import Struct
from PIL import Image
from sqlalchemy import select

from eyevidence.evidence import Assessment, Fact
from eyevidence.evidence.photographs import PATHWAY, SCORE
from eyevidence.evidence.timeline import calendar_days, day_of, moment
from eyevidence.evidence.visits import YEAR
from eyevidence.knowledge import Language
from eyevidence.pathways.amd_screening import CONCLUSION
from eyevidence.pathways.retina.history import WINDOW
from eyevidence.privacy.pseudonyms import study_key
from eyevidence.store import cases, tables
from eyevidence.store.audit import AuditLog
from eyevidence.store.errors import BadInput, Conflict
from eyevidence.workflows.harmonising.visits import OLDEST, TERM_PREFIX, cell_of, timeline_of
from eyevidence.workflows.review_cohort_reports import undated_report
from eyevidence.workflows.workspace_versions import Stored, Versions

_HEADERS = {
    "facts": "patient_id eye day concept value unit assertion quality",
    "labels": "patient_id eye day pathway conclusion verdict probability",
    "visits": "patient_id eye day va_letters injected age sex",
    "photographs": "patient_id eye file amd",
}


class Cohort(Struct, frozen=True):
    """`rows` counts those of each table, and the reports. `left_out` counts by reason."""

    patients: int
    rows: dict[str, int]
    left_out: dict[str, int]


def export_cohort(
    log: AuditLog, versions: Versions, folder: Path, key: Path | None, actor: str
) -> Cohort:
    secret, left_out = study_key(key, outside=folder), Counter[str]()
    with _whole(folder) as draft:
        writer, taken, passed_over = _Writer(draft, left_out), {}, list[tuple[str, str]]()
        for stored in _approved(log, versions, passed_over):
            summary = stored.summary
            if not stored.snapshot.assessments:
                passed_over.append((summary.id, "no_pathway"))
            # Two cases of one patient would land in different folds.
            elif (patient := secret.study_id(summary.patient.id or summary.id)) in taken:
                passed_over.append((summary.id, "patient_has_a_newer_case"))
            else:
                taken[patient] = summary.id, stored.number
                writer.add(patient, stored)
        if not taken:
            raise Conflict("no case has a signed version that still stands")
        with log.change(actor) as change:
            for case_id, number in taken.values():
                cases.summary_of(change.connection, case_id)
                change.log("deidentify", case_id, number, "cohort")
                change.log("export", case_id, number, "cohort")
            for case_id, reason in passed_over:
                change.log("exclude", case_id, detail=f"cohort {reason}")
    left_out.update(reason for _, reason in passed_over)
    return Cohort(len(taken), dict(writer.rows), dict(left_out))


def _approved(
    log: AuditLog, versions: Versions, passed_over: list[tuple[str, str]]
) -> Iterator[Stored]:
    """Each case's last signed version, unless a reviewer has since found fault with it."""
    decided = tables.cases.c.id.in_(select(tables.decisions.c.case_id))
    newest = select(tables.cases.c.id).where(decided).order_by(tables.cases.c.since.desc())
    with log.database.reading() as connection:
        ids = list(connection.scalars(newest))
    for case_id in ids:
        with log.database.reading() as connection:
            history = cases.versions_of(connection, case_id)
        for version in reversed(history):
            if version.decision and version.decision.status == "signed":
                yield versions.load(case_id, version.number)
                break
            if version.decision or version.cause in ("correct", "reread"):
                passed_over.append((case_id, "rejected" if version.decision else "corrected_since"))
                break


@contextmanager
def _whole(folder: Path) -> Iterator[Path]:
    """The folder is filled whole or not at all."""
    try:
        if folder.exists() and any(folder.iterdir()):
            raise Conflict(f"{folder} is not empty")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".cohort-") as draft:
            yield Path(draft)
            for path in Path(draft).rglob("*"):
                path.chmod(0o700 if path.is_dir() else 0o600)
            folder.mkdir(exist_ok=True)
            for path in Path(draft).iterdir():
                path.rename(folder / path.name)
    except OSError as error:
        raise BadInput(f"{folder}: cannot write the cohort: {error.strerror}") from None


class _Writer:
    """No cell is text from a file or a reviewer: each is a number, a code or a pseudonym."""

    def __init__(self, folder: Path, left_out: Counter[str]) -> None:
        self._folder, self._left_out, self.rows = folder, left_out, Counter[str]()
        for name, header in _HEADERS.items():
            (folder / f"{name}.csv").write_text(header.replace(" ", ",") + "\n", newline="")
        for name in ("reports", "photographs"):
            (folder / name).mkdir()

    def add(self, patient: str, stored: Stored) -> None:
        timeline = timeline_of(stored.snapshot.case.facts, stored.knowledge, set())
        assert timeline
        self._write(
            "facts",
            (
                (patient, row.eye, row.day, *_stated(fact))
                for row in timeline.rows
                for column, fact in row.cells.items()
                if not column.startswith(TERM_PREFIX)
            ),
        )
        for each in stored.snapshot.assessments:
            key, day = (
                (patient, each.eye),
                calendar_days(timeline.start, each.time or timeline.start),
            )
            labels = ((c.id, c.verdict, round(c.probability, 4)) for c in each.conclusions)
            self._write("labels", ((*key, day, each.pathway, *label) for label in labels))
            self._write("visits", ((*key, *visit) for visit in self._visits(each, stored)))
            self._write(
                "photographs", ((*key, *row) for row in self._photographs(each, stored, patient))
            )
        if any(fact.unit == "years" and fact.number >= OLDEST for fact in _numbers(stored)):
            self._left_out["reports_of_patients_over_89"] += 1
            return
        for lang in get_args(Language):
            report = undated_report(stored, lang, patient, timeline.start)
            path = self._folder / "reports" / f"{patient}.{lang}.json"
            path.write_bytes(msgspec.json.encode(report))
            self.rows["reports"] += 1

    def _write(self, table: str, rows: Iterable[tuple[object, ...]]) -> None:
        with (self._folder / f"{table}.csv").open("a", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows(listed := list(rows))
        self.rows[table] += len(listed)

    def _visits(self, assessment: Assessment, stored: Stored) -> Iterator[tuple[object, ...]]:
        """Of an eye whose treatment is known from its start, and whose first year is over."""
        course, time = assessment.course, assessment.time
        if not (course and course.forecasts and time):
            return
        last = course.visits[-1].day
        is_current = stored.number == stored.summary.version and day_of(time) is None
        has_left = is_current and last + (datetime.now() - moment(time)).days > YEAR + WINDOW
        if not (course.letters_at_12_months is not None or last > YEAR + WINDOW or has_left):
            self._left_out["eyes_in_their_first_year"] += 1
            return
        person = {fact.concept: fact for fact in assessment.facts}
        age, sex = None, person["sex"].value if "sex" in person else None
        if stated := person.get("age"):
            since = last - calendar_days(stated.time or time, time)
            age = min(OLDEST, round(stated.number - since / YEAR))
        for visit in course.visits:
            letters = None if visit.letters is None else round(visit.letters)
            yield visit.day, letters, int(visit.injected), age, sex

    def _photographs(
        self, assessment: Assessment, stored: Stored, patient: str
    ) -> Iterator[tuple[str, int]]:
        """The one that a signed yes or no rests on, with any lettering taken out."""
        verdict = next((c.verdict for c in assessment.conclusions if c.id == CONCLUSION), None)
        if assessment.pathway != PATHWAY or verdict not in ("yes", "no"):
            return
        from eyevidence.imaging.burned_in import without_text

        used = {
            f.source.file for f in assessment.facts if (f.concept, f.eye) == (SCORE, assessment.eye)
        }
        files = (file for file in stored.snapshot.case.files if file.path in used)
        for picture in [each for file in files for each in file.saliency][:1]:
            name = f"photographs/{patient}-{assessment.eye or 'unstated'}.png"
            Image.fromarray(without_text(picture.pixels)).save(self._folder / name)
            yield name, int(verdict == "yes")


def _numbers(stored: Stored) -> Iterator[Fact]:
    assessed = (fact for each in stored.snapshot.assessments for fact in each.facts)
    return (f for f in (*stored.snapshot.case.facts, *assessed) if isinstance(f.value, float))


def _stated(fact: Fact) -> tuple[object, ...]:
    """As a facts table spells it, so that the cohort can be read again."""
    marks = [f"{fact.concept}: {flag}" for flag in (*fact.flags, *filter(None, [fact.bound]))]
    value = cell_of(fact) if fact.value is None else fact.value
    return fact.concept, value, fact.unit, fact.assertion, "; ".join(marks)
