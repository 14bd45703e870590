"""A result's final sentences: templates, or a language model's verified wording of them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from eyevidence import narrative
from eyevidence.knowledge import Language
from eyevidence.narrative import Authorship, Sentence, Voice
from eyevidence.narrative.authorship import is_prose
from eyevidence.narrative.llm.settings import LanguageModel as LanguageModel

if TYPE_CHECKING:
    from eyevidence.narrative.llm.chain import Attempt, Replies
    from eyevidence.workflows.assessment import Result


class Narration(NamedTuple):
    """`authorship` is None without a model. `attempts` hold rejected text: never show them."""

    sentences: list[Sentence]
    authorship: Authorship | None
    attempts: "list[Attempt]"

    @property
    def note(self) -> str | None:
        """One line on why templates were kept, if any were."""
        return self.authorship.note if self.authorship else None

    def __repr__(self) -> str:
        return f"Narration(sentences={self.sentences!r}, authorship={self.authorship!r})"


def narrate(
    result: "Result",
    lang: Language = "en",
    llm: LanguageModel | str | None = None,
    sentences: Iterable[Sentence] | None = None,
    *,
    replies: "Replies | None" = None,
) -> Narration:
    """Of the reports, or of the template `sentences` given. No server's failure is an error.

    `replies` keeps the server's answers from one call to the next.
    """
    say = Voice(result.knowledge, lang, result.assessments)
    own = (each for assessment in result.assessments for each in narrative.narrate(assessment, say))
    templates = list(own if sentences is None else sentences)
    if llm is None:
        return Narration(templates, None, [])
    from eyevidence.narrative.llm.rewording import reword

    return Narration(
        *reword(
            templates,
            lambda each: sentences is not None or is_prose(each),
            say,
            result.assessments,
            LanguageModel(llm) if isinstance(llm, str) else llm,
            {} if replies is None else replies,
        )
    )
