"""What can be typed in: every concept's field, and for each eye those that matter to it."""

from collections.abc import Iterator

from msgspec import Struct

from eyevidence.evidence import EYES, Assessment, Eye, Fact
from eyevidence.evidence.timeline import moment
from eyevidence.narrative import Voice
from eyevidence.narrative.reasons import break_down
from eyevidence.narrative.voice import phrases
from eyevidence.web.views.sources import entry_of

_STATES = ("present", "absent", "uncertain", "historical")


class Field(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A number has `bounds`. The rest have `choices`: each as it is sent, and as it is shown."""

    name: str
    is_personal: bool = False
    unit: str | None = None
    shown_unit: str = ""
    decimals: int = 0
    bounds: tuple[float, float] | None = None
    choices: list[tuple[str, str]] = []


class EyeInputs(Struct, frozen=True):
    """By concept. `values` are those that the rules read, weightiest first; `missing` says why."""

    eye: Eye | None
    values: dict[str, float | str]
    missing: dict[str, str]


def fields(say: Voice) -> dict[str, Field]:
    def field(key: str) -> Field:
        spec = say.knowledge.concepts[key]
        name, is_personal = say.name(key), spec.of == "person"
        if spec.is_numeric:
            return Field(
                name=name, is_personal=is_personal, unit=spec.unit, decimals=spec.decimals,
                shown_unit=say.unit(spec.unit).strip(), bounds=spec.bounds,
            )  # fmt: skip
        states = [] if is_personal and spec.choices else [(each, say(each)) for each in _STATES]
        kinds = [(c, say(k) if (k := f"choice_{c}") in phrases() else c) for c in spec.choices]
        return Field(name=name, is_personal=is_personal, choices=[*states, *kinds])

    return {key: field(key) for key, spec in say.knowledge.concepts.items() if spec.takes_facts}


def inputs_of(assessments: list[Assessment], say: Voice) -> Iterator[EyeInputs]:
    for eye in (*EYES, None):
        if own := [each for each in assessments if each.eye == eye]:
            values = {f.concept: entry_of(f) for each in own for f in _read(each, say)}
            missing: dict[str, str] = {}
            for concept, reason in (pair for each in own for pair in _missing(each, say)):
                missing.setdefault(concept, reason)
            yield EyeInputs(eye, values, missing)


def _read(assessment: Assessment, say: Voice) -> Iterator[Fact]:
    """A calculated value gives way to what it was calculated from."""
    facts, knowledge = {fact.id: fact for fact in assessment.facts}, say.knowledge
    reasons = [r for s in assessment.scores for r in break_down(s, assessment, knowledge).notable]
    reasons.sort(key=lambda reason: -abs(reason.term.contribution))
    seen = (*(reason.observation for reason in reasons), *assessment.observations)
    ids = [*dict.fromkeys(key for each in seen for key in each.facts)]
    for key in ids:
        ids += [each for each in facts[key].derived_from if each not in ids]
    latest = {(f.eye, f.concept): f for f in sorted(facts.values(), key=lambda f: moment(f.time))}
    for fact in (latest[facts[key].eye, facts[key].concept] for key in ids):
        is_own = fact.eye == assessment.eye or knowledge.concepts[fact.concept].of == "person"
        if is_own and not fact.derived_from:
            yield fact


def _missing(assessment: Assessment, say: Voice) -> Iterator[tuple[str, str]]:
    yield from ((c, step.reason) for step in assessment.next_steps for c in step.concepts)
    if assessment.lens_power:
        yield from ((concept, "lens") for concept in assessment.lens_power.missing)
