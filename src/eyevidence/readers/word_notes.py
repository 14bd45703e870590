"""A Word file, which is always a note."""

from eyevidence.readers.documents import Document
from eyevidence.readers.documents.word import word_document
from eyevidence.readers.reading import Reading


def read(reading: Reading) -> Document:
    return word_document(reading.data)
