"""Read-only routes that only the pages need."""

from eyevidence.web.views.routes import ROUTES

__all__ = ["ROUTES"]
