"""In `LASIK: not eligible. PRK: undetermined.` each name keeps its own verdict."""

from collections.abc import Iterator
from itertools import accumulate, groupby

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.terms import Fault, Term, quoted, senses_of

# In terms, as in `not eligible`.
_LONGEST = 2


def verdict_faults(draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    rulings = [*_rulings(template)]
    for statement in _statements(draft) if len(rulings) > 1 else ():
        said = senses_of(statement)
        is_given = [all(said & term.senses for term in verdict) for _, verdict in rulings]
        for (names, verdict), is_own in zip(rulings, is_given, strict=True):
            named = [name for name in names if said & name.senses]
            if named and any(is_given) and not is_own:
                yield Fault("swap", f"keep {quoted(named)} with {quoted(verdict)}")
                return


def _rulings(template: list[Term]) -> Iterator[tuple[list[Term], list[Term]]]:
    """The names before a colon that occur nowhere else, and the short verdict after it."""
    for _, group in groupby(template, lambda term: term.sentence):
        terms = [*group]
        colon = next((n for n, term in enumerate(terms) if term.word == "=:"), 0)
        verdict = [term for term in terms[colon:] if not term.is_free]
        is_verdict = 0 < len(verdict) <= _LONGEST and verdict[-1].kind in (t.QUALITY, t.ACTION)
        names = [
            term
            for term in terms[:colon]
            if term.is_anchor and term.kind == t.THING and sum(map(term.means, template)) == 1
        ]
        if names and is_verdict:
            yield names, verdict


def _statements(draft: list[Term]) -> Iterator[list[Term]]:
    """Sentences, parted again at `but`."""
    turns = accumulate("contrast" in term.senses for term in draft)
    for _, group in groupby(zip(draft, turns, strict=True), lambda x: (x[0].sentence, x[1])):
        yield [term for term, _ in group]
