"""Patterns and phrases, and quick ways to look them up in a note."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, Generic, TypeVar

from ahocorasick_rs import AhoCorasick

from eyevidence.readers.notes.phrases import plain_text

Meaning = TypeVar("Meaning")

# Patterns are compiled on first use: most notes need few of them.
compiled = cache(re.compile)

HAN = "\u4e00-\u9fff"
WORD = rf"[a-z]+|[{HAN}]"
EYE = (
    r"(?:(?<![a-z])(?:o\.?[dsu]|[rl]\.?e|[rl]t?|right|left|both)(?![a-z])\.?(?: eyes?)?"
    r"|[左右双]眼?)"
)
SENTENCE_END = r"\.(?<![ .][a-z]\.)[\s,]|[。\n]"

_NEXT_PIECE = rf"(?: ?\r?\n| {{1,2}}|[-/:._'&]|)({WORD})|(\d+)(?![.,]?\d)"
_END = ""


def scan(text: str, pattern: str, starts: str) -> Iterator[re.Match[str]]:
    """As `finditer`, but far quicker: a match is tried only where one of `starts` stands."""
    end, match_at = 0, compiled(pattern).match
    hits = _automaton(starts).find_matches_as_indexes(text, overlapping=True)
    for start in sorted({start for _, start, _ in hits}):
        if start >= end and (match := match_at(text, start)):
            end = match.end()
            yield match


@lru_cache(maxsize=16)
def _automaton(starts: str) -> AhoCorasick:
    return AhoCorasick(listed(starts))


def clause_before(text: str, position: int, reach: int = 80) -> str:
    """What its sentence or line says just before a position."""
    return str(compiled(SENTENCE_END).split(text[max(position - reach, 0) : position])[-1])


def clause_after(text: str, position: int, reach: int = 80) -> str:
    return str(compiled(SENTENCE_END).split(text[position : position + reach], 1)[0])


class Phrases(Generic[Meaning]):
    """A tree of phrases by their words, so that `C/D`, `c:d` and `C-D` are one phrase."""

    def __init__(self, phrases: Iterable[tuple[str, Meaning]]) -> None:
        self.by_first_word: dict[str, Any] = {}
        self._next = compiled(_NEXT_PIECE).match
        for phrase, meaning in phrases:
            node = self.by_first_word
            for piece in compiled(rf"{WORD}|\d+").findall(plain_text(phrase)):
                node = node.setdefault(piece, {})
            node.setdefault(_END, meaning)

    def longest(self, text: str, word: str, end: int) -> tuple[Meaning, int] | None:
        """The phrase that starts with the word that ends at `end`, and where it ends."""
        found, node = None, self.by_first_word.get(word)
        while node:
            if _END in node:
                found = node[_END], end
                if len(node) == 1:
                    break
            if not (piece := self._next(text, end)):
                break
            node, end = node.get(piece[1] or piece[2]), piece.end()
        return found


def listed(phrases: str) -> list[str]:
    """Phrases written with spaces between them, and `_` between the words of one."""
    return [phrase.replace("_", " ") for phrase in phrases.split()]
