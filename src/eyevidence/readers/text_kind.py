"""Whether plain text is a table or a note. A table read as a note would affirm its headers."""

import re
from collections import Counter
from contextlib import suppress
from itertools import pairwise

from eyevidence.evidence import UnusableInput
from eyevidence.evidence.words import eyes_named, is_blank
from eyevidence.knowledge.values import NUMBER, parse_value
from eyevidence.readers.documents import is_json, is_xml
from eyevidence.readers.reading import ReadOptions
from eyevidence.readers.sheets import Rows
from eyevidence.readers.table_headers import Column, concept_column, understand
from eyevidence.readers.table_layout import header_fit
from eyevidence.readers.table_loader import Table, headed, separators_of

_MOST_TITLE_LINES = 2
_FEWEST_LISTED = 5
_LABEL = re.compile(r"[A-Za-z][\w .()/-]{0,40}", re.ASCII)
_CUT_HEADER = re.compile(r"[^\n;]*;(?! )[^\n]*\n?")
_SENTENCE_END = re.compile(r"[。；]|[a-z]\.\s*$")
# An eye with something said of it, or a denial.
_CLAUSE = re.compile(r"[左右双]眼\w|^(?:no [a-z]|无\w|未见|否认)|\w o[dsu]$", re.IGNORECASE)


def is_table(text: str, options: ReadOptions) -> bool:
    """Also one whose headers are not understood."""
    if is_json(text) or is_xml(text):
        return False
    if ", " in text and not re.search("[\r\n]", text.strip()):
        return False
    for separator in separators_of(text):
        table = headed(
            Table(text, separator, keeps_spaces=True), lambda row: header_fit(row, options)
        )
        rows = list(table.top.values())
        if table.fit and _is_header(rows, list(table.top).index(table.start), separator, options):
            return True
        if _is_listing(rows, separator) or (not table.fit and _is_grid(rows, separator)):
            return True
    return _is_spaced(text, options)


def _is_spaced(text: str, options: ReadOptions) -> bool:
    """As R prints a table. Nobody writes `k_max` in a note."""
    words = text[:1000].lstrip().partition("\n")[0].replace('"', "").split()
    return "_" in "".join(words) and len(words) > 1 and all(understand(w, options) for w in words)


def is_cut_header(text: str) -> bool:
    """A lone line with semicolons and no space after them."""
    return bool(_CUT_HEADER.fullmatch(text))


def _is_header(rows: Rows, start: int, separator: str, options: ReadOptions) -> bool:
    header, body = rows[start], rows[start + 1 :]
    columns = {
        index: found for index, cell in enumerate(header) if (found := understand(cell, options))
    }
    has_corner = not header[0].strip() or Column("concept") in columns.values()
    if has_corner and any(column.role == "value" and column.eyes for column in columns.values()):
        # A note's exam block has this header too, among prose and with rows such as `Macula`.
        named = all(concept_column(row[0], options.knowledge) for row in body)
        return separator in ",;" or (named and start <= _MOST_TITLE_LINES)
    if {Column("concept"), Column("value")} <= set(columns.values()):
        return True
    sentences = [row[0] for row in rows if len(row) == 1 and " " in row[0].strip()]
    is_exam = all(column.role in ("eye", "fact") for column in columns.values())
    if is_exam and separator in "\t|" and len(header) > 1 and len(sentences) > 1:
        return False
    is_keyed = any(column.role not in ("fact", "value") for column in columns.values())
    if is_keyed and separator in ",;" and not any(cell.startswith(" ") for cell in header):
        return True
    facts = {index: column for index, column in columns.items() if column.role == "fact"}
    cells = [
        _is_value(row[index], column, options)
        for row in body
        for index, column in facts.items()
        if index < len(row) and not is_blank(row[index])
    ]
    return 2 * sum(cells) > len(cells)


def _is_value(cell: str, column: Column, options: ReadOptions) -> bool:
    with suppress(UnusableInput):
        return bool(parse_value(options.knowledge.concepts[column.concept], cell, column.unit))
    return bool(re.fullmatch(NUMBER, cell.strip()))


def _is_listing(rows: Rows, separator: str) -> bool:
    """Bare labels above many rows of as many cells, whatever those hold."""
    is_labels = bool(rows) and all(_LABEL.fullmatch(cell) for cell in rows[0])
    is_even = len(rows) > _FEWEST_LISTED and len(set(map(len, rows[:-1]))) == 1
    return separator in ",;" and is_labels and len(rows[0]) > 1 and is_even


def _is_grid(rows: Rows, separator: str) -> bool:
    """Nearly every row has the same number of cells, and they are no clauses of sentences."""
    width, count = Counter(map(len, rows)).most_common(1)[0] if rows else (0, 0)
    if width < 2 or count < max(2, 0.8 * len(rows)):
        return False
    regular = [row for row in rows if len(row) == width]
    if separator in "\t|":
        has_eyes = any(
            eyes_named(cell.split()[0]) for row in rows[:3] for cell in row if cell.strip()
        )
        return width > 2 and not has_eyes
    has_number = any(re.fullmatch(NUMBER, cell.strip()) for row in regular for cell in row)
    if not has_number and all(any(map(_CLAUSE.search, row)) for row in regular):
        return False
    cuts = (f"{left[-1:]}{right[:1]}" for row in regular for left, right in pairwise(row))
    if not has_number and all(cut[1:] and cut.isdigit() for cut in cuts):
        # They are decimal commas.
        return False
    first = regular[0]
    return not any(cell.startswith(" ") or _SENTENCE_END.search(cell) for cell in first)
