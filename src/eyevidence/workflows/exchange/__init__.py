"""`to_fhir`, `send_fhir` and `to_omop`: results for the hospital's record, and for research."""

from collections.abc import Iterable
from pathlib import Path
from typing import get_args

import msgspec
from msgspec.structs import replace

from eyevidence.evidence import Fact, UsageError
from eyevidence.knowledge import Language
from eyevidence.models.versions import model_versions
from eyevidence.narrative import Voice
from eyevidence.privacy import owner_only
from eyevidence.reports import build_report, save
from eyevidence.reports.fhir import Json, Kept, Status, as_transaction, build_bundle
from eyevidence.reports.fhir.sending import Receipt, SendError, post
from eyevidence.reports.output import labelled_files
from eyevidence.reports.physician import physician_report
from eyevidence.reports.render import to_pdf
from eyevidence.workflows.assessment import Result
from eyevidence.workflows.exchange.omop import OmopExport, write_tables
from eyevidence.workflows.exchange.record import on_record, without_high_age
from eyevidence.workflows.options import PathLike

__all__ = ["OmopExport", "Receipt", "SendError", "send_fhir", "to_fhir", "to_omop", "write_bundle"]


def to_fhir(
    result: Result,
    *,
    lang: Language = "en",
    identified: bool = False,
    status: Status = "preliminary",
    pdf: bytes | None = None,
    kept: Kept | None = None,
) -> Json:
    """A FHIR R4 collection of the facts as read, and of what they lead to without any what-if.

    `status` is `final` only for a signed report. `pdf` replaces the physician's report that is
    otherwise made here; `b""` attaches none. A workspace gives `kept`.
    """
    if status not in get_args(Status):
        raise UsageError(f"the status is one of: {', '.join(get_args(Status))}")
    if not result.case.facts:
        raise UsageError("nothing was read about a patient, so there is nothing to export")
    result = on_record(result) if identified else without_high_age(on_record(result))
    say = Voice(result.knowledge, lang, result.assessments)
    return build_bundle(
        result.case,
        result.assessments,
        say,
        result.study_id,
        identified=identified,
        status=status,
        pdf=_physician_pdf(result, say, identified) if pdf is None else pdf,
        models=model_versions(result.model),
        kept=kept,
    )


def write_bundle(bundle: Json, out: PathLike, stem: str) -> Path:
    """To a new file, if `out` ends in `.json`, and otherwise into that folder."""
    content, path = msgspec.json.format(msgspec.json.encode(bundle)), Path(out)
    try:
        if path.suffix.lower() != ".json":
            return save({"fhir.json": content}, path, stem)[0]
        path.parent.mkdir(parents=True, exist_ok=True)
        with owner_only.create(path) as file:
            file.write(content)
    except OSError as error:
        raise UsageError(f"{out}: cannot write the bundle: {error.strerror}") from None
    return path


def send_fhir(bundle: Json, url: str, *, timeout: float = 60) -> Receipt:
    """Post a bundle from `to_fhir` as one transaction, which may be repeated.

    A bearer token is read from `EYEVIDENCE_FHIR_TOKEN`. An unsafe `url` raises `UsageError`, and
    anything short of every resource being stored raises `SendError`.
    """
    return post(as_transaction(bundle), url, timeout)


def to_omop(results: Result | Iterable[Result], folder: PathLike) -> OmopExport:
    """OMOP CDM 5.4 tables as CSV. `results` is read once, one patient at a time."""
    return write_tables([results] if isinstance(results, Result) else results, Path(folder))


def _physician_pdf(result: Result, say: Voice, identified: bool) -> bytes:
    if not result.assessments:
        return b""
    shown = result if identified else unquoted(result)
    report = build_report(shown.case, shown.assessments, say, shown.study_id, identified)
    files = labelled_files(shown.case, say, identified)
    return to_pdf(physician_report(report, say, files), identified)


def unquoted(result: Result) -> Result:
    """A report quotes the phrases of a note, which are not to leave with the bundle."""
    return replace(
        result,
        case=replace(result.case, facts=_unquoted(result.case.facts)),
        assessments=[replace(each, facts=_unquoted(each.facts)) for each in result.assessments],
    )


def _unquoted(facts: list[Fact]) -> list[Fact]:
    return [
        replace(
            fact,
            source=replace(fact.source, text=None, cues=()) if fact.is_from_note else fact.source,
            readings=_unquoted(fact.readings),
        )
        for fact in facts
    ]
