"""One function per command. Each returns the exit status."""

from argparse import Namespace
from pathlib import Path

import msgspec

from eyevidence import workflows
from eyevidence.cli import terminal
from eyevidence.cli.deidentify import deidentify as deidentify
from eyevidence.cli.evaluation import evaluate as evaluate
from eyevidence.cli.harmonise import run_harmonising
from eyevidence.cli.llm_options import llm_of
from eyevidence.cli.options import reading_options
from eyevidence.cli.research import predict as predict
from eyevidence.cli.research import train as train
from eyevidence.cli.scans import run_scan_export
from eyevidence.evidence import Extraction, UsageError
from eyevidence.narrative import Authorship, Sentence
from eyevidence.workflows.narration import narrate

SAMPLES = Path(__file__).parents[1] / "samples"


class Assessed(workflows.Outcome, frozen=True, omit_defaults=True):
    """What `assess --json` prints. `sentences` and `narration` come with `--llm`."""

    sentences: list[Sentence] | None = None
    narration: Authorship | None = None


def demo(arguments: Namespace) -> int:
    result = workflows.assess(SAMPLES, study_id="DEMO")
    terminal.show("A generated patient: one IOLMaster 700 report and two Pentacam exams.\n")
    terminal.show_result(result, "en")
    english = workflows.write_reports(result, arguments.out, lang="en")
    chinese = workflows.write_reports(result, arguments.out, lang="zh")
    terminal.show_written(english + chinese)
    return terminal.report_problems(result.problems)


def extract(arguments: Namespace) -> int:
    extraction = workflows.extract(arguments.paths, **reading_options(arguments))
    if arguments.json:
        terminal.show_extraction(extraction)
    else:
        terminal.show_facts(extraction.facts)
    return terminal.report_problems(extraction.problems)


def assess(arguments: Namespace) -> int:
    llm = llm_of(arguments)
    result = workflows.assess(
        arguments.paths,
        what_if=arguments.what_if,
        accept=arguments.accept,
        study_id=arguments.study_id,
        prevalence=arguments.prevalence,
        **reading_options(arguments),
    )
    status = terminal.report_problems(result.problems)
    narration = narrate(result, arguments.lang, llm) if llm else None
    if narration and narration.note:
        terminal.complain(narration.note)
    written = []
    if arguments.out:
        written = workflows.write_reports(
            result,
            arguments.out,
            lang=arguments.lang,
            identified=arguments.identified,
            narration=narration,
        )
    if arguments.json:
        worded = (narration.sentences, narration.authorship) if narration else ()
        terminal.show_json(Assessed(*msgspec.structs.astuple(result.outcome), *worded))
    else:
        terminal.show_result(result, arguments.lang, narration)
        terminal.show_written(written)
    return status


def harmonise(arguments: Namespace) -> int:
    return run_harmonising(arguments, reading_options(arguments))


def scans(arguments: Namespace) -> int:
    return run_scan_export(arguments, reading_options(arguments))


def knowledge(arguments: Namespace) -> int:
    from eyevidence.knowledge.graph import Graph
    from eyevidence.knowledge.loader import load_relations

    local = workflows.load_knowledge(arguments.rules + arguments.more_rules)
    graph = Graph(local, load_relations(workflows.load_knowledge()))
    if arguments.action == "search":
        terminal.show_matches(graph.search(" ".join(arguments.text)))
    elif arguments.action == "path":
        terminal.show_edges(graph.path(arguments.start, arguments.end), graph)
    elif arguments.action == "show":
        terminal.show_node(graph.node(" ".join(arguments.text)), graph)
    elif arguments.action == "export":
        _export(graph.graphml(), arguments.out)
    else:
        terminal.show_nodes(graph.of_kind(arguments.kind))
        terminal.show_sizes(graph)
    return 0


def schema(arguments: Namespace) -> int:
    from eyevidence.reports import Report

    output = {"report": Report, "assess": Assessed, "extract": Extraction}[arguments.output]
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    terminal.show_json(dialect | msgspec.json.schema(output), indent=True)
    return 0


def _export(graphml: str, target: str | None) -> None:
    if target is None:
        print(graphml, end="")
        return
    try:
        with Path(target).open("x", encoding="utf-8") as file:
            file.write(graphml)
    except OSError as error:
        raise UsageError(f"{target}: {error.strerror}") from None
