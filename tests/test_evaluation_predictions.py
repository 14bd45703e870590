"""`eyevidence evaluate predictions`, on tables as researchers save them."""

import json
import sys

import numpy as np
import openpyxl
import pytest
from PIL import Image
from pytest import approx

ROWS = [(0, 0.1), (0, 0.4), (1, 0.35), (1, 0.8)]
TABLE = "y,risk\n" + "".join(f"{label},{risk}\n" for label, risk in ROWS)
BINARY = ("--label", "y", "--score", "risk")


@pytest.fixture
def evaluate(run, write, tmp_path):
    def call(table, *options):
        path = write("table.csv", table) if isinstance(table, str | bytes) else table
        out = ("--out", tmp_path / "out", "--samples", 50, "--json")
        return run("evaluate", "predictions", path, *out, *options)

    return call


def auroc(result):
    return result.json["scores"]["risk"]["figures"]["auroc"]["value"]


def test_published_markers(evaluate, shared, tmp_path):
    options = "--label", "outcome", "--positive", "poor", "--score", "wfns", "--score", "s100b"
    result = evaluate(shared / "data/statistics/asah.csv", *options).json
    assert result["scores"]["wfns"]["figures"]["auroc"]["value"] == approx(0.8236788618)
    assert result["comparisons"][0]["delong"]["p"] == approx(0.0271757822)
    assert "brier" not in result["scores"]["wfns"]["figures"]
    assert [group["column"] for group in result["subgroups"]] == ["age"] * 3 + ["gender"] * 2
    assert json.loads((tmp_path / "out/predictions_evaluation.json").read_text()) == result


@pytest.mark.parametrize(
    "table",
    [
        "Y;Risk\nno;0,1\nno;0,4\nyes;0,35\nyes;0,8\n",
        "Exported today\n\ny\trisk\nFALSE\t10%\nFALSE\t40%\n\nTRUE\t35%\nTRUE\t80%\n".encode(
            "utf-16"
        ),
        TABLE.replace("\n", ",\r\n").encode("utf-8-sig"),
    ],
)
def test_tables_as_people_save_them(evaluate, table):
    result = evaluate(table, *BINARY)
    assert (result.status, auroc(result)) == (0, 0.75)
    assert result.json["scores"]["risk"]["figures"]["brier"]["value"] == approx(0.158125)


def test_a_workbook_with_the_table_on_its_second_sheet(evaluate, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["notes"])
    sheet = book.create_sheet()
    for row in [("y", "risk"), *ROWS]:
        sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    assert auroc(evaluate(tmp_path / "book.xlsx", *BINARY)) == 0.75


def test_bad_rows_are_named_and_the_rest_scored(evaluate, tmp_path):
    result = evaluate(TABLE + "1,Jane Doe\n2,0.5\n1,NA\n1,inf\n1,0,5\n", *BINARY)
    assert (result.status, result.json["rows"], auroc(result)) == (1, 4, 0.75)
    for message in (
        "row 6: risk “Jane Doe” is not a number",
        "row 7: y “2” is not 0/1",
        "row 8: risk is missing",
        "row 9: risk “inf” is not a number",
        "row 10: more cells",
    ):
        assert message in result.err
    assert not any("Jane" in path.read_text() for path in (tmp_path / "out").iterdir())


@pytest.mark.parametrize(
    ("table", "options", "status", "message"),
    [
        (TABLE, ("--label", "y", "--score", "p"), 2, "no column “p”; the header has “y”, “risk”"),
        ("y,risk,risk\n1,2,3\n", BINARY, 2, "2 columns are named"),
        (TABLE, ("--label", "y"), 2, "go together"),
        (TABLE, (*BINARY, "--positive", "ill"), 2, "no row's y is “ill”"),
        ("y,risk\nill,1\n", BINARY, 1, "--positive"),
        ("y,risk\n", BINARY, 1, "no row can be used"),
        ("y,risk\n", (*BINARY, "--split", "y"), 1, "no row can be used"),
        ("", BINARY, 1, "empty"),
        ('y,risk,t\n1,0.9,"1,200"\n0,0.1,900\n', (*BINARY, "--time", "t"), 2, "thousands"),
        ("y,risk\nill,1\nwell,0\nlost,0\n", (*BINARY, "--positive", "ill"), 2, "lost"),
        ("y,risk,s\n1,1,early\n0,0,late\n", (*BINARY, "--split", "s"), 2, "mark the rows"),
        (
            "patient_id,y,risk,s\na,1,1,train\na,0,0,test\n",
            (*BINARY, "--split", "s"),
            2,
            "both sides",
        ),
    ],
)
def test_refusals(evaluate, tmp_path, table, options, status, message):
    result = evaluate(table, *options)
    assert result.status == status
    assert message in result.err
    assert not (tmp_path / "out").exists()


def test_thresholds_come_from_validation_rows(evaluate):
    rows = "0,0.1,val\n1,0.9,val\n1,0.2,train\n" + "".join(f"{y},{p},Test\n" for y, p in ROWS)
    result = evaluate("y,risk,part\n" + rows, *BINARY, "--split", "part").json
    point = result["scores"]["risk"]["operating_points"]["youden"]
    assert (result["rows"], point["threshold"]["value"]) == (4, 0.9)
    assert (point["sensitivity"]["value"], point["ppv"]["value"]) == (0, None)


def test_one_class_is_undefined_and_not_zero(evaluate, tmp_path):
    assert auroc(evaluate("y,risk,device\n0,0.2,A\n0,0.3,\n", *BINARY)) is None
    assert "undefined" in (tmp_path / "out/predictions_evaluation.html").read_text()


def test_time_to_event(evaluate):
    table = "y,risk,years\n1,9,1\n1,2,2\n0,5,3\n1,1,4\n"
    figures = evaluate(table, *BINARY, "--time", "years").json["scores"]["risk"]["figures"]
    # The censored row cannot be compared with the later one; of the other five pairs, one is wrong.
    assert list(figures) == ["c_index"]
    assert figures["c_index"]["value"] == approx(4 / 5)


def test_kappa(evaluate):
    table = "a,b\n" + "yes,Yes\n" * 20 + "yes,no\n" * 5 + "no,yes\n" * 10 + "no,no\n" * 15
    agreement = evaluate(table, "--raters", "a", "b").json["agreement"]
    assert [each["value"] for each in agreement.values()] == approx([0.4, 0.7])
    graded = evaluate("a,b\n8,8.0\n9,10\n10,10\n", "--raters", "a", "b", "--weights", "linear")
    assert graded.json["agreement"]["kappa"]["value"] == approx(2 / 3)
    # Observed disagreement is 1 step a row; by chance it would be 19 / 9.
    gapped = evaluate("a,b\n0,0\n1,4\n4,4\n", "--raters", "a", "b", "--weights", "linear")
    assert gapped.json["agreement"]["kappa"]["value"] == approx(10 / 19)


def test_dice(evaluate, tmp_path):
    masks = {
        "a": [1, 1, 2, 0],
        "b": [1, 0, 0, 0],
        "none": [0] * 4,
        "small": [0],
        "white": [255, 0, 0, 0],
    }
    for name, pixels in masks.items():
        Image.fromarray(np.array([pixels], np.uint8)).save(tmp_path / f"{name}.png")
    pairs = "a.png,b.png\nnone.png,none.png\nwhite.png,b.png\na.png,small.png\na.png,gone.png\n"
    result = evaluate("t,p\n" + pairs, "--masks", "t", "p")
    found = [(each["rows"], each["mean"]["value"]) for each in result.json["dice"]]
    assert found == [(2, approx((2 / 3 + 1) / 2)), (1, 0)]
    assert "row 5: the masks differ in size" in result.err
    assert "row 6: “gone.png”: no such file" in result.err


def test_the_report_has_plots_escapes_names_and_overwrites_nothing(evaluate, tmp_path):
    options = "--label", "y", "--score", "<b>"
    evaluate(TABLE.replace("risk", "<b>"), *options)
    page = tmp_path / "out/predictions_evaluation.html"
    first = page.read_text()
    assert first.count('role="img"') == 4
    assert "<b>" not in first
    evaluate(TABLE, *BINARY)
    assert page.read_text() == first
    assert (tmp_path / "out/predictions-2_evaluation.html").exists()


def test_a_missing_extra_names_the_install_command(evaluate, monkeypatch):
    monkeypatch.setitem(sys.modules, "sklearn", None)
    result = evaluate(TABLE, *BINARY)
    assert result.status == 2
    assert 'pip install ".[research]"' in result.err
