"""A batch's results as tables and as one page, written as they are read from the spool."""

import codecs
import pickle
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from eyevidence.evidence import URGENCIES, Problem
from eyevidence.knowledge import Knowledge
from eyevidence.narrative import Voice
from eyevidence.reports.cohort import Cohort, UrgentEye, cohort_page
from eyevidence.reports.render import to_html
from eyevidence.workflows.assessment import Result
from eyevidence.workflows.batch.folder import COHORT, Folder
from eyevidence.workflows.batch.jobs import Cause, Record, Settings
from eyevidence.workflows.batch.spool import Spool

TABLES = {
    "patients.csv": ("patient", "study_id", "status", "urgency", "red_flags", "problems"),
    "exclusions.csv": ("patient", "study_id", "left_out", "reason", "message"),
    # Last, so that it marks a finished run.
    "summary.csv": ("patient", "pathway", "eye", "conclusion", "verdict", "probability"),
}
MOST_PROBLEMS = 1000
_PARTIAL = ("no_patient", "unreadable_file", "unusable_value", "not_exported")
_ROWS_AT_ONCE = 2000


def write_results(
    spool: Spool, folder: Folder, settings: Settings, knowledge: Knowledge
) -> tuple[Cohort, list[Problem]]:
    unexported = _write_omop(spool, folder, knowledge) if settings.omop else {}
    tables = {name: _Table(folder.drafts / name) for name in TABLES}
    patients, exclusions, summary = tables.values()
    cohort, problems = Cohort(), dict[Problem, None]()
    for problem, cause in spool.strays():
        cohort.parts_left_out[cause.reason] += 1
        exclusions.add(None, None, "part", cause.reason, cause.message)
        _list(problems, [problem])
    for label, study_id, (record, own, *_) in spool.results():
        if reason := unexported.get(study_id):
            record.causes.append(Cause("not_exported", reason))
            own.append(Problem(label, f"left out of the OMOP tables: {reason}"))
        _list(problems, own)
        _count(cohort, record, label if settings.identified else study_id)
        for cause in record.causes:
            scope = "part" if cause.reason in _PARTIAL else "patient"
            exclusions.add(label, study_id, scope, cause.reason, cause.message)
        for eye in record.eyes:
            for conclusion in eye.conclusions:
                summary.add(label, eye.pathway, eye.eye, *conclusion)
        patients.add(
            label,
            study_id,
            "assessed" if record.eyes else "excluded",
            max((eye.urgency for eye in record.eyes), key=URGENCIES.index, default=None),
            " ".join(sorted({alert for eye in record.eyes for alert in eye.alerts})) or None,
            sum(cause.reason in _PARTIAL for cause in record.causes),
        )
    page = cohort_page(cohort, Voice(knowledge, settings.lang))
    folder.write(COHORT, page_name(settings), to_html(page))
    for name, table in tables.items():
        table.flush()
        folder.publish(COHORT, name, table.path)
    return cohort, list(problems)


def _list(listed: dict[Problem, None], problems: list[Problem]) -> None:
    """Each once: what is wrong with a table's header comes with every patient."""
    for problem in problems:
        if len(listed) < MOST_PROBLEMS:
            listed[problem] = None


def page_name(settings: Settings) -> str:
    return f"cohort{'_identified' * settings.identified}.{settings.lang}.html"


def _count(cohort: Cohort, record: Record, name: str) -> None:
    cohort.patients += 1
    for reason in {cause.reason for cause in record.causes}:
        (cohort.parts_left_out if reason in _PARTIAL else cohort.excluded)[reason] += 1
    if not record.eyes:
        return
    cohort.urgencies[max((eye.urgency for eye in record.eyes), key=URGENCIES.index)] += 1
    if record.age is not None:
        cohort.add_age(record.age)
    for eye in record.eyes:
        cohort.eyes[eye.pathway, eye.urgency] += 1
        cohort.verdicts.update((eye.pathway, key, verdict) for key, verdict, _ in eye.conclusions)
        if eye.lead is not None:
            cohort.add_probability(eye.pathway, eye.lead)
        cohort.add_urgent(UrgentEye(name, eye.eye, eye.urgency, eye.summary, eye.alerts))


def _write_omop(spool: Spool, folder: Folder, knowledge: Knowledge) -> dict[str, str]:
    """Returns why patients were left out, by StudyID."""
    from eyevidence.workflows.exchange import to_omop

    def results() -> Iterator[Result]:
        for study_id, kept in spool.pickled_results():
            case, assessments = pickle.loads(kept)
            yield Result(assessments, [], study_id, knowledge.version, [], [], case, knowledge)

    draft = folder.drafts / "omop"
    shutil.rmtree(draft, ignore_errors=True)
    export = to_omop(results(), draft)
    for file in export.files:
        folder.publish(COHORT, f"omop/{file.name}", file)
    return {each.study_id: each.reason for each in export.left_out}


class _Table:
    def __init__(self, path: Path) -> None:
        self.path, self._columns = path, TABLES[path.name]
        self._rows: list[Sequence[str | None]] = []
        # Excel needs the mark. Programs read the summary, and would take it for part of a header.
        mark = codecs.BOM_UTF8 * (path.name != "summary.csv")
        path.write_bytes(mark + f"{','.join(self._columns)}\n".encode())

    def add(self, *cells: object) -> None:
        self._rows.append([None if cell is None else str(cell) for cell in cells])
        if len(self._rows) == _ROWS_AT_ONCE:
            self.flush()

    def flush(self) -> None:
        import polars as pl

        from eyevidence.reports.spreadsheet import safe_csv

        rows = pl.DataFrame(self._rows, dict.fromkeys(self._columns, pl.String), orient="row")
        with self.path.open("ab") as file:
            file.write(safe_csv(rows).partition(b"\n")[2])
        self._rows.clear()
