"""A scan's frames, made fit for a report: with their outlines, and without burned-in text."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from eyevidence.charts.scan_frames import Boundary, Frame, Outline
from eyevidence.evidence.arrays import Floats
from eyevidence.evidence.scans import LESIONS, Scan, Series, Surface
from eyevidence.imaging.burned_in import without_text
from eyevidence.imaging.oct.band import pixel_size
from eyevidence.imaging.oct.surfaces_margins import margins
from eyevidence.readers.angiogram_facts import LABELS

# About what a Spectralis shows, and so what readers are used to.
STRETCH = 3
SURFACE_TAGS: dict[Surface, str] = {
    "ilm": "ILM", "rnfl": "RNFL", "onl_top": "ONL", "ez": "EZ", "rpe": "RPE", "bm": "BM",
    "choroid": "CSI",
}  # fmt: skip
_OUTER: tuple[Surface, ...] = ("ilm", "bm")
_TAGS = ("IRF", "SRF", "PED", "SHRM")
# In µm: how much is kept above the retina, and below Bruch's membrane.
_ABOVE, _BELOW = 160, 420


class Mark(NamedTuple):
    """A grader's outline of a lesion is never drawn like the product's own."""

    label: str
    is_imported: bool


class Marks:
    """A tag and a line style for each mark, the same throughout a report."""

    def __init__(self) -> None:
        self._styles = {Mark(label, False): style for style, label in enumerate(LESIONS)}
        self.drawn: dict[Mark, tuple[int, str]] = {}

    def outlines(self, scan: Scan, index: int) -> Iterator[Outline]:
        if scan.mask is None:
            return
        own = next((len(s) for s in (LESIONS, LABELS) if scan.labels[: len(s)] == s), 0)
        for place in np.flatnonzero(np.bincount(scan.mask[index].ravel())[1:]).tolist():
            mark = Mark(scan.labels[place], place >= own)
            style = self._styles.setdefault(mark, len(self._styles))
            tag = _TAGS[style] if style < len(_TAGS) else chr(ord("A") + style - len(_TAGS))
            self.drawn[mark] = style, tag
            yield Outline(tag, style, scan.mask[index] == place + 1)


def frame_of(scan: Scan, index: int, outlines: list[Outline], has_layers: bool) -> Frame:
    """Of a B-scan only the retina's band is kept, so a quick look for text is enough."""
    series = scan.series
    pixels, is_oct = series.frames[index], series.modality == "oct"
    frame = whole_frame(scan, index, outlines, has_layers=False)
    if not (is_oct and all(_has(scan, name, index) for name in _OUTER)):
        return frame._replace(pixels=without_text(pixels))
    down = pixel_size(pixels.shape[1], series.spacing)[1]
    top = _bridged(scan.surfaces["ilm"][index]) - _ABOVE / down
    bottom = _bridged(scan.surfaces["bm"][index]) + _BELOW / down
    rows = np.arange(len(pixels))[:, None]
    kept = (rows >= top) & (rows <= bottom) & ~margins(pixels)
    # A grader may have outlined something in the vitreous.
    shown = np.flatnonzero(np.any([kept, *(each.region for each in outlines)], axis=(0, 2)))
    band = slice(shown[0], shown[-1] + 1) if shown.size else slice(0, None)
    return frame._replace(
        pixels=(without_text(pixels, trusts_calm=True) * kept)[band],
        outlines=[each._replace(region=each.region[band]) for each in outlines],
        boundaries=_boundaries(scan, index, band, has_layers),
    )


def whole_frame(scan: Scan, index: int, outlines: list[Outline], has_layers: bool) -> Frame:
    """For the logged-in viewer: nothing is cut away, so that the automatic lines can be judged."""
    series = scan.series
    stretch = STRETCH if series.modality == "oct" else 1
    lines = _boundaries(scan, index, slice(0, None), has_layers) if has_layers else []
    return Frame(series.frames[index], series.spacing, stretch, outlines, lines, sides_of(series))


def _boundaries(scan: Scan, index: int, band: slice, has_layers: bool) -> list[Boundary]:
    return [
        Boundary(tag, scan.surfaces[name][index] - band.start, is_firm)
        for name, tag in SURFACE_TAGS.items()
        if _has(scan, name, index)
        and ((is_firm := name in _OUTER or name in scan.series.surfaces) or has_layers)
    ]


def sides_of(series: Series) -> tuple[str, str]:
    """Temporal and nasal, for the left and right of a raster whose way round is known."""
    if not (series.pattern == "raster" and series.is_oriented and series.eye):
        return "", ""
    return ("T", "N") if series.eye == "OD" else ("N", "T")


def _has(scan: Scan, name: Surface, index: int) -> bool:
    return name in scan.surfaces and bool(np.isfinite(scan.surfaces[name][index]).any())


def _bridged(rows: Floats) -> Floats:
    known = np.flatnonzero(np.isfinite(rows))
    return np.interp(np.arange(len(rows)), known, rows[known])
