"""What one assessment has to say on a concept or a topic, in cited sentences."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from eyevidence.evidence import Assessment, Conclusion, Fact
from eyevidence.narrative import Sentence, Voice, narrate, percent
from eyevidence.narrative.answer_sentences import answer_sentences
from eyevidence.narrative.answers import answers
from eyevidence.narrative.reasons import facts_behind, is_baseless
from eyevidence.narrative.statement import Statement
from eyevidence.reasoning.records import USUAL
from eyevidence.workflows.asking.understanding import Meaning, words

MOST_VISITS = 6
# In bytes. A shorter name turns up inside other words.
SHORTEST_NAME = 5


class Trace:
    def __init__(self, assessment: Assessment, say: Voice) -> None:
        self.assessment, self._say, self.knowledge = assessment, say, say.knowledge
        # The patient's page alone says when to come back, and what to watch for.
        sentences = narrate(assessment, say)
        self.told = [
            replace(sentence, audience="physician")
            for sentence in sentences
            if sentence.audience == "physician" or sentence.role in ("next_visit", "warning")
        ]
        self._lay_advice = [
            replace(sentence, audience="physician")
            for sentence in sentences
            if (sentence.audience, sentence.role) == ("patient", "advice")
        ]

    def on_topic(self, key: str) -> list[Sentence]:
        topic = words().topics[key]

        def fits(sentence: Sentence) -> bool:
            figure = self.knowledge.figures.get(sentence.rules[0])
            is_about = re.search(topic.about, figure.name.en if figure else sentence.rules[0])
            return sentence.role in topic.roles and (sentence.role != "estimate" or bool(is_about))

        found = [each for each in self.told if fits(each) and not each.question]
        found = [each for each in found if re.search(topic.says, each.text)]
        found += self._lay_advice * (topic.audience == "patient")
        if key == "advice" and not found:
            found = [each for each in self.told if each.role in ("headline", "next_visit")]
        if key == "urgency":
            text = self._say("ask_urgency", urgency=self._say(f"urgency_{self.assessment.urgency}"))
            grounds = [flag.alert for flag in self.assessment.red_flags]
            summary = filter(None, [self.assessment.summary])
            found.insert(0, self.sentence(Statement(text, [*grounds, *summary])))
        if key == "missing" and not found and (conclusions := self.assessment.conclusions):
            say, lacking = self._say, [each for each in conclusions if each.missing]
            needed = say.listed(say.name_within(key) for each in lacking for key in each.missing)
            text = say("option_needs", concepts=needed) if needed else say("nothing_missing")
            found = [self.sentence(Statement(text, [each.id for each in lacking or conclusions]))]
        return found

    def on_concepts(self, subject: Meaning) -> list[Sentence]:
        keys = subject.value.split()
        if subject.choice:
            keys = [
                key for key, c in self.knowledge.concepts.items() if subject.choice in c.choices
            ]
        concluded = [each for each in self.assessment.conclusions if each.id in keys]
        found = [*self._options(keys)]
        for conclusion in concluded:
            if not self.knowledge.conclusions[conclusion.id].option:
                found += self._reasons(conclusion)
        if not concluded:
            found += (self.sentence(each) for key in keys for each in self._recorded(key, subject))
        return found

    def mentioning(self, subject: Meaning) -> list[Sentence]:
        """Figures and advice that name the concept."""
        key = subject.value.split()[0]
        own = [self._say.name(key), *self.knowledge.concepts[key].synonyms]
        own += words().concepts.get(key, "").split("; ")
        named = (subject.typed, *own * (not subject.choice))
        names = [_plain(name) for name in named if len(name.encode()) >= SHORTEST_NAME]
        lay = self._lay_advice * (not self.knowledge.concepts[key].is_numeric)
        return [
            sentence
            for sentence in (*self.told, *lay)
            if sentence.role in ("alert", "estimate", "advice")
            and any(name in _plain(sentence.text) for name in names)
        ]

    def verdict(self, conclusion: Conclusion, with_probability: bool = True) -> str:
        say, option = self._say, self.knowledge.conclusions[conclusion.id].option
        verdict = say(f"{'option' if option else 'verdict'}_{conclusion.verdict}").lower()
        if option or not with_probability or is_baseless(self.assessment, self.knowledge):
            return verdict
        detail = say("with_probability", probability=percent(conclusion.probability))
        return say("bracketed", text=verdict, detail=detail)

    def name(self, conclusion: Conclusion) -> str:
        option = self.knowledge.conclusions[conclusion.id].option
        return option.name[self._say.language] if option else self._say.name(conclusion.id)

    def concluded(self, conclusion: Conclusion, text: str) -> Sentence:
        facts = facts_behind([conclusion.id], self.assessment, self.knowledge)
        labelled = self._say("labelled", label=self.name(conclusion), text=text)
        rules = [conclusion.id, *conclusion.because]
        return self.sentence(
            Statement(self._say("full_stop", text=labelled), rules, facts, (), True)
        )

    def sentence(self, statement: Statement) -> Sentence:
        return Sentence(
            audience="physician",
            role="finding",
            pathway=self.assessment.pathway,
            eye=self.assessment.eye,
            text=statement.text,
            rules=list(dict.fromkeys(statement.rules)),
            facts=list(dict.fromkeys(statement.facts)),
            citations=list(dict.fromkeys(statement.citations)),
            assumed=statement.assumed,
        )

    def _options(self, keys: list[str]) -> Iterator[Sentence]:
        for answer in answers(self.assessment, self._say):
            if rulings := [each for each in answer.rulings if each.conclusion.id in keys]:
                # Assumed plans and checks still to be made matter only where surgery is open.
                is_open = any(each.conclusion.verdict != "no" for each in rulings)
                notes = answer.notes if is_open or any(each.numbers for each in rulings) else []
                asked = answer._replace(was_asked=True, rulings=rulings, notes=notes)
                yield from map(self.sentence, answer_sentences(asked, self._say))

    def _reasons(self, conclusion: Conclusion) -> Iterator[Sentence]:
        # The leading conclusion's probability has a sentence of its own.
        is_lead = conclusion.id == self.knowledge.pathways[self.assessment.pathway].leads
        yield self.concluded(conclusion, self.verdict(conclusion, not is_lead))
        yield from (s for s in self.told if s.role in ("finding", "missing") and not s.question)

    def _recorded(self, key: str, subject: Meaning) -> Iterator[Statement]:
        """A kind of the concept answers for it: fluid is subretinal or intraretinal."""
        say = self._say
        for concept in (key, *self.knowledge.descendants(key)):
            facts = [
                fact
                for fact in self.assessment.facts
                if fact.concept == concept
                and fact.eye in (self.assessment.eye, None)
                and fact.source != USUAL
                and (fact.value or not subject.choice)
            ]
            if latest := facts[:1]:
                earlier = sorted(facts[1:], key=lambda fact: fact.time or "", reverse=True)
                # The first visit is kept, as the baseline.
                shown = [*latest, *earlier[:-1][: MOST_VISITS - 2], *earlier[-1:]]
                yield Statement(values_of(shown, say), [concept], [str(f.id) for f in shown])


def _plain(text: str) -> str:
    return text.lower().replace("-", " ")


def values_of(facts: list[Fact], say: Voice) -> str:
    """`Kmax: 49.93 D (2025-03-14).`"""

    def dated(fact: Fact) -> str:
        details = [say.time(fact.time)] if fact.time else []
        details += (say(f"flag_{flag}") for flag in fact.flags)
        value = say.value(fact)
        return say("bracketed", text=value, detail=say.listed(details)) if details else value

    values = say.listed(map(dated, facts[:MOST_VISITS]), "semicolon")
    return say("full_stop", text=say("labelled", label=say.name(facts[0].concept), text=values))
