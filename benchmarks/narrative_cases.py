"""Cases from every pathway, to tune and judge the language layer on.

    for name, result in cases("test"): ...

Each starts from one real patient, who is in one split only. What a table lacks (a refraction, a
history, a red flag) is drawn at random, so these cases measure wording, never accuracy.
"""

import csv
import random
import tempfile
from collections import defaultdict
from itertools import count, islice
from pathlib import Path

import eyevidence
from benchmarks.timing import DATA
from eyevidence.narrative import Voice, narrate

EYES = {"right": "OD", "left": "OS"}
HISTORIES = [
    "dry_eye=yes", "pregnancy=yes", "diabetes=yes", "contact_sports=yes", "glaucoma=yes",
    "autoimmune_disease=yes", "cataract=yes", "ocular_herpes=yes", "eye_rubbing=yes",
    "family_history_of_keratoconus=yes", "prior_refractive_surgery=yes", "isotretinoin=yes",
]  # fmt: skip
RED_FLAGS = [
    "ocular_pain=yes", "sudden_vision_loss=yes", "retinal_detachment=yes", "endophthalmitis=yes",
    "submacular_hemorrhage=yes", "iris_neovascularization=yes", "intraocular_pressure=46",
]  # fmt: skip
EARLIER_AMD = [
    "medium_drusen", "large_drusen", "pigment_abnormality", "reticular_pseudodrusen",
    "hyperreflective_foci", "geographic_atrophy",
]  # fmt: skip


def sentences(result, lang):
    """The template sentences of a report."""
    say = Voice(result.knowledge, lang, result.assessments)
    return [sentence for each in result.assessments for sentence in narrate(each, say)]


def typed_in(rows, what_if=()):
    """Assess `(eye, time, concept, value, unit)` rows as a facts table."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "facts.csv"
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([("eye", "time", "concept", "value", "unit"), *rows])
        return eyevidence.assess(path, what_if=what_if)


def patients(table, key):
    """Each patient's rows."""
    grouped = defaultdict(list)
    with (DATA / table).open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            grouped[row[key]].append(row)
    return list(grouped.values())


def undated(eye, **values):
    return [(eye, "", concept, value, "") for concept, value in values.items()]


def sometimes(chance, settings, draw):
    return [draw.choice(settings)] if draw.random() < chance else []


def candidate(draw):
    """Someone asking about refractive surgery."""
    return [
        f"sphere={draw.randint(-44, 8) / 4}",
        f"cylinder={draw.randint(-10, 0) / 4}",
        f"age={draw.randint(17, 58)}",
        *sometimes(0.85, ["stable_refraction=yes"] * 6 + ["stable_refraction=no"], draw),
        *sometimes(0.85, ["contact_lens_washout=yes"], draw),
        *sometimes(0.4, HISTORIES, draw),
    ]


def orbscan(rows, draw):
    facts = undated("", age=rows[0]["age_years"])
    for eye, row in {row["eye"]: row for row in rows}.items():
        facts += undated(
            eye,
            orbscan_k_max=row["kmax_value_D"],
            orbscan_astigmatism=row["astig_value_D"],
            orbscan_central_thickness=row["pachy_central_um"],
            orbscan_thinnest=row["pachy_thinnest_um"],
            orbscan_front_asphericity=row["asphericity_anterior"],
            orbscan_back_asphericity=row["asphericity_posterior"],
        )
    return typed_in(facts, candidate(draw) if draw.random() < 0.5 else ())


def staged(rows, draw):
    known = ["k_flat", "k_steep", "central_corneal_thickness", "thinnest_pachymetry", "sphere"]
    known += ["cylinder", "corneal_scarring", "vogt_striae", "fleischer_ring", "eye_rubbing"]
    row, eye = rows[0], draw.choice(["OD", "OS"])
    facts = undated(eye, keratoconus="yes", **{concept: row[concept] for concept in known})
    facts.append((eye, "", "visual_acuity", row["cdva_logmar"], "logMAR"))
    if draw.random() < 0.6:
        steepest, change = float(row["k_steep"]) + draw.uniform(1, 5), draw.uniform(-0.3, 2.5)
        facts.append((eye, "2024-03-04", "k_max", round(steepest - change, 1), ""))
        facts.append((eye, "2025-02-10", "k_max", round(steepest, 1), ""))
    return typed_in(facts, sometimes(0.15, ["corneal_hydrops=yes"], draw))


def printout(rows, draw):
    """Mostly the page's transcribed values, which need no OCR."""
    row = rows[0]
    if draw.random() < 0.1:
        page = DATA / "cornea/pentacam_printouts" / row["file"]
        return eyevidence.assess(page, what_if=candidate(draw))
    values = {key: value for key, value in row.items() if key not in ("file", "label", "eye")}
    elevation = draw.randint(20, 60) if row["label"] == "keratoconus" else draw.randint(1, 12)
    facts = undated(row["eye"], posterior_elevation=elevation, **values)
    if draw.random() < 0.5:
        facts += undated(
            row["eye"],
            axial_length=round(draw.uniform(21, 28), 2),
            anterior_chamber_depth=round(draw.uniform(2.6, 3.9), 2),
        )
    return typed_in(facts, candidate(draw))


def matrices(rows, draw):
    exam = DATA / "cornea/pentacam_matrices" / rows[0]["file"]
    return eyevidence.assess(exam, what_if=candidate(draw))


def biometry(rows, draw):
    facts = [(row["eye"], "", row["concept"], row["value"], row["unit"]) for row in rows]
    return typed_in(facts, [f"age={draw.randint(55, 85)}", "cataract=yes"])


def photographs(rows, draw):
    eyes = {DATA / "fundus/odir" / row["file"]: EYES[row["eye"]] for row in rows[:2]}
    risks = ["current_smoker=yes", "family_history_of_amd=yes", "metamorphopsia=yes"]
    settings = [f"age={rows[0]['age']}", *sometimes(0.4, risks, draw)]
    return eyevidence.assess(list(eyes), eye=eyes, what_if=settings)


def injected(rows, draw):
    eye, until = draw.choice(["OD", "OS"]), draw.choice([0, 70, 120, 200, 300, 700])
    facts = [(eye, "T+0d", "neovascular_amd", "yes", "")]
    facts += [("", "T+0d", concept, rows[0][concept], "") for concept in ("sex", "age_band")]
    for row in (row for row in rows if int(row["day"]) <= until):
        time = f"T+{row['day']}d"
        facts.append((eye, time, "visual_acuity", row["va_letters"], "letters"))
        if row["injected"] == "1":
            facts.append((eye, time, "anti_vegf_injection", row["drug"], ""))
    if draw.random() < 0.75:
        for fluid in ("intraretinal_fluid", "subretinal_fluid"):
            facts.append((eye, time, fluid, draw.choice(["yes", "no", "no"]), ""))
    lapse = [f"treatment_lapse={days}" for days in (60, 90, 200)]
    return typed_in(facts, sometimes(0.3, RED_FLAGS, draw) + sometimes(0.2, lapse, draw))


def scanned_twice(rows, draw):
    diseases = {"rvo": "central_retinal_vein_occlusion", "wet_amd": "neovascular_amd"}
    facts = [("", "T+0d", "age", rows[0]["age"], "")]
    for row in (row for row in rows if row["diagnosis"] in diseases):
        eye = EYES[row["eye"]]
        facts.append((eye, "T+0d", diseases[row["diagnosis"]], "yes", ""))
        if row["drug"] in ("aflibercept", "bevacizumab", "ranibizumab"):
            facts.append((eye, "T+0d", "anti_vegf_injection", row["drug"], ""))
        if row["diagnosis"] == "rvo" and draw.random() < 0.5:
            facts.append((eye, "T+0d", "nonperfusion_area", draw.randint(0, 25), ""))
        for visit, time in [("pre", "T+0d"), ("post", "T+182d")][: draw.randint(1, 2)]:
            facts += [
                (eye, time, "visual_acuity", row[f"{visit}_va"], "logMAR"),
                (eye, time, "central_subfield_thickness", row[f"{visit}_cst_um"], ""),
                (eye, time, "intraretinal_fluid", row[f"{visit}_irf"], ""),
                (eye, time, "subretinal_fluid", row[f"{visit}_srf"], ""),
                (eye, time, "pigment_epithelial_detachment", row[f"{visit}_ped"], ""),
            ]
    return typed_in(facts, sometimes(0.2, RED_FLAGS, draw))


def earlier_amd(rows, draw):
    person = {"age": rows[0]["age"], "rs2284665_alleles": rows[0]["rs2284665"]}
    facts = undated("", current_smoker=draw.choice(["yes", "no"]), **person)
    for row in rows:
        seen = {sign: "yes" if draw.random() < 0.35 else "no" for sign in EARLIER_AMD}
        facts += undated(EYES[row["eye"]], dry_amd="yes", areds_severity=row["severity"], **seen)
    return typed_in(facts)


def b_scan(rows, draw):
    scan, eye = DATA / "oct/lesions" / rows[0]["file"], draw.choice(["OD", "OS"])
    return eyevidence.assess(scan, eye=eye, modality="oct", scale=(11.5, 3.87))


def note(rows, draw):
    return eyevidence.assess(DATA / "notes/case_reports" / rows[0]["file"])


def having(column, value):
    return lambda rows: any(row[column] == value for row in rows)


def anyone(rows):
    return True


def is_occluded(rows):
    return having("diagnosis", "rvo")(rows)


def is_wet_only(rows):
    return having("diagnosis", "wet_amd")(rows) and not is_occluded(rows)


def has_amd(rows):
    return having("amd", "1")(rows)


def has_no_amd(rows):
    return not has_amd(rows) and int(rows[0]["age"]) > 40


def is_far_from_the_last(rows):
    """The table has no patient id, and neighbouring rows are often one patient."""
    return int(rows[0]["eye_id"][1:]) % 3 == 0


def is_one_per_examination(rows):
    return not rows[0]["file"].endswith(".png")


def is_not_a_fellow_eye(rows):
    return rows[0]["file"] not in ("pc95b09.jpg", "pf608dc.jpg")


# Name: table, patient column, who qualifies, how a case is made, cases in `test` and in `train`.
SOURCES = {
    "orbscan": ("cornea/orbscan_table.csv", "patient_code", anyone, orbscan, 8, 12),
    "staged": ("cornea/staging_table.csv", "eye_id", is_far_from_the_last, staged, 9, 14),
    "printout": (
        "cornea/pentacam_printouts/expected.csv", "file", is_not_a_fellow_eye, printout, 16, 24,
    ),
    "matrices": ("cornea/pentacam_matrices/expected.csv", "file", anyone, matrices, 2, 2),
    "biometry": ("biometry/expected.csv", "file", is_one_per_examination, biometry, 1, 2),
    "photo_amd": ("fundus/odir/labels.csv", "patient_id", has_amd, photographs, 7, 9),
    "photo_other": ("fundus/odir/labels.csv", "patient_id", has_no_amd, photographs, 7, 9),
    "injected": ("cohorts/moorfields_amd.csv", "patient_id", anyone, injected, 15, 25),
    "wet_amd": ("cohorts/aptos.csv", "patient_id", is_wet_only, scanned_twice, 6, 10),
    "occlusion": ("cohorts/aptos.csv", "patient_id", is_occluded, scanned_twice, 9, 14),
    "earlier_amd": ("cohorts/areds.csv", "patient_id", anyone, earlier_amd, 8, 12),
    "b_scan": ("oct/lesions/labels.csv", "patient_id", anyone, b_scan, 4, 5),
    "note": ("notes/case_reports/index.csv", "file", anyone, note, 8, 12),
}  # fmt: skip


def cases(split):
    """`(name, Result)` for each of the 100 `test` or 150 `train` cases, always the same."""
    is_train = ["test", "train"].index(split)
    for name, (table, key, qualifies, make, *sizes) in SOURCES.items():
        pool = list(filter(qualifies, patients(table, key)))
        random.Random(name).shuffle(pool)
        border = round(len(pool) * sizes[0] / sum(sizes))
        own = pool[border:] if is_train else pool[:border]
        results = (make(rows, random.Random(f"{split} {name} {n}")) for n, rows in enumerate(own))
        assessed = islice((result for result in results if result.assessments), sizes[is_train])
        yield from zip((f"{split}_{name}_{n}" for n in count()), assessed, strict=False)
