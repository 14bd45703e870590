"""An Excel workbook: facts tables, or a Pentacam export that was opened and saved again."""

import csv
import io
from collections.abc import Iterable

from eyevidence.readers import facts_table, pentacam, pentacam_export, pentacam_summary
from eyevidence.readers.reading import Reading
from eyevidence.readers.table_loader import Table


def read(reading: Reading) -> None:
    tables = facts_table.tables_of(reading.data, reading.options)
    exports = list(filter(is_export, tables))
    for text in (_as_text(table.rows) for table in exports):
        if pentacam_summary.recognises(text):
            pentacam_summary.read(reading, text)
        else:
            pentacam.read(reading, text, ";")
    others = [table for table in tables if table.fit and table not in exports]
    if others or not exports:
        facts_table.read(reading, others)


def is_export(sheet: Table) -> bool:
    top = _as_text(sheet.top.values())
    return pentacam_summary.recognises(top) or bool(pentacam_export.separator_of(top))


def _as_text(rows: Iterable[list[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(rows)
    return text.getvalue()
