"""The routes, put together behind the gate."""

from functools import cache
from typing import Any

from litestar import Litestar, Router, get

from eyevidence.web import (
    admin_routes,
    case_routes,
    export_routes,
    injected,
    page_routes,
    review_routes,
    session_routes,
    upload_routes,
    views,
)
from eyevidence.web.access import VIEWER, Gate, session_cookie
from eyevidence.web.bodies import MAX_JSON_BYTES, MAX_PARTS
from eyevidence.web.errors import respond
from eyevidence.web.jobs import Jobs
from eyevidence.web.schema import openapi
from eyevidence.web.settings import Settings
from eyevidence.web.throttle import Throttle
from eyevidence.workflows.workspace import Workspace

_MODULES = (
    session_routes, case_routes, upload_routes, review_routes, export_routes, admin_routes,
    views, page_routes,
)  # fmt: skip


def create_app(workspace: Workspace, settings: Settings) -> Litestar:
    jobs = Jobs(settings.site)
    dependencies = injected.dependencies(
        workspace=workspace,
        settings=settings,
        jobs=jobs,
        logins=session_routes.Logins(workspace.accounts),
        monitors=Throttle("posts", review_routes.MONITOR_POSTS_A_MINUTE, 60),
    )
    schema = cache(lambda: openapi(router, dependencies, session_cookie(settings).key))

    @get("/api/openapi.json", opt=VIEWER, sync_to_thread=True)
    def get_schema() -> dict[str, Any]:
        """This schema."""
        return schema()

    routes = [*(route for module in _MODULES for route in module.ROUTES), get_schema]
    # Given singly, a handler that shares its path would be set up twice, and break.
    router = Router("/", route_handlers=routes)
    return Litestar(
        [router],
        dependencies=dependencies,
        middleware=[Gate(workspace.accounts, settings)],
        exception_handlers={Exception: respond},
        on_shutdown=[jobs.close, workspace.close],
        request_max_body_size=MAX_JSON_BYTES,
        multipart_form_part_limit=MAX_PARTS,
        openapi_config=None,
        logging_config=None,
        debug=False,
        pdb_on_exception=False,
    )
