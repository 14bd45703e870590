"""Paths to readings. One damaged file does not stop the rest."""

import hashlib
import os
import re
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path

from eyevidence.evidence import Unrecognised, UnusableInput, UsageError
from eyevidence.evidence.errors import UnknownPicture
from eyevidence.evidence.photographs import SCORE
from eyevidence.evidence.scans import FLUIDS
from eyevidence.imaging import PICTURE_SIGNATURES
from eyevidence.readers import formats
from eyevidence.readers.outline_pairs import OutlineFiles
from eyevidence.readers.reading import Reading, ReadOptions
from eyevidence.readers.series import MAX_SCAN_BYTES, format_of, head_of
from eyevidence.readers.series.stacks import Stack, stacks_in

MAX_FILE_BYTES = 100_000_000

_PASSED_OVER = re.compile(
    r"(\.|~\$|__MACOSX).*|thumbs\.db|desktop\.ini|dicomdir"
    r"|.+_(physician|patient|report)\.(en|zh)\.(html|pdf|json)",
    re.IGNORECASE,
)


def read_paths(paths: Iterable[str], options: ReadOptions) -> Iterator[Reading]:
    """One reading per file, or per series of files under the name of its first.

    A file that cannot be used has one problem and nothing else.
    """
    outlines = OutlineFiles(list(files_in(paths)))
    for stack in stacks_in(outlines.others, options):
        file = stack.files[0]
        # A name in another encoding cannot be written to JSON as it is.
        name = os.fsencode(file).decode(errors="backslashreplace")
        try:
            reading = Reading(name, b"", options.for_file(file))
            outlines.refuse_unplaced(file)
            _read(reading, stack)
            outlines.apply(reading, stack.files)
            if not (reading.facts or reading.scans or reading.problems or reading.is_note):
                raise UnusableInput("no values found")
        except UsageError:
            raise
        except Exception as error:
            reading = _unusable(Reading(name, b"", options.for_file(file)), stack, error)
        yield reading


def _unusable(reading: Reading, stack: Stack, error: Exception) -> Reading:
    reading.report(cause_of(error))
    reading.is_unrecognised = isinstance(error, UnknownPicture)
    if not isinstance(error, Unrecognised):
        # It may have been the photograph that showed disease, or the scan that showed fluid.
        reading.rejected.add((reading.options.eye, SCORE))
        head = head_of(Path(stack.files[0]))
        if stack.read or format_of(head) or head.startswith(PICTURE_SIGNATURES):
            reading.rejected.update((None, fluid) for fluid in FLUIDS)
    return reading


def _read(reading: Reading, stack: Stack) -> None:
    if not stack.read:
        reading.data = content(Path(stack.files[0]))
        formats.read(reading)
        return
    contents, size = [], 0
    for file in stack.files:
        try:
            contents.append(content(Path(file)))
        except UnusableInput as error:
            raise UnusableInput(f"a file of its series cannot be read: {error}") from None
        if (size := size + len(contents[-1])) > MAX_SCAN_BYTES:
            raise UnusableInput(f"too large: its series is over {MAX_SCAN_BYTES // 10**6} MB")
    # It stands for the files where copies are told apart.
    reading.data = b"".join(hashlib.sha256(data).digest() for data in contents)
    stack.read(reading, contents)


def cause_of(error: Exception) -> str:
    if isinstance(error, UnusableInput):
        return str(error)
    # One damaged file must not stop the rest. A parser's own message could quote patient data.
    return f"the file is damaged, or laid out in an unexpected way ({type(error).__name__})"


def files_in(paths: Iterable[str]) -> Iterator[str]:
    """Each file once. A folder without files is passed on, to be reported."""
    seen = set()
    for path in paths:
        for file in list(_walk(path)) or [path]:
            if (real := os.path.realpath(file)) not in seen:
                seen.add(real)
                yield file


def is_passed_over(name: str) -> bool:
    """Within a folder: hidden, lock and index files, and reports written there earlier."""
    return bool(_PASSED_OVER.fullmatch(name))


def _walk(folder: str) -> Iterator[str]:
    unreadable: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=unreadable.append):
        folders[:] = sorted(name for name in folders if not is_passed_over(name))
        for name in sorted(names):
            if not is_passed_over(name):
                yield str(Path(parent, name))
    yield from (error.filename for error in unreadable)


def content(path: Path) -> bytes:
    """The bytes of a regular file within the size limit."""
    try:
        return _checked(path).read_bytes()
    except OSError as error:
        raise UnusableInput(str(error.strerror).lower()) from None
    except ValueError:
        raise UnusableInput("not a file name") from None


def _checked(path: Path) -> Path:
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise UnusableInput("the folder holds no readable file")
    if not stat.S_ISREG(status.st_mode):
        raise UnusableInput("not a regular file")
    is_large_scan = status.st_size > MAX_FILE_BYTES and format_of(head_of(path))
    limit = MAX_SCAN_BYTES if is_large_scan else MAX_FILE_BYTES
    if status.st_size > limit:
        raise UnusableInput(f"too large: over {limit // 10**6} MB")
    if not status.st_size:
        raise UnusableInput("the file is empty")
    return path
