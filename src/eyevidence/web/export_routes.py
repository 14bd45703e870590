"""What leaves: reports, FHIR, OMOP and the training cohort. Each is logged first."""

import tempfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import IO, Annotated, Any, Literal

import msgspec
from litestar import Response, get, post
from litestar.params import FromPath, FromQuery, JSONBody, QueryParameter
from litestar.response import Stream

from eyevidence.store.errors import Conflict, Stale
from eyevidence.store.worklist import LONGEST_PAGE
from eyevidence.web.access import REVIEWER, VIEWER
from eyevidence.web.errors import errors
from eyevidence.web.injected import AtVersion, CaseId, Configured, Lang, Store, Who
from eyevidence.web.review_routes import Seen
from eyevidence.workflows.assessment import Result
from eyevidence.workflows.exchange import Receipt, send_fhir, to_omop
from eyevidence.workflows.review_documents import document_name
from eyevidence.workflows.workspace import Workspace

Kind = Literal["physician.html", "physician.pdf", "patient.html", "patient.pdf", "report.json"]
Identified = Annotated[bool, QueryParameter(description="Name the patient and the original files")]

_CASE = "/api/cases/{case_id:str}"
_MEDIA_TYPES = {"html": "text/html", "pdf": "application/pdf", "json": "application/json"}
_FHIR, _ZIP = "application/fhir+json", "application/zip"
_CHUNK_BYTES = 2**20


class Sending(Seen, frozen=True):
    identified: bool = False


def _named(name: str, disposition: str = "attachment") -> dict[str, str]:
    return {"content-disposition": f'{disposition}; filename="{name}"'}


@get(
    f"{_CASE}/reports/{{name:str}}",
    opt={**VIEWER, "media_types": [*_MEDIA_TYPES.values()]},
    sync_to_thread=True,
)
def get_report(
    case_id: CaseId,
    name: FromPath[Kind],
    workspace: Store,
    user: Who,
    version: AtVersion = None,
    lang: Lang = "en",
    identified: Identified = False,
) -> Response[bytes]:
    """A report. Those of a signed version are the bytes frozen at its signing."""
    version = version or workspace.summary(case_id).version
    content = workspace.document(
        case_id, name, version, actor=user.name, lang=lang, identified=identified
    )
    form, file = name.partition(".")[2], document_name(name, lang, identified)
    headers = _named(f"{case_id}_v{version}_{file}", "inline" if form == "html" else "attachment")
    return Response(content, media_type=_MEDIA_TYPES[form], headers=headers)


@get(f"{_CASE}/fhir", opt=VIEWER, media_type=_FHIR, sync_to_thread=True)
def get_fhir(
    case_id: CaseId,
    workspace: Store,
    user: Who,
    version: AtVersion = None,
    lang: Lang = "en",
    identified: Identified = False,
) -> Response[dict[str, Any]]:
    """A FHIR R4 bundle, which is `preliminary` until the version is signed."""
    version = version or workspace.summary(case_id).version
    bundle = workspace.bundle(case_id, version, actor=user.name, lang=lang, identified=identified)
    name = f"{case_id}_v{version}_{'identified_' * identified}fhir.json"
    return Response(bundle, headers=_named(name))


@post(
    f"{_CASE}/fhir/send",
    opt=REVIEWER,
    status_code=200,
    sync_to_thread=True,
    responses=errors(409, 502),
)
def send_to_fhir_server(
    case_id: CaseId,
    data: JSONBody[Sending],
    workspace: Store,
    user: Who,
    settings: Configured,
    lang: Lang = "en",
) -> Receipt:
    """Send the latest version to the FHIR server that the operator configured."""
    if not settings.fhir_server:
        raise Conflict("no FHIR server is configured; start the server with --fhir-server URL")
    if (latest := workspace.summary(case_id).version) != data.version:
        raise Stale(f"the case is at version {latest}, not {data.version}")
    bundle = workspace.bundle(
        case_id, latest, actor=user.name, lang=lang, identified=data.identified, to="fhir_server"
    )
    return send_fhir(bundle, settings.fhir_server)


def _zipped(name: str, write: Callable[[Path], object]) -> Stream:
    """Of the folder that `write` fills. It is streamed from a file that has no name."""
    file = tempfile.TemporaryFile()  # noqa: SIM115
    with tempfile.TemporaryDirectory() as scratch:
        write(folder := Path(scratch, name))
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            for path in sorted(folder.rglob("*")):
                archive.write(path, path.relative_to(folder))
    return Stream(_chunks(file), media_type=_ZIP, headers=_named(f"{name}.zip"))


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(lambda: file.read(_CHUNK_BYTES), b"")


def _omop(
    workspace: Workspace, actor: str, name: str, versions: Iterable[tuple[str, int]]
) -> Stream:
    def results() -> Iterator[Result]:
        for case_id, number in versions:
            result = workspace.result(case_id, number, actor=actor)
            workspace.record("export", case_id, number, actor=actor, detail="omop")
            yield result

    def write(folder: Path) -> None:
        export = to_omop(results(), folder)
        if not export.files:
            reasons = sorted({each.reason for each in export.left_out}) or [
                "no case has that status"
            ]
            raise Conflict(f"nothing could be exported: {'; '.join(reasons)}")
        (folder / "left_out.json").write_bytes(msgspec.json.encode(export.left_out))

    return _zipped(name, write)


def _zip_route(path: str) -> get:
    return get(path, opt=REVIEWER, media_type=_ZIP, sync_to_thread=True, responses=errors(409))


@_zip_route(f"{_CASE}/omop")
def get_omop(case_id: CaseId, workspace: Store, user: Who, version: AtVersion = None) -> Stream:
    """One case as OMOP CDM 5.4 tables."""
    latest = workspace.summary(case_id).version
    return _omop(workspace, user.name, f"{case_id}_omop", [(case_id, version or latest)])


@_zip_route("/api/exports/omop")
def export_omop(
    workspace: Store, user: Who, status: FromQuery[Literal["signed", "open"]] = "signed"
) -> Stream:
    """All cases of one status as OMOP CDM 5.4 tables; `left_out.json` says who is missing."""
    versions: dict[str, int] = {}
    for offset in count(0, LONGEST_PAGE):
        page = workspace.worklist(actor=user.name, status=status, offset=offset, limit=LONGEST_PAGE)
        if not page.cases:
            break
        versions |= {case.id: case.version for case in page.cases}
    return _omop(workspace, user.name, "omop", versions.items())


@_zip_route("/api/exports/cohort")
def export_cohort(workspace: Store, user: Who) -> Stream:
    """The signed cases as a de-identified training cohort."""
    return _zipped("cohort", lambda folder: workspace.export_cohort(folder, actor=user.name))


ROUTES = [get_report, get_fhir, send_to_fhir_server, get_omop, export_omop, export_cohort]
