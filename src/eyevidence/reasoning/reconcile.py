"""Repeated readings of one concept in one encounter, made into one fact."""

from datetime import timedelta
from itertools import product
from statistics import median

import msgspec
from msgspec.structs import replace

from eyevidence.evidence import Assertion, Fact, Flag
from eyevidence.evidence.facts import AGREEMENT_LIMIT, contradict
from eyevidence.evidence.timeline import moment
from eyevidence.knowledge import Concept

# Strongest first. The history of a lasting finding is the finding. That of a passing one says
# nothing of today, and gives way to a denial.
_NOT_OWN: list[Assertion] = ["family", "hypothetical"]
_LASTING: list[Assertion] = ["present", "historical", "uncertain", "absent", *_NOT_OWN]
_PASSING: list[Assertion] = ["present", "uncertain", "absent", "historical", *_NOT_OWN]
# Assumption: readings further apart are not repeats, where a value can change within hours.
_SITTING = timedelta(hours=1)


def reconcile(readings: list[Fact], concept: Concept) -> Fact:
    """The median of the most trusted readings, or the most alarming statement of a finding."""
    if len(readings) == 1:
        return readings[0]
    readings = sorted(readings, key=lambda fact: (weakness(fact, concept), _canonical_order(fact)))
    fact, disagree = (_measurement if concept.is_numeric else _finding)(readings, concept)
    # A copy of a flagged value, typed in without its flag, is still that value.
    flags: set[Flag] = set(fact.flags)
    copies = [other for other in readings if other.value == fact.value and not other.is_digitised]
    flags.update(flag for other in copies for flag in other.flags)
    if disagree:
        flags.add("disagreement")
    return replace(fact, flags=sorted(flags), readings=readings)


def weakness(fact: Fact, concept: Concept) -> int:
    return (_PASSING if concept.valid_days else _LASTING).index(fact.assertion)


def affirms(fact: Fact, concept: Concept) -> bool:
    """Whether the statement and a denial cannot both be true."""
    order = _PASSING if concept.valid_days else _LASTING
    return order.index(fact.assertion) < order.index("absent")


def is_own(fact: Fact) -> bool:
    """Neither someone else's disease, nor one that might happen."""
    return fact.assertion not in _NOT_OWN


def disputed(fact: Fact, denial: Fact) -> Fact:
    readings = [*fact.as_read, *denial.as_read]
    return replace(fact, flags=sorted({*fact.flags, "disagreement"}), readings=readings)


def _canonical_order(fact: Fact) -> tuple[object, ...]:
    """The same whatever order the files came in."""
    number = fact.value if isinstance(fact.value, float) else 0.0
    # Of two statements of a finding, the one that names a choice says more.
    return fact.is_digitised, fact.value is None, number, msgspec.json.encode(fact)


def _measurement(readings: list[Fact], concept: Concept) -> tuple[Fact, bool]:
    def distance(a: float, b: float) -> float:
        return min(abs(a - b), concept.period - abs(a - b)) if concept.period else abs(a - b)

    trusted = _most_trusted(readings)
    if concept.peaks and concept.repeatability:
        trusted = _peak(trusted, AGREEMENT_LIMIT * concept.repeatability.sd)
    value = round(median(reading.number for reading in trusted), 9)
    if concept.period:
        # The median of 179° and 1° would be 90°: take the reading closest to the others.
        axes = sorted({reading.number for reading in trusted})
        value = min(axes, key=lambda axis: sum(distance(axis, other) for other in axes))
    nearest = min(trusted, key=lambda reading: distance(reading.number, value))
    digitised = [reading for reading in readings if reading.is_digitised]
    exact = [reading.number for reading in readings if not reading.is_digitised] or [value]
    if noise := concept.repeatability:
        disagree = distance(exact[0], exact[-1]) > AGREEMENT_LIMIT * noise.sd or any(
            contradict(*pair, noise.sd) for pair in product(digitised, readings)
        )
    else:
        # With no known noise, a note should still repeat a record to the printed precision.
        noted = [reading for reading in readings if reading.is_from_note]
        recorded = [each for each in readings if not (each.is_from_note or each.is_digitised)]
        rounding = 0.5 * 10.0**-concept.decimals + 1e-9
        disagree = bool(recorded) and any(
            min(distance(note.number, each.number) for each in recorded) > rounding
            for note in noted
        )
    flags = sorted({flag for reading in trusted for flag in reading.flags})
    return replace(nearest, value=value, flags=flags), disagree


def _peak(readings: list[Fact], noise: float) -> list[Fact]:
    """The highest sitting, if it stands out: a calm morning does not outvote the evening."""

    def level(facts: list[Fact]) -> float:
        return median(fact.number for fact in facts)

    sittings: list[list[Fact]] = []
    for fact in sorted(readings, key=lambda each: (each.source.device or "", moment(each.time))):
        first = sittings[-1][0] if sittings else None
        is_same = first and first.source.device == fact.source.device
        if not (first and is_same and moment(fact.time) - moment(first.time) <= _SITTING):
            sittings.append([])
        sittings[-1].append(fact)
    highest = max(sittings, key=level)
    return highest if level(highest) - min(map(level, sittings)) > noise else readings


def _most_trusted(readings: list[Fact]) -> list[Fact]:
    """Records before notes, which only repeat them; then unflagged before flagged, numbers before
    a map's colours, and values before bounds."""

    def rank(reading: Fact) -> tuple[bool, ...]:
        return reading.is_from_note, bool(reading.flags), reading.is_digitised, bool(reading.bound)

    printed = {_page(reading) for reading in readings if not reading.is_digitised}
    usable = [each for each in readings if not (each.is_digitised and _page(each) in printed)]
    best = min(map(rank, usable))
    trusted = [reading for reading in usable if rank(reading) == best]
    if trusted[0].bound:
        return [trusted[-1 if trusted[0].bound == "at_least" else 0]]
    return trusted


def _page(reading: Fact) -> tuple[object, ...]:
    return reading.source.origin, reading.source.page


def _finding(readings: list[Fact], concept: Concept) -> tuple[Fact, bool]:
    is_denied = any(reading.assertion == "absent" for reading in readings)
    choices = {reading.value for reading in readings} - {None}
    return readings[0], len(choices) > 1 or (is_denied and affirms(readings[0], concept))
