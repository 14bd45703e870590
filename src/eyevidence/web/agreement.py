"""κ between each two raters, in each dimension of the rating."""

from functools import lru_cache
from math import isnan

import numpy as np
from msgspec import Struct

from eyevidence.evaluation.agreement import kappa
from eyevidence.evaluation.bootstrap import SAMPLES, Estimate, Rows, bootstrap_all
from eyevidence.store.ratings import GRADES, PairedRatings

# Resampling fewer gives an interval that looks too certain.
_FEWEST_CASES = 10


class Kappa(Struct, frozen=True):
    """With its 95% interval. What the ratings are too few or too alike to give is null."""

    value: float | None
    low: float | None
    high: float | None


class Agreement(Struct, frozen=True):
    """Over the `cases` that both rated. `weighted` is quadratic, so that a near miss counts less;
    `exact` is the share of equal grades."""

    raters: list[str]
    dimension: str
    cases: int
    kappa: Kappa
    weighted: Kappa
    exact: float


def agreement(pair: PairedRatings) -> Agreement:
    plain, weighted = _kappas(tuple(pair.first), tuple(pair.second))
    exact = float(np.equal(pair.first, pair.second).mean())
    return Agreement([*pair.raters], pair.dimension, len(pair.first), plain, weighted, exact)


@lru_cache(maxsize=2048)
def _kappas(first: tuple[int, ...], second: tuple[int, ...]) -> list[Kappa]:
    both, grades = np.array([first, second]), np.array(GRADES)

    def figures(rows: Rows) -> dict[str, float]:
        one, other = both[:, rows]
        return {"plain": kappa(one, other), "weighted": kappa(one, other, "quadratic", grades)}

    samples = SAMPLES if len(first) >= _FEWEST_CASES else 0
    return list(map(_kappa, bootstrap_all(figures, np.arange(len(first)), samples).values()))


def _kappa(estimate: Estimate) -> Kappa:
    numbers = estimate.value, estimate.low, estimate.high
    return Kappa(*(None if isnan(each) else each for each in numbers))
