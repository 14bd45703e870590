"""The knowledge base's names for its concepts, as a sentence uses them."""

from functools import cache, lru_cache

from ahocorasick_rs import AhoCorasick

from eyevidence.knowledge import Knowledge, Language
from eyevidence.narrative.verifier.rephrasing import Phrase
from eyevidence.narrative.verifier.terms import FILLER, GRAMMAR, MARK
from eyevidence.narrative.verifier.vocabulary import vocabulary


class Names:
    def __init__(self, knowledge: Knowledge, language: Language) -> None:
        self._language: Language = language
        self._others: dict[str, list[str]] = {}
        for concept in knowledge.concepts.values():
            shown = [each[language] for each in (concept.name, concept.lay) if each]
            for name in shown:
                self._others.setdefault(name.lower(), []).extend(shown + concept.synonyms)
        self._finder = AhoCorasick([*self._others])
        self.phrases = cache(self._phrases)

    def found_in(self, text: str) -> list[str]:
        return self._finder.find_matches_as_strings(text.lower(), overlapping=True)

    def _phrases(self, name: str) -> list[Phrase]:
        """All that the concept of this name is called, without articles and the like."""
        return [
            [
                term
                for term in vocabulary(self._language).words(other)
                if term.kind not in (MARK, FILLER) or GRAMMAR not in term.traits
            ]
            for other in dict.fromkeys(self._others[name])
        ]


names_in = lru_cache(maxsize=8)(Names)
