"""Assessments to sentences. Each names the entries, facts and citations that it rests on."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from eyevidence.evidence import Assessment, Conclusion, Estimate, Eye, Fact
from eyevidence.knowledge.schema import FigureSpec, signs_in
from eyevidence.narrative.answer_sentences import answer_sentences, lay_answer
from eyevidence.narrative.answers import Answer, answers
from eyevidence.narrative.lens_sentences import lens_sentences
from eyevidence.narrative.reasons import (
    Reason,
    break_down,
    facts_behind,
    flip_changes,
    is_baseless,
    lead_score,
    only_suspected,
)
from eyevidence.narrative.staging import changes_seen, staging_lines
from eyevidence.narrative.statement import Statement
from eyevidence.narrative.voice import Voice, percent

Audience = Literal["physician", "patient"]
Author = Literal["template", "model"]
Role = Literal[
    "alert", "headline", "finding", "advice", "next_visit", "warning", "missing", "flip", "estimate"
]

MOST_REASONS = 3


class Sentence(Struct, frozen=True, kw_only=True):
    """`rules` are ids in the knowledge base, and `facts` ids in the assessments.

    `assumed` says that the sentence rests, wholly or in part, on an assumption. `question` is set
    where it is about the options of one. A model is the `author` of the `text` at most, and
    `template` is then the text that it reworded.
    """

    audience: Audience
    role: Role
    pathway: str
    eye: Eye | None
    text: str
    rules: list[str]
    facts: list[str]
    citations: list[str]
    assumed: bool
    question: str | None = None
    author: Author = "template"
    template: str | None = None


def narrate(assessment: Assessment, say: Voice) -> list[Sentence]:
    return [
        sentence
        for narrator in (_ForPhysician(assessment, say), _ForPatient(assessment, say))
        for sentence in narrator.sentences()
    ] + [*lens_sentences(assessment, say)]


def likeliest_state(assessment: Assessment, say: Voice) -> Conclusion | None:
    states = [c for c in assessment.conclusions if say.knowledge.conclusions[c.id].state]
    return max(states, key=lambda state: state.probability, default=None)


class _Narrator:
    audience: Audience

    def __init__(self, assessment: Assessment, say: Voice) -> None:
        self.assessment, self.say, self.knowledge = assessment, say, say.knowledge
        self.facts: dict[str | None, Fact] = {fact.id: fact for fact in assessment.facts}

    def behind(self, *keys: str) -> list[str]:
        return facts_behind(keys, self.assessment, self.knowledge)

    def sentences(self) -> Iterator[Sentence]:
        for flag in self.assessment.red_flags:
            alert = self.knowledge.alerts[flag.alert]
            text = getattr(alert, self.audience)[self.say.language]
            assumed = bool(alert.assumption)
            yield self.sentence("alert", text, [flag.alert], flag.facts, alert.cite, assumed)
        if key := self.assessment.summary:
            yield self.headline(key)
        if pathway := self.knowledge.pathways.get(self.assessment.pathway):
            lead = next(c for c in self.assessment.conclusions if c.id == pathway.leads)
            score = lead_score(self.assessment, self.knowledge)
            yield from self.findings(
                lead, break_down(score, self.assessment, self.knowledge).strong
            )
        yield from self.estimates()
        yield from self.advice()
        for answer in answers(self.assessment, self.say):
            for statement in self.answered(answer):
                yield replace(self.stated("finding", statement), question=answer.id)

    def headline(self, key: str) -> Sentence:
        """One that names no verdict is what is left of the leading conclusion's."""
        summary, signs = self.knowledge.summaries[key], self.knowledge.signs
        pathway = self.knowledge.pathways.get(self.assessment.pathway)
        grounds = [*summary.verdicts, *summary.above] or ([pathway.leads] if pathway else [])
        named = {signs[sign].concept for sign, _ in signs_in(summary.when)} if summary.when else ()
        facts = [
            str(fact.id)
            for fact in self.assessment.facts
            if fact.concept in named and fact.eye in (self.assessment.eye, None)
        ]
        text = getattr(summary, self.audience)[self.say.language]
        return self.sentence("headline", text, [key, *grounds], facts + self.behind(*grounds))

    def estimates(self) -> Iterator[Sentence]:
        for estimate in self.assessment.estimates:
            figure = self.knowledge.figures[estimate.figure]
            if text := self.estimate(estimate, figure):
                assumed = bool(figure.assumption) and not figure.recorded
                yield self.sentence(
                    "estimate", text, [estimate.figure], estimate.facts, figure.cite, assumed
                )

    def answered(self, answer: Answer) -> Iterator[Statement]:
        raise NotImplementedError

    def stated(self, role: Role, statement: Statement) -> Sentence:
        text, rules, facts, citations, assumed = statement
        return self.sentence(role, text, rules, facts or self.behind(*rules), citations, assumed)

    def estimate(self, estimate: Estimate, figure: FigureSpec) -> str | None:
        raise NotImplementedError

    def findings(self, lead: Conclusion, reasons: list[Reason]) -> Iterator[Sentence]:
        raise NotImplementedError

    def advice(self) -> Iterator[Sentence]:
        key = self.assessment.summary
        advised = self.knowledge.summaries[key].advice if key else []
        warnings = [
            name
            for name, each in self.knowledge.advice.items()
            if each.kind == "warning" and each.pathway in (None, self.assessment.pathway)
        ]
        for name in dict.fromkeys(advised + warnings):
            advice = self.knowledge.advice[name]
            if (advice.kind == "physician") == (self.audience == "physician"):
                role: Role = "advice" if advice.kind in ("physician", "patient") else advice.kind
                text, assumed = advice.text[self.say.language], bool(advice.assumption)
                yield self.sentence(role, text, [name], (), advice.cite, assumed)

    def sentence(
        self,
        role: Role,
        text: str,
        rules: Iterable[str],
        facts: Iterable[str] = (),
        citations: Iterable[str] = (),
        assumed: bool = False,
    ) -> Sentence:
        return Sentence(
            audience=self.audience,
            role=role,
            pathway=self.assessment.pathway,
            eye=self.assessment.eye,
            text=text,
            rules=list(dict.fromkeys(rules)),
            facts=list(dict.fromkeys(facts)),
            citations=list(dict.fromkeys(citations)),
            assumed=assumed,
        )

    def from_reasons(self, text: str, reasons: list[Reason]) -> Sentence:
        return self.sentence(
            "finding",
            text,
            (reason.term.rule for reason in reasons),
            (fact for reason in reasons for fact in reason.observation.facts),
            (citation for reason in reasons for citation in reason.citations),
            any(reason.assumed for reason in reasons),
        )


class _ForPhysician(_Narrator):
    audience = "physician"

    def answered(self, answer: Answer) -> Iterator[Statement]:
        return answer_sentences(answer, self.say)

    def estimates(self) -> Iterator[Sentence]:
        pathway = self.knowledge.pathways.get(self.assessment.pathway)
        if not (pathway and pathway.staging):
            yield from super().estimates()
            return
        for line in staging_lines(self.assessment, self.say):
            # That progression is unknown rests on the one visit that there is.
            told = line.sentence(self.say)
            yield self.stated(
                "estimate", told._replace(facts=told.facts or self.behind(pathway.leads))
            )
        for change in changes_seen(self.assessment, self.say):
            yield self.stated("estimate", change.sentence(self.say))

    def estimate(self, estimate: Estimate, figure: FigureSpec) -> str:
        say = self.say
        parts = [figure.text[say.language]] if figure.text else []
        if estimate.value is not None:
            parts.insert(0, say.estimated(estimate.value, estimate.interval, estimate.unit))
        stated = say("labelled", label=figure.name[say.language], text=" · ".join(parts))
        basis = say("bracketed", text=stated, detail=say(f"basis_{estimate.basis}"))
        return " ".join([basis, *(say(f"caveat_{caveat}") for caveat in estimate.caveats)])

    def findings(self, lead: Conclusion, reasons: list[Reason]) -> Iterator[Sentence]:
        say = self.say
        if is_baseless(self.assessment, self.knowledge):
            yield from islice(self._next_steps(lead), 1)
            return
        probability, interval = percent(lead.probability), say.interval(lead.interval)
        text = say(
            "probability", name=say.name(lead.id), probability=probability, interval=interval
        )
        yield self.sentence(
            "finding", text, [lead.id, *lead.because], self.behind(lead.id), (), True
        )
        if state := likeliest_state(self.assessment, say):
            name, probability = say.name_within(state.id), percent(state.probability)
            text = say("likeliest", name=name, probability=probability)
            yield self.sentence("finding", text, [state.id, *state.because], self.behind(state.id))
        yield self._chief_reasons(lead, reasons)
        yield from self._contraindications()
        yield from self._doubts(lead)
        yield from self._next_steps(lead)
        yield self._flip(lead)

    def _chief_reasons(self, lead: Conclusion, reasons: list[Reason]) -> Sentence:
        if not reasons:
            return self._no_reason(lead)
        by_text: dict[str, Reason] = {}
        for reason in reasons:
            by_text.setdefault(self.say.observed(reason.observation), reason)
        chief = dict(list(by_text.items())[:MOST_REASONS])
        text = self.say("chiefly", reasons=self.say.listed(chief, "semicolon"))
        return self.from_reasons(text, list(chief.values()))

    def _no_reason(self, lead: Conclusion) -> Sentence:
        say, score = self.say, lead_score(self.assessment, self.knowledge)
        if not (suspected := only_suspected(score, self.assessment, self.knowledge)):
            return self.sentence("finding", say("no_sign"), [lead.id], self.behind(lead.id))
        names = (say.name_within(self.knowledge.signs[seen.sign].concept) for seen in suspected)
        text = say("only_suspected", concepts=say.listed(names))
        return self.sentence("finding", text, [lead.id], (f for s in suspected for f in s.facts))

    def _doubts(self, lead: Conclusion) -> Iterator[Sentence]:
        say = self.say
        if lead.unreliable:
            flags = (
                f"{fact.eye or ''} {say(f'flag_{flag}')}".strip()
                for fact in map(self.facts.__getitem__, lead.unreliable)
                for flag in fact.flags
            )
            text = say("unreliable", flags=say.listed(flags, "semicolon"))
            yield self.sentence("finding", text, [lead.id], lead.unreliable)
        for key in lead.withheld:
            caution = self.knowledge.obstacles.get(key)
            reason = caution.name[say.language] if caution else say(f"withheld_{key}")
            source = caution or self.knowledge.conclusions[lead.id]
            text, rules = say("withheld", reason=reason), [key if caution else lead.id]
            yield self.sentence(
                "finding", text, rules, self.behind(*rules), source.cite, bool(source.assumption)
            )

    def _contraindications(self) -> Iterator[Sentence]:
        """Those of an option are given with its question."""
        for conclusion in self.assessment.conclusions:
            for key in (
                () if self.knowledge.conclusions[conclusion.id].option else conclusion.because
            ):
                if barrier := self.knowledge.contraindications.get(key):
                    signs = dict(signs_in(barrier.when)) if barrier.when else None
                    seen = [o for o in self.assessment.observations if not signs or o.sign in signs]
                    name, reason = self.say.name(conclusion.id), barrier.name[self.say.language]
                    yield self.sentence(
                        "finding",
                        self.say("barred", name=name, reason=reason),
                        [key],
                        (fact for observation in seen for fact in observation.facts),
                        barrier.cite,
                        bool(barrier.assumption),
                    )

    def _next_steps(self, lead: Conclusion) -> Iterator[Sentence]:
        say, specs = self.say, self.knowledge.conclusions
        for step in self.assessment.next_steps:
            lacking = {c.id: {*c.missing} & {*step.concepts} for c in self.assessment.conclusions}
            needing = [key for key in lacking if lacking[key] and not specs[key].option]
            # An option needs all that the findings need, which is reason enough.
            covered = {concept for key in needing for concept in lacking[key]}
            needing += (key for key in lacking if lacking[key] - covered)
            flags = {f for c in lead.unreliable for f in self.facts[c].flags}
            # A new scan would run off the same colour scale.
            is_off_scale = step.reason == "repeat" and flags == {"off_scale"}
            reason = "confirm" if step.reason == "repeat" and not step.test else step.reason
            text = say(
                "step_rescale" if is_off_scale else f"step_{reason}",
                test=say.name(step.test) if step.test else say("any_test"),
                concepts=say.listed(map(say.name_within, step.concepts)),
                swing=round(100 * step.swing),
            )
            citations = (c for key in needing for c in specs[key].cite if not specs[key].option)
            flagged = lead.unreliable if step.reason == "repeat" else ()
            yield self.sentence("missing", text, needing or [lead.id], flagged, citations)

    def _flip(self, lead: Conclusion) -> Sentence:
        say, name = self.say, self.say.name_within(lead.id)
        flip = next((flip for flip in self.assessment.flips if flip.conclusion == lead.id), None)
        if not flip:
            return self.sentence("flip", say("no_flip", name=name), [lead.id], self.behind(lead.id))
        verdict = say(f"verdict_{flip.verdict}").lower()
        text = say("flip", name=name, verdict=verdict, changes=flip_changes(flip, say))
        return self.sentence("flip", text, [lead.id], (change.fact for change in flip.changes))


class _ForPatient(_Narrator):
    audience = "patient"

    def answered(self, answer: Answer) -> Iterator[Statement]:
        return lay_answer(answer, self.say)

    def estimate(self, estimate: Estimate, figure: FigureSpec) -> str | None:
        """A patient is given no number from a model that does not know such an eye."""
        if not figure.patient or estimate.caveats:
            return None
        amount = "" if estimate.value is None else self.say.amount(estimate.value, estimate.unit)
        return figure.patient[self.say.language].replace("{value}", amount)

    def findings(self, lead: Conclusion, reasons: list[Reason]) -> Iterator[Sentence]:
        say, signs = self.say, self.knowledge.signs
        own: dict[str, Reason] = {}
        fellow = []
        for reason in reasons:
            sign = signs[reason.observation.sign]
            spec = self.knowledge.concepts[sign.concept]
            # A value just inside its limit still adds to the score, but is not "outside".
            if reason.observation.strength <= 0.5 or sign.calibrated:
                continue
            if sign.view == "fellow":
                fellow.append(reason)
            elif sign.view == "own" and spec.is_numeric and spec.lay and len(own) < MOST_REASONS:
                own.setdefault(say.lay_name(sign.concept), reason)
        if own:
            text = say("lay_reason", reasons=say.listed(own, "semicolon"))
            yield self.from_reasons(text, list(own.values()))
        if fellow:
            yield self.from_reasons(say("lay_fellow"), fellow)
        elif "other_eye" in lead.withheld:
            yield self.sentence("finding", say("lay_fellow"), [lead.id], self.behind(lead.id))
        if lead.unreliable:
            yield self.sentence("finding", say("lay_flagged"), [lead.id], lead.unreliable)
