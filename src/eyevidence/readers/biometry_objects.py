"""The standard DICOM objects for axial lengths, keratometry and lens calculations.

The eye is that of the sequence which holds a value. Lengths are in mm.
"""

import math
from collections.abc import Iterable, Iterator
from statistics import median
from typing import NamedTuple

from msgspec.structs import replace
from pydicom import Dataset, uid

from eyevidence.evidence import Eye, Flag, Source, UnusableInput
from eyevidence.evidence.calculations import PrintedCalculation, PrintedRow
from eyevidence.readers.biometer_checks import index_fitting
from eyevidence.readers.biometer_status import LASER, Status, choice_in
from eyevidence.readers.biometry_codes import named
from eyevidence.readers.dicom_exam import Exam
from eyevidence.readers.lens_names import formula_named, lens_named
from eyevidence.readers.reading import Reading

CLASSES = (
    uid.OphthalmicAxialMeasurementsStorage,
    uid.KeratometryMeasurementsStorage,
    uid.IntraocularLensCalculationsStorage,
)
_AXIAL, _KERATOMETRY, _CALCULATIONS = _KINDS = (
    "OphthalmicAxialMeasurements",
    "Keratometry",
    "IntraocularLensCalculations",
)
_SIDES: dict[str, Eye] = {"Right": "OD", "Left": "OS"}
SEQUENCES = {
    f"{kind}{side}EyeSequence": (kind, eye) for kind in _KINDS for side, eye in _SIDES.items()
}

_STATUSES = {
    "lens_status": ("LensStatusCodeSequence", 4231),
    "vitreous_status": ("VitreousStatusCodeSequence", 4232),
    LASER: ("RefractiveSurgeryTypeCodeSequence", 4234),
    "laser_ablation": ("RefractiveErrorBeforeRefractiveSurgeryCodeSequence", 4238),
}
_LENGTH = "OphthalmicAxialLength"
_READINGS = [f"{_LENGTH}MeasurementsSequence"]
_SELECTED = [f"OpticalSelected{_LENGTH}Sequence", f"UltrasoundSelected{_LENGTH}Sequence"]
_SEGMENT = f"{_LENGTH}MeasurementsSegmentNameCodeSequence"
# What a calculation used: the element, whose sequence has its name, and that of its source.
_INPUTS = {
    "axial_length": (_LENGTH, f"SourceOf{_LENGTH}CodeSequence"),
    "anterior_chamber_depth": (
        "AnteriorChamberDepth",
        "SourceOfAnteriorChamberDepthDataCodeSequence",
    ),
    "lens_thickness": ("LensThickness", "SourceOfLensThicknessDataCodeSequence"),
    "white_to_white": ("CornealSize", "SourceOfCornealSizeDataCodeSequence"),
}


class _Node(NamedTuple):
    """A data set and the path to it."""

    dataset: Dataset
    path: str = ""

    def cell(self, keyword: str) -> str:
        return f"{self.path}{self.dataset[keyword].tag}"

    def items(self, *keywords: str) -> Iterator["_Node"]:
        """Of the first sequence, or of the last one within those before it."""
        if keywords[0] in self.dataset and self.dataset[keywords[0]].VR != "SQ":
            raise UnusableInput(f"the DICOM file is damaged: {self.cell(keywords[0])} has no items")
        for index, item in enumerate(self.dataset.get(keywords[0]) or ()):
            node = _Node(item, f"{self.cell(keywords[0])}[{index}]")
            yield from node.items(*keywords[1:]) if keywords[1:] else [node]

    def walk(self) -> Iterator["_Node"]:
        yield self
        for keyword in (each.keyword for each in self.dataset if each.VR == "SQ" and each.keyword):
            yield from (node for item in self.items(keyword) for node in item.walk())

    def first(self, keyword: str) -> "_Node":
        return next(self.items(keyword), _Node(Dataset()))

    def text(self, keyword: str) -> str:
        return str(self.dataset.get(keyword) or "").strip()

    def number(self, keyword: str) -> float | None:
        value = self.dataset.get(keyword)
        if value in (None, ""):
            return None
        if not isinstance(value, int | float):
            raise UnusableInput(f"the DICOM file is damaged: {self.cell(keyword)} is no number")
        # Rounding undoes single precision.
        return round(float(value), 4) if math.isfinite(value) else None

    def code(self, keyword: str, group: int) -> str | None:
        return named(group, self.first(keyword).text("CodeValue"))


def read(reading: Reading, dataset: Dataset) -> None:
    exam, root = Exam(reading, dataset), _Node(dataset)
    for keyword, (kind, eye) in SEQUENCES.items():
        for item in root.items(keyword):
            side = _Side(reading, exam, eye)
            side.read_status(item)
            if kind == _AXIAL:
                side.read_lengths(item, root)
            elif kind == _CALCULATIONS:
                side.read_calculation(item)
            side.read_keratometry(item)
    if reading.facts:
        exam.read_patient()


class _Side:
    def __init__(self, reading: Reading, exam: Exam, eye: Eye) -> None:
        self._reading, self._source, self._time, self._eye = reading, exam.source, exam.time, eye

    def read_status(self, item: _Node) -> None:
        occurred = item.text(keyword := "RefractiveProcedureOccurred")
        if occurred in ("YES", "NO") and not item.dataset.get(_STATUSES[LASER][0]):
            status = Status(LASER, None, "present" if occurred == "YES" else "absent")
            self._add_status(status, self._at(item, keyword, occurred))
        for concept, (keyword, group) in _STATUSES.items():
            for entry in item.items(keyword):
                meaning, code = entry.text("CodeMeaning"), entry.text("CodeValue")
                value = named(group, code) or choice_in(concept, meaning)
                status = Status(
                    concept, value, "present" if value or concept == LASER else "uncertain"
                )
                self._add_status(status, replace(self._source, cell=entry.path, text=value))

    def read_lengths(self, item: _Node, root: _Node) -> None:
        """The selected result, or else the median of the readings."""
        if root.text(f"{_AXIAL}DeviceType") == "ULTRASOUND":
            self._source = replace(
                self._source, device=f"{self._source.device or ''} ultrasound".strip()
            )
        readings = _by_part(item, _READINGS)
        parts = readings | _by_part(item, _SELECTED)
        lengths = {
            part: median(node.number(_LENGTH) or 0 for node in nodes)
            for part, nodes in parts.items()
        }
        chamber = root.code("AnteriorChamberDepthDefinitionCodeSequence", 4239) or _chamber_by_sum(
            lengths
        )
        if "chamber" in parts and not chamber:
            cause = "the file does not say whether it includes the cornea"
            self._reading.reject(self._eye, "anterior_chamber_depth", cause)
        concepts = {
            "total": "axial_length",
            "cornea": "central_corneal_thickness",
            "chamber": chamber,
            "lens": "lens_thickness",
        }
        for part, concept in concepts.items():
            if concept and part in parts:
                edited = any(
                    node.text(f"{_LENGTH}MeasurementModified") == "YES"
                    for node in (*parts[part], *readings.get(part, ()))
                )
                source = self._at(parts[part][0], _LENGTH, f"{lengths[part]:g}")
                source = replace(source, method="median") if parts[part][1:] else source
                self._add(concept, lengths[part], source, "mm", ["edited"] if edited else [])
        if chamber == "aqueous_depth" and {"cornea", "chamber"} <= set(parts):
            source = replace(self._source, cell=parts["chamber"][0].cell(_LENGTH), method="sum")
            self._add("anterior_chamber_depth", lengths["cornea"] + lengths["chamber"], source)

    def read_keratometry(self, item: _Node) -> None:
        """Without a stated index, it follows from each power and its radius."""
        meridians = {
            f"k_{name.lower()}": item.first(f"{name}KeratometricAxisSequence")
            for name in ("Flat", "Steep")
        }
        pairs = [
            (node.number("KeratometricPower"), node.number("RadiusOfCurvature"))
            for node in meridians.values()
        ]
        stated = item.number("KeratometerIndex")
        index = index_fitting(
            [(power, radius) for power, radius in pairs if power and radius], stated
        )
        for (concept, node), (power, radius) in zip(meridians.items(), pairs, strict=True):
            if not index:
                self._reading.reject(
                    self._eye, concept, "not used, as it fails the check of K = (n − 1) / R"
                )
            elif power or radius:
                if power:
                    self._copy(concept, node, "KeratometricPower")
                elif radius:
                    source = self._at(node, "RadiusOfCurvature", f"{radius:g}")
                    self._add(concept, 1000 * (index - 1) / radius, source)
                self._copy(f"{concept}_axis", node, "KeratometricAxis")
                if stated:
                    self._copy("keratometric_index", item, "KeratometerIndex")
                elif radius:
                    self._add(
                        "keratometric_index",
                        index,
                        replace(self._source, cell=node.path, method="index"),
                    )
        for cornea in item.items("CorneaMeasurementsSequence"):
            if cornea.code("CorneaMeasurementMethodCodeSequence", 4242) == "total":
                for name in ("Flat", "Steep"):
                    node = cornea.first(f"{name}CornealAxisSequence")
                    if node.number("CornealPower"):
                        self._copy(f"tk_{name.lower()}", node, "CornealPower")
                        self._copy(f"tk_{name.lower()}_axis", node, "CornealAxis")

    def read_calculation(self, item: _Node) -> None:
        for concept, (keyword, origin) in _INPUTS.items():
            node = (
                item.first(f"{keyword}Sequence") if f"{keyword}Sequence" in item.dataset else item
            )
            self._copy(concept, node, keyword, ["edited"] if node.code(origin, 4240) else [])
        meaning = item.first("IOLFormulaCodeSequence").text("CodeMeaning")
        formula = item.code("IOLFormulaCodeSequence", 4236) or formula_named(meaning) or meaning
        rows = list(filter(None, map(_row, item.items("IOLPowerSequence"))))
        constants = {
            name: value
            for constant in item.items("LensConstantSequence")
            if (name := constant.code("ConceptNameCodeSequence", 4237))
            and (value := constant.number("NumericValue")) is not None
        }
        if rows and formula:
            calculation = PrintedCalculation(
                eye=self._eye, time=self._time, formula=formula,
                lens=lens_named(f"{item.text('IOLManufacturer')} {item.text('ImplantName')}"),
                constants=constants, target=item.number("TargetRefraction"), rows=rows,
                emmetropic_power=item.number("IOLPowerForExactEmmetropia"),
                source=replace(self._source, cell=item.path),
            )  # fmt: skip
            self._reading.calculations.append(calculation)

    def _at(self, node: _Node, keyword: str, text: str) -> Source:
        return replace(self._source, cell=node.cell(keyword), text=text)

    def _copy(self, concept: str, node: _Node, keyword: str, flags: Iterable[Flag] = ()) -> None:
        number = node.number(keyword)
        # Devices store 0 for what they did not measure, but 0° is an axis.
        if number is not None and (number or concept.endswith("_axis")):
            self._add(concept, number, self._at(node, keyword, f"{number:g}"), flags=flags)

    def _add(
        self,
        concept: str,
        number: float,
        source: Source,
        unit: str | None = None,
        flags: Iterable[Flag] = (),
    ) -> None:
        self._reading.add_measurement(
            concept,
            round(number, 4),
            source,
            eye=self._eye,
            time=self._time,
            unit=unit,
            flags=flags,
        )

    def _add_status(self, status: Status, source: Source) -> None:
        self._reading.add(status.fact(self._eye, self._time, source))


def _by_part(item: _Node, sequences: list[str]) -> dict[str, list[_Node]]:
    """Every length within these sequences, at any depth. One that names no segment is a total."""
    parts: dict[str, list[_Node]] = {}
    for node in (
        each for keyword in sequences for top in item.items(keyword) for each in top.walk()
    ):
        if node.number(_LENGTH):
            part = (node.code(_SEGMENT, 4233) or "other") if _SEGMENT in node.dataset else "total"
            parts.setdefault(part, []).append(node)
    return parts


def _chamber_by_sum(lengths: dict[str, float]) -> str | None:
    """The segments add up to the eye, which shows whether the chamber includes the cornea."""
    if "cornea" not in lengths:
        return "anterior_chamber_depth"
    rest = 2 * lengths.get("total", math.inf) - sum(lengths.values())
    fits = {"aqueous_depth": rest, "anterior_chamber_depth": rest + lengths["cornea"]}
    return next((concept for concept, gap in fits.items() if abs(gap) < 0.1), None)


def _row(node: _Node) -> PrintedRow | None:
    power, refraction = node.number("IOLPower"), node.number("PredictedRefractiveError")
    if power is None or refraction is None:
        return None
    toric = [
        node.first(sequence).number(keyword)
        for sequence in ("ToricIOLPowerSequence", "PredictedToricErrorSequence")
        for keyword in ("CylinderPower", "CylinderAxis")
    ]
    cylinder, axis, residual, residual_axis = toric
    model = node.text("ImplantPartNumber") or None
    return PrintedRow(power, refraction, cylinder, axis, residual, residual_axis, model)
