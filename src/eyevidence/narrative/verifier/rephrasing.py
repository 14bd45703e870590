"""A draft's idioms and other names for a concept, put back into the template's words."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, product

from msgspec.structs import replace

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.pairing import differences
from eyevidence.narrative.verifier.terms import Term, senses_of

Phrase = list[Term]
Group = list[Phrase]
_Unpaired = tuple[list[Term], list[Term]]


class Equivalents:
    """Groups of phrases that say the same, found by the senses of their words."""

    def __init__(self, groups: list[Group]) -> None:
        self._groups = groups
        self._numbers: dict[str, set[int]] = defaultdict(set)
        for number, group in enumerate(groups):
            for sense in senses_of(chain(*group)):
                self._numbers[sense].add(number)

    def touching(self, senses: set[str]) -> list[Group]:
        numbers = set().union(*[self._numbers.get(sense, ()) for sense in senses])
        return [self._groups[number] for number in sorted(numbers)]


def rephrased(
    draft: list[Term], template: list[Term], names: Iterable[Group], equivalents: Equivalents
) -> list[Term]:
    """One phrase of a group is exchanged for another where that leaves fewer terms unpaired."""
    left = differences(draft, template)
    if not any(left):
        return draft
    told, drafted, loose = senses_of(template), senses_of(draft), senses_of(chain(*left))
    for group in chain(names, equivalents.touching(loose)):
        wanted = [each for each in group if _has_all(told, each)]
        used = [each for each in group if _has_all(drafted, each)] if wanted else []
        for ours, theirs in product(used, wanted):
            if ours is theirs or loose.isdisjoint(senses_of(ours + theirs)):
                continue
            for trial in _exchanges(draft, ours, template, theirs):
                if _is_nearer(after := differences(trial, template), left):
                    draft, left = trial, after
                    drafted, loose = senses_of(draft), senses_of(chain(*left))
                    break
    return draft


def _is_nearer(new: _Unpaired, old: _Unpaired) -> bool:
    """No exchange may unpair a word, nor merely swallow or supply a `not`."""
    gone = []
    for after, before in zip(new, old, strict=True):
        if Counter(term.word for term in after) - Counter(term.word for term in before):
            return False
        gone.append(Counter(term.kind for term in before) - Counter(term.kind for term in after))
    return all(gone) or any(side.keys() - {t.OPERATOR} for side in gone)


def _exchanges(
    draft: list[Term], ours: Phrase, template: list[Term], theirs: Phrase
) -> Iterator[list[Term]]:
    found = next(_runs(theirs, template), [])
    kept = [template[index] for index in found if t.KEPT in template[index].traits]
    if found and _has_all(senses_of(ours), kept or ours):
        for run in _runs(ours, draft):
            words = [replace(template[index]) for index in found]
            rest = [term for index, term in enumerate(draft) if index > run[0] and index not in run]
            yield [*draft[: run[0]], *words, *rest]


def _has_all(senses: set[str], phrase: Phrase) -> bool:
    for term in phrase:
        if senses.isdisjoint(term.senses):
            return False
    return bool(phrase)


def _stands_for(term: Term, other: Term) -> bool:
    """Free words have too many senses to be matched by them."""
    return term.word == other.word or (term.means(other) and not (term.is_free or other.is_free))


def _runs(phrase: Phrase, terms: list[Term]) -> Iterator[list[int]]:
    """Where the phrase's words stand together, in any order, with little else between them."""
    senses = senses_of(phrase)
    for start, first in enumerate(terms):
        if senses.isdisjoint(first.senses) or not any(_stands_for(first, each) for each in phrase):
            continue
        left, run = list(phrase), []
        for index, term in enumerate(terms[start:], start):
            if match := next((each for each in left if _stands_for(term, each)), None):
                left.remove(match)
                run.append(index)
            elif t.OPTIONAL.isdisjoint(term.traits) or term.text in '.;,、:"':
                break
            if not left:
                yield run
                break
