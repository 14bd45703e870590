"""Numbers as they are written, in digits or in Chinese."""

import re

_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_TENS = "[二三四五六七八九]?十[一二三四五六七八九]?"
# A date or a Snellen fraction is one number. A hyphen after a word or digit is no minus sign.
NUMERAL = (
    r"\d{4}-\d\d-\d\d|\d+/\d+|(?:(?<![a-z0-9%])[-+])?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|"
    + _TENS
)
_NUMERAL = re.compile(NUMERAL, re.A)


def number_sense(token: str) -> str | None:
    """The same for `+12.0`, `12` and `十二`."""
    if token in _DIGITS:
        return f"#{_DIGITS[token]}"
    if not _NUMERAL.fullmatch(token):
        return None
    if "十" in token:
        tens, ones = token.split("十")
        return f"#{10 * _DIGITS.get(tens, 1) + _DIGITS.get(ones, 0)}"
    try:
        return f"#{float(token.replace(',', '')) + 0.0:.15g}"
    except ValueError:
        return f"#{token}"
