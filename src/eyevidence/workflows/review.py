"""A reviewer's edits: from a request to a correction, and from corrections to the case."""

import hashlib
from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import get_args

from msgspec.structs import replace

from eyevidence.evidence import (
    EYES,
    Assertion,
    Case,
    Fact,
    Flag,
    Source,
    UnusableInput,
    quote,
)
from eyevidence.evidence.facts import USER_TERM
from eyevidence.evidence.timeline import ENCOUNTER_SPAN, day_of, elapsed, encounters
from eyevidence.knowledge import Knowledge
from eyevidence.knowledge.values import parse_value
from eyevidence.pathways.cornea import standardise
from eyevidence.readers.dates import parse_time
from eyevidence.readers.unknown_names import advice
from eyevidence.reasoning.reconcile import is_own
from eyevidence.store.errors import BadInput, NotFound
from eyevidence.store.records import Correction, Edit
from eyevidence.workflows.assessment import Result
from eyevidence.workflows.workspace_intake import refuse_future

CORRECTED, SUPPLIED = "correction", "supplied"
LONGEST_TEXT = 2000

# A new value does not make a poor scan a good one.
_DEVICE_FLAGS = ("borderline", "edited", "quality")
# It comes and goes with the case's other files.
_UNIDENTIFIED: Flag = "unidentified"

Change = tuple[list[Fact], list[Fact]]


def reading_id(fact: Fact) -> str:
    """The same in every version that holds the reading."""
    source = fact.source
    place = (
        source.file,
        source.part,
        source.page,
        source.sheet,
        source.cell,
        source.series,
        source.frame,
    )
    said = *statement_of(fact), *(flag for flag in fact.flags if flag != _UNIDENTIFIED)
    key = " ".join(map(str, (*place, *(source.span or ()), source.method, *said)))
    return hashlib.sha256(key.encode()).hexdigest()[:16]


def statement_of(fact: Fact) -> tuple[object, ...]:
    """What it says, wherever it was read."""
    return fact.eye, fact.time, fact.concept, fact.value, fact.assertion


def checked_text(text: str, what: str, is_required: bool = True) -> str:
    if len(text) > LONGEST_TEXT or (is_required and not text.strip()):
        raise BadInput(f"give {what}, in up to {LONGEST_TEXT} characters")
    return text.strip().encode(errors="replace").decode()


def change_for(edit: Edit, result: Result) -> Change:
    """The readings that an edit takes away, and those that it puts in their place."""
    if edit.eye not in (None, *EYES) or edit.assertion not in (None, *get_args(Assertion)):
        raise BadInput(
            f"the eye is OD or OS, the assertion one of {', '.join(get_args(Assertion))}"
        )
    try:
        match edit.action:
            case "supply":
                return [], [_supplied(edit, result)]
            case "accept":
                return _accepted(edit, result)
            case "correct":
                return _corrected(edit, result)
            case "remove":
                return _named(edit, result)[1], []
    except UnusableInput as error:
        raise BadInput(str(error)) from None
    raise BadInput("the action is correct, remove, accept, supply or exclude")


def with_corrections(
    case: Case, corrections: Iterable[Correction], brought: Mapping[str, int], knowledge: Knowledge
) -> tuple[Case, list[Correction]]:
    """Each holds for the readings that it named and later copies of them, and otherwise comes back
    as lapsed. `brought` has each file's version."""
    facts, accepted, marked = case.facts, list[Fact](), list[Correction]()
    files = {file.path for file in case.files}
    for correction in corrections:
        later = [f for f in facts if brought.get(f.source.file or "", 0) > correction.version]
        gone = _taken_by(correction, facts, later)
        # Its file was set aside or read again, or a better scan stands in for it.
        marked.append(replace(correction, lapsed=bool(correction.before) and not gone))
        if marked[-1].lapsed:
            continue
        after = [
            _in_place_of(gone, fact, files)
            for fact in correction.after
            if not _gives_way(fact, later, knowledge)
        ]
        taken = set(map(id, gone))
        facts = [*(fact for fact in facts if id(fact) not in taken), *after]
        accepted += after * (correction.edit.action == "accept")
    accepted = [fact for fact in accepted if fact in facts]
    return replace(case, facts=facts, accepted=accepted), marked


def _taken_by(correction: Correction, facts: list[Fact], later: list[Fact]) -> list[Fact]:
    """A hospital's next export repeats its earlier rows, the wrong one too. Another scan or note
    that says the same is new evidence."""

    def is_record(fact: Fact) -> bool:
        is_printed = fact.source.cell or (fact.source.page and fact.unit)
        return bool(fact.time and is_printed) and not (fact.is_from_note or fact.is_from_scan)

    named = set(map(reading_id, correction.before))
    concepts = {fact.concept for fact in correction.before}
    wrong = {statement_of(fact) for fact in correction.before if is_record(fact)}
    copies = [fact for fact in later if is_record(fact) and statement_of(fact) in wrong]
    return [*(f for f in facts if f.concept in concepts and reading_id(f) in named), *copies]


def _in_place_of(gone: list[Fact], fact: Fact, files: set[str]) -> Fact:
    """A new value does not say whose printout it is, and cannot point to a file set aside."""
    flags = [flag for flag in fact.flags if flag != _UNIDENTIFIED]
    if any(_UNIDENTIFIED in each.flags for each in gone):
        flags = sorted([*flags, _UNIDENTIFIED])
    if gone and fact.source.file and fact.source.file not in files:
        fact = replace(fact, source=replace(gone[0].source, method=fact.source.method))
    return replace(fact, flags=flags)


def _gives_way(fact: Fact, later: list[Fact], knowledge: Knowledge) -> bool:
    """With no visit to stay at, it would follow the patient to every later one."""
    concept = knowledge.concepts.get(fact.concept)
    is_passing = concept is not None and (concept.is_numeric or bool(concept.valid_days))
    is_same = ((each.eye, each.concept) == (fact.eye, fact.concept) for each in later if each.time)
    return fact.time is None and is_passing and any(is_same)


def _named(edit: Edit, result: Result) -> tuple[Fact, list[Fact]]:
    """The fact as it was shown, and the readings behind it."""
    facts = [fact for fact in result.case.facts if fact.source.method != USER_TERM]
    if found := [fact for fact in facts if reading_id(fact) == edit.fact]:
        return replace(found[0], time=found[0].time or _latest(result)), found
    shown = next((f for a in result.assessments for f in a.facts if f.id == edit.fact), None)
    if shown is None:
        if found := _unvalidated(edit.fact or "", result):
            return found[0], found
        raise NotFound("no such fact in this version")
    places = [replace(reading.source, method=None) for reading in shown.as_read]
    is_latest = shown.time == _latest(result)
    found = [
        fact
        for fact in facts
        if fact.concept == shown.concept
        and fact.eye in (shown.eye, None)
        and (_is_within(fact.time, shown.time) if fact.time else is_latest)
        # Readings that a worse photograph or a larger lesion hid would otherwise take over.
        and (
            replace(fact.source, method=None) in places
            or (fact.eye == shown.eye and is_own(fact) and not fact.is_unvalidated)
        )
    ]
    # An earlier visit's reading that a later one disputes is part of the same fact.
    found += [fact for fact in facts if fact in shown.readings and fact not in found]
    if shown.derived_from or not found:
        inputs = ", ".join(shown.derived_from) or "other facts"
        raise BadInput(f"{shown.concept} was not read but follows from {inputs}: change those")
    return shown, found


def _unvalidated(name: str, result: Result) -> list[Fact]:
    """By `EYE:CONCEPT`, of every visit, or by `EYE:CONCEPT@TIME`."""

    def names(fact: Fact) -> tuple[str, str]:
        return (stem := f"{fact.eye or '-'}:{fact.concept}"), f"{stem}@{fact.time}"

    return [fact for fact in result.case.unvalidated if name in (*names(fact), reading_id(fact))]


def _latest(result: Result) -> str | None:
    assessed = (assessment.time for assessment in result.assessments)
    return next(assessed, None) or encounters(result.case.facts)[-1].time


def _is_within(time: str | None, visit: str | None) -> bool:
    return timedelta(0) <= elapsed(visit, time) <= ENCOUNTER_SPAN


def _accepted(edit: Edit, result: Result) -> Change:
    if not (found := _unvalidated(edit.fact or "", result)):
        raise NotFound("no such unvalidated fact in this version")
    return found, [replace(f, flags=[g for g in f.flags if g != "unvalidated"]) for f in found]


def _corrected(edit: Edit, result: Result) -> Change:
    shown, before = _named(edit, result)
    if edit.value is None and edit.assertion is None and edit.eye in (None, shown.eye):
        raise BadInput("a correction needs a new value, assertion or eye")
    if edit.eye and result.knowledge.concepts[shown.concept].of == "person":
        raise BadInput(f"{shown.concept} is of the person, and has no eye")

    indices = [fact for fact in result.case.facts if fact.concept == "keratometric_index"]

    def moved(fact: Fact) -> Fact:
        source = replace(fact.source, method=CORRECTED)
        as_read, as_moved = standardise([*indices, fact, replace(fact, eye=edit.eye)])[-2:]
        # A power is corrected as it was shown. Tied to its file, it would be restated again.
        if not as_read.value == as_moved.value == fact.value:
            fact, source = as_read, Source(method=CORRECTED)
        return replace(fact, eye=edit.eye or fact.eye, time=fact.time or shown.time, source=source)

    if edit.value is None and edit.assertion is None:
        return before, list(map(moved, before))
    if len(encounters(before)) > 1 and shown.is_unvalidated:
        raise BadInput("there are readings of several visits: name one")
    reading = next((fact for fact in before if fact.source == shown.source), before[0])
    flags = [flag for flag in _DEVICE_FLAGS if flag in shown.flags]
    plain = replace(reading, flags=flags, uncertainty=None, interval=None, bound=None)
    return before, [_stated(moved(plain), edit, result.knowledge)]


def _supplied(edit: Edit, result: Result) -> Fact:
    knowledge, name = result.knowledge, edit.concept or ""
    if not (key := knowledge.concept_named(name)):
        raise BadInput(f"unknown concept {quote(name)}{advice(name, knowledge)}")
    is_personal = knowledge.concepts[key].of == "person"
    if not (is_personal or edit.eye or any(a.eye is None for a in result.assessments)):
        raise BadInput(f"{key} needs its eye")
    latest = _latest(result)
    time = parse_time(edit.time, None) if edit.time else latest
    if edit.time and time:
        refuse_future(time)
        if latest and day_of(latest) is not None:
            raise BadInput("this case counts days and has no dates")
    fact = Fact(
        eye=None if is_personal else edit.eye,
        time=time,
        concept=key,
        unit=knowledge.concepts[key].unit,
        source=Source(method=SUPPLIED),
    )
    for held in (each for assessment in result.assessments for each in assessment.facts):
        is_typed = held.source.method in (CORRECTED, SUPPLIED)
        is_read = not held.derived_from and (held.source.file or is_typed)
        if is_read and (held.eye, held.concept) == (fact.eye, key) and _is_within(time, held.time):
            raise BadInput(f"that visit already has {held.id}: correct it")
    return _stated(fact, edit, knowledge)


def _stated(fact: Fact, edit: Edit, knowledge: Knowledge) -> Fact:
    concept = knowledge.concepts[fact.concept]
    needs_value = concept.is_numeric or (concept.of == "person" and bool(concept.choices))
    if needs_value and (edit.value is None or edit.assertion not in (None, "present")):
        raise BadInput(f"{fact.concept} takes a value, and no assertion")
    if edit.value is None:
        if edit.assertion is None:
            raise BadInput(f"{fact.concept} needs an assertion, such as present or absent")
        value = None if edit.assertion == "absent" else fact.value
        return replace(fact, value=value, assertion=edit.assertion)
    value, assertion, marks = parse_value(concept, edit.value)
    if edit.assertion not in (None, assertion) and (value is None or edit.assertion == "absent"):
        raise BadInput("the value and the assertion contradict each other")
    if fact.concept == "cylinder" and isinstance(value, float) and value > 0:
        raise BadInput("give the cylinder in minus form")
    flags = sorted({*fact.flags, *marks})
    return replace(fact, value=value, assertion=edit.assertion or assertion, flags=flags)
