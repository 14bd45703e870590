"""A draft and its template, read alike and compared."""

import re
from collections.abc import Iterator

from eyevidence.narrative.sentences import Sentence
from eyevidence.narrative.verifier.arrangement import arrangement_faults
from eyevidence.narrative.verifier.clauses import lay_out, tighten
from eyevidence.narrative.verifier.coverage import coverage_faults
from eyevidence.narrative.verifier.directions import direction_faults, trends
from eyevidence.narrative.verifier.moods import mood_faults
from eyevidence.narrative.verifier.names import names_in
from eyevidence.narrative.verifier.quantities import quantity_faults
from eyevidence.narrative.verifier.rephrasing import rephrased
from eyevidence.narrative.verifier.scopes import scope_faults
from eyevidence.narrative.verifier.terms import Fault, Term, senses_of
from eyevidence.narrative.verifier.vocabulary import Vocabulary, vocabulary
from eyevidence.narrative.voice import Voice

_BINDINGS = (quantity_faults, scope_faults, direction_faults, arrangement_faults)
_ADVISING = ("advice", "next_visit", "alert", "missing")


def meaning_faults(text: str, sentence: Sentence, say: Voice) -> Iterator[Fault]:
    words, names = vocabulary(say.language), names_in(say.knowledge, say.language)
    draft, template, named = (
        words.read(text),
        words.read(sentence.text),
        names.found_in(sentence.text),
    )
    tighten(draft, names.found_in(text))
    tighten(template, named)
    draft = rephrased(draft, template, [*map(names.phrases, named), *words.equivalents])
    lay_out(draft, senses_of(template))
    lay_out(template, senses_of(draft))

    situations = _situations(sentence, template)
    droppable = _implied(draft, words)
    addable = droppable.union(
        _implied(template, words),
        *(words.licensed[each] for each in situations & words.licensed.keys()),
    )
    # Where terms are missing, their places say nothing.
    faults = [*coverage_faults(draft, template, addable, droppable, words.opposites)]
    yield from faults or (fault for check in _BINDINGS for fault in check(draft, template))
    yield from mood_faults(draft, template, sentence.role in _ADVISING)
    for phrase in (
        each for key in situations & words.forbidden.keys() for each in words.forbidden[key]
    ):
        if _says(text, phrase) and not _says(sentence.text, phrase):
            yield Fault("unsupported", f"the original does not say “{phrase}”")


def _situations(sentence: Sentence, template: list[Term]) -> set[str]:
    """The keys of the lexicon's `licensed` and `forbidden` that apply."""
    found = {sentence.role, sentence.audience, sentence.pathway, str(sentence.eye)}
    if "%" in sentence.text:
        found.add("percentage")
    counting = [term for term in template if not term.is_free]
    return found | trends(template) | senses_of(counting) | {term.text for term in counting}


def _implied(terms: list[Term], words: Vocabulary) -> set[str]:
    used = {term.word for term in terms}
    return set().union(*[more for some, more in words.implies if not used.isdisjoint(some)])


def _says(text: str, phrase: str) -> bool:
    return phrase in text.lower() and bool(
        re.search(rf"(?<![a-z](?=[a-z])){phrase}(?!(?<=[a-z])[a-z])", text.lower())
    )
