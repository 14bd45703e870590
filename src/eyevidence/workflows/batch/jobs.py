"""What a worker does: find whose a file is, or assess one patient."""

import dataclasses
import hashlib
import pickle
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

import eyevidence
from eyevidence.evidence import (
    Assessment,
    Eye,
    Patient,
    Problem,
    Urgency,
    UsageError,
    Verdict,
    redact,
)
from eyevidence.evidence.patient import conflicts, merge
from eyevidence.knowledge import Knowledge, Language
from eyevidence.narrative import Voice
from eyevidence.narrative.reasons import is_baseless
from eyevidence.readers import Reading, ReadOptions, read_paths
from eyevidence.workflows.assessment import Result, conclude
from eyevidence.workflows.batch.rows import Slice, read_slices
from eyevidence.workflows.case import gather
from eyevidence.workflows.options import read_options
from eyevidence.workflows.patients import parts_of, printable, stated_id

Reports = Literal["none", "html", "all"]
# The first six leave a patient out, and the others a part of the input.
Reason = Literal[
    "mixed_patients", "nothing_read", "no_pathway", "timed_out", "crashed", "ambiguous_folder",
    "no_patient", "unreadable_file", "unusable_value", "not_exported",
]  # fmt: skip


class Settings(Struct, frozen=True):
    """`reading` holds the arguments of `read_options`, and `version` what they and the software
    amount to."""

    reading: dict[str, Any]
    version: str
    lang: Language
    reports: Reports
    identified: bool
    fhir: bool
    omop: bool


class Share(NamedTuple):
    """One patient's share of a file that was read whole. `reading` is pickled, and since a pickle's
    bytes may differ between runs, the `digest` tells whether it changed."""

    file: str
    digest: str
    reading: bytes


class Job(Struct, frozen=True):
    """`stamps` has the size and times of each file in `folder`.

    `doubts` are the exports that could not be read to their end.
    """

    settings: Settings
    study_id: str
    folder: str | None
    stamps: list[tuple[str, int, int, int]]
    slices: list[Slice]
    readings: list[Share]
    doubts: list[str]

    @property
    def place(self) -> str:
        """Where to look for the patient."""
        tables = (each.sheet.file for each in self.slices)
        return printable(self.folder or [*tables, *(each.file for each in self.readings)][0])


class Cause(Struct, frozen=True):
    """`message` holds no file's name, and none of its text."""

    reason: Reason
    message: str


class EyeOutcome(Struct, frozen=True):
    """`lead` is the probability of the pathway's leading conclusion, if anything measured it."""

    pathway: str
    eye: Eye | None
    urgency: Urgency
    summary: str | None
    alerts: list[str]
    conclusions: list[tuple[str, Verdict, float]]
    lead: float | None


class Record(Struct, frozen=True):
    """What is kept of a patient between runs. It names nobody."""

    eyes: list[EyeOutcome] = []
    causes: list[Cause] = []
    age: float | None = None


class Done(NamedTuple):
    """`stated` is the patient ID in the folder's files, and `result` is pickled, for OMOP."""

    record: Record
    problems: list[Problem]
    files: dict[str, bytes] = {}
    stated: str | None = None
    result: bytes | None = None


class Found(NamedTuple):
    """One patient's share of a file, or what of the file was left out."""

    file: str
    patient: Patient = Patient()
    share: Share | None = None
    causes: list[tuple[Reason, str]] = []


def version_of(options: ReadOptions) -> str:
    own = {each.name: getattr(options, each.name) for each in dataclasses.fields(options)}
    own |= {"knowledge": options.knowledge.version, "model": options.model and _tree(options.model)}
    return hashlib.sha256(f"{_software()}{own}".encode(errors="backslashreplace")).hexdigest()


def find_patients(job: tuple[Settings, list[str]]) -> list[Found]:
    settings, files = job
    return [found for each in read_paths(files, _options(settings)) for found in _shares(each)]


def assess_patient(job: Job) -> Done:
    settings, options = job.settings, _options(job.settings)
    if job.folder and not Path(job.folder).parent.exists():
        raise UsageError("a worker does not see the patients' folders at this machine's path")
    readings = list(read_paths([job.folder], options)) if job.folder else []
    stated = None if conflicts(_everyone(readings)) else stated_id(readings)
    for _, slices in groupby(job.slices, key=lambda each: each.sheet.file):
        readings.append(read_slices(list(slices), options))
    readings += (Reading(options=options, **pickle.loads(each.reading)) for each in job.readings)
    # Rows that give no fact are no unread file, and may still say who the patient is.
    listed = _everyone([each for each in readings if not _is_used(each)])
    readings = [each for each in readings if _is_used(each) or each.problems]
    for reading in filter(_is_used, readings):
        reading.patients |= listed
    for file in job.doubts:
        readings.append(Reading(file, b"", options))
        readings[-1].report("an export was not read to its end, and may hold more of this patient")
    case = gather(readings)
    result = conclude(case, knowledge=options.knowledge, study_id=job.study_id, model=options.model)
    ages = [fact for fact in case.facts if fact.concept == "age" and isinstance(fact.value, float)]
    record = Record(
        [_outcome(each, options.knowledge) for each in result.assessments],
        list(dict.fromkeys(_causes(readings, result))),
        max((fact.number for fact in ages), default=None),
    )
    problems = case.problems
    if not (case.facts or problems):
        problems = [Problem(job.place, "no values found")]
    kept = (replace(case, files=[]), result.assessments) if settings.omop and case.facts else None
    return Done(record, problems, _files(result, settings), stated, kept and pickle.dumps(kept))


def _everyone(readings: list[Reading]) -> set[Patient]:
    return {patient for reading in readings for patient in reading.patients}


def _is_used(reading: Reading) -> bool:
    return bool(reading.facts or reading.scans or reading.is_note)


def _causes(readings: list[Reading], result: Result) -> Iterator[Cause]:
    def unnamed(problem: Problem) -> str:
        message = problem.message
        for file in sorted({each.file for each in readings}, key=len, reverse=True):
            message = message.replace(file, "another")
        return redact(message)

    if not result.case.facts:
        if any(reading.facts for reading in readings) and result.problems:
            yield Cause("mixed_patients", unnamed(result.problems[-1]))
        else:
            yield Cause("nothing_read", "no values found")
    elif not result.assessments:
        yield Cause("no_pathway", "no pathway applies to what was read")
    for reading in readings:
        reason: Reason = "unusable_value" if _is_used(reading) else "unreadable_file"
        yield from (Cause(reason, unnamed(problem)) for problem in reading.problems)


def _outcome(assessment: Assessment, knowledge: Knowledge) -> EyeOutcome:
    conclusions = [(each.id, each.verdict, each.probability) for each in assessment.conclusions]
    pathway = knowledge.pathways.get(assessment.pathway)
    leading = (p for key, _, p in conclusions if pathway and key == pathway.leads)
    return EyeOutcome(
        assessment.pathway,
        assessment.eye,
        assessment.urgency,
        assessment.summary,
        [flag.alert for flag in assessment.red_flags],
        conclusions,
        next(leading, None) if conclusions and not is_baseless(assessment, knowledge) else None,
    )


def _files(result: Result, settings: Settings) -> dict[str, bytes]:
    stem = result.study_id + "_identified" * settings.identified
    reports = _reports(result, settings) if result.assessments else {}
    files = {f"reports/{stem}_{name}": content for name, content in reports.items()}
    if settings.fhir and result.case.facts:
        from eyevidence.workflows.exchange import to_fhir

        bundle = to_fhir(
            result,
            lang=settings.lang,
            identified=settings.identified,
            pdf=None if settings.reports == "all" else b"",
        )
        files[f"fhir/{stem}_fhir.json"] = msgspec.json.encode(bundle)
    return files


def _reports(result: Result, settings: Settings) -> dict[str, bytes]:
    if settings.reports == "none":
        return {}
    from eyevidence.reports import output, physician, record, render

    case, identified = result.case, settings.identified
    say = Voice(result.knowledge, settings.lang, result.assessments)
    report = record.build_report(case, result.assessments, say, result.study_id, identified)
    if settings.reports == "all":
        return output.render_report(report, case, say, identified)
    page = physician.physician_report(report, say, output.labelled_files(case, say, identified))
    return {f"physician.{settings.lang}.html": render.to_html(page)}


def _shares(reading: Reading) -> Iterator[Found]:
    messages = [problem.message for problem in reading.problems]
    if not _is_used(reading):
        yield Found(reading.file, causes=[("unreadable_file", each) for each in messages])
    elif len(parts := parts_of(reading)) > 1:
        yield Found(reading.file, causes=[("unusable_value", each) for each in messages])
        named: dict[str | None, set[Patient]] = defaultdict(set)
        for patient in reading.patients:
            named[patient.id or patient.name].add(patient)
        for identifier, (own, rejected) in parts.items():
            patients = named[identifier] if identifier else set()
            unfiled = [replace(fact, source=replace(fact.source, file=None)) for fact in own]
            digest = hashlib.sha256(msgspec.json.encode(unfiled))
            share = Reading(reading.file, digest.digest(), reading.options, own, patients)
            share.rejected = rejected
            if rejected:
                share.report("a value in this file of several patients could not be used")
            yield Found(reading.file, merge(patients), _pickled(share))
    elif differing := conflicts(reading.patients):
        cause = f"this file names more than one patient (by {', '.join(differing)})"
        advice = "if a column tells them apart, map it to patient_id with --columns"
        yield Found(reading.file, causes=[("no_patient", f"{cause}; {advice}")])
    else:
        yield Found(reading.file, merge(reading.patients), _pickled(reading))


def _pickled(reading: Reading) -> Share:
    fields = {name: value for name, value in vars(reading).items() if name != "options"}
    sets = (sorted(map(str, each)) for each in (reading.patients, reading.rejected))
    digest = hashlib.sha256(reading.data + ascii([reading.facts, reading.problems, *sets]).encode())
    return Share(reading.file, digest.hexdigest(), pickle.dumps(fields))


def _options(settings: Settings) -> ReadOptions:
    return _loaded(msgspec.json.encode(settings.reading), settings.version)


@lru_cache(maxsize=1)
def _loaded(reading: bytes, version: str) -> ReadOptions:
    options = read_options(**msgspec.json.decode(reading))
    if version_of(options) != version:
        raise UsageError("a worker has other software, rules or models than this run began with")
    return options


@cache
def _software() -> str:
    return _tree(Path(eyevidence.__file__).parent)


def _tree(folder: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(folder.rglob("*")):
        if file.is_file() and "__pycache__" not in file.parts:
            with file.open("rb") as content:
                digest.update(hashlib.file_digest(content, "sha256").digest())
    return digest.hexdigest()
