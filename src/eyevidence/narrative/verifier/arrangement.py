"""Two terms that have changed places: each stands among the other's neighbours."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from eyevidence.narrative.verifier.clauses import is_anchor
from eyevidence.narrative.verifier.terms import Fault, Term

# Terms this far apart are 1/e as close as terms in one place.
_REACH = 2.0
# How much better each of two terms must fit the other's place.
_MARGIN = 0.1


def _closeness(terms: list[Term]) -> NDArray[np.float64]:
    places = np.array([term.place for term in terms])
    close: NDArray[np.float64] = np.exp((1 - np.abs(places[:, None] - places)) / _REACH)
    np.fill_diagonal(close, 0)
    return close


def arrangement_faults(draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    ours, theirs = [*filter(is_anchor, draft)], [*filter(is_anchor, template)]
    if len(ours) < 3 or len(theirs) < 3:
        return
    same = np.array([[not a.senses.isdisjoint(b.senses) for b in theirs] for a in ours])
    # near[j, p]: how close the draft's term j is, in the template, to the template's place p.
    near = (same[:, None, :] * _closeness(theirs)).max(axis=2)
    suits = _closeness(ours) @ near
    # fit[i, j]: how well the draft's place i suits its term j.
    fit = (suits[:, None, :] * same).max(axis=2)
    gain = fit - fit.diagonal()[:, None]
    for i, j in np.argwhere(np.minimum(gain, gain.T) > _MARGIN):
        if i < j and ours[i].kind == ours[j].kind:
            yield Fault("swap", f"“{ours[i].text}” and “{ours[j].text}” have changed places")
            return
