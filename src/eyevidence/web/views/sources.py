"""What a sentence or a number rests on: its facts, where each was read, and its rules."""

from collections.abc import Iterable

from msgspec import Struct

from eyevidence.evidence import Eye, Fact, Source
from eyevidence.reasoning.reconcile import reconcile
from eyevidence.reports.blocks import Grounds
from eyevidence.reports.grounds import fact_id
from eyevidence.reports.layout import Layout
from eyevidence.reports.origins import origin
from eyevidence.store.records import Correction
from eyevidence.web.views.changes import Edited, edited
from eyevidence.web.views.exhibits import holds
from eyevidence.web.views.rule_cards import RuleCard, RuleCards
from eyevidence.web.views.shown import Shown
from eyevidence.workflows.review import CORRECTED, SUPPLIED, reading_id

MOST_READINGS = 12
MOST_FACTS = 200


class Reading(Struct, frozen=True):
    value: str
    origin: str
    source: Source


class FactCard(Struct, frozen=True, kw_only=True):
    """`inputs` are the ids of what it was derived from, and `entry` its value as it is typed.

    `editable` is what an edit calls it; none, if it was not recorded but follows from others.
    """

    id: str
    editable: str | None
    eye: Eye | None
    concept: str
    time: str | None
    name: str
    value: str
    entry: float | str
    when: str | None
    flags: list[str]
    is_unvalidated: bool
    inputs: list[str]
    readings: list[Reading]
    edits: list[Edited]


class Sources(Struct, frozen=True, kw_only=True):
    """The weightiest facts come first. `inputs` are the others that those were calculated from."""

    facts: list[FactCard]
    inputs: list[FactCard]
    places: list[Reading]
    rules: list[RuleCard]
    references: list[str]
    assumption: str | None


def sources_of(grounds: Grounds, shown: Shown) -> Sources:
    layout, corrections, case = shown.layout(), shown.case().corrections, shown.result().case
    cards = RuleCards(layout.report.assessments, grounds.eye, layout.say)
    rules = cards.of(grounds.rules)
    read = [fact for rule in rules for fact in rule.facts]
    named = set(grounds.facts or read)
    ids = [*dict.fromkeys(key for key in (*read, *grounds.facts) if key in named)]
    by_id = _facts_by_id(layout, case.facts)
    facts = [fact for key in ids[:MOST_FACTS] for fact in by_id.get(key, ())]
    cited = {reference for rule in rules for reference in rule.references}
    return Sources(
        facts=[_card(fact, layout, corrections) for fact in facts],
        inputs=[_card(fact, layout, corrections) for fact in _ancestors(facts, by_id)],
        places=[
            Reading("", origin(place, layout), place)
            for place in grounds.places[:MOST_READINGS]
            if holds(case, place)
        ],
        rules=rules,
        references=[each for each in cards.references(grounds.citations) if each not in cited],
        assumption=grounds.assumption,
    )


def entry_of(fact: Fact) -> float | str:
    return fact.value if fact.value is not None and fact.assertion == "present" else fact.assertion


def _facts_by_id(layout: Layout, recorded: list[Fact]) -> dict[str, list[Fact]]:
    """What the rules read, then whatever else was recorded under the same id."""
    found = {str(f.id): [f] for each in layout.report.assessments for f in each.facts}
    others: dict[tuple[str, bool], list[Fact]] = {}
    for fact in recorded:
        key = fact_id(fact)
        if fact.concept in layout.knowledge.concepts and (key not in found or fact.is_unvalidated):
            others.setdefault((key, fact.is_unvalidated), []).append(fact)
    for (key, _), readings in others.items():
        concept = layout.knowledge.concepts[readings[0].concept]
        found.setdefault(key, []).append(reconcile(readings, concept))
    return found


def _ancestors(facts: Iterable[Fact], by_id: dict[str, list[Fact]]) -> list[Fact]:
    ids = [key for fact in facts for key in fact.derived_from]
    for key in ids:
        ids += (
            [each for each in by_id[key][0].derived_from if each not in ids] if key in by_id else []
        )
    return [by_id[key][0] for key in dict.fromkeys(ids) if key in by_id]


def _card(fact: Fact, layout: Layout, corrections: list[Correction]) -> FactCard:
    say = layout.say
    # What was set by hand is told before the readings that it stands in for.
    readings = [fact] * (bool(fact.readings) and not fact.source.file) + fact.as_read
    flags = [say(f"flag_{flag}") for flag in fact.flags]
    flags += [say("accepted")] * any(map(layout.report.is_accepted, fact.as_read))
    margin = say.margin(fact)
    places = [(each.eye, each.concept, each.source) for each in fact.as_read]
    return FactCard(
        id=fact_id(fact),
        editable=_editable(fact),
        eye=fact.eye,
        concept=fact.concept,
        time=fact.time,
        name=say.name(fact.concept),
        value=say("bracketed", text=say.value(fact), detail=margin) if margin else say.value(fact),
        entry=entry_of(fact),
        when=fact.time and say.time(fact.time),
        flags=flags,
        is_unvalidated=fact.is_unvalidated,
        inputs=fact.derived_from,
        readings=[
            Reading(say.value(each), origin(each.source, layout), each.source)
            for each in ([] if fact.derived_from else readings[:MOST_READINGS])
        ],
        edits=[
            edited(each, say)
            for each in corrections
            if not each.lapsed
            and any((after.eye, after.concept, after.source) in places for after in each.after)
        ],
    )


def _editable(fact: Fact) -> str | None:
    if fact.derived_from or not (fact.source.file or fact.source.method in (CORRECTED, SUPPLIED)):
        return None
    return fact_id(fact) if fact.id or fact.readings else reading_id(fact)
