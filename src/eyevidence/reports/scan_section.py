"""Scans in the physician's report: maps, key slices, trends and the quality table."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from eyevidence.charts.scan_frames import framed, outline_key
from eyevidence.charts.thickness_map import thickness_map
from eyevidence.evidence import EYES, Eye, Fact, Source
from eyevidence.evidence.scans import FINDINGS, Scan
from eyevidence.evidence.timeline import moment
from eyevidence.imaging.scan_quality_visits import QualityRow, quality_rows
from eyevidence.narrative import printed
from eyevidence.reports.blocks import (
    Block,
    Columns,
    Figure,
    Grounds,
    Heading,
    Paragraph,
    Table,
    Together,
)
from eyevidence.reports.grounds import fact_id, resting, resting_row
from eyevidence.reports.layout import Layout
from eyevidence.reports.scan_pictures import STRETCH, Marks, frame_of, sides_of
from eyevidence.reports.scan_trends import trends
from eyevidence.reports.scan_words import ON_THE_MAP, kind_name, label_name, place_in_scan

# For each eye.
MOST_MEASURED, MOST_FAILED = 4, 2
MOST_FRAMES = 5
MAPPED = {"central_subfield_thickness", *ON_THE_MAP}

Card = list[Block]


class Scans:
    def __init__(self, layout: Layout) -> None:
        self._layout, self._say, self._marks = layout, layout.say, Marks()
        self._labels = {id(s): label for label, file in layout.files.items() for s in file.scans}
        self._rows = quality_rows([scan for file in layout.files.values() for scan in file.scans])
        self._facts: dict[tuple[str | None, int | None], list[Fact]] = {}
        for fact in (*layout.report.scan_facts, *layout.report.unvalidated):
            self._facts.setdefault((fact.source.file, fact.source.series), []).append(fact)

    def section(self) -> Iterator[Block]:
        say = self._say
        eyes = dict.fromkeys(row.eye for row in self._rows)
        chosen = {eye: self.chosen(eye) for eye in eyes}
        cards = {eye: [c for scan in chosen[eye] for c in self._cards(scan)] for eye in eyes}
        shown = [scan for scans in chosen.values() for scan in scans]
        if shown:
            yield from self._in_rows(cards, Heading(say("scans")), *self._legend(shown))
        curves = {eye: list(trends(self._layout, eye)) for eye in EYES}
        if any(curves.values()):
            legend = Paragraph(say("trends_legend"), "small")
            yield from self._in_rows(dict(curves.items()), Heading(say("trends")), legend)
        yield from self._quality(shown)

    def chosen(self, eye: Eye | None) -> list[Scan]:
        """Of each kind of scan, those of its latest visit, fullest first; then the failed ones."""
        rows = [row for row in self._rows if row.eye == eye]
        kept = [row for row in rows if row.outcome == "kept"]
        latest = {_kind(row.scan): row.visit for row in kept}
        ranked = sorted(
            (row.scan for row in kept if row.visit == latest[_kind(row.scan)]),
            key=lambda scan: (not scan.fovea, -len(self.found(scan)), not self._facts_of(scan)),
        )
        # Many B-scans do not crowd out the one angiogram.
        firsts = {id(scan) for scan in {_kind(scan): scan for scan in ranked[::-1]}.values()}
        others = [id(scan) for scan in ranked if id(scan) not in firsts]
        shown = firsts | {*others[: max(MOST_MEASURED - len(firsts), 0)]}
        failed = [row.scan for row in rows if row.outcome == "failed"]
        failed.sort(key=lambda scan: moment(scan.series.time), reverse=True)
        return [scan for scan in ranked if id(scan) in shown] + failed[:MOST_FAILED]

    def found(self, scan: Scan) -> list[Fact]:
        """The findings that are outlined in it."""
        outlined = {FINDINGS.get(label, label) for label in scan.labels}
        facts = self._facts_of(scan)
        return [fact for fact in facts if fact.concept in outlined and fact.assertion != "absent"]

    def grounds(self, scan: Scan, index: int | None, facts: Iterable[Fact] = ()) -> Grounds:
        frame = None if index is None else index + 1
        place = Source(file=self._labels[id(scan)], series=scan.series.source.series, frame=frame)
        return Grounds(facts=list(map(fact_id, facts)), places=[place])

    def _facts_of(self, scan: Scan) -> list[Fact]:
        return self._facts.get((self._labels[id(scan)], scan.series.source.series), [])

    def _cards(self, scan: Scan) -> Iterator[Card]:
        named = [(fact.source.frame or 1) - 1 for fact in self.found(scan)]
        frames = [*dict.fromkeys([*scan.key_frames, *named])][:MOST_FRAMES]
        if scan.fovea:
            means = (f for f in self._facts_of(scan) if f.concept in MAPPED)
            yield resting(self._map(scan, frames), self.grounds(scan, None, means))
        for place, index in enumerate(frames or [len(scan.series.frames) // 2]):
            here = (fact for fact in self.found(scan) if fact.source.frame == index + 1)
            card = self._frame(scan, index, has_layers=place == 0)
            yield resting(card, self.grounds(scan, index, here))

    def _map(self, scan: Scan, frames: list[int]) -> Card:
        say = self._say
        notes = [say("thickness_legend"), say("grid_on_fovea" if scan.is_fovea else "grid_no_pit")]
        means = (f for f in self._facts_of(scan) if f.concept in ON_THE_MAP)
        if margins := [(f.interval[1] - f.interval[0]) / 2 for f in means if f.interval]:
            notes.append(say("grid_margin", margin=printed(max(margins), 0)))
        if not scan.series.is_oriented:
            notes.append(say("grid_unoriented"))
        drawing = thickness_map(scan, frames, sides_of(scan.series))
        return self._card(scan, say("thickness_map"), drawing, say.listed(notes, "space"))

    def _frame(self, scan: Scan, index: int, has_layers: bool) -> Card:
        say, series = self._say, scan.series
        frame = frame_of(scan, index, list(self._marks.outlines(scan, index)), has_layers)
        title = [kind_name(scan, say)]
        if (count := len(series.frames)) > 1:
            key = "slice_of" if series.modality == "oct" else "frame_of"
            title.append(say(key, number=index + 1, count=count))
        if series.seconds:
            title.append(say("after_injection", seconds=printed(series.seconds[index], 0)))
        if not (series.spacing.across and series.spacing.down):
            aspect = say("aspect_unknown")
        else:
            aspect = say("aspect_stretched", times=STRETCH) if frame.stretch > 1 else ""
        here = [fact for fact in self.found(scan) if fact.source.frame == index + 1]
        told = (say("labelled", label=say.name(f.concept), text=say.value(f)) for f in here)
        notes = [say("sentence", text=say.listed(told, "semicolon"))] * bool(here) + [aspect]
        card = self._card(scan, " · ".join(title), framed(frame), say.listed(notes, "space"))
        if not scan.passed:
            card.append(Paragraph(f"! {self._failure(scan)}", "warn"))
        elif series.modality != "oct" and any(f.is_unvalidated for f in self._facts_of(scan)):
            card.append(Paragraph(f"! {say('automatic_unvalidated')}", "warn"))
        return card

    def _card(self, scan: Scan, title: str, drawing: str, caption: str) -> Card:
        say, series = self._say, scan.series
        time = say.time(series.time) if series.time else None
        origin = say("sentence", text=" · ".join(filter(None, [time, *self._origin(scan)])))
        heading = f"{say.eye(series.eye)} · {title}"
        return [
            Paragraph(heading, "strong"),
            Figure(drawing, heading),
            Paragraph(say.listed([origin, caption], "space"), "small"),
        ]

    def _legend(self, shown: list[Scan]) -> Iterator[Block]:
        say = self._say
        if any(scan.surfaces for scan in shown):
            yield Paragraph(say("slices_legend"), "small")
        entries = sorted(
            (style, say("labelled", label=tag, text=label_name(*mark, say)))
            for mark, (style, tag) in self._marks.drawn.items()
        )
        if entries:
            words = say.listed((words for _, words in entries), "semicolon")
            yield Figure(outline_key(entries), words)

    def _in_rows(self, cards: dict[Eye | None, list[Card]], *head: Block) -> Iterator[Block]:
        """The right eye on the left. An eye without a fellow in the report takes both columns."""
        rows: list[Columns] = []
        assessed = {each.eye for each in self._layout.report.assessments}
        if assessed | {row.eye for row in self._rows} >= {*EYES}:
            pairs = zip_longest(*(cards.pop(eye, []) for eye in EYES), fillvalue=Card())
            rows += (Columns(list(pair)) for pair in pairs)
        rows += (row for eye, own in cards.items() for row in two_to_a_row(own, eye))
        yield from (Together([*head, *rows[:1]]), *(Together([row]) for row in rows[1:]))

    def _quality(self, shown: list[Scan]) -> Iterator[Block]:
        say = self._say
        header = [say(f"quality_{key}") for key in ("eye", "visit", "scan", "noise", "outcome")]
        pictured = set(map(id, shown))
        rows = [
            resting_row(
                self._quality_row(row, id(row.scan) in pictured), self.grounds(row.scan, None)
            )
            for row in self._rows
        ]
        yield from (Heading(say("scan_quality")), Table(header, [14, 11, 33, 10, 32], rows))

    def _quality_row(self, row: QualityRow, is_pictured: bool) -> list[list[Block]]:
        say, scan = self._say, row.scan
        frames = len(scan.series.frames)
        count = say("frame_count", count=frames) if frames > 1 else None
        details = [*self._origin(scan), count, scan.series.source.device]
        details.append(None if is_pictured else say("not_pictured"))
        outcome: list[Block] = [Paragraph(say(f"scan_outcome_{row.outcome}"))]
        if row.failed:
            outcome = [Paragraph(f"! {self._failure(scan)}", "warn")]
        elif untested := [say(f"check_{c.name}") for c in scan.checks if c.passed is None]:
            outcome.append(Paragraph(say("not_checked", checks=say.listed(untested)), "small"))
        noise = row.signal_to_noise
        return [
            [Paragraph(say.eye(row.eye))],
            [Paragraph(say.time(row.visit) if row.visit else "–")],
            [
                Paragraph(kind_name(scan, say)),
                Paragraph(" · ".join(filter(None, details)), "small"),
            ],
            [Paragraph("–" if noise is None else f"{printed(noise, 0)} dB")],
            outcome,
        ]

    def _failure(self, scan: Scan) -> str:
        failed = (self._say(f"check_{c.name}") for c in scan.checks if c.passed is False)
        reasons = self._say.listed(failed, "semicolon")
        return self._say("labelled", label=self._say("scan_outcome_failed"), text=reasons)

    def _origin(self, scan: Scan) -> list[str]:
        source = Source(file=self._labels[id(scan)], series=scan.series.source.series)
        return [str(source.file), *place_in_scan(source, self._layout)]


def _kind(scan: Scan) -> tuple[object, ...]:
    return scan.series.modality, bool(scan.fovea), scan.series.pattern == "circle"


def two_to_a_row(cards: list[Card], eye: Eye | None) -> Iterator[Columns]:
    """One that is left over keeps to its eye's side, and is larger if it is the only one."""
    side = -1 if eye == "OS" else 1
    for start in range(0, len(cards), 2):
        if len(pair := cards[start : start + 2]) == 2:
            yield Columns(pair)
        else:
            yield Columns([*pair, []][::side], [] if start else [68.0, 32.0][::side])
