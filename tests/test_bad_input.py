import os
import random
import struct
import zipfile
import zlib

import openpyxl
import pytest
from pydicom import uid
from reportlab.pdfgen.canvas import Canvas

import eyevidence
from tests.helpers import HEADER, NORMAL, rows
from tests.synthetic.iolmaster500 import write_dicom
from tests.synthetic.iolmaster700 import write_report
from tests.synthetic.pentacam import write_exam


def cut(path, share=0.6):
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * share)])
    return path


def holding(content):
    return lambda path: (path.write_bytes(content), path)[1]


def oversized(path):
    with path.open("wb") as file:
        file.truncate(100_000_001)
    return path


def other_pdf(text, pages=1):
    def make(path):
        canvas = Canvas(str(path))
        for _ in range(pages):
            canvas.drawString(100, 700, text)
            canvas.showPage()
        canvas.save()
        return path

    return make


def workbook(cell="B1"):
    def make(path):
        book = openpyxl.Workbook()
        book.active["A1"], book.active[cell] = "k_max", "eye"
        book.save(path)
        return path

    return make


def archive(path):
    with zipfile.ZipFile(path, "w") as zipped:
        zipped.writestr("content.xml", "<document/>")
    return path


def inflating_dicom(path):
    data = write_dicom(path, syntax=uid.DeflatedExplicitVRLittleEndian).read_bytes()
    header = data[: 144 + struct.unpack_from("<I", data, 140)[0]]
    path.write_bytes(header + zlib.compress(bytes(101_000_000), 1, wbits=-zlib.MAX_WBITS))
    return path


BAD_FILES = {
    "missing": (lambda path: path, "no such file"),
    "empty folder": (lambda path: (path.mkdir(), path)[1], "no readable file"),
    "empty": (holding(b""), "empty"),
    "oversized": (oversized, "too large"),
    "too many pages": (other_pdf("page", 201), "too large"),
    "too many cells": (holding(b"eye,k_max\n" + b"a,b\n" * 1_000_001), "too large"),
    "far-off cell": (workbook("XFD1048576"), "too large"),
    "inflating DICOM": (inflating_dicom, "too large"),
    "encrypted": (lambda path: write_report(path, password="secret"), "encrypted"),
    "truncated PDF": (lambda path: cut(write_report(path)), "truncated"),
    "truncated DICOM": (lambda path: cut(write_dicom(path)), "truncated"),
    "truncated workbook": (lambda path: cut(workbook()(path)), "truncated"),
    "truncated export": (lambda path: cut(write_exam(path)[0]), "truncated"),
    "truncated table": (holding(f"{HEADER}OD,,k_max,4".encode()), "truncated"),
    "unrelated PDF": (other_pdf("1.25 " * 40), "not an IOLMaster 700"),
    "scanned PDF": (other_pdf(""), "no text layer"),
    "unrelated table": (holding(b"item,price\ntea,3\n"), "not a supported file"),
    "rich text": (holding(b"{\\rtf1 no fluid}"), "Rich Text"),
    "truncated JSON": (holding(b'{"note": "no flu'), "truncated"),
    "deep JSON": (holding(b'{"a":' * 100_000), "nested"),
    "truncated XML": (holding(b"<?xml version='1.0'?><note>no flu"), "truncated"),
    "XML entities": (holding(b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), "entities"),
    "FHIR": (holding(b'{"resourceType": "Condition", "text": "CNV"}'), "coded records"),
    "noise": (holding(random.Random(0).randbytes(5000)), "not a supported file"),
    "image": (holding(b"\x89PNG\r\n\x1a\n" + bytes(100)), "a damaged one"),
    "other archive": (archive, "not an Excel workbook"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_one_line_names_the_file_and_the_cause_and_the_rest_is_read(run, write, tmp_path, kind):
    make, cause = BAD_FILES[kind]
    bad = make(tmp_path / "bad")
    done = run("assess", bad, write("good.csv", HEADER + rows(NORMAL)), "--json")
    (line,) = done.err.splitlines()
    assert line.startswith(f"{bad}: ")
    assert cause in line.removeprefix(str(bad))
    assert done.status == 1
    assert [each["summary"] for each in done.json["assessments"]] == ["found_physiological"]
    assert [problem["file"] for problem in done.json["problems"]] == [str(bad)]


@pytest.mark.parametrize("make", [write_report, write_dicom, lambda path: write_exam(path)[0]])
def test_a_file_cut_anywhere_never_gives_a_wrong_value_or_stays_silent(tmp_path, write, make):
    original = make(tmp_path / "original")
    whole = {(each.concept, each.value) for each in eyevidence.extract(original).facts}
    data = original.read_bytes()
    for end in random.Random(0).sample(range(1, len(data) - 40), 25):
        extraction = eyevidence.extract(write("cut", data[:end]))
        assert {(each.concept, each.value) for each in extraction.facts} <= whole
        assert extraction.problems


def test_existing_reports_are_never_changed(run, write, tmp_path):
    good, out = write("good.csv", HEADER + rows(NORMAL)), tmp_path / "out"
    run("assess", good, "--out", out, "--study-id", "S1")
    before = {path: path.read_bytes() for path in out.iterdir()}
    assert len(before) == 5

    run("assess", good, "--out", out, "--study-id", "S1")
    assert run("assess", write("empty.pdf", ""), "--out", out, "--study-id", "S1").status == 1
    assert set(out.iterdir()) == set(before)
    run("assess", good, tmp_path / "empty.pdf", "--out", out, "--study-id", "S1")
    assert len(list(out.glob("S1-2_*"))) == 5
    assert {path: path.read_bytes() for path in before} == before


def test_a_failed_write_leaves_no_part_behind(run, write, tmp_path, monkeypatch):
    good, out = write("good.csv", HEADER + rows(NORMAL)), tmp_path / "out"
    real_open = os.open

    def full_disk(path, *arguments, **options):
        if str(path).endswith("patient.en.pdf"):
            raise OSError(28, "No space left on device")
        return real_open(path, *arguments, **options)

    monkeypatch.setattr(os, "open", full_disk)
    done = run("assess", good, "--out", out)
    assert "No space left" in done.err
    assert (done.status, list(out.iterdir())) == (2, [])
