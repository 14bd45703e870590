"""Heidelberg's archive export, whose records eyepy parses: any patients, visits and series.

It holds the axial spacing alone. Positions are in degrees, and the millimetres that libraries give
for them are those of an average eye, which count as missing.
"""

import io
import struct
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import numpy as np
from msgspec.structs import replace

from eyevidence.evidence import Eye, Patient, Source, UnusableInput
from eyevidence.evidence.arrays import Pixels
from eyevidence.evidence.scans import Modality, Series, Surfaces
from eyevidence.readers.reading import Reading
from eyevidence.readers.series.geometry import arranged
from eyevidence.readers.series.handover import (
    as_stored,
    check_dimensions,
    day_or_none,
    hand_over,
    name_or_none,
    spacing_from_mm,
)
from eyevidence.readers.series.heidelberg_vol import DEVICE
from eyevidence.readers.series.levels import from_reflectivity
from eyevidence.readers.series.surfaces import HEIDELBERG, within_image
from eyevidence.readers.series.targets import target_named

# The kinds of record.
_PATIENT, _EYE, _STRUCTURE, _EN_FACE_KIND = 9, 11, 9005, 9007
_B_SCAN_HEADER, _EXAM_TIME, _SURFACE, _IMAGE = 10004, 10005, 10019, 0x40000000
_EN_FACE, _B_SCAN = 0x02010201, 0x02200201
_CIRCLE = 2
_RECORD_HEADER_BYTES = 60
_IMAGE_HEADER = struct.Struct("<4xI4x2I")
_LAST_DIRECTORY_AT = 76
_DAMAGED = "the Heidelberg .e2e file is truncated or damaged"

# The directory's entries of one patient, visit and series, by kind of record.
_Entries = dict[int, list[Any]]


def read(reading: Reading) -> None:
    # An export of several volumes has a preamble, which its offsets leave out.
    data = reading.data if reading.data.startswith(b"CMDb") else reading.data[64:]
    last = int.from_bytes(data[_LAST_DIRECTORY_AT : _LAST_DIRECTORY_AT + 4], "little")
    if not 0 < last < len(data):
        raise UnusableInput(f"{_DAMAGED}: its directory is missing")
    try:
        from construct import ConstructError

        archive = _Archive(data)
    except ImportError:
        raise UnusableInput(
            "Heidelberg .e2e files need an extra: pip install 'eyevidence[e2e]'; "
            "or export the scan as .vol or DICOM"
        ) from None
    try:
        groups = archive.directory(last)
        for (patient, _, _), entries in sorted(groups.items()):
            if _IMAGE in entries:
                owner = groups.get((patient, -1, -1), {})
                with reading.reporting("one of its series"):
                    _read_series(reading, archive, entries, owner)
    except (ConstructError, OverflowError, struct.error):
        raise UnusableInput(_DAMAGED) from None


class _Archive:
    def __init__(self, data: bytes) -> None:
        from eyepy.io.he import e2e_format

        self._data, self._file, self._formats = data, io.BytesIO(data), e2e_format

    def directory(self, position: int) -> dict[tuple[int, int, int], _Entries]:
        """Each part names the one before. eyepy's own walk stops silently where a file is cut."""
        groups: dict[tuple[int, int, int], _Entries] = defaultdict(dict)
        seen = set()
        while position:
            seen.add(position)
            self._file.seek(position)
            part = self._formats.header_format.parse_stream(self._file)
            if part.magic2 != "MDbDir" or part.prev in seen or part.num_entries > 512:
                raise UnusableInput(_DAMAGED)
            for _ in range(part.num_entries):
                entry = self._formats.folderheader_format.parse_stream(self._file)
                if entry.start + _RECORD_HEADER_BYTES + entry.size > len(self._data):
                    raise UnusableInput(_DAMAGED)
                if entry.start > entry.pos:
                    key = entry.patient_id, entry.study_id, entry.series_id
                    groups[key].setdefault(int(entry.type), []).append(entry)
            position = part.prev
        return groups

    def records(self, entries: _Entries, kind: int) -> Iterator[tuple[int, Any]]:
        """With each one's slice. Some formats read to the end of what they are given."""
        for entry in sorted(entries.get(kind, []), key=lambda entry: entry.slice_id):
            record = self._data[entry.start : entry.start + _RECORD_HEADER_BYTES + entry.size]
            parsed = self._formats.datacontainer_format.parse(record)
            if int(parsed.header.type) != kind or parsed.item is None:
                raise UnusableInput(f"{_DAMAGED}: a record is not what its directory says")
            yield entry.slice_id, parsed.item

    def texts(self, entries: _Entries, kind: int) -> list[str]:
        return [text for _, record in self.records(entries, kind) for text in record.text]

    def images(self, entries: _Entries, kind: int) -> dict[int, Any]:
        """By slice, as stored. eyepy reverses the bits of a B-scan's mantissas."""
        found = {}
        for entry in sorted(entries[_IMAGE], key=lambda entry: entry.slice_id):
            start = entry.start + _RECORD_HEADER_BYTES
            own_kind, rows, columns = _IMAGE_HEADER.unpack_from(self._data, start)
            dtype = np.dtype("<u2" if kind == _B_SCAN else "u1")
            if own_kind == kind:
                if _IMAGE_HEADER.size + rows * columns * dtype.itemsize > entry.size:
                    raise UnusableInput("an image is smaller than its header declares")
                start += _IMAGE_HEADER.size
                found[entry.slice_id] = np.ndarray((rows, columns), dtype, self._data, start)
        if len(shapes := {image.shape for image in found.values()}) > 1:
            raise UnusableInput("its images differ in size")
        if found:
            check_dimensions(len(found), *shapes.pop())
        return found


def _read_series(reading: Reading, archive: _Archive, entries: _Entries, owner: _Entries) -> None:
    headers = dict(archive.records(entries, _B_SCAN_HEADER))
    times = [
        *(record.examination_time for _, record in archive.records(entries, _EXAM_TIME)),
        *(header.acquisitionTime for header in headers.values()),
    ]
    days = (day_or_none(*datetime.fromisoformat(each).timetuple()[:3]) for each in times)
    time, eye = next(filter(None, days), None), _eye(archive, entries)
    target = target_named(" ".join(archive.texts(entries, _STRUCTURE)))
    source = Source(file=reading.file, device=DEVICE)
    for _, record in archive.records(owner, _PATIENT):
        # No library has settled how the birth date is coded.
        name = name_or_none(record.firstname, record.surname)
        reading.add_patient(Patient(record.patient_id.strip() or None, name), time, source)
        reading.add_sex(record.sex, time, source)

    def series(modality: Modality, frames: Pixels) -> Series:
        return Series(modality=modality, frames=frames, eye=eye, time=time, source=source)

    if stored := archive.images(entries, _B_SCAN):
        if not set(stored) <= set(headers):
            raise UnusableInput("a B-scan has no header")
        codes = list(stored.values())
        frames = _grey(codes)
        scans = replace(
            series("oct", frames),
            stored=as_stored(reading, codes, frames),
            target=target,
            surfaces=_surfaces(archive, entries, list(stored), frames),
        )
        hand_over(reading, _placed(scans, [headers[each] for each in stored]))
    if stored := archive.images(entries, _EN_FACE):
        has_dye = {"FA", "ICGA"} & set(archive.texts(entries, _EN_FACE_KIND))
        frames = np.stack(list(stored.values()))
        hand_over(reading, series("angiography" if has_dye else "slo", frames))


def _eye(archive: _Archive, entries: _Entries) -> Eye | None:
    sides = {chr(record.laterality) for _, record in archive.records(entries, _EYE)}
    if sides >= {"R", "L"}:
        raise UnusableInput("its header names both eyes")
    return "OD" if "R" in sides else "OS" if "L" in sides else None


def _grey(stored: list[Any]) -> Pixels:
    """A pixel is a float without a sign: six bits of exponent and ten of mantissa."""
    codes = np.arange(2**16)
    table = from_reflectivity(np.ldexp(1 + codes % 1024 / 1024, codes // 1024 - 63))
    return np.stack([table[image] for image in stored])


def _surfaces(archive: _Archive, entries: _Entries, slices: list[int], frames: Pixels) -> Surfaces:
    _, rows, columns = frames.shape
    found = {name: np.zeros((len(slices), columns)) for name in HEIDELBERG.values()}
    for number, record in archive.records(entries, _SURFACE):
        if record.id in HEIDELBERG and number in slices and record.width == columns:
            with np.errstate(invalid="ignore"):
                found[HEIDELBERG[record.id]][slices.index(number)] = record.data
    return within_image(found, rows)


def _placed(series: Series, headers: list[Any]) -> Series:
    first = headers[0]
    series = replace(series, spacing=spacing_from_mm(None, first.scale_y))
    if first.n_bscans > len(headers):
        fault = f"it holds {len(headers)} of its {first.n_bscans} B-scans"
        series = replace(series, faults=[fault])
    if any(header.scan_pattern == _CIRCLE for header in headers):
        return replace(series, pattern="circle", target="disc")
    ends = [[(each.start_x, each.start_y), (each.end_x, each.end_y)] for each in headers]
    return arranged(series, np.array(ends), unit=None)
