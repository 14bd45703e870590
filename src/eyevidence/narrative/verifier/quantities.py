"""Each number as often as the template has it, with its unit and in its order."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.clauses import is_anchor
from eyevidence.narrative.verifier.terms import Fault, Term


class Quantity(NamedTuple):
    """`is_joined`: nothing that counts stands between this number and the one before."""

    number: Term
    value: str
    unit: Term | None
    is_start: bool
    is_joined: bool


def quantities(terms: list[Term]) -> list[Quantity]:
    found: list[Quantity] = []
    is_start = is_joined = False
    for index, term in enumerate(terms):
        if term.kind == t.NUMBER and not term.is_free and t.ADDABLE not in term.traits:
            value = min(sense for sense in term.senses if sense[0] == "#")
            found.append(Quantity(term, value, _unit(terms[index + 1 :]), is_start, is_joined))
            is_start, is_joined = False, True
        elif is_anchor(term) or term.text in ".;":
            is_start = is_joined = False
        elif "from" in term.senses or "to" in term.senses:
            is_start = "from" in term.senses
    return found


def _unit(following: list[Term]) -> Term | None:
    for term in following[:3]:
        if t.UNIT in term.traits:
            return term
        if term.kind in (t.MARK, t.NUMBER, t.THING, t.LINK):
            break
    return None


def quantity_faults(draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    ours, theirs = quantities(draft), quantities(template)
    given = Counter(each.value for each in theirs)
    for value, count in Counter(each.value for each in ours).items():
        if count > given[value] > 0:
            yield Fault("number", f"{value[1:]} is given more often than in the original")
    for index, each in enumerate(ours):
        same = [n for n, other in enumerate(theirs) if other.value == each.value]
        if same and not any(_units_agree(ours, index, theirs, n) for n in same):
            yield Fault("unit", f"give {each.number.text} with the unit that the original gives it")
    runs = {(a.value, b.value): (a, b) for a, b in pairwise(theirs) if b.is_joined}
    for a, b in pairwise(ours):
        if not b.is_joined:
            continue
        if kept := runs.get((a.value, b.value)):
            is_wrong = (kept[0].is_start and b.is_start) or (kept[1].is_start and not b.is_start)
        elif turned := runs.get((b.value, a.value)):
            is_wrong = not (turned[1].is_start and not b.is_start) and not (
                b.is_start and not turned[1].is_start
            )
        else:
            continue
        if is_wrong:
            yield Fault("number", f"{a.number.text} and {b.number.text} have changed places")


def _units_agree(ours: list[Quantity], index: int, theirs: list[Quantity], other: int) -> bool:
    """A number without a unit may have that of a neighbour, as in `3 to 5 mm`."""
    mine, given = ours[index].unit, theirs[other].unit
    if mine and given:
        return mine.means(given)
    if mine:
        return mine.is_free or any(map(mine.means, _units_near(theirs, other)))
    return not given or given.is_free or any(map(given.means, _units_near(ours, index)))


def _units_near(found: list[Quantity], index: int) -> list[Term]:
    return [each.unit for each in found[max(index - 2, 0) : index + 2] if each.unit]
