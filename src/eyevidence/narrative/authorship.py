"""Who worded a report's sentences, and how the report says so."""

from collections.abc import Iterable

from msgspec import Struct

from eyevidence.narrative.sentences import Audience, Sentence
from eyevidence.narrative.voice import Voice

MODEL_MARK = "‡"


class Authorship(Struct, frozen=True, kw_only=True):
    """What a language model did. `models` names the model of each role that answered.

    Of the sentences `offered` to it, some were `written` by it, and some `replaced` by their
    template after rejection; it copied or never reached the rest. `failure` names what ended the
    work early, and `note` says in one line why templates were kept.
    """

    models: dict[str, str]
    offered: int
    written: int
    replaced: int
    failure: str | None = None
    note: str | None = None

    def legend(self, sentences: Iterable[Sentence], say: Voice, audience: Audience) -> str | None:
        """None unless this reader has a sentence of the model's."""
        if not any((each.audience, each.author) == (audience, "model") for each in sentences):
            return None
        phrase = "llm_legend" if audience == "physician" else "lay_llm_legend"
        return say(phrase, mark=MODEL_MARK, models=say.listed(self.models.values()))


def marked(sentence: Sentence) -> str:
    """For plain text, which has no place for marks of its own."""
    return sentence.text + f" {MODEL_MARK}" * (sentence.author == "model")


def is_prose(sentence: Sentence) -> bool:
    """Whether reports show it as a sentence. The others are laid out as tables."""
    is_figure = (sentence.audience, sentence.role) == ("physician", "estimate")
    return not (is_figure or sentence.question)
