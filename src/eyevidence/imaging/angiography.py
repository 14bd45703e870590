"""Non-perfusion and leakage in fluorescein angiograms. docs/methods/outlines.md cites both methods.

Every limit is an assumption, chosen on phantoms and by looking at a few real frames.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from eyevidence.evidence.arrays import Flags, Floats, Pixels
from eyevidence.imaging.angiography_frames import aligned, levelled, prepared

# A pond is this much darker than the retina, and a leak has gained this much more.
_LEAST_CONTRAST = 0.35
# The fine detail of a pond, as a share of the frame's usual.
_MOST_DETAIL = 0.8
# The share of a pond's depth that its shore climbs within `_SHORE` pixels each way.
# Shadows and the macula fade more slowly.
_LEAST_STEEPNESS = 0.35
_SHORE = 5
# A pond needs no shore if it covers this much of the field, is this deep, and is crossed by
# vessels with this share of the greatest brightness: a shadow dims the vessels too.
_LARGE, _DEEP, _LIT = 0.05, 0.55, 0.5
_NEARLY, _REACH = 0.85, 40
_SMALLEST = 60
_LEAST_FIELD = 10_000
# How much is asked of a region, and at what share of its contrast its edge lies: for the
# estimate, then for each end of its interval.
_SETTINGS = ((1.0, 0.5), (1.2, 0.7), (0.8, 0.3))

Place = tuple[slice, ...]


class Found(NamedTuple):
    """`mask` has the frame's size. Areas are in its pixels: the estimate, then its interval."""

    mask: Flags
    areas: tuple[float, float, float]
    field: float


def nonperfusion(pixels: Pixels) -> Found | None:
    """Dark, smooth ponds, less the vessels that cross them. None if the frame shows too little."""
    frame = prepared(pixels)
    field = frame.field
    if field.sum() < _LEAST_FIELD:
        return None
    depth = 1 - levelled(frame.tissue, field, "dark")
    lit = frame.tissue * np.exp(frame.vessels)
    brightest = np.percentile(lit[field], 99)
    # A vessel outshines perfused retina, and smoothing has widened it below this height.
    height = (frame.tissue + 2 * ndimage.maximum_filter(lit, 7)) / 3
    is_vessel = (lit > height) & (lit * (1 - depth) > frame.tissue)
    # A median passes over the large vessels that cross a pond.
    coarse = ndimage.median_filter((lit - frame.tissue)[::2, ::2], 7)
    detail = np.kron(coarse, np.ones((2, 2)))[: field.shape[0], : field.shape[1]]
    usual = np.median(detail[field])

    def ponds(asked: float, edge: float) -> Flags:
        def is_pond(region: Flags, place: Place, level: float) -> bool:
            outer = _widened(region) & ~region & field[place]
            if not outer.any():
                return False
            is_large = region.sum() > asked * _LARGE * field.sum() and level > asked * _DEEP
            if is_large and np.percentile(lit[place][region], 99) > asked * _LIT * brightest:
                return True
            inner = region & _widened(outer)
            step = np.median(depth[place][inner]) - np.median(depth[place][outer])
            return bool(step > asked * _LEAST_STEEPNESS * level)

        seeds = (depth > asked * _LEAST_CONTRAST) & (asked * detail < _MOST_DETAIL * usual)
        return np.asarray(_regions(seeds, depth, field, edge, is_pond) & ~is_vessel)

    return _found(ponds, field, pixels)


def leakage(early: Pixels, late: Pixels) -> Found | None:
    """Where the late frame has gained on the early one. None if they cannot be aligned."""
    after = prepared(late)
    before = aligned(prepared(early), after) if after.field.sum() >= _LEAST_FIELD else None
    if before is None:
        return None
    gain = levelled(after.tissue / before.tissue, before.field, "bright") - 1
    brightness = levelled(after.tissue, after.field, "bright") - 1

    def leaks(asked: float, edge: float) -> Flags:
        # Retina that only filled late has gained too, but is no brighter than the rest.
        seeds = np.minimum(gain, 2 * brightness) > asked * _LEAST_CONTRAST
        return _regions(seeds, gain, before.field, edge, lambda *_: True)

    return _found(leaks, before.field, late)


def _found(find: Callable[[float, float], Flags], field: Flags, pixels: Pixels) -> Found:
    rows, columns = pixels.shape[:2]
    masks = [find(*setting) for setting in _SETTINGS]
    scale = rows * columns / field.size
    areas = [float(mask.sum() * scale) for mask in masks]
    shown = Image.fromarray(masks[0]).resize((columns, rows), Image.Resampling.NEAREST)
    return Found(np.asarray(shown), (areas[0], min(areas), max(areas)), float(field.sum() * scale))


def _regions(
    seeds: Flags,
    contrast: Floats,
    field: Flags,
    edge: float,
    is_kept: Callable[[Flags, Place, float], bool],
) -> Flags:
    """Each region ends where its own contrast has fallen to the share `edge`."""
    # Seeds on either side of a vessel are one region.
    groups, _ = ndimage.label(_widened(ndimage.binary_opening(seeds & field, iterations=2)))
    found = np.zeros_like(field)
    for number, tight in enumerate(ndimage.find_objects(groups), start=1):
        place = tuple(slice(max(0, s.start - _REACH), s.stop + _REACH) for s in tight)
        near = (groups[place] == number) & field[place]
        if (seed := near & seeds[place]).sum() < _SMALLEST:
            continue
        level = float(np.median(contrast[place][seed]))
        within = field[place] & (contrast[place] > edge * level)
        if is_kept(_bridged(_widened(near) & within) & field[place], place, level):
            # Among crowded vessels nothing is smooth, but what is nearly as deep belongs too.
            deep = ndimage.binary_closing(contrast[place] > _NEARLY * level, iterations=2)
            core = ndimage.binary_propagation(seed, mask=seed | (deep & field[place]))
            found[place] |= _bridged(_widened(near | core) & within) & field[place]
    return found


def _widened(mask: Flags) -> Flags:
    return np.asarray(ndimage.binary_dilation(mask, iterations=_SHORE))


def _bridged(mask: Flags) -> Flags:
    """A vessel that crosses the edge would notch it."""
    return np.asarray(mask | ndimage.binary_closing(mask, iterations=_SHORE))
