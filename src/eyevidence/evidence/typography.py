"""One spelling of the marks that keyboards, word processors and input methods vary."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter

# A start, an end, and what replaces the text between them.
Edit = tuple[int, int, str]

_INVISIBLE = "\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"

# Letter for letter. The full-width comma stays, as beside plain digits it is no decimal mark.
PLAIN_MARKS: dict[int, int | str] = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code) != "，"},
    **dict.fromkeys(map(ord, "−–‐‑‒﹣"), "-"),
    **dict.fromkeys(map(ord, "’‘ʼ′"), "'"),
    **dict.fromkeys(map(ord, "“”„″"), '"'),
    **dict.fromkeys([*range(0x2000, 0x200B), *map(ord, "\xa0\u202f\u205f\u3000")], " "),
    **dict.fromkeys(map(ord, "\r\f\v\x85\u2028\u2029"), "\n"),
    **str.maketrans("⁄∕˚İ", "//°I"),
}

_UNSEEN = re.compile(f"[{_INVISIBLE}]")
_UNUSUAL = re.compile("[^ -~\t\n\u4e00-\u9fff]+")
# Line ends; what is not seen, such as a terminal's colours;
# ligatures, units in one character, and accents typed apart.
_RESIZED = re.compile(
    rf"(?P<end>\r\r?\n)|(?P<unseen>\xad\r?\n|[{_INVISIBLE}]+|\x1b\[[0-9;]*+m)"
    r"|[ﬀ-ﬆ㎀-㏟]|[A-Za-z][\u0300-\u036f]"
    # Among full-width digits, a comma is whatever it would be among plain ones.
    r"|(?<=[０-９])，(?=[０-９\u3000])"
)


def translated(text: str, table: dict[int, int | str]) -> str:
    """As `str.translate`, but quicker for a table that leaves ASCII and Chinese alone."""
    return _UNUSUAL.sub(lambda found: found[0].translate(table), text)


def without_invisible(text: str) -> str:
    return text if text.isascii() else _UNSEEN.sub("", text)


def as_seen(text: str) -> str:
    """Without what splits a word unseen, and with one character for a line's end."""
    return _RESIZED.sub(_spelt_out, text)


class Retyped:
    """A text after rounds of edits, with the way back to where each part was written."""

    def __init__(self, text: str, *rounds: Callable[[str], Iterable[Edit]]) -> None:
        self.text = text
        # For each round and edit: its end and its start in the new text, and both in the old.
        self._rounds: list[list[tuple[int, int, int, int]]] = []
        for edits in rounds:
            self._apply(edits(self.text))

    def _apply(self, edits: Iterable[Edit]) -> None:
        pieces: list[str] = []
        places = [(0, 0, 0, 0)]
        for start, end, new in edits:
            length, _, _, done = places[-1]
            pieces += self.text[done:start], new
            places.append((length + start - done + len(new), length + start - done, start, end))
        if pieces:
            self.text = "".join(pieces) + self.text[places[-1][3] :]
            self._rounds.append(places)

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where a stretch of `text` stood at first."""
        for places in reversed(self._rounds):
            first = _origin(places, start)[0]
            start, end = first, _origin(places, end - 1)[1] if end > start else first
        return start, end


def _origin(places: list[tuple[int, int, int, int]], place: int) -> tuple[int, int]:
    """The characters that one came from."""
    index = bisect_right(places, place, key=itemgetter(0))
    if index < len(places) and place >= places[index][1]:
        start, end = places[index][2:]
        if end - start != places[index][0] - places[index][1]:
            return start, end
        place += start - places[index][1]
    else:
        place += places[index - 1][3] - places[index - 1][0]
    return place, place + 1


def plain_typing(text: str) -> Iterator[Edit]:
    """What `as_seen` changes."""
    if "\r" in text or "\x1b" in text or not text.isascii():
        yield from ((*found.span(), _spelt_out(found)) for found in _RESIZED.finditer(text))


def plain_marks(text: str) -> Iterator[Edit]:
    yield 0, len(text), translated(text, PLAIN_MARKS)


def _spelt_out(found: re.Match[str]) -> str:
    if found.lastgroup:
        return "\n" if found["end"] else ""
    return unicodedata.normalize("NFKC", found[0])
