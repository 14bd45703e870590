"""Plain numbers with a unit: pressures, thicknesses, lengths, ratios and indices."""

import re

from eyevidence.evidence import quote
from eyevidence.evidence.units import converts, unit_named
from eyevidence.knowledge.values import to_number
from eyevidence.readers.notes.shorthand.labels import PRESSURE
from eyevidence.readers.notes.shorthand.pairs import pair_eyes
from eyevidence.readers.notes.shorthand.roles import COUNTED
from eyevidence.readers.notes.shorthand.runs import Run
from eyevidence.readers.notes.shorthand.spelling import compiled
from eyevidence.readers.notes.shorthand.written import Note, Written

AXIS = r" ?(?:[@x*]|at|ax(?:is)?|轴位?)[ :]{0,2}(\d{1,3})(?!\.?\d)(?: ?(?:°|deg(?:rees)?\b|度))?"
_NUMBER = r"[+-]?(?:\d{1,7}(?:\.\d+)?|\.\d+)"
_UNIT = (
    r"(mm ?(?:of |/)?(?:hg|mercury)|millimet(?:er|re)s of mercury|kpa|mmol/mol|mm\^?3"
    r"|(?:cells?|c|个)? ?/ ?(?:mm\^?2|sq\.? ?mm)|um|u|microns?|micromet(?:er|re)s?|[mc]m"
    r"|millimet(?:er|re)s?|d|dpt|diopt(?:er|re)s?|db|s|secs?|seconds?|%|percent|°|deg(?:rees?)?"
    r"|days?|weeks?|months?|years?|letters|毫米汞柱|微米|毫米|秒)(?:(?<![a-z])|(?![a-z]))"
)
# `0.6V x 0.5H`: the vertical ratio is the one in use.
_TWO_MERIDIANS = r" ?(?P<first>[vh]\b|[vh](?=x))?(?: ?[x/] ?(?P<other>0?\.\d+)(?: ?[vh]\b)?)?"
_CENTRAL = "central_corneal_thickness"
_AT_THINNEST = r"(?: (?:at|in) (?:the|its) | ?\()thinnest(?![a-z ]*[:=]? ?\d)"
_TIME_OF_DAY = r"[012]?\d[.,][0-5]\d ?(?:[ap]\.?m\b|h(?:rs|ours)?\b|in the (?:morning|afternoon))"
_TIME_UNITS = ("days", "weeks", "months", "years")


class Quantities:
    first_words: frozenset[str] = frozenset()

    def __init__(self, note: Note, concept: str) -> None:
        self.text, self.key, self.concept = note.text, concept, note.knowledge.concepts[concept]
        self.axis = f"{concept}_axis" if f"{concept}_axis" in note.knowledge.concepts else None

    def value_at(self, position: int, run: Run) -> Written | None:
        if clock := compiled(_TIME_OF_DAY).match(self.text, position):
            return Written(start=position, end=clock.end())
        value = self._number_at(position)
        if value is None or self._is_something_else(value, run):
            return None
        if self.key == "cup_disc_ratio":
            self._take_vertical(value)
        if unit := self._unit_at(value.end):
            value.unit, value.end = unit
            if not converts(value.unit, self.concept.unit):
                return None
            is_own_unit = value.unit in ("mmHg", "mmol/mol", "cells/mm2")
            value.is_evident = is_own_unit and not self.text.endswith("mm", 0, value.end)
        elif compiled(COUNTED).match(self.text, value.end) and not self._axis_at(value.end):
            return None
        if self.key == _CENTRAL and compiled(_AT_THINNEST).match(self.text, value.end):
            value.concept = "thinnest_pachymetry"
        if axis := self._axis_at(value.end):
            value.beside, value.end = ((self.axis or "", float(axis[1])),), axis.end()
        return value

    def _number_at(self, position: int) -> Written | None:
        if not (match := compiled(_NUMBER).match(self.text, position)):
            return None
        written, end, problem = match[0], match.end(), None
        if "." not in written and (rest := compiled(r",(\d+)(?!,?\d|\.\d)").match(self.text, end)):
            is_whole = self.key == PRESSURE or self.concept.unit in ("um", "cells/mm2")
            if len(written) == 1 and len(rest[1]) == 3 and is_whole and written != "0":
                written, end = written + rest[1], rest.end()
            elif not is_whole or len(rest[1]) == 1 or written == "0":
                written, end = written + rest[0], rest.end()
                if self.key == PRESSURE and rest[1] in "6789" and not self._unit_at(end):
                    problem = f"{quote(written)} is one pressure or two; write 14.5, or 14/17"
        low = self.concept.bounds[0]
        if self.concept.unit in ("D", "dB") and low < 0 and written[0] not in "+-":
            # `SE-3.25` is minus, and `SE - 3.25` could be either.
            if self.text.endswith("- ", 0, position):
                return None
            if self.text.endswith("-", 0, position):
                position, written = position - 1, f"-{written}"
        # After a label, a dash before a quantity that cannot be negative is only a dash.
        number = to_number(written.lstrip("-") if low >= 0 else written)
        return Written(start=position, end=end, concept=self.key, number=number, problem=problem)

    def _is_something_else(self, value: Written, run: Run) -> bool:
        """A difference, a year, a clock time, an acuity or a blood pressure."""
        text, written = self.text, self.text[value.start : value.end]
        low, high = self.concept.bounds
        if low >= 0 and (written[0] == "+" or (written[0] == "-" and run.values)):
            return True
        if compiled(r"0\d\d+|(?:19|20)\d\d").fullmatch(written) and self.concept.unit != "deg":
            return high < 2100 and not self._unit_at(value.end)
        if self.key == PRESSURE:
            if run.values and compiled(r"20/(?:[2-8]0|25|[1-4]00)\b").match(text, value.start):
                return run.steps[-1].role in ("comma", "value", "line")
            is_in_prose = any(step.role == "unknown" for step in run.steps[-6:])
            if is_in_prose and written in "01234" and not self._unit_at(value.end):
                return True
            is_unnamed = run.label.strength != "named"
            return is_unnamed and bool(compiled(r"(?:[89]|\d\d)\d ?/").match(text, value.start))
        return self.key == "cup_disc_ratio" and written not in "01" and written.isdigit()

    def _take_vertical(self, value: Written) -> None:
        if self.text.startswith(":1", value.end):
            value.end += 2
        both = compiled(_TWO_MERIDIANS).match(self.text, value.end)
        if both and (both["first"] or "x" in both[0]):
            value.end = both.end()
            if both["first"] == "h":
                value.number = float(both["other"]) if both["other"] else None

    def _unit_at(self, position: int) -> tuple[str, int] | None:
        if match := compiled(" ?" + _UNIT).match(self.text, position):
            return self._unit_named(match[1]), match.end()
        own = self.concept.unit
        if own and (match := compiled(rf" ?{re.escape(own.lower())}").match(self.text, position)):
            return own, match.end()
        return None

    def _unit_named(self, written: str) -> str:
        if written.endswith(("hg", "mercury")) or (self.key == PRESSURE and written == "mm"):
            return "mmHg"
        if "/" in written and "mol" not in written:
            return "cells/mm2"
        return "um" if written == "u" else unit_named(written) or written

    def _axis_at(self, position: int) -> re.Match[str] | None:
        return compiled(AXIS).match(self.text, position) if self.axis else None

    def finish(self, run: Run) -> None:
        """A unit holds for the values before it, and one beside the label for them all."""
        stated = compiled(rf"[ ,(\[]{{1,2}}{_UNIT}").match(self.text, run.placed.end)
        unit = self._unit_named(stated[1]) if stated else None
        unit = unit if unit and converts(unit, self.concept.unit) else None
        for value in reversed(run.values):
            unit = value.unit = value.unit or unit
            if value.is_bracketed:
                value.number = None
            elif not unit and self._needs_unit(value, run):
                if self.concept.unit_required and run.label.strength != "plain":
                    written = quote(self.text[value.start : value.end])
                    value.problem = f"{written} needs its unit, such as {self.concept.unit}"
                else:
                    value.number = None
            # A concept's own name, with a unit, is as sure as any label.
            value.is_sure |= bool(unit) and run.label.strength == "terse" and not run.label.cased
        if self.concept.of == "eye":
            pair_eyes(run)

    def _needs_unit(self, value: Written, run: Run) -> bool:
        if self.concept.unit_required or self.concept.unit in _TIME_UNITS:
            return True
        is_power = self.concept.unit == "D" and self.text[value.start] in "+-"
        return run.label.strength == "plain" and not is_power
