"""A visit table's file as columns of text, each under the name of what it holds."""

from pathlib import Path
from typing import NamedTuple

import polars as pl

from eyevidence.evidence import UnusableInput, quote
from eyevidence.knowledge.base import name_key
from eyevidence.readers.files import content
from eyevidence.readers.reading import ReadOptions
from eyevidence.readers.sheets import refuse_span
from eyevidence.readers.table_headers import understand
from eyevidence.readers.table_loader import Table, only_table, refuse_long_cell

_OWN_NAMES = {
    "eye": "studyeye treatedeye eyeid eyeside",
    "day": "day days studyday visitday followupday followupdays 天 天数",
    "injected": "injected injection injectiongiven 注射 是否注射",
    "drug": "drug agent 药物",
    "age": "ageband agegroup 年龄段",
    "acuity": "acuity snellen vasnellen bcva",
}
_OWN_ROLES = {name: role for role, names in _OWN_NAMES.items() for name in names.split()}
_BARE_UNITS = {
    "letters": "letters", "etdrs": "letters", "etdrsletters": "letters", "logmar": "logMAR",
}  # fmt: skip
_SHARED_ROLES = {
    "patient_id": "patient_id", "eye": "eye", "time": "date", "visual_acuity": "acuity",
    "age": "age", "sex": "sex", "early_era": "early_era",
}  # fmt: skip
_REQUIRED = {
    "`patient_id`": {"patient_id"},
    "`day` or `date`": {"day", "date"},
    "an acuity, such as `va_letters`, `va_logmar` or `snellen`": {"acuity"},
    "`injected`": {"injected"},
}


class VisitTable(NamedTuple):
    """`cells` also has `row`, numbered as a spreadsheet does, and `extra`, past the last header."""

    cells: pl.DataFrame
    headers: dict[str, str]
    units: dict[str, str | None]


def read_table(path: Path, options: ReadOptions) -> VisitTable:
    def missing(row: list[str]) -> list[str]:
        found = {_role(name, options)[0] for name in row if name}
        return [name for name, roles in _REQUIRED.items() if not roles & found]

    table = only_table(content(path), lambda row: (len(_REQUIRED) - len(missing(row)),))
    if not any(table.fit):
        raise UnusableInput(f"not a visit table: no row names {'; '.join(_REQUIRED)}")
    if absent := missing(table.header):
        raise UnusableInput(f"row {table.start + 1}: no column for {'; '.join(absent)}")
    roles = [_role(name, options) for name in table.header]
    places = _places(table, [role for role, _ in roles])
    given = {role: table.header[place].strip() for role, place in places.items()}
    cells = _from_sheet(table, places) if table.sheet else _from_text(table, places)
    for role, name in given.items():
        refuse_long_cell(
            name, cells.height, cells.select(pl.col(role).str.len_bytes().max()).item() or 0
        )
    if "date" in places:
        # Without the time of day, a million visits have only thousands of dates to parse.
        cells = cells.with_columns(
            pl.col("date").str.replace(r"[ T]\d{1,2}:\d\d[\d:.]*( ?[AaPp][Mm]|Z|[+-][\d:]+)?$", "")
        )
    return VisitTable(cells, given, {role: roles[place][1] for role, place in places.items()})


def _role(header: str, options: ReadOptions) -> tuple[str | None, str | None]:
    key = name_key(options.columns.get(name_key(header), header))
    if key in _BARE_UNITS:
        return "acuity", _BARE_UNITS[key]
    if key in _OWN_ROLES:
        return _OWN_ROLES[key], None
    column = understand(header, options)
    if column is None or column.eyes:
        return None, None
    return _SHARED_ROLES.get(column.concept or column.role), column.unit


def _places(table: Table, roles: list[str | None]) -> dict[str, int]:
    places: dict[str, int] = {}
    for place, role in enumerate(roles):
        if role and places.setdefault(role, place) != place:
            raise UnusableInput(
                f"row {table.start + 1}: {quote(table.header[places[role]])} and "
                f"{quote(table.header[place])} both hold the {role}; keep one"
            )
    return places


def _from_sheet(table: Table, places: dict[str, int]) -> pl.DataFrame:
    columns = {role: table.column(place) for role, place in places.items()}
    cells = pl.DataFrame(columns, dict.fromkeys(places, pl.String))
    return cells.with_columns(row=pl.Series([index + 1 for index in table.body], dtype=pl.Int64))


def _from_text(table: Table, places: dict[str, int]) -> pl.DataFrame:
    """Polars splits a million rows in the time that `csv` takes for a tenth of them."""
    body = table.body_text.replace("\r\n", "\n").replace("\r", "\n")
    rows, width = body.count("\n"), len(table.header)
    refuse_span(rows, rows * width)
    places = places | {"extra": width}
    source = f"{table.separator.join(map(str, range(width + 1)))}\n{body}".encode()
    try:
        cells = pl.read_csv(
            source, separator=table.separator, infer_schema=False, truncate_ragged_lines=True
        )
    except pl.exceptions.PolarsError:
        raise UnusableInput("not a table: a quote is left open, or is inside a cell") from None
    named = {role: pl.col(str(place)) for role, place in places.items()}
    return cells.select(**named).fill_null("").with_row_index("row", table.start + 2)
