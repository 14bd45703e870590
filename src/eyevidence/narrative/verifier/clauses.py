"""Where each term stands: its clause, and how far it is from the others."""

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.terms import Term

# How far a mark sets its two sides apart, in terms. A colon or a bracket binds more than it parts.
_GAPS = {
    ".": 6.0,
    "!": 6.0,
    ";": 4.0,
    "·": 3.0,
    ",": 2.0,
    ")": 1.0,
    ":": 0.5,
    "(": 0.3,
    "-": 0.5,
    "|": 0.0,
}
_WORD_GAP = 1.0


def tighten_bounds(terms: list[Term]) -> None:
    """`over` says nothing in `over your sight`, and much in `over 60 days`."""
    for index, term in enumerate(terms):
        if t.BOUNDS not in term.traits:
            continue
        after = [each for each in terms[index + 1 : index + 3] if each.kind != t.FILLER][:1]
        if t.TRAILING in term.traits:
            counts = any(each.kind == t.NUMBER for each in terms[max(index - 3, 0) : index])
        else:
            wanted = t.QUALITY if "too" in term.senses else t.NUMBER
            counts = any(wanted in each.traits for each in after)
        if counts:
            term.traits -= {t.FREE, t.ADDABLE, t.DROPPABLE}


def lay_out(terms: list[Term], others: set[str]) -> None:
    """`others` are the senses of the text that this one is compared with."""
    clause, place = 0, 0.0
    for term in terms:
        if term.kind == t.MARK and term.text in _GAPS:
            clause, place = clause + 1, place + _GAPS[term.text]
        elif t.BREAKS in term.traits:
            clause, place = clause + 1, place + _WORD_GAP
        term.is_shared = not others.isdisjoint(term.senses)
        place += is_anchor(term)
        term.clause, term.place = clause, place


def is_anchor(term: Term) -> bool:
    """A term that both texts have, and that another can be said of."""
    return term.is_shared and term.kind in t.CONTENT and t.FREE not in term.traits
