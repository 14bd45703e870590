"""A topic's Markdown: printed as it comes, and put between its markers in the manual."""

import os
import platform
import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "speed.md"
_TARGETS_HEADER = ["| What | Target | Measured | |", "| --- | --- | --- | --- |"]


def duration(seconds):
    if seconds < 1e-3:
        return f"{seconds * 1e6:.3g} µs"
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def megabytes(count):
    return f"{count:,.0f} MB"


def times(ratio):
    return f"{ratio:.2f}×"


def verdict(is_met):
    return "met" if is_met else "**missed**"


def _row(cells):
    return "| " + " | ".join(cells) + " |"


class Section:
    def __init__(self, topic, options):
        self._topic, self._options, self._lines, self._targets = topic, options, [], []
        print(f"\n## {topic}\n")
        self.line(
            f"{'Processor time' if options.cpu else 'By the clock'}; {os.cpu_count()} cores, "
            f"Python {platform.python_version()}, seed {options.seed}, "
            f"load average {os.getloadavg()[0]:.1f} at the start."
        )

    def line(self, text):
        print(text, flush=True)
        self._lines.append(text)

    def row(self, *cells):
        self.line(_row(cells))

    def table(self, *header):
        self.line("")
        self.row(*header)
        self.row(*["---"] * len(header))

    def under(self, what, limit, measured, shown=duration):
        self.target(what, f"under {shown(limit)}", shown(measured), verdict(measured < limit))

    def at_least(self, what, limit, ratio):
        """`ratio` is None where the peer is not installed."""
        if ratio is None:
            self.target(what, f"{limit}×", "–", "skipped")
        else:
            self.target(what, f"{limit}×", times(ratio), verdict(ratio >= limit))

    def target(self, *cells):
        self._targets.append(_row(cells))

    def finish(self):
        if self._targets:
            print("", *_TARGETS_HEADER, *self._targets, sep="\n")
        if self._options.write:
            page = PAGE.read_text(encoding="utf-8")
            # The targets of the topics that were not run stay as they are.
            rows = [*_block(page, "targets")[1].strip().splitlines()[2:], *self._targets]
            targets = {row.split(" | ")[0]: row for row in rows}.values()
            page = _filled(page, "targets", [*_TARGETS_HEADER, *targets])
            PAGE.write_text(_filled(page, self._topic, self._lines), encoding="utf-8")


def _block(page, name):
    return re.search(rf"<!-- {name} -->\n(.*?)<!-- /{name} -->", page, re.DOTALL)


def _filled(page, name, lines):
    start, end = _block(page, name).span(1)
    return page[:start] + "\n".join(["", *lines, "", ""]) + page[end:]
