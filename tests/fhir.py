"""What FHIR R4 demands beyond what `fhirclient` checks, and a round trip through a file."""

import json
import re
from collections import Counter

from fhirclient.models.bundle import Bundle

import eyevidence

STATUSES = {
    "Observation": {"preliminary", "final", "amended"},
    "RiskAssessment": {"preliminary", "final", "amended"},
    "DiagnosticReport": {"preliminary", "final", "amended"},
    "DocumentReference": {"current"},
}
TARGETS = {
    "subject": "Patient", "result": "Observation", "basis": "Observation", "device": "Device",
    "performer": "Device", "who": "Device", "what": "DocumentReference",
    "derivedFrom": "DocumentReference",
}  # fmt: skip
UCUM = {"um", "mm", "mm2", "mm3", "deg", "dB", "%", "s", "[diop]", "mm[Hg]", "a", "d", "wk", "1"}
UUID = r"urn:uuid:[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"


def of_type(bundle, kind):
    return [e["resource"] for e in bundle["entry"] if e["resource"]["resourceType"] == kind]


def elements(tree, key=None):
    yield key, tree
    if isinstance(tree, dict):
        for name, each in tree.items():
            yield from elements(each, name)
    elif isinstance(tree, list):
        for each in tree:
            yield from elements(each, key)


def check_bundle(bundle):
    json.dumps(bundle, allow_nan=False)
    Bundle(bundle, strict=True).as_json()
    kinds = {entry["fullUrl"]: entry["resource"]["resourceType"] for entry in bundle["entry"]}
    assert len(kinds) == len(bundle["entry"]) and "total" not in bundle
    for entry in bundle["entry"]:
        resource = entry["resource"]
        assert re.fullmatch(UUID, entry["fullUrl"])
        assert ("request" in entry) == (bundle["type"] == "transaction")
        assert resource.get("status") in STATUSES.get(resource["resourceType"], {None})
        for name in ("effectiveDateTime", "occurrenceDateTime"):
            assert re.fullmatch(r"\d{4}-\d\d-\d\d", resource.get(name, "2000-01-01"))
    for key, each in elements(bundle):
        assert each not in (None, "", [], {})
        if isinstance(each, dict) and "reference" in each:
            assert kinds[each["reference"]] == TARGETS.get(key, kinds[each["reference"]])
        if isinstance(each, dict) and key == "extension":
            assert len(each) == 2 and "url" in each
        if isinstance(each, dict) and key in ("valueQuantity", "low", "high"):
            assert each["code"] in UCUM or re.fullmatch(r"\{\w+\}(/mm2)?", each["code"])
        if key == "valueRange":
            assert each["low"]["value"] <= each["high"]["value"]
        if key == "probabilityDecimal":
            assert 0 <= each <= 100
    for each in of_type(bundle, "Observation"):
        assert sum(key.startswith("value") or key == "dataAbsentReason" for key in each) == 1
    (provenance,) = of_type(bundle, "Provenance")
    assert re.fullmatch(r"[\d-]{10}T[\d:]{8}\+00:00", provenance["recorded"])


def said(facts):
    return Counter(
        (f.eye, f.time, f.concept, f.value, f.unit, f.assertion, f.bound, f.uncertainty,
         f.interval, *sorted(f.flags))
        for f in facts
    )  # fmt: skip


def concluded(result):
    return [
        (
            (each.pathway, each.eye, each.time, each.urgency, each.summary),
            [(c.id, c.verdict, round(c.probability, 9), c.withheld) for c in each.conclusions],
            [(e.id, e.value and round(e.value, 6)) for e in each.estimates],
        )
        for each in result.assessments
    ]


def round_trip(result, folder, **options):
    """Checks that the bundle is valid, and gives the same facts and conclusions again."""
    bundle = eyevidence.to_fhir(result, **{"pdf": b"", **options})
    check_bundle(bundle)
    path = folder / "bundle.json"
    path.write_text(json.dumps(bundle), encoding="utf-8")
    again = eyevidence.assess(path)
    concepts = result.knowledge.concepts
    stated = [
        fact
        for fact in result.case.facts
        if concepts[fact.concept].takes_facts or concepts[fact.concept].kind == "disease"
    ]
    before, after = said(stated), said(again.case.facts)
    assert before == after, (before - after, after - before, again.problems)
    assert again.case.rejected == result.case.rejected
    assert bool(again.problems) == bool(result.case.rejected)
    assert concluded(again) == concluded(result), (concluded(again), concluded(result))
    return again
