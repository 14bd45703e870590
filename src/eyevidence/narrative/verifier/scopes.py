"""What each negation, hedge, condition and bound is said of."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.clauses import by_clause
from eyevidence.narrative.verifier.terms import Fault, Term, quoted, senses_of

_BOUNDS = frozenset({"more than", "less than", "at least", "at most", "within", "about"})
_SIGNS = frozenset({"not", "possible"})
# These reach past a list to its verb.
_BEFORE_LISTS = ("neither", "none")
# In anchors, to either side of the operator.
_REACH = 4


class Scope(NamedTuple):
    """The operator stands by the word `next`, bears first on the anchor `head`, and on no more than
    the senses in `reach`. One that `is_tight`, as in `untreated`, reaches no other word."""

    operator: Term
    next: Term | None
    head: Term | None
    reach: set[str]
    is_tight: bool

    def is_beside(self, other: "Scope") -> bool:
        return bool(self.next and other.next and self.next.means(other.next))

    def agrees(self, other: "Scope") -> bool:
        if not self.operator.means(other.operator):
            return False
        if not (self.head and other.head) or self.is_beside(other):
            return True
        within = [
            not a.isdisjoint(b.senses)
            for a, b in ((self.reach, other.head), (other.reach, self.head))
        ]
        return all(within) if self.is_tight or other.is_tight else any(within)


def _scope_of(index: int, terms: list[Term], heads: list[int]) -> Scope:
    operator = terms[index]
    near = [n for n in heads if terms[n].sentence == operator.sentence]
    before, after = (
        [terms[n] for n in near[::-1] if n < index],
        [terms[n] for n in near if n > index],
    )
    is_trailing = t.TRAILING in operator.traits
    if not _BOUNDS.isdisjoint(operator.senses):
        for each in (before if is_trailing else after)[:3] + before[:1]:
            if each.kind == t.NUMBER and each.clause == operator.clause:
                return Scope(operator, each, each, set(each.senses), False)
    own = [
        each
        for each in (before if is_trailing else after + before)
        if operator.text in _BEFORE_LISTS
        or (each.clause == operator.clause and abs(each.place - operator.place) <= _REACH)
    ]
    following = own[0] if own and t.SIDES not in operator.traits else None
    if all(each.is_free for each in own):
        own += _nearest_clause(before) + _nearest_clause(after)
    head = next((each for each in own if each.is_anchor), following)
    is_tight = index > 0 and terms[index - 1].word == "=|"
    return Scope(operator, following, head, senses_of(own), is_tight)


def _nearest_clause(outwards: list[Term]) -> list[Term]:
    """What a bare `absent` or `possible` is said of."""
    anchors = [each for each in outwards if each.is_anchor]
    return [each for each in anchors if each.clause == anchors[0].clause]


def _can_head(term: Term) -> bool:
    return (
        term.is_shared
        and t.GRAMMAR not in term.traits
        and (term.kind != t.OPERATOR or term.is_free)
        and term.word != t.COMMANDS
    )


def _binds(term: Term) -> bool:
    return term.is_shared and (
        t.OPERATOR in term.traits or (t.SIDES in term.traits and term.kind == t.THING)
    )


def _scopes(terms: list[Term]) -> list[Scope]:
    heads = [index for index, term in enumerate(terms) if _can_head(term)]
    return [_scope_of(index, terms, heads) for index, term in enumerate(terms) if _binds(term)]


def scope_faults(draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    if not any(_binds(term) and not term.is_free for term in draft + template):
        return
    ours, theirs = _scopes(draft), _scopes(template)
    for scope in _astray(theirs, ours, t.DROPPABLE):
        yield Fault("scope", f"keep {_said(scope)}")
        return
    for scope in _astray(ours, theirs, t.ADDABLE):
        yield Fault("scope", f"the original does not have {_said(scope)}")
        return
    denied = [
        id(scope.next)
        for scope in ours
        if scope.next and "not" in scope.operator.senses and not scope.operator.is_free
    ]
    if len({*denied}) < len(denied):
        yield Fault("scope", "two negations cancel each other")
    yield from _altered_denials(draft)
    yield from _lost_denials(ours, theirs, draft)
    if any(not _SIGNS.isdisjoint(scope.operator.senses) for scope in theirs):
        yield from _changed_clauses(draft, template)


def _lost_denials(ours: list[Scope], theirs: list[Scope], draft: list[Term]) -> Iterator[Fault]:
    """What `not safe` denies stays denied, though a `not` elsewhere agrees with it by a name."""
    denied = set[str]().union(*[each.reach for each in ours if "not" in each.operator.senses])
    for scope in theirs:
        word = scope.next
        if not word or "not" not in scope.operator.senses or scope.operator.is_free:
            continue
        is_verdict = word.kind in (t.QUALITY, t.ACTION, t.LINK) and not word.is_free
        if is_verdict and denied.isdisjoint(word.senses) and any(map(word.means, draft)):
            yield Fault("scope", f"keep {quoted([scope.operator])} with {quoted([word])}")


def _altered_denials(draft: list[Term]) -> Iterator[Fault]:
    """`Not undetermined` and `no further sign` keep the negation, and deny something else."""
    for denial, term in pairwise(each for each in draft if each.word != "=|"):
        if "not" not in denial.senses or denial.is_free or term.is_free or denial.text == term.text:
            continue
        if "not" in term.senses or (t.QUALITY in term.traits and not term.is_shared):
            yield Fault("scope", f"the original does not have {quoted([denial, term])}")


def _astray(scopes: list[Scope], others: list[Scope], allowance: str) -> Iterator[Scope]:
    """One negation in a draft does not do for two in its template."""
    used: list[Scope] = []
    counting = [
        each for each in scopes if not (each.operator.is_free or allowance in each.operator.traits)
    ]
    for scope in sorted(counting, key=lambda each: not any(map(each.is_beside, others))):
        operator = scope.operator
        alike = [other for other in others if other.operator.means(operator)]
        is_negation = "not" in operator.senses
        if not alike or (not is_negation and all(other.operator.is_free for other in alike)):
            continue
        open_to = [each for each in alike if not any(each is taken for taken in used)]
        if partner := next(
            chain(filter(scope.is_beside, open_to), filter(scope.agrees, open_to)), None
        ):
            used += [partner] * (is_negation and allowance == t.DROPPABLE)
        elif not (
            (allowance == t.DROPPABLE or "if" in operator.senses)
            and _is_restated(scope, scopes, alike)
        ):
            yield scope


def _is_restated(scope: Scope, scopes: list[Scope], alike: list[Scope]) -> bool:
    """`Unstable refraction: stable refraction (absent)` may be said once."""
    same = [each for each in scopes if each.operator.means(scope.operator)]
    return len(alike) < len(same) and any(
        each is not scope
        and each.operator.sentence == scope.operator.sentence
        and not (scope.head and each.reach.isdisjoint(scope.head.senses))
        and any(map(each.agrees, alike))
        for each in same
    )


def _said(scope: Scope) -> str:
    return " with ".join(quoted([term]) for term in (scope.operator, scope.head) if term)


def _changed_clauses(draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    """Where clauses share words, a scope may agree with the wrong one. A whole clause tells."""
    ours, theirs = _signed(draft), _signed(template)
    for words, (clause, signs) in ours.items():
        if len(words) < 2 or words not in theirs or signs == theirs[words][1]:
            continue
        if any(
            other & words and found != theirs[other][1]
            for other, (_, found) in ours.items()
            if other != words and other in theirs
        ):
            yield Fault("scope", f"say of {quoted(clause)} just what the original says of it")
            return


def _signed(terms: list[Term]) -> dict[frozenset[str], tuple[list[Term], set[str]]]:
    found: dict[frozenset[str], tuple[list[Term], set[str]]] = {}
    for clause in by_clause(terms).values():
        anchors = [term for term in clause if term.is_anchor]
        signs = senses_of(term for term in clause if t.OPTIONAL.isdisjoint(term.traits)) & _SIGNS
        found.setdefault(frozenset(term.word for term in anchors), (anchors, set()))[1].update(
            signs
        )
    return found
