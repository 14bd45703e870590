"""What of a result belongs in a record."""

from msgspec.structs import replace

from eyevidence.evidence import Fact
from eyevidence.evidence.facts import USER_TERM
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
