"""The lexicon of one language, and text read through it into terms."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from pathlib import Path

import msgspec
from msgspec import Struct

from eyevidence.knowledge import Language
from eyevidence.knowledge.located_yaml import LocatedYaml
from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.numerals import NUMERAL, number_sense
from eyevidence.narrative.verifier.rephrasing import Equivalents
from eyevidence.narrative.verifier.terms import Term

_TOKEN = re.compile(
    rf"3d\b|{NUMERAL}|e\.g\.?|i\.e\.?|[a-zμ][a-z0-9_]*(?:'(?!s\b)[a-z]+)?|'s\b|\s-\s|[^\s\-']", re.A
)
_PLAIN = str.maketrans("−‑‐’‘“”「」—。", '---\'\'"""",.')
_MINUS = re.compile(r"(?:\b(?:minus|negative) |负)(?=\d)")
_ENDINGS = [
    ("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"),
    ("ing", ""), ("ly", ""),
]  # fmt: skip
_UNKNOWN_ENDING = re.compile(r"(?<=\w{3})(?:ed|ing|es|e|(?<![siu])s)$")
_MARKS = frozenset(',、.;:()[]·|/=–+!→-~"')
_OPENINGS = frozenset("=" + mark for mark in ",.;:(·-")
_KINDS = (t.NUMBER, t.OPERATOR, t.LINK, t.THING, t.ACTION, t.QUALITY, t.UNIT)
_LISTS = (
    t.GRAMMAR, t.FREE, t.ADDABLE, t.DROPPABLE, t.BOUNDS, t.BREAKS, t.TRAILING, t.COMMANDS,
    t.ADVERBS, t.SIDES,
)  # fmt: skip
# What a word costs when a text is cut into words, if the lexicon does not have it. Others cost 1.
_UNKNOWN_COST = 1.6

Stems = tuple[str, ...]


class _File(Struct, forbid_unknown_fields=True):
    grammar: str
    free: str
    addable: str
    droppable: str
    bounds: str
    breaks: str
    trailing: str
    commands: str
    adverbs: str
    sides: str
    operators: dict[str, str]
    links: dict[str, str]
    numbers: dict[str, str]
    units: list[str]
    things: list[str]
    actions: list[str]
    qualities: list[str]
    spelled: dict[str, str]
    equivalents: list[str]
    opposites: dict[str, str]
    implies: dict[str, str]
    licensed: dict[str, str]


def tokens(text: str) -> list[str]:
    """Words, numbers and marks; each Chinese character is one."""
    plain = unicodedata.normalize("NFKC", text).translate(_PLAIN).lower()
    plain = _MINUS.sub("-", plain)
    return [token.strip() for token in _TOKEN.findall(plain) if token != "'s"]


def _items(line: str) -> list[str]:
    return [item.strip().strip('"') for item in line.split(",")]


@cache
def vocabulary(language: Language) -> "Vocabulary":
    path = Path(__file__).with_name("lexicon") / f"{language}.yaml"
    return Vocabulary(msgspec.convert(LocatedYaml(path).data, _File), language)


class Vocabulary:
    def __init__(self, file: _File, language: Language) -> None:
        self._is_chinese = language == "zh"
        lines = [(section, sense, _items(line)) for section, sense, line in _lines(file)]
        entries = [item for *_, items in lines for item in items]
        entries += [item for line in file.spelled for item in _items(line)]
        written = {item: tokens(item) for item in dict.fromkeys(entries)}
        self._stems = {each[0] for each in written.values() if len(each) == 1}
        self._stems |= {w for each in written.values() for w in each if self._stem(w) == w}
        self._cached_stem = lru_cache(maxsize=20_000)(self._stem)
        stems = {item: tuple(map(self._cached_stem, each)) for item, each in written.items()}
        self._starts = {key[:n] for key in stems.values() for n in range(1, len(key) + 1)}

        listed: dict[Stems, list[tuple[str, str | None]]] = defaultdict(list)
        for section, sense, items in lines:
            for item in items:
                listed[stems[item]].append((section, sense))
        for key, places in listed.items():
            # `considered` is listed for a sense of its own, and has those of `consider` too.
            if len(key) == 1 and not key[0].endswith("ly") and (base := self._base(key[0])):
                places += [
                    (section, sense)
                    for section, sense in listed.get((base,), ())
                    if sense and section in t.CONTENT
                ]
        self._words = {key: [_listed(key, places)] for key, places in listed.items()}
        self._words |= {
            stems[item]: [self._part(part) for part in parts.split()]
            for line, parts in file.spelled.items()
            for item in _items(line)
        }
        # A draft and its template are each read more than once.
        self._cached_cut = lru_cache(maxsize=8)(self._cut)
        self._commands = {*_items(file.commands)}
        self.equivalents = Equivalents(
            [[*map(self.words, _items(line))] for line in file.equivalents]
        )
        self.implies = [(self._named(a), self._named(b)) for a, b in file.implies.items()]
        self._opposites = {
            pair
            for some, others in file.opposites.items()
            for one, other in product(self._named(some), self._named(others))
            for pair in ((one, other), (other, one))
        }
        self._opposable = {word for word, _ in self._opposites}
        self.licensed = {
            situation: {
                word
                for key, line in file.licensed.items()
                if situation in _items(key)
                for word in self._named(line)
            }
            for key in file.licensed
            for situation in _items(key)
        }

    def read(self, text: str, is_advice: bool = False) -> list[Term]:
        terms: list[Term] = []
        for said, words, is_imperative in self._cached_cut(text):
            # Chinese has no imperative form: a leading verb is a command only in advice.
            is_verb = (
                is_advice and t.COMMANDS in words[0].traits if self._is_chinese else is_imperative
            )
            if is_verb and _opens_clause(terms, is_advice):
                terms.append(self._command())
            terms += [Term(said, each.word, each.senses, each.kind, each.traits) for each in words]
        return terms

    def _cut(self, text: str) -> list[tuple[str, list[Term], bool]]:
        """Each word as written, what it is read as, and whether it has a command's form."""
        written = tokens(text)
        stems = tuple(map(self._cached_stem, written))
        space, found = "" if self._is_chinese else " ", []
        for start, end in self._spans(stems):
            words = self._words.get(stems[start:end]) or [_unlisted(stems[start])]
            is_name = end > start + 1 and len(words) == 1 and words[0].kind == t.THING
            is_imperative = written[start] in self._commands and not is_name
            found.append((space.join(written[start:end]), words, is_imperative))
        return found

    def words(self, phrase: str) -> list[Term]:
        """A phrase out of any sentence, where it is no command."""
        return [term for term in self.read(phrase) if term.word != t.COMMANDS]

    def opposed(self, draft: list[Term], template: list[Term]) -> list[Term]:
        """Words that have come where their opposites have gone, though each is light."""
        come = t.beyond(draft, template)
        gone = t.beyond(template, draft) if any(x.word in self._opposable for x in come) else []
        return [
            new
            for new, old in product(come, gone)
            if (new.word, old.word) in self._opposites
            and not any(
                old.means(each) for each in come if each.word != new.word and not each.is_free
            )
        ]

    def _named(self, line: str) -> set[str]:
        return {term.word for item in _items(line) for term in self.words(item)}

    def _command(self) -> Term:
        """An imperative says `should` without the word."""
        traits = frozenset({t.ADDABLE, *[t.FREE] * self._is_chinese})
        return Term(
            "please" if not self._is_chinese else "请",
            t.COMMANDS,
            t.OBLIGATIONS | {t.COMMANDS},
            t.LINK,
            traits,
        )

    def _spans(self, stems: Stems) -> Iterator[tuple[int, int]]:
        """The cut into the fewest words, with the fewest that are unknown."""
        size, starts, words = len(stems), self._starts, self._words
        cost, ends = [0.0] * (size + 1), [*range(1, size + 1)]
        for start in range(size - 1, -1, -1):
            best, end = cost[start + 1] + _UNKNOWN_COST, start + 1
            while end <= size and (key := stems[start:end]) in starts:
                if key in words and cost[end] + 1 <= best:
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
        return self._base(word) or _UNKNOWN_ENDING.sub("", word)

    def _base(self, word: str) -> str | None:
        """The listed word of which this is an inflection."""
        for ending, restored in _ENDINGS:
            if word.endswith(ending) and len(stem := word.removesuffix(ending) + restored) > 2:
                if stem in self._stems:
                    return stem
                if stem[-2] == stem[-1] and stem[:-1] in self._stems:
                    return stem[:-1]
        return None

    def _part(self, part: str) -> Term:
        stems = tuple(map(self._stem, tokens(part.rstrip("?"))))
        (term,) = self._words.get(stems) or [_unlisted("".join(stems))]
        return msgspec.structs.replace(term, traits=term.traits | {*[t.FREE] * part.endswith("?")})


def _opens_clause(before: list[Term], is_advice: bool) -> bool:
    """Adverbs may come first, as in `often check`. After `and`, a verb may have a subject."""
    for term in reversed(before):
        if "and" in term.senses:
            return is_advice or any(each.word == t.COMMANDS for each in before)
        if term.text in ("which", "who"):
            return False
        if term.word in _OPENINGS or t.BREAKS in term.traits:
            break
        if t.ADVERBS not in term.traits:
            return False
    return True


def _lines(file: _File) -> Iterator[tuple[str, str | None, str]]:
    """Section, sense and words."""
    for section in _KINDS:
        lines = getattr(file, section)
        if section == t.NUMBER:
            yield from ((section, number_sense(value), word) for word, value in lines.items())
        elif isinstance(lines, dict):
            yield from ((section, name, line) for name, line in lines.items())
        else:
            yield from ((section, f"{section} {index}", line) for index, line in enumerate(lines))
    for section in _LISTS:
        yield section, None, getattr(file, section)


def _listed(stems: Stems, places: list[tuple[str, str | None]]) -> Term:
    word, traits = "=" + " ".join(stems), {section for section, _ in places}
    if t.GRAMMAR in traits:
        traits.add(t.FREE)
    senses = frozenset({word, *[sense for _, sense in places if sense]})
    kind = places[0][0] if places[0][0] in _KINDS else t.FILLER if t.FREE in traits else t.QUALITY
    return Term("", word, senses, kind, frozenset(traits))


@lru_cache(maxsize=4096)
def _unlisted(token: str) -> Term:
    word = "=" + token.replace("、", ",")
    if token in _MARKS:
        senses = frozenset({word, *["to"] * (token in "–→-~")})
        return Term("", word, senses, t.MARK, frozenset({t.FREE, t.GRAMMAR}))
    if sense := number_sense(token):
        return Term("", sense, frozenset({sense}), t.NUMBER, frozenset({t.NUMBER}))
    return Term("", word, frozenset({word}), t.THING, frozenset({t.THING}))
