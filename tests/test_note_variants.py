"""A note gives the same facts, and loses the same identifiers, however it is typed or saved."""

import json
import tempfile
from functools import cache, reduce
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import eyevidence
from eyevidence.evidence.typography import PLAIN_MARKS, as_seen
from tests.synthetic.parser_inputs import CDA, CHINESE, NOTE, RECORD, XML, word
from tests.synthetic.retyping import ENCODINGS, HABITS, TYPOGRAPHY, wrapped
from tests.test_deidentify_text import cleaned
from tests.test_note_files import as_pdf

NOTES = {"English": NOTE, "Chinese": CHINESE}
IDENTIFIERS = {
    "English": ["ada", "quill", "4471", "1950", "february", "2025", "brown", "0113", "0123"],
    "Chinese": ["张", "伟", "4471", "1960", "2025", "14日"],
}
PATIENT = "patient_id,name,dob,eye,k_max\n4471,Ada O'Quill,1950-02-03,OD,44\n"
TYPED = st.lists(st.sampled_from(sorted(TYPOGRAPHY)), unique=True, max_size=4)


def extract(content):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "note")
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return eyevidence.extract(path)


@cache
def facts(content):
    extraction = extract(content)
    assert extraction.problems == []
    found = (f for f in extraction.facts if f.category != "anatomy")
    return {(f.eye, f.concept, f.assertion, f.value, f.time) for f in found}


def retyped(text, changes):
    return reduce(lambda text, name: TYPOGRAPHY[name](text), changes, text)


def plain(text):
    return as_seen(text).translate(PLAIN_MARKS).replace("，", ",").lower()


def test_the_plain_notes_are_read():
    assert facts(NOTE) >= {
        ("OD", "axial_length", "present", 23.45, "2025-03-14"),
        ("OS", "subretinal_fluid", "absent", None, "2025-03-14"),
        ("OD", "anti_vegf_injection", "historical", None, "2025-02-10"),
    }
    assert ("OS", "visual_acuity", "present", 0, "2025-03-14") in facts(CHINESE)


@given(st.sampled_from(sorted(NOTES)), TYPED, st.sampled_from(ENCODINGS))
def test_typography_and_encoding_change_no_fact(language, changes, encoding):
    note = retyped(NOTES[language], changes)
    encoding = "utf-8" if encoding == "gb18030" and language == "English" else encoding
    assert facts(note.encode(encoding)) == facts(NOTES[language])


@given(TYPED)
def test_a_phrase_and_its_cues_stand_where_the_file_has_them(changes):
    note = retyped(NOTE, changes)
    for fact, clean in zip(extract(note).facts, extract(NOTE).facts, strict=True):
        sources, cleans = ((each.source, *each.source.cues) for each in (fact, clean))
        assert [note[slice(*s.span)] for s in sources] == [s.text for s in sources]
        assert [plain(s.text) for s in sources] == [plain(s.text) for s in cleans]


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("language", NOTES)
def test_habits_change_no_fact(language, habit):
    assert facts(HABITS[habit](NOTES[language])) == facts(NOTES[language])


@given(st.integers(40, 100))
def test_the_margin_changes_no_fact_and_no_eye_for_the_other(width):
    """A sentence that starts a line may be one of its own, and then takes no eye from above."""
    found, plainly = facts(wrapped(NOTE, width)), facts(NOTE)
    assert {each[1:] for each in found} == {each[1:] for each in plainly}
    assert {each for each in found if each[0]} <= plainly


@pytest.mark.parametrize("change", sorted({**TYPOGRAPHY, **HABITS}))
def test_word_json_and_xml_are_read_alike_however_they_are_typed(change):
    note = {**TYPOGRAPHY, **HABITS}[change](NOTE)
    for saved in (
        lambda text: word(text.splitlines(), exam=()),
        lambda text: json.dumps({"text": text}),
        lambda text: f"<note><text>{text}</text></note>",
    ):
        assert facts(saved(note)) == facts(NOTE)


@pytest.mark.parametrize("change", ["capitals", "lower case", "decimal commas", "smart quotes"])
def test_a_pdf_is_read_alike_however_it_is_typed(tmp_path, change):
    as_pdf(tmp_path / "note", {**TYPOGRAPHY, **HABITS}[change](NOTE).splitlines(), exam=())
    assert facts((tmp_path / "note").read_bytes()) == facts(NOTE)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_records_are_read_in_any_encoding(write, encoding):
    bundle = eyevidence.to_fhir(eyevidence.assess(write("a.csv", PATIENT)))
    for text in (XML, CDA, json.dumps(RECORD, indent=1), json.dumps(bundle, indent=1)):
        assert facts(f"\n{text}".replace("\n", "\r\n").encode(encoding)) == facts(text) != set()


@pytest.mark.parametrize(
    ("plainly", "otherwise"),
    [
        *(
            ("Date: 2025-03-14\nIOP 14", f"Date: {day}\nIOP 14")
            for day in (
                "14/03/2025", "3/14/2025", "14.03.2025", "2025/3/14", "14-Mar-2025", "14MAR2025",
                "March 14th, 2025", "Friday, 14 March 2025", "2025年3月14日", "20250314",
                "14 / 03 / 2025", "2025-03-14T09:30:00", "14 Mar. 2025", "Mar 14,2025",
            )
        ),
        *(
            ("CCT 540 um", f"CCT {value}")
            for value in ("540µm", "540 μm", "540㎛", "540 microns", "0.54 mm", "0,540 ㎜", "540UM")
        ),
        *(
            ("OD: no drusen", f"{eye}: no drusen")
            for eye in ("O.D.", "RE", "R", "Right eye", "Rt eye", "R/E", "右眼", "RIGHT", "od")
        ),
        ("Eye  Kmax  K1\nOD  45  43\nOS  55  44", "Eye Kmax K1\nOD 45 43\nOS 55 44"),
        ("Eye  VA  IOP\nOD  20/40  14\nOS  20/30  17",
         "Eye  VA  IOP\n\nOD  20/40  14\n\nOS  20/30  17"),
        (NOTE, NOTE.replace("72 y/o", "\x1b[31m72 y/o\x1b[0m")),
        ("Wearing -2.00 sph\nMRx -2.50 sph", "Wearing -2,00 sph\nMRx -2,50 sph"),
        ("drusen", "drusen. lives at 14 mill rd"),
        ("LE: drusen. PRP RE today. RD OS. K1 43.5", "le: drusen. prp re today. rd os. k1 43.5"),
        ("Retina: he was told to call me. Ports placed at 9, 10",
         "RETINA: HE WAS TOLD TO CALL ME. PORTS PLACED AT 9, 10"),
        ("IOP 16 OD and 18 OS", "IOP 16 OD and 18 OS measured at 11.30 in the morning"),
        ("Kmax OS 56.7 (54.9 in 06/2024)", "Kmax OS 56,7 (54,9 in 06/2024)"),
        ("No complications such as endophthalmitis.",
         "There were no complications such as\nendophthalmitis."),
        ("否认糖尿病。可疑圆锥角膜。母亲患白内障。",
         "否认糖尿病。可疑圆锥角膜。其母亲患\n白内障。"),
        ("<p>OD: no drusen. CCT 540 um</p>", "<P>OD:&nbsp;no drusen. CCT 540 &micro;m</P>"),
    ],
)  # fmt: skip
def test_other_spellings(plainly, otherwise):
    assert facts(otherwise) == facts(plainly)


@pytest.mark.parametrize(
    ("note", "logmar"),
    [
        ("视力 0.3", [0.52]),
        ("视力：右眼0.12，左眼1.2", [0.92, -0.08]),
        ("视力 0.5 -0.25DS", [0.3]),
        ("视力（logMAR）0.3", [0.3]),
        # No decimal chart has these lines, and glasses do not lower a decimal acuity.
        ("视力：右眼0.3，左眼0.48", []),
        ("视力0.5，矫正0.1", []),
        ("视力：右眼0.3，左眼0.0", [0]),
        ("VA 0.3", []),
    ],
)
def test_a_bare_chinese_acuity_is_decimal_unless_its_numbers_say_otherwise(note, logmar):
    found = extract(note).facts
    assert [round(f.value, 2) for f in found if f.concept.endswith("acuity")] == logmar


@settings(max_examples=40)
@given(
    st.sampled_from(sorted(NOTES)), TYPED, st.sampled_from([str, *HABITS.values()]),
    st.integers(30, 100),
)  # fmt: skip
def test_no_identifier_survives_retyping(language, changes, habit, width):
    left = plain(cleaned(retyped(habit(wrapped(NOTES[language], width)), changes)))
    assert [each for each in IDENTIFIERS[language] if each in left] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Seen with Mrs Grifﬁn today", "Seen with Mrs [NAME] today"),
        ("She was seen in our clinic by Dr\nHope, who will ring her on 0113\n496 0123 today.",
         "She was seen in our clinic by Dr\n[NAME], who will ring her on [PHONE] today."),
        ("MR PARKINSON HAS PARKINSON'S DISEASE", "MR [NAME] HAS PARKINSON'S DISEASE"),
        ("ann lee, 2 july 1951, was seen on 2024-01-10", "[NAME], [DATE], was seen on T0"),
        ("Seen Thu 03/14/2024 and Friday, 15 March 2024.", "Seen T0 and T+1d."),
    ],
)  # fmt: skip
def test_identifiers_that_typing_would_hide(text, expected):
    assert cleaned(text) == expected


def test_a_cleaned_note_keeps_its_line_ends(write, tmp_path):
    (copy,) = eyevidence.deidentify(write("a.txt", "Dr Ann Lee\r\nNo SRF\r\n"), tmp_path / "out")
    assert Path(copy.output).read_bytes() == b"Dr [NAME]\r\nNo SRF\r\n"


def test_a_clinical_document_is_read_by_its_narrative():
    edited = CDA.replace("no drusen", '<content revised="delete">CNV, </content>no drusen')
    assert {each[:4] for each in facts(edited)} == {
        (None, "age", "present", 75),
        (None, "glaucoma", "family", None),
        ("OD", "drusen", "absent", None),
        ("OD", "intraocular_pressure", "present", 14),
        ("OS", "intraocular_pressure", "present", 17),
    }


def test_a_cleaned_clinical_document_names_no_one(write, tmp_path):
    (copy,) = eyevidence.deidentify(write("a.xml", CDA), tmp_path / "out")
    text = Path(copy.output).read_text("utf-8")
    assert not [
        each for each in ("Ada", "Quill", "4471", "9999", "1950", "2025", "Tom") if each in text
    ]
    assert ("OD", "intraocular_pressure", "present", 14, "P0D") in facts(text)


@pytest.mark.parametrize(
    ("old", "new", "differing"),
    [
        ("", "", None),
        ("4471", "4472", "patient ID"),
        ("Ada", "Bea", "name"),
        ("1950", "1951", "birth year"),
    ],
)
@pytest.mark.parametrize(
    "note",
    [CDA, XML.replace("</name>", "</name><dob>1950-02-03</dob>"), json.dumps(RECORD), NOTE],
    ids=["CDA", "XML", "JSON", "text"],
)
def test_each_format_is_checked_against_the_other_files(write, note, old, new, differing):
    result = eyevidence.assess([write("a.csv", PATIENT), write("b", note.replace(old, new))])
    assert bool(result.assessments) == (differing is None)
    assert not differing or f"by {differing}" in result.problems[0].message


@pytest.mark.parametrize(
    ("header", "is_same"),
    [
        ("name: bea o'quill", False),
        ("patient: ada o'quill was seen", True),
        ("PATIENT: DOING WELL", True),
        ("NAME: ADA O’QUILL DOB: 3RD FEBRUARY 1950", True),
        ("Name:\xa0Bea\xa0O'Quill", False),
        ("ＭＲＮ：４４７２", False),
        ("DOB: March 3rd, 1950", False),
    ],
)
def test_the_patient_is_checked_however_the_header_is_typed(write, header, is_same):
    result = eyevidence.assess([write("a.csv", PATIENT), write("b.txt", f"{header}\n\n20/20")])
    assert bool(result.assessments) == is_same
