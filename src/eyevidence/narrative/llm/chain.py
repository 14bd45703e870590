"""One sentence through the roles: draft, cross-check, refine. The verifier follows each."""

import hashlib
import re
from collections.abc import MutableMapping, Sequence
from threading import Event
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from eyevidence.knowledge import Language
from eyevidence.narrative.llm.client import Client, Completion
from eyevidence.narrative.llm.prompts import Message, Prompt
from eyevidence.narrative.llm.settings import LanguageModel, Stage
from eyevidence.narrative.llm.transport import ServerFailure
from eyevidence.narrative.reading_level import PATIENT_GRADE, counted
from eyevidence.narrative.sentences import Sentence
from eyevidence.narrative.verifier import Draft, Fault, Verifier

Replies = MutableMapping[str, Completion]

# Tokens for the JSON and its ids. The text gets one for each byte of its template.
_FRAME_TOKENS = 80
_UNREADABLE = Fault("unreadable", 'reply with the JSON alone: "text" and "cites"')
_TOO_HARD = Fault("reading_level", "use shorter words and shorter sentences")


class Attempt(NamedTuple):
    """One reply, for evaluation and never for a report. An unreadable one has no `draft`."""

    template: Sentence
    stage: Stage
    is_retry: bool
    draft: Draft | None
    faults: list[Fault]


class Wording(NamedTuple):
    """`text` has passed the verifier, and is None if the template stands."""

    text: str | None
    attempts: list[Attempt]

    @property
    def outcome(self) -> Literal["passed", "rejected", "unreadable"]:
        if self.text is not None:
            return "passed"
        return "rejected" if self.attempts[-1].draft else "unreadable"


class Chain:
    def __init__(
        self, llm: LanguageModel, verifier: Verifier, language: Language, replies: Replies
    ) -> None:
        self._language = language
        self._endpoints, self._verifier, self._replies = llm.endpoints, verifier, replies
        self._clients = {each: Client(each, llm.seconds / 4) for each in self._endpoints.values()}
        self.models: dict[str, str] = {}
        self.stopped = Event()

    def reword(self, alike: Sequence[tuple[Sentence, Prompt]]) -> Wording:
        """Sentences with one prompt get one wording, which must be right for each of them."""
        attempts: list[Attempt] = []
        text, (template, prompt) = None, alike[0]
        for stage in self._endpoints:
            messages = prompt.messages(stage, text)
            for is_retry in (False, True):
                content = self._ask(stage, messages, prompt, template) or ""
                tried = [self._judged(content, *each, stage, is_retry) for each in alike]
                attempts += tried
                _, _, _, draft, faults = max(tried, key=lambda attempt: len(attempt.faults))
                if draft and not faults:
                    break
                messages = prompt.messages(stage, text, draft.text if draft else None, faults)
            else:
                return Wording(None, attempts)
            text = draft.text
        return Wording(text, attempts)

    def _ask(
        self, stage: Stage, messages: list[Message], prompt: Prompt, template: Sentence
    ) -> str | None:
        endpoint = self._endpoints[stage]
        key = hashlib.sha256(msgspec.json.encode([endpoint.model, messages])).hexdigest()
        if key not in self._replies:
            if self.stopped.is_set():
                raise ServerFailure("slow")
            tokens = _FRAME_TOKENS + len(template.text.encode())
            self._replies[key] = self._clients[endpoint].complete(messages, prompt.schema, tokens)
        content, model = self._replies[key]
        if content:
            self.models[stage] = model
        return content

    def _judged(
        self, content: str, template: Sentence, prompt: Prompt, stage: Stage, is_retry: bool
    ) -> Attempt:
        if not (draft := prompt.read(content)):
            return Attempt(template, stage, is_retry, None, [_UNREADABLE])
        draft = replace(draft, text=_unbroken(draft.text, template.text))
        faults = self._verifier.faults(draft, template)
        if template.audience == "patient" and self._language == "en":
            allowed = max(PATIENT_GRADE, counted([template.text]).grade)
            faults = [*faults, *[_TOO_HARD] * (counted([draft.text]).grade > allowed)]
        return Attempt(template, stage, is_retry, draft, faults)


def _unbroken(text: str, template: str) -> str:
    """Numbers stay on one line with their units, as in the template."""
    for joined in re.findall("\\S\u00a0\\S", template):
        text = text.replace(joined.replace("\u00a0", " "), joined)
    return text
