"""Tries inputs at and just past each size limit, under a cap: python -m benchmarks.limits

One past a limit has to be refused by name. One at a limit has to be taken in, though it may hold
nothing of use. `--all` adds the slow ones, and any other word picks the cases that have it.
"""

import csv
import io
import json
import struct
import subprocess
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image
from pydicom import uid
from reportlab.pdfgen.canvas import Canvas

from benchmarks.timing import COMMAND, row
from eyevidence.imaging.pictures import MAX_PIXELS
from eyevidence.knowledge import located_yaml
from eyevidence.readers import dicom, fhir_resources, files, notes, pdf_text, sheets
from eyevidence.readers.documents import trees
from eyevidence.readers.pdf_reports import MAX_SCANNED_PAGES
from eyevidence.readers.pentacam_export import MAX_GRID_SIDE
from eyevidence.readers.series import MAX_SCAN_BYTES, handover
from tests.synthetic import scan_files

MEMORY_MB, CPU_SECONDS, REFUSAL_SECONDS = 4000, 60, 10
# A child's peak memory starts at its parent's, so commands are started by a small process.
LAUNCHER = f"""
import os, resource, subprocess, sys
resource.setrlimit(resource.RLIMIT_DATA, ({MEMORY_MB * 10**6},) * 2)
resource.setrlimit(resource.RLIMIT_CPU, ({CPU_SECONDS},) * 2)
process = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(process.pid, 0)
print(os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
"""

EXTRACT = "extract", "input", "--json"
FORECAST = "predict", "amd-outcome", "input", "--out", "out.csv"
EVALUATE = "evaluate", "predictions", "input", "--label", "y", "--score", "p", "--out", "out"
CLEAN = "deidentify", "input", "--out", "out", "--key", "key"
YAML = "extract", "none.csv", "--columns", "input"
FACTS, VISITS = "eye,k_max\nOD,45\n", "patient_id,day,va_letters,injected\n1,0,50,1\n"
SCORES = "patient_id,y,p\na,0,0.1\nb,1,0.9\n"
CELL = csv.field_size_limit()
LARGE = "too large"


class Case(NamedTuple):
    """`make` gives the content, or a head and the size that zeros fill it up to."""

    label: str
    make: Callable[[], str | bytes | tuple[bytes, int]]
    refusal: str | None = None
    command: tuple[str, ...] = EXTRACT
    is_slow: bool = False


def both(label, make, limit, refusal=LARGE, command=EXTRACT, is_slow=False):
    yield Case(f"{label}, at the limit", lambda: make(limit), None, command, is_slow)
    yield Case(f"{label}, one more", lambda: make(limit + 1), refusal, command)


def archive(members):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        for name, content in members.items():
            file.writestr(name, content)
    return out.getvalue()


def workbook(rows="", texts="", merges="", sheet_count=1):
    """`rows` is the XML below a header and one row."""

    def line(number, *cells):
        filled = "".join(
            f'<c r="{column}{number}" t="inlineStr"><is><t>{text}</t></is></c>'
            for column, text in zip("AB", cells, strict=True)
        )
        return f'<row r="{number}">{filled}</row>'

    top, numbers = line(1, "eye", "k_max") + line(2, "OD", 45), range(1, sheet_count + 1)
    sheet = f"<worksheet><sheetData>{top}{rows}</sheetData><mergeCells>{merges}</mergeCells>"
    listed = "".join(f'<sheet name="S{n}" sheetId="{n}" r:id="r{n}"/>' for n in numbers)
    links = "".join(
        f'<Relationship Id="r{n}" Type="x/worksheet" Target="worksheets/sheet{n}.xml"/>'
        for n in numbers
    )
    book = '<Relationship Id="r" Type="x/relationships/officeDocument" Target="xl/workbook.xml"/>'
    return archive(
        {
            "_rels/.rels": f"<Relationships>{book}</Relationships>",
            "xl/workbook.xml": f'<workbook xmlns:r="r"><sheets>{listed}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
            "xl/sharedStrings.xml": f"<sst>{texts}</sst>",
        }
        | {f"xl/worksheets/sheet{n}.xml": f"{sheet}</worksheet>" for n in numbers}
    )


def far_cell(number, column="T"):
    return f'<row r="{number}"><c r="{column}{number}"><v>1</v></c></row>'


def filled_table(cells):
    """Of ten columns, with a title that makes up the count."""
    header = "patient_id,eye,k_flat,k_steep,k_max,k_mean,thinnest,cct,axial_length,age\n"
    count, rest = divmod(cells - 10, 10)
    body = "".join(f"p{n},OD,43,44,45,43.5,540,545,{20 + n % 999 / 100},30\n" for n in range(count))
    return "title," * rest + "\n" + header + body


def pdf(pages, lines=("No subretinal fluid in the right eye.",)):
    canvas = Canvas(out := io.BytesIO())
    for _ in range(pages):
        canvas.setFontSize(3)
        if not lines:
            canvas.drawInlineImage(Image.new("L", (60, 80), 128), 0, 0, 595, 842)
        for number, line in enumerate(lines):
            canvas.drawString(10, 820 - 3 * number, line)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def picture(pixels):
    Image.new("1", (10_000, -(-pixels // 10_000))).save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def pixel_bomb():
    data = bytearray(picture(1))
    data[16:24] = struct.pack(">II", 100_000, 100_000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


def scan(frames, rows=16, columns=16, held=None):
    """With `held`, the header declares more frames than the file has."""
    dataset = scan_files.oct_dataset(np.zeros((held or frames, rows, columns), np.uint8))
    dataset.NumberOfFrames = frames
    return scan_files.saved(dataset)


def inflating_dicom():
    dataset = scan_files.oct_dataset(np.zeros((1, 16, 16), np.uint8))
    dataset.file_meta.TransferSyntaxUID = uid.DeflatedExplicitVRLittleEndian
    data = scan_files.saved(dataset)
    header = data[: 144 + struct.unpack_from("<I", data, 140)[0]]
    return header + zlib.compress(bytes(dicom.MAX_INFLATED_BYTES + 1), 1, -zlib.MAX_WBITS)


def grid(side):
    axis = [f"{x:.4f}" for x in np.linspace(-7, 7, side)]
    lines = [";" + ";".join(axis), *(y + ";540" * side for y in reversed(axis))]
    return "\n".join([*lines, "Eye;OD", "QS Status;OK\n"])


def bundle(resources):
    entries = [{"resource": {"resourceType": "Basic", "id": str(n)}} for n in range(resources)]
    return json.dumps({"resourceType": "Bundle", "type": "collection", "entry": entries})


def note(characters):
    return ("No subretinal fluid in the right eye.\n" * (characters // 38 + 1))[:characters]


def table_cases():
    yield from both("Table: filled cells", filled_table, sheets.MAX_FILLED_CELLS, is_slow=True)
    yield from both("Table: blank rows", lambda n: FACTS + "\n" * (n - 2), sheets.MAX_ROWS)
    yield from both(
        "Table: blank columns", lambda n: FACTS.replace("\n", "," * (n - 2) + "\n"), 16_384
    )
    yield from both(
        "Table: blank cells",
        lambda n: FACTS + ("," * 19 + "\n") * (n // 20 - 1) + "," * (16 + n % 20),
        sheets.MAX_CELLS,
    )
    yield from both(
        "Table: one cell", lambda n: f"eye,k_max,comment\nOD,45,{'x' * n}\n", CELL, "a cell is over"
    )
    yield Case("Table: a million blank rows above the header", lambda: "\n" * 10**6 + FACTS)
    yield Case("Table: a number of 100,000 digits", lambda: f"{FACTS}OS,{'1' * 10**5}x\n")
    yield Case("Table: one line of 90 MB", lambda: FACTS + "1" * 9 * 10**7, "a cell is over")
    for name, table, command in (
        ("Table", FACTS, EXTRACT),
        ("Visits", VISITS, FORECAST),
        ("Predictions", SCORES, EVALUATE),
        ("De-identifying", FACTS, CLEAN),
    ):
        wide = table.replace("\n", "," * 10**6 + "\n")
        yield Case(f"{name}: a million blank columns", lambda wide=wide: wide, LARGE, command)
        tall = table + ",,,\n" * 10**6
        yield Case(f"{name}: a million blank rows", lambda tall=tall: tall, None, command)
    yield from both(
        "Visits: rows",
        lambda n: VISITS + "".join(f"{i // 15},{i % 15 * 28},50,1\n" for i in range(n - 1)),
        sheets.MAX_ROWS,
        command=FORECAST,
        is_slow=True,
    )
    for name, table, line, command in (
        ("Visits", VISITS, "{},0,50,1\n", FORECAST),
        ("Predictions", SCORES, "{},0,0.5\n", EVALUATE),
    ):
        text = table + "".join(map(line.format, ["x" * 10**5, *range(10**5)]))
        yield Case(f"{name}: one huge ID among 100,000", lambda text=text: text, LARGE, command)


def workbook_cases():
    span = sheets.MAX_CELLS // 20
    yield from both("Workbook: a far cell", lambda n: workbook(far_cell(n)), span, is_slow=True)
    yield Case("Workbook: many sheets", lambda: workbook(far_cell(span), sheet_count=50), LARGE)
    yield Case(
        "Workbook: cells that name no place",
        lambda: workbook(f'<row r="1000000">{"<c><v>1</v></c>" * 16_000}</row>'),
        LARGE,
    )
    yield Case(
        "Workbook: a million formatted blank rows",
        lambda: workbook(
            "".join(f'<row r="{n}"><c r="XFD{n}" s="1"/></row>' for n in range(3, 10**6))
        ),
        is_slow=True,
    )
    yield Case(
        "Workbook: one long text in 100,000 cells",
        lambda: workbook(
            "".join(f'<row r="{n}"><c r="A{n}" t="s"><v>0</v></c></row>' for n in range(3, 10**5)),
            f"<si><t>{'x' * 30_000}</t></si>",
        ),
        LARGE,
    )
    yield Case(
        "Workbook: 100,000 merges of the same cells",
        lambda: workbook(far_cell(10**5, "A"), merges='<mergeCell ref="A3:A99999"/>' * 10**5),
        "damaged",
    )
    bomb = sheets.MAX_UNPACKED_BYTES + 1
    yield Case("Workbook: zip bomb", lambda: workbook(" " * bomb), LARGE)


def other_cases():
    yield from both("File: bytes", lambda n: (b"", n), files.MAX_FILE_BYTES)
    yield from both("Pentacam grid: side", grid, MAX_GRID_SIDE, is_slow=True)
    yield from both("Note: characters", note, notes.MAX_CHARACTERS, "too long", is_slow=True)
    yield Case("Note: one word", lambda: "a" * notes.MAX_CHARACTERS, is_slow=True)
    yield Case("Note: one line of 90 MB", lambda: "no fluid " * 10**7, "too long")
    yield Case(
        "Word: zip bomb",
        lambda: archive({"word/document.xml": bytes(sheets.MAX_UNPACKED_BYTES + 1)}),
        LARGE,
    )
    yield from both(
        "JSON: characters", lambda n: '{"a": 1' + " " * (n - 8) + "}", trees.MAX_CHARACTERS
    )
    yield from both(
        "XML: depth", lambda n: "<a>" * (n + 1) + "no fluid" + "</a>" * (n + 1), trees.MAX_DEPTH
    )
    yield from both("FHIR: resources", bundle, fhir_resources.MAX_RESOURCES, is_slow=True)
    yield from both("PDF: pages", pdf, pdf_text.MAX_PAGES)
    yield Case("PDF: scanned pages, one more", lambda: pdf(MAX_SCANNED_PAGES + 1, ()), LARGE)
    yield Case("PDF: 60,000 characters on a page", lambda: pdf(1, ["x" * 300] * 200), LARGE)
    yield from both("Image: pixels", picture, MAX_PIXELS, is_slow=True)
    yield Case("Image: pixel bomb", pixel_bomb, LARGE)
    yield from both("Scan: frames", scan, handover.MAX_FRAMES, is_slow=True)
    frames = handover.MAX_VOXELS // 10**6
    yield Case("Scan: voxels, at the limit", lambda: scan(frames, 1000, 1000), is_slow=True)
    yield Case("Scan: voxels, a frame more", lambda: scan(frames + 1, 1000, 1000, 1), LARGE)
    yield Case("Scan: bytes, one more", lambda: (scan(1), MAX_SCAN_BYTES + 1), LARGE)
    yield Case("DICOM: deflate bomb", inflating_dicom, LARGE)
    yield Case("YAML: bytes, one more", lambda: "#" * (located_yaml.MAX_BYTES + 1), "MB", YAML)
    yield Case("YAML: nested 100,000 deep", lambda: "[" * 10**5, "depth", YAML)


def fault_of(case, status, seconds, message):
    if status not in (0, 1, 2) or "Traceback" in message or "Error)" in message:
        return "crashed, or reached the cap"
    if case.refusal is None:
        return "refused" if "too l" in message else None
    if case.refusal not in message:
        return "not refused"
    return "refused slowly" if seconds > REFUSAL_SECONDS else None


def attempt(case):
    content = case.make()
    head, size = content if isinstance(content, tuple) else (content, None)
    with tempfile.TemporaryDirectory() as folder:
        with Path(folder, "input").open("wb") as file:
            file.write(head.encode() if isinstance(head, str) else head)
            file.truncate(size)
        command = [sys.executable, "-c", LAUNCHER, COMMAND, *case.command]
        done = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
    status, seconds, megabytes = map(float, done.stdout.split())
    fault = fault_of(case, status, seconds, done.stderr)
    outcome = "refused" if case.refusal else "taken in" if status else "read"
    shown = f"**{fault}**: {' '.join(done.stderr.split())[-150:]}" if fault else outcome
    row(case.label, shown, f"{seconds:.1f} s", f"{megabytes:.0f} MB")
    sys.stdout.flush()
    return fault


def main(words):
    picked = [word for word in words if word != "--all"]
    row("Input", "Outcome", "CPU time", "Peak memory")
    row("---", "---", "---", "---")
    faults = [
        attempt(case)
        for case in (*table_cases(), *workbook_cases(), *other_cases())
        if (any(word in case.label for word in picked) if picked else words or not case.is_slow)
    ]
    print(f"\n{sum(map(bool, faults))} of {len(faults)} failed")
    return any(faults)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
