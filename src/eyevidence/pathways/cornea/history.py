"""What an eye's past still means for surgery."""

import re
from collections.abc import Callable, Iterator

from eyevidence.evidence import Fact
from eyevidence.knowledge import Knowledge
from eyevidence.knowledge.schema import signs_in
from eyevidence.reasoning.records import WHAT_IF, Derived, Record

# A flare lapses, but the disease behind it does not.
_LEAVES_BEHIND = {
    "corneal_hydrops": "earlier_hydrops",
    "uncontrolled_glaucoma": "glaucoma",
    "uncontrolled_autoimmune_disease": "autoimmune_disease",
    "severe_dry_eye": "dry_eye",
}
_UNOPERATED = {
    "lens_status": ("lens_operated", "phakic"),
    "vitreous_status": ("vitreous_operated", "natural"),
}
# Assumption: these are what refractive surgery is for, or have no bearing on it.
_HARMLESS = {
    "refractive_error", "corneal_arcus",
    "pinguecula", "peripapillary_atrophy", "dermatochalasis", "chalazion", "hordeolum",
}  # fmt: skip
_WORRYING = {
    "pathologic_myopia", "irregular_astigmatism", "pressure_lowering_drug", "photopsia",
    "metamorphopsia", "visual_field_defect", "transient_vision_loss", "diplopia", "nystagmus",
    "afferent_pupil_defect", "family_history_of_corneal_dystrophy",
}  # fmt: skip
# Assumption: a history of these seldom means that they are over.
_CHRONIC = ("dry_eye", "blepharitis")
# Nor does one of these, if an undated note counts it back in less than years.
_LASTING_MONTHS = ("pregnancy", "breastfeeding", "isotretinoin")
_RECENT = re.compile(r"day|week|month|[天周]|个月", re.IGNORECASE)


def other_conditions(knowledge: Knowledge) -> Callable[[Record, list[Record]], Iterator[Derived]]:
    """An eye disease, sign or operation that no rule on surgery reads is left to the surgeon."""
    conditions = [
        *(
            each.when
            for each in knowledge.obstacles.values()
            if any(knowledge.conclusions[key].pathway == "cornea" for key in each.against)
        ),
        *(
            rule.when
            for rule in knowledge.rules.values()
            if (score := knowledge.scores.get(rule.score)) and score.pathway == "cornea"
        ),
    ]
    signs = (knowledge.signs[sign] for when in conditions if when for sign, _ in signs_in(when))
    settled = _HARMLESS | {sign.concept for sign in signs if sign.view != "fellow"}
    unweighed = _WORRYING | {
        key
        for key, concept in knowledge.concepts.items()
        if concept.of == "eye"
        and (concept.site or concept.kind == "disease")
        and not (concept.is_numeric or concept.choices)
        and settled.isdisjoint((key, *knowledge.ancestors(key)))
    }

    def derive(record: Record, records: list[Record]) -> Iterator[Derived]:
        stated = (record.current[key] for key in sorted(unweighed & record.current.keys()))
        found = [
            fact
            for fact in stated
            if fact.assertion in ("present", "uncertain", "historical")
            and (not fact.derived_from or fact.concept in _WORRYING)
        ]
        if found := found + list(filter(_may_linger, record.current.values())):
            yield Derived("other_condition", True, found)

    return derive


def _may_linger(fact: Fact) -> bool:
    if fact.assertion != "historical":
        return False
    is_recent = any(_RECENT.search(cue.text) for cue in fact.source.cues)
    return fact.concept in _CHRONIC or (fact.concept in _LASTING_MONTHS and is_recent)


def past_flares(record: Record, records: list[Record]) -> Iterator[Derived]:
    for flare, disease in _LEAVES_BEHIND.items():
        stated = [visit[flare] for visit in record.visits if flare in visit]
        had = [fact for fact in stated if fact.was_ever_present]
        now = record.current.get(flare)
        if had and not (now and now.assertion == "present"):
            yield Derived(disease, True, had[-1:])


def operations(record: Record, records: list[Record]) -> Iterator[Derived]:
    """A later "phakic" or "natural" is often only a device's default, and undoes nothing."""
    for status, (concept, unoperated) in _UNOPERATED.items():
        if not (latest := record.current.get(status)):
            continue
        stated = [latest] if latest.source == WHAT_IF else [v.get(status) for v in record.visits]
        named = [fact for fact in stated if fact and fact.value]
        operated = [fact for fact in named if fact.value != unoperated]
        if named:
            yield Derived(concept, bool(operated), (operated or named)[-1:])
