"""Pictures that a program drew, and no camera took. The limits are assumptions."""

import numpy as np
from PIL import Image

from eyevidence.imaging.fundus import within

_SIDE = 64
_INSIDE, _CORNERS = within(0.75, _SIDE), ~within(1.1, _SIDE)
_GREY, _VIVID, _PAPER = 40, 100, 140
_MOST_CLASSES = 16


def is_colour_map(image: Image.Image) -> bool:
    """Colours that fill the middle of a sheet of paper. Ask only of what is no photograph."""
    if max(image.size) > 1.5 * min(image.size):
        return False
    pixels = np.asarray(image.resize((_SIDE, _SIDE), Image.Resampling.NEAREST))
    chroma = np.ptp(pixels, axis=2)
    is_paper = (chroma <= _GREY) & (pixels.min(axis=2) > _PAPER)
    return bool((chroma[_INSIDE] > _VIVID).mean() > 0.5 and is_paper[_CORNERS].mean() > 0.6)


def is_mask(image: Image.Image) -> bool:
    """A few flat patches of class numbers, which look black."""
    colours = image.getcolors(_MOST_CLASSES) or []
    levels = np.array([colour for _, colour in colours])
    return len(levels) > 1 and levels.max() < _MOST_CLASSES and not np.ptp(levels, axis=1).any()
