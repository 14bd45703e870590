"""Who may call what. A route names the least role in its `opt`; without one it is for admins."""

import hashlib
import hmac
import time
from datetime import datetime
from typing import Any

from anyio import to_thread
from litestar import Request
from litestar.datastructures import Cookie
from litestar.enums import ScopeType
from litestar.exceptions import NotAuthorizedException, PermissionDeniedException
from litestar.middleware import ASGIMiddleware
from litestar.response.redirect import ASGIRedirectResponse
from litestar.types import ASGIApp, Receive, Scope, Send

from eyevidence.store.accounts import ROLES, Accounts, Holder
from eyevidence.web.bodies import AnyRequest, check_body
from eyevidence.web.settings import Settings

PUBLIC = {"role": None}
VIEWER = {"role": "viewer"}
REVIEWER = {"role": "reviewer"}
ADMIN = {"role": "admin"}
# The one route that a home monitor's token opens, for its own case.
MONITOR = {**REVIEWER, "monitor": True}

CSRF_HEADER = "X-CSRF-Token"
_READING = ("GET", "HEAD", "OPTIONS")


def least_role(opt: Any) -> str | None:
    role: str | None = opt.get("role", "admin")
    return role


def csrf_of(secret: str) -> str:
    """Tied to the session, so that no cookie planted by a neighbouring site can stand in."""
    return hmac.new(secret.encode(errors="replace"), b"csrf", hashlib.sha256).hexdigest()


def session_cookie(settings: Settings, secret: str = "") -> Cookie:
    """Browsers share cookies between ports, so each port has its own. An empty one is removed."""
    name = "__Host-" * settings.is_https + f"eyevidence-{settings.port}"
    return Cookie(
        name,
        value=secret,
        max_age=None if secret else 0,
        httponly=True,
        samesite="strict",
        secure=settings.is_https or None,
    )


class Gate(ASGIMiddleware):
    """Decides before any of the body is read. `request.auth` is then the caller's secret."""

    scopes = (ScopeType.HTTP,)

    def __init__(self, accounts: Accounts, settings: Settings) -> None:
        self._accounts, self._cookie = accounts, session_cookie(settings).key
        self._idle_seconds = 60 * settings.idle_minutes
        self._last_seen: dict[str, float] = {}

    def __deepcopy__(self, _: object) -> "Gate":
        return self

    async def handle(self, scope: Scope, receive: Receive, send: Send, next_app: ASGIApp) -> None:
        request: AnyRequest = Request(scope, receive)
        if role := least_role(request.route_handler.opt):
            if not (holder := await self._holder(request)):
                if scope["path"] == "/":
                    return await ASGIRedirectResponse("/login")(scope, receive, send)
                raise NotAuthorizedException("log in, or send a token as Authorization: Bearer")
            _authorise(request, holder, role)
            scope["user"] = holder
        await check_body(request)
        return await next_app(scope, receive, send)

    async def _holder(self, request: AnyRequest) -> Holder | None:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        is_token = scheme.lower() == "bearer"
        secret = token.strip() if is_token else request.cookies.get(self._cookie)
        holder = await to_thread.run_sync(self._accounts.authenticate, secret) if secret else None
        if not (secret and holder) or is_token != (holder.credential.kind == "token"):
            return None
        if not is_token and self._has_idled(holder):
            await to_thread.run_sync(self._accounts.log_out, secret)
            return None
        request.scope["auth"] = secret
        return holder

    def _has_idled(self, holder: Holder) -> bool:
        """A session from before a restart counts as last seen when it began."""
        credential, now = holder.credential, time.time()
        began = datetime.fromisoformat(credential.created).timestamp()
        if now - self._last_seen.pop(credential.id, began) > self._idle_seconds:
            return True
        self._last_seen[credential.id] = now
        return False


def _authorise(request: AnyRequest, holder: Holder, role: str) -> None:
    if case_id := holder.credential.case_id:
        is_own = request.path_params.get("case_id") == case_id
        if not (is_own and request.route_handler.opt.get("monitor")):
            raise PermissionDeniedException("this token only posts its own patient's measurements")
    if ROLES.index(holder.user.role) < ROLES.index(role):
        raise PermissionDeniedException(f"this needs the role {role}")
    if holder.credential.kind == "session" and request.method not in _READING:
        sent = request.headers.get(CSRF_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(sent, csrf_of(request.auth).encode()):
            raise PermissionDeniedException(f"send the session's `csrf` as {CSRF_HEADER}")
