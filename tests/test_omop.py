"""OMOP CDM 5.4 tables."""

import csv
import json
from pathlib import Path

import pytest

import eyevidence
from eyevidence.reports import omop
from tests.fhir import of_type
from tests.helpers import CONE, assess_tables, rows

PERSON = ",2025-01-10,age,31,\n,,sex,female,\n"
# The number of columns in the specification, and those that it requires beside the keys.
SPECIFIED = {
    "person": (18, "gender_concept_id year_of_birth race_concept_id ethnicity_concept_id"),
    "observation_period": (
        5,
        "observation_period_start_date observation_period_end_date period_type_concept_id",
    ),
    "visit_occurrence": (
        17,
        "visit_concept_id visit_start_date visit_end_date visit_type_concept_id",
    ),
    "condition_occurrence": (
        16,
        "condition_concept_id condition_start_date condition_type_concept_id",
    ),
    "drug_exposure": (
        23,
        "drug_concept_id drug_exposure_start_date drug_exposure_end_date drug_type_concept_id",
    ),
    "procedure_occurrence": (16, "procedure_concept_id procedure_date procedure_type_concept_id"),
    "measurement": (23, "measurement_concept_id measurement_date measurement_type_concept_id"),
    "observation": (21, "observation_concept_id observation_date observation_type_concept_id"),
}


def loaded(folder):
    """The tables, checked against the specification's shape."""
    tables = {}
    for name, (width, required) in SPECIFIED.items():
        with (folder / f"{name}.csv").open(encoding="utf-8", newline="") as file:
            header, *lines = csv.reader(file)
        assert len(header) == width and header[0] == f"{name}_id"
        tables[name] = table = [dict(zip(header, line, strict=True)) for line in lines]
        assert [int(row[header[0]]) for row in table] == list(range(1, len(table) + 1))
        for row in table:
            assert all(row[column] for column in required.split())
            assert all(cell.isdigit() for key, cell in row.items() if cell and key.endswith("_id"))
            assert 1 <= int(row["person_id"]) <= len(tables["person"])
            if visit := row.get("visit_occurrence_id"):
                assert tables["visit_occurrence"][int(visit) - 1]["person_id"] == row["person_id"]
    return tables


def by_source(tables, name):
    return {row[f"{name.split('_')[0]}_source_value"]: row for row in tables[name]}


def test_each_fact_goes_to_its_domain(tmp_path):
    facts = {
        "sphere": -4.25, "hba1c": 7, "glaucoma": "yes", "uveitis": "no", "cataract": "suspected",
        "retinal_detachment": "hypothetical", "diabetes": "family", "amblyopia": "historical",
        "anti_vegf_injection": "ranibizumab", "trabeculectomy": "yes",
    }  # fmt: skip
    table = PERSON + rows(CONE, "OD", "2025-01-10") + rows(facts, "OS", "2025-02-01 09:30")
    result = assess_tables(table, what_if=["OD:bad_d=9"])
    assert eyevidence.to_omop(result, tmp_path).left_out == []
    tables = loaded(tmp_path)
    (person,) = tables["person"]
    assert [person[key] for key in ("year_of_birth", "gender_concept_id")] == ["1994", "8532"]
    assert person["person_source_value"] == result.study_id and not person["day_of_birth"]
    assert tables["observation_period"][0]["observation_period_end_date"] == "2025-02-01"
    measured = by_source(tables, "measurement")
    sphere, hba1c = measured["OS:sphere"], measured["hba1c"]
    assert (sphere["value_as_number"], sphere["unit_concept_id"]) == ("-4.25", "0")
    assert (hba1c["measurement_concept_id"], hba1c["unit_concept_id"]) == ("3004410", "8554")
    assert sphere["measurement_datetime"] == "2025-02-01 09:30:00" and "OD:bad_d" not in measured
    (condition,) = tables["condition_occurrence"]
    assert condition["condition_source_value"] == "OS:glaucoma"
    assert condition["condition_concept_id"] == "437541"
    assert [row["drug_concept_id"] for row in tables["drug_exposure"]] == ["19080982"]
    assert list(by_source(tables, "procedure_occurrence")) == ["OS:trabeculectomy"]
    observed = by_source(tables, "observation")
    assert observed["OD:prediction:keratoconus"]["value_as_string"] == "yes"
    assert observed["OS:uveitis"]["value_as_string"] == "absent"
    assert {row["observation_concept_id"] for row in tables["observation"]} == {"0"}


def test_people_who_cannot_be_exported_are_reported(tmp_path):
    people = {
        "ageless": rows(CONE, time="2025-01-10"),
        "A": PERSON + rows(CONE),
        "dayless": ",T0,age,40,\n" + rows(CONE, time="T0"),
        "B": PERSON + rows({"k_flat": 43}),
    }
    results = (assess_tables(table, study_id=name) for name, table in people.items())
    export = eyevidence.to_omop(results, tmp_path)
    assert [(each.study_id, each.reason) for each in export.left_out] == [
        ("ageless", "no birth date or age"),
        ("dayless", "no calendar date"),
    ]
    tables = loaded(tmp_path)
    assert list(by_source(tables, "person")) == ["A", "B"]
    open_ones = [row for row in tables["observation"] if row["value_as_string"] == "undetermined"]
    assert open_ones and not any(row["value_as_number"] for row in open_ones)
    with pytest.raises(eyevidence.UsageError, match="exists"):
        eyevidence.to_omop([], tmp_path)


def test_many_rows_stream_and_a_failure_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr("eyevidence.workflows.exchange.omop._ROWS_AT_ONCE", 7)
    result = assess_tables(PERSON + rows(CONE))
    export = eyevidence.to_omop([result] * 5, tmp_path / "whole")
    assert len(loaded(tmp_path / "whole")["measurement"]) == export.rows["measurement"] == 40

    def interrupted():
        yield result
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        eyevidence.to_omop(interrupted(), tmp_path / "cut")
    assert not list((tmp_path / "cut").iterdir())


def test_text_from_a_file_is_no_formula(write, tmp_path):
    bundle = eyevidence.to_fhir(assess_tables(PERSON + "OD,,drusen,no,\n"), pdf=b"")
    of_type(bundle, "Observation")[-1]["method"] = {
        "coding": [{"system": "urn:eyevidence:method", "code": "=1+1"}]
    }
    result = eyevidence.assess(write("b.json", json.dumps(bundle)))
    eyevidence.to_omop(result, tmp_path / "out")
    row = by_source(loaded(tmp_path / "out"), "observation")["OD:drusen"]
    assert row["qualifier_source_value"] == "'=1+1"


def test_the_command_takes_one_patient_or_many(run, write, tmp_path):
    table = "patient_id,date,eye,age,k_max\n7001,2025-01-10,OD,30,55\n7002,2025-01-11,OS,40,44\n"
    path = write("all.csv", table + "7003,2025-01-12,OS,,45\n")
    done = run("export", "omop", path, "--out", tmp_path / "many")
    assert done.status == 1 and "“7003” was left out" in done.err
    names = list(by_source(loaded(tmp_path / "many"), "person"))
    assert len(names) == 2 and not any("700" in name for name in names)
    one = write("one.csv", "date,eye,age,k_max\n2025-01-10,OD,30,55\n")
    done = run("export", "omop", one, "--out", tmp_path / "one", "--study-id", "P1", "--json")
    assert done.status == 0 and done.json["rows"]["person"] == 1


def test_folders_given_side_by_side_are_not_merged_unasked(run, write, tmp_path):
    folders = [
        write(f"{who}/facts.csv", f"date,eye,age,k_max\n2025-01-10,OD,30,{k_max}\n").parent
        for who, k_max in (("a", 44), ("b", 58))
    ]
    done = run("export", "omop", *folders, "--out", tmp_path / "two", "--json")
    assert (done.status, done.json["rows"]["person"]) == (1, 0)
    done = run("export", "omop", *folders, "--out", tmp_path / "one", "--study-id", "P1", "--json")
    assert (done.status, done.json["rows"]["person"]) == (0, 1)


@pytest.mark.parametrize(("age", "born"), [(84, "1936"), (88, "1935"), (101, "1935")])
def test_the_year_of_birth_tells_no_age_over_89(age, born, tmp_path):
    result = assess_tables(f",2020-01-10,age,{age},\n" + rows(CONE, time="2025-01-10"))
    eyevidence.to_omop(result, tmp_path)
    assert loaded(tmp_path)["person"][0]["year_of_birth"] == born
    assert (tmp_path / "person.csv").stat().st_mode & 0o777 == 0o600


def test_every_concept_id_is_in_the_terminology(shared):
    with (shared / "data/terminology/omop_concepts.csv").open(encoding="utf-8") as file:
        known = {(row[4], row[2], row[0]) for row in csv.reader(file)}
    lines = Path(omop.__file__).with_name("concepts.tsv").read_text().splitlines()[2:]
    assert lines and {tuple(line.split("\t")[1:]) for line in lines} <= known
