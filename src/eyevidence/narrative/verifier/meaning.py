"""A draft and its template, read alike and compared."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from eyevidence.narrative.sentences import Sentence
from eyevidence.narrative.verifier.arrangement import arrangement_faults
from eyevidence.narrative.verifier.clauses import lay_out, tighten
from eyevidence.narrative.verifier.coverage import Leave, coverage_faults
from eyevidence.narrative.verifier.directions import direction_faults, trends
from eyevidence.narrative.verifier.lists import list_faults
from eyevidence.narrative.verifier.moods import mood_faults
from eyevidence.narrative.verifier.names import names_in
from eyevidence.narrative.verifier.pairing import narrow
from eyevidence.narrative.verifier.quantities import quantity_faults
from eyevidence.narrative.verifier.rephrasing import rephrased
from eyevidence.narrative.verifier.scopes import scope_faults
from eyevidence.narrative.verifier.terms import KEPT, OPTIONAL, Fault, Term, quoted, senses_of
from eyevidence.narrative.verifier.verdicts import verdict_faults
from eyevidence.narrative.verifier.vocabulary import Vocabulary, vocabulary
from eyevidence.narrative.verifier.wordings import Licence, forbidden, wordings
from eyevidence.narrative.voice import Voice

_BINDINGS = (
    quantity_faults,
    scope_faults,
    mood_faults,
    direction_faults,
    list_faults,
    verdict_faults,
    arrangement_faults,
)
_COUNTED = ("things", "reasons", "findings", "factors")
_ADVISING = ("advice", "next_visit", "alert", "missing")


def meaning_faults(text: str, sentence: Sentence, say: Voice) -> list[Fault]:
    """None if the draft says what its template does, or what another reading of it does."""
    words, known = vocabulary(say.language), wordings(say.language)
    licence = known.licence(f"<{sentence.role}> {sentence.text}")
    if phrase := next(forbidden(text, sentence.text, licence.never), None):
        return [Fault("unsupported", f"the original does not say “{phrase}”")]
    text = known.plain(text, sentence.text)
    draft, template = words.words(text), words.words(sentence.text)
    opposed = words.opposed(draft, template)
    faults = [*_compared(text, sentence, say, licence)]
    if opposed and not faults:
        faults = [Fault("unsupported", f"the original does not say {quoted(opposed)}")]
    if not faults:
        return faults
    for reading, own in known.readings(sentence.text, draft, template, faults[0].kind):
        strict = replace(licence, keeps=licence.keeps | {term.word for term in own})
        if all(any(map(term.means, own)) for term in opposed) and not any(
            _compared(text, replace(sentence, text=reading), say, strict)
        ):
            return []
    return faults


def _compared(text: str, sentence: Sentence, say: Voice, licence: Licence) -> Iterator[Fault]:
    words, names = vocabulary(say.language), names_in(say.knowledge, say.language)
    is_advice, named = sentence.role in _ADVISING, names.found_in(sentence.text)
    draft, template = words.read(text, is_advice), words.read(sentence.text, is_advice)
    tighten(draft, names.found_in(text))
    tighten(template, named)
    for term in template if licence.keeps else ():
        if term.word in licence.keeps:
            term.traits = (term.traits - OPTIONAL) | {KEPT}
    draft = rephrased(draft, template, map(names.phrases, named), words.equivalents)
    lay_out(draft, senses_of(template))
    lay_out(template, senses_of(draft))

    leave = partial(_leave, draft, template, sentence, words, licence)
    if faults := [*coverage_faults(draft, template, leave)]:
        # Where terms are missing, the places of the others say nothing.
        yield from faults
        return
    narrow(draft, template)
    for check in _BINDINGS:
        yield from check(draft, template)


def _counts(draft: list[Term], template: list[Term]) -> set[str]:
    """The `three` of `three things`, if the template lists as many, or gives as many reasons."""
    marks = [term.word for term in template]
    true = {f"#{marks.count('=;') + 1}", f"#{marks.count('=.') - 1}"}
    return {a.word for a, b in pairwise(draft) if b.text in _COUNTED and true & a.senses}


def _situations(sentence: Sentence, template: list[Term]) -> set[str]:
    """The keys of the lexicon's `licensed` that apply."""
    counting = [term for term in template if not term.is_free]
    about = {sentence.role, sentence.pathway, str(sentence.eye), *trends(template)}
    return about | senses_of(counting) | {term.text for term in counting}


def _leave(
    draft: list[Term],
    template: list[Term],
    sentence: Sentence,
    words: Vocabulary,
    licence: Licence,
) -> Leave:
    ours, theirs = {term.word for term in draft}, {term.word for term in template}
    situations = _situations(sentence, template)
    addable = set().union(*[words.licensed[key] for key in situations & words.licensed.keys()])
    droppable: set[str] = set()
    for some, implied in words.implies:
        if not some.isdisjoint(theirs):
            addable |= implied
        if not some.isdisjoint(ours):
            # A word does not vouch for itself.
            addable |= implied - some
            droppable |= implied
    addable |= _counts(draft, template)
    addable |= {term.word for term in draft if not licence.adds.isdisjoint(term.senses)}
    return Leave(addable, droppable | licence.drops)
