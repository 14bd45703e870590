"""The physician's report: verdict, why, measurements, what is missing, references."""

from collections.abc import Callable, Iterator
from functools import partial

from eyevidence.charts.bars import interval_bar
from eyevidence.evidence import Assessment, Conclusion, Eye, InputFile
from eyevidence.narrative import Voice, percent
from eyevidence.narrative.problems import worded
from eyevidence.narrative.reasons import break_down, is_baseless
from eyevidence.reports.blocks import (
    Block,
    Box,
    Bullets,
    Document,
    Figure,
    Heading,
    Paragraph,
    Style,
    Table,
    Together,
)
from eyevidence.reports.evidence_section import evidence_bars, moved, reasoning_paths, shared_axis
from eyevidence.reports.grounds import of_conclusion, of_facts, of_rules, resting_row
from eyevidence.reports.layout import Layout
from eyevidence.reports.lens_section import lens_power
from eyevidence.reports.measurement_section import Measurements, unvalidated
from eyevidence.reports.note_section import own_terms
from eyevidence.reports.prognosis_section import prognosis
from eyevidence.reports.question_section import questions
from eyevidence.reports.record import Report
from eyevidence.reports.saliency_section import saliency_figures
from eyevidence.reports.staging_section import staging

Eyes = dict[Eye | None, Assessment]


def physician_report(report: Report, say: Voice, files: dict[str, InputFile]) -> Document:
    layout = Layout(report, say, "physician", files)
    measurements = Measurements(layout.without_working())
    pathways = layout.by_pathway().values()
    blocks = [*layout.banners(), *_accepted(layout), *_problems(layout)]
    for eyes in pathways:
        blocks += _verdicts(layout, eyes)
        blocks += _figures(layout, eyes)
        blocks += questions(layout, eyes)
        blocks += _section(
            layout, eyes, partial(saliency_figures, layout), Heading(say("saliency"))
        )
        blocks += _why(layout, eyes)
        blocks += _maps(layout, eyes, measurements)
    blocks += [*_scans(layout), *lens_power(layout)]
    blocks += [Heading(say("measurements")), *measurements.tables(), *own_terms(layout)]
    blocks += unvalidated(layout)
    for eyes in pathways:
        missing = layout.side_by_side(eyes, partial(_missing, layout))
        blocks.append(Together([Heading(say("missing")), *missing]))
    blocks += [*_notes(layout), *_files(layout), Heading(say("references"))]
    blocks += [Paragraph(line, "small") for line in (*layout.references(), say("assumed"))]
    return layout.document(blocks)


def verdicts_only(report: Report, say: Voice) -> list[Block]:
    """The head of the report, quick enough to redraw while a what-if's control is dragged."""
    layout = Layout(report, say, "physician", {})
    blocks = list(layout.banners())
    for eyes in layout.by_pathway().values():
        blocks += [*_verdicts(layout, eyes), *questions(layout, eyes), *_figures(layout, eyes)]
    return blocks


def _verdicts(layout: Layout, eyes: Eyes) -> Iterator[Block]:
    yield from layout.side_by_side(eyes, partial(_verdict, layout), layout.not_assessed)
    yield from layout.side_by_side(eyes, partial(_conclusions, layout))


def _accepted(layout: Layout) -> Iterator[Block]:
    say = layout.say
    names = [f"{f.eye or ''} {say.name_within(f.concept)}".strip() for f in layout.report.accepted]
    if names:
        words = say("accepted_banner", concepts=say.listed(names))
        yield Box(
            "caution", [Paragraph(words, "strong", grounds=of_facts(*layout.report.accepted))]
        )


def _scans(layout: Layout) -> Iterator[Block]:
    if layout.has_scans:
        # Imported here: most cases have no scan.
        from eyevidence.reports.scan_section import Scans

        yield from Scans(layout).section()


def _problems(layout: Layout) -> Iterator[Block]:
    if problems := layout.report.problems:
        lines = [Paragraph(worded(problem, layout.say)) for problem in problems]
        yield Box("caution", [Paragraph(layout.say("problems"), "strong"), Bullets(lines)])


def _verdict(layout: Layout, assessment: Assessment) -> list[Block]:
    say = layout.say
    blocks: list[Block] = [
        Paragraph(f"{say.eye(assessment.eye)} · {say(f'urgency_{assessment.urgency}')}", "strong"),
        *layout.paragraphs(layout.sentences("headline", assessment), "lead"),
        *layout.paragraphs(layout.sentences("finding", assessment)),
        Bullets(layout.paragraphs(layout.sentences("advice", assessment))),
    ]
    return [Box(layout.tone(assessment), blocks)]


def _conclusions(layout: Layout, assessment: Assessment) -> list[Block]:
    say = layout.say

    def row(conclusion: Conclusion) -> list[list[Block]]:
        low, high = conclusion.interval
        interval = say.interval(conclusion.interval)
        style: Style = "strong" if conclusion.verdict == "yes" else "plain"
        if is_baseless(assessment, layout.knowledge):
            cells = say.name(conclusion.id), say(f"verdict_{conclusion.verdict}"), "–", "–"
            return [[Paragraph(cell)] for cell in cells]
        return [
            [Paragraph(say.name(conclusion.id), style)],
            [Paragraph(say(f"verdict_{conclusion.verdict}"), style)],
            [Paragraph(percent(conclusion.probability), style)],
            [
                Figure(interval_bar(conclusion.probability, low, high), interval),
                Paragraph(interval, "small"),
            ],
        ]

    findings = [c for c in assessment.conclusions if not layout.knowledge.conclusions[c.id].option]
    header = [
        say.eye(assessment.eye),
        say("verdict"),
        say("probability_column"),
        say("interval_column"),
    ]
    rows = [resting_row(row(each), of_conclusion(each, assessment)) for each in findings]
    return [Table(header, [41, 26, 12, 21], rows)]


def _figures(layout: Layout, eyes: Eyes) -> Iterator[Block]:
    if heading := layout.knowledge.pathways[next(iter(eyes.values())).pathway].staging:
        title = Heading(heading[layout.say.language])
        return _section(layout, eyes, partial(staging, layout), title)
    return (block for assessment in eyes.values() for block in prognosis(layout, assessment))


def _why(layout: Layout, eyes: Eyes) -> Iterator[Block]:
    """The first score is always shown, and another when a rule has moved it in either eye."""
    say = layout.say
    eyes = {eye: each for eye, each in eyes.items() if not is_baseless(each, layout.knowledge)}
    if not eyes:
        return
    basis = layout.knowledge.pathways[next(iter(eyes.values())).pathway].basis
    legend = f"{say('why_legend')} {basis[say.language] if basis else say('uncalibrated')}"

    def bars(index: int, assessment: Assessment) -> list[Block]:
        axis = shared_axis(each.scores[index] for each in eyes.values())
        return evidence_bars(layout, assessment, assessment.scores[index], axis)

    by_score = enumerate(zip(*(assessment.scores for assessment in eyes.values()), strict=True))
    shown = [index for index, scores in by_score if index == 0 or any(map(moved, scores))]
    first, *others = (block for i in shown for block in layout.side_by_side(eyes, partial(bars, i)))
    yield Together([Heading(say("why")), Paragraph(legend, "small"), first])
    yield from others
    yield from _section(layout, eyes, partial(reasoning_paths, layout), Heading(say("path")))


def _maps(layout: Layout, eyes: Eyes, measurements: Measurements) -> Iterator[Block]:
    legend = Paragraph(layout.say("map_legend"), "small")
    return _section(layout, eyes, measurements.maps, Heading(layout.say("maps")), legend)


def _section(
    layout: Layout, eyes: Eyes, draw: Callable[[Assessment], list[Block]], *head: Block
) -> Iterator[Block]:
    """Nothing, not even the head, if no eye has anything to show."""
    drawn = {eye: draw(assessment) for eye, assessment in eyes.items()}
    if any(drawn.values()):
        yield Together([*head, *layout.side_by_side(eyes, lambda each: drawn[each.eye])])


def _missing(layout: Layout, assessment: Assessment) -> list[Block]:
    say = layout.say
    steps = layout.paragraphs(layout.sentences("missing", assessment))
    return [
        Paragraph(say.eye(assessment.eye), "strong"),
        Bullets(steps) if steps else Paragraph(say("nothing_missing")),
        *(flips := layout.paragraphs(layout.sentences("flip", assessment))),
        *[Paragraph(say("flip_caveat"), "small")] * bool(flips),
    ]


def _notes(layout: Layout) -> Iterator[Block]:
    say = layout.say
    notes = {
        say("labelled", label=reason.rule.name[say.language], text=note[say.language]): of_rules(
            [reason.term.rule], assessment
        )
        for assessment in layout.report.assessments
        for score in assessment.scores
        for reason in break_down(score, assessment, layout.knowledge).notable
        if (note := reason.rule.note)
    }
    if notes:
        lines = (Paragraph(note, "small", grounds=grounds) for note, grounds in notes.items())
        yield Together([Heading(say("notes")), *lines])


def _files(layout: Layout) -> Iterator[Block]:
    report, say = layout.report, layout.say
    devices = {
        reading.source.file: " ".join(
            filter(None, (reading.source.device, reading.source.software))
        )
        for assessment in report.assessments
        for fact in assessment.facts
        for reading in fact.as_read
    }
    lines = [
        Paragraph(
            " · ".join(filter(None, (f.label, devices.get(f.label), f"SHA-256 {f.sha256[:16]}…"))),
            "small",
        )
        for f in report.files
        if f.sha256
    ]
    if lines:
        yield Together([Heading(say("files")), *lines])
