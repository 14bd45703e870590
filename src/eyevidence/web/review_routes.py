"""Writing: edits, decisions, ratings and posted measurements."""

from asyncio import wrap_future
from functools import partial
from typing import Annotated

from anyio import to_thread
from litestar import get, post
from litestar.params import JSONBody
from msgspec import Meta, Struct

from eyevidence.evidence import Urgency
from eyevidence.store.errors import Conflict
from eyevidence.store.ratings import GRADES, Rating, Scores
from eyevidence.store.records import CaseSummary, Edit, Options, Wording
from eyevidence.web import worker
from eyevidence.web.access import MONITOR, REVIEWER, VIEWER
from eyevidence.web.agreement import Agreement, agreement
from eyevidence.web.bodies import MAX_FILES, AnyRequest, Comment, Reason, Strict, Version
from eyevidence.web.errors import errors
from eyevidence.web.injected import CaseId, Configured, Given, Lang, Store, Who
from eyevidence.web.jobs import Jobs
from eyevidence.web.throttle import Throttle
from eyevidence.workflows.workspace_intake import MOST_MEASUREMENTS, Measurement

MONITOR_POSTS_A_MINUTE = 30
_Grade = Annotated[int, Meta(ge=min(GRADES), le=max(GRADES))]
_CASE = "/api/cases/{case_id:str}"


class Seen(Strict, frozen=True):
    """`version` is the one that the reviewer saw."""

    version: Version


class SentEdit(Edit, frozen=True, kw_only=True, forbid_unknown_fields=True):
    __doc__ = Edit.__doc__


class Edits(Seen, frozen=True):
    edits: Annotated[list[SentEdit], Meta(min_length=1, max_length=100)]


class SentOptions(Options, frozen=True, kw_only=True, forbid_unknown_fields=True):
    __doc__ = Options.__doc__


class Rereading(Seen, frozen=True):
    """`files` are the names of the case's inputs."""

    files: Annotated[list[str], Meta(min_length=1, max_length=MAX_FILES)]
    options: SentOptions
    reason: Reason


class SignOff(Seen, frozen=True):
    comment: Comment = ""


class Rejection(Seen, frozen=True):
    reason: Reason


class SentScores(Scores, frozen=True, forbid_unknown_fields=True):
    """Each from 1 (poor) to 5 (excellent)."""

    clarity: _Grade
    traceability: _Grade
    usefulness: _Grade
    overall: _Grade


class Grades(Seen, frozen=True):
    scores: SentScores


class SentMeasurement(Measurement, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A number needs its `unit`, and a reading of an eye its `eye`. `time` is ISO 8601, or a study
    day such as `P28D`. A finding's `value` is `present` or `absent`."""

    time: Annotated[str, Meta(pattern=r"^([0-9]{4}-[0-9]{2}-[0-9]{2}|-?P[0-9]+D)", max_length=40)]


class Measurements(Strict, frozen=True):
    measurements: Annotated[list[SentMeasurement], Meta(min_length=1, max_length=MOST_MEASUREMENTS)]
    device: Annotated[str, Meta(max_length=200)] = ""


class Received(Struct, frozen=True):
    """It says nothing of who the patient is."""

    version: int
    urgency: Urgency


def _change(path: str, status: int = 200) -> post:
    return post(
        _CASE + path, opt=REVIEWER, status_code=status, sync_to_thread=True, responses=errors(409)
    )


@_change("/edits", 201)
def edit_case(case_id: CaseId, data: JSONBody[Edits], workspace: Store, user: Who) -> CaseSummary:
    """Correct, remove, accept or supply facts, or exclude files, as one new version."""
    return workspace.correct(case_id, data.edits, actor=user.name, expected=data.version)


@post(f"{_CASE}/rereading", opt=REVIEWER, responses=errors(409))
async def reread(
    case_id: CaseId, data: JSONBody[Rereading], jobs: Given[Jobs], user: Who
) -> CaseSummary:
    """Read stored files again, with the eye, date or scale that they lacked."""
    asked = data.files, data.options, data.reason, user.name, data.version
    return await wrap_future(jobs.call(worker.reread, case_id, *asked))


@_change("/reassessment", 201)
def reassess(case_id: CaseId, data: JSONBody[Seen], workspace: Store, user: Who) -> CaseSummary:
    """A new version by today's rules, which also opens a decided case again."""
    return workspace.reassess(case_id, actor=user.name, expected=data.version)


@_change("/narration")
def narrate_case(
    case_id: CaseId,
    data: JSONBody[Seen],
    workspace: Store,
    user: Who,
    settings: Configured,
    lang: Lang = "en",
) -> Wording:
    """Have the language model word the reports. If any sentence passes, that is a new version."""
    if not settings.llm:
        raise Conflict("no language model is configured; start the server with --llm URL")
    llm, seen = settings.llm, data.version
    return workspace.narrate(case_id, llm, actor=user.name, expected=seen, lang=lang)


@_change("/sign-off")
def sign_off(case_id: CaseId, data: JSONBody[SignOff], workspace: Store, user: Who) -> CaseSummary:
    """Sign the version, which freezes its reports."""
    return workspace.sign(case_id, actor=user.name, expected=data.version, comment=data.comment)


@_change("/rejection")
def reject(case_id: CaseId, data: JSONBody[Rejection], workspace: Store, user: Who) -> CaseSummary:
    """Reject the version."""
    return workspace.reject(case_id, actor=user.name, expected=data.version, comment=data.reason)


@post(f"{_CASE}/ratings", opt=REVIEWER, sync_to_thread=True)
def rate(case_id: CaseId, data: JSONBody[Grades], workspace: Store, user: Who) -> Rating:
    """Rate a version's report, in place of one's earlier rating of it."""
    return workspace.rate(case_id, data.version, data.scores, actor=user.name)


@get(f"{_CASE}/ratings", opt=VIEWER, sync_to_thread=True)
def list_ratings(case_id: CaseId, workspace: Store) -> list[Rating]:
    """By version and rater."""
    return workspace.ratings(case_id)


@get("/api/agreement", opt=VIEWER, sync_to_thread=True)
def get_agreement(workspace: Store) -> list[Agreement]:
    """Cohen's κ between each two raters, with intervals from resampling the cases."""
    return list(map(agreement, workspace.paired_ratings()))


@post(f"{_CASE}/measurements", opt=MONITOR, status_code=200, responses=errors(409, 429))
async def post_measurements(
    request: AnyRequest,
    case_id: CaseId,
    data: JSONBody[Measurements],
    workspace: Store,
    user: Who,
    monitors: Given[Throttle],
) -> Received:
    """Add readings, all or none. One that the case holds changes nothing, so a retry is safe."""
    credential, device = request.user.credential, data.device
    if credential.case_id:
        monitors.check(credential.id)
        monitors.count(credential.id)
        device = device or credential.label
    add = partial(workspace.add_measurements, actor=user.name, device=device)
    summary = await to_thread.run_sync(add, case_id, data.measurements)
    return Received(summary.version, summary.urgency)


ROUTES = [
    edit_case, reread, reassess, narrate_case, sign_off, reject, rate, list_ratings,
    get_agreement, post_measurements,
]  # fmt: skip
