"""Facts as Observations, with all that the rules need to read them again."""

from eyevidence.evidence import Eye, Fact
from eyevidence.evidence.case import UNKNOWN_CONCEPT
from eyevidence.evidence.timeline import day_of
from eyevidence.knowledge.coding import choice_codes, codes_of
from eyevidence.narrative import Voice
from eyevidence.narrative.voice import phrases
from eyevidence.readers import fhir_terms as terms
from eyevidence.reports.fhir.elements import Json, coded, extension, quantity, span

_EXAM = [coded(None, (f"{terms.HL7}observation-category", "exam"))]


def observed(fact: Fact, say: Voice) -> Json:
    """The fields that do not refer to other resources."""
    source, is_number = fact.source, isinstance(fact.value, float)
    is_qualified = fact.assertion != "present"
    flags = [say(key) if (key := f"flag_{flag}") in phrases() else flag for flag in fact.flags]
    when = effective(fact.time, "effectiveDateTime")
    extensions = [
        *when.pop("extension"),
        extension("assertion", "Code", fact.assertion if is_qualified else None),
        extension("choice", "String", fact.value if is_qualified and not is_number else None),
        *(extension("flag", "Code", flag) for flag in fact.flags),
        extension("uncertainty", "Decimal", fact.uncertainty),
        extension("interval", "Range", fact.interval and span(*fact.interval, fact.unit)),
        extension("from-note", "Boolean", fact.is_from_note or None),
        extension("series", "Integer", source.series),
        extension("frame", "Integer", source.frame),
    ]
    return {
        "extension": extensions,
        "category": _EXAM,
        "code": _code(fact, say),
        **when,
        **_value(fact, say),
        "note": [{"text": say.listed(flags, "semicolon")}],
        "bodySite": _site(fact.eye, say),
        "method": source.method and coded(None, (f"{terms.OWN}method", source.method)),
    }


def unreadable(eye: Eye | None, concept: str, say: Voice) -> Json:
    """A value that could not be used keeps an eye from being cleared, wherever the bundle goes."""
    is_known = concept in say.knowledge.concepts
    code = terms.UNREADABLE if concept == UNKNOWN_CONCEPT else concept
    return {
        "category": _EXAM,
        "code": coded(say.name(concept) if is_known else None, (terms.CONCEPTS, code)),
        "dataAbsentReason": coded(None, (f"{terms.HL7}data-absent-reason", "error")),
        "bodySite": _site(eye, say),
    }


def effective(time: str | None, field: str) -> Json:
    """FHIR wants a zone with a time of day. Devices give none, so the hour stands apart."""
    if time is None or (day := day_of(time)) is not None:
        return {"extension": [extension("study-day", "Integer", day if time else None)]}
    return {"extension": [extension("clock-time", "Time", time[11:] or None)], field: time[:10]}


def _code(fact: Fact, say: Voice) -> Json:
    """A standard code would pass off a target, or a relative's disease, as the patient's own."""
    name, own = say.name(fact.concept), (terms.CONCEPTS, fact.concept)
    is_aside = fact.assertion != "present" and isinstance(fact.value, float)
    if is_aside or fact.assertion in ("family", "hypothetical"):
        return coded(say("bracketed", text=name, detail=say(fact.assertion)), own)
    if fact.is_unvalidated:
        return coded(name, own)
    codes = codes_of(say.knowledge, fact.concept, (fact.eye,) if fact.eye else ())
    return coded(name, *_standard(codes), own)


def _value(fact: Fact, say: Voice) -> Json:
    if isinstance(fact.value, float):
        comparator = terms.COMPARATORS.get(fact.bound or "")
        return {"valueQuantity": quantity(fact.value, fact.unit) | {"comparator": comparator}}
    if fact.value and fact.assertion == "present":
        codings = [*_standard(choice_codes(fact.value)), (terms.CHOICES, fact.value)]
    else:
        presence = terms.PRESENCE.get(fact.assertion)
        codings = [(terms.SNOMED, presence)] if presence else []
        codings.append((terms.ASSERTIONS, fact.assertion))
    return {"valueCodeableConcept": coded(say.value(fact), *codings)}


def _standard(codes: dict[str, str]) -> list[tuple[str, str]]:
    return [(system, codes[name]) for name, system in terms.SYSTEMS.items() if name in codes]


def _site(eye: Eye | None, say: Voice) -> Json | None:
    if eye is None:
        return None
    code, display = terms.EYE_SITES[eye]
    return {
        "coding": [{"system": terms.SNOMED, "code": code, "display": display}],
        "text": say.eye(eye),
    }
