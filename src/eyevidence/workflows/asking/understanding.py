"""A question as a row of meanings. The question itself is never sent to a model, or shown."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from eyevidence.evidence.units import unit_named
from eyevidence.evidence.words import eyes_named
from eyevidence.knowledge import Knowledge
from eyevidence.knowledge.located_yaml import LocatedYaml
from eyevidence.knowledge.values import NUMBER
from eyevidence.narrative import Audience, Role
from eyevidence.readers import ReadOptions
from eyevidence.readers.notes.lexicon import find_terms

_NUMBER = rf"(?<![a-z\d]){NUMBER}(?:/\d+)?"
_TOKEN = re.compile(rf"{_NUMBER}|[㐀-鿿%°]|[^\W\d_㐀-鿿][^\W_㐀-鿿]*|\d+")
_EYES = "od; os; ou; re; le; right; left; both; right eye; left eye; both eyes; 右眼; 左眼; 双眼"
_SIDES = ("right", "left", "re", "le")
_LONGEST_PHRASE = 16


class Topic(msgspec.Struct, frozen=True):
    roles: list[Role]
    words: str
    about: str = ""
    says: str = ""
    audience: Audience = "physician"


class _Words(msgspec.Struct, frozen=True):
    topics: dict[str, Topic]
    concepts: dict[str, str]
    nearest: dict[str, str]
    cues: dict[str, str]
    numbers: dict[str, str]
    periods: dict[str, str]
    spans: dict[str, str]


class Meaning(NamedTuple):
    """`kind` is a cue's name, or topic, concept, eye, number, period, span, unit or unknown.

    A concept's `value` holds one or more ids, its `choice` is such as a drug's name, and `typed`
    is the question's own name for it.
    """

    kind: str
    value: str = ""
    choice: str = ""
    typed: str = ""


@cache
def words() -> _Words:
    return msgspec.convert(LocatedYaml(Path(__file__).with_name("words.yaml")).data, _Words)


def understand(question: str, knowledge: Knowledge) -> list[Meaning]:
    """The longest phrase wins, and of two as long, the question's own word beats a note's."""
    text = unicodedata.normalize("NFKC", question)
    found = list(_TOKEN.finditer(text.lower()))
    tokens, known = tuple(token[0] for token in found), _phrases(knowledge)
    in_notes = {
        (term.start, term.end): Meaning("concept", term.concept, str(term.value or ""))
        for term in find_terms(text, lambda position: None, ReadOptions(knowledge, None, {}))
    }
    meanings: list[Meaning] = []
    first = 0
    while first < len(tokens):
        is_after_number = bool(meanings) and meanings[-1].kind == "number"
        for stop in range(min(len(tokens), first + _LONGEST_PHRASE), first, -1):
            phrase, span = tokens[first:stop], (found[first].start(), found[stop - 1].end())
            meaning = known.get(phrase) or in_notes.get(span)
            unit = is_after_number and unit_named("".join(phrase))
            if unit and not (meaning and meaning.kind == "period"):
                meaning = Meaning("unit", unit)
            if meaning:
                meaning = meaning._replace(typed=text[slice(*span)])
                break
        else:
            is_number = re.fullmatch(_NUMBER, tokens[first])
            meaning = Meaning("number" if is_number else "unknown", tokens[first].rstrip(".,"))
        meanings.append(meaning)
        first = stop
    meanings = [
        Meaning("vague") if _is_no_eye(meanings, index, knowledge) else meaning
        for index, meaning in enumerate(meanings)
    ]
    return [meaning for meaning in meanings if meaning.kind != "filler"]


def _is_no_eye(meanings: list[Meaning], index: int, knowledge: Knowledge) -> bool:
    """`The right Kmax` and `on the right` name an eye, but `the right treatment` does not."""
    side = meanings[index].typed
    if side.lower() not in _SIDES or side in ("RE", "LE"):
        return False
    before = " ".join(each.typed.lower() for each in meanings[max(0, index - 2) : index])
    if following := [each for each in meanings[index + 1 : index + 2] if each.kind != "filler"]:
        concept = knowledge.concepts.get(following[0].value.split(" ")[0])
        return not concept or concept.kind in ("decision", "drug") or len(side) == 2
    return before not in ("on the", "in the", "for the", "about the", "and the")


@lru_cache(maxsize=4)
def _phrases(knowledge: Knowledge) -> dict[tuple[str, ...], Meaning]:
    return {
        tuple(_TOKEN.findall(unicodedata.normalize("NFKC", phrase).lower())): meaning
        for phrases, meaning in _entries(knowledge)
        for phrase in phrases.split(";")
    }


def _entries(knowledge: Knowledge) -> Iterator[tuple[str, Meaning]]:
    """A later entry takes a phrase from an earlier one."""
    for key, concept in knowledge.concepts.items():
        if concept.takes_facts or key in knowledge.conclusions:
            texts = [concept.name, *filter(None, [concept.lay])]
            names = [key, *concept.synonyms, *(n for text in texts for n in (text.en, text["zh"]))]
            yield ";".join(names), Meaning("concept", key)
    for key, conclusion in knowledge.conclusions.items():
        if option := conclusion.option:
            yield f"{option.name.en};{option.name['zh']}", Meaning("concept", key)
    own = words()
    yield from ((phrases, Meaning("concept", keys)) for keys, phrases in own.concepts.items())
    yield from ((topic.words, Meaning("topic", key)) for key, topic in own.topics.items())
    yield from ((phrases, Meaning(cue)) for cue, phrases in own.cues.items())
    for kind, table in (("number", own.numbers), ("period", own.periods), ("span", own.spans)):
        yield from ((phrases, Meaning(kind, number)) for number, phrases in table.items())
    yield from ((word, Meaning("eye", " ".join(eyes_named(word)))) for word in _EYES.split(";"))
