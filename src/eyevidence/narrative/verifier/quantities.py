"""Each number no more often than the template has it, and with its unit."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.pairing import unpaired
from eyevidence.narrative.verifier.terms import Fault, Term, beyond, quoted, senses_of

# From this likeness, two names are taken for one.
_SAME_NAME = 0.75
_STEP = 0.125
_COMPARING = frozenset({"more than", "less than", "outside"})
_PERIODS = frozenset({"=week", "=month", "=year"})


class Quantity(NamedTuple):
    """`name` has the anchors that go with the number, `label` the one just before it, and
    `previous` the number before it in its sentence. `frame` is the words to either side."""

    number: Term
    unit: Term | None
    name: list[Term]
    label: Term | None
    previous: Term | None
    frame: tuple[str, ...]


def is_figure(term: Term) -> bool:
    """`one` is as often a pronoun or an article."""
    return term.kind == t.NUMBER and t.OPTIONAL.isdisjoint(term.traits)


def is_date(term: Term) -> bool:
    return term.kind == t.NUMBER and term.text.count("-") == 2


def value_of(number: Term) -> str:
    return min(number.senses).removeprefix("#")


def horizons(draft: list[Term], template: list[Term]) -> set[str]:
    """The only time of a forecast, as in `at 12 months`, which may stand anywhere."""
    ours, theirs = (
        [
            value_of(number)
            for lead, number, unit in zip(terms, terms[1:], terms[2:], strict=False)
            if lead.text in ("at", "within") and is_figure(number) and unit.word in _PERIODS
        ]
        for terms in (draft, template)
    )
    return {*ours} if len(ours) == 1 and ours == theirs else set()


def _quantities(terms: list[Term]) -> list[Quantity]:
    places = [index for index, term in enumerate(terms) if is_figure(term)]
    return [
        Quantity(
            terms[index],
            _unit(terms[index + 1 : index + 4]),
            _name(terms[index], terms[start + 1 : index], terms[index + 1 : end]),
            _label(terms[start + 1 : index]),
            terms[start] if start >= 0 and terms[start].sentence == terms[index].sentence else None,
            _frame(terms, index),
        )
        for start, index, end in zip([-1, *places], places, [*places[1:], len(terms)], strict=False)
    ]


def _frame(terms: list[Term], index: int) -> tuple[str, ...]:
    after = [each for each in terms[index + 1 : index + 3] if t.UNIT not in each.traits]
    return tuple(each.word for each in terms[:index][-1:] + after[:1])


def _name(number: Term, before: list[Term], after: list[Term]) -> list[Term]:
    earlier, later = (
        [each for each in side if _is_naming(each) and each.sentence == number.sentence]
        for side in (before, after)
    )
    if all(each.clause != number.clause for each in earlier):
        return [each for each in later if each.clause == number.clause] or earlier
    return earlier


def _label(before: list[Term]) -> Term | None:
    for term in reversed(before):
        if _is_naming(term):
            return term
        if (term.word != "=:" and term.kind in (t.MARK, t.OPERATOR)) or not term.senses.isdisjoint(
            ("from", "to", "and")
        ):
            break
    return None


def _is_naming(term: Term) -> bool:
    return term.is_anchor and t.UNIT not in term.traits


def _unit(following: list[Term]) -> Term | None:
    for term in following:
        if t.UNIT in term.traits:
            return term
        if term.kind in (t.MARK, t.NUMBER, t.THING, t.LINK):
            break
    return None


def quantity_faults(draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    if not (ours := _quantities(draft)):
        return
    theirs = _quantities(template)
    given = Counter(value_of(each.number) for each in theirs)
    for value, count in Counter(value_of(each.number) for each in ours).items():
        if count > given[value] > 0:
            yield Fault("number", f"{value} is given more often than in the original")
    # As in `letters lost 7`.
    named = senses_of(term for term in template if t.UNIT in term.traits) - senses_of(
        each.unit for each in theirs if each.unit
    )
    for index, each in enumerate(ours):
        if (
            each.unit
            and not named.isdisjoint(each.unit.senses)
            and not any(other.unit and other.number.means(each.number) for other in theirs)
        ):
            continue
        same = [n for n, other in enumerate(theirs) if other.number.means(each.number)]
        if same and not any(_units_agree(ours, index, theirs, n) for n in same):
            yield Fault("unit", f"give {each.number.text} with the unit that the original gives it")

    times = horizons(draft, template)
    yield from _misnamed(
        *([x for x in q if value_of(x.number) not in times] for q in (ours, theirs))
    )
    yield from _out_of_turn(ours, theirs, draft)
    yield from _fractions(draft)
    yield from _comparisons(ours, draft, template)


def _misnamed(ours: list[Quantity], theirs: list[Quantity]) -> Iterator[Fault]:
    """A number under another's label, or two that each have the other's name or frame."""
    claims: set[tuple[str, str]] = set()
    for each in ours if len(theirs) > 1 else ():
        if not (own := [other for other in theirs if other.number.means(each.number)]):
            continue
        fit = max(_fit(each, mine) for mine in own)
        is_framed = any(mine.frame == each.frame for mine in own)
        is_labelled = fit >= _SAME_NAME or any(_same(each.label, mine.label) for mine in own)
        for other in () if is_framed and fit >= 1 + _STEP * bool(each.previous) else theirs:
            if other.number.means(each.number):
                continue
            pair = value_of(each.number), value_of(other.number)
            is_like = _may_replace(each, other)
            its_fit = _fit(each, other) if fit <= 1 else 0
            is_renamed = its_fit >= max(_SAME_NAME, fit + _STEP) and (own[0].name or not other.name)
            is_reframed = not is_framed and each.frame == other.frame
            if is_renamed or is_reframed or _is_anothers_limit(each, own, other):
                claims.add(pair)
            is_relabelled = is_like and not is_labelled and _same(each.label, other.label)
            if is_relabelled or claims >= {pair, pair[::-1]}:
                yield Fault("swap", f"{quoted([each.number, other.number])} have changed places")
                return


def _is_anothers_limit(given: Quantity, own: list[Quantity], other: Quantity) -> bool:
    """It follows the value that another number of the same label followed."""
    return (
        _same(given.label, other.label)
        and _same(given.previous, other.previous)
        and all(_same(mine.label, other.label) for mine in own)
        and not any(_same(given.previous, mine.previous) for mine in own)
    )


def _out_of_turn(
    ours: list[Quantity], theirs: list[Quantity], draft: list[Term]
) -> Iterator[Fault]:
    """In `a and b are 1 and 2`, the numbers come in the order of their names."""
    for first, second in pairwise(ours):
        between = [term for term in draft if first.number.place <= term.place < second.number.place]
        if second.name or "and" not in senses_of(between):
            continue
        one, two = (
            senses_of(
                term for other in theirs if other.number.means(each.number) for term in other.name
            )
            for each in (first, second)
        )
        earlier = [term for term in draft if term.is_anchor and term.place < first.number.place]
        a, b = (
            [term.place for term in earlier if not own.isdisjoint(term.senses)]
            for own in (one - two, two - one)
        )
        if a and b and min(a) > min(b):
            yield Fault("swap", f"{quoted([first.number, second.number])} have changed places")


def _same(one: Term | None, other: Term | None) -> bool:
    return bool(one and other and one.means(other))


def _fit(one: Quantity, other: Quantity) -> float:
    """Limits all have one name, and differ in the number that they follow."""
    return _likeness(one.name, other.name) + _STEP * _same(one.previous, other.previous)


def _may_replace(one: Quantity, other: Quantity) -> bool:
    if is_date(one.number) != is_date(other.number):
        return False
    return not (one.unit and other.unit) or one.unit.means(other.unit)


def _likeness(ours: list[Term], theirs: list[Term]) -> float:
    """The share of the two names' terms that both have."""
    shared = 0
    for terms, senses in ((ours, senses_of(theirs)), (theirs, senses_of(ours))):
        shared += len([term for term in terms if not senses.isdisjoint(term.senses)])
    return shared / (len(ours) + len(theirs)) if ours or theirs else 1.0


def _comparisons(ours: list[Quantity], draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    """A draft may add that a value is above or below its limit, if it is, and nothing else is."""
    comparing = [each for each in draft if each.senses & _COMPARING and not each.is_free]
    for term in unpaired(draft, template)[0] if beyond(comparing, template) else ():
        same = [each for each in comparing if each.word == term.word]
        if same and not any(_is_so(each, ours) for each in same):
            yield Fault("scope", f"the original does not say {quoted([term])} here")


def _is_so(comparing: Term, ours: list[Quantity]) -> bool:
    limit = next((each for each in ours if each.number.place > comparing.place), None)
    if not (limit and limit.previous and limit.number.clause == comparing.clause):
        return False
    if any(is_date(each) or "/" in each.text for each in (limit.previous, limit.number)):
        return False
    if comparing.senses.isdisjoint(("more than", "less than")):
        return True
    value, bound = float(value_of(limit.previous)), float(value_of(limit.number))
    # A negative value may exceed its limit by its size.
    return value < bound if "less than" in comparing.senses else abs(value) > abs(bound)


def _fractions(terms: list[Term]) -> Iterator[Fault]:
    """In `2 of 4` the part comes first."""
    words = [
        term
        for term in terms
        if term.word == "=of" or (term.kind == t.MARK and term.word != "=|") or not term.is_free
    ]
    for part, of, whole in zip(words, words[1:], words[2:], strict=False):
        if (
            of.word == "=of"
            and part.text.isdigit()
            and whole.text.isdigit()
            and int(part.text) > int(whole.text)
        ):
            yield Fault("swap", f"{quoted([part, whole])} have changed places")


def _units_agree(ours: list[Quantity], index: int, theirs: list[Quantity], other: int) -> bool:
    """A number without a unit may have that of its neighbour, as in `3 to 5 mm`."""
    mine, given = ours[index].unit, theirs[other].unit
    if mine and given:
        return mine.means(given)
    if mine:
        return not mine.traits.isdisjoint((t.FREE, t.ADDABLE)) or any(
            map(mine.means, _units_near(theirs, other))
        )
    if not given or not t.OPTIONAL.isdisjoint(given.traits):
        return True
    return any(map(given.means, _units_near(ours, index)))


def _units_near(found: list[Quantity], index: int) -> list[Term]:
    """Those of the value that it is a limit of, or of the other end of its range."""
    near = [each for each in found[index + 1 : index + 2] if not each.name]
    while index and len(found[index].name) < 2 and not found[index].unit:
        index -= 1
        near.append(found[index])
    return [each.unit for each in near if each.unit]
