"""Measurements from the colour maps of a Pentacam printout, as from the device's matrices."""

import re
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from math import inf, isnan, nan
from typing import get_args

import numpy as np
from msgspec.structs import replace

from eyevidence.evidence import Eye, Fact, Flag, MapKind, Source, UnusableInput
from eyevidence.evidence.facts import COLOUR_MAP, Bound, contradict
from eyevidence.evidence.units import DIOPTRE_MILLIMETRES
from eyevidence.imaging import corneal_geometry as geometry
from eyevidence.imaging.corneal_geometry import ClippedMap, Grid, Keratometry, Point
from eyevidence.imaging.map_inversion import Surface, invert
from eyevidence.imaging.ocr import cores
from eyevidence.imaging.ocr_geometry import Page
from eyevidence.imaging.printed_maps import PrintedMap, find_maps
from eyevidence.knowledge.values import measure
from eyevidence.readers import map_network
from eyevidence.readers.reading import Reading

# One standard deviation: nine in ten values lie within a step of the printed one.
UNCERTAINTY_IN_STEPS = 0.6
_APEX = Point(nan, 0.0, 0.0)
# `BFS=8.06 Float, Dia=8.00`, through which the map's own "90°" is often printed.
_SPHERE = re.compile(r"\W*[B8][FE][S5]\W*\d")
_FLOATING_8_MM = re.compile(r"[FH].*\D8\W?0+\W*$")
# The sphere's radius hardly changes what a second fit leaves, so a usual one stands in for it.
_ELEVATIONS: dict[MapKind, tuple[str, float]] = {
    "front_elevation": ("anterior_elevation", 7.7),
    "back_elevation": ("posterior_elevation", 6.4),
}
# In steps: a map that a second fit moves further than this was not drawn over the 8 mm sphere.
_SAME_SPHERE = 2.5
_MOST_OFF_SCALE = 0.02
_REPRINT = 'print it with "BFS, Float, Dia=8.00"'

Measure = Callable[[Grid], float]


def read(
    reading: Reading,
    page: Page,
    source: Source,
    eye: Eye | None,
    time: str | None,
    flags: Iterable[Flag],
) -> None:
    """Call this after adding the page's printed values. `source` names the file and the page."""
    shared = Fact(eye=eye, time=time, concept="", flags=sorted(flags), source=source)
    earlier = len(reading.maps)
    printed = digitise(reading, page, shared)
    if measured := reading.maps[earlier:]:
        grids = [Grid(each.x, each.y, each.values) for each in measured]
        map_network.read(reading, page.image, printed, measured, _with_gaps(shared, *grids))


def digitise(reading: Reading, page: Page, shared: Fact) -> dict[MapKind, PrintedMap]:
    """`shared` holds what all the page's facts have in common. Returns the maps that were found."""
    maps = find_maps(page.image)
    with ThreadPoolExecutor(cores()) as pool:
        inverted = {kind: pool.submit(invert, page.image, each) for kind, each in maps.items()}

    def map_of(kind: MapKind) -> _Map:
        return _Map(reading, page, maps[kind], inverted[kind].result(), shared)

    thinnest = None
    for kind in filter(maps.__contains__, get_args(MapKind)):
        with reading.reporting(f"page {shared.source.page}, {kind.replace('_', ' ')} map"):
            if kind == "curvature":
                map_of(kind).read_curvature()
            elif kind == "thickness":
                thinnest = map_of(kind).read_thickness()
            elif thinnest:
                map_of(kind).read_elevation(thinnest)
            else:
                raise UnusableInput("it is read at the thinnest point, which was not found")
    return maps


class _Map:
    def __init__(
        self, reading: Reading, page: Page, printed: PrintedMap, inverted: Surface, shared: Fact
    ) -> None:
        self._reading, self._page, self._printed = reading, page, printed
        self._concepts = reading.options.knowledge.concepts
        self._grid, self._scale, self._limits = inverted
        self._shared = _with_gaps(shared, self._grid)

    def read_curvature(self) -> None:
        steepest, asymmetry = geometry.steepest(self._grid), geometry.inferior_superior_asymmetry
        self._add("k_max", lambda grid: geometry.steepest(grid).value, "at_least", steepest)
        self._check("k_max")
        ring = geometry.KERATOMETRY_RADIUS
        self._add("k_flat", lambda grid: _keratometry(grid).flat, None, reach=ring)
        self._add("k_steep", lambda grid: _keratometry(grid).steep, None, reach=ring)
        worse: Bound = "at_least" if asymmetry(self._grid) > 0 else "at_most"
        self._add("inferior_superior_asymmetry", asymmetry, worse, reach=geometry.ASYMMETRY_RADIUS)
        self._add_map("k_max", steepest)

    def read_thickness(self) -> Point:
        thinnest, concept = geometry.thinnest(self._grid), "thinnest_pachymetry"
        self._add(concept, lambda grid: geometry.thinnest(grid).value, "at_most", thinnest)
        self._check(concept)
        self._add("central_corneal_thickness", _at(_APEX), "at_most")
        self._add_map(concept, thinnest)
        return thinnest

    def read_elevation(self, thinnest: Point) -> None:
        concept, radius = _ELEVATIONS[self._printed.kind]
        subtitle, at_thinnest = self._printed.subtitle, _at(thinnest)
        if not _SPHERE.match(subtitle):
            raise UnusableInput(f"its heading names no best-fit sphere; {_REPRINT}")
        as_printed = bool(_FLOATING_8_MM.search(subtitle))
        central = self._grid.values[self._grid.radius <= geometry.SPHERE_RADIUS]
        if np.isin(central, self._limits).mean() <= _MOST_OFF_SCALE:
            refitted = geometry.elevation(geometry.depth_from(self._grid, radius))
            moved = abs(at_thinnest(refitted) - at_thinnest(self._grid))
            if not as_printed or moved > _SAME_SPHERE * self._scale.step_size(0):
                off_scale = np.isin(self._grid.values, self._limits)
                self._grid = refitted.holding(np.where(off_scale, nan, refitted.values))
                self._limits = -inf, inf
        elif not as_printed:
            cause = "its sphere is not the 8 mm one, and its colours are too saturated to refit it"
            raise UnusableInput(f"{cause}; {_REPRINT}")
        if isnan(at_thinnest(self._grid)):
            raise UnusableInput("it has no value at the thinnest point")
        self._add(concept, at_thinnest, "at_least", thinnest)
        self._add_map(concept, thinnest)

    def _add(
        self, concept: str, of: Measure, worse: Bound | None, at: Point = _APEX, reach: float = 1
    ) -> None:
        """A bound is kept only on the `worse` side, where it can show disease."""
        value, bounds = of(self._grid), self._bounds(of)
        # A printed value that failed a check is reported, and nothing takes its place.
        if (
            isnan(value)
            or bounds - {worse}
            or (self._shared.eye, concept) in self._reading.rejected
        ):
            return
        spec = self._concepts[concept]
        box = self._page.original_box(self._printed.box_around(at.x, at.y, reach))
        # A difference, such as I-S, is no value on the scale: the step at its place stands in.
        level = value if self._limits[0] <= value <= self._limits[1] else _at(at)(self._grid)
        fact = replace(
            _flagged(self._shared, "off_scale") if bounds else self._shared,
            concept=concept,
            value=measure(spec, round(value, spec.decimals), None),
            unit=spec.unit,
            uncertainty=round(UNCERTAINTY_IN_STEPS * self._scale.step_size(level), 2),
            bound=worse if bounds else None,
            source=replace(
                self._shared.source, box=[round(edge, 1) for edge in box], method=COLOUR_MAP
            ),
        )
        # `Reading.add` would merge it with a printed value that it happens to equal.
        self._reading.facts.append(fact)

    def _bounds(self, of: Measure) -> set[Bound]:
        """Which way the result moves if the cells at an end of the scale lie further out."""
        values, bounds = self._grid.values, set[Bound]()
        for limit, outwards in zip(self._limits, (-1, 1), strict=True):
            change = of(self._grid.holding(values + outwards * (values == limit))) - of(self._grid)
            if abs(change) > 1e-6:
                bounds.add("at_least" if change > 0 else "at_most")
        return bounds

    def _check(self, concept: str) -> None:
        """Nothing more is taken from a map that does not give the value printed beside it."""
        place = concept, self._shared.eye, self._shared.source.page
        facts = [f for f in self._reading.facts if (f.concept, f.eye, f.source.page) == place]
        noise = self._concepts[concept].repeatability
        if noise and any(contradict(*pair, noise.sd) for pair in pairwise(facts)):
            raise UnusableInput(f"its colours do not give the printed {concept}")

    def _add_map(self, concept: str, mark: Point) -> None:
        kind, eye, time = self._printed.kind, self._shared.eye, self._shared.time
        drawn = ClippedMap(kind, eye, time, *self._grid, concept, mark[1:], self._limits)
        self._reading.maps.append(drawn)


def _flagged(fact: Fact, flag: Flag) -> Fact:
    return replace(fact, flags=sorted({*fact.flags, flag}))


def _with_gaps(fact: Fact, *grids: Grid) -> Fact:
    coverage = min(grid.coverage(geometry.SPHERE_RADIUS) for grid in grids)
    return _flagged(fact, "quality") if coverage < geometry.RELIABLE_COVERAGE else fact


def _at(point: Point) -> Measure:
    return lambda grid: float(grid.at(point.x, point.y))


def _keratometry(power: Grid) -> Keratometry:
    radii = power.holding(DIOPTRE_MILLIMETRES / power.values)
    return geometry.keratometry(radii) or Keratometry(nan, nan, nan)
