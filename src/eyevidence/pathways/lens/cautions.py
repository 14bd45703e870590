"""What a surgeon should check before using the powers that were calculated."""

from collections.abc import Iterator

from eyevidence.evidence.lens_power import Lens, LensNote
from eyevidence.evidence.units import DIOPTRE_MILLIMETRES
from eyevidence.pathways.lens.catalogue import DEPTH, METHODS
from eyevidence.pathways.lens.formulas import srk_t_root
from eyevidence.pathways.lens.inputs import INDEX, LENGTH, Inputs, limit, probability
from eyevidence.pathways.lens.suitability import (
    SURGERY,
    Suitability,
    has_ectasia,
    laser_probability,
    laser_signs,
)

# Assumption: what leaves a reading suspect, by the caution that says so.
_MISLEADING = {
    "lens_irregular_cornea": (
        "corneal_graft", "corneal_scarring", "corneal_opacity", "corneal_edema", "pterygium",
        "corneal_dystrophy", "corneal_ring_segments", "phototherapeutic_keratectomy",
        "irregular_astigmatism", "severe_dry_eye",
    ),
    "lens_doubtful_length": ("retinal_detachment", "posterior_staphyloma", "macular_edema"),
}  # fmt: skip


def cautions(inputs: Inputs, suits: Suitability, lenses: list[Lens]) -> Iterator[LensNote]:
    """Of an eye that has at least one result."""
    yield from _cornea(inputs, suits)
    for key, concepts in _MISLEADING.items():
        if found := [concept for concept in concepts if inputs.affirmed(concept)]:
            yield LensNote(key, inputs.stated_in(*found), concepts=found)
    yield from _measurements(inputs)
    yield from _agreement(inputs, lenses)
    yield from _shape(inputs, suits, lenses)
    statuses = ["lens_status", "vitreous_status"]
    unstated = [concept for concept in statuses if not inputs.affirmed(concept)]
    unstated += [SURGERY] * (not suits.is_treated and not inputs.statements(SURGERY))
    if unstated:
        yield LensNote("lens_status_unstated", concepts=unstated)
    if INDEX not in inputs.facts and inputs.radius:
        yield LensNote("lens_index_unstated", inputs.ids(*inputs.keratometry))
    if converted := [c.formula for lens in lenses for c in lens.calculations if c.converted]:
        yield LensNote("lens_converted", inputs.ids("a_constant"), list(dict.fromkeys(converted)))


def between_eyes(
    inputs: Inputs, lenses: list[Lens], fellow: Inputs, fellow_lenses: list[Lens]
) -> Iterator[LensNote]:
    def mean_power(eye: Inputs) -> float | None:
        return DIOPTRE_MILLIMETRES / eye.radius if eye.radius else None

    def emmetropic(found: list[Lens]) -> dict[object, float]:
        return {
            (each.formula, *each.constants.values()): each.emmetropic_power
            for lens in found
            for each in lens.calculations
        }

    own, other = emmetropic(lenses), emmetropic(fellow_lenses)
    shared = next((key for key in own if key in other), None)
    measured = (LENGTH, *inputs.keratometry)
    for check, mine, theirs, concepts in (
        ("lens_lengths_differ", inputs.number(LENGTH), fellow.number(LENGTH), measured[:1]),
        ("lens_corneas_differ", mean_power(inputs), mean_power(fellow), measured[1:]),
        ("lens_powers_differ", own.get(shared), other.get(shared), measured),
    ):
        if mine is not None and theirs is not None:
            difference = round(abs(mine - theirs), 2)
            if difference > limit(inputs.knowledge, check)[1]:
                facts = inputs.ids(*concepts) + fellow.ids(*concepts)
                yield LensNote(check, facts, value=difference)


def _cornea(inputs: Inputs, suits: Suitability) -> Iterator[LensNote]:
    powers, doubt = inputs.ids(*inputs.keratometry), limit(inputs.knowledge, "lens_doubt_limit")[1]
    if has_ectasia(inputs):
        yield LensNote("lens_ectasia", powers)
    elif probability(inputs.assessment, "ectasia") > doubt:
        yield LensNote("lens_ectasia_possible", powers)
    if suits.is_treated:
        yield LensNote("lens_less_accurate", inputs.stated_in(SURGERY, "laser_ablation"))
    elif laser_probability(inputs) > doubt:
        yield LensNote("lens_laser_possible", laser_signs(inputs))


def _measurements(inputs: Inputs) -> Iterator[LensNote]:
    used = [key for key in (LENGTH, *inputs.keratometry, DEPTH) if key in inputs.facts]
    if flagged := [key for key in used if inputs.facts[key].flags or inputs.latest[key].flags]:
        yield LensNote("lens_flagged", inputs.ids(*flagged), concepts=flagged)
    readings = inputs.facts[LENGTH].as_read if LENGTH in used else []
    if any((each.source.device or "").endswith("ultrasound") for each in readings):
        yield LensNote("lens_ultrasound_length", inputs.ids(LENGTH))
    if LENGTH in used and (
        other := [k for k in used if not inputs.is_from_biometer(inputs.facts[k])]
    ):
        yield LensNote("lens_other_source", inputs.ids(*other, LENGTH), concepts=other)


def _agreement(inputs: Inputs, lenses: list[Lens]) -> Iterator[LensNote]:
    measured = inputs.ids(LENGTH, *inputs.keratometry, DEPTH)
    gaps = [(table.gap, lens) for lens in lenses for table in lens.printed]
    spreads = [(lens.spread, lens) for lens in lenses]
    for check, found in (("lens_formulas_disagree", spreads), ("lens_device_disagrees", gaps)):
        most = limit(inputs.knowledge, check)[1]
        if over := [(value, lens) for value, lens in found if value and value > most]:
            names = list(dict.fromkeys(lens.name or lens.origin for _, lens in over))
            yield LensNote(check, measured, names=names, value=max(value for value, _ in over))


def _shape(inputs: Inputs, suits: Suitability, lenses: list[Lens]) -> Iterator[LensNote]:
    length, radius = inputs.number(LENGTH), inputs.radius
    if length is None or radius is None:
        return
    given = list(dict.fromkeys(each.formula for lens in lenses for each in lens.calculations))
    shortest, longest = limit(inputs.knowledge, "lens_length_limit")
    if length < shortest:
        yield LensNote("lens_short_eye", inputs.ids(LENGTH), value=length)
    if adjusted := [key for key in given if METHODS[key].adjusts]:
        yield LensNote("lens_long_eye_adjusted", inputs.ids(LENGTH), adjusted, value=length)
    elif length > longest and not suits.is_treated:
        yield LensNote("lens_long_eye", inputs.ids(LENGTH), value=length)
    flattest, steepest = limit(inputs.knowledge, "lens_keratometry_limit")
    power, powers = round(DIOPTRE_MILLIMETRES / radius, 2), inputs.ids(*inputs.keratometry)
    if not suits.is_treated and not flattest <= power <= steepest:
        yield LensNote("lens_unusual_cornea", powers, value=power)
    if "srk_t" in given and srk_t_root(length, radius) < 0:
        yield LensNote("lens_root_clamped", powers + inputs.ids(LENGTH), ["srk_t"])
