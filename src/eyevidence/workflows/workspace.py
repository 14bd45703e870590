"""`Workspace`: a clinic's cases, their review and the audit log, as a Python API."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from eyevidence.evidence import Fact, UsageError, redact
from eyevidence.evidence.timeline import encounters
from eyevidence.knowledge import Language
from eyevidence.models.versions import OWN
from eyevidence.store import cases, erasure, ratings, worklist
from eyevidence.store.accounts import Accounts
from eyevidence.store.audit import Action, AuditLog, Entry, Verification
from eyevidence.store.blobs import Parcel, Shelf
from eyevidence.store.database import Database, now
from eyevidence.store.errors import BadInput, Conflict, NotFound, Stale
from eyevidence.store.ratings import PairedRatings, Rating, Scores
from eyevidence.store.records import (
    CaseSummary,
    Correction,
    Decision,
    Edit,
    Input,
    Options,
    Provenance,
    Status,
    Version,
    Wording,
)
from eyevidence.store.scratch import Scratch
from eyevidence.workflows.assessment import Result, conclude
from eyevidence.workflows.options import PathLike, Paths, read_options
from eyevidence.workflows.review import checked_text, reading_id
from eyevidence.workflows.workspace_backlog import until_alarm
from eyevidence.workflows.workspace_draft import Draft
from eyevidence.workflows.workspace_intake import (
    Files,
    Measurement,
    Progress,
    read_files,
    read_measurements,
)
from eyevidence.workflows.workspace_versions import Stored, Versions

if TYPE_CHECKING:
    from eyevidence.evidence import Urgency
    from eyevidence.reports import Report
    from eyevidence.workflows.narration import LanguageModel
    from eyevidence.workflows.review_cohort import Cohort

# Paging through slices is one read.
_READ_SECONDS = 300
_PLAIN = Options()


class CaseView(Struct, frozen=True, kw_only=True):
    """One version, with its case's history. `related` are other cases with this patient ID."""

    summary: CaseSummary
    version: Version
    versions: list[Version]
    inputs: list[Input]
    corrections: list[Correction]
    provenance: Provenance
    related: list[str]


class Visit(Struct, frozen=True):
    """An encounter's readings, each with the `id` by which an edit names it."""

    time: str | None
    facts: list[Fact]


class Workspace:
    """A case is one patient's record, in numbered versions that never change.

    `database` is a PostgreSQL URL, by default that in EYEVIDENCE_DATABASE; without one, SQLite in
    the folder. `actor` is who the log will name. `expected` is the version that the actor saw.
    `rules`, `columns` and `model` are as for `assess`, and hold for every case.
    Threads may share a workspace, and processes may each open it.
    """

    def __init__(
        self,
        folder: PathLike,
        *,
        database: str | None = None,
        rules: Paths = (),
        columns: PathLike | None = None,
        model: PathLike | None = None,
        create: bool = True,
    ) -> None:
        self.setup = read_options(rules=rules, columns=columns, model=model)
        self.folder, self.knowledge = Path(folder), self.setup.knowledge
        self.database = Database(self.folder, database, create)
        self._log = AuditLog(self.database)
        self._versions = Versions(self._log, self.setup)
        self.scratch = Scratch(self.folder)
        self._seen: dict[tuple[object, ...], float] = {}
        self.accounts = Accounts(self._log)
        self.scratch.sweep()

    def close(self) -> None:
        self.database.engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # Taking data in

    def create(
        self,
        files: Files,
        *,
        actor: str,
        options: Options = _PLAIN,
        progress: Progress | None = None,
    ) -> CaseSummary:
        """Always a new case: nothing is merged by guessing."""
        draft = self._versions.first_draft()
        draft.take(read_files(files, options, self.setup, self.scratch, progress), options)
        return self._versions.commit(draft, draft.snapshot(), "create", actor)

    def add_files(
        self,
        case_id: str,
        files: Files,
        *,
        actor: str,
        options: Options = _PLAIN,
        progress: Progress | None = None,
    ) -> CaseSummary:
        """Files that the case already holds change nothing."""
        self.summary(case_id)
        arrivals = read_files(files, options, self.setup, self.scratch, progress)
        return self._add(case_id, actor, lambda draft: draft.take(arrivals, options))

    def add_measurements(
        self, case_id: str, measurements: Iterable[Measurement], *, actor: str, device: str = ""
    ) -> CaseSummary:
        """All or none. A reading that the case already holds changes nothing."""
        self.summary(case_id)
        device = checked_text(device, "a device's name", is_required=False)
        measurements = list(measurements)
        posts = [read_measurements(measurements, device, self.knowledge, self.scratch)]
        try:
            draft = partial(self._versions.next_draft, case_id, None)
            if alarm := until_alarm(measurements, posts[0], draft):
                posts.insert(0, read_measurements(alarm, device, self.knowledge, self.scratch))
            for post in posts:
                summary = self._add(case_id, actor, partial(Draft.take_post, arrival=post))
        except (BadInput, Conflict) as error:
            # A monitor may not learn what the case's files are called.
            raise type(error)(redact(str(error))) from None
        return summary

    def _add(self, case_id: str, actor: str, take: Callable[[Draft], bool]) -> CaseSummary:
        """New data overwrites nothing, so it goes on top of whichever version is the latest."""
        while take(draft := self._versions.next_draft(case_id, None)):
            try:
                return self._versions.commit(draft, draft.snapshot(), "add", actor)
            except Stale:
                continue
        return self.summary(case_id)

    # Reading

    def worklist(
        self,
        *,
        actor: str,
        status: Status | None = "open",
        urgency: "Urgency | None" = None,
        pathway: str | None = None,
        search: str = "",
        offset: int = 0,
        limit: int = 50,
    ) -> worklist.Page:
        """`search` finds each of its words in the name, patient ID, birth date or case's id."""
        wanted = worklist.matching(status, urgency, pathway, search)
        self._log_read(actor, "list")
        with self.database.reading() as connection:
            return worklist.page(connection, wanted, offset, limit)

    def summary(self, case_id: str) -> CaseSummary:
        """Not logged: for checking that a case exists, and its version."""
        with self.database.reading() as connection:
            return cases.summary_of(connection, case_id)

    def case(self, case_id: str, version: int | None = None, *, actor: str) -> CaseView:
        stored = self._read(case_id, version, actor)
        with self.database.reading() as connection:
            summary = cases.summary_of(connection, case_id)
            versions = cases.versions_of(connection, case_id)
            related = cases.related(connection, summary)
        return CaseView(
            summary=summary,
            version=versions[stored.number - 1],
            versions=versions,
            inputs=stored.snapshot.inputs,
            corrections=stored.snapshot.corrections,
            provenance=stored.snapshot.provenance,
            related=related,
        )

    def result(
        self, case_id: str, version: int | None = None, *, actor: str, to_suppose: bool = False
    ) -> Result:
        """As it was concluded then, with the knowledge of then. Concluding from it again, as
        `to_suppose` announces, also needs the model of then."""
        stored = self._read(case_id, version, actor)
        if to_suppose and OWN in stored.snapshot.provenance.models and not stored.model:
            raise Conflict("this version was made with a model that is not loaded: assess it again")
        return stored.result

    def is_current(self, made: Provenance) -> bool:
        """Whether it has today's knowledge, and today's own model or none."""
        today = self.knowledge.version, self._versions.own_model
        return (made.knowledge, made.models.get(OWN)) == today

    def what_if(
        self, case_id: str, settings: Iterable[str], version: int | None = None, *, actor: str
    ) -> Result:
        """`settings` are `[OD:|OS:]CONCEPT=VALUE`. Nothing is stored."""
        of = self.result(case_id, version, actor=actor, to_suppose=True)
        try:
            return conclude(
                of.case, what_if=settings, knowledge=of.knowledge, study_id=case_id, model=of.model
            )
        except UsageError as error:
            raise BadInput(str(error).removeprefix("--set ")) from None

    def timeline(self, case_id: str, version: int | None = None, *, actor: str) -> list[Visit]:
        """Oldest first, with the corrections made."""
        facts = self._read(case_id, version, actor).snapshot.case.facts
        named = (replace(fact, id=reading_id(fact)) for fact in facts)
        return [Visit(*encounter) for encounter in encounters(named)]

    def file(self, case_id: str, name: str, *, actor: str) -> bytes:
        """An original, by its name or its SHA-256."""
        inputs = self._read(case_id, None, actor).snapshot.inputs
        digest = next((each.sha256 for each in inputs if name in (each.name, each.sha256)), None)
        if digest is None:
            raise NotFound("no such file")
        return self._content(case_id, digest)

    def report(
        self,
        case_id: str,
        version: int | None = None,
        *,
        actor: str,
        lang: Language = "en",
        identified: bool = False,
    ) -> "Report":
        from eyevidence.reports import Report
        from eyevidence.workflows.review_documents import Edition, document_name

        stored = self._read(case_id, version, actor)
        if frozen := self._frozen(stored, document_name("report.json", lang, identified)):
            return msgspec.json.decode(frozen, type=Report)
        return Edition(stored, lang, identified).report

    def document(
        self,
        case_id: str,
        kind: str,
        version: int | None = None,
        *,
        actor: str,
        lang: Language = "en",
        identified: bool = False,
    ) -> bytes:
        """`kind` is `physician.html`, `physician.pdf`, `patient.html`, `patient.pdf` or
        `report.json`. Those of a signed version are the bytes frozen at its signing."""
        from eyevidence.workflows.review_documents import Edition, document_name

        name, stored = document_name(kind, lang, identified), self._versions.load(case_id, version)
        if not stored.snapshot.assessments:
            raise NotFound("no pathway applies to this version, so it has no report")
        content = self._frozen(stored, name) or Edition(stored, lang, identified).of(kind)
        self.record("export", case_id, stored.number, actor=actor, detail=name)
        return content

    def bundle(
        self,
        case_id: str,
        version: int | None = None,
        *,
        actor: str,
        lang: Language = "en",
        identified: bool = False,
        to: str = "fhir",
    ) -> dict[str, Any]:
        """FHIR R4, `preliminary` until it is signed. `to` is the log's code for where it goes."""
        from eyevidence.workflows.review_bundle import bundle_of
        from eyevidence.workflows.review_documents import document_name

        stored = self._versions.load(case_id, version)
        with self.database.reading() as connection:
            history = cases.versions_of(connection, case_id)
        frozen = self._frozen(stored, document_name("physician.pdf", lang, identified))
        bundle = bundle_of(stored, history, lang, identified, frozen)
        detail = "identified_" * identified + to
        self.record("export", case_id, stored.number, actor=actor, detail=detail)
        return bundle

    def _frozen(self, stored: Stored, name: str) -> bytes | None:
        digest = stored.decision.documents.get(name) if stored.decision else None
        return self._content(stored.summary.id, digest) if digest else None

    def _content(self, case_id: str, digest: str) -> bytes:
        with self.database.reading() as connection:
            cases.summary_of(connection, case_id)
            return Shelf(connection, case_id).content(digest)

    def _read(self, case_id: str, version: int | None, actor: str) -> Stored:
        stored = self._versions.load(case_id, version)
        self._log_read(actor, "read", case_id, stored.number)
        return stored

    def _log_read(
        self, actor: str, action: Action, case_id: str | None = None, version: int | None = None
    ) -> None:
        key, moment = (actor, action, case_id, version), time.monotonic()
        if moment >= self._seen.get(key, moment):
            self.record(action, case_id, version, actor=actor)
            recent = {each: until for each, until in self._seen.items() if until > moment}
            self._seen = recent | {key: moment + _READ_SECONDS}

    # Review

    def correct(
        self, case_id: str, edits: Edit | Iterable[Edit], *, actor: str, expected: int
    ) -> CaseSummary:
        """All the edits, in order, as one new version; or none."""
        if not (edits := [edits] if isinstance(edits, Edit) else list(edits)):
            raise BadInput("no edit was given")
        draft = self._versions.next_draft(case_id, expected)
        draft.edit(edits, actor)
        events: list[tuple[Action, str]] = [
            ("exclude" if edit.action in ("exclude", "remove") else "correct", edit.action)
            for edit in edits
        ]
        return self._versions.commit(draft, draft.snapshot(), "correct", actor, events)

    def reread(
        self,
        case_id: str,
        names: Iterable[str],
        options: Options,
        *,
        reason: str,
        actor: str,
        expected: int,
    ) -> CaseSummary:
        """Stored files again, with the eye, date or scale that they lacked. Their first reading
        is set aside, with the corrections to it."""
        draft, names = self._versions.next_draft(case_id, expected), list(dict.fromkeys(names))
        files = {
            each.name: self._content(case_id, each.sha256)
            for each in draft.needed_for(names)
            if each.sha256
        }
        draft.edit([Edit(action="exclude", file=name, reason=reason) for name in names], actor)
        arrivals = read_files(files, options, self.setup, self.scratch, None)
        named = [each for each in arrivals if each.name in names or not each.reading]
        if not draft.take(named, options):
            raise BadInput("no stored file was named")
        return self._versions.commit(draft, draft.snapshot(), "reread", actor)

    def reassess(self, case_id: str, *, actor: str, expected: int) -> CaseSummary:
        """A new version by today's knowledge, which also opens a decided case again."""
        draft = self._versions.next_draft(case_id, expected)
        return self._versions.commit(draft, draft.snapshot(), "reassess", actor)

    def narrate(
        self,
        case_id: str,
        llm: "LanguageModel",
        *,
        actor: str,
        expected: int,
        lang: Language = "en",
    ) -> Wording:
        """A new version with the model's verified sentences; none, if it wrote none."""
        from eyevidence.workflows.narration import narrate

        stored = self._undecided(case_id, expected)
        self.record("export", case_id, expected, actor=actor, detail="language_model")
        narration = narrate(stored.result, lang, llm)
        wording = Wording(narration.sentences, narration.authorship)
        if any(sentence.author == "model" for sentence in wording.sentences):
            self._undecided(case_id, expected)
            draft = self._versions.next_draft(case_id, expected)
            snapshot = replace(stored.snapshot, wording=stored.snapshot.wording | {lang: wording})
            self._versions.commit(draft, snapshot, "narrate", actor)
        return wording

    def sign(self, case_id: str, *, actor: str, expected: int, comment: str = "") -> CaseSummary:
        """Freezes the reports, in both languages, identified and not, if it has any."""
        comment = checked_text(comment, "a comment", is_required=False)
        return self._decide(case_id, expected, "signed", actor, comment)

    def reject(self, case_id: str, *, actor: str, expected: int, comment: str) -> CaseSummary:
        return self._decide(case_id, expected, "rejected", actor, checked_text(comment, "a reason"))

    def _undecided(self, case_id: str, expected: int) -> Stored:
        with self.database.reading() as connection:
            _require_open(cases.summary_at(connection, case_id, expected))
        return self._versions.load(case_id, expected)

    def _decide(
        self, case_id: str, expected: int, status: Literal["signed", "rejected"], by: str, text: str
    ) -> CaseSummary:
        from eyevidence.workflows.review_documents import all_documents

        stored, parcel = self._undecided(case_id, expected), Parcel(set())
        decision = Decision(status=status, by=by, at=now(), comment=text)
        if status == "signed" and stored.snapshot.assessments:
            documents = all_documents(stored._replace(decision=decision))
            decision = replace(decision, documents={n: parcel.add(each) for n, each in documents})
        with self._log.change(by) as change:
            summary = _require_open(cases.summary_at(change.connection, case_id, expected))
            summary = replace(summary, status=status, since=decision.at, updated=decision.at)
            parcel.write(change.connection, case_id)
            cases.add_decision(change.connection, case_id, expected, decision)
            cases.put(change.connection, summary)
            change.log("sign" if status == "signed" else "reject", case_id, expected)
        return summary

    def rate(self, case_id: str, version: int, scores: Scores, *, actor: str) -> Rating:
        with self._log.change(actor) as change:
            cases.summary_of(change.connection, case_id)
            cases.snapshot_of(change.connection, case_id, version)
            change.log("rate", case_id, version)
            return ratings.put(change.connection, case_id, version, actor, scores)

    def ratings(self, case_id: str | None = None) -> list[Rating]:
        with self.database.reading() as connection:
            if case_id is not None:
                cases.summary_of(connection, case_id)
            return ratings.listed(connection, case_id)

    def paired_ratings(self) -> list[PairedRatings]:
        """For κ, by pair of raters and dimension."""
        return ratings.paired(self.ratings())

    # Upkeep

    def record(
        self,
        action: Action,
        case_id: str | None = None,
        version: int | None = None,
        *,
        actor: str,
        detail: str = "",
    ) -> None:
        """Log what was done with a result elsewhere, such as an export. `detail` is a code."""
        with self._log.change(actor) as change:
            if case_id is not None:
                cases.summary_of(change.connection, case_id)
            change.log(action, case_id, version, detail)

    def audit(
        self,
        *,
        case_id: str | None = None,
        by: str | None = None,
        before: int | None = None,
        limit: int = 100,
    ) -> list[Entry]:
        """The newest first; `before` is an entry's number."""
        return self._log.entries(case_id, by, before, limit)

    def verify_audit(self, head: str | None = None) -> Verification:
        """`head` is that of an earlier verification, kept somewhere else."""
        return self._log.verify(head)

    def export_cohort(
        self, folder: PathLike, *, actor: str, key: PathLike | None = None
    ) -> "Cohort":
        """The signed cases, de-identified. `key` is the study's secret, as for `deidentify`."""
        from eyevidence.workflows.review_cohort import export_cohort

        return export_cohort(
            self._log, self._versions, Path(folder), Path(key) if key else None, actor
        )

    def backup(self, file: PathLike, passphrase: str, *, actor: str) -> None:
        from eyevidence.store.backup import back_up

        back_up(self._log, Path(file), passphrase, actor)

    def restore(self, file: PathLike, passphrase: str, *, actor: str) -> str:
        """Only into an empty workspace. Returns when the backup was made."""
        from eyevidence.store.backup import restore

        return restore(self._log, Path(file), passphrase, actor)

    def erase(self, case_id: str, *, actor: str) -> list[str]:
        """Everything but the log's entries, which hold only the case's random id. Returns the other
        cases with this patient ID, which stay."""
        try:
            return erasure.erase(self._log, case_id, actor)
        finally:
            self._versions.forget(case_id)
            self.scratch.sweep()


def _require_open(summary: CaseSummary) -> CaseSummary:
    if summary.status != "open":
        raise Stale(f"version {summary.version} has been {summary.status} already")
    return summary
