"""Files in: as jobs that store them, or read and forgotten."""

import io
import re
from asyncio import wrap_future
from collections.abc import Callable
from typing import IO, Annotated

from anyio import to_thread
from litestar import Response, get, post
from litestar.datastructures import UploadFile
from litestar.openapi import ResponseSpec
from litestar.params import MultipartBody, PathParameter, RawBody
from msgspec import Meta

from eyevidence.evidence import Extraction, quote
from eyevidence.readers import DateOrder
from eyevidence.readers.files import MAX_FILE_BYTES
from eyevidence.store.errors import BadInput
from eyevidence.store.records import Options
from eyevidence.web import worker
from eyevidence.web.access import REVIEWER
from eyevidence.web.bodies import MAX_UPLOAD_BYTES, Strict
from eyevidence.web.errors import errors
from eyevidence.web.injected import CaseId, Given, Store, Who
from eyevidence.web.job_records import Job
from eyevidence.web.jobs import Jobs
from eyevidence.workflows.assessment import Outcome

_DEEPEST = 12
_LONGEST_PART = 250
_Short = Annotated[str, Meta(max_length=200)]


class Upload(Strict, frozen=True):
    """A file's name may hold folders. The rest is for images that lack it, as `assess` takes it;
    each of `eyes` is `OD=NAME` or `OS=NAME`, of a file or folder."""

    files: Annotated[list[UploadFile], Meta(min_length=1)]
    eye: _Short = ""
    eyes: list[str] = []
    date: _Short = ""
    date_order: DateOrder | None = None
    scale: _Short = ""
    modality: _Short = ""
    terms: Annotated[list[_Short], Meta(max_length=100)] = []

    def unpacked(self) -> tuple[dict[str, IO[bytes]], Options]:
        sent: dict[str, IO[bytes]] = {}
        for upload in self.files:
            # Renaming one could tie it to another's eye, raster or outlines.
            if (name := _plain_name(upload.filename)) in sent:
                raise BadInput(f"two files are named {quote(name)}; send them in their folders")
            sent[name] = upload.file
        return sent, Options(
            eye=self.eye or None,
            eyes=self._eyes(),
            date=self.date or None,
            date_order=self.date_order,
            scale=self.scale or None,
            modality=self.modality or None,
            terms=self.terms,
        )

    def _eyes(self) -> dict[str, str]:
        eyes: dict[str, str] = {}
        for eye, equals, given in (each.partition("=") for each in self.eyes):
            if not (equals and given):
                raise BadInput("each of `eyes` is OD=NAME or OS=NAME")
            name = _plain_name(given)
            if eyes.setdefault(name, eye) != eye:
                raise BadInput(f"{quote(name)} is given for both eyes")
        return eyes


def _plain_name(name: str) -> str:
    """Relative, and of printable parts. Readers need its folders, numbers and extension."""
    printable = "".join(each if each.isprintable() else " " for each in name)
    parts = re.split(r"[/\\]", re.sub(r"^(.):", r"\1_", printable))
    kept = [part for part in parts if part.strip(". ")][-_DEEPEST:]
    short = (part.encode()[-_LONGEST_PART:].decode(errors="ignore") for part in kept)
    return "/".join(short) or "file"


def _job_route(path: str, limit: int = MAX_UPLOAD_BYTES) -> post:
    return post(
        path,
        opt=REVIEWER,
        status_code=202,
        sync_to_thread=True,
        request_max_body_size=limit,
        responses=errors(503),
    )


@_job_route("/api/cases")
def create_case(data: MultipartBody[Upload], jobs: Given[Jobs], user: Who) -> Job:
    """Read one patient's files into a new case."""
    return jobs.submit(user.name, *data.unpacked())


@_job_route("/api/cases/{case_id:str}/files")
def add_files(
    case_id: CaseId, data: MultipartBody[Upload], jobs: Given[Jobs], workspace: Store, user: Who
) -> Job:
    """Read more files of the same patient into a new version."""
    return jobs.submit(user.name, *data.unpacked(), workspace.summary(case_id).id)


@_job_route("/api/fhir", MAX_FILE_BYTES)
def import_fhir(body: RawBody, jobs: Given[Jobs], user: Who) -> Job:
    """Read a FHIR R4 bundle into a new case. To add one to a case, send it as a file."""
    if not re.search(rb'"resourceType"\s*:\s*"Bundle"', body):
        raise BadInput("the body is not a FHIR Bundle in JSON")
    return jobs.submit(user.name, {"bundle.json": io.BytesIO(body)}, Options())


@get("/api/jobs", opt=REVIEWER, sync_to_thread=True)
def list_jobs(jobs: Given[Jobs], user: Who) -> list[Job]:
    """The caller's uploads of the last week, the newest first."""
    return jobs.of(user.name)


@get("/api/jobs/{job_id:str}", opt=REVIEWER, sync_to_thread=True)
def get_job(
    job_id: Annotated[str, PathParameter(max_length=64)], jobs: Given[Jobs], user: Who
) -> Job:
    """How far an upload has come."""
    return jobs.get(user.name, job_id)


def _stateless_route(path: str, answer: type) -> post:
    described = ResponseSpec(answer, generate_examples=False, description="As `--json` prints it")
    return post(
        path,
        opt=REVIEWER,
        status_code=200,
        request_max_body_size=MAX_UPLOAD_BYTES,
        responses={200: described} | errors(503),
    )


async def _read_only(verb: Callable[..., bytes], data: Upload, jobs: Jobs) -> Response[bytes]:
    future = await to_thread.run_sync(jobs.read_only, verb, *data.unpacked())
    return Response(await wrap_future(future), media_type="application/json")


@_stateless_route("/api/extract", Extraction)
async def extract(data: MultipartBody[Upload], jobs: Given[Jobs]) -> Response[bytes]:
    """Any files to facts. Nothing is kept."""
    return await _read_only(worker.extract, data, jobs)


@_stateless_route("/api/assess", Outcome)
async def assess(data: MultipartBody[Upload], jobs: Given[Jobs]) -> Response[bytes]:
    """One patient's files to conclusions. Nothing is kept."""
    return await _read_only(worker.assess, data, jobs)


ROUTES = [create_case, add_files, import_fhir, list_jobs, get_job, extract, assess]
