"""What a reader is given, and what it fills in."""

import dataclasses
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from eyevidence.evidence import (
    CornealMap,
    Eye,
    Fact,
    Flag,
    Patient,
    Problem,
    Saliency,
    Source,
    UnusableInput,
)
from eyevidence.evidence.calculations import PrintedCalculation
from eyevidence.evidence.scans import Modality, Scan, Spacing
from eyevidence.evidence.timeline import age_in_years
from eyevidence.knowledge import Knowledge
from eyevidence.knowledge.values import measure

DateOrder = Literal["dmy", "mdy"]
# The eye and concept of values that could not be used.
Rejected = set[tuple[Eye | None, str]]

MAX_PROBLEMS = 20


@dataclass(frozen=True)
class ReadOptions:
    """`columns` maps a table's own headers to ones that name a concept.

    `eye`, `time`, `scale` and `modality` supply what a plain image lacks, and never override what
    a file says. With `keeps_stored`, a series keeps its file's own values, for an export. `eyes`
    gives `eye` by file or folder. `model` is a folder that `train` wrote. `terms` are the
    user's own phrases to find in notes.
    """

    knowledge: Knowledge
    date_order: DateOrder | None = None
    columns: dict[str, str] = field(default_factory=dict)
    eye: Eye | None = None
    time: str | None = None
    model: Path | None = None
    eyes: dict[Path, Eye] = field(default_factory=dict)
    terms: tuple[str, ...] = ()
    scale: Spacing = field(default_factory=Spacing)
    modality: Modality | None = None
    keeps_stored: bool = False

    def for_file(self, file: str) -> "ReadOptions":
        path = Path(file).resolve()
        named = (self.eyes[each] for each in (path, *path.parents) if each in self.eyes)
        return dataclasses.replace(self, eye=next(named, self.eye))


@dataclass
class Reading:
    """One file's content and, once a reader has run, what it holds."""

    file: str
    data: bytes
    options: ReadOptions
    facts: list[Fact] = field(default_factory=list)
    patients: set[Patient] = field(default_factory=set)
    maps: list[CornealMap] = field(default_factory=list)
    saliency: list[Saliency] = field(default_factory=list)
    calculations: list[PrintedCalculation] = field(default_factory=list)
    scans: list[Scan] = field(default_factory=list)
    rejected: Rejected = field(default_factory=set)
    is_unrecognised: bool = False
    is_note: bool = False
    # The `rejected` values again, by their facts' patient ID. The others may be anyone's.
    doubts: dict[str | None, Rejected] = field(default_factory=dict)
    _messages: dict[str, None] = field(default_factory=dict)
    _printed: dict[tuple[object, ...], int] = field(default_factory=dict)

    @property
    def problems(self) -> list[Problem]:
        messages = list(self._messages)
        if len(messages) > MAX_PROBLEMS:
            messages[MAX_PROBLEMS:] = [f"and {len(messages) - MAX_PROBLEMS} more problems"]
        return [Problem(self.file, message) for message in messages]

    def report(self, message: str) -> None:
        self._messages[message] = None

    @contextmanager
    def reporting(self, place: str) -> Iterator[None]:
        """Turn an unusable value into a problem, and carry on with the rest of the file."""
        try:
            yield
        except UnusableInput as error:
            self.report(f"{place}: {error}")

    def add(self, fact: Fact) -> None:
        """Add a device's fact. A value printed on many pages is one fact, with all its flags."""
        key = fact.eye, fact.time, fact.concept, fact.value, fact.assertion
        index = self._printed.setdefault(key, len(self.facts))
        if index == len(self.facts):
            self.facts.append(fact)
        elif not set(fact.flags) <= set(self.facts[index].flags):
            self.facts[index] = replace(fact, flags=sorted({*fact.flags, *self.facts[index].flags}))

    def add_measurement(
        self,
        concept: str,
        number: float,
        source: Source,
        *,
        eye: Eye | None,
        time: str | None,
        unit: str | None = None,
        flags: Iterable[Flag] = (),
        uncertainty: float | None = None,
    ) -> None:
        spec = self.options.knowledge.concepts[concept]
        try:
            value = measure(spec, number, unit)
        except UnusableInput as error:
            self.reject(eye, concept, str(error))
            return
        self.add(
            Fact(
                eye=eye,
                time=time,
                concept=concept,
                value=value,
                unit=spec.unit,
                uncertainty=uncertainty,
                flags=sorted(set(flags)),
                source=source,
            )
        )

    def doubt(
        self, values: Iterable[tuple[Eye | None, str]], patient_id: str | None = None
    ) -> None:
        """What could not be read keeps an eye from being cleared: this patient's, or everyone's."""
        unread = set(values)
        self.rejected |= unread
        self.doubts.setdefault(patient_id or None, set()).update(unread)

    def reject(
        self, eye: Eye | None, concept: str, cause: str, patient_id: str | None = None
    ) -> None:
        self.doubt([(eye, concept)], patient_id)
        self.report(f"{eye or ''} {concept}: {cause}".strip())

    def add_patient(self, patient: Patient, time: str | None, source: Source) -> None:
        """`source` is that of the birth date, from which the age is worked out."""
        self.patients.add(patient)
        if patient.birth_date and "-" in patient.birth_date and time:
            age = age_in_years(patient.birth_date, time)
            source = replace(source, text=None, method="age")
            self.add_measurement("age", age, source, eye=None, time=time)

    def add_sex(self, text: str, time: str | None, source: Source) -> None:
        """Devices also write "other" or "..." where nothing was entered, which gives no fact."""
        sex = self.options.knowledge.concepts["sex"].choice_named(text)
        if sex in ("female", "male"):
            self.add(Fact(time=time, concept="sex", value=sex, source=source))
