"""A patient's timeline: each measurement's curve, and what was recorded on each date."""

from collections.abc import Iterator
from itertools import chain, zip_longest

from eyevidence.charts.timeline import timeline
from eyevidence.evidence import EYES, Eye, Fact
from eyevidence.evidence.timeline import encounters, moment
from eyevidence.pathways.recorded import assessed_facts
from eyevidence.reasoning.inputs import are_comparable
from eyevidence.reports.blocks import Block, Columns, Figure, Heading, Paragraph, Table
from eyevidence.reports.grounds import of_facts
from eyevidence.reports.layout import Layout
from eyevidence.reports.scan_section import Card, two_to_a_row
from eyevidence.reports.scan_trends import MOST_TRENDS, trend

MOST_DATES, MOST_VALUES = 100, 6
_FIRST = ("visual_acuity", "central_subfield_thickness", "intraocular_pressure", "k_max")


def history(layout: Layout, recorded: list[Fact]) -> Iterator[Block]:
    say, knowledge = layout.say, layout.knowledge
    treatments = [key for key, c in knowledge.concepts.items() if c.kind in ("drug", "procedure")]
    signs = (sign.concept for sign in knowledge.signs.values())
    order = [*dict.fromkeys([*_FIRST, *treatments, *signs, *knowledge.concepts])]
    ranks = {concept: rank for rank, concept in enumerate(order)}
    facts = sorted(assessed_facts(recorded, knowledge), key=lambda fact: ranks[fact.concept])
    eyes = [eye for eye in (*EYES, None) if any(fact.eye == eye for fact in facts)]
    charts = {eye: list(_charts(layout, eye, facts)) for eye in EYES}
    if all(charts.values()):
        yield from (Columns([*pair]) for pair in zip_longest(*charts.values(), fillvalue=Card()))
    else:
        yield from (row for eye, own in charts.items() for row in two_to_a_row(own, eye))
    by_date: dict[str, list[Fact]] = {}
    for fact in sorted(facts, key=lambda fact: moment(fact.time), reverse=True):
        by_date.setdefault(say.time(fact.time) if fact.time else say("visit_undated"), []).append(
            fact
        )
    rows: list[list[list[Block]]] = [
        [
            [Paragraph(date, "strong")],
            *(_cell(layout, [f for f in own if f.eye == eye]) for eye in eyes),
        ]
        for date, own in list(by_date.items())[:MOST_DATES]
    ]
    header = [say("visit_column"), *(say.eye(eye) if eye else say("visit_person") for eye in eyes)]
    yield Heading(say("visits_heading"))
    yield Table(header, [14.0, *(36.0 if eye else 22.0 for eye in eyes)], rows)
    if len(by_date) > MOST_DATES:
        yield Paragraph(say("visits_earlier", count=len(by_date) - MOST_DATES), "small")


def _charts(layout: Layout, eye: Eye, facts: list[Fact]) -> Iterator[Card]:
    say = layout.say
    for each in layout.report.assessments:
        if each.eye == eye and each.course and each.course.is_worth_plotting:
            drawing = timeline(each.course, say("axis_days"), say("axis_letters"))
            legend, title = say("timeline_legend"), f"{say.eye(eye)} · {say('timeline')}"
            figure = Figure(drawing, legend, grounds=of_facts(*each.facts))
            yield [Paragraph(title, "strong"), figure, Paragraph(legend, "small")]
    curves: dict[str, list[Fact]] = {}
    for fact in facts:
        if fact.eye == eye and fact.time and isinstance(fact.value, float):
            curves.setdefault(fact.concept, []).append(fact)
    followed = [own for own in curves.values() if len(encounters(own)) > 1]
    for own in followed[:MOST_TRENDS]:
        yield trend(layout, sorted(own, key=lambda fact: moment(fact.time)), _share_a_line)


def _share_a_line(one: Fact, other: Fact) -> bool:
    """A home monitor's readings never join the clinic's."""
    return one.source.device == other.source.device and are_comparable(one, other)


def _cell(layout: Layout, facts: list[Fact]) -> list[Block]:
    say, by_concept = layout.say, dict[str, list[Fact]]()
    for fact in facts:
        by_concept.setdefault(fact.concept, []).append(fact)
    lines: list[Block] = []
    for concept, readings in list(by_concept.items())[:MOST_VALUES]:
        values = say.listed(map(say.value, readings))
        text = say("labelled", label=say.name(concept), text=values)
        lines.append(Paragraph(text, grounds=of_facts(*readings)))
    if rest := list(by_concept.values())[MOST_VALUES:]:
        grounds = of_facts(*chain(*rest))
        lines.append(Paragraph(say("visit_more", count=len(rest)), "small", grounds=grounds))
    if devices := [fact.source.device for fact in facts if fact.source.device]:
        lines.append(Paragraph(say.listed(devices), "small", grounds=of_facts(*facts)))
    return lines
