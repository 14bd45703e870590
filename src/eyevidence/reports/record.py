"""What every report of a case is made from. Identifiers are left out unless asked for."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from eyevidence import __version__
from eyevidence.evidence import Assessment, Case, Fact, Patient, Problem, redact
from eyevidence.evidence.facts import USER_TERM
from eyevidence.knowledge import Language
from eyevidence.knowledge.schema import Citation
from eyevidence.narrative import Audience, Authorship, Sentence, Voice, narrate


class FileEntry(Struct, frozen=True):
    """`label` is what sources and problems call the file. An unusable file has no hash."""

    label: str
    sha256: str | None


class Report(Struct, frozen=True, kw_only=True):
    """The JSON report. `patient` is null unless the report is identified.

    `terms` are the matches of the user's own phrases in the notes. `scan_facts` are what the scans
    of every visit gave, less the `unvalidated`, which no rule read. The `accepted` are among them:
    they were unvalidated until a reviewer released them. `narration` is null unless a language
    model was asked.
    """

    study_id: str
    patient: Patient | None
    language: Language
    software_version: str
    knowledge_version: str
    files: list[FileEntry]
    what_if: list[Fact]
    assessments: list[Assessment]
    terms: list[Fact]
    scan_facts: list[Fact]
    unvalidated: list[Fact]
    accepted: list[Fact]
    problems: list[Problem]
    sentences: list[Sentence]
    citations: dict[str, Citation]
    narration: Authorship | None = None

    def narration_lines(self, say: Voice, audience: Audience) -> list[str]:
        """The legend of a model's sentences and, for the physician, why templates were kept."""
        if not self.narration:
            return []
        note = self.narration.note if audience == "physician" else None
        return list(filter(None, [self.narration.legend(self.sentences, say, audience), note]))

    def is_accepted(self, reading: Fact) -> bool:
        return any(
            (f.concept, f.source) == (reading.concept, reading.source) for f in self.accepted
        )


def file_labels(case: Case, say: Voice, identified: bool) -> dict[str, str]:
    """By path. Numbers follow content, not the order given: devices put names in file names."""
    used = [file.path for file in sorted(case.files, key=lambda file: (file.sha256, file.path))]
    paths = dict.fromkeys(used + sorted(problem.file for problem in case.problems))
    return {
        path: path if identified else say("file", number=number)
        for number, path in enumerate(paths, start=1)
    }


def build_report(
    case: Case,
    assessments: list[Assessment],
    say: Voice,
    study_id: str,
    identified: bool,
    sentences: list[Sentence] | None = None,
    narration: Authorship | None = None,
) -> Report:
    """Without `sentences`, those of the templates."""
    labels = file_labels(case, say, identified)
    hashes = {file.path: file.sha256 for file in case.files}

    def relabelled(fact: Fact) -> Fact:
        return replace(
            fact,
            source=replace(fact.source, file=labels.get(fact.source.file or "")),
            patient_id=fact.patient_id if identified else None,
            readings=list(map(relabelled, fact.readings)),
        )

    def by_file(facts: Iterable[Fact]) -> list[Fact]:
        places = {path: place for place, path in enumerate(labels)}
        return [*map(relabelled, sorted(facts, key=lambda f: places.get(f.source.file or "", 0)))]

    knowledge = say.knowledge
    if sentences is None:
        sentences = [sentence for each in assessments for sentence in narrate(each, say)]
    terms = [term for each in assessments for score in each.scores for term in score.terms]
    cited = {key for sentence in sentences for key in sentence.citations}
    cited.update(key for term in terms for key in knowledge.rules[term.rule].cite)
    problems = [
        Problem(labels[problem.file], problem.message if identified else redact(problem.message))
        for problem in case.problems
    ]
    return Report(
        study_id=study_id,
        patient=case.patient if identified else None,
        language=say.language,
        software_version=__version__,
        knowledge_version=knowledge.version,
        files=[FileEntry(label, hashes.get(path)) for path, label in labels.items()],
        what_if=case.what_if,
        assessments=[replace(a, facts=list(map(relabelled, a.facts))) for a in assessments],
        terms=[relabelled(fact) for fact in case.facts if fact.source.method == USER_TERM],
        scan_facts=by_file(f for f in case.facts if f.is_from_scan and not f.is_unvalidated),
        unvalidated=by_file(case.unvalidated),
        accepted=by_file(case.accepted),
        problems=sorted(problems, key=lambda problem: problem.file),
        sentences=sentences,
        citations={key: knowledge.citations[key] for key in sorted(cited)},
        narration=narration,
    )
