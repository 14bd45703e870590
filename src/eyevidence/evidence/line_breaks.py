"""The line breaks that a margin or double spacing made, and that the writer did not mean."""

import re
from collections.abc import Iterator

from eyevidence.evidence.typography import Edit

# Assumptions. In columns, of which a Chinese character takes two.
_NARROWEST, _NARROWEST_POSSIBLE, _NARROWEST_IN_CHINESE, _WIDEST = 30, 24, 14, 140
# Letters of a proportional font fill a line unevenly.
_NEARLY_FULL = 0.85
_WIDE = re.compile("[\u3000-\u9fff，]")
_LINE = re.compile(r"^ *+(.*)", re.MULTILINE)
_FIRST_WORD = re.compile(r"[!-~À-ɏ]+|.")
_OWN_LINE = re.compile(r"[-*•+]\D|\d[.)、]\D|[^\W\d]{1,20}(?: [^\W\d]{1,20})?:|[\d/.-]{6,10} ?:")
_COLUMNS = re.compile(r"[\t|]|   ")
_FULL_STOP = re.compile(r"。|\.(?: |$)")
_LEFT_OPEN = re.compile(
    r"(?i)(?: (?:an|and|at|by|for|from|h/o|in|is|last|of|on|or|s/p|the|to|was|were|with)|[@×])$"
)
_EYE = r"(?:(?i:o[dsu]|(?:right|left) eye)|[RLB]E)\b"
_LONE_EYE = re.compile(rf"^ *+{_EYE} *+$", re.MULTILINE)
_CLOSING_EYE = re.compile(rf"[^\s:] ++{_EYE}[.,;]? *+$|\d ?{_EYE}.*\d", re.MULTILINE)
# The rest of a value, or its eye.
_TAIL = re.compile(
    rf"{_EYE}[.,;](?: |$)|(?i:[x×] ?\d|(?:d[sc]|sph|cyl|mmhg|mm|[uµμ]m|microns)\b(?! ?[-+:\d]))"
)
_OPEN_AXIS = re.compile(r"(?i)(?:\d|dc|cyl) ?x$")
_SECOND_EYE_LEADS = re.compile(rf"\D*?\b{_EYE}.*\d.*\b{_EYE}:?$")
_GAP = re.compile(r"\n(?: *+\n)*+")


def double_spacing(text: str) -> Iterator[Edit]:
    """Where a blank line follows every line, and these are no paragraphs of prose."""
    end = len(text.rstrip())
    gaps = list(_GAP.finditer(text, len(text) - len(text.lstrip()), end))
    counts = [gap[0].count("\n") for gap in gaps]
    if len(gaps) < 2 or any(count % 2 for count in counts):
        return
    stops = sum(text[max(gap.start() - 9, 0) : gap.start()].rstrip()[-1:] in ".。" for gap in gaps)
    if 2 * stops < len(gaps) or counts.count(4) > 1:
        yield from ((*gap.span(), "\n" * (n // 2)) for gap, n in zip(gaps, counts, strict=True))


def possible_wraps(text: str) -> Iterator[Edit]:
    """After each line that is nearly full."""
    narrowest = _NARROWEST_IN_CHINESE if _WIDE.search(text) else _NARROWEST_POSSIBLE
    return (edit for edit, _, _ in _full_lines(text, _NEARLY_FULL, narrowest))


def sure_wraps(text: str) -> list[Edit]:
    """After a full line, within a sentence or between a value and its eye."""
    return sorted({*_wraps_in_sentences(text), *_wraps_in_values(text)})


def _wraps_in_values(text: str) -> Iterator[Edit]:
    """An eye alone on its line is a heading, unless a margin explains each such line and the writer
    puts eyes last."""
    full = list(_full_lines(text, 1, _NARROWEST_POSSIBLE))
    for edit, line, following in full:
        is_open = _OPEN_AXIS.search(line[-5:]) or _SECOND_EYE_LEADS.match(line)
        if (is_open and following.lstrip("+-")[:1].isdigit()) or (
            _TAIL.match(following) and line[-1] not in ".。:;"
        ):
            yield edit
    lone = [
        edit
        for edit, line, following in full
        if _LONE_EYE.match(following) and line[-1] not in ".:"
    ]
    if lone and len(lone) == len(_LONE_EYE.findall(text)):
        is_last = _LONE_EYE.fullmatch(text[lone[-1][1] :].rstrip())
        if is_last or _CLOSING_EYE.search(text):
            yield from lone


def _wraps_in_sentences(text: str) -> Iterator[Edit]:
    is_cased = not text.islower()
    found = []
    for edit, line, following in _full_lines(text, 1, _NARROWEST):
        if edit[2]:
            goes_on = (is_cased and following[0].islower()) or following.lstrip("+-")[:1].isdigit()
        else:
            goes_on = "。" in line + following or "，" in line
        is_open = bool(_LEFT_OPEN.search(line[-6:]))
        if is_open or (goes_on and line[-1] not in ".。:;"):
            is_prose = _FULL_STOP.search(following) or "。" in line
            found.append((edit, is_open or is_prose))
    return (edit for edit, is_sure in found if is_sure or len(found) > 2)


def _full_lines(text: str, share: float, narrowest: int) -> Iterator[tuple[Edit, str, str]]:
    """Those on which the next word had no room. Chinese lines are joined without a space."""
    if "\n" not in text:
        return
    lines = [(each.start(), each.start(1), each[1].rstrip()) for each in _LINE.finditer(text)]
    texts = [" " * (start - edge) + line if _is_text(line) else "" for edge, start, line in lines]
    # Editors count either columns or characters.
    margins = {measure: max(map(measure, texts)) for measure in (_width, len)}
    if not narrowest <= margins[_width] <= _WIDEST:
        return
    has_long_list = bool(re.search(r"\n *+9[.)、]\D", text))
    chinese_from = -1
    for whole, (_, start, line), (_, end, following) in zip(texts, lines, lines[1:], strict=False):
        if not (whole and _is_text(following)) or _OWN_LINE.match(following):
            continue
        if has_long_list and re.match(r"\d\d[.)、]\D", following):
            continue
        # A number or an address in Chinese text is broken anywhere too, and may fill a line.
        is_unspaced = " " not in line and (start == chinese_from or _WIDE.search(line))
        is_chinese = is_unspaced or _WIDE.search(line[-20:]) or _WIDE.match(following)
        longer = f"{whole} {_FIRST_WORD.findall(following[:40])[0]}"
        if any(
            measure(longer) > share * margin + bool(is_chinese)
            for measure, margin in margins.items()
        ):
            chinese_from = end if is_chinese else -1
            yield (start + len(line), end, "" if is_chinese else " "), line, following


def _is_text(line: str) -> bool:
    """No row of a table, and no rule under a title."""
    return any(map(str.isalnum, line)) and not _COLUMNS.search(line)


def _width(line: str) -> int:
    return len(line) if line.isascii() else len(line) + len(_WIDE.findall(line))
