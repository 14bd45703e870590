"""A Word document as lines: a paragraph to a line, and a table's cells parted by tabs."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.exceptions import InvalidXmlError
from docx.oxml.ns import qn

from eyevidence.evidence import UnusableInput
from eyevidence.readers import sheets
from eyevidence.readers.documents.document import Document

MAX_MARKUP_BYTES = 30_000_000

_MOST_COLUMNS, _MOST_TEXT = 63, 2_000_000
# python-docx has no error of its own for a part that is missing or of the wrong kind.
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, SyntaxError, InvalidXmlError,
    AttributeError, KeyError, TypeError, ValueError,
)  # fmt: skip
_MARKS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
# Formatting, tracked removals, and the second copy of a text box.
_NO_TEXT = {qn("w:pPr"), qn("w:del"), qn("w:moveFrom"), _FALLBACK}
_WITHDRAWN = [f"{qn('w:rPr')}/{qn(f'w:{mark}')}" for mark in ("strike", "dstrike", "vanish")]


def word_document(data: bytes) -> Document:
    if data.startswith(sheets.OLE):
        raise UnusableInput("the old Word format is not read; save the note as .docx")
    try:
        sheets.refuse_inflating(data)
        text = "\n".join(filter(str.strip, map(_text, _parts(data))))
    except _DAMAGE:
        raise UnusableInput("the Word document is truncated or damaged") from None
    if not text:
        raise UnusableInput("the Word document has no text; pictures in it are not read")
    return Document(text)


def _parts(data: bytes) -> list[Any]:
    """The patient is often named only in the page header."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        markup = (each for each in archive.infolist() if each.filename.endswith((".xml", ".rels")))
        if sum(each.file_size for each in markup) > MAX_MARKUP_BYTES:
            raise UnusableInput(f"too large: over {MAX_MARKUP_BYTES // 10**6} MB without pictures")
    document = docx.Document(io.BytesIO(data))
    if document.element.tag != qn("w:document"):
        raise ValueError

    def related(kind: str) -> list[Any]:
        found = (each.target_part for each in document.part.rels.values() if each.reltype == kind)
        return [part.element for part in dict.fromkeys(found)]

    parts = [*related(RELATIONSHIP_TYPE.HEADER), document.element]
    parts += related(RELATIONSHIP_TYPE.FOOTER)
    if sum(len(each.text or "") for part in parts for each in part.iter(qn("w:t"))) > _MOST_TEXT:
        raise UnusableInput(f"too long for a note: over {_MOST_TEXT:,} characters")
    return parts


def _text(element: Any) -> str:
    """python-docx's own text leaves out tracked insertions, form fields and text boxes."""
    tag = element.tag
    if tag == qn("w:t"):
        return str(element.text or "")
    if tag in _NO_TEXT or _is_withdrawn(element):
        return ""
    if tag == qn("w:tr"):
        return "\t".join(_cells(element)) + "\n"
    return _MARKS.get(tag) or "".join(map(_text, element)) + "\n" * (tag == qn("w:p"))


def _is_withdrawn(element: Any) -> bool:
    marks = map(element.find, _WITHDRAWN) if element.tag == qn("w:r") else ()
    return any(mark is not None and mark.get(qn("w:val")) not in ("0", "false") for mark in marks)


def _cells(row: Any) -> Iterator[str]:
    """A merged cell is repeated under each column that it spans, unless it is the whole row
    or holds a table, whose cells would multiply."""
    yield from [""] * min(row.grid_before, _MOST_COLUMNS)
    cells = row.xpath("w:tc | w:sdt/w:sdtContent/w:tc")
    for cell in cells:
        span = min(cell.grid_span, _MOST_COLUMNS) if len(cells) > 1 or row.grid_before else 1
        lines = (" ".join(line.split()) for line in _text(cell).splitlines())
        yield (text := "; ".join(filter(None, lines)))
        yield from ["" if next(cell.iter(qn("w:tr")), None) is not None else text] * (span - 1)
