"""The stored format. A change here needs a migration, which raises `FORMAT`."""

from sqlalchemy import (
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

FORMAT = "1"

metadata = MetaData()


def _of_case() -> Column[str]:
    return Column("case_id", Text, ForeignKey("cases.id", ondelete="CASCADE"), primary_key=True)


# The only row of a patient that changes: where the case stands now. `priority` 0 is an emergency.
cases = Table(
    "cases",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("priority", Integer, nullable=False),
    Column("since", Text, nullable=False),
    Column("pathways", Text, nullable=False),
    Column("search", Text, nullable=False),
    Column("patient_id", Text),
    Column("summary", LargeBinary, nullable=False),
    Index("cases_worklist", "status", "priority", "since", "id", "pathways", "search"),
    Index("cases_all", "priority", "since", "id", "pathways", "search"),
    Index("cases_patient", "patient_id"),
)

versions = Table(
    "versions",
    metadata,
    _of_case(),
    Column("number", Integer, primary_key=True),
    Column("at", Text, nullable=False),
    Column("author", Text, nullable=False),
    Column("cause", Text, nullable=False),
    Column("urgency", Text, nullable=False),
    Column("snapshot", Text, nullable=False),
)

decisions = Table(
    "decisions",
    metadata,
    _of_case(),
    Column("number", Integer, primary_key=True),
    Column("record", LargeBinary, nullable=False),
)

# Files, arrays, snapshots and reports by SHA-256. No two cases share one, so each is erased whole.
blobs = Table(
    "blobs",
    metadata,
    _of_case(),
    Column("digest", Text, primary_key=True),
    Column("part", Integer, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

ratings = Table(
    "ratings",
    metadata,
    _of_case(),
    Column("number", Integer, primary_key=True),
    Column("rater", Text, primary_key=True),
    Column("at", Text, nullable=False),
    Column("clarity", Integer, nullable=False),
    Column("traceability", Integer, nullable=False),
    Column("usefulness", Integer, nullable=False),
    Column("overall", Integer, nullable=False),
)

knowledge = Table(
    "knowledge",
    metadata,
    Column("version", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

users = Table(
    "users",
    metadata,
    Column("name", Text, primary_key=True),
    Column("role", Text, nullable=False),
    Column("password", Text, nullable=False),
    Column("active", Boolean, nullable=False),
    Column("created", Text, nullable=False),
)

credentials = Table(
    "credentials",
    metadata,
    Column("id", Text, primary_key=True),
    Column("digest", Text, nullable=False, unique=True),
    Column("user", Text, ForeignKey("users.name"), nullable=False),
    Column("kind", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("created", Text, nullable=False),
    Column("expires", Text),
    Column("case_id", Text, ForeignKey("cases.id", ondelete="CASCADE")),
)

audit = Table(
    "audit",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Text, nullable=False),
    Column("actor", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("case_id", Text),
    Column("version", Integer),
    Column("detail", Text, nullable=False),
    Column("hash", Text, nullable=False),
    Index("audit_case", "case_id", "number"),
)
