"""What holds for one template and for no other, found by a fragment of its wording."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain
from pathlib import Path
from typing import TypeVar

import msgspec
from ahocorasick_rs import AhoCorasick
from msgspec import Struct

from eyevidence.knowledge import Language
from eyevidence.knowledge.located_yaml import LocatedYaml
from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.pairing import differences
from eyevidence.narrative.verifier.terms import Term, senses_of
from eyevidence.narrative.verifier.vocabulary import vocabulary

_Entry = TypeVar("_Entry")

_OR = " | "
# Each costs a whole comparison.
_MOST_READINGS = 3


class _File(Struct, forbid_unknown_fields=True):
    reads: dict[str, str]
    adds: dict[str, str]
    drops: dict[str, str]
    keeps: dict[str, str]
    never: dict[str, str]
    idioms: dict[str, dict[str, str]]


class Licence(Struct):
    """The senses that a draft may add, may drop and must keep, and what it may not say."""

    adds: set[str]
    drops: set[str]
    keeps: set[str]
    never: list[str]


class _Rewording(Struct):
    """`other` may stand for `fragment`, without the terms `gone` and with those `new`."""

    fragment: str
    other: str
    gone: list[Term]
    new: list[Term]

    def evades(self, fault: str) -> bool:
        """A draft with a term in the wrong place is not excused by a reading without that term."""
        if fault == "swap":
            return any(not term.is_free for term in self.gone)
        return fault not in ("unsupported", "omission") and any(
            term.kind == t.OPERATOR and not any(map(term.means, self.new)) for term in self.gone
        )

    def gain(self, extra: list[Term], lacking: list[Term]) -> int:
        """How many of the unpaired terms it accounts for."""
        sides = (extra, self.new), (lacking, self.gone)
        return sum(any(map(term.means, own)) for loose, own in sides for term in loose)


@cache
def wordings(language: Language) -> "Wordings":
    path = Path(__file__).with_name("lexicon") / f"templates_{language}.yaml"
    file = msgspec.convert(LocatedYaml(path).data, _File)
    return Wordings(file, cache(vocabulary(language).words))


def _by_fragment(section: dict[str, _Entry]) -> dict[str, list[_Entry]]:
    lines = defaultdict(list)
    for fragments, line in section.items():
        for fragment in fragments.lower().split(_OR):
            lines[fragment].append(line)
    return lines


class Wordings:
    def __init__(self, file: _File, read: Callable[[str], list[Term]]) -> None:
        self._read = read
        sections = file.reads, file.adds, file.drops, file.keeps, file.never
        self._sections, self._idioms = [*map(_by_fragment, sections)], _by_fragment(file.idioms)
        self.fragments = sorted({*chain(*self._sections, self._idioms)})
        self._finder = AhoCorasick(self.fragments)
        self._rewordings = cache(self._read_rewordings)

    def _found_in(self, template: str) -> list[str]:
        found = self._finder.find_matches_as_strings(template.lower(), overlapping=True)
        return [*dict.fromkeys(found)]

    def licence(self, template: str) -> Licence:
        found = self._found_in(template)
        *words, never = (
            [line for fragment in found for line in section.get(fragment, ())]
            for section in self._sections[1:]
        )
        adds, drops, keeps = (
            [term for term in chain(*map(self._read, lines)) if term.kind != t.MARK]
            for lines in words
        )
        # A side brings no synonyms: `both` of two operations is not `both eyes`.
        sides = {term.word for term in adds if t.SIDES in term.traits}
        addable = sides | senses_of(term for term in adds if term.word not in sides)
        return Licence(addable, senses_of(drops), senses_of(keeps), never)

    def plain(self, draft: str, template: str) -> str:
        """The draft, with the idioms of this template put in plain words."""
        for fragment in self._found_in(template):
            for idioms in self._idioms.get(fragment, ()):
                for pattern, words in idioms.items():
                    if not re.search(pattern, template, re.I):
                        draft = re.sub(pattern, words, draft, flags=re.I)
        return draft

    def readings(
        self, text: str, draft: list[Term], template: list[Term], fault: str
    ) -> Iterator[tuple[str, list[Term]]]:
        """The template reworded, and the words new to it: first with all the rewordings that bring
        it nearer to the draft, then with one at a time."""
        drafted = senses_of(draft)
        offered = [
            rewording
            for fragment in self._found_in(text)
            for rewording in self._rewordings(fragment)
            if all(not drafted.isdisjoint(term.senses) for term in rewording.new)
            and not rewording.evades(fault)
        ]
        if not offered:
            return
        loose = differences(draft, template)
        ranked = sorted(offered, key=lambda each: each.gain(*loose), reverse=True)
        best = [*{each.fragment: each for each in ranked[::-1] if each.gain(*loose)}.values()]
        trials = [best] * (len(best) > 1) + [[each] for each in ranked]
        for trial in trials[:_MOST_READINGS]:
            reading = text.lower()
            for each in trial:
                reading = reading.replace(each.fragment, each.other)
            yield reading, [term for each in trial for term in each.new]

    def _read_rewordings(self, fragment: str) -> list[_Rewording]:
        ours, found = self._read(fragment), []
        for line in self._sections[0].get(fragment, ()):
            for other in line.split(_OR):
                theirs = self._read(other)
                new = [term for term in t.beyond(theirs, ours) if t.GRAMMAR not in term.traits]
                spaced = other + " " * other[-1].isalpha()
                found.append(_Rewording(fragment, spaced, t.beyond(ours, theirs), new))
        return found


def forbidden(draft: str, template: str, patterns: list[str]) -> Iterator[str]:
    for pattern in patterns:
        ours, theirs = (
            [found[0].lower() for found in re.finditer(pattern, text, re.I)]
            for text in (draft, template)
        )
        yield from (phrase for phrase in ours if phrase not in theirs)
