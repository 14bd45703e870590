"""The OpenAPI schema, with each route's role and errors."""

from collections.abc import Iterator, Mapping
from typing import Any

from litestar import Litestar, Router
from litestar.di import Provide
from litestar.handlers import HTTPRouteHandler
from litestar.openapi import OpenAPIConfig
from litestar.routes import HTTPRoute

from eyevidence import __version__
from eyevidence.web.access import CSRF_HEADER, least_role
from eyevidence.web.errors import MEANINGS

_DESCRIPTION = (
    "Explainable decision support for eye care. For research use; not a medical device. "
    "`x-role` is the least role that a route needs."
)
_ERROR = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}


def operations(app: Litestar) -> Iterator[tuple[str, str, HTTPRouteHandler]]:
    """The method, path and handler of every route."""
    for route in app.routes:
        if isinstance(route, HTTPRoute):
            for method, (handler, _) in route.route_handler_map.items():
                yield method, route.path_format, handler


def openapi(router: Router, dependencies: Mapping[str, Provide], cookie: str) -> dict[str, Any]:
    """From an app of its own, as Litestar's schema comes with pages that load outside scripts."""
    config = OpenAPIConfig(
        title="eyevidence",
        version=__version__,
        description=_DESCRIPTION,
        operation_id_creator=lambda handler, *_: _function(handler).__name__,
    )
    app = Litestar([router], dependencies=dependencies, openapi_config=config, logging_config=None)
    schema: dict[str, Any] = app.openapi_schema.to_schema()
    schema["components"]["securitySchemes"] = {
        "token": {"type": "http", "scheme": "bearer"},
        "session": {
            "type": "apiKey",
            "in": "cookie",
            "name": cookie,
            "description": f"From /api/login. All but a GET also need {CSRF_HEADER}.",
        },
    }
    for method, path, handler in operations(app):
        if operation := schema["paths"].get(path, {}).get(method.lower()):
            _complete(operation, path, handler)
    return schema


def _function(handler: HTTPRouteHandler) -> Any:
    """One that runs in a thread has been wrapped."""
    return getattr(handler.fn, "func", handler.fn)


def _complete(operation: dict[str, Any], path: str, handler: HTTPRouteHandler) -> None:
    role = least_role(handler.opt)
    operation["summary"] = operation["operationId"].replace("_", " ").capitalize()
    operation["description"] = " ".join((_function(handler).__doc__ or "").split())
    operation["x-role"] = role
    operation["security"] = [{"token": []}, {"session": []}] if role else []
    if "body" in handler.parsed_fn_signature.parameters:
        content = {"application/fhir+json": {"schema": {"type": "object"}}}
        operation["requestBody"] = {"required": True, "content": content}
    operation["responses"].get("204", {}).pop("content", None)
    if media_types := handler.opt.get("media_types"):
        operation["responses"]["200"]["content"] = {each: {} for each in media_types}
    statuses = [400, 401, 403, *[404] * ("{" in path), *[413, 415] * ("requestBody" in operation)]
    for status in statuses:
        operation["responses"][str(status)] = {
            "description": MEANINGS[status][1],
            "content": _ERROR,
        }
