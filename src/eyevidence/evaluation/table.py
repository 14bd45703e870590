"""A researcher's table of predictions, as a spreadsheet or a statistics package saves it."""

import math
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np

from eyevidence.evidence.arrays import Flags, Floats, Texts
from eyevidence.evidence.errors import UnusableInput, UsageError, quote
from eyevidence.evidence.words import is_blank
from eyevidence.knowledge.base import name_key
from eyevidence.knowledge.values import NUMBER, THOUSANDS, number_in, parse_flag
from eyevidence.readers.files import content
from eyevidence.readers.table_headers import PATIENT_NAMES
from eyevidence.readers.table_loader import OVERFULL, only_table

_BESIDE_THOUSANDS = re.compile(r"\d{3}|[\d.]+,\d+")


class Table:
    """Reading a column notes each row that cannot be used, with the first cause found."""

    def __init__(self, path: Path, wanted: Sequence[str]) -> None:
        """The header is the row, in any sheet and under any separator, that names most `wanted`."""
        self.path, keys = path, set(map(name_key, wanted))
        self._table = table = only_table(
            content(path), lambda row: (len(keys & set(map(name_key, row))), sum(map(bool, row)))
        )
        if not table.fit:
            raise UnusableInput("empty, or not a table: give CSV, or an Excel workbook")
        self._numbers = [index + 1 for index in table.body]
        rows = enumerate(table.body.values())
        self._causes = {index: OVERFULL for index, row in rows if table.is_overfull(row)}
        for name in wanted:
            self._position(name)

    def __len__(self) -> int:
        return len(self._numbers)

    def has(self, name: str) -> bool:
        return bool(self._table.places(name, PATIENT_NAMES))

    def reject(self, index: int, cause: str) -> None:
        self._causes.setdefault(index, cause)

    def usable(self) -> Flags:
        return ~np.isin(np.arange(len(self)), list(self._causes))

    def problems(self) -> list[str]:
        return [f"row {self._numbers[i]}: {cause}" for i, cause in sorted(self._causes.items())]

    def refuse_any_problem(self) -> None:
        """A fit to the other rows would not be the one that was asked for."""
        if self._causes:
            raise UnusableInput(self.problems()[0])

    def texts(self, name: str, required: bool = True) -> Texts:
        """Empty where the value is missing."""
        cells = map(str.strip, self._table.column(self._position(name)))
        texts = np.array(
            ["" if is_blank(c) or c.casefold() == "unknown" else c for c in cells], dtype=str
        )
        if required:
            for index in np.flatnonzero(texts == "").tolist():
                self.reject(index, f"{name} is missing")
        return texts

    def numbers(self, name: str, required: bool = True) -> Floats:
        texts = self.texts(name, required).tolist()
        if doubtful := _may_mark_thousands(texts):
            raise UsageError(
                f"row {self._numbers[texts.index(doubtful)]}: {name} {quote(doubtful)} "
                "could have a thousands or a decimal mark"
            )
        return self._parsed(name, number_in, "is not a number", required)

    def flags(self, name: str, positive: str | None = None) -> Flags:
        if positive is None:
            cause = "is not 0/1, true/false or yes/no; name the positive class with --positive"
            return np.asarray(self._parsed(name, cache(_flag), cause) == 1)
        texts = self.texts(name)
        found = np.array([text.casefold() == positive.casefold() for text in texts], dtype=bool)
        if not found.any():
            values = ", ".join(map(quote, np.unique(texts)[:6]))
            raise UsageError(f"no row's {name} is {quote(positive)}; it holds {values}")
        if len(others := set(np.char.lower(texts[~found]).tolist()) - {""}) > 1:
            values = ", ".join(map(quote, sorted(others)[:6]))
            raise UsageError(
                f"{name} has several other values, and not all may be negative: {values}"
            )
        return found

    def _parsed(
        self, name: str, parse: Callable[[str], float], cause: str, required: bool = True
    ) -> Floats:
        texts = self.texts(name, required)
        values = np.array(list(map(parse, texts.tolist())), dtype=float)
        for index in np.flatnonzero(np.isnan(values) & (texts != "")).tolist():
            self.reject(index, f"{name} {quote(texts[index])} {cause}")
        return values

    def _position(self, name: str) -> int:
        found = self._table.places(name, PATIENT_NAMES)
        if len(found) > 1:
            raise UsageError(f"{self.path}: {len(found)} columns are named {quote(name)}")
        if not found:
            columns = ", ".join(quote(cell) for cell in self._table.header[:30] if cell.strip())
            raise UsageError(f"{self.path}: no column {quote(name)}; the header has {columns}")
        return found[0]


def _may_mark_thousands(texts: list[str]) -> str | None:
    """`1,234` unless another cell shows a decimal comma; `1.234` beside commas or `980`."""
    for mark in ",.":
        marked = [text for text in texts if mark in text and re.fullmatch(NUMBER, text)]
        is_open = all(THOUSANDS.fullmatch(text.replace(".", ",")) for text in marked)
        if marked and is_open and (mark == "," or any(map(_BESIDE_THOUSANDS.fullmatch, texts))):
            return marked[0]
    return None


def _flag(text: str) -> float:
    with suppress(UnusableInput):
        return parse_flag(text)
    return math.nan
