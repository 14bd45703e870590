"""Conditions, procedures and medications: whether they hold, and what their names say."""

import re
from contextlib import suppress

from eyevidence.evidence import Assertion, UnusableInput, quote
from eyevidence.readers.documents import Document
from eyevidence.readers.fhir_codes import (
    INJECTION,
    Meaning,
    broader_meaning,
    concerns_the_eye,
    meaning_of,
    names_of,
)
from eyevidence.readers.fhir_resources import Coded, Statement
from eyevidence.readers.reading import Reading, ReadOptions

_Statuses = dict[str, Assertion | None]
# None: the resource says nothing about the patient.
_VOID: _Statuses = dict.fromkeys(("entered-in-error", "cancelled", "not-done", "draft"))
_UNSURE: _Statuses = dict.fromkeys(("unknown", "on-hold", "stopped"), "uncertain")
_DONE: _Statuses = {**_UNSURE, "completed": "present", "in-progress": "present"}
_TAKEN: _Statuses = {
    **_UNSURE, "active": "present", "completed": "historical", "stopped": "historical",
    "intended": "hypothetical", "not-taken": "absent",
}  # fmt: skip
_READ = ("preliminary", "final", "amended", "corrected", "unknown")
STATUSES: dict[str, _Statuses] = {
    "Observation": {**dict.fromkeys(_READ, "present"), "registered": None},
    "Condition": {
        **dict.fromkeys(("", "confirmed"), "present"),
        **dict.fromkeys(("unconfirmed", "provisional", "differential"), "uncertain"),
        "refuted": "absent",
    },
    "Procedure": {**_DONE, "preparation": "hypothetical"},
    "MedicationAdministration": _DONE,
    "MedicationStatement": _TAKEN,
    "MedicationRequest": _TAKEN,
    "FamilyMemberHistory": {"completed": "family", "partial": "family", "health-unknown": None},
}
_OVER = ("inactive", "remission", "resolved")
# Drugs and procedures of the eye clinic have other uses.
_ELSEWHERE = re.compile(r"\b(oral|tablet|capsule|intravenous|skin|wart|lesion of)\b", re.IGNORECASE)
_LONGEST_NAME = 300


def assertion_of(statement: Statement) -> Assertion | None:
    is_condition = statement.resource_type == "Condition"
    status = _status(statement.verification_status) if is_condition else statement.status
    statuses = _VOID | STATUSES[statement.resource_type]
    if status not in statuses:
        raise UnusableInput(f"the status {quote(status)} is not one of FHIR R4's")
    if statement.do_not_perform:
        return None
    is_over = _status(statement.clinical_status) in _OVER or statement.abatement_date_time
    return "historical" if is_over and statuses[status] == "present" else statuses[status]


def _status(coded: Coded | None) -> str:
    if not coded:
        return ""
    return next((each.code for each in coded.coding if "hl7.org" in each.system), None) or next(
        (each.code for each in coded.coding), coded.text.lower()
    )


class Events:
    """Codes come first. Without a known one, a name is read as a note's phrase would be."""

    def __init__(self, options: ReadOptions) -> None:
        self._options = ReadOptions(options.knowledge)
        self._read: dict[str, list[tuple[Meaning, Assertion]]] = {}

    def meanings(self, coded: Coded, kind: str) -> list[tuple[Meaning, Assertion]]:
        """Each with what its name says of it, as in `History of uveitis`."""
        knowledge = self._options.knowledge
        if exact := meaning_of(coded, knowledge):
            found: list[tuple[Meaning, Assertion]] = [(exact, "present")]
        else:
            named = (self._named(name[:_LONGEST_NAME]) for name in names_of(coded))
            found = [each for each in next(filter(None, named), []) if self._fits(each[0], kind)]
            broader = broader_meaning(coded, knowledge)
            if broader and all(meaning.concept != broader.concept for meaning, _ in found):
                found.append((broader, "present"))
        is_elsewhere = any(map(_ELSEWHERE.search, coded.names)) and not concerns_the_eye([coded])
        return [
            (meaning, said)
            for meaning, said in found
            if not (concept := knowledge.concepts[meaning.concept]).is_numeric
            and not (is_elsewhere and concept.of == "eye" and concept.kind in ("drug", "procedure"))
        ]

    def _fits(self, meaning: Meaning, kind: str) -> bool:
        """A pregnancy test is no pregnancy, and screening for glaucoma no glaucoma."""
        concept = self._options.knowledge.concepts[meaning.concept]
        is_done = concept.kind in ("procedure", "decision") or bool(concept.choices)
        if kind == "Procedure":
            return is_done
        if kind.startswith("Medication"):
            return concept.kind in ("drug", "finding") or meaning.concept == INJECTION
        return concept.kind != "drug"

    def _named(self, name: str) -> list[tuple[Meaning, Assertion]]:
        # Imported here: a bundle of known codes needs no lexicon.
        from eyevidence.readers import notes

        if name not in self._read:
            phrase = Reading("", b"", self._options)
            with suppress(UnusableInput):
                notes.read(phrase, Document(name))
            said = [
                (
                    Meaning(f.concept, choice=f.value if isinstance(f.value, str) else None),
                    f.assertion,
                )
                for f in phrase.facts
                if self._options.knowledge.concepts[f.concept].takes_facts
            ]
            self._read[name] = list(dict.fromkeys(said))
        return self._read[name]
