import csv
import json
import os
import random
import subprocess
import sys
import time
from contextlib import ExitStack

import openpyxl
import pytest

import eyevidence
from tests.helpers import CONE, HEADER, NORMAL, rows
from tests.test_pentacam_summary import export

COMMAND = [sys.executable, "-m", "eyevidence", "batch"]
# Makes whichever process opens a file with one of these names crash, hang or wait.
TROUBLE = """
import os, sys, time
def trouble(event, arguments):
    name = os.path.basename(str(arguments[0])) if event == "open" else ""
    if name == "crash.csv":
        os._exit(9)
    gate = os.path.join(os.path.dirname(__file__), "gate")
    if name == "wait.csv" and os.path.exists(gate):
        with open(gate + ".draft", "w") as file:
            file.write(str(os.getppid()))
        os.rename(gate + ".draft", gate + ".reached")
        while os.path.exists(gate):
            time.sleep(0.02)
sys.addaudithook(trouble)
"""


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def verdicts(out, conclusion="keratoconus"):
    found = table(out / "summary.csv")
    return {row["patient"]: row["verdict"] for row in found if row["conclusion"] == conclusion}


def reasons(out):
    return {(row["patient"], row["reason"]) for row in table(out / "exclusions.csv")}


def contents(out):
    files = (path for path in out.rglob("*") if path.is_file() and ".batch" not in path.parts)
    return {str(path.relative_to(out)): path.read_bytes() for path in files}


def wide(*patients):
    lines = [["patient_id", "eye", *NORMAL], *([who, "OD", *eye.values()] for who, eye in patients)]
    return "".join(",".join(map(str, line)) + "\n" for line in lines)


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture
def clinic(write, tmp_path):
    """The worker that reads patient 3 waits for as long as the gate exists."""
    for index in range(6):
        values = (CONE if index % 2 else NORMAL) | {"age": 20 + index}
        write(f"in/p{index}/{'wait' if index == 3 else 'facts'}.csv", HEADER + rows(values))
    return tmp_path / "in"


@pytest.fixture
def gate(write, monkeypatch):
    folder = write("trouble/sitecustomize.py", TROUBLE).parent
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(folder), *filter(None, sys.path)]))
    return write("trouble/gate", "")


def test_folders_give_what_assess_gives_and_exclusions_have_reasons(clinic, write, run, tmp_path):
    write("in/=1+1/facts.csv", "name,eye,k_max\nAda Lovelace,OD,58\n")
    write("in/mixed/Ada Lovelace.csv", wide(("a", NORMAL)))
    write("in/mixed/other.csv", wide(("b", CONE)))
    write("in/broken/Ada Lovelace.pdf", b"%PDF-1.4 nothing")
    write("in/aged/facts.csv", "age,sex\n40,female\n")
    write("in/Grace Hopper/note.txt", "Right eye: retinal detachment.")
    out = tmp_path / "out"
    done = run("batch", clinic, "--out", out, "--json", "--fhir", "--workers", 1)
    assert done.status == 1 and "Lovelace.pdf" in done.err
    assert done.json["excluded"] == {"mixed_patients": 1, "no_pathway": 1, "nothing_read": 1}
    assert (done.json["patients"], done.json["assessed"]) == (11, 8)
    assert reasons(out) == {
        ("mixed", "mixed_patients"), ("aged", "no_pathway"),
        ("broken", "nothing_read"), ("broken", "unreadable_file"),
    }  # fmt: skip
    header = b"patient,pathway,eye,conclusion,verdict,probability\n"
    assert (out / "summary.csv").read_bytes().startswith(header)
    alone = eyevidence.assess(clinic / "p1").assessments[0]
    assert [list(row.values()) for row in table(out / "summary.csv") if row["patient"] == "p1"] == [
        ["p1", "cornea", "OD", each.id, each.verdict, str(each.probability)]
        for each in alone.conclusions
    ]
    assert "'=1+1" in verdicts(out)
    ids = {row["patient"]: row["study_id"] for row in table(out / "patients.csv")}
    files = contents(out)
    page = files["cohort.en.html"].decode()
    assert page.index(ids["Grace Hopper"]) < page.index(ids["p1"]) and ids["p0"] not in page
    assert {f"reports/{ids['p1']}_physician.en.html", f"fhir/{ids['p1']}_fhir.json"} <= set(files)
    files["ledger"] = (out / ".batch" / "ledger.sqlite").read_bytes()
    for name, content in files.items():
        assert b"Lovelace" not in content
        assert b"Hopper" not in content or name.endswith(".csv")


def test_a_patient_is_gathered_from_every_kind_of_export(write, tmp_path):
    people = ("病例1", "B", "C", "D", "E", "typed", "Total")
    text = wide(*((who, NORMAL) for who in people)).replace("C,OD,43.0", "C,OD,430")
    text = text.replace("patient_id,eye", "患者编号,眼别")
    write("in/wide.csv", text.replace("Total", ",OD,43\nTotal").encode("gb18030"))
    write("in/long.tsv", "Who\teye\tconcept\tvalue\nB\tOD\tk_max\t60\nF\tOS\tk_max\t61\n")
    notes = 'patient_id,date,eye,text\nD,2024-03-05,OD,"Seen today.\nRetinal detachment."\n'
    write("in/notes.csv", notes)
    write("in/summary.csv", export({"Pat-ID:": "G"}, {"Pat-ID:": "", "Last Name:": "Rossi"}))
    write("in/E/more.csv", "eye,k_max\nOS,62\n")
    write("in/visit/more.csv", "patient_id,eye,k_max\nF,OD,62\n")
    book = openpyxl.Workbook()
    book.active.title = "OS"
    for row in (["MRN", "Kmax"], [None, "D"], ["H", 63], ["G", 45.2]):
        book.active.append(row)
    book.save(tmp_path / "in" / "book.xlsx")
    out, columns = tmp_path / "out", write("map.yaml", "Who: patient_id\n")
    done = eyevidence.batch(tmp_path / "in", out, columns=columns, date_order="dmy", workers=1)
    found = table(out / "summary.csv")
    eyes = {(row["patient"][:3], row["eye"]) for row in found}
    assert eyes == {
        *((who, "OD") for who in ("病例1", "B", "C", "D", "E", "typ", "vis")),
        *((who, "OS") for who in ("E", "vis", "G", "H", "EV-")),
    }
    # One patient's bad cell, or a row that may be theirs, keeps only them from being cleared.
    cleared = {who for who, verdict in verdicts(out).items() if verdict == "no"}
    assert "病例1" in cleared and not cleared & {"B", "C", "typed"}
    assert any(each.message.startswith("cell C4, k_flat") for each in done.problems)
    assert reasons(out) == {
        ("", "no_patient"),
        ("C", "unusable_value"),
        ("typed", "unusable_value"),
    }
    patients = {row["patient"]: row for row in table(out / "patients.csv")}
    assert patients["D"]["urgency"] == "emergency"
    assert not any(b"Rossi" in content for content in contents(out).values())


def test_alike_ids_misfiled_folders_and_notes_lose_nobody(write, tmp_path):
    people = {"1-2": NORMAL, "1/2": CONE, "p1": NORMAL, "P1": NORMAL, "A": NORMAL, "B": CONE}
    write("in/wide.csv", wide(*people.items()))
    write("in/A/scan.csv", wide(("B", CONE)))
    write("in/C/scan.csv", wide(("D", CONE)))
    write("in/D/scan.csv", wide(("D", NORMAL)))
    header = "MRN,eye,k_max,shoe,notes\n"
    write("in/noted.csv", header + "Ada Lovelace,OD,44,5,Retinal detachment.\nN,OD,44,6,Calm.\n")
    options = {"reports": "none", "workers": 1, "identified": True}
    done = eyevidence.batch(tmp_path / "in", out := tmp_path / "in" / "out", **options)
    found = verdicts(out)
    assert set(found) == {"1-2", "1/2", "P1", "B", "D", "Ada Lovelace", "N"}
    assert [found[who] for who in ("1-2", "1/2", "B", "D")] == ["no", "yes", "yes", "no"]
    assert {("A", "mixed_patients"), ("C", "mixed_patients")} < reasons(out)
    for said in ("punctuation", "shoe", "a note with findings"):
        assert sum(said in each.message for each in done.problems) == 1

    # The first results are no patient of the second run.
    columns = write("map.yaml", "notes: note\n")
    again = eyevidence.batch(tmp_path / "in", tmp_path / "in" / "again", columns=columns, **options)
    assert again.patients == done.patients == 9
    assert (done.urgencies["emergency"], again.urgencies["emergency"]) == (0, 1)


def test_rows_in_any_order_and_any_files_give_the_summary_of_folders(write, tmp_path):
    chance, lines = random.Random(0), []
    for who in range(12):
        share = chance.random()
        own = rows({key: round(NORMAL[key] * share + CONE[key] * (1 - share), 1) for key in CONE})
        write(f"folders/p{who}/facts.csv", HEADER + own)
        lines += [f"p{who},{line}\n" for line in own.splitlines()]
    chance.shuffle(lines)
    for part in range(3):
        write(f"tables/{part}.csv", f"patient_id,{HEADER}" + "".join(lines[part::3]))
    for kind in ("folders", "tables"):
        done = eyevidence.batch(tmp_path / kind, tmp_path / "out" / kind, reports="none", workers=1)
        assert (done.assessed, done.problems) == (12, [])
    assert contents(tmp_path / "out/folders") == contents(tmp_path / "out/tables")


def test_dates_are_read_as_the_whole_table_shows_and_cells_are_its_own(write, tmp_path):
    lines = ["A,25/03/2024,OD,44,530", "B,04/05/2024,OD,58,440", "B,05/06/2024,OS,5"]
    path = write("all.csv", "patient_id,date,eye,k_max,thinnest_pachymetry\n" + "\n".join(lines))
    done = eyevidence.batch(path, tmp_path / "out", reports="all", lang="zh", workers=1)
    assert "cut short" in done.problems[0].message and done.assessed == 2
    study_id = table(tmp_path / "out" / "patients.csv")[1]["study_id"]
    report = json.loads((tmp_path / f"out/reports/{study_id}_report.zh.json").read_bytes())
    facts = report["assessments"][0]["facts"]
    k_max = next(fact for fact in facts if fact["concept"] == "k_max")
    assert (k_max["time"], k_max["source"]["cell"]) == ("2024-05-04", "D3")
    assert "队列汇总" in (tmp_path / "out" / "cohort.zh.html").read_text()


def test_a_bulk_fhir_export_and_bundles_go_in_and_omop_comes_out(write, tmp_path):
    def observation(who, value):
        return {
            "resourceType": "Observation", "status": "final", "code": {"text": "Kmax OD"},
            "subject": {"reference": f"Patient/{who}"}, "effectiveDateTime": "2024-03-05",
            "valueQuantity": {"value": value, "unit": "D"},
        }  # fmt: skip

    people = [{"resourceType": "Patient", "id": who, "birthDate": "1990-01-02"} for who in "abcd"]
    write("in/Patient.ndjson", "\n".join(map(json.dumps, people[:2])))
    bulk = observation("a", 62), observation("b", 900), observation("b", 44)
    write("in/Observation.ndjson", "\n".join(map(json.dumps, bulk)))
    entries = [{"resource": e} for e in (*people[2:], observation("c", 63), observation("d", 64))]
    write("in/bundle.json", json.dumps({"resourceType": "Bundle", "entry": entries}))
    out = tmp_path / "out"
    done = eyevidence.batch(tmp_path / "in", out, omop=True, reports="none", workers=1)
    assert set(verdicts(out)) == set("abcd") and reasons(out) == {("b", "unusable_value")}
    assert done.problems[0].message.startswith("$[1]")
    assert [row["year_of_birth"] for row in table(out / "omop" / "person.csv")] == ["1990"] * 4


def test_equal_values_of_two_visits_are_no_copy(write, tmp_path):
    for day in ("2024-03-05", "2024-09-05"):
        seen = {
            "resourceType": "Observation", "status": "final", "code": {"text": "Kmax OD"},
            "effectiveDateTime": day, "valueQuantity": {"value": 50, "unit": "D"},
        }  # fmt: skip
        entries = [{"resource": seen | {"subject": {"reference": f"Patient/{id}"}}} for id in "ab"]
        write(f"in/{day}.json", json.dumps({"resourceType": "Bundle", "entry": entries}))
    write("in/ages.csv", "patient_id,age\na,30\n")
    options = {"omop": True, "reports": "none", "workers": 1}
    eyevidence.batch(tmp_path / "in", out := tmp_path / "out", **options)
    assert len(table(out / "omop" / "measurement.csv")) == 2


def test_a_killed_run_resumes_and_redoes_only_what_changed(clinic, gate, write, run, tmp_path):
    out = tmp_path / "out"
    with subprocess.Popen([*COMMAND, clinic, "--out", out, "--workers", "2"]) as first:
        try:
            until(lambda: len(list(out.glob("reports/*"))) == 5)
            second = run("batch", clinic, "--out", out)
        finally:
            first.kill()
    assert second.status == 2 and "another batch" in second.err
    assert not (out / "summary.csv").exists()
    gate.unlink()
    # The kill may have come between the fifth report and the note that it was done.
    assert eyevidence.batch(clinic, out, workers=1).resumed in (4, 5)
    eyevidence.batch(clinic, tmp_path / "whole", workers=1)
    assert contents(out) == contents(tmp_path / "whole")

    write("in/p0/facts.csv", HEADER + rows(CONE))
    (clinic / "p5").rename(tmp_path / "gone")
    assert eyevidence.batch(clinic, out, workers=1).resumed == 4
    assert verdicts(out)["p0"] == "yes" and len(list(out.glob("reports/*"))) == 5
    assert eyevidence.batch(clinic, out, workers=1, reports="none").resumed == 0
    assert eyevidence.batch(clinic, out, workers=1, reports="none", prevalence=0.3).resumed == 0
    assert not list(out.glob("reports/*"))

    assert "another PATH" in run("batch", tmp_path / "gone", "--out", out).err
    (out / "summary.csv").write_text("my edits")
    assert run("batch", clinic, "--out", out).status == 2
    assert (out / "summary.csv").read_text() == "my edits"


def test_wrong_places_are_refused(clinic, write, run, tmp_path):
    theirs = write("theirs/summary.csv", "theirs")
    assert run("batch", clinic, "--out", theirs.parent).status == 2
    assert [path.read_text() for path in theirs.parent.iterdir()] == ["theirs"]
    assert run("batch", clinic, "--out", clinic / "p0" / "out").status == 2
    assert run("batch", clinic, "--out", clinic / "p0").status == 2
    assert run("batch", clinic, "--out", theirs).status == 2
    empty = run("batch", write("empty.csv", wide()), "--out", tmp_path / "empty")
    assert empty.status == 1 and "no rows" in empty.err
    assert run("batch", tmp_path / "nowhere", "--out", tmp_path / "out").status == 1


def test_a_patient_who_crashes_or_hangs_a_worker_is_the_only_one_lost(gate, write, tmp_path):
    write("in/a/crash.csv", HEADER + rows(CONE))
    write("in/b/facts.csv", HEADER + rows(CONE))
    assert eyevidence.batch(tmp_path / "in", tmp_path / "out", workers=1, reports="none").assessed
    assert reasons(tmp_path / "out") == {("a", "crashed")}
    write("slow/c/wait.csv", HEADER + rows(CONE))
    done = eyevidence.batch(tmp_path / "slow", tmp_path / "late", timeout=1)
    assert done.excluded == {"timed_out": 1} and done.problems


def test_a_cluster_gives_the_local_result_though_a_worker_is_killed(clinic, gate, write, tmp_path):
    pytest.importorskip("distributed")
    write("in/table.csv", wide(("t1", NORMAL), ("t2", CONE)))
    address, shared = tmp_path / "scheduler.json", ["--host", "127.0.0.1", "--no-dashboard"]
    shared += ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", address]
    with ExitStack() as stack:

        def start(*command):
            process = stack.enter_context(subprocess.Popen(command, cwd=tmp_path))
            stack.callback(process.kill)
            return process

        dask = sys.executable, "-m", "dask"
        start(*dask, "scheduler", "--port", "0", *shared)
        workers = [start(*dask, "worker", "--nthreads", "1", "--no-nanny", *shared) for _ in "ab"]
        until(lambda: address.exists() and address.read_text().rstrip().endswith("}"))
        scheduler = json.loads(address.read_text())["address"]
        remote = start(*COMMAND, clinic, "--out", tmp_path / "remote", "--scheduler", scheduler)
        until((reached := gate.with_suffix(".reached")).exists)
        {worker.pid: worker for worker in workers}[int(reached.read_text())].kill()
        gate.unlink()
        assert remote.wait(120) == 0
    assert eyevidence.batch(clinic, tmp_path / "local", workers=1).assessed == 8
    assert contents(tmp_path / "remote") == contents(tmp_path / "local")


def test_odd_ids_stay_text_and_a_changed_table_leaves_nothing_stale(write, tmp_path):
    odd = ["007", "7", "张三", "Case A", "../x", "<b>y</b>"]
    path, out = write("all.csv", wide(*((who, CONE) for who in odd))), tmp_path / "out"
    options = {"identified": True, "lang": "zh", "workers": 1}
    done = eyevidence.batch(path, out, **options)
    assert verdicts(out) == dict.fromkeys(odd, "yes") and "zeros" in done.problems[0].message
    page = (out / "cohort_identified.zh.html").read_text()
    assert "&lt;b&gt;y" in page and "<b>y" not in page
    write("all.csv", wide(("007", CONE), ("张三", NORMAL), ("new", CONE)))
    assert eyevidence.batch(path, out, **options).resumed == 1
    assert verdicts(out) == {"007": "yes", "张三": "no", "new": "yes"}
    assert len(list(out.glob("reports/*"))) == 3
