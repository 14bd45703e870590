"""B-scans of any device, brought to one scale and one range of grey, and surfaces taken back."""

import numpy as np
from PIL import Image

from eyevidence.evidence.arrays import Flags, Floats, Pixels
from eyevidence.evidence.scans import Spacing
from eyevidence.imaging.oct.surfaces_margins import margins
from eyevidence.imaging.oct.surfaces_paths import Levels

# The size of a working pixel. Every length in rows or columns in these modules is in such pixels.
ROW_UM, COLUMN_UM = 3.87, 46.0
FEWEST, MOST_ROWS, MOST_COLUMNS = 16, 1600, 520


def assumed(spacing: Spacing, columns: int) -> tuple[float, float]:
    """Across and down. A guess only sizes the filters: no result is converted with it."""
    return spacing.across or (11.5 if columns < 900 else 8800 / max(columns, 1536)), (
        spacing.down or ROW_UM
    )


class Scaled:
    """`levels` is 0 in the vitreous and about 1 in the brightest band. `noise` is per slice."""

    def __init__(self, frames: Pixels, across: float, down: float) -> None:
        _, self.rows, self.columns = frames.shape
        size = (
            int(np.clip(round(self.columns * across / COLUMN_UM), FEWEST, MOST_COLUMNS)),
            int(np.clip(round(self.rows * down / ROW_UM), FEWEST, MOST_ROWS)),
        )
        self.row_size = self.rows / size[1]
        self.levels: Levels = np.empty((len(frames), *size), np.float32)
        self.blank: Flags = np.zeros(self.levels.shape, bool)
        self.noise: Levels = np.empty((len(frames), 1, 1), np.float32)
        for index, frame in enumerate(frames):
            margin = margins(frame)
            levels = _resized(frame, size)
            if margin.any():
                share = _resized(margin, size)
                self.blank[index] = share > 0.7
                levels = _resized(frame * ~margin, size) / (1 - share).clip(0.3)
            floor, noise, peak = _grey_range(levels, self.blank[index])
            self.levels[index] = np.where(self.blank[index], 0, (levels - floor) / (peak - floor))
            self.noise[index] = noise / (peak - floor)

    def restored(self, surface: Floats) -> Floats:
        """In the frames' own pixels."""
        rows = _stretched(surface, self.columns)
        rows = (rows + 0.5) * self.row_size - 0.5
        return np.where((rows >= 0) & (rows <= self.rows - 1), rows, np.nan)

    def reduced(self, surface: Floats) -> Floats:
        rows: Floats = (_stretched(surface, self.levels.shape[1]) + 0.5) / self.row_size - 0.5
        return rows


def _resized(frame: Pixels | Flags, size: tuple[int, int]) -> Levels:
    image = Image.fromarray(frame.astype(np.float32))
    return np.asarray(image.resize(size, Image.Resampling.HAMMING)).T


def _stretched(surface: Floats, columns: int) -> Floats:
    count = surface.shape[1]
    places = (np.arange(columns) + 0.5) * count / columns - 0.5
    return np.array([np.interp(places, np.arange(count), each) for each in surface])


def _grey_range(levels: Levels, blank: Flags) -> tuple[float, float, float]:
    """The vitreous, its noise, and the brightest band.

    The vitreous is the darkest stretch above the brightest point: below, a scan can fade to black.
    """
    columns, rows = levels.shape
    count = rows // 8
    blocks = levels[:, : count * 8].reshape(columns, count, 8)
    means = blocks @ np.full(8, 1 / 8, np.float32)
    usable = ~blank[:, : count * 8 : 8] & ~blank[:, 7 : count * 8 : 8] & (means > 0)
    peak = float(np.percentile(levels.max(1), 60))
    is_tissue = means > np.percentile(means, 10) + 0.5 * (
        means.max(1, keepdims=True) - np.percentile(means, 10)
    )
    above = usable & ~np.logical_or.accumulate(is_tissue, 1)
    if not above.any():
        return 0.0, 1.0, max(peak, 1.0)
    dark = above & (means <= np.percentile(means[above], 50))
    floor = float(np.percentile(means[above], 30))
    noise = float(blocks[dark].std())
    # A frame of noise alone must not be stretched until it looks like tissue.
    return floor, noise, max(peak, floor + 7 * noise, floor + 1)
