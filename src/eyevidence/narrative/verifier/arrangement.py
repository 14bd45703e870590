"""Terms that have changed places: each stands among the other's neighbours."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from eyevidence.narrative.verifier import terms as t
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


def arrangement_faults(draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    ours, theirs = ([term for term in each if term.is_anchor] for each in (draft, template))
    is_in_order = len(ours) == len(theirs) and all(map(Term.means, ours, theirs))
    if is_in_order or min(len(ours), len(theirs)) < 3:
        return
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
