"""Numbers as they are written, in digits or in Chinese."""

import re

_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_TENS = re.compile("([二三四五六七八九])?十([一二三四五六七八九])?")
# A date or a Snellen fraction is one number. A hyphen after a word or digit is no minus sign.
NUMERAL = (
    r"\d{4}-\d\d-\d\d|\d+/\d+|(?:(?<![a-z0-9%])[-+])?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?!d\b(?<=3d))"
    rf"|{_TENS.pattern.replace('([', '(?:[')}"
)


def number_sense(text: str) -> str:
    """The same for `+1.50` and `1.5`."""
    try:
        return f"#{float(text.replace(',', '')) + 0.0}"
    except ValueError:
        return f"#{text}"


def chinese_number(text: str) -> int | None:
    if tens := _TENS.fullmatch(text):
        return 10 * _DIGITS.get(tens[1], 1) + _DIGITS.get(tens[2], 0)
    return _DIGITS.get(text)
