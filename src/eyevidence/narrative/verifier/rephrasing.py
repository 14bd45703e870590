"""A draft's idioms and other names for a concept, put back into the template's words."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.pairing import unpaired
from eyevidence.narrative.verifier.terms import Term, senses_of

Phrase = list[Term]
_Unpaired = tuple[list[Term], list[Term]]


def rephrased(
    draft: list[Term], template: list[Term], groups: Iterable[list[Phrase]]
) -> list[Term]:
    """A group holds phrases that say the same. One is exchanged for another where that leaves
    fewer terms unpaired, and adds none that the draft has already."""
    told, drafted = senses_of(template), senses_of(draft)
    extra, lacking = _differences(draft, template)
    for group in groups:
        if not (extra or lacking):
            break
        wanted = [each for each in group if _has_all(told, each)]
        used = [each for each in group if wanted and _has_all(drafted, each)]
        for ours, theirs in ((a, b) for a in used for b in wanted if a is not b):
            if not (_has_any(senses_of(extra), ours) or _has_any(senses_of(lacking), theirs)):
                continue
            for trial in _exchanges(draft, ours, template, theirs):
                more, less = _differences(trial, template)
                if _is_nearer((more, less), (extra, lacking)):
                    draft, drafted, extra, lacking = trial, senses_of(trial), more, less
                    break
    return draft


def _is_nearer(new: _Unpaired, old: _Unpaired) -> bool:
    """No exchange may merely swallow a `not`, nor supply one."""
    if not {term.word for term in new[0]} <= {term.word for term in old[0]}:
        return False
    gone = [
        [term for term in before if not any(term is each for each in after)]
        for after, before in zip(new, old, strict=True)
    ]
    return (
        sum(map(len, new)) < sum(map(len, old))
        and any(term.kind != t.OPERATOR for side in gone for term in side)
    ) or all(gone)


def _differences(draft: list[Term], template: list[Term]) -> _Unpaired:
    extra, lacking = unpaired(draft, template)
    return [a for a in extra if not a.is_free], [b for b in lacking if not b.is_free]


def _exchanges(
    draft: list[Term], ours: Phrase, template: list[Term], theirs: Phrase
) -> Iterator[list[Term]]:
    if found := next(_runs(theirs, template), None):
        for run in _runs(ours, draft):
            words = [replace(template[index]) for index in found]
            rest = [term for index, term in enumerate(draft) if index > run[0] and index not in run]
            yield [*draft[: run[0]], *words, *rest]


def _has_all(senses: set[str], phrase: Phrase) -> bool:
    for term in phrase:
        if senses.isdisjoint(term.senses):
            return False
    return bool(phrase)


def _has_any(senses: set[str], phrase: Phrase) -> bool:
    return any(not senses.isdisjoint(term.senses) for term in phrase)


def _stands_for(term: Term, other: Term) -> bool:
    """Free words have too many senses to be matched by them."""
    return term.word == other.word or (term.means(other) and not (term.is_free or other.is_free))


def _runs(phrase: Phrase, terms: list[Term]) -> Iterator[list[int]]:
    """Where the phrase's words stand together, in any order, with little else between them."""
    for start, first in enumerate(terms):
        if not any(_stands_for(first, each) for each in phrase):
            continue
        left, run = list(phrase), []
        for index, term in enumerate(terms[start:], start):
            if match := next((each for each in left if _stands_for(term, each)), None):
                left.remove(match)
                run.append(index)
            elif t.OPTIONAL.isdisjoint(term.traits) or term.text in '.;,:"':
                break
            if not left:
                yield run
                break
