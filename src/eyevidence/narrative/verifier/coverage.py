"""Nothing invented and nothing dropped."""

from collections.abc import Callable, Iterator
from itertools import groupby, pairwise, product
from typing import NamedTuple

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.clauses import by_clause
from eyevidence.narrative.verifier.pairing import differences, unpaired
from eyevidence.narrative.verifier.terms import Fault, Term, quoted, senses_of

_ASSERTING = t.OBLIGATIONS | {"possible"}


class Leave(NamedTuple):
    """The words that may go unpaired in this sentence."""

    addable: set[str]
    droppable: set[str]


def coverage_faults(
    draft: list[Term], template: list[Term], find_leave: Callable[[], Leave]
) -> Iterator[Fault]:
    extra, lacking = unpaired(draft, template)
    is_plain = all(term.is_free for term in extra + lacking)
    leave = Leave(set(), set()) if is_plain else find_leave()
    invented = [
        term
        for term in extra
        if not (_is_spare(term, t.ADDABLE, leave.addable) or _is_said_again(term, draft, extra))
    ]
    dropped = [
        term
        for term in lacking
        if t.KEPT in term.traits
        or not (
            _is_spare(term, t.DROPPABLE, leave.droppable) or _is_said_once(term, template, lacking)
        )
    ]
    if invented := (
        invented
        or _new_statement(draft, template, extra, lacking)
        or _padding(extra, template)
        or _substitutes(draft, template, extra, lacking)
    ):
        yield Fault("unsupported", f"the original does not say {quoted(invented)} here")
    if dropped := dropped or _lost_clause(template, lacking):
        yield Fault("omission", f"keep what the original says with {quoted(dropped)}")


def _is_spare(term: Term, trait: str, words: set[str]) -> bool:
    if term.is_free or trait in term.traits or term.word in words:
        return True
    return (
        term.kind == t.LINK
        and t.OBLIGATIONS.isdisjoint(term.senses)
        and t.CONTENT.isdisjoint(term.traits)
    )


def _alike(term: Term, terms: list[Term]) -> list[Term]:
    """Itself and its synonyms in its own text, if the other text has one too."""
    return [
        each
        for each in (terms if term.is_shared else ())
        if each.means(term)
        and (not each.is_free or (term.kind in each.traits and term.kind != t.OPERATOR))
    ]


def _is_repeat(term: Term, terms: list[Term], unmatched: list[Term]) -> bool:
    """A name may be said more or less often. What qualifies it goes only where it goes."""
    if len(same := _alike(term, terms)) < 2:
        return term.is_shared and term.kind == t.LINK
    is_side, clauses = t.SIDES in term.traits, {each.clause for each in same}
    if not is_side and term.kind not in (t.OPERATOR, t.QUALITY):
        return True
    if not is_side and len(clauses) < len(same) and "not" not in term.senses:
        return True
    others = {each.word for each in unmatched if each.is_anchor and not each.means(term)}
    return any(each.clause in clauses and each.word in others for each in terms)


def _is_said_again(term: Term, draft: list[Term], extra: list[Term]) -> bool:
    """That one thing is needed does not make another so."""
    is_obligation = term.kind == t.LINK and not t.OBLIGATIONS.isdisjoint(term.senses)
    return not is_obligation and _is_repeat(term, draft, extra)


def _is_said_once(term: Term, template: list[Term], lacking: list[Term]) -> bool:
    """A template may restate itself within a sentence, but a qualifier in another is its own."""
    same = _alike(term, template)
    is_restated = len({each.sentence for each in same}) < len(same)
    if len(same) > 1 and term.kind == t.QUALITY and t.SIDES not in term.traits:
        return is_restated
    is_binding = term.kind == t.OPERATOR or not t.OBLIGATIONS.isdisjoint(term.senses)
    if len(same) > 1 and is_binding and not is_restated:
        return False
    return _is_repeat(term, template, lacking)


def _substitutes(
    draft: list[Term], template: list[Term], extra: list[Term], lacking: list[Term]
) -> list[Term]:
    """One word may come and another go, but not in one place: `corneal implant`, `lens implant`."""
    if not (extra and lacking):
        return []
    come, gone = _places(draft, extra, template), _places(template, lacking, draft)
    return [
        new
        for (new, here), (old, there) in product(come, gone)
        if here.means(there) and not new.means(old)
    ]


def _places(terms: list[Term], loose: list[Term], others: list[Term]) -> list[tuple[Term, Term]]:
    """Each unpaired word with a paired one beside it, that it is not beside in the other text."""
    words = {term.word for term in loose if term.kind in t.CONTENT and not term.is_free}
    known = _adjacent(others) if words else []
    return [
        (term, beside)
        for term, beside in _adjacent(terms)
        if term.word in words
        and beside.is_anchor
        and not any(term.means(a) and beside.means(b) for a, b in known)
    ]


def _adjacent(terms: list[Term]) -> list[tuple[Term, Term]]:
    words = [term for term in terms if t.GRAMMAR not in term.traits]
    pairs = [(a, b) for a, b in pairwise(words) if a.clause == b.clause]
    return pairs + [(b, a) for a, b in pairs]


def _new_statement(
    draft: list[Term], template: list[Term], extra: list[Term], lacking: list[Term]
) -> list[Term]:
    """Words that are harmless among the template's can make a claim of their own: `so treat it`.
    A sentence or a later clause is new if the draft says all that it did without it."""
    if not extra:
        return []
    spare = senses_of(term for term in extra if not term.is_free and term.word != t.COMMANDS)
    words = [term for term in draft if t.GRAMMAR not in term.traits and term.word != t.COMMANDS]
    sentences = [[*group] for _, group in groupby(words, lambda term: term.sentence)]
    # A bracket interrupts its clause, and what follows it is no new one.
    resumed = {term.clause for term in draft if term.word == "=)"}
    later = [each for n, each in [*by_clause(words).items()][1:] if spare and n not in resumed]
    for part in [*sentences, *filter(_is_claim, later)]:
        if senses_of(extra) & senses_of(part) and all(
            term.is_free or term.kind == t.LINK or spare & term.senses for term in part
        ):
            rest = [term for term in draft if not any(term is each for each in part)]
            if len(differences(rest, template)[1]) <= sum(not x.is_free for x in lacking):
                return part
    return []


def _is_claim(clause: list[Term]) -> bool:
    """More than a name said again."""
    return any(
        not _ASSERTING.isdisjoint(term.senses)
        or (term.kind in t.CONTENT and not term.is_shared)
        or (term.kind in (t.ACTION, t.QUALITY) and len(clause) > 1)
        for term in clause
        if not (term.is_free or t.SIDES in term.traits)
    )


def _lost_clause(template: list[Term], lacking: list[Term]) -> list[Term]:
    """Light words may go, but not a whole clause of them."""
    gone = {id(term) for term in lacking if not term.is_shared}
    for clause in by_clause(term for term in template if t.GRAMMAR not in term.traits).values():
        if len(clause) > 2 and gone.issuperset(map(id, clause)):
            return clause
    return []


def _padding(extra: list[Term], template: list[Term]) -> list[Term]:
    added = [term for term in extra if t.GRAMMAR not in term.traits and term.kind != t.LINK]
    return added if len(added) > 5 + len(template) / 3 else []
