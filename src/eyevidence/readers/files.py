"""Paths to readings. The reader is chosen by a file's content, never by its name."""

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
from eyevidence.readers import documents, sheets
from eyevidence.readers.outline_pairs import OutlineFiles
from eyevidence.readers.reading import Reading, ReadOptions
from eyevidence.readers.series import MAX_SCAN_BYTES, format_of, head_of, is_sidecar
from eyevidence.readers.series.stacks import Stack, stacks_in

MAX_FILE_BYTES = 100_000_000

# Within a folder: hidden, lock and index files, and reports written there earlier.
_PASSED_OVER = re.compile(
    r"(\.|~\$|__MACOSX).*|thumbs\.db|desktop\.ini|dicomdir"
    r"|.+_(physician|patient|report)\.(en|zh)\.(html|pdf|json)",
    re.IGNORECASE,
)

_FHIR_KEY = re.compile(r'"resourceType"\s*:')
_FHIR_NAMESPACE = re.compile(r"""xmlns(:\w+)?=["']http://hl7.org/fhir["']""")
_MARKDOWN_HEADING = re.compile(r"^#{1,3} \w", re.MULTILINE)
_CODE_SPAN = re.compile(r"(?<![\w`])`[^`\n]{1,200}`(?![\w`])")
_FEWEST_SPANS, _LOOKED_AT = 3, 100_000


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
        _dispatch(reading)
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


def _walk(folder: str) -> Iterator[str]:
    unreadable: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=unreadable.append):
        folders[:] = sorted(name for name in folders if not _PASSED_OVER.fullmatch(name))
        for name in sorted(names):
            if not _PASSED_OVER.fullmatch(name):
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


def is_dicom(data: bytes) -> bool:
    return data[128:132] == b"DICM"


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


def _dispatch(reading: Reading) -> None:
    """Each reader is imported on use: its libraries cost more than reading a small file does."""
    data = reading.data
    if format_of(data) or is_sidecar(data):
        _read_images(reading)
    elif is_dicom(data):
        _read_biometry(reading)
    elif documents.is_word(data):
        from eyevidence.readers.documents.word import word_document

        _read_note(reading, word_document(data))
    elif sheets.is_workbook(data):
        from eyevidence.readers import workbooks

        workbooks.read(reading)
    elif data.startswith(PICTURE_SIGNATURES):
        from eyevidence.readers import pictures

        pictures.read(reading)
    elif documents.is_pdf(data):
        from eyevidence.readers import pdf_reports

        if note := pdf_reports.read(reading):
            _read_note(reading, note)
    else:
        _read_text(reading, sheets.decode(data))


def _read_images(reading: Reading) -> None:
    match format_of(reading.data):
        case "dicom":
            from eyevidence.readers.series import dicom

            if not dicom.read(reading, [reading.data]):
                _read_biometry(reading)
        case "vol":
            from eyevidence.readers.series import heidelberg_vol

            heidelberg_vol.read(reading)
        case "e2e":
            from eyevidence.readers.series import heidelberg_e2e

            heidelberg_e2e.read(reading)
        case "topcon":
            from eyevidence.readers.series import topcon

            topcon.read(reading)
        case None:
            from eyevidence.readers.series import sidecar

            # A sound one was read with its images, so this says what is wrong with it.
            sidecar.parse(reading.data)


def _read_biometry(reading: Reading) -> None:
    from eyevidence.readers import biometry_dicom

    biometry_dicom.read(reading)


def _read_text(reading: Reading, text: str) -> None:
    from eyevidence.readers import facts_table, pentacam, pentacam_export, pentacam_summary
    from eyevidence.readers.text_kind import is_cut_header, is_table

    if _FHIR_KEY.search(text):
        from eyevidence.readers import fhir

        fhir.read(reading, text)
    elif text.lstrip().startswith("<") and _FHIR_NAMESPACE.search(text):
        raise UnusableInput("FHIR is read as JSON only; ask its server for `_format=json`")
    elif _is_documentation(text):
        raise UnusableInput("not a supported file: it reads as documentation, not a patient's note")
    elif pentacam_summary.recognises(text):
        pentacam_summary.read(reading, text)
    elif separator := pentacam_export.separator_of(text):
        pentacam.read(reading, text, separator)
    elif is_table(text, reading.options):
        facts_table.read(reading, facts_table.tables_of(text, reading.options))
    else:
        _read_note(reading, documents.text_document(text))
        if not reading.facts and is_cut_header(text):
            raise UnusableInput("no values found; it may be a table that is cut short")


def _is_documentation(text: str) -> bool:
    """Markdown that quotes code, such as a README, whose examples would pass for findings."""
    top = text[:_LOOKED_AT]
    return bool(_MARKDOWN_HEADING.search(top)) and len(_CODE_SPAN.findall(top)) >= _FEWEST_SPANS


def _read_note(reading: Reading, document: documents.Document) -> None:
    from eyevidence.readers import notes
    from eyevidence.readers.note_patient import read_patient

    reading.is_note = True
    notes.read(reading, document)
    read_patient(reading, document)
