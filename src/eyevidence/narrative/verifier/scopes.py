"""What each negation, hedge, condition and comparison is said of."""

from collections.abc import Iterator
from typing import NamedTuple

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.clauses import is_anchor
from eyevidence.narrative.verifier.terms import Fault, Term, senses_of

_COMPARISONS = frozenset({"more than", "less than", "at least", "at most", "within", "about"})


class Scope(NamedTuple):
    """The operator bears first on its `head`, and on no more than the senses in its `reach`."""

    operator: Term
    head: Term | None
    reach: set[str]

    def agrees(self, other: "Scope") -> bool:
        if not self.operator.means(other.operator):
            return False
        if not (self.head and other.head):
            return True
        return not (
            self.reach.isdisjoint(other.head.senses) or other.reach.isdisjoint(self.head.senses)
        )


def scope_of(index: int, terms: list[Term]) -> Scope:
    operator = terms[index]
    before = [each for each in terms[:index] if _can_head(each)][::-1]
    after = [each for each in terms[index + 1 :] if _can_head(each)]
    first, second = (before, after) if t.TRAILING in operator.traits else (after, before)
    own = [each for each in first + second if each.clause == operator.clause]
    anchors = [*filter(is_anchor, own)]
    if not anchors:
        nearest = next(filter(is_anchor, before + after), None)
        own += [each for each in before + after if nearest and each.clause == nearest.clause]
        anchors = [*filter(is_anchor, own)]
    if not _COMPARISONS.isdisjoint(operator.senses):
        numbers = [each for each in anchors if each.kind == t.NUMBER]
        if numbers and abs(numbers[0].place - operator.place) <= 2:
            return Scope(operator, numbers[0], set(numbers[0].senses))
    return Scope(operator, anchors[0] if anchors else None, senses_of(own))


def _can_head(term: Term) -> bool:
    return term.is_shared and not t.CONTENT.isdisjoint(term.traits)


def _scopes(terms: list[Term]) -> list[Scope]:
    return [
        scope_of(index, terms)
        for index, term in enumerate(terms)
        if t.OPERATOR in term.traits and term.is_shared
    ]


def scope_faults(draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    ours, theirs = _scopes(draft), _scopes(template)
    for scope in _astray(theirs, ours, t.DROPPABLE):
        yield Fault("scope", f"keep “{scope.operator.text}” with “{_head(scope)}”")
    for scope in _astray(ours, theirs, t.ADDABLE):
        yield Fault(
            "scope", f"the original does not say “{scope.operator.text}” of “{_head(scope)}”"
        )


def _astray(scopes: list[Scope], others: list[Scope], allowance: str) -> Iterator[Scope]:
    for scope in scopes:
        if scope.operator.is_free or allowance in scope.operator.traits:
            continue
        if not any(map(scope.agrees, others)):
            yield scope


def _head(scope: Scope) -> str:
    return scope.head.text if scope.head else ""
