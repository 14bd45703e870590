"""The code systems, units and extensions that bundles are written and read with."""

from eyevidence.evidence import Eye

SNOMED, LOINC = "http://snomed.info/sct", "http://loinc.org"
ICD_10_CM, RXNORM = (
    "http://hl7.org/fhir/sid/icd-10-cm",
    "http://www.nlm.nih.gov/research/umls/rxnorm",
)
UCUM = "http://unitsofmeasure.org"
HL7 = "http://terminology.hl7.org/CodeSystem/"
# By the names that the knowledge base gives them.
SYSTEMS = {"LOINC": LOINC, "SNOMED CT": SNOMED, "ICD-10-CM": ICD_10_CM, "RxNorm": RXNORM}

# The project's own systems and extensions. These are names, and no addresses.
OWN = "urn:eyevidence:"
CONCEPTS, CHOICES, ASSERTIONS = f"{OWN}concept", f"{OWN}choice", f"{OWN}assertion"
STUDY_ID, SHA256 = f"{OWN}study-id", f"{OWN}sha256"
# The code of input that could not be read, and may have held anything.
UNREADABLE = "unreadable_input"

EYE_SITES: dict[Eye, tuple[str, str]] = {
    "OD": ("1290043002", "Entire right eye proper"),
    "OS": ("1290041000", "Entire left eye proper"),
}
PRESENCE = {"present": "52101004", "absent": "2667000"}
COMPARATORS = {"at_least": ">=", "at_most": "<="}

UCUM_CODES = {
    **{unit: unit for unit in ("um", "mm", "mm2", "mm3", "deg", "dB", "%", "s")},
    "D": "[diop]", "mmHg": "mm[Hg]", "logMAR": "{logmar}", "letters": "{letters}",
    "years": "a", "months": "mo", "weeks": "wk", "days": "d",
    "px": "{pixel}", "cells/mm2": "{cells}/mm2",
}  # fmt: skip
