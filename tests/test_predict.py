"""`predict amd-outcome`, on visit tables as clinics export them."""

import csv

import openpyxl
import pytest

import eyevidence

HEADER = "patient_id,day,va_letters,injected,age_band,drug\n"
GOOD = "007,0,50,1,70-79,aflibercept\n007,28,70,1,70-79,aflibercept\n007,56,,1,70-79,aflibercept\n"
NUMBERS = ("va_12m", "va_12m_low", "va_12m_high", "va70", "loss15")


@pytest.fixture
def predict(run, write, tmp_path):
    def call(table, *options):
        path = write("cohort.csv", table) if isinstance(table, str | bytes) else table
        out = tmp_path / "out.csv"
        result = run("predict", "amd-outcome", path, "--out", out, *options)
        lines = out.read_text(encoding="utf-8").splitlines() if out.exists() else []
        return result, list(csv.DictReader(lines))

    return call


def numbers(row):
    return [row[key] for key in NUMBERS]


def test_one_row_per_key_as_given(predict):
    table = "patient_id,eye,day,va_letters,injected\nb,R,0,50,1\n007,left,0,60,1\nb,OD,30,55,1\n"
    result, rows = predict(table + "b,L,0,20,1\n")
    assert result.status == 0
    assert list(rows[0])[:7] == ["patient_id", "eye", *NUMBERS]
    keys = [(row["patient_id"], row["eye"], row["at_day"]) for row in rows]
    assert keys == [("b", "R", "30"), ("007", "left", "0"), ("b", "L", "0")]


@pytest.mark.parametrize(
    "table",
    [
        "Export\n\nPatient ID;Visit date;VA (logMAR);Injected;Age\n"
        "007;13.01.2012;0,7;yes;75\n007;10.02.2012;0,3;yes;75\n;;;;\n007;09.03.2012;;yes;75\n",
        "patient\tdate\tsnellen\tinjection\tage\r\n"
        "007\t2012-03-09\tn/a\tY\t75\r\n007\t2012-01-13 09:30\t20/100\tY\t75\r\n"
        "007\t2012-02-10\t6/12\tY\t75",
        "患者编号,日期,视力 (decimal),注射,年龄\n"
        "007,2012年1月13日,0.2,是,75\n007,2012年2月10日,0.5,是,75\n007,2012年3月9日,,是,75\n".encode("utf-16"),
    ],
)  # fmt: skip
def test_other_spellings_give_the_same_forecast(predict, table):
    plain = HEADER.replace("\n", ",started_before_oct2013\n") + GOOD.replace("\n", ",1\n")
    assert predict(table)[1] == predict(plain)[1]


def test_a_workbook_and_repeated_rows(predict, tmp_path):
    workbook = openpyxl.Workbook()
    for line in (HEADER + GOOD + GOOD).splitlines():
        workbook.active.append(line.split(","))
    workbook.save(tmp_path / "visits.xlsx")
    assert predict(tmp_path / "visits.xlsx")[1] == predict(HEADER + GOOD)[1]


def test_counting_fingers_is_no_letters(predict):
    _, rows = predict(HEADER + "a,0,CF,1,,\nb,0,HM,1,,\nc,0,0,1,,\n")
    assert numbers(rows[0]) == numbers(rows[1]) == numbers(rows[2]) != [""] * 5


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("x,0,140,1,,", "row 6: va_letters: “140” is an impossible acuity"),
        ("x,0,-3,1,,", "row 6: va_letters: “-3” is an impossible acuity"),
        ("x,0,0.3,1,,", "row 6: va_letters: “0.3” looks like logMAR"),
        ("x,,50,1,,", "row 6: day: it is blank"),
        ('x,"1,000",50,1,,', "row 6: day: “1,000” is not a whole number"),
        ("x,0,50,2,,", "row 6: injected: “2” is not 1, 0, yes or no"),
        ("x,0,50,1,300,", "row 6: age_band: “300” is outside"),
        ("x,0,50,1,70,5,aflibercept", "row 6: more cells than the header has"),
        (",0,50,1,,", "row 6: the patient_id is blank"),
        ("1.23457E+11,0,50,1,,", "row 6: a spreadsheet has rounded the patient ID"),
        ("x,0,,1,,", "no acuity by day 120"),
        ("x,200,50,1,,", "no acuity by day 120"),
    ],
)
def test_an_eye_that_cannot_be_scored_is_blank_with_its_problem(predict, row, message):
    result, (good, bad) = predict(f"{HEADER}{GOOD}\n{row}\n", "--at-day", 120)
    assert result.status == 1
    assert all(numbers(good)) and not good["problem"]
    assert not any(numbers(bad)) and message in bad["problem"] and message in result.err


def test_an_ambiguous_date_needs_the_order(predict):
    table = "patient_id,date,va_letters,injected\na,03/04/2021,50,1\na,01/05/2021,55,1\n"
    result, _ = predict(table)
    assert result.status == 1 and "row 2: date" in result.err and "--date-order" in result.err
    assert predict(table, "--date-order", "dmy")[1][0]["at_day"] == "28"


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("Export\npatient_id,day,injected\n1,0,1\n", "row 2: no column for an acuity"),
        ("patient_id,day,va,injected\n1,0,0.5,1\n", "row 2: va: “0.5” needs its unit"),
        ("patient_id,day,va_letters,logmar,injected\n1,0,50,0.7,1\n", "both hold the acuity"),
        (HEADER, "a header and no visits"),
        (HEADER + '1,0,"50,1\n2,0,50,1,,\n', "a quote is left open"),
        (b"\x89PNG\x00\x01\x02", "not a visit table"),
        (b"", "the file is empty"),
    ],
)
def test_an_unusable_table_names_the_cause(predict, table, message):
    result, _ = predict(table)
    assert result.status == 1 and message in result.err


def test_not_even_a_mistake_after_the_prediction_day_changes_a_row(predict):
    later = "007,121,999,maybe,20-29,faricimab\n007,365,5,0,80+,ranibizumab\n"
    result, rows = predict(HEADER + later + GOOD, "--at-day", 120)
    assert result.status == 0 and rows == predict(HEADER + GOOD, "--at-day", 120)[1]


def test_eyes_unlike_the_cohort_are_forecast_and_marked(predict):
    result, rows = predict(
        HEADER + "a,0,50,1,,Faricimab\nb,0,50,1,,aflibercept 8 mg\nc,0,50,1,30,\n"
        "d,0,50,1,,ranibizumab\nd,30,50,1,,aflibercept\ne,0,0,1,99,Eylea 2mg\n"
        "f,0,,1,,\nf,30,50,1,,\n"
    )
    assert result.status == 0 and all(row["va_12m"] for row in rows)
    reasons = ["a drug", "a drug", "younge", "switch", "", "no acu"]
    assert [row["outside"][:6] for row in rows] == reasons


def test_wrong_usage(predict, write, tmp_path):
    rules = write("rules/own.yaml", "signs:\n  aged_over_80: {above: 85}\n").parent
    for options, message in (
        (("--at-day", 365), "from 0 to 364"),
        (("--model", tmp_path), "a folder that `train` wrote"),
        (("--model", write("bad/model.json", "{}").parent), "not a model that `train` wrote"),
        (("--rules", rules), "fitted with other rules"),
    ):
        result, rows = predict(HEADER + GOOD, *options)
        assert (result.status, rows) == (2, []) and message in result.err


def test_only_earlier_predictions_are_replaced(run, write):
    cohort = write("cohort.csv", HEADER + GOOD)
    assert run("predict", "amd-outcome", cohort, "--out", cohort).status == 2
    assert cohort.read_text() == HEADER + GOOD


def test_python_gives_the_same_table(write):
    found = eyevidence.predict("amd-outcome", write("cohort.csv", HEADER + GOOD), at_day=0)
    assert found.table["patient_id"].to_list() == ["007"]
    assert not found.problems and not found.drift.alarm


@pytest.mark.parametrize(("name", "eyes", "alarm"), [("dme", 2609, True), ("amd", 6276, False)])
def test_another_disease_raises_the_drift_alarm(predict, shared, name, eyes, alarm):
    result, rows = predict(shared / f"data/cohorts/moorfields_{name}.csv", "--json")
    assert (result.status, len(rows)) == (0, eyes)
    assert result.json["drift"]["alarm"] is alarm and ("Drift alarm" in result.err) is alarm


def test_two_eyes_are_not_merged(predict):
    visits = "A,{}0,75,1\nA,{}0,30,1\n"
    _, (merged,) = predict("patient_id,day,va_letters,injected\n" + visits.format("", ""))
    assert (merged["va_12m"], "two eyes" in merged["problem"]) == ("", True)
    _, rows = predict("patient_id,study_eye,day,va_letters,injected\n" + visits.format("R,", "L,"))
    assert [row["problem"] for row in rows] == ["", ""]


def test_drift_after_day_0_is_seen_without_a_prediction_day(predict):
    table = "".join(
        f"{n},{day},{40 + n % 40 - 30 * bool(day)},1\n" for n in range(200) for day in (0, 60, 120)
    )
    result, _ = predict("patient_id,day,va_letters,injected\n" + table)
    assert "acuity_gain" in result.err


def test_an_eye_typed_once_does_not_split_its_history(predict):
    table = "patient_id,eye,day,va_letters,injected\na,OD,0,50,1\na,,28,20,1\nb,1,0,50,1\n"
    _, rows = predict(table)
    assert ["name no eye" in row["problem"] for row in rows] == [True, True, False]
