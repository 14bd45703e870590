"""What damaged and oversized input once did to the parsers. `tools/fuzz.py` looks for more."""

import io
import json
import tracemalloc
import zipfile

import numpy as np
import pytest
from pydicom import uid

import eyevidence
from tests.synthetic import biometry_objects, drawings, scan_files
from tests.synthetic.parser_inputs import CDA, RECORD, XML, table, word

SIDECAR = {"format": "eyevidence-scan", "images": ["a.png"], "modality": "oct"}
FRAMES = np.full((2, 64, 64), 40, np.uint8)


def repacked(old, new, part="word/document.xml"):
    copy = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(word(["No SRF."]))) as source,
        zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            data = source.read(name)
            target.writestr(name, data.replace(old, new) if name == part else data)
    return copy.getvalue()


def scrambled():
    data = word(["No SRF."])
    at = data.index(b"word/document.xml") + 17
    return data[:at] + b"\xff" * 8 + data[at + 8 :]


def nested(depth):
    return "[" * depth + "]" * depth


DOCUMENTS = {
    "Word, scrambled": (scrambled, "Word document is truncated or damaged"),
    "Word, a span of no number": (
        lambda: repacked(b'gridSpan w:val="2"', b"gridSpan"), "truncated or damaged",
    ),
    "Word, of another namespace": (
        lambda: repacked(b"2006/main", b"2006/other"), "truncated or damaged",
    ),
    "Word, long": (lambda: repacked(b"No SRF.", b"a" * 2_000_001), "too long"),
    "Word, all markup": (lambda: repacked(b"<w:body>", b"<w:p/>" * 5_000_000), "30 MB"),
    "half a character": (lambda: '{"note": "\\ud800"}', "JSON is truncated or damaged"),
    "JSON, deep": (lambda: f'{{"note": {nested(600)}}}', "nested over 50 deep"),
    "XML, deep": (lambda: "<p>a" * 200 + "</p>" * 200, "nested over 50 deep"),
    "JSON under a title": (lambda: f"```json\n{json.dumps(RECORD)}\n```", "other text around it"),
    "XML under a title": (lambda: f"Export\n{XML}", "other text around it"),
    "an unknown entity": (lambda: '<!DOCTYPE a SYSTEM "a.dtd"><a>&b;</a>', "entities"),
}  # fmt: skip


@pytest.mark.parametrize("name", DOCUMENTS)
def test_both_verbs_name_what_is_wrong_with_a_document(write, tmp_path, name):
    make, cause = DOCUMENTS[name]
    path = write("note", make())
    for outcome in (eyevidence.extract(path), eyevidence.deidentify(path, tmp_path / "out")):
        (problem,) = outcome.problems
        assert cause in problem.message


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("<structuredBody>", "<nonXMLBody/><structuredBody>", "only wraps another file"),
        ("<text><list><item>Glaucoma</item></list></text>", "<entry/>", "codes but no text"),
    ],
)
def test_a_clinical_document_without_its_narrative_is_refused(write, old, new, cause):
    assert cause in eyevidence.extract(write("a", CDA.replace(old, new))).problems[0].message


def tables_within_tables():
    opening = b'<w:tbl><w:tr><w:tc/><w:tc><w:tcPr><w:gridSpan w:val="60"/></w:tcPr>'
    inner = opening * 5 + b"<w:p><w:r><w:t>a</w:t></w:r></w:p>" + b"</w:tc></w:tr></w:tbl>" * 5
    return repacked(b"<w:body>", b"<w:body>" + inner)


@pytest.mark.parametrize(
    "make",
    [
        tables_within_tables,
        lambda: f"<a><name>{'b' * 50_000}</name>{'<OD>1</OD>' * 2_000}</a>",
    ],
)
def test_a_small_document_does_not_multiply(write, make):
    eyevidence.extract(write("first", word(["No SRF."])))
    path = write("note", make())
    tracemalloc.start()
    extraction = eyevidence.extract(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert extraction.problems == []
    assert peak < 30_000_000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(SIDECAR)[:-1] + f', "more": {nested(200_000)}}}', "damaged"),
        (json.dumps(SIDECAR | {"images": ["a.png"] * 2}), "each of its images once"),
        (json.dumps(SIDECAR | {"seconds": [1], "elapsed": [1, 2]}), "each of its images once"),
        (json.dumps(SIDECAR | {"time": f"P{'9' * 30}D"}), "not a full date"),
        (json.dumps(SIDECAR | {"images": ["a\0b"]}), "impossible `images`"),
    ],
    ids=["deep", "an image twice", "too many times", "a far day", "no file name"],
)
def test_a_damaged_sidecar_stops_no_other_file(write, tmp_path, text, cause):
    write("scan.json", text), write("note.txt", "No SRF.")
    extraction = eyevidence.extract(tmp_path)
    assert [fact.concept for fact in extraction.facts] == ["subretinal_fluid"]
    assert cause in extraction.problems[0].message


def test_outlines_that_would_take_long_to_fill_are_refused(write):
    whole = ("drusen", "rectangle", [[0, 0], [5000, 5000]])
    path = write("a.json", drawings.labelme("a.png", (5000, 5000), *[whole] * 1000))
    assert "shapes span over" in eyevidence.extract(path).problems[0].message


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"\x10\x00\x20\x00LO", b"\x10\x00\x20\x00LZ"),
        (b"\x22\x00\x19\x10FL", b"\x22\x00\x19\x10US"),
    ],
    ids=["an unknown type", "two numbers for one"],
)
def test_damaged_biometry_is_called_so(tmp_path, old, new):
    path = biometry_objects.write_object(
        tmp_path / "a.dcm", uid.OphthalmicAxialMeasurementsStorage,
        OphthalmicAxialMeasurementsRightEyeSequence=biometry_objects.axial_eye(),
    )  # fmt: skip
    path.write_bytes(path.read_bytes().replace(old, new))
    assert "the DICOM file is" in eyevidence.extract(path).problems[0].message


def test_text_in_place_of_a_scans_frame_count(write):
    data = scan_files.oct_dicom(FRAMES).replace(b"IS\x02\x002 ", b"IS\x02\x00a ")
    assert "the DICOM file is damaged" in eyevidence.extract(write("a", data)).problems[0].message


def test_a_topcon_b_scan_that_claims_a_huge_size(write):
    data = scan_files.topcon(FRAMES)
    width = data.index(b"\xff\x4f\xff\x51") + 8
    path = write("a", data[:width] + b"\xff" * 4 + data[width + 4 :])
    assert "Topcon file is truncated or damaged" in eyevidence.extract(path).problems[0].message


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_surface_that_is_no_number_prints_no_warning(write):
    data = scan_files.vol(FRAMES).replace(b"\xff\xff\x7f\x7f", b"\x01\x00\x80\x7f")
    assert "failed its quality checks" in eyevidence.extract(write("a", data)).problems[0].message


@pytest.mark.parametrize("fault", ["kind", "time"])
def test_a_damaged_record_of_a_heidelberg_archive(write, fault):
    pytest.importorskip("eyepy")
    records = scan_files.e2e_series(FRAMES)
    if fault == "time":
        kind, place, body = records[2]
        records[2] = kind, place, body[:88] + b"\xff" * 8 + body[96:]
    data = bytearray(scan_files.e2e(records))
    if fault == "kind":
        data[data.index(b"MDbData", data.index(b"MDbData") + 1) + 52] = 99
    assert (
        ".e2e file is truncated or damaged"
        in eyevidence.extract(write("a", data)).problems[0].message
    )


def test_a_what_if_that_changes_something_of_neither_eye(tmp_path):
    question = "What /40 the right eye's Kmax were 48.5 D, : 20/40 and age 31? 如果角膜厚度是480"
    assert eyevidence.ask(eyevidence.assess(table(tmp_path)), question).sentences
