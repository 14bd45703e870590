"""A case's way from upload to erasure, over HTTP."""

import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pypdfium2
import pytest
from sklearn.metrics import cohen_kappa_score

import eyevidence
from eyevidence.cli.commands import SAMPLES
from eyevidence.store.ratings import Scores
from tests.chat_server import Response, chat_server, faithful
from tests.helpers import CONE, NORMAL
from tests.synthetic import oct, scan_files
from tests.synthetic.patients import MARKUP
from tests.workspaces import DAY, table
from tests.workstation import parts, running

NAME = "Rowan Quillfeather"


def stores_all(request):
    entries = [{"response": {"status": "201"}} for _ in request.body["entry"]]
    return Response(200, json.dumps({"type": "transaction-response", "entry": entries}).encode())


@pytest.fixture(scope="module")
def station(tmp_path_factory):
    with chat_server(faithful) as model, chat_server(stores_all) as hospital:
        options = "--llm", model.url, "--llm-roles", "draft", "--fhir-server", hospital.url
        with running(tmp_path_factory.mktemp("cases"), *options) as started:
            started.model, started.hospital = model, hospital
            yield started
    log = started.log.read_text()
    assert "ERROR" not in log and "Quillfeather" not in log and "EV-" not in log, log


@pytest.fixture
def reviewer(station):
    return station.client("reviewer")


def new_case(station, values=NORMAL, name=NAME):
    return f"/api/cases/{station.upload(table(values, name=name))}"


def verdicts(answer):
    found = answer.get("report", answer)["assessments"]
    return {each["id"]: each["verdict"] for one in found for each in one["conclusions"]}


def thinnest(value, version, reason="Misread"):
    edit = {"action": "correct", "fact": f"OD:thinnest_pachymetry@{DAY}", "value": value}
    return {"version": version, "edits": [edit | {"reason": reason}]}


def unzipped(answer):
    with zipfile.ZipFile(io.BytesIO(answer.raise_for_status().content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_an_uploaded_folder_is_assessed_as_the_command_does(station, reviewer, tmp_path):
    for file in SAMPLES.glob("pentacam_right*"):
        (tmp_path / file.name).write_bytes(file.read_bytes())
    job = station.finished(reviewer.post("/api/cases", files=parts(tmp_path)))
    assert (job["state"], job["done"], job["total"]) == ("done", 3, 3)
    assert reviewer.get("/api/jobs").json()[0] == job
    assert station.client("admin").get(f"/api/jobs/{job['id']}").status_code == 404

    expected = json.loads(msgspec.json.encode(eyevidence.assess(tmp_path).outcome))
    stored = reviewer.get(f"/api/cases/{job['case_id']}").json()["report"]
    cases = reviewer.get("/api/cases").json()["total"]
    stateless = reviewer.post("/api/assess", files=parts(tmp_path)).json()
    for answer in (stored, stateless):
        assert [each["conclusions"] for each in answer["assessments"]] == [
            each["conclusions"] for each in expected["assessments"]
        ]
    assert reviewer.get("/api/cases").json()["total"] == cases
    assert not [each for each in (station.folder / "jobs").iterdir() if each.is_dir()]


def test_names_as_users_have_them_are_read_and_lead_nowhere(station, reviewer):
    names = [
        "../../up.txt", "/root.txt", "C:\\Users\\me\\win.txt", "..", "note.txt", "a/note.txt",
        "b/./note.txt", "病历\u3000一.txt", "9.41\u202fAM.txt", "长" * 200 + ".txt",
        f"{MARKUP}.txt",
    ]  # fmt: skip
    sent = [("files", (name, f"OD: IOP {10 + at} mmHg")) for at, name in enumerate(names)]
    answer = reviewer.post("/api/extract", files=sent).json()
    found = {fact["value"]: fact["source"]["file"] for fact in answer["facts"]}
    assert sorted(found) == list(range(10, 10 + len(names))) and not answer["problems"]
    assert (found[10], found[11], found[20]) == ("up.txt", "root.txt", f"{MARKUP}.txt")
    assert not list(station.folder.parent.rglob("*.txt"))


def test_numbered_scans_keep_their_order_and_each_folder_its_eye(reviewer):
    frames = oct.volume(slices=3, rows=300, columns=256).frames
    sent = parts({f"left/b{9 + at}.png": scan_files.picture([f]) for at, f in enumerate(frames)})
    options = {"scale": "23.4,3.9,750", "eyes": "OS=left"}
    facts = reviewer.post("/api/extract", files=sent, data=options).json()["facts"]
    assert {(fact["eye"], fact["source"]["file"]) for fact in facts} == {("OS", "left/b9.png")}
    assert "two files are named" in reviewer.post("/api/extract", files=sent * 2).json()["detail"]
    both = {"eyes": ["OS=left", "OD=left"]}
    assert reviewer.post("/api/extract", files=sent, data=both).status_code == 400


def test_a_failed_upload_says_why_and_keeps_no_name(station, reviewer):
    job = station.finished(reviewer.post("/api/cases", files=parts({f"{NAME}.pdf": b""})))
    assert (job["state"], job["code"]) == ("failed", "invalid") and "empty" in job["error"]
    assert all(b"Quill" not in each.read_bytes() for each in station.folder.glob("jobs/*.json"))

    case = new_case(station)
    other = parts(table(CONE, name="Sam Other"))
    assert station.finished(reviewer.post(f"{case}/files", files=other))["code"] == "conflict"
    station.upload(table(time="2025-09-14", name=NAME), case.rpartition("/")[2])
    assert [each["time"] for each in reviewer.get(f"{case}/timeline").json()] == [DAY, "2025-09-14"]


def test_a_file_is_read_again_with_the_date_that_it_lacked(station, reviewer):
    frame = scan_files.picture(oct.volume(slices=3, rows=300, columns=256).frames[1:2])
    case = f"/api/cases/{station.upload({'b.png': frame}, scale='23.4,3.9')}"
    options = {"eye": "OS", "date": DAY, "scale": "23.4,3.9"}
    asked = {"version": 1, "files": ["b.png"], "options": options, "reason": "From the list"}
    assert reviewer.post(f"{case}/rereading", json=asked).json()["version"] == 2
    (visit,) = reviewer.get(f"{case}/timeline").json()
    assert visit["time"] == DAY and {fact["eye"] for fact in visit["facts"]} == {"OS"}
    assert reviewer.post(f"{case}/rereading", json=asked).json()["code"] == "stale"


def test_a_what_if_and_a_question_store_nothing(station):
    case, viewer = new_case(station), station.client("viewer")
    settings = [f"OD:{concept}={value}" for concept, value in CONE.items()]
    supposed = viewer.post(f"{case}/what-if?lang=zh", json={"settings": settings}).json()
    assert verdicts(supposed)["keratoconus"] == "yes" and "圆锥角膜" in str(supposed["sentences"])
    assert viewer.post(f"{case}/what-if", json={"settings": ["OD:k_max=900"]}).status_code == 400
    reply = viewer.post(f"{case}/questions", json={"question": "Is it keratoconus?"}).json()
    assert reply["answered"] and reply["sentences"]
    assert verdicts(viewer.get(case).json())["keratoconus"] == "no"
    assert len(viewer.get(f"{case}/versions").json()) == 1


def test_of_two_reviewers_at_once_one_is_told(station, reviewer):
    case = new_case(station)

    def correct(role, value):
        return station.client(role).post(f"{case}/edits", json=thinnest(value, 1))

    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(correct, ("reviewer", "admin"), ("470", "480")))
    assert sorted(each.status_code for each in answers) == [201, 409]
    for route, more in (("sign-off", {}), ("rejection", {"reason": "No"}), ("fhir/send", {})):
        answer = reviewer.post(f"{case}/{route}", json={"version": 1} | more)
        assert (answer.status_code, answer.json()["code"]) == (409, "stale")
    rejected = reviewer.post(f"{case}/rejection", json={"version": 2, "reason": "Poor scan"})
    assert rejected.json()["status"] == "rejected"
    assert reviewer.post(f"{case}/reassessment", json={"version": 2}).json()["status"] == "open"


def test_a_signed_case_is_frozen_and_exported_and_markup_stays_text(station, reviewer):
    note = f"Date: {DAY}\nDate of birth: 1990-02-17\nOD: no corneal scar {MARKUP} IOP 15 mmHg."
    files = table(name=NAME) | {f"=cmd|{MARKUP}.txt": note.encode()}
    case = f"/api/cases/{station.upload(files)}"
    reviewer.post(f"{case}/edits", json=thinnest("530", 1, f"={MARKUP}")).raise_for_status()
    signed = reviewer.post(f"{case}/sign-off", json={"version": 2, "comment": f"#panic() {MARKUP}"})
    assert signed.json()["status"] == "signed"

    def report(name, **query):
        return reviewer.get(f"{case}/reports/{name}", params={"version": 2} | query)

    page, pdf = (report(name, identified=True) for name in ("physician.html", "physician.pdf"))
    assert NAME in page.text and "&lt;img src=x" in page.text and MARKUP not in page.text
    assert "script-src" not in page.headers["content-security-policy"]
    with pypdfium2.PdfDocument(pdf.content) as document:
        assert f"#panic() {MARKUP}" in document[0].get_textpage().get_text_bounded()
    assert "Quill" not in pdf.headers["content-disposition"]

    bundle = reviewer.get(f"{case}/fhir")
    resources = [entry["resource"] for entry in bundle.json()["entry"]]
    assert {r["status"] for r in resources if r["resourceType"] == "DiagnosticReport"} == {"final"}
    omop, cohort = (unzipped(reviewer.get(f"/api/exports/{each}")) for each in ("omop", "cohort"))
    assert omop["person.csv"] == unzipped(reviewer.get(f"{case}/omop"))["person.csv"]
    assert b"530" in omop["measurement.csv"] and b"530" in b"".join(cohort.values())
    plain = [report(name).content for name in ("physician.html", "patient.html", "report.json")]
    for content in (*plain, bundle.content, *omop.values(), *cohort.values()):
        assert b"Quill" not in content and b"onerror" not in content and b"1990-02" not in content

    reviewer.post(f"{case}/edits", json=thinnest("470", 2)).raise_for_status()
    assert report("physician.pdf", identified=True).content == pdf.content
    assert report("physician.pdf", identified=True, version=3).content != pdf.content


def test_a_bundle_is_sent_to_the_configured_server_and_read_back(station, reviewer):
    case = new_case(station, CONE)
    receipt = reviewer.post(f"{case}/fhir/send", json={"version": 1}).json()
    sent = station.hospital.requests[-1].body
    assert receipt["created"] == len(sent["entry"]) and "Quill" not in json.dumps(sent)
    elsewhere = {"version": 1, "url": station.model.url}
    assert reviewer.post(f"{case}/fhir/send", json=elsewhere).status_code == 400
    station.hospital.answer = lambda _: Response(500)
    assert reviewer.post(f"{case}/fhir/send", json={"version": 1}).status_code == 502
    station.hospital.answer = stores_all

    job = station.finished(reviewer.post("/api/fhir", json=sent))
    again = reviewer.get(f"/api/cases/{job['case_id']}").json()
    assert verdicts(again) == verdicts(reviewer.get(case).json())
    assert reviewer.post("/api/fhir", content=b"OD: IOP 15").status_code == 400


def test_a_model_words_a_new_version(station, reviewer):
    case = new_case(station, CONE)
    reviewer.post(f"{case}/narration", json={"version": 1}).raise_for_status()
    opened = reviewer.get(case).json()
    assert opened["case"]["version"]["cause"] == "narrate"
    assert {each["author"] for each in opened["report"]["sentences"]} == {"model", "template"}
    assert "Quill" not in str(station.model.requests)


def test_a_home_monitor_moves_its_patient_up_the_worklist_once(station, reviewer):
    case = new_case(station, name="Hazel Monitored")
    case_id = case.rpartition("/")[2]
    monitor = station.bearer("reviewer", case_id=case_id, label="Kitchen tonometer")
    pressure = {"concept": "intraocular_pressure", "eye": "OD", "time": "2025-04-01T08:30:00"}
    pressure |= {"value": 17, "unit": "mmHg"}
    loss = pressure | {"concept": "sudden_vision_loss", "value": "present", "unit": None}

    def post(*measurements):
        return monitor.post(f"{case}/measurements", json={"measurements": measurements})

    for wrong in (
        {"unit": None}, {"unit": None, "value": "17"}, {"unit": "mm"}, {"eye": None},
        {"time": "04/01/2025"}, {"time": "2999-01-01"}, {"value": 9000}, {"units": "kPa"},
    ):  # fmt: skip
        assert post(loss, pressure | wrong).status_code == 400, wrong
    assert post(pressure).json() == post(pressure).json() == {"version": 2, "urgency": "routine"}
    assert post(pressure, loss).json() == {"version": 3, "urgency": "emergency"}
    assert reviewer.get("/api/cases").json()["cases"][0]["id"] == case_id
    facts = reviewer.get(f"{case}/timeline").json()[-1]["facts"]
    assert [fact["source"]["device"] for fact in facts] == ["Monitor 1"] * 2
    assert all("Kitchen tonometer" in fact["source"]["file"] for fact in facts)
    useless = {"user": "viewer", "label": "test", "case_id": case_id}
    assert station.client("admin").post("/api/tokens", json=useless).status_code == 400

    admin, search = station.client("admin"), {"text": "monitored hazel"}
    assert reviewer.post("/api/cases/search", json=search).json()["total"] == 1
    assert admin.delete(case).status_code == 204
    assert reviewer.get(case).status_code == 404 and post(pressure).status_code == 401
    assert reviewer.post("/api/cases/search", json=search).json()["total"] == 0
    entries = admin.get("/api/audit", params={"case": case_id}).json()
    assert {"create", "add", "read", "erase"} <= {each["action"] for each in entries}
    assert admin.get("/api/audit/verification").json()["ok"]


def test_erasure_takes_the_refusals_that_name_the_case_s_files(station, reviewer):
    files = {f"{NAME}.csv": table(time="03/04/2025")["exam.csv"]}
    case = f"/api/cases/{station.upload(files, date_order='dmy')}"
    again = reviewer.post(f"{case}/files", files=parts(files), data={"date_order": "mdy"})
    assert NAME in station.finished(again)["error"]
    station.client("admin").delete(case).raise_for_status()
    assert NAME not in reviewer.get(f"/api/jobs/{again.json()['id']}").text


def test_a_bad_field_is_the_caller_s_fault_whatever_it_is_called(station):
    admin = station.client("admin")
    for route, body, field in (
        ("/api/tokens", {"user": "", "label": "test"}, "user"),
        (f"{new_case(station)}/what-if", {"settings": 5}, "settings"),
    ):
        answer = admin.post(route, json=body)
        assert answer.status_code == 400 and field in answer.json()["detail"]


def test_kappa_is_that_of_scikit_learn(station, reviewer):
    first, second = [1, 2, 3, 4, 5, 5, 4, 2, 3, 1], [1, 2, 4, 4, 5, 4, 4, 1, 3, 1]
    with eyevidence.Workspace(station.folder) as workspace:
        for one, other in zip(first, second, strict=True):
            case = workspace.create(table(), actor="test").id
            workspace.rate(case, 1, Scores(other, 5, 5, 5), actor="second")
            scores = {"clarity": one, "traceability": 5, "usefulness": 5, "overall": 5}
            rated = reviewer.post(
                f"/api/cases/{case}/ratings", json={"version": 1, "scores": scores}
            )
            assert rated.status_code == 201
    assert len(reviewer.get(f"/api/cases/{case}/ratings").json()) == 2
    found = {
        each["dimension"]: each
        for each in reviewer.get("/api/agreement").json()
        if "second" in each["raters"]
    }
    for name, weights in (("kappa", None), ("weighted", "quadratic")):
        kappa = found["clarity"][name]
        assert kappa["value"] == pytest.approx(cohen_kappa_score(first, second, weights=weights))
        assert kappa["low"] < kappa["value"] < kappa["high"]
    assert found["overall"]["kappa"]["value"] is None and found["overall"]["exact"] == 1
