"""The pages and their assets. Only the login's own are open."""

from pathlib import Path

from litestar import Response, get
from litestar.exceptions import NotFoundException
from litestar.params import FromPath

from eyevidence.web.access import PUBLIC, VIEWER

_STATIC = Path(__file__).with_name("static")
# Not left to the system, whose registry can give a type that browsers refuse to run.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_ASSETS = {
    path.relative_to(_STATIC).as_posix(): path
    for path in _STATIC.rglob("*")
    if path.suffix in _MEDIA_TYPES
}


def _asset(name: str) -> Response[bytes]:
    """The name is looked up, and never joined to a folder."""
    if not (path := _ASSETS.get(name.removeprefix("/"))):
        raise NotFoundException("no such file")
    return Response(path.read_bytes(), media_type=_MEDIA_TYPES[path.suffix])


@get("/", opt=VIEWER, include_in_schema=False, sync_to_thread=True)
def app_page() -> Response[bytes]:
    return _asset("index.html")


@get("/login", opt=PUBLIC, include_in_schema=False, sync_to_thread=True)
def login_page() -> Response[bytes]:
    return _asset("login.html")


@get("/static/{name:path}", opt=VIEWER, include_in_schema=False, sync_to_thread=True)
def app_asset(name: FromPath[str]) -> Response[bytes]:
    return _asset(name)


@get("/static/login/{name:str}", opt=PUBLIC, include_in_schema=False, sync_to_thread=True)
def login_asset(name: FromPath[str]) -> Response[bytes]:
    return _asset(f"login/{name}")


ROUTES = [app_page, login_page, app_asset, login_asset]
