"""The answer to a question: each option's verdict, its reasons and the numbers behind it."""

from collections.abc import Iterator
from typing import NamedTuple

from eyevidence.evidence import Assessment, Conclusion, Fact, Observation
from eyevidence.knowledge.schema import Question, signs_in
from eyevidence.narrative.reasons import conditions_of, flip_changes
from eyevidence.narrative.statement import Statement, claimed
from eyevidence.narrative.voice import Voice, percent
from eyevidence.reasoning.questions import questions_asked
from eyevidence.reasoning.records import USUAL

MOST_CONTRAINDICATIONS = 4
MOST_SIGNS = 2
# The least strength at which a sign is named as what holds an option back.
_NEAR = 0.25


class Ruling(NamedTuple):
    """`flip` is the change of plan that would make it `yes`."""

    conclusion: Conclusion
    name: str
    reasons: list[Statement]
    numbers: Statement | None
    flip: Statement | None


class Answer(NamedTuple):
    """`notes` hold for all the options: what was assumed, and what is still to be confirmed."""

    id: str
    question: Question
    was_asked: bool
    rulings: list[Ruling]
    notes: list[Statement]


def answers(assessment: Assessment, say: Voice) -> Iterator[Answer]:
    knowledge, writer = say.knowledge, _Writer(assessment, say)
    asked = questions_asked(writer.facts.values(), assessment.conclusions, knowledge)
    for key, question in knowledge.questions.items():
        rulings = [
            Ruling(
                found,
                option.name[say.language],
                list(writer.reasons(found)),
                writer.numbers(found, option.numbers, question),
                writer.flip(found),
            )
            for found in assessment.conclusions
            if (option := knowledge.conclusions[found.id].option) and option.question == key
        ]
        if rulings:
            yield Answer(key, question, key in asked, rulings, [*writer.notes(question, rulings)])


class _Writer:
    def __init__(self, assessment: Assessment, say: Voice) -> None:
        self._assessment, self._say, self._knowledge = assessment, say, say.knowledge
        self._by_id = {fact.id: fact for fact in assessment.facts}
        # The facts in use come first, before any earlier ones that they were compared with.
        self.facts: dict[str, Fact] = {}
        for fact in assessment.facts:
            if fact.eye in (assessment.eye, None):
                self.facts.setdefault(fact.concept, fact)

    def reasons(self, found: Conclusion) -> Iterator[Statement]:
        say, knowledge = self._say, self._knowledge
        established = [key for key in knowledge.contraindications if key in found.because]
        yield from map(self._obstacle, established[:MOST_CONTRAINDICATIONS])
        if found.verdict != "undetermined":
            return
        # A score that is both a caution and nearly a contraindication is given once.
        doubts = {
            each.score or key: key
            for key, each in knowledge.obstacles.items()
            if key in found.withheld
        }
        yield from map(self._obstacle, doubts.values())
        for key in found.withheld:
            if key not in knowledge.obstacles:
                yield Statement(say(f"withheld_{key}"), [found.id])
        if found.unreliable:
            flags = (say(f"flag_{f}") for key in found.unreliable for f in self._by_id[key].flags)
            yield Statement(
                say("flagged_input", flags=say.listed(flags)), [found.id], found.unreliable
            )
        if found.missing:
            needed = say.listed(map(say.name_within, found.missing))
            yield Statement(say("option_needs", concepts=needed), [found.id])

    def _obstacle(self, key: str) -> Statement:
        say, signs, obstacle = self._say, self._knowledge.signs, self._knowledge.obstacles[key]
        name = obstacle.name[say.language]
        if not obstacle.when:
            score = next(each for each in self._assessment.scores if each.id == obstacle.score)
            detail = say("with_probability", probability=percent(score.probability))
            return claimed(say("bracketed", text=name, detail=detail), key, (), obstacle)
        negated = dict(signs_in(obstacle.when))
        held = {
            seen.sign: (strength, seen)
            for seen in self._assessment.observations
            if seen.sign in negated
            and (strength := abs(negated[seen.sign] - seen.strength)) >= _NEAR
        }
        strongest = max(strength for strength, _ in held.values()) if held else 1.0
        shown = [seen for strength, seen in held.values() if (strength > 0.5) == (strongest > 0.5)]
        if key in self._knowledge.contraindications and strongest <= 0.5:
            name = say("not_established", name=name)
        details = (self._judged(seen) for seen in shown[:MOST_SIGNS])
        text = say("labelled", label=name, text=say.listed(details)) if shown else name
        facts = (fact for seen in shown for fact in seen.facts)
        return claimed(text, key, facts, obstacle, *(signs[seen.sign] for seen in shown))

    def _judged(self, seen: Observation) -> str:
        say, sign = self._say, self._knowledge.signs[seen.sign]
        name = say(f"view_{sign.view}", name=say.name_within(sign.concept))
        value = say.quantity(sign.concept, seen.value)
        if sign.threshold is None:
            return say("bracketed", text=name, detail=value) if seen.value < 1 else name
        limit = f"{sign.threshold:g}".replace("-", "−")
        detail = say("its_limit", limit=limit)
        return say("bracketed", text=say("observed", name=name, value=value), detail=detail)

    def numbers(self, found: Conclusion, shown: list[str], question: Question) -> Statement | None:
        say, facts = self._say, [self.facts[key] for key in shown if key in self.facts]

        def stated(fact: Fact) -> str:
            text = say("observed", name=say.name_within(fact.concept), value=say.value(fact))
            terms = [
                self.facts[key] for key in question.parts.get(fact.concept, ()) if key in self.facts
            ]
            if counting := [stated(term) for term in terms if term.number]:
                return say("bracketed", text=text, detail=say.listed(counting))
            return text

        text, spec = say.listed(map(stated, facts), "dot"), self._knowledge.conclusions[found.id]
        return claimed(text, found.id, (str(fact.id) for fact in facts), spec) if facts else None

    def flip(self, found: Conclusion) -> Statement | None:
        for flip in self._assessment.flips:
            if flip.conclusion == found.id:
                text = self._say("plan_flip", changes=flip_changes(flip, self._say))
                return Statement(text, [found.id], [change.fact for change in flip.changes])
        return None

    def notes(self, question: Question, rulings: list[Ruling]) -> Iterator[Statement]:
        say, knowledge = self._say, self._knowledge
        options = [ruling.conclusion.id for ruling in rulings]
        if usual := [fact for fact in self.facts.values() if fact.source == USUAL]:
            values = (
                say("observed", name=say.name_within(f.concept), value=say.value(f)) for f in usual
            )
            text = say("usual_plan", values=say.listed(values))
            yield Statement(text, options, [str(fact.id) for fact in usual], assumed=True)
        allowed = [each.conclusion.id for each in rulings if each.conclusion.verdict == "yes"]
        read = {
            knowledge.signs[sign].concept
            for key in allowed
            for condition in conditions_of(key, knowledge)
            for sign, _ in signs_in(condition)
        }
        if unknown := [key for key in question.history if key in read and key not in self.facts]:
            text = say("to_confirm", concepts=say.listed(map(say.name_within, unknown)))
            yield Statement(text, allowed)
