"""The store's promises: its format, accounts, the audit log, erasure, backups and kills."""

import lzma
import os
import random
import signal
import time
from itertools import count, product

import pytest
import sqlalchemy as sql
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from eyevidence import Workspace
from eyevidence.store import tables
from eyevidence.store.errors import BadInput, Conflict, Damaged, NotFound
from eyevidence.store.ratings import Scores
from tests.helpers import CONE, conclusion, fact
from tests.workspaces import (  # noqa: F401
    DATABASES,
    new_workspace,
    run_sql,
    table,
    thinnest,
    without_guards,
    workspace,
)
from tools.make_workspace_fixture import FIXTURES, PASSPHRASE, PASSWORD

# ruff: noqa: F811
NAME, PATIENT_ID = "Quintessa Zabriskie", "HX-7741093"


def every_row(workspace):
    with workspace.database.reading() as connection:
        return {
            name: sorted(map(tuple, connection.execute(sql.select(each))))
            for name, each in tables.metadata.tables.items()
        }


def with_command(workspace, run, monkeypatch):
    monkeypatch.setenv("EYEVIDENCE_DATABASE", workspace.url or "")
    return lambda *arguments: run(*arguments, "--workspace", workspace.folder)


def test_the_migrations_make_the_tables_and_a_newer_format_is_refused(workspace):
    with workspace.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
    workspace.create(table(), actor="ann")
    assert not any(
        p.stat().st_mode & 0o077 for p in (workspace.folder, *workspace.folder.iterdir())
    )
    run_sql(workspace, f"UPDATE alembic_version SET version_num = '{int(tables.FORMAT) + 1}'")
    with pytest.raises(BadInput, match="install a newer one"):
        workspace.again()


def test_what_is_no_workspace_is_named(run, write, tmp_path):
    result = run("audit", "verify", "--workspace", tmp_path / "typo")
    assert result.status == 2 and "no workspace" in result.err and not (tmp_path / "typo").exists()
    with pytest.raises(BadInput, match="not a database"):
        Workspace(write("w/workspace.sqlite", "text " * 100).parent)
    with pytest.raises(BadInput, match="postgresql://") as refusal:
        Workspace(tmp_path, database="mysql://ann:hunter2@/x")
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("format_", range(1, int(tables.FORMAT) + 1))
def test_each_stored_format_opens_whole(format_, tmp_path):
    packed = (FIXTURES / f"workspace-{format_}.sqlite.xz").read_bytes()
    (tmp_path / "workspace.sqlite").write_bytes(lzma.decompress(packed))
    (tmp_path / "audit.head").write_bytes((FIXTURES / f"workspace-{format_}.head").read_bytes())
    with Workspace(tmp_path) as workspace:
        assert workspace.verify_audit().ok and all(every_row(workspace).values())
        assert workspace.accounts.log_in("ann", PASSWORD).user.role == "admin"
        (case,) = workspace.worklist(actor="ann", status=None, search="sample").cases
        view = workspace.case(case.id, actor="ann")
        assert [each.decision and each.decision.status for each in view.versions] == [
            None,
            "signed",
            None,
        ]
        assert all(workspace.file(case.id, each.name, actor="ann") for each in view.inputs)
        assert view.corrections[0].after[0].value == 430 and workspace.ratings(case.id)
        assert workspace.document(case.id, "patient.pdf", 2, actor="ann", lang="zh")[:4] == b"%PDF"
        for version in view.versions:
            assert workspace.report(case.id, version.number, actor="ann").sentences
        stored = workspace.result(case.id, actor="ann")
        assert conclusion(stored.assessments[0], "ectasia").verdict == "yes"
        assert any(file.scans for file in stored.case.files)
        assert workspace.what_if(case.id, ["OD:k_max=60"], actor="ann").assessments
        assert workspace.correct(case.id, thinnest(420), actor="ann", expected=3).version == 4


def test_accounts_sessions_and_tokens(workspace, monkeypatch):
    accounts, case = workspace.accounts, workspace.create(table(), actor="ann").id
    accounts.add_user("ann", PASSWORD, "admin", actor="setup")
    accounts.add_user("李医生", PASSWORD, "viewer", actor="ann")
    assert not accounts.log_in("ann", PASSWORD.upper()) and not accounts.log_in(PASSWORD, "\0")
    session, own = accounts.log_in("李医生", PASSWORD), accounts.log_in("ann", PASSWORD)
    token = accounts.add_token("李医生", "Export", actor="ann")
    monitor = accounts.add_token("ann", "Home", actor="ann", case_id=case)
    stored = repr(every_row(workspace))
    assert not any(each in stored for each in (PASSWORD, session.secret, token.secret))

    def roles():
        holders = (accounts.authenticate(each.secret) for each in (session, token))
        return [holder and holder.user.role for holder in holders]

    assert roles() == ["viewer", "viewer"] and not accounts.authenticate("")
    accounts.update_user("李医生", role="reviewer", password=PASSWORD * 2, actor="ann")
    assert roles() == [None, "reviewer"]
    accounts.update_user("李医生", active=False, actor="ann")
    assert roles() == [None, None] and not accounts.log_in("李医生", PASSWORD * 2)
    for change in ({"role": "viewer"}, {"active": False}):
        with pytest.raises(Conflict, match="without an admin"):
            accounts.update_user("ann", actor="ann", **change)
    with pytest.raises(BadInput, match="password"):
        accounts.add_user("bo", "short", "viewer", actor="ann")
    with pytest.raises(NotFound):
        accounts.revoke_token(monitor.credential.id, actor="李医生", user="李医生")

    with monkeypatch.context() as later:
        later.setattr("eyevidence.store.accounts.now", lambda: "2999")
        assert not accounts.authenticate(own.secret)
    assert accounts.authenticate(own.secret)
    accounts.log_out(own.secret)
    assert accounts.authenticate(monitor.secret).credential.case_id == case
    workspace.erase(case, actor="ann")
    assert not accounts.authenticate(own.secret) and not accounts.authenticate(monitor.secret)


def test_the_log_says_who_did_what_and_fails_with_the_change(workspace, run, monkeypatch):
    case = workspace.create(table(name=NAME), actor="ann").id
    workspace.correct(case, thinnest(500, reason=NAME), actor="bo", expected=1)
    workspace.worklist(actor="cy", search=NAME)
    workspace.result(case, 1, actor="cy")
    workspace.document(case, "report.json", actor="cy", identified=True)
    with pytest.raises(BadInput):
        workspace.rate(case, 1, Scores(0, 0, 0, 0), actor="bo")
    command = with_command(workspace, run, monkeypatch)
    entries = command("audit", "--json").json
    assert [(each["actor"], each["action"], each["version"]) for each in entries[::-1]] == [
        ("ann", "create", 1), ("bo", "correct", 2), ("cy", "list", None), ("cy", "read", 1),
        ("cy", "export", 2),
    ]  # fmt: skip
    assert "Zabriskie" not in str(entries) and command("audit", "--by", "cy").out.count(" cy ") == 3
    for statement in ("UPDATE audit SET actor = 'x'", "DELETE FROM audit"):
        with pytest.raises(sql.exc.DBAPIError, match="cannot be changed"):
            run_sql(workspace, statement)

    run_sql(workspace, "ALTER TABLE audit RENAME COLUMN detail TO other")
    with pytest.raises(sql.exc.DBAPIError):
        workspace.correct(case, thinnest(400), actor="bo", expected=2)
    assert workspace.summary(case).version == 2


SWAP = [f"UPDATE audit SET number = {b} WHERE number = {a}" for a, b in ((2, 9), (3, 2), (9, 3))]


@pytest.mark.parametrize(
    ("statements", "fault"),
    [
        (["UPDATE audit SET actor = 'bo' WHERE number = 2"], "entry 2 was changed"),
        (["DELETE FROM audit WHERE number = 2"], "entry 2 is missing"),
        (SWAP, "entry 2 was changed or moved"),
        (["DELETE FROM audit WHERE number > 2"], "entry 4 is not as it was"),
        (["DELETE FROM audit"], "entry 4 is not as it was"),
    ],
)
def test_a_changed_log_is_found_however_it_goes_on(workspace, statements, fault, run, monkeypatch):
    command = with_command(workspace, run, monkeypatch)
    for index in range(4):
        workspace.record("export", actor="ann", detail=str(index))
    assert command("audit", "verify").status == 0
    without_guards(workspace, "audit")
    run_sql(workspace, *statements)
    for _ in range(6):
        assert fault in workspace.verify_audit().fault
        workspace.record("list", actor="ann")
    result = command("audit", "verify")
    assert result.status == 1 and fault in result.err


def test_a_noted_head_finds_a_cut_when_the_head_file_is_gone_too(new_workspace):
    workspace = new_workspace()
    for _ in range(3):
        workspace.record("list", actor="ann")
    noted = workspace.verify_audit().head
    without_guards(workspace, "audit")
    run_sql(workspace, "DELETE FROM audit WHERE number = 3")
    (workspace.folder / "audit.head").unlink()
    assert "missing" in workspace.verify_audit().fault
    workspace.record("list", actor="ann")
    assert workspace.audit()[1].action == "anchor" and not workspace.verify_audit(noted).ok


def test_changed_content_is_not_served(workspace):
    case = workspace.create(table(), actor="ann").id
    without_guards(workspace, "blobs")
    run_sql(workspace, "UPDATE blobs SET data = (SELECT content FROM knowledge)")
    with pytest.raises(Damaged):
        workspace.result(case, actor="ann")


def files_of(workspace):
    """For PostgreSQL its tables and indexes; its write-ahead log is the server's to recycle."""
    found = b"".join(
        path.read_bytes()
        for path in workspace.folder.rglob("*")
        if path.is_file() and "-shm" not in path.name
    )
    if workspace.url:
        run_sql(workspace, "CHECKPOINT")
        with workspace.database.reading() as connection:
            query = (
                "SELECT pg_read_binary_file(path || '/' || name, 0, 1 << 28, true) FROM (SELECT "
                "'base/' || oid AS path FROM pg_database WHERE datname = current_database()) AS "
                "own, pg_ls_dir(path) AS name"
            )
            found += b"".join(filter(None, connection.scalars(sql.text(query))))
    return found


def test_erasure_leaves_no_trace_and_the_chain_whole(workspace, run, monkeypatch):
    case = workspace.create(table(CONE, name=NAME, patient_id=PATIENT_ID), actor="ann").id
    kept = workspace.create(table(name="Other Person"), actor="ann").id
    workspace.correct(case, thinnest(430), actor="bo", expected=1)
    workspace.reject(case, actor="bo", expected=2, comment="Seen in Peoria")
    workspace.rate(case, 2, Scores(1, 2, 3, 4), actor="bo")
    digest = workspace.case(case, actor="ann").inputs[0].sha256
    rows = every_row(workspace)["blobs"]
    traces = [each.encode() for each in (NAME, NAME.lower(), PATIENT_ID, "Peoria", digest)]
    traces += [data[-40:] for case_id, *_, data in rows if case_id == case and len(data) < 1000]
    run_sql(workspace, "ANALYZE")
    before = files_of(workspace)
    assert all(trace in before for trace in traces)

    command = with_command(workspace, run, monkeypatch)
    asked = command("erase", case)
    assert asked.status == 2 and NAME in asked.out and workspace.summary(case)
    assert command("erase", case, "--yes").status == 0
    after = files_of(workspace)
    assert [trace for trace in traces if trace in after] == []
    with pytest.raises(NotFound):
        workspace.result(case, actor="ann")
    assert not workspace.ratings() and workspace.result(kept, actor="ann").assessments
    assert workspace.verify_audit().ok and workspace.audit(case_id=case)[0].action == "erase"


@pytest.mark.parametrize("target", DATABASES)
def test_a_backup_restores_to_either_database(
    workspace, new_workspace, target, run, monkeypatch, tmp_path
):
    noise = {"large.bin": random.Random(0).randbytes(5 * 2**20)}
    case = workspace.create(table(name=NAME) | noise, actor="ann").id
    workspace.reject(case, actor="bo", expected=1, comment="Blurred")
    workspace.rate(case, 1, Scores(1, 2, 3, 4), actor="bo")
    workspace.accounts.add_user("ann", PASSWORD, "admin", actor="setup")
    workspace.accounts.add_token("ann", "Home", actor="ann", case_id=case)
    monkeypatch.setenv("EYEVIDENCE_PASSPHRASE", PASSPHRASE)
    file, other = tmp_path / "backup", new_workspace(target)
    command = with_command(workspace, run, monkeypatch)
    assert command("backup", file).status == 0 and b"Zabriskie" not in file.read_bytes()
    saved = every_row(workspace)
    assert "exists" in command("backup", file).err and "holds data" in command("restore", file).err
    assert every_row(workspace) == saved

    assert with_command(other, run, monkeypatch)("restore", file).status == 0
    restored = every_row(other)
    assert restored["audit"].pop()[3] == "restore" and restored == saved
    assert other.file(case, "large.bin", actor="ann") == noise["large.bin"]
    assert other.reassess(case, actor="ann", expected=1).version == 2 and other.verify_audit().ok


def test_a_wrong_passphrase_or_a_damaged_backup_restores_nothing(new_workspace, write, tmp_path):
    source, target = new_workspace(), new_workspace()
    source.create(table(), actor="ann")
    source.record("list", actor="ann")
    with pytest.raises(BadInput, match="at least 12"):
        source.backup(tmp_path / "backup", "short", actor="ann")
    without_guards(source, "audit")
    run_sql(source, "DELETE FROM audit WHERE number > 1")
    source.backup(tmp_path / "backup", PASSPHRASE, actor="ann")
    whole = (tmp_path / "backup").read_bytes()
    flipped = whole[:-50] + bytes([whole[-50] ^ 1]) + whole[-49:]
    for content, passphrase in [
        *product([whole[:-1], whole[:40], flipped, whole + b"x", b""], [PASSPHRASE]),
        (whole, PASSPHRASE + "x"),
    ]:
        with pytest.raises(BadInput, match=r"damaged|not a backup"):
            target.restore(write("changed", content), passphrase, actor="ann")
        assert not any(every_row(target).values())
    # Nor does a backup mend a log that was cut.
    target.restore(tmp_path / "backup", PASSPHRASE, actor="ann")
    assert not target.verify_audit().ok


def write_until_killed(workspace, pipe, statements):
    """Acknowledges each write, and says when so many statements of writes have run."""
    own, seen = Workspace(workspace.folder, database=workspace.url), count(1)

    @sql.event.listens_for(own.database.engine, "before_cursor_execute")
    def tell(connection, cursor, statement, *_):
        if statement.startswith(("INSERT", "UPDATE")) and next(seen) == statements:
            os.write(pipe, b"now\n")

    case = own.create(table({"k_max": 44, "thinnest_pachymetry": 401}), actor="ann")
    while True:
        os.write(pipe, f"{case.id} {case.version}\n".encode())
        case = own.correct(
            case.id, thinnest(401 + case.version), actor="ann", expected=case.version
        )


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_hundred_kills_lose_nothing_that_was_acknowledged(workspace):
    warm = workspace.create(table(), actor="ann").id
    workspace.correct(warm, thinnest(500), actor="ann", expected=1)
    workspace.erase(warm, actor="ann")
    workspace.close()
    draw, acknowledged = random.Random(0), {}
    for _ in range(100):
        (source, sink), statements = os.pipe(), draw.randint(1, 16)
        if not (child := os.fork()):
            try:
                write_until_killed(workspace, sink, statements)
            finally:
                os._exit(1)
        os.close(sink)
        with os.fdopen(source) as lines:
            for line in lines:
                if line == "now\n":
                    time.sleep(draw.uniform(0, 0.001))
                    os.kill(child, signal.SIGKILL)
                else:
                    acknowledged[line.split()[0]] = int(line.split()[1])
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL

    assert workspace.verify_audit().ok and len(acknowledged) > 30
    rows = every_row(workspace)
    logged = sorted((row[4], row[5]) for row in rows["audit"] if row[4] != warm)
    assert logged == [row[:2] for row in rows["versions"]]
    stored = {row[0]: row[1] for row in rows["cases"]}
    assert all(stored[case] >= version for case, version in acknowledged.items())
    for case, version in stored.items():
        assessment = workspace.result(case, actor="ann").assessments[0]
        assert fact(assessment, "thinnest_pachymetry").value == 400 + version
