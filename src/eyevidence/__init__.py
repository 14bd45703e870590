"""Explainable decision support for eye care, for research use."""

import os
from importlib import import_module
from typing import Any

__version__ = "0.1.0"

# Unless this is set before it loads, onnxruntime keeps a device ID and reports to its maker.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

# Each name's module in `workflows`.
_API = {
    "LanguageModel": "narration",
    "UsageError": "options",
    "Workspace": "workspace",
    "ask": "asking",
    "assess": "assessment",
    "batch": "batch",
    "conclude": "assessment",
    "deidentify": "deidentification",
    "export_scans": "scan_export",
    "extract": "extraction",
    "harmonise": "harmonising",
    "load_knowledge": "options",
    "predict": "prediction",
    "score": "scoring",
    "send_fhir": "exchange",
    "to_fhir": "exchange",
    "to_omop": "exchange",
    "write_reports": "assessment",
}


def __getattr__(name: str) -> Any:
    # Resolved on first use, so that no verb waits for another's libraries.
    if name in _API:
        return getattr(import_module(f"eyevidence.workflows.{_API[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*_API, "__version__"]
