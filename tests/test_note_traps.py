"""Margins, warnings and plans that would change an eye, raise an alert or hide one."""

import re

import pytest

import eyevidence
from tests.synthetic.retyping import wrapped
from tests.test_deidentify_text import cleaned
from tests.test_note_variants import facts
from tests.test_safe_defaults import alerts

ADDRESS = "Address: 14 Mill Road, Headingley, Leeds"


@pytest.mark.parametrize(
    "note",
    [
        "Refraction: -2.25/-0.75 x 180 RE -3.50/-1.25 x 10 LE",
        "Seen for laser opinion\nRefraction -2.25/-0.75x180 RE, -3.50 DS LE\nCCT 540 RE 512 LE",
        "Manifest refraction today was -2.00 DS RE and -4.50 DS LE\nIOP 14 RE 26 LE",
        "Visual acuity with glasses 6/9 RE 6/36 LE\nPressures by Goldmann were 14 RE and 28 LE\n"
        "OCT shows subretinal fluid and a PED LE\nDrusen and pigment change at the macula RE",
        "MRx OD -2.25 -0.75 x 180 20/20 OS -5.50 -1.25 x 010 20/30\n"
        "Pachymetry thinnest point 540 OD 470 OS\nNo subretinal fluid or haemorrhage seen OD",
    ],
)
def test_no_margin_gives_a_value_to_the_other_eye(note):
    for text in {wrapped(note, width) for width in range(30, 60)}:
        assert {each for each in facts(text) if each[0]} <= facts(note), text


def test_an_eye_alone_on_its_line_is_still_a_heading():
    note = "RE\nIOP 14 and many large drusen at the macula\nLE\nIOP 22\nSubretinal fluid"
    assert {each[:2] for each in facts(note)} >= {
        ("OS", "subretinal_fluid"),
        ("OS", "intraocular_pressure"),
    }


@pytest.mark.parametrize(
    "note",
    [
        "患者张伟，联系电话13812345678，电子邮箱zhangwei88@example.com，身份证号110101196003071234。",
        "姓名：张伟\n电话：138-1234-5678 邮箱：zhang.wei88@example.com.cn\n地址：北京市建国路88号",
        "Please ring her daughter on 07700 900123 about NHS number 943 476 5919 today.",
    ],
)
def test_no_margin_leaves_part_of_a_number_or_address(note):
    for width in range(28 if note.isascii() else 16, 46, 4):
        assert not re.search(r"\d|@|zh|ample|com|cn", cleaned(wrapped(note, width))), width


@pytest.mark.parametrize(
    ("identifier", "following"),
    [
        (ADDRESS, "VA 6/9 RE 6/6 LE"),
        (ADDRESS, "No diabetes"),
        (ADDRESS, "Denies flashes"),
        (ADDRESS, "72 y/o woman with drusen"),
        ("Seen in the clinic today by Dr Brown", "Denies flashes"),
        ("Seen in the clinic today by Dr Brown", "No fluid"),
        ("Hospital number: 447123456", "14 RE 16 LE"),
        ("地址：北京市朝阳区建国路88号", "右眼视力0.3"),
        ("地址：北京市朝阳区建国路88号", "否认糖尿病"),
    ],
)
def test_an_identifier_takes_nothing_from_the_next_line(identifier, following):
    assert cleaned(f"{identifier}\n{following}").endswith(f"\n{following}")


def test_a_wrapped_address_goes_whole():
    note = "Address: Flat 2, 14 Mill Road, Little\nSnoring, Norfolk NR21 0AA\nIOP 14"
    assert cleaned(note) == "Address: [PLACE]\nIOP 14"


def test_direction_marks_in_cells_change_nothing():
    table = "patient_id,eye,date,k_max\n\u200e1,OD\u200f,\u200e14/\u200e03/2025,\u202a44.5\u202c\n"
    assert facts(table) == {("OD", "k_max", "present", 44.5, "2025-03-14")}


def test_an_id_that_excel_rounded_joins_no_patients(write):
    table = write("a.csv", "ID,Eye,Kmax\n1.23457E+11,OD,44\n1.23457E+11,OS,52\n")
    extraction = eyevidence.extract(table)
    assert extraction.facts == []
    assert "rounded the patient ID" in extraction.problems[0].message


@pytest.mark.parametrize(
    "note",
    [
        "RTC 1 yr or sooner prn flashes/floaters/curtain.",
        "Educated on flashes, floaters and curtain.",
        "Flashes and floaters leaflet given.",
        "Eylea OD today. Post-injection instructions given: pain, decreased vision, redness.",
        "Dry AMD OU. Amsler grid given, to report any distortion.",
        "Dry AMD OU. Monitor Amsler daily for distortion.",
        "Dry AMD OU. Not aware of any distortion.",
        "Gritty, feels like a foreign body in the right eye.",
        "Healed corneal ulcer OD.",
        "Old NAION OS with disc pallor.",
        "Regressed NVE OD after PRP.",
        "Complications of surgery include vitreous haemorrhage and retinal detachment.",
        "Pt understands possibility of vitreous hemorrhage.",
        "Retinal detachment repair OD 2015.",
        "Eylea OD last week. No pain, redness or decreased vision.",
    ],
)
def test_advice_and_what_is_over_raise_no_alert(write, note):
    assert alerts(eyevidence.assess(write("a.txt", note))) == set()


@pytest.mark.parametrize(
    ("note", "alert"),
    [
        ("Retinal detachment OD to be repaired tomorrow.", "detachment_suspected"),
        ("Retinal detachment OD awaiting repair.", "detachment_suspected"),
        ("Plan: RD repair OD today.", "detachment_suspected"),
        ("Needs urgent retinal detachment surgery OD.", "detachment_suspected"),
        ("Listed for retinal detachment repair OD.", "detachment_suspected"),
        ("Retinal detachment OD repaired in 2020, now redetached.", "detachment_suspected"),
        ("Retinal detachment OD, repaired OS in 2010.", "detachment_suspected"),
        ("Advised to attend because of flashes and floaters OD.", "detachment_symptoms"),
        ("New flashes and floaters OD, leaflet given.", "detachment_symptoms"),
        ("Bleach splashed in left eye 1 hour ago.", "sight_threatened"),
        ("Non-healed corneal ulcer OD.", "sight_threatened"),
        ("Partially regressed NVE OD.", "needs_prompt_review"),
        ("s/p Eylea OD. No pain, vision worse OD.", "worse_after_injection"),
    ],
)
def test_what_is_still_to_be_treated_raises_its_alert(write, note, alert):
    assert alerts(eyevidence.assess(write("a.txt", note))) == {alert}
