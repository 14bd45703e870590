import datetime

import openpyxl
import pytest

import eyevidence
from tests.helpers import HEADER, values

WIDE = "eye,time,k_max,thinnest_pachymetry\nOD,2025-03-14,45.25,540\nOS,2025-03-14,51.5,\n"
FACTS = {
    ("OD", "2025-03-14", "k_max", 45.25),
    ("OD", "2025-03-14", "thinnest_pachymetry", 540),
    ("OS", "2025-03-14", "k_max", 51.5),
}


def read(path, **options):
    extraction = eyevidence.extract(path, **options)
    assert extraction.problems == []
    return {(each.eye, each.time, each.concept, each.value) for each in extraction.facts}


@pytest.mark.parametrize(
    "content",
    [
        WIDE,
        WIDE.upper(),
        WIDE.replace(",", ";").replace(".", ","),
        WIDE.replace(",", "\t").encode("utf-16"),
        "\ufeffClinic export, March\n\n" + WIDE.replace("\n", "\r\n\r\n"),
        WIDE.replace("thinnest_pachymetry", "Thinnest (µm)").encode("cp1252"),
        WIDE.replace("thinnest_pachymetry", "thinnest_mm").replace("540", "0.54"),
        WIDE.replace("OD", "right").replace("OS", "L").replace("51.5,", "51.5 D,n/a"),
        WIDE.replace("\nOD", "\n,,D,µm\nOD"),
        *(
            WIDE.replace("2025-03-14", date)
            for date in ("14/03/2025", "3/14/2025", "14.3.2025", "14 Mar 2025", "2025年3月14日")
        ),
        "眼别,日期,最大K值,最薄点厚度\n右眼,2025/3/14,45.25,540\n左眼,2025/3/14,51.5,\n".encode(
            "gbk"
        ),
        "Date,OD Kmax (D),k_max_OS,Right thinnest\n2025-03-14,45.25,51.5,540\n",
        "concept,time,OD,OS\nKmax,2025-03-14,45.25,51.5\nthinnest,2025-03-14,540,---\n",
        HEADER + "OD,2025-03-14,k_max,45.25,D\nOS,2025-03-14,Kmax,51.5,dpt\n"
        "OD,2025-03-14,thinnest_pachymetry,0.540,mm\nOS,2025-03-14,thinnest_pachymetry,,um\n",
    ],
    ids=lambda content: ascii(content[:45]),
)
def test_a_table_as_people_save_it(write, content):
    assert read(write("table.dat", content)) == FACTS


def test_excel_with_a_cover_sheet_and_a_title(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Cover"])
    sheet, day = workbook.create_sheet(), datetime.date(2025, 3, 14)
    for row in (
        [None, "Title"],
        [None, "eye", "time", "k_max", "thinnest_pachymetry"],
        [None, "OD", day, 45.25, 540],
        [None, "OS", day, "51,5"],
    ):
        sheet.append(row)
    workbook.save(tmp_path / "t.xlsx")
    assert read(tmp_path / "t.xlsx") == FACTS
    source = eyevidence.extract(tmp_path / "t.xlsx").facts[-1].source
    assert (source.sheet, source.cell, source.text) == (2, "D4", "51,5")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("OD,,k_max,452,D", "plausible"),
        ("OD,,thinnest_pachymetry,0.54,", "plausible"),
        ("OD,,k_max,45,kg", "unit"),
        ("OD,,k_max,45 D,mm", "contradicts"),
        ("OD,,k_max,>50,D", "not a number"),
        ("OD,,k_max,45,2,D", "decimal comma"),
        ("OD,,k_maxx,45,D", "did you mean `k_max`"),
        ("1,,k_max,45,D", "not an eye"),
        ("OD,March 2025,k_max,45,D", "not a full date"),
        ("OD,45719,k_max,45,D", "not a full date"),
        ("OD,,visual_acuity,0.5,", "needs its unit"),
        ("OD,,visual_acuity,6/12 ph,", "Snellen"),
        ("OD,,vogt_striae,-1,", "not one of"),
        ("OD,,vogt_striae,no?,", "not one of"),
        ("OD,,cylinder,+1.5,D", "plus cylinder"),
    ],
)
def test_a_bad_row_names_its_cause_and_the_rest_is_read(write, row, cause):
    extraction = eyevidence.extract(write("t.csv", f"{HEADER}{row}\nOS,,k_max,44,D\n"))
    assert values(extraction) == {("OS", "k_max"): 44}
    (problem,) = extraction.problems
    assert cause in problem.message


def test_an_ambiguous_date_refuses_the_table_until_its_order_is_given(write):
    path = write("t.csv", "eye,date,k_max\nOD,01/01/2025,44\nOD,03/04/2025,45\n")
    refused = eyevidence.extract(path)
    assert not refused.facts
    assert "--date-order" in refused.problems[0].message
    assert ("OD", "2025-04-03", "k_max", 45) in read(path, date_order="dmy")
    assert ("OD", "2025-03-04", "k_max", 45) in read(path, date_order="mdy")


def test_one_date_settles_the_order_of_the_others(write):
    path = write("t.csv", "eye,date,k_max\nOD,25/01/2025,44\nOD,03/04/2025,45\n")
    assert ("OD", "2025-04-03", "k_max", 45) in read(path)


@pytest.mark.parametrize(
    ("cell", "logmar"),
    [("20/200,", 1), ("6/6,", 0), ("20/200-2,", 1.04), ("0.1,decimal", 1), ("70,letters", 0.3)],
)
def test_acuity_scales(write, cell, logmar):
    path = write("t.csv", f"{HEADER}OD,,visual_acuity,{cell}\n")
    assert read(path) == {("OD", None, "visual_acuity", logmar)}


def test_a_plus_cylinder_is_transposed(write):
    path = write("t.csv", "eye,sphere,cylinder,cylinder_axis\nOD,-4,+1.5,90\n")
    expected = {"sphere": -2.5, "cylinder": -1.5, "cylinder_axis": 180}
    assert read(path) == {("OD", None, *item) for item in expected.items()}


def test_marks_and_a_quality_column_flag_values(write):
    path = write("t.csv", "eye,k_max,k_flat,QS\nOD,45 (!),43,OK\nOS,45,43*,Blinking\n")
    flags = [each.flags for each in eyevidence.extract(path).facts]
    assert flags == [["borderline"], [], ["quality"], ["edited", "quality"]]


def test_both_eyes_the_person_and_assertions(write):
    table = (
        "eye,concept,value,assertion\nOU,vogt_striae,no,\nOD,age,30,\nOS,keratoconus,yes,family\n"
    )
    assert values(eyevidence.extract(write("t.csv", table))) == {
        ("OD", "vogt_striae"): "absent",
        ("OS", "vogt_striae"): "absent",
        (None, "age"): 30,
        ("OS", "keratoconus"): "family",
    }


def test_a_hospitals_own_columns(write):
    path = write("t.csv", "Auge,Steilster Wert,Station\nR,7.5,3b\n")
    columns = write("map.yaml", "Auge: eye\nSteilster Wert: k_max (mm)\nStation: ignore\n")
    assert read(path, columns=columns) == {("OD", None, "k_max", 45)}
    with pytest.raises(eyevidence.UsageError, match=r"bad\.yaml:2"):
        eyevidence.extract(path, columns=write("bad.yaml", "Auge: eye\nStation: ward\n"))


def test_columns_that_are_unknown_or_repeated_are_reported(write):
    unknown = eyevidence.extract(write("a.csv", "eye,k_max,thinest\nOD,45,400\n"))
    assert "thinest" in unknown.problems[0].message
    repeated = eyevidence.extract(write("b.csv", "age,k_max,k_max\n30,45,52\n"))
    assert not repeated.facts
    assert "which eye" in repeated.problems[0].message


def test_many_patients_are_extracted_but_not_assessed_together(write):
    path = write("t.csv", "patient_id,eye,k_max\n007,OD,45\n7,OD,55\n")
    assert [each.patient_id for each in eyevidence.extract(path).facts] == ["007", "7"]
    assert not eyevidence.assess(path).assessments


def test_a_cell_merged_down_a_column_holds_for_each_row(tmp_path):
    workbook = openpyxl.Workbook()
    for row in (["eye", "concept", "value"], ["OS", "k_max", 45], [None, "k_flat", 43]):
        workbook.active.append(row)
    workbook.active.merge_cells("A2:A3")
    workbook.save(tmp_path / "t.xlsx")
    assert read(tmp_path / "t.xlsx") == {("OS", None, "k_max", 45), ("OS", None, "k_flat", 43)}


def test_a_repeated_header_is_skipped_and_a_different_one_refused(write):
    first = "eye,k_flat,k_max\nOD,43,45\n"
    assert len(read(write("same.csv", first + "eye,k_flat,k_max\nOS,43,45\n"))) == 4
    stacked = eyevidence.extract(write("other.csv", first + "eye,k_max,k_flat\nOS,55,44\n"))
    assert not stacked.facts
    assert "second header" in stacked.problems[0].message


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("Study ID,eye,k_max\nA1,OD,44\n", "ID,eye,k_max\nA2,OD,55\n", False),
        ("Patient:,John Smith\neye,k_max\nOD,44\n", "Name: Mary Jones\neye,k_max\nOD,55\n", False),
        ("Patient,eye,k_max\nJohn Smith,OD,44\n", "id,name,eye,k_max\n7,SMITH John,OS,44\n", True),
        ("dob,eye,k_max\n03/04/1987,OD,44\n", "dob,eye,k_max\n03/04/1955,OS,44\n", False),
        ("dob,eye,k_max\n03/04/1987,OD,44\n", "dob,eye,k_max\n1987-04-03,OS,44\n", True),
        ("name,eye,k_max\n王小明,OD,44\n", "name,eye,k_max\n王明小,OS,44\n", False),
        ("name,eye,k_max\n王小明,OD,44\n", "name,eye,k_max\n小明 王,OS,44\n", True),
    ],
    ids=ascii,
)
def test_patients_are_told_apart(write, first, second, same):
    result = eyevidence.assess([write("a.csv", first), write("b.csv", second)])
    assert (bool(result.assessments), not result.problems) == (same, same)


def test_a_sheet_named_after_an_eye(tmp_path):
    workbook = openpyxl.Workbook()
    for name, value in (("OD", 44), ("Left eye", 56)):
        sheet = workbook.create_sheet(name)
        sheet["A1"], sheet["A2"] = "Kmax", value
    workbook.save(tmp_path / "t.xlsx")
    assert read(tmp_path / "t.xlsx") == {("OD", None, "k_max", 44), ("OS", None, "k_max", 56)}


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("date,eye,k_max\n2020-01-15,OD,44\n,OS,46\n2021-01-15,OD,44\n,OS,52\n", "without a date"),
        ("eye,Visual Acuity\nOD,1.0\n", "needs its unit"),
    ],
)
def test_what_could_be_read_two_ways_is_refused(write, table, cause):
    extraction = eyevidence.extract(write("t.csv", table))
    assert not extraction.facts
    assert cause in extraction.problems[0].message


def test_a_blank_corner_and_plano(write):
    assert read(write("t.csv", ",Rt,Lt\nSph,plano,-1\n")) == {
        ("OD", None, "sphere", 0),
        ("OS", None, "sphere", -1),
    }


def test_a_cohort_without_ids_is_not_averaged_into_one_patient(write):
    result = eyevidence.assess(
        write("t.csv", "eye,k_max\n" + "".join(f"OD,{44 + n}\n" for n in range(11)))
    )
    assert not result.assessments
    assert "several patients" in result.problems[0].message


@pytest.mark.parametrize(
    "table",
    [
        ",OD,,OS,\ndate,Kmax,Thinnest,Kmax,Thinnest\n2025-03-14,45.25,540,51.5,\n",
        "date,Right eye,,Left eye,\n,Kmax,Thinnest,Kmax,Thinnest\n2025-03-14,45.25,540,51.5,\n",
        "date,Kmax,,Thinnest,\n,OD,OS,OD,OS\n2025-03-14,45.25,51.5,540,\n",
        "Exam date: 14/03/2025\neye,k_max,thinnest\nRA,45.25,540\nLA,51.5,\n",
        '"","eye","date","k_max","thinnest"\n"1","OD","25年3月14日",45.25,540\n'
        '"2","OS","14 mars 25",51.5,NA\n',
        WIDE.replace("k_max", '"Kmax\n(D)"').encode("utf-16-le"),
    ],
    ids=ascii,
)
def test_headers_of_two_rows_and_other_layouts(write, table):
    assert read(write("t.csv", table)) == FACTS


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ('eye,k_max,comment\nOD,45,"see note\nOS,55,x\n', "a quote is left open"),
        ("eye,k_max\nOD,55\n\neye,k_max,k_flat\nOS,44,43\n", "second header"),
        (",,OD,,,OS,\nage,K1,K2,Kmax,K1,K2,Kmax\n30,43,44,45,43,44,55\n", "which eye"),
        ("eye k_max k_flat\nOD 45 43\nOS 55 44\n", "commas, semicolons or tabs"),
        ("eye,day,k_max\nOD,1.000,45\n", "not a whole number of days"),
        ("eye,date,k_max\nOD,Fri 03/04/2025,45\n", "--date-order"),
        ("eye,date,k_max\nOD,19122012,45\n", "not a full date"),
        ("eye,date,exam date,k_max\nOD,2025-03-14,2024-01-01,45\n", "two dates"),
        ('eye,ped_height\nOD,"1,050"\n', "thousands or a decimal comma"),
        ("eye,VA (Snellen)\nOD,06-Dec\n", "is a date"),
        ("eye,k_max,IOP,unit\nOD,45,3,kPa\n", "one unit for several"),
    ],
)
def test_what_would_be_misread_names_its_cause(write, table, cause):
    extraction = eyevidence.extract(write("t.csv", table))
    assert not extraction.facts
    assert cause in extraction.problems[0].message


def test_a_wide_table_with_a_unit_column(write):
    path = write("t.csv", "eye,visual_acuity,unit\nOD,0.1,decimal\nOS,0.1,\n")
    assert read(path) == {("OD", None, "visual_acuity", 1), ("OS", None, "visual_acuity", 0.1)}


def test_a_short_birth_year_is_in_the_past(write):
    tables = (f"dob,eye,k_max\n{born},OD,44\n" for born in ("14-Mar-55", "1955-03-14"))
    assert not eyevidence.assess([write(f"{n}.csv", t) for n, t in enumerate(tables)]).problems


def test_rows_keyed_by_file_are_not_one_patient(write):
    cohort = eyevidence.assess(write("a.csv", "file,eye,k_max\na,OD,44\nb,OD,55\n"))
    assert not cohort.assessments
    assert "more than one patient" in cohort.problems[-1].message
    assert eyevidence.assess(write("b.csv", "file,eye,k_max\na,OD,44\nb,OS,55\n")).assessments


def test_a_listing_of_diseases_is_no_note(write):
    listing = "code,eye,display\n" + "x,right,Retinal detachment in the right eye.\n" * 6
    assert not eyevidence.assess(write("terms.csv", listing)).assessments


def test_a_cell_formatted_as_a_percentage_is_not_read_as_a_hundredth_of_it(tmp_path):
    book = openpyxl.Workbook()
    for row in (["eye", "ez_continuity"], ["OD", 0.85], ["OS", 85]):
        book.active.append(row)
    book.active["B2"].number_format = "0%"
    book.save(tmp_path / "oct.xlsx")
    found = eyevidence.extract(tmp_path / "oct.xlsx")
    assert [(fact.eye, fact.value) for fact in found.facts] == [("OS", 85)]
    assert "fraction" in found.problems[0].message
