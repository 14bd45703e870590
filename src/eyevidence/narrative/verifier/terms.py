"""A sentence as the verifier sees it: a row of terms."""

from typing import NamedTuple

from msgspec import Struct

# A term's senses are the names of its lines in the lexicon, and these.
FREE, ADDABLE, DROPPABLE = "free", "addable", "droppable"
BOUNDS, BREAKS, TRAILING, COMMANDS = "bounds", "breaks", "trailing", "commands"
NUMBER, UNIT, OPERATOR, LINK, MARK = "number", "units", "operators", "links", "mark"
THING, ACTION, QUALITY, FILLER = "things", "actions", "qualities", "filler"
CONTENT = frozenset({NUMBER, THING, ACTION, QUALITY})


class Word(Struct, frozen=True, gc=False):
    """What the lexicon knows of a word. Two that share one of their `senses` say the same."""

    senses: frozenset[str]
    kind: str
    traits: frozenset[str] = frozenset()


class Term(Struct, gc=False):
    """A word in its sentence. `place` grows with each term that counts, and at punctuation."""

    text: str
    senses: frozenset[str]
    kind: str
    traits: frozenset[str]
    clause: int = 0
    place: float = 0.0
    is_shared: bool = False

    def means(self, other: "Term") -> bool:
        return not self.senses.isdisjoint(other.senses)

    @property
    def is_free(self) -> bool:
        return FREE in self.traits


class Fault(NamedTuple):
    """`detail` tells the model what to mend. It may quote the draft, so no report shows it."""

    kind: str
    detail: str


def senses_of(terms: list[Term]) -> set[str]:
    return set().union(*[term.senses for term in terms])
