"""The first format, with the triggers that keep its history from changing."""

from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, ForeignKey, Integer, LargeBinary, Text

revision = "1"
down_revision = None

# By key. A case's rows go only with the case itself.
_OF_CASE = {
    "versions": ("case_id", "number"),
    "decisions": ("case_id", "number"),
    "blobs": ("case_id", "digest", "part"),
}
_FOR_EVER = {"audit": ("number",), "knowledge": ("version",)}
_CASE_EXISTS = "EXISTS (SELECT 1 FROM cases WHERE id = OLD.case_id)"
_REFUSAL = "'stored history cannot be changed'"


def upgrade() -> None:
    _create_records()
    _create_access()
    if op.get_bind().dialect.name == "sqlite":
        _guard_sqlite()
    else:
        _guard_postgresql()


def _required(kind: Any, names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names.split()]


def _key(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _create_records() -> None:
    op.create_table(
        "cases",
        _key("id", Text),
        *_required(Integer, "version priority"),
        *_required(Text, "status since pathways search"),
        Column("patient_id", Text),
        *_required(LargeBinary, "summary"),
    )
    listed = ["priority", "since", "id", "pathways", "search"]
    op.create_index("cases_worklist", "cases", ["status", *listed])
    op.create_index("cases_all", "cases", listed)
    op.create_index("cases_patient", "cases", ["patient_id"])
    for name, columns in {
        "versions": [_key("number", Integer), *_required(Text, "at author cause urgency snapshot")],
        "decisions": [_key("number", Integer), *_required(LargeBinary, "record")],
        "blobs": [_key("digest", Text), _key("part", Integer), *_required(LargeBinary, "data")],
        "ratings": [
            _key("number", Integer),
            _key("rater", Text),
            *_required(Text, "at"),
            *_required(Integer, "clarity traceability usefulness overall"),
        ],
    }.items():
        case = Column("case_id", Text, ForeignKey("cases.id", ondelete="CASCADE"), primary_key=True)
        op.create_table(name, case, *columns)
    op.create_table("knowledge", _key("version", Text), *_required(LargeBinary, "content"))


def _create_access() -> None:
    op.create_table(
        "users",
        _key("name", Text),
        *_required(Text, "role password created"),
        *_required(Boolean, "active"),
    )
    op.create_table(
        "credentials",
        _key("id", Text),
        Column("digest", Text, nullable=False, unique=True),
        Column("user", Text, ForeignKey("users.name"), nullable=False),
        *_required(Text, "kind label created"),
        Column("expires", Text),
        Column("case_id", Text, ForeignKey("cases.id", ondelete="CASCADE")),
    )
    op.create_table(
        "audit",
        _key("number", Integer),
        *_required(Text, "at actor action detail hash"),
        Column("case_id", Text),
        Column("version", Integer),
    )
    op.create_index("audit_case", "audit", ["case_id", "number"])


def _guard_sqlite() -> None:
    for table, key in (_OF_CASE | _FOR_EVER).items():
        same = " AND ".join(f"{column} = NEW.{column}" for column in key)
        for event, condition in {
            "update": "1",
            "delete": _CASE_EXISTS if table in _OF_CASE else "1",
            # INSERT OR REPLACE deletes without firing the trigger above.
            "insert": f"EXISTS (SELECT 1 FROM {table} WHERE {same})",
        }.items():
            op.execute(
                f"CREATE TRIGGER {table}_{event} BEFORE {event} ON {table} WHEN {condition} "
                f"BEGIN SELECT RAISE(ABORT, {_REFUSAL}); END"
            )


def _guard_postgresql() -> None:
    for name, condition in {"refuse": "true", "refuse_unless_erased": _CASE_EXISTS}.items():
        op.execute(
            f"CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
            f"IF {condition} THEN RAISE EXCEPTION {_REFUSAL}; END IF; RETURN OLD; END $$"
        )
    for table in _OF_CASE | _FOR_EVER:
        for event, each, function in (
            ("update", "ROW", "refuse"),
            ("delete", "ROW", "refuse_unless_erased" if table in _OF_CASE else "refuse"),
            ("truncate", "STATEMENT", "refuse"),
        ):
            op.execute(
                f"CREATE TRIGGER {table}_{event} BEFORE {event} ON {table} "
                f"FOR EACH {each} EXECUTE FUNCTION {function}()"
            )
    # The planner's statistics would keep samples of names after an erasure.
    for table, column in (
        ("cases", "search"),
        ("cases", "patient_id"),
        ("cases", "summary"),
        ("decisions", "record"),
        ("blobs", "digest"),
        ("blobs", "data"),
    ):
        op.execute(f"ALTER TABLE {table} ALTER COLUMN {column} SET STATISTICS 0")
