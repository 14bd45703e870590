"""Why: evidence bars that add up to each score, and the path from measurement to conclusion."""

from collections.abc import Iterable, Iterator

from eyevidence.charts.bars import evidence_bar
from eyevidence.evidence import Assessment, Score, Term
from eyevidence.narrative import Voice, percent, printed
from eyevidence.narrative.reasons import STRONG, Breakdown, Reason, break_down, lead_score
from eyevidence.narrative.sentences import likeliest_state
from eyevidence.reports.blocks import Block, Chain, Figure, Paragraph, Table, Together
from eyevidence.reports.grounds import of_conclusion, of_rules, resting_row
from eyevidence.reports.layout import Layout

MOST_PATHS = 3

Axis = tuple[float, float]


def shared_axis(scores: Iterable[Score]) -> Axis:
    """Wide enough for any running total, and the same for both eyes, to compare them."""
    ends = [
        score.baseline + sum(clip(term.contribution, 0) for term in score.terms)
        for score in scores
        for clip in (min, max)
    ]
    return min(-1.0, *ends), max(1.0, *ends)


def evidence_bars(layout: Layout, assessment: Assessment, score: Score, axis: Axis) -> list[Block]:
    say, knowledge = layout.say, layout.knowledge
    spec, parts = knowledge.scores[score.id], break_down(score, assessment, knowledge)

    def row(label: list[Block], rules: list[str], start: float, end: float) -> list[list[Block]]:
        is_sum = rules[0] == score.id
        number = printed(end - start, 2, "+")
        bar = Figure(evidence_bar(start, end, axis, is_sum), number)
        cells: list[list[Block]] = [
            label,
            [bar],
            [Paragraph(number, "strong" if is_sum else "plain")],
        ]
        return resting_row(cells, of_rules(rules, assessment))

    prevalence = say("baseline", prevalence=percent(spec.prevalence))
    marks = layout.marks(spec.cite, bool(spec.assumption))
    rows = [row([Paragraph(prevalence, marks=marks)], [score.id], 0, score.baseline)]
    running = score.baseline
    for label, terms in _steps(layout, parts):
        contribution = sum(term.contribution for term in terms)
        rows.append(row(label, [term.rule for term in terms], running, running + contribution))
        running += contribution
    total = say("total", probability=percent(score.probability))
    reasons = [score.id, *(reason.term.rule for reason in parts.notable)]
    rows.append(row([Paragraph(total, "strong")], reasons, 0, score.log_odds))
    title = say("labelled", label=assessment.eye or say.eye(None), text=say.name(score.id))
    return [Together([Paragraph(title, "strong"), Table([], [60, 28, 12], rows, right=[2])])]


def _steps(layout: Layout, parts: Breakdown) -> Iterator[tuple[list[Block], list[Term]]]:
    say = layout.say
    for reason in parts.notable:
        marks = layout.marks(reason.citations, reason.assumed)
        name = Paragraph(rule_name(reason, say), marks=marks)
        yield [name, Paragraph(say.judged(reason.observation), "small")], [reason.term]
    for phrase, terms in (("small_terms", parts.small), ("unmeasured_terms", parts.unmeasured)):
        if terms:
            label = Paragraph(say(phrase, count=len(terms)), "small")
            yield [label], terms


def rule_name(reason: Reason, say: Voice) -> str:
    """The name alone would read as a finding, also where the rule holds in part or not at all."""
    name, term = reason.rule.name[say.language], reason.term
    if term.strength >= 0.5:
        return name
    return say("sign_absent" if term.strength <= term.base_rate else "sign_near", name=name)


def moved(score: Score) -> bool:
    return any(abs(term.contribution) >= STRONG for term in score.terms)


def reasoning_paths(layout: Layout, assessment: Assessment) -> list[Block]:
    chains = list(_chains(layout, assessment))
    return [Paragraph(layout.eye_name(assessment.eye), "strong"), *chains] if chains else []


def _chains(layout: Layout, assessment: Assessment) -> Iterator[Chain]:
    """The strongest reasons, each through its rule to the score; then on to the state."""
    say, knowledge = layout.say, layout.knowledge
    score = lead_score(assessment, knowledge)
    parts = break_down(score, assessment, knowledge)
    firsts: dict[str, Reason] = {}
    for reason in parts.notable:
        firsts.setdefault(say.observed(reason.observation), reason)
    for observed, reason in list(firsts.items())[:MOST_PATHS]:
        name = rule_name(reason, say)
        relation = say("indicates" if reason.term.contribution > 0 else "opposes")
        steps = [observed, say("supports"), name, relation, say.name(reason.rule.score)]
        yield Chain(steps, grounds=of_rules([reason.term.rule], assessment))

    if state := likeliest_state(assessment, say):
        relation = say("leaves" if score.id in knowledge.conclusions[state.id].negated else "gives")
        steps = [f"{say.name(score.id)} {percent(score.probability)}", relation]
        steps.append(f"{say.name(state.id)} {percent(state.probability)}")
        barred = [
            edge.target
            for edge in knowledge.relations.values()
            if edge.kind == "contraindicates" and edge.source == state.id
        ]
        if barred and state.verdict == "yes":
            steps += [say("contraindicates"), say.name(barred[0])]
        yield Chain(steps, grounds=of_conclusion(state, assessment))
