"""The real server in a process of its own, with a user of each role, named after it."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

from eyevidence.workflows.workspace import Workspace

ROLES = ("viewer", "reviewer", "admin")
PASSWORDS = {role: f"the {role}'s password" for role in ROLES}


class Station:
    """`folder` is the workspace, and `log` the file of all that the server printed."""

    passwords = PASSWORDS

    def __init__(self, url, folder, log, process):
        self.url, self.folder, self.log, self.process = url, folder, log, process
        self._clients = {}

    def stranger(self, **more):
        """It takes no proxy from the environment, and loads no certificates."""
        options = {"timeout": 120, "trust_env": False, "verify": False} | more
        return httpx.Client(base_url=self.url, **options)

    def logged_in(self, name, password=None):
        client = self.stranger()
        login = {"name": name, "password": password or self.passwords[name]}
        session = client.post("/api/login", json=login).raise_for_status().json()
        client.headers["X-CSRF-Token"] = session["csrf"]
        return client

    def client(self, role):
        """The same session each time."""
        if role not in self._clients:
            self._clients[role] = self.logged_in(role)
        return self._clients[role]

    def bearer(self, user, **more):
        """A client with a new token."""
        asked = {"user": user, "label": "test"} | more
        token = self.client("admin").post("/api/tokens", json=asked).raise_for_status().json()
        return self.stranger(headers={"Authorization": f"Bearer {token['secret']}"})

    def finished(self, response):
        """The job that a reviewer's upload started, once it is over."""
        job = response.raise_for_status().json()
        while job["state"] in ("queued", "running"):
            time.sleep(0.05)
            job = self.client("reviewer").get(f"/api/jobs/{job['id']}").raise_for_status().json()
        return job

    def upload(self, files, case_id=None, **options):
        """Paths, or contents by name. Returns the case's id."""
        route = f"/api/cases/{case_id}/files" if case_id else "/api/cases"
        job = self.finished(self.client("reviewer").post(route, files=parts(files), data=options))
        assert job["state"] == "done", job
        return job["case_id"]


def parts(files):
    """As a browser sends files and folders."""
    if isinstance(files, dict):
        return [("files", each) for each in files.items()]
    paths = [files] if isinstance(files, str | Path) else files
    return [
        ("files", (file.relative_to(path.parent).as_posix(), file.read_bytes()))
        for path in map(Path, paths)
        for file in (sorted(path.rglob("*")) if path.is_dir() else [path])
        if file.is_file()
    ]


@contextmanager
def running(folder, *options, users=True):
    """`eyevidence serve` with these options. The same folder can be served again."""
    workspace, log = Path(folder, "workspace"), Path(folder, "server.log")
    if users and not workspace.exists():
        with Workspace(workspace) as opened:
            for role, password in PASSWORDS.items():
                opened.accounts.add_user(role, password, role, actor="test")
    command = [sys.executable, "-m", "eyevidence", "serve", "--port", "0", "--workspace", workspace]
    # The study key is made in the user's data folder.
    own = os.environ | {"XDG_DATA_HOME": str(folder), "EYEVIDENCE_DATABASE": ""}
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*command, *options], stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=own
        )
    try:
        while not (found := re.search(r"Serving at (\w+)://\S+:(\d+) ", log.read_text())):
            assert process.poll() is None, log.read_text()
            time.sleep(0.05)
        yield Station(f"{found[1]}://127.0.0.1:{found[2]}", workspace, log, process)
    finally:
        process.terminate()
        process.wait()
