"""The sentences to score: a case put through a model now, or a finished JSON report."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from eyevidence.evidence import Problem, UsageError
from eyevidence.knowledge import Knowledge, Language
from eyevidence.narrative import Authorship, Sentence, Voice
from eyevidence.narrative.llm.chain import Replies
from eyevidence.narrative.llm.client import Completion
from eyevidence.narrative.verifier import Draft, Verifier
from eyevidence.readers import read_paths
from eyevidence.readers.files import MAX_FILE_BYTES
from eyevidence.readers.reading import ReadOptions
from eyevidence.reports import Report
from eyevidence.workflows.assessment import Result, conclude
from eyevidence.workflows.narration import LanguageModel, narrate
from eyevidence.workflows.patients import group_patients, without_content

_REPORTS = "*report*.json"


class Reworded(NamedTuple):
    """A model's text for a template, and the kinds of fault that the verifier finds in it."""

    template: Sentence
    draft: Draft
    faults: frozenset[str]


class Narrated(NamedTuple):
    """One report. Reports of one `patient` are resampled together.

    `drafts` are the first replies, None where unreadable; `finals` the model's in `sentences`.
    """

    patient: str
    language: Language
    sentences: list[Sentence]
    authorship: Authorship | None
    drafts: list[Reworded | None]
    finals: list[Reworded]


class SavedReplies(dict[str, Completion]):
    """Each reply is a line of a file as soon as it comes, so a run can be resumed or repeated."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            path.touch(mode=0o600)
            lines = path.read_bytes().split(b"\n")
            whole = (line for line in lines if line.endswith(b"]]"))
            super().__init__(msgspec.json.decode(e, type=tuple[str, Completion]) for e in whole)
        except (OSError, ValueError, msgspec.DecodeError):
            self._refuse()
        if any(lines) and not self:
            self._refuse()

    def __setitem__(self, key: str, reply: Completion) -> None:
        super().__setitem__(key, reply)
        with self._path.open("ab") as file:
            # The break comes first, to end a line that an interruption cut short.
            file.write(b"\n" + msgspec.json.encode((key, reply)))

    def _refuse(self) -> None:
        raise UsageError(f"{self._path}: cannot be used as a file of replies")


def narrated(
    result: Result, lang: Language, llm: LanguageModel | None, replies: Replies | None = None
) -> Narrated:
    sentences, authorship, attempts = narrate(result, lang, llm, replies=replies)
    drafts = [
        Reworded(template, draft, frozenset(fault.kind for fault in faults)) if draft else None
        for template, stage, is_retry, draft, faults in attempts
        if stage == "draft" and not is_retry
    ]
    verifier = Verifier(Voice(result.knowledge, lang, result.assessments), result.assessments)
    finals = list(_finals(sentences, verifier))
    return Narrated(result.study_id, lang, sentences, authorship, drafts, finals)


def read_cases(paths: Sequence[str], options: ReadOptions) -> tuple[list[Result], list[Problem]]:
    """A patient per subfolder, or per patient ID."""
    patients = group_patients(paths, map(without_content, read_paths(paths, options)))
    results = (conclude(each.case, knowledge=options.knowledge) for each in patients.cases)
    return [result for result in results if result.assessments], patients.problems


def report_files(paths: Sequence[str]) -> list[Path]:
    return [
        file
        for path in map(Path, paths)
        for file in (sorted(path.rglob(_REPORTS)) if path.is_dir() else [path])
        if file.suffix.lower() == ".json"
    ]


def read_reports(files: list[Path], knowledge: Knowledge) -> tuple[list[Narrated], list[Problem]]:
    """Their sentences are verified anew."""
    found, problems = [], []
    for path in files:
        try:
            with path.open("rb") as file:
                data = file.read(MAX_FILE_BYTES).removeprefix(b"\xef\xbb\xbf")
            report = msgspec.json.decode(data, type=Report)
        except (OSError, ValueError, RecursionError, msgspec.DecodeError):
            problems.append(Problem(str(path), "not a JSON report of eyevidence"))
            continue
        if any(f.concept not in knowledge.concepts for a in report.assessments for f in a.facts):
            problems.append(Problem(str(path), "it has concepts of its own; give their --rules"))
            continue
        say = Voice(knowledge, report.language, report.assessments)
        finals = list(_finals(report.sentences, Verifier(say, report.assessments)))
        found.append(
            Narrated(report.study_id, say.language, report.sentences, report.narration, [], finals)
        )
    return found, problems


def _finals(sentences: list[Sentence], verifier: Verifier) -> Iterator[Reworded]:
    for each in sentences:
        if each.author == "model":
            template = replace(each, text=each.template or "", author="template", template=None)
            draft = Draft(each.text, each.facts, each.rules)
            faults = frozenset(fault.kind for fault in verifier.faults(draft, template))
            yield Reworded(template, draft, faults)
