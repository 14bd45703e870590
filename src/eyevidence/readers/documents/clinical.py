"""An HL7 CDA document: its patient, and the narrative that its author attested."""

import re
from contextlib import suppress
from typing import Any

from eyevidence.evidence import Patient, UnusableInput
from eyevidence.readers.dates import parse_birth_date

ROOT = "ClinicalDocument"
_SOCIAL_SECURITY = "2.16.840.1.113883.4.1"
_ROLE = "{*}recordTarget/{*}patientRole"
# The other people and places of the header are not the patient. Entries repeat the narrative in
# codes, whose flags can reverse a statement.
_NO_NARRATIVE = """
recordTarget author dataEnterer informant custodian informationRecipient legalAuthenticator
authenticator participant inFulfillmentOf documentationOf relatedDocument authorization componentOf
entry id setId typeId templateId realmCode code confidentialityCode languageCode versionNumber
"""


def patients_in(root: Any) -> list[Patient]:
    return [
        Patient(_record_number(role), _name(role.find("{*}patient/{*}name")), _born(role))
        for role in root.iterfind(_ROLE)
    ]


def keep_narrative(root: Any) -> None:
    from lxml import etree

    if root.find("{*}component/{*}nonXMLBody") is not None:
        raise UnusableInput("this CDA document only wraps another file; give that file instead")
    for section in root.iter("{*}section"):
        text = "".join(
            part for each in section.iterfind("{*}text") for part in each.itertext()
        ).strip()
        if not text and section.find("{*}entry") is not None:
            raise UnusableInput("a section of this CDA document has codes but no text to read")
    for withdrawn in root.findall(".//*[@revised='delete']"):
        withdrawn.clear(keep_tail=True)
    etree.strip_elements(root, *(f"{{*}}{tag}" for tag in _NO_NARRATIVE.split()), with_tail=False)
    etree.strip_attributes(root, "nullFlavor", "styleCode", "revised", "ID")


def _record_number(role: Any) -> str | None:
    numbers = (
        each.get("extension") for each in role.iterfind("{*}id")
        if each.get("root") != _SOCIAL_SECURITY
    )  # fmt: skip
    return next(filter(None, numbers), None)


def _name(name: Any) -> str | None:
    """Without titles and middle names, which devices leave out."""
    if name is None:
        return None
    parts = [name.findtext("{*}given"), *(each.text for each in name.iterfind("{*}family"))]
    return " ".join((" ".join(filter(None, parts)) or name.text or "").split()) or None


def _born(role: Any) -> str | None:
    for time in role.iterfind("{*}patient/{*}birthTime"):
        if digits := re.match(r"\d{8}|\d{4}", time.get("value", "")):
            with suppress(UnusableInput):
                return parse_birth_date(digits[0], None) if digits[0][4:] else digits[0]
    return None
