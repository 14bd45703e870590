"""Logging in and out, and changing one's password."""

from functools import partial
from typing import Annotated

from anyio import Lock, to_thread
from litestar import Response, get, post
from litestar.exceptions import NotAuthorizedException, PermissionDeniedException
from litestar.params import JSONBody
from msgspec import Meta, Struct

from eyevidence.store.accounts import Accounts, Issued, User
from eyevidence.store.errors import BadInput
from eyevidence.web.access import PUBLIC, VIEWER, csrf_of, session_cookie
from eyevidence.web.bodies import MAX_FILES, MAX_UPLOAD_BYTES, AnyRequest, Strict
from eyevidence.web.errors import errors
from eyevidence.web.injected import Configured, Given, Store, Who
from eyevidence.web.passwords import set_password
from eyevidence.web.settings import Settings
from eyevidence.web.throttle import Throttle

_MAX_LOGIN_BYTES = 16_000
_Typed = Annotated[str, Meta(max_length=1024)]


class Login(Strict, frozen=True):
    name: _Typed
    password: _Typed


class PasswordChange(Strict, frozen=True):
    current: _Typed
    new: _Typed


class Features(Struct, frozen=True):
    """Which servers the operator has configured."""

    llm: bool
    fhir: bool


class Limits(Struct, frozen=True):
    upload_bytes: int = MAX_UPLOAD_BYTES
    files: int = MAX_FILES


class Session(Struct, frozen=True):
    """With the session's cookie, whatever is not a GET needs `csrf` as X-CSRF-Token."""

    user: User
    csrf: str
    features: Features
    limits: Limits = Limits()


class Logins:
    """One password is checked at a time: tries sent together are all counted, and a flood of
    them takes one core."""

    def __init__(self, accounts: Accounts) -> None:
        self._accounts, self._lock = accounts, Lock()
        self._by_both, self._by_name, self._by_address = (
            Throttle("wrong passwords", most, 300) for most in (5, 25, 50)
        )

    async def attempt(self, request: AnyRequest, name: str, password: str) -> Issued | None:
        address = request.client and request.client.host
        keys = {self._by_both: (name, address), self._by_name: name, self._by_address: address}
        async with self._lock:
            for throttle, key in keys.items():
                throttle.check(key)
            if issued := await to_thread.run_sync(self._accounts.log_in, name, password):
                self._by_both.forget((name, address))
                return issued
            for throttle, key in keys.items():
                throttle.count(key)
        return None


def _session(user: User, secret: str, settings: Settings) -> Session:
    return Session(user, csrf_of(secret), Features(bool(settings.llm), bool(settings.fhir_server)))


def _started(issued: Issued | None, settings: Settings) -> Response[Session]:
    if not issued:
        raise NotAuthorizedException("the name or the password is wrong")
    cookie = session_cookie(settings, issued.secret)
    return Response(_session(issued.user, issued.secret, settings), cookies=[cookie])


@post(
    "/api/login",
    opt=PUBLIC,
    status_code=200,
    request_max_body_size=_MAX_LOGIN_BYTES,
    responses=errors(401, 429),
)
async def log_in(
    request: AnyRequest, data: JSONBody[Login], logins: Given[Logins], settings: Configured
) -> Response[Session]:
    """Start a session, which is kept in a cookie."""
    return _started(await logins.attempt(request, data.name.strip(), data.password), settings)


@get("/api/session", opt=VIEWER, sync_to_thread=False)
def get_session(request: AnyRequest, user: Who, settings: Configured) -> Session:
    """Who is logged in."""
    return _session(user, request.auth, settings)


@post("/api/logout", opt=VIEWER, status_code=204, sync_to_thread=True)
def log_out(request: AnyRequest, workspace: Store, settings: Configured) -> Response[None]:
    """End the session."""
    workspace.accounts.log_out(request.auth)
    return Response(None, cookies=[session_cookie(settings)])


@post("/api/password", opt=VIEWER, status_code=200, responses=errors(429))
async def change_password(
    request: AnyRequest,
    data: JSONBody[PasswordChange],
    logins: Given[Logins],
    workspace: Store,
    user: Who,
    settings: Configured,
) -> Response[Session]:
    """End all of the user's sessions, and start a new one."""
    if request.user.credential.kind != "session":
        raise PermissionDeniedException("a token cannot change a password")
    if not (proof := await logins.attempt(request, user.name, data.current)):
        raise BadInput("the current password is wrong")
    await to_thread.run_sync(workspace.accounts.log_out, proof.secret)
    await to_thread.run_sync(partial(set_password, workspace, user.name, data.new, actor=user.name))
    return _started(await logins.attempt(request, user.name, data.new), settings)


ROUTES = [log_in, get_session, log_out, change_password]
