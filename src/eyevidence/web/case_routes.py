"""Reading: the worklist, a case, what-ifs and questions."""

from typing import Annotated

from litestar import get, post
from litestar.params import FromQuery, JSONBody, QueryParameter
from msgspec import Meta, Struct

from eyevidence.evidence import Assessment, Fact, Urgency
from eyevidence.narrative import Sentence
from eyevidence.reports import Report
from eyevidence.store.records import Status, Version
from eyevidence.store.worklist import LONGEST_PAGE, Page
from eyevidence.web.access import VIEWER
from eyevidence.web.bodies import MAX_INTEGER, Strict, Word
from eyevidence.web.injected import AtVersion, CaseId, Configured, Lang, Store, Who
from eyevidence.workflows.asking import LONGEST_QUESTION, Reply, ask
from eyevidence.workflows.narration import narrate
from eyevidence.workflows.workspace import CaseView, Visit


class Search(Strict, frozen=True):
    """`text` finds each of its words in the name, patient ID, birth date or case's id."""

    text: Annotated[str, Meta(max_length=200)] = ""
    status: Status | None = None
    urgency: Urgency | None = None
    pathway: Word | None = None
    offset: Annotated[int, Meta(ge=0, le=MAX_INTEGER)] = 0
    limit: Annotated[int, Meta(ge=1, le=LONGEST_PAGE)] = 50


class OpenedCase(Struct, frozen=True):
    """`report` is the identified one."""

    case: CaseView
    report: Report


class WhatIf(Strict, frozen=True):
    """Each setting is `[OD:|OS:]CONCEPT=VALUE`."""

    settings: Annotated[list[Word], Meta(max_length=100)]


class Supposed(Struct, frozen=True):
    what_if: list[Fact]
    assessments: list[Assessment]
    sentences: list[Sentence]


class Question(Strict, frozen=True):
    question: Annotated[str, Meta(min_length=1, max_length=LONGEST_QUESTION)]


@get("/api/cases", opt=VIEWER, sync_to_thread=True)
def list_cases(
    workspace: Store,
    user: Who,
    status: FromQuery[Status | None] = None,
    urgency: FromQuery[Urgency | None] = None,
    pathway: Annotated[str | None, QueryParameter(max_length=200)] = None,
    offset: Annotated[int, QueryParameter(ge=0, le=MAX_INTEGER)] = 0,
    limit: Annotated[int, QueryParameter(ge=1, le=LONGEST_PAGE)] = 50,
) -> Page:
    """The worklist: the most urgent first, and among equals the longest waiting."""
    return workspace.worklist(
        actor=user.name, status=status, urgency=urgency, pathway=pathway, offset=offset, limit=limit
    )


@post("/api/cases/search", opt=VIEWER, status_code=200, sync_to_thread=True)
def search_cases(data: JSONBody[Search], workspace: Store, user: Who) -> Page:
    """The worklist by patient. It is a POST, so that no name is ever in an address."""
    return workspace.worklist(
        actor=user.name,
        search=data.text,
        status=data.status,
        urgency=data.urgency,
        pathway=data.pathway,
        offset=data.offset,
        limit=data.limit,
    )


@get("/api/cases/{case_id:str}", opt=VIEWER, sync_to_thread=True)
def get_case(
    case_id: CaseId, workspace: Store, user: Who, version: AtVersion = None, lang: Lang = "en"
) -> OpenedCase:
    """One version: its assessments and sentences, inputs, corrections and provenance."""
    case = workspace.case(case_id, version, actor=user.name)
    number = case.version.number
    report = workspace.report(case_id, number, actor=user.name, lang=lang, identified=True)
    return OpenedCase(case, report)


@get("/api/cases/{case_id:str}/versions", opt=VIEWER, sync_to_thread=True)
def list_versions(case_id: CaseId, workspace: Store, user: Who) -> list[Version]:
    """Oldest first, each with its sign-off or rejection."""
    return workspace.case(case_id, actor=user.name).versions


@get("/api/cases/{case_id:str}/timeline", opt=VIEWER, sync_to_thread=True)
def get_timeline(
    case_id: CaseId, workspace: Store, user: Who, version: AtVersion = None
) -> list[Visit]:
    """Every reading by visit, oldest first."""
    return workspace.timeline(case_id, version, actor=user.name)


@post("/api/cases/{case_id:str}/what-if", opt=VIEWER, status_code=200, sync_to_thread=True)
def what_if(
    case_id: CaseId,
    data: JSONBody[WhatIf],
    workspace: Store,
    user: Who,
    version: AtVersion = None,
    lang: Lang = "en",
) -> Supposed:
    """The conclusions with other values. Nothing is stored."""
    result = workspace.what_if(case_id, data.settings, version, actor=user.name)
    return Supposed(result.case.what_if, result.assessments, narrate(result, lang).sentences)


@post("/api/cases/{case_id:str}/questions", opt=VIEWER, status_code=200, sync_to_thread=True)
def ask_question(
    case_id: CaseId,
    data: JSONBody[Question],
    workspace: Store,
    user: Who,
    settings: Configured,
    version: AtVersion = None,
    lang: Lang = "en",
) -> Reply:
    """An answer from the case's trace, or the statement that it holds none."""
    result = workspace.result(case_id, version, actor=user.name, to_suppose=True)
    if settings.llm:
        workspace.record("export", result.study_id, actor=user.name, detail="language_model")
    return ask(result, data.question, lang=lang, llm=settings.llm)


ROUTES = [list_cases, search_cases, get_case, list_versions, get_timeline, what_if, ask_question]
