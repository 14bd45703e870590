"""Topcon's .fda and .fds: a list of named chunks, for one scan of one eye.

They are read here because oct-converter 0.7 does not run on current NumPy.
"""

import io
import struct
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from msgspec.structs import replace
from PIL import Image

from eyevidence.evidence import Eye, Patient, Source, UnusableInput
from eyevidence.evidence.arrays import Floats, Pixels
from eyevidence.evidence.scans import Pattern, Series, Spacing, Surface
from eyevidence.imaging.pictures import check_size
from eyevidence.readers import photographs
from eyevidence.readers.reading import Reading
from eyevidence.readers.series.handover import (
    SMALLEST_SIDE,
    as_stored,
    check_dimensions,
    day_or_none,
    hand_over,
    name_or_none,
    spacing_from_mm,
    text_in,
)
from eyevidence.readers.series.levels import eight_bit
from eyevidence.readers.series.surfaces import within_image
from eyevidence.readers.series.targets import target_named

_Chunks = dict[str, list[memoryview]]

_FIRST_CHUNK_AT = 15
_MOST_CHUNKS = 10_000
_EYES: dict[int, Eye] = {0: "OD", 1: "OS"}
_SEXES = {1: "M", 2: "F"}
_PATTERNS: dict[int, Pattern] = {2: "raster", 3: "radial"}
# Topcon's line at the RPE is that band's inner edge, which is not the `rpe` surface.
_SURFACES: dict[str, Surface] = {
    "RETINA_1": "ilm", "RETINA_2": "ez", "RETINA_4": "bm", "MULTILAYERS_1": "ilm",
    "MULTILAYERS_2": "rnfl", "MULTILAYERS_5": "ez", "MULTILAYERS_7": "bm",
    "MULTILAYERS_10": "choroid",
}  # fmt: skip
_DAMAGE = IndexError, OSError, TypeError, ValueError, struct.error, Image.DecompressionBombError
_DAMAGED = "the Topcon file is truncated or damaged"


def read(reading: Reading) -> None:
    try:
        chunks = _chunks(memoryview(reading.data))
        target_named(" ".join(name for name in chunks if name.startswith("RESULT_")))
        series = _with_surfaces(_b_scans(reading, chunks), chunks)
        _read_patient(reading, chunks, series)
        photograph = _photograph(chunks)
    except _DAMAGE:
        raise UnusableInput(_DAMAGED) from None
    hand_over(reading, series)
    if photograph:
        eye, time = series.eye or reading.options.eye, series.time or reading.options.time
        with reading.reporting("its photograph"):
            photographs.read(reading, photograph, series.source, eye, time)


def _chunks(data: memoryview) -> _Chunks:
    chunks: _Chunks = defaultdict(list)
    at = _FIRST_CHUNK_AT
    for _ in range(_MOST_CHUNKS):
        if not data[at]:
            return dict(chunks)
        name, size = struct.unpack_from(f"<x{data[at]}sI", data, at)
        at += 1 + len(name) + 4 + size
        chunks[text_in(name).removeprefix("@")].append(data[at - size : at])
    raise UnusableInput(_DAMAGED)


def _fields(chunks: _Chunks, layouts: dict[str, str]) -> tuple[Any, ...]:
    """From whichever version of a chunk the file has."""
    found = (
        struct.unpack_from(f"<{form}", chunks[name][0])
        for name, form in layouts.items()
        if name in chunks
    )
    return next(found, ())


def _source(reading: Reading, chunks: _Chunks) -> Source:
    model = _fields(chunks, {f"HW_INFO_0{version}": "16s" for version in "321"})
    version = _fields(chunks, {"MAIN_MODULE_INFO": "128x4H"})
    device = "".join(map(text_in, model)) or "Topcon"
    return Source(file=reading.file, device=device, software=".".join(map(str, version)) or None)


def _b_scans(reading: Reading, chunks: _Chunks) -> Series:
    kept = None
    if header := _fields(chunks, {"IMG_JPEG": "B8x3I"}):
        mode, columns, rows, count = header
        check_dimensions(count, rows, columns)
        frames = _compressed(chunks["IMG_JPEG"][0][25:], (count, rows, columns))
    elif header := _fields(chunks, {"IMG_SCAN_03": "B2I4xI", "IMG_MOT_COMP_03": "B2I4xI"}):
        mode, columns, rows, count = header
        check_dimensions(count, rows, columns)
        chunk = chunks.get("IMG_SCAN_03", chunks.get("IMG_MOT_COMP_03", []))[0]
        # The header's length differs between versions, and the voxels come last.
        stored = np.ndarray(
            (count, rows, columns), "<u2", chunk, len(chunk) - 2 * count * rows * columns
        )
        # Values are logarithms, so their noise lies far above zero.
        frames = eight_bit(list(stored), 16, floor=int(np.percentile(stored[count // 2], 10)))
        kept = as_stored(reading, list(stored), frames)
    else:
        raise UnusableInput("the Topcon file holds no B-scans of a known kind")
    side, *day = _fields(chunks, {"CAPTURE_INFO_02": "B105x3H", "CAPTURE_INFO": "B3H"}) or (
        None,
        0,
        0,
        0,
    )
    spacing = Spacing()
    if extent := _fields(chunks, {"PARAM_SCAN_04": "12x3d", "PARAM_SCAN_02": "21x3d"}):
        width, height, down = extent
        spacing = spacing_from_mm(width / columns, down / 1000, count > 1 and height / count)
    return Series(
        modality="oct",
        frames=frames,
        eye=_EYES.get(side),
        time=day_or_none(*day),
        stored=kept,
        source=_source(reading, chunks),
        spacing=spacing,
        pattern=_PATTERNS.get(mode, "line"),
    )


def _compressed(data: memoryview, shape: tuple[int, int, int]) -> Pixels:
    count, rows, columns = shape
    parts, at = [], 0
    for _ in range(count):
        (size,) = struct.unpack_from("<I", data, at)
        at += 4 + size
        parts.append(data[at - size : at])
    if at < len(data):
        raise UnusableInput("the Topcon file holds more B-scans than its header declares")

    def decoded(part: memoryview) -> Pixels:
        image = _opened(part)
        if image.size != (columns, rows):
            raise UnusableInput("its B-scans are not of the size that its header declares")
        return np.asarray(image.convert("L"))

    # JPEG 2000 is slow, and Pillow decodes it without holding the interpreter.
    with ThreadPoolExecutor() as pool:
        return np.stack(list(pool.map(decoded, parts)))


def _opened(data: memoryview) -> Image.Image:
    return Image.open(io.BytesIO(data), formats=("JPEG2000", "JPEG"))


def _with_surfaces(series: Series, chunks: _Chunks) -> Series:
    count, rows, columns = series.frames.shape
    found: dict[Surface, Floats] = {}
    for chunk in chunks.get("CONTOUR_INFO", []):
        name, is_float, width, height = struct.unpack_from("<20sH2I", chunk)
        if surface := _SURFACES.get(text_in(name)):
            if (height, width) != (count, columns):
                fault = f"it has {count} × {columns} A-scans, but surfaces for {height} × {width}"
                return replace(series, faults=[fault])
            from_bottom = np.ndarray((height, width), "<f8" if is_float else "<u2", chunk, 34)
            found[surface] = rows - from_bottom.astype(float)
    return replace(series, surfaces=within_image(found, rows))


def _read_patient(reading: Reading, chunks: _Chunks, series: Series) -> None:
    """Later versions of the chunk are enciphered."""
    if fields := _fields(chunks, {"PATIENT_INFO_02": "32s32s32s8xB3H"}):
        number, first, last, sex, *born = fields
        name = name_or_none(text_in(first), text_in(last))
        patient = Patient(text_in(number) or None, name, day_or_none(*born))
        reading.add_patient(patient, series.time, series.source)
        reading.add_sex(_SEXES.get(sex, ""), series.time, series.source)


def _photograph(chunks: _Chunks) -> Image.Image | None:
    """Its channels are stored as blue, green, red."""
    size = _fields(chunks, {"IMG_FUNDUS": "2I", "IMG_OBS": "2I"})
    if min(size, default=0) < SMALLEST_SIDE:
        return None
    if "IMG_FUNDUS" in chunks:
        stored = _opened(chunks["IMG_FUNDUS"][0][24:])
        check_size(*stored.size)
    else:
        check_size(*size)
        stored = Image.frombytes("RGB", size, bytes(chunks["IMG_OBS"][0][21:]))
    return Image.merge("RGB", stored.convert("RGB").split()[::-1])
