"""A note's text, and where in its file each part of that text stands."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from eyevidence.evidence import Patient, Source
from eyevidence.evidence.line_breaks import double_spacing, sure_wraps
from eyevidence.evidence.typography import Retyped, plain_marks, plain_typing

_START = attrgetter("start")


class Place(NamedTuple):
    """From `start` on, the text stands in this box of a page, or at this path of a tree."""

    start: int
    page: int | None = None
    box: list[float] | None = None
    path: str | None = None


@dataclass(frozen=True)
class Document:
    """`patients` are those whom the file names outside its text."""

    text: str
    places: Sequence[Place] = ()
    patients: Sequence[Patient] = ()

    @cached_property
    def retyped(self) -> Retyped:
        """As it would be typed on a plain keyboard, with no margin."""
        return Retyped(self.text, plain_typing, plain_marks, double_spacing, sure_wraps)

    def source(self, file: str, start: int, end: int) -> Source:
        """Of a stretch of the retyped text."""
        start, end = self.retyped.span(start, end)
        text = self.text[start:end]
        if not self.places:
            return Source(file=file, span=(start, end), text=text)
        index = max(bisect_right(self.places, start, key=_START) - 1, 0)
        first, *rest = self.places[
            index : max(bisect_left(self.places, end, key=_START), index + 1)
        ]
        boxes = [each.box for each in (first, *rest) if each.box and each.page == first.page]
        edges = zip((min, min, max, max), zip(*boxes, strict=True), strict=False)
        box = [outermost(edge) for outermost, edge in edges] or None
        return Source(
            file=file, page=first.page, box=box, cell=first.path, span=(start, end), text=text
        )
