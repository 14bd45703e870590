"""Whether a model's sentence says what its template says: no more, no less."""

from collections.abc import Iterable, Iterator
from functools import cache

from msgspec import Struct

from eyevidence.evidence import Assessment
from eyevidence.knowledge import Knowledge, Language
from eyevidence.narrative.sentences import Sentence
from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.arrangement import arrangement_faults
from eyevidence.narrative.verifier.clauses import lay_out, tighten_bounds
from eyevidence.narrative.verifier.coverage import coverage_faults, unmatched
from eyevidence.narrative.verifier.form import form_faults
from eyevidence.narrative.verifier.quantities import quantity_faults
from eyevidence.narrative.verifier.rephrasing import Phrasing, essence, rephrased
from eyevidence.narrative.verifier.scopes import scope_faults
from eyevidence.narrative.verifier.terms import Fault, Term, senses_of
from eyevidence.narrative.verifier.vocabulary import vocabulary
from eyevidence.narrative.voice import Voice

__all__ = ["Draft", "Fault", "Verifier"]

_ADVISING = ("advice", "next_visit", "alert", "missing")


class Draft(Struct, frozen=True):
    """A model's wording of one template sentence, with the ids that it cites."""

    text: str
    facts: list[str]
    rules: list[str]


class Verifier:
    def __init__(self, say: Voice, assessments: Iterable[Assessment]) -> None:
        self._say = say
        self._facts = {fact.id: fact for each in assessments for fact in each.facts}

    def faults(self, draft: Draft, template: Sentence) -> list[Fault]:
        """None only if the draft may stand in the template's place."""
        found = [*self._citation_faults(draft, template)]
        if draft.text != template.text:
            found += [*form_faults(draft.text, template.text, self._say.language)] or [
                *self._meaning_faults(draft.text, template)
            ]
        return found

    def stated_facts(self, template: Sentence) -> list[str]:
        """The ids of the facts that the sentence gives by name and value."""
        say, text = self._say, template.text.casefold()
        return [
            key
            for key in template.facts
            if (fact := self._facts.get(key))
            and say.name(fact.concept).casefold() in text
            and say.value(fact).casefold() in text
        ]

    def _citation_faults(self, draft: Draft, template: Sentence) -> Iterator[Fault]:
        if not ({*draft.facts} <= {*template.facts} and {*draft.rules} <= {*template.rules}):
            yield Fault("citation", "cite only the ids given with this sentence")
        needed = template.rules[:1]
        if not {*template.facts} <= {*draft.facts}:
            needed += self.stated_facts(template)
        if lacking := [key for key in needed if key not in {*draft.facts, *draft.rules}]:
            yield Fault("citation", f"also cite {', '.join(lacking)}")

    def _meaning_faults(self, text: str, sentence: Sentence) -> Iterator[Fault]:
        words = vocabulary(self._say.language)
        draft, template = words.read(text), words.read(sentence.text)
        tighten_bounds(draft)
        tighten_bounds(template)
        if any(self._differences(draft, template, sentence)):
            draft = rephrased(draft, template, self._phrasings(sentence.text))
            if faults := [*coverage_faults(*self._differences(draft, template, sentence))]:
                yield from faults
                return
        lay_out(draft, senses_of(template))
        lay_out(template, senses_of(draft))
        for check in (quantity_faults, scope_faults, arrangement_faults):
            yield from check(draft, template)

    def _differences(
        self, draft: list[Term], template: list[Term], sentence: Sentence
    ) -> tuple[list[Term], list[Term]]:
        """What the draft invents, and what it drops."""
        words = vocabulary(self._say.language)
        told, drafted = senses_of(template), senses_of(draft)
        for senses in (told, drafted):
            senses.update(*[more for some, more in words.implies if not senses.isdisjoint(some)])
        if sentence.eye:
            told |= senses_of(words.read(sentence.eye))
        if sentence.role in _ADVISING:
            told |= {"advised", "required"}
        return unmatched(draft, told, t.ADDABLE), unmatched(template, drafted, t.DROPPABLE)

    def _phrasings(self, template: str) -> Iterator[list[Phrasing]]:
        language, folded = self._say.language, template.casefold()
        for shown, names in _concept_names(self._say.knowledge, language):
            if shown in folded:
                yield [essence(vocabulary(language).read(name)) for name in names]
        yield from _equivalents(language)


@cache
def _equivalents(language: Language) -> list[list[Phrasing]]:
    return [[*map(essence, group)] for group in vocabulary(language).equivalents]


@cache
def _concept_names(knowledge: Knowledge, language: Language) -> list[tuple[str, list[str]]]:
    """Each name by which a template calls a concept, with all its names."""
    found = []
    for concept in knowledge.concepts.values():
        shown = [each[language] for each in (concept.name, concept.lay) if each]
        if len(names := shown + concept.synonyms) > 1:
            found += [(name.casefold(), names) for name in shown]
    return found
