"""Whether a model's sentence says what its template says: no more, no less."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from eyevidence.evidence import Assessment
from eyevidence.narrative.sentences import Sentence
from eyevidence.narrative.verifier.form import form_faults
from eyevidence.narrative.verifier.meaning import meaning_faults
from eyevidence.narrative.verifier.terms import Fault
from eyevidence.narrative.voice import Voice

__all__ = ["Draft", "Fault", "Verifier"]


class Draft(Struct, frozen=True):
    """A model's wording of one template sentence, with the ids that it cites."""

    text: str
    facts: list[str]
    rules: list[str]


class Verifier:
    def __init__(self, say: Voice, assessments: Iterable[Assessment]) -> None:
        self._say = say
        self._facts = {fact.id: fact for each in assessments for fact in each.facts}

    def faults(self, draft: Draft, template: Sentence) -> list[Fault]:
        """None only if the draft may stand in the template's place."""
        found = [*self._citation_faults(draft, template)]
        if draft.text != template.text:
            found += [*form_faults(draft.text, template.text, self._say.language)] or (
                meaning_faults(draft.text, template, self._say)
            )
        return found

    def stated_facts(self, template: Sentence) -> list[str]:
        """The ids of the facts that the sentence gives by name and value."""
        say, text = self._say, template.text.casefold()
        return [
            key
            for key in template.facts
            if (fact := self._facts.get(key))
            and say.name(fact.concept).casefold() in text
            and say.value(fact).casefold() in text
        ]

    def _citation_faults(self, draft: Draft, template: Sentence) -> Iterator[Fault]:
        if not ({*draft.facts} <= {*template.facts} and {*draft.rules} <= {*template.rules}):
            yield Fault("citation", "cite only the ids given with this sentence")
        needed = template.rules[:1]
        if not {*template.facts} <= {*draft.facts}:
            needed += self.stated_facts(template)
        if lacking := [key for key in needed if key not in {*draft.facts, *draft.rules}]:
            yield Fault("citation", f"also cite {', '.join(lacking)}")
