"""Terms that have changed places: each stands among the other's neighbours."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, combinations, takewhile

import numpy as np
from numpy.typing import NDArray

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.clauses import STOPS
from eyevidence.narrative.verifier.quantities import horizons, is_date, value_of
from eyevidence.narrative.verifier.terms import Fault, Term, quoted

# Terms this much further apart are 1/e as close.
_REACH = 1.5
# A name stands before its number, so the one after it is usually another's.
_BEHIND = 0.6
# How much better two terms, together, must fit each other's places.
_MARGINS = {t.NUMBER: 0.15, t.THING: 1.1, t.QUALITY: 0.7, t.ACTION: 1.1}
# In terms, the longest phrase that is seen to have changed sides.
_SPAN = 6


def _closeness(terms: list[Term]) -> NDArray[np.float64]:
    places = np.array([term.place for term in terms])
    ahead = places[:, None] - places
    close: NDArray[np.float64] = np.exp((1 - np.abs(ahead)) / _REACH)
    is_number = np.array([term.kind == t.NUMBER for term in terms])
    close[(is_number[:, None] & (ahead < 0)) | (is_number & (ahead > 0))] *= _BEHIND
    close[is_number[:, None] & is_number] *= 0.3
    np.fill_diagonal(close, 0)
    return close


def _parts(terms: list[Term], marks: frozenset[str]) -> dict[str, int]:
    """Between which of the `marks` each anchor stands, if it is in one part only."""
    places: dict[str, set[int]] = defaultdict(set)
    for term, part in zip(terms, accumulate(term.word in marks for term in terms), strict=True):
        if term.is_anchor:
            places[term.word].add(part)
    return {word: min(found) for word, found in places.items() if len(found) == 1}


def _traded(ours: dict[str, int], theirs: dict[str, int]) -> tuple[str, str] | None:
    """Two words that each stand wholly among those of the other's part."""
    words = [word for word in ours if word in theirs]
    strays: dict[str, int] = {}
    for word in words:
        homes = {theirs[each] for each in words if each != word and ours[each] == ours[word]}
        if len(homes) == 1 and theirs[word] not in homes:
            strays[word] = homes.pop()
    for a, b in combinations(strays, 2):
        if (strays[a], strays[b]) == (theirs[b], theirs[a]) and ours[a] != ours[b]:
            return a, b
    return None


def _mirrored(draft: list[Term], template: list[Term]) -> tuple[Term, Term] | None:
    """The same run of words, with what stood before it after it, and the reverse."""
    ours, theirs = ([x for x in each if x.text not in t.ARTICLES] for each in (draft, template))
    places = defaultdict(list)
    for index, term in enumerate(theirs):
        places[term.word].append(index)
    for i in range(1, len(ours)):
        for j in places[ours[i].word] if ours[i - 1].is_anchor else ():
            if not (j and theirs[j - 1].is_anchor) or ours[i - 1].means(theirs[j - 1]):
                continue
            run = [
                a
                for a, _ in takewhile(
                    lambda p: p[0].means(p[1]), zip(ours[i:], theirs[j:], strict=False)
                )
            ]
            if not _relates(run):
                continue
            (a, b), (c, d) = _ends(ours, i, len(run)), _ends(theirs, j, len(run))
            if b and d and _has_moved(a, d, c) and _has_moved(b, c, d) and _has_moved(c, b, a):
                return a[0], b[0]
    return None


def _relates(run: list[Term]) -> bool:
    """It is more than `is` or `of`, and no list item or clause that could stand anywhere."""
    if all(t.GRAMMAR in term.traits for term in run) or any(term.word in STOPS for term in run):
        return False
    return not all(
        term.kind in (t.MARK, t.LINK) and t.GRAMMAR in term.traits for term in (run[0], run[-1])
    )


def _ends(terms: list[Term], start: int, size: int) -> tuple[list[Term], list[Term]]:
    """The anchors to either side of a run, outwards. There are none after it unless one is next."""
    before, after = (
        [x for x in side[:_SPAN] if x.is_anchor and x.sentence == terms[start].sentence]
        for side in (terms[:start][::-1], terms[start + size :])
    )
    return before, after if after and after[0] is terms[start + size] else []


def _has_moved(side: list[Term], other: list[Term], same: list[Term]) -> bool:
    return bool(side) and any(map(side[0].means, other)) and not any(map(side[0].means, same))


def arrangement_faults(draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    ours, theirs = ([term for term in each if term.is_anchor] for each in (draft, template))
    if t.is_in_order(ours, theirs):
        return
    if ends := _mirrored(draft, template):
        yield Fault("swap", f"{quoted(ends)} have changed places")
    if min(len(ours), len(theirs)) < 3:
        return
    for marks in (STOPS, STOPS | {"=:"}):
        if pair := _traded(_parts(draft, marks), _parts(template, marks)):
            yield Fault(
                "swap", f"{quoted(term for term in ours if term.word in pair)} have changed places"
            )
            return
    same = np.array([[not a.senses.isdisjoint(b.senses) for b in theirs] for a in ours])
    # near[j, p]: how close the draft's term j is, in the template, to the template's place p.
    near = (same[:, None, :] * _closeness(theirs)).max(axis=2)
    suits = _closeness(ours) @ near
    # fit[i, j]: how well the draft's place i suits its term j.
    fit = (suits[:, None, :] * same).max(axis=2)
    gain = fit - fit.diagonal()[:, None]
    both = gain + gain.T
    times = horizons(draft, template)
    for i, j in np.argwhere((both > min(_MARGINS.values())) & (np.minimum(gain, gain.T) > -0.1)):
        a, b = ours[i], ours[j]
        if (
            i < j
            and a.kind == b.kind
            and is_date(a) == is_date(b)
            and both[i, j] > _MARGINS[a.kind]
            and not a.means(b)
            and times.isdisjoint(map(value_of, (a, b)))
        ):
            yield Fault("swap", f"{quoted([a, b])} have changed places")
            return
