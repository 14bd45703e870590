"""The facts and printed tables from which one eye's lens power is calculated."""

from msgspec.structs import replace

from eyevidence.evidence import Assessment, Case, Fact
from eyevidence.evidence.calculations import PrintedCalculation
from eyevidence.evidence.facts import AGREEMENT_LIMIT
from eyevidence.evidence.timeline import ENCOUNTER_SPAN, elapsed, moment
from eyevidence.evidence.units import STANDARD_KERATOMETRIC_INDEX
from eyevidence.knowledge import Knowledge
from eyevidence.pathways.lens.catalogue import CONSTANTS, DEPTH, TARGET
from eyevidence.pathways.lens.formulas import mean_radius
from eyevidence.reasoning import WHAT_IF
from eyevidence.reasoning.reconcile import reconcile
from eyevidence.reasoning.records import Record

LENGTH = "axial_length"
POWERS = ("k_flat", "k_steep")
INDEX = "keratometric_index"
SETTINGS = (*CONSTANTS, TARGET)
STATUSES = ("prior_refractive_surgery", "laser_ablation", "lens_status", "vitreous_status")


class Inputs:
    """`facts` holds, by concept, those in use. `printed` has each table with its file's hash."""

    def __init__(
        self, assessment: Assessment, records: list[Record], case: Case, knowledge: Knowledge
    ) -> None:
        self.assessment, self.knowledge = assessment, knowledge
        self._record = next(record for record in records if record.eye == assessment.eye)
        # An operation recorded without its eye may have been on either.
        self._eyeless = [r for r in records if r.eye is None and LENGTH not in r.current]
        wanted = (LENGTH, *POWERS, "k_mean", DEPTH, "lens_thickness", INDEX, *SETTINGS)
        self.facts = {key: fact for key in wanted if (fact := self._record.current.get(key))}
        if self.facts.keys() >= {*POWERS}:
            self.facts.pop("k_mean", None)
        self.latest = dict(self.facts)
        for concept in self.facts.keys() & {*POWERS, DEPTH}:
            self.facts[concept] = self._from_biometer(self.facts[concept])
        supposed = {fact.concept for fact in case.what_if if fact.eye == assessment.eye}
        self.rejected = {c for eye, c in case.rejected if eye in (assessment.eye, None)} - supposed
        self.printed = self._printed(case)

    def number(self, concept: str) -> float | None:
        return self.facts[concept].number if concept in self.facts else None

    def ids(self, *concepts: str) -> list[str]:
        return [str(self.facts[concept].id) for concept in concepts if concept in self.facts]

    @property
    def keratometry(self) -> tuple[str, ...]:
        return ("k_mean",) if "k_mean" in self.facts else POWERS

    @property
    def radius(self) -> float | None:
        """Powers arrive restated at the standard index, which a what-if on the index revises."""
        if not self.facts.keys() >= {*self.keratometry}:
            return None
        powers = [self.facts[concept].number for concept in self.keratometry]
        radius = float(mean_radius(powers[0], powers[-1]))
        if (index := self.facts.get(INDEX)) and index.source == WHAT_IF:
            before = index.readings[0].number if index.readings else STANDARD_KERATOMETRIC_INDEX
            return radius * (index.number - 1) / (before - 1)
        return radius

    @property
    def printed_is_current(self) -> bool:
        """Whether no what-if and no later examination has replaced what the tables rest on."""
        used = [self.facts[key] for key in (LENGTH, *POWERS, DEPTH) if key in self.facts]
        return not self.is_supposed(INDEX) and not any(
            (fact.source == WHAT_IF and fact.readings)
            or elapsed(table.time, fact.time) > ENCOUNTER_SPAN
            for fact in used
            for table, _ in self.printed[:1]
        )

    def is_supposed(self, concept: str) -> bool:
        return concept in self._record.current and self._record.current[concept].source == WHAT_IF

    def statements(self, concept: str) -> list[Fact]:
        """All that was said of a status, since a device's "phakic" is often only its default.

        A what-if overrules the rest. Only oil or gas can be taken out of an eye again.
        """
        if self.is_supposed(concept):
            return [self._record.current[concept]]
        found: list[Fact] = []
        for record in (self._record, *self._eyeless):
            stated = [visit[concept] for visit in record.visits if concept in visit]
            found += stated[-1:] if concept == "vitreous_status" else stated
        return [fact for fact in found if fact.assertion not in ("family", "hypothetical")]

    def affirmed(self, concept: str) -> set[str | None]:
        """The choices stated for a status; None for a statement that names none."""
        return {
            None if reading.value is None else str(reading.value)
            for fact in self.statements(concept)
            for reading in ([fact] if fact.source == WHAT_IF else fact.as_read)
            if reading.assertion in ("present", "uncertain", "historical")
        }

    def stated_in(self, *concepts: str) -> list[str]:
        return [str(fact.id) for concept in concepts for fact in self.statements(concept)]

    def is_from_biometer(self, fact: Fact) -> bool:
        return (
            WHAT_IF in (fact.source, self.facts[LENGTH].source) or fact.source.origin in self._files
        )

    @property
    def _files(self) -> set[tuple[str | None, int | None]]:
        length = self.facts.get(LENGTH)
        return {reading.source.origin for reading in length.as_read} if length else set()

    def _from_biometer(self, latest: Fact) -> Fact:
        """Lens constants are tuned to the biometer, so its reading is preferred to a tomographer's.

        It is given up only when a later examination shows that the eye has changed.
        """
        length, concept = self.facts.get(LENGTH), self.knowledge.concepts[latest.concept]
        if not length or latest.source == WHAT_IF:
            return latest
        visit = next(v for v in reversed(self._record.visits) if LENGTH in v)
        then = visit.get(latest.concept)
        own = [each for each in then.as_read if each.source.origin in self._files] if then else []
        if not then or not own:
            return latest
        is_latest = then.id == latest.id
        chosen = reconcile(own, concept)
        # Flags that came from comparing the fact with others, not from one of its readings.
        compared = {*(latest if is_latest else length).flags} & {"outdated", "inconsistent"}
        noise = AGREEMENT_LIMIT * concept.repeatability.sd if concept.repeatability else 0
        if not is_latest and abs(chosen.number - latest.number) > noise:
            return latest
        return replace(chosen, id=then.id, time=then.time, flags=sorted({*chosen.flags, *compared}))

    def _printed(self, case: Case) -> list[tuple[PrintedCalculation, str]]:
        """The latest examination's tables."""
        found = [
            (table, file.sha256)
            for file in sorted(case.files, key=lambda file: file.sha256)
            for table in file.calculations
            if table.eye == self.assessment.eye and table.rows
        ]
        last = max((table.time for table, _ in found), key=moment, default=None)
        return [each for each in found if elapsed(each[0].time, last) <= ENCOUNTER_SPAN]


def limit(knowledge: Knowledge, check: str) -> tuple[float, float]:
    """The limits of a check, which a clinic's rules can change or lift."""
    normal = knowledge.concepts[check].normal
    low, high = (normal.low, normal.high) if normal else (None, None)
    return -float("inf") if low is None else low, float("inf") if high is None else high


def probability(assessment: Assessment, *conclusions: str) -> float:
    return sum(each.probability for each in assessment.conclusions if each.id in conclusions)
