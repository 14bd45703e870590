"""Agreement between two raters, and between two masks."""

from math import nan
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from eyevidence.evaluation.arrays import ratio
from eyevidence.evidence.arrays import Flags

Weights = Literal["linear", "quadratic"]


def kappa(
    first: NDArray[Any],
    second: NDArray[Any],
    weights: Weights | None = None,
    grades: NDArray[Any] | None = None,
) -> float:
    """Cohen's κ. `weights` count the steps between `grades`, by default all those given."""
    used = np.union1d(first, second)
    if len(used) < 2:
        return nan
    labels = used if grades is None else grades
    # Not scikit-learn's, which the workstation's install lacks.
    observed = (first[:, None] == labels).T.astype(float) @ (second[:, None] == labels)
    by_chance = np.outer(observed.sum(axis=1), observed.sum(axis=0)) / observed.sum()
    steps = np.abs(np.arange(len(labels))[:, None] - np.arange(len(labels)))
    cost = {None: steps > 0, "linear": steps, "quadratic": steps**2}[weights]
    return float(1 - ratio((cost * observed).sum(), (cost * by_chance).sum()))


def dice(truth: Flags, predicted: Flags) -> float:
    """Undefined where both masks are empty: counting those as 1 would reward a rare lesion."""
    return ratio(2 * int((truth & predicted).sum()), int(truth.sum() + predicted.sum()))
