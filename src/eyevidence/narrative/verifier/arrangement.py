"""Terms that have changed places: each stands among the other's neighbours."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, combinations

import numpy as np
from numpy.typing import NDArray

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.clauses import STOPS
from eyevidence.narrative.verifier.quantities import is_date
from eyevidence.narrative.verifier.terms import Fault, Term, quoted

# Terms this much further apart are 1/e as close.
_REACH = 1.5
# A name stands before its number, so the one after it is usually another's.
_BEHIND = 0.6
# How much better two terms, together, must fit each other's places.
_MARGINS = {t.NUMBER: 0.15, t.THING: 1.1, t.QUALITY: 0.7, t.ACTION: 1.1}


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
    parts: dict[str, set[int]] = defaultdict(set)
    for term, part in zip(terms, accumulate(term.word in marks for term in terms), strict=True):
        if term.is_anchor:
            parts[term.word].add(part)
    return {word: min(found) for word, found in parts.items() if len(found) == 1}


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


def _listed(terms: list[Term]) -> set[tuple[str, str]]:
    """Names with only a comma between them."""
    return {
        (a.word, b.word)
        for a, comma, b in zip(terms, terms[1:], terms[2:], strict=False)
        if comma.word == "=," and a.kind == b.kind == t.THING and a.is_anchor and b.is_anchor
    }


def _changed_lists(draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    """What one statement lists is not shared out among two."""
    if not (pairs := _listed(template)):
        return
    ours, theirs = _parts(draft, STOPS), _parts(template, STOPS)
    for a, b in sorted(pairs):
        if not ({a, b} <= ours.keys() & theirs.keys()) or ours[a] == ours[b]:
            continue
        if any(
            theirs.get(word, theirs[a]) != theirs[a]
            for word in ours
            if ours[word] in (ours[a], ours[b])
        ):
            yield Fault(
                "swap", f"keep {quoted(term for term in draft if term.word in (a, b))} together"
            )


def arrangement_faults(draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    ours, theirs = ([term for term in each if term.is_anchor] for each in (draft, template))
    is_in_order = len(ours) == len(theirs) and all(map(Term.means, ours, theirs))
    if is_in_order or min(len(ours), len(theirs)) < 3:
        return
    for marks in (STOPS, STOPS | {"=:"}):
        if pair := _traded(_parts(draft, marks), _parts(template, marks)):
            yield Fault(
                "swap", f"{quoted(term for term in ours if term.word in pair)} have changed places"
            )
            return
    yield from _changed_lists(draft, template)
    same = np.array([[not a.senses.isdisjoint(b.senses) for b in theirs] for a in ours])
    # near[j, p]: how close the draft's term j is, in the template, to the template's place p.
    near = (same[:, None, :] * _closeness(theirs)).max(axis=2)
    suits = _closeness(ours) @ near
    # fit[i, j]: how well the draft's place i suits its term j.
    fit = (suits[:, None, :] * same).max(axis=2)
    gain = fit - fit.diagonal()[:, None]
    both = gain + gain.T
    for i, j in np.argwhere((both > min(_MARGINS.values())) & (np.minimum(gain, gain.T) > -0.1)):
        a, b = ours[i], ours[j]
        if (
            i < j
            and a.kind == b.kind
            and is_date(a) == is_date(b)
            and both[i, j] > _MARGINS[a.kind]
            and not a.means(b)
        ):
            yield Fault("swap", f"{quoted([a, b])} have changed places ")
            return
