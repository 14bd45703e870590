"""The smallest change to an eye's own values that gives a conclusion another verdict.

A change is a ray through value space: one concept up or down or, where no single concept is
enough, two together. Its size is counted in repeatability standard deviations. Every ray is
sampled coarsely in one batch, and each first crossing is then narrowed to the printed precision.
"""

from collections.abc import Callable, Container, Sequence
from functools import cache, partial
from itertools import chain, combinations, compress, product

import numpy as np
from numpy.typing import NDArray

from eyevidence.evidence import Change, Fact, Flip, Floats
from eyevidence.evidence.arrays import Flags
from eyevidence.reasoning.explain import Explanation
from eyevidence.reasoning.inputs import as_number
from eyevidence.reasoning.network import VERDICTS, Network
from eyevidence.reasoning.records import Formula, Record, sources_of

MOST_CONCEPTS = 2
_DISTANCES = np.concatenate([[0.0], np.geomspace(0.25, 400, 19)])
_SECTIONS = np.linspace(0, 1, 13)
_NARROWINGS = 4
# A finding has no noise to count in; changing one is ranked like a change of ten deviations.
_FINDING_SCALE = 0.05

Codes = NDArray[np.int8]


class _Space:
    """The values that can be changed, and the verdicts at any point among them."""

    def __init__(
        self,
        network: Network,
        record: Record,
        seen: Explanation,
        formulas: Sequence[Formula],
        varied: Container[str],
    ) -> None:
        self._network, self._seen, self._current = network, seen, record.current
        concepts, current = network.knowledge.concepts, record.current
        self._rows = {e.concept: row for row, e in enumerate(network.inputs) if e.view == "own"}
        self._formulas = [
            formula
            for formula in formulas
            if (fact := current.get(formula.concept))
            and fact.derived_from == [current[c].id for c in formula.inputs if c in current]
        ]
        self._relatives = {concept: self._read_relatives(concept) for concept in current}
        self.facts: list[Fact] = [
            fact
            for concept, fact in current.items()
            if (concept in varied or any(key in varied for key in self._relatives[concept]))
            and not fact.derived_from
            and not np.isnan(as_number(fact, concepts[concept]))
            # What is left of a relative that several statements speak of is not worked out here.
            and not any(
                key in current and current[key].readings for key in self._relatives[concept]
            )
        ]
        specs = [concepts[fact.concept] for fact in self.facts]
        self.origin = np.array(list(map(as_number, self.facts, specs)))
        self._low, self._high = np.array([spec.bounds for spec in specs]).reshape(-1, 2).T
        self._precision = np.array([10.0**spec.decimals for spec in specs])
        self._scale = np.array(
            [
                spec.repeatability.sd if spec.repeatability
                else (spec.bounds[1] - spec.bounds[0]) * _FINDING_SCALE
                for spec in specs
            ]
        )  # fmt: skip

    def _read_relatives(self, concept: str) -> dict[str, float]:
        """Each with the value that it takes over: a parent 1, and a child 0."""
        knowledge = self._network.knowledge
        parents = {key: 1.0 for key in knowledge.ancestors(concept) if key in self._rows}
        children = {key: 0.0 for key in knowledge.descendants(concept) if key in self._rows}
        return {} if knowledge.concepts[concept].is_numeric else parents | children

    def points(self, offsets: Floats) -> Floats:
        """Offsets in deviations, a row per candidate, to values that could be printed."""
        moved = np.clip(self.origin + offsets * self._scale, self._low, self._high)
        printable = np.round(moved * self._precision) / self._precision + 0.0
        return np.where(offsets == 0, self.origin, printable)

    def are_neighbours(self, near: Floats, far: Floats) -> bool:
        """Whether no printable values lie between each row of offsets and its partner."""
        digits = np.abs(self.points(far) - self.points(near)) * self._precision
        return bool((digits.sum(axis=1) < 1 + 1e-6).all() and near.any(axis=1).all())

    def verdicts(self, offsets: Floats) -> Codes:
        """A row per conclusion and a column per candidate."""
        points = self.points(offsets)
        # Rounding and bounds make many candidates the same, and each is decided once.
        rows = points.view(np.dtype((np.void, points.strides[0]))).ravel()
        _, distinct, copies = np.unique(rows, return_index=True, return_inverse=True)
        return self._decided(points[distinct]).take(copies, axis=1)

    def _decided(self, points: Floats) -> Codes:
        columns = dict(zip((fact.concept for fact in self.facts), points.T, strict=True))
        for formula in self._formulas:
            if columns.keys() & formula.inputs:
                operands = (columns.get(c, self._current[c].value) for c in formula.inputs)
                columns[formula.concept] = np.round(formula.compute(*operands), 9)
        values = np.repeat(self._seen.values, len(points), axis=1)
        for concept in columns.keys() & self._rows.keys():
            values[self._rows[concept]] = columns[concept]
        for fact, origin in zip(self.facts, self.origin, strict=True):
            for key, taken in self._relatives[fact.concept].items():
                row, moved = values[self._rows[key]], columns[fact.concept] != origin
                if key in self._current and self._current[key].derived_from == [fact.id]:
                    row[moved] = np.nan
                row[moved & (columns[fact.concept] == taken)] = taken
        return self._network.decide(values, self._seen.flagged)[1]


def smallest_flips(
    network: Network,
    record: Record,
    seen: Explanation,
    formulas: Sequence[Formula],
    asked: Sequence[str],
) -> list[Flip]:
    """At most one per conclusion. Pairs are tried only if no single value flips the lead.

    An option of an `asked` question flips only to `yes`, and only by a change of plan.
    """
    knowledge, conclusions = network.knowledge, list(network.conclusions)
    options = [spec.option for spec in network.conclusions.values()]
    findings = np.array([option is None for option in options]).reshape(-1, 1)
    read = (network.inputs[row] for row in chain(*compress(network.read_rows, findings.flat)))
    varied = sources_of((each.concept for each in read if each.view == "own"), formulas)
    space = _Space(network, record, seen, formulas, varied)
    lead = conclusions.index(knowledge.pathways[network.pathway].leads)
    flips: dict[int, Flip] = {}
    for size in range(1, min(MOST_CONCEPTS, len(space.facts)) + 1):
        if lead not in flips:
            flips = _along(size, space, conclusions, lambda codes: codes * findings) | flips
    for question in asked:
        space = _Space(network, record, seen, formulas, knowledge.questions[question].plan)
        unmet = [
            [bool(option and option.question == question) and found.verdict != "yes"]
            for option, found in zip(options, seen.conclusions, strict=True)
        ]
        if space.facts and np.any(unmet):
            flips |= _along(1, space, conclusions, partial(_is_yes, np.array(unmet)))
    return [flips[index] for index in sorted(flips)]


def _is_yes(wanted: Flags, codes: Codes) -> Codes:
    return np.asarray((codes == 1) & wanted, dtype=np.int8)


@cache
def _rays(dimensions: int, size: int) -> Floats:
    choices = list(product(combinations(range(dimensions), size), product((-1, 1), repeat=size)))
    rays = np.zeros((len(choices), dimensions))
    for ray, (axes, directions) in zip(rays, choices, strict=True):
        ray[list(axes)] = directions
    return rays


def _along(
    size: int, space: _Space, conclusions: list[str], watched: Callable[[Codes], Codes]
) -> dict[int, Flip]:
    """`watched` keeps of the verdicts only what a flip is to change."""
    rays = _rays(len(space.facts), size)
    samples = (_DISTANCES[:, np.newaxis, np.newaxis] * rays).reshape(-1, rays.shape[1])
    verdicts = watched(space.verdicts(samples)).reshape(
        len(conclusions), len(_DISTANCES), len(rays)
    )
    before = verdicts[:, 0, 0]
    differs = verdicts != before[:, np.newaxis, np.newaxis]
    # Only the rays that cross within a conclusion's nearest interval can hold its smallest flip.
    first = differs.any(axis=2).argmax(axis=1)
    owner, ray = np.nonzero(differs[np.arange(len(conclusions)), first])
    if not len(owner):
        return {}
    near, far = _DISTANCES[first[owner] - 1], _DISTANCES[first[owner]]
    for _ in range(_NARROWINGS):
        each = np.arange(len(owner))
        steps = np.outer(1 - _SECTIONS, near) + np.outer(_SECTIONS, far)
        samples = (steps[:, :, np.newaxis] * rays[ray]).reshape(-1, rays.shape[1])
        verdicts = space.verdicts(samples)
        seen = watched(verdicts).reshape(len(conclusions), *steps.shape)
        crossing = (seen[owner, :, each] != before[owner, np.newaxis]).argmax(axis=1)
        near, far = steps[crossing - 1, each], steps[crossing, each]
        after = verdicts.reshape(seen.shape)[owner, crossing, each]
        # A ray is beaten once another has crossed before the start of its interval.
        beaten = ((owner[:, np.newaxis] == owner) & (far < near[:, np.newaxis])).any(axis=1)
        owner, ray, near, far, after = (of[~beaten] for of in (owner, ray, near, far, after))
        ends = (distance[:, np.newaxis] * rays[ray] for distance in (near, far))
        if len(set(owner)) == len(owner) and space.are_neighbours(*ends):
            break

    points = space.points(far[:, np.newaxis] * rays[ray])
    flips: dict[int, Flip] = {}
    for index in np.argsort(far, kind="stable"):
        changes = [
            Change(fact.concept, str(fact.id), float(old), float(new))
            for fact, old, new in zip(space.facts, space.origin, points[index], strict=True)
            if old != new
        ]
        flip = Flip(conclusions[owner[index]], VERDICTS[after[index]], changes)
        flips.setdefault(int(owner[index]), flip)
    return flips
