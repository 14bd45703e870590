"""Tables with a measurement to each column, and an eye or a visit to each row."""

from collections.abc import Iterator
from itertools import groupby

from eyevidence.evidence.words import eyes_named
from eyevidence.readers.notes.shorthand.labels import ACUITY, OTHER, Label, Placed
from eyevidence.readers.notes.shorthand.spelling import EYE, compiled
from eyevidence.readers.notes.shorthand.written import Note

Span = tuple[int, int]
_LONGEST_ROW = 300


def find_cells(note: Note, labels: dict[int, Placed]) -> Iterator[tuple[Span, list[Placed], int]]:
    """Each header line; and for each cell under a label, that cell's labels and where it ends."""
    text = note.text

    def line_start(placed: Placed) -> int:
        return text.rfind("\n", max(placed.start - _LONGEST_ROW, 0), placed.start) + 1

    table_end = 0
    for start, group in groupby(labels.values(), line_start):
        heads, end = list(group), text.find("\n", start, start + _LONGEST_ROW)
        if len(heads) < 2 or end < heads[-1].end or start < table_end:
            continue
        if compiled(r"(?<![a-z])\d").search(text, start, end):
            continue
        header = _cells(text, start, end)
        words = [each.span() for each in compiled(r"\S+").finditer(text, start, end)]
        is_tight = len(header) == 1 and [(each.start, each.end) for each in heads] == (
            words[1:] if text.startswith("eye ", words[0][0]) else words
        )
        header = words if is_tight else header
        columns = [[each for each in heads if low <= each.start < high] for low, high in header]
        if sum(map(bool, columns)) < 2:
            continue
        for row in _rows(text, end + 1, is_tight):
            # A header set out with spaces has nothing above the column of eyes.
            if len(row) - len(header) not in (0, 1) and "\t" not in text[row[0][0] : row[-1][1]]:
                break
            table_end = row[-1][1]
            cells = row[1:] if len(row) == len(header) + 1 else row
            for column, head, cell in zip(columns, header, cells, strict=False):
                if column and column[0].label.concept != OTHER:
                    yield (start, end), _at_cell(column, text[head[0] : head[1]], cell[0]), cell[1]


def _at_cell(column: list[Placed], head: str, start: int) -> list[Placed]:
    word = compiled(EYE).search(head)
    eyes = eyes_named(word[0]) if word else ()
    labels: list[Label] = [each.label for each in column]
    eye = eyes[0] if len(eyes) == 1 else labels[0].eye
    strength = "named" if labels[0].concept == ACUITY else labels[0].strength
    return [Placed(each._replace(eye=eye, strength=strength), start, start) for each in labels]


def _rows(text: str, start: int, is_tight: bool) -> Iterator[list[Span]]:
    """In a tight table one space parts the cells, so each row must be an eye and its values."""
    while line := compiled(rf"[^\n]{{1,{_LONGEST_ROW}}}(?:\n|$)").match(text, start):
        start = line.end()
        if not line[0].strip("-=|+: \t\r\n") and line[0].strip():
            continue
        cells = _cells(text, line.start(), line.start() + len(line[0].rstrip("\r\n")))
        if is_tight and compiled(rf" *{EYE}:?(?: [+-]?\d\S*)+ *\n?").fullmatch(line[0]):
            cells = [each.span() for each in compiled(r"\S+").finditer(text, *line.span())]
        if len(cells) < 2 or not compiled(r"\d|cf|hm|lp|pl").search(line[0]):
            return
        yield cells


def _cells(text: str, start: int, end: int) -> list[Span]:
    line = text[start:end]
    mark = next((mark for mark in "\t|" if mark in line), None)
    if not mark:
        return [cell.span() for cell in compiled(r"\S+(?: \S+)*").finditer(text, start, end)]
    spans = []
    for cell in line.split(mark):
        spans.append((start, start + len(cell)))
        start += len(cell) + 1
    return spans
