"""What both layouts share: eyes side by side, banners and numbered references."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy

from msgspec.structs import replace

from eyevidence.evidence import EYES, Assessment, Eye, Fact, InputFile
from eyevidence.narrative import MODEL_MARK, Audience, Role, Sentence, Voice
from eyevidence.narrative.statement import Statement
from eyevidence.reasoning.records import USUAL
from eyevidence.reports.blocks import Block, Box, Columns, Document, Paragraph, Style, Tone
from eyevidence.reports.grounds import of_statement
from eyevidence.reports.record import Report


def author_mark(said: Statement | Sentence) -> str:
    return MODEL_MARK * (isinstance(said, Sentence) and said.author == "model")


class Layout:
    """`files` is keyed by the labels that the report's sources use."""

    def __init__(
        self, report: Report, say: Voice, audience: Audience, files: dict[str, InputFile]
    ) -> None:
        self.report, self.say, self.audience, self.files = report, say, audience, files
        self.knowledge = say.knowledge
        self._numbers: dict[str, int] = {}
        self.has_assumptions = False
        self.has_scans = any(file.scans for file in files.values())

    def marks(self, citations: Iterable[str], assumed: bool = False) -> str:
        """References are numbered in the order in which they are first marked."""
        numbers = {self._numbers.setdefault(key, len(self._numbers) + 1) for key in citations}
        self.has_assumptions |= assumed
        listed = f"[{','.join(map(str, sorted(numbers)))}]" if numbers else ""
        return listed + "†" * assumed

    def references(self) -> Iterator[str]:
        for key, number in self._numbers.items():
            citation = self.knowledge.citations[key]
            yield f"{number}. {citation.reference}{self.say(f'checked_{citation.checked}')}"

    def sentences(self, role: Role, assessment: Assessment | None = None) -> list[Sentence]:
        return [
            sentence
            for sentence in self.report.sentences
            if (sentence.audience, sentence.role, sentence.question) == (self.audience, role, None)
            and (
                assessment is None
                or (sentence.pathway, sentence.eye) == (assessment.pathway, assessment.eye)
            )
        ]

    def paragraphs(self, sentences: Iterable[Sentence], style: Style = "plain") -> list[Paragraph]:
        """Each text once, though both eyes may call for it."""
        unique = {sentence.text: sentence for sentence in sentences}
        return [self.stated(sentence, sentence.eye, style) for sentence in unique.values()]

    def stated(
        self, said: Statement | Sentence, eye: Eye | None, style: Style = "plain"
    ) -> Paragraph:
        marks = self.marks(said.citations, said.assumed) + author_mark(said)
        return Paragraph(said.text, style, marks, grounds=of_statement(said, eye))

    def without_working(self) -> "Layout":
        """For the table of measurements: a working number stands beside the verdict it serves."""

        def is_listed(fact: Fact) -> bool:
            was_given = not fact.derived_from and fact.source != USUAL
            return was_given or not self.knowledge.concepts[fact.concept].working

        listed = [
            replace(assessment, facts=list(filter(is_listed, assessment.facts)))
            for assessment in self.report.assessments
        ]
        # A shallow copy, so that references keep one numbering.
        layout = copy(self)
        layout.report = replace(self.report, assessments=listed)
        return layout

    def eye_name(self, eye: Eye | None) -> str:
        return self.say(f"{'lay_' if self.audience == 'patient' else ''}eye_{eye}")

    def tone(self, assessment: Assessment) -> Tone:
        summary = self.knowledge.summaries.get(assessment.summary or "")
        if not summary:
            return "neutral"
        # Green would reassure about an eye that has a red flag.
        own = (each for each in self.report.assessments if each.eye == assessment.eye)
        is_flagged = any(each.red_flags for each in own)
        return "caution" if is_flagged and summary.tone == "good" else summary.tone

    def by_pathway(self) -> dict[str, dict[Eye | None, Assessment]]:
        found: dict[str, dict[Eye | None, Assessment]] = {}
        for assessment in self.report.assessments:
            if assessment.conclusions:
                found.setdefault(assessment.pathway, {})[assessment.eye] = assessment
        return found

    def side_by_side(
        self,
        eyes: dict[Eye | None, Assessment],
        draw: Callable[[Assessment], list[Block]],
        absent: Callable[[Eye], list[Block]] = lambda eye: [],
    ) -> Iterator[Block]:
        """The right eye on the left. An unknown eye stands alone, under neither."""
        if eyes.keys() & EYES:
            yield Columns([draw(eyes[eye]) if eye in eyes else absent(eye) for eye in EYES])
        if None in eyes:
            yield from draw(eyes[None])

    def not_assessed(self, eye: Eye) -> list[Block]:
        lines: list[Block] = [
            Paragraph(self.eye_name(eye), "strong"),
            Paragraph(self.say("not_assessed"), "lead"),
            Paragraph(self.say("not_assessed_why")),
        ]
        return [Box("neutral", lines)]

    def banners(self) -> Iterator[Block]:
        """Red flags, then anything that keeps this from being a plain account of the files."""
        say = self.say
        alerts = {(sentence.eye, sentence.text): sentence for sentence in self.sentences("alert")}
        lines: list[Block] = [
            replace(
                self.stated(sentence, eye, "strong"),
                text=say("labelled", label=self.eye_name(eye), text=text),
            )
            for (eye, text), sentence in alerts.items()
        ]
        if lines:
            yield Box("alert", lines)
        if self.report.what_if:
            yield Box("caution", [Paragraph(say.what_if(self.report.what_if), "strong")])

    def document(self, blocks: list[Block]) -> Document:
        report, say = self.report, self.say
        times = [say.time(assessment.time) for assessment in report.assessments if assessment.time]
        details = {"study_id": report.study_id, "examined": max(times, default=None)}
        if patient := report.patient:
            details |= {"name": patient.name, "patient_id": patient.id}
            details["birth_date"] = patient.birth_date
        lines = [say("labelled", label=say(key), text=v) for key, v in details.items() if v]
        authors = report.narration_lines(say, self.audience)
        return Document(
            language=say.language,
            title=say(f"{self.audience}_title"),
            details=lines,
            notice=say("research_use"),
            footer=f"{lines[0]} · {say.versions()}",
            one_page=self.audience == "patient",
            blocks=[*blocks, *(Paragraph(line, "small") for line in authors)],
        )
