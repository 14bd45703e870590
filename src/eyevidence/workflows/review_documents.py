"""A version's reports, stamped with its review. Typed text is only in the identified ones."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import get_args

import msgspec
from msgspec.structs import replace

from eyevidence.evidence import Fact
from eyevidence.knowledge import Language
from eyevidence.narrative import Voice
from eyevidence.reports.blocks import Block, Box, Bullets, Document, Paragraph
from eyevidence.reports.output import labelled_files
from eyevidence.reports.patient import patient_report
from eyevidence.reports.physician import physician_report
from eyevidence.reports.record import build_report
from eyevidence.reports.render import to_html, to_pdf
from eyevidence.store.errors import BadInput
from eyevidence.store.records import Correction
from eyevidence.workflows.workspace_versions import Stored

KINDS = ("physician.html", "physician.pdf", "patient.html", "patient.pdf", "report.json")


def document_name(kind: str, lang: Language, identified: bool) -> str:
    """`physician.en.pdf`, or `identified_physician.en.pdf`."""
    if kind not in KINDS or lang not in get_args(Language):
        raise BadInput(f"the document is one of {', '.join(KINDS)}, and the language en or zh")
    return "identified_" * identified + kind.replace(".", f".{lang}.")


def all_documents(stored: Stored) -> Iterator[tuple[str, bytes]]:
    for lang in get_args(Language):
        for identified in (False, True):
            edition = Edition(stored, lang, identified)
            yield from ((document_name(kind, lang, identified), edition.of(kind)) for kind in KINDS)


class Edition:
    """In one language, identified or not."""

    def __init__(self, stored: Stored, lang: Language, identified: bool) -> None:
        if lang not in get_args(Language):
            raise BadInput("the language is en or zh")
        self._stored, self._identified, snapshot = stored, identified, stored.snapshot
        self._say = say = Voice(stored.knowledge, lang, snapshot.assessments)
        worded = snapshot.wording.get(lang)
        self.report = build_report(
            snapshot.case,
            snapshot.assessments,
            say,
            stored.summary.id,
            identified,
            worded.sentences if worded else None,
            worded.authorship if worded else None,
        )
        self._files = labelled_files(snapshot.case, say, identified)

    def of(self, kind: str) -> bytes:
        audience, _, form = kind.partition(".")
        if form == "json":
            whole = msgspec.to_builtins(self.report) | {"review": self._review()}
            return msgspec.json.format(msgspec.json.encode(whole))
        document = self._physician if audience == "physician" else self._patient
        return to_html(document) if form == "html" else to_pdf(document, self._identified)

    @cached_property
    def _patient(self) -> Document:
        return self._stamped(patient_report(self.report, self._say, self._files))

    @cached_property
    def _physician(self) -> Document:
        document = self._stamped(physician_report(self.report, self._say, self._files))
        # Red flags stay first.
        alerts = sum(isinstance(b, Box) and b.tone == "alert" for b in document.blocks[:1])
        blocks = [*document.blocks[:alerts], *self._changes(), *document.blocks[alerts:]]
        return replace(document, blocks=blocks)

    def _stamped(self, document: Document) -> Document:
        decision, version = self._stored.decision, self._stored.number
        signed = {"by": decision.by, "at": _clock(decision.at)} if decision else {}
        stamp = self._say(
            f"review_{decision.status if decision else 'open'}", version=version, **signed
        )
        return replace(document, details=[*document.details, stamp])

    def _changes(self) -> Iterator[Block]:
        say, decision = self._say, self._stored.decision
        blocks: list[Block] = []
        if lines := list(map(self._line, self._stored.snapshot.corrections)):
            blocks += Paragraph(say("review_heading"), "strong"), Bullets(lines)
        if self._identified and decision and decision.comment:
            blocks.append(
                Paragraph(say("labelled", label=say("review_comment"), text=decision.comment))
            )
        if blocks:
            yield Box("neutral", blocks)

    def _line(self, correction: Correction) -> Paragraph:
        say, edit = self._say, correction.edit

        def listed(facts: Iterable[Fact]) -> str:
            return say.listed(f"{f.eye or ''} {say.value(f)}".strip() for f in facts)

        text = say(
            f"review_{edit.action}",
            before=listed(correction.before),
            after=listed(correction.after),
        )
        for fact in [*correction.before, *correction.after][:1]:
            text = say("labelled", label=say.name(fact.concept), text=text)
        if correction.lapsed:
            text = say("labelled", label=say("review_lapsed"), text=text)
        details = [f"{correction.author}, {_clock(correction.at)}"]
        if self._identified:
            details += filter(
                None, [edit.file, say("labelled", label=say("review_reason"), text=edit.reason)]
            )
        return Paragraph(
            say("bracketed", text=text, detail=say.listed(details, "semicolon")), "small"
        )

    def _review(self) -> dict[str, object]:
        stored, decision = self._stored, self._stored.decision

        def plain(facts: list[Fact]) -> list[dict[str, object]]:
            names = "eye", "time", "concept", "value", "unit", "assertion"
            return [{name: getattr(fact, name) for name in names} for fact in facts]

        return {
            "version": stored.number,
            "status": decision.status if decision else "open",
            "by": decision.by if decision else None,
            "at": decision.at if decision else None,
            "comment": decision.comment if decision and self._identified else None,
            "provenance": stored.snapshot.provenance,
            "corrections": [
                {
                    "action": each.edit.action,
                    "author": each.author,
                    "at": each.at,
                    "reason": each.edit.reason if self._identified else None,
                    "before": plain(each.before),
                    "after": plain(each.after),
                    "lapsed": each.lapsed,
                }
                for each in stored.snapshot.corrections
            ],
        }


def _clock(at: str) -> str:
    return f"{at[:10]} {at[11:16]} UTC"
