"""κ between each two raters, in each dimension of the rating."""

from math import isnan

import numpy as np
from msgspec import Struct

from eyevidence.evaluation.agreement import kappa
from eyevidence.evaluation.bootstrap import Estimate, Rows, bootstrap_all
from eyevidence.store.ratings import GRADES, PairedRatings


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
    first, second, grades = np.array(pair.first), np.array(pair.second), np.array(GRADES)

    def figures(rows: Rows) -> dict[str, float]:
        one, other = first[rows], second[rows]
        return {"plain": kappa(one, other), "weighted": kappa(one, other, "quadratic", grades)}

    plain, weighted = map(_kappa, bootstrap_all(figures, np.arange(len(first))).values())
    exact = float((first == second).mean())
    return Agreement([*pair.raters], pair.dimension, len(first), plain, weighted, exact)


def _kappa(estimate: Estimate) -> Kappa:
    numbers = estimate.value, estimate.low, estimate.high
    return Kappa(*(None if isnan(each) else each for each in numbers))
