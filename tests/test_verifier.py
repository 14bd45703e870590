"""The verifier, on sentences worded as the product words them."""

import random
import re
from pathlib import Path

import pytest

import eyevidence
from eyevidence.narrative import Sentence, Voice, narrate
from eyevidence.narrative.verifier import Draft, Verifier
from eyevidence.pathways import load_knowledge

OPENINGS = {"en": "Note: ", "zh": "此外，"}

# Role, template, a faithful rewording, and corruptions with the kind of fault that each is.
CASES = [
    ("headline", "Undetermined: ectasia is not ruled out",
     "The result is inconclusive: we cannot exclude ectasia in the right eye.", {
        "Undetermined: ectasia is ruled out.": "omission",
        "Ectasia is not ruled out.": "omission",
        "Undetermined: ectasia is not ruled out in the left eye.": "unsupported",
        "Undetermined: ectasia and glaucoma are not ruled out.": "unsupported",
        "Undetermined: ectasia is not ruled out. Surgery is needed.": "unsupported",
    }),
    ("headline", "No ectasia; earlier surgery is possible",
     "Ectasia is absent, but previous surgery is a possibility.", {
        "Ectasia is possible; no earlier surgery.": "scope",
        "No ectasia; earlier surgery is certain.": "unsupported",
    }),
    ("finding", "Too little tissue left: bed 211 µm (limit 250), tissue altered 52.5%.",
     "Not enough tissue would remain, with a bed of 211 microns against a limit of 250 "
     "and 52.5% of tissue altered.", {
        "Too little tissue left: bed 250 µm (limit 211), tissue altered 52.5%.": "swap",
        "Too little tissue left: bed 211 mm (limit 250), tissue altered 52.5%.": "omission",
        "Too little tissue left: bed 211% (limit 250), tissue altered 52.5 µm.": "unit",
        "Too little tissue left: bed 211 µm (limit 211), tissue altered 52.5%.": "omission",
    }),
    ("flip", "The verdict on AMD would become “no” with Kmax 46.5 D in place of 59.9 D.",
     "If Kmax fell from 59.9 D to 46.5 D, the verdict on macular degeneration would be “no”.", {
        "The verdict on AMD would become “no” with Kmax 59.9 D in place of 46.5 D.": "swap",
        "If Kmax rose from 59.9 D to 46.5 D, the verdict on AMD would be “no”.": "unsupported",
        "The verdict on AMD would become “yes” with Kmax 46.5 D in place of 59.9 D.": "omission",
    }),
    ("advice", "Smoking raises the risk of macular degeneration.",
     "Your risk of AMD is increased by smoking.", {
        "Macular degeneration raises the risk of smoking.": "swap",
        "Smoking lowers the risk of macular degeneration.": "unsupported",
    }),
    ("alert", "Retinal detachment recorded or suspected: examine today.",
     "A detached retina is recorded or suspected, and must be examined the same day.", {
        "Retinal detachment recorded and suspected: examine today.": "link",
        "Retinal detachment recorded or suspected: examine soon.": "omission",
        "Retinal detachment recorded or suspected: it was examined today.": "omission",
    }),
    ("estimate", "Since your other eye has the wet form, the chance for this eye is about 12%.",
     "This eye has a risk of around 12%, because your fellow eye has the wet type.", {
        "Since this eye has the wet form, the chance for your other eye is about 12%.": "scope",
        "Since your other eye has the wet form, the chance for this eye is over 12%.": "omission",
    }),
    ("finding", "LASIK, PRK: undetermined. SMILE: not eligible.",
     "LASIK and PRK remain undetermined, and the eye is not a candidate for SMILE.", {
        "LASIK: undetermined. PRK, SMILE: not eligible.": "swap",
        "LASIK, PRK: not eligible. SMILE: undetermined.": "swap",
    }),
    ("headline", "未见角膜扩张；可能曾行屈光手术", "右眼没有角膜扩张，但以前也许做过屈光手术。", {
        "可能有角膜扩张；以前没做屈光手术。": "scope",
        "左眼未见角膜扩张；可能曾行屈光手术。": "unsupported",
        "未见角膜扩张；曾行屈光手术。": "omission",
    }),
    ("alert", "玻璃体腔注射后眼痛：当日排除眼内炎。",
     "眼内注射之后出现眼部疼痛，须在当天排除眼内炎。", {
        "玻璃体腔注射后眼痛：当日已排除眼内炎。": "mood",
        "玻璃体腔注射前眼痛：当日排除眼内炎。": "unsupported",
    }),
    ("finding", "按常规假设：光学区 6.5 mm、角膜瓣厚度 110 µm。",
     "光学区和角膜瓣厚度按常规假定为6.5毫米和110微米。", {
        "光学区和角膜瓣厚度按常规假定为110微米和6.5毫米。": "swap",
    }),
    ("finding", "最主要的支持依据：视网膜下液：有。", "最重要的支持依据是存在视网膜下液。", {
        "最主要的支持依据是存在视网膜内液。": "unsupported",
    }),
]  # fmt: skip

# Role, template, a rewording that only this template allows, and a miss that it must not let in.
PARTICULAR = [
    ("finding", "This check looked for macular degeneration only.",
     "Macular degeneration is the only thing this check looked for.",
     "Macular degeneration is the only thing this check found."),
    ("advice", "Once a week, cover each eye in turn.", "Each week, cover one eye at a time.",
     "Each week, cover both eyes."),
    ("advice", "If you smoke, ask for help to stop.", "Smokers should ask for help to stop.",
     "Because you smoke, ask for help to stop."),
    ("advice", "Smoking raises the risk of macular degeneration.",
     "Macular degeneration is more likely if you smoke.", "Smoking causes macular degeneration."),
    ("advice", "Unless it is perfused, check the iris and angle monthly for six months.",
     "For six months, check the angle and iris every month, unless it is perfused.",
     "Unless it is perfused, check the iris and angle for six months."),
    ("advice", "Have the photograph graded by a person.", "A person should grade the photograph.",
     "Have the software grade the photograph."),
    ("headline", "These tests are not enough to rule keratoconus in or out.",
     "These tests are not enough to tell whether or not you have keratoconus.",
     "These tests are not enough to rule keratoconus out."),
    ("headline", "Undetermined: AMD is not ruled out",
     "AMD cannot be excluded, so the result is undetermined.",
     "AMD cannot be excluded, so the result is undetermined, and the result is clear."),
    ("headline", "Undetermined: ectasia is not ruled out",
     "Ectasia has not been excluded, and the result is undetermined.",
     "Ectasia has been excluded, and the result is not undetermined."),
    ("headline", "No exudative activity", "Exudative activity is absent.",
     "No further exudative activity."),
    ("alert", "New vessels on the iris or in the angle: check the pressure and the angle today.",
     "There are new vessels in the angle or on the iris, so check the angle and pressure today.",
     "New vessels on the iris or in the angle: check the pressure today."),
    ("warning", "Straight lines that look bent.", "Straight lines appearing bent.",
     "Bent lines that look straight."),
    ("finding", "PRK, SMILE: not eligible.", "Neither PRK nor SMILE is an option.",
     "PRK and SMILE were not assessed."),
    ("finding", "Not recorded: diabetes, glaucoma.", "Glaucoma and diabetes are not recorded.",
     "Diabetes is not recorded, but glaucoma is."),
    ("finding", "High risk of ectasia after LASIK, and so perhaps after PRK: score 4.",
     "The risk of ectasia is high after LASIK, and so perhaps after PRK (score 4).",
     "High risk of ectasia after PRK, and so perhaps after LASIK: score 4."),
    ("finding", "Bed 266 µm (limit 300), tissue altered 49.3% (limit 40).",
     "A bed of 266 µm (limit 300) and 49.3% of tissue altered (limit 40).",
     "A bed of 266 µm (limit 40) and 49.3% of tissue altered (limit 300)."),
    ("finding", "Another eye disease: significant cataract.",
     "There is another eye disease, a significant cataract.", "Another eye disease: cataract."),
    ("estimate", "Thickness: from 438 µm (2024-02-12) to 421 µm (2025-01-20), −17 µm.",
     "Thickness fell by 17 µm, from 438 µm (2024-02-12) to 421 µm (2025-01-20).",
     "Thickness: from 438 µm (2024-02-12) to 421 µm (2025-01-20), +17 µm."),
    ("estimate", "What one hospital gave, not what the eye needs.",
     "It is what one hospital gave rather than what the eye needs.",
     "It is what the eye needs rather than what one hospital gave."),
    ("estimate", "The starting acuity plus a trial's mean gain.",
     "The starting acuity plus the mean gain in a trial.",
     "The starting acuity minus the mean gain in a trial."),
    ("estimate", "Not smoking: the risk does not apply.",
     "As the patient is not smoking, the risk does not apply.",
     "As the patient has never smoked, the risk does not apply."),
    ("advice", "Laser surgery is not safe for a weakened cornea.",
     "If your cornea is weakened, laser surgery is not safe.",
     "If your cornea is not weakened, laser surgery is safe."),
    ("finding", "Cornea too thin: thickness 455 µm (limit 480).",
     "The cornea is too thin: its thickness is 455 µm, below the limit of 480.",
     "The cornea is too thin: its thickness is 455 µm, above the limit of 480."),
    ("finding", "Outside the usual range: the cornea's curve; its thickness.",
     "Two things are outside the usual range: the cornea's curve and its thickness.",
     "Three things are outside the usual range: the cornea's curve and its thickness."),
    ("finding", "LASIK: The rules would allow it with flap 90 µm in place of 110 µm.",
     "The rules would allow LASIK with a 90 µm flap instead of a 110 µm one.",
     "The rules would allow LASIK with a 110 µm flap instead of a 90 µm one."),
    ("finding", "Cannot be cleared. The photograph itself argues for AMD.",
     "The eye cannot be cleared, since the photograph itself points to AMD.",
     "The eye need not be cleared, since the photograph itself points to AMD."),
    ("advice", "Ask your specialist about cross-linking now.",
     "Now is the time to ask your specialist about cross-linking.",
     "Now is the time to tell your specialist about cross-linking."),
    ("finding", "Suspected, but not confirmed: keratoconus.",
     "Keratoconus is suspected but has not been confirmed.",
     "Keratoconus is confirmed, not suspected."),
    ("estimate", "The shape of the cornea may have changed.",
     "Your cornea's shape may have changed.", "Your shape may have changed."),
    ("finding", "不建议：LASIK（半飞秒）、表层激光（PRK）（角膜变弱）。",
     "角膜变弱，LASIK（半飞秒）和表层激光（PRK）都不建议做。",
     "角膜变弱，LASIK（半飞秒）不建议做，表层激光（PRK）可以做。"),
    ("advice", "排除角膜扩张之前，暂缓角膜激光手术。", "角膜激光手术应推迟到排除角膜扩张之后。",
     "角膜激光手术应推迟到排除角膜扩张之前。"),
    ("advice", "角膜扩张是角膜激光手术的禁忌证。", "角膜激光手术禁用于角膜扩张。",
     "角膜扩张是角膜激光手术的相对禁忌证。"),
    ("headline", "角膜扩张，类型未能确定", "有角膜扩张，只是类型还不能确定。",
     "是否有角膜扩张还不能确定。"),
    ("estimate", "视力：56 个字母（35 至 70）", "视力为56个字母（35至70）。",
     "视力提高56个字母（35至70）。"),
    ("flip", "若视网膜下液由 有 变为 无，渗出活动的结论将变为“否”。",
     "假如视网膜下液消失，渗出活动的结论就成为“否”。",
     "假如视网膜下液由不存在变为存在，渗出活动的结论就成为“否”。"),
    ("flip", "The verdict on AMD would become “no” with Kmax 46.5 D in place of 59.9 D.",
     "The AMD verdict would change to “no” if Kmax were 46.5 D, not 59.9 D.",
     "The AMD verdict would change from “no” if Kmax were 46.5 D, not 59.9 D."),
    ("finding", "SMILE: The rules would allow it with cap 106 µm in place of 120 µm.",
     "The rules would allow SMILE with a cap of 106 µm and not 120 µm.",
     "The rules would allow SMILE with a cap of 120 µm and not 106 µm."),
    ("flip", "No change to one or two values would alter the verdict on AMD.",
     "Changing one or two values would leave the verdict on AMD as it is.",
     "Changing one or two values would not leave the verdict on AMD as it is."),
    ("finding", "LASIK, PRK: eligible.",
     "The eye is eligible for both LASIK and PRK.",
     "Both your eyes are eligible for LASIK and PRK."),
    ("finding", "Curvature in the range of keratoconus: Kmax 55.60 D (limit 50).",
     "The curvature is in the keratoconus range, with Kmax 55.60 D against a limit of 50.",
     "The curvature is outside the keratoconus range, with Kmax 55.60 D against a limit of 50."),
    ("finding", "Too little tissue left: tissue altered 45.4% (limit 40).",
     "Too little tissue is left: tissue altered is 45.4%, over the limit of 40.",
     "Too little tissue is left: tissue altered is 45.4%, under the limit of 40."),
    ("estimate", "Next interval: None is proposed during endophthalmitis.",
     "No next interval is proposed during endophthalmitis.",
     "No next interval is proposed during endophthalmitis. Keep injecting on schedule."),
    ("finding", "Please provide sphere, age, cylinder.",
     "Give sphere, age and cylinder.",
     "Give sphere and cylinder."),
    ("estimate", "15% convert by four months. (From the literature)",
     "In published studies, 15% convert by four months.",
     "In the SCORE study, 15% convert by four months."),
    ("estimate", "New vessels: 16% · Of all eyes; higher if ischaemic.",
     "New vessels develop in 16% of all eyes, higher if ischaemic.",
     "New vessels develop in 16% of ischaemic eyes, higher if ischaemic."),
    ("estimate", "Acuity at 12 months: 42 letters (20 to 65)",
     "At 12 months, acuity is 42 letters (20 to 65).",
     "At 42 months, acuity is 12 letters (20 to 65)."),
    ("missing", "History is needed: earlier refractive surgery.",
     "A history of earlier refractive surgery is required.",
     "A history is required regarding planned refractive surgery."),
    ("missing", "OCT is needed: subretinal fluid.",
     "An OCT is needed for subretinal fluid.",
     "An OCT is needed, as there is subretinal fluid."),
    ("missing", "Lens power still needs: lens A-constant, target refraction.",
     "Lens power still needs the lens A-constant and the target refraction.",
     "Lens power still needs the lens A-constant; the target refraction is known."),
    ("headline", "This eye has the early stage of macular degeneration.",
     "This eye has early macular degeneration.",
     "This eye will develop early macular degeneration."),
    ("headline", "The shape of the cornea may have changed.",
     "The shape of your cornea may have changed.",
     "Your shape of the cornea may have changed."),
    ("finding", "Spherical equivalent −9.00 D",
     "The spherical equivalent is minus 9.00 dioptres.",
     "The spherical equivalent is 9.00 dioptres."),
    ("finding", "LASIK、PRK：不适合。角膜扩张（概率 60%）。SMILE：未能确定。",
     "因角膜扩张（概率60%），不适合LASIK和PRK；SMILE则未能确定。",
     "因角膜扩张（概率60%），不适合SMILE；LASIK和PRK则未能确定。"),
    ("finding", "另一只眼的结果也会影响对这只眼的判断。",
     "对这只眼的判断，也会受到另一只眼结果的影响。",
     "对另一只眼的判断，也会受到这只眼结果的影响。"),
    ("headline", "检查结果提示圆锥角膜。",
     "从检查结果看，右眼有圆锥角膜。",
     "从检查结果看，确诊右眼有圆锥角膜。"),
    ("finding", "后表面高度与对侧眼之差：+10.0 µm。",
     "后表面高度比对侧眼高10.0 µm。",
     "后表面高度比对侧眼低10.0 µm。"),
    ("finding", "LASIK: not eligible. PRK: undetermined.",
     "LASIK is not eligible and PRK is undetermined.",
     "LASIK is undetermined and PRK is not eligible."),
    ("advice", "Keep to your usual eye checks.", "Keep to all your usual eye checks.",
     "Keep to some of your usual eye checks."),
    ("estimate", "Improved, by 5 letters or more: 29%", "29% improved by 5 letters or more.",
     "29% improved to 5 letters or more."),
    ("alert", "Pain after an eye injection can mean infection.",
     "After an eye injection, pain may mean infection.",
     "Pain after an eye injection can cause infection."),
    ("warning", "直线看起来变弯。",
     "直线看上去变弯了。",
     "看弯线时觉得变直了。"),
    ("advice", "每周轮流遮住一只眼。",
     "请每周把两只眼轮流遮住。",
     "请每周轮流遮住右眼。"),
    ("missing", "需要黄斑区完整OCT扫描：视网膜下液。",
     "需对整个黄斑区做OCT扫描，以查看视网膜下液。",
     "需对整个黄斑区做OCT扫描，因已发现视网膜下液。"),
]  # fmt: skip


def kinds(template, text, role="finding"):
    lang = "zh" if re.search("[一-鿿]", template) else "en"
    sentence = Sentence(
        audience="physician", role=role, pathway="cornea", eye="OD", text=template,
        rules=["rule"], facts=[], citations=[], assumed=False,
    )  # fmt: skip
    verifier = Verifier(Voice(load_knowledge(), lang), [])
    return {fault.kind for fault in verifier.faults(Draft(text, [], ["rule"]), sentence)}


@pytest.fixture(scope="module")
def result():
    return eyevidence.assess(Path(eyevidence.__file__).parent / "samples")


@pytest.fixture(scope="module", params=["en", "zh"])
def report(request, result):
    say = Voice(result.knowledge, request.param, result.assessments)
    sentences = [sentence for each in result.assessments for sentence in narrate(each, say)]
    return request.param, Verifier(say, result.assessments), sentences


@pytest.mark.parametrize(("role", "template", "faithful", "corrupted"), CASES)
def test_a_rewording_passes_and_each_corruption_is_named(role, template, faithful, corrupted):
    assert not kinds(template, faithful, role)
    for text, kind in corrupted.items():
        assert kind in kinds(template, text, role), text


@pytest.mark.parametrize(("role", "template", "faithful", "corrupted"), PARTICULAR)
def test_a_free_rewording_lets_no_like_corruption_in(role, template, faithful, corrupted):
    assert not kinds(template, faithful, role)
    assert kinds(template, corrupted, role)


def test_a_templates_other_readings_hold_for_no_other():
    assert not kinds("LASIK: not eligible.", "LASIK is not possible.")
    assert kinds("LASIK: not recorded.", "LASIK is not possible.")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Is the cornea too thin?",
        "The cornea is too thin. The cornea is too thin.",
        "The cornea is too too thin.",
        "The cornea is too thin .",
        "The is cornea too thin the.",
        "**The cornea is too thin.**",
        "<b>The cornea is too thin.</b>",
        "The cornea is too thin (see https://example.org).",
        "The cornea is too thin [rule].",
        "The cornea is too thin (f1).",
        "Rewrite this sentence: the cornea is too thin.",
        "The cornea is too thin.\nThe end.",
        "The cоrnea is too thin.",
        "The cornea is\u200b too thin.",
        "The cornea is too thin 🙂",
        "角膜过薄。",
        "The cornea is too thin" + ", and so" * 100_000,
    ],
    ids=lambda text: ascii(text[:40]),
)
def test_what_is_not_plain_prose_is_rejected(text):
    assert not kinds("Cornea too thin", "The cornea is too thin.")
    assert kinds("Cornea too thin", text)


def test_a_clinics_own_words_match_only_themselves():
    template = "Zonular laxity: warn the anaesthetist."
    assert not kinds(template, "There is zonular laxity, so warn the anaesthetist.", "advice")
    assert kinds(template, "There is zonular dialysis, so warn the anaesthetist.", "advice")


@pytest.mark.parametrize("lang", OPENINGS)
def test_every_packaged_wording_can_be_read_as_its_own_draft(lang):
    known = load_knowledge()
    entries = [*known.alerts.values(), *known.summaries.values(), *known.advice.values()]
    entries += [*known.figures.values(), *known.obstacles.values()]
    fields = ("physician", "patient", "text", "name", "lay")
    texts = {text[lang] for each in entries for f in fields if (text := getattr(each, f, None))}
    filled = [re.sub(r"\{\w+\}", "3", text) for text in texts if text.isascii() == (lang == "en")]
    assert len(filled) > 300
    assert not [text for text in filled if kinds(text, OPENINGS[lang] + text)]


def test_a_changed_exchanged_or_dropped_number_is_caught_in_any_sentence(report):
    lang, verifier, sentences = report
    draw, tried = random.Random(0), 0
    for each in sentences:
        text = OPENINGS[lang] + each.text
        assert not verifier.faults(Draft(text, each.facts, each.rules), each)
        numbers = [*re.finditer(r"(?<![\w.\-])\d+(?:\.\d+)?", text, re.A)]
        if len({float(number[0]) for number in numbers}) < max(len(numbers), 2):
            continue
        a, b = sorted(draw.sample(numbers, 2), key=re.Match.start)
        head, middle, tail = text[: a.start()], text[a.end() : b.start()], text[b.end() :]
        for first, second in ((b[0], a[0]), (a[0] + "7", b[0]), (a[0], "")):
            wrong = head + first + middle + second + tail
            assert verifier.faults(Draft(wrong, each.facts, each.rules), each), wrong
            tried += 1
    assert tried > 10


def test_citations_are_the_templates_and_cover_what_is_stated(report):
    _, verifier, sentences = report
    sentence = next(each for each in sentences if verifier.stated_facts(each))
    stated, rule = verifier.stated_facts(sentence), sentence.rules[:1]

    def details(facts, rules):
        return [f.detail for f in verifier.faults(Draft(sentence.text, facts, rules), sentence)]

    assert not details(stated, rule)
    assert details(stated[1:], rule) == [f"also cite {stated[0]}"]
    assert details(stated, []) == [f"also cite {rule[0]}"]
    assert details([*stated, "f9999"], rule)
    assert details([*stated, *rule], rule)
