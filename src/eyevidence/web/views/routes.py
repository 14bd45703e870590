"""The views' addresses. Those that take a body are POSTs, and change nothing either."""

from functools import partial
from typing import Annotated

from litestar import Router, get, post
from litestar.di import Provide
from litestar.params import FromQuery, JSONBody, PathParameter, QueryParameter

from eyevidence.narrative import Voice
from eyevidence.reports.blocks import Block, Box, Grounds, Paragraph
from eyevidence.reports.patient import patient_report
from eyevidence.reports.physician import physician_report, verdicts_only
from eyevidence.reports.record import build_report
from eyevidence.store.errors import NotFound
from eyevidence.web.access import VIEWER
from eyevidence.web.bodies import MAX_INTEGER
from eyevidence.web.case_routes import WhatIf
from eyevidence.web.injected import AtVersion, CaseId, Given, Lang, Store, Who
from eyevidence.web.views.catalogue import Catalogue, catalogue
from eyevidence.web.views.changes import Changes, changes
from eyevidence.web.views.exhibits import Exhibit, Place, exhibits
from eyevidence.web.views.graph import Graph, graph_of
from eyevidence.web.views.history import history
from eyevidence.web.views.overview import Overview, overview
from eyevidence.web.views.shown import Shown
from eyevidence.web.views.slices import Slice, scans_of, slice_of
from eyevidence.web.views.sources import Sources, sources_of

_CASE = "/cases/{case_id:str}"
_get = partial(get, opt=VIEWER, sync_to_thread=True)
_post = partial(post, opt=VIEWER, sync_to_thread=True, status_code=200)


def _shown(
    workspace: Store, user: Who, case_id: CaseId, version: AtVersion = None, lang: Lang = "en"
) -> Shown:
    """The version is fixed here, so that one answer never mixes two."""
    return Shown(workspace, user.name, case_id, version or workspace.summary(case_id).version, lang)


@_get("/catalogue")
def view_catalogue(workspace: Store, lang: Lang = "en") -> Catalogue:
    """Names of concepts, headlines and red flags."""
    return catalogue(Voice(workspace.knowledge, lang))


@_get(_CASE)
def view_case(shown: Given[Shown]) -> Overview:
    """What every tab of a case needs."""
    return overview(shown)


@_get(f"{_CASE}/physician")
def view_physician(shown: Given[Shown]) -> list[Block]:
    """The physician's report as blocks, each with its grounds."""
    layout = shown.layout()
    blocks = physician_report(layout.report, layout.say, layout.files).blocks
    if layout.report.assessments:
        return blocks
    return [Box("neutral", [Paragraph(layout.say("nothing_assessed"), "strong")]), *blocks]


@_get(f"{_CASE}/patient")
def view_patient(shown: Given[Shown]) -> list[Block]:
    """The patient's report as blocks."""
    layout = shown.layout()
    return patient_report(layout.report, layout.say, layout.files).blocks


@_get(f"{_CASE}/timeline")
def view_timeline(shown: Given[Shown]) -> list[Block]:
    """Curves, and what was recorded on each date."""
    return list(history(shown.layout(), shown.result().case.facts))


@_get(f"{_CASE}/graphs")
def view_graphs(shown: Given[Shown]) -> list[Graph]:
    """Each assessment's reasoning."""
    result = shown.result()
    return [graph_of(each, shown.voice(result)) for each in result.assessments]


@_get(f"{_CASE}/changes")
def view_changes(
    shown: Given[Shown], since: Annotated[int, QueryParameter(ge=1, le=MAX_INTEGER)]
) -> Changes:
    """Edits and conclusions, against an earlier version."""
    return changes(shown, since)


@_get(f"{_CASE}/scans/{{scan:int}}/{{frame:int}}")
def view_slice(
    shown: Given[Shown],
    scan: Annotated[int, PathParameter(ge=0, le=MAX_INTEGER)],
    frame: Annotated[int, PathParameter(ge=1, le=MAX_INTEGER)],
    outlines: FromQuery[bool] = True,
    layers: FromQuery[bool] = True,
) -> Slice:
    """One frame. `scan` is a place in the case's list of scans, from 0."""
    result = shown.result()
    for *_, found in scans_of(result.case.files)[scan : scan + 1]:
        if frame <= len(found.series.frames):
            return slice_of(found, frame, shown.voice(result), outlines, layers)
    raise NotFound("no such scan or frame")


@_post(f"{_CASE}/sources")
def view_sources(shown: Given[Shown], data: JSONBody[Grounds]) -> Sources:
    """The facts, places and rules that a block's grounds name."""
    return sources_of(data, shown)


@_post(f"{_CASE}/exhibits")
def view_exhibits(shown: Given[Shown], data: JSONBody[Place]) -> list[Exhibit]:
    """A source's page, phrase, cell, slice or heat map."""
    return list(exhibits(data, shown))


@_post(f"{_CASE}/what-if")
def view_what_if(shown: Given[Shown], data: JSONBody[WhatIf]) -> list[Block]:
    """The head of the physician's report, with other values."""
    result = shown.workspace.what_if(shown.case_id, data.settings, shown.version, actor=shown.actor)
    say = shown.voice(result)
    report = build_report(result.case, result.assessments, say, result.study_id, identified=True)
    return verdicts_only(report, say)


ROUTES = [
    Router(
        "/api/views",
        dependencies={"shown": Provide(_shown, sync_to_thread=True)},
        route_handlers=[
            view_catalogue, view_case, view_physician, view_patient, view_timeline, view_graphs,
            view_changes, view_slice, view_sources, view_exhibits, view_what_if,
        ],
    )
]  # fmt: skip
