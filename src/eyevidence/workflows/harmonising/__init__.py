"""`harmonise`: a study's files to one analysis table, keyed StudyID–Eye–Time."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Unpack

from eyevidence.evidence import Problem, UsageError, quote
from eyevidence.readers import ReadOptions, read_paths
from eyevidence.workflows.harmonising.visits import TERM_PREFIX, timeline_of
from eyevidence.workflows.options import FileOptions, PathLike, Paths, path_list, read_options

if TYPE_CHECKING:
    import polars as pl

_LINK = ("study_id", "patient", "name", "t0", "file", "path")


class Study(NamedTuple):
    """The three tables identify nobody. `problems` name files, and are written nowhere."""

    table: "pl.DataFrame"
    dictionary: "pl.DataFrame"
    provenance: "pl.DataFrame"
    problems: list[Problem]
    written: list[Path]


def harmonise(
    paths: Paths,
    out: PathLike | None = None,
    *,
    baseline: str | None = None,
    key: PathLike | None = None,
    link: PathLike | None = None,
    terms: Iterable[str] = (),
    **reading: Unpack[FileOptions],
) -> Study:
    """A patient per subfolder or patient ID. With `out`, the tables are written to that folder.

    T0 is a patient's first encounter, or the first with the concept `baseline` present. `key` is
    the study's secret, as for `deidentify`. `link` names a file that says who each StudyID is.
    """
    # Imported here: the other verbs start without them.
    import polars as pl

    from eyevidence.privacy.pseudonyms import study_key
    from eyevidence.workflows.harmonising.dictionary import dictionary_of
    from eyevidence.workflows.harmonising.files import write_link, write_study
    from eyevidence.workflows.harmonising.tables import Tables
    from eyevidence.workflows.patients import group_patients, without_content

    given = path_list(paths)
    options = read_options(terms=terms, **reading)
    marks = set() if baseline is None else _baseline_columns(baseline, options)
    folder, link_file = (None if each is None else Path(each) for each in (out, link))
    _check_places(given, folder, link_file)
    secret = study_key(Path(key) if key else None, outside=folder)
    study_id_of = cache(secret.study_id)
    readings = map(without_content, read_paths(given, options))
    cases, problems = group_patients(given, readings, study_id_of)
    cases.sort(key=lambda each: study_id_of(each.identifier), reverse=True)
    tables, links = Tables(), []
    while cases:
        # Taken off the list, so that a patient's facts are freed as the tables grow.
        identifier, case = cases.pop()
        study_id = study_id_of(identifier)
        # By content, since the order of file names would tell of those names.
        files = [file.path for file in sorted(case.files, key=lambda file: file.sha256)]
        timeline = timeline_of(case.facts, options.knowledge, marks)
        if timeline and any(row.cells for row in timeline.rows):
            tables.add(study_id, files, timeline)
            who = study_id, identifier, case.patient.name, timeline.start
            links += [(*who, tables.file_labels[file], file) for file in files]
        else:
            lack = "fact for the table" if timeline else f"encounter with {baseline} present"
            message = f"patient {quote(identifier)} has no {lack}, and was left out"
            problems.append(Problem(files[0], message))
    table, provenance = tables.finish()
    named = {
        "table": table,
        "dictionary": dictionary_of(table, options.knowledge, baseline),
        "provenance": provenance,
    }
    if link_file and links:
        link_table = pl.DataFrame(links, schema=dict.fromkeys(_LINK, pl.String), orient="row")
        write_link(link_table, link_file)
    written = write_study(named, folder) if folder and links else []
    return Study(**named, problems=problems, written=written)


def _baseline_columns(baseline: str, options: ReadOptions) -> set[str]:
    if baseline in options.terms:
        return {TERM_PREFIX + baseline}
    if not (concept := options.knowledge.concept_named(baseline)):
        advice = "look it up with `eyevidence knowledge search`, or add it with --term"
        raise UsageError(f"the baseline {quote(baseline)} is no concept; {advice}")
    return {concept, *options.knowledge.descendants(concept)}


def _check_places(paths: list[str], out: Path | None, link: Path | None) -> None:
    if out and out.exists() and not out.is_dir():
        raise UsageError(f"{out}: not a folder")
    if out and link and link.resolve().is_relative_to(out.resolve()):
        raise UsageError(f"{link}: the link identifies patients, so must lie outside the output")
    inputs = {Path(path).resolve() for path in paths}
    for target in filter(None, (out, link)):
        if inputs & {target.resolve(), *target.resolve().parents}:
            raise UsageError(
                f"{target}: it lies within the input, and would be read as a patient's"
            )
