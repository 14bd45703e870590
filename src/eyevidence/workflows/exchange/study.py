"""Files of one patient or of many, to OMOP tables."""

from collections.abc import Iterator
from pathlib import Path
from typing import Unpack

from eyevidence.evidence import Problem, UsageError, quote
from eyevidence.evidence.patient import conflicts
from eyevidence.privacy.pseudonyms import study_key
from eyevidence.readers import Reading, read_paths
from eyevidence.workflows.assessment import Result, conclude
from eyevidence.workflows.case import gather
from eyevidence.workflows.exchange.omop import OmopExport, write_tables
from eyevidence.workflows.options import CaseOptions, PathLike, Paths, path_list, read_options
from eyevidence.workflows.patients import PatientCase, group_patients, without_content


def export_study(
    paths: Paths,
    out: PathLike,
    *,
    study_id: str | None = None,
    key: PathLike | None = None,
    **reading: Unpack[CaseOptions],
) -> tuple[OmopExport, list[Problem]]:
    """Several patients get the StudyIDs that `harmonise` gives them under the same `key`."""
    given, folder = path_list(paths), Path(out)
    options = read_options(**reading)
    readings = list(map(without_content, read_paths(given, options)))
    if _is_one_patient(given, readings, is_declared=bool(study_id)):
        case = gather(readings)
        cases, problems = {study_id: PatientCase("", case)}, list(case.problems)
    elif study_id:
        raise UsageError("--study-id is for one patient, and these files may be of several")
    else:
        label = study_key(Path(key) if key else None, outside=folder).study_id
        found, problems = group_patients(given, readings, label)
        cases = {label(each.identifier): each for each in found}
    concluded: dict[str, PatientCase] = {}

    def results() -> Iterator[Result]:
        # By StudyID, since the order of folders would tell of their names.
        for name in sorted(cases, key=str):
            case, model = cases[name].case, options.model
            result = conclude(case, knowledge=options.knowledge, study_id=name, model=model)
            concluded[result.study_id] = cases[name]
            yield result

    export = write_tables(results(), folder)
    for each in export.left_out:
        identifier, case = concluded[each.study_id]
        who = f"patient {quote(identifier)}" if identifier else "the patient"
        file = case.files[0].path if case.files else given[0]
        problems.append(Problem(file, f"{who} was left out of the OMOP tables: {each.reason}"))
    return export, problems


def _is_one_patient(paths: list[str], readings: list[Reading], is_declared: bool) -> bool:
    """Folders may be patients, as in `patients/*`, so they are never merged unasked."""
    named = {Path(path).absolute() for path in paths}
    files = [Path(reading.file).absolute() for reading in readings]
    is_flat = all(file in named or file.parent in named for file in files)
    is_flat &= is_declared or len({file.parent for file in files}) < 2
    return is_flat and not conflicts({each for reading in readings for each in reading.patients})
