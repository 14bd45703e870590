"""What a narrator learns from: approved reports and the field's text, without identifiers."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from eyevidence.evidence import Problem, UnusableInput
from eyevidence.knowledge import Knowledge
from eyevidence.narrative import Sentence, Voice, narrate
from eyevidence.narrative.authorship import is_prose
from eyevidence.narrative.llm.disclosure import Disclosure
from eyevidence.narrative.llm.prompts import Message, Prompt, Prompter, same_words
from eyevidence.narrative.llm.settings import Stage
from eyevidence.narrative.verifier import Draft, Verifier
from eyevidence.readers import sheets
from eyevidence.readers.files import cause_of, content, files_in
from eyevidence.reports.record import Report
from eyevidence.workflows.deidentification import deidentify

# A warning that every report repeats would otherwise crowd out the rare sentences.
MOST_ALIKE = 6
# The chain's later stages get a draft that is already right, and should leave it so.
_STAGES: dict[Stage, int] = {"draft": 18, "check": 1, "refine": 1}


class Approved(NamedTuple):
    """One sentence of a report, with the prompt that should bring it."""

    patient: str
    prompt: Prompt
    template: str
    text: str

    @property
    def is_reworded(self) -> bool:
        return not same_words(self.template, self.text)


class Lesson(NamedTuple):
    messages: list[Message]
    reply: str


class Reports(NamedTuple):
    """`left_out` counts the sentences that the verifier rejects, or that no model is given."""

    approved: list[Approved]
    read: int
    left_out: int
    problems: list[Problem]


def read_reports(folder: Path, knowledge: Knowledge) -> Reports:
    found: list[tuple[Report, list[Approved]]] = []
    problems = []
    for file in files_in([str(folder)]):
        if file.lower().endswith(".json") or file == str(folder):
            try:
                report = _report(Path(file))
                found.append((report, list(_approved(report, knowledge))))
            except Exception as error:
                problems.append(Problem(file, cause_of(error)))
    # A study ID belongs to one set of files, and an identified report can tie several together.
    people = {r.study_id: r.patient.id for r, _ in found if r.patient and r.patient.id}
    approved = [
        each._replace(patient=people.get(each.patient, each.patient))
        for _, sentences in found
        for each in sentences
    ]
    left_out = sum(len(report.sentences) for report, _ in found) - len(approved)
    return Reports(approved, len(found), left_out, problems)


def _report(path: Path) -> Report:
    try:
        return msgspec.json.decode(sheets.decode(content(path)), type=Report)
    except msgspec.DecodeError:
        raise UnusableInput("not a JSON report as `assess --out` writes it") from None


def _approved(report: Report, knowledge: Knowledge) -> Iterator[Approved]:
    """Prompts are made afresh from the assessments, and only verified wording is a reply. So
    nothing else in a report, such as a name typed into a sentence, can reach the weights."""
    say = Voice(knowledge, report.language, report.assessments)
    prompter, verifier = Prompter(say, report.assessments), Verifier(say, report.assessments)
    disclosure, templates = Disclosure(report.assessments), defaultdict(list)
    for assessment in report.assessments:
        for template in narrate(assessment, say):
            templates[_place(template)].append(template)
    for sentence in filter(is_prose, report.sentences):
        text = sentence.text
        for template in templates[_place(sentence)]:
            draft = Draft(text, template.facts, template.rules)
            if same_words(text, template.text) or not verifier.faults(draft, template):
                if (prompt := prompter.prompt(template)) and disclosure.allows(text):
                    yield Approved(report.study_id, prompt, template.text, text)
                break


def _place(sentence: Sentence) -> tuple[str | None, ...]:
    return sentence.pathway, sentence.eye, sentence.audience, sentence.role, *sentence.rules


def pattern_of(template: str) -> str:
    """The same for sentences that differ only in their numbers."""
    return re.sub(r"[<>+−-]?\d+(\.\d+)?", "#", template)


def varied(approved: Iterable[Approved], seed: int) -> list[Approved]:
    """A few of each pattern, in random order. Where some were reworded, those alone."""
    alike, draw = defaultdict(list), random.Random(seed)
    for each in approved:
        alike[pattern_of(each.template)].append(each)
    kept = []
    for group in alike.values():
        preferred = [each for each in group if each.is_reworded] or group
        kept += draw.sample(preferred, min(MOST_ALIKE, len(preferred)))
    draw.shuffle(kept)
    return kept


def lesson_of(approved: Approved, stage: Stage = "draft") -> Lesson:
    draft = None if stage == "draft" else approved.text
    return Lesson(approved.prompt.messages(stage, draft), approved.prompt.reply(approved.text))


def lessons_for_every_stage(approved: list[Approved], seed: int) -> list[Lesson]:
    stages = random.Random(seed).choices(list(_STAGES), list(_STAGES.values()), k=len(approved))
    return list(map(lesson_of, approved, stages))


def read_texts(folder: Path, work: Path) -> tuple[list[str], list[Problem]]:
    """As `deidentify` leaves them, since notes may lie among the papers."""
    cleaned = deidentify(folder, work / "text", key=work / "text.key")
    texts, problems = [], cleaned.problems
    for each in cleaned:
        if Path(each.output).suffix in (".txt", ".md"):
            texts.append(Path(each.output).read_text(encoding="utf-8-sig"))
        else:
            problems.append(Problem(each.file, "not prose, so nothing is learnt from it"))
    return texts, problems
