"""What of a result belongs in a record."""

from msgspec.structs import replace

from eyevidence.evidence import Fact
from eyevidence.evidence.facts import USER_TERM
from eyevidence.evidence.timeline import day_of
from eyevidence.privacy.ages import HIGH_AGE
from eyevidence.workflows.assessment import Result, conclude


def on_record(result: Result) -> Result:
    """Without what-ifs and their effects, the user's own phrases, and mere mentions of anatomy."""
    knowledge = result.knowledge
    if result.case.what_if:
        case = replace(result.case, what_if=[])
        result = conclude(case, knowledge=knowledge, study_id=result.study_id, model=result.model)

    def is_statement(fact: Fact) -> bool:
        if fact.source.method == USER_TERM:
            return False
        concept = knowledge.concepts[fact.concept]
        return concept.takes_facts or concept.kind == "disease"

    facts = list(filter(is_statement, result.case.facts))
    return replace(result, case=replace(result.case, facts=facts))


def without_high_age(result: Result) -> Result:
    """An age becomes a lower bound where it tells of one over 89 by the last visit."""
    latest = max((_year(fact.time) for fact in result.case.facts if fact.time), default=0)

    def capped(fact: Fact) -> Fact:
        if fact.concept != "age" or not isinstance(fact.value, float):
            return fact
        fact = replace(fact, readings=list(map(capped, fact.readings)))
        highest = HIGH_AGE - (latest - _year(fact.time) if fact.time else 0)
        if fact.number < highest:
            return fact
        source = replace(fact.source, text=None, cues=())
        return replace(fact, value=float(highest), bound="at_least", source=source)

    assessments = [replace(each, facts=[*map(capped, each.facts)]) for each in result.assessments]
    case = replace(result.case, facts=[*map(capped, result.case.facts)])
    return replace(result, case=case, assessments=assessments)


def _year(time: str) -> int:
    day = day_of(time)
    return int(time[:4]) if day is None else day // 365
