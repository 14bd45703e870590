"""`serve` and `users`: the first start, other machines, restarts and the log."""

import datetime
import errno
import io
import os
import signal
import socket
import ssl
import stat
import threading
import time
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

import pytest
import sqlalchemy
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from litestar.exceptions import HTTPException

from eyevidence import Workspace
from eyevidence.store.records import Options
from eyevidence.web.errors import error_of
from eyevidence.web.jobs import MAX_WAITING, Jobs
from eyevidence.web.settings import Site
from tests.workspaces import SERVER, new_database, table
from tests.workstation import parts, running


def certificate(path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=test"), datetime.timedelta(1)
    own = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    signed, pem = (
        draft.add_extension(own, False).sign(key, hashes.SHA256()),
        serialization.Encoding.PEM,
    )
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    path.write_bytes(signed.public_bytes(pem) + private)
    return path


def test_the_first_start_makes_an_admin_whose_password_is_private_and_tls_works(tmp_path):
    pem = certificate(tmp_path / "server.pem")
    with running(tmp_path, "--tls-cert", pem, users=False) as station:
        file = station.folder / "admin-password.txt"
        password = file.read_text().strip()
        assert str(file) in station.log.read_text() and password not in station.log.read_text()
        assert [stat.S_IMODE(each.stat().st_mode) for each in (file, file.parent)] == [0o600, 0o700]
        with station.stranger(verify=ssl.create_default_context(cafile=pem)) as checking:
            answer = checking.get("/api/cases")
        assert answer.status_code == 401 and "strict-transport-security" in answer.headers
        admin = station.logged_in("admin", password)
        (cookie,) = admin.cookies.jar
        assert cookie.secure and cookie.name.startswith("__Host-")
        change = {"current": password, "new": "one of my own choosing"}
        assert admin.post("/api/password", json=change).is_success and not file.exists()
        admin.close()
        station.process.send_signal(signal.SIGINT)
        assert station.process.wait() == 0 and "Traceback" not in station.log.read_text()


def test_behind_a_proxy_only_its_https_is_answered_and_an_idle_session_ends(tmp_path):
    options = "--proxy", "127.0.0.1", "--name", "eyes.invalid", "--idle-minutes", "0.0001"
    with running(tmp_path, *options) as station:
        proxied = {"Host": "eyes.invalid", "X-Forwarded-Proto": "https"}
        client = station.stranger(headers=proxied | {"Origin": "https://eyes.invalid"})
        assert station.stranger().get("/api/cases").status_code == 403
        assert client.get("/api/cases").status_code == 401
        login = {"name": "viewer", "password": station.passwords["viewer"]}
        cookie = client.post("/api/login", json=login).headers["set-cookie"].partition(";")[0]
        time.sleep(0.05)
        assert client.get("/api/cases", headers={"Cookie": cookie}).status_code == 401
    with Workspace(station.folder) as workspace:
        assert [each.action for each in workspace.audit(by="viewer")] == ["logout", "login"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--host", "0.0.0.0"], "--tls-cert"),
        (["--host", "0.0.0.0", "--proxy", "127.0.0.1"], "--name"),
        (["--host", "a name"], "IP address"),
        (["--name", "eyes.invalid:8443"], "without https:// or a port"),
        (["--tls-key", "key.pem"], "--tls-cert"),
        (["--fhir-server", "ftp://127.0.0.1"], "https://"),
        ([], "is in use; choose another with --port"),
    ],
)
def test_a_start_that_cannot_be_is_refused_and_leaves_nothing(run, tmp_path, options, cause):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = run("serve", "--port", port, "--workspace", tmp_path / "new", *options)
    assert result.status == 2 and cause in result.err and not (tmp_path / "new").exists()


def workers_of(station):
    children = Path(f"/proc/{station.process.pid}/task").glob("*/children")
    pids = [int(pid) for each in children for pid in each.read_text().split()]
    with suppress(OSError):
        return [pid for pid in pids if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]
    return []


@pytest.mark.skipif(not Path("/proc/thread-self/children").exists(), reason="needs Linux")
def test_no_upload_is_lost_unsaid_when_its_worker_or_the_server_dies(tmp_path):
    def stopped_upload():
        """The server's own worker is held still, so that the job is surely unfinished."""
        started = reviewer.post("/api/cases", files=parts(table(name="Rowan Quillfeather")))
        while not (workers := workers_of(station)):
            time.sleep(0.005)
        os.kill(workers[0], signal.SIGSTOP)
        return started, workers[0]

    with running(tmp_path) as station:
        reviewer = station.client("reviewer")
        started, worker = stopped_upload()
        assert reviewer.get("/api/cases").json()["total"] == 0
        os.kill(worker, signal.SIGKILL)
        job = station.finished(started)
        assert job["state"] == "failed" and "the process that read" in job["error"]
        started, worker = stopped_upload()
        station.process.kill()
        station.process.wait()
        os.kill(worker, signal.SIGKILL)
    with running(tmp_path) as station:
        job = station.finished(started)
        assert job["state"] == "interrupted" and "upload it again" in job["error"]
        left = [each.read_bytes() for each in station.folder.rglob("*") if each.is_file()]
        assert not any(b"Quillfeather" in each for each in left)

        # A fault's own message, here the database's, would repeat what was searched for.
        with Workspace(station.folder) as workspace, workspace.database.writing() as connection:
            connection.execute(sqlalchemy.text("ALTER TABLE cases RENAME TO gone"))
        answer = station.client("viewer").post("/api/cases/search", json={"text": "quillfeather"})
        log = station.log.read_text()
        assert answer.status_code == 500 and "OperationalError" in log and "worklist.py" in log
        assert "quillfeather" not in log + answer.text


def test_a_full_queue_and_a_full_disk_are_answered_as_busy(tmp_path, monkeypatch):
    jobs, release = Jobs(Site(tmp_path)), threading.Event()
    monkeypatch.setattr(jobs, "_in_worker", lambda *_: release.wait())

    def refusal():
        with pytest.raises((HTTPException, OSError)) as raised:
            jobs.submit("ann", {"a.txt": io.BytesIO(b"IOP 15")}, Options())
        return error_of(raised.value)

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    try:
        with monkeypatch.context() as patched:
            patched.setattr("shutil.copyfileobj", full)
            disk = refusal()
        for _ in range(MAX_WAITING):
            jobs.submit("ann", {}, Options())
        queue = refusal()
    finally:
        release.set()
        jobs.close()
    assert {(each.status_code, each.code) for each in (disk, queue)} == {(503, "busy")}
    assert "disk is full" in disk.detail and "waiting" in queue.detail
    assert not list(tmp_path.glob("temporary/*"))


@pytest.mark.skipif(not SERVER, reason="needs PostgreSQL")
def test_the_server_and_its_workers_share_a_postgresql_database(run, tmp_path):
    with new_database() as url:
        place = "--workspace", tmp_path / "workspace", "--database", url
        password = run("users", "add", "reviewer", "--role", "reviewer", *place).out.strip()
        with running(tmp_path, "--database", url) as station:
            station.passwords = {"reviewer": password}
            case_id = station.upload(table())
            assert station.client("reviewer").get("/api/cases").json()["cases"][0]["id"] == case_id
    assert not list(station.folder.glob("*.sqlite"))


def test_users_and_tokens_are_managed_without_a_password_being_typed(run, tmp_path):
    def users(*arguments):
        return run("users", *arguments, "--workspace", tmp_path / "workspace")

    assert users("list").status == 2
    first = users("add", "王医生", "--role", "reviewer").out.strip()
    assert users("add", "王医生").status == users("reset", "nobody").status == 2
    second = users("reset", "王医生").out.strip()
    secret = users("token", "王医生", "--label", "nightly", "--days", "30").out.strip()
    with Workspace(tmp_path / "workspace") as workspace:
        accounts = workspace.accounts
        assert not accounts.log_in("王医生", first) and accounts.log_in("王医生", second)
        token, listed = accounts.authenticate(secret).credential.id, users("list").out
        assert (
            f"王医生  reviewer\n  token {token}: nightly, until" in listed and secret not in listed
        )
        assert users("revoke", token).status == 0 and not accounts.authenticate(secret)
        assert users("disable", "王医生").status == users("role", "王医生", "viewer").status == 0
        assert users("list").out == "王医生  viewer  disabled\n"
        assert users("enable", "王医生").status == 0 and accounts.log_in("王医生", second)
