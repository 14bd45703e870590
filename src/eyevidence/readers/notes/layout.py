"""A note as sentences, each with the headings and columns that it stands under."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from eyevidence.readers.notes import breaks
from eyevidence.readers.notes.columns import Column, EyeLabel, Table
from eyevidence.readers.notes.headings import LABEL, Heading, eye_field, heading_at, topic_of
from eyevidence.readers.notes.phrases import CUES, Phrase

_OPENS_VISIT = re.compile(
    r"(?:(?:visit|date)\W{1,3}){0,2}(?:\d{1,4}[-/.年]\d\d?[-/.月]\d|t0|t[-+]\d)"
)
_DECIMAL_COMMA = re.compile(r",(?<=\d,)(?=\d\d?(?![\d/]))")
_EXAMINED = re.compile(r"\d ?/ ?\d|\b(?:va|iop|today|exam|examination|oct)\b|视力|眼压")
# What shows that a part has ended within its line.
_PAST_ENDS = {
    "history": _EXAMINED,
    "family": _EXAMINED,
    "earlier": re.compile(r"\b(?:today|now)\b"),
}
_SUBORDINATE = ("relative", "right", "left", "both", "right_side", "left_side")


@dataclass(slots=True)
class Sentence:
    """`start` is that of its heading, if it has one, and `body` where a part's heading ends.

    `line` and `paragraph` count from the top, and `block` counts the parts of the note.
    A line under another, by its indent or a dash, has the greater `depth`.
    """

    start: int
    body: int
    end: int
    line: int
    paragraph: int
    block: int
    opens_line: bool
    depth: int
    part: str | None
    part_span: tuple[int, int]
    topic: str | None
    eye: EyeLabel | None
    columns: list[Column]


class Layout:
    def __init__(self, text: str, plain: str) -> None:
        # A bar parts the phrases of the cue lists, so they spell it otherwise.
        self.plain = _DECIMAL_COMMA.sub(".", plain).replace("，", ",").replace("|", "¦")
        self.sentences = list(_Reader(text, self.plain).sentences())
        self.gaps: dict[tuple[int, int], list[Phrase]] = {}
        self._starts = [sentence.start for sentence in self.sentences]
        for _, paragraph in groupby(self.sentences, key=lambda sentence: sentence.paragraph):
            self._apply_eye_fields(list(paragraph))

    def section_at(self, position: int) -> str | None:
        index = bisect_right(self._starts, position) - 1
        return self.sentences[index].topic if index >= 0 else None

    def _apply_eye_fields(self, record: list[Sentence]) -> None:
        """A record's only eye field holds for all of it; of several, each for what follows."""
        fields = [eye_field(self.plain, each.start, each.end) for each in record]
        given = [field for field in fields if field]
        if not given or (len(given) > 1 and fields[-1]):
            return
        eye = given[0] if len(given) == 1 else None
        for sentence, field in zip(record, fields, strict=True):
            eye = field or eye
            if sentence.part not in ("history", "family"):
                sentence.eye = sentence.eye or eye


class _Reader:
    """Walks down the note. A heading with text beside it holds for its line and the items under
    it; one that stands alone holds for the lines below."""

    def __init__(self, text: str, plain: str) -> None:
        self.text, self.plain = text, plain
        self.line = self.paragraph = self.block = 0
        self.part: str | None = None
        self.part_span = (0, 0)
        self.topic: str | None = None
        self.eye: EyeLabel | None = None
        self.table: Table | None = None
        self.part_is_alone = self.topic_is_alone = self.awaits_text = False
        self.eye_is_under_topic = self.eye_has_items = False
        self.depth = self.heading_depth = self.eye_depth = 0

    def sentences(self) -> Iterator[Sentence]:
        follows_blank = False
        for start, end in breaks.lines(self.text, self.plain):
            line = self.plain[start:end]
            if not line.strip():
                follows_blank = True
            elif table := Table.headed_by(self.plain, start, end):
                self.table, self.eye, self.part, follows_blank = table, None, None, False
                self.topic, self.topic_is_alone = topic_of(table.title), True
            elif any(map(str.isalnum, line)):
                yield from self._read_line(start, end, follows_blank and not self.awaits_text)
                follows_blank = False

    def _read_line(self, start: int, end: int, follows_blank: bool) -> Iterator[Sentence]:
        plain = self.plain
        indent = end - start - len(plain[start:end].lstrip())
        bullet = breaks.BULLET.match(plain, start, end)
        first = bullet.end() if bullet else start + indent
        self.line += 1
        self.paragraph += follows_blank
        self.depth = indent + bool(bullet and not any(map(str.isalnum, bullet[0])))
        self._leave_headings(first, end, follows_blank, is_item=bool(bullet))
        columns = self.table.columns(plain, start, end) if self.table else []
        spans = [(first, end)] if columns else breaks.sentences(self.text, plain, first, end)
        for index, (left, right) in enumerate(spans):
            heading = heading_at(plain, left, right, end, opens_line=not index)
            self.awaits_text = bool(heading and heading.is_alone)
            if heading:
                self._enter(heading)
            elif index and self.part in _PAST_ENDS:
                self.part = None if _PAST_ENDS[self.part].search(plain, left, right) else self.part
            body = heading.end if heading and heading.part and not heading.eye else left
            yield Sentence(
                left, body, right, self.line, self.paragraph, self.block, not index, self.depth,
                self.part, self.part_span, self.topic, self.eye, columns,
            )  # fmt: skip

    def _leave_headings(self, start: int, end: int, follows_blank: bool, is_item: bool) -> None:
        label = LABEL.match(self.plain, start, end)
        name = label[1] if label else ""
        # An eye or a relative labels a line within a section, and does not end it.
        is_subordinate = not CUES.roles_of(name).isdisjoint(_SUBORDINATE)
        is_field = label is not None and label[2] == ":" and not is_subordinate
        is_under = is_item or self.depth > self.heading_depth
        if not self._lists_dates and _OPENS_VISIT.match(self.plain, start, end):
            self.part = self.topic = self.eye = None
            self.block += 1
        if follows_blank and not topic_of(name):
            self.eye = self.table = None
        if self.eye_has_items and self.depth <= self.eye_depth:
            self.eye = None
        self.eye_has_items = self.depth > self.eye_depth
        goes_on = self.part == "operation" or (is_item and self.part in ("plan", "assessment"))
        is_in_part = not follows_blank and (is_under or (self.part_is_alone and not is_field))
        if not (goes_on or is_in_part):
            self.part = None
        if follows_blank or not (is_under or self.topic_is_alone or is_subordinate):
            self.topic = None

    def _enter(self, heading: Heading) -> None:
        if heading.part:
            self.part, self.part_span = heading.part, heading.span
            self.part_is_alone, self.topic = heading.is_alone, None
            self.block += 1
            if heading.part != "other" or heading.is_alone:
                self.eye = self.table = None
        elif heading.topic:
            self.topic, self.topic_is_alone = heading.topic, heading.is_alone
            if self.part != "operation" and not (self.part_is_alone and self._lists_topics):
                self.part = None
            if self.eye_is_under_topic:
                self.eye = None
        if heading.part or heading.topic:
            self.heading_depth = self.depth
        if heading.eye and heading.is_alone:
            # "Macula:" then "OD:" ends with the macula, and "Right eye:" then "Macula:" goes on.
            if not self.eye:
                self.eye_is_under_topic = self.topic is not None and self.topic_is_alone
            self.eye, self.table = heading.eye, None
            self.eye_depth, self.eye_has_items = self.depth, False
        elif heading.eye and not (heading.part or heading.topic):
            self.eye = None

    @property
    def _lists_dates(self) -> bool:
        return self.part_is_alone and self.part in ("history", "earlier")

    @property
    def _lists_topics(self) -> bool:
        return self.part in ("plan", "earlier")
