"""Dates as files spell them. Day and month are never guessed."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime

from dateutil import parser

from eyevidence.evidence import UnusableInput, quote
from eyevidence.evidence.timeline import iso_time
from eyevidence.knowledge.values import to_number
from eyevidence.readers.reading import DateOrder

DATE = re.compile(
    r"(?<![\d.])(?:\d{4}[-/.年]\d{1,2}[-/.月]\d{1,2}日?|\d{1,2}[-/.]\d{1,2}[-/.](?:\d{4}|\d{2})"
    r"|\d{1,2}\.?[- ](?:de )?[^\W\d_]{3,9}\.?[- ](?:de )?\d{4}|[A-Za-z]{3,9}\.? \d{1,2}, ?\d{4})"
    r"(?!\.?\d)"
)
RELATIVE_DAY = re.compile(r"(?:[a-z]{3,9},? )?T(?:0|([+-]\d+)d)(?:[ T][\d:]+)?", re.IGNORECASE)
_LONGEST_HISTORY = 20_000
_LONGEST_DATE = 60
_YEAR_FIRST = re.compile(r"(?<![\d:])(\d{4})(?:[-/. ]+(\d{1,2})[-/. ]+\d{1,2}|(\d\d)\d\d)(?![\d:])")
_YEAR_LAST = re.compile(r"(?<![\d:/.-])(\d{1,2}) ?([-/. ]) ?(\d{1,2}) ?\2 ?(\d{4}|\d{2})(?![\d:])")
# Portuguese, Spanish, German and French months, by as many letters as tell them apart.
_MONTHS = {
    "Jan": "jan|ene", "Feb": "fe[bv]|fév", "Mar": "mar|mär", "Apr": "a[bpv]r", "May": "ma[iy]",
    "Jun": "jun|juin", "Jul": "jul|juil", "Aug": "a[uo]?[gû]", "Sep": "se[pt]", "Oct": "o[cku]t",
    "Nov": "nov", "Dec": "d[eéi][cz]",
}  # fmt: skip
_MONTH_NAMED = re.compile(r"^(\d{1,2})\.?[-/ ]?(?:de )?([^\W\d_]{3,})\.?[-/ ]?(?:de )?(?=\d\d)")
_CHINESE_MARKS = str.maketrans("年月日", "-- ")
# A date that leaves out its year, month or day comes out differently under these two.
_DEFAULTS = datetime(2000, 1, 1), datetime(2004, 3, 3)


class AmbiguousDate(UnusableInput):
    """A date that `--date-order` would settle."""


def shown_order(texts: Iterable[str]) -> DateOrder | None:
    """The order that a file's own dates prove, by a day above 12 or by dots between the parts."""
    orders: set[DateOrder] = set()
    for match in filter(None, map(_YEAR_LAST.search, map(_plain, texts))):
        if len(match[4]) == 2:
            continue
        if int(match[3]) > 12:
            orders.add("mdy")
        elif int(match[1]) > 12 or match[2] == ".":
            orders.add("dmy")
    return orders.pop() if len(orders) == 1 else None


def parse_time(text: str, order: DateOrder | None) -> str:
    """ISO 8601, with the time of day if there is one."""
    plain = _plain(text)
    if len(DATE.findall(plain)) > 1:
        raise UnusableInput(f"{quote(text)} is two dates; keep one")
    # Unless it is told, dateutil settles an open order itself, so it is asked both ways.
    day_first = [False, True]
    if match := _YEAR_FIRST.search(plain):
        day_first = [False] if int(match[2] or match[3]) <= 12 else []
    elif match := _YEAR_LAST.search(plain):
        day_first = [_is_day_first(text, match, order)]
    elif plain.replace(".", "").isdigit():
        day_first = []
    try:
        readings = {
            parser.parse(plain, default=default, dayfirst=each, ignoretz=True)
            for default in _DEFAULTS
            for each in day_first
        }
    except (ValueError, OverflowError, ArithmeticError):
        readings = set()
    if len(readings) != 1 or not 1900 <= min(readings).year <= 2100:
        raise UnusableInput(f"{quote(text)} is not a full date; write it as YYYY-MM-DD")
    return iso_time(readings.pop())


def parse_birth_date(text: str, order: DateOrder | None) -> str | None:
    """It serves to tell patients apart, so where the order is open the year alone is kept."""
    try:
        born = parse_time(text, order)
    except AmbiguousDate:
        return year[0] if (year := re.search(r"\d{4}", text)) else None
    # Excel writes 1955 as `14-Mar-55`, and nobody is born in the future.
    is_early = born[:4] not in text and born > datetime.now().isoformat()
    return f"{int(born[:4]) - 100}{born[4:]}" if is_early else born


def day_number(text: str) -> int:
    """`28` or `T+28d`. A mark before three digits could be for thousands, so it is refused."""
    plain = unicodedata.normalize("NFKC", text).strip()
    if relative := RELATIVE_DAY.fullmatch(plain):
        plain = relative[1] or "0"
    if not re.fullmatch(r"[+\-−–]?\d+(?:[.,]00?)?", plain):
        raise UnusableInput(f"{quote(text)} is not a whole number of days")
    if abs(day := to_number(plain)) > _LONGEST_HISTORY:
        raise UnusableInput(f"{quote(text)} is over {_LONGEST_HISTORY:,} days from day 0")
    return int(day)


def _is_day_first(text: str, match: re.Match[str], order: DateOrder | None) -> bool:
    first, second, year = int(match[1]), int(match[3]), match[4]
    if order:
        if (second if order == "dmy" else first) > 12:
            raise UnusableInput(f"the date {quote(text)} is not in {order} order")
        return order == "dmy"
    if len(year) == 2 or (first != second and max(first, second) <= 12):
        raise AmbiguousDate(
            f"the date {quote(text)} may be day first or month first: "
            "pass --date-order dmy or --date-order mdy"
        )
    return first > 12


def _plain(text: str) -> str:
    if len(text.strip()) > _LONGEST_DATE:
        return ""
    plain = re.sub(r"^\d\d年", r"20\g<0>", unicodedata.normalize("NFKC", text).strip())
    plain = plain.translate(_CHINESE_MARKS).strip()
    return _MONTH_NAMED.sub(_in_english, re.sub(r",(?=\d{4}$)", ", ", plain))


def _in_english(date: re.Match[str]) -> str:
    months = (month for month, stem in _MONTHS.items() if re.match(stem, date[2].casefold()))
    return f"{date[1]} {next(months, date[2])} "
