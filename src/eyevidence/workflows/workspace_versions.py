"""Versions on their way into the store, and out of it through a cache."""

import threading
from collections import OrderedDict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection

from eyevidence.evidence import URGENCIES, Assessment, Urgency
from eyevidence.evidence.timeline import encounters
from eyevidence.knowledge import Knowledge
from eyevidence.models.versions import OWN, version_of
from eyevidence.readers import ReadOptions
from eyevidence.store import cases
from eyevidence.store.audit import Action, AuditLog
from eyevidence.store.blobs import Parcel, Shelf, digests_of
from eyevidence.store.database import now
from eyevidence.store.errors import NotFound
from eyevidence.store.records import CaseSummary, Cause, Decision, Headline, Snapshot, Version
from eyevidence.workflows.assessment import Result
from eyevidence.workflows.workspace_draft import Draft

_CACHE_BYTES = 400 * 2**20
# A decoded record takes several times its packed size.
_LEAST_BYTES = 2 * 2**20


class Stored(NamedTuple):
    """A version, and where its case stands now."""

    summary: CaseSummary
    number: int
    snapshot: Snapshot
    knowledge: Knowledge
    decision: Decision | None
    # The clinic's own, if it is the one that made this version.
    model: Path | None

    @property
    def result(self) -> Result:
        case = self.snapshot.case
        return Result(
            self.snapshot.assessments,
            case.problems,
            self.summary.id,
            self.knowledge.version,
            case.unvalidated,
            case.accepted,
            case,
            self.knowledge,
            self.model,
        )


class Versions:
    """A version never changes, so only an erasure can outdate the cache; each call looks for it."""

    def __init__(self, log: AuditLog, setup: ReadOptions) -> None:
        self._log, self._reading, self._setup = log, log.database.reading, setup
        self._known = {setup.knowledge.version: setup.knowledge}
        self.own_model = version_of(setup.model) if setup.model else None
        self._cache: OrderedDict[tuple[str, int], tuple[Snapshot, int]] = OrderedDict()
        self._lock = threading.Lock()

    def load(self, case_id: str, number: int | None = None) -> Stored:
        with self._reading() as connection:
            try:
                summary = cases.summary_of(connection, case_id)
            except NotFound:
                self.forget(case_id)
                raise
            number = summary.version if number is None else number
            snapshot = self._snapshot(connection, case_id, number)
            if (version := snapshot.provenance.knowledge) not in self._known:
                self._known[version] = cases.knowledge_of(connection, version)
            decision = cases.decision_on(connection, case_id, number)
        is_same = snapshot.provenance.models.get(OWN) == self.own_model
        model = self._setup.model if is_same else None
        return Stored(summary, number, snapshot, self._known[version], decision, model)

    def first_draft(self) -> Draft:
        return Draft(cases.new_id(), 1, self._setup, Parcel(set()))

    def next_draft(self, case_id: str, expected: int | None) -> Draft:
        with self._reading() as connection:
            summary = cases.summary_at(connection, case_id, expected)
            parcel = Parcel(digests_of(connection, case_id))
            draft = Draft(case_id, summary.version + 1, self._setup, parcel)
            snapshot = self._snapshot(connection, case_id, summary.version)
            draft.start_from(snapshot, Shelf(connection, case_id))
        return draft

    def commit(
        self,
        draft: Draft,
        snapshot: Snapshot,
        cause: Cause,
        actor: str,
        events: Iterable[tuple[Action, str]] = (),
    ) -> CaseSummary:
        """Raises `Stale` if another version came first."""
        case, case_id, number = snapshot.case, draft.case_id, draft.number
        # Each file's content is stored under its hash already.
        files = [replace(file, content=file.content and b"") for file in case.files]
        digest = draft.parcel.pack(replace(snapshot, case=replace(case, files=files)))
        with self._log.change(actor) as change:
            connection = change.connection
            before = cases.summary_at(connection, case_id, number - 1) if number > 1 else None
            summary = _summary(case_id, number, snapshot)
            version = Version(number, summary.updated, actor, cause, summary.urgency)
            summary = _following(before, summary, cause) if before else summary
            cases.put(connection, summary)
            cases.keep_knowledge(connection, self._known[snapshot.provenance.knowledge])
            draft.parcel.write(connection, case_id)
            cases.add_version(connection, case_id, version, digest)
            for action, detail in list(events) or [(cause, "")]:
                change.log(action, case_id, number, detail)
        return summary

    def forget(self, case_id: str) -> None:
        with self._lock:
            for key in [key for key in self._cache if key[0] == case_id]:
                del self._cache[key]

    def _snapshot(self, connection: Connection, case_id: str, number: int) -> Snapshot:
        key = case_id, number
        with self._lock:
            if key in self._cache:
                self._cache.move_to_end(key)
                return self._cache[key][0]
        shelf = Shelf(connection, case_id)
        snapshot = shelf.unpack(cases.snapshot_of(connection, case_id, number), Snapshot)
        files = [
            file if file.content is None else replace(file, content=shelf.content(file.sha256))
            for file in snapshot.case.files
        ]
        snapshot = replace(snapshot, case=replace(snapshot.case, files=files))
        with self._lock:
            self._cache[key] = snapshot, shelf.size + _LEAST_BYTES
            while len(self._cache) > 1 and sum(n for _, n in self._cache.values()) > _CACHE_BYTES:
                self._cache.popitem(last=False)
        return snapshot


def urgency_of(assessments: list[Assessment]) -> Urgency:
    return max((each.urgency for each in assessments), key=URGENCIES.index, default="routine")


def _summary(case_id: str, number: int, snapshot: Snapshot) -> CaseSummary:
    assessments, at = snapshot.assessments, now()
    return CaseSummary(
        id=case_id,
        patient=snapshot.case.patient,
        version=number,
        status="open",
        urgency=urgency_of(assessments),
        urgent_version=number,
        since=at,
        updated=at,
        examined=encounters(snapshot.case.facts)[-1].time,
        headlines=[
            Headline(a.pathway, a.eye, a.urgency, a.summary, [flag.alert for flag in a.red_flags])
            for a in assessments
        ],
        problems=len(snapshot.case.problems),
    )


def _following(before: CaseSummary, new: CaseSummary, cause: Cause) -> CaseSummary:
    """An open case keeps its place in the queue, and only a reviewer lowers its urgency."""
    if before.status != "open":
        return new
    is_lower = URGENCIES.index(new.urgency) < URGENCIES.index(before.urgency)
    is_answered = cause in ("correct", "reread") and before.urgent_version == before.version
    if is_lower and not is_answered:
        new = replace(new, urgency=before.urgency, urgent_version=before.urgent_version)
    return replace(new, since=before.since)
