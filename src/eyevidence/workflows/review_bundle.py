"""A stored version as a FHIR bundle, with its review and the versions that made it."""

from msgspec.structs import replace

from eyevidence.knowledge import Language
from eyevidence.reports.fhir import Json, Kept, Status
from eyevidence.store.records import Version
from eyevidence.workflows.exchange import to_fhir, unquoted
from eyevidence.workflows.review_documents import Edition
from eyevidence.workflows.workspace_versions import Stored


def bundle_of(
    stored: Stored, history: list[Version], lang: Language, identified: bool, frozen: bytes | None
) -> Json:
    """`frozen` is the physician's PDF as it was signed."""
    snapshot, made = stored.snapshot, stored.snapshot.provenance
    if not identified and any(fact.is_from_note for fact in snapshot.case.facts):
        plain = unquoted(stored.result)
        snapshot = replace(snapshot, case=plain.case, assessments=plain.assessments, wording={})
        frozen = None
    pdf = frozen or b""
    if snapshot.assessments and not pdf:
        pdf = Edition(stored._replace(snapshot=snapshot), lang, identified).of("physician.pdf")
    status, kept = _status(stored, history), Kept(made.software, made.models)
    return to_fhir(
        stored.result, lang=lang, identified=identified, status=status, pdf=pdf, kept=kept
    )


def _status(stored: Stored, history: list[Version]) -> Status:
    if not stored.decision:
        return "preliminary"
    if stored.decision.status == "rejected":
        return "cancelled"
    earlier = (each.decision for each in history[: stored.number - 1])
    return "amended" if any(each and each.status == "signed" for each in earlier) else "final"
