"""The real server over HTTP: python -m benchmarks.workstation"""

import os
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from benchmarks.store import CASES, fill
from benchmarks.timing import row
from eyevidence import Workspace
from eyevidence.cli.commands import SAMPLES
from tests.helpers import CONE
from tests.workspaces import DAY, table
from tests.workstation import parts, running

RUNS = 30
USERS = 20
ROUNDS = 3


def server_seconds(station):
    """Its processor time, which other work on the machine does not lengthen. Linux only."""
    fields = Path(f"/proc/{station.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def show(label, seconds, server):
    median, slow = np.percentile(seconds, [50, 95]) * 1000
    row(label, f"{median:.0f} ms", f"{slow:.0f} ms", f"{server / len(seconds) * 1000:.0f} ms")


def measure(station, label, request):
    """`request` is given the run's number, so that no two need be alike."""
    request(RUNS).raise_for_status()
    before = server_seconds(station)
    seconds = [request(run).raise_for_status().elapsed.total_seconds() for run in range(RUNS)]
    show(label, seconds, server_seconds(station) - before)


def what_ifs(station):
    viewer = station.client("viewer")
    cases = {"one eye's table": table(CONE), "demo patient, 7 files": SAMPLES}
    for name, files in cases.items():
        route = f"/api/cases/{station.upload(files)}/what-if"

        def suppose(run, route=route):
            return viewer.post(route, json={"settings": [f"OD:thinnest_pachymetry={470 + run}"]})

        measure(station, f"What-if, {name}", suppose)


def worklists(station):
    viewer = station.client("viewer")
    with Workspace(station.folder) as workspace:
        fill(workspace, workspace.worklist(actor="benchmark").cases[0])
    pages = {"first page": {}, "open cases, offset 50,000": {"status": "open", "offset": 50_000}}
    for name, query in pages.items():
        label = f"Worklist of {CASES:,} cases, {name}"
        measure(station, label, lambda _, query=query: viewer.get("/api/cases", params=query))
    measure(
        station,
        f"Worklist of {CASES:,} cases, search",
        lambda run: viewer.post("/api/cases/search", json={"text": f"H00{run:02} alex"}),
    )


def many_users(station):
    """Each logs in, uploads a patient, and then reads, supposes, corrects, rates and exports."""
    admin, together, answers = station.client("admin"), threading.Barrier(USERS), []
    invited = [
        admin.post("/api/users", json={"name": f"user{number}", "role": "reviewer"}).json()
        for number in range(USERS)
    ]

    def work(invitation):
        together.wait()
        client = station.logged_in(invitation["user"]["name"], invitation["password"])
        client.event_hooks["response"].append(answers.append)
        job = client.post("/api/cases", files=parts(table(CONE))).json()
        while job["state"] in ("queued", "running"):
            time.sleep(0.5)
            job = client.get(f"/api/jobs/{job['id']}").json()
        assert job["state"] == "done", job
        case = f"/api/cases/{job['case_id']}"
        together.wait()
        for version in range(1, ROUNDS + 1):
            client.get("/api/cases")
            client.get(case)
            client.post(f"{case}/what-if", json={"settings": ["OD:k_max=46"]})
            edit = {"action": "correct", "fact": f"OD:k_max@{DAY}", "value": str(50 + version)}
            edits = {"version": version, "edits": [edit | {"reason": "Misread"}]}
            client.post(f"{case}/edits", json=edits)
            client.get(f"{case}/timeline")
        scores = dict.fromkeys(("clarity", "traceability", "usefulness", "overall"), 4)
        client.post(f"{case}/ratings", json={"version": 1, "scores": scores})
        client.get(f"{case}/reports/physician.pdf")

    before = server_seconds(station)
    with ThreadPoolExecutor(USERS) as pool:
        list(pool.map(work, invited))
    failed = Counter(each.status_code for each in answers if not each.is_success)
    label = f"{USERS} users without pauses: {len(answers)} requests, {failed.total()} errors"
    show(
        label, [each.elapsed.total_seconds() for each in answers], server_seconds(station) - before
    )
    assert not failed and admin.get("/api/audit/verification").json()["ok"], failed


def main():
    row("Over HTTP", "Median", "95th percentile", "Server's processor time")
    row(*["---"] * 4)
    with tempfile.TemporaryDirectory() as folder, running(folder) as station:
        what_ifs(station)
        worklists(station)
        many_users(station)


if __name__ == "__main__":
    main()
