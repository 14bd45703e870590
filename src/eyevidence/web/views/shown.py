"""A version of a case, laid out as its identified report is."""

from typing import NamedTuple

from eyevidence.knowledge import Language
from eyevidence.narrative import Voice
from eyevidence.reports.layout import Layout
from eyevidence.reports.output import labelled_files
from eyevidence.workflows.assessment import Result
from eyevidence.workflows.workspace import CaseView, Workspace


class Shown(NamedTuple):
    """Each read goes through the workspace, which logs it under `actor`."""

    workspace: Workspace
    actor: str
    case_id: str
    version: int
    lang: Language

    def case(self) -> CaseView:
        return self.workspace.case(self.case_id, self.version, actor=self.actor)

    def result(self) -> Result:
        return self.workspace.result(self.case_id, self.version, actor=self.actor)

    def voice(self, result: Result) -> Voice:
        return Voice(result.knowledge, self.lang, result.assessments)

    def layout(self) -> Layout:
        """A signed version has the sentences that were signed."""
        result = self.result()
        say = self.voice(result)
        report = self.workspace.report(
            self.case_id, self.version, actor=self.actor, lang=self.lang, identified=True
        )
        return Layout(report, say, "physician", labelled_files(result.case, say, identified=True))

    def original(self, name: str) -> bytes:
        return self.workspace.file(self.case_id, name, actor=self.actor)
