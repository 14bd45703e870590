"""Pentacam CSV matrix exports. Every measurement comes from a grid, never from the footer."""

import re
from math import isnan
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from eyevidence.evidence import (
    CornealMap,
    Eye,
    Flag,
    MapKind,
    Patient,
    Source,
    UnusableInput,
    quote,
)
from eyevidence.imaging import corneal_geometry as geometry
from eyevidence.imaging.corneal_geometry import Grid, Point
from eyevidence.readers.dates import parse_birth_date, parse_time, shown_order
from eyevidence.readers.pentacam_export import Export, Matrix, parse, separator_of
from eyevidence.readers.reading import Reading
from eyevidence.readers.table_headers import eyes_in_cell

DEVICE = "Pentacam"

# The device names its files <patient>_<eye>_<DDMMYYYY>_<HHMM>_<kind>.CSV.
_FILE_NAME = re.compile(r"(.+)_(OD|OS)_\d{8}_\d{4,6}_(?:CUR|ELE|PAC)", re.IGNORECASE)
# A curvature grid holds radii of a few mm; a height grid, depths of hundreds of µm.
_LARGEST_RADIUS = 25
_SMALLEST_RADIUS = 2


def recognises(text: str) -> bool:
    return bool(separator_of(text))


def read(reading: Reading, text: str) -> None:
    export = parse(text, separator_of(text) or ";")
    exam = _Exam(reading, export)
    front, back, thickness = map(export.matrices.get, ("front", "back", ""))
    if thickness:
        exam.read_thickness(thickness)
    elif not (front and back):
        raise UnusableInput("the export is truncated: it has no grid for the back surface")
    elif _holds_radii(_covered(front)):
        exam.read_curvature(front, back)
    else:
        exam.read_heights(front, _covered(back))
    exam.read_patient()


def _covered(matrix: Matrix) -> Matrix:
    if matrix.grid.coverage(geometry.SPHERE_RADIUS) < geometry.MINIMUM_COVERAGE:
        raise UnusableInput("too little of the central 8 mm holds data; repeat the scan")
    return matrix


def _holds_radii(matrix: Matrix) -> bool:
    values = matrix.grid.values
    if np.nanmedian(np.abs(values)) > _LARGEST_RADIUS:
        return False
    if np.nanmin(values[matrix.grid.radius <= geometry.SPHERE_RADIUS]) < _SMALLEST_RADIUS:
        raise UnusableInput("the grid holds neither radii in mm nor depths in µm")
    return True


class _Exam:
    def __init__(self, reading: Reading, export: Export) -> None:
        self._reading, self._footer = reading, export.footer
        self._source = Source(file=reading.file, device=DEVICE, software=self._text("version"))
        self._file_name = _FILE_NAME.fullmatch(Path(reading.file).stem)
        dates = list(filter(None, map(self._text, ("date", "dateofbirth", "file_date"))))
        # The device writes DD-MM-YYYY. Any other spelling was made by a spreadsheet.
        usual = "dmy" if all("-" in date for date in dates) else reading.options.date_order
        self._date_order = shown_order(dates) or usual
        self._eye = self._read_eye()
        self._time = self._read_time()
        status, error = self._text("qs_status"), self._text("qs_error")
        if not status:
            reading.report(
                "the export has no quality status and may be truncated; it cannot clear an eye"
            )
        gaps = any(
            matrix.grid.coverage(geometry.SPHERE_RADIUS) < geometry.RELIABLE_COVERAGE
            for matrix in export.matrices.values()
        )
        passed = (status or "").upper() == "OK" and error in (None, "0") and not gaps
        self._flags: list[Flag] = [] if passed else ["quality"]

    def read_curvature(self, front: Matrix, back: Matrix) -> None:
        radii = front.grid.holding(np.where(front.grid.values > 0, front.grid.values, np.nan))
        power = geometry.axial_power(radii)
        steepest = geometry.steepest(power)
        self._add("k_max", steepest.value, front.cell_at(*steepest[1:]), "steepest_cell")
        ring = front.cells_within(geometry.KERATOMETRY_RADIUS)
        if k := geometry.keratometry(radii):
            self._add("k_flat", k.flat, ring, "keratometry_ring")
            self._add("k_flat_axis", k.flat_axis, ring, "keratometry_ring")
            self._add("k_steep", k.steep, ring, "keratometry_ring")
            self._add("k_steep_axis", k.steep_axis, ring, "keratometry_ring")
        self._add(
            "inferior_superior_asymmetry",
            geometry.inferior_superior_asymmetry(power),
            front.cells_within(geometry.ASYMMETRY_RADIUS),
            "asymmetry_points",
        )
        self._add(
            "back_to_front_radius_ratio",
            geometry.radius_ratio(radii, back.grid),
            back.cells_within(geometry.KERATOMETRY_RADIUS),
            "radius_ratio",
        )
        self._add_map("curvature", power, "k_max", steepest)

    def read_thickness(self, thickness: Matrix) -> None:
        grid = _covered(thickness).grid
        thinnest = geometry.thinnest(grid)
        cell = thickness.cell_at(*thinnest[1:])
        self._add("thinnest_pachymetry", thinnest.value, cell, "thinnest_cell")
        centre = float(grid.at(0.0, 0.0))
        self._add("central_corneal_thickness", centre, thickness.cell_at(0, 0), "apex_cell")
        self._add_map("thickness", grid, "thinnest_pachymetry", thinnest)

    def read_heights(self, front: Matrix, back: Matrix) -> None:
        if front.grid.values.shape != back.grid.values.shape:
            raise UnusableInput("the front and back grids differ in size")
        thinnest = geometry.thinnest_from_depths(front.grid, back.grid)
        surfaces: list[tuple[Matrix, str, MapKind]] = [
            (front, "anterior_elevation", "front_elevation"),
            (back, "posterior_elevation", "back_elevation"),
        ]
        for matrix, concept, kind in surfaces:
            elevation = geometry.elevation(matrix.grid)
            value = float(elevation.at(*thinnest[1:]))
            self._add(concept, value, matrix.cell_at(*thinnest[1:]), "best_fit_sphere")
            self._add_map(kind, elevation, concept, thinnest)
        for matrix, side in ((front, "anterior"), (back, "posterior")):
            radius, cell = (
                geometry.zone_radius(matrix.grid, thinnest),
                matrix.cell_at(*thinnest[1:]),
            )
            self._add(f"{side}_radius_of_curvature", radius, cell, "zone_radius")

    def read_patient(self) -> None:
        name = " ".join(filter(None, map(self._text, ("lastname", "firstname"))))
        patient_id, born = self._text("patientid"), None
        if not (name or patient_id) and self._file_name:
            name = self._file_name[1].replace("_", " ")
        if text := self._text("dateofbirth"):
            with self._reading.reporting("birth date"):
                born = parse_birth_date(text, self._date_order)
        patient = Patient(patient_id, name or None, born)
        self._reading.add_patient(patient, self._time, self._footer_source("dateofbirth"))
        self._reading.add_sex(self._text("sex") or "", self._time, self._footer_source("sex"))

    def _text(self, key: str) -> str | None:
        return entry.text if (entry := self._footer.get(key)) else None

    def _footer_source(self, key: str) -> Source:
        entry = self._footer.get(key)
        return replace(self._source, cell=entry.cell, text=entry.text) if entry else self._source

    def _read_eye(self) -> Eye | None:
        stated = self._text("eye")
        if stated and len(eyes_in_cell(stated)) != 1:
            raise UnusableInput(f"{quote(stated)} is not an eye")
        eyes = {
            *eyes_in_cell(stated or ""),
            *eyes_in_cell(self._file_name[2] if self._file_name else ""),
        }
        if len(eyes) > 1:
            raise UnusableInput("the file's name and its content give different eyes")
        return eyes.pop() if eyes else None

    def _read_time(self) -> str | None:
        if date := self._text("date"):
            with self._reading.reporting("exam date"):
                return parse_time(f"{date} {self._text('time') or ''}", self._date_order)
        return None

    def _add(self, concept: str, value: float, cell: str, method: str) -> None:
        if isnan(value):
            self._reading.reject(self._eye, concept, f"the grid has gaps in {cell}")
            return
        decimals = self._reading.options.knowledge.concepts[concept].decimals
        source = replace(self._source, cell=cell, method=method)
        self._reading.add_measurement(
            concept,
            round(value, decimals),
            source,
            eye=self._eye,
            time=self._time,
            flags=self._flags,
        )

    def _add_map(self, kind: MapKind, grid: Grid, concept: str, mark: Point) -> None:
        self._reading.maps.append(CornealMap(kind, self._eye, self._time, *grid, concept, mark[1:]))
