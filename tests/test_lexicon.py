"""The phrases that name concepts, and the user's own terms."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import eyevidence
from eyevidence.readers.notes.lexicon.phrases import lexicon_for, read_files

KNOWLEDGE = eyevidence.load_knowledge()


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("lexicon") / "note.txt"

    def facts(text, **options):
        path.write_bytes(f"This is the note of a visit to the clinic.\n\n{text}\n".encode())
        return eyevidence.extract([path], **options).facts

    return facts


def named(facts):
    return {
        f"{fact.concept}={fact.value}" if fact.value else fact.concept
        for fact in facts
        if KNOWLEDGE.concepts[fact.concept].kind not in ("anatomy", "test", "measurement")
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        # Spelling.
        ("Sub-retinal haemorrhages", "subretinal_hemorrhage"),
        ("CYSTOID MACULAR OEDEMA", "cystoid_macular_edema"),
        ("a little subretinal\n  fluid", "subretinal_fluid"),
        ("choroidal neo-\nvascularisation", "choroidal_neovascularization"),
        ("retinal hemorhage", "retinal_hemorrhage"),
        ("Vogt’s striae, Sjögren's", "vogt_striae sjogren_syndrome"),
        ("AMD, exudative", "neovascular_amd"),
        ("macular degeneration (dry)", "dry_amd"),
        ("Cataract\nSurgery on the knee went well", "cataract"),
        # The longest phrase, and decoys.
        ("AMD, dry eyes", "amd dry_eye"),
        ("ocular hypertension", "ocular_hypertension"),
        ("diabetic retinopathy", "diabetic_retinopathy"),
        ("cataract surgery", "cataract_surgery"),
        ("Fuchs' dystrophy", "fuchs_dystrophy"),
        ("Fuchs heterochromic cyclitis", "anterior_uveitis"),
        ("glaucoma clinic; pulmonary hypertension; back pain; ankle edema", ""),
        ("Dr Lee told me he smiles at us with his hearing aid", ""),
        # Descriptions.
        ("retinal pigment epithelium (RPE) tear", "rpe_tear"),
        ("intraocular lens (IOL) implantation", "iol_implantation"),
        ("intravitreal injections of 1.25 mg Avastin", "anti_vegf_injection=bevacizumab"),
        ("fluid both within and beneath the retina", "intraretinal_fluid subretinal_fluid"),
        ("increased macular thickness", "retinal_thickening"),
        ("the lines look wavy; a curtain", "metamorphopsia curtain_over_vision"),
        ("3 days after Avastin he has severe pain", "anti_vegf_injection=bevacizumab ocular_pain"),
        ("disciform keratitis; thickened choroid", "keratitis"),
        (
            "Keratitis. Pannus. Hydrops. Some haze.",
            "keratitis corneal_neovascularization corneal_hydrops corneal_haze",
        ),
        # Bare words and ambiguous abbreviations.
        ("MACULA: edema, heme", "macular_edema retinal_hemorrhage"),
        ("CORNEA: edema, scar", "corneal_edema corneal_scarring"),
        ("LENS: 2+ NS", "nuclear_cataract"),
        ("some oedema within the left macula", "macular_edema"),
        ("There is edema.", ""),
        ("CORNEA: PED", "corneal_epithelial_defect"),
        ("LASIK, CNV, PRP", "lasik choroidal_neovascularization panretinal_photocoagulation"),
        ("drusen and GA", "drusen geographic_atrophy"),
        ("done under GA", ""),
        ("A choroidal detachment (CD). Later the CD grew.", "choroidal_detachment"),
        ("MACULA: dry", "dry_amd"),
        ("Wet AMD OD, dry OS", "neovascular_amd dry_amd"),
        # Shared words.
        ("intra- and subretinal fluid", "intraretinal_fluid subretinal_fluid"),
        ("sub- or intraretinal fluid", "intraretinal_fluid subretinal_fluid"),
        ("IRF/SRF", "intraretinal_fluid subretinal_fluid"),
        ("subretinal blood and fluid", "subretinal_hemorrhage subretinal_fluid"),
        ("nuclear and cortical cataracts", "nuclear_cataract cortical_cataract"),
        # Values.
        ("Intravitreal Eylea injection", "anti_vegf_injection=aflibercept"),
        ("aflibercept 8 mg", "anti_vegf_injection=aflibercept_8mg"),
        ("IVA", "anti_vegf_injection"),
        ("Cosopt", "dorzolamide timolol"),
        ("PCIOL", "lens_status=pseudophakic"),
        ("A 72-year-old woman", "sex=female"),
        ("72F", "sex=female"),
        ("large soft drusen", "large_drusen"),
        # Chinese.
        ("患者，男，65岁", "sex=male"),
        ("左眼黄斑区出血、水肿", "retinal_hemorrhage macular_edema"),
        ("湿性年龄相关性黄斑变性", "neovascular_amd"),
        ("玻璃体腔注射雷珠单抗", "anti_vegf_injection=ranibizumab"),
        ("近视力正常，已恢复视力", ""),
        ("最近视力下降", "decreased_vision"),
        ("右眼干性黄斑变性", "dry_amd"),
    ],
)
def test_phrases(read, text, expected):
    assert named(read(text)) == set(expected.split())


@pytest.mark.parametrize(
    ("text", "concept", "assertions"),
    [
        ("Non-smoker.", "current_smoker", ["absent"]),
        ("Ex-smoker.", "current_smoker", ["absent"]),
        ("The retina is attached.", "retinal_detachment", ["absent"]),
        ("Wait until the retina is attached.", "retinal_detachment", []),
        ("Macula dry on OCT.", "subretinal_fluid", ["absent"]),
        ("CRVO.\nMACULA: dry", "subretinal_fluid", ["absent"]),
        ("CRVO.\nMACULA: dry", "dry_amd", []),
        ("CRVO.\nMACULA: not yet dry", "subretinal_fluid", []),
        ("Here for a LASIK evaluation.", "lasik", ["hypothetical"]),
    ],
)
def test_phrases_that_fix_their_assertion(read, text, concept, assertions):
    assert [fact.assertion for fact in read(text) if fact.concept == concept] == assertions


def test_a_bare_word_refers_back(read):
    facts = read("A submacular hemorrhage was seen. Next month the hemorrhage was larger.")
    assert [fact.concept for fact in facts] == ["submacular_hemorrhage"] * 2


def test_anatomy_stands_alone(read):
    facts = read("Cornea: clear\nRetinal detachment reaching the fovea.")
    assert [fact.concept for fact in facts] == ["retinal_detachment", "fovea"]


def test_terms_are_found_as_given_beside_the_lexicon(read):
    terms = ["Macular  Edema", "edema", "C3F8 (14%)", "cat", "黄斑"]
    facts = read("İ macular\n edema; c3f8 (14%); cataract; 右眼黄斑区", terms=terms)
    assert {(f.concept, f.source.text) for f in facts if f.concept in terms} == {
        ("Macular  Edema", "macular\n edema"),
        ("edema", "edema"),
        ("C3F8 (14%)", "c3f8 (14%)"),
        ("黄斑", "黄斑"),
    }
    assert "macular_edema" in {fact.concept for fact in facts}


def test_new_terms_reuse_the_lexicon(read):
    read("drusen")
    built = lexicon_for.cache_info().misses
    assert read("a torpedo lesion", terms=["torpedo lesion"])[0].concept == "torpedo lesion"
    assert lexicon_for.cache_info().misses == built


def test_a_clinic_adds_and_disables_concepts(read, tmp_path):
    (tmp_path / "own.yaml").write_text(
        "concepts:\n"
        "  torpedo: {kind: finding, name: {en: Torpedo lesion, zh: 鱼雷样病变}, synonyms: [TL]}\n"
        "  drusen: {synonyms: [colloid bodies]}\n"
        "  munson_sign: {disabled: true}\n",
        "utf-8",
    )
    facts = read("Torpedo lesions; TL; tl; 鱼雷样病变; colloid body; Munson sign", rules=tmp_path)
    assert [fact.concept for fact in facts] == ["torpedo"] * 3 + ["drusen"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text("aİß😀é\u0301眼 -(\n\u00a0", max_size=30), st.integers(0, 99))
def test_spans_are_exact_whatever_comes_before(read, noise, seed):
    choose = random.Random(seed).choice
    phrase = "".join(choose((letter, letter.upper())) for letter in "epiretinal membrane")
    (fact,) = [f for f in read(f"{noise}. {phrase}.") if f.concept == "epiretinal_membrane"]
    assert fact.source.text == phrase


def test_the_lexicon_names_only_real_concepts_and_choices():
    data = read_files()
    rules = [rule.split(" -> ") for text in data["by_site"].values() for rule in text.split(";")]
    said = [*data["phrases"], *(meaning for _, meaning in rules)]
    for name in {part.split()[-1] for each in said for part in each.split("+")} - {"nothing"}:
        concept, _, value = name.partition("=")
        assert not value or value in KNOWLEDGE.concepts[concept].choices
        assert concept in KNOWLEDGE.concepts
    lists = [*(sites for sites, _ in rules), *data["sites"], *data["sections"].values()]
    lists += [*data["unread"].values(), *data["exudation"].values()]
    names = set(" ".join(lists).replace("exuding_", "").replace("note_on_", "").split())
    assert names - KNOWLEDGE.concepts.keys() == {"body", "else", "eye"}


def test_no_phrase_has_two_meanings():
    lexicon = lexicon_for(KNOWLEDGE)
    assert [
        pattern
        for patterns, meaning in lexicon.entries(read_files())
        for pattern in patterns.split(";")
        for spelling, _ in lexicon.expand(pattern, meaning)
        if lexicon.phrases[spelling].meaning != meaning
    ] == []
