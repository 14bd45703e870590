"""The cornea pathway, through `assess`."""

import pytest

import eyevidence
from tests.helpers import (
    CONE,
    HEADER,
    NORMAL,
    assess_eye,
    assess_tables,
    conclusion,
    fact,
    rows,
    term,
)
from tests.synthetic.iolmaster500 import write_dicom
from tests.synthetic.iolmaster700 import write_report
from tests.synthetic.pentacam import Cornea, write_exam

LASERED = NORMAL | {
    "k_flat": 38.0, "k_steep": 38.6, "thinnest_pachymetry": 440, "central_corneal_thickness": 442,
    "prior_refractive_surgery": "LASIK",
}  # fmt: skip
EARLY = NORMAL | {
    "posterior_elevation": 16.5, "thinnest_pachymetry": 478, "central_corneal_thickness": 485,
    "inferior_superior_asymmetry": 1.2, "bad_d": 2.2,
}  # fmt: skip


@pytest.mark.parametrize(
    ("eye", "state", "urgency"),
    [
        (NORMAL, "physiological", "routine"),
        (CONE, "keratoconus", "soon"),
        (LASERED, "post_refractive", "routine"),
        (CONE | {"prior_refractive_surgery": "historical"}, "post_refractive_ectasia", "soon"),
        ({"k_flat": 70, "k_steep": 82, "thinnest_pachymetry": 210}, "keratoconus", "soon"),
    ],
)
def test_states(eye, state, urgency):
    assessment = assess_eye(eye)
    ruled_in = {each.id for each in assessment.conclusions if each.verdict == "yes"}
    assert (ruled_in - {"ectasia"}, assessment.urgency) == ({state}, urgency)


def test_tomographic_signs_with_normal_curvature_are_early_keratoconus():
    assessment = assess_eye(EARLY)
    assert conclusion(assessment, "ectasia").verdict == "yes"
    early, frank = (conclusion(assessment, key) for key in ("early_keratoconus", "keratoconus"))
    assert early.probability > 0.5 > frank.probability


@pytest.mark.parametrize("absent", ["k_max", "thinnest_pachymetry", "posterior_elevation"])
def test_without_full_tomography_nothing_clears(absent):
    assessment = assess_eye({key: value for key, value in NORMAL.items() if key != absent})
    assert {each.verdict for each in assessment.conclusions} == {"undetermined"}
    assert conclusion(assessment, "keratoconus").missing == [absent]


def test_47_2_dioptres_is_a_limit_for_central_k_and_not_for_kmax():
    def steepening(**eye):
        return term(assess_eye(NORMAL | eye), "steepening").strength

    assert steepening(k_max=47.3) < 0.25
    assert steepening(k_flat=47.2, k_steep=47.2, k_max=47.3) == pytest.approx(0.5)


def test_thresholds_are_soft():
    at_489, at_491 = (
        term(assess_eye(NORMAL | {"thinnest_pachymetry": value}), "thinning").strength
        for value in (489, 491)
    )
    assert 0.5 < at_489 < 0.53
    assert 0.47 < at_491 < 0.5


def test_five_indices_of_one_cone_count_once():
    one = assess_eye(NORMAL | {"bad_d": 9})
    five = assess_eye(NORMAL | {"bad_d": 9, "isv": 120, "iva": 1.2, "ki": 1.3, "ihd": 0.15})
    assert five.scores[0].log_odds == pytest.approx(one.scores[0].log_odds)


def test_a_missing_sign_is_no_evidence_and_widens_the_interval():
    unknown = assess_eye({k: v for k, v in NORMAL.items() if k != "inferior_superior_asymmetry"})
    # At this value the sign holds to exactly its base rate, so only the interval may differ.
    neutral = assess_eye(NORMAL | {"inferior_superior_asymmetry": 1.0127})
    assert term(unknown, "inferior_steepening").contribution == 0
    assert term(neutral, "inferior_steepening").contribution == pytest.approx(0, abs=0.001)
    wide, narrow = (conclusion(each, "ectasia").interval for each in (unknown, neutral))
    assert wide[0] < narrow[0] < narrow[1] < wide[1]


def test_the_fellow_of_a_cone_is_not_cleared():
    right, left = assess_tables(rows(CONE, "OD") + rows(NORMAL, "OS")).assessments
    assert (
        term(right, "worse_than_fellow").strength
        > 0.99
        > 0.06
        > term(left, "worse_than_fellow").strength
    )
    assert conclusion(left, "ectasia").verdict == "undetermined"
    assert conclusion(left, "ectasia").because[0] == "fellow_ectasia"


def test_an_unknown_eye_joins_neither_eye():
    right, unknown = assess_tables(rows(NORMAL, "OD") + rows(CONE, "")).assessments
    assert right.scores == assess_eye(NORMAL).scores
    assert (unknown.eye, unknown.summary) == (None, "found_keratoconus")


def repeats(*cells, concept="k_max"):
    others = rows({key: value for key, value in NORMAL.items() if key != concept})
    return assess_tables(others + "".join(rows({concept: cell}) for cell in cells)).assessments[0]


@pytest.mark.parametrize(
    ("cells", "value", "flags", "verdict"),
    [
        ((44.5, 44.9, 44.6), 44.6, [], "no"),
        ((44.5, "44.7 (!)"), 44.5, [], "no"),
        ((44.5, "44.5 (!)"), 44.5, ["borderline"], "undetermined"),
        ((44.5, 44.6, 52), 44.6, ["disagreement"], "undetermined"),
        ((44.5, "55 (!)"), 44.5, ["disagreement"], "undetermined"),
    ],
)
def test_repeats_are_reconciled_and_a_disagreement_clears_nothing(cells, value, flags, verdict):
    assessment = repeats(*cells)
    k_max = fact(assessment, "k_max")
    assert (k_max.value, k_max.flags, len(k_max.readings)) == (value, flags, len(cells))
    assert conclusion(assessment, "ectasia").verdict == verdict


def test_repeated_axes_wrap_round():
    assert fact(repeats(178, 1, 3, concept="k_flat_axis"), "k_flat_axis").value == 1


def test_a_finding_that_one_source_denies_still_counts():
    striae = fact(repeats("absent", "present", concept="vogt_striae"), "vogt_striae")
    assert (striae.assertion, striae.flags) == ("present", ["disagreement"])


def test_values_that_contradict_each_other_clear_nothing():
    assessment = assess_eye(NORMAL | {"thinnest_pachymetry": 590})
    assert fact(assessment, "thinnest_pachymetry").flags == ["inconsistent"]
    assert conclusion(assessment, "ectasia").verdict == "undetermined"


@pytest.mark.parametrize(
    ("time", "before", "expected"),
    [
        ("2024-03-01", 42.5, 1),
        ("2024-03-01", 44.6, 0),
        ("2022-01-01", 42.5, None),
        ("2024-03-01", "42.5 (!)", None),
        ("2025-02-28", 42.5, None),
    ],
)
def test_steepening_between_visits(time, before, expected):
    visits = rows({"k_max": before}, time=time) + rows(NORMAL, time="2025-03-01")
    seen = {each.sign: each for each in assess_tables(visits).assessments[0].observations}
    assert (round(seen["k_max_rising"].strength) if "k_max_rising" in seen else None) == expected


def test_change_is_not_measured_between_two_devices(tmp_path):
    earlier = write_dicom(tmp_path / "earlier", StudyDate="20240314")
    exam = write_exam(tmp_path, Cornea(flat=45, steep=46.5))
    later = write_dicom(tmp_path / "later")

    def signs(*paths):
        return {each.sign for each in eyevidence.assess(paths).assessments[0].observations}

    assert "steep_k_rising" in signs(earlier, later)
    assert "steep_k_rising" not in signs(earlier, *exam)


@pytest.mark.parametrize(("scan", "verdict"), [(NORMAL, "undetermined"), (CONE, "yes")])
def test_an_old_scan_can_show_disease_but_cannot_clear(scan, verdict):
    visits = rows(scan, time="2020-01-01") + rows({"axial_length": 24}, time="2025-01-01")
    (assessment,) = assess_tables(visits).assessments
    assert fact(assessment, "k_max").flags == ["outdated"]
    assert conclusion(assessment, "ectasia").verdict == verdict


def test_an_undated_fact_joins_the_latest_visit():
    visits = rows(CONE, time="2020-01-01") + rows(NORMAL, time="2025-01-01") + rows({"bad_d": 1})
    assert fact(assess_tables(visits).assessments[0], "bad_d").time == "2025-01-01"


@pytest.mark.parametrize(
    ("findings", "urgency"),
    [
        ({"retinal_detachment": "suspected"}, "emergency"),
        ({"retinal_detachment": "historical"}, "routine"),
        ({"retinal_detachment": "absent"}, "routine"),
        ({"iris_neovascularization": "yes"}, "emergency"),
        ({"ocular_pain": "yes"}, "routine"),
        ({"ocular_pain": "yes", "anti_vegf_injection": "aflibercept"}, "emergency"),
        ({"neovascular_amd": "suspected"}, "urgent"),
    ],
)
def test_red_flags_set_the_urgency_beside_an_undetermined(findings, urgency):
    assert assess_eye({"k_flat": 43, "k_steep": 44} | findings).urgency == urgency


def test_a_red_flag_is_reported_without_any_corneal_data():
    assessment = assess_eye({"sudden_vision_loss": "yes"})
    assert (assessment.pathway, assessment.urgency) == ("triage", "emergency")


def test_what_if_recomputes_derived_facts_and_leaves_the_case_alone():
    both = assess_tables(rows(NORMAL, "OD") + rows(NORMAL, "OS"))
    right, left = eyevidence.conclude(both.case, what_if=["OD:k_steep=47"]).assessments
    assert fact(right, "corneal_astigmatism").value == 4
    assert fact(right, "k_steep").readings[0].value == fact(left, "k_steep").value == 44
    assert eyevidence.conclude(both.case).assessments == both.assessments
    thin = eyevidence.conclude(both.case, what_if=["thinnest=0.45 mm"]).assessments
    assert [fact(each, "thinnest_pachymetry").value for each in thin] == [450, 450]


def test_one_patient_from_three_devices(tmp_path):
    write_report(tmp_path / "report.pdf")
    write_dicom(tmp_path / "exam.dcm")
    write_exam(tmp_path, LastName="Sample", FirstName="Alex")
    assert eyevidence.assess(tmp_path).problems == []
    write_exam(tmp_path, stem="other", LastName="Sample", FirstName="Kim")
    refused = eyevidence.assess(tmp_path)
    assert not refused.assessments
    assert "different patients (by name)" in refused.problems[0].message


def test_a_later_denial_does_not_undo_an_operation():
    surgery = "prior_refractive_surgery"
    visits = rows({surgery: "LASIK"}, time="2019-05-01") + rows(
        NORMAL | {surgery: "no"}, time="2025-01-01"
    )
    (assessment,) = assess_tables(visits).assessments
    assert (fact(assessment, surgery).value, fact(assessment, surgery).flags) == (
        "lasik",
        ["disagreement"],
    )
    assert conclusion(assessment, "physiological").verdict == "no"


@pytest.mark.parametrize(
    "more",
    [
        rows(CONE, time="2024-11-01"),
        rows({"thinnest_pachymetry": 585, "central_corneal_thickness": 590}, time="2024-04-01"),
        rows({"prior_refractive_surgery": "LASIK"}, time="2025-04-01"),
        rows({"corneal_hydrops": "yes"}),
        rows({"art_max": 380}),
        rows({"post_refractive_ectasia": "yes"}, "OS"),
        rows(NORMAL | {"k_max": 48.4, "thinnest_pachymetry": 470, "anterior_elevation": 12}, "OS"),
        rows({"keratoconus": "yes"}, ""),
    ],
    ids=[
        "cone before",
        "thinning",
        "surgery since",
        "hydrops",
        "ARTmax",
        "fellow diagnosed",
        "fellow early",
        "unknown eye",
    ],
)
def test_a_normal_scan_does_not_clear_an_eye_with_this_story(more):
    scan = rows(NORMAL, time="2025-01-01")
    assert conclusion(assess_tables(scan).assessments[0], "ectasia").verdict == "no"
    assert conclusion(assess_tables(scan + more).assessments[0], "ectasia").verdict != "no"


def test_a_superior_cone_is_outside_the_rules():
    ectasia = conclusion(assess_eye(NORMAL | {"inferior_superior_asymmetry": -3.5}), "ectasia")
    assert (ectasia.verdict, ectasia.withheld) == ("undetermined", ["superior_steepening"])


@pytest.mark.parametrize(
    ("row", "verdicts"),
    [
        ("OD,,bad_d,120,", ["undetermined", "no"]),
        ("which,,bad_d,4,", ["undetermined", "undetermined"]),
        ("OD,,white_to_white,120,", ["no", "no"]),
    ],
)
def test_a_rejected_value_that_bears_on_an_eye_keeps_it_from_clearing(write, row, verdicts):
    result = eyevidence.assess(write("t.csv", HEADER + rows(NORMAL, "OU") + row + "\n"))
    assert [conclusion(each, "ectasia").verdict for each in result.assessments] == verdicts


def test_device_indices_are_not_evidence_after_surgery():
    both = assess_tables(rows(LASERED | {"bad_d": 4.2}, "OU")).assessments
    assert [each.summary for each in both] == ["found_post_refractive"] * 2


def test_pain_in_an_unnamed_eye_after_an_injection_is_an_emergency():
    result = assess_tables(rows({"anti_vegf_injection": "yes"}) + rows({"ocular_pain": "yes"}, ""))
    assert (result.assessments[-1].eye, result.assessments[-1].urgency) == (None, "emergency")


def test_pellucid_degeneration_on_record_is_not_headed_keratoconus():
    recorded = CONE | {"pellucid_marginal_degeneration": "yes"}
    assert assess_eye(recorded).summary == "found_pellucid"
    assert assess_eye(CONE).summary == "found_keratoconus"
