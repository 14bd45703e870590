"""The Flesch-Kincaid grade of English text (Kincaid et al., 1975)."""

import re
from collections.abc import Iterable
from typing import NamedTuple

PATIENT_GRADE = 8.0

_WORD = re.compile(r"[^\W_]+(?:['’.][^\W_]+)*")
_STOP = re.compile(r"[.!?]+(?:\s+|$)")
_VOWELS = re.compile("[aeiouy]+")
_SILENT = re.compile(
    r"[aeiouy][^aeiouy]*(?:[^aeiouyl]e|(?<=[aeiouyl])le|[^aeiouytd]ed|(?<![cs]h)(?<![^aeiouy]l)"
    r"(?<![aeiouycgsxz])es)$|[aeiou][^aeiouy]e(?=ly$|ment|ful|less|times|thing)"
)
_TWO_SOUNDS = re.compile(r"[^cgst]i[ao]|[^gq]u[ao]|[nr]ea$|[nr]eal$|[aeiouy]ing$|ie[rt]$|sm$")


class Counts(NamedTuple):
    sentences: float
    words: float
    syllables: float

    @property
    def grade(self) -> float:
        """NaN without words."""
        if not self.words:
            return float("nan")
        return 0.39 * self.words / self.sentences + 11.8 * self.syllables / self.words - 15.59


def counted(texts: Iterable[str]) -> Counts:
    """Each text ends a sentence, as a heading or a bullet does."""
    sentences = [words for text in texts for s in _STOP.split(text) if (words := _WORD.findall(s))]
    words = [word for sentence in sentences for word in sentence]
    return Counts(len(sentences), len(words), sum(map(syllables, words)))


def syllables(word: str) -> int:
    """Estimated from the spelling. A number counts as one."""
    word = word.lower()
    groups, silent, extra = (len(each.findall(word)) for each in (_VOWELS, _SILENT, _TWO_SOUNDS))
    return max(1, groups - silent + extra)
