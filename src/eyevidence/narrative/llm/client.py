"""One model behind an OpenAI-compatible `/chat/completions`, whichever dialect it speaks."""

import re
from typing import Any, NamedTuple, TypeVar

import msgspec

from eyevidence.narrative.llm.prompts import Message
from eyevidence.narrative.llm.settings import Endpoint
from eyevidence.narrative.llm.transport import ServerFailure, exchange
from eyevidence.privacy.loopback import is_local

REASONING_TOKENS = 3000
# DeepSeek's advice against endless repetition, which is one way to be cut off.
_WARM = 0.6
_REFUSED = (400, 404, 422)
# A server that refuses one of these names it, and is asked again without.
_OPTIONAL = ("reasoning_effort", "chat_template_kwargs", "temperature")
_CAUSES = {401: "key", 403: "key", 429: "busy", 503: "busy"}
_NAME = re.compile(r"[\w.:@+-]{1,80}", re.ASCII)
# Ollama lists models that it would pass on to its cloud.
_UNSUITED = re.compile("embed|rerank|cloud", re.IGNORECASE)

_Shape = TypeVar("_Shape")


class Completion(NamedTuple):
    """`content` is None if the reply was cut off or malformed. `model` is as the server says."""

    content: str | None
    model: str


class _Message(msgspec.Struct):
    content: str | None = None
    reasoning: Any = None
    reasoning_content: Any = None


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Chat(msgspec.Struct):
    choices: list[_Choice]
    model: str | None = None


class _Model(msgspec.Struct):
    id: str


class _Models(msgspec.Struct):
    data: list[_Model]


class Client:
    """It learns from the first refusals what the server takes. Each reply may take `seconds`."""

    def __init__(self, endpoint: Endpoint, seconds: float) -> None:
        self._endpoint, self._seconds, self._model = endpoint, seconds, endpoint.model
        self._refused: set[str] = set()
        self._reasons = False

    def complete(self, messages: list[Message], schema: dict[str, Any], tokens: int) -> Completion:
        """`tokens` is room for the answer. One that is cut off is asked for once more."""
        for room, is_again in ((tokens, False), (2 * tokens, True)):
            chat = self._chat(messages, schema, room, _WARM * (is_again or self._reasons))
            if not (chat and chat.choices):
                break
            message = chat.choices[0].message
            thought, _, answer = (message.content or "").rpartition("</think>")
            if chat.choices[0].finish_reason != "length":
                return Completion(None if "<think>" in answer else answer, self._name(chat.model))
            has_thought = message.reasoning or message.reasoning_content or thought
            self._reasons |= bool(has_thought) or not answer.lstrip().startswith("{")
        return Completion(None, self._name(None))

    def _name(self, served: str | None) -> str:
        """Without the folder that llama.cpp gives, and never free text: reports show it."""
        name = re.split(r"[/\\]", self._model or served or "")[-1]
        return name if _NAME.fullmatch(name) else "?"

    def _chat(
        self, messages: list[Message], schema: dict[str, Any], tokens: int, temperature: float
    ) -> _Chat | None:
        while True:
            body = self._body(messages, schema, tokens, temperature)
            status, data = exchange(self._endpoint, "/chat/completions", body, self._seconds)
            if status == 200:
                return _decoded(data, _Chat)
            complaint = data.decode(errors="replace").lower()
            if status in _REFUSED and re.search("context.(size|length)", complaint):
                return None
            if status not in _REFUSED or not self._adapt(body, complaint):
                raise ServerFailure(_CAUSES.get(status, "refused"), status)

    def _body(
        self, messages: list[Message], schema: dict[str, Any], tokens: int, temperature: float
    ) -> dict[str, Any]:
        refused = set(self._refused)
        limit = "max_completion_tokens" if "max_tokens" in refused else "max_tokens"
        described = {"name": "sentence", "strict": True, "schema": schema}
        shape = {"type": "json_schema", "json_schema": described}
        body = {
            "model": self._model or "default",
            "messages": messages,
            "stream": False,
            limit: tokens + REASONING_TOKENS * self._reasons,
            "temperature": temperature,
            "response_format": {"type": "json_object"} if "json_schema" in refused else shape,
            "reasoning_effort": "none",
            "chat_template_kwargs": {"enable_thinking": False},
        }
        return {name: value for name, value in body.items() if name not in refused}

    def _adapt(self, body: dict[str, Any], complaint: str) -> bool:
        """Whether there is a plainer request to try. Each step is taken once."""
        named = [name for name in _OPTIONAL if name in body and name in complaint]
        if "max_tokens" in body and "max_completion_tokens" in complaint:
            named.append("max_tokens")
        if "response_format" in body and re.search("response_format|json_schema", complaint):
            has_schema = "json_schema" in body["response_format"]
            named.append("json_schema" if has_schema else "response_format")
        if named:
            self._refused.add(named[0])
        elif body["model"] == "default" and "model" in complaint and not self._endpoint.model:
            self._model = self._listed_model()
        else:
            return False
        return True

    def _listed_model(self) -> str:
        """Elsewhere than on this machine, a choice among several could cost money."""
        listed = _decoded(exchange(self._endpoint, "/models", None, self._seconds)[1], _Models)
        names = [each.id for each in listed.data] if listed else []
        names = [name for name in names if name not in ("", "default")]
        names = [name for name in names if not _UNSUITED.search(name)]
        if not names or (names[1:] and not is_local(self._endpoint.url)):
            raise ServerFailure("unnamed")
        return names[0]


def _decoded(data: bytes, shape: type[_Shape]) -> _Shape | None:
    try:
        return msgspec.json.decode(data, type=shape)
    except (ValueError, RecursionError, msgspec.DecodeError):
        return None
