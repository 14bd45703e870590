"""What holds for every request before it is routed, and for every response."""

from collections.abc import Collection
from urllib.parse import urlsplit

from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.enums import ScopeType
from litestar.response.base import ASGIResponse
from litestar.types import ASGIApp, Message, Receive, Scope, Send
from msgspec import json

from eyevidence.web.errors import Error

_PAGES = ("/", "/login")
_NOTHING = "default-src 'none'; frame-ancestors 'none'; base-uri 'none'"
_APP_POLICY = (
    f"{_NOTHING}; form-action 'self'; script-src 'self'; style-src 'self'; "
    "img-src 'self' data: blob:; font-src 'self'; connect-src 'self'"
)
# Reports and charts carry their own styles and pictures, and may do nothing else.
_DOCUMENT_POLICY = f"{_NOTHING}; form-action 'none'; style-src 'unsafe-inline'; img-src data:"
_HEADERS = {
    "cache-control": "no-store",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "permissions-policy": "camera=(), geolocation=(), microphone=()",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
}


def within_perimeter(app: ASGIApp, names: Collection[str], is_https: bool) -> ASGIApp:
    """`names` are the server's own: another is a web page that pointed its name at this address."""
    fixed = _HEADERS | ({"strict-transport-security": "max-age=31536000"} if is_https else {})

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != ScopeType.HTTP:
            return await app(scope, receive, send)
        policy = _DOCUMENT_POLICY if scope["path"].startswith("/api/") else _APP_POLICY

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableScopeHeaders.from_message(message)
                for name, value in (fixed | {"content-security-policy": policy}).items():
                    headers[name] = value
            await send(message)

        answer = app
        if cause := _cause_to_refuse(scope, names, "https" if is_https else "http"):
            body = json.encode(Error(403, cause, "forbidden"))
            answer = ASGIResponse(body=body, status_code=403, media_type="application/json")
        return await answer(scope, receive, send_with_headers)

    return guarded


def _cause_to_refuse(scope: Scope, names: Collection[str], scheme: str) -> str | None:
    headers = Headers.from_scope(scope)
    host = headers.get("host", "").lower()
    if _name_in(host) not in names:
        return "this server does not answer to that name; start it with --name to add one"
    if scheme == "https" != scope["scheme"]:
        return "this server answers only through its proxy, which must send X-Forwarded-Proto"
    # A link to the app may come from anywhere. Nothing else may, not even from another port.
    is_foreign = headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
    own = f"{scheme}://{host}"
    if headers.get("origin", own) != own or (is_foreign and scope["path"] not in _PAGES):
        return "requests from other sites are refused"
    return None


def _name_in(host: str) -> str | None:
    try:
        return urlsplit(f"//{host}").hostname
    except ValueError:
        return None
