"""Nothing invented and nothing dropped."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.clauses import by_clause
from eyevidence.narrative.verifier.pairing import unpaired
from eyevidence.narrative.verifier.terms import Fault, Term, quoted

_ASSERTING = t.OBLIGATIONS | {"possible"}


class Leave(NamedTuple):
    """The words that may go unpaired in this sentence, unless for one of their `opposites`."""

    addable: set[str]
    droppable: set[str]
    opposites: set[tuple[str, str]]


def coverage_faults(draft: list[Term], template: list[Term], leave: Leave) -> Iterator[Fault]:
    extra, lacking = unpaired(draft, template)
    invented = [
        term
        for term in extra
        if not (_is_spare(term, t.ADDABLE, leave.addable) or _is_repeat(term, draft, extra))
        or any((term.word, other.word) in leave.opposites for other in lacking)
    ]
    dropped = [
        term
        for term in lacking
        if not (
            _is_spare(term, t.DROPPABLE, leave.droppable) or _is_said_once(term, template, lacking)
        )
    ]
    if invented := invented or _new_statement(draft, extra) or _padding(extra, template):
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


def _new_statement(draft: list[Term], extra: list[Term]) -> list[Term]:
    """Words that are harmless among the template's can make a claim of their own: `so treat it`."""
    spare = {term.word for term in extra}
    words = [term for term in draft if t.GRAMMAR not in term.traits and term.word != t.COMMANDS]
    for _, group in groupby(words, lambda term: term.sentence):
        sentence = [*group]
        if all(term.word in spare or term.kind == t.LINK for term in sentence):
            return sentence
    for clause in [*by_clause(words).values()][1:]:
        if all(term.word in spare or term.is_free for term in clause) and any(
            map(_is_claim, clause)
        ):
            return clause
    return []


def _is_claim(term: Term) -> bool:
    if t.SIDES in term.traits or term.is_free:
        return False
    is_new = not term.is_shared and term.kind in (t.THING, t.ACTION, t.QUALITY)
    return is_new or not _ASSERTING.isdisjoint(term.senses)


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
