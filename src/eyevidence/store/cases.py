"""A case's rows: where it stands, its versions and the decisions on them."""

import re
import secrets
import unicodedata
import zlib

import msgspec
from msgspec.structs import asdict
from sqlalchemy import Connection, select

from eyevidence.evidence import URGENCIES
from eyevidence.knowledge import Knowledge
from eyevidence.store import tables
from eyevidence.store.database import LARGEST_NUMBER
from eyevidence.store.errors import NotFound, Stale
from eyevidence.store.records import CaseSummary, Decision, Version
from eyevidence.store.tables import cases, decisions, versions

_ID = re.compile("EV-[0-9A-F]{12}")


def new_id() -> str:
    """Random, so that it says nothing of the patient once they are erased."""
    return f"EV-{secrets.token_hex(6).upper()}"


def searchable(text: str) -> str:
    """Without case, accents or control characters."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c if c.isprintable() else " " for c in letters if not unicodedata.combining(c))


def row_of(summary: CaseSummary) -> dict[str, object]:
    patient = summary.patient
    words = summary.id, patient.id, patient.birth_date, patient.name
    return {
        "id": summary.id,
        "version": summary.version,
        "status": summary.status,
        "priority": URGENCIES[::-1].index(summary.urgency),
        "since": summary.since,
        "pathways": f" {' '.join(sorted({each.pathway for each in summary.headlines}))} ",
        "search": searchable(" ".join(filter(None, words))),
        "patient_id": patient.id and searchable(patient.id),
        "summary": msgspec.msgpack.encode(summary),
    }


def summary_in(packed: bytes) -> CaseSummary:
    return msgspec.msgpack.decode(packed, type=CaseSummary)


def summary_of(connection: Connection, case_id: str) -> CaseSummary:
    query = select(cases.c.summary).where(cases.c.id == case_id)
    if not (_ID.fullmatch(case_id) and (packed := connection.scalar(query))):
        raise NotFound("no such case")
    return summary_in(packed)


def summary_at(connection: Connection, case_id: str, expected: int | None) -> CaseSummary:
    summary = summary_of(connection, case_id)
    if expected not in (None, summary.version):
        raise Stale(f"the case is at version {summary.version}, not {expected}: read it again")
    return summary


def put(connection: Connection, summary: CaseSummary) -> None:
    row = row_of(summary)
    if not connection.execute(cases.update().where(cases.c.id == summary.id), row).rowcount:
        connection.execute(cases.insert(), row)


def related(connection: Connection, summary: CaseSummary) -> list[str]:
    """Other cases with this patient ID."""
    if not summary.patient.id:
        return []
    same = cases.c.patient_id == searchable(summary.patient.id)
    return sorted(connection.scalars(select(cases.c.id).where(same, cases.c.id != summary.id)))


def add_version(connection: Connection, case_id: str, version: Version, snapshot: str) -> None:
    row = asdict(version) | {"case_id": case_id, "snapshot": snapshot}
    del row["decision"]
    connection.execute(versions.insert(), row)


def snapshot_of(connection: Connection, case_id: str, number: int) -> str:
    query = select(versions.c.snapshot).filter_by(case_id=case_id, number=number)
    if not (0 < number <= LARGEST_NUMBER and (digest := connection.scalar(query))):
        raise NotFound("no such version")
    return str(digest)


def versions_of(connection: Connection, case_id: str) -> list[Version]:
    """Oldest first."""
    made = connection.execute(select(decisions).filter_by(case_id=case_id))
    decided = {row.number: msgspec.msgpack.decode(row.record, type=Decision) for row in made}
    rows = connection.execute(select(versions).filter_by(case_id=case_id).order_by("number"))
    return [
        Version(r.number, r.at, r.author, r.cause, r.urgency, decided.get(r.number)) for r in rows
    ]


def decision_on(connection: Connection, case_id: str, number: int) -> Decision | None:
    packed = connection.scalar(select(decisions.c.record).filter_by(case_id=case_id, number=number))
    return msgspec.msgpack.decode(packed, type=Decision) if packed else None


def add_decision(connection: Connection, case_id: str, number: int, decision: Decision) -> None:
    row = {"case_id": case_id, "number": number, "record": msgspec.msgpack.encode(decision)}
    connection.execute(decisions.insert(), row)


def keep_knowledge(connection: Connection, knowledge: Knowledge) -> None:
    """So that a version is explained by the rules that made it, whatever is installed later."""
    known = select(tables.knowledge.c.version).filter_by(version=knowledge.version)
    if not connection.scalar(known):
        content = zlib.compress(msgspec.json.encode(knowledge))
        connection.execute(
            tables.knowledge.insert().values(version=knowledge.version, content=content)
        )


def knowledge_of(connection: Connection, version: str) -> Knowledge:
    query = select(tables.knowledge.c.content).filter_by(version=version)
    return msgspec.json.decode(zlib.decompress(connection.scalars(query).one()), type=Knowledge)
