"""A table of eyes, each with pictures of some of the seven corneal maps."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import numpy as np

from eyevidence.evidence import UnusableInput
from eyevidence.evidence.arrays import Pixels
from eyevidence.imaging.map_pictures import read_map
from eyevidence.imaging.map_pictures.disc import SIDE, standard_pixels
from eyevidence.imaging.map_pictures.surface import QUANTITIES, BlankMap, MapName, Surface
from eyevidence.imaging.map_shape import measure_maps
from eyevidence.imaging.pictures import open_picture
from eyevidence.readers.files import content
from eyevidence.readers.image_cohort import ImageCohort, read_image_cohort

KEY = "eye_id"

_FULL_COVERAGE = 0.8
_DOUBTS = {"differences": "no readable numbers", "order": "no scale, so judged by shape alone"}


class MapEye(NamedTuple):
    """`doubts` are what the quality check found."""

    pictures: dict[MapName, Pixels]
    surfaces: dict[MapName, Surface]
    doubts: list[str]

    @property
    def measures(self) -> dict[str, float]:
        return {name: each.value for name, each in measure_maps(self.surfaces).items()}

    def showing(self, maps: Collection[MapName]) -> "MapEye":
        return self._replace(surfaces={name: self.surfaces[name] for name in maps})

    @property
    def stack(self) -> Pixels:
        """A network's input: the three channels of each map in turn, black where it is missing."""
        blank = np.zeros((SIDE, SIDE, 3), np.uint8)
        return np.dstack([self.pictures.get(name, blank) for name in QUANTITIES]).transpose(2, 0, 1)


def read_map_cohort(path: Path, *others: str) -> ImageCohort:
    cohort = read_image_cohort(path, KEY, (*QUANTITIES, *others))
    if not cohort.columns.keys() & QUANTITIES:
        raise UnusableInput(f"the table names no map: give any of {', '.join(QUANTITIES)}")
    return cohort


def files_of(cohort: ImageCohort, index: int) -> dict[MapName, Path]:
    cells = {name: cohort.columns[name][index] for name in QUANTITIES if name in cohort.columns}
    return {name: cohort.file(index, name) for name, cell in cells.items() if cell.strip()}


def read_eye(files: dict[MapName, Path]) -> MapEye:
    """A file that is no map spoils the eye. A map with too little data is only left out."""
    eye = MapEye({}, {}, [])
    for name, path in files.items():
        try:
            pixels = standard_pixels(open_picture(content(path), at_least=2 * SIDE))
            surface = read_map(pixels, name)
        except BlankMap as error:
            eye.doubts.append(f"{name}: {error}")
            continue
        except UnusableInput as error:
            raise UnusableInput(f"{name}: {error}") from None
        eye.pictures[name], eye.surfaces[name] = pixels, surface
        if surface.known in _DOUBTS:
            eye.doubts.append(f"{name}: {_DOUBTS[surface.known]}")
        if surface.coverage < _FULL_COVERAGE:
            eye.doubts.append(f"{name}: gaps in the central 6 mm")
    if not eye.surfaces:
        raise UnusableInput("; ".join(eye.doubts) or "no map is named")
    return eye
