"""`assess`: one patient's files to conclusions, and those to reports."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from msgspec import Struct
from msgspec.structs import replace

from eyevidence.evidence import Assessment, Case, Fact, Problem, UsageError
from eyevidence.knowledge import Knowledge, Language
from eyevidence.pathways import run_pathways
from eyevidence.readers import read_paths
from eyevidence.workflows.acceptance import with_accepted
from eyevidence.workflows.case import gather, study_id_of
from eyevidence.workflows.options import (
    CaseOptions,
    PathLike,
    Paths,
    load_knowledge,
    path_list,
    read_options,
)
from eyevidence.workflows.what_if import what_if_facts

if TYPE_CHECKING:
    from eyevidence.workflows.narration import LanguageModel, Narration


class Outcome(Struct, frozen=True):
    """What `assess --json` prints. No rule read the `unvalidated` facts; the `accepted` count."""

    assessments: list[Assessment]
    problems: list[Problem]
    study_id: str
    knowledge_version: str
    unvalidated: list[Fact]
    accepted: list[Fact]


class Result(Outcome, frozen=True):
    """An outcome, with the case, knowledge and model that made it, for what-ifs and reports."""

    case: Case
    knowledge: Knowledge
    model: Path | None = None

    @property
    def outcome(self) -> Outcome:
        return Outcome(*(getattr(self, name) for name in Outcome.__struct_fields__))

    def __repr__(self) -> str:
        """Without the case, whose patient would otherwise reach logs and notebooks."""
        return repr(self.outcome)


def assess(
    paths: Paths,
    *,
    what_if: Iterable[str] = (),
    accept: Iterable[str] = (),
    study_id: str | None = None,
    **reading: Unpack[CaseOptions],
) -> Result:
    """Read one patient's files, then `conclude`."""
    options = read_options(**reading)
    case = gather(read_paths(path_list(paths), options))
    return conclude(
        case,
        what_if=what_if,
        accept=accept,
        knowledge=options.knowledge,
        study_id=study_id,
        model=options.model,
    )


def conclude(
    case: Case,
    *,
    what_if: Iterable[str] = (),
    accept: Iterable[str] = (),
    knowledge: Knowledge | None = None,
    study_id: str | None = None,
    model: PathLike | None = None,
) -> Result:
    """Reads no patient file and no clock. `what_if` holds `[OD:|OS:]CONCEPT=VALUE` settings,
    and `accept` the `[OD:|OS:]CONCEPT` of unvalidated facts that a reviewer has checked."""
    if study_id is not None and not re.fullmatch(r"\w[\w.-]{0,63}", study_id):
        raise UsageError("a study ID is up to 64 letters, digits, dots, dashes and underscores")
    knowledge = knowledge or load_knowledge()
    case = with_accepted(case, [accept] if isinstance(accept, str) else accept, knowledge)
    supposed = what_if_facts([what_if] if isinstance(what_if, str) else what_if, case, knowledge)
    case = replace(case, what_if=[*case.what_if, *supposed])
    trained = Path(model) if model else None
    assessments = run_pathways(case, knowledge, trained) if case.facts else []
    study_id = study_id or study_id_of(case)
    reviewed = case.unvalidated, case.accepted
    return Result(
        assessments, case.problems, study_id, knowledge.version, *reviewed, case, knowledge, trained
    )


def write_reports(
    result: Result,
    folder: PathLike,
    *,
    lang: Language = "en",
    identified: bool = False,
    llm: "LanguageModel | str | None" = None,
    narration: "Narration | None" = None,
) -> list[Path]:
    """Physician and patient reports as HTML and PDF, and the JSON report; none if nothing was
    assessed. They name the patient and the original files only if `identified`. `llm` words
    their sentences, unless a `narration` of this result and language is at hand."""
    # Imported here: assessing alone needs no templates, fonts or image libraries.
    from eyevidence.narrative import Voice
    from eyevidence.reports import build_report, render_report, save
    from eyevidence.workflows.narration import narrate

    sentences, authorship, _ = narration or narrate(result, lang, llm)
    if not result.assessments:
        return []
    say = Voice(result.knowledge, lang, result.assessments)
    report = build_report(
        result.case, result.assessments, say, result.study_id, identified, sentences, authorship
    )
    contents = render_report(report, result.case, say, identified)
    stem = result.study_id + "_what-if" * bool(result.case.what_if) + "_identified" * identified
    try:
        return save(contents, Path(folder), stem)
    except OSError as error:
        raise UsageError(f"{folder}: cannot write the reports: {error.strerror}") from None
