"""Where a facts table's header is, and which column holds what."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from math import isnan

from eyevidence.evidence import UnusableInput, quote
from eyevidence.evidence.units import unit_named
from eyevidence.evidence.words import fold, is_blank
from eyevidence.knowledge.base import name_key
from eyevidence.knowledge.values import number_in
from eyevidence.readers.reading import ReadOptions
from eyevidence.readers.sheets import Rows, column_name
from eyevidence.readers.table_headers import Column, eyes_in_cell, understand
from eyevidence.readers.table_loader import Table

_TITLE_ROLES = ("patient_id", "name", "birth_date", "eye")
_SINGLE_ROLES = ("eye", "day", "concept", "unit", "assertion", "patient_id", "birth_date")
_SECOND_HEADER = "a second header; keep one table to a sheet"
# A bare `Date:` may be that of the export.
_OF_EXAM = re.compile("(visit|exam|examination)date|检查")
_CASE_KEY = re.compile(r"(file|image|scan|case|eye|exam|record|sample)(name|id|no|number)?|文件")


def _columns(row: list[str], options: ReadOptions) -> dict[int, Column]:
    columns = {
        index: column
        for index, cell in _filled(row).items()
        if (column := understand(cell, options))
    }
    # `,OD,OS`: the corner above the measurements' names is often left blank.
    if (
        list(columns) == [1, 2]
        and not row[0].strip()
        and all(c.role == "value" and c.eyes for c in columns.values())
    ):
        columns[0] = Column("concept")
    return columns


def header_fit(row: list[str], options: ReadOptions) -> tuple[int, ...]:
    """Any long table's header, or else the wide one that names the most columns."""
    roles = [column.role for column in _columns(row, options).values()]
    if {"concept", "value"} <= set(roles):
        return (2,)
    # A lone concept's name among other words is prose, or a `key, value` line.
    is_wide = "fact" in roles and (len(roles) > 1 or len(_filled(row)) == 1)
    # A row of data can name an eye, a disease and a drug, but has numbers too.
    return (1, all(isnan(number_in(cell)) for cell in row), len(roles)) if is_wide else ()


def _filled(row: list[str]) -> dict[int, str]:
    return {position: cell for position, cell in enumerate(row) if cell.strip()}


def has_number(row: list[str]) -> bool:
    return any(cell.lstrip(" -+")[:1].isdigit() for cell in row)


def _labelled(rows: Iterable[list[str]], options: ReadOptions) -> Iterator[tuple[str, str]]:
    """`Patient: …` or `Eye, OD` above the header holds for the whole table."""
    for row in rows:
        parts = [part.strip() for cell in row for part in re.split("[:：]", cell, maxsplit=1)]
        for label, text in pairwise(filter(None, parts)):
            column = understand(label, options)
            is_exam_date = column == Column("time") and _OF_EXAM.match(name_key(label))
            if column and (column.role in _TITLE_ROLES or is_exam_date) and not is_blank(text):
                yield column.role, text


class TableLayout:
    """`rows` are the filled ones below the header, each with its index in the sheet."""

    def __init__(self, table: Table, options: ReadOptions) -> None:
        self._concepts = options.knowledge.concepts
        self.header = table.header
        self.rows = [item for item in table.body.items() if not all(map(is_blank, item[1]))]
        titles = [row for index, row in table.top.items() if index < table.start]
        self.title = dict(_labelled(titles, options))
        self.columns = {
            position: self._with_contract_unit(column, self.header[position])
            for position, column in _columns(self.header, options).items()
        }
        self._take_eyes_above(titles[-1] if titles else [], options)
        self._take_eyes_below()
        self.roles: dict[str, list[int]] = {}
        for position, column in self.columns.items():
            self.roles.setdefault(column.role, []).append(position)
        self._refuse_table_above(titles, table.start, options)
        self._refuse_second_header(options)
        self._measured = {
            position
            for position in self.roles.get("fact", ())
            if self._concepts[self.columns[position].concept].is_numeric
        }
        self._take_units_row()
        if "day" in self.roles:
            self.title.pop("time", None)
        self._refuse_ambiguous_columns()

    def text(self, row: list[str], role: str) -> str:
        """Several columns make one text, as a date and a time, or a first and a last name, do."""
        if role not in self.roles:
            return self.title.get(role, "")
        cells = [row[position].strip() for position in self.roles[role] if position < len(row)]
        return " ".join([cell for cell in cells if not is_blank(cell)])

    def fact_columns(self, row: list[str]) -> Mapping[int, Column]:
        """A wide table's `unit` column is that of its one measurement."""
        if "unit" not in self.roles or "concept" in self.roles:
            return self.columns
        if not unit_named(unit := self.text(row, "unit")):
            return self.columns
        if len(self._measured) > 1:
            raise UnusableInput("one unit for several measurements; put each in its header")
        return self.columns | {at: self.columns[at]._replace(unit=unit) for at in self._measured}

    def case_key(self) -> int | None:
        """A column such as `file` or `case`, which may be all that tells patients apart."""
        if self.roles.keys() & {"patient_id", "name"}:
            return None
        keys = (at for at, name in enumerate(self.header) if _CASE_KEY.fullmatch(name_key(name)))
        return next((at for at in keys if at not in self.columns), None)

    def unknown_columns(self) -> dict[str, tuple[str, set[str]]]:
        """The header and texts of each filled column that is not read, by its name in a message."""
        is_long = "concept" in self.roles
        read = {p for p, column in self.columns.items() if is_long or column.role != "value"}

        def is_index(position: int) -> bool:
            """R and pandas number the rows in a first column without a name."""
            is_bare = position == 0 and fold(self.header[0]) in ("", "unnamed_0")
            numbers = (row[0].strip() for _, row in self.rows)
            first = int(self.rows[0][1][0].strip() == "1")
            return is_bare and all(text == str(n) for n, text in enumerate(numbers, first))

        return {
            quote(name) if name.strip() else column_name(position): (name, texts)
            for position, name in enumerate(self.header)
            if position not in read and (texts := self._texts(position)) and not is_index(position)
        }

    def _texts(self, position: int) -> set[str]:
        cells = {row[position] for _, row in self.rows if position < len(row)}
        return {cell.strip() for cell in cells if not is_blank(cell)}

    def _take_eyes_above(self, row: list[str], options: ReadOptions) -> None:
        """`OD` and `OS`, each at the start of the same run of columns."""
        marks = {position: eyes_in_cell(cell) for position, cell in _filled(row).items()}
        marks = {position: eyes for position, eyes in marks.items() if len(eyes) == 1}
        starts = [at for at, eyes in marks.items() if marks.get(at - 1) != eyes]
        if len(starts) != 2 or marks[starts[0]] == marks[starts[1]]:
            return
        first, second = starts
        pairs = [(first + step, second + step) for step in range(second - first)]
        if all(self.columns.get(one) == self.columns.get(other) for one, other in pairs):
            for position, column in self.columns.items():
                if first <= position < 2 * second - first and column.role == "fact":
                    eyes = marks[first if position < second else second]
                    self.columns[position] = column._replace(eyes=column.eyes or eyes)
            # The other columns' names often stand in the upper row alone.
            upper = _columns(row, options).items()
            named = _filled(self.header).keys() | marks
            self.columns |= {at: column for at, column in upper if at not in named}

    def _take_eyes_below(self) -> None:
        """`OD` and `OS` in a second header row, below a name that spans both."""
        cells = _filled(self.rows[0][1]) if self.rows else {}
        named = _filled(self.header)
        # A header that is merged down its column stands in both rows.
        marks = {at: eyes_in_cell(cell) for at, cell in cells.items() if cell != named.get(at)}
        above = {at: self.columns.get(at if at in named else at - 1) for at in marks}
        facts = {at: each for at, each in above.items() if each and each.role == "fact"}
        if len(marks) > 1 and all(marks.values()) and facts.keys() == marks.keys():
            self.columns |= {at: each._replace(eyes=marks[at]) for at, each in facts.items()}
            del self.rows[0]

    def _refuse_table_above(self, titles: Rows, start: int, options: ReadOptions) -> None:
        """It would be passed over as a title."""
        for row, below in pairwise(titles):
            is_header = header_fit(row, options) and 2 * len(_columns(row, options)) > len(
                _filled(row)
            )
            if is_header and not has_number(row) and has_number(below):
                raise UnusableInput(f"row {start + 1}: {_SECOND_HEADER}")

    def _refuse_second_header(self, options: ReadOptions) -> None:
        """The rows below it would be read by the first header's columns."""
        for index, row in self.rows:
            # In a long table, a row that names a finding is no header.
            if (
                not has_number(row)
                and header_fit(row, options)
                and (
                    "concept" not in self.roles
                    or Column("concept") in _columns(row, options).values()
                )
            ):
                raise UnusableInput(f"row {index + 1}: {_SECOND_HEADER}")

    def _with_contract_unit(self, column: Column, header: str) -> Column:
        """A column named by a concept's own id is in that concept's unit, even for acuity."""
        by_id = column.role == "fact" and header.strip().lower() == column.concept
        if by_id and (concept := self._concepts[column.concept]).unit_required:
            return column._replace(unit=concept.unit)
        return column

    def _take_units_row(self) -> None:
        """A second header row that holds nothing but units."""
        cells = [cell.strip("()[] ") for cell in self.rows[0][1]] if self.rows else []
        units = {position: cell for position, cell in enumerate(cells) if cell}
        if units and units.keys() <= self._measured and all(map(unit_named, units.values())):
            for position, unit in units.items():
                self.columns[position] = self.columns[position]._replace(unit=unit)
            del self.rows[0]

    def _refuse_ambiguous_columns(self) -> None:
        for role in _SINGLE_ROLES:
            if len(self.roles.get(role, ())) > 1:
                names = " and ".join(quote(self.header[position]) for position in self.roles[role])
                raise UnusableInput(f"the columns {names} both give the {role.replace('_', ' ')}")
        seen = set()
        for column in self.columns.values():
            if column.role in ("fact", "value") and column in seen:
                name = column.concept or "value"
                raise UnusableInput(f"two columns are named {name}: say which eye each is for")
            seen.add(column)
