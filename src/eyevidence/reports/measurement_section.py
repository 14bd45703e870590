"""Measurements beside their normal ranges, each with the place where it was read."""

from collections import Counter
from collections.abc import Iterator

from eyevidence.charts.corneal_maps import corneal_map
from eyevidence.charts.svg import framed_picture
from eyevidence.evidence import EYES, Assessment, CornealMap, Eye, Fact, MapKind
from eyevidence.evidence.facts import COLOUR_MAP
from eyevidence.evidence.scans import FINDINGS, IMAGED, OUTLINED, OUTLINED_IN_PART
from eyevidence.evidence.timeline import ENCOUNTER_SPAN, elapsed, encounters, moment
from eyevidence.narrative import printed
from eyevidence.reasoning.reconcile import reconcile
from eyevidence.reports.blocks import Block, Columns, Figure, Heading, Paragraph, Table, Together
from eyevidence.reports.grounds import of_claim, of_facts, resting
from eyevidence.reports.layout import Layout
from eyevidence.reports.origins import origin
from eyevidence.reports.scan_words import ON_THE_MAP

MOST_READINGS = 4
_CROP_HEIGHT = 11.5
_WIDEST_CROP = 110
# What scans gave comes first, and of that these.
_LEADING = (*FINDINGS.values(), "central_subfield_thickness")
_MAP_ORDER: list[MapKind] = ["curvature", "thickness", "front_elevation", "back_elevation"]


class Measurements:
    """Those of the assessments, unless `facts` are given."""

    def __init__(self, layout: Layout, facts: list[Fact] | None = None) -> None:
        self._layout, self._say, self._files = layout, layout.say, layout.files
        self._concepts = layout.knowledge.concepts
        assessments = layout.report.assessments
        self._by_id = {fact.id: fact for each in assessments for fact in each.facts}
        self._latest: dict[tuple[Eye | None, str], Fact] = {
            (fact.eye, fact.concept): fact
            for fact in sorted(facts or self._by_id.values(), key=lambda fact: moment(fact.time))
            # A derived finding only sorts the eye into a group, and is in the JSON.
            if fact.value is not None or not fact.derived_from
        }
        self._crops = dict(self._cropped())

    def tables(self) -> Iterator[Block]:
        say = self._say
        person = [fact for fact in self._latest.values() if self._is_personal(fact.concept)]
        eyes = {fact.eye for fact in self._latest.values() if fact not in person}
        for group in (EYES, (None,)):
            shown = [eye for eye in group if eye in eyes]
            if rows := list(self._rows(shown)):
                header = [say("measurement"), say("normal_range"), *map(say.eye, shown)]
                widths = [22.0, 15.0, *[63 / len(shown)] * len(shown)]
                yield Table(header, widths, rows)
        yield from map(self._person_line, person)

    def maps(self, assessment: Assessment) -> list[Block]:
        """The maps behind the values in use, two to a row."""
        cells: dict[MapKind, list[Block]] = {}
        for label, file in self._files.items():
            for surface in file.maps:
                if reading := self._reading_on(surface, label, assessment.eye):
                    cells.setdefault(surface.kind, self._map_cell(surface, reading))
        ordered = [cells[kind] for kind in _MAP_ORDER if kind in cells]
        rows = [Columns([*ordered[i : i + 2], []][:2]) for i in range(0, len(ordered), 2)]
        return [Paragraph(self._say.eye(assessment.eye), "strong"), *rows] if rows else []

    def _reading_on(self, surface: CornealMap, label: str, eye: Eye | None) -> Fact | None:
        fact = self._latest.get((eye, surface.concept))
        readings = fact.as_read if fact and surface.eye == eye else []
        return next((reading for reading in readings if reading.source.file == label), None)

    def _map_cell(self, surface: CornealMap, reading: Fact) -> list[Block]:
        say, title = self._say, self._say(f"map_{surface.kind}")
        value = say("observed", name=say.name(reading.concept), value=say.value(reading))
        figure = Figure(corneal_map(surface), say("labelled", label=title, text=value))
        shown: list[Block] = [figure, Paragraph(f"◆ {value}", "small")]
        fact = self._latest[surface.eye, surface.concept]
        return [Paragraph(title, "small"), *resting(shown, of_facts(fact))]

    def _person_line(self, fact: Fact) -> Paragraph:
        say = self._say
        notes = [*self._notes(fact), *self._flags(fact)]
        if fact.readings and not fact.flags and fact.source.file:
            notes = [origin(fact.source, self._layout)]
        text = say("labelled", label=say.name(fact.concept), text=say.value(fact))
        text = say("bracketed", text=text, detail=say.listed(notes, "semicolon"))
        return Paragraph(text, grounds=of_facts(fact))

    def _is_personal(self, concept: str) -> bool:
        return self._concepts[concept].of == "person"

    def _rows(self, eyes: list[Eye | None]) -> Iterator[list[list[Block]]]:
        scanned = {fact.concept for fact in self._latest.values() if fact.is_from_scan}
        leading = [concept for concept in (*_LEADING, *self._concepts) if concept in scanned]
        for concept in dict.fromkeys([*leading, *self._concepts]):
            spec, facts = self._concepts[concept], [self._latest.get((e, concept)) for e in eyes]
            if spec.of == "eye" and any(fact and self._is_listed(fact) for fact in facts):
                name: list[Block] = [Paragraph(self._say.name(concept))]
                yield [name, self._normal_range(concept), *map(self._cell, facts)]

    def _is_listed(self, fact: Fact) -> bool:
        """Unless the map, the quality table or the finding that a lesion is absent says it."""
        if fact.is_unvalidated or self._layout.report.is_accepted(fact):
            return True
        is_nothing = fact.value == 0 and fact.source.method in (OUTLINED, OUTLINED_IN_PART)
        is_said = is_nothing or fact.concept in ON_THE_MAP or fact.concept == IMAGED
        return not (is_said and all(each.source.series for each in (fact, *fact.readings)))

    def _normal_range(self, concept: str) -> list[Block]:
        spec = self._concepts[concept]
        if not (normal := spec.normal):
            return []
        low, high = (
            v if v is None else printed(v, spec.decimals) for v in (normal.low, normal.high)
        )
        if low and high:
            text = self._say("range_between", low=low, high=high)
        else:
            text = f"≥ {low}" if low else f"≤ {high}"
        marks = self._layout.marks(normal.cite, bool(normal.assumption))
        return [Paragraph(text, marks=marks, grounds=of_claim(normal))]

    def _cell(self, fact: Fact | None) -> list[Block]:
        if fact is None:
            return [Paragraph("–")]
        say = self._say
        normal = None if fact.is_unvalidated else self._concepts[fact.concept].normal
        value: list[Block] = [Paragraph(say.value(fact), "strong")]
        if len(fact.readings) < 2 and (margin := say.margin(fact)):
            value.append(Paragraph(margin, "small"))
        if normal and normal.high is not None and fact.number > normal.high:
            value.append(Paragraph(f"▲ {say('high')}", "warn"))
        if normal and normal.low is not None and fact.number < normal.low:
            value.append(Paragraph(f"▼ {say('low')}", "warn"))
        source: list[Block] = []
        for reading in _shown(fact):
            if crop := self._crops.get(_place(reading)):
                source.append(crop)
        source += [Paragraph(note, "small") for note in self._notes(fact)]
        source += [Paragraph(f"! {flag}", "warn") for flag in self._flags(fact)]
        share = 47 if fact.is_from_scan else 30 if len(say.value(fact)) < 10 else 42
        return resting([Columns([value, source], [share, 100 - share])], of_facts(fact))

    def _flags(self, fact: Fact) -> Iterator[str]:
        is_mixed = len({reading.is_from_note for reading in fact.readings}) > 1
        for flag in fact.flags:
            is_between = flag == "disagreement" and is_mixed
            yield self._say("note_disagrees" if is_between else f"flag_{flag}")
        if any(map(self._layout.report.is_accepted, fact.as_read)):
            yield self._say("accepted")

    def _notes(self, fact: Fact) -> Iterator[str]:
        say = self._say
        if fact.derived_from:
            inputs = (say.name_within(self._by_id[parent].concept) for parent in fact.derived_from)
            yield say("derived", inputs=say.listed(inputs))
        elif not fact.readings:
            yield origin(fact.source, self._layout)
        else:
            if not fact.source.file:
                yield origin(fact.source, self._layout)
            for reading in _shown(fact):
                marked = say.value(reading) + " (!)" * bool(reading.flags)
                if margin := say.margin(reading):
                    marked = say("bracketed", text=marked, detail=margin)
                yield say("labelled", label=marked, text=origin(reading.source, self._layout))
            if len(fact.readings) > MOST_READINGS:
                yield say("more_readings", count=len(fact.readings) - MOST_READINGS)
        latest = self._layout.report.assessments[0].time
        if fact.time and elapsed(fact.time, latest) > ENCOUNTER_SPAN:
            yield say.time(fact.time)

    def _cropped(self) -> Iterator[tuple[tuple[object, ...], Figure]]:
        """Facts about the person are never cropped: they stand in the patient box."""
        facts = [fact for fact in self._latest.values() if not self._is_personal(fact.concept)]
        readings = [each for fact in facts for each in _shown(fact)]
        # Beside a note's phrase there may be a name.
        readings = [each for each in readings if not each.is_from_note]
        # A value from a colour map is marked on the redrawn map instead.
        readings = [each for each in readings if each.source.method != COLOUR_MAP]
        for label, file in self._files.items():
            wanted = {
                _place(reading): (source.page, source.box, source.text or "")
                for reading in readings
                if (source := reading.source).file == label and source.page and source.box
            }
            if file.content and wanted:
                from eyevidence.imaging.page_crops import crops

                images = crops(file.content, [(page, box) for page, box, _ in wanted.values()])
                for (place, (*_, alt)), image in zip(wanted.items(), images, strict=True):
                    width = min(_CROP_HEIGHT * image.width / image.height, _WIDEST_CROP)
                    yield place, Figure(framed_picture(image), alt, round(width, 1))


def unvalidated(layout: Layout) -> Iterator[Block]:
    """The latest of each, in a table of their own, so that none is taken for evidence."""
    say, concepts = layout.say, layout.knowledge.concepts
    latest: dict[tuple[Eye | None, str], list[Fact]] = {}
    for visit in encounters(layout.report.unvalidated):
        readings: dict[tuple[Eye | None, str], list[Fact]] = {}
        for fact in visit.facts:
            readings.setdefault((fact.eye, fact.concept), []).append(fact)
        latest |= readings
    if facts := [reconcile(each, concepts[concept]) for (_, concept), each in latest.items()]:
        yield Together([Heading(say("unvalidated")), Paragraph(say("unvalidated_legend"), "small")])
        yield from Measurements(layout, facts).tables()


def _shown(fact: Fact) -> list[Fact]:
    """Where not all fit, repeats of what one file says give way, so that dissent stays in view."""
    ranked, seen = [], Counter[object]()
    for index, reading in enumerate(fact.as_read):
        said = reading.source.file, reading.value, reading.assertion
        seen.update((said, reading.is_from_note))
        ranked.append((seen[said], seen[reading.is_from_note], index))
    return [fact.as_read[index] for index in sorted(r[-1] for r in sorted(ranked)[:MOST_READINGS])]


def _place(fact: Fact) -> tuple[object, ...]:
    return fact.source.file, fact.source.page, *(fact.source.box or ())
