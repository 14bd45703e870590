"""HTTP to a model's server: no proxy, no redirect, and a reply bounded in size and time."""

from contextlib import closing
from time import monotonic
from typing import Any, Self

import urllib3
from urllib3.exceptions import HTTPError, InvalidHeader, ReadTimeoutError, SSLError

from eyevidence.narrative.llm.settings import Endpoint

MOST_BYTES = 1_000_000
CONNECT_SECONDS = 5
LONGEST_PAUSE = 20


class ServerFailure(Exception):
    """Asking again is no use. `cause` names a phrase: a server's own words are never shown."""

    def __init__(self, cause: str, status: int | None = None) -> None:
        super().__init__(cause)
        self.cause, self.status = cause, status


class _Retry(urllib3.Retry):
    def get_retry_after(self, response: urllib3.BaseHTTPResponse) -> float | None:
        try:
            pause = super().get_retry_after(response)
        except InvalidHeader:
            return None
        if pause and pause > LONGEST_PAUSE:
            raise ServerFailure("busy", response.status)
        return pause

    def increment(self, *arguments: Any, **named: Any) -> Self:
        # urllib3 would read an error's body to its end, however long, before it tried again.
        if response := named.get("response"):
            response.close()
        return super().increment(*arguments, **named)


_RETRIES = _Retry(
    total=2,
    read=False,
    other=0,
    allowed_methods=None,
    status_forcelist=(408, 409, 429, *range(500, 600)),
    backoff_factor=0.5,
    backoff_max=8,
    raise_on_status=False,
)


def exchange(
    endpoint: Endpoint, path: str, body: dict[str, Any] | None, seconds: float
) -> tuple[int, bytes]:
    """The status and the reply. A `body` is posted."""
    key = {"Authorization": f"Bearer {endpoint.key}"} if endpoint.key else {}
    try:
        with urllib3.PoolManager() as pool:
            response = pool.request(
                "POST" if body else "GET",
                endpoint.url + path,
                json=body,
                headers=key,
                retries=_RETRIES,
                redirect=False,
                timeout=urllib3.Timeout(connect=min(CONNECT_SECONDS, seconds), read=seconds),
                preload_content=False,
            )
            with closing(response):
                return response.status, _read(response, monotonic() + seconds)
    except ReadTimeoutError:
        raise ServerFailure("slow") from None
    except (HTTPError, OSError) as error:
        is_untrusted = isinstance(getattr(error, "reason", error), SSLError)
        raise ServerFailure("untrusted" if is_untrusted else "unreachable") from None


def _read(response: urllib3.BaseHTTPResponse, deadline: float) -> bytes:
    """A time-out alone would let a server that drips bytes go on for ever."""
    data = bytearray()
    while piece := response.read1(2**16, decode_content=False):
        data += piece
        if len(data) > MOST_BYTES:
            raise ServerFailure("oversized")
        if monotonic() > deadline:
            raise ServerFailure("slow")
    return bytes(data)
