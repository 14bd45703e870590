"""The text of a note, from plain text, Word, PDF, XML or JSON."""

import re
from itertools import islice

from eyevidence.evidence import UnusableInput
from eyevidence.readers import sheets
from eyevidence.readers.documents.document import Document

_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*(\{|"[^"\n]*"\s*[,\]]))')
_XML = re.compile(r"\s*(<\?xml|<!|<([\w:.-]+)[\s>].*</\2>\s*\Z)", re.DOTALL)
_RECORD_MARKS = re.compile(r'[{,]\s{0,99}+"[^"\n]{1,40}" ?:'), re.compile(r"</[\w:.-]{2,40}>")
_CONTROL = re.compile("[\0-\x08\x0e-\x19]")


def is_word(data: bytes) -> bool:
    if data.startswith(sheets.OLE):
        return "WordDocument".encode("utf-16-le") in data and sheets.OLE_WORKBOOK not in data
    return data.startswith(sheets.ZIP) and b"word/document" in data and b"xl/workbook" not in data


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024]


def is_json(text: str) -> bool:
    return bool(_JSON.match(text))


def is_xml(text: str) -> bool:
    return bool(_XML.match(text))


def document_of(data: bytes) -> Document | None:
    """Of a Word file, or of a PDF that is a note. None for any other kind of file."""
    if is_word(data):
        from eyevidence.readers.documents.word import word_document

        return word_document(data)
    if is_pdf(data):
        from eyevidence.readers import pdf_reports

        return pdf_reports.note_in(data)
    return None


def text_document(text: str) -> Document:
    if not text or _CONTROL.search(text):
        raise UnusableInput("not a supported file: it is no text, table, image or device report")
    if text.startswith("{\\rtf"):
        raise UnusableInput("Rich Text is not read; save the note as .docx or as plain text")
    if is_json(text) or is_xml(text):
        from eyevidence.readers.documents import trees

        return trees.json_document(text) if is_json(text) else trees.xml_document(text)
    if any(next(islice(mark.finditer(text), 2, None), None) for mark in _RECORD_MARKS):
        # As prose, `"CNV": false` would affirm it.
        raise UnusableInput("JSON or XML that is cut short, or has other text around it")
    return Document(text)


__all__ = ["Document", "document_of", "is_json", "is_pdf", "is_word", "is_xml", "text_document"]
