"""Prognostic figures, each with its basis; the timeline; what moves the forecast."""

from collections.abc import Iterator
from itertools import accumulate

from eyevidence.charts.bars import evidence_bar
from eyevidence.charts.timeline import timeline
from eyevidence.evidence import Assessment, Course, Estimate, Term
from eyevidence.narrative import Voice, printed
from eyevidence.narrative.reasons import NOTABLE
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
from eyevidence.reports.grounds import of_facts, of_rules, resting, resting_row
from eyevidence.reports.layout import Layout

MOST_PAST_FORECASTS = 6


def prognosis(layout: Layout, assessment: Assessment) -> Iterator[Block]:
    say, eye = layout.say, layout.eye_name(assessment.eye)
    if estimates := assessment.estimates:
        caveats = dict.fromkeys(caveat for each in estimates for caveat in each.caveats)
        warnings = (Paragraph(f"! {say(f'caveat_{caveat}')}", "warn") for caveat in caveats)
        header = ["", say("estimate_column"), say("basis_column")]
        rows = [resting_row(_row(layout, e), _grounds([e], assessment)) for e in estimates]
        table = Table(header, [32, 46, 22], rows)
        yield Together(
            [Heading(say("labelled", label=say("prognosis"), text=eye)), *warnings, table]
        )
    course = assessment.course
    if course and (course.is_worth_plotting or course.fan):
        chart: list[Block] = [
            Figure(timeline(course, say("axis_days"), say("axis_letters")), say("timeline_legend")),
            Paragraph(say("timeline_legend"), "small"),
        ]
        terms = next((estimate.terms for estimate in estimates if estimate.terms), [])
        fitted = _grounds([each for each in estimates if each.basis == "fitted"], assessment)
        chart = resting(chart, fitted if fitted.rules else of_facts(*assessment.facts))
        beside = [*_past_forecasts(course, say, fitted), *_forecast_bars(terms, say, assessment)]
        heading = Heading(say("labelled", label=say("timeline"), text=eye))
        yield Together([heading, Columns([chart, beside])])


def _grounds(estimates: list[Estimate], assessment: Assessment) -> Grounds:
    facts = dict.fromkeys(fact for each in estimates for fact in each.facts)
    return Grounds(eye=assessment.eye, rules=[each.figure for each in estimates], facts=[*facts])


def _row(layout: Layout, estimate: Estimate) -> list[list[Block]]:
    say, figure = layout.say, layout.knowledge.figures[estimate.figure]
    stated: list[Block] = []
    if estimate.value is not None:
        number = say.estimated(estimate.value, estimate.interval, estimate.unit)
        stated.append(Paragraph(number + " !" * bool(estimate.caveats), "strong"))
    if figure.text:
        stated.append(Paragraph(figure.text[say.language], "small" if stated else "plain"))
    marks = layout.marks(figure.cite, bool(figure.assumption) and not figure.recorded)
    basis = Paragraph(say(f"basis_{estimate.basis}"), "small", marks)
    return [[Paragraph(figure.name[say.language])], stated, [basis]]


def _past_forecasts(course: Course, say: Voice, grounds: Grounds) -> Iterator[Block]:
    """The first, and the latest few."""
    shown = course.forecasts[:1] + course.forecasts[1:][1 - MOST_PAST_FORECASTS :]
    measured = course.letters_at_12_months
    happened = "–" if measured is None else say.amount(measured, "letters")
    rows: list[list[list[Block]]] = [
        [
            [Paragraph(say("study_day", day=each.day))],
            [Paragraph(say.estimated(each.letters, each.interval, "letters"))],
            [Paragraph(happened)],
        ]
        for each in shown
    ]
    if rows:
        header = [say(key) for key in ("forecast_made", "forecast_then", "forecast_happened")]
        yield Table(header, [28, 47, 25], [resting_row(row, grounds) for row in rows])


def _forecast_bars(terms: list[Term], say: Voice, assessment: Assessment) -> Iterator[Block]:
    ranked = sorted(terms, key=lambda term: -abs(term.contribution))
    notable = [term for term in ranked if abs(term.contribution) >= NOTABLE]
    steps = [(_term_name(term, say), term.contribution) for term in notable]
    if small := ranked[len(notable) :]:
        steps.append((say("small_terms", count=len(small)), sum(t.contribution for t in small)))
    if not steps:
        return
    ends = list(accumulate((length for _, length in steps), initial=0.0))
    axis = min(-1.0, *ends), max(1.0, *ends)

    def row(label: str, start: float, end: float, is_sum: bool = False) -> list[list[Block]]:
        number = printed(end - start, 2, "+")
        bar = Figure(evidence_bar(start, end, axis, is_sum, more_is_better=True), number)
        return [[Paragraph(label, "strong" if is_sum else "plain")], [bar], [Paragraph(number)]]

    rows = [row(label, ends[index], ends[index + 1]) for index, (label, _) in enumerate(steps)]
    rows.append(row(say("forecast_total"), 0, ends[-1], is_sum=True))
    behind = [*([term] for term in notable), *[small] * bool(small), ranked]
    rows = [
        resting_row(cells, of_rules((term.rule for term in its), assessment))
        for cells, its in zip(rows, behind, strict=True)
    ]
    yield Paragraph(say("forecast_bars"), "small")
    yield Table([], [60, 28, 12], rows, right=[2])


def _term_name(term: Term, say: Voice) -> str:
    name = say.knowledge.rules[term.rule].name[say.language]
    return (
        name
        if term.strength >= 0.5
        else say("sign_absent" if term.strength < 0.2 else "sign_near", name=name)
    )
