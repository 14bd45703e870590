"""A small sound input for each parser, to be retyped or damaged."""

import io
import json
import re
from pathlib import Path

import docx
import numpy as np
from pydicom import uid

import eyevidence
from eyevidence.evidence.scans import Spacing
from tests.helpers import HEADER, NORMAL, rows
from tests.synthetic import biometry_objects as biometry
from tests.synthetic import drawings, iolmaster500, scan_files

NOTE = """Name: Ada O'Quill
DOB: 3 February 1950
MRN: 4471
Date: 2025-03-14

72 y/o woman with wet AMD OD s/p Eylea x3, q8w. She doesn't have floaters. Mother had glaucoma.
POH: LASIK OU in 2009. Last IVA OD 2025-02-10.
VA OD 20/40-2 ph 20/25, OS 0.10 logMAR
IOP 14/17 mmHg
OD: -3.25 -1.00 x 90. K 43.25/44.50 @ 90. AL 23.45 mm. CCT 540 um.
OS: Fuchs' dystrophy, no sub-retinal fluid, ?CNV. CMT 412 (was 520).

Plan: return if flashes. Call Dr Brown on 0113 496 0123.
"""
CHINESE = """姓名：张伟 性别：男 年龄：65岁
病历号：4471 出生日期：1960年2月3日
就诊日期：2025年3月14日
主诉：右眼视物变形3周。否认糖尿病史。母亲患青光眼。
视力：右眼0.3，左眼1.0
眼压：右眼14mmHg，左眼17mmHg
验光：右眼-3.00DS/-1.00DC×180°
右眼黄斑水肿，未见视网膜下液。左眼玻璃膜疣(-)。
"""
EXAM = [("", "OD", "OS"), ("IOP", "14", "17"), ("Macula", "subretinal fluid", "no drusen")]
RECORD = {
    "patient": {"name": "Ada O'Quill", "id": "4471", "birthDate": "1950-02-03"},
    "visits": [
        {
            "date": "2025-03-14",
            "history": "History of hypertension.",
            "exam": [{"eye": "OD", "IOP": {"value": 14, "unit": "mmHg"}, "macula": "drusen"}],
            "findings": [{"name": "CNV", "OD": True, "OS": False}],
        }
    ],
}
XML = """<?xml version="1.0"?>
<note date="2025-03-14"><patient id="4471"><name>Ada O'Quill</name></patient>
<p>History of <b>hypertension</b>.</p>
<right_eye><IOP>14</IOP><macula>subretinal fluid</macula></right_eye>
<exam eye="OS"><AL>23.45</AL><drusen>false</drusen></exam></note>"""
CDA = """<?xml version="1.0"?>
<ClinicalDocument xmlns="urn:hl7-org:v3"><id root="2.25.1" extension="99120"/>
<title>Glaucoma clinic</title><effectiveTime value="20250314093000"/>
<recordTarget><patientRole><id root="2.16.840.1.113883.4.1" extension="219-09-9999"/>
<id root="2.25.2" extension="4471"/><addr nullFlavor="UNK"/>
<patient><name><prefix>Mrs</prefix><given>Ada</given><family>O'Quill</family></name>
<birthTime value="19500203"/></patient></patientRole></recordTarget>
<author><time value="20250316"/><assignedAuthor><assignedPerson><name>Tom Brown</name>
</assignedPerson></assignedAuthor></author>
<component><structuredBody><component><section><code code="10157-6"/><title>Family History</title>
<text><list><item>Glaucoma</item></list></text></section></component>
<component><section><title>Examination</title><text><paragraph>OD: no drusen.</paragraph>
<table><thead><tr><th/><th>Right</th><th>Left</th></tr></thead>
<tbody><tr><td>IOP</td><td>14</td><td>17</td></tr></tbody></table></text>
<entry><observation negationInd="true"><value displayName="Drusen"/></observation></entry>
</section></component></structuredBody></component></ClinicalDocument>"""
SETTINGS = "OD:k_max=48.5 D & age=31 & OS:visual_acuity=20/40-2 & keratoconus=no & sphere=-3,25"
QUESTION = "What if the right eye's Kmax were 48.5 D, VA 20/40 and age 31? 如果角膜厚度是480呢？"


def word(lines, exam=EXAM):
    document, file = docx.Document(), io.BytesIO()
    document.sections[0].header.paragraphs[0].text = "Eye clinic"
    for line in lines:
        document.add_paragraph(line)
    if exam:
        table = document.add_table(len(exam) + 1, 3)
        for row, texts in zip(table.rows, exam, strict=False):
            for cell, text in zip(row.cells, texts, strict=True):
                cell.text = text
        table.cell(len(exam), 1).merge(table.cell(len(exam), 2))
    document.save(file)
    return file.getvalue()


def table(folder):
    values = NORMAL | {"age": 30, "sphere": -3, "dry_eye": "no"}
    (path := folder / "table.csv").write_text(HEADER + rows(values, time="2025-03-14"))
    return path


def rules():
    """The manual's longest example."""
    page = Path(__file__).parents[2] / "docs" / "rules.md"
    examples = re.findall(r"```yaml\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    return max(examples, key=len).encode()


def files(folder, result):
    """By parser: file names and their content. `result` is an assessment to export."""
    frames = np.random.default_rng(0).integers(0, 256, (2, 64, 64), np.uint8)
    frames[:, 8:] = 40
    spacing, picture = Spacing(11.7, 3.9, 120), drawings.png(frames[0])
    surfaces = {"ilm": np.full((2, 64), 20.0), "bm": np.full((2, 64), 40.0)}
    sidecar = {
        "format": "eyevidence-scan", "images": ["a.png"], "modality": "oct", "eye": "OD",
        "time": "2025-03-14", "spacing": {"across": 11.7, "down": 3.9}, "seconds": [1.0],
    }  # fmt: skip
    beside = {"a.png": picture, "scan.json": json.dumps(sidecar).encode()}
    shapes = [
        ("subretinal fluid", "polygon", [[5, 5], [30, 5], [20, 30]]),
        ("drusen", "circle", [[40, 40], [45, 40]]),
        ("ilm", "linestrip", [[0, 20], [63, 22]]),
    ]
    eye = {
        "OphthalmicAxialMeasurementsRightEyeSequence": biometry.axial_eye(AnteriorChamber=3.1),
        "KeratometryRightEyeSequence": biometry.item(**biometry.meridians()),
        "IntraocularLensCalculationsRightEyeSequence": biometry.calculation(),
    }
    biometry.write_object(folder / "object", uid.IntraocularLensCalculationsStorage, **eye)
    iolmaster500.write_dicom(folder / "private")
    texts = {
        "note": ("note.txt", NOTE + "\n" + "\n".join(map("\t".join, EXAM))),
        "chinese": ("note.txt", CHINESE),
        "json": ("note.json", json.dumps(RECORD)),
        "xml": ("note.xml", XML),
        "cda": ("note.xml", CDA),
        "fhir": ("bundle.json", json.dumps(eyevidence.to_fhir(result))),
    }
    return {
        **{name: {file: text.encode()} for name, (file, text) in texts.items()},
        "word": {"note.docx": word(NOTE.splitlines()[:6])},
        "vol": {"scan.vol": scan_files.vol(frames, spacing, surfaces=surfaces)},
        "e2e": {"scan.e2e": scan_files.e2e(scan_files.e2e_series(frames, surfaces=surfaces))},
        "fda": {"scan.fda": scan_files.topcon(frames, spacing, surfaces=surfaces)},
        "fds": {"scan.fds": scan_files.topcon(frames, spacing, is_raw=True)},
        "oct": {"scan.dcm": scan_files.oct_dicom(frames, spacing)},
        "sidecar": dict(reversed(beside.items())),
        "labelme": {"a.json": drawings.labelme("a.png", (64, 64), *shapes).encode(), **beside},
        "mask": {"a_mask.png": drawings.png(drawings.block((64, 64), 5, 5, 30, 30)), **beside},
        "biometry": {"object.dcm": (folder / "object").read_bytes()},
        "iolmaster": {"private.dcm": (folder / "private").read_bytes()},
    }
