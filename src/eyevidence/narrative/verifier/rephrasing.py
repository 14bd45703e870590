"""A draft's idioms and other names for a concept, put back into the template's words."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.terms import Term, senses_of

Phrasing = list[Term]


def essence(phrase: Phrasing) -> Phrasing:
    """Without the words that only hold it together."""
    return [each for each in phrase if not each.is_free or t.CONTENT & each.traits] or phrase


def rephrased(
    draft: list[Term], template: list[Term], groups: Iterable[list[Phrasing]]
) -> list[Term]:
    """Each group holds phrases that say the same. One is exchanged only where the two differ."""
    told, drafted = senses_of(template), senses_of(draft)
    for group in groups:
        theirs = [each for each in group if _has_all(told, each)]
        for ours in (each for each in group if theirs and _has_all(drafted, each)):
            for wanted in theirs:
                if _is_settled(ours, told) and _is_settled(wanted, drafted):
                    continue
                if (old := _find(ours, draft)) and (new := _find(wanted, template)):
                    kept = [each for each in draft[old] if not any(map(each.means, ours))]
                    words = [replace(each) for each in template[new]]
                    draft = [*draft[: old.start], *words, *kept, *draft[old.stop :]]
                    drafted = senses_of(draft)
                    break
    return draft


def _has_all(senses: set[str], phrase: Phrasing) -> bool:
    return all(not senses.isdisjoint(term.senses) for term in phrase)


def _is_settled(phrase: Phrasing, senses: set[str]) -> bool:
    return all(term.is_free or not senses.isdisjoint(term.senses) for term in phrase)


def _find(phrase: Phrasing, terms: list[Term]) -> slice | None:
    """The shortest run with the phrase's words, in any order, and nothing else that counts."""
    return min(_runs(phrase, terms), key=lambda run: run.stop - run.start, default=None)


def _runs(phrase: Phrasing, terms: list[Term]) -> Iterator[slice]:
    for start, first in enumerate(terms):
        if not any(map(first.means, phrase)):
            continue
        left = list(phrase)
        for end, term in enumerate(terms[start:], start + 1):
            if match := next(filter(term.means, left), None):
                left.remove(match)
            elif not (term.is_free or t.ADDABLE in term.traits) or term.text in ".;,:":
                break
            if not left:
                yield slice(start, end)
                break
