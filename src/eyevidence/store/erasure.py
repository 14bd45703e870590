"""Removing a case, and what the database's files would still hold of it."""

from eyevidence.store import cases, tables
from eyevidence.store.audit import AuditLog
from eyevidence.store.database import Database
from eyevidence.store.errors import Conflict, NotFound


def erase(log: AuditLog, case_id: str, actor: str) -> list[str]:
    """Returns the related cases. One that is already erased is purged again, in case that was cut
    short."""
    try:
        with log.change(actor) as change:
            related = cases.related(change.connection, cases.summary_of(change.connection, case_id))
            change.connection.execute(tables.cases.delete().filter_by(id=case_id))
            change.log("erase", case_id)
    except NotFound:
        if any(entry.action == "erase" for entry in log.entries(case_id, None, None, 10)):
            _purge(log.database)
        raise
    _purge(log.database)
    return related


def _purge(database: Database) -> None:
    """Deleting only marks rows and index entries as free; rewriting the files drops them."""
    with database.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        run = connection.exec_driver_sql
        if database.is_sqlite:
            run("VACUUM")
            if run("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]:
                raise Conflict(
                    "the case is erased, but a long read kept its traces: erase it again"
                )
        else:
            for table in tables.metadata.sorted_tables:
                if table is tables.cases or any(
                    k.references(tables.cases) for k in table.foreign_keys
                ):
                    run(f"VACUUM FULL {table.name}")
