"""The patient's report: one page in plain words."""

from collections.abc import Iterator
from functools import partial

from eyevidence.charts.eye_diagram import cornea_shapes
from eyevidence.charts.timeline import timeline
from eyevidence.evidence import URGENCIES, Assessment, Course, Eye, InputFile
from eyevidence.narrative import Sentence, Voice
from eyevidence.reports.blocks import (
    Block,
    Box,
    Bullets,
    Columns,
    Document,
    Figure,
    Grounds,
    Heading,
    Paragraph,
)
from eyevidence.reports.grounds import of_statement
from eyevidence.reports.layout import Layout, author_mark
from eyevidence.reports.question_section import lay_questions
from eyevidence.reports.record import Report
from eyevidence.reports.saliency_section import lay_saliency


def patient_report(report: Report, say: Voice, files: dict[str, InputFile]) -> Document:
    layout = Layout(report, say, "patient", files)
    blocks = list(layout.banners())
    if report.problems:
        blocks.append(Box("caution", [Paragraph(say("lay_problems"), "strong")]))
    pathways = layout.by_pathway()
    for pathway, eyes in pathways.items():
        # Two explanations would not fit on the page, so each result gets only a heading.
        if len(pathways) > 1:
            blocks.append(Heading(say.knowledge.pathways[pathway].name[say.language]))
        blocks += layout.side_by_side(eyes, partial(_result, layout), layout.not_assessed)
        if len(pathways) == 1:
            blocks += [Heading(say("what_we_checked")), _about(layout, pathway, eyes)]
    # An elective choice can wait for whatever is urgent, which needs the room.
    if not layout.sentences("alert"):
        blocks += (block for eyes in pathways.values() for block in lay_questions(layout, eyes))
    blocks += _outlook(layout)
    blocks += _plan(layout)
    warnings = Bullets(layout.paragraphs(layout.sentences("warning")))
    blocks.append(Box("caution", [Paragraph(say("warnings"), "strong"), warnings]))
    sources = [*layout.references(), *[say("lay_assumed")] * layout.has_assumptions]
    blocks.append(Paragraph(say("labelled", label=say("sources"), text=" ".join(sources)), "small"))
    return layout.document(blocks)


def _result(layout: Layout, assessment: Assessment) -> list[Block]:
    blocks: list[Block] = [
        Paragraph(layout.eye_name(assessment.eye), "strong"),
        *layout.paragraphs(layout.sentences("headline", assessment), "lead"),
        # The studies behind a finding are for the physician's report; this page cites its advice.
        *(
            Paragraph(each.text, marks=author_mark(each), grounds=of_statement(each, each.eye))
            for each in layout.sentences("finding", assessment)
        ),
        *(lay_saliency(layout, assessment) or _scan(layout, assessment)),
    ]
    return [Box(layout.tone(assessment), blocks)]


def _scan(layout: Layout, assessment: Assessment) -> list[Block]:
    """A second pathway's results need the room."""
    if not layout.has_scans or len(layout.by_pathway()) > 1:
        return []
    from eyevidence.reports.lay_scan import lay_scan

    return lay_scan(layout, assessment)


def _about(layout: Layout, pathway: str, eyes: dict[Eye | None, Assessment]) -> Block:
    say = layout.say
    about = Paragraph(layout.knowledge.pathways[pathway].about[say.language])
    courses = [(eye, each.course) for eye, each in eyes.items() if each.course]
    if pathway == "cornea":
        caption = say("diagram_caption")
        drawing = cornea_shapes(say("diagram_usual"), say("diagram_cone"))
    elif followed := [(eye, course) for eye, course in courses if course.is_worth_plotting]:
        eye, course = max(followed, key=lambda each: len(each[1].visits))
        caption = say("lay_timeline", eye=layout.eye_name(eye))
        drawing = timeline(Course(course.visits), say("axis_days"), say("axis_letters"))
    else:
        return about
    figure = Figure(drawing, caption, width=190)
    return Columns([[about], [figure, Paragraph(caption, "small")]], [58, 42])


def _outlook(layout: Layout) -> Iterator[Block]:
    say = layout.say
    by_eye: dict[tuple[str, Eye | None], list[Sentence]] = {}
    for sentence in layout.sentences("estimate"):
        by_eye.setdefault((sentence.pathway, sentence.eye), []).append(sentence)
    lines = [
        Paragraph(
            say(
                "labelled",
                label=layout.eye_name(eye),
                text=say.listed((s.text + author_mark(s) for s in told), "space"),
            ),
            marks=layout.marks(
                (c for s in told for c in s.citations), any(s.assumed for s in told)
            ),
            grounds=Grounds(
                eye=eye,
                rules=[rule for s in told for rule in s.rules],
                facts=[fact for s in told for fact in s.facts],
            ),
        )
        for (_, eye), told in by_eye.items()
    ]
    if lines:
        yield from (Heading(say("what_to_expect")), Bullets(lines))


def _plan(layout: Layout) -> Iterator[Block]:
    """One plan per pathway: that of the eye whose summary ranks first, which is the worse eye."""
    say, summaries = layout.say, layout.knowledge.summaries
    leading = [
        min(summarised, key=lambda assessment: summaries[str(assessment.summary)].rank)
        for eyes in layout.by_pathway().values()
        if (summarised := [assessment for assessment in eyes.values() if assessment.summary])
    ]
    leading.sort(key=lambda assessment: -URGENCIES.index(assessment.urgency))
    if advice := [s for assessment in leading for s in layout.sentences("advice", assessment)]:
        yield from (Heading(say("what_you_can_do")), Bullets(layout.paragraphs(advice)))
    visits = layout.paragraphs(s for each in leading for s in layout.sentences("next_visit", each))
    if layout.sentences("alert"):
        visits.insert(0, Paragraph(say("lay_urgent_first"), "strong"))
    if visits:
        yield Heading(say("next_visit"))
        yield from visits
