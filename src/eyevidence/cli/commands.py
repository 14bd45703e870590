"""`demo`, `extract` and `assess`: their grammar and their handlers."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import eyevidence
from eyevidence.cli.llm_options import add_llm, llm_of
from eyevidence.cli.options import (
    AddCommand,
    add_language,
    add_prevalence,
    add_reading,
    reading_options,
)

SAMPLES = Path(__file__).parents[1] / "samples"


def add_commands(command: AddCommand) -> None:
    demo = command("demo", "assess the packaged sample patient")
    demo.add_argument("--out", metavar="DIR", default="eyevidence-demo", help="default %(default)s")
    demo.set_defaults(run=_demo)
    extract = command("extract", "read any files or folders into facts")
    add_reading(extract)
    extract.set_defaults(run=_extract)
    _add_assessing(command("assess", "assess one patient's files and write reports"))


def _add_assessing(command: ArgumentParser) -> None:
    add_reading(command)
    command.add_argument("--out", metavar="DIR", help="write HTML, PDF and JSON reports here")
    add_language(command)
    command.add_argument(
        "--accept", metavar="[OD:|OS:]CONCEPT", action="append", default=[],
        help="let the rules read an unvalidated fact that you have checked",
    )  # fmt: skip
    command.add_argument(
        "--set", dest="what_if", metavar="[OD:|OS:]CONCEPT=VALUE", action="append", default=[],
        help="a what-if, such as OD:sphere=-3; without an eye it holds for both",
    )  # fmt: skip
    add_prevalence(command)
    command.add_argument("--study-id", metavar="ID", help="default: from the files' content")
    command.add_argument(
        "--identified", action="store_true", help="name the patient and the files in reports"
    )
    add_llm(command)
    command.set_defaults(run=_assess)


def _demo(arguments: Namespace) -> int:
    from eyevidence.cli import result_text, terminal

    result = eyevidence.assess(SAMPLES, study_id="DEMO")
    terminal.show("A generated patient: one IOLMaster 700 report and two Pentacam exams.\n")
    result_text.show_result(result, "en")
    english = eyevidence.write_reports(result, arguments.out, lang="en")
    chinese = eyevidence.write_reports(result, arguments.out, lang="zh")
    terminal.show_written(english + chinese)
    return terminal.report_problems(result.problems)


def _extract(arguments: Namespace) -> int:
    from eyevidence.cli import terminal

    extraction = eyevidence.extract(arguments.paths, **reading_options(arguments))
    if arguments.json:
        terminal.show_extraction(extraction)
    else:
        terminal.show_facts(extraction.facts)
    return terminal.report_problems(extraction.problems)


def _assess(arguments: Namespace) -> int:
    from eyevidence.cli import hints, result_text, terminal
    from eyevidence.workflows.narration import narrate

    llm = llm_of(arguments)
    result = eyevidence.assess(
        arguments.paths,
        what_if=arguments.what_if,
        accept=arguments.accept,
        study_id=arguments.study_id,
        **reading_options(arguments),
    )
    status = terminal.report_problems(result.problems)
    narration = narrate(result, arguments.lang, llm) if llm else None
    if narration and narration.note:
        terminal.complain(narration.note)
    written = []
    if arguments.out:
        written = eyevidence.write_reports(
            result,
            arguments.out,
            lang=arguments.lang,
            identified=arguments.identified,
            narration=narration,
        )
    if arguments.json:
        result_text.show_assessed(result, narration)
        return status
    # Where no file could be used, its problem is the reason and not a lack of findings.
    if result.assessments or result.case.facts or not result.problems:
        result_text.show_result(result, arguments.lang, narration)
    terminal.show_written(written)
    hints.show_hints(result, arguments.lang, has_reports=bool(written))
    return status
