"""What a note's statements, and a scan's, mean for the rules."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from eyevidence.evidence import Fact
from eyevidence.evidence.facts import USER_TERM
from eyevidence.evidence.scans import FLUIDS, OUTLINED, OUTLINED_IN_PART, PART_OF_MACULA
from eyevidence.evidence.timeline import encounters
from eyevidence.knowledge import Knowledge

_NOW = ("present", "uncertain", "absent")


def usable_facts(facts: Iterable[Fact], knowledge: Knowledge) -> Iterator[Fact]:
    """Without users' terms, anatomy, and values that were only aimed at, or held at another time.

    A relative's disease is also the patient's family history, where a concept stands for that.
    An unvalidated fact gives way to any other reading of its concept.
    """
    facts = _with_worst_lesions(list(facts))
    read = {(f.eye, f.concept) for f in facts if f.assertion in _NOW and not f.is_unvalidated}
    for fact in facts:
        if fact.is_unvalidated and (fact.eye, fact.concept) in read:
            continue
        if not fact.is_from_note:
            yield fact
        elif fact.source.method != USER_TERM:
            concept = knowledge.concepts[fact.concept]
            if fact.concept == "injections_given" and fact.assertion == "historical":
                yield replace(fact, assertion="present")
            elif concept.takes_facts and (fact.assertion == "present" or not concept.is_numeric):
                yield fact
            if fact.assertion == "family":
                yield from _family_history(fact, knowledge)


def _family_history(fact: Fact, knowledge: Knowledge) -> Iterator[Fact]:
    for disease in (fact.concept, *knowledge.ancestors(fact.concept)):
        if (key := f"family_history_of_{disease}") in knowledge.concepts:
            yield replace(fact, eye=None, concept=key, value=None, assertion="present", codes=None)


def assessed_facts(facts: Iterable[Fact], knowledge: Knowledge) -> list[Fact]:
    """Without the remarks in a note that are no evidence, and would only open an assessment.

    A denial that names no eye clears neither, and beside named eyes is no third one. No rule reads
    an unvalidated fact.
    """
    validated = (fact for fact in facts if not fact.is_unvalidated)
    usable = _without_idle_parts(list(usable_facts(validated, knowledge)))
    has_eyes = any(fact.eye for fact in usable)

    def is_remark(fact: Fact) -> bool:
        concept = knowledge.concepts[fact.concept]
        is_unplaced = has_eyes and not fact.eye and concept.of == "eye"
        is_idle = is_unplaced and fact.assertion == "absent" and not concept.both_unless_named
        return is_idle or fact.assertion in ("family", "hypothetical")

    return [fact for fact in usable if not (fact.is_from_note and is_remark(fact))]


def _with_worst_lesions(facts: list[Fact]) -> list[Fact]:
    """Scans of one visit cut a lesion in different places, or miss it.

    So its size is the largest found, and not seeing it in part of the macula disputes nothing.
    """
    partial = {(f.source.origin, f.source.series) for f in facts if f.concept == PART_OF_MACULA}
    methods = OUTLINED, OUTLINED_IN_PART
    outlined = {id(f) for f in facts if f.source.method in methods and not f.is_unvalidated}
    if not outlined:
        return facts
    lesser = set[int]()
    for visit in encounters(facts):
        seen = {(f.eye, f.concept) for f in visit.facts if f.assertion in ("present", "uncertain")}
        own = [fact for fact in visit.facts if id(fact) in outlined]
        sizes = sorted((fact for fact in own if fact.unit), key=lambda fact: fact.number)
        largest = {(fact.eye, fact.concept): fact.number for fact in sizes}
        lesser.update(id(f) for f in sizes if f.number < largest[f.eye, f.concept])
        lesser.update(
            id(fact)
            for fact in own
            if fact.assertion == "absent"
            and (fact.eye, fact.concept) in seen
            and (fact.source.origin, fact.source.series) in partial
        )
    return [fact for fact in facts if id(fact) not in lesser]


def _without_idle_parts(facts: list[Fact]) -> list[Fact]:
    """A line or a disc scan casts no doubt on a whole macula that was seen dry at that visit."""
    parts = [fact for fact in facts if fact.concept == PART_OF_MACULA and fact.is_from_scan]
    if not parts:
        return facts
    partial = {(fact.source.origin, fact.source.series) for fact in parts}
    idle = set[int]()
    for visit in encounters(facts):
        for part in (fact for fact in visit.facts if fact.eye and fact in parts):
            denied = {
                fact.concept
                for fact in visit.facts
                if (fact.eye, fact.assertion, fact.flags) == (part.eye, "absent", [])
                and (fact.source.origin, fact.source.series) not in partial
            }
            if "retinal_fluid" in denied or denied.issuperset(FLUIDS):
                idle.add(id(part))
    return [fact for fact in facts if id(fact) not in idle]
