"""An Excel workbook: facts tables, or a device's export that was opened and saved again."""

import csv
import io
from collections.abc import Iterable
from types import ModuleType

from eyevidence.readers import facts_table
from eyevidence.readers.formats import export_reader
from eyevidence.readers.reading import Reading
from eyevidence.readers.table_loader import Table


def read(reading: Reading) -> None:
    tables = facts_table.tables_of(reading.data, reading.options)
    readers = list(map(_reader_of, tables))
    for table, reader in zip(tables, readers, strict=True):
        if reader:
            reader.read(reading, _as_text(table.rows))
    others = [
        table for table, reader in zip(tables, readers, strict=True) if table.fit and not reader
    ]
    if others or not any(readers):
        facts_table.read(reading, others)


def is_export(sheet: Table) -> bool:
    return bool(_reader_of(sheet))


def _reader_of(sheet: Table) -> ModuleType | None:
    return export_reader(_as_text(sheet.top.values()))


def _as_text(rows: Iterable[list[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(rows)
    return text.getvalue()
