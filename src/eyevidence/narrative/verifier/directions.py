"""Which way round: from and to, cause and effect, subject and object, `and` and `or`."""

from collections.abc import Iterator
from itertools import pairwise

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.clauses import STOPS, by_clause
from eyevidence.narrative.verifier.quantities import is_date, is_figure, value_of
from eyevidence.narrative.verifier.terms import Fault, Term, quoted, senses_of

Pair = tuple[Term, Term]


def changes(terms: list[Term]) -> Iterator[Pair]:
    """The old value and the new, in `from a to b`, `b in place of a` and `a to b`."""
    for index, term in enumerate(terms):
        is_between = "and" in term.senses and any(
            each.word == "=between" for each in terms[max(index - 4, 0) : index]
        )
        if not is_between and term.senses.isdisjoint(("to", "instead", "from")):
            continue
        before, after = _value(terms[:index][::-1]), _value(terms[index + 1 :])
        before = _denial(before, terms) or before
        if "instead" in term.senses and after and is_figure(after):
            # As in `a 90 µm flap instead of`.
            before = before or next(filter(is_figure, terms[max(index - 5, 0) : index][::-1]), None)
        if not (before and after) or (before.kind == t.NUMBER) != (after.kind == t.NUMBER):
            continue
        if is_between or "to" in term.senses:
            yield before, after
        elif "instead" in term.senses or any(
            "to" in each.senses for each in terms[max(index - 4, 0) : index]
        ):
            yield after, before


def _value(outwards: list[Term]) -> Term | None:
    """The nearest number, `present` or `absent`, past its unit and what is in brackets."""
    depth = 0
    for term in outwards:
        if term.word in ("=(", "=)"):
            depth = 1 - depth
        elif depth or is_date(term):
            continue
        elif (
            is_figure(term)
            or "present" in term.senses
            or ("not" in term.senses and not term.is_free)
        ):
            return term
        elif term.text in ".;:" or not (
            term.is_free or t.UNIT in term.traits or term.kind in (t.OPERATOR, t.ACTION)
        ):
            break
    return None


def _denial(value: Term | None, terms: list[Term]) -> Term | None:
    """The `not` of `not present`."""
    if not (value and "present" in value.senses):
        return None
    return next((a for a, b in pairwise(terms) if b is value and "not" in a.senses), None)


def trends(template: list[Term]) -> set[str]:
    """`rising` or `falling`, if all its numbers that change go that way."""
    # A bare `a to b` is an interval.
    starts = [b for a, b in pairwise(template) if not a.senses.isdisjoint(("from", "instead"))]
    found = set()
    for old, new in changes(template):
        if not any(old is each for each in starts):
            continue
        try:
            step = float(value_of(new)) - float(value_of(old))
        except ValueError:
            continue
        found.add("rising" if step > 0 else "falling" if step else "level")
    return found if len(found) == 1 else set()


def _causes(terms: list[Term]) -> Iterator[tuple[set[str], set[str]]]:
    for term in terms:
        if term.senses.isdisjoint(("because", "so")):
            continue
        anchors = [each for each in terms if each.is_anchor and each.sentence == term.sentence]
        own = senses_of(each for each in anchors if each.clause == term.clause)
        rest = senses_of(each for each in anchors if each.clause < term.clause) or senses_of(
            each for each in anchors if each.clause > term.clause
        )
        yield (own - rest, rest - own) if "because" in term.senses else (rest - own, own - rest)


def direction_faults(draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    given = [*changes(template)]
    for old, new in changes(draft) if given else ():
        is_turned = _holds(given, (new, old))
        is_mixed = old.kind == t.NUMBER and any(
            end.means(old) or end.means(new) for pair in given for end in pair
        )
        if (is_turned or is_mixed) and not _holds(given, (old, new)):
            yield Fault("swap", f"{quoted([old, new])} have changed places")
    yield from _suppositions(draft, given)
    for cause, effect in _causes(template):
        for ours, its in _causes(draft):
            if ours & effect and its & cause and not (ours & cause or its & effect):
                yield Fault("swap", "cause and effect have changed places")
    yield from _periods(draft)
    yield from _crossings(draft, template)
    yield from _connectives(draft, template)


def _suppositions(draft: list[Term], given: list[Pair]) -> Iterator[Fault]:
    """Without `from` and `to`, the new state comes first: `if no fluid (now present)`."""
    if len(given) == 1 and given[0][0].kind != t.NUMBER and not any(changes(draft)):
        old, new = given[0]
        states = [term for term in draft if term.means(old) or term.means(new)]
        if not old.means(new) and states and not states[0].means(new):
            yield Fault("swap", f"{quoted([old, new])} have changed places")


def _periods(draft: list[Term]) -> Iterator[Fault]:
    """In `from one date to another` the earlier comes first."""
    for start, end in pairwise(index for index, term in enumerate(draft) if is_date(term)):
        is_period = end == start + 2 and draft[start + 1].senses & {"to", "and"}
        if is_period and draft[start].text > draft[end].text:
            yield Fault("swap", f"{quoted([draft[start], draft[end]])} have changed places")


def _holds(pairs: list[Pair], pair: Pair) -> bool:
    return any(a.means(pair[0]) and b.means(pair[1]) for a, b in pairs)


def _sides(terms: list[Term]) -> dict[str, list[tuple[set[str], set[str]]]]:
    """For each word as written, the anchors of its clause that are only before or only after it."""
    found: dict[str, list[tuple[set[str], set[str]]]] = {}
    for clause in by_clause(terms).values():
        if sum(term.is_anchor for term in clause) < 2:
            continue
        for index, term in enumerate(clause):
            if term.is_shared and (
                (term.kind == t.ACTION and not term.is_free) or "relates" in term.senses
            ):
                before = senses_of(each for each in clause[:index] if each.is_anchor)
                after = senses_of(each for each in clause[index + 1 :] if each.is_anchor)
                found.setdefault(term.text, []).append((before - after, after - before))
    return found


def _crossings(draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    given = {} if t.is_in_order(draft, template) else _sides(template)
    for text, places in _sides(draft).items() if given else ():
        for before, after in places:
            if text in given and all(
                a & after and b & before and not a & before for a, b in given[text]
            ):
                yield Fault("swap", f"what stands before and after “{text}” has changed places")


def _joined(terms: list[Term], link: str) -> list[tuple[set[str], set[str]]]:
    """The words on either side of each `and`, or of each `or`. After `not` the two are alike."""
    found = []
    for index, term in enumerate(terms):
        if link in term.senses and term.kind == t.LINK:
            words = [
                [
                    each
                    for each in side
                    if each.is_shared and each.kind != t.LINK and t.GRAMMAR not in each.traits
                ]
                for side in (terms[:index], terms[index + 1 :])
            ]
            if not _is_denied(terms[:index]):
                found.append((senses_of(words[0][-2:]), senses_of(words[1][:2])))
    return found


def _is_denied(before: list[Term]) -> bool:
    """The `not` within `unperfused` denies no other word."""
    for earlier, term in reversed([*pairwise([before[0], *before])] if before else []):
        if term.word in STOPS or term.word in ("=:", "=,"):
            break
        if "not" in term.senses and earlier.word != "=|":
            return True
    return False


def _connectives(draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    told, drafted = senses_of(template), senses_of(draft)
    if "or" in drafted - told and told.isdisjoint(("not", "possible", "able", "if", "example")):
        yield Fault("link", "the original offers no choice: leave out “or”")
    if "or" in told - drafted and _joined(template, "or") and not {"not", "and"} & drafted:
        yield Fault("link", "keep the original's “or”")
    more = len(_joined(draft, "or")) - len(_joined(template, "or")) if "or" in told | drafted else 0
    if not more or (more > 0 and "not" in told):
        return
    ours, theirs = ("or", "and") if more > 0 else ("and", "or")
    for joint in _joined(template, theirs):
        if _has_joint(draft, ours, joint) and not (
            _has_joint(draft, theirs, joint) or _has_joint(template, ours, joint)
        ):
            yield Fault("link", f"the original says “{theirs}”, not “{ours}”")


def _has_joint(terms: list[Term], link: str, joint: tuple[set[str], set[str]]) -> bool:
    c, d = joint
    return any((a & c and b & d) or (a & d and b & c) for a, b in _joined(terms, link))
