"""Which servers and models to use. Checked when made, without contacting anything."""

import os
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from eyevidence.evidence import UsageError
from eyevidence.privacy.loopback import is_local

Stage = Literal["draft", "check", "refine"]
STAGES: tuple[Stage, ...] = get_args(Stage)

KEY_VARIABLE = "EYEVIDENCE_LLM_KEY"
SECONDS = 120.0
_MOST_SECONDS = 86_400
_MOST_PARALLEL = 64


class Endpoint(NamedTuple):
    """`variable` names the environment variable that holds its API key."""

    url: str
    model: str | None
    variable: str

    @property
    def key(self) -> str:
        return os.environ.get(self.variable, "").strip()


class LanguageModel(Struct, frozen=True):
    """An OpenAI-compatible server, by its `…/v1` address.

    `consent` allows servers that are not on this machine. `roles` are the stages to run; `urls`
    and `models` give a stage its own server or model. A report may take `seconds`, and one reply a
    quarter of that. Unless `persistent`, a model whose first sentences all fail is asked no more.
    """

    url: str
    model: str | None = None
    consent: bool = False
    roles: Sequence[str] = STAGES
    urls: Mapping[str, str] = {}
    models: Mapping[str, str] = {}
    seconds: float = SECONDS
    parallel: int = 4
    persistent: bool = False

    def __post_init__(self) -> None:
        if "draft" not in self.roles or not {*self.roles} <= {*STAGES}:
            raise UsageError("the roles are draft and, if you like, check and refine")
        if not {*self.urls, *self.models} <= {*self.roles}:
            raise UsageError(f"a server or model is for one of the roles {', '.join(self.roles)}")
        if not 0 < self.seconds <= _MOST_SECONDS:
            raise UsageError(f"the language model's time is above 0, up to {_MOST_SECONDS:,} s")
        if not 1 <= self.parallel <= _MOST_PARALLEL:
            raise UsageError(f"from 1 to {_MOST_PARALLEL} requests can run at once")
        for endpoint in self.endpoints.values():
            if not is_local(endpoint.url) and self.consent is not True:
                raise UsageError(
                    "the language model's server is not on this machine; to send it "
                    "de-identified findings, give --llm-consent (in Python, consent=True)"
                )
            if not (endpoint.key.isascii() and endpoint.key.isprintable()):
                raise UsageError(f"{endpoint.variable} holds characters that no API key has")

    @property
    def endpoints(self) -> dict[Stage, Endpoint]:
        """A stage's own server is given neither the main server's key nor its model."""
        found = {}
        for stage in (stage for stage in STAGES if stage in self.roles):
            url = _base(self.urls.get(stage, self.url))
            is_main = url == _base(self.url)
            model = self.models.get(stage, self.model if is_main else None)
            found[stage] = Endpoint(url, model, KEY_VARIABLE + f"_{stage.upper()}" * (not is_main))
        return found


def _base(url: str) -> str:
    """Parsed as the client will parse it. No message repeats it, as it may hold a password."""
    from urllib3.util import Url, parse_url

    try:
        parts = parse_url(url.strip())
    except ValueError:
        parts = Url()
    if parts.scheme not in ("http", "https") or not parts.host:
        raise UsageError("the language model's address is like http://127.0.0.1:8080/v1")
    if parts.auth or parts.query or parts.fragment:
        raise UsageError(f"give the language model's address alone, and its key in {KEY_VARIABLE}")
    path = (parts.path or "").rstrip("/").removesuffix("/chat/completions")
    return parts._replace(path=path or "/v1").url
