"""One patient's files gathered into a case."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from itertools import combinations_with_replacement

from msgspec.structs import replace

from eyevidence.evidence import Case, Eye, Fact, InputFile, Patient, Problem, Source
from eyevidence.evidence.case import UNKNOWN_CONCEPT
from eyevidence.evidence.patient import conflicts, merge
from eyevidence.evidence.photographs import NOT_A_FUNDUS
from eyevidence.evidence.timeline import day_of
from eyevidence.readers import Reading

# Assumption: no eye is scanned more often than this at one visit.
MOST_REPEATS = 10


def gather(readings: Iterable[Reading], outcome: str = "nothing was assessed") -> Case:
    """Files that cannot be one patient's give a case with problems and nothing else. The last
    problem then says why, and ends in `outcome`."""
    facts: list[Fact] = []
    problems: list[Problem] = []
    files: dict[str, InputFile] = {}
    patients: dict[str, set[Patient]] = {}
    rejected: set[tuple[Eye | None, str]] = set()
    turned_away: list[Fact] = []
    for reading in readings:
        problems += reading.problems
        rejected |= reading.rejected
        if not (reading.facts or reading.scans or reading.is_note):
            if reading.is_unrecognised:
                eye = reading.options.eye
                source = Source(file=reading.file, method="photo_check")
                turned_away.append(Fact(eye=eye, concept=NOT_A_FUNDUS, source=source))
            rejected.add((None, UNKNOWN_CONCEPT))
            continue
        patients[reading.file] = reading.patients
        digest = hashlib.sha256(reading.data).hexdigest()
        # A copy of a file is not a repeat measurement.
        if digest not in files:
            facts += reading.facts
            has_pages = not reading.is_note and any(fact.source.page for fact in reading.facts)
            content = reading.data if has_pages else None
            shown = reading.maps, reading.saliency, reading.calculations, reading.scans
            files[digest] = InputFile(reading.file, digest, content, *shown)
    everyone = set[Patient]().union(*patients.values())
    inputs = list(files.values())
    if any(patient.name or patient.birth_date for patient in everyone):
        facts = _with_unidentified(facts, inputs, patients)
    if any(file.scans for file in inputs):
        # Imported here: most cases have no scan.
        from eyevidence.workflows.case_scans import with_best_scans

        facts, inputs = with_best_scans(facts, inputs)
    refusal = (
        _mix_up(patients) if conflicts(everyone) else _unnamed_cohort(facts) or _two_clocks(facts)
    )
    if refusal:
        why = Problem(refusal.file, f"{refusal.message}, so {outcome}")
        return Case(facts=[], problems=[*problems, why])
    return Case(
        # Beside files that could be read, a stray picture is only a problem.
        facts=facts or turned_away,
        patient=merge(everyone),
        files=inputs,
        problems=problems,
        rejected=sorted(rejected, key=str),
    )


def study_id_of(case: Case) -> str:
    """From the files' content: the same in any order, and not worked out from an identifier."""
    digests = "".join(sorted(file.sha256 for file in case.files))
    return "EV-" + hashlib.sha256(digests.encode()).hexdigest()[:8].upper()


def _with_unidentified(
    facts: list[Fact], files: list[InputFile], patients: dict[str, set[Patient]]
) -> list[Fact]:
    """A printout whose patient box gave nothing may be anyone's, so it cannot clear this eye."""
    blank = {file.path for file in files if file.content and patients[file.path] == {Patient()}}
    return [
        replace(fact, flags=sorted({*fact.flags, "unidentified"}))
        if fact.source.file in blank
        else fact
        for fact in facts
    ]


def _mix_up(patients: dict[str, set[Patient]]) -> Problem:
    pairs = combinations_with_replacement(sorted(patients), 2)
    first, second, differing = next(
        (first, second, differing)
        for first, second in sorted(pairs, key=lambda pair: pair[0] != pair[1])
        if (differing := conflicts(patients[first] | patients[second]))
    )
    cause = "names more than one patient" if first == second else "and {} name different patients"
    return Problem(second, f"this file {cause.format(first)} (by {', '.join(differing)})")


def _unnamed_cohort(facts: list[Fact]) -> Problem | None:
    # A device's archive names its patients, and may hold any number of series of one eye.
    listed = (fact for fact in facts if not (fact.is_from_note or fact.source.series))
    repeats = Counter((fact.source.origin, fact.eye, fact.time, fact.concept) for fact in listed)
    for ((file, _), _, _, concept), count in repeats.items():
        if count > MOST_REPEATS:
            cause = f"{count} values of {concept} for one eye and time look like several patients"
            return Problem(str(file), cause)
    return None


def _two_clocks(facts: list[Fact]) -> Problem | None:
    files = {day_of(fact.time) is None: fact.source.file for fact in facts if fact.time}
    message = "it counts days where other input gives dates"
    return Problem(str(files[False]), message) if len(files) > 1 else None
