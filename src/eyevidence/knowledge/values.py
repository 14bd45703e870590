"""A value as someone wrote it, turned into what its concept stores."""

import math
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, get_args

from eyevidence.evidence import Assertion, Flag, UnusableInput, quote
from eyevidence.evidence.units import convert, display_unit, unit_named
from eyevidence.evidence.words import fold
from eyevidence.knowledge.schema import Concept

NUMBER = r"[+\-−–]?(?:\d+(?:[.,]\d*)?|[.,]\d+)"
DEVICE_MARKS: dict[str, Flag] = {"!": "borderline", "*": "edited"}

# A thousand and more in English, and a little over one in German.
THOUSANDS = re.compile(r"[+\-−–]?[1-9]\d{0,2},\d{3}")

_SCIENTIFIC = rf"{NUMBER}(?:[eE][+-]?\d+)?"
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d{1,2}-[A-Za-z]{3}|[A-Za-z]{3}-\d\d")
_MEASUREMENT = re.compile(
    rf"(?P<number>{_SCIENTIFIC})(?:\s*/\s*(?P<denominator>{NUMBER}))?"
    r"\s*(?P<unit>[^\d\s(!*][^(!*]*)?(?P<marks>[\s(!*)]*)"
)
# Counting fingers and hand motion are measured (Schulze-Bonsel 2006); the other two are imputed.
_OFF_CHART = {
    word: logmar
    for logmar, words in (
        (1.9, "cf counting_fingers 指数"),
        (2.3, "hm hand_motion hand_movements 手动"),
        (2.7, "lp pl light_perception 光感"),
        (3.0, "nlp npl no_light_perception 无光感"),
    )
    for word in words.split()
}
_LONGEST_MEASUREMENT = 100
_NO_POWER = ("plano", "pl", "ds", "平光")
_NUMBER_SPELLING = str.maketrans(",−–", ".--")
_ASSERTION_WORDS: dict[Assertion, str] = {
    "present": "yes y true 1 1_0 1_00 positive ja oui sim wahr vrai 有 是 阳性",
    "absent": "no n false 0 0_0 0_00 none negative nein non nao falsch faux 无 否 阴性",
    "uncertain": "suspected possible 可疑",
}
_ASSERTIONS: dict[str, Assertion] = {
    word: assertion
    for assertion in get_args(Assertion)
    for word in (assertion, *_ASSERTION_WORDS.get(assertion, "").split())
}


class Value(NamedTuple):
    value: float | str | None
    assertion: Assertion = "present"
    flags: tuple[Flag, ...] = ()


def to_number(text: str) -> float:
    """Either decimal mark, and no thousands separator."""
    return float(text.translate(_NUMBER_SPELLING))


def number_in(cell: str) -> float:
    """NaN unless the cell is one finite number or percentage."""
    plain = unicodedata.normalize("NFKC", cell).strip()
    digits = plain.removesuffix("%").rstrip()
    if not re.fullmatch(_SCIENTIFIC, digits) or math.isinf(number := to_number(digits)):
        return math.nan
    return number / 100 if plain.endswith("%") else number


def parse_flag(cell: str) -> bool:
    """R and PostgreSQL write `T` and `F`."""
    with suppress(KeyError, UnusableInput):
        said = {"t": "yes", "f": "no"}.get(cell.strip().lower(), cell)
        return {"present": True, "absent": False}[parse_assertion(said)]
    raise UnusableInput(f"{quote(cell)} is not 1, 0, yes or no")


def snellen_decimal(distance: float, line: float, letters: float) -> float:
    """`20/40-2` is two letters short of that line, and a letter is 0.02 logMAR."""
    return float(distance / line * 10 ** (0.02 * letters))


def flags_marked(text: str) -> tuple[Flag, ...]:
    plain = unicodedata.normalize("NFKC", text)
    return tuple(flag for mark, flag in DEVICE_MARKS.items() if mark in plain)


def measure(concept: Concept, number: float, unit: str | None) -> float:
    """The number in the concept's unit. An implausible one raises `UnusableInput`."""
    value = convert(number, unit, concept.unit) if unit else number
    low, high = concept.bounds
    if not low <= value <= high:
        given = quote(f"{number:g}{display_unit(unit or None)}")
        raise UnusableInput(
            f"{given} is outside the plausible {low:g} to {high:g}{display_unit(concept.unit)}"
        )
    return float(value)


def parse_value(concept: Concept, text: str, unit: str | None = None) -> Value:
    """Read a cell or a what-if. A unit may follow the number, or be given apart."""
    if concept.is_numeric:
        return _parse_measurement(concept, unicodedata.normalize("NFKC", text).strip(), unit)
    if choice := concept.choice_named(text):
        return Value(choice)
    if concept.of == "person" and concept.choices:
        raise UnusableInput(f"{quote(text)} is not one of: {', '.join(concept.choices)}")
    return Value(None, parse_assertion(text, concept.choices))


def parse_assertion(text: str, choices: Iterable[str] = ()) -> Assertion:
    # `fold` drops a minus sign, and -1 is a common code for "unknown".
    if fold(text) in _ASSERTIONS and text.lstrip()[:1].isalnum() and "?" not in text:
        return _ASSERTIONS[fold(text)]
    raise UnusableInput(
        f"{quote(text)} is not one of: {', '.join([*choices, *get_args(Assertion)])}"
    )


def _parse_measurement(concept: Concept, text: str, unit: str | None) -> Value:
    if concept.unit == "logMAR" and fold(text) in _OFF_CHART:
        return Value(_OFF_CHART[fold(text)])
    # De-identified tables write every age over 89 as `90+`.
    if concept.unit == "years" and text == "90+":
        return Value(90.0)
    if concept.unit == "D" and fold(text) in _NO_POWER:
        return Value(measure(concept, 0.0, None))
    if _DATE.fullmatch(text):
        raise UnusableInput(f"{quote(text)} is a date; did a spreadsheet make it of the value?")
    match = _MEASUREMENT.fullmatch(text) if len(text) <= _LONGEST_MEASUREMENT else None
    if not match or (match["denominator"] and concept.unit != "logMAR"):
        raise UnusableInput(f"{quote(text)} is not a number")
    number = to_number(match["number"])
    if match["denominator"]:
        if not (denominator := to_number(match["denominator"])):
            raise UnusableInput(f"{quote(text)} is not a Snellen fraction")
        if not (letters := re.fullmatch(r"([+\-−] ?\d)?", (match["unit"] or "").strip())):
            raise UnusableInput(f"{quote(text)} is not a Snellen fraction")
        extra = to_number(letters[0].replace(" ", "") or "0")
        number, unit = snellen_decimal(number, denominator, extra), "decimal"
    elif written := (match["unit"] or "").strip():
        if unit and unit_named(unit) != unit_named(written):
            raise UnusableInput(f"{quote(text)} contradicts the unit {quote(unit)}")
        unit = written
    if concept.unit_required and not unit:
        raise UnusableInput(f"{quote(text)} needs its unit, such as {concept.unit}")
    if THOUSANDS.fullmatch(match["number"]) and _is_plausible(concept, 1000 * number, unit):
        raise UnusableInput(f"{quote(text)} could have a thousands or a decimal comma")
    return Value(measure(concept, number, unit), flags=flags_marked(match["marks"]))


def _is_plausible(concept: Concept, number: float, unit: str | None) -> bool:
    low, high = concept.bounds
    return low <= (convert(number, unit, concept.unit) if unit else number) <= high
