"""Heidelberg's raw export: a header, an SLO image, then each B-scan after its own header.

The layout is fixed, and is read in place so that it needs no extra. The tests hold it to eyepy.
"""

import struct
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from eyevidence.evidence import Patient, Source, UnusableInput
from eyevidence.evidence.scans import Pattern, Series, Surfaces
from eyevidence.evidence.words import eyes_named
from eyevidence.readers.reading import Reading
from eyevidence.readers.series.geometry import arranged
from eyevidence.readers.series.handover import (
    SMALLEST_SIDE,
    as_stored,
    check_dimensions,
    hand_over,
    slo_beside,
    spacing_from_mm,
    text_in,
)
from eyevidence.readers.series.levels import from_reflectivity
from eyevidence.readers.series.surfaces import HEIDELBERG, within_image

DEVICE = "Spectralis"

_HEADER = struct.Struct("<12s3I3d2I2d12x4sQiI36x24sd28xd")
_HEADER_BYTES = 2048
_B_SCAN_HEADER = np.dtype([("", "V16"), ("ends", "<f8", (2, 2)), ("surfaces", "<u4", 2)])
_PATTERNS: dict[int, Pattern] = {1: "line", 2: "circle", 3: "raster", 4: "raster", 5: "radial"}
_DAY_ZERO = date(1899, 12, 30)
_DAYS_FROM_1601 = (_DAY_ZERO - date(1601, 1, 1)).days
_TICKS_A_DAY = 864 * 10**9
_DAMAGED = "the Heidelberg .vol file is truncated or damaged"


class _Header(NamedTuple):
    version: bytes
    columns: int
    slices: int
    rows: int
    across: float
    between: float
    down: float
    slo_columns: int
    slo_rows: int
    slo_across: float
    slo_down: float
    eye: bytes
    exam_ticks: int
    pattern: int
    b_scan_header_bytes: int
    patient: bytes
    born: float
    visit: float


def read(reading: Reading) -> None:
    data = reading.data
    if len(data) < _HEADER_BYTES:
        raise UnusableInput(_DAMAGED)
    header = _Header(*_HEADER.unpack_from(data))
    check_dimensions(header.slices, header.rows, header.columns)
    start = _HEADER_BYTES + header.slo_rows * header.slo_columns
    size = header.b_scan_header_bytes + 4 * header.rows * header.columns
    end = start + header.slices * size
    if len(data) < end or header.b_scan_header_bytes < _B_SCAN_HEADER.itemsize:
        raise UnusableInput(_DAMAGED)
    if len(data) >= end + size:
        raise UnusableInput("the Heidelberg .vol file holds more than its header declares")
    scans = _b_scans(reading, header, range(start, end, size))
    patient = Patient(text_in(header.patient) or None, None, _day(header.born))
    reading.add_patient(patient, scans.time, scans.source)
    hand_over(reading, scans)
    if min(header.slo_rows, header.slo_columns) >= SMALLEST_SIDE:
        slo = np.ndarray((1, header.slo_rows, header.slo_columns), np.uint8, data, _HEADER_BYTES)
        spacing = spacing_from_mm(header.slo_across, header.slo_down)
        hand_over(reading, slo_beside(scans, slo.copy(), spacing))


def _b_scans(reading: Reading, header: _Header, starts: range) -> Series:
    data, shape = reading.data, (header.rows, header.columns)
    frames = np.empty((len(starts), *shape), np.uint8)
    stored = [np.ndarray(shape, "<f4", data, at + header.b_scan_header_bytes) for at in starts]
    for index, values in enumerate(stored):
        frames[index] = from_reflectivity(values)
    own = np.ndarray(len(starts), _B_SCAN_HEADER, data, starts.start, (starts.step,))
    eyes = eyes_named(text_in(header.eye))
    series = Series(
        modality="oct",
        frames=frames,
        stored=as_stored(reading, stored, frames),
        eye=eyes[0] if len(eyes) == 1 else None,
        time=_day(header.visit) or _day(header.exam_ticks / _TICKS_A_DAY - _DAYS_FROM_1601),
        source=Source(file=reading.file, device=DEVICE, software=text_in(header.version)),
        spacing=spacing_from_mm(header.across, header.down, header.between),
        pattern=_PATTERNS.get(header.pattern),
        surfaces=_surfaces(data, header, starts, own["surfaces"].tolist()),
    )
    if series.pattern == "circle":
        return replace(series, target="disc")
    return arranged(series, own["ends"], unit=1000)


def _surfaces(data: bytes, header: _Header, starts: range, places: list[list[int]]) -> Surfaces:
    """`places` are each B-scan's number of surfaces, and where in its header they begin."""
    found = {name: np.zeros((len(starts), header.columns)) for name in HEIDELBERG.values()}
    for index, (start, (count, offset)) in enumerate(zip(starts, places, strict=True)):
        if offset + 4 * count * header.columns > header.b_scan_header_bytes:
            raise UnusableInput(_DAMAGED)
        stored = np.ndarray((count, header.columns), "<f4", data, start + offset)
        for number, name in HEIDELBERG.items():
            if number < count:
                # Some of the bit patterns that are no number make NumPy warn.
                with np.errstate(invalid="ignore"):
                    found[name][index] = stored[number]
    return within_image(found, header.rows)


def _day(days: float) -> str | None:
    """From 1901 to 2100: anonymisers leave zero."""
    return (_DAY_ZERO + timedelta(int(days))).isoformat() if 366 < days < 73_400 else None
