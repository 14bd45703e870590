"""The dates, study days and relative times that a note spells out."""

import re
from collections.abc import Iterator
from datetime import datetime

from dateutil.relativedelta import relativedelta

from eyevidence.evidence.timeline import day_of, iso_time, study_day
from eyevidence.readers.notes.pieces import Piece

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}(?![a-z])\.?"
_YEAR = r"(?:19|20)\d\d"
_NTH = r"(?:st|nd|rd|th)?"
_COUNTS = {
    word: count
    for count, words in enumerate(
        ("", "a an one 一", "two 两 二", "three 三", "four 四", "five 五", "six 六", "seven 七",
         "eight 八", "nine 九", "ten 十", "eleven", "twelve")
    )
    for word in words.split()
}  # fmt: skip
_DAYS = {"d": 1, "天": 1, "日": 1, "w": 7, "周": 7, "m": 30, "月": 30, "y": 365, "年": 365}
_LENGTH = (
    rf"(?P<count>\d{{1,3}}|{'|'.join(_COUNTS)}|few|several|many)[ -]*个?"
    r"(?P<unit>d(?:ays?)?|w(?:ee)?ks?|w|mo(?:nth)?s?|mths?|m|y(?:ea)?rs?|y|/(?:7|52|12)|[天日周月年])"
)
_TIMES = re.compile(
    r"(?<![a-z0-9./])(?:"
    rf"(?P<date>{_YEAR} ?(?P<mark>[-/.年]) ?\d\d? ?(?:(?P=mark)|月) ?\d\d?(?: ?[日号])?"
    rf"|\d\d?(?P<again>[-/.])\d\d?(?P=again)(?:{_YEAR}|\d\d)"
    rf"|\d\d? (?P<spaced>[-/.]) \d\d? (?P=spaced) {_YEAR}|(?<=date: ){_YEAR}[01]\d[0-3]\d"
    rf"|\d\d?{_NTH}(?: of)?[-\s]*{_MONTH}[-,\s]*{_YEAR}|{_MONTH}\s+\d\d?{_NTH}(?:,\s*|\s+){_YEAR})"
    r"(?![./]?\d)(?:t\d\d:\d\d[\d:.z+]*)?"
    r"|(?P<day>t0|t ?[-+] ?\d{1,5} ?d)(?![a-z0-9])"
    rf"|{_LENGTH} ?(?:(?P<ago>ago|back|earlier|previously|前)|(?P<later>later|后))(?![a-z])"
    r"|(?P<hidden>\[date\?\])|(?P<partial>\[date\])"
    r"|(?P<yesterday>yesterday|昨天|昨日)"
    rf"|(?P<year>(?:{_MONTH},? |\d\d?/)?{_YEAR}(?:年(?:\d\d?月)?|-\d\d)?)"
    r"(?![-./]?\d| ?[a-z%/]{1,2}\b(?<!od|os|ou|re|le|in|by|at))"
    r")"
)
# A `full` date or a study `day` is exact. Cleaning leaves `hidden` one whose order was open.
_ROLES = {
    "date": ("full",), "day": ("day",), "hidden": ("full", "day", "hidden"), "ago": ("ago",),
    "yesterday": ("ago",), "later": ("later",), "year": ("year",), "partial": ("year",),
}  # fmt: skip
# What began within these days is not yet history.
RECENT_DAYS = 31
_LATEST_YEAR = 2050
_FRACTIONS = {"/7": "d", "/52": "w", "/12": "m"}


def find_times(plain: str) -> Iterator[Piece]:
    for match in _TIMES.finditer(plain):
        group = next(name for name in _ROLES if match[name])
        if group != "year" or int(re.findall(_YEAR, match[0])[0]) <= _LATEST_YEAR:
            word = " ".join((match["date"] or match[0]).replace("号", "日").split())
            roles = frozenset({"date", *_ROLES[group]})
            yield Piece(*match.span(), word.replace(" ", "") if "年" in word else word, roles)


def is_later_year(word: str, time: str | None) -> bool:
    """Whether a date, however partial, names a year after that of a time."""
    named, own = re.search(_YEAR, word), re.match(_YEAR, time or "")
    return bool(named and own and named[0] > own[0])


def day_named(word: str) -> str:
    """The study day of `T0`, `T+14d` or `T-3d`."""
    return study_day(int(word.strip("td").replace(" ", "")))


def length_of(word: str) -> tuple[int | None, str]:
    """The count, if it is a number, and the unit's letter, of "3 weeks ago" or "yesterday"."""
    match = re.match(_LENGTH, word)
    if not match:
        return 1, "d"
    count = int(match["count"]) if match["count"].isdigit() else _COUNTS.get(match["count"])
    return count, _FRACTIONS.get(match["unit"], match["unit"][0])


def days_in(word: str) -> int:
    count, unit = length_of(word)
    return (count or 3) * _DAYS[unit]


def shifted(time: str, word: str, direction: int) -> str | None:
    """None for a length too vague to name a day: years, or "a few weeks"."""
    count, unit = length_of(word)
    if count is None or unit in "y年":
        return None
    days = direction * count * _DAYS[unit]
    if (day := day_of(time)) is not None:
        return study_day(day + days)
    step = relativedelta(months=direction * count) if unit in "m月" else relativedelta(days=days)
    return iso_time(datetime.fromisoformat(time[:10]) + step)
