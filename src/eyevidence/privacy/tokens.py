"""English text as words, each with what the lists say of it."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from eyevidence.privacy.word_lists import built, counted, own

_LETTER = "A-Za-zÀ-ÖØ-öø-ɏ\u1e00-\u1eff"
# A word that touches a digit, as in HbA1c, is a code.
WORD = re.compile(rf"(?<![{_LETTER}\d])([{_LETTER}]++(?:'[{_LETTER}]{{2,}}+)?)(?!\d)('[sS]\b)?")
_MEDICAL_ENDING = re.compile(
    r"(olog(y|ist|ic|ical)|iatr(y|ic|ics)|itis|osis|opathy|ectomy|otomy|ostomy|plasty|scopy|graphy"
    r"|metry|opia|phakia|phakic|mab|nib|cept|olol|prost|mycin|floxacin|caine|amide|ation|ically)$"
)
_PINYIN = re.compile(
    r"(?:(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])(?:[iu]?(?:ang|an|ao|ai|a|ong)|eng|en|ei|ing|in|ou|[iu]e"
    r"|iu|uo|ui|un|[eiou])){1,2}"
)

# Assumption: the mean log odds of a run, in tenths, above which a word is taken for a name.
_NAME_ODDS = -1

Shape = Literal["lower", "title", "upper", "initial"]


class Word(Struct, frozen=True, gc=False):
    """An `odd` word is in no dictionary. A `listed` one is in a list of people's names."""

    key: str
    shape: Shape
    is_stop: bool
    is_clinical: bool
    is_odd: bool
    is_given: bool
    is_listed: bool
    is_common: bool
    is_pinyin: bool

    @property
    def is_capital(self) -> bool:
        return self.shape != "lower"

    @property
    def may_be_name(self) -> bool:
        return (self.is_odd or self.is_listed) and not self.is_stop


NO_WORD = Word("", "lower", True, False, False, False, False, False, False)


def looks_like_a_name(key: str) -> bool:
    """By its runs of letters, which differ between people's names and those of drugs."""
    odds, padded = counted("spelling"), f"^{key}$"
    runs = [
        padded[start : start + size] for size in (3, 4) for start in range(len(padded) - size + 1)
    ]
    return sum(odds.get(run, 0) for run in runs) > _NAME_ODDS * len(runs)


def key_of(text: str) -> str:
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each))


class Vocabulary:
    """`terms` are the names of clinical concepts, which are no one's name."""

    def __init__(self, terms: Iterable[str] = ()) -> None:
        self.terms = frozenset(terms)
        phrases = [[key_of(word) for word, _ in WORD.findall(term)] for term in self.terms]
        self.clinical = own("clinical") | own("proper") | (
            {key for phrase in phrases for key in phrase} - built("common_names") - built("given")
        )  # fmt: skip
        phrases += map(str.split, own("eponym_phrases") | built("eponym_pairs"))
        self.pairs = {pair for phrase in phrases for pair in pairwise(phrase)}
        self.word = lru_cache(maxsize=2**16)(self._word)

    def _word(self, text: str) -> Word:
        key = key_of(text)
        shape: Shape = "lower" if text[0].islower() else "upper" if text.isupper() else "title"
        is_stop = key in own("stop") or key in own("titles")
        is_given = key in built("given")
        is_listed = is_given or key in built("surnames")
        is_clinical = (
            key in self.clinical
            or (shape == "upper" and (key in own("abbreviations") or text in self.terms))
            or key in built("clinical")
            or (not is_listed and bool(_MEDICAL_ENDING.search(key)))
        )
        is_known = (
            is_stop
            or is_clinical
            or key in built("words")
            or key == "frank"
            or key in built("countries")
        )
        return Word(
            key=key,
            shape="initial" if shape == "upper" and len(text) == 1 else shape,
            is_stop=is_stop,
            is_clinical=is_clinical,
            is_odd=not is_known and len(key) > 1,
            is_given=is_given,
            is_listed=is_listed,
            is_common=key in built("common_names"),
            is_pinyin=bool(_PINYIN.fullmatch(key)),
        )


class Tokens:
    """`gaps[i]` stands before word `i`. Looking past either end finds an empty stop word."""

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text, self.vocabulary = text, vocabulary
        self.has_one_case = text.isupper() or text.islower()
        found = list(WORD.finditer(text))
        self.count = len(found)
        beyond = 8
        self.words = [vocabulary.word(each[1]) for each in found] + [NO_WORD] * beyond
        self.starts = [each.start() for each in found]
        self.ends = [each.end(1) for each in found]
        self.is_possessive = [bool(each[2]) for each in found] + [False] * beyond
        edges = zip([0, *(each.end() for each in found)], [*self.starts, len(text)], strict=True)
        self.gaps = [text[start:end] for start, end in edges] + ["\n"] * beyond

    def key(self, index: int) -> str:
        return self.words[index].key

    def before(self, index: int) -> str:
        """The word before, if only a space parts the two."""
        return self.key(index - 1) if self.gaps[index] == " " else ""

    def end(self, index: int) -> int:
        """With any possessive ending."""
        return self.ends[index] + 2 * self.is_possessive[index]

    def follows(self, index: int) -> bool:
        """Whether the word and the one before it can be parts of one name."""
        gap = self.gaps[index]
        if not 0 < index < self.count:
            return False
        if gap in (" ", "-", "_", "^"):
            return True
        before = self.words[index - 1]
        is_short = before.shape == "initial" or before.key in (
            "st",
            "mt",
            "ft",
            "med",
            "gen",
            "univ",
            "hosp",
        )
        return gap in (".", ". ") and is_short

    def opens_sentence(self, index: int) -> bool:
        return not index or self.gaps[index] not in (" ", ", ", " (", "-")

    def is_label(self, index: int) -> bool:
        return self.gaps[index + 1].lstrip(" ").startswith(":")

    def is_eponym(self, first: int, last: int) -> bool:
        """`Fuchs endothelial dystrophy` and `Wilson's disease`, but not `Sarah's disease`."""
        if self.gaps[last + 1] == " " and self.key(last + 1) in own("person_verbs"):
            return False
        if last > first and self.words[last].shape == "initial" and self.is_in_phrase(last - 1):
            last -= 1
        word = self.words[last]
        is_joined = all(self.gaps[each] == "-" for each in range(first + 1, last + 1))
        if (
            is_joined
            and last > first
            and any(each.key in own("clinical") for each in self.words[first : last + 1])
        ):
            return True
        is_continued = (
            word.key,
            self.key(last + 1),
        ) in self.vocabulary.pairs and self.is_in_phrase(last)
        if (
            is_continued
            and last - first == 1
            and not (self.words[first].is_given and self.words[first].is_common)
        ):
            return True
        if all(map(self.is_in_phrase, range(first, last + 1))):
            return True
        is_full_name = any(
            self.gaps[index + 1] != "-"
            and (self.words[index].is_given or self.words[index].shape == "initial")
            for index in range(first, last)
        )
        if is_full_name:
            return self.key(first) in ("san", "st") and self._has_head(
                last + 1, own("possessed_heads")
            )
        if self.is_possessive[last] or self.gaps[last + 1].startswith("' "):
            is_known = word.key in own("possessive_eponyms") or word.is_clinical
            if not is_known and word.is_given and word.is_common:
                return self.key(last + 1) in ("syndrome", "sign", "reflex", "law", "layer")
            is_bare = not self.follows(last + 1) or self.words[last + 1].is_stop
            is_bare = is_bare and self.key(last + 1) not in (
                "right",
                "left",
                "eye",
                "eyes",
                "va",
                "iop",
            )
            return (is_known and is_bare) or self._has_head(last + 1, own("possessed_heads"))
        is_graded = self.before(last + 1) and self.key(last + 1) in own("grading_heads")
        return self._has_head(last + 1, own("eponym_heads")) or bool(
            is_graded and not word.is_given
        )

    def is_in_phrase(self, index: int) -> bool:
        return any(
            self.follows(each)
            and (self.key(each - 1), self.key(each)) in self.vocabulary.pairs
            and not (self.words[each - 1].is_stop or self.words[each].is_stop)
            for each in (index, index + 1)
        )

    def _has_head(self, after: int, heads: frozenset[str]) -> bool:
        for index in range(after, after + 3):
            word = self.words[index]
            if self.gaps[index] not in (" ", "-", "' ") or word.is_stop:
                return False
            if word.key in heads:
                return True
            is_verb = word.key.endswith(("ed", "s")) and not word.is_capital
            if is_verb or word.key in own("person_verbs"):
                return False
        return False
