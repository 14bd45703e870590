"""Imaging files to series. One module per format."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Literal

Format = Literal["dicom", "vol", "e2e", "topcon"]

# Enough of a file to tell its format, which loads no library.
HEAD_BYTES = 1024
MAX_SCAN_BYTES = 400_000_000
SIDECAR_FORMAT = "eyevidence-scan"
MAX_SIDECAR_BYTES = 1_000_000

_OPENS_AS_JSON = re.compile(rb"\W{0,16}\{")
_SIDECAR_MARK = re.compile(rb'"format"\s*:\s*"%b"' % SIDECAR_FORMAT.encode())
_SIGNATURES: dict[Format, tuple[bytes, ...]] = {
    "vol": (b"HSF-OCT-",),
    "e2e": (b"CMDb\0", b"E2EMultipleVolumeFile"),
    "topcon": (b"FOCTFD", b"FOCTFA"),
}
# Ophthalmic photographs (.1, .2), tomography (.4) and wide-field images (.5, .6), other
# photographs, ultrasound, and secondary captures.
_CLASSES = tuple(
    f"1.2.840.10008.5.1.4.1.1.{end}".encode()
    for end in (*(f"77.1.5.{n}" for n in "12456"), "77.1.4", "6.1", "3.1", "7.2", "7.3", "7.4")
)
_PLAIN_CAPTURE = b"1.2.840.10008.5.1.4.1.1.7\0"


def head_of(path: Path, size: int = HEAD_BYTES) -> bytes:
    """Empty for what cannot be read, which is reported when its content is asked for."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(size)
    return b""


def is_dicom(data: bytes) -> bool:
    return data[128:132] == b"DICM"


def is_json(data: bytes) -> bool:
    return bool(_OPENS_AS_JSON.match(data))


def is_sidecar(data: bytes) -> bool:
    """Without its zeros, UTF-16 reads as ASCII."""
    return is_json(data) and bool(
        _SIDECAR_MARK.search(data[:MAX_SIDECAR_BYTES].replace(b"\0", b""))
    )


def format_of(data: bytes) -> Format | None:
    head = data[:HEAD_BYTES]
    if is_dicom(head):
        return "dicom" if any(each in head for each in (*_CLASSES, _PLAIN_CAPTURE)) else None
    return next((name for name, marks in _SIGNATURES.items() if head.startswith(marks)), None)
