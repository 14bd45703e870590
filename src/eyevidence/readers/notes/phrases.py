"""A note in one spelling, and the tables of phrases that are looked up in it."""

import re
from collections.abc import Iterator, Mapping
from itertools import product
from pathlib import Path
from typing import Any

import yaml

from eyevidence.evidence.typography import translated

# Its start, end, words and roles.
Phrase = tuple[int, int, str, frozenset[str]]

# Marks that mean the same in a note, though not to the vocabulary's splitting of words.
_SYMBOLS: dict[int, int | str] = {**str.maketrans("—【】×✕µμ²³º⇒➔➜⟶", "-[]xxuu23°→→→→")}
_TOKEN = re.compile(r"n't|[a-zß-ÿ]+?(?=n't)|[a-zß-ÿ]+|\d+(?:\.\d+)?|\S")
_QUICK_TOKEN = re.compile(r"[a-zß-ÿ]+|\d+(?:\.\d+)?|\S")
_NO_ROLES: frozenset[str] = frozenset()
_CHOICE = re.compile(r"\{(.*?)\}")


def plain_text(retyped: str) -> str:
    """Lower case, with one spelling of each symbol, and every character in its place."""
    return translated(retyped.lower(), _SYMBOLS)


def load(name: str) -> Any:
    return yaml.load(Path(__file__).with_name(name).read_bytes(), yaml.CSafeLoader)


class Phrases:
    """Phrases by their roles, whatever the spaces between their tokens.

    They are kept as a tree of words, in which the empty word holds the roles of the phrase so far.
    """

    def __init__(self, by_role: Mapping[str, str]) -> None:
        self._tree: dict[str, Any] = {}
        for role, phrases in by_role.items():
            for phrase in _spelled_out(phrases):
                node = self._tree
                for word in _TOKEN.findall(phrase):
                    node = node.setdefault(word, {})
                node[""] = node.get("", _NO_ROLES) | {role}

    def parse(self, plain: str, start: int, end: int) -> list[Phrase]:
        """The longest phrase at each place, or the word there if it starts none."""
        pattern = _TOKEN if plain.find("n't", start, end) >= 0 else _QUICK_TOKEN
        words = list(pattern.finditer(plain, start, end))
        found: list[Phrase] = []
        taken = 0
        for index, match in enumerate(words):
            left, right = match.span()
            if left < taken:
                continue
            roles, node = _NO_ROLES, self._tree.get(match[0])
            while node:
                if "" in node:
                    right, roles = words[index].end(), node[""]
                index += 1
                node = node.get(words[index][0]) if index < len(words) else None
            found.append((left, right, plain[left:right], roles))
            taken = right
        return found

    def roles_of(self, plain: str) -> frozenset[str]:
        node = self._tree
        for word in _TOKEN.findall(plain):
            node = node.get(word, {})
        roles: frozenset[str] = node.get("", _NO_ROLES)
        return roles


def _spelled_out(phrases: str) -> Iterator[str]:
    for phrase in phrases.split(" | "):
        parts = _CHOICE.split(phrase)
        choices = [part.split(",") if index % 2 else [part] for index, part in enumerate(parts)]
        yield from map("".join, product(*choices))


CUES = Phrases(load("cues.yaml"))
