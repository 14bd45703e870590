"""What a template says of a list, a draft says of each of its members."""

from collections.abc import Iterator
from itertools import pairwise

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.clauses import STOPS
from eyevidence.narrative.verifier.terms import Fault, Term, quoted, senses_of

# With one of these between them, two names are no longer in one list.
_PARTING = STOPS - {"=;"} | t.OBLIGATIONS | {"not", "contrast", "possible", "able", "=be"}
_JOINING = frozenset({"and", "or", "=,", "=/"})


def list_faults(draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    for a, b in _listed(template):
        spans = _spans(draft, a, b)
        if spans and all(not _PARTING.isdisjoint(senses_of(_firm(span))) for span in spans):
            yield Fault("swap", f"keep {quoted([a, b])} in one list")
            return
    for a, b in _joined(template):
        is_fewer = any(
            sum(map(each.means, draft)) < sum(map(each.means, template)) for each in (a, b)
        )
        if is_fewer and not any(map(_is_joint, _spans(draft, a, b))):
            yield Fault("omission", f"keep {quoted([a, b])} together")
            return


def _listed(terms: list[Term]) -> Iterator[tuple[Term, Term]]:
    """Names with only a list's comma between them, apart from light words and a bracket."""
    comma = "、" if any(term.text >= "、" for term in terms) else ","
    names = [index for index, term in enumerate(terms) if term.is_anchor]
    for start, end in pairwise(names):
        a, *between, b = terms[start : end + 1]
        rest = [term.text for term in between if not term.is_free or t.GRAMMAR in term.traits]
        are_names = a.kind in (t.THING, t.QUALITY) and b.kind == t.THING and t.KEPT not in b.traits
        if are_names and [text for text in rest if text not in (")", *t.ARTICLES)] == [comma]:
            yield a, b


def _joined(terms: list[Term]) -> Iterator[tuple[Term, Term]]:
    """The words on either side of `and` and `or`."""
    words = [term for term in terms if term.kind == t.LINK or t.GRAMMAR not in term.traits]
    for a, link, b in zip(words, words[1:], words[2:], strict=False):
        are_named = all(
            x.kind not in (t.LINK, t.UNIT) and not x.is_free for x in (a, b)
        ) and not a.means(b)
        if are_named and not _JOINING.isdisjoint(link.senses):
            yield a, b


def _spans(terms: list[Term], a: Term, b: Term) -> list[list[Term]]:
    """What stands between the two, wherever one follows the other."""
    found = [n for n, term in enumerate(terms) if term.means(a) or term.means(b)]
    return [
        terms[start + 1 : end]
        for start, end in pairwise(found)
        if terms[start].means(a) != terms[end].means(a)
        or terms[start].means(b) != terms[end].means(b)
    ]


def _firm(span: list[Term]) -> list[Term]:
    """`Nor` joins a list, and a member may look like a command."""
    return [term for term in span if term.text != "nor" and term.word != t.COMMANDS]


def _is_joint(span: list[Term]) -> bool:
    counting = [term for term in span if term.is_anchor]
    senses = senses_of(span)
    return len(counting) < 3 and bool(senses & _JOINING) and not senses & {"=:", "not", *STOPS}
