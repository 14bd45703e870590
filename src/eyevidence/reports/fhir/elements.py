"""FHIR's small data types."""

import hashlib
import uuid
from typing import Any, Literal

import msgspec

from eyevidence.readers.fhir_terms import OWN, UCUM, UCUM_CODES

Json = dict[str, Any]
Status = Literal["preliminary", "final", "amended", "cancelled", "entered-in-error"]


def resource(kind: str, seed: object, /, **fields: Any) -> Json:
    """One `seed` always gives one id, so a server that gets it twice keeps one copy."""
    digest = hashlib.sha256(msgspec.json.encode([kind, seed])).hexdigest()
    made: Json = _pruned(
        {"resourceType": kind, "id": str(uuid.uuid5(uuid.NAMESPACE_URL, OWN + digest)), **fields}
    )
    return made


def reference(target: Json) -> Json:
    return {"reference": f"urn:uuid:{target['id']}"}


def coded(text: str | None, *codings: tuple[str, str]) -> Json:
    return {"coding": [{"system": system, "code": code} for system, code in codings], "text": text}


def quantity(value: float, unit: str | None) -> Json:
    code = UCUM_CODES.get(unit) if unit else "1"
    return {"value": value, "unit": unit, "system": code and UCUM, "code": code}


def span(low: float, high: float, unit: str | None) -> Json:
    return {"low": quantity(low, unit), "high": quantity(high, unit)}


def extension(name: str, kind: str, value: object) -> Json | None:
    return None if value is None else {"url": OWN + name, f"value{kind}": value}


def _pruned(value: Any) -> Any:
    """FHIR allows no null, and no empty string, list or object."""
    empty: tuple[object, ...] = (None, "", [], {})
    if isinstance(value, dict):
        return {key: kept for key, each in value.items() if (kept := _pruned(each)) not in empty}
    if isinstance(value, list):
        return [kept for each in value if (kept := _pruned(each)) not in empty]
    return value
