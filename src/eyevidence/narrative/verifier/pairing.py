"""Each term of one text with a term of the other that says the same."""

from collections import Counter, defaultdict

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.terms import Term


def unpaired(draft: list[Term], template: list[Term]) -> tuple[list[Term], list[Term]]:
    """What is left of each. Like words pair first, then those that count, then the rest."""
    waiting: dict[str, list[Term]] = defaultdict(list)
    for term in _ranked(template):
        waiting[term.word].append(term)
    ours = []
    for term in _ranked(draft):
        if same := waiting.get(term.word):
            del same[0]
        else:
            ours.append(term)
    theirs = _ranked([term for same in waiting.values() for term in same])
    partners: dict[int, Term] = {}

    def place(term: Term, tried: set[int]) -> bool:
        """An earlier term gives up its partner if it can have another."""
        alike = [n for n, other in enumerate(theirs) if not term.senses.isdisjoint(other.senses)]
        for index in alike:
            if index not in tried:
                tried.add(index)
                if index not in partners or place(partners[index], tried):
                    partners[index] = term
                    return True
        return False

    left = [term for term in ours if not place(term, set())]
    return left, [term for index, term in enumerate(theirs) if index not in partners]


def differences(draft: list[Term], template: list[Term]) -> tuple[list[Term], list[Term]]:
    """What is left of each, but for light words."""
    extra, lacking = unpaired(draft, template)
    return [a for a in extra if not a.is_free], [b for b in lacking if not b.is_free]


def narrow(draft: list[Term], template: list[Term]) -> None:
    """A word that both texts use equally often stands for itself, and for none of its synonyms."""
    ours, theirs = (Counter(term.word for term in each) for each in (draft, template))
    for term in draft + template:
        if term.kind in (t.THING, t.ACTION, t.QUALITY) and ours[term.word] == theirs[term.word]:
            term.senses = frozenset({term.word})


def _ranked(terms: list[Term]) -> list[Term]:
    """Without marks: those that count, those that may come or go, and the free."""
    return sorted(
        [term for term in terms if term.kind != t.MARK],
        key=lambda term: 2 if t.FREE in term.traits else not t.OPTIONAL.isdisjoint(term.traits),
    )
