"""Where each term stands, and whether it counts there."""

from collections import defaultdict
from collections.abc import Iterable

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.quantities import is_figure
from eyevidence.narrative.verifier.terms import Term

# How far a mark sets its two sides apart, in anchors. A colon binds more than it parts.
_GAPS = {
    "=.": 6.0, "=!": 6.0, "=;": 4.0, "=·": 3.0, "=,": 2.0, "=)": 1.0, "=(": 0.7, "=:": 0.5,
    "=-": 0.5, "=|": 0.0,
}  # fmt: skip
_WORD_GAP = 1.0
STOPS = frozenset({"=.", "=!", "=;", "=·"})


def tighten(terms: list[Term], names: list[str]) -> None:
    """A word that may go elsewhere counts as a verdict in quotation marks, as a place in a name,
    and as a bound: `over` says nothing in `over your sight`, and much in `over 60 days`."""
    for index, term in enumerate(terms):
        if "fraction" in term.senses and _is_bound(index, terms):
            term.word, term.senses = "=of", frozenset({"=of"})
            term.kind, term.traits = t.FILLER, frozenset({t.FREE, t.GRAMMAR})
        elif "only" in term.senses and _is_bound(index, terms):
            term.traits |= {t.ADDABLE}
        elif term.kind == t.MARK or (t.OPTIONAL.isdisjoint(term.traits) and term.kind != t.LINK):
            continue
        elif 0 < index < len(terms) - 1 and terms[index - 1].word == terms[index + 1].word == '="':
            term.senses, term.kind, term.traits = frozenset({term.word}), t.QUALITY, frozenset()
        elif _is_listed(index, terms):
            term.traits -= t.OPTIONAL
        elif t.BOUNDS in term.traits and _is_bound(index, terms):
            term.traits -= t.OPTIONAL | {t.GRAMMAR}
        elif t.SIDES in term.traits and any(term.text in name for name in names):
            term.kind, term.traits = t.QUALITY, term.traits - t.OPTIONAL - {t.GRAMMAR}


def _is_listed(index: int, terms: list[Term]) -> bool:
    """It is a whole item of a list, as in `sphere, age, cylinder`."""
    if not 0 < index < len(terms) - 1 or terms[index].kind != t.THING:
        return False
    before, after = terms[index - 1], terms[index + 1]
    return before.word in ("=,", "=:") and (after.word == "=," or "and" in after.senses)


def _is_bound(index: int, terms: list[Term]) -> bool:
    term = terms[index]
    if t.TRAILING in term.traits:
        return any(each.kind == t.NUMBER for each in terms[max(index - 3, 0) : index])
    after = [each for each in terms[index + 1 : index + 3] if each.kind != t.FILLER]
    if "too" in term.senses:
        return bool(after) and after[0].kind != t.MARK and not after[0].is_free
    return bool(after) and (
        is_figure(after[0])
        or (t.BOUNDS in term.traits and after[0].kind == t.NUMBER)
        or "about" in after[0].senses
        or (t.BOUNDS in term.traits and after[0].word in ("=limit", "=threshold"))
    )


def lay_out(terms: list[Term], others: set[str]) -> None:
    """`others` are the senses of the text that this one is compared with."""
    sentence = clause = 0
    place = 0.0
    for term in terms:
        if term.word in _GAPS:
            clause, place = clause + 1, place + _GAPS[term.word]
            sentence += term.word in STOPS
        elif t.BREAKS in term.traits:
            clause, place = clause + 1, place + _WORD_GAP
        term.is_shared = not others.isdisjoint(term.senses)
        term.is_anchor = term.is_shared and term.kind in t.CONTENT and t.FREE not in term.traits
        place += term.is_anchor
        term.sentence, term.clause, term.place = sentence, clause, place


def by_clause(terms: Iterable[Term]) -> dict[int, list[Term]]:
    clauses = defaultdict(list)
    for term in terms:
        clauses[term.clause].append(term)
    return clauses
