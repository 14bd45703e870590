"""The eye, assertion and time of what a note mentions."""

import tempfile
from pathlib import Path
from textwrap import fill

import pytest
from hypothesis import given
from hypothesis import strategies as st

import eyevidence
from eyevidence.readers.notes import MAX_CHARACTERS


def extract(note, **options):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "note.txt")
        path.write_bytes(note.encode())
        return eyevidence.extract(path, **options)


def said(note, times=False, **options):
    """Each fact as its phrase or value, eye and assertion, with `present` left out."""
    found = []
    for fact in extract(note, **options).facts:
        kind = fact.category
        if kind == "anatomy" or fact.concept in ("age", "sex", "macular_oct"):
            continue
        name = f"{fact.value:.3g}" if kind == "measurement" else " ".join(fact.source.text.split())
        stance = None if fact.assertion == "present" else fact.assertion
        found.append(" ".join(filter(None, (name, fact.eye, stance, times and fact.time))))
    return "; ".join(found)


def cases(table):
    """Rows of `note => what it says`, in which ¶ is a line break and → a tab."""
    rows = [row.split(" => ") for row in table.strip().replace("\n    =>", " =>").splitlines()]
    rows = [(note.replace("¶", "\n").replace("→", "\t"), facts) for note, facts in rows]
    return pytest.mark.parametrize(("note", "facts"), rows)


@cases("""
SRF OD, IRF OS => SRF OD; IRF OS
OD drusen OS SRF => drusen OD; SRF OS
drusen OD SRF OS => drusen OD; SRF OS
OD drusen OS clear => drusen OD
RE dry AMD, LE wet AMD => dry AMD OD; wet AMD OS
R: drusen. L: SRF, no IRF => drusen OD; SRF OS; IRF OS absent
ERM (L). R PCO. Cataract, O.D. => ERM OS; PCO OD; Cataract OD
Cataract R>L. Drusen right more than left. => Cataract OD; Cataract OS; Drusen OD; Drusen OS
BE drusen => drusen OD; drusen OS
There is a right cataract and left wet AMD. => cataract OD; wet AMD OS
Wet AMD OD. The fellow eye has drusen. => Wet AMD OD; drusen OS
OD: SRF, drusen OU, PED => SRF OD; drusen OD; drusen OS; PED OD
SRF OD, none OS => SRF OD; SRF OS absent
NS 2+ OD, 1+ OS => NS OD; NS OS
IRF OD no OS yes => IRF OD absent; IRF OS
SRF in the right eye but not the left. => SRF OD; SRF OS absent
No SRF OD or OS => SRF OD absent; SRF OS absent
Drusen and SRF in the left and right eyes, respectively. => Drusen OS; SRF OD
CRVO OD with macular edema, s/p PRP => CRVO OD; macular edema OD; PRP OD historical
OD: IOP 14; drusen RE / SRF LE => 14 OD; drusen OD; SRF OS
Diabetes and drusen OD => Diabetes; drusen OD
右眼黄斑水肿，未见视网膜下液。左眼青光眼。 => 黄斑水肿 OD; 视网膜下液 OD absent; 青光眼 OS
黄斑水肿（左眼），白内障（双眼） => 黄斑水肿 OS; 白内障 OD; 白内障 OS
""")
def test_a_cue_gives_its_mentions_their_eye(note, facts):
    assert said(note) == facts


@cases("""
Re: cataract => cataract
RE: Ann Example¶She has drusen. => drusen
She left the clinic with floaters. => floaters
Floaters began right away. => Floaters
Drusen and right knee arthritis => Drusen
Cataract. Fracture of os calcis. => Cataract
aspirin 75 mg od, cataract => aspirin; cataract
Cataract OD, glaucoma => Cataract OD; glaucoma
dry AMD, wet AMD OS => dry AMD; wet AMD OS
SRF OD. Drusen. => SRF OD; Drusen
Wet AMD OD. Cataract. => Wet AMD OD; Cataract
Wet AMD OU. Eylea today. => Wet AMD OD; Wet AMD OS; Eylea
VA 20/20 OD, 20/20 OS, IOP 14 => 0 OD; 0 OS; 14
Cornea: OD clear, OS corneal scar. Lens: NS => corneal scar OS; NS
Drusen OD and SRF OS. The fellow eye has an ERM. => Drusen OD; SRF OS; ERM
The SRF resolved, but drusen remained in both eyes. => SRF absent; drusen OD; drusen OS
""")
def test_the_eye_is_never_guessed(note, facts):
    assert said(note) == facts


@cases("""
Right eye:¶Lens: cataract¶¶Macula: drusen¶¶Left eye:¶Macula: SRF¶¶Impression:¶Glaucoma
    => cataract OD; drusen OD; SRF OS; Glaucoma
Macula:¶OD:¶drusen¶OS:¶no SRF¶Lens: cataract => drusen OD; SRF OS absent; cataract
OS (left eye):¶- SRF¶- IRF¶Glaucoma => SRF OS; IRF OS; Glaucoma
1. Wet AMD OD¶ - SRF¶ - Eylea today¶2. Dry AMD OS¶ - no SRF¶3. Cataract
    => Wet AMD OD; SRF OD; Eylea OD; Dry AMD OS; SRF OS absent; Cataract
SRF: yes¶laterality: left¶¶eye: OD¶IRF: no => SRF OS; IRF OD absent
→OD→OS¶IOP→14→17¶Macula→SRF, no IRF→drusen¶CNV→yes→no
    => 14 OD; 17 OS; SRF OD; IRF OD absent; drusen OS; CNV OD; CNV OS absent
| | Left | Right |¶|---|---|---|¶| Macula | no SRF | IRF |¶| Lens | | cataract |
    => SRF OS absent; IRF OD; cataract OD
Exam      OS        OD¶Macula    drusen    no SRF¶Lens                cataract
    => drusen OS; SRF OD absent; cataract OD
PREOPERATIVE DIAGNOSIS:,  Cataract, left eye.,PROCEDURE: , Phaco.,COMPLICATIONS: , No hyphema.
    => Cataract OS; Phaco OS; hyphema OS absent
no SRF¶IRF present OD¶drusen => SRF absent; IRF OD; drusen
Macula: subretinal¶fluid OD => subretinal fluid OD
""")
def test_headings_columns_and_accounts_govern_what_stands_in_them(note, facts):
    assert said(note) == facts


@cases("""
no SRF, IRF or PED => SRF absent; IRF absent; PED absent
no SRF, mild IRF, PED stable => SRF absent; IRF; PED
no srf od, drusen os => srf OD absent; drusen OS
no SRF, no IRF, drusen => SRF absent; IRF absent; drusen
No CNV, possible ERM => CNV absent; ERM uncertain
Negative for diplopia, positive for floaters => diplopia absent; floaters
Denies diplopia, but has floaters => diplopia absent; floaters
SRF: none. IRF: yes. PED - absent. CNV ruled out. => SRF absent; IRF; PED absent; CNV absent
(-)SRF (+)IRF (-)PED => SRF absent; IRF; PED absent
SRF (-) IRF (+) PED (-) => SRF absent; IRF; PED absent
(+) SRF (-) IRF (-) PED => SRF; IRF absent; PED absent
-SRF, +IRF => SRF absent; IRF
Impression:¶-CNV¶-ERM => CNV; ERM
Diabetes: no DME => Diabetes; DME absent
SRF and IRF have resolved. PED not resolved. => SRF absent; IRF absent; PED
No change in SRF => SRF
No floaters after LASIK => floaters absent; LASIK
?CNV. r/o RD. Cannot exclude ERM. => CNV uncertain; RD uncertain; ERM uncertain
CNV vs CSCR. RD cannot be ruled out. => CNV uncertain; CSCR uncertain; RD uncertain
h/o uveitis, now floaters => uveitis historical; floaters
No history of uveitis => uveitis absent
3-day history of floaters => floaters
s/p LASIK, dry eye => LASIK historical; dry eye
RD s/p scleral buckle => RD historical; scleral buckle historical
RD s/p LASIK => RD; LASIK historical
POH: LASIK, no uveitis¶Floaters => LASIK historical; uveitis absent; Floaters
Her mother had glaucoma, and she has drusen. => glaucoma family; drusen
FHx: AMD, glaucoma¶Cataract => AMD family; glaucoma family; Cataract
Keratoconus in his father. His mother noticed ptosis. => Keratoconus family; ptosis
At risk of CNV given drusen. RD precautions. => CNV hypothetical; drusen; RD hypothetical
RD OS - risks and benefits discussed => RD OS
RD, discussed risks including diplopia => RD; diplopia hypothetical
History of floaters 2 days ago and uveitis => floaters; uveitis historical
Declined LASIK. Recommend PRP for PDR. => LASIK hypothetical; PRP hypothetical; PDR
Plan: continue timolol, YAG capsulotomy => timolol; YAG capsulotomy hypothetical
Assessment and plan:¶- SRF despite Eylea => SRF; Eylea
History of present illness: floaters => floaters
Allergies: timolol => timolol hypothetical
否认糖尿病、青光眼。可疑圆锥角膜。母亲患白内障。
    => 糖尿病 absent; 青光眼 absent; 圆锥角膜 uncertain; 白内障 family
既往视网膜脱离。视网膜下液已吸收。视网膜内液（-）
    => 视网膜脱离 historical; 视网膜下液 absent; 视网膜内液 absent
IOP 18 (was 30). CMT 310, down from 520. => 18; 30 historical; 310; 520 historical
IOP was 18. => 18
Last visit: SRF, IOP 30. Today: no SRF, IOP 18 => SRF historical; 30 historical; SRF absent; 18
""")
def test_assertions(note, facts):
    assert said(note) == facts


CASE = (
    "A woman came to us with floaters in the left eye. The right eye was normal. We found a "
    "retinal tear, and she was treated with cryotherapy on the same day. She had a history of "
    "uveitis, and was told that she would be seen again within the month. "
)


@cases("""
Discussed SMILE and ICL. => SMILE hypothetical; ICL hypothetical
Plan: toric IOL OD. Pseudophakia OS. => IOL OD hypothetical; Pseudophakia OS
Recommend corneal transplant. => corneal transplant hypothetical
要求行近视手术。 => 近视手术 hypothetical
Adv: RE Inj Accentrix => Inj Accentrix OD hypothetical
Posted for LE SICS => SICS OS hypothetical
Vitrectomy was not required. => Vitrectomy absent
Worried about retinal detachment. => retinal detachment hypothetical
Her husband has glaucoma. => glaucoma hypothetical
Referred for evaluation of cataract. => cataract uncertain
There were no complications such as endophthalmitis. => endophthalmitis absent
The hyphema did not recur. => hyphema absent
The CNV has regressed. => CNV absent
The CNV has markedly regressed. => CNV
Glaucoma: N => Glaucoma absent
Pseudoexfoliation [ ]  Floaters [x] => Pseudoexfoliation absent; Floaters
☐ Glaucoma ☑ Diabetes => Glaucoma absent; Diabetes
Photophobia +, floaters -. => Photophobia; floaters absent
Kmax OS 56.7 (54.9 in 06/2024) => 56.7 OS
goal iop 15 od, 18 os. iop 22/24 => 15 OD hypothetical; 18 OS hypothetical; 22 OD; 24 OS
Past IOP: ¶T0→OD 10  OS 8 => 10 OD historical; 8 OS historical
OD CMT 412 w/ SRF => 412 OD; SRF OD
""")
def test_plans_fears_and_forms_are_not_read_as_had(note, facts):
    assert said(note) == facts


@cases("""
RE: NVD. LE: R1 M0, no NVE => NVD OD; NVE OS absent
Irrigated with 2L. Corneal abrasion. => Corneal abrasion
Last attack 2022 in RE. Fine KPs. => KPs
Left FTMH. Right ERM. She is keen on vitrectomy. => FTMH OS; ERM OD; vitrectomy hypothetical
LE: drusen. PRP RE today. Needs vitrectomy. => drusen OS; PRP OD; vitrectomy hypothetical
Neither eye has drusen. => drusen OD absent; drusen OS absent
Timolol OD, and she is allergic to brimonidine. => Timolol OD; brimonidine hypothetical
The discs today show mild cupping. => cupping OD; cupping OS
LE: Refraction -1.00 sph RE / -2.00 sph LE => -1 OD; 0 OD; -2 OS; 0 OS
""")
def test_an_eye_reaches_no_further_than_it_is_meant(note, facts):
    assert said(note).replace("Refraction OS; ", "") == facts


@cases("""
Pain in the left eye. Ulcer of the right cornea. => Pain OS; Ulcer OD
Painful right eye => Painful OD
Given Lucentis(R) monthly => Lucentis
Entropion, left upper lid => Entropion OS
VA OD 20/20, OS 20/40. Drusen. => 0 OD; 0.301 OS; Drusen
VA OD: 20/20 OS: 20/40. Drusen. => 0 OD; 0.301 OS; Drusen
右眼白内障，左眼正常。玻璃膜疣。 => 白内障 OD; 玻璃膜疣
Lids normal OU. Drusen. => Drusen
BRVO OS. Fellow eye unremarkable. Treat if CME. => BRVO OS; CME hypothetical
With covering each eye the diplopia stays. => diplopia
On the left, the cornea is clear. There are drusen. => drusen OS
POD1 s/p phaco OS. IOP 28. K: edema, epi defect.
    => phaco OS historical; 28 OS; edema OS; epi defect OS
""")
def test_an_eye_is_neither_lost_nor_taken_from_a_remark(note, facts):
    assert said(note) == facts


@cases("""
A: POAG OS. P: SLT OS => POAG OS; SLT OS hypothetical
BP: 120/80. P: 72. Uses timolol OS. => timolol OS
Rec CXL OS => CXL OS hypothetical
SRF: 0, IRF: 1 => SRF absent; IRF
Non-specific drusen => drusen
No risk factors for RD => RD hypothetical
(-) symptoms such as nausea, headache, diplopia => headache absent; diplopia absent
Procedure: closure of corneal laceration => corneal laceration
s/p RD repair (PPV/SB) => RD repair historical; PPV historical; SB historical
He presented with floaters after vitrectomy. => floaters; vitrectomy historical
Previously diagnosed with gout and glaucoma => glaucoma historical
排除圆锥角膜 => 圆锥角膜 uncertain
可排除圆锥角膜 => 圆锥角膜 absent
Physiologic cupping. The DM was reattached with intracameral SF6. => nothing
Cataract and glaucoma surgery OD => Cataract OD; glaucoma surgery OD
IOP 14/15¶Add: OD: +1.00 OS: +1.00 => 14 OD; 15 OS
Her left eye lost light perception. => 3 OS
Her left eye has not lost light perception. => 2.7 OS
""")
def test_words_that_only_look_like_a_finding_or_a_denial(note, facts):
    assert (said(note) or "nothing") == facts


def test_an_over_refraction_is_no_refraction():
    facts = extract("Wears contacts. Over refraction OD -0.50 sphere").facts
    assert "sphere" not in {fact.concept for fact in facts}


def test_a_case_tells_a_complaint_of_both_eyes_from_a_background():
    rest = "He was otherwise in good health, and he had been well for all of his working life. "
    rest += "The scan that was made at that visit showed subretinal fluid."
    seen = "On examination there were drusen in both eyes and a small PED in the left eye."
    both = f"A man was sent to us with blurred vision in both eyes. {seen} {rest}"
    one = f"A man was sent to us by his optician after a routine test. {seen} {rest}"
    assert said(both).endswith("PED OS; subretinal fluid")
    compared = both.replace("drusen in both eyes", "drusen in the right eye").replace(
        "a small PED", "drusen"
    )
    assert said(compared).endswith("subretinal fluid OD; subretinal fluid OS")
    assert said(one).endswith("PED OS; subretinal fluid OS")


def test_the_lens_of_an_implantation_is_no_finding():
    note = "PROCEDURE: Phaco with IOL, left eye.\nThe intraocular lens centred well."
    assert "lens_status" not in {fact.concept for fact in extract(note).facts}


def test_diseases_that_rules_read_are_diagnoses():
    facts = extract("Glaucoma, uveitis, cataract, dry eye, endophthalmitis.").facts
    assert [fact.category for fact in facts] == ["diagnosis"] * 5


@pytest.mark.parametrize(
    "sentence",
    [
        "The margins are uninvolved by {}.",
        "There is no sonographic evidence of {}.",
        "Nothing suggestive of {}.",
        "Interval clearing of the {}.",
        "The {} could not be demonstrated.",
    ],
)
def test_the_denials_of_reports(sentence):
    (fact,) = extract(sentence.format("lesion"), terms=["lesion"]).facts
    assert fact.assertion == "absent"


def test_a_case_follows_its_eye_until_the_other_falls_ill():
    first = "floaters OS; retinal tear OS; cryotherapy OS; uveitis historical"
    assert said(CASE + "The IOP was 14.") == f"{first}; 14 OS"
    assert said(CASE + "She then had a right CRVO. The IOP was 14.").endswith("CRVO OD; 14")


def test_a_denied_family_history_says_nothing_of_the_patient():
    facts = extract("No family history of glaucoma. FHx: no diabetes, no keratoconus").facts
    assert [(f.concept, f.assertion) for f in facts] == [
        ("family_history_of_keratoconus", "absent")
    ]


@pytest.mark.parametrize(
    "advice",
    [
        "Return if eye pain or sudden loss of vision.",
        "Call at once if any of these occur:\n- eye pain\n- sudden loss of vision",
        "Risks were discussed, including eye pain, retinal detachment and sudden loss of vision.",
        "Signs of retinal detachment (floaters, sudden loss of vision) were explained.",
        "Eye pain or sudden loss of vision should prompt a visit.",
        "如有眼痛或视力骤降，及时就诊。",
    ],
)
def test_advice_raises_no_alarm(write, advice):
    def urgencies(text):
        note = write("note.txt", f"Wet AMD OD. Eylea OD today.\n{text}")
        return {each.urgency for each in eyevidence.assess(note).assessments}

    assert "emergency" not in urgencies(advice)
    assert "emergency" in urgencies("Sudden loss of vision OD.")


@cases("""
DOB: 1950-03-04¶Date of visit: 12/25/2024¶IOP 14. RTC 01/25/2025. Drusen
    => 14 2024-12-25; Drusen 2024-12-25
Jane Doe 03/15/1950¶IOP 14 => 14
Date of birth:¶2001-03-15¶IOP 14 => 14
IOP 14¶Signed by Dr X on 5 January 2025 => 14 2025-01-05
2024-12-25¶IOP 14¶Plan: follow up 2025-02-10.¶¶2025-02-10¶IOP 19 => 14 2024-12-25; 19 2025-02-10
Date: 2025-03-01¶OCT 2025-01-01: SRF¶IOP 14¶Follow-up: 2025-06-01¶Drusen discussed
    => SRF 2025-01-01; 14 2025-03-01; Drusen 2025-03-01
Date: 2025-03-10¶s/p Eylea 3 days ago, floaters 2 days ago. CRVO 3 months ago.
    => Eylea historical 2025-03-07; floaters 2025-03-10; CRVO 2024-12-10
Date: 2025-03-10¶LASIK 2010. Phaco on 2025-04-01.
    => LASIK historical 2025-03-10; Phaco hypothetical 2025-03-10
IOP 30 on 2024-01-05, today IOP 18 => 30 historical 2024-01-05; 18
Date: [DATE?]¶IOP 30¶T+14d¶IOP 14 => 30 historical; 14 P14D
IOP 30 three months ago => 30 historical
She was seen on Dec 25, 2024. IOP was 14. Two weeks later, IOP was 19.
    => 14 2024-12-25; 19 2025-01-08
T-3d: IOP 30¶T0: IOP 20¶T+14d: IOP 14. Next visit T+42d. SRF => 30 -P3D; 20 P0D; 14 P14D; SRF P14D
Date: 2025-03-10¶IOP 14, SRF at T+14d => 14 2025-03-10; SRF 2025-03-10
患者于2024年12月25日就诊，眼压14mmHg。2025年2月10日复查，眼压19mmHg。
    => 14 2024-12-25; 19 2025-02-10
""")
def test_times(note, facts):
    assert said(note, times=True) == facts


def test_day_and_month_are_never_guessed():
    note = "Date: 03/04/2024\nIOP 14"
    assert said(note, times=True) == "14"
    assert "--date-order" in extract(note).problems[0].message
    assert said(note, times=True, date_order="dmy") == "14 2024-04-03"
    assert said(f"DOB: 03/15/1950\n{note}", times=True) == "14 2024-03-04"
    visits = "01/02/2024\nIOP 30\n03/04/2024\nIOP 14"
    assert said(visits) == "30 historical; 14 historical"


def test_a_given_date_supplies_only_a_missing_one():
    assert said("IOP 14", times=True, date="2025-01-02") == "14 2025-01-02"
    assert said("Date: 2024-05-06\nIOP 14", times=True, date="2025-01-02") == "14 2024-05-06"


def test_a_fact_carries_its_cues_and_codes():
    note = "Date: 2025-01-02\nThere is no evidence of wet AMD in the left eye."
    [fact] = extract(note).facts
    cues = {cue.role: cue.text for cue in fact.source.cues}
    assert cues == {"eye": "left eye", "assertion": "no evidence of", "time": "2025-01-02"}
    assert all(note[slice(*cue.span)] == cue.text for cue in fact.source.cues)
    assert fact.category == "diagnosis"
    assert fact.codes["ICD-10-CM"].startswith("H35.322")


def test_user_terms_stay_and_change_no_other_fact(write):
    note = write("note.txt", "No Night  Sweats or wet AMD OD, but a cough.")
    terms = ["night sweats", "AMD", "wet amd", "cough", "no night"]
    facts = eyevidence.extract(note, terms=terms).facts
    own = [fact for fact in facts if fact.source.method == "user_term"]
    assert {fact.concept: fact.assertion for fact in own} == {
        "no night": "present", "night sweats": "absent", "wet amd": "absent", "AMD": "absent",
        "cough": "present",
    }  # fmt: skip
    assert {(fact.category, fact.codes) for fact in own} == {(None, None)}
    assert [fact for fact in facts if fact not in own] == eyevidence.extract(note).facts
    assert said("Left pneumothorax", terms=["pneumothorax"]) == "pneumothorax"


@pytest.mark.parametrize(
    ("sentence", "assertion"),
    [
        ("No sweats, decreased appetite, rash.", "absent"),
        ("No itch at night, rash.", "absent"),
        ("She did not report fever, rash or pain.", "absent"),
        ("No clinical evidence for a rash.", "absent"),
        ("The rash and the swelling have gone.", "absent"),
        ("A rash was not clearly seen.", "absent"),
        ("No fever, nor was there a rash.", "absent"),
        ("No fever, but a rash.", "present"),
        ("No fever and she has a rash.", "present"),
        ("No cause for the rash was found.", "present"),
        ("The rash is not better.", "present"),
    ],
)
def test_the_idiom_of_other_clinics(sentence, assertion):
    assert extract(sentence, terms=["rash"]).facts[-1].assertion == assertion


def test_an_implausible_value_is_a_problem():
    extraction = extract("IOP 140 mmHg OD")
    assert extraction.facts == []
    assert extraction.problems[0].message.startswith("OD intraocular_pressure")


@pytest.mark.parametrize(
    ("note", "cause"),
    [
        ("Der Patient hat keine Schmerzen und die Netzhaut ist anliegend.", "English or Chinese"),
        ("no SRF. " * (MAX_CHARACTERS // 8 + 1), "too long"),
    ],
    ids=["German", "long"],
)
def test_refusals_name_their_cause(note, cause):
    extraction = extract(note)
    assert extraction.facts == []
    assert cause in extraction.problems[0].message


PROSE = (
    "She was seen on 3 February 2025. There is no evidence of subretinal fluid, drusen or macular "
    "edema in the right eye. The left eye shows a possible CNV with intraretinal fluid, and her "
    "mother had glaucoma. She should return if she notices floaters or any eye pain."
)


@given(st.integers(40, 100), st.sampled_from(["\n", "\r\n", "\r"]))
def test_the_margin_changes_nothing(width, line_end):
    assert said(fill(PROSE, width).replace("\n", line_end), times=True) == said(PROSE, times=True)


def test_capitals_change_nothing():
    assert said(PROSE.upper(), times=True).lower() == said(PROSE, times=True).lower()


WORDS = (
    "no SRF|drusen|CNV|IOP 14|20/40|LASIK|OD|OS|OD:|right|R|fellow eye|mother|if|s/p|was|resolved|"
    "(-)|-|?|(|)|,|;|.|:|and|or|\n|\n\n|\t|  |2024-01-05|T0|3 weeks ago|Plan:|Macula:|"
    "右眼|无|黄斑水肿"
)


@given(st.lists(st.sampled_from(WORDS.split("|")), min_size=1, max_size=25).map(" ".join))
def test_any_note_is_read_and_its_cues_are_its_own_words(note):
    extraction = extract(f"Note\n{note}", terms=["no", "drusen od"])
    assert not [each for each in extraction.problems if "damaged" in each.message]
    starts = [fact.source.span[0] for fact in extraction.facts]
    assert starts == sorted(starts)
    for cue in (cue for fact in extraction.facts for cue in fact.source.cues):
        assert f"Note\n{note}"[slice(*cue.span)] == cue.text
        assert len(cue.text) < 30
