"""`batch`: many patients, each assessed on their own, on every core or on a cluster."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Unpack, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from tqdm import tqdm

from eyevidence.evidence import URGENCIES, Problem, UsageError
from eyevidence.knowledge import Language
from eyevidence.narrative.voice import check_language
from eyevidence.privacy.pseudonyms import study_key
from eyevidence.readers import ReadOptions
from eyevidence.readers.files import files_in, is_passed_over
from eyevidence.readers.outline_pairs import OutlineFiles
from eyevidence.readers.series.stacks import stacks_in
from eyevidence.workflows.batch import jobs
from eyevidence.workflows.batch.folder import (
    COHORT,
    Folder,
    holds_results,
    may_hold_patient,
    opened,
)
from eyevidence.workflows.batch.jobs import Cause, Done, Job, Record, Reports, Settings
from eyevidence.workflows.batch.splitting import split
from eyevidence.workflows.batch.spool import Member, Spool
from eyevidence.workflows.batch.tables import TABLES, page_name, write_results
from eyevidence.workflows.batch.workers import Failure, Workers
from eyevidence.workflows.options import CaseOptions, PathLike, path_list, read_options
from eyevidence.workflows.patients import printable

_AMBIGUOUS = "a table's patient ID matches the name of this folder, and that of another"
_MISFILED = "this folder is named after one patient ID, and its files state another"


class Batch(Struct, frozen=True):
    """What `batch --json` prints. Counts are of patients, and `resumed` ones were done earlier.

    `excluded` and `parts_left_out` count by reason. `problems` holds the first thousand.
    """

    patients: int = 0
    assessed: int = 0
    resumed: int = 0
    urgencies: dict[str, int] = {}
    excluded: dict[str, int] = {}
    parts_left_out: dict[str, int] = {}
    written: list[str] = []
    problems: list[Problem] = []


def batch(
    path: PathLike,
    out: PathLike,
    *,
    lang: Language = "en",
    reports: Reports = "html",
    identified: bool = False,
    fhir: bool = False,
    omop: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    timeout: float = 600,
    key: PathLike | None = None,
    progress: bool = False,
    **given: Unpack[CaseOptions],
) -> Batch:
    """A patient per subfolder of `path`, and per patient ID of its other files.

    The same call resumes a run. `timeout` is in seconds for one patient, and `key` is the study's
    secret, as for `deidentify`. `progress` draws a bar if standard error is a terminal.
    """
    check_language(lang)
    if reports not in get_args(Reports):
        raise UsageError("the reports are none, html or all")
    if not 0 < timeout < 10**6 or (workers is not None and workers < 1):
        raise UsageError("the timeout and the number of workers are above zero")
    source, target = Path(path).absolute(), Path(out).absolute()
    _check_apart(source.resolve(), target.resolve())
    reading = _portable(given)
    options = read_options(**reading)
    if not os.access(source, os.R_OK):
        return Batch(problems=[Problem(printable(str(path)), "no such file, or it cannot be read")])
    settings = Settings(reading, jobs.version_of(options), lang, reports, identified, fhir, omop)
    secret = study_key(Path(key) if key else None, outside=target)
    origin = secret.pseudonym(os.fsencode(source.resolve()).hex(), "batch")
    with (
        Workers(workers, scheduler, timeout).started() as pool,
        opened(target, origin, [*TABLES, page_name(settings)]) as folder,
        closing(Spool(secret, options.date_order, identified)) as spool,
    ):
        run = _Run(settings, spool, folder, pool, progress)
        run.sort(source, options)
        # From here on the reports are this run's, so an earlier run's tables would mislead.
        folder.forget(COHORT)
        run.assess()
        cohort, problems = write_results(spool, folder, settings, options.knowledge)
        return Batch(
            cohort.patients,
            cohort.urgencies.total(),
            run.resumed,
            {urgency: cohort.urgencies[urgency] for urgency in reversed(URGENCIES)},
            dict(sorted(cohort.excluded.items())),
            dict(sorted(cohort.parts_left_out.items())),
            [printable(str(each)) for each in folder.written()],
            problems,
        )


def _check_apart(source: Path, target: Path) -> None:
    """The results may be a subfolder of the input, but no patient's."""
    if source in (target, *target.parents[1:]):
        raise UsageError(f"{target}: it lies within the input, and would be read as a patient's")
    if source == target.parent and may_hold_patient(target):
        raise UsageError(f"{target}: it may be a patient's folder; name a new one for the results")


def _portable(given: CaseOptions) -> dict[str, Any]:
    """As plain data, and with paths that hold in any worker's own folder."""
    plain: dict[str, Any] = {**given, "rules": [*map(_absolute, path_list(given.get("rules", ())))]}
    for name, value in plain.items():
        if name in ("columns", "model"):
            plain[name] = value and _absolute(value)
        elif isinstance(value, Mapping):
            plain[name] = {_absolute(at): side for at, side in value.items()}
        elif isinstance(value, Iterable) and not isinstance(value, str):
            plain[name] = list(map(float, value) if name == "scale" else value)
    return plain


def _absolute(path: PathLike) -> str:
    return str(Path(path).absolute())


class _Run:
    def __init__(
        self, settings: Settings, spool: Spool, folder: Folder, pool: Workers, progress: bool
    ) -> None:
        self._settings, self._spool, self._folder, self._pool = settings, spool, folder, pool
        self._is_hidden = None if progress else True
        self.resumed = 0

    def sort(self, source: Path, options: ReadOptions) -> None:
        loose = []
        for entry in source.iterdir() if source.is_dir() else [source]:
            if entry != source and is_passed_over(entry.name):
                continue
            if not entry.is_dir():
                loose.append(str(entry))
            elif not (entry.samefile(self._folder.path) or holds_results(entry)):
                self._spool.add_folder(str(entry))
        whole = [file for file in sorted(loose) if not self._stream(file, options)]
        groups = [stack.files for stack in stacks_in(whole, options)]
        if len(OutlineFiles(whole).others) < len(whole):
            # Outlines are placed among all the scans beside them.
            groups = [whole]
        tasks = ((self._settings, files) for files in groups)
        with tqdm(total=len(groups), unit="file", leave=False, disable=self._is_hidden) as bar:
            for (_, files), found in self._pool.map(jobs.find_patients, tasks):
                bar.update()
                if isinstance(found, Failure):
                    found = [jobs.Found(files[0], causes=[("unreadable_file", found.message)])]
                for each in found:
                    self._spool.add_found(each)
        self._spool.sort()
        if not (loose or self._spool.count()):
            self._spool.add_stray(str(source), "no_patient", "the folder is empty")

    def assess(self) -> None:
        spool = self._spool
        with tqdm(total=spool.count(), unit="patient", disable=self._is_hidden) as bar:
            self._assess("folder NOT NULL", bar)
            for job in map(self._job, spool.misfiled()):
                self._keep(job, _left_out(job, Cause("mixed_patients", _MISFILED)))
            # Only now is it known which of the tables' IDs are in some folder's files.
            joined = spool.join_stated()
            bar.total = spool.count() + joined
            self._assess("(folder IS NULL OR stated NOT NULL)", bar)
        for study_id in self._folder.owners():
            if not spool.has(study_id):
                self._folder.forget(study_id)

    def _stream(self, file: str, options: ReadOptions) -> bool:
        """False leaves the file to the readers, which also say what is wrong with it."""
        try:
            tables = split(file, options) if Path(file).is_file() else []
        except Exception:
            return False
        return bool(tables) and all(self._spool.add_rows(*table) for table in tables)

    def _assess(self, which: str, bar: "tqdm[Any]") -> None:
        def waiting() -> Iterator[Job]:
            for member in self._spool.members(which):
                job = self._job(member)
                if member.study_id != member.named and (job.slices or job.readings):
                    self._keep(job, _left_out(job, Cause("ambiguous_folder", _AMBIGUOUS)))
                elif not self._resume(job):
                    yield job
                    continue
                bar.update()

        for job, done in self._pool.map(jobs.assess_patient, waiting()):
            if isinstance(done, Failure):
                self._keep(job, _left_out(job, Cause(*done)))
            else:
                stated = done.stated and self._spool.study_id(done.stated)
                self._keep(job, done)
                self._spool.link(job.study_id, stated)
                record = msgspec.msgpack.encode(done.record)
                self._folder.remember(job.study_id, _fingerprint(job), record, stated)
            bar.update()

    def _job(self, member: Member) -> Job:
        folder = os.fsdecode(member.folder) if member.folder else None
        slices, readings = self._spool.parts(member)
        stamps = []
        for file in files_in([folder] if folder else []):
            with suppress(OSError):
                status = Path(file).stat()
                stamps.append((file, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
        doubts = self._spool.doubts
        return Job(self._settings, member.study_id, folder, stamps, slices, readings, doubts)

    def _resume(self, job: Job) -> bool:
        # OMOP tables need the facts, which are not kept between runs.
        if job.settings.omop or not (kept := self._folder.recall(job.study_id, _fingerprint(job))):
            return False
        record = msgspec.msgpack.decode(kept[0], type=Record)
        faults = (cause for cause in record.causes if cause.reason != "no_pathway")
        problems = [Problem(job.place, cause.message) for cause in faults]
        self._spool.add_result(job.study_id, Done(record, problems))
        self._spool.link(job.study_id, kept[1])
        self.resumed += 1
        return True

    def _keep(self, job: Job, done: Done) -> None:
        self._folder.forget(job.study_id)
        for name, content in done.files.items():
            self._folder.write(job.study_id, name, content)
        self._spool.add_result(job.study_id, done)


def _left_out(job: Job, cause: Cause) -> Done:
    message = f"patient {job.study_id} was left out: {cause.message}"
    return Done(Record(causes=[cause]), [Problem(job.place, message)])


def _fingerprint(job: Job) -> str:
    """The version stands for the reading options, however they were spelt."""
    settings = replace(job.settings, reading={})
    shares = [share._replace(reading=b"") for share in job.readings]
    plain = ascii(replace(job, settings=settings, readings=shares))
    return hashlib.sha256(plain.encode()).hexdigest()
