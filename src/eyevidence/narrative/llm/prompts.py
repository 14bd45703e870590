"""The clinical-profile prompt for one template sentence, and the reply to it.

What a case's prompts share comes first and the task last, so that a server's prefix cache works.
There is no system message, which reasoning models do better without.
"""

import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import msgspec

from eyevidence.evidence import Assessment, Fact
from eyevidence.narrative.llm.disclosure import Disclosure, stated
from eyevidence.narrative.llm.guidance import Guidance
from eyevidence.narrative.llm.settings import Stage
from eyevidence.narrative.sentences import Sentence
from eyevidence.narrative.verifier import Draft, Fault
from eyevidence.narrative.voice import Voice

Message = dict[str, str]

# Further ids share one alias: a headline can rest on forty facts.
MOST_RULES = 2
MOST_FACTS = 3

_BRIEF = (
    "You word one statement of an eye report. Keep every number, unit, eye, negation and advice, "
    'and add nothing. Reply in JSON: "text", and "cites", the ids that it rests on.'
)
_READERS = {"physician": "a physician", "patient": "a patient, in plain words"}
_LANGUAGES = {"en": "English", "zh": "Simplified Chinese"}
_TASKS: dict[Stage, str] = {
    "draft": "Reword the statement.",
    "check": "Check the draft against the statement. Mend any difference in meaning, or repeat it.",
    "refine": "Polish the draft for its reader and language, or repeat it.",
}


class _Reply(msgspec.Struct):
    text: str
    cites: list[str]


class Prompt(NamedTuple):
    """`rules` and `facts` give the ids behind each alias, as a fact's id can hold a date."""

    context: str
    rules: dict[str, list[str]]
    facts: dict[str, list[str]]

    def messages(
        self,
        stage: Stage = "draft",
        draft: str | None = None,
        rejected: str | None = None,
        faults: Iterable[Fault] = (),
    ) -> list[Message]:
        """`draft` is the earlier stage's text. A retry has the `rejected` text and its `faults`."""
        mend = "; ".join(map(self._aliased, faults))
        parts = {"Draft": draft, "Rejected": rejected, "Faults": mend, "Task": _TASKS[stage]}
        lines = (f"{name}: {_plain(text)}" for name, text in parts.items() if text)
        return [{"role": "user", "content": "\n".join([self.context, *lines])}]

    def _aliased(self, fault: Fault) -> str:
        """The verifier speaks of ids, which the model does not know and must not see."""
        if fault.kind != "citation":
            return fault.detail
        return f"cite all of {', '.join([*self.rules, *self.facts])}, and nothing else"

    @property
    def schema(self) -> dict[str, Any]:
        aliases = [*self.rules, *self.facts]
        cites = {"type": "array", "items": {"type": "string", "enum": aliases}}
        return {
            "type": "object",
            "properties": {
                "text": {"type": "string"},
                "cites": cites | {"minItems": 1, "maxItems": len(aliases)},
            },
            "required": ["text", "cites"],
            "additionalProperties": False,
        }

    def read(self, reply: str) -> Draft | None:
        """None if it is not of the schema's shape. An unknown alias stays, for the verifier."""
        body = reply.strip().removeprefix("```json").strip("`")
        try:
            text, cites = msgspec.structs.astuple(msgspec.json.decode(body, type=_Reply))
        except (ValueError, RecursionError, msgspec.DecodeError):
            return None
        cites = list(dict.fromkeys(cites))
        return Draft(
            _plain(text),
            [key for alias in cites for key in self.facts.get(alias, ())],
            [key for a in cites if a not in self.facts for key in self.rules.get(a, [a])],
        )

    def reply(self, text: str) -> str:
        """The reply that gives this text and cites everything: what a model is tuned on."""
        cites = [*self.rules, *self.facts]
        return json.dumps({"text": _plain(text), "cites": cites}, ensure_ascii=False)


class Prompter:
    """One case's prompts. Only the statement is in the report's language."""

    def __init__(self, say: Voice, assessments: Iterable[Assessment]) -> None:
        assessments = list(assessments)
        self._language = _LANGUAGES[say.language]
        self._say = Voice(say.knowledge, "en", assessments)
        self._facts = {str(fact.id): fact for each in assessments for fact in each.facts}
        self._guidance = Guidance(say.knowledge, assessments)
        self._disclosure = Disclosure(assessments)
        self._profile = self._profile_of(assessments)

    def prompt(self, template: Sentence) -> Prompt | None:
        """None for an alert, and for what could identify the patient or has no rule to cite."""
        is_open = template.role != "alert" and template.rules
        if not (is_open and self._disclosure.allows(template.text)):
            return None
        known = [key for key in template.facts if key in self._facts]
        known.sort(key=lambda key: not self._is_named(self._facts[key], template.text))
        rules = _aliases("R", template.rules, MOST_RULES)
        facts = _aliases("F", list(dict.fromkeys(known + template.facts)), MOST_FACTS)
        lines = [
            _BRIEF,
            f"Profile: {self._profile}",
            f"Reader: {_READERS[template.audience]}. {self._language}.",
            # Advice that holds for both eyes is one request, and so has one wording.
            *[f"About: {self._say.eye(template.eye)}"] * bool(facts),
            *(f"{alias} {self._rules_named(keys)}" for alias, keys in rules.items()),
            *(f"{alias} {self._facts_named(keys, template)}" for alias, keys in facts.items()),
        ]
        concepts = [*template.rules, *(self._facts[key].concept for key in known[:MOST_FACTS])]
        if guidance := self._guidance.about(concepts):
            lines.append(f"Guidance: {guidance}")
        lines.append(f"Statement: {template.text}")
        return Prompt("\n".join(map(_plain, lines)), rules, facts)

    def _profile_of(self, assessments: list[Assessment]) -> str:
        say = self._say
        person = (stated(f, say) for f in self._facts.values() if f.concept in ("age", "sex"))
        eyes = (
            f"{say.eye(each.eye)}: {say.knowledge.summaries[each.summary].physician.en}"
            for each in assessments
            if each.summary
        )
        return say.listed([*person, *eyes], "semicolon") or "none"

    def _is_named(self, fact: Fact, text: str) -> bool:
        return self._say.value(fact) in text

    def _rules_named(self, keys: list[str]) -> str:
        return keys[0].replace("_", " ") if len(keys) == 1 else f"{len(keys)} more rules"

    def _facts_named(self, keys: list[str], template: Sentence) -> str:
        if len(keys) > 1 or keys[0] not in self._facts:
            return f"{len(keys)} more facts"
        fact = self._facts[keys[0]]
        other_eye = f" ({self._say.eye(fact.eye)})" * (fact.eye not in (template.eye, None))
        return stated(fact, self._say) + other_eye


def same_words(one: str, other: str) -> bool:
    return _plain(one) == _plain(other)


def _aliases(letter: str, keys: Sequence[str], most: int) -> dict[str, list[str]]:
    groups = [*([key] for key in keys[:most]), list(keys[most:])]
    return {f"{letter}{number}": group for number, group in enumerate(groups, 1) if group}


def _plain(text: str) -> str:
    """One line, with ordinary spaces."""
    return " ".join(text.split())
