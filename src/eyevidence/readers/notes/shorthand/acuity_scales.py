"""The scale of an acuity that is a bare number. 0.5 is 20/40 as a decimal, and 20/63 in logMAR."""

from functools import cached_property
from itertools import pairwise

from eyevidence.evidence import quote
from eyevidence.evidence.units import convert
from eyevidence.readers.notes.shorthand.roles import SCALES
from eyevidence.readers.notes.shorthand.runs import Run
from eyevidence.readers.notes.shorthand.spelling import compiled
from eyevidence.readers.notes.shorthand.written import Note, Written

# The Chinese standard charts print decimal and five-point values, and no logMAR.
_DECLARED = {"logMAR": r"log ?mar", "decimal": r"decimal|小数|国际标准视力表|对数视力表"}
# `0.5 (logMAR 0.3)` does not make logMAR the scale of the note's own numbers.
_CONVERTED = r"\d ?[(\[](?:[\d.-]{1,5} ?)?log ?mar(?![)\]] ?[,:]?[^\d]{0,12}\d)[ :=]*[\d.]*"
# Glasses raise a decimal acuity and lower a logMAR.
_CORRECTED = r"([01]\.\d\d?)[+-]?[ ,，(]{0,2}(?:最佳)?矫正(?:视力)?[ :为至后]{0,2}([01]\.\d\d?)"
_CHINESE_VALUES = (
    r"视力((?:[左右双]眼?|最佳|矫正|裸眼|[为至后]|o[dsu]|[\s:,，;()/]|[+-]?[\d.]{1,5}+){0,40})"
)
# The lines of decimal charts, and the top letter seen from nearer.
_DECIMAL_LINES = {
    *(n / 100 for n in range(1, 10)), *(n / 10 for n in range(1, 11)),
    0.12, 0.125, 0.15, 0.16, 0.25, 0.32, 0.63, 1.2, 1.25, 1.5, 1.6, 2.0,
}  # fmt: skip
_BEST_LOGMAR, _WORST_LOGMAR, _BEST_FIVE_POINT = -0.3, 3.0, 5.3
_ONE_LINE = 0.11


class Scales:
    def __init__(self, note: Note) -> None:
        self.note = note

    @cached_property
    def has_letters(self) -> bool:
        return bool(compiled(r"etdrs|\d ?letters").search(self.note.text))

    @cached_property
    def _declared(self) -> str | None:
        """The scale of the note's bare numbers, if it shows one and no other."""
        text = compiled(_CONVERTED).sub("", self.note.text)
        shown = {scale for scale, words in _DECLARED.items() if compiled(words).search(text)}
        if not shown:
            return "decimal" if _is_from_a_decimal_chart(text) else None
        return shown.pop() if len(shown) == 1 else None

    def give(self, run: Run) -> None:
        heading = stated = None
        for step in run.steps:
            if step.role in SCALES:
                stated = step.role
                heading = stated if step.end <= run.values[0].start else heading
            elif step.role == "close":
                stated = heading
            elif step.value and step.value.number is not None and not step.value.unit:
                step.value.unit = self._scale_of(step.value, stated)
        for value, again in pairwise(run.values):
            if again.is_bracketed and _is_same(value, again):
                (again if value.unit else value).number = None
                again.is_bracketed = False
        for value in run.values:
            if value.number is not None and not value.unit:
                written = quote(self.note.original[value.start : value.end])
                value.problem = (
                    f"{written} needs its scale: write logMAR, decimal or letters beside it, "
                    "or once in the note"
                )
                value.is_sure |= run.label.strength == "named" and "." in written

    def _scale_of(self, value: Written, stated: str | None) -> str | None:
        number = value.number or 0
        if self.note.text[value.start : value.end].isdigit() and stated != "logMAR":
            return "letters" if self.has_letters or stated == "letters" else None
        # No other scale has these numbers.
        if _WORST_LOGMAR < number <= _BEST_FIVE_POINT and stated != "logMAR":
            return "five-point"
        if _BEST_LOGMAR <= number <= 0 and not stated:
            return "logMAR"
        return stated if stated and stated != "letters" else self._declared


def _is_from_a_decimal_chart(text: str) -> bool:
    """Chinese clinics record decimal or five-point acuity. Only their numbers can say otherwise."""
    text = compiled(r",(?<=(?<![\d.])\d,)(?=\d)").sub(".", text)
    pairs = [(float(a), float(b)) for a, b in compiled(_CORRECTED).findall(text) if a != b]
    if pairs:
        return all(bare < aided for bare, aided in pairs)
    written = " ".join(compiled(_CHINESE_VALUES).findall(text))
    # Any other signed number is a refraction.
    found = compiled(r"(?<![\d.+-])(?:\d\.\d+|-0\.[0-3]0?(?!\d))").findall(written)
    numbers = {number for number in map(float, found) if number <= _WORST_LOGMAR}
    return bool(numbers) and numbers <= _DECIMAL_LINES


def _is_same(value: Written, again: Written) -> bool:
    """Whether the value in brackets repeats the first on another scale."""
    if not value.number or again.number is None or not again.unit or value.unit == again.unit:
        return False
    if again.unit == "decimal" and again.number <= 0:
        return False
    first = convert(abs(value.number), value.unit or "decimal", "logMAR")
    return abs(first - convert(again.number, again.unit, "logMAR")) < _ONE_LINE
