"""Biomarkers over the visits. A line joins only what one device and one method measured."""

from collections.abc import Callable, Iterator

from eyevidence.charts.plots import Series, plot
from eyevidence.evidence import Eye, Fact
from eyevidence.evidence.scans import PART_OF_MACULA
from eyevidence.evidence.timeline import elapsed, encounters, moment
from eyevidence.reasoning.inputs import are_comparable
from eyevidence.reports.blocks import Block, Figure, Paragraph
from eyevidence.reports.grounds import of_facts, resting
from eyevidence.reports.layout import Layout

MOST_TRENDS = 6
# By priority. The sizes that graders outlined come after them.
_FOLLOWED = (
    "central_subfield_thickness", "intraretinal_fluid_volume", "subretinal_fluid_volume",
    "drusen_or_ped_volume", "shrm_volume", "rnfl_thickness", "atrophy_area", "nonperfused_retina",
    "leakage_area",
)  # fmt: skip
_PLOT_HEIGHT = 110


def trends(layout: Layout, eye: Eye) -> Iterator[list[Block]]:
    report, concepts = layout.report, layout.knowledge.concepts
    own = [fact for fact in (*report.scan_facts, *report.unvalidated) if fact.eye == eye]
    # A volume of part of the macula would pass for a fall.
    parts = {(f.source.origin, f.source.series) for f in own if f.concept == PART_OF_MACULA}
    histories: dict[str, list[Fact]] = {concept: [] for concept in _FOLLOWED}
    for fact in sorted(own, key=lambda fact: moment(fact.time)):
        unit = concepts[fact.concept].unit
        is_followed = fact.concept in _FOLLOWED or fact.concept.startswith("outlined_")
        is_partial = unit == "mm3" and (fact.source.origin, fact.source.series) in parts
        if is_followed and fact.time and fact.interval and unit != "px" and not is_partial:
            histories.setdefault(fact.concept, []).append(fact)
    changing = [
        facts
        for facts in histories.values()
        if len(encounters(facts)) > 1 and any(fact.value for fact in facts)
    ]
    return (trend(layout, facts) for facts in changing[:MOST_TRENDS])


def trend(
    layout: Layout, facts: list[Fact], are_alike: Callable[[Fact, Fact], bool] = are_comparable
) -> list[Block]:
    say, first = layout.say, facts[0]
    lines: list[list[Fact]] = []
    for fact in facts:
        if line := next((line for line in lines if are_alike(line[0], fact)), None):
            line.append(fact)
        else:
            lines.append([fact])

    def series(line: list[Fact]) -> Series:
        source = line[0].source
        label = source.device or say("device_unknown")
        if source.method == "device_surfaces":
            label = say("labelled", label=say("own_surfaces"), text=label)
        days = [elapsed(first.time, fact.time).days for fact in line]
        intervals = [fact.interval for fact in line if fact.interval]
        return Series(label, days, [fact.number for fact in line], "both", intervals)

    title = f"{say.eye(first.eye)} · {say.name(first.concept)}"
    since = say("days_since", time=say.time(str(first.time)))
    drawing = plot([*map(series, lines)], since, say.unit(first.unit).strip(), height=_PLOT_HEIGHT)
    told = (say("labelled", label=say.time(str(f.time)), text=say.value(f)) for f in facts)
    card: list[Block] = [Paragraph(title, "strong"), Figure(drawing, say.listed(told, "semicolon"))]
    if any(fact.is_unvalidated for fact in facts):
        card.append(Paragraph(f"! {say('flag_unvalidated')}", "warn"))
    return resting(card, of_facts(*facts))
