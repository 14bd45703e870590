"""Realistic cases that could draw a wrong reassurance, a wrong pathway or a leak."""

import io
import json
import re
import stat

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image, ImageDraw

import eyevidence
from eyevidence.narrative import Voice
from eyevidence.narrative.problems import worded
from tests.helpers import HEADER, NORMAL, conclusion, pdf_pages, rows
from tests.synthetic.pentacam_printout import printout

PLAN = {"sphere": -3, "cylinder": -0.5, "age": 32}
READY = {"stable_refraction": "yes", "contact_lens_washout": "yes"}
CANDIDATE = HEADER + rows(NORMAL | PLAN | READY)
BIOMETRY = HEADER + rows(
    {"axial_length": 23.5, "k_flat": 43, "k_steep": 44, "a_constant": 118.7, "target_refraction": 0}
)
DRY = """date,eye,VA,injected,IRF,SRF,wet AMD
2025-01-06,OD,6/24,1,yes,yes,yes
2025-02-03,OD,6/18,1,no,yes,
2025-03-03,OD,6/12,1,no,no,
2025-04-07,OD,6/12,0,no,no,
"""


@pytest.fixture
def assess(write):
    def assessed(*texts):
        return eyevidence.assess([write(f"{index}.txt", text) for index, text in enumerate(texts)])

    return assessed


def alerts(result):
    return {flag.alert for each in result.assessments for flag in each.red_flags}


def encoded(image, form="PNG", **options):
    image.save(content := io.BytesIO(), form, **options)
    return content.getvalue()


@pytest.mark.parametrize(
    ("note", "verdict"),
    [
        ("Healthy. No keloids. Previous pregnancy 2015.", "yes"),
        ("Ehlers-Danlos syndrome.", "undetermined"),
        ("Marfan syndrome.", "undetermined"),
        ("HIV positive.", "undetermined"),
        ("Takes amiodarone.", "undetermined"),
        ("Keloid former.", "undetermined"),
        ("HIV test: negative. No progressive myopia. Uses artificial eye drops.", "yes"),
        ("Stopped Accutane 2 months ago.", "undetermined"),
        ("Stopped Accutane 5 years ago.", "yes"),
        ("Blind in the left eye.", "undetermined"),
        ("Only eye OD.", "undetermined"),
        ("Left eye enucleated.", "undetermined"),
        ("Amblyopia OS, VA 6/60 OS.", "undetermined"),
        ("s/p PKP OS.", "undetermined"),
        ("Intacs OD 2015.", "undetermined"),
        ("Suspicious topography OS.", "undetermined"),
        ("Schirmer 2 mm OU.", "undetermined"),
        ("History of dry eye.", "undetermined"),
        ("Father has granular corneal dystrophy.", "undetermined"),
        ("Pregnancy confirmed 9 weeks ago.", "undetermined"),
        ("Flashes OD.", "undetermined"),
        ("Pregnancy test positive.", "no"),
        ("Myopia is still progressing.", "undetermined"),
    ],
)
def test_a_history_that_would_stop_a_surgeon_withholds_surgery(assess, note, verdict):
    assert conclusion(assess(CANDIDATE, note).assessments[0], "lasik_eligible").verdict == verdict


@pytest.mark.parametrize(
    ("note", "caution"),
    [
        ("s/p PKP OD 2010.", "lens_irregular_cornea"),
        ("Large pterygium OD.", "lens_irregular_cornea"),
        ("Posterior staphyloma OD.", "lens_doubtful_length"),
    ],
)
def test_a_misleading_eye_has_its_lens_caution(assess, note, caution):
    def cautions(text):
        return {each.id for each in assess(BIOMETRY, text).assessments[0].lens_power.cautions}

    assert cautions(note) - cautions(note.replace("OD", "OS")) == {caution}


@pytest.mark.parametrize(
    ("note", "alert"),
    [
        ("No flashes, floaters or curtain. No cells.", None),
        ("Return if flashes, floaters or a curtain.", None),
        ("New floaters and flashes OD.", "detachment_symptoms"),
        ("A curtain over the vision OD.", "detachment_symptoms"),
        ("Vitritis OD.", "inflamed_after_injection"),
        ("Decreased vision OD.", "worse_after_injection"),
        ("New distortion in the left eye.", "distortion_with_amd"),
        ("Vitreous haemorrhage OD.", "needs_prompt_review"),
        ("IOP 38 OD.", "pressure_high"),
    ],
)
def test_a_dry_macula_hides_no_red_flag(assess, note, alert):
    assert alerts(assess(DRY, note)) == {alert} - {None}


@pytest.mark.parametrize(
    ("note", "verdict"),
    [("CST OD 250.", "no"), ("CST OD 520.", "undetermined"), ("Leakage on FA OD.", "undetermined")],
)
def test_other_signs_of_leaking_withhold_a_dry_macula(assess, note, verdict):
    assert conclusion(assess(DRY, note).assessments[0], "disease_activity").verdict == verdict


@pytest.mark.parametrize(
    ("note", "alert"),
    [
        ("Repaired retinal detachment OD.", None),
        ("Retinal detachment OD, repaired in 2019 with a buckle. Retina flat.", None),
        ("右眼视网膜脱离术后。", None),
        ("Retinal tear OS, lasered 2020.", None),
        ("Repaired RD OD, now recurrent.", "detachment_suspected"),
        ("Retinal detachment OD, to be repaired tomorrow.", "detachment_suspected"),
        ("右眼视网膜脱离术后复发。", "detachment_suspected"),
        ("Eye pain after intravitreal injection OD.", "pain_after_injection"),
        ("Pain and blurred vision OD after cataract surgery.", "painful_eye"),
        ("Vision is much worse in the right eye since yesterday.", "vision_lost"),
        ("Corneal ulcer OD.", "sight_threatened"),
        ("Alkali chemical burn OD.", "sight_threatened"),
    ],
)
def test_an_emergency_raises_its_alert_and_a_mended_one_does_not(assess, note, alert):
    assert alerts(assess(note)) == {alert} - {None}


def test_many_alerts_leave_the_patient_one_page(assess, tmp_path):
    note = "Both eyes: pain, decreased vision, flashes, floaters, vitritis, vitreous haemorrhage."
    result = assess(DRY, note)
    assert len(alerts(result)) >= 5
    written = eyevidence.write_reports(result, tmp_path / "out")
    assert len(pdf_pages(next(p for p in written if p.name.endswith("patient.en.pdf")))) == 1


def test_a_printout_that_names_nobody_cannot_clear_a_named_patient(write):
    blank = dict.fromkeys(["Last Name:", "First Name:", "ID:", "Date of Birth:"], "")
    page = write("page.png", encoded(printout(blank)))

    def flags(note):
        result = eyevidence.assess([page, write("note.txt", note)])
        return next(f.flags for f in result.assessments[0].facts if f.concept == "k_max")

    assert flags("Myopia OU.") == []
    assert flags("Patient: Ingrid Lindqvist\nMyopia OU.") == ["unidentified"]


def colour_map():
    image = Image.new("RGB", (300, 300), "white")
    for radius, colour in ((135, "blue"), (100, "lime"), (50, "yellow")):
        ImageDraw.Draw(image).circle((150, 150), radius, colour)
    return encoded(image, "JPEG")


def mask():
    classes = np.zeros((400, 500), np.uint8)
    classes[150:200, 100:300] = 3
    return encoded(Image.fromarray(classes))


README = "# Scans\n\n`labels.csv` has `file` and `label`. Some show retinal detachment or fluid.\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [(colour_map, "colour map"), (mask, "a mask"), (README.strip, "documentation")],
)
def test_what_is_no_examination_opens_no_pathway(write, content, cause):
    result = eyevidence.assess(write("file", content()))
    assert not result.assessments and cause in result.problems[0].message


def test_a_note_in_markdown_is_a_note(assess):
    assert alerts(assess("# Clinic\n\n## Findings\n- **Retinal detachment** OD, VA `6/60`\n"))


def test_a_damaged_picture_may_have_shown_fluid(write):
    result = eyevidence.assess([write("a.csv", DRY), write("b.png", mask()[:100])])
    assert conclusion(result.assessments[0], "disease_activity").verdict == "undetermined"


@pytest.mark.parametrize("compression", ["raw", "tiff_lzw", "jpeg"])
def test_a_damaged_tiff_gives_a_message_and_no_warning(run, write, recwarn, compression):
    noise = np.random.default_rng(0).integers(0, 255, (64, 64, 3), np.uint8)
    whole = encoded(Image.fromarray(noise), "TIFF", compression=compression, description="Okafor")
    spoilt = whole[:300] + b"\xff" * 300 + whole[600:]
    for content in (whole[:60], whole[: len(whole) // 2], whole[:-20], spoilt):
        path = write("scan.tif", content)
        done = run("extract", path)
        assert done.status == 1 and "Okafor" not in done.err
        assert [str(each.message) for each in recwarn] == []


def test_reports_are_their_owners_alone(assess, tmp_path):
    written = eyevidence.write_reports(assess(CANDIDATE), tmp_path / "out", identified=True)
    assert {stat.S_IMODE(path.stat().st_mode) for path in written} == {0o600}


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("", "文件不存在、为空"),
        ("%PDF-1.7 cut", "文件损坏"),
        (HEADER + rows({"k_max": 400}), "合理范围"),
        ("eye,k_max,damaged\nOD,44,1\n", "无法识别"),
        ("patient_id,eye,k_max\nA,OD,44\nB,OD,45\n", "同一位患者"),
        (json.dumps({"a": 1})[:-1], "文件损坏"),
    ],
)
def test_a_chinese_reader_is_told_the_kind_of_problem(assess, text, kind):
    result = assess(text)
    (problem,) = result.problems
    english, chinese = (worded(problem, Voice(result.knowledge, lang)) for lang in ("en", "zh"))
    assert kind in chinese and problem.message in chinese
    assert english == f"{problem.file}: {problem.message}"


def test_an_ultrasound_length_has_its_lens_caution(assess):
    def cautions(device):
        case = assess(BIOMETRY).case
        facts = [replace(f, source=replace(f.source, device=device)) for f in case.facts]
        result = eyevidence.conclude(replace(case, facts=facts))
        return {each.id for each in result.assessments[0].lens_power.cautions}

    assert cautions("A-scan ultrasound") - cautions("Biometer") == {"lens_ultrasound_length"}


@pytest.mark.parametrize(
    "text",
    [
        "Patient: Ingrid Lindqvist\nMRN: 7710533\nDOB: 23/04/1951\nWet AMD OD. VA OD 6/18.",
        "Mrs Lindqvist, born 23/04/1951, has wet AMD in Ingrid's right eye. IOP Lindqvist 140.",
        '{"Ingrid Lindqvist": {"7710533": {"note": "Wet AMD OD. VA OD 6/18."}}}',
        "<Lindqvist id='7710533'><note>Wet AMD OD. VA OD 6/18.</note></Lindqvist>",
        "Ingrid Lindqvist 7710533\neye,k_max,thinnest,Lindqvist\nOD,44,Ingrid,23/04/1951\n",
        "name,mrn,dob,date,eye,k_max\nIngrid Lindqvist,7710533,23/04/1951,2025-01-20,OD,44\n",
    ],
)
def test_no_identifier_reaches_a_report(write, tmp_path, text):
    result = eyevidence.assess(write("Lindqvist_Ingrid/7710533.txt", text))
    written = eyevidence.write_reports(result, tmp_path / "out")
    assert written
    for path in written:
        content = " ".join(pdf_pages(path)) if path.suffix == ".pdf" else path.read_text()
        assert not re.search("Ingrid|Lindqvist|7710533|23/04|1951-04", f"{path.name} {content}")


@pytest.mark.parametrize(("note", "is_given"), [("Quiet eye.", True), ("Vitritis OD.", False)])
def test_an_inflamed_eye_is_promised_no_outcome(assess, tmp_path, note, is_given):
    written = eyevidence.write_reports(assess(DRY, note), tmp_path / "out")
    page = next(path for path in written if path.name.endswith("patient.en.html"))
    assert ("chance of losing" in page.read_text()) == is_given
