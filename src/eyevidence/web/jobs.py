"""Uploads waiting for a worker. None ends without its record saying how."""

import multiprocessing
import shutil
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, TypeVar

from litestar.exceptions import ServiceUnavailableException
from msgspec.structs import replace

from eyevidence.store.database import now
from eyevidence.store.errors import BadInput, NotFound
from eyevidence.store.records import Options
from eyevidence.store.scratch import Scratch
from eyevidence.web import worker
from eyevidence.web.errors import error_of
from eyevidence.web.job_records import Job, read_job, write_job
from eyevidence.web.settings import Site

MAX_WAITING = 50
_WORKERS = 2
_KEPT_SECONDS = 7 * 86_400
_INTERRUPTED = (
    "the server stopped before this upload was finished; unless the case shows it, upload it again"
)

_T = TypeVar("_T")
Sent = Mapping[str, IO[bytes]]


class Jobs:
    """Each job's files wait in a folder that is locked while a server has it in hand."""

    def __init__(self, site: Site) -> None:
        self._site, self._folder = site, site.folder / "jobs"
        self._scratch = Scratch(site.folder)
        self._folder.mkdir(mode=0o700, exist_ok=True)
        self._places = threading.BoundedSemaphore(MAX_WAITING)
        self._threads = ThreadPoolExecutor(_WORKERS)
        # A pool to each thread, so that a process that dies fails one job alone.
        self._pools: dict[int, ProcessPoolExecutor] = {}
        # A refusal can name a file or a patient, so it is never written down.
        self._refusals: dict[str, str] = {}
        self._is_closing = False
        self._sweep()

    def submit(self, user: str, sent: Sent, options: Options, case_id: str | None = None) -> Job:
        with ExitStack() as stack:
            place, files = stack.enter_context(self._staged(sent))
            job = Job(id=place.name, user=user, created=now(), total=len(files), case_id=case_id)
            write_job(self._folder, job)
            self._threads.submit(self._run, job, files, options, stack.pop_all())
        return job

    def read_only(self, verb: Callable[..., bytes], sent: Sent, options: Options) -> Future[bytes]:
        """What a verb of `worker` makes of files that are not kept."""
        stack = ExitStack()
        _, files = stack.enter_context(self._staged(sent))

        def run() -> bytes:
            with stack:
                return self._in_worker(verb, files, options)

        return self._threads.submit(run)

    def call(self, verb: Callable[..., _T], *arguments: object) -> Future[_T]:
        """A verb of `worker` on what is stored already."""
        return self._threads.submit(self._in_worker, verb, *arguments)

    def of(self, user: str) -> list[Job]:
        """The newest first."""
        found = []
        for path in self._folder.glob("*.json"):
            with suppress(NotFound):
                found.append(self.get(user, path.stem))
        return sorted(found, key=lambda job: job.created, reverse=True)

    def get(self, user: str, job_id: str) -> Job:
        if job_id.isascii() and job_id.isalnum():
            # Looked for first, as the folder goes after the last record is written.
            is_in_hand = (self._scratch.path / job_id).exists()
            with suppress(FileNotFoundError):
                job = read_job(self._folder / f"{job_id}.json")
                if not (job.is_over or is_in_hand):
                    job = replace(job, state="interrupted", code="interrupted", error=_INTERRUPTED)
                if job.user == user:
                    return replace(job, error=self._refusals.get(job_id, job.error))
        raise NotFound("no such job")

    def forget(self, case_id: str) -> None:
        """Why an upload to a case was refused can name the case's files."""
        for job_id in list(self._refusals):
            with suppress(FileNotFoundError):
                if read_job(self._folder / f"{job_id}.json").case_id == case_id:
                    self._refusals.pop(job_id, None)

    def close(self) -> None:
        """Those being read are finished, and those still waiting are interrupted."""
        self._is_closing = True
        self._threads.shutdown()
        for pool in self._pools.values():
            pool.shutdown()

    @contextmanager
    def _staged(self, sent: Sent) -> Iterator[tuple[Path, worker.Staged]]:
        if not self._places.acquire(blocking=False):
            raise ServiceUnavailableException(f"{MAX_WAITING} uploads are waiting; try again soon")
        try:
            with self._scratch.folder() as place:
                files = {name: place / str(number) for number, name in enumerate(sent)}
                for name, path in files.items():
                    with path.open("xb") as file:
                        shutil.copyfileobj(sent[name], file)
                yield place, files
        finally:
            self._places.release()

    def _run(self, job: Job, files: worker.Staged, options: Options, stack: ExitStack) -> None:
        with stack:
            if self._is_closing:
                return
            try:
                case_id = self._in_worker(worker.take_in, files, options, self._folder, job)
                job = replace(job, state="done", done=job.total, case_id=case_id)
            except Exception as error:
                refusal = error_of(error)
                self._refusals[job.id] = refusal.detail
                job = replace(job, state="failed", code=refusal.code, error="it was not stored")
            write_job(self._folder, job)
        self._sweep()

    def _in_worker(self, verb: Callable[..., _T], *arguments: object) -> _T:
        thread = threading.get_ident()
        try:
            future = self._pools[thread].submit(verb, self._site, *arguments)
        except (KeyError, BrokenProcessPool):
            context = multiprocessing.get_context("spawn")
            self._pools[thread] = ProcessPoolExecutor(1, context, worker.start)
            future = self._pools[thread].submit(verb, self._site, *arguments)
        try:
            return future.result()
        except BrokenProcessPool:
            self._scratch.sweep()
            raise BadInput(
                "the process that read these files ended: one may be damaged, or too large"
            ) from None

    def _sweep(self) -> None:
        """The records of a week ago."""
        for record in self._folder.iterdir():
            with suppress(FileNotFoundError):
                if time.time() - record.stat().st_mtime > _KEPT_SECONDS:
                    record.unlink()
                    self._refusals.pop(record.stem, None)
