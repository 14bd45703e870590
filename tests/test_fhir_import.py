"""Bundles as other systems write them."""

import json

import pytest

import eyevidence
from eyevidence.readers.fhir_terms import ICD_10_CM, LOINC, RXNORM, SNOMED, UCUM
from tests.helpers import HEADER, NORMAL, rows

DAY = "2024-05-06"
MR = {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/v2-0203", "code": "MR"}]}


def code(system, value, display=None):
    return {
        "coding": [{"system": system, "code": value} | ({"display": display} if display else {})]
    }


RIGHT, LEFT, BOTH = (code(SNOMED, each) for each in ("1290043002", "1290041000", "40638003"))
IOP, RIGHT_IOP = code(LOINC, "56844-4"), code(LOINC, "79892-6")


def patient(key="a", record="1001", **fields):
    identifiers = [{"system": "http://hl7.org/fhir/sid/us-ssn", "value": "999-00-1111"}]
    identifiers.append({"type": MR, "value": record})
    return {"resourceType": "Patient", "id": key, "identifier": identifiers, **fields}


def about(kind, **fields):
    return {"resourceType": kind, "subject": {"reference": "Patient/a"}, **fields}


def amount(value, unit, **fields):
    return {"valueQuantity": {"value": value, "system": UCUM, "code": unit, **fields}}


def observation(what, value=None, **fields):
    value = amount(18, "mm[Hg]") if value is None else value
    usual = {"status": "final", "effectiveDateTime": DAY}
    return about("Observation", code=what, **usual | value | fields)


def condition(what, verification="confirmed", clinical="active", **fields):
    statuses = {
        f"{name}Status": code(f"http://terminology.hl7.org/CodeSystem/condition-{system}", value)
        for name, system, value in (
            ("verification", "ver-status", verification),
            ("clinical", "clinical", clinical),
        )
    }
    return about("Condition", code=what, recordedDate=DAY, **statuses, **fields)


def given(drug, kind="MedicationAdministration", status="completed", **fields):
    return about(
        kind, status=status, medicationCodeableConcept=drug, effectiveDateTime=DAY, **fields
    )


def bundle(*resources):
    entries = [{"resource": each} for each in resources]
    return json.dumps({"resourceType": "Bundle", "type": "searchset", "entry": entries})


def told(extraction):
    return [
        " ".join(str(each) for each in (f.eye, f.concept, f.value) if each is not None)
        + ("" if f.assertion == "present" else f" {f.assertion}")
        for f in extraction.facts
    ]


STRUCTURE = {
    "resourceType": "BodyStructure",
    "id": "s",
    "location": code(SNOMED, "81745001"),
    "locationQualifier": [code(SNOMED, "7771000")],
}
BODY_SITE = {
    "url": "http://hl7.org/fhir/StructureDefinition/bodySite",
    "valueReference": {"reference": "#s"},
}
KERATOCONUS = code(ICD_10_CM, "H18.601")
READ = {
    "eye-specific code": (observation(RIGHT_IOP), ["OD intraocular_pressure 18.0"]),
    "body site": (observation(IOP, bodySite=LEFT), ["OS intraocular_pressure 18.0"]),
    "site in words": (
        observation(IOP, bodySite={"text": "左眼"}),
        ["OS intraocular_pressure 18.0"],
    ),
    "body structure": (
        observation(IOP, contained=[STRUCTURE], bodySite={"extension": [BODY_SITE]}),
        ["OS intraocular_pressure 18.0"],
    ),
    "left that is no side": (
        observation({"text": "Stroma left after PRK"}, amount(400, "um")),
        ["prk_residual_bed 400.0"],
    ),
    "no eye": (observation(IOP), ["intraocular_pressure 18.0"]),
    "millimetres": (
        observation(code(LOINC, "79826-4"), amount(0.526, "mm")),
        ["OS central_corneal_thickness 526.0"],
    ),
    "Synthea's logMAR": (
        observation(code(LOINC, "98499-7"), amount(0.3, "{logmar}")),
        ["OD uncorrected_acuity 0.3"],
    ),
    "Snellen answer": (
        observation(
            code(LOINC, "79880-1"),
            {"valueCodeableConcept": code(SNOMED, "422497000", "Distance vision 20/20")},
        ),
        ["OD visual_acuity 0.0"],
    ),
    "local code": (
        observation(code("urn:clinic", "7", "Kmax OS"), amount(52, "[diop]")),
        ["OS k_max 52.0"],
    ),
    "components": (
        observation(
            IOP,
            {},
            bodySite=BOTH,
            component=[
                {"code": RIGHT_IOP, **amount(14, "mm[Hg]")},
                {"code": LEFT, **amount(31, "mm[Hg]")},
            ],
        ),
        ["OD intraocular_pressure 14.0", "OS intraocular_pressure 31.0"],
    ),
    "finding denied": (
        observation(code(LOINC, "71488-1"), {"valueBoolean": False}),
        ["OS macular_edema absent"],
    ),
    "finding as the value": (
        observation(
            code(LOINC, "79820-7", "Physical findings of Right macula by Ophthalmoscopy"),
            {"valueCodeableConcept": code(SNOMED, "37231002")},
        ),
        ["OD macular_edema"],
    ),
    "ICD-10-CM": (condition(KERATOCONUS), ["OD keratoconus"]),
    "ICD-10-CM below a category": (
        condition(code(ICD_10_CM, "H18.623")),
        ["OD keratoconus", "OS keratoconus"],
    ),
    "ICD-10": (
        condition(code("http://hl7.org/fhir/sid/icd-10", "H18.6"), bodySite=[RIGHT, LEFT]),
        ["OD keratoconus", "OS keratoconus"],
    ),
    "refuted": (condition(KERATOCONUS, "refuted"), ["OD keratoconus absent"]),
    "provisional": (condition(KERATOCONUS, "provisional"), ["OD keratoconus uncertain"]),
    "resolved": (condition(KERATOCONUS, clinical="resolved"), ["OD keratoconus historical"]),
    "by its name": (
        condition(code(SNOMED, "72892002", "Normal pregnancy (finding)")),
        ["pregnancy"],
    ),
    "operation of a year": (
        about(
            "Procedure",
            status="completed",
            code=code(SNOMED, "312965008"),
            bodySite=[LEFT],
            performedDateTime="2009",
        ),
        ["OS lasik historical"],
    ),
    "injection": (
        given(code(RXNORM, "595060"), dosage={"site": RIGHT}),
        ["OD anti_vegf_injection ranibizumab"],
    ),
    "an order is no injection": (
        given(
            code(RXNORM, "595060"),
            "MedicationRequest",
            "active",
            dosageInstruction=[{"site": RIGHT}],
        ),
        ["OD anti_vegf_drug ranibizumab"],
    ),
    "relative": (
        {
            "resourceType": "FamilyMemberHistory",
            "status": "completed",
            "patient": {"reference": "Patient/a"},
            "condition": [{"code": KERATOCONUS}],
        },
        ["family_history_of_keratoconus"],
    ),
    "entered in error": (observation(RIGHT_IOP, status="entered-in-error"), []),
    "cancelled": (observation(RIGHT_IOP, status="cancelled"), []),
    "condition in error": (condition(KERATOCONUS, "entered-in-error"), []),
    "not given": (given(code(RXNORM, "595060"), status="not-done", dosage={"site": RIGHT}), []),
    "not measured": (observation(RIGHT_IOP, {"dataAbsentReason": {"text": "declined"}}), []),
    "of someone else": (observation(RIGHT_IOP, focus=[{"reference": "RelatedPerson/m"}]), []),
    "not of the eye": (observation(code(LOINC, "8302-2", "Body Height"), amount(170, "cm")), []),
    "a test is no disease": (
        about("Procedure", status="completed", code={"text": "Standard pregnancy test"}),
        [],
    ),
    "screening is no disease": (
        about("Procedure", status="completed", code={"text": "Glaucoma screening"}),
        [],
    ),
    "tablets are no drops": (given(code(RXNORM, "3264", "dexamethasone Oral Tablet")), []),
    "a revision is no vision": (
        about("Procedure", status="completed", code={"text": "Revision of hip"}),
        [],
    ),
    "a prediction": (about("RiskAssessment", status="final", code=KERATOCONUS), []),
}
REFUSED = {
    "eyes in conflict": (observation(RIGHT_IOP, bodySite=LEFT), "different eyes"),
    "condition in conflict": (condition(KERATOCONUS, bodySite=[LEFT]), "different eyes"),
    "one value for two eyes": (observation(IOP, bodySite=BOTH), "both eyes"),
    "no unit": (observation(RIGHT_IOP, {"valueQuantity": {"value": 18}}), "needs its unit"),
    "no scale": (observation(code(LOINC, "79880-1"), amount(1.0, "1")), "needs its unit"),
    "no scale in text": (observation(code(LOINC, "79880-1"), {"valueString": "1.0"}), "its unit"),
    "days are no dioptres": (observation({"text": "Kmax"}, amount(44, "d")), "converted"),
    "implausible": (observation(RIGHT_IOP, amount(1800, "mm[Hg]")), "plausible"),
    "part of a date": (observation(RIGHT_IOP, effectiveDateTime="2024-05"), "full date"),
    "modifier": (observation(RIGHT_IOP, modifierExtension=[{"url": "urn:x"}]), "modifier"),
    "unknown status": (observation(RIGHT_IOP, status="done"), "status"),
    "wrong shape": (observation(RIGHT_IOP, {"valueQuantity": {"value": "18"}}), "not FHIR R4"),
    "lost site": (observation(IOP, extension=[BODY_SITE]), "BodyStructure"),
    "unknown eye disease": (condition(code(ICD_10_CM, "H59.89")), "not a known concept"),
    "maybe for cancer": (given(code(RXNORM, "253337")), "no eye or route"),
    "an arm is no eye": (
        given(code(RXNORM, "253337"), dosage={"site": {"text": "Left arm"}}),
        "no eye or route",
    ),
    "unknown disease at an eye": (condition({"text": "Xyz"}, bodySite=[LEFT]), "not a known"),
    "a date that is none": (condition(KERATOCONUS, onsetDateTime="soon"), "full date"),
    "of a group": (observation(RIGHT_IOP, subject={"reference": "Group/g"}), "no patient"),
}


@pytest.mark.parametrize("name", READ)
def test_what_a_resource_says(name, write):
    resource, expected = READ[name]
    found = eyevidence.extract(write("b.json", bundle(patient(gender="female"), resource)))
    assert (told(found), found.problems) == ([*expected, "sex female"], [])
    for fact in found.facts[:-1]:
        assert fact.source.cell.startswith("$.entry[1].resource") and fact.patient_id == "1001"


@pytest.mark.parametrize("name", REFUSED)
def test_what_cannot_be_trusted_is_reported(name, write):
    resource, cause = REFUSED[name]
    result = eyevidence.assess(write("b.json", bundle(patient(gender="female"), resource)))
    (problem,) = result.problems
    assert cause in problem.message and problem.message.startswith("$.entry[1].resource")
    assert told(result.case) == ["sex female"] and result.case.rejected


def test_a_comparator_gives_a_bound_and_a_zone_keeps_the_clock(write):
    value = amount(60, "mm[Hg]", comparator=">")
    resource = observation(RIGHT_IOP, value, effectiveDateTime=f"{DAY}T23:30:00.120-05:00")
    (fact,) = eyevidence.extract(write("one.json", json.dumps(resource))).facts
    assert (fact.bound, fact.time, fact.source.cell) == ("at_least", f"{DAY}T23:30:00", "$")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bulk_export_is_read_across_its_files(write, tmp_path, encoding):
    def lines(*resources):
        return "".join(json.dumps(each) + "\r\n" for each in resources).encode(encoding)

    other = {"subject": {"reference": "Patient/b"}}
    write("bulk/Patient.ndjson", lines(patient(gender="male"), patient("b", "2", gender="female")))
    write("bulk/Observation.ndjson", lines(observation(RIGHT_IOP), observation(IOP, **other)))
    found = eyevidence.extract(tmp_path / "bulk")
    assert [(f.patient_id, f.value) for f in found.facts] == [
        ("a", 18), ("b", 18), ("a", "male"), ("b", "female"),
    ]  # fmt: skip


def test_patients_are_kept_apart(write):
    other = observation(IOP, subject={"reference": "Patient/b"})
    people = patient(birthDate="1950-06-01"), patient("b", "1002")
    path = write(
        "b.json", bundle(*people, observation(RIGHT_IOP), other, observation(IOP, subject={}))
    )
    found = eyevidence.extract(path)
    assert [(f.patient_id, f.value) for f in found.facts] == [
        ("1001", 18),
        ("1002", 18),
        ("1001", 73),
    ]
    assert "no patient is named" in found.problems[0].message
    assert "more than one patient" in eyevidence.assess(path).problems[-1].message


@pytest.mark.parametrize(("record", "is_same"), [("1001", True), ("1002", False)])
def test_the_patient_is_checked_against_other_files(write, record, is_same):
    table = "patient_id," + HEADER + "".join(f"{record},{row}\n" for row in rows(NORMAL).split())
    paths = write("b.json", bundle(patient(), condition(KERATOCONUS))), write("t.csv", table)
    result = eyevidence.assess(paths)
    assert bool(result.assessments) == is_same == (not result.problems)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (bundle(observation(IOP))[:-20], "truncated"),
        ('{"resourceType": "Basic", "a": ' + "[" * 60 + "]" * 60 + "}", "nested"),
        ('{"resourceType": "Basic", "a": ' + "[" * 100_000, "nested"),
        ('{"resourceType":"Basic"}\n' * 200_001, "200,000 resources"),
        (f"```json\n{bundle(observation(IOP))}\n```", "damaged"),
        (bundle(observation(IOP)).replace("Observation", "observation"), "misspelt"),
        ('{"resourceType": "Bundle", "entry": 3}', "not FHIR R4"),
        ('{"resourceType": "Bundle", "type": "history"}', "replaced"),
        ('<Bundle xmlns="http://hl7.org/fhir"><type value="collection"/></Bundle>', "JSON only"),
    ],
    ids=lambda each: each[:24],
)
def test_a_file_past_a_limit_is_refused(write, text, cause):
    found = eyevidence.extract(write("b.json", text))
    assert not found.facts and cause in found.problems[0].message


def test_a_number_that_two_patients_share_merges_neither(write):
    stranger = observation(IOP, subject={"reference": "Patient/1001"})
    found = eyevidence.extract(write("a.json", bundle(patient(), stranger)))
    assert not found.facts and "another patient's" in found.problems[0].message
    twin = patient("b", identifier=[{"system": "urn:other-hospital", "value": "1001"}])
    found = eyevidence.extract(write("b.json", bundle(patient(), twin, observation(IOP))))
    assert not found.facts and "different issuers" in found.problems[0].message
