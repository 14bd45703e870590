"""In `LASIK: not eligible. PRK: undetermined.` each name keeps its own verdict."""

from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.terms import Fault, Term, quoted, senses_of

# In terms, as in `not eligible`.
_LONGEST = 2


def verdict_faults(draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    rulings = [*_rulings(template)]
    ends = senses_of(verdict[-1] for _, verdict in rulings)
    for statement in _statements(draft, ends) if len(rulings) > 1 else ():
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


def _statements(draft: list[Term], verdicts: set[str]) -> Iterator[list[Term]]:
    """Sentences, parted again at `but`, and at an `and` that follows a verdict."""
    turns = accumulate(
        "contrast" in term.senses
        or (not term.senses.isdisjoint(("and", "=,")) and not verdicts.isdisjoint(before.senses))
        for before, term in pairwise(draft[:1] + draft)
    )
    for _, group in groupby(zip(draft, turns, strict=True), lambda x: (x[0].sentence, x[1])):
        yield [term for term, _ in group]
