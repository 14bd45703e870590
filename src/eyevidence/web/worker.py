"""Reading uploaded files, in a process apart: a slow or fatal file holds no request up."""

import multiprocessing
import os
import signal
import threading
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from eyevidence.evidence import Extraction
from eyevidence.readers import Reading
from eyevidence.store.records import CaseSummary, Options
from eyevidence.web.job_records import Job, write_job
from eyevidence.web.logs import start_log
from eyevidence.web.settings import Site
from eyevidence.workflows.assessment import conclude
from eyevidence.workflows.case import gather
from eyevidence.workflows.workspace_intake import read_files

# Where each file waits, by the name that it was sent with.
Staged = dict[str, Path]

_open = cache(Site.open)


def start() -> None:
    """Ctrl-C lets the file in hand be finished. A server that is killed takes its workers along."""

    def end_with_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(1)

    start_log()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_server, daemon=True).start()


def take_in(site: Site, files: Staged, options: Options, folder: Path, job: Job) -> str:
    """Returns the case's id."""

    def progress(done: int, total: int) -> None:
        write_job(folder, replace(job, state="running", done=done, total=total))

    progress(0, job.total)
    workspace, user = _open(site), job.user
    if job.case_id:
        add = workspace.add_files
        return add(job.case_id, files, actor=user, options=options, progress=progress).id
    return workspace.create(files, actor=user, options=options, progress=progress).id


def reread(
    site: Site, case_id: str, names: list[str], options: Options, reason: str, by: str, seen: int
) -> CaseSummary:
    return _open(site).reread(case_id, names, options, reason=reason, actor=by, expected=seen)


def extract(site: Site, files: Staged, options: Options) -> bytes:
    readings = _readings(site, files, options)
    facts = [fact for reading in readings for fact in reading.facts]
    problems = [problem for reading in readings for problem in reading.problems]
    return msgspec.json.encode(Extraction(facts, problems))


def assess(site: Site, files: Staged, options: Options) -> bytes:
    case = gather(_readings(site, files, options))
    setup = _open(site).setup
    return msgspec.json.encode(conclude(case, knowledge=setup.knowledge, model=setup.model).outcome)


def _readings(site: Site, files: Staged, options: Options) -> list[Reading]:
    workspace = _open(site)
    return [
        each.reading.named(each.name).restored(each.name, each.data, workspace.knowledge)
        for each in read_files(files, options, workspace.setup, workspace.scratch, None)
        if each.reading
    ]
