"""Finds a file's table: its sheet or separator, and its header below any titles."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from eyevidence.evidence import UnusableInput, quote
from eyevidence.knowledge.base import name_key
from eyevidence.readers import sheets
from eyevidence.readers.sheets import SEPARATORS, Rows

# The header is among this many filled rows.
TITLE_ROWS = 30
# With rows enough below it to tell a table from a note.
_TOP_ROWS = 2 * TITLE_ROWS
_HEAD = 2_000_000
# NumPy gives every text of a column the room of the longest.
MAX_COLUMN_CHARACTERS = 100_000_000

OVERFULL = "more cells than the header has; is a decimal comma unquoted?"

# Excel's own way of naming the separator.
_DECLARED = re.compile(r'\s*"?sep=([,;\t|])"?[,;\t| ]*[\r\n]', re.IGNORECASE)

# How well a row would do as the header: the greater the better, and empty if not at all.
Fit = Callable[[list[str]], tuple[int, ...]]


@dataclass(eq=False)
class Table:
    """A sheet, or text under one separator. `start` is the header's index, if `fit` found one."""

    source: Rows | str
    separator: str = ""
    sheet: int | None = None
    name: str = ""
    start: int = 0
    fit: tuple[int, ...] = ()
    keeps_spaces: bool = False

    @cached_property
    def rows(self) -> Rows:
        """All of them, so that each has its index in the sheet. A blank one has no cells."""
        source = self.source
        return sheets.split_rows(source, self.separator) if isinstance(source, str) else source

    @cached_property
    def top(self) -> dict[int, list[str]]:
        """The first filled rows by index, without the cost of splitting the rest."""
        rows = self._split(self._head()) if isinstance(self.source, str) else self.source
        filled = ((index, row) for index, row in enumerate(rows) if "".join(row).strip())
        return {index: row[: sheets.MAX_COLUMNS + 1] for index, row in islice(filled, _TOP_ROWS)}

    @property
    def header(self) -> list[str]:
        return self.top.get(self.start, [])

    @cached_property
    def body(self) -> dict[int, list[str]]:
        """The filled rows below the header. Exports that were joined end to end repeat it."""
        below, header = enumerate(self.rows[self.start + 1 :], self.start + 1), self.header
        return {index: row for index, row in below if row and row != header}

    @property
    def body_text(self) -> str:
        """For a faster parser than `body` has."""
        assert isinstance(self.source, str)
        lines = self._head()
        next(islice(self._split(lines), self.start, None))
        return self.source[lines.tell() :]

    @property
    def is_cut_short(self) -> bool:
        """People leave out trailing separators, but then they finish the line."""
        is_open = isinstance(self.source, str) and not self.source.endswith(("\n", "\r"))
        return is_open and 0 < len(self.rows[-1]) < len(self.header)

    def is_overfull(self, row: list[str]) -> bool:
        """An unquoted comma has then moved its cells out of their columns."""
        return bool("".join(row[len(self.header) :]).strip())

    def places(self, name: str, aliases: Mapping[str, str]) -> list[int]:
        """The columns spelt exactly so; else but for case and punctuation; else by an alias."""
        key, cells = name_key(name), list(enumerate(self.header))
        return (
            [place for place, cell in cells if cell.strip() == name]
            or [place for place, cell in cells if key and name_key(cell) == key]
            or [place for place, cell in cells if aliases.get(name_key(cell)) == name]
        )

    def column(self, place: int) -> list[str]:
        cells = [row[place] if place < len(row) else "" for row in self.body.values()]
        refuse_long_cell(self.header[place], len(cells), max(map(len, cells), default=0))
        return cells

    def _head(self) -> io.StringIO:
        assert isinstance(self.source, str)
        return io.StringIO(self.source[:_HEAD], newline="")

    def _split(self, lines: io.StringIO) -> Iterator[list[str]]:
        # It may be the wrong separator. Under the right one, `rows` names the fault.
        with suppress(csv.Error):
            yield from csv.reader(
                lines, delimiter=self.separator, skipinitialspace=not self.keeps_spaces
            )


def tables_in(source: bytes | str, fit: Fit) -> list[Table]:
    """Every sheet, or the text under the separator that gives it the best header."""
    if isinstance(source, bytes) and sheets.is_workbook(source):
        numbered = enumerate(sheets.workbook_sheets(source), start=1)
        return [headed(Table(rows, sheet=n, name=name), fit) for n, (name, rows) in numbered]
    text = sheets.decode(source) if isinstance(source, bytes) else source
    splits = [headed(Table(text, separator), fit) for separator in separators_of(text)]
    return [max(splits, key=lambda table: (table.fit, _evenness(table)))]


def only_table(data: bytes, fit: Fit) -> Table:
    """The first number of `fit` tells a sheet of the wanted kind from a cover or a legend."""
    tables = tables_in(data, fit)
    best = max(tables, key=lambda table: table.fit, default=Table([]))
    rivals = [each for each in tables if each.sheet and each.fit[:1] == best.fit[:1] and each.body]
    if any(best.fit[:1]) and len(rivals) > 1:
        first, second, *_ = (each.sheet for each in rivals)
        raise UnusableInput(f"sheets {first} and {second} both hold such a table; put it on one")
    table = rivals[0] if any(best.fit[:1]) and rivals else best
    sheets.refuse_span(0, 0, len(table.header))
    return table


def separators_of(text: str) -> str:
    """Those that the text may have."""
    if declared := _DECLARED.match(text[:100]):
        return declared[1]
    head = text[:_HEAD]
    return "".join(each for each in SEPARATORS if each in head or each == ",")


def refuse_long_cell(header: str, rows: int, longest: int) -> None:
    if rows * longest > MAX_COLUMN_CHARACTERS:
        raise UnusableInput(f"too large: a cell of {quote(header)} has {longest:,} characters")


def headed(table: Table, fit: Fit) -> Table:
    """Of equally good rows, the first."""
    for index, row in islice(table.top.items(), TITLE_ROWS):
        if (found := fit(row)) > table.fit:
            table.start, table.fit = index, found
    return table


def _evenness(table: Table) -> int:
    """How many rows are split into as many cells as the header, or else as most rows are."""
    widths = [len(row) for row in table.top.values() if len(row) > 1]
    if table.fit:
        return sum(len(row) == len(table.header) for row in table.top.values())
    return max(map(widths.count, widths), default=0)
