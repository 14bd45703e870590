"""The place where a value was read: on its page, in its note or table, or on its picture."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice, pairwise

from msgspec import Struct
from msgspec.structs import replace

from eyevidence.charts.corneal_maps import corneal_map
from eyevidence.charts.heat_map import heat_map, plain_picture
from eyevidence.charts.marked_page import close_up, marked_page
from eyevidence.evidence import Case, Eye, InputFile, Source
from eyevidence.imaging.page_crops import PDFIUM, whole_page
from eyevidence.narrative import Voice
from eyevidence.readers import documents, pentacam_export, sheets
from eyevidence.reports.blocks import Figure, Paragraph
from eyevidence.reports.saliency_section import of_eye
from eyevidence.store.errors import NotFound
from eyevidence.web.views.shown import Shown
from eyevidence.web.views.slices import scan_figures

# How much is shown to each side: characters of a note, and rows and columns of a table.
_AROUND, _ROWS, _COLUMNS = 260, 2, 2
_NARROW = 6
_CELL = re.compile(r"([A-Z]{1,3})([1-9]\d{0,6})")
_RANGE = re.compile(f"{_CELL.pattern}(:{_CELL.pattern})?")


class Place(Struct, frozen=True):
    """`concept` and `eye` choose among a file's maps."""

    source: Source
    concept: str | None = None
    eye: Eye | None = None


class Passage(Struct, frozen=True, tag="passage", tag_field="kind"):
    """Runs of a note's text. Each has a role: `phrase`, that of a cue, or none."""

    runs: list[tuple[str, str | None]]


class Cells(Struct, frozen=True, tag="cells", tag_field="kind"):
    """Part of a sheet, with its first row and column. `marked` are names, such as `B7`."""

    columns: list[str]
    rows: list[tuple[int, list[str]]]
    marked: list[str]


Exhibit = Figure | Paragraph | Passage | Cells


def holds(case: Case, place: Source) -> bool:
    """A place comes back from the browser, so only one that the case has is drawn."""
    plain = replace(place, method=None)
    if any(replace(fact.source, method=None) == plain for fact in case.facts):
        return True
    file = next((file for file in case.files if file.path == place.file), None)
    if file is None:
        return False
    pages = (Source(file=file.path, page=each.source.page) for each in file.calculations)
    frames = (
        Source(file=file.path, series=scan.series.source.series, frame=frame or None)
        for scan in file.scans
        for frame in range(len(scan.series.frames) + 1)
    )
    return place in chain(pages, frames)


def exhibits(place: Place, shown: Shown) -> Iterator[Exhibit]:
    result, source = shown.result(), place.source
    file = next((file for file in result.case.files if file.path == source.file), None)
    if not (file and holds(result.case, source)):
        raise NotFound("this version has no such place")
    say, original = shown.voice(result), partial(shown.original, file.path)
    yield from _pictures(place, file, say)
    if source.span:
        yield _passage(source, source.span, original())
        if source.page:
            yield from _page(source, original(), say)
    elif source.series and file.scans:
        yield from scan_figures(file.scans[source.series - 1], source.frame, place.concept, say)
    elif source.page and file.content:
        yield from _page(source, file.content, say)
    elif source.cell and _RANGE.fullmatch(source.cell):
        yield _cells(source.cell, original(), source.sheet)
        if not source.text:
            yield Paragraph(say("place_grid"), "small")


def _pictures(place: Place, file: InputFile, say: Voice) -> Iterator[Exhibit]:
    for surface in file.maps:
        if (surface.eye, surface.concept) == (place.eye, place.concept):
            title = say(f"map_{surface.kind}")
            caption = Paragraph(f"{title} · ◆ {say.name(surface.concept)}", "small")
            yield from (Figure(corneal_map(surface), title, 140), caption)
    for picture in of_eye(file.saliency, place.eye):
        if picture.concept == place.concept:
            if picture.heat is not None:
                legend = say("saliency_legend")
                yield from (Figure(heat_map(picture), legend), Paragraph(legend, "small"))
            yield Figure(plain_picture(picture), say(picture.title))


def _page(source: Source, content: bytes, say: Voice) -> Iterator[Figure]:
    page, scale = whole_page(content, source.page or 1)
    box = [edge * scale for edge in source.box] if source.box else None
    if box:
        yield Figure(close_up(page, box), say("place_close_up"))
    yield Figure(marked_page(page, box), say("place_page"))


def _passage(source: Source, span: tuple[int, int], content: bytes) -> Passage:
    with PDFIUM:
        note = documents.document_of(content) or documents.text_document(sheets.decode(content))
    marks = [(span, "phrase"), *((cue.span, cue.role) for cue in source.cues)]
    edges = {0, len(note.text)}
    shown = [(max(span[0] - _AROUND, 0), min(span[1] + _AROUND, len(note.text)))]
    # A heading far above may have given the eye or the date.
    shown += (cue.span for cue in source.cues)
    edges.update(edge for part in (span, *shown) for edge in part)
    runs: list[tuple[str, str | None]] = []
    for start, end in pairwise(sorted(edges)):
        role = next((role for (a, b), role in marks if a <= start and end <= b), None)
        is_shown = any(a <= start and end <= b for a, b in shown)
        runs.append((note.text[start:end] if is_shown else " … ", role))
    return Passage(runs)


def _rows(content: bytes, sheet: int | None, number: int) -> sheets.Rows:
    if sheets.is_workbook(content):
        return next(islice(sheets.workbook_sheets(content), (sheet or 1) - 1, None))[1]
    text = sheets.decode(content)

    def split(separator: str) -> sheets.Rows:
        return list(islice(sheets.split_rows(text, separator), number + _ROWS))

    def worded_cells(rows: sheets.Rows) -> tuple[int, int]:
        """Decimal commas would split a row of numbers, but not a header."""
        return max(sum(any(map(str.isalpha, cell)) for cell in row) for row in rows), len(rows[0])

    separator = pentacam_export.separator_of(text)
    return split(separator) if separator else max(map(split, sheets.SEPARATORS), key=worded_cells)


def _cells(place: str, content: bytes, sheet: int | None) -> Cells:
    """Of a range, its middle."""
    corners = _CELL.findall(place)
    top, bottom = (int(corners[end][1]) for end in (0, -1))
    middle = (top + bottom) // 2
    rows = _rows(content, sheet, middle)
    names = list(map(sheets.column_name, range(max(map(len, rows)))))
    left, right = (names.index(corners[end][0]) for end in (0, -1))
    centre = (left + right) // 2
    columns = [
        index
        for index in range(len(names))
        if index == 0 or abs(index - centre) <= _COLUMNS or len(names) <= _NARROW
    ]
    # A Pentacam export has a second grid under the first, with a header of its own.
    header = max((n for n, row in enumerate(rows[:top], 1) if row[:1] == ["BACK"]), default=1)
    numbers = [n for n in range(1, len(rows) + 1) if n == header or abs(n - middle) <= _ROWS]
    return Cells(
        [names[index] for index in columns],
        [(n, ["".join(rows[n - 1][index : index + 1]) for index in columns]) for n in numbers],
        [
            f"{names[i]}{n}"
            for n in numbers
            for i in columns
            if top <= n <= bottom and left <= i <= right
        ],
    )
