"""A file taken apart into fields, or refused because it cannot be cleaned."""

import re

from eyevidence.evidence import UnusableInput
from eyevidence.evidence.typography import PLAIN_MARKS, translated
from eyevidence.imaging import PICTURE_SIGNATURES
from eyevidence.privacy.fields import Content, Field
from eyevidence.privacy.language import is_english_or_chinese
from eyevidence.privacy.tokens import WORD, Vocabulary
from eyevidence.privacy.trees import json_content, xml_content
from eyevidence.readers import ReadOptions, documents, sheets
from eyevidence.readers.documents import trees
from eyevidence.readers.formats import export_reader
from eyevidence.readers.series import format_of
from eyevidence.readers.text_kind import is_table
from eyevidence.workflows.deidentification.tables import DEVICE_EXPORT, Tables

# Text whose identifiers are coded or placed in ways that the rules for prose do not follow.
_CODED = {
    r"\s*(MSH|FHS|BHS)\|": "an HL7 message",
    r"\s*BEGIN:V(CARD|CALENDAR)": "a contact card or calendar",
    r"(?is).{0,20000}?^(MIME-Version|Content-Transfer-Encoding):": "an e-mail",
    r"(?is).{0,2000}?<(svg|html)\b": "a web page or a drawing",
    r"%!PS": "PostScript",
}
_SHORTEST_PASSAGE = 80
_FEWEST_WORDS = 8


def content_of(data: bytes, suffix: str, options: ReadOptions, vocabulary: Vocabulary) -> Content:
    content = _taken_apart(data, suffix, options, Tables(options, vocabulary))
    # Names and addresses are in any language.
    texts = list(dict.fromkeys(each.text for each in content.fields if not each.meaning))
    whole = translated("\n".join(texts), PLAIN_MARKS)
    passages = (line for line in whole.splitlines() if len(line) > _SHORTEST_PASSAGE)
    if not all(map(is_english_or_chinese, (whole, *passages))) or _is_unknown(whole, vocabulary):
        raise UnusableInput("its language cannot be cleaned: only English and Chinese can")
    return content


def _taken_apart(data: bytes, suffix: str, options: ReadOptions, tables: Tables) -> Content:
    if format_of(data):
        raise UnusableInput("a device's own scan file cannot be cleaned; export it as DICOM")
    if data.startswith(PICTURE_SIGNATURES):
        raise UnusableInput("an image cannot be cleaned, as a name may be in its pixels")
    if document := documents.document_of(data):
        return _note(document.text)
    if documents.is_pdf(data):
        raise UnusableInput("a scan or a device's report cannot be cleaned; a PDF of text can")
    if sheets.is_workbook(data):
        return tables.workbook(data)
    text = sheets.decode(data)
    if export_reader(text):
        raise UnusableInput(DEVICE_EXPORT)
    for pattern, kind in _CODED.items():
        if re.match(pattern, text, re.MULTILINE):
            raise UnusableInput(f"{kind} cannot be cleaned; save its text as a plain file")
    if documents.is_xml(text):
        return xml_content(trees.parse_xml(text))
    if documents.is_json(text):
        return json_content(trees.parse_json(trees.bounded(text)))
    text = documents.text_document(text).text
    if not text.strip():
        raise UnusableInput("the file is blank")
    if suffix in (".csv", ".tsv") or is_table(text, options) or tables.has_identifier_columns(text):
        return tables.delimited(text)
    return _note(text)


def _note(text: str) -> Content:
    field = Field(trees.bounded(text))
    line_end = "\r\n" if "\r\n" in text else "\n"
    return Content(".txt", [field], lambda: field.cleaned.replace("\n", line_end).encode())


def _is_unknown(text: str, vocabulary: Vocabulary) -> bool:
    """A language of which no common word is listed, or text in the wrong encoding."""
    words = {word for word, _ in WORD.findall(text[:20_000]) if word.islower() and word[4:]}
    odd = sum(
        vocabulary.word(word).is_odd and not vocabulary.word(word).is_listed for word in words
    )
    return (odd >= _FEWEST_WORDS and odd > 0.7 * len(words)) or 20 * text.count("\ufffd") > len(
        text
    )
