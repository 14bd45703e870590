"""Entries of the knowledge base, each as it held for one eye, with its citations."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from eyevidence.evidence import Assessment, Eye, Observation, Term
from eyevidence.knowledge import schema
from eyevidence.knowledge.schema import Condition, Sourced, signs_in
from eyevidence.narrative import Voice, percent, printed
from eyevidence.narrative.reasons import is_baseless

_SECTIONS = (
    "summaries", "conclusions", "scores", "rules", "contraindications", "cautions", "alerts",
    "figures", "advice", "relations",
)  # fmt: skip


class Clause(Struct, frozen=True):
    text: str
    parts: "list[Clause]"


class RuleCard(Struct, frozen=True):
    """`facts` are the ids that it read. Assumptions are written in English alone."""

    id: str
    kind: str
    name: str
    condition: Clause | None
    lines: list[str]
    references: list[str]
    assumptions: list[str]
    facts: list[str]


class RuleCards:
    def __init__(self, assessments: list[Assessment], eye: Eye | None, say: Voice) -> None:
        self._say, self._knowledge = say, say.knowledge
        own = [each for each in assessments if each.eye == eye]
        self._seen: dict[str, Observation] = {o.sign: o for a in own for o in a.observations}
        weighed = [a for a in own if not is_baseless(a, say.knowledge)]
        self._conclusions = {c.id: c for each in weighed for c in each.conclusions}
        self._terms: dict[str, Term] = {
            term.rule: term
            for a in own
            for terms in (*(s.terms for s in a.scores), *(e.terms for e in a.estimates))
            for term in terms
        }

    def of(self, keys: Iterable[str]) -> list[RuleCard]:
        """A conclusion brings the rules that moved it. A score often has its conclusion's id."""
        keys = list(keys)
        if not self._terms.keys() & keys and not self._knowledge.scores.keys() >= set(keys):
            found = filter(None, map(self._conclusions.get, keys))
            keys += [rule for conclusion in list(found) for rule in conclusion.because]
        return [
            self._card(key, section, entry)
            for key in dict.fromkeys(keys)
            for section in _SECTIONS
            if (entry := getattr(self._knowledge, section).get(key))
        ]

    def references(self, keys: Iterable[str]) -> list[str]:
        cited = filter(None, map(self._knowledge.citations.get, dict.fromkeys(keys)))
        return [each.reference + self._say(f"checked_{each.checked}") for each in cited]

    def _card(self, key: str, section: str, entry: schema.Entry) -> RuleCard:
        say = self._say
        when: Condition | None = getattr(entry, "when", None)
        signs = [sign for sign, _ in signs_in(when)] if when else []
        claims: list[Sourced] = [entry] if isinstance(entry, Sourced) else []
        claims += (self._knowledge.signs[sign] for sign in signs)
        citations = [citation for claim in claims for citation in claim.cite]
        assumptions = [claim.assumption for claim in claims if claim.assumption]
        if isinstance(entry, schema.Rule):
            citations += entry.weight.cite
            is_prior = entry.score in self._knowledge.scores
            assumptions += [say("weight_assumed")] * (is_prior and not entry.weight.cite)
        lines = list(self._workings(key, entry))
        lines += (claim.note[say.language] for claim in claims if claim.note)
        return RuleCard(
            id=key,
            kind=say(f"entry_{section}"),
            name=self._name(key, entry),
            condition=self._condition(when) if when else None,
            lines=[*dict.fromkeys(lines)],
            references=self.references(citations),
            assumptions=[*dict.fromkeys(assumptions)],
            facts=[fact for sign in signs if sign in self._seen for fact in self._seen[sign].facts],
        )

    def _name(self, key: str, entry: schema.Entry) -> str:
        say = self._say
        if isinstance(entry, schema.Relation):
            return f"{say.name(entry.source)} → {say.name(entry.target)}"
        if text := getattr(entry, "name", None) or getattr(entry, "physician", None):
            return str(text[say.language])
        # Advice has no name: it is the sentence that was clicked.
        return say.name(key) if key in self._knowledge.concepts else ""

    def _condition(self, when: Condition) -> Clause:
        say = self._say
        if not isinstance(when, str):
            # "Absent · met" reads better than "Not: absent · not met".
            key = when.negated
            if (
                isinstance(key, str)
                and key in self._seen
                and self._knowledge.signs[key].threshold is None
            ):
                return self._sign(key, is_negated=True)
            kind = "not" if when.negated else "all" if when.all else "any"
            return Clause(say(f"logic_{kind}"), list(map(self._condition, when.parts)))
        return self._sign(when, is_negated=False)

    def _sign(self, key: str, is_negated: bool) -> Clause:
        say = self._say
        if seen := self._seen.get(key):
            met = "sign_met" if (seen.strength >= 0.5) != is_negated else "sign_unmet"
            return Clause(say(met, text=say.judged(seen)), [])
        sign = self._knowledge.signs[key]
        name = say(f"view_{sign.view}", name=say.name(sign.concept))
        return Clause(say("labelled", label=name, text=say("sign_unrecorded")), [])

    def _workings(self, key: str, entry: schema.Entry) -> Iterator[str]:
        say = self._say
        if isinstance(entry, schema.Rule) and (term := self._terms.get(key)):
            yield say(
                "term_adds",
                contribution=printed(term.contribution, 2, "+"),
                weight=printed(term.weight, 2),
                strength=printed(term.strength, 2),
                base_rate=printed(term.base_rate, 2),
            )
        elif isinstance(entry, schema.ScoreSpec):
            yield say("baseline", prevalence=percent(entry.prevalence))
        elif isinstance(entry, schema.ConclusionSpec):
            if found := self._conclusions.get(key):
                stated = {"probability": percent(found.probability)}
                yield say(
                    "probability",
                    name=say.name(key),
                    interval=say.interval(found.interval),
                    **stated,
                )
            limits = [say("rules_in", probability=percent(entry.rule_in))]
            if entry.rule_out:
                limits.append(say("rules_out", probability=percent(entry.rule_out)))
            yield say.listed(limits, "space")
