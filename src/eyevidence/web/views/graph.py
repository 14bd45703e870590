"""One eye's reasoning as a graph: facts, signs, rules, scores and conclusions."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from eyevidence.evidence import Assessment, Conclusion, Eye, Observation, Score
from eyevidence.knowledge.schema import Condition, signs_in
from eyevidence.narrative import Voice, percent, printed
from eyevidence.narrative.answers import answers
from eyevidence.narrative.reasons import break_down, is_baseless
from eyevidence.reports.blocks import Grounds
from eyevidence.reports.evidence_section import rule_name
from eyevidence.reports.grounds import of_conclusion, of_rules

Layer = Literal["facts", "signs", "rules", "scores", "conclusions"]


class Node(Struct, frozen=True):
    """One that `holds` is a sign that is present, a rule that is met or a verdict of yes."""

    id: str
    layer: Layer
    name: str
    detail: str
    holds: bool
    grounds: Grounds


class Edge(Struct, frozen=True):
    source: str
    target: str
    is_against: bool


class Graph(Struct, frozen=True):
    eye: Eye | None
    title: str
    nodes: list[Node]
    edges: list[Edge]


def graph_of(assessment: Assessment, say: Voice) -> Graph:
    """Rules too slight for an evidence bar are left out, as are options that nobody asked about."""
    builder, knowledge = _Builder(assessment, say), say.knowledge
    asked = {answer.id for answer in answers(assessment, say) if answer.was_asked}
    shown = [
        conclusion
        for conclusion in assessment.conclusions
        if not (option := knowledge.conclusions[conclusion.id].option) or option.question in asked
    ]
    needed = {score for each in shown for score in knowledge.conclusions[each.id].scores}
    for score in assessment.scores:
        if score.id in needed:
            builder.add_score(score)
    for conclusion in shown:
        builder.add_conclusion(conclusion)
    for flag in assessment.red_flags:
        builder.add_alert(flag.alert)
    pathway = knowledge.pathways.get(assessment.pathway)
    title = [say.eye(assessment.eye), *([pathway.name[say.language]] if pathway else ())]
    return Graph(assessment.eye, " · ".join(title), builder.untangled(), [*builder.edges])


class _Builder:
    def __init__(self, assessment: Assessment, say: Voice) -> None:
        self._assessment, self._say, self._knowledge = assessment, say, say.knowledge
        self._facts = {fact.id: fact for fact in assessment.facts}
        self._seen = {each.sign: each for each in assessment.observations}
        self._has_figures = not is_baseless(assessment, say.knowledge)
        self.nodes: dict[str, Node] = {}
        self.edges: dict[Edge, None] = {}

    def add_score(self, score: Score) -> None:
        say = self._say
        detail = percent(score.probability) if self._has_figures else "–"
        reasons = break_down(score, self._assessment, self._knowledge).notable
        grounds = of_rules([score.id, *(each.term.rule for each in reasons)], self._assessment)
        node = self._node(
            "scores", score.id, say.name(score.id), detail, score.log_odds > 0, grounds
        )
        for reason in reasons:
            term = reason.term
            added = printed(term.contribution, 2, "+")
            rule = self._rule(term.rule, rule_name(reason, say), added, term.strength >= 0.5)
            self._link(self._sign(reason.observation, term.rule), rule)
            self._link(rule, node, is_against=term.contribution < 0)

    def add_conclusion(self, conclusion: Conclusion) -> None:
        say, spec = self._say, self._knowledge.conclusions[conclusion.id]
        detail = [say(f"{'option' if spec.option else 'verdict'}_{conclusion.verdict}")]
        detail += [percent(conclusion.probability)] * (self._has_figures and not spec.option)
        grounds = of_conclusion(conclusion, self._assessment)
        name, holds = say.name(conclusion.id), conclusion.verdict == "yes"
        node = self._node("conclusions", conclusion.id, name, " · ".join(detail), holds, grounds)
        for score in spec.scores:
            self._link(f"scores:{score}", node, is_against=score in spec.negated)
        for key in (*conclusion.because, *conclusion.withheld):
            if not (obstacle := self._knowledge.obstacles.get(key)):
                continue
            if obstacle.when:
                section = "cautions" if key in self._knowledge.cautions else "contraindications"
                rule = self._rule(key, obstacle.name[say.language], say(f"entry_{section}"), True)
                self._read_by(key, rule, obstacle.when)
                self._link(rule, node, is_against=spec.reassuring == "yes")
            else:
                self._link(f"scores:{obstacle.score}", node, is_against=spec.reassuring == "yes")

    def add_alert(self, key: str) -> None:
        say, alert = self._say, self._knowledge.alerts[key]
        rule = self._rule(key, alert.physician[say.language], say("entry_alerts"), True)
        self._read_by(key, rule, alert.when)
        name, grounds = say(f"urgency_{alert.urgency}"), of_rules([key], self._assessment)
        self._link(rule, self._node("conclusions", alert.urgency, name, "", True, grounds))

    def untangled(self) -> list[Node]:
        """Signs in the order of their facts, and each score's rules in that of their signs."""
        places = {key: place for place, key in enumerate(self.nodes)}
        for layer in ("signs:", "rules:"):
            firsts = {
                edge.target: places[edge.source]
                for edge in reversed(self.edges)
                if edge.target.startswith(layer)
            }
            places |= {
                key: place for place, key in enumerate(sorted(firsts, key=firsts.__getitem__))
            }
        scores = {e.source: places[e.target] for e in self.edges if e.source.startswith("rules:")}
        return sorted(self.nodes.values(), key=lambda n: (scores.get(n.id, 0), places[n.id]))

    def _read_by(self, key: str, rule: str, when: Condition) -> None:
        for seen in self._holding(signs_in(when)):
            self._link(self._sign(seen, key), rule)

    def _holding(self, signs: Iterable[tuple[str, bool]]) -> Iterable[Observation]:
        seen = ((self._seen[sign], negated) for sign, negated in signs if sign in self._seen)
        return (each for each, negated in seen if (each.strength >= 0.5) != negated)

    def _sign(self, seen: Observation, rule: str) -> str:
        say, sign = self._say, self._knowledge.signs[seen.sign]
        name = say(f"view_{sign.view}", name=say.name(sign.concept))
        if sign.threshold is not None and not sign.calibrated:
            limit = say.quantity(sign.concept, sign.threshold)
            name += f" {'<' if sign.above is None else '>'} {limit}"
        holds = seen.strength >= 0.5
        met = say("present" if holds else "absent")
        detail = say("bracketed", text=met, detail=printed(seen.strength, 2))
        grounds = Grounds(eye=self._assessment.eye, rules=[rule], facts=seen.facts)
        node = self._node("signs", seen.sign, name, detail, holds, grounds)
        for key in seen.facts:
            fact = self._facts[key]
            is_other = fact.eye and fact.eye != self._assessment.eye
            is_earlier = fact.time and fact.time != self._assessment.time
            told = say.value(fact), is_other and fact.eye, is_earlier and say.time(str(fact.time))
            value = " · ".join(str(part) for part in told if part)
            read = self._node(
                "facts", key, say.name(fact.concept), value, False, Grounds(facts=[key])
            )
            self._link(read, node)
        return node

    def _rule(self, key: str, name: str, detail: str, holds: bool) -> str:
        return self._node("rules", key, name, detail, holds, of_rules([key], self._assessment))

    def _node(
        self, layer: Layer, key: str, name: str, detail: str, holds: bool, grounds: Grounds
    ) -> str:
        node = Node(f"{layer}:{key}", layer, name, detail, holds, grounds)
        return self.nodes.setdefault(node.id, node).id

    def _link(self, source: str, target: str, is_against: bool = False) -> None:
        if source in self.nodes:
            self.edges[Edge(source, target, is_against)] = None
