"""The real server over HTTP, with the client on the same cores."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count

import numpy as np
from msgspec.structs import replace

from benchmarks.speed import costs
from benchmarks.speed.page import duration, megabytes, verdict
from eyevidence import Workspace
from eyevidence.cli.commands import SAMPLES
from eyevidence.evidence import URGENCIES, Patient
from eyevidence.store import cases, tables
from tests.helpers import CONE
from tests.workspaces import DAY, table
from tests.workstation import parts, running

RUNS, USERS, ROUNDS, CASES = 20, 20, 3, 100_000
_NAMES = ("Smith", "Okafor", "García", "王", "Müller", "Haddad", "Nguyen", "Rossi")


def fill(workspace, like, total, seed):
    """Lines of the worklist alone: these cases have no versions to open."""
    draw = random.Random(seed)

    def line(index):
        return replace(
            like,
            id=cases.new_id(),
            patient=Patient(f"H{index:07}", f"{draw.choice(_NAMES)} Alex", "1950-01-01"),
            status=draw.choice(["open", "open", "signed"]),
            urgency=draw.choices(URGENCIES, (85, 10, 4, 1))[0],
            since=f"2025-{draw.randint(1, 12):02}-{draw.randint(1, 28):02}T08:00:00.000Z",
        )

    with workspace.database.writing() as connection:
        for start in range(0, total, 5000):
            rows = [cases.row_of(line(index)) for index in range(start, min(start + 5000, total))]
            connection.execute(tables.cases.insert(), rows)
        connection.exec_driver_sql("ANALYZE cases")


def show(section, label, seconds, server):
    """Returns the median by the clock, and the server's processor time for one request."""
    median, slow = np.percentile(seconds, [50, 95])
    section.row(label, duration(median), duration(slow), duration(server / len(seconds)))
    return costs.Cost(median, server / len(seconds))


def timed(run, section, label, request, runs=RUNS):
    """`request` is given the run's number, so that no two need be alike."""
    request(0)
    before = run.server_cpu()
    seconds = [costs.of_call(partial(request, number + 1)).clock for number in range(runs)]
    return run.seconds(show(section, label, seconds, run.server_cpu() - before))


def correction(version, value):
    edit = {"action": "correct", "fact": f"OD:k_max@{DAY}", "value": str(value)}
    return {"version": version, "edits": [edit | {"reason": "Misread"}]}


def one_case(run, section):
    station, time_it = run.station, partial(timed, run, section)
    client, what_ifs = station.client("reviewer"), []

    def post(case, route, content):
        client.post(f"/api/cases/{case}/{route}", json=content).raise_for_status()

    def suppose(case, number):
        post(case, "what-if", {"settings": [f"OD:thinnest_pachymetry={470 + number}"]})

    for name, files in {"one eye's table": table(CONE), "demo patient, 7 files": SAMPLES}.items():
        time_it(f"Upload, {name}", lambda _, files=files: station.upload(files), runs=3)
        what_ifs.append(time_it(f"What-if, {name}", partial(suppose, station.upload(files))))
    section.under("A what-if over HTTP, demo patient", 0.05, what_ifs[-1])
    case, versions = station.upload(table(CONE)), count(1)
    time_it("Correction", lambda n: post(case, "edits", correction(next(versions), 50 + n)))


def worklists(run, section):
    client, filled = run.station.client("viewer"), 0

    def page(**query):
        return lambda _: client.get("/api/cases", params=query).raise_for_status()

    def search(number):
        client.post("/api/cases/search", json={"text": f"H00{number:02} alex"}).raise_for_status()

    for total in (CASES // 10, CASES):
        with Workspace(run.station.folder) as workspace:
            like = workspace.worklist(actor="benchmark").cases[0]
            fill(workspace, like, total - filled, run.options.seed)
        filled = total
        requests = {
            "first page": page(),
            "halfway through the open ones": page(status="open", offset=total // 3),
            "search": search,
        }
        seconds = [
            timed(run, section, f"Worklist of {total:,} cases, {name}", request)
            for name, request in requests.items()
        ]
    section.under(f"Worklist of {CASES:,} cases, the slowest of three", 0.2, max(seconds))


def many_users(run, section):
    """Each logs in, uploads a patient, and then reads, supposes, corrects, rates and exports."""
    station = run.station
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
            client.post(f"{case}/edits", json=correction(version, 50 + version))
            client.get(f"{case}/timeline")
        scores = dict.fromkeys(("clarity", "traceability", "usefulness", "overall"), 4)
        client.post(f"{case}/ratings", json={"version": 1, "scores": scores})
        client.get(f"{case}/reports/physician.pdf")

    before = run.server_cpu()
    with ThreadPoolExecutor(USERS) as pool:
        list(pool.map(work, invited))
    seconds = [each.elapsed.total_seconds() for each in answers]
    show(section, f"{USERS} users without pauses", seconds, run.server_cpu() - before)
    errors = sum(not each.is_success for each in answers)
    measured = f"{errors} in {len(answers)} requests"
    section.target(f"{USERS} users at once", "no error", measured, verdict(not errors))
    assert admin.get("/api/audit/verification").json()["ok"]


def start(run, section):
    """Of a workspace that exists, up to the first answer."""
    with running(run.scratch):
        pass
    seconds = costs.of_call(lambda: run.station.stranger().get("/login").raise_for_status()).clock
    show(section, "`serve`, from its start to the first page", [seconds], run.server_cpu())


def measure(run, section):
    section.table("Over HTTP", "Median", "95th percentile", "Server's processor time")
    for part in (start, one_case, worklists, many_users):
        part(run, section)
    server, *workers = (costs.peak_of(each.pid) for each in run.server_processes())
    section.line(
        f"\nPeak memory: the server {megabytes(server)}, "
        f"the largest of its workers {megabytes(max(workers, default=0))}."
    )
