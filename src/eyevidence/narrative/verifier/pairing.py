"""Each term of one text with a term of the other that says the same."""

from collections import Counter, defaultdict

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.terms import Term


def unpaired(draft: list[Term], template: list[Term]) -> tuple[list[Term], list[Term]]:
    """What is left of each. Like words pair first, then those that count, then the rest."""
    waiting: dict[str, list[Term]] = defaultdict(list)
    for term in sorted(template, key=_rank):
        if term.kind != t.MARK:
            waiting[term.word].append(term)
    ours = []
    for term in sorted(draft, key=_rank):
        if same := waiting.get(term.word):
            del same[0]
        elif term.kind != t.MARK:
            ours.append(term)
    theirs = sorted((term for same in waiting.values() for term in same), key=_rank)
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


def narrow(draft: list[Term], template: list[Term]) -> None:
    """A word that both texts use equally often stands for itself, and for none of its synonyms."""
    ours, theirs = (Counter(term.word for term in each) for each in (draft, template))
    for term in draft + template:
        if term.kind in (t.THING, t.ACTION, t.QUALITY) and ours[term.word] == theirs[term.word]:
            term.senses = frozenset({term.word})


def _rank(term: Term) -> int:
    return 2 if t.FREE in term.traits else not t.OPTIONAL.isdisjoint(term.traits)
