"""The lexicon of one language, and text read through it into terms."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

import msgspec
from msgspec import Struct

from eyevidence.knowledge import Language
from eyevidence.knowledge.located_yaml import LocatedYaml
from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.numerals import NUMERAL, chinese_number, number_sense
from eyevidence.narrative.verifier.terms import Term, Word

_TOKEN = re.compile(
    rf"{NUMERAL}|e\.g\.?|i\.e\.?|3d\b|[a-zμ][a-z0-9_]*(?:'(?!s\b)[a-z]+)?|'s\b|\s-\s|[^\s\-'\"]",
    re.A,
)
_PLAIN = str.maketrans("−‑‐’‘“”「」—。、", '---\'\'"""",.,')
_ENDINGS = [
    ("s", ""), ("es", ""), ("ies", "y"), ("d", ""), ("ed", ""), ("ied", "y"), ("ing", "e"),
    ("ing", ""), ("ly", ""),
]  # fmt: skip
_MARKS = frozenset(",.;:()[]·|/=–+!→-")
_COMMAND = frozenset({"advised", "required"})
_NUMBER = frozenset({t.NUMBER})

Phrase = tuple[str, ...]


class _File(Struct, forbid_unknown_fields=True):
    free: str
    addable: str
    droppable: str
    bounds: str
    breaks: str
    trailing: str
    commands: str
    operators: dict[str, str]
    links: dict[str, str]
    units: list[str]
    numbers: dict[str, str]
    things: list[str]
    actions: list[str]
    qualities: list[str]
    spelled: dict[str, str]
    equivalents: list[str]
    implies: dict[str, str]


def tokens(text: str) -> list[str]:
    """Words, numbers and marks; each Chinese character is one."""
    plain = unicodedata.normalize("NFKC", text).translate(_PLAIN).lower()
    return [token.strip() for token in _TOKEN.findall(plain) if token != "'s"]


def _items(line: str) -> list[str]:
    return [item.strip().strip('"') for item in line.split(",")]


@cache
def vocabulary(language: Language) -> "Vocabulary":
    path = Path(__file__).with_name("lexicon") / f"{language}.yaml"
    return Vocabulary(msgspec.convert(LocatedYaml(path).data, _File), language)


class Vocabulary:
    def __init__(self, file: _File, language: Language) -> None:
        self.language = language
        self._space = "" if language == "zh" else " "
        lines = [*_lines(file)]
        entries = {item for _, _, line in lines for item in _items(line)}
        entries |= {item for line in file.spelled for item in _items(line)}
        written = {item: tokens(item) for item in entries}
        self._stems = {each[0] for each in written.values() if len(each) == 1}
        self.stem = lru_cache(maxsize=20_000)(self._stem)
        self._stems |= {w for each in written.values() for w in each if self._stem(w) == w}
        phrases = {item: tuple(map(self.stem, each)) for item, each in written.items()}

        senses: dict[Phrase, set[str]] = defaultdict(set)
        sections: dict[Phrase, list[str]] = defaultdict(list)
        for section, sense, line in lines:
            for item in _items(line):
                senses[phrases[item]].add(sense or "=" + " ".join(phrases[item]))
                sections[phrases[item]].append(section)
        words = {key: _word(senses[key], sections[key]) for key in senses}
        self._words = {key: [word] for key, word in words.items()}
        self._starts = {key[:n] for key in phrases.values() for n in range(1, len(key) + 1)}
        self._words |= {
            phrases[item]: [word for part in parts.split() for word in self._spelled(part)]
            for line, parts in file.spelled.items()
            for item in _items(line)
        }
        self.equivalents = [[*map(self.read, _items(line))] for line in file.equivalents]
        self.implies = [
            (t.senses_of(self.read(word)), t.senses_of(self.read(implied)))
            for word, implied in file.implies.items()
        ]

    def read(self, text: str) -> list[Term]:
        written = tokens(text)
        stems = [*map(self.stem, written)]
        terms: list[Term] = []
        for start, end in self._spans(stems):
            said = self._space.join(written[start:end])
            for word in self._words.get(tuple(stems[start:end])) or [_unlisted(stems[start:end])]:
                if t.COMMANDS in word.traits and self._opens_clause(
                    terms, written[start], stems[start]
                ):
                    terms.append(self._command(said))
                terms.append(Term(said, word.senses, word.kind, word.traits))
        return terms

    def _command(self, verb: str) -> Term:
        """An imperative says `should` without the word. In Chinese it is only a guess."""
        traits = {t.ADDABLE, t.COMMANDS, *[t.FREE] * (self.language == "zh")}
        return Term(verb, _COMMAND, t.LINK, frozenset(traits))

    @staticmethod
    def _opens_clause(before: list[Term], written: str, stem: str) -> bool:
        if written != stem:
            return False
        return not before or before[-1].kind == t.MARK or t.BREAKS in before[-1].traits

    def _spans(self, stems: list[str]) -> Iterator[tuple[int, int]]:
        """The cut into the fewest words, with the fewest that are unknown."""
        size = len(stems)
        cost, ends = [0.0] * (size + 1), [*range(1, size + 1)]
        for start in range(size - 1, -1, -1):
            best, end = cost[start + 1] + 1.6, start + 1
            while end <= size and (phrase := tuple(stems[start:end])) in self._starts:
                if phrase in self._words and cost[end] + 1 <= best:
                    best, ends[start] = cost[end] + 1, end
                end += 1
            cost[start] = best
        start = 0
        while start < size:
            yield start, ends[start]
            start = ends[start]

    def _stem(self, word: str) -> str:
        if word in self._stems or len(word) < 4 or not word.isalpha():
            return word
        for ending, restored in _ENDINGS:
            if word.endswith(ending):
                stem = word.removesuffix(ending) + restored
                if stem in self._stems and len(stem) > 1:
                    return stem
                if stem[-2:-1] == stem[-1:] and stem[:-1] in self._stems:
                    return stem[:-1]
        return word if word.endswith(("ss", "us", "is")) else word.removesuffix("s")

    def _spelled(self, part: str) -> Iterator[Word]:
        stems = [*map(self.stem, tokens(part.rstrip("?")))]
        for word in self._words.get(tuple(stems)) or [_unlisted(stems)]:
            yield Word(word.senses, word.kind, word.traits | {*[t.FREE] * part.endswith("?")})


def _lines(file: _File) -> Iterator[tuple[str, str | None, str]]:
    """Section, sense and words. A word is of the kind of its first section."""
    for word, value in file.numbers.items():
        yield t.NUMBER, number_sense(value), word
    for section, named in ((t.OPERATOR, file.operators), (t.LINK, file.links)):
        for name, line in named.items():
            yield section, name, line
    for section in (t.UNIT, t.THING, t.ACTION, t.QUALITY):
        for index, line in enumerate(getattr(file, section)):
            yield section, f"{section} {index}", line
    for section in (t.FREE, t.ADDABLE, t.DROPPABLE, t.BOUNDS, t.BREAKS, t.TRAILING, t.COMMANDS):
        yield section, None, getattr(file, section)


def _word(senses: set[str], sections: list[str]) -> Word:
    kinds = [each for each in sections if each in t.CONTENT or each in (t.OPERATOR, t.LINK, t.UNIT)]
    return Word(frozenset(senses), kinds[0] if kinds else t.FILLER, frozenset(sections))


def _unlisted(stems: list[str]) -> Word:
    text = "".join(stems)
    if text in _MARKS:
        return Word(frozenset({text, *["to"] * (text in "–→-")}), t.MARK, frozenset({t.FREE}))
    if text[-1].isdigit() and not text[0].isalpha():
        return Word(frozenset({number_sense(text)}), t.NUMBER, _NUMBER)
    if (value := chinese_number(text)) is not None:
        return Word(frozenset({number_sense(str(value))}), t.NUMBER, _NUMBER)
    return Word(frozenset({"=" + text}), t.THING, frozenset({t.THING}))
