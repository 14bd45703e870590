"""An Observation's value, and what our own extensions add to it."""

import re
from typing import get_args

from msgspec.structs import replace

from eyevidence.evidence import Fact, Flag, UnusableInput, quote
from eyevidence.evidence.facts import Bound
from eyevidence.evidence.timeline import study_day
from eyevidence.evidence.units import unit_named
from eyevidence.knowledge import Concept
from eyevidence.knowledge.values import measure, parse_assertion, parse_value
from eyevidence.readers import fhir_terms as terms
from eyevidence.readers.dates import parse_time
from eyevidence.readers.fhir_codes import names_of
from eyevidence.readers.fhir_resources import Coded, Extension, Part, Quantity

_UNITS = {code.casefold(): unit for unit, code in terms.UCUM_CODES.items()} | {"/mm2": "cells/mm2"}
_BOUNDS: dict[str, Bound] = {">": "at_least", ">=": "at_least", "<": "at_most", "<=": "at_most"}
_PRESENCE = {code: assertion for assertion, code in terms.PRESENCE.items()}
_FRACTION = re.compile(r"\d+(\.\d+)?/\d+(\.\d+)?([+-]\d)?")


def has_value(part: Part) -> bool:
    values = part.value_quantity, part.value_codeable_concept, part.value_string, part.value_ratio
    return any(each is not None for each in (*values, part.value_boolean, part.value_integer))


def with_value(fact: Fact, part: Part, concept: Concept, unit: str | None) -> Fact:
    """`unit` is the one that the code implies."""
    if part.value_quantity or (concept.is_numeric and part.value_integer is not None):
        return _measured(
            fact, part.value_quantity or Quantity(value=part.value_integer), concept, unit
        )
    text = _written(part, concept)
    value = parse_value(concept, text, unit)
    if concept.unit and not unit and re.fullmatch(r"[^/a-zA-Z%°\u3400-\u9fff]+", text):
        raise UnusableInput(f"{quote(text)} needs its unit, such as {concept.unit}")
    source = replace(fact.source, text=text)
    return replace(
        fact, value=value.value, assertion=value.assertion, flags=[*value.flags], source=source
    )


def with_extensions(fact: Fact, part: Part, concept: Concept) -> Fact:
    """Those of a bundle that `to_fhir` wrote."""
    own = {each.url.removeprefix(terms.OWN): each for each in part.extension if _is_own(each)}
    flags = [each.value_code for each in part.extension if each.url == f"{terms.OWN}flag"]
    known: list[Flag] = [flag for each in flags for flag in get_args(Flag) if flag == each]
    if len(known) < len(flags):
        raise UnusableInput("it has a flag that this version does not know")

    def given(name: str) -> Extension:
        return own.get(name) or Extension()

    time, day, clock = fact.time, given("study-day").value_integer, given("clock-time").value_time
    if day is not None and abs(day) > 99_999:
        raise UnusableInput("its study day is out of range")
    if time and clock:
        time = parse_time(f"{time[:10]}T{clock}", None)
    choice, stated = given("choice").value_string, given("assertion").value_code
    ends = (span.low, span.high) if (span := given("interval").value_range) else ()
    interval = [end.value for end in ends if end and end.value is not None]
    source = replace(
        fact.source,
        series=given("series").value_integer,
        frame=given("frame").value_integer,
        # The rules weigh a note differently. Its words stayed behind.
        span=(0, 0) if given("from-note").value_boolean else None,
        text=None if given("from-note").value_boolean else fact.source.text,
    )
    return replace(
        fact,
        time=time if day is None else study_day(day),
        value=parse_value(concept, choice).value if choice else fact.value,
        assertion=parse_assertion(stated) if stated else fact.assertion,
        uncertainty=given("uncertainty").value_decimal,
        interval=(interval[0], interval[1]) if len(interval) == 2 else None,
        flags=known,
        source=source,
    )


def _is_own(extension: Extension) -> bool:
    return extension.url.startswith(terms.OWN)


def _measured(fact: Fact, quantity: Quantity, concept: Concept, implied: str | None) -> Fact:
    if quantity.value is None or not concept.is_numeric:
        raise UnusableInput("its value is not of the kind that its code stands for")
    if quantity.comparator and quantity.comparator not in _BOUNDS:
        raise UnusableInput(f"the comparator {quote(quantity.comparator)} is not known")
    unit = _unit(quantity, concept) or implied
    if concept.unit and not unit:
        raise UnusableInput(f"the value needs its unit, such as {concept.unit}")
    bound = _BOUNDS.get(quantity.comparator)
    text = f"{quantity.comparator}{quantity.value:g} {unit or ''}".strip()
    return replace(
        fact,
        value=measure(concept, quantity.value, unit),
        bound=bound,
        flags=["off_scale"] if bound else [],
        source=replace(fact.source, text=text),
    )


def _unit(quantity: Quantity, concept: Concept) -> str | None:
    """The UCUM code is the unit. Where it only says "no unit", the text may name a scale."""
    code = quantity.code
    # In UCUM `d` is a day. Some systems write `D` for the dioptre all the same.
    if code != "D" and code.casefold() in _UNITS:
        return _UNITS[code.casefold()]
    if code and code != "1" and not code.startswith("{"):
        return code
    named = (text for text in (code.strip("{}"), quantity.unit) if unit_named(text))
    return next(named, quantity.unit if concept.unit and not code else None) or None


def _written(part: Part, concept: Concept) -> str:
    """The value as a table's cell would hold it."""
    if part.value_boolean is not None and not concept.is_numeric:
        return "present" if part.value_boolean else "absent"
    if (ratio := part.value_ratio) and ratio.numerator and ratio.denominator:
        return f"{ratio.numerator.value}/{ratio.denominator.value}"
    if coded := part.value_codeable_concept:
        return _answer(coded, concept)
    return part.value_string or ""


def _answer(coded: Coded, concept: Concept) -> str:
    own = coded.code_in(terms.CHOICES) or coded.code_in(terms.ASSERTIONS)
    if answer := own or _PRESENCE.get(coded.code_in(terms.SNOMED) or ""):
        return answer
    name = next(iter(names_of(coded)), "")
    # As in SNOMED CT's "Distance vision 20/40".
    fraction = _FRACTION.search(name) if concept.unit == "logMAR" else None
    return fraction[0] if fraction else name
