"""What every tab of a case needs: who it is, its versions, files, scans and inputs."""

import re
from collections.abc import Iterator

from msgspec import Struct

from eyevidence.evidence import Case, InputFile, Patient
from eyevidence.narrative.problems import worded
from eyevidence.store.records import CaseSummary, Input, Version
from eyevidence.web.views.fields import EyeInputs, inputs_of
from eyevidence.web.views.shown import Shown
from eyevidence.web.views.slices import ScanEntry, scan_entries

# A reader's problem names the option that would settle it.
_OPTION = re.compile(r"--(eye|date-order|date|scale|modality)\b")


class FileEntry(Struct, frozen=True):
    """`lacks` are the reading options that it needs."""

    input: Input
    lacks: list[str]


class Overview(Struct, frozen=True, kw_only=True):
    """`summary` is of the latest version, and the rest of `version`."""

    summary: CaseSummary
    version: Version
    versions: list[Version]
    patient: Patient
    related: list[str]
    corrections: int
    has_older_rules: bool
    problems: list[str]
    files: list[FileEntry]
    scans: list[ScanEntry]
    inputs: list[EyeInputs]


def overview(shown: Shown) -> Overview:
    stored, result = shown.case(), shown.result()
    case, say = result.case, shown.voice(result)
    files = {file.path: file for file in case.files}
    return Overview(
        summary=stored.summary,
        version=stored.version,
        versions=stored.versions,
        patient=case.patient,
        related=stored.related,
        corrections=sum(not each.lapsed for each in stored.corrections),
        has_older_rules=not shown.workspace.is_current(stored.provenance),
        problems=[worded(problem, say) for problem in case.problems],
        files=[
            FileEntry(each, [*dict.fromkeys(_lacks(each.name, files.get(each.name), case))])
            for each in stored.inputs
        ],
        scans=list(scan_entries(case.files, say)),
        inputs=list(inputs_of(result.assessments, say)),
    )


def _lacks(name: str, file: InputFile | None, case: Case) -> Iterator[str]:
    for problem in case.problems:
        if problem.file == name:
            yield from (option.replace("-", "_") for option in _OPTION.findall(problem.message))
    if file is None:
        return
    series = [scan.series for scan in file.scans]
    if any(each.eye is None for each in file.saliency) or any(s.eye is None for s in series):
        yield "eye"
    times = [fact.time for fact in case.facts if fact.source.file == name]
    if (series or file.saliency) and times and not any(times):
        yield "date"
    if any(not (each.spacing.across and each.spacing.down) for each in series):
        yield "scale"
