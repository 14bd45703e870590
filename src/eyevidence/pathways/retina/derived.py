"""Facts that sum up an eye's retinal history. One that the user supplies is left as given."""

from collections.abc import Iterator

from eyevidence.evidence import EYES, Fact
from eyevidence.evidence.timeline import elapsed
from eyevidence.evidence.units import letters_of
from eyevidence.pathways.retina.history import EARLIEST_DAY
from eyevidence.reasoning.inputs import are_comparable
from eyevidence.reasoning.records import Derived, Record, Visit

# As long as a look at the macula counts as today's.
_SAME_VISIT_DAYS = 7
_COMPLICATIONS = (
    "endophthalmitis", "rpe_tear", "fibrotic_scar", "submacular_hemorrhage", "geographic_atrophy",
    "retinal_detachment", "hypopyon", "vitritis", "anterior_chamber_cells", "retinal_vasculitis",
    "vitreous_hemorrhage", "sudden_vision_loss",
)  # fmt: skip
_FLUIDS = ("intraretinal_fluid", "subretinal_fluid", "macular_edema")
_ANY_FLUID = (*_FLUIDS, "retinal_fluid")
_OTHER_INDICATIONS = ("retinal_vein_occlusion", "other_retinal_indication")
_WITHOUT_A_START = ("followed_for_dry_amd", "unlisted_injections")
_LATE_AMD = ("neovascular_amd", "treated_as_wet_amd", "geographic_atrophy")
_DRY_AMD = (
    "large_drusen", "medium_drusen", "pigment_abnormality", "reticular_pseudodrusen",
    "geographic_atrophy", "drusen_volume", "areds_severity", "hyperreflective_foci",
    "drusenoid_ped", "nascent_atrophy", "irora", "hyporeflective_drusen_cores", "dry_amd",
)  # fmt: skip
_ATROPHY = ("atrophy_area", "atrophy_length")
# Assumption: growth is not measured over a shorter span, where noise would outweigh it.
_SHORTEST_GROWTH_DAYS = 90


def series(record: Record, concept: str) -> list[Fact]:
    """Oldest first."""
    return [visit[concept] for visit in record.visits if concept in visit]


def injections(record: Record) -> list[Fact]:
    return [fact for fact in series(record, "anti_vegf_injection") if fact.assertion == "present"]


def _unlisted(record: Record) -> list[Fact]:
    """What tells of injections from before the visits on record, whose first is then no start."""
    given = injections(record)

    def listed_by(fact: Fact) -> int:
        return sum(days_between(each, fact.time) >= 0 for each in given)

    recalled = [
        fact
        for fact in series(record, "anti_vegf_injection")
        if any(each.assertion == "historical" for each in fact.as_read)
        and listed_by(fact) == (fact.assertion == "present")
    ]
    return recalled + [f for f in series(record, "injections_given") if f.number > listed_by(f)]


def days_between(start: Fact, time: str | None) -> int:
    return round(elapsed(start.time, time).total_seconds() / 86_400)


def drug_at(visit: Visit) -> Fact | None:
    """The fact that names the drug of a visit's injection."""
    facts = (visit.get(concept) for concept in ("anti_vegf_injection", "anti_vegf_drug"))
    return next((fact for fact in facts if fact and fact.value), None)


def fluid_at(visit: Visit) -> bool | None:
    """Dry takes both compartments stated dry, on an unflagged look at the whole macula."""
    stated = [visit[concept] for concept in _ANY_FLUID if concept in visit]
    if any(fact.assertion == "present" for fact in stated):
        return True
    is_whole = visit.keys() >= set(_FLUIDS[:2]) and not has(visit, "single_b_scan")
    return (
        False if is_whole and all(f.assertion == "absent" and not f.flags for f in stated) else None
    )


def has(facts: Visit, concept: str) -> bool:
    return concept in facts and facts[concept].assertion in ("present", "historical")


def treatment(record: Record, records: list[Record]) -> Iterator[Derived]:
    given, untold = injections(record), _unlisted(record)
    counts = [fact for fact in series(record, "injections_given") if fact.number]
    if known := [*given, *untold, *counts]:
        yield Derived("injected_ever", True, known[:1])
    if untold:
        yield Derived("unlisted_injections", True, untold)
    if (latest := record.current.get("anti_vegf_injection")) and latest.assertion == "historical":
        yield Derived("injected_earlier", True, [latest])
    if counts and (since := [fact for fact in given if days_between(counts[-1], fact.time) > 0]):
        record.current.pop("injections_given", None)
        yield Derived("injections_given", counts[-1].number + len(since), [counts[-1], *since])
    if given:
        if not untold:
            yield Derived("injections_given", len(given), given)
        yield Derived("days_untreated", days_between(given[-1], record.time), given[-1:])
        if drugs := list(filter(None, map(drug_at, record.visits))):
            yield Derived("on_aflibercept", drugs[-1].value == "aflibercept", drugs[-1:])
        stated = (fact for concept in _COMPLICATIONS for fact in series(record, concept))
        if found := [fact for fact in stated if fact.was_ever_present]:
            yield Derived("complication_on_record", True, found)


def interval(record: Record, records: list[Record]) -> Iterator[Derived]:
    """The interval that today's look at the macula has tested; without one, the last given."""
    given = injections(record)
    looks = [record.current[concept] for concept in _FLUIDS if concept in record.current]
    for end in (looks or given)[-1:]:
        if before := [fact for fact in given if days_between(fact, end.time) > 0]:
            days = days_between(before[-1], end.time)
            yield Derived("last_interval", days / 7, [before[-1], end])
            waited = days_between(given[-1], record.time)
            yield Derived("interval_has_passed", waited > days + _SAME_VISIT_DAYS, [given[-1], end])


def acuity(record: Record, records: list[Record]) -> Iterator[Derived]:
    readings, given = series(record, "visual_acuity"), injections(record)
    diseases = ("central_retinal_vein_occlusion", "neovascular_amd", "followed_for_dry_amd")
    if not readings or not any(has(record.current, each) for each in ("injected_ever", *diseases)):
        return
    start = (given or readings)[0]
    before = [each for each in readings if EARLIEST_DAY <= days_between(start, each.time) <= 0]
    if before and not any(has(record.current, each) for each in _WITHOUT_A_START):
        yield Derived("starting_acuity", letters_of(before[-1].number), before[-1:])
        yield Derived("days_followed", days_between(start, record.time), [start])
    if len(readings) > 1 and days_between(readings[-1], record.time) <= _SAME_VISIT_DAYS:
        previous, latest = (letters_of(reading.number) for reading in readings[-2:])
        yield Derived("letters_lost", previous - latest, readings[-2:])


def fluid(record: Record, records: list[Record]) -> Iterator[Derived]:
    seen = [(state, visit) for visit in record.visits if (state := fluid_at(visit)) is not None]
    wet = [index for index, (state, _) in enumerate(seen) if state]
    now = (record.current[concept] for concept in _FLUIDS if concept in record.current)
    if seen and seen[-1][0] and not any(fact.assertion == "present" for fact in now):
        # Only a later dry macula withdraws fluid; time does not.
        last = seen[-1][1]
        named = [last[concept] for concept in _FLUIDS if has(last, concept)]
        yield Derived("fluid_when_last_seen", True, named or [last["retinal_fluid"]])
    if wet and wet[0] < len(seen) - 1:
        since = seen[wet[0] :]
        facts = [visit[concept] for _, visit in since for concept in _FLUIDS if concept in visit]
        yield Derived("fluid_resolved", not since[-1][0], facts)
        yield Derived("fluid_recurred", since[-1][0] and not all(s for s, _ in since), facts)


def context(record: Record, records: list[Record]) -> Iterator[Derived]:
    """Which disease the eye is followed for."""
    current = record.current
    given = injections(record) or _unlisted(record)
    found = {key for key in current.keys() & _DRY_AMD if not _is_routine_denial(current[key])}
    if any(has(current, concept) for concept in _OTHER_INDICATIONS):
        return
    if given:
        diagnosis = current.get("neovascular_amd")
        if not diagnosis or diagnosis.assertion != "absent":
            yield Derived("treated_as_wet_amd", True, [*filter(None, [diagnosis]), given[0]])
    elif not has(current, "neovascular_amd") and found:
        signs = [current[each] for each in sorted(found)]
        yield Derived("followed_for_dry_amd", True, signs)
        if atrophy := [f for key in _ATROPHY if (f := current.get(key)) and f.number > 0]:
            yield Derived("geographic_atrophy", True, atrophy)
        yield Derived("short_of_late_amd", not has(current, "geographic_atrophy"), signs)


def _is_routine_denial(fact: Fact) -> bool:
    """A note's or a scan's "no drusen" is part of any examination; a table's answers a question."""
    is_denial = fact.assertion == "absent" or fact.value == 0
    return is_denial and (fact.is_from_note or fact.is_from_scan)


def drusen(record: Record, records: list[Record]) -> Iterator[Derived]:
    measured = series(record, "drusen_volume")
    volumes = [fact for fact in measured if are_comparable(fact, measured[-1])]
    if volumes and (days := days_between(volumes[0], volumes[-1].time)) >= _SHORTEST_GROWTH_DAYS:
        growth = (volumes[-1].number - volumes[0].number) / days * 365.25
        yield Derived("drusen_growth", growth, [volumes[0], volumes[-1]])
    if volumes and (rate := record.current.get("drusen_growth")):
        projected = max(volumes[-1].number + 2 * rate.number, 0)
        yield Derived("projected_drusen_volume", projected, [volumes[-1], rate])


def areds_score(record: Record, records: list[Record]) -> Iterator[Derived]:
    """The simplified scale scores the person, so it needs both eyes in full."""
    eyes = [each.current for each in records if each.eye in EYES]
    if record.eye is None or len(eyes) < 2:
        return
    points, facts, late_eyes = 0, [], 0
    for eye in eyes:
        late = [eye[concept] for concept in _LATE_AMD if has(eye, concept)]
        features = ("large_drusen", "pigment_abnormality")
        if not late and not all(_is_stated(eye, concept) for concept in features):
            return
        facts += late or [eye[concept] for concept in features]
        points += 2 if late else sum(has(eye, concept) for concept in features)
        late_eyes += bool(late)
    if not late_eyes and not any(has(eye, "large_drusen") for eye in eyes):
        medium = [eye["medium_drusen"] for eye in eyes if _is_stated(eye, "medium_drusen")]
        is_denied = any(fact.assertion == "absent" for fact in medium)
        if len(medium) < 2 and not is_denied:
            return
        points, facts = points + (not is_denied), facts + medium
    yield Derived("areds_simplified_score", points, facts)
    yield Derived("eyes_with_late_amd", late_eyes, facts)


def _is_stated(facts: Visit, concept: str) -> bool:
    return has(facts, concept) or (concept in facts and facts[concept].assertion == "absent")
