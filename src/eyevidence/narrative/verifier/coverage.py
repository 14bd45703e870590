"""Nothing invented and nothing dropped, wherever in the sentence it stands."""

from collections.abc import Iterator

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.terms import Fault, Term

_OBLIGATIONS = frozenset({"advised", "required"})
_MOST_QUOTED = 6


def unmatched(terms: list[Term], senses: set[str], allowance: str) -> list[Term]:
    """The terms that have none of the other text's `senses`, and no leave to go without."""
    return [
        term
        for term in terms
        if senses.isdisjoint(term.senses) and not _may_differ(term, allowance)
    ]


def _may_differ(term: Term, allowance: str) -> bool:
    if term.is_free or allowance in term.traits:
        return True
    return term.kind == t.LINK and _OBLIGATIONS.isdisjoint(term.senses)


def coverage_faults(invented: list[Term], dropped: list[Term]) -> Iterator[Fault]:
    if invented:
        yield Fault("unsupported", f"the original does not say {quoted(invented)}: leave it out")
    if dropped:
        yield Fault("omission", f"keep what the original says with {quoted(dropped)}")


def quoted(terms: list[Term]) -> str:
    texts = [*dict.fromkeys(term.text for term in terms)][:_MOST_QUOTED]
    return ", ".join(f"“{text}”" for text in texts)
