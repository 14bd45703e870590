"""The formulas against the devices, and against their papers' own long-hand arrangement."""

import re
from math import radians, sqrt, tan
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.lens_power import TOLERANCES, gaps_to_printed
from eyevidence.pathways.lens import formulas

HAIGIS = (-0.769, 0.234, 0.217)
LENGTHS, POWERS, TARGETS = st.floats(17, 35), st.floats(34, 54), st.floats(-4, 2)


def naive_srk_t(length, k, target, a=119.0):
    r = 337.5 / k
    corrected = length if length <= 24.2 else -3.446 + 1.716 * length - 0.0237 * length * length
    width = -5.40948 + 0.58412 * corrected + 0.098 * k
    square = r * r - width * width / 4
    depth = r - (sqrt(square) if square > 0 else 0) + (0.62467 * a - 68.747) - 3.336
    optical = length + (0.65696 - 0.02029 * length)
    return two_surfaces(0.333, r, optical, depth, target)


def naive_holladay_1(length, k, target, factor=1.84):
    r = 337.5 / k
    dome, width = (7 if r < 7 else r), length * 12.5 / 23.45
    width = 13.5 if width > 13.5 else width
    depth = 0.56 + dome - sqrt(dome * dome - width * width / 4)
    return two_surfaces(4 / 3 - 1, r, length + 0.2, depth + factor, target)


def two_surfaces(step, r, length, depth, target):
    behind, ahead = 1.336 * r - step * length, 1.336 * r - step * depth
    above = 1336 * (behind - 0.001 * target * (12 * behind + length * r))
    return above / ((length - depth) * (ahead - 0.001 * target * (12 * ahead + depth * r)))


def naive_hoffer_q(length, k, target, pacd=5.64):
    m, g = (1, 28) if length <= 23 else (-1, 23.5)
    x = min(31, max(18.5, length))
    depth = pacd + 0.3 * (x - 23.5) + tan(radians(k)) ** 2 - 0.99166
    depth += 0.1 * m * (23.5 - x) ** 2 * tan(radians(0.1 * (g - x) ** 2))
    total = k + target / (1 - 0.012 * target)
    return 1336 / (length - depth - 0.05) - 1.336 / (1.336 / total - (depth + 0.05) / 1000)


def naive_haigis(length, k, target):
    depth = HAIGIS[0] + HAIGIS[1] * 3.2 + HAIGIS[2] * length
    return two_surfaces(0.3315, 337.5 / k, length, depth, target)


def naive_haigis_l(length, k, target):
    corrected_radius = 331.5 / (-5.1625 * 337.5 / k + 82.2603 - 0.35)
    return naive_haigis(length, 337.5 / corrected_radius, target)


def naive_shammas(length, k, target, a=119.0):
    depth, total = 0.5835 * a - 64.40, k + target / (1 - 0.012 * target)
    behind = length - 0.1 * (length - 23) - depth - 0.05
    return 1336 / behind - 1 / (1.0125 / total - (depth + 0.05) / 1336)


PAIRS = {
    "srk_t": ([119.0], naive_srk_t),
    "haigis": ([3.2, *HAIGIS], naive_haigis),
    "holladay_1": ([1.84], naive_holladay_1),
    "hoffer_q": ([5.64], naive_hoffer_q),
    "haigis_l": ([3.2, *HAIGIS], naive_haigis_l),
    "shammas_pl": ([119.0], lambda length, k, rx: naive_shammas(length, 1.14 * k - 6.8, rx)),
    "shammas_phl": ([119.0], lambda length, k, rx: naive_shammas(length, 1.0457 * k - 1.9538, rx)),
}


def optics(name, length, k):
    return getattr(formulas, name)(length, 337.5 / np.asarray(k), *PAIRS[name][0])


@pytest.mark.parametrize(("formula", "count"), [("SRK/T", 166), ("Haigis", 124), ("Hoffer Q", 14)])
def test_the_devices_printed_rows_are_reproduced(shared, formula, count):
    refraction, power = gaps_to_printed(formula)
    assert len(refraction) == count
    assert max(refraction.max(), power.max()) <= TOLERANCES[formula]


@pytest.mark.parametrize("name", PAIRS)
def test_every_branch_agrees_with_the_long_hand_form(name):
    lengths = [17, 18.5, 20, 23, 23.01, 24.2, 24.21, 25.3, 25.4, 28, 31, 35]
    grid = np.meshgrid(lengths, [36, 43.5, 48.2, 48.3, 54], [-3, 0, 1])
    length, k, target = (axis.ravel() for axis in grid)
    expected = list(map(PAIRS[name][1], length, k, target))
    assert optics(name, length, k).power(target) == pytest.approx(expected, abs=1e-9)


@given(st.sampled_from(list(PAIRS)), LENGTHS, POWERS, TARGETS)
def test_refraction_inverts_power_and_falls_with_it(name, length, k, target):
    eye = optics(name, length, k)
    power = eye.power(target)
    assert eye.refraction(power) == pytest.approx(target, abs=1e-9)
    assert 0.2 < target - eye.refraction(power + 1) < 1
    assert optics(name, length + 0.5, k).power(target) < power


@pytest.mark.parametrize(
    ("eye", "powers"),
    [
        ((21.5, 45.0, 2.7), [26.58, 26.73, 26.85, 27.21]),
        ((23.5, 43.5, 3.2), [21.29, 21.51, 21.37, 21.43]),
        ((28.0, 43.0, 3.6), [8.46, 8.71, 7.86, 8.00]),
    ],
)
def test_worked_values(eye, powers):
    length, k, depth = eye
    found = [optics(name, length, k) for name in ("srk_t", "holladay_1", "hoffer_q")]
    found.insert(1, formulas.haigis(length, 337.5 / k, depth, *HAIGIS))
    assert [each.power() for each in found] == pytest.approx(powers, abs=0.005)


def test_wang_koch_shortens_only_long_eyes():
    assert formulas.wang_koch([24, 26.5, 28], "holladay_1") == pytest.approx([24, 26.5, 27.5773])
    assert formulas.wang_koch([27, 30], "srk_t") == pytest.approx([27, 29.4363])
    for name in ("srk_t", "haigis", "holladay_1", "hoffer_q"):
        plain, adjusted = formulas.wang_koch([25, 30], name, 2011)
        assert plain == 25
        assert 29 < adjusted < 29.5
    with pytest.raises(ValueError, match="no adjustment"):
        formulas.wang_koch(28, "haigis")


def test_the_documented_example_runs():
    page = (Path(__file__).parents[1] / "docs" / "guides/lens-power.md").read_text("utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    assert names["eyes"].refraction([22.0, 10.0]) == pytest.approx([-0.5, -0.5], abs=0.25)


def test_the_radius_does_not_depend_on_the_keratometers_index():
    assert formulas.mean_radius(332 / 7.9, 332 / 7.5, 1.332) == pytest.approx(7.7)
    assert formulas.mean_radius(337.5 / 7.9, 337.5 / 7.5) == pytest.approx(7.7)


@pytest.mark.parametrize("name", PAIRS)
def test_a_missing_measurement_gives_nan(name):
    powers = optics(name, [23.5, np.nan, 23.5], [43, 43, np.nan]).power()
    assert np.isnan(powers).tolist() == [False, True, True]
