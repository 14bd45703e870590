"""Whether a model's sentence says what its template says: no more, no less."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from eyevidence.evidence import Assessment
from eyevidence.narrative.sentences import Sentence
from eyevidence.narrative.voice import Voice


class Draft(Struct, frozen=True):
    """A model's wording of one template sentence, with the ids that it cites."""

    text: str
    facts: list[str]
    rules: list[str]


class Fault(NamedTuple):
    """`detail` tells the model what to mend. It may quote the draft, so no report shows it."""

    kind: str
    detail: str


class Verifier:
    def __init__(self, say: Voice, assessments: Iterable[Assessment]) -> None:
        self.say, self.assessments = say, list(assessments)

    def faults(self, draft: Draft, template: Sentence) -> list[Fault]:
        """None only if the draft may stand in the template's place."""
        cited = {*draft.facts, *draft.rules}
        if not draft.rules or not cited <= {*template.facts, *template.rules}:
            return [Fault("citation", "cite only the ids given, and at least one rule")]
        return [] if draft.text == template.text else [Fault("unchecked", "keep the wording")]
