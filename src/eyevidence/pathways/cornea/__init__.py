"""The cornea pathway: its arithmetic is here, and its rules and wording are under `rules/`."""

from itertools import product
from pathlib import Path

from msgspec.structs import replace

from eyevidence.evidence import Fact
from eyevidence.evidence.units import STANDARD_KERATOMETRIC_INDEX
from eyevidence.pathways.cornea import history, surgery
from eyevidence.reasoning import Derivations, Formula

RULES = Path(__file__).parent / "rules"

DERIVATIONS = Derivations(
    formulas=[
        # The power of the mean radius, as the IOLMaster 700 prints it.
        Formula("k_mean", ("k_flat", "k_steep"), lambda flat, steep: 2 / (1 / flat + 1 / steep)),
        Formula(
            "corneal_astigmatism", ("k_flat", "k_steep"), lambda flat, steep: abs(steep - flat)
        ),
        surgery.AQUEOUS_DEPTH,
        Formula("orbscan_astigmatism_size", ("orbscan_astigmatism",), abs),
        Formula(
            "orbscan_thickness_gap",
            ("orbscan_central_thickness", "orbscan_thinnest"),
            lambda centre, thinnest: centre - thinnest,
        ),
        *surgery.FORMULAS,
    ],
    ordered=[
        ("k_flat", "k_steep"),
        ("k_steep", "k_max"),
        ("thinnest_pachymetry", "central_corneal_thickness"),
        ("orbscan_thinnest", "orbscan_central_thickness"),
    ],
    histories=[
        surgery.stability,
        surgery.requirements,
        surgery.plan_check,
        history.operations,
        history.past_flares,
    ],
)

_FRONT_POWERS = {"k_flat", "k_steep", "k_mean", "k_max", "corneal_astigmatism"}


def standardise(facts: list[Fact]) -> list[Fact]:
    """Restate corneal powers at the index 1.3375, which every threshold assumes."""
    indices = {
        (fact.source.origin, fact.eye, fact.time): fact.number
        for fact in facts
        if fact.concept == "keratometric_index"
    }

    def restated(fact: Fact) -> Fact:
        # A table often states its index once, without an eye or a date.
        places = product([fact.source.origin], (fact.eye, None), (fact.time, None))
        index = next(filter(None, map(indices.get, places)), STANDARD_KERATOMETRIC_INDEX)
        if fact.concept not in _FRONT_POWERS or index == STANDARD_KERATOMETRIC_INDEX:
            return fact
        power = round(fact.number * (STANDARD_KERATOMETRIC_INDEX - 1) / (index - 1), 9)
        return replace(fact, value=power, source=replace(fact.source, method="standard_index"))

    return list(map(restated, facts))
