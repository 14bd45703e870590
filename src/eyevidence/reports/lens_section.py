"""Lens power, for the physician: what to beware of, then each lens through each formula."""

from collections.abc import Iterator
from functools import partial

from eyevidence.evidence import Assessment, Source
from eyevidence.evidence.calculations import PrintedRow
from eyevidence.evidence.lens_power import (
    Calculation,
    DeviceTable,
    Lens,
    LensNote,
    LensPower,
    LensRow,
    Page,
)
from eyevidence.narrative import printed
from eyevidence.narrative.lens_sentences import (
    lens_name,
    lens_step,
    note_sentences,
    remarks,
    shown_tables,
    signed,
)
from eyevidence.reports.blocks import (
    Block,
    Box,
    Bullets,
    Grounds,
    Heading,
    Paragraph,
    Style,
    Table,
    Together,
)
from eyevidence.reports.grounds import resting, resting_row
from eyevidence.reports.layout import Layout

Result = Calculation | DeviceTable
_ABBREVIATIONS = {
    "a_constant": "A", "surgeon_factor": "SF", "pacd": "pACD", "lens_factor": "LF",
    "design_factor": "DF", "holladay2_acd": "ACD",
}  # fmt: skip


def lens_power(layout: Layout) -> Iterator[Block]:
    say = layout.say
    eyes = {each.eye: each for each in layout.report.assessments if each.lens_power}
    if not eyes:
        return
    tables = {eye: _Tables(layout, a, a.lens_power) for eye, a in eyes.items() if a.lens_power}
    notes = layout.side_by_side(eyes, lambda each: tables[each.eye].notes())
    yield Together([Heading(say("lens_power")), *notes])
    if not any(each.power.lenses for each in tables.values()):
        return
    if any(each.chosen for each in tables.values()):
        yield Together([*layout.side_by_side(eyes, lambda each: tables[each.eye].ladder())])
    for each in tables.values():
        yield from each.overview()
        yield from each.toric()
    yield Paragraph(say("lens_legend"), "small")
    if any(lens.printed for each in tables.values() for lens in each.power.lenses):
        source = note_sentences(next(iter(eyes.values())), say, [LensNote("lens_printed")])
        yield from layout.paragraphs(source, "small")


class _Tables:
    """One eye's. The user's lens, or the only one, is `chosen` and shown row by row."""

    def __init__(self, layout: Layout, assessment: Assessment, power: LensPower) -> None:
        self._layout, self._say, self._assessment = layout, layout.say, assessment
        self.power = power
        lenses = [lens for lens in power.lenses if self._results(lens)]
        self.chosen = [lens for lens in lenses if lens.origin == "given" or len(lenses) == 1]
        self._others = lenses[len(self.chosen) :]

    def notes(self) -> list[Block]:
        layout, say, power = self._layout, self._say, self.power
        sentences = partial(note_sentences, self._assessment, say)
        blocks: list[Block] = [Paragraph(say.eye(self._assessment.eye), "strong")]
        blocks += layout.paragraphs(sentences(power.withheld), "strong")
        if others := layout.paragraphs(sentences([*power.cautions, *remarks(power)])):
            blocks.append(Bullets(others))
        if any(lens.calculations for lens in power.lenses):
            values = (
                say("observed", name=say.name_within(concept), value=say.quantity(concept, number))
                for concept, number in power.measurements.items()
            )
            words = say("lens_from", values=say.listed(values))
            blocks.append(Paragraph(words, "small", grounds=Grounds(facts=power.facts)))
        is_plain = not power.withheld and all(n.id == "lens_converted" for n in power.cautions)
        return [Box("neutral" if is_plain else "caution", blocks)]

    def ladder(self) -> list[Block]:
        """A row to a power, so that the formulas' predictions stand side by side."""
        if not self.chosen:
            return []
        say, lens = self._say, self.chosen[0]
        results = self._results(lens)

        def cell(result: Result, power: float) -> list[Block]:
            row = next((row for row in _rows(result) if row.power == power), None)
            is_nearest = result.nearest and result.nearest.power == power
            return _cell(
                signed(row.refraction) if row else "", _emphasis(result) if is_nearest else "plain"
            )

        powers = sorted({row.power for result in results for row in _rows(result)}, reverse=True)
        rows = [[_cell(lens_step(p), "strong"), *(cell(r, p) for r in results)] for p in powers]
        rows.append([_cell(say("lens_exact"), "small"), *(_exact(r, lens) for r in results)])
        header = [say("lens_implant"), *map(self._title, results)]
        grounds = self._grounds(lens)
        rows = [resting_row(row, grounds) for row in rows]
        table = Table(header, [1.0] * len(header), rows, right=list(range(len(header))))
        name = lens_name(lens, say)
        title = f"{say.eye(self._assessment.eye)} · {name} · {self._target(lens)}"
        origin = resting([self._origin(lens, self._marks([lens]))], grounds)
        return [Paragraph(title, "strong"), table, *origin]

    def overview(self) -> Iterator[Block]:
        """A row to a lens."""
        say, lenses = self._say, self._others
        if not lenses:
            return
        results = sorted(
            (result for lens in lenses for result in self._results(lens)),
            key=lambda result: isinstance(result, DeviceTable),
        )
        titles = list(dict.fromkeys(map(self._title, results)))
        targets = set(map(self._target, lenses))

        def row(lens: Lens) -> list[list[Block]]:
            found = {self._title(result): result for result in self._results(lens)}
            name = " · ".join([lens_name(lens, say), *[self._target(lens)] * (len(targets) > 1)])
            return [
                [Paragraph(name), self._origin(lens)],
                *(self._nearest(found.get(title), lens) for title in titles),
                _cell("–" if lens.spread is None else printed(lens.spread, 2)),
            ]

        title = " · ".join([say.eye(self._assessment.eye), *(targets if len(targets) == 1 else ())])
        header = [say("lens_column"), *titles, say("lens_spread")]
        widths = [48.0, *[10.0] * len(titles), 7.0]
        rows = [resting_row(row(lens), self._grounds(lens)) for lens in lenses]
        table = Table(header, widths, rows, right=list(range(1, len(header))))
        yield from _kept(Paragraph(title, "strong", self._marks(lenses)), table)

    def toric(self) -> Iterator[Block]:
        say = self._say
        columns = ("toric_model", "implant", "toric_cylinder", "toric_refraction", "toric_residual")
        header = [say(f"lens_{column}") for column in columns]
        for lens in self.power.lenses:
            for table in (table for table in lens.printed if table.is_toric):
                about = (
                    say("lens_toric"),
                    lens_name(lens, say),
                    table.formula,
                    self._page(table.page),
                )
                title = " · ".join([say.eye(self._assessment.eye), *about])
                grounds = Grounds(places=[self._place(table.page)])
                rows = [resting_row(map(_cell, _toric_cells(row)), grounds) for row in table.rows]
                yield from _kept(Paragraph(title, "strong"), Table(header, [1.0] * 5, rows))

    def _results(self, lens: Lens) -> list[Result]:
        tables = (table for table in shown_tables(lens, self.power) if not table.is_toric)
        return [*lens.calculations, *tables]

    def _title(self, result: Result) -> str:
        if isinstance(result, Calculation):
            return self._say.name(result.formula)
        return self._say("lens_as_printed", formula=result.formula)

    def _target(self, lens: Lens) -> str:
        if lens.target is None:
            return self._say("lens_no_target")
        return self._say("lens_target", target=f"{signed(lens.target)}\u00a0D")

    def _nearest(self, result: Result | None, lens: Lens) -> list[Block]:
        if result is None:
            return _cell("–")
        if row := result.nearest:
            return [
                Paragraph(lens_step(row.power), _emphasis(result)),
                Paragraph(signed(row.refraction)),
            ]
        if lens.target is None and result.emmetropic_power is not None:
            return _cell(printed(result.emmetropic_power, 2))
        closest = min(_rows(result), key=lambda row: abs(row.refraction - (lens.target or 0)))
        text = f"{lens_step(closest.power)} / {signed(closest.refraction)}"
        return [Paragraph(text, "small"), Paragraph(self._say("lens_off_target"), "small")]

    def _origin(self, lens: Lens, marks: str = "") -> Paragraph:
        """The constants as given or printed, and the page that they were read from."""
        results: list[Result] = [each for each in lens.calculations if not each.converted]
        constants = (
            f"{_ABBREVIATIONS.get(key, key)}\u00a0{value:g}".replace("-", "−")
            for result in results or lens.printed
            for key, value in result.constants.items()
        )
        parts = self._say.listed(constants), self._say.listed(map(self._page, lens.pages))
        return Paragraph(" · ".join(filter(None, parts)), "small", marks)

    def _grounds(self, lens: Lens) -> Grounds:
        formulas = [each.formula for each in lens.calculations]
        facts = self.power.facts if formulas else []
        return Grounds(rules=formulas, facts=facts, places=list(map(self._place, lens.pages)))

    def _place(self, page: Page) -> Source:
        label = next(f.label for f in self._layout.report.files if f.sha256 == page.sha256)
        return Source(file=label, page=page.number)

    def _page(self, page: Page) -> str:
        label = str(self._place(page).file)
        return f"{label} {self._say('page', number=page.number)}" if page.number else label

    def _marks(self, lenses: list[Lens]) -> str:
        notes = [LensNote(each.formula) for lens in lenses for each in lens.calculations]
        sources = list(note_sentences(self._assessment, self._say, notes))
        citations = (key for source in sources for key in source.citations)
        return self._layout.marks(citations, any(source.assumed for source in sources))


def _kept(title: Paragraph, table: Table) -> list[Block]:
    """A table too long for a page has to be allowed to break."""
    blocks: list[Block] = [title, table]
    return [Together(blocks)] if len(table.rows) <= 16 else blocks


def _emphasis(result: Result) -> Style:
    return "plain" if isinstance(result, Calculation) and result.superseded else "strong"


def _rows(result: Result) -> list[LensRow]:
    return [LensRow(row.power, row.refraction) for row in result.rows]


def _cell(text: str, style: Style = "plain") -> list[Block]:
    return [Paragraph(text, style)]


def _exact(result: Result, lens: Lens) -> list[Block]:
    if not lens.target:
        power = result.emmetropic_power
    else:
        power = result.power if isinstance(result, Calculation) else None
    return _cell("–" if power is None else printed(power, 2), "small")


def _toric_cells(row: PrintedRow) -> list[str]:
    def cylinder(power: float | None, axis: float | None) -> str:
        return "–" if power is None else signed(power) + ("" if axis is None else f" @ {axis:g}°")

    return [
        row.model or "–",
        lens_step(row.power),
        cylinder(row.cylinder, row.axis),
        signed(row.refraction),
        cylinder(row.residual_cylinder, row.residual_axis),
    ]
