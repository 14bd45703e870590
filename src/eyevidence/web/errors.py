"""Every failure as one JSON shape."""

import errno
from typing import Any

from litestar import Request, Response
from litestar.exceptions import HTTPException
from litestar.openapi import ResponseSpec
from msgspec import Struct, ValidationError

from eyevidence.evidence import UsageError
from eyevidence.reports.fhir.sending import SendError
from eyevidence.store.errors import Conflict, NotFound, Stale
from eyevidence.web.logs import log

# By status: the `code`, and what it means.
MEANINGS = {
    400: ("invalid", "A value cannot be used"),
    401: ("login", "No login, or one that has ended"),
    403: ("forbidden", "Beyond the caller's role, or sent from another site"),
    404: ("missing", "No such case, version, job, user or token"),
    409: ("conflict", "It does not fit what is stored; `stale` if the case changed meanwhile"),
    413: ("too_large", "Past a limit on size, files or nesting"),
    415: ("invalid", "The body is of another media type"),
    429: ("throttled", "Too many tries; see Retry-After"),
    500: ("fault", "A fault in the server"),
    502: ("upstream", "The FHIR server did not store it"),
    503: ("busy", "Too many uploads are waiting, or the disk is full"),
}
_STATUSES = {NotFound: 404, Conflict: 409, SendError: 502, UsageError: 400}
_MOST_CAUSES = 5


class Error(Struct, frozen=True):
    """`code` is for programs, and `detail` for people."""

    status_code: int
    detail: str
    code: str


def errors(*statuses: int) -> dict[int, ResponseSpec]:
    """For a route's schema, beside those that any route has."""
    return {
        status: ResponseSpec(Error, generate_examples=False, description=MEANINGS[status][1])
        for status in statuses
    }


def error_of(error: Exception) -> Error:
    status = next((each for kind, each in _STATUSES.items() if isinstance(error, kind)), None)
    if status:
        return Error(status, str(error), "stale" if isinstance(error, Stale) else _code(status))
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        log.error("The workspace's disk is full")
        return Error(503, "the server's disk is full", _code(503))
    if isinstance(error, HTTPException) and "disconnected" in error.detail:
        return Error(400, "the request was cut short", _code(400))
    if isinstance(error, HTTPException) and error.status_code != 500:
        return Error(error.status_code, _detail(error), _code(error.status_code))
    # Litestar blames the server for a bad field that is called like a dependency, such as `user`.
    if isinstance(error, HTTPException) and isinstance(error.__cause__, ValidationError):
        return Error(400, str(error.__cause__), _code(400))
    log.error("A request failed", exc_info=error)
    return Error(500, "the server failed; its log says where", _code(500))


def respond(_: Request[Any, Any, Any], error: Exception) -> Response[Error]:
    found = error_of(error)
    headers = dict(getattr(error, "headers", None) or {})
    if found.status_code == 401:
        headers["www-authenticate"] = "Bearer"
    return Response(
        found, status_code=found.status_code, headers=headers, media_type="application/json"
    )


def _code(status: int) -> str:
    return MEANINGS.get(status, MEANINGS[400])[0]


def _detail(error: HTTPException) -> str:
    causes = error.extra if isinstance(error.extra, list) else []
    lines = (f"{each.get('key', 'body')}: {each['message']}" for each in causes[:_MOST_CAUSES])
    return "; ".join(lines) or error.detail
