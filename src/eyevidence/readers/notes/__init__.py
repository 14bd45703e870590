"""Clinic notes to facts, each with its phrase, eye, assertion and time."""

from eyevidence.evidence import UnusableInput
from eyevidence.privacy.language import is_english_or_chinese
from eyevidence.readers.documents import Document
from eyevidence.readers.notes import assertion, eye_cues, passages
from eyevidence.readers.notes.capitals import with_capitals
from eyevidence.readers.notes.dating import Calendar
from eyevidence.readers.notes.facts import CATEGORIES, facts_of
from eyevidence.readers.notes.layout import Layout
from eyevidence.readers.notes.lexicon import find_terms
from eyevidence.readers.notes.mentions import Mention
from eyevidence.readers.notes.overlaps import layers
from eyevidence.readers.notes.phrases import plain_text
from eyevidence.readers.notes.pieces import Piece, statements
from eyevidence.readers.notes.shorthand import find_measurements
from eyevidence.readers.reading import Reading

__all__ = ["CATEGORIES", "MAX_CHARACTERS", "read"]

MAX_CHARACTERS = 2_000_000


def read(reading: Reading, document: Document) -> None:
    if len(document.text) > MAX_CHARACTERS:
        raise UnusableInput(f"too long for a note: over {MAX_CHARACTERS:,} characters")
    text, options = with_capitals(document.retyped.text), reading.options
    if not is_english_or_chinese(text):
        raise UnusableInput("the note is in a language other than English or Chinese")
    plain = plain_text(text)
    layout = Layout(text, plain)
    terms = find_terms(text, layout.section_at, options)
    measurements = find_measurements(text, plain, layout.section_at, options)
    settled: list[tuple[Mention, Piece]] = []
    for anchors, own in layers(layout.plain, terms, measurements, options.knowledge):
        parsed = statements(layout, anchors)
        eye_cues.accept(parsed, text)
        assertion.settle(parsed, layout.plain)
        Calendar(parsed, reading).date_all()
        passages.settle(parsed, layout.plain)
        settled += [(mention, piece) for piece in own for mention in piece.mentions]
    for mention, piece in sorted(settled, key=lambda pair: pair[0].start):
        reading.facts += facts_of(reading, document, mention, piece)
