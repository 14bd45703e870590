"""In a file of several patients, a value that cannot be used concerns its own patient."""

import csv
import json

import pytest

import eyevidence
from eyevidence.readers import read_paths
from eyevidence.workflows.options import read_options
from eyevidence.workflows.patients import group_patients
from tests.helpers import NORMAL
from tests.test_pentacam_summary import export

LONG = "patient_id,eye,time,concept,value\n"


def normal(patient):
    return "".join(f"{patient},OD,2025-01-10,{key},{value}\n" for key, value in NORMAL.items())


def cases(*files):
    """As `harmonise` and `export omop` sort them."""
    paths = list(map(str, files))
    return dict(group_patients(paths, read_paths(paths, read_options())).cases)


def is_cleared(case):
    (assessment,) = eyevidence.conclude(case).assessments
    return {each.id: each.verdict for each in assessment.conclusions}["keratoconus"] == "no"


def observation(patient, concept, value):
    unit = eyevidence.load_knowledge().concepts[concept].unit
    return {
        "resourceType": "Observation", "status": "final", "code": {"text": concept},
        "subject": {"reference": f"Patient/{patient}"}, "bodySite": {"text": "right eye"},
        "valueQuantity": {"value": value, "unit": unit},
    }  # fmt: skip


@pytest.mark.parametrize(
    "row",
    ["B2,OD,2025-01-10,k_max,560", "B2,OD,soon,k_max,56", "B2,OD,2025-01-10,keratoconnus,yes"],
)
def test_a_bad_row_withholds_only_its_own_patients_verdict(write, row):
    found = cases(write("a.csv", f"{LONG}{normal('A1')}{normal('B2')}{row}\n"))
    assert is_cleared(found["A1"]) and not is_cleared(found["B2"])


def test_a_bad_row_without_a_patient_may_be_anyones(write):
    found = cases(write("a.csv", f"{LONG}{normal('A1')}{normal('B2')},OD,2025-01-10,k_max,56\n"))
    assert len(found) == 2 and not any(map(is_cleared, found.values()))


def test_a_patients_only_row_counts_against_their_other_files(write):
    table = write("a.csv", f"{LONG}{normal('A1')}B2,OD,2025-01-10,k_max,560\n")
    assert list(cases(table)) == ["A1"]
    found = cases(table, write("b.csv", LONG + normal("B2")))
    assert is_cleared(found["A1"]) and not is_cleared(found["B2"])


def test_a_bad_value_in_a_pentacam_export(write):
    found = cases(write("a.csv", export({}, {"Pat-ID:": "P2", "Pachy Min:": "5380"})))
    assert (found["P1"].rejected, found["P2"].rejected) == ([], [("OS", "thinnest_pachymetry")])


def test_a_bad_value_in_a_bundle(write, tmp_path):
    values = [(patient, *each) for patient in ("A1", "B2") for each in NORMAL.items()]
    entries = [{"resource": observation(*each)} for each in [*values, ("B2", "k_max", 560)]]
    bundle = write("a.json", json.dumps({"resourceType": "Bundle", "entry": entries}))
    found = cases(bundle)
    assert is_cleared(found["A1"]) and not is_cleared(found["B2"])
    eyevidence.batch(bundle, tmp_path / "out", reports="none", workers=1)
    with (tmp_path / "out" / "summary.csv").open(encoding="utf-8") as file:
        verdicts = {row[0]: row[4] for row in csv.reader(file) if row[3] == "keratoconus"}
    assert verdicts == {"A1": "no", "B2": "undetermined"}
