"""The same note as other keyboards, editors and habits would have it."""

import re
import textwrap

_FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


def wrapped(text, width):
    """Chinese is broken anywhere, and its characters are twice as wide."""
    lines = (
        textwrap.fill(line, width, break_on_hyphens=False, break_long_words=False)
        if not re.search("[\u4e00-\u9fff]", line)
        else "\n".join(re.findall(f".{{1,{width // 2}}}", line))
        for line in text.split("\n")
    )
    return "\n".join(lines)


# These change no letter, so any of them go together.
TYPOGRAPHY = {
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\r\n", "\n").replace("\n", "\r"),
    "full width": lambda text: text.translate(_FULL_WIDTH),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
    "narrow spaces": lambda text: re.sub(r"(?<=\d) ", "\u202f", text),
    "smart quotes": lambda text: text.replace("'", "’"),
    "minus signs": lambda text: re.sub(r"(?<!\w)-(?=\d)", "−", text),
    "non-breaking hyphens": lambda text: text.replace("-", "‑"),
    "ligatures": lambda text: text.replace("fl", "ﬂ").replace("fi", "ﬁ"),
    "soft hyphens": lambda text: re.sub(r"(?<=[a-z]{2})(?=[aeiou][a-z])", "\xad", text),
    "direction marks": lambda text: re.sub(r"(?<=[-/])(?=\d)", "\u200e", text),
}
HABITS = {
    "capitals": str.upper,
    "lower case": str.lower,
    "a title": lambda text: f"OUTPATIENT RECORD\n=================\n\n{text}",
    "blank lines around": lambda text: f"\n\n{text}\n\n\n",
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "decimal commas": lambda text: re.sub(r"(?<![\d.])(\d+)\.(\d+)(?!\.?\d)", r"\1,\2", text),
}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "gb18030"]
