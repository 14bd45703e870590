"""A case as a FHIR R4 bundle, and its delivery to a server."""

from eyevidence.reports.fhir.bundle import Kept, as_transaction, build_bundle
from eyevidence.reports.fhir.elements import Json, Status

__all__ = ["Json", "Kept", "Status", "as_transaction", "build_bundle"]
