"""Dates in running text, whole or in part. Acuities, pressures and `2/52` are none."""

import re
from collections.abc import Iterator
from datetime import date

from eyevidence.privacy.shapes import OLDEST_KEPT
from eyevidence.privacy.spans import Span

# Assumptions.
_OLD_AFTER_YEARS, _LOWEST_PRESSURE = 15, 8
_FLAGS = re.ASCII | re.IGNORECASE | re.VERBOSE
_PLAIN_MONTH = "january|february|april|june|july|september|october|november|december"
_MONTH = rf"(?:{_PLAIN_MONTH}|march|august|may|jan|feb|mar|apr|ju[nl]|aug|sept?|oct|nov|dec)"
_FEAST = r"(?:christmas|new[ ]year's)[ ](?:day|eve)|thanksgiving"
_M, _D = r"(?:1[0-2]|0?[1-9])", r"(?:3[01]|[12]\d|0?[1-9])"
_DAY, _YEAR = rf"{_D}(?:st|nd|rd|th)?", r"(?:19|20)\d\d"
_ORDINAL = r"""(?:(?:twenty|thirty)[ -])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten
    |eleven|twelf|twentie|thirtie|(?:thir|four|fif|six|seven|eigh|nine)teen)th)"""
_GAP = r"(?:[ ]{0,3}[,./_-]?\s{0,3})"
_NO_VALUE = r"(?![\d%]|[./:]\d|[ ]?(?:[mµμu]m|microns?|mg|days?|weeks?|months?|years?|letters|x\b))"
_CLOCK = r"(?:T\d\d:?\d\d(?::?\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?"
_HAN_YEAR, _HAN_COUNT = "[一二][〇零○O一二三四五六七八九]{3}", "[一二三四五六七八九十廿]{1,3}"
_HAN_DIGITS = str.maketrans("〇零○O一二三四五六七八九", "0000123456789")
_WHEN = r"""in|since|last|next|this|until|till|from|early|late|mid|during|by|of|before|after|on"""

# The groups are a year, a month and a day, or `open` where the two may be either way round.
_FORMS = [
    rf"(?P<y>{_YEAR})(?P<s>[-/._])(?P<m>{_M})(?P=s)(?P<d>{_D}){_CLOCK}(?!\.?\d)",
    rf"(?P<y>{_YEAR})(?P<m>0[1-9]|1[0-2])(?P<d>[0-2]\d|3[01])(?:\d{{4}}|\d{{6}})?{_CLOCK}(?!\w)",
    rf"(?P<open>{_D}[ ]?(?P<s>[-/._ ])[ ]?{_D}[ ]?(?P=s)[ ]?{_YEAR})(?!\.?\d)",
    rf"(?<![/+])(?P<open>{_D}(?P<s>[-/.]){_D}(?P=s)\d\d)(?![./]?\d|[ ]?mm)",
    rf"""(?P<y>(?:{_YEAR}|\d\d|{_HAN_YEAR}))[ ]?年[ ]?(?P<m>{_M}|{_HAN_COUNT})[ ]?月份?
        (?:[ ]?(?P<d>{_D}|{_HAN_COUNT})[ ]?[日号號])?""",
    rf"(?:{_M}|{_HAN_COUNT})[ ]?月(?:[ ]?(?:{_D}|{_HAN_COUNT})[ ]?[日号號]|份|[初底]|[上中下]旬)",
    rf"(?:(?<=今年)|(?<=去年)|(?<=同年)|(?<=次年)|(?<=明年))(?:{_M}|{_HAN_COUNT})月",
    rf"""(?:{_DAY}[ ]?(?:-|to|and)[ ]?)?(?P<d>{_DAY}|{_ORDINAL})(?:[ ](?:day[ ])?of)?
        {_GAP}(?P<m>{_MONTH})(?![a-z])
        (?:\.?{_GAP}(?P<y>{_YEAR}|'\d\d|(?<![\s,])\d\d|\d\d(?=[.,;)]|[ ]*$)){_NO_VALUE})?""",
    rf"""(?P<m>{_MONTH})\.?{_GAP}(?:the[ ])?(?P<d>{_DAY}|{_ORDINAL})(?:-{_DAY}(?=,))?(?![a-z])
        (?:(?!\d){_GAP}(?:of[ ])?(?P<y>{_YEAR}|'\d\d|(?<=[/-])\d\d))?{_NO_VALUE}""",
    rf"(?P<y>{_YEAR})[ /-](?P<m>{_MONTH})[ /-](?P<d>{_D})(?!\d)",
    rf"(?P<m>{_MONTH})\.?{_GAP}(?:of[ ])?(?P<y>{_YEAR}|'\d\d)(?!\d)",
    rf"(?<!/)(?!6/2000){_M}/(?P<y>{_YEAR})(?!\d)",
    rf"(?P<y>{_YEAR})(?:[-/](?:0[1-9]|1[0-2])|\.(?:0[1-9]|1[0-2])(?![ ]?[a-z]))(?![\w/]|[.-]\d)",
    rf"""(?:last[ ]|next[ ])?(?:{_PLAIN_MONTH}|{_FEAST})\b
        (?![ ](?-i:[A-Z][a-z]))""",
]
_PATTERNS = [
    re.compile(rf"(?<![a-z\d])(?:(?<!\d[.:])|(?={_YEAR}[-/年])){form}", _FLAGS | re.MULTILINE)
    for form in _FORMS
]
_WEEKDAY = r"""(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|weds?|thu(?:rs?)?|fri
    |(?-i:Sat|Sun))\.?,?"""
_WEEKDAY_BEFORE = re.compile(rf"\b{_WEEKDAY}[ ](?:the[ ])?$", _FLAGS)
_EVENT = r"""seen|admitted|discharged|appt|appointment|done|visit|surgery|injected|injection
    |operated|reviewed|examined|presented|attended|performed|scheduled|booked|returned|returns?"""
_COUNTED = r"""(?:post-?op\w*|cranial|day|week|month|year|visit|injection|dose|attempt|try|line|row
    |floor|nerve|occasion|time|eye|cycle|pass|scan|postoperative|percentile)"""
_MONTH_AND_DAY = rf"(?:{_M}/{_D}|{_D}/{_M})(?![\w/%]|\.\d|[ ](?:line|scale|chart|letters|tab))"
_ACUITY = r"(?:6/(?:[3-69]|1[0258]|2[04]|30)|20/\d+)\b"
_PRESSURES = re.compile(r"\b(?:iops?|pressures?)\b[^.;\n]*$", _FLAGS)
# Acuities, scores, and the days, weeks or months of `2/7`, `4/52` and `3/12`.
_FRACTION = rf"(?:{_ACUITY}|\d/(?:7|10|12)|1/[234])\b"
# Without a year these are also words and fractions, so they need a cue.
_CUED = re.compile(
    rf"""\b(?:{_WHEN})[ -]
        (?P<month>(?-i:May|[Mm]arch|[Aa]ugust|Jan|Feb|Mar|Apr|Ju[nl]|Aug|Sept?|Oct|Nov|Dec))\b
    |\b(?P<day>(?:(?<=on[ ]the[ ])|{_WEEKDAY}[ ](?:the[ ])?){_D}(?:st|nd|rd|th))\b
        (?![ -](?:{_COUNTED}|(?:of[ ])?{_MONTH})s?\b)
    |\b(?:(?:{_EVENT})(?:[ ]\w+){{0,2}}[ ]on|dated?|dos|dob):?[ ](?P<sure>{_MONTH_AND_DAY})
    |\b(?P<weekday>{_WEEKDAY}[ ](?!{_ACUITY}){_MONTH_AND_DAY})
    |\bon[ ](?!{_ACUITY}|1/[234]\b)(?P<on>{_MONTH_AND_DAY})
    |\b(?:since|onset|again|began|started|starting|until|due|next|last|rtc|f/u|scheduled[ ]for
        |(?:{_EVENT})(?:[ ](?:was|is))?):?[ ](?!{_FRACTION})(?P<digits>{_MONTH_AND_DAY})""",
    _FLAGS,
)
_BORN = re.compile(
    r"""(?:\bd\.?[ ]?o\.?[ ]?b\b|birth|\bborn\b|\bb\.|出生|生日|生于)
    (?:[\W_]|date|day|time|year|on|in|is|was|the|of|[dmy]{2,4}|日期|年月日?|时间|于){0,40}$""",
    _FLAGS,
)
_AFTER_NAME = re.compile(r"\W{0,8}(?:(?:[MF男女]|[Ff]emale|[Mm]ale)\W{1,8})?")
_BIRTH_YEAR = re.compile(
    r"(?:\b(?:born(?:[ ]in)?|dob|yob|year[ ]of[ ]birth|birth[ ]year)|生于|出生年份?)"
    r"[ :]{0,3}(19\d\d)\b|\b(19\d\d)年出?生",
    _FLAGS,
)


def find_dates(text: str) -> Iterator[Span]:
    for pattern in _PATTERNS:
        for found in pattern.finditer(text):
            if _is_date(found):
                is_birth = _BORN.search(text, max(found.start() - 50, 0), found.start())
                if (
                    is_birth
                    or _is_lifetime_ago(found[0])
                    or text.startswith(("出生", "生,", "生。"), found.end())
                ):
                    yield Span(*found.span(), "birth", _value(found))
                else:
                    # With its weekday, a study day would give away that of every other.
                    weekday = _WEEKDAY_BEFORE.search(
                        text, max(found.start() - 16, 0), found.start()
                    )
                    yield Span((weekday or found).start(), found.end(), "date", _value(found))
    for found in _CUED.finditer(text):
        if not (found["digits"] and _are_pressures(found)):
            yield Span(*found.span(found.lastgroup or 0), "date")
    for found in _BIRTH_YEAR.finditer(text):
        if shows_high_age(int(found[found.lastindex or 0])):
            yield Span(*found.span(found.lastindex or 0), "birth")


def follows_a_name(text: str, name: Span, date_span: Span) -> bool:
    """`Ann Lee, 2 July 1951`: a date of long ago, right after a name, is a birth date."""
    year = re.search(_YEAR, date_span.value)
    is_old = year is not None and date.today().year - int(year[0]) > _OLD_AFTER_YEARS
    is_near = bool(_AFTER_NAME.fullmatch(text, name.end, date_span.start))
    return name.kind in ("name", "patient") and date_span.kind == "date" and is_old and is_near


def _are_pressures(found: re.Match[str]) -> bool:
    """As in `IOP at the last visit was 12/14`."""
    is_plausible = min(map(int, found["digits"].split("/"))) >= _LOWEST_PRESSURE
    start = found.start()
    return is_plausible and bool(_PRESSURES.search(found.string, max(start - 25, 0), start))


def _is_lifetime_ago(text: str) -> bool:
    year = re.search(r"(?<!\d)19\d\d", text)
    return year is not None and shows_high_age(int(year[0]))


def shows_high_age(year: int) -> bool:
    return date.today().year - year > OLDEST_KEPT


def _is_date(found: re.Match[str]) -> bool:
    """`OCT 12` is a scan, and in `2 may recur` may is a verb."""
    parts = found.groupdict()
    if digits := parts.get("open"):
        first, second, year = re.findall(r"\d+", digits)
        before = found.string[max(found.start() - 12, 0) : found.start()]
        is_series = len(year) == 2 and re.search(r"(?i)\b(iops?|version|v)\W*$", before)
        return min(int(first), int(second)) <= 12 and not is_series
    month, year, day = parts.get("m"), parts.get("y"), parts.get("d")
    if month in ("OCT", "MAR", "DEC", "may", "oct", "dec", "mar"):
        is_ordinal = bool(day and day[0].isdigit() and day[-1].isalpha())
        return bool(year and (day or month not in ("OCT", "oct"))) or is_ordinal
    return True


def _value(found: re.Match[str]) -> str:
    parts = found.groupdict()
    if digits := parts.get("open"):
        return (parts["s"] if parts["s"] == "." else "/").join(re.findall(r"\d+", digits))
    year = (parts.get("y") or "").translate(_HAN_DIGITS)
    month, day = parts.get("m"), parts.get("d")
    if not (month and day):
        return year if len(year) == 4 else ""
    if not year or (day.isascii() and not day[0].isdigit()):
        return ""
    if month.isascii() and month.isalpha():
        # A two-digit year is left to the parser, which takes the nearest century.
        return f"{_count(day)} {month[:3]} {year}"
    return f"{year}-{_count(month)}-{_count(day)}" if len(year) == 4 else ""


def _count(text: str) -> int:
    """Of `21st`, `二十一` or `廿一`."""
    tens, ten, ones = text.replace("廿", "二十").translate(_HAN_DIGITS).partition("十")
    digits = (tens or "1") + (ones or "0") if ten else tens
    return int(re.sub(r"\D", "", digits) or 0)
