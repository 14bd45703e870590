"""An assessment as a RiskAssessment, whose probabilities are percentages."""

from eyevidence.evidence import Assessment, Conclusion, Estimate
from eyevidence.narrative import Sentence, Voice
from eyevidence.readers.fhir_terms import OWN
from eyevidence.reports.fhir.elements import Json, coded, extension, span
from eyevidence.reports.fhir.observations import effective


def assessed(assessment: Assessment, sentences: list[Sentence], say: Voice) -> Json:
    """The fields that do not refer to other resources."""
    pathway = say.knowledge.pathways.get(assessment.pathway)
    eye, when = say.eye(assessment.eye), effective(assessment.time, "occurrenceDateTime")
    name = say("labelled", label=eye, text=pathway.name[say.language]) if pathway else eye
    extensions = [
        *when.pop("extension"),
        extension("eye", "Code", assessment.eye),
        extension("urgency", "Code", assessment.urgency),
    ]
    chances = [e for e in assessment.estimates if e.unit == "probability" and e.value is not None]
    return {
        "extension": extensions,
        "code": coded(name, (f"{OWN}pathway", assessment.pathway)),
        **when,
        "prediction": [
            *(_concluded(each, eye, sentences, say) for each in assessment.conclusions),
            *(_estimated(each, eye, sentences, say) for each in chances),
        ],
        "note": [{"text": text} for text in dict.fromkeys(each.text for each in sentences)],
    }


def _concluded(conclusion: Conclusion, eye: str, sentences: list[Sentence], say: Voice) -> Json:
    """An abstention has no probability: a low one would be taken for a normal result."""
    verdict = say(f"verdict_{conclusion.verdict}")
    name = say("labelled", label=eye, text=say.name(conclusion.id))
    is_decided = conclusion.verdict != "undetermined"
    chance = _chance(conclusion.probability, conclusion.interval) if is_decided else {}
    missing = [extension("missing", "Code", concept) for concept in conclusion.missing]
    return {
        **chance,
        "extension": [*chance.get("extension", []), *missing],
        "outcome": coded(name, (f"{OWN}conclusion", conclusion.id)),
        "qualitativeRisk": coded(verdict, (f"{OWN}verdict", conclusion.verdict)),
        "rationale": _said_of(conclusion.id, sentences),
    }


def _estimated(estimate: Estimate, eye: str, sentences: list[Sentence], say: Voice) -> Json:
    name = say.knowledge.figures[estimate.figure].name[say.language]
    chance = _chance(estimate.value or 0.0, estimate.interval)
    return {
        **chance,
        "extension": [*chance["extension"], extension("basis", "Code", estimate.basis)],
        "outcome": coded(say("labelled", label=eye, text=name), (f"{OWN}estimate", estimate.id)),
        "rationale": _said_of(estimate.figure, sentences),
    }


def _chance(probability: float, interval: list[float] | None) -> Json:
    percentage, *ends = (round(100 * each, 4) for each in (probability, *(interval or ())))
    ninety = span(ends[0], ends[1], "%") if ends else None
    return {"extension": [extension("interval", "Range", ninety)], "probabilityDecimal": percentage}


def _said_of(rule: str, sentences: list[Sentence]) -> str:
    return "\n".join(dict.fromkeys(each.text for each in sentences if rule in each.rules))
