"""A sentence as the verifier sees it: a row of terms."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

# The lexicon's sections. A term has those that list it as its traits, and the first as its kind.
NUMBER, UNIT, OPERATOR, LINK = "numbers", "units", "operators", "links"
THING, ACTION, QUALITY = "things", "actions", "qualities"
GRAMMAR, FREE, ADDABLE, DROPPABLE = "grammar", "free", "addable", "droppable"
BOUNDS, BREAKS, TRAILING, COMMANDS, SIDES = "bounds", "breaks", "trailing", "commands", "sides"
ADVERBS, MARK, FILLER, KEPT = "adverbs", "mark", "filler", "kept"

CONTENT = frozenset({NUMBER, THING, ACTION, QUALITY})
OPTIONAL = frozenset({FREE, ADDABLE, DROPPABLE})
ARTICLES = frozenset({"a", "an", "the"})
OBLIGATIONS = frozenset({"advised", "required"})


class Term(Struct, gc=False):
    """A word in its sentence. Two terms that share one of their `senses` may say the same.

    `word` is the sense that only its own inflections have. `place` grows with each anchor and at
    punctuation. `is_shared`: the other text has one of its senses. `is_anchor`: it is shared,
    and other terms are said of it.
    """

    text: str
    word: str
    senses: frozenset[str]
    kind: str
    traits: frozenset[str]
    sentence: int = 0
    clause: int = 0
    place: float = 0.0
    is_shared: bool = False
    is_anchor: bool = False

    def means(self, other: "Term") -> bool:
        return not self.senses.isdisjoint(other.senses)

    @property
    def is_free(self) -> bool:
        return FREE in self.traits


class Fault(NamedTuple):
    """`detail` tells the model what to mend. It may quote the draft, so no report shows it."""

    kind: str
    detail: str


def senses_of(terms: Iterable[Term]) -> set[str]:
    return set().union(*[term.senses for term in terms])


def beyond(terms: list[Term], others: list[Term]) -> list[Term]:
    """Those whose word the others have less often."""
    ours, theirs = Counter([x.word for x in terms]), Counter([x.word for x in others])
    return [term for term in terms if ours[term.word] > theirs.get(term.word, 0)]


def is_in_order(terms: list[Term], others: list[Term]) -> bool:
    """The two texts have the same anchors in the same order."""
    ours, theirs = ([term for term in each if term.is_anchor] for each in (terms, others))
    return len(ours) == len(theirs) and all(map(Term.means, ours, theirs))


def quoted(terms: Iterable[Term], most: int = 6) -> str:
    return ", ".join([*dict.fromkeys(f"“{term.text}”" for term in terms)][:most])
