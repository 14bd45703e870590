"""Words as people type them, reduced to one spelling."""

import re
import unicodedata
from functools import lru_cache
from itertools import filterfalse

from eyevidence.evidence.facts import EYES, Eye

_EYE_WORDS: dict[tuple[Eye, ...], str] = {
    ("OD",): "od o_d r re rt right right_eye rechts droit derecho direito 右 右眼",
    ("OS",): "os o_s l le lt left left_eye links gauche izquierdo esquerdo oe 左 左眼",
    EYES: "ou o_u both both_eyes bilateral 双 双眼",
}
_EYES_BY_WORD = {word: eyes for eyes, words in _EYE_WORDS.items() for word in words.split()}
_BLANKS = {
    "",
    "na",
    "n/a",
    "#n/a",
    "nan",
    "null",
    "<na>",
    "nat",
    "\\n",
    "#nv",
    "?",
    "not measured",
    "未测",
}
# What `deidentify` leaves in place of an identifier.
_BLANKS |= {"[name]", "[date]", "[id]"}


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """`K Max`, `k-max` and `ｋ＿ｍａｘ` all give `k_max`."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    unaccented = "".join(filterfalse(unicodedata.combining, letters))
    return "_".join(re.findall(r"[^\W_]+", unaccented))


def eyes_named(text: str) -> tuple[Eye, ...]:
    """The eyes that a word names: none, one or both."""
    return _EYES_BY_WORD.get(fold(text), ())


@lru_cache(maxsize=4096)
def is_blank(text: str) -> bool:
    """Whether a cell says "no value", in any of the usual ways."""
    return text.strip(" -–—.\t\r\n\xa0\u3000").casefold() in _BLANKS
