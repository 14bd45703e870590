"""A sentence as the verifier sees it: a row of terms."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

# The lexicon's sections. A term has those that list it as its traits, and the first as its kind.
NUMBER, UNIT, OPERATOR, LINK = "numbers", "units", "operators", "links"
THING, ACTION, QUALITY = "things", "actions", "qualities"
GRAMMAR, FREE, ADDABLE, DROPPABLE = "grammar", "free", "addable", "droppable"
BOUNDS, BREAKS, TRAILING, COMMANDS, SIDES = "bounds", "breaks", "trailing", "commands", "sides"
ADVERBS, MARK, FILLER = "adverbs", "mark", "filler"

CONTENT = frozenset({NUMBER, THING, ACTION, QUALITY})
OPTIONAL = frozenset({FREE, ADDABLE, DROPPABLE})
OBLIGATIONS = frozenset({"advised", "required"})


class Term(Struct, gc=False):
    """A word in its sentence. Two terms that share one of their `senses` may say the same.

    `word` is the sense that only its own inflections have. `place` grows with each anchor and at
    punctuation. `is_shared`: the other text has one of its senses.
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

    def means(self, other: "Term") -> bool:
        return not self.senses.isdisjoint(other.senses)

    @property
    def is_free(self) -> bool:
        return FREE in self.traits

    @property
    def is_anchor(self) -> bool:
        """Both texts have it, and other terms are said of it."""
        return self.is_shared and self.kind in CONTENT and FREE not in self.traits


class Fault(NamedTuple):
    """`detail` tells the model what to mend. It may quote the draft, so no report shows it."""

    kind: str
    detail: str


def senses_of(terms: Iterable[Term]) -> set[str]:
    return set().union(*[term.senses for term in terms])


def quoted(terms: Iterable[Term], most: int = 6) -> str:
    return ", ".join([*dict.fromkeys(f"“{term.text}”" for term in terms)][:most])
