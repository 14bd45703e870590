"""FHIR's JSON as resources with their paths, and the fields of them that are read."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from eyevidence.evidence import UnusableInput
from eyevidence.readers.documents.trees import parse_json

MAX_RESOURCES = 200_000
_TYPE = re.compile(r"(?:[A-Z][a-z]+)+")
_TOO_MANY = f"too large: over {MAX_RESOURCES:,} resources"


class _Element(Struct, rename="camel", gc=False):
    """Fields that are not named here are passed over."""


class Coding(_Element):
    system: str = ""
    code: str = ""
    display: str = ""


class Coded(_Element):
    coding: list[Coding] = []
    text: str = ""

    @property
    def names(self) -> list[str]:
        return [name for name in (self.text, *(each.display for each in self.coding)) if name]

    def code_in(self, system: str) -> str | None:
        return next((each.code for each in self.coding if each.system == system), None)


class Identifier(_Element):
    system: str = ""
    value: str = ""
    use: str = ""
    type: Coded | None = None


class Reference(_Element):
    reference: str = ""
    identifier: Identifier | None = None
    display: str = ""


class Quantity(_Element):
    value: float | None = None
    comparator: str = ""
    unit: str = ""
    code: str = ""


class Range(_Element):
    low: Quantity | None = None
    high: Quantity | None = None


class Ratio(_Element):
    numerator: Quantity | None = None
    denominator: Quantity | None = None


class Period(_Element):
    start: str = ""
    end: str = ""


class Extension(_Element):
    url: str = ""
    value_code: str | None = None
    value_string: str | None = None
    value_time: str | None = None
    value_boolean: bool | None = None
    value_integer: int | None = None
    value_decimal: float | None = None
    value_range: Range | None = None
    value_reference: Reference | None = None
    value_codeable_concept: Coded | None = None


class Site(Coded):
    extension: list[Extension] = []


class Dosage(_Element):
    site: Site | None = None
    route: Coded | None = None


class Part(_Element):
    """An Observation, or one of its components."""

    code: Coded | None = None
    extension: list[Extension] = []
    modifier_extension: list[Any] = []
    value_quantity: Quantity | None = None
    value_codeable_concept: Coded | None = None
    value_string: str | None = None
    value_boolean: bool | None = None
    value_integer: int | None = None
    value_ratio: Ratio | None = None
    data_absent_reason: Coded | None = None


class Statement(Part):
    """Any resource that says something about a patient."""

    resource_type: str = ""
    status: str = ""
    subject: Reference | None = None
    patient: Reference | None = None
    focus: list[Reference] = []
    body_site: Site | list[Site] | None = None
    component: list[Part] = []
    condition: list[Part] = []
    method: Coded | None = None
    device: Reference | list[Reference] | None = None
    derived_from: list[Reference] = []
    clinical_status: Coded | None = None
    verification_status: Coded | None = None
    medication_codeable_concept: Coded | None = None
    medication_reference: Reference | None = None
    dosage: Dosage | list[Dosage] | None = None
    dosage_instruction: list[Dosage] = []
    do_not_perform: bool = False
    effective_date_time: str = ""
    effective_instant: str = ""
    effective_period: Period | None = None
    performed_date_time: str = ""
    performed_period: Period | None = None
    onset_date_time: str = ""
    onset_period: Period | None = None
    abatement_date_time: str = ""
    recorded_date: str = ""
    authored_on: str = ""
    issued: str = ""

    @property
    def dates(self) -> list[str]:
        """When it held, before when it was written down."""
        periods = self.effective_period, self.performed_period, self.onset_period
        found = [self.effective_date_time, self.effective_instant, self.performed_date_time]
        found += [self.onset_date_time, *(each.start or each.end for each in periods if each)]
        return [date for date in (*found, self.recorded_date, self.authored_on) if date]

    @property
    def dosages(self) -> list[Dosage]:
        return [*listed(self.dosage), *self.dosage_instruction]


class BodyStructure(_Element):
    location: Coded | None = None
    location_qualifier: list[Coded] = []


class Medication(_Element):
    code: Coded | None = None


class Name(_Element):
    use: str = ""
    text: str = ""
    family: str = ""
    given: list[str | None] = []


class Person(_Element):
    id: str = ""
    identifier: list[Identifier] = []
    name: list[Name] = []
    gender: str = ""
    birth_date: str = ""


class _DeviceText(_Element):
    name: str | None = None
    value: str | None = None


class Device(_Element):
    device_name: list[_DeviceText] = []
    version: list[_DeviceText] = []


class Located(NamedTuple):
    """`url` is the entry's `fullUrl`, by which others may refer to it."""

    path: str
    content: dict[str, Any]
    url: str | None = None

    @property
    def kind(self) -> str:
        return str(self.content.get("resourceType"))


Shape = TypeVar("Shape", bound=_Element)


def listed(value: Shape | list[Shape] | None) -> list[Shape]:
    return value if isinstance(value, list) else [value] if value else []


def shaped(content: dict[str, Any], shape: type[Shape]) -> Shape:
    try:
        return msgspec.convert(content, shape)
    except msgspec.ValidationError as error:
        # It names types and a path of our own fields, and no value.
        raise UnusableInput(f"not FHIR R4: {error}") from None


def resources_in(text: str) -> list[Located]:
    """Of a bundle, a resource, a list of either, or NDJSON, whose lines count as a list."""
    tree = parse_json(text, _decoded)
    found = list(islice(_unpacked(tree, "$", None), MAX_RESOURCES + 1))
    if len(found) > MAX_RESOURCES:
        raise UnusableInput(_TOO_MANY)
    return found


def _decoded(text: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError:
        if text.count("\n") > MAX_RESOURCES and text.partition("\n")[0].rstrip().endswith("}"):
            raise UnusableInput(_TOO_MANY) from None
        return msgspec.json.Decoder().decode_lines(text)


def _unpacked(tree: object, path: str, url: object) -> Iterator[Located]:
    if isinstance(tree, list):
        for index, each in enumerate(tree):
            yield from _unpacked(each, f"{path}[{index}]", None)
    elif not isinstance(tree, dict) or not _TYPE.fullmatch(str(tree.get("resourceType", ""))):
        raise UnusableInput(f"not FHIR R4: {path} has no resourceType, or a misspelt one")
    elif tree["resourceType"] != "Bundle":
        yield Located(path, tree, url if isinstance(url, str) else None)
    elif tree.get("type") == "history":
        raise UnusableInput("a history bundle holds versions that were replaced; export the latest")
    else:
        entries = tree.get("entry", [])
        if not (isinstance(entries, list) and all(isinstance(each, dict) for each in entries)):
            raise UnusableInput(f"not FHIR R4: {path}.entry is no list of entries")
        for index, entry in enumerate(entries):
            if "resource" in entry:
                place = f"{path}.entry[{index}].resource"
                yield from _unpacked(entry["resource"], place, entry.get("fullUrl"))


class Index:
    """Finds the resource that a reference means."""

    def __init__(self, resources: list[Located]) -> None:
        self._by_url = {each.url: each for each in resources if each.url}
        self._by_name: dict[str, list[Located]] = {}
        for each in resources:
            self._by_name.setdefault(f"{each.kind}/{each.content.get('id')}", []).append(each)

    def find(self, reference: Reference | None, within: Located) -> Located | None:
        target = reference.reference.partition("/_history/")[0] if reference else ""
        if target.startswith("#"):
            contained = within.content.get("contained")
            for index, each in enumerate(contained if isinstance(contained, list) else []):
                if isinstance(each, dict) and each.get("id") == target[1:]:
                    return Located(f"{within.path}.contained[{index}]", each)
            return None
        base = (within.url or "").rsplit("/", 2)[0]
        if found := self._by_url.get(target) or self._by_url.get(f"{base}/{target}"):
            return found
        named = self._by_name.get("/".join(target.split("/")[-2:]), [])
        # An address on another server is another resource, whatever its id.
        named = [each for each in named if not ("://" in target and "://" in (each.url or ""))]
        if any(each.content != named[0].content for each in named[1:]):
            raise UnusableInput("it refers to an id that different resources have")
        return next(iter(named), None)
