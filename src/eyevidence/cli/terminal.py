"""What the commands print."""

import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path

import msgspec

from eyevidence.evidence import Extraction, Fact, Problem
from eyevidence.evidence.facts import BOUND_SIGNS
from eyevidence.evidence.units import display_unit

_FACTS_AT_ONCE = 1000
_MOST_PROBLEMS = 100
# A file name or a cell must not be able to move the cursor or start a new line.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def show(text: str) -> None:
    print("\n".join(_CONTROL.sub("?", line) for line in text.split("\n")))


def complain(line: str) -> None:
    print(_CONTROL.sub("?", line), file=sys.stderr)


def report_problems(problems: list[Problem]) -> int:
    """One line each on standard error. Returns the exit status."""
    for problem in problems[:_MOST_PROBLEMS]:
        complain(f"{problem.file}: {problem.message}")
    if len(problems) > _MOST_PROBLEMS:
        complain(f"and {len(problems) - _MOST_PROBLEMS:,} more problems")
    return 1 if problems else 0


def show_json(value: object, indent: bool = False) -> None:
    """Always UTF-8, whatever the terminal's encoding; indented only for a person to read."""
    encoded = msgspec.json.encode(value)
    sys.stdout.buffer.write(
        msgspec.json.format(encoded) if indent or sys.stdout.isatty() else encoded
    )
    sys.stdout.buffer.write(b"\n")


def show_extraction(extraction: Extraction) -> None:
    """As `show_json`, but in pieces: a large table's JSON is larger than its facts."""
    if sys.stdout.isatty():
        show_json(extraction)
        return
    facts, write = extraction.facts, sys.stdout.buffer.write
    write(b'{"facts":[')
    for start in range(0, len(facts), _FACTS_AT_ONCE):
        write(b"," * bool(start) + msgspec.json.encode(facts[start : start + _FACTS_AT_ONCE])[1:-1])
    write(b'],"problems":' + msgspec.json.encode(extraction.problems) + b"}\n")


def show_facts(facts: list[Fact]) -> None:
    for file, group in groupby(facts, key=lambda fact: fact.source.file):
        show(str(file))
        show_table(map(_fact_cells, group), indent=2)


def show_written(paths: list[Path]) -> None:
    if paths:
        show("\n" + "\n".join(map(str, paths)))


def show_titled_table(title: str, rows: Iterable[Sequence[str]]) -> None:
    show(f"\n{title}")
    show_table(rows, indent=2)


def _fact_cells(fact: Fact) -> list[str]:
    source = fact.source
    value = (
        f"{BOUND_SIGNS[fact.bound]}{fact.value:g}{display_unit(fact.unit)}"
        if isinstance(fact.value, float)
        else fact.value
    )
    stated = [value, fact.assertion if fact.assertion != "present" or not value else None]
    return [
        fact.patient_id or "",
        fact.eye or "-",
        fact.time or "",
        fact.concept,
        " ".join(filter(None, stated)),
        "95%: {:g} to {:g}".format(*fact.interval) if fact.interval else "",
        f"series {source.series}, slice {source.frame}" if fact.is_from_scan else "",
        f"page {source.page}" if source.page else source.cell or "",
        f"“{' '.join(source.text.split())}”" if source.span and source.text else "",
        " ".join(f"!{flag}" for flag in fact.flags),
    ]


def show_table(rows: Iterable[Sequence[str]], indent: int = 0) -> None:
    table = list(rows)
    widths = [max(map(_width, column)) for column in zip(*table, strict=True)]
    for row in table:
        cells = (c + " " * (w - _width(c)) for c, w in zip(row, widths, strict=True) if w)
        show(" " * indent + "  ".join(cells).rstrip().replace("\n", " "))


def _width(text: str) -> int:
    """Chinese characters take two columns."""
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
