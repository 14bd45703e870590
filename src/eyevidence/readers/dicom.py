"""Opening a DICOM file safely."""

import io
import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

import pydicom
from pydicom.dataelem import RawDataElement
from pydicom.errors import BytesLengthException, InvalidDicomError
from pydicom.uid import DeflatedExplicitVRLittleEndian

from eyevidence.evidence import UnusableInput

MAX_INFLATED_BYTES = 100_000_000

_META_START = 144
_UNDEFINED_LENGTH = 0xFFFFFFFF
# pydicom finds an unknown value representation not implemented.
_DAMAGE = (
    BytesLengthException, InvalidDicomError, EOFError, OSError, NotImplementedError, struct.error,
    zlib.error, RecursionError,
)  # fmt: skip


@contextmanager
def opened(data: bytes) -> Iterator[pydicom.Dataset]:
    """pydicom parses lazily, so damage can show at any point within the block."""
    try:
        # Its warnings quote values, which may identify the patient.
        with warnings.catch_warnings(action="ignore"):
            _refuse_huge(data)
            dataset = pydicom.dcmread(io.BytesIO(data))
            if not len(dataset) or any(map(_is_cut_short, dataset.elements())):
                raise EOFError
            yield dataset
    except _DAMAGE:
        raise UnusableInput("the DICOM file is truncated or damaged") from None


def _is_cut_short(element: object) -> bool:
    return isinstance(element, RawDataElement) and (
        len(element.value or b"") < element.length < _UNDEFINED_LENGTH
    )


def _refuse_huge(data: bytes) -> None:
    """pydicom inflates a deflated file whole, however large it turns out."""
    end = _META_START + struct.unpack_from("<I", data, _META_START - 4)[0]
    if DeflatedExplicitVRLittleEndian.encode() in data[:end]:
        inflated = zlib.decompressobj(-zlib.MAX_WBITS).decompress(data[end:], MAX_INFLATED_BYTES)
        if len(inflated) == MAX_INFLATED_BYTES:
            raise UnusableInput(f"too large: it unpacks to over {MAX_INFLATED_BYTES // 10**6} MB")
