"""What the pages are given: every number has a source, and every source can be shown."""

import io
import re

import openpyxl
import pytest

from tests.helpers import NORMAL
from tests.synthetic import patients
from tests.workstation import running

# Legends, dates, the list of files and the references state nothing about the eye.
UNTRACED = re.compile(
    r"Each bar|Central 9 mm|Dots:|B-scans|Whiskers|Sources:|\d+\. |\d{4}-\d\d-\d\d$|.*SHA-256"
)


@pytest.fixture(scope="module")
def station(tmp_path_factory):
    with running(tmp_path_factory.mktemp("station")) as started:
        yield started


def leaves(blocks):
    for block in blocks:
        if isinstance(block, list):
            yield from leaves(block)
        elif inner := [
            block[key] for key in ("blocks", "columns", "rows", "items") if key in block
        ]:
            yield from leaves(inner)
        else:
            yield block


class Views:
    def __init__(self, station, files):
        self.client, self.path = (
            station.client("viewer"),
            f"/api/views/cases/{station.upload(files)}",
        )

    def get(self, name):
        return self.client.get(f"{self.path}/{name}").raise_for_status().json()

    def post(self, name, body):
        return self.client.post(f"{self.path}/{name}", json=body).raise_for_status().json()

    def place_of(self, fact):
        return self.post("sources", {"facts": [fact]})["facts"][0]["readings"][0]["source"]


@pytest.mark.parametrize("patient", [patients.cornea, patients.retina])
def test_every_number_opens_a_source(station, tmp_path, patient):
    views = Views(station, patient(tmp_path / "files"))
    blocks = list(leaves(map(views.get, ("physician", "patient", "timeline"))))
    numbered = [b for b in blocks if re.search(r"\d", b.get("text", b.get("alt", "")))]
    bare = [b.get("text") or b["alt"] for b in numbered if not b["grounds"]]
    assert len(numbered) > 50 and [text for text in bare if not UNTRACED.match(text)] == []

    places = {}
    for grounds in {str(b["grounds"]): b["grounds"] for b in blocks if b["grounds"]}.values():
        found = views.post("sources", grounds)
        assert any(found.values()), grounds
        assert {fact["id"] for fact in found["facts"]} >= set(grounds.get("facts", ()))
        for fact in found["facts"]:
            for source in (each["source"] for each in fact["readings"]):
                place = {"source": source, "concept": fact["concept"], "eye": fact["eye"]}
                places.setdefault((source["file"], source["method"]), place)
    assert len(places) > 3
    for (file, _), place in places.items():
        is_dicom_element = (place["source"]["cell"] or "").startswith("(")
        assert is_dicom_element or not file or views.post("exhibits", place), place


def workbook(rows):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Read me"])
    sheet = book.create_sheet("Values")
    for row in rows:
        sheet.append(row)
    book.save(content)
    return content.getvalue()


def delimited(separator, encoding):
    def write(rows):
        text = "\r\n".join(separator.join(map(str, row)) for row in rows) + "\r\n"
        return (text if separator == "," else text.replace(".", ",")).encode(encoding)

    return write


@pytest.mark.parametrize(
    "save",
    [workbook, delimited(",", "utf-8-sig"), delimited(";", "cp1252"), delimited("\t", "utf-16")],
)
def test_the_marked_cell_is_the_one_that_was_read(station, save):
    views = Views(station, {"table": save([["eye", *NORMAL], ["OD", *NORMAL.values()]])})
    (cells,) = views.post("exhibits", {"source": views.place_of("OD:k_max")})
    column = cells["columns"].index("D")
    assert cells["marked"] == ["D2"]
    assert [row[column].replace(",", ".") for _, row in cells["rows"]] == ["k_max", "44.6"]


def test_a_far_heading_is_shown_with_the_phrase_that_it_governs(station):
    note = "Left eye:\r\n" + "The patient was comfortable.\r\n" * 30 + "No subretinal fluid.\r\n"
    views = Views(station, {"note.txt": note.encode()})
    (passage,) = views.post("exhibits", {"source": views.place_of("OS:subretinal_fluid")})
    marked = {role: text for text, role in passage["runs"] if role}
    assert marked == {"eye": "Left eye", "assertion": "No", "phrase": "subretinal fluid"}
    assert [" … ", None] in passage["runs"]


def test_a_place_that_the_case_lacks_is_not_found(station):
    views = Views(station, {"note.txt": b"OD: subretinal fluid."})
    real = views.place_of("OD:subretinal_fluid")
    for changed in ({"file": "other.txt"}, {"span": [0, 10**6]}, {"page": 3}, {"series": 2}):
        asked = {"source": real | changed}
        assert views.client.post(f"{views.path}/exhibits", json=asked).status_code == 404
    assert views.client.get(f"{views.path}/scans/0/1").status_code == 404
