"""A new user is told what to type next, and only where it helps."""

import pytest

from tests.helpers import HEADER, NORMAL, rows
from tests.synthetic import fundus
from tests.synthetic.cohort import visit_table


def test_without_out_the_summary_says_that_no_report_was_written(run, write, tmp_path):
    table = write("eye.csv", HEADER + rows(NORMAL))
    assert "add --out DIR" in run("assess", table).out
    assert "请加 --out DIR" in run("assess", table, "--lang", "zh").out
    assert "--out" not in run("assess", table, "--out", tmp_path / "reports").out
    assert run("assess", table, "--json").json["assessments"]


def test_a_missing_value_and_a_missing_eye_each_name_their_option(run, write):
    printed = run("assess", write("eye.csv", HEADER + rows({"k_max": 44}, eye=""))).out
    assert "--set CONCEPT=VALUE" in printed
    assert "--eye" not in printed
    photograph = write("photo.jpg", fundus.encoded(fundus.healthy()))
    assert "--eye OD" in run("assess", photograph).out
    assert "--eye" not in run("assess", photograph, "--eye", "OD").out


@pytest.mark.parametrize(
    "files",
    [
        {"visits.csv": visit_table(3)},
        {"a.csv": "patient_id,eye,k_max\nA,OD,44\n", "b.csv": "patient_id,eye,k_max\nB,OD,45\n"},
        {"eyes.csv": "eye,k_max\n" + "OD,44\n" * 20},
    ],
)
def test_several_patients_are_pointed_to_batch(run, write, files):
    done = run("assess", *(write(name, text) for name, text in files.items()))
    assert "eyevidence batch" in done.out
    assert "no corneal or retinal finding" not in done.out


def test_an_unread_file_is_told_from_one_that_opens_no_pathway(run, write, tmp_path):
    absent = run("assess", tmp_path / "absent.pdf").out
    assert absent.strip() == "Nothing was assessed. The problems above say why."
    assert "eyevidence extract" in run("assess", write("note.txt", "Chalazion OD.")).out


def test_predict_says_that_it_takes_a_table_of_files(run, tmp_path):
    done = run("predict", "amd-photo", tmp_path, "--out", tmp_path / "out.csv")
    assert (done.status, "a table, not a folder" in done.err) == (2, True)
