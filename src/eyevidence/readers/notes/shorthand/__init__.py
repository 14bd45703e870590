"""Measurements as clinicians type them."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache

from eyevidence.readers.notes.mentions import Mention, SectionAt
from eyevidence.readers.notes.shorthand.acuity import Acuities
from eyevidence.readers.notes.shorthand.acuity_kinds import promote_lone_uncorrected
from eyevidence.readers.notes.shorthand.age import find_ages
from eyevidence.readers.notes.shorthand.injections import find_injections
from eyevidence.readers.notes.shorthand.keratometry import Keratometry, order_meridians
from eyevidence.readers.notes.shorthand.labels import (
    ACUITY,
    KERATOMETRY,
    OTHER,
    Placed,
    find_labels,
)
from eyevidence.readers.notes.shorthand.order import settle_order, widen_spans
from eyevidence.readers.notes.shorthand.powers import find_powers
from eyevidence.readers.notes.shorthand.quantities import Quantities
from eyevidence.readers.notes.shorthand.runs import Family, Run
from eyevidence.readers.notes.shorthand.sides import settle_sides
from eyevidence.readers.notes.shorthand.spelling import compiled
from eyevidence.readers.notes.shorthand.tables import find_cells
from eyevidence.readers.notes.shorthand.unlabelled import find_unlabelled
from eyevidence.readers.notes.shorthand.written import Note, Written
from eyevidence.readers.reading import ReadOptions

# `BCVA and IOP were 20/20 and 14 mmHg`
_JOINS_LABELS = r"(?: ?\([a-z]{2,6}\))?(?: ?[/，和及] ?|,? and (?:the )?|, )"


def find_measurements(
    text: str, plain: str, section_at: SectionAt, options: ReadOptions
) -> list[Mention]:
    note = Note(text, plain.replace("、", "，"), options.knowledge, section_at, {})
    refractions = find_powers(note)
    labelled = list(_labelled_values(note))
    order_meridians(labelled)
    promote_lone_uncorrected([*labelled, *refractions])
    values = [*refractions, *labelled, *find_injections(note)]
    mentions = [mention for value in values for mention in value.mentions(note.knowledge)]
    return sorted([*mentions, *find_ages(note)], key=lambda mention: mention.start)


def _labelled_values(note: Note) -> Iterator[Written]:
    @cache
    def family(concept: str) -> Family:
        if concept == ACUITY:
            return Acuities(note)
        return Keratometry(note) if concept == KERATOMETRY else Quantities(note, concept)

    labels = find_labels(note)
    tables: dict[int, int] = {}
    for (header, _), heads, end in find_cells(note, labels):
        run = Run(note, family(heads[0].label.concept), heads[0], {}, end)
        for head in heads[1:]:
            run.qualify(head)
        yield from _read(run)
        tables[header] = end

    starts = sorted(tables)
    position, previous = 0, None
    for placed in sorted([*labels.values(), *find_unlabelled(note)], key=lambda each: each.start):
        table = bisect_right(starts, placed.start) - 1
        if placed.start < position or (table >= 0 and placed.start < tables[starts[table]]):
            continue
        if placed.label.concept != OTHER:
            run = Run(note, family(placed.label.concept), placed, labels, len(note.text))
            run.is_strict = _shares_values(note, previous, placed)
            yield from _read(run)
            position = run.end
        previous = placed


def _shares_values(note: Note, previous: Placed | None, placed: Placed) -> bool:
    if not previous or previous.label.concept == placed.label.concept:
        return False
    joined = compiled(_JOINS_LABELS).fullmatch(note.text, previous.end, placed.start)
    return bool(joined) and previous.label.strength == "named"


def _read(run: Run) -> list[Written]:
    run.walk()
    if run.values:
        settle_order(run)
        settle_sides(run)
        run.family.finish(run)
        widen_spans(run)
    return run.values
