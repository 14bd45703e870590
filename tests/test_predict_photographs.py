"""`predict amd-photo`, and `train` for the photograph networks."""

import csv

import numpy as np
import pytest
from PIL import Image, ImageFilter
from skimage import data

import eyevidence
from eyevidence.evaluation.discrimination import auroc
from tests.synthetic.fundus import RARE, dicom, encoded, healthy, with_drusen


@pytest.fixture
def predict(run, write, tmp_path):
    write("images/clear.jpg", encoded(healthy()))
    write("images/drusen.dcm", dicom(with_drusen()))

    def call(table, *options):
        out = tmp_path / "out.csv"
        done = run("predict", "amd-photo", write("cohort.csv", table), "--out", out, *options)
        return done, list(csv.DictReader(out.read_text().splitlines())) if out.exists() else None

    return call


def test_a_bad_file_marks_its_row_and_the_rest_are_scored(predict, write, tmp_path):
    write("cut.jpg", encoded(healthy())[:9000])
    write("cat.png", encoded(Image.fromarray(data.chelsea()), "PNG"))
    write("soft.jpg", encoded(healthy().filter(ImageFilter.GaussianBlur(9))))
    files = [
        "images/clear.jpg",
        "cut.jpg",
        str(tmp_path / "images/drusen.dcm"),
        "gone",
        "cat.png",
        "soft.jpg",
    ]
    done, rows = predict("file\n" + "\n".join(files), "--prevalence", RARE)
    assert done.status == 1 and [row["file"] for row in rows] == files
    assert [bool(row["amd"]) for row in rows] == [True, False, True, False, False, True]
    assert [row["quality"] for row in rows] == [
        "ok",
        "",
        "ok",
        "",
        "not_fundus_photograph",
        "blurred",
    ]
    assert [row["verdict"] for row in rows if row["verdict"] != "undetermined"] == ["no", "yes"]
    assert [line.split(": ")[1] for line in done.err.splitlines()] == ["row 3", "row 5", "row 6"]
    assert "damaged" in rows[1]["problem"]


def test_predict_and_assess_agree(predict, tmp_path):
    _, (row,) = predict("file,age,smoking\nimages/drusen.dcm,81,yes\n", "--prevalence", "0.1%")
    result = eyevidence.assess(
        tmp_path / "images/drusen.dcm", what_if=["age=81", "smoking=yes"], prevalence=0.001
    )
    assert float(row["amd"]) == pytest.approx(
        result.assessments[0].conclusions[0].probability, abs=1e-4
    )


@pytest.mark.parametrize(
    "table",
    [
        "\ufeffFile;Age (years);Hypertension\r\nimages\\drusen.dcm;70,0;Yes\r\n;;\r\n",
        "image,file,age,hypertension\nfirst,images/drusen.dcm,65-74,true\n",
        "Screening, spring\n\nage\thypertension\tfile\tamd\n70\t1\timages/drusen.dcm\t0\n",
    ],
)
def test_a_table_as_people_save_it_gives_the_same_result(predict, table):
    options = "--prevalence", "0.0001"
    _, (clean,) = predict("file,age,hypertension\nimages/drusen.dcm,70,1\n", *options)
    done, (row,) = predict(table, *options)
    assert (done.status, row["amd"]) == (0, clean["amd"])


def test_an_unreadable_risk_factor_is_reported_and_clears_nobody(predict):
    done, (row,) = predict("file,age\nimages/clear.jpg,old\n", "--prevalence", RARE)
    assert done.status == 1 and "age" in row["problem"] and row["verdict"] == "undetermined"


def test_a_table_without_files_is_refused(predict):
    done, rows = predict("name,age\nA,70\n")
    assert (done.status, rows) == (1, None) and "`file`" in done.err


def test_other_sources_are_told_apart(shared):
    table = shared / "data/fundus/other_sources/labels.csv"
    labels = np.array([row["amd"] == "1" for row in csv.DictReader(table.read_text().splitlines())])
    predictions = eyevidence.predict("amd-photo", table)
    assert predictions.problems == []
    assert auroc(labels, predictions.table["amd"].to_numpy()) > 0.85


def test_a_sample_of_every_other_kind_of_image_is_turned_away(shared, write):
    folders = ("oct", "cornea", "biometry", "other_imaging")
    files = [f for name in folders for f in sorted((shared / "data" / name).rglob("*.[jp][pn]g"))]
    table = write("cohort.csv", "\n".join(["file", *map(str, files[3::17])]))
    assert set(eyevidence.predict("amd-photo", table).table["quality"]) == {"not_fundus_photograph"}
