import math

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import eyevidence

SHORT = {
    "va": "visual_acuity", "sc": "uncorrected_acuity", "ph": "pinhole_acuity",
    "near": "near_acuity", "iop": "intraocular_pressure", "cst": "central_subfield_thickness",
    "cct": "central_corneal_thickness", "sph": "sphere", "cyl": "cylinder", "axis": "cylinder_axis",
    "cdr": "cup_disc_ratio", "given": "injections_given",
}  # fmt: skip


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("shorthand") / "note.txt"

    def extract(text, **options):
        # A grid with nothing else would be a facts table.
        path.write_bytes(f"{text}\n\nThat is all for now.".encode())
        result = eyevidence.extract(path, **options)
        numbers = [fact for fact in result.facts if isinstance(fact.value, float)]
        for fact in numbers:
            assert text[slice(*fact.source.span)] == fact.source.text
        return numbers, [problem.message for problem in result.problems]

    return extract


def summary(facts):
    """As the cases write it: `va OD 0.3`, with `was` for an earlier value."""
    names = {concept: short for short, concept in SHORT.items()}
    signs = {"at_least": ">", "at_most": "<", None: ""}
    return sorted(
        " ".join(
            filter(
                None,
                [
                    names.get(fact.concept, fact.concept),
                    fact.eye,
                    "was" if fact.assertion == "historical" else None,
                    f"{signs[fact.bound]}{round(fact.value, 2) + 0:g}",
                ],
            )
        )
        for fact in facts
    )


ACUITIES = {
    "VA 20/40-2 ph 20/25": "va 0.34; ph 0.1",
    "VA OD 20/40 ph 20/25 OS 20/30": "va OD 0.3; ph OD 0.1; va OS 0.18",
    "VA 6/9 RE, 6/7.5+1 LE. Review in 6/12": "va OD 0.18; va OS 0.08",
    "VA\nOD 20/40\nOS 20/25": "va OD 0.3; va OS 0.1",
    "\tOD\tOS\nVA\t20/40\t20/25\nIOP\t14\t17": "va OD 0.3; va OS 0.1; iop OD 14; iop OS 17",
    "RVA 6/18 ua 6/9 ph LVA 3/60": "va OD 0.48; ph OD 0.18; va OS 1.3",
    "Vision RE 6/12 (6/9 ph) LE 6/6": "va OD 0.3; ph OD 0.18; va OS 0",
    "VA 8/10 OD and 10/10 OS": "va OD 0.1; va OS 0",
    "VA CF at 2 ft OD, HM OS": "va OD 1.9; va OS 2.3",
    "BCVA RE: PL+, LE: no perception of light": "va OD 2.7; va OS 3",
    "VA cc 20/40, 20/50 PH 20/25, 20/30": "va OD 0.3; va OS 0.4; ph OD 0.1; ph OS 0.18",
    "VA sc 20/40": "va 0.3",
    "OD: VA sc 20/200, cc 20/20": "sc OD 1; va OD 0",
    "UCVA 20/200\nMRx -3.00 -0.50 x 10": "sc 1; sph -3; cyl -0.5; axis 10",
    "UCVA/BCVA 20/200 / 20/20": "sc 1; va 0",
    "Acuity is 20/60 at distance and 20/30 at near": "va 0.48; near 0.18",
    "VA 20/200, no improvement with pinhole": "va 1",
    "Vn 6/60 → 6/18 with PH": "va 1; ph 0.48",
    "Vision improved from 20/200 to 20/40": "va was 1; va 0.3",
    "Vision was 20/40 in the right eye, which pinholes to 20/25, and 20/30 in the left": "va OD "
    "0.3; ph OD 0.1; va OS 0.18",
    "VA 6/12 left and 6/9 right, improving to 6/9 and 6/6 with pinhole": "va OS 0.3; va OD 0.18; "
    "ph OS 0.18; ph OD 0",
    "VA OD 20/40 OS 20/25 OU 20/20": "va OD 0.3; va OS 0.1",
    "VA 6/60 OD with no improvement on pinhole and 6/6 OS": "va OD 1; va OS 0",
    "VA <20/400": "va >1.3",
    "VA worse than 1.0 logMAR": "va >1",
    "RE 6/9 LE 6/12": "va OD 0.18; va OS 0.3",
    "BCVA 70 letters, gained 5 letters": "va 0.3",
    "VA 20/40 (70 letters)": "va 0.3",
    "VA R 0.32 L 0.10 LogMAR": "va OD 0.32; va OS 0.1",
    "VA (decimal) 0.5/0.8": "va OD 0.3; va OS 0.1",
    "Acuities are in logMAR.\n\nVA 0.5": "va 0.5",
    "视力 0.3": "va 0.52",
    "视力：右眼4.8，左眼5.0": "va OD 0.2; va OS 0",
    "右眼视力0.3，矫正0.8；左眼视力1.0": "sc OD 0.52; va OD 0.1; va OS 0",
    "视力：右眼 指数/30cm，左眼 无光感": "va OD 1.9; va OS 3",
}
QUANTITIES = {
    "IOP 14/17": "iop OD 14; iop OS 17",
    "IOP 20/20": "iop OD 20; iop OS 20",
    "Wet AMD OS. T 14, 17": "iop OD 14; iop OS 17",
    "IOP 14 OD 17 OS": "iop OD 14; iop OS 17",
    "IOP (L/R) 14/17": "iop OS 14; iop OD 17",
    "Pressures were 14 and 17 mmHg": "iop OD 14; iop OS 17",
    "IOP was 32 and 34 mmHg in the left and right eyes, respectively": "iop OS 32; iop OD 34",
    "IOP RE-14 LE-17": "iop OD 14; iop OS 17",
    "OD: IOP 14/15": "iop OD 14; iop OD 15",
    "IOP 24/26 → 14/15": "iop OD was 24; iop OS was 26; iop OD 14; iop OS 15",
    "IOP 24 (target 18)": "iop 24",
    "IOP on 6/12 was 14,5 mmHg": "iop 14.5",
    "IOP on latanoprost 14/17": "iop OD 14; iop OS 17",
    "IOP was 10 and 14 mmHg at 1 and 3 months": "iop 10; iop 14",
    "IOP <5": "iop <5",
    "IOP 14-16": "iop >14; iop <16",
    "眼压：右１４ｍｍＨｇ，左１７ｍｍＨｇ": "iop OD 14; iop OS 17",
    "CMT 412": "cst 412",
    "CMT 412; NCT 15": "cst 412; iop 15",
    "SE-3.25": "spherical_equivalent -3.25",
    "CMT 520→310": "cst was 520; cst 310",
    "CMT reduced by 100 µm to 310": "cst 310",
    "CRT 300 with a PED of 150 µm": "cst 300",
    "OCT: central thickness 320 microns": "cst 320",
    "CCT 0.54 mm": "cct 540",
    "C/D 0.5/0.6": "cdr OD 0.5; cdr OS 0.6",
    "K 43.25/44.50 @ 90": "k_flat 43.25; k_steep 44.5; k_steep_axis 90",
    "K1 44.5 @ 10 K2 43.0 @ 100": "k_steep 44.5; k_steep_axis 10; k_flat 43; k_flat_axis 100",
    "Kmax 48.2 D, thinnest 480 µm, BAD-D 2.1": "k_max 48.2; thinnest_pachymetry 480; bad_d 2.1",
    "AL 23,45 mm LT 4.5 ECD 2,450": "axial_length 23.45; lens_thickness 4.5; "
    "endothelial_cell_density 2450",
    "A1c 53 mmol/mol": "hba1c 7",
    "Eye  VA     PH     IOP\nOD   20/40  20/25  14\nOS   20/30  NI     17": "va OD 0.3; "
    "ph OD 0.1; iop OD 14; va OS 0.18; iop OS 17",
}
REFRACTIONS = {
    "-3.25 -1.00 x 180": "sph -3.25; cyl -1; axis 180",
    "+1.00 DS / −0.50 DC × 90": "sph 1; cyl -0.5; axis 90",
    "-3.25 +1.00 x 90 20/20": "sph -2.25; cyl -1; axis 180; va 0",
    "Sphere: -3.25\nCylinder: +1.00\nAxis: 90": "sph -2.25; cyl -1; axis 180",
    "pl -0.75 x 10": "sph 0; cyl -0.75; axis 10",
    "MRx OD plano OS -2.00 sph add +2.50": "sph OD 0; sph OS -2; cyl OS 0",
    "Wearing -2.00 sph\nMRx -2.50 sph": "sph was -2; cyl was 0; sph -2.5; cyl 0",
    "右眼 球镜-3.25D 柱镜-1.00D 轴位180": "sph OD -3.25; cyl OD -1; axis OD 180",
    "IOL +21.5 D, target -0.50": "target_refraction -0.5",
}
COUNTS = {
    "72 y/o with AMD": "age 72",
    "72F, here with her 50-year-old daughter; glasses since age 12": "age 72",
    "A seventy-two-year-old man": "age 72",
    "A 90+-year-old woman": "age >90",
    "患者男，35岁": "age 35",
    "s/p IVA x3 OD": "given OD 3",
    "s/p IVA x3, IVE x5": "given 8",
    "Third injection of Eylea today, q8w": "given 3; injection_interval 8",
    "右眼已行雷珠单抗玻璃体腔注射3次": "given OD 3",
}
CASES = ACUITIES | QUANTITIES | REFRACTIONS | COUNTS


@pytest.mark.parametrize("text", CASES)
def test_shorthand_is_read(read, text):
    facts, problems = read(text)
    assert (summary(facts), problems) == (sorted(CASES[text].split("; ")), [])


@pytest.mark.parametrize(
    "text",
    [
        "Seen on 6/12 and 6/12/2024, with pain 6/10. BP 120/80 mmHg.",
        "VA stable, review 6/12. Recheck IOP 2/52.",
        "Blurred vision 6/12. Phaco RE 6/12 ago.",
        "No guarantee of 20/20 was given.",
        "Fields are full to counting fingers.",
        "If IOP > 21, start drops.",
        "CMT stable and the hole was 400 µm. Kmax increased by 1.5 D. CMT increased 50 um.",
        "T 37.2, K 4.2, pH 7.4, Richmond, VA 23220",
        "Contact lenses: -3.00 -0.75 x 180. Add +2.50",
        "Scleral flap 3 mm, SF6 20%, IVA 1.25 mg, tension ring 12 mm",
        "Plan: Avastin x3. Had 3 injections of triamcinolone.",
        "Squint surgery at the age of 12. Her mother, aged 80, is blind.",
    ],
)
def test_other_numbers_are_no_measurements(read, text):
    assert read(text) == ([], [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("VA 0.5", "needs its scale"),
        ("右眼视力0.18", "needs its scale"),
        ("VA 65", "needs its scale"),
        ("Scales: logMAR and decimal.\n\nVA 0.5", "needs its scale"),
        ("IOP 140", "outside the plausible"),
        ("CMT 412 mm", "outside the plausible"),
        ("3.25 -1.00 x 180", "needs its sign"),
        ("-3.25 -1.00 x 190", "outside 0 to 180"),
        ("+1.00 DC x 90", "needs its sphere"),
    ],
)
def test_a_value_that_cannot_be_used_is_a_problem(read, text, cause):
    facts, problems = read(text)
    assert facts == []
    assert len(problems) == 1
    assert cause in problems[0]


def test_a_clinics_own_measurement_is_read_by_name(read, write):
    rules = write(
        "rules/own.yaml",
        "concepts:\n  vault: {kind: measurement, name: {en: Lens vault}, synonyms: [ICL vault], "
        "unit: um, plausible: [0, 2000]}\n",
    )
    facts, _ = read("ICL vault 0.45 mm OS", rules=rules.parent)
    assert summary(facts) == ["vault OS 450"]


def test_an_age_of_90_plus_in_a_table_is_90(write):
    facts = eyevidence.extract(write("t.csv", "concept,value\nage,90+\n")).facts
    assert [fact.value for fact in facts] == [90]


@st.composite
def acuities(draw):
    line, letters = draw(st.sampled_from([20, 30, 40, 60, 80, 200])), draw(st.integers(-2, 2))
    top = draw(st.sampled_from([20, 6]))
    written = f"{top}/{line * top / 20:g}" + (f"{letters:+d}" if letters else "")
    return written, math.log10(line / 20) - 0.02 * letters


def numbers(low, high, units):
    return st.tuples(st.integers(low, high), st.sampled_from(units)).map(
        lambda drawn: (f"{drawn[0]}{drawn[1]}", drawn[0])
    )


MEASUREMENTS = {
    "visual_acuity": (["VA", "BCVA", "Visual acuity", "Va cc", "视力"], acuities()),
    "intraocular_pressure": (["IOP", "Ta", "Tonometry", "眼压"], numbers(8, 60, ["", " mmHg"])),
    "central_subfield_thickness": (["CMT", "CST", "crt"], numbers(150, 900, ["", "µm", " um"])),
    "central_corneal_thickness": (["CCT", "Pachymetry"], numbers(400, 650, ["", " microns"])),
}
EYE_WORDS = [("OD", "OS"), ("RE", "LE"), ("R", "L"), ("right eye", "left eye"), ("右眼", "左眼")]
LAYOUTS = [
    "{label} {one} {a} {other} {b}",
    "{label}: {one}: {a}, {other}: {b}",
    "{label} {a} {one} {b} {other}",
    "{label}: {a} {one}; {b} {other}",
    "{label} {a} ({one}), {b} ({other})",
    "{label}\n{one} {a}\n{other} {b}",
    "{one} {label} {a}, {other} {label} {b}",
    "{label} {a} {one}, {label} {b} {other}",
    "\t{one}\t{other}\n{label}\t{a}\t{b}",
]


@st.composite
def findings(draw, concept):
    labels, values = MEASUREMENTS[concept]
    (a, first), (b, second) = draw(values), draw(values)
    step = draw(st.sampled_from([1, -1]))
    one, other = draw(st.sampled_from(EYE_WORDS))[::step]
    layout, label = draw(st.sampled_from(LAYOUTS)), draw(st.sampled_from(labels))
    expected = zip(("OD", "OS")[::step], (first, second), strict=True)
    return layout.format(label=label, one=one, other=other, a=a, b=b), {
        (concept, eye): value for eye, value in expected
    }


@settings(phases=[Phase.generate])
@given(st.tuples(*map(findings, MEASUREMENTS)).flatmap(st.permutations))
def test_values_in_any_spelling_are_read_back_with_their_eyes(read, written):
    facts, problems = read("\n".join(text for text, _ in written))
    expected = {key: value for _, values in written for key, value in values.items()}
    assert (len(facts), problems) == (len(expected), [])
    assert {(fact.concept, fact.eye): fact.value for fact in facts} == pytest.approx(expected)


@given(
    st.integers(-48, 24), st.integers(-20, -1), st.integers(1, 180), st.booleans(),
    st.sampled_from(["{} {} x {}", "{}{}x{:03}", "{}DS/{}DC×{}°", "sph {} cyl {} axis {}"]),
    st.sampled_from([{}, {45: "−"}, {46: ","}]),
)  # fmt: skip
def test_a_refraction_in_either_form_is_read_in_minus_form(
    read, sphere, cylinder, axis, in_plus_form, layout, spelling
):
    expected = {"sphere": sphere / 4, "cylinder": cylinder / 4, "cylinder_axis": axis}
    if in_plus_form:
        sphere, cylinder, axis = sphere + cylinder, -cylinder, (axis + 90) % 180 or 180
    text = layout.format(f"{sphere / 4:+.2f}", f"{cylinder / 4:+.2f}", axis).translate(spelling)
    assert {fact.concept: fact.value for fact in read(text)[0]} == expected
