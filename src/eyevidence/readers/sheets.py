"""Delimited text and Excel workbooks as rows of text."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from functools import cache, reduce

from eyevidence.evidence import UnusableInput
from eyevidence.evidence.typography import without_invisible

SEPARATORS = ",;\t|"
MAX_FILLED_CELLS = 2_000_000
# These two count blanks, of which Excel saves a million rows once a column is formatted.
MAX_CELLS = 20_000_000
MAX_ROWS = 3_000_000
MAX_COLUMNS = 16_384
MAX_UNPACKED_BYTES = 200_000_000

# Those in which Excel and the devices save English and Chinese text.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "gb18030")

ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
OLE_WORKBOOK = "Workbook".encode("utf-16-le")

_DAMAGED_ARCHIVE = zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError
_FILLED_CELL = re.compile(
    rb"""\sr\s*=\s*["']([A-Za-z]{1,9})(\d{1,18})["'][^<>]*(?<!/)>\s*+(?!</)"""
)
_CELL_WITHOUT_PLACE = re.compile(rb"[<:]c(?:>|\s(?!r\s*=|[^<>]*\sr\s*=))")
_TEXT_START = re.compile(rb"<(?:\w+:)?si\b")
_SHARED_TEXT = re.compile(rb"""t=["']s["'][^<>]*>\s*<(?:\w+:)?v>(\d{1,9})""")

# As Excel saves a long number, so that several patients' become one.
ROUNDED_ID = re.compile(r"\s*\d[.,]\d+E\+\d\d\s*$")
ROUNDED_ID_PROBLEM = "a spreadsheet has rounded the patient ID; save its column as text"

Rows = list[list[str]]


def encoding_of(data: bytes) -> str | None:
    import chardet

    return chardet.detect(data, max_bytes=len(data) or 1, include_encodings=_ENCODINGS)["encoding"]


def decode(data: bytes) -> str:
    """Empty for a file that is not text."""
    return data.decode(found, errors="replace") if (found := encoding_of(data)) else ""


def split_rows(text: str, separator: str) -> Rows:
    count = max(text.count("\n"), text.count("\r"))
    refuse_span(count, count + text.count(separator))
    lines = io.StringIO(without_invisible(text), newline="")
    # Unless it is strict, a quote that is left open swallows the rows below it.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return _counted(reader, MAX_FILLED_CELLS)
    except csv.Error:
        raise UnusableInput(
            f"not a table: by line {reader.line_num} a quote is left open or is inside a cell, "
            f"or a cell is over {csv.field_size_limit():,} characters"
        ) from None


def refuse_span(rows: int, cells: int, columns: int = 0) -> None:
    limits = (
        (rows, MAX_ROWS, "rows"),
        (columns, MAX_COLUMNS, "columns"),
        (cells, MAX_CELLS, "cells"),
    )
    for count, limit, name in limits:
        if count > limit:
            raise UnusableInput(f"too large: over {limit:,} {name}, blank ones included")


def _counted(rows: Iterable[list[str]], allowed: int) -> Rows:
    """A blank row keeps its place, without its cells."""
    kept: Rows = []
    for row in rows:
        if len(row) > MAX_COLUMNS:
            refuse_span(0, 0, len(row))
        if (allowed := allowed - len(row) + row.count("")) < 0:
            raise UnusableInput(f"too large: over {MAX_FILLED_CELLS:,} filled cells")
        kept.append(row if "".join(row).strip() else [])
    return kept


def is_workbook(data: bytes) -> bool:
    """A zip archive (.xlsx) or an OLE container (.xls, or any encrypted workbook)."""
    return data.startswith((ZIP, OLE))


def workbook_sheets(data: bytes) -> Iterator[tuple[str, Rows]]:
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError

    try:
        if data.startswith(b"PK"):
            _refuse_huge(data)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        allowed = MAX_FILLED_CELLS
        for name in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
            cells = sheet.to_python(skip_empty_area=False)
            rows = _counted((list(map(_cell_text, row)) for row in cells), allowed)
            allowed -= sum(len(row) - row.count("") for row in rows)
            _fill_merged(rows, sheet.merged_cell_ranges or [])
            yield name, rows
    except (CalamineError, *_DAMAGED_ARCHIVE) as error:
        if isinstance(error, PasswordError) or "EncryptedPackage".encode("utf-16-le") in data:
            raise UnusableInput("the workbook is encrypted; save it without a password") from None
        raise UnusableInput("not an Excel workbook, or one that is truncated or damaged") from None


def _fill_merged(rows: Rows, ranges: list[tuple[tuple[int, int], tuple[int, int]]]) -> None:
    """An eye, date or patient merged down a column holds for each of those rows."""
    ends: dict[int, int] = {}
    for (top, column), (bottom, _) in sorted(ranges):
        if top <= ends.get(column, -1):
            raise ValueError("merged ranges overlap")
        ends[column] = max(top, bottom)
        for row in filter(None, rows[top + 1 : bottom + 1]):
            if column < len(rows[top]):
                row[column] = rows[top][column]


def cell_name(row: int, column: int) -> str:
    """Indices from zero to `B7`."""
    return f"{column_name(column)}{row + 1}"


@cache
def column_name(column: int) -> str:
    higher, letter = divmod(column, 26)
    return (column_name(higher - 1) if higher else "") + chr(ord("A") + letter)


def _cell_text(cell: object) -> str:
    """With the 15 digits that Excel shows, as it would write them to a CSV file."""
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() else f"{cell:.15g}"
    return without_invisible(str(cell))


def refuse_inflating(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise UnusableInput(f"too large: it unpacks to over {MAX_UNPACKED_BYTES // 10**6} MB")


def _refuse_huge(data: bytes) -> None:
    """A sheet is loaded as a full rectangle, and a shared text once for each cell that shows it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise zipfile.BadZipFile
        refuse_inflating(data)
        parts = {name.lower(): archive.read(name) for name in archive.namelist()}
    texts = list(map(len, _TEXT_START.split(parts.get("xl/sharedstrings.xml", b""))[1:]))
    cells = characters = 0
    for xml in (xml for xml in parts.values() if b"sheetData" in xml):
        rows, columns = _extent(xml)
        refuse_span(rows, cells := cells + rows * columns, columns)
        characters += sum(sum(texts[at : at + 1]) for at in map(int, _SHARED_TEXT.findall(xml)))
    if characters > MAX_UNPACKED_BYTES:
        raise UnusableInput(f"too large: it unpacks to over {MAX_UNPACKED_BYTES // 10**6} MB")


def _extent(xml: bytes) -> tuple[int, int]:
    """Up to the last cell that holds anything. One that names no place follows the one before."""
    places = _FILLED_CELL.findall(xml)
    rows = max(map(int, {row for _, row in places}), default=0)
    columns = max(map(_column_number, {column.upper() for column, _ in places}), default=0)
    if _CELL_WITHOUT_PLACE.search(xml):
        lines = re.split(rb"<(?:\w+:)?row\b", xml)[1:]
        numbered = map(int, re.findall(rb"""\sr=["'](\d{1,18})""", xml))
        rows = max(rows, len(lines), *numbered)
        columns += max((len(_CELL_WITHOUT_PLACE.findall(line)) for line in lines), default=0)
    return rows, columns


def _column_number(letters: bytes) -> int:
    return reduce(lambda number, letter: number * 26 + letter - ord("A") + 1, letters, 0)
