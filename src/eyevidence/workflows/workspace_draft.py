"""A case's next version, worked out before anything is written."""

import hashlib
from collections.abc import Iterable

from msgspec.structs import replace

from eyevidence import __version__
from eyevidence.evidence import Fact, Patient, quote
from eyevidence.evidence.facts import USER_TERM
from eyevidence.evidence.patient import conflicts
from eyevidence.models.versions import model_versions
from eyevidence.readers import Reading, ReadOptions
from eyevidence.store.blobs import Parcel, Shelf
from eyevidence.store.database import now
from eyevidence.store.errors import BadInput, Conflict, NotFound, WrongPatient
from eyevidence.store.records import Correction, Edit, Input, Options, Provenance, Snapshot
from eyevidence.workflows.assessment import Result, conclude
from eyevidence.workflows.case import gather
from eyevidence.workflows.review import (
    SUPPLIED,
    change_for,
    checked_text,
    statement_of,
    with_corrections,
)
from eyevidence.workflows.workspace_intake import POSTED, Arrival, StoredReading


class Draft:
    """No file is read twice: a version is the stored readings, gathered and then corrected."""

    def __init__(self, case_id: str, number: int, setup: ReadOptions, parcel: Parcel) -> None:
        self.case_id, self.number, self.parcel = case_id, number, parcel
        self.knowledge, self._model = setup.knowledge, setup.model
        self._withdrawn: list[Fact] = []
        self.inputs: dict[str, Input] = {}
        self.corrections: list[Correction] = []
        self._readings: dict[str, tuple[StoredReading, bytes]] = {}

    def start_from(self, snapshot: Snapshot, shelf: Shelf) -> None:
        self.inputs = {each.name: each for each in snapshot.inputs}
        self.corrections = list(snapshot.corrections)
        for each in snapshot.inputs:
            if each.reading and not each.excluded:
                reading = shelf.unpack(each.reading, StoredReading)
                self._readings[each.name] = reading, shelf.content(reading.data)
            elif each.reading and _post_of(each.name):
                self._withdrawn += shelf.unpack(each.reading, StoredReading).facts

    def take(self, arrivals: list[Arrival], options: Options) -> bool:
        """False if the case already holds them all."""
        read = [each for each in arrivals if each.reading]
        if not any(each.reading and each.reading.is_usable for each in read) and not self.inputs:
            _refuse(read)
        fresh = [each for each in read if self._is_new(each)]
        if not fresh:
            return False
        self._refuse_others(fresh)
        parts = [each for each in arrivals if not each.reading]
        # One folder for all, so that a series and its outlines stay together.
        taken, folder = [*fresh, *parts], ""
        while any(folder + each.name in self.inputs for each in taken):
            folder += f"v{self.number}/"
        for arrival in taken:
            self._add(arrival._replace(name=folder + arrival.name), options)
        return True

    def take_post(self, arrival: Arrival) -> bool:
        """A monitor may send its last days again, even those that a reviewer has set aside."""
        assert arrival.reading
        held = (fact for reading, _ in self._readings.values() for fact in reading.facts)
        known = set(map(statement_of, (*held, *self._withdrawn)))
        senders = dict.fromkeys(filter(None, map(_post_of, [*self.inputs, arrival.name])))
        device = f"Monitor {[*senders].index(arrival.name) + 1}"
        new = {
            said: replace(fact, source=replace(fact.source, device=device))
            for fact in arrival.reading.facts
            if (said := statement_of(fact)) not in known
        }
        reading = replace(arrival.reading, facts=list(new.values()))
        return bool(new) and self.take([arrival._replace(reading=reading)], Options())

    def needed_for(self, names: list[str]) -> list[Input]:
        """These files, and where a series came in several, all that came with them."""

        def batch(each: Input) -> tuple[int, str]:
            return each.version, each.name.rpartition("/")[0]

        named = [each for each in self.inputs.values() if each.name in names]
        parted = {batch(each) for each in self.inputs.values() if not each.reading}
        whole = parted & set(map(batch, named))
        return [each for each in self.inputs.values() if each in named or batch(each) in whole]

    def edit(self, edits: Iterable[Edit], author: str) -> None:
        for edit in edits:
            edit = replace(edit, reason=checked_text(edit.reason, "a reason"))
            if edit.action == "exclude":
                self._exclude(edit.file or "")
            before, after = (
                ([], []) if edit.action == "exclude" else change_for(edit, self.result())
            )
            made = Correction(edit=edit, author=author, at=now(), version=self.number)
            self.corrections.append(replace(made, before=before, after=after))

    def result(self) -> Result:
        case = gather(map(self._restored, self._readings))
        if not (case.files or case.facts) and any(r.is_usable for r, _ in self._readings.values()):
            raise BadInput(f"{quote(case.problems[-1].file)}: {case.problems[-1].message}")
        brought = {name: each.version for name, each in self.inputs.items()}
        case, self.corrections = with_corrections(case, self.corrections, brought, self.knowledge)
        read = {fact.concept for fact in case.facts if fact.source.method != USER_TERM}
        if unknown := read - self.knowledge.concepts.keys():
            raise Conflict(f"this case needs the rules that define {min(unknown)}")
        return conclude(case, knowledge=self.knowledge, study_id=self.case_id, model=self._model)

    def snapshot(self) -> Snapshot:
        result = self.result()
        return Snapshot(
            case=result.case,
            assessments=result.assessments,
            inputs=list(self.inputs.values()),
            corrections=self.corrections,
            provenance=Provenance(
                software=__version__,
                knowledge=self.knowledge.version,
                models=model_versions(self._model),
            ),
        )

    def _restored(self, name: str) -> Reading:
        stored, data = self._readings[name]
        reading = stored.restored(name, data, self.knowledge)
        # A value that could not be read no longer holds a verdict back once it is typed in.
        reading.rejected -= {
            (fact.eye, fact.concept)
            for correction in self.corrections
            for fact in correction.after
            if fact.source.method == SUPPLIED and correction.version > self.inputs[name].version
        }
        return reading

    def _is_new(self, arrival: Arrival) -> bool:
        new = arrival.reading
        assert new
        for name, (held, _) in self._readings.items():
            if held.is_usable and held.data == new.data and _placed(held) != _placed(new):
                raise Conflict(
                    f"the case holds {quote(name)}, read with other options or outlines: "
                    "read that file again, or set it aside"
                )
            is_copy = self.inputs[name].sha256 == _digest(arrival) and not new.is_usable
            if is_copy or (held.is_usable and held.data == new.data):
                return False
        return True

    def _refuse_others(self, arrivals: list[Arrival]) -> None:
        own = {patient for reading, _ in self._readings.values() for patient in reading.patients}
        new: set[Patient] = {p for each in arrivals if each.reading for p in each.reading.patients}
        if differing := conflicts(own | new):
            cause = "more than one patient" if conflicts(new) else "another patient than the case's"
            raise WrongPatient(
                f"the files name {cause} (by {', '.join(differing)}); none was stored"
            )

    def _add(self, arrival: Arrival, options: Options) -> None:
        name, reading, digest = arrival.name, arrival.reading, _digest(arrival)
        if reading and reading.is_usable:
            # It failed before, for want of an option.
            for old, (held, _) in list(self._readings.items()):
                if not held.is_usable and self.inputs[old].sha256 == digest:
                    self._exclude(old)
        if reading:
            self._readings[name] = (reading := reading.named(name)), arrival.data
            self.parcel.add(arrival.data)
        self.inputs[name] = Input(
            name=name,
            sha256=None if arrival.content is None else self.parcel.add(arrival.content),
            size=len(arrival.content or b""),
            version=self.number,
            options=replace(options, eyes={}, eye=reading.eye if reading else options.eye),
            reading=self.parcel.pack(reading) if reading else None,
        )

    def _exclude(self, name: str) -> None:
        if name not in self._readings:
            raise NotFound("no such file is in use; a series goes by the name of its first")
        del self._readings[name]
        self.inputs[name] = replace(self.inputs[name], excluded=True)


def _post_of(name: str) -> str | None:
    """Posts of one device have one name, each in its version's folder."""
    name = name.rpartition("/")[2]
    return name if name.startswith(POSTED) else None


def _digest(arrival: Arrival) -> str | None:
    return None if arrival.content is None else hashlib.sha256(arrival.content).hexdigest()


def _placed(reading: StoredReading) -> set[object]:
    """What reading options and outlines decide."""
    series = (scan.series for scan in reading.scans)
    return {(f.eye, f.time, f.concept, f.source.method) for f in reading.facts} | {
        (each.eye, each.time, each.spacing, each.modality) for each in series
    }


def _refuse(arrivals: list[Arrival]) -> None:
    causes = [f"{quote(a.name)}: {m}" for a in arrivals if a.reading for m in a.reading.messages]
    raise BadInput(f"nothing could be read: {'; '.join(causes[:5]) or 'no files were given'}")
