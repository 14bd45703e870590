"""Bundles out: valid, private, never misleading, and the same facts when read again."""

import base64
import csv
import hashlib
import json
import random
import re
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pypdfium2
import pytest

import eyevidence
from eyevidence.cli.commands import SAMPLES
from eyevidence.models.fitted import SHIPPED
from eyevidence.models.versions import version_of
from eyevidence.readers import fhir_codes, fhir_terms
from eyevidence.workflows.exchange import SendError, send_fhir
from tests.fhir import check_bundle, elements, of_type, round_trip
from tests.helpers import CONE, HEADER, NORMAL, assess_tables, rows

NOTE = (
    "Name: Rosalind Okafor\nMRN: 5512345\nDOB: 1948-03-17\nDate: 2025-02-03\n"
    "Wet AMD OD with SRF, no IRF. Eylea injected OD today. VA OD 20/60. Target IOP 15 OD. "
    "Mother had keratoconus. Risk of retinal detachment discussed. History of uveitis OS."
)
PATHWAYS = {
    "cornea": rows(CONE, "OD", "2025-01-10 09:30") + rows(NORMAL, "OS", "2025-01-10"),
    "amd_screening": "OD,,amd_photo_score,0.97,\n,,age,78,\n",
    "retina_prognosis": ",T0,age,80,\nOS,T0,neovascular_amd,yes,\n"
    + "".join(
        f"OS,T+{day}d,visual_acuity,{letters},letters\nOS,T+{day}d,anti_vegf_injection,Eylea,\n"
        for day, letters in ((0, 55), (28, 60), (56, 63))
    ),
}


@pytest.fixture(scope="module")
def sample():
    return eyevidence.assess(SAMPLES)


@pytest.fixture(scope="module")
def cone():
    return eyevidence.to_fhir(assess_tables(rows(CONE)), pdf=b"")


def predictions(bundle):
    found = (p for risk in of_type(bundle, "RiskAssessment") for p in risk.get("prediction", []))
    return {each["outcome"]["coding"][0]["code"]: each for each in found}


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("pathway", PATHWAYS)
def test_each_pathway_round_trips(pathway, lang, tmp_path):
    result = assess_tables(PATHWAYS[pathway])
    assert pathway in {each.pathway for each in result.assessments}
    round_trip(result, tmp_path, lang=lang)


def test_devices_keep_their_own_keratometry_for_lens_power(sample, tmp_path):
    def powers(result):
        result = eyevidence.conclude(result.case, what_if=["a_constant=119", "target_refraction=0"])
        return [
            [c.emmetropic_power for c in each.lens_power.lenses[0].calculations]
            for each in result.assessments
        ]

    again = round_trip(sample, tmp_path, identified=True)
    assert powers(again) == powers(sample) and all(powers(sample))
    assert again.case.patient == sample.case.patient


def test_an_index_stays_with_its_own_file(tmp_path):
    tables = "OD,,keratometric_index,1.332,\nOD,,k_flat,43,\n", rows({"k_max": 48.0})
    again = round_trip(assess_tables(*tables), tmp_path)
    assert [f.value for f in again.assessments[0].facts if f.concept == "k_max"] == [48.0]


def test_an_unreadable_value_still_withholds_clearance(write, tmp_path):
    path = write("facts.csv", HEADER + rows(NORMAL) + "OD,,bad_d,lots,\n")
    again = round_trip(eyevidence.assess([path, write("empty.csv", "")]), tmp_path)
    assert any("rejected_value" in c.withheld for c in again.assessments[0].conclusions)


def test_random_facts_round_trip(tmp_path):
    draw, concepts = random.Random(9), eyevidence.load_knowledge().concepts
    every = [key for key, each in concepts.items() if each.takes_facts]
    draw.shuffle(every)
    for turn in range(20):
        times = [["2024-02-29", "2024-06-01T08:05:09"], ["T-3d", "T0", "T+40d"]][turn % 2]
        table = "eye,time,concept,value,unit,assertion,quality\n"
        for key in every[turn::20]:
            concept, assertion = concepts[key], ""
            if concept.is_numeric:
                low, high = concept.bounds
                value = f"{draw.uniform(low, 0 if key == 'cylinder' else high)!r}"
                value += draw.choice(["", "", "!", "*"])
            elif concept.choices and concept.of == "person":
                value = draw.choice(list(concept.choices))
            else:
                value = draw.choice(list(concept.choices) or ["yes"])
                assertion = draw.choice(
                    ["present", "absent", "uncertain", "historical", "hypothetical", "family"]
                )
            eye, quality = draw.choice(["OD", "OS", ""]), draw.choice(["", "", "poor"])
            cells = eye, draw.choice(times), key, value, concept.unit or "", assertion, quality
            table += ",".join(cells) + "\n"
        (tmp_path / "facts.csv").write_text(table)
        result = eyevidence.assess(tmp_path / "facts.csv")
        assert len(result.case.facts) > 30
        round_trip(result, tmp_path)


@pytest.mark.parametrize(
    "path",
    [
        "cases/cornea_paper_case.csv",
        "cases/vein_occlusion_paper_case.csv",
        "data/cornea/pentacam_matrices/case_a",
        "data/biometry/reports/eyestar900_en_01.pdf",
        "data/notes/case_reports/EN100101.txt",
        "data/oct/device_files/spectralis_line.vol",
    ],
)
def test_real_files_round_trip(shared, path, tmp_path):
    again = round_trip(eyevidence.assess(shared / path), tmp_path)
    assert again.case.facts


def test_every_standard_code_is_in_the_terminology(shared):
    def listed(name):
        with (shared / "data/terminology" / name).open(encoding="utf-8") as file:
            return {row[0] for row in csv.reader(file)}

    assert set(fhir_codes._MORE[fhir_terms.LOINC]) <= listed("loinc_eye.csv")
    snomed = {*fhir_codes._MORE[fhir_terms.SNOMED], *fhir_terms.PRESENCE.values()}
    assert (snomed | set(fhir_codes._SITES)) - listed("snomed_eye.csv") == {"18944008", "8966001"}


def test_probabilities_are_percentages():
    result = assess_tables(rows(CONE))
    found = predictions(eyevidence.to_fhir(result, pdf=b""))["keratoconus"]
    (own,) = (c for c in result.assessments[0].conclusions if c.id == "keratoconus")
    assert found["probabilityDecimal"] == pytest.approx(100 * own.probability, abs=1e-4)
    assert found["probabilityDecimal"] > 75 and found["qualitativeRisk"]["text"] == "Yes"
    assert found["outcome"]["text"].startswith("Right eye")


def test_an_abstention_has_no_probability():
    bundle = eyevidence.to_fhir(assess_tables(rows({"k_flat": 43, "k_steep": 44})), pdf=b"")
    found = predictions(bundle)["ectasia"]
    assert found["qualitativeRisk"]["text"] == "Undetermined"
    assert not any("probability" in key for key in found)
    assert {"url": "urn:eyevidence:missing", "valueCode": "k_max"} in found["extension"]


def test_what_ifs_leave_no_trace():
    plain = assess_tables(rows(CONE))
    supposed = eyevidence.conclude(plain.case, what_if=[f"{k}={v}" for k, v in NORMAL.items()])
    one, other = (eyevidence.to_fhir(each, pdf=b"") for each in (plain, supposed))
    for kind in ("Observation", "RiskAssessment", "DiagnosticReport"):
        assert of_type(one, kind) == of_type(other, kind)


def test_basis_is_of_one_eye_and_provenance_names_files_and_versions(sample):
    bundle = eyevidence.to_fhir(sample, pdf=b"signed", status="final")
    by_url = {entry["fullUrl"]: entry["resource"] for entry in bundle["entry"]}
    for risk in of_type(bundle, "RiskAssessment"):
        basis = [by_url[each["reference"]] for each in risk["basis"]]
        (site,) = {each["bodySite"]["text"] for each in basis if "bodySite" in each}
        assert risk["code"]["text"].startswith(site) and risk["status"] == "final"
    (provenance,) = of_type(bundle, "Provenance")
    sources = [by_url[each["what"]["reference"]] for each in provenance["entity"]]
    hashes = {hashlib.sha256(file.read_bytes()).hexdigest() for file in SAMPLES.iterdir()}
    assert {each["identifier"][0]["value"] for each in sources} == hashes
    software = by_url[provenance["agent"][0]["who"]["reference"]]
    versions = {each["type"]["text"]: each["value"] for each in software["version"]}
    assert versions["knowledge"] == sample.knowledge_version and "model amd-photo" in versions
    (report,) = of_type(bundle, "DiagnosticReport")
    assert base64.b64decode(report["presentedForm"][0]["data"]) == b"signed"


def test_a_note_leaves_neither_its_words_nor_its_patient(write, tmp_path):
    result = eyevidence.assess(write("okafor_visit.txt", NOTE), terms=["discussed"])
    bundle = eyevidence.to_fhir(result)
    check_bundle(bundle)
    (report,) = of_type(bundle, "DiagnosticReport")
    pdf = pypdfium2.PdfDocument(base64.b64decode(report.pop("presentedForm")[0]["data"]))
    printed = "".join(page.get_textpage().get_text_range() for page in pdf)
    assert result.study_id in printed and report["status"] == "preliminary"
    words = [each for key, each in elements(bundle) if key not in ("id", "fullUrl", "reference")]
    text = printed + " ".join(each for each in words if isinstance(each, str))
    for private in ("okafor", "rosalind", "5512345", "1948-", "eylea", "discussed", "20/60"):
        assert private not in text.lower()
    (patient,) = of_type(eyevidence.to_fhir(result, identified=True, pdf=b""), "Patient")
    assert patient["birthDate"] == "1948-03-17" and "Okafor" in patient["name"][0]["text"]


def test_what_is_not_the_patients_own_has_no_standard_code(write, tmp_path):
    result = eyevidence.assess(write("note.txt", NOTE))
    aside = [
        each
        for each in of_type(eyevidence.to_fhir(result, pdf=b""), "Observation")
        if {"family", "hypothetical"} & {e.get("valueCode") for e in each.get("extension", [])}
    ]
    assert len(aside) >= 2 and all(len(each["code"]["coding"]) == 1 for each in aside)
    assert eyevidence.write_reports(round_trip(result, tmp_path), tmp_path / "reports")


def test_two_patients_under_one_study_id_share_no_resource():
    results = [assess_tables(rows(values), study_id="P1") for values in (CONE, NORMAL)]
    one, other = (eyevidence.to_fhir(each, pdf=b"")["entry"] for each in results)
    urls = {entry["fullUrl"] for entry in other}
    assert [e["resource"]["resourceType"] for e in one if e["fullUrl"] in urls] == ["Device"]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        bundle = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append((self.headers, bundle))
        urls = [entry["request"]["url"] for entry in bundle["entry"]]
        entries = [{"response": {"status": "200" if u in server.kept else "201"}} for u in urls]
        server.kept.update(urls)
        status, reply = server.answer({"type": "transaction-response", "entry": entries})
        body = json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Location", f"{server.url}/elsewhere")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/fhir"
        server.requests, server.kept, server.answer = [], set(), lambda reply: (200, reply)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_the_command_writes_and_sends_and_twice_adds_nothing(
    run, write, server, tmp_path, monkeypatch
):
    monkeypatch.setenv("EYEVIDENCE_FHIR_TOKEN", "s3cret")
    path = write("facts.csv", HEADER + rows(CONE))
    first = run("export", "fhir", path, "--out", tmp_path / "out", "--send", server.url)
    count = len(server.kept)
    second = run("export", "fhir", path, "--send", server.url)
    assert (first.status, second.status, len(server.kept)) == (0, 0, count)
    assert f"{count} resources new" in first.out and f"0 resources new, {count}" in second.out
    headers, transaction = server.requests[0]
    assert headers["Authorization"] == "Bearer s3cret" and transaction["type"] == "transaction"
    check_bundle(transaction)
    (written,) = (tmp_path / "out").iterdir()
    assert json.loads(written.read_bytes())["type"] == "collection"
    assert run("export", "fhir", path, "--out", written).status == 2
    assert run("export", "fhir", path).status == 2
    assert run("export", "fhir", write("empty.csv", ""), "--json")[:2] == (1, "")


LEAK = {"resourceType": "OperationOutcome", "issue": [{"diagnostics": "Okafor"}]}
FAILED = {"response": {"status": "422 Okafor"}}


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda reply: (401, LEAK), "EYEVIDENCE_FHIR_TOKEN"),
        (lambda reply: (422, LEAK), "refused the bundle"),
        (lambda reply: (503, LEAK), "safe to send"),
        (lambda reply: (307, reply), "redirect"),
        (lambda reply: (200, LEAK), "no FHIR bundle"),
        (lambda reply: (200, reply | {"entry": reply["entry"][1:]}), "each resource"),
        (lambda reply: (200, reply | {"entry": [FAILED, *reply["entry"][1:]]}), r"1 of .*Patient"),
    ],
)
def test_anything_short_of_success_is_an_error(cone, server, answer, cause):
    server.answer = answer
    with pytest.raises(SendError, match=cause) as error:
        send_fhir(cone, server.url)
    assert "Okafor" not in str(error.value) and len(server.requests) == 1


def test_a_silent_or_closed_server_is_an_error(cone):
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{own.getsockname()[1]}"
        with pytest.raises(SendError, match="cannot be reached"):
            send_fhir(cone, url)
        own.listen()
        with pytest.raises(SendError, match="in time"):
            send_fhir(cone, url, timeout=0.05)


@pytest.mark.parametrize(
    "url", ["http://fhir.invalid", "http://localhost.invalid", "https://a:b@fhir.invalid", "fhir"]
)
def test_an_unsafe_address_is_refused_before_any_connection(cone, url, monkeypatch):
    monkeypatch.setattr("urllib3.PoolManager", None)
    with pytest.raises(eyevidence.UsageError):
        send_fhir(cone, url)


def test_the_bundle_names_the_model_that_the_result_was_made_with():
    own = SHIPPED / "amd-outcome"
    bundle = eyevidence.to_fhir(eyevidence.assess(SAMPLES, model=own), pdf=b"")
    versions = [each for device in of_type(bundle, "Device") for each in device.get("version", [])]
    assert {each["type"]["text"]: each["value"] for each in versions}["model own"] == version_of(
        own
    )


def test_only_an_identified_bundle_tells_an_age_over_89(write):
    def ages(bundle):
        values = (each.get("valueQuantity", {}) for each in of_type(bundle, "Observation"))
        return [(v.get("comparator"), v["value"]) for v in values if v.get("unit") == "years"]

    result = eyevidence.assess(write("note.txt", NOTE.replace("1948", "1921") + " Kmax 45 D OD."))
    assert ages(eyevidence.to_fhir(result, identified=True, pdf=b"")) == [(None, 103)]
    bundle = eyevidence.to_fhir(result)
    assert ages(bundle) == [(">=", 90)]
    form = of_type(bundle, "DiagnosticReport")[0]["presentedForm"][0]
    pdf = pypdfium2.PdfDocument(base64.b64decode(form.pop("data")))
    text = " ".join(page.get_textpage().get_text_range() for page in pdf)
    assert not re.search(r"\b103\b", text + json.dumps(bundle))
    again = eyevidence.assess(write("bundle.json", json.dumps(bundle)))
    assert [fact.number for fact in again.case.facts if fact.concept == "age"] == [90]
    earlier = assess_tables(",2020-01-10,age,88,\n" + rows(CONE, time="2025-01-10"))
    assert ages(eyevidence.to_fhir(earlier, pdf=b"")) == [(">=", 85)]
