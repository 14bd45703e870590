"""Pictures that a program drew, and no camera took. The limits are assumptions."""

import numpy as np
from PIL import Image

from eyevidence.imaging.fundus import within

_SIDE = 64
_INSIDE, _CORNERS = within(0.75, _SIDE), ~within(1.1, _SIDE)
_LEAST_CHROMA, _PAPER = 40, 140
_MOST_CLASSES = 16


def is_colour_map(image: Image.Image) -> bool:
    """One disc of colours on paper. Ask only of what is no fundus photograph."""
    if max(image.size) > 1.5 * min(image.size):
        return False
    pixels = np.asarray(image.resize((_SIDE, _SIDE), Image.Resampling.NEAREST))
    coloured = np.ptp(pixels, axis=2) > _LEAST_CHROMA
    is_paper = ~coloured & (pixels.min(axis=2) > _PAPER)
    return bool(coloured[_INSIDE].mean() > 0.4 and is_paper[_CORNERS].mean() > 0.6)


def is_mask(image: Image.Image) -> bool:
    """A few flat patches of class numbers, which look black."""
    colours = image.getcolors(_MOST_CLASSES) or []
    levels = np.array([colour for _, colour in colours])
    return len(levels) > 1 and levels.max() < _MOST_CLASSES and not np.ptp(levels, axis=1).any()
