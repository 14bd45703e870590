"""One cell of a visit table, as a clinic writes it. A cell that cannot be read raises."""

import re
import unicodedata
from datetime import datetime

from eyevidence.evidence import UnusableInput, quote
from eyevidence.evidence.units import letters_of, unit_named
from eyevidence.evidence.words import fold, is_blank
from eyevidence.knowledge import Knowledge
from eyevidence.knowledge.values import NUMBER, parse_value, to_number
from eyevidence.readers.dates import parse_time
from eyevidence.readers.reading import DateOrder
from eyevidence.readers.table_headers import eyes_in_cell

_BAND = re.compile(r"(\d{1,3})\s*(?:[-–—~]|to)\s*(\d{1,3})")
_OPEN_BAND = re.compile(r"(\d{1,3})\s*\+|(?:>=?|≥)\s*(\d{1,3})")
_USUAL_DOSE = re.compile(r"_?(?:2|2_0|0_5)_?mg$")


def date_number(text: str, order: DateOrder | None) -> float:
    return datetime.fromisoformat(parse_time(text, order)).toordinal()


def letters(text: str, unit: str | None, knowledge: Knowledge) -> float:
    """Counting fingers and worse are below the chart, so they are no letters."""
    plain = unicodedata.normalize("NFKC", text).strip()
    counted = unit and unit_named(unit) == unit_named("letters") and re.fullmatch(NUMBER, plain)
    if counted and not 0 <= to_number(plain) <= 100:
        raise UnusableInput(f"{quote(text)} is an impossible acuity: letters run from 0 to 100")
    if counted and to_number(plain) < 3 and to_number(plain) % 1:
        raise UnusableInput(f"{quote(text)} looks like logMAR or a decimal acuity, not letters")
    logmar = parse_value(knowledge.concepts["visual_acuity"], text, unit).value
    assert isinstance(logmar, float)
    return round(letters_of(logmar))


def age(text: str, knowledge: Knowledge, unit: str | None = None) -> float:
    """A band gives its middle, and an open one that of the ten years beyond its edge."""
    plain = unicodedata.normalize("NFKC", text).strip()
    if match := _BAND.fullmatch(plain):
        plain = str((int(match[1]) + int(match[2]) + 1) / 2)
    elif match := _OPEN_BAND.fullmatch(plain):
        plain = str(int(match[1] or match[2]) + 5)
    elif match := re.fullmatch(r"<\s*(\d{1,3})", plain):
        plain = str(int(match[1]) - 5)
    years = parse_value(knowledge.concepts["age"], plain, unit).value
    assert isinstance(years, float)
    return years


def drug(text: str, knowledge: Knowledge) -> str:
    """Empty for none. A name or a dose that is not known is kept, so that it shows as unseen."""
    if is_blank(text) or fold(text) in ("none", "no", "0", "无"):
        return ""
    named = knowledge.concepts["anti_vegf_injection"].choice_named
    name = _USUAL_DOSE.sub("", fold(text))
    return named(text) or named(name) or name


def eye_key(text: str) -> str:
    """`R`, `right` and `OD` are one eye."""
    return "".join(eyes_in_cell(text)) or fold(text)
