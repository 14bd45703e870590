"""The user's own phrases, found as given but for case and white space."""

import re
import unicodedata
from functools import lru_cache

from ahocorasick_rs import AhoCorasick

from eyevidence.evidence.typography import PLAIN_MARKS, as_seen
from eyevidence.readers.notes.lexicon.words import HAN, Alphabet, split
from eyevidence.readers.notes.mentions import Mention

_WORD = re.compile(rf"([^\W_{HAN}]+(?:[\u0300-\u036f][^\W_{HAN}]*)*|\S)")


def find_user_terms(text: str, terms: tuple[str, ...]) -> list[Mention]:
    alphabet, automaton = _compiled(terms)
    words = split(text, _WORD)
    spelt = alphabet.spell(list(map(_plain, words.written)))
    mentions = []
    for index, first, stop in automaton.find_matches_as_indexes(spelt, overlapping=True):
        start, end = words.span(first, stop)
        mentions.append(Mention(start=start, end=end, concept=terms[index], is_user_term=True))
    return mentions


@lru_cache(maxsize=16)
def _compiled(terms: tuple[str, ...]) -> tuple[Alphabet, AhoCorasick]:
    alphabet = Alphabet()
    words = (_WORD.findall(as_seen(term).translate(PLAIN_MARKS)) or [term] for term in terms)
    spelt = ["".join(alphabet[_plain(word)] for word in each) for each in words]
    return alphabet, AhoCorasick(spelt)


def _plain(word: str) -> str:
    return word.lower() if word.isascii() else unicodedata.normalize("NFKC", word).casefold()
