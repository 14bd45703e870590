"""Corrections, sign-off, ratings and the training cohort."""

import base64
import csv
import json
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from itertools import product
from threading import Barrier

import msgspec
import pytest
from sqlalchemy.exc import DBAPIError

import eyevidence
from eyevidence.readers.cohort import read_cohort
from eyevidence.reports import Report
from eyevidence.store.errors import BadInput, Conflict, NotFound, Stale
from eyevidence.store.ratings import Scores
from eyevidence.store.records import Edit, Options
from eyevidence.workflows.review_documents import KINDS
from eyevidence.workflows.workspace_intake import Measurement
from tests.chat_server import chat_server, faithful
from tests.helpers import CONE, HEADER, NORMAL, assess_eye, conclusion, fact, pdf_pages, rows
from tests.synthetic import fundus
from tests.synthetic.iolmaster700 import write_report
from tests.synthetic.pentacam_printout import printout
from tests.test_safe_defaults import encoded
from tests.workspaces import (  # noqa: F401
    DAY,
    LATER,
    new_workspace,
    run_sql,
    table,
    thinnest,
    workspace,
)

# ruff: noqa: F811
MARKUP = "<script>x</script> #panic() Jane Roe"


@pytest.fixture
def edited(new_workspace):
    """The result of these files after these edits."""
    workspace = new_workspace()

    def result(files, *edits, then=None):
        case = workspace.create(files, actor="ann").id
        made = [
            Edit(reason="Checked", **each) if isinstance(each, dict) else each for each in edits
        ]
        workspace.correct(case, made, actor="bo", expected=1)
        if then:
            workspace.add_files(case, then, actor="ann")
        return workspace.result(case, actor="ann")

    return result


@pytest.fixture
def without_pdfs(monkeypatch):
    """For tests that sign many cases and read no PDF."""
    monkeypatch.setattr("eyevidence.workflows.review_documents.all_documents", lambda stored: [])


def test_a_correction_concludes_as_the_right_file_would_and_keeps_the_original(workspace):
    case = workspace.create(table(NORMAL | {"k_flat": 34}), actor="ann").id
    edit = Edit(action="correct", fact=f"OD:k_flat@{DAY}", value="43 D", reason="Swapped digits")
    workspace.correct(case, edit, actor="bo", expected=1)
    result, right = workspace.result(case, actor="ann"), assess_eye(NORMAL)
    (assessment,) = result.assessments
    assert assessment.scores == right.scores and not result.case.what_if
    assert fact(assessment, "k_mean").value == fact(right, "k_mean").value
    source = fact(assessment, "k_flat").source
    assert (source.method, source.file, source.text) == ("correction", "exam.csv", "34")
    (made,) = workspace.case(case, actor="ann").corrections
    assert (made.author, made.edit, made.before[0].value, made.after[0].value) == (
        "bo",
        edit,
        34,
        43,
    )


@pytest.mark.parametrize("time", [DAY, ""])
def test_a_correction_does_not_override_a_later_reading(edited, time):
    later = table(NORMAL | {"thinnest_pachymetry": 470, "k_max": 48}, time=LATER)
    lacking = {key: value for key, value in NORMAL.items() if key != "k_max"}
    supplied = {"action": "supply", "concept": "Kmax", "eye": "OD", "value": "44"}
    (assessment,) = edited(
        table(lacking, time=time), thinnest(530, time), supplied, then=later
    ).assessments
    for concept, value in (("thinnest_pachymetry", 470), ("k_max", 48)):
        assert (fact(assessment, concept).value, fact(assessment, concept).flags) == (value, [])


def test_a_correction_holds_against_the_next_export_of_the_same_table(new_workspace):
    workspace = new_workspace()
    case = workspace.create(table(), actor="ann").id
    workspace.correct(case, thinnest(450), actor="bo", expected=1)
    longer = table()["exam.csv"] + rows({"intraocular_pressure": 15}, time="2025-03-20").encode()
    workspace.add_files(case, {"exam.csv": longer}, actor="ann")
    aside = Edit(action="exclude", file="exam.csv", reason="Superseded")
    workspace.correct(case, aside, actor="bo", expected=3)
    for version, file in ((3, "exam.csv"), (4, "v3/exam.csv")):
        (assessment,) = workspace.result(case, version, actor="ann").assessments
        held = fact(assessment, "thinnest_pachymetry")
        assert (held.value, held.flags, held.source.file) == (450, [], file)


def test_a_removed_finding_counts_when_a_new_note_states_it(edited):
    note = f"Date: {DAY}\nRetinal detachment OD.".encode()
    removal = {"action": "remove", "fact": f"OD:retinal_detachment@{DAY}"}
    result = edited({"a.txt": note}, removal, then={"b.txt": note + b" Seen again."})
    assert [each.urgency for each in result.assessments] == ["emergency"]


def test_a_correction_outlasts_the_naming_of_the_patient(new_workspace):
    workspace = new_workspace()
    blank = dict.fromkeys(["Last Name:", "First Name:", "ID:", "Date of Birth:"], "")
    case = workspace.create({"page.png": encoded(printout(blank))}, actor="ann").id

    def k_max():
        return fact(workspace.result(case, actor="ann").assessments[0], "k_max")

    edit = Edit(action="correct", fact=k_max().id, value="57.5", reason="Misread")
    workspace.correct(case, edit, actor="bo", expected=1)
    workspace.add_files(case, {"note.txt": b"Patient: Ingrid Lindqvist\nMyopia OU."}, actor="ann")
    assert (k_max().value, k_max().flags) == (57.5, ["unidentified"])


def test_a_correction_that_has_lapsed_says_so(new_workspace):
    workspace = new_workspace()
    case = workspace.create(table(), actor="ann").id
    workspace.correct(case, thinnest(450), actor="bo", expected=1)
    workspace.add_files(case, table(CONE, time=LATER), actor="ann")
    aside = Edit(action="exclude", file="exam.csv", reason="Someone else's")
    workspace.correct(case, aside, actor="bo", expected=3)
    pages = [workspace.document(case, "physician.html", n, actor="ann") for n in (3, 4)]
    assert [page.count(b"No longer applies") for page in pages] == [0, 1]


def test_a_case_without_a_pathway_is_signed_and_stays_out_of_the_cohort(
    new_workspace, without_pdfs, tmp_path
):
    workspace, out = new_workspace(), tmp_path / "cohort"
    for files in (table(), table({"intraocular_pressure": 15})):
        case = workspace.sign(workspace.create(files, actor="ann").id, actor="bo", expected=1)
    assert (case.status, case.headlines) == ("signed", [])
    cohort = workspace.export_cohort(out, actor="ann", key=tmp_path / "key")
    assert (cohort.patients, cohort.left_out) == (1, {"no_pathway": 1})
    assert {path.stat().st_mode & 0o077 for path in out.rglob("*")} == {0}


def test_bundles_name_one_patient_the_signer_and_the_software_of_then(
    new_workspace, monkeypatch, tmp_path
):
    workspace, note = new_workspace(), {"a.txt": b"Right eye: the retina is detached."}
    case = workspace.create(table(), actor="ann").id
    workspace.add_files(case, note, actor="ann")
    workspace.sign(case, actor="bo", expected=2)
    monkeypatch.setattr("eyevidence.reports.fhir.bundle.__version__", "99.9")
    first, second = (
        {e["resource"]["resourceType"]: e["resource"] for e in bundle["entry"]}
        for bundle in (workspace.bundle(case, number, actor="ann") for number in (1, 2))
    )
    assert first["Patient"] == second["Patient"]
    assert second["Device"]["version"][0]["value"] == eyevidence.__version__
    report, pdf = second["DiagnosticReport"], tmp_path / "sent.pdf"
    pdf.write_bytes(base64.b64decode(report["presentedForm"][0]["data"]))
    text = " ".join(pdf_pages(pdf))
    assert report["status"] == "final" and "signed by bo" in text and "is detached" not in text
    assert b"is detached" in workspace.document(case, "physician.html", actor="ann")


def test_a_fact_is_moved_denied_or_removed(edited):
    note = {"note.txt": b"Right eye: retinal detachment."}
    name = "OD:retinal_detachment"
    moved = edited(note, {"action": "correct", "fact": name, "eye": "OS"})
    assert [(each.eye, each.urgency) for each in moved.assessments] == [("OS", "emergency")]
    for edit in ({"action": "correct", "assertion": "absent"}, {"action": "remove"}):
        result = edited(note | table(time=""), edit | {"fact": name})
        assert {each.urgency for each in result.assessments} == {"routine"}


def test_one_of_two_readings_or_both_can_be_corrected(new_workspace):
    workspace, repeat = new_workspace(), table({"thinnest_pachymetry": 450})["exam.csv"]
    for names_one, value in ((True, 535), (False, 530)):
        case = workspace.create(table() | {"repeat.csv": repeat}, actor="ann").id
        (wrong,) = (f for f in workspace.timeline(case, actor="ann")[0].facts if f.value == 450)
        edit = msgspec.structs.replace(thinnest(530), fact=wrong.id) if names_one else thinnest(530)
        workspace.correct(case, edit, actor="bo", expected=1)
        assessment = workspace.result(case, actor="ann").assessments[0]
        assert fact(assessment, "thinnest_pachymetry").value == value


def test_a_corrected_value_keeps_the_devices_flag(edited):
    (assessment,) = edited(
        table(NORMAL | {"thinnest_pachymetry": "500!"}), thinnest(540)
    ).assessments
    assert fact(assessment, "thinnest_pachymetry").flags == ["borderline"]
    assert conclusion(assessment, "ectasia").verdict == "undetermined"


@pytest.mark.parametrize("eye", ["OD", "OS"])
def test_a_corrected_power_is_not_restated_for_the_files_index(edited, eye):
    files = table(NORMAL | {"keratometric_index": 1.332})
    name = f"OD:k_max@{DAY}"
    typed = edited(files, {"action": "correct", "fact": name, "value": "45", "eye": eye})
    assert fact(next(a for a in typed.assessments if a.eye == eye), "k_max").value == 45
    moved = edited(files, {"action": "correct", "fact": name, "eye": "OS"})
    assert fact(moved.assessments[1], "k_max").value == pytest.approx(44.6 * 0.3375 / 0.332)


def test_supplying_an_unreadable_value_or_setting_a_file_aside_clears_the_eye(edited):
    supply = {"action": "supply", "concept": "k_max", "eye": "OD", "value": "44.6"}
    exclude = {"action": "exclude", "file": "broken.pdf"}
    files = table(NORMAL | {"k_max": 446}) | {"broken.pdf": b"%PDF-1.4 cut short"}
    verdicts = [
        conclusion(edited(files, *edits).assessments[0], "ectasia").verdict
        for edits in ([exclude], [supply, exclude])
    ]
    assert verdicts == ["undetermined", "no"]
    assert (None, "?") in edited(files, supply).case.rejected


def test_a_wrong_edit_changes_nothing(new_workspace):
    workspace, k_max = new_workspace(), f"OD:k_max@{DAY}"
    case = workspace.create(table(), actor="ann")
    for edit, cause in [
        ({"action": "correct", "fact": k_max, "value": "45", "reason": " "}, "a reason"),
        ({"action": "correct", "fact": k_max}, "needs a new value"),
        ({"action": "correct", "fact": k_max, "value": "450"}, "plausible"),
        ({"action": "correct", "fact": k_max, "assertion": "absent"}, "takes a value"),
        ({"action": "correct", "fact": f"OD:k_mean@{DAY}", "value": "45"}, "follows from"),
        ({"action": "remove", "fact": "OS:k_max"}, "no such fact"),
        ({"action": "accept", "fact": k_max}, "no such unvalidated"),
        ({"action": "supply", "concept": "k_max", "eye": "OD", "value": "45"}, "already has"),
        ({"action": "supply", "concept": "sphere", "value": "-2"}, "needs its eye"),
        ({"action": "supply", "concept": "cylinder", "eye": "OD", "value": "2"}, "minus form"),
        ({"action": "exclude", "file": "other.csv"}, "no such file"),
    ]:
        with pytest.raises((BadInput, NotFound), match=cause):
            edits = [thinnest(500), Edit(**{"reason": "Checked"} | edit)]
            workspace.correct(case.id, edits, actor="bo", expected=1)
    assert workspace.summary(case.id) == case


def test_a_signed_version_never_changes(workspace, write, monkeypatch):
    case = workspace.create(table(name="Jane Roe"), actor="ann").id
    workspace.correct(case, thinnest(530, reason=MARKUP), actor="bo", expected=1)
    assert b"not signed" in workspace.document(case, "physician.html", actor="ann")
    workspace.sign(case, actor="dr_li", expected=2, comment=MARKUP)

    def documents(workspace):
        return {
            (kind, lang, named): workspace.document(
                case, kind, 2, actor="ann", lang=lang, identified=named
            )
            for kind, lang, named in product(KINDS, ("en", "zh"), (False, True))
        }

    frozen, day = documents(workspace), workspace.summary(case).since[:10]
    for (kind, _, named), content in frozen.items():
        pages = pdf_pages(write("a.pdf", content)) if "pdf" in kind else [content.decode()]
        text = " ".join(pages)
        assert "dr_li" in text and day in text and ("Roe" in text) == named
        assert "html" not in kind or "<script>" not in text
        assert kind != "physician.pdf" or (MARKUP in text) == named
        assert kind != "patient.pdf" or len(pages) == 1

    assert workspace.correct(case, thinnest(450), actor="bo", expected=2).status == "open"
    monkeypatch.setattr("eyevidence.reports.record.__version__", "9.9")
    assert documents(workspace.again()) == frozen
    assert workspace.report(case, 2, actor="ann").software_version == eyevidence.__version__
    for name in ("versions", "decisions", "blobs"):
        replace = "REPLACE INTO {0} SELECT * FROM {0}" if workspace.url is None else "TRUNCATE {0}"
        for statement in ("UPDATE {0} SET case_id = case_id", "DELETE FROM {0}", replace):
            with pytest.raises(DBAPIError, match="cannot be changed"):
                run_sql(workspace, statement.format(name))


def test_two_reviewers_cannot_overwrite_each_other(workspace, without_pdfs):
    case, others = workspace.create(table(), actor="ann").id, [workspace.again() for _ in range(4)]

    def race(act):
        start = Barrier(len(others))

        def attempt(index):
            start.wait()
            try:
                act(others[index], index)
            except Stale:
                return None
            return index

        with ThreadPoolExecutor(len(others)) as pool:
            return [index for index in pool.map(attempt, range(len(others))) if index is not None]

    for seen in (1, 2, 3):
        (won,) = race(
            lambda w, i, n=seen: w.correct(case, thinnest(500 + i), actor=f"r{i}", expected=n)
        )
        assessment = workspace.result(case, actor="ann").assessments[0]
        assert fact(assessment, "thinnest_pachymetry").value == 500 + won

    def post(own, index):
        reading = Measurement(concept="iop", value=f"{15 + index} mmHg", eye="OD", time=LATER)
        own.add_measurements(case, [reading], actor="monitor")

    assert len(race(post)) == len(workspace.timeline(case, actor="ann")[-1].facts) == 4
    with pytest.raises(Stale):
        workspace.sign(case, actor="bo", expected=4)
    (won,) = race(
        lambda w, i: (w.sign, w.reject)[i % 2](case, actor=f"r{i}", expected=8, comment="x")
    )
    assert workspace.case(case, actor="ann").version.decision.by == f"r{won}"
    assert workspace.verify_audit().ok


def test_a_version_carries_a_models_verified_sentences(new_workspace):
    workspace = new_workspace()
    case = workspace.create(table(CONE), actor="ann").id

    def authors():
        return {each.author for each in workspace.again().report(case, actor="ann").sentences}

    with chat_server(lambda request: request.citing("Kmax is 99 D.")) as server:
        workspace.narrate(case, eyevidence.LanguageModel(server.url), actor="ann", expected=1)
    with chat_server(faithful) as server:
        workspace.narrate(case, eyevidence.LanguageModel(server.url), actor="ann", expected=1)
    workspace.sign(case, actor="ann", expected=2)
    assert "model" in authors()
    workspace.correct(case, thinnest(430), actor="ann", expected=2)
    assert authors() == {"template"}


def test_ratings_are_paired_by_version(workspace):
    one, two, alone = (workspace.create(table(), actor="ann").id for _ in range(3))
    workspace.reassess(alone, actor="ann", expected=1)
    for case, version, rater, grade in [
        (one, 1, "bo", 1), (one, 1, "bo", 4), (one, 1, "ann", 5), (two, 1, "ann", 3),
        (two, 1, "bo", 2), (alone, 1, "ann", 1), (alone, 2, "bo", 1),
    ]:  # fmt: skip
        workspace.rate(case, version, Scores(grade, 5, 5, 5), actor=rater)
    clarity, *others = workspace.paired_ratings()
    assert (clarity.raters, clarity.dimension, len(others)) == (("ann", "bo"), "clarity", 3)
    assert sorted(zip(clarity.first, clarity.second, strict=True)) == [(3, 2), (5, 4)]
    with pytest.raises(BadInput):
        workspace.rate(one, 1, Scores(6, 5, 5, 5), actor="bo")
    assert [each.scores.clarity for each in workspace.ratings(one)] == [5, 4]


def treated(index, days=(0, 56, 364)):
    dates = [str(date(2023, 1, 6) + timedelta(day + index)) for day in days]
    lines = rows({"age": 65 + index % 20, "neovascular_amd": "yes"}, time=dates[0])
    for visit, day in enumerate(dates):
        letters = 35 + index * 7 % 40 + visit * (index % 5)
        seen = {"visual_acuity": f"{letters} letters", "anti_vegf_injection": "aflibercept"}
        lines += rows(seen, time=day)
    return {"visits.csv": (HEADER + lines).encode()}


def test_the_cohort_trains_a_model(new_workspace, without_pdfs, run, tmp_path):
    workspace, out = new_workspace(), tmp_path / "cohort"
    for index in range(80):
        workspace.sign(workspace.create(treated(index), actor="ann").id, actor="bo", expected=1)
    assert run("cohort", "--workspace", workspace.folder, "--out", out).status == 0
    cohort = read_cohort(out / "visits.csv", workspace.knowledge)
    assert cohort.usable.sum() == 80 and set(cohort.visits.day) == {0, 56, 364}
    assert set(cohort.visits.age) == set(range(65, 85))
    quick = "--trials", 1, "--samples", 0
    assert (
        run("train", "amd-outcome", out / "visits.csv", "--out", tmp_path / "m", *quick).status == 0
    )


def test_the_cohort_holds_what_was_signed_and_identifies_nobody(
    new_workspace, without_pdfs, tmp_path
):
    from eyevidence.training.narrator.lessons import read_reports
    from eyevidence.training.photographs.cohort import read_photographs

    workspace, out = new_workspace(), tmp_path / "cohort"
    write_report(tmp_path / "a.pdf")
    note = f"Alex Sample, seen {DAY}. Right eye: keratoconus.".encode()
    photograph = {"Roe\u3000a.jpg": fundus.encoded(fundus.with_drusen())}
    recent = str(date.today() - timedelta(30))
    signed = [
        workspace.create(files, actor="ann", options=Options(eye="OS")).id
        for files in (
            table(patient_id="S-0042"),
            {"Sample.pdf": tmp_path / "a.pdf", "Sample.txt": note} | table(CONE),
            photograph,
            table(NORMAL | {"age": 97}),
            {"a.csv": treated(0, [0])["visits.csv"].replace(b"2023-01-06", recent.encode())},
            table(),
        )
    ]
    workspace.correct(signed[1], thinnest(433, reason=MARKUP), actor="dr_li", expected=1)
    for case in signed:
        workspace.sign(case, actor="dr_li", expected=workspace.summary(case).version)
    workspace.add_files(signed[1], table({"k_max": 61.5}, time=LATER), actor="ann")
    workspace.correct(signed[-1], thinnest(444), actor="ann", expected=1)
    workspace.create(table({"k_max": 62.5}), actor="ann")

    cohort = workspace.export_cohort(out, actor="ann")
    assert cohort.patients == 4 and set(cohort.left_out) == {
        "patient_has_a_newer_case", "corrected_since", "reports_of_patients_over_89",
        "eyes_in_their_first_year",
    }  # fmt: skip
    reports = [json.loads(path.read_bytes()) for path in out.glob("reports/*")]
    text = json.dumps([each | {"citations": {}} for each in reports], ensure_ascii=False)
    text += "".join(path.read_text() for path in out.glob("*.csv")) + str(list(out.rglob("*/*")))
    assert not re.findall(r"Sample|SAMPLE|Roe|S-0042|dr_li|\d{4}-\d\d-\d\d|[0-9a-f]{64}", text)
    assert not any(case in text for case in signed)

    extraction = eyevidence.extract(out / "facts.csv")
    values = {each.value for each in extraction.facts}
    assert not extraction.problems and {433, 90} <= values and not values & {97, 444, 61.5, 62.5}
    labels = csv.DictReader((out / "labels.csv").read_text().splitlines())
    assert ("ectasia", "yes") in {(row["conclusion"], row["verdict"]) for row in labels}
    photographs, problems = read_photographs(out / "photographs.csv", "amd")
    assert photographs.labels.tolist() == [True] and not problems
    lessons = read_reports(out / "reports", workspace.knowledge)
    assert lessons.read == len(reports) == 6 and lessons.approved and not lessons.problems
    assert all(msgspec.convert(each, Report).sentences for each in reports)
    assert {"deidentify", "export", "exclude"} <= {entry.action for entry in workspace.audit()}
    with pytest.raises(Conflict, match="not empty"):
        workspace.export_cohort(out, actor="ann")
