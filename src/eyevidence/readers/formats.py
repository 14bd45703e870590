"""Which module reads a file. It is chosen by the content, never by the name."""

import re
from collections.abc import Callable
from importlib import import_module
from types import ModuleType

from eyevidence.evidence import UnusableInput
from eyevidence.imaging import PICTURE_SIGNATURES
from eyevidence.readers import documents, sheets
from eyevidence.readers.reading import Reading
from eyevidence.readers.series import format_of, is_dicom, is_sidecar

# In both tables the first match wins. A module is imported on use, as its libraries cost more
# than reading a small file does.

# Each has `read(reading)`, which may return a `Document` to be read as a note.
_BINARY: dict[str, Callable[[bytes], object]] = {
    "series_files": lambda data: format_of(data) or is_sidecar(data),
    "biometry_dicom": is_dicom,
    "word_notes": documents.is_word,
    "workbooks": sheets.is_workbook,
    "pictures": lambda data: data.startswith(PICTURE_SIGNATURES),
    "pdf_reports": documents.is_pdf,
}
# Devices' text exports. Each has `recognises(text)` and `read(reading, text)`.
_EXPORTS = (
    "pentacam_summary",
    "pentacam",
)

_FHIR_KEY = re.compile(r'"resourceType"\s*:')
_FHIR_NAMESPACE = re.compile(r"""xmlns(:\w+)?=["']http://hl7.org/fhir["']""")
_MARKDOWN_HEADING = re.compile(r"^#{1,3} \w", re.MULTILINE)
_CODE_SPAN = re.compile(r"(?<![\w`])`[^`\n]{1,200}`(?![\w`])")
_FEWEST_SPANS, _LOOKED_AT = 3, 100_000


def read(reading: Reading) -> None:
    if not (name := binary_reader(reading.data)):
        _read_text(reading, sheets.decode(reading.data))
    elif note := _module(name).read(reading):
        read_note(reading, note)


def binary_reader(data: bytes) -> str | None:
    return next((name for name, recognises in _BINARY.items() if recognises(data)), None)


def export_reader(text: str) -> ModuleType | None:
    return next((each for each in map(_module, _EXPORTS) if each.recognises(text)), None)


def _module(name: str) -> ModuleType:
    return import_module(f"eyevidence.readers.{name}")


def _read_text(reading: Reading, text: str) -> None:
    from eyevidence.readers import facts_table
    from eyevidence.readers.text_kind import is_cut_header, is_table

    if _FHIR_KEY.search(text):
        from eyevidence.readers import fhir

        fhir.read(reading, text)
    elif text.lstrip().startswith("<") and _FHIR_NAMESPACE.search(text):
        raise UnusableInput("FHIR is read as JSON only; ask its server for `_format=json`")
    elif _is_documentation(text):
        raise UnusableInput("not a supported file: it reads as documentation, not a patient's note")
    elif export := export_reader(text):
        export.read(reading, text)
    elif is_table(text, reading.options):
        facts_table.read(reading, facts_table.tables_of(text, reading.options))
    else:
        read_note(reading, documents.text_document(text))
        if not reading.facts and is_cut_header(text):
            raise UnusableInput("no values found; it may be a table that is cut short")


def _is_documentation(text: str) -> bool:
    """Markdown that quotes code, such as a README, whose examples would pass for findings."""
    top = text[:_LOOKED_AT]
    return bool(_MARKDOWN_HEADING.search(top)) and len(_CODE_SPAN.findall(top)) >= _FEWEST_SPANS


def read_note(reading: Reading, document: documents.Document) -> None:
    from eyevidence.readers import notes
    from eyevidence.readers.note_patient import read_patient

    reading.is_note = True
    notes.read(reading, document)
    read_patient(reading, document)
