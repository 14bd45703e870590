"""What to type next, after `assess`."""

import re
from collections.abc import Iterator

from eyevidence.cli.terminal import show
from eyevidence.knowledge import Language
from eyevidence.narrative import Voice
from eyevidence.workflows.assessment import Result

_SEVERAL_PATIENTS = re.compile("(more than one|different|several) patient")


def show_hints(result: Result, language: Language, has_reports: bool) -> None:
    say = Voice(result.knowledge, language, result.assessments)
    if hints := [say(key) for key in _hints(result, has_reports)]:
        show("\n" + "\n".join(hints))


def _hints(result: Result, has_reports: bool) -> Iterator[str]:
    if not result.assessments:
        if result.case.facts:
            yield "hint_extract"
        elif result.problems:
            yield "hint_unusable"
        if any(_SEVERAL_PATIENTS.search(problem.message) for problem in result.problems):
            yield "hint_batch"
        return
    has_pictures = any(file.scans or file.saliency for file in result.case.files)
    if has_pictures and any(each.eye is None for each in result.assessments):
        yield "hint_eye"
    conclusions = (conclusion for each in result.assessments for conclusion in each.conclusions)
    if any(each.missing and each.verdict == "undetermined" for each in conclusions):
        yield "hint_missing"
    if not has_reports:
        yield "hint_out"
