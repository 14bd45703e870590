"""Cases: files and measurements in, and the worklist, timeline and versions out."""

import hashlib
import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import msgspec
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import eyevidence
from eyevidence.models.fitted import SHIPPED
from eyevidence.store.errors import BadInput, Conflict, NotFound, WrongPatient
from eyevidence.store.records import Edit, Options
from eyevidence.workflows.workspace_intake import Measurement
from tests.helpers import CONE, NORMAL, conclusion, fact
from tests.synthetic import oct
from tests.synthetic.outlined import true_outlines
from tests.synthetic.scan_files import picture
from tests.test_outlines import ECHO, SQUARE, png
from tests.workspaces import DAY, LATER, new_workspace, table, thinnest, workspace  # noqa: F401

# ruff: noqa: F811
SAMPLES = Path(eyevidence.__file__).with_name("samples")
INJECTED = {"visual_acuity": "6/12", "neovascular_amd": "yes", "anti_vegf_injection": "aflibercept"}


def pain(value="present", time="2025-03-16T09:00"):
    return Measurement(concept="ocular_pain", value=value, eye="OD", time=time)


def pressure(value, time):
    return Measurement(
        concept="intraocular_pressure", value=value, unit="mmHg", eye="OD", time=time
    )


def listed(workspace, **options):
    return [case.id for case in workspace.worklist(actor="ann", **options).cases]


def test_a_stored_case_is_what_assess_gives(workspace, monkeypatch):
    steps = []
    case = workspace.create(SAMPLES, actor="ann", progress=lambda *step: steps.append(step))
    names = sorted(path.name for path in SAMPLES.iterdir())
    assert steps == sorted(steps) and steps[0] == (0, 7) and steps[-1] == (7, 7)

    monkeypatch.chdir(SAMPLES)
    direct, reopened = eyevidence.assess(names, study_id=case.id), workspace.again()
    stored = reopened.result(case.id, actor="ann")
    assert stored.outcome == direct.outcome and stored.case.patient == direct.case.patient
    for one, other in zip(stored.case.files, direct.case.files, strict=True):
        assert one.content == other.content
        for own, read in zip(one.maps, other.maps, strict=True):
            np.testing.assert_array_equal(own.values, read.values)

    view = reopened.case(case.id, actor="ann")
    assert [each.name for each in view.inputs] == names
    for each in view.inputs:
        original = (SAMPLES / each.name).read_bytes()
        assert each.sha256 == hashlib.sha256(original).hexdigest()
        assert reopened.file(case.id, each.name, actor="ann") == original
    assert view.provenance.knowledge == direct.knowledge_version
    assert view.provenance.software == eyevidence.__version__
    assert "amd-outcome" in view.provenance.models
    assert str(SAMPLES) not in msgspec.json.encode(view).decode()


def test_a_later_visit_is_a_new_version_and_a_repeat_is_none(workspace):
    case = workspace.create(table(name="Jane Roe"), actor="ann").id
    later = table(CONE, time=LATER, name="ROE Jane")
    assert [workspace.add_files(case, later, actor="bo").version for _ in range(2)] == [2, 2]
    assert [visit.time for visit in workspace.timeline(case, actor="ann")] == [DAY, LATER]
    old, new = (workspace.result(case, n, actor="ann").assessments[0] for n in (1, 2))
    assert [conclusion(each, "ectasia").verdict for each in (old, new)] == ["no", "yes"]
    assert workspace.file(case, fact(new, "k_max").source.file, actor="ann") == later["exam.csv"]


def test_another_patients_files_are_refused_and_nothing_is_merged(workspace):
    first = workspace.create(table(name="Jane Roe", patient_id="H1"), actor="ann")
    for other in ({"name": "John Doe"}, {"patient_id": "H2"}):
        with pytest.raises(WrongPatient) as refusal:
            workspace.add_files(first.id, table(CONE, time=LATER, **other), actor="ann")
        assert not re.search("Roe|Doe|H[12]", str(refusal.value))
    mixed = table(patient_id="H1") | {"b.csv": table(patient_id="H2")["exam.csv"]}
    with pytest.raises(WrongPatient):
        workspace.create(mixed, actor="ann")
    second = workspace.create(table(CONE, patient_id="h1"), actor="ann")
    assert workspace.summary(first.id) == first
    assert workspace.case(second.id, actor="ann").related == [first.id]


@pytest.mark.parametrize(
    ("files", "options", "cause"),
    [
        ({}, {}, "nothing could be read"),
        ({"a.csv": b""}, {}, "empty"),
        ({"../a.csv": b"x"}, {}, "within a folder"),
        ({"a": b"x", "a/b": b"y"}, {}, "cannot be taken"),
        (table(), {"eye": "both"}, "OD or OS"),
        (table(), {"date": "2099-01-01"}, "future"),
        (table(), {"eyes": {"other.png": "OD"}}, "no such file"),
    ],
)
def test_bad_input_stores_nothing(new_workspace, files, options, cause):
    workspace = new_workspace()
    with pytest.raises(BadInput, match=cause):
        workspace.create(files, actor="ann", options=Options(**options))
    assert not workspace.audit() and not list(workspace.folder.glob("temporary/*"))


def test_what_is_not_there_is_not_found(workspace):
    case = workspace.create(table(), actor="ann").id
    for case_id, version in (
        ("EV-000000000000", 1),
        ("\0", 1),
        (case, 0),
        (case, 2),
        (case, 10**30),
    ):
        with pytest.raises(NotFound):
            workspace.result(case_id, version, actor="ann")
    with pytest.raises(NotFound):
        workspace.file(case, "other.csv", actor="ann")


def test_an_urgent_post_reopens_a_signed_case_and_stays_urgent_until_answered(workspace):
    case = workspace.create(table(INJECTED), actor="ann").id
    workspace.sign(case, actor="ann", expected=1)
    waiting = workspace.create(table(CONE), actor="ann").id
    assert listed(workspace) == [waiting]

    raised = workspace.add_measurements(case, [pain()], actor="monitor", device="Home")
    assert raised.urgency == "emergency" and listed(workspace) == [case, waiting]
    calm = pain("absent", "2025-03-20T09:00")
    for _ in range(2):
        after = workspace.add_measurements(case, [pain(), calm], actor="monitor")
        assert (after.version, after.urgency, after.urgent_version) == (3, "emergency", 2)
    assert workspace.case(case, actor="ann").version.urgency != "emergency"
    posted = [f for v in workspace.timeline(case, actor="ann")[1:] for f in v.facts]
    assert [(f.assertion, f.source.device) for f in posted] == [
        ("present", "Monitor 1"),
        ("absent", "Monitor 2"),
    ]


def test_calm_readings_of_the_same_day_do_not_outvote_a_peak(new_workspace):
    workspace = new_workspace()

    def urgency(*measurements):
        case = workspace.create(table(INJECTED | {"intraocular_pressure": 14}), actor="ann").id
        return workspace.add_measurements(case, measurements, actor="monitor").urgency

    def day(*times):
        return [pressure(v, f"2025-03-16T{t}") for v, t in zip((16, 48, 17), times, strict=True)]

    assert urgency(*day("08:00", "14:00", "20:00")) == "emergency"
    assert urgency(*day("08:00", "08:01", "08:02")) == "routine"
    assert urgency(pressure(48, DAY)) == "emergency"
    sight = [
        Measurement(concept="visual_acuity", value=value, eye="OD", time=f"2025-03-16T{time}")
        for value, time in (("6/12", "08:00"), ("6/12", "12:00"), ("6/60", "20:00"))
    ]
    assert (urgency(*sight[:2]), urgency(*sight)) == ("routine", "urgent")


def test_an_alarm_within_a_backlog_gets_its_own_version(new_workspace):
    workspace = new_workspace()
    case = workspace.create(table(), actor="ann").id
    week = [pressure(v, f"2025-04-{d}T09:00") for d, v in ((20, 15), (10, 16), (14, 48), (12, 33))]
    for _ in range(2):
        after = workspace.add_measurements(case, week, actor="monitor")
        assert (after.version, after.urgency, after.urgent_version) == (3, "emergency", 2)
    posted = [f.value for v in workspace.timeline(case, actor="ann")[1:] for f in v.facts]
    assert posted == [16, 33, 48, 15]
    calm = [pressure(15, f"2025-04-{day}T09:00") for day in (22, 24, 26)]
    assert workspace.add_measurements(case, calm, actor="monitor").version == 4


def test_a_post_that_was_set_aside_does_not_come_back(new_workspace):
    workspace, wrong = new_workspace(), pressure(48, LATER)
    case = workspace.create(table(), actor="ann").id
    workspace.add_measurements(case, [wrong], actor="monitor")
    name = workspace.case(case, actor="ann").inputs[-1].name
    aside = Edit(action="exclude", file=name, reason="Her husband's reading")
    workspace.correct(case, aside, actor="ann", expected=2)
    after = workspace.add_measurements(case, [wrong], actor="monitor")
    assert (after.version, after.urgency) == (3, "routine")


def test_a_monitor_gives_no_name_away_and_learns_none(new_workspace):
    workspace, post = new_workspace(), [pressure(48, LATER)]
    case = workspace.create(table(), actor="ann").id
    workspace.add_measurements(case, post, actor="monitor", device="Jane Roe's phone/2")
    for kind in ("report.json", "physician.html"):
        assert b"Jane Roe" not in workspace.document(case, kind, actor="ann")
        assert b"Jane Roe" in workspace.document(case, kind, actor="ann", identified=True)
    assert "Jane Roe" not in json.dumps(workspace.bundle(case, actor="ann"))

    days = workspace.create({"Jane Roe.csv": b"eye,day,k_max\nOD,0,45\n"}, actor="ann").id
    with pytest.raises(BadInput, match="counts days") as refusal:
        workspace.add_measurements(days, post, actor="monitor")
    assert "Roe" not in str(refusal.value)


def test_erasure_takes_what_a_killed_read_left_and_spares_a_live_one(new_workspace):
    workspace = new_workspace()
    case = workspace.create(table(), actor="ann").id
    killed = (
        "import eyevidence, os, sys\n"
        "eyevidence.Workspace(sys.argv[1]).add_files(sys.argv[2], {'Jane Roe.txt': b'IOP 15'},"
        " actor='ann', progress=lambda *_: os.kill(os.getpid(), 9))"
    )
    ended = subprocess.run([sys.executable, "-c", killed, workspace.folder, case], check=False)
    assert ended.returncode == -signal.SIGKILL and list(workspace.folder.rglob("Jane Roe.txt"))

    def erase(done, total):
        if not done:
            workspace.erase(case, actor="ann")

    assert workspace.create(table(), actor="ann", progress=erase).headlines
    assert not list(workspace.folder.glob("temporary/*"))


def test_a_clinics_own_columns_and_model_are_used_and_named(new_workspace, write):
    fitted = json.loads((SHIPPED / "late-amd/model.json").read_text())
    fitted["link"]["cuts"] = [cut + 1 for cut in fitted["link"]["cuts"]]
    own = {
        "model": write("own/model.json", json.dumps(fitted)).parent,
        "columns": write("map.yaml", "Auge: eye\nStufe: areds_severity\n"),
    }
    path, plain = write("t.csv", "Auge,Stufe\nR,7\n"), new_workspace()
    workspace, supposed = plain.again(**own), ["areds_severity=8"]
    case = workspace.create(path, actor="ann").id
    for result, what_if in (
        (workspace.result(case, actor="ann"), []),
        (workspace.what_if(case, supposed, actor="ann"), supposed),
    ):
        ours, shipped = (
            eyevidence.assess(path, what_if=what_if, **own | more).assessments[0].estimates
            for more in ({}, {"model": None})
        )
        assert result.assessments[0].estimates == ours != shipped
    made = plain.case(case, actor="ann").provenance
    assert workspace.is_current(made) and not plain.is_current(made)
    assert made.models["own"] in json.dumps(plain.bundle(case, actor="ann"))
    with pytest.raises(Conflict, match="not loaded"):
        plain.what_if(case, supposed, actor="ann")


@pytest.mark.parametrize(
    "wrong",
    [
        {"value": 900}, {"value": ""}, {"value": float("nan")}, {"concept": "nonsense"},
        {"eye": None}, {"time": ""}, {"time": "03/04/2025"}, {"time": "2099-01-01"},
        {"unit": None}, {"unit": "mm"}, {"value": "1\n\nOD,2025-03-15,k_max,60,"},
    ],
)  # fmt: skip
def test_one_wrong_measurement_refuses_the_post(new_workspace, wrong):
    workspace = new_workspace()
    case = workspace.create(table(), actor="ann").id
    right = {"concept": "intraocular_pressure", "value": 18, "unit": "mmHg"}
    right |= {"eye": "OD", "time": LATER}
    with pytest.raises(BadInput):
        workspace.add_measurements(case, [pain(), Measurement(**right | wrong)], actor="monitor")
    assert workspace.add_measurements(case, [Measurement(**right)], actor="monitor").version == 2


def test_the_worklist_is_sorted_paged_filtered_and_searched(workspace):
    zoe, zhang, cone, done = (
        workspace.create(table(values, name=name), actor="ann").id
        for values, name in ((NORMAL, "Zoë Müller"), (NORMAL, "张 三"), (CONE, "A_B"), (CONE, "Al"))
    )
    workspace.reject(done, actor="ann", expected=1, comment="Wrong eye")
    assert listed(workspace) == [cone, zoe, zhang]
    page = workspace.worklist(actor="ann", offset=1, limit=1)
    assert (page.total, page.cases[0].id) == (3, zoe)
    assert listed(workspace, status="rejected") == [done]
    assert listed(workspace, status=None, urgency="soon") == [cone, done]
    assert len(listed(workspace, pathway="cornea")) == 3 and not listed(workspace, pathway="corn")
    for search, found in {
        "MULLER, zoe": [zoe], "张三": [zhang], cone.lower(): [cone], "_": [cone], "%": [],
        "'\0": [],
    }.items():  # fmt: skip
        assert listed(workspace, search=search) == found
    with pytest.raises(BadInput):
        workspace.worklist(actor="ann", limit=0)


def test_a_what_if_stores_nothing(workspace):
    case = workspace.create(table(), actor="ann")
    for _ in range(3):
        result = workspace.what_if(case.id, [f"{k}={v}" for k, v in CONE.items()], actor="ann")
    assert conclusion(result.assessments[0], "ectasia").verdict == "yes"
    assert workspace.summary(case.id) == case
    assert not workspace.result(case.id, actor="ann").case.what_if
    assert [entry.action for entry in workspace.audit()] == ["read", "create"]
    with pytest.raises(BadInput, match="unknown concept"):
        workspace.what_if(case.id, ["nonsense=1"], actor="ann")


def test_a_version_keeps_the_knowledge_that_made_it(workspace, write):
    rules = write("rules/own.yaml", "concepts:\n  k_max: {name: {en: Steepest, zh: 最陡}}\n").parent
    case = workspace.again(rules=rules).create(table(), actor="ann").id
    workspace.reassess(case, actor="ann", expected=1)
    old, new = (workspace.result(case, n, actor="ann").knowledge for n in (1, 2))
    assert old.concepts["k_max"].name.en == "Steepest" != new.concepts["k_max"].name.en
    assert b"Steepest" in workspace.document(case, "physician.html", 1, actor="ann")


def test_a_scan_is_kept_whole_and_can_be_given_its_eye_afterwards(new_workspace):
    workspace, scan = new_workspace(), oct.b_scan(oct.Lesion("subretinal_fluid", 0, 0, 900, 110))
    files = {"line.png": picture(scan.frames)}
    options = Options(eye="OS", date=DAY, scale="11.7,3.9", modality="oct")
    with true_outlines(scan):
        case = workspace.create(files, actor="ann", options=Options(modality="oct")).id
        with pytest.raises(Conflict, match="other options"):
            workspace.add_files(case, files, actor="ann", options=options)
        workspace.reread(
            case, ["line.png"], options, reason="From the log", actor="ann", expected=1
        )
    before, after = (workspace.again().result(case, n, actor="ann") for n in (1, 2))
    assert [each.assessments[0].eye for each in (before, after)] == [None, "OS"]
    (kept,) = (each for file in after.case.files for each in file.scans)
    np.testing.assert_array_equal(kept.series.frames, scan.frames)
    assert kept.mask.any() and kept.series.source.file == after.case.files[0].path

    waiting = after.unvalidated[0].concept
    accept = Edit(action="accept", fact=f"OS:{waiting}", reason="Checked on the slice")
    workspace.correct(case, accept, actor="ann", expected=2)
    with true_outlines(scan):
        later = {"next.png": picture(scan.frames, "TIFF")}
        workspace.add_files(
            case, later, actor="ann", options=msgspec.structs.replace(options, date=LATER)
        )
    latest = workspace.result(case, actor="ann")
    assert [(f.concept, f.time) for f in latest.accepted] == [(waiting, DAY)]
    assert [f.time for f in latest.unvalidated if f.concept == waiting] == [LATER]


def test_outlines_are_kept_with_their_picture_and_read_again_with_it(new_workspace):
    workspace = new_workspace()
    files = {"scan.png": png(ECHO), "scan_mask.png": png(SQUARE * 2)}
    case = workspace.create(files, actor="ann", options=Options(modality="ultrasound"))
    for eye in ("OD", "OS"):
        inputs = workspace.case(case.id, actor="ann").inputs
        names = [each.name for each in inputs if each.reading and not each.excluded]
        options = Options(modality="ultrasound", eye=eye)
        case = workspace.reread(
            case.id, names, options, reason="Checked", actor="ann", expected=case.version
        )
        (visit,) = workspace.timeline(case.id, actor="ann")
        assert [(f.eye, f.value) for f in visit.facts if "area" in f.concept] == [(eye, 1200)]


@settings(max_examples=8)
@given(st.lists(st.integers(400, 600), min_size=1, max_size=4))
def test_every_version_stays_as_it_was_made(tmp_path_factory, values):
    with eyevidence.Workspace(folder := tmp_path_factory.mktemp("workspace")) as workspace:
        case = workspace.create(table(), actor="ann").id
        for version, value in enumerate(values, 1):
            workspace.correct(case, thinnest(value), actor="ann", expected=version)
    with eyevidence.Workspace(folder) as workspace:
        for version, value in enumerate([NORMAL["thinnest_pachymetry"], *values], 1):
            assessment = workspace.result(case, version, actor="ann").assessments[0]
            assert fact(assessment, "thinnest_pachymetry").value == value
