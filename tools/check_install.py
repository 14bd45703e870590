"""Use installs as a clinic would, offline: `python -m tools.check_install BIN_FOLDER…`."""

import json
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tests.helpers import CONE, HEADER, NORMAL, rows
from tests.synthetic import every_kind
from tests.synthetic.cohort import visit_table

ROOT = Path(__file__).parents[1]
PACKAGE, SHARED = ROOT / "src" / "eyevidence", ROOT.parent / "shared"
SECONDS = 300
# Every Python process of the install loads this. An attempt is also written down, since the
# product may catch the error.
OFFLINE = """
import sys


def refuse(event, arguments):
    if event in ("socket.connect", "socket.sendto"):
        host = arguments[1][0] if isinstance(arguments[1], tuple) else None
    elif event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"):
        host = arguments[0]
    else:
        return
    if host not in (None, "127.0.0.1"):
        with open(__file__ + ".attempts", "a") as attempts:
            print(event, host, file=attempts)
        raise OSError("offline")


sys.addaudithook(refuse)
"""


class Install:
    """Its commands run in `folder`, which is also their home."""

    def __init__(self, programs, folder):
        self.programs, self.folder = programs, folder
        (offline := folder / "offline").mkdir(parents=True)
        (offline / "sitecustomize.py").write_text(OFFLINE)
        self.attempts = offline / "sitecustomize.py.attempts"
        self.environment = {"HOME": str(folder), "PATH": os.defpath, "PYTHONPATH": str(offline)}

    def run(self, *arguments, program="eyevidence"):
        done = subprocess.run(
            [self.programs / program, *arguments], cwd=self.folder, env=self.environment,
            capture_output=True, text=True, timeout=SECONDS,
        )  # fmt: skip
        assert done.returncode == 0, f"{arguments}: {done.stderr}"
        return done.stdout

    def write(self, name, text):
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")

    def files(self, pattern):
        return [path for path in self.folder.glob(pattern) if path.stat().st_size]


def check_files(install):
    """Weights, fonts, the app's static files and the migrations are all in the package."""
    asked = "import eyevidence; print(eyevidence.__path__[0])"
    package = Path(install.run("-c", asked, program="python").strip())
    committed = ["git", "ls-tree", "-r", "-z", "--name-only", "HEAD"]
    names = subprocess.check_output(committed, cwd=PACKAGE, text=True).split("\0")[:-1]
    absent = [name for name in names if not (package / name).is_file()]
    assert names and not absent, absent


def check_kinds(install, given):
    for name, kind in every_kind.KINDS.items():
        result = json.loads(install.run("assess", *given[name], "--json", "--out", name))
        assert kind.pathway in {each["pathway"] for each in result["assessments"]}, name
        assert len(install.files(f"{name}/*.pdf")) == 2, name


def check_commands(install):
    install.run("demo")
    assert len(install.files("eyevidence-demo/*")) == 10
    install.write("patients/A/eye.csv", HEADER + rows(NORMAL | {"age": 30}, time="2025-03-14"))
    install.write("patients/B/eye.csv", HEADER + rows(CONE | {"age": 30}, time="2025-03-14"))
    install.run("batch", "patients", "--out", "batch")
    assert "B,cornea,OD,keratoconus,yes" in (install.folder / "batch/summary.csv").read_text()
    assert json.loads(install.run("ask", "why not LASIK?", "patients/B", "--json"))["answered"]
    install.run("export", "fhir", "patients/B", "--out", "bundle.json")
    assert "Keratoconus ·" in install.run("assess", "bundle.json")
    install.run("export", "omop", "patients", "--out", "omop")
    assert len(install.files("omop/*.csv")) == 8
    install.write("visits.csv", visit_table(2))
    assert "2 of 2" in install.run("predict", "amd-outcome", "visits.csv", "--out", "out.csv")
    install.write("note.txt", "OD: no SRF. Seen by Dr Quill.\n")
    install.run("deidentify", "note.txt", "--out", "clean")
    (cleaned,) = install.files("clean/*.txt")
    assert "Seen by Dr [NAME]" in cleaned.read_text()


def check_server(install):
    log = install.folder / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            [install.programs / "eyevidence", "serve", "--port", "0", "--workspace", "clinic"],
            cwd=install.folder, env=install.environment, stdout=output, stderr=output,
        )  # fmt: skip
    try:
        deadline = time.monotonic() + SECONDS
        while not (address := re.search(r"http://127\.0\.0\.1:\d+(?=\D)", log.read_text())):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        with httpx.Client(base_url=address[0], timeout=SECONDS, trust_env=False) as client:
            _use_workstation(client, install.folder / "clinic", deadline)
    finally:
        server.terminate()
        server.wait()


def _use_workstation(client, workspace, deadline):
    def get(route):
        return client.get(route).raise_for_status()

    assert client.get("/api/cases").status_code == 401
    assert "/static/login/login.js" in get("/login").text
    login = {"name": "admin", "password": (workspace / "admin-password.txt").read_text().strip()}
    session = client.post("/api/login", json=login).raise_for_status().json()
    client.headers["X-CSRF-Token"] = session["csrf"]
    for asset in re.findall(r'"(/static/[^"]+)"', get("/").text):
        get(asset)
    upload = {"files": ("eye.csv", (HEADER + rows(CONE)).encode())}
    job = client.post("/api/cases", files=upload).raise_for_status().json()
    while job["state"] in ("queued", "running") and time.monotonic() < deadline:
        time.sleep(0.1)
        job = get(f"/api/jobs/{job['id']}").json()
    assert job["state"] == "done", job
    assert get(f"/api/cases/{job['case_id']}/reports/physician.pdf").content.startswith(b"%PDF")
    get("/api/agreement")


def check(install, given):
    check_files(install)
    check_kinds(install, given)
    check_commands(install)
    check_server(install)
    assert not install.attempts.exists(), install.attempts.read_text()
    # Native code passes the hook, but onnxruntime's telemetry leaves this folder.
    assert not list(install.folder.rglob(".onnxruntime"))
    real = sum(SHARED in path.parents for path, *_ in given.values())
    print(f"{install.programs}: {len(given)} kinds of file ({real} real) and the server, offline.")


def main(folders):
    with TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        given = every_kind.arguments(Path(scratch), SHARED if SHARED.is_dir() else None)
        installs = (
            Install(Path(folder).absolute(), Path(scratch, str(number)))
            for number, folder in enumerate(folders)
        )
        list(pool.map(lambda install: check(install, given), installs))


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
