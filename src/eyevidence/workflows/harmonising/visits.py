"""One patient's case as rows of the analysis table: an eye at an encounter, a fact per column."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from eyevidence.evidence import EYES, Eye, Fact
from eyevidence.evidence.facts import USER_TERM
from eyevidence.evidence.timeline import Encounter, calendar_days, encounters
from eyevidence.knowledge import Concept, Knowledge
from eyevidence.knowledge.schema import Text
from eyevidence.pathways import cornea
from eyevidence.pathways.amd_screening.repeats import worst_photographs
from eyevidence.pathways.recorded import usable_facts
from eyevidence.reasoning.reconcile import reconcile
from eyevidence.reasoning.records import flag_out_of_order

TERM_PREFIX = "term:"
# Safe Harbor allows ages over 89 only as one class.
OLDEST = 90.0
LIFELONG = ("sex",)
_SEEN = ("present", "absent", "uncertain")


class Row(NamedTuple):
    """`cells` are by column, in order. `unused` are this eye's readings that give no cell."""

    eye: Eye | None
    day: int
    cells: dict[str, Fact]
    unused: list[Fact]


class Timeline(NamedTuple):
    """`start` is the time of T0, or None where nothing is dated."""

    start: str | None
    rows: list[Row]


def column_of(fact: Fact) -> str:
    return TERM_PREFIX + fact.concept if fact.source.method == USER_TERM else fact.concept


def cell_of(fact: Fact) -> float | str:
    """A finding is a word, never a 1: only `present`, or one of its choices, says that it holds."""
    return fact.value if fact.value is not None and fact.assertion == "present" else fact.assertion


def concept_of(column: str, knowledge: Knowledge) -> Concept:
    if column in knowledge.concepts:
        return knowledge.concepts[column]
    return Concept(kind="finding", name=Text(column.removeprefix(TERM_PREFIX)))


def timeline_of(facts: list[Fact], knowledge: Knowledge, baseline: set[str]) -> Timeline | None:
    """`baseline` holds the columns that mark T0. None if the patient never has one of them."""
    facts = cornea.standardise([_within_safe_harbor(fact) for fact in facts])
    visits = [_Visit(encounter, knowledge) for encounter in encounters(facts)]
    if not (first := _baseline(visits, baseline)):
        return None
    # The first reading of each value: all of them on every row would grow with the visits' square.
    lifelong: dict[tuple[str, object], Fact] = {}
    for fact in (fact for visit in visits for fact in visit.facts if column_of(fact) in LIFELONG):
        lifelong.setdefault((fact.concept, fact.value), fact)
    rows = [row for visit in visits for row in visit.rows(first.time, lifelong)]
    return Timeline(first.time, rows)


def _within_safe_harbor(fact: Fact) -> Fact:
    if fact.unit == "years" and isinstance(fact.value, float) and fact.value >= OLDEST:
        return replace(fact, value=OLDEST, bound="at_least")
    return fact


class _Visit:
    def __init__(self, encounter: Encounter, knowledge: Knowledge) -> None:
        self.time, self._knowledge = encounter.time, knowledge
        usable = worst_photographs(list(usable_facts(encounter.facts, knowledge)), knowledge)
        terms = [fact for fact in encounter.facts if fact.source.method == USER_TERM]
        self.facts: list[Fact] = []
        self._person: list[Fact] = []
        self._eyes: dict[Eye | None, list[Fact]] = {}
        for fact in usable + terms:
            concept = concept_of(column_of(fact), knowledge)
            # A column such as `sex` holds nothing but its choices.
            if concept.of == "person" and concept.choices and cell_of(fact) not in concept.choices:
                continue
            self.facts.append(fact)
            if concept.of == "person" or (fact.assertion == "family" and not fact.eye):
                self._person.append(fact)
            else:
                self._eyes.setdefault(fact.eye, []).append(fact)
        self._unused = _left_over(encounter.facts, self.facts)

    def rows(self, start: str | None, lifelong: dict[tuple[str, object], Fact]) -> Iterator[Row]:
        day = calendar_days(start, self.time)
        stated = {(column_of(fact), fact.value) for fact in self._person}
        person = self._person + [fact for key, fact in lifelong.items() if key not in stated]
        eyes = self._eyes or ({None: []} if self._person else {})
        for eye in (*EYES, None):
            cells = self._reconciled(eyes[eye] + person) if eye in eyes else {}
            unused = [fact for fact in self._unused if fact.eye == eye]
            if cells or unused:
                yield Row(eye, day, cells, unused)

    def _reconciled(self, facts: list[Fact]) -> dict[str, Fact]:
        readings: dict[str, list[Fact]] = {}
        for fact in facts:
            readings.setdefault(column_of(fact), []).append(fact)
        cells = {
            column: reconcile(each, concept_of(column, self._knowledge))
            for column, each in sorted(readings.items())
        }
        flag_out_of_order(cells, cornea.DERIVATIONS.ordered, self._knowledge)
        return cells


def _left_over(facts: list[Fact], used: list[Fact]) -> list[Fact]:
    """A fact that was only flagged on its way still has the very same source."""
    kept = {(id(each.source), each.eye, each.concept) for fact in used for each in fact.as_read}
    return [fact for fact in facts if (id(fact.source), fact.eye, fact.concept) not in kept]


def _baseline(visits: list[_Visit], columns: set[str]) -> _Visit | None:
    """A date that a note only looks back or forward to is no encounter, and nor is no date."""

    def marks(fact: Fact) -> bool:
        if columns:
            return fact.assertion == "present" and column_of(fact) in columns
        return fact.assertion in _SEEN

    found = (
        visit
        for visit in visits
        if any(marks(fact) for fact in visit.facts if fact.time or not visit.time)
    )
    return next(found, None if columns else visits[0])
