"""Nothing invented and nothing dropped."""

from collections.abc import Iterator
from itertools import groupby

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.clauses import by_clause
from eyevidence.narrative.verifier.pairing import unpaired
from eyevidence.narrative.verifier.terms import Fault, Term, quoted

_ASSERTING = t.OBLIGATIONS | {"possible"}


def coverage_faults(
    draft: list[Term],
    template: list[Term],
    addable: set[str],
    droppable: set[str],
    opposites: set[tuple[str, str]],
) -> Iterator[Fault]:
    """`addable` and `droppable` are the words that the sentence's situation lets go unpaired."""
    extra, lacking = unpaired(draft, template)
    invented = [
        term
        for term in extra
        if not (_is_spare(term, t.ADDABLE, addable) or _is_repeat(term, draft, extra, False))
    ]
    dropped = [
        term
        for term in lacking
        if not (
            _is_spare(term, t.DROPPABLE, droppable) or _is_repeat(term, template, lacking, True)
        )
    ]
    invented += [a for a in extra for b in lacking if (a.word, b.word) in opposites]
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


def _is_repeat(term: Term, terms: list[Term], left: list[Term], is_dropped: bool) -> bool:
    """A name may be said more or less often. What qualifies it goes only where it goes."""
    if not term.is_shared:
        return False
    same = [
        each
        for each in terms
        if each.means(term)
        and (not each.is_free or (term.kind in each.traits and term.kind != t.OPERATOR))
    ]
    if len(same) < 2:
        return term.kind == t.LINK
    if t.SIDES not in term.traits and term.kind not in (t.OPERATOR, t.QUALITY):
        return True
    if (
        is_dropped
        and len({each.sentence for each in same}) == len(same)
        and term.kind == t.OPERATOR
    ):
        return False
    if is_dropped and term.kind == t.QUALITY and t.SIDES not in term.traits:
        return len({each.sentence for each in same}) < len(same)
    clauses = {each.clause for each in same}
    if len(clauses) < len(same) and "not" not in term.senses and t.SIDES not in term.traits:
        return True
    others = {each.word for each in left if each.is_anchor and not each.means(term)}
    return any(each.clause in clauses and each.word in others for each in terms)


def _new_statement(draft: list[Term], extra: list[Term]) -> list[Term]:
    """Words that are harmless among the template's can make a claim of their own: `so treat it`."""
    spare = {term.word for term in extra}
    words = [term for term in draft if t.GRAMMAR not in term.traits and term.word != t.COMMANDS]
    for _, group in groupby(words, lambda term: term.sentence):
        sentence = [*group]
        if all(term.word in spare or term.kind == t.LINK for term in sentence):
            return sentence
    for clause in [*by_clause(words).values()][1:]:
        if all(term.word in spare for term in clause) and any(map(_is_claim, clause)):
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
