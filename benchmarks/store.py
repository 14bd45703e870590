"""The workspace's speed: `python -m benchmarks.store`. Set EYEVIDENCE_DATABASE to an empty
database to measure PostgreSQL."""

import random
import statistics
import tempfile
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

from msgspec.structs import replace

import eyevidence
from eyevidence.evidence import URGENCIES, Patient
from eyevidence.store import cases, tables
from eyevidence.store.records import CaseSummary, Edit
from eyevidence.workflows.workspace import Workspace

CASES = 100_000
SAMPLES = Path(eyevidence.__file__).with_name("samples")
_NAMES = ("Smith", "Okafor", "García", "王", "Müller", "Haddad", "Nguyen", "Rossi")


def fill(workspace: Workspace, like: CaseSummary, total: int = CASES) -> None:
    """Lines of the worklist alone: these cases have no versions to open."""
    draw = random.Random(0)

    def line(index: int) -> CaseSummary:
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


def show(name: str, act: Callable[[], object], runs: int = 7) -> None:
    walls, cpus = [], []
    for _ in range(runs):
        wall, cpu = time.perf_counter(), time.process_time()
        act()
        walls.append(time.perf_counter() - wall)
        cpus.append(time.process_time() - cpu)
    wall, cpu = (statistics.median(each) * 1000 for each in (walls, cpus))
    print(f"{name:<32} {wall:7.0f} ms   own CPU {cpu:7.0f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Workspace(folder) as workspace:
        case, seen = workspace.create(SAMPLES, actor="ann"), count(1)
        fill(workspace, case)
        for name, query in {
            "first page": {},
            "last page": {"status": None, "offset": CASES - 50},
            "filtered": {"urgency": "soon", "pathway": "cornea"},
            "common name": {"search": "alex garcia"},
            "no match": {"search": "nobody", "status": None},
        }.items():
            show(f"worklist, {name}", lambda q=query: workspace.worklist(actor="ann", **q))
        show("what-if", lambda: workspace.what_if(case.id, ["OD:k_max=55"], actor="ann"), 21)
        facts = workspace.result(case.id, actor="ann").assessments[0].facts
        name = next(fact.id for fact in facts if fact.concept == "k_max")
        edit = Edit(action="correct", fact=name, value="55", reason="Misread")
        show(
            "correction", lambda: workspace.correct(case.id, edit, actor="ann", expected=next(seen))
        )
        show("sign-off", lambda: workspace.sign(case.id, actor="ann", expected=next(seen)), 1)
        show("erasure", lambda: workspace.erase(case.id, actor="ann"), 1)


if __name__ == "__main__":
    main()
