"""A draft and its template, read alike and compared."""

import re
from collections.abc import Iterator

from eyevidence.narrative.sentences import Sentence
from eyevidence.narrative.verifier.arrangement import arrangement_faults
from eyevidence.narrative.verifier.clauses import lay_out, tighten
from eyevidence.narrative.verifier.coverage import Leave, coverage_faults
from eyevidence.narrative.verifier.directions import direction_faults, trends
from eyevidence.narrative.verifier.moods import mood_faults
from eyevidence.narrative.verifier.names import names_in
from eyevidence.narrative.verifier.pairing import narrow
from eyevidence.narrative.verifier.quantities import quantity_faults
from eyevidence.narrative.verifier.rephrasing import rephrased
from eyevidence.narrative.verifier.scopes import scope_faults
from eyevidence.narrative.verifier.terms import Fault, Term, senses_of
from eyevidence.narrative.verifier.vocabulary import Vocabulary, vocabulary
from eyevidence.narrative.voice import Voice

_BINDINGS = (quantity_faults, scope_faults, mood_faults, direction_faults, arrangement_faults)
_ADVISING = ("advice", "next_visit", "alert", "missing")


def meaning_faults(text: str, sentence: Sentence, say: Voice) -> Iterator[Fault]:
    words, names = vocabulary(say.language), names_in(say.knowledge, say.language)
    is_advice, named = sentence.role in _ADVISING, names.found_in(sentence.text)
    draft, template = words.read(text, is_advice), words.read(sentence.text, is_advice)
    tighten(draft, names.found_in(text))
    tighten(template, named)
    draft = rephrased(draft, template, map(names.phrases, named), words.equivalents)
    lay_out(draft, senses_of(template))
    lay_out(template, senses_of(draft))

    situations = _situations(sentence, template)
    for key in sorted(situations & words.forbidden.keys()):
        for phrase in words.forbidden[key]:
            if _says(text, phrase) and not _says(sentence.text, phrase):
                yield Fault("unsupported", f"the original does not say “{phrase}”")
    if faults := [*coverage_faults(draft, template, _leave(draft, template, situations, words))]:
        # Where terms are missing, the places of the others say nothing.
        yield from faults
        return
    narrow(draft, template)
    for check in _BINDINGS:
        yield from check(draft, template)


def _situations(sentence: Sentence, template: list[Term]) -> set[str]:
    """The keys of the lexicon's `licensed` and `forbidden` that apply."""
    counting = [term for term in template if not term.is_free]
    about = {sentence.role, sentence.pathway, str(sentence.eye), *trends(template)}
    return about | senses_of(counting) | {term.text for term in counting}


def _leave(
    draft: list[Term], template: list[Term], situations: set[str], words: Vocabulary
) -> Leave:
    ours, theirs = {term.word for term in draft}, {term.word for term in template}
    addable = set().union(*[words.licensed[key] for key in situations & words.licensed.keys()])
    droppable: set[str] = set()
    for some, implied in words.implies:
        if not some.isdisjoint(theirs):
            addable |= implied
        if not some.isdisjoint(ours):
            # A word does not vouch for itself.
            addable |= implied - some
            droppable |= implied
    return Leave(addable, droppable, words.opposites)


def _says(text: str, phrase: str) -> bool:
    return bool(re.search(rf"\b{phrase}\b" if phrase.isascii() else phrase, text, re.I))
