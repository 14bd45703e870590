"""Every command that reads a table, held to the same ways of saving and spelling it."""

import csv
import io
import re
from datetime import date
from functools import cache, partial
from pathlib import Path

import numpy as np
import openpyxl
import pytest

import eyevidence
from eyevidence.evaluation.predictions import Request, evaluate_table
from eyevidence.evidence import UnusableInput
from eyevidence.training import late_amd, orbscan
from tests.synthetic import fundus, map_pictures, pentacam

DAYS = date(2024, 3, 14), date(2024, 4, 11)
EYES = "OD", "OS"


def text_of(rows, separator=",", end="\n", **dialect):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=end, **dialect).writerows(rows)
    return out.getvalue()


def respelt(rows, kind, spell):
    return [[spell(cell) if isinstance(cell, kind) else cell for cell in row] for row in rows]


def commas(rows):
    return respelt(rows, float, lambda number: str(number).replace(".", ","))


def dated(pattern):
    return lambda rows: text_of(respelt(rows, date, lambda day: day.strftime(pattern)))


def eyes_as(right, left):
    names = dict(zip(EYES, (right, left), strict=True))
    return lambda rows: text_of(respelt(rows, str, lambda cell: names.get(cell, cell)))


def workbook(rows, margin=0):
    """With real number and date cells, behind a cover, and formatted far past the data."""
    book = openpyxl.Workbook()
    book.active.append(["Cover"])
    sheet = book.create_sheet("Data")
    for row in [["Eye clinic"]] * margin + rows:
        sheet.append([cell if cell != "" else None for cell in row])
    sheet["XFD1048576"].number_format = "0.0"
    book.save(out := io.BytesIO())
    return out.getvalue()


SPELLINGS = {
    "semicolons and decimal commas": lambda rows: text_of(commas(rows), ";", "\r\n"),
    "quoted decimal commas": lambda rows: text_of(commas(rows), quoting=csv.QUOTE_ALL),
    "tabs in UTF-16": lambda rows: text_of(rows, "\t", "\r\n").encode("utf-16"),
    "bars and carriage returns": lambda rows: text_of(rows, "|", "\r"),
    "byte-order mark": lambda rows: text_of(rows).encode("utf-8-sig"),
    "GBK": lambda rows: ("眼科门诊检查数据导出\n" + eyes_as("右眼", "左眼")(rows)).encode("gbk"),
    "sep line": lambda rows: "sep=;\r\n" + text_of(commas(rows), ";", "\r\n"),
    "capitals": lambda rows: text_of([[str(cell).upper() for cell in rows[0]], *rows[1:]]),
    "title": lambda rows: "Eye clinic, second floor; all exams\n\n" + text_of(rows),
    "blank rows": lambda rows: "\n" * 40 + text_of(rows, end="\n,,\n") + ",,,\n" * 1000,
    "blank columns": lambda rows: text_of([["", *row, "", ""] for row in rows]),
    "spaces": lambda rows: text_of(rows).replace(",", ", "),
    "no last line end": lambda rows: text_of(rows).rstrip(),
    "Excel": workbook,
    "Excel with a title": partial(workbook, margin=2),
    "day first": dated("%d.%m.%Y"),
    "month first, with a weekday": dated("%a %m/%d/%Y"),
    "Excel's short date": dated("%d-%b-%y"),
    "SAS dates": dated("%d%b%Y"),
    "eyes in words": eyes_as("Right eye (OD)", "left"),
}


def facts(path):
    found = eyevidence.extract(path)
    assert found.facts and not found.problems
    return [
        (each.patient_id, each.eye, each.time, each.concept, each.value) for each in found.facts
    ]


def assessed(path):
    result = eyevidence.assess(path)
    assert result.assessments and not result.problems
    return [[each.probability for each in eye.conclusions] for eye in result.assessments]


def harmonised(path):
    study = eyevidence.harmonise(path)
    assert not study.problems
    return sorted(study.table.rows(), key=str)


def cleaned(path):
    """What can be read from the cleaned file, which names nobody."""
    result = eyevidence.deidentify(path, path.parent / "clean" / path.stem)
    assert not result.problems
    output = Path(result[0].output)
    if output.suffix != ".xlsx":
        assert not re.search("Okafor|M7001|1961-05-23", output.read_text("utf-8"))
    found = eyevidence.extract(output).facts
    assert "M7001" not in {each.patient_id for each in found}
    return [(each.patient_id, each.eye, each.concept, each.value) for each in found]


def predicted(model, *keys):
    def read(path):
        found = eyevidence.predict(model, path)
        assert not found.problems
        return found.table.drop(keys).rows()

    return read


def evaluated(path):
    result, _ = evaluate_table(path, Request(label="label", scores=["risk"], samples=5))
    assert not result.problems
    return result.rows, result.patients, result.scores["risk"].figures["brier"].value


def late_amd_eyes(path):
    return np.nan_to_num(late_amd.read_eyes(path, eyevidence.load_knowledge()), nan=-1).tolist()


def orbscan_exams(path):
    exams = orbscan.read_exams(path)
    return exams.diseased.tolist(), {key: list(each) for key, each in exams.columns.items()}


@cache
def matrix_export(folder):
    text = pentacam.write_exam(folder / "exam")[0].read_text("cp1252")
    rows = csv.reader(text.splitlines(), delimiter=";")
    return [[float(c) if re.fullmatch(r"-?\d+\.\d+", c) else c for c in row] for row in rows]


EXAMS = [
    ["patient_id", "name", "dob", "eye", "date", "k_max", "thinnest_pachymetry"],
    ["M7001", "Ada Okafor", date(1961, 5, 23), "OD", DAYS[0], 45.25, 540],
    ["M7001", "Ada Okafor", date(1961, 5, 23), "OS", DAYS[1], 51.5, 471],
]
READERS = {
    "extract": (facts, EXAMS),
    "extract, long": (
        facts,
        [
            ["eye", "time", "concept", "value", "unit"],
            ["OD", DAYS[0], "k_max", 45.25, "D"],
            ["OS", DAYS[1], "thinnest_pachymetry", 0.471, "mm"],
        ],
    ),
    "assess": (assessed, EXAMS),
    "harmonise": (harmonised, EXAMS),
    "deidentify": (cleaned, EXAMS),
    "Pentacam summary": (
        facts,
        [
            ["Pat-ID:", "D.o.Birth:", "Exam Date:", "Exam Eye:", "Status", "K1 F (D):"],
            ["P1", date(1961, 5, 23), DAYS[1], "OS", "OK", 43.1],
        ],
    ),
    "Pentacam matrix": (facts, matrix_export),
    "predict amd-outcome": (
        predicted("amd-outcome", "eye"),
        [
            ["patient_id", "eye", "date", "va_logmar", "injected", "age"],
            ["a", "OD", DAYS[0], 0.7, 1, 75.5],
            ["a", "OD", DAYS[1], 0.34, 1, 75.5],
        ],
    ),
    "predict amd-photo": (
        predicted("amd-photo", "file"),
        [["file", "age", "hypertension"], ["photo.jpg", 81.5, "yes"]],
    ),
    "predict cornea-maps": (
        predicted("cornea-maps", "eye_id"),
        [["eye_id", "Sag_A"], ["e1", "map.png"]],
    ),
    "evaluate": (
        evaluated,
        [["patient_id", "label", "risk"], *([f"p{n // 2}", n % 2, n / 8] for n in range(6))],
    ),
    "train late-amd": (
        late_amd_eyes,
        [
            ["patient_id", "last_free_year", "first_late_year", "severity", "age", "rs2284665"],
            *([n // 2, 2.5, 3.5 if n else "", 1 + n % 8, 70.5, 1] for n in range(52)),
        ],
    ),
    "fit Orbscan": (
        orbscan_exams,
        [
            ["patient_code", "eye", "label", *orbscan.COLUMNS],
            *(
                [n // 2, EYES[n % 2], "normal" if n < 50 else "keratoconus", *[n + 0.5] * 6]
                for n in range(100)
            ),
        ],
    ),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    (folder / "photo.jpg").write_bytes(fundus.encoded(fundus.with_drusen()))
    map_pictures.draw_map(pentacam.Cornea(), "Sag_A").save(folder / "map.png")
    return folder


@cache
def result_of(reader, content, folder):
    path = folder / f"{hash((reader, content))}.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return READERS[reader][0](path)


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("reader", READERS)
def test_the_result_is_that_of_the_plain_file(folder, reader, spelling):
    rows = READERS[reader][1]
    rows = rows(folder) if callable(rows) else rows
    plain = result_of(reader, text_of(rows), folder)
    assert plain
    assert result_of(reader, SPELLINGS[spelling](rows), folder) == plain


@pytest.mark.parametrize("reader", ["predict amd-outcome", "predict amd-photo", "evaluate"])
def test_a_second_sheet_of_rows_is_not_passed_over(folder, reader):
    book = openpyxl.Workbook()
    for sheet in (book.active, book.create_sheet()):
        for row in READERS[reader][1]:
            sheet.append(row)
    book.save(out := io.BytesIO())
    with pytest.raises(UnusableInput, match="sheets 1 and 2 both hold"):
        result_of(reader, out.getvalue(), folder)


def test_a_shifted_row_of_an_image_cohort_is_not_scored(folder):
    (path := folder / "shifted.csv").write_text("file,age\nphoto.jpg,8,5\n")
    found = eyevidence.predict("amd-photo", path)
    assert found.table["amd"].to_list() == [None]
    assert "row 2: more cells" in found.problems[0].message


def test_another_name_for_the_patient_still_groups_the_rows(folder):
    header, *rows = READERS["evaluate"][1]
    assert result_of("evaluate", text_of([["Subject", *header[1:]], *rows]), folder)[1] == 3


@pytest.mark.parametrize("scores", [("1,250", "980"), ("1.250", "980,5"), ("1.250", "980")])
def test_a_mark_that_may_be_for_thousands_stops_an_evaluation(folder, scores):
    with pytest.raises(eyevidence.UsageError, match="thousands or a decimal"):
        result_of("evaluate", "label;risk\n1;{}\n0;{}\n".format(*scores), folder)


def test_a_device_export_saved_as_a_workbook_is_not_cleaned(folder):
    (path := folder / "export.xlsx").write_bytes(workbook(READERS["Pentacam summary"][1]))
    assert "device's export" in eyevidence.deidentify(path, folder / "refused").problems[0].message
