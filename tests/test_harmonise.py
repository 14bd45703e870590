import csv
import json
import re
import shutil
import tempfile
from datetime import date, timedelta
from pathlib import Path

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import eyevidence
from eyevidence.cli.commands import SAMPLES

LONG = "patient_id,eye,time,concept,value\n"
IOP = "intraocular_pressure"
VISITS = f"""{LONG}\
M7001,,2024-03-01,age,93
M7001,,2024-03-01,sex,female
M7001,,2024-03-01,diabetes,yes
M7001,OD,2024-03-01 09:00,{IOP},14
M7001,OS,2024-03-01 09:00,{IOP},17
M7001,OD,2024-03-15,{IOP},19
M7001,OD,2024-03-15,anti_vegf_injection,aflibercept
M7002,OS,2023-07-20,sphere,-3.25
M7002,OS,2023-07-20,subretinal_fluid,no
"""


@pytest.fixture(autouse=True)
def own_key(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("keys")))


def read(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def cells(study, *columns):
    return sorted(study.table.select(columns).rows(), key=str)


def messages(study):
    return " ".join(problem.message for problem in study.problems)


def pressure(value, patient="", day="2024-03-01", eye="OD"):
    return f"{LONG}{patient},{eye},{day},{IOP},{value}\n"


def test_a_row_per_eye_and_encounter_with_the_person_on_each(write):
    study = eyevidence.harmonise(write("visits.csv", VISITS))
    assert study.problems == []
    assert cells(study, "eye", "time_point", "day", IOP, "diabetes", "sex", "subretinal_fluid") == [
        ("OD", "T+14d", 14, 19, None, "female", None),
        ("OD", "T0", 0, 14, "present", "female", None),
        ("OS", "T0", 0, 17, "present", "female", None),
        ("OS", "T0", 0, None, None, None, "absent"),
    ]
    for key, *parts in study.table.select("study_key", "study_id", "eye", "time_point").rows():
        assert key == "–".join(parts)


def test_a_finding_keeps_its_assertion(write):
    assertions = ["absent", "family", "historical", "hypothetical", "present", "uncertain"]
    rows = "".join(f"{n},OD,,keratoconus,{each}\n" for n, each in enumerate(assertions))
    study = eyevidence.harmonise(write("a.csv", LONG + rows))
    assert sorted(study.table["keratoconus"]) == assertions


def test_an_unstated_eye_joins_neither(write):
    study = eyevidence.harmonise(
        write("a.csv", pressure(14, "A1") + "A1,,2024-03-01,cataract,yes\n")
    )
    assert cells(study, "eye", IOP, "cataract") == [("OD", 14, None), (None, None, "present")]
    assert study.table["study_key"][1].endswith("–unstated–T0")


def test_sources_are_reconciled_as_assess_does_and_a_disagreement_shows_both(write, tmp_path):
    patient = tmp_path / "study" / "one"
    shutil.copytree(SAMPLES, patient)
    write("study/one/typed.csv", "eye,time,axial_length\nOD,2025-03-14,25.5\n")
    study = eyevidence.harmonise(tmp_path / "study")
    rows = {row["eye"]: row for row in study.table.to_dicts()}
    assessed = [
        fact
        for each in eyevidence.assess(patient).assessments
        for fact in each.facts
        if fact.source.file and fact.eye and isinstance(fact.value, float)
    ]
    assert len(assessed) > 30
    assert [rows[fact.eye][fact.concept] for fact in assessed] == [fact.value for fact in assessed]
    assert "axial_length: disagreement" in rows["OD"]["quality_flags"]
    assert re.search(r"axial_length: 24.12 in File \d vs 25.5 in File \d", rows["OD"]["remarks"])
    traced = study.provenance.filter(study_key=rows["OD"]["study_key"], concept="axial_length")
    assert traced.select("value", "device", "page", "cell").rows() == [
        (24.12, "IOLMaster 700", 1, None),
        (25.5, None, None, "C2"),
    ]


def test_powers_at_another_index_are_restated_and_values_out_of_order_flagged(write):
    table = "id,eye,k_steep,k_max,keratometric_index\nA1,OD,49.8,45,1.332\n"
    row = eyevidence.harmonise(write("a.csv", table)).table.row(0, named=True)
    assert row["k_steep"] == pytest.approx(49.8 * 0.3375 / 0.332)
    assert row["quality_flags"] == "k_max: inconsistent; k_steep: inconsistent"


def test_the_worst_photograph_of_each_visit_counts(write):
    scores = [("03-01", 0.01), ("03-01", 0.02), ("03-01", 0.9), ("09-01", 0.95)]
    rows = "".join(f"A1,OD,2024-{day},amd_photo_score,{score}\n" for day, score in scores)
    study = eyevidence.harmonise(write("a.csv", LONG + rows))
    assert cells(study, "day", "amd_photo_score") == [(0, 0.9), (184, 0.95)]
    assert study.provenance["in_table"].to_list() == [True] * 4


def test_readings_within_a_day_are_one_encounter_and_say_so(write):
    times = {"2024-03-01 16:00": 14, "2024-03-02 09:00": 16, "2024-03-02 17:00": 20, "": 20}
    paths = [write(f"{n}.csv", pressure(times[t], "A1", t)) for n, t in enumerate(times)]
    assert cells(eyevidence.harmonise(paths), "day", IOP, "remarks") == [
        (0, 15, f"{IOP}: from two days"),
        (1, 20, f"{IOP}: undated"),
    ]


def test_baseline_sets_t0_and_a_patient_without_it_is_a_problem(write):
    planned = "M7001,OD,2024-03-01,anti_vegf_injection,hypothetical\n"
    study = eyevidence.harmonise(write("a.csv", VISITS + planned), baseline="anti-VEGF injection")
    assert cells(study, "eye", "time_point") == [("OD", "T-14d"), ("OD", "T0"), ("OS", "T-14d")]
    assert "“M7002” has no encounter with anti-VEGF injection present" in messages(study)


def test_a_kind_of_the_baseline_counts(write):
    parent = eyevidence.load_knowledge().ancestors("central_retinal_vein_occlusion")[0]
    table = pressure(14, "A1") + "A1,OD,2024-03-11,central_retinal_vein_occlusion,yes\n"
    study = eyevidence.harmonise(write("a.csv", table), baseline=parent)
    assert study.table["day"].to_list() == [-10, 0]


# Notes

FIRST_NOTE = """Patient: Maria Okafor  MRN: 55123  DOB: 1930-02-11
Date: 2024-03-01
Cataract surgery OS on 2019-05-20. Father had glaucoma.
OD: ?CNV, SRF at the macula. Glistenings OS. No SRF OS.
Plan: cataract surgery OD.
"""
OPERATION = "MRN: 55123\nDate: 2024-03-20\nPhacoemulsification of the right eye was done today.\n"


def test_a_note_gives_assertions_and_terms_and_only_traces_anatomy(write):
    study = eyevidence.harmonise(write("a.txt", FIRST_NOTE), terms=["glistenings"])
    columns = "choroidal_neovascularization", "subretinal_fluid", "glaucoma", "term:glistenings"
    assert cells(study, "eye", "time_point", "cataract_surgery", *columns) == [
        ("OD", "T0", "hypothetical", "uncertain", "present", "family", None),
        ("OS", "T-1747d", "historical", None, None, None, None),
        ("OS", "T0", None, None, "absent", "family", "present"),
    ]
    assert "macula" not in study.table.columns
    unused = study.provenance.filter(in_table=False).select("concept", "span_start", "span_end")
    assert [(name, FIRST_NOTE[start:end]) for name, start, end in unused.rows()] == [
        ("macula",) * 2
    ]


def test_surgery_is_t0_and_a_note_beside_a_device_shows_both(write, tmp_path):
    write("study/first.txt", FIRST_NOTE)
    write("study/operation.txt", OPERATION)
    review = {"Okafor": {"date": "2024-04-03", "note": "CMT 412 OD. Glistenings OD."}}
    write("study/55123/review.json", json.dumps(review))
    write("study/55123/oct.csv", "eye,time,central_subfield_thickness\nOD,2024-04-03,300\n")
    options = {"baseline": "cataract surgery", "terms": ["glistenings"]}
    study = eyevidence.harmonise(tmp_path / "study", tmp_path / "out", **options)
    row = study.table.filter(time_point="T+14d").row(0, named=True)
    assert (study.problems, row["central_subfield_thickness"]) == ([], 300)
    assert re.fullmatch(r"\w+: 300 in File \d vs 412 in File \d", row["remarks"])
    text = "".join(path.read_text(encoding="utf-8") for path in study.written)
    assert not re.search(r"(?i)maria|okafor|55123|1930|20[12]\d-|\b94\b", text)
    assert eyevidence.extract(study.written[0]).problems == []


def test_a_chinese_term_is_a_column_and_can_be_the_baseline(write, tmp_path):
    write("study/张伟/1.txt", "就诊日期：2024年5月6日\n右眼黄斑水肿，未见闪辉。\n")
    write("study/张伟/2.txt", "就诊日期：2024年5月9日\n右眼闪辉。\n")
    study = eyevidence.harmonise(
        tmp_path / "study", tmp_path / "out", terms="闪辉", baseline="闪辉"
    )
    rows = [(row["time_point"], row["term:闪辉"]) for row in read(study.written[0])]
    assert rows == [("T-3d", "absent"), ("T0", "present")]


# Patients


def test_folders_tables_and_loose_files_join_by_patient_id(write, tmp_path):
    write("study/visits.csv", VISITS)
    write("study/M7001/second visit/a.csv", pressure(21, day="2024-04-01"))
    write("study/Lee/a.csv", pressure(22, "m7002", "2023-07-30"))
    write("study/extra.csv", pressure(23, "M7002", "2023-08-09"))
    write("study/copy of visits.csv", VISITS)
    write("study/Kim/a.csv", pressure(24))
    study = eyevidence.harmonise(tmp_path / "study")
    assert study.problems == []
    days = study.table.group_by("study_id").agg(pl.col("day").unique().sort())["day"].to_list()
    assert sorted(days) == [[0], [0, 10, 20], [0, 14, 31]]
    assert study.provenance["file"].n_unique() == 5


NAMED = "patient_id,name,dob,eye,intraocular_pressure\n"


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.csv": pressure(30)}, "states no patient ID"),
        ({"a.csv": f"{NAMED},Ann Lee,,OD,30\n"}, "states no patient ID"),
        ({"a.csv": f"{NAMED},Ann Lee,,OD,30\n,Bo Kim,,OD,30\n"}, "more than one patient (by name)"),
        ({"x/a.csv": pressure(30, "B1"), "x/b.csv": pressure(30, "B2")}, "more than one patient"),
        ({"x/a.csv": pressure(30), "y/a.csv": pressure(15, "x")}, "another folder has"),
        ({"A1/a.csv": pressure(30, "B1")}, "named after one patient ID"),
        (
            {"a.csv": f"{NAMED}B1,Ann Lee,,OD,30\nB1,Bo Kim,,OS,30\nB2,,,OD,15\n"},
            "“B1” was left out",
        ),
        ({"x/a.csv": pressure(30), "x/b.csv": f"eye,day,{IOP}\nOD,3,30\n"}, "counts days"),
        ({"x/a.txt": "Phoned to rebook."}, "hold no fact"),
        ({"x/a.txt": "We talked about the macula."}, "has no fact for the table"),
        ({"x/.hidden": "a"}, "no file was read here"),
        ({"a.csv": f"{NAMED}B1,,,OD,15\nMean,,,OD,30\n"}, "is a summary and no patient"),
    ],
)
def test_a_patient_in_doubt_is_a_problem_and_the_rest_is_kept(write, tmp_path, files, cause):
    for name, content in (files | {"good.csv": pressure(15, "A1")}).items():
        write(f"study/{name}", content)
    study = eyevidence.harmonise(tmp_path / "study")
    assert len(study.problems) == 1
    assert cause in messages(study)
    assert set(study.table[IOP]) == {15}


def test_folders_of_one_name_are_not_taken_for_one_patient(write, tmp_path):
    write("north/001/a.csv", pressure(14))
    write("south/001/a.csv", pressure(30))
    study = eyevidence.harmonise([tmp_path / "north", tmp_path / "south"], tmp_path / "out")
    assert (study.table.height, len(study.problems), study.written) == (0, 2, [])


def test_a_name_with_a_birth_date_finds_its_patient(write):
    known = write("a.csv", f"{NAMED}A1,Ann Lee,1950-02-20,OD,14\nA2,Ann Lee,1961-02-20,OD,15\n")
    loose = write("b.csv", f"{NAMED},LEE ANN,1950-02-20,OS,16\n")
    other = write("c.csv", f"{NAMED},Bo Kim,1950-02-20,OS,17\n")
    study = eyevidence.harmonise([loose, other, known])
    assert study.problems == []
    assert sorted(study.table.group_by("study_id").agg(IOP)[IOP].to_list()) == [
        [14, 16],
        [15],
        [17],
    ]


def test_ids_that_lost_their_zeros_are_pointed_out(write):
    paths = [write("a.csv", pressure(14, "0042")), write("b.csv", pressure(15, "42"))]
    assert "differ only in leading zeros" in messages(eyevidence.harmonise(paths))


# Outputs


def test_no_identifier_reaches_the_output_and_the_link_leads_back(run, write, tmp_path):
    write("study/Okafor visits.csv", VISITS)
    shutil.copytree(SAMPLES, tmp_path / "study" / "Alex")
    out, link = tmp_path / "out", tmp_path / "private" / "link.csv"
    done = run("harmonize", tmp_path / "study", "--out", out, "--link", link)
    assert (done.status, done.err) == (0, "")
    assert re.search(r"Patients +3\nRows +6\n", done.out)
    text = "".join(path.name + path.read_text(encoding="utf-8") for path in out.iterdir())
    leak = r"(?i)M700|S-0042|okafor|alex|sample|pentacam_|\.pdf|20\d\d-|\b93\.0"
    assert not re.search(leak, text)
    who = {row["patient"]: row for row in read(link)}
    assert (who["M7001"]["t0"], who["S-0042"]["name"]) == ("2024-03-01", "SAMPLE, ALEX")
    assert link.stat().st_mode & 0o077 == 0
    first = next(
        r for r in read(out / "study_table.csv") if r["study_id"] == who["M7001"]["study_id"]
    )
    assert (first["age"], first["remarks"]) == ("90.0", "age: ≥90")
    files = {row["file"]: Path(row["path"]).name for row in read(link)}
    traced = next(r for r in read(out / "study_provenance.csv") if r["value"] == "-3.25")
    assert (files[traced["file"]], traced["cell"]) == ("Okafor visits.csv", "E9")


def test_study_ids_depend_on_the_key(write, tmp_path):
    def ids(key):
        study = eyevidence.harmonise(write("a.csv", VISITS), key=tmp_path / key)
        return set(study.table["study_id"])

    assert ids("one.key") == ids("one.key")
    assert not ids("one.key") & ids("other.key")


def test_deidentified_copies_give_the_same_table(write, tmp_path):
    write("study/visits.csv", VISITS)
    write("study/Lee/a.txt", "Date: 2024-03-20\nNo SRF OD.\n")
    write("study/a.txt", OPERATION)
    write("study/b.txt", "MRN: 55123\nDate: 2024-04-03\nCMT 412 OD.\n")
    key = tmp_path / "study.key"
    eyevidence.deidentify(tmp_path / "study", tmp_path / "clean", key=key)
    original, cleaned = (
        eyevidence.harmonise(tmp_path / each, key=key) for each in ("study", "clean")
    )
    assert original.problems == cleaned.problems == []
    assert original.table["study_id"].n_unique() == 4
    assert cleaned.table.rows() == original.table.rows()


def test_sex_is_traced_once_a_row_and_a_change_of_it_is_a_disagreement(write):
    rows = "".join(
        f"A1,{day},OD,14,{'male' if day > 40 else 'female'}\n" for day in range(0, 60, 9)
    )
    study = eyevidence.harmonise(write("a.csv", f"id,day,eye,{IOP},sex\n{rows}"))
    assert study.table["quality_flags"].to_list() == ["sex: disagreement"] * 7
    assert study.provenance.filter(concept="sex").height == 2 * 7


def test_the_dictionary_describes_every_column(run, write, tmp_path):
    printed = run("harmonise", write("a.csv", VISITS), "--out", tmp_path / "out", "--json").json
    table, dictionary, _ = printed["written"]
    assert (printed["patients"], printed["rows"], printed["problems"]) == (2, 4, [])
    assert Path(dictionary).read_bytes().startswith(b"\xef\xbb\xbf")
    entries, rows = {entry["column"]: entry for entry in read(dictionary)}, read(table)
    assert list(entries) == list(rows[0])
    for column, entry in entries.items():
        filled = [row[column] for row in rows if row[column]]
        assert int(entry["filled_rows"]) == len(filled)
        assert entry["type"] != "category" or set(filled) <= set(
            entry["allowed_values"].split("; ")
        )
    described = [entries[IOP][key] for key in ("name_zh", "category", "type", "unit", "highest")]
    assert described == ["眼压", "measurement", "number", "mmHg", "90.0"]
    assert "SNOMED CT: 41633001" in entries[IOP]["codes"]


def test_every_concept_reads_back(write, tmp_path):
    def sample(concept):
        if concept.is_numeric:
            return f"{min(concept.bounds[0] + 0.25, concept.bounds[1])},{concept.unit or ''}"
        return f"{next(iter(concept.choices), 'uncertain')},"

    concepts = eyevidence.load_knowledge().concepts
    kept = {k: c for k, c in concepts.items() if c.takes_facts and not k.startswith("kerato")}
    rows = "".join(f"A1,OD,{key},{sample(concept)}\n" for key, concept in kept.items())
    first = eyevidence.harmonise(
        write("a.csv", f"id,eye,concept,value,unit\n{rows}"), tmp_path / "1"
    )
    again = eyevidence.harmonise(first.written[0])
    assert first.problems == again.problems == []
    assert len(first.table.columns) > len(kept)
    assert again.table.drop("quality_flags").equals(first.table.drop("quality_flags"))
    assert pl.read_csv(first.written[0]).rows() == first.table.rows()


def test_no_cell_is_a_formula(write, tmp_path):
    write("study/=cmd|x/a.csv", pressure(14))
    write("study/b.csv", pressure(14, "@SUM(A1);+1"))
    eyevidence.harmonise(tmp_path / "study", link=tmp_path / "link.csv")
    assert {row["patient"] for row in read(tmp_path / "link.csv")} == {"'=cmd|x", "'@SUM(A1);'+1"}


def test_nothing_is_overwritten(write, tmp_path):
    out, link = tmp_path / "out", tmp_path / "link.csv"
    first = eyevidence.harmonise(write("a.csv", VISITS), out, link=link).written
    before = [path.read_bytes() for path in [*first, link]]
    assert eyevidence.harmonise(tmp_path / "a.csv", out, link=link).written == first
    other = write("b.csv", pressure(14, "A1"))
    with pytest.raises(eyevidence.UsageError, match="not this study's link"):
        eyevidence.harmonise(other, out, link=link)
    assert eyevidence.harmonise(other, out).written[0].name == "study-2_table.csv"
    assert [path.read_bytes() for path in [*first, link]] == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--out out --link out/link.csv", "must lie outside the output"),
        ("--out out --key out/study.key", "must lie outside the output"),
        ("--out study/out", "within the input"),
        ("--out taken", "not a folder"),
        ("--out out --baseline moonrise", "is no concept"),
    ],
)
def test_wrong_usage_writes_nothing(run, write, tmp_path, monkeypatch, options, cause):
    write("study/a.csv", VISITS)
    write("taken", "x")
    monkeypatch.chdir(tmp_path)
    done = run("harmonise", "study", *options.split())
    assert (done.status, cause in done.err) == (2, True)
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["a.csv", "study", "taken"]


READINGS = st.tuples(
    st.sampled_from("ABC"),
    st.sampled_from(["OD", "OS", ""]),
    st.integers(0, 6),
    st.integers(500, 540),
)
# Repeats of it give their median, where a pressure gives its highest sitting.
CCT = "central_corneal_thickness"


@settings(max_examples=20)
@given(st.lists(READINGS, min_size=1, max_size=10), st.integers(1, 3000))
def test_order_and_calendar_do_not_matter_and_every_cell_is_traced(readings, shift):
    def study_of(readings, start):
        with tempfile.TemporaryDirectory() as folder:
            rows = (f"{p},{eye},{start + timedelta(d)},{CCT},{v}\n" for p, eye, d, v in readings)
            Path(folder, "a.csv").write_text(LONG + "".join(rows))
            return eyevidence.harmonise(folder)

    study = study_of(readings, date(2010, 1, 1))
    assert study.table.equals(study_of(readings[::-1], date(2010, 1, 1) + timedelta(shift)).table)
    assert sorted(study.provenance["value"]) == sorted(value for *_, value in readings)
    medians = study.provenance.group_by("study_key").agg(pl.col("value").median())
    assert sorted(medians.rows()) == sorted(study.table.select("study_key", CCT).rows())
