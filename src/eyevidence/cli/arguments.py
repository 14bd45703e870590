"""The command line's grammar."""

from argparse import ArgumentParser

from eyevidence import __version__
from eyevidence.cli import asking, batch, exchange, language_model, records, research, serving
from eyevidence.cli.deidentify import add_deidentifying
from eyevidence.cli.evaluation import add_evaluation
from eyevidence.cli.harmonise import add_harmonising
from eyevidence.cli.llm_options import add_llm
from eyevidence.cli.options import add_images, add_prevalence, add_reading, add_rules
from eyevidence.cli.scans import add_scan_export


def parser() -> ArgumentParser:
    root = ArgumentParser(
        prog="eyevidence",
        description="Explainable eye-care decision support. Research use; not a medical device.",
        epilog="Exit status: 0 all read; 1 some input could not be used; 2 wrong usage.",
    )
    root.add_argument("--version", action="version", version=f"eyevidence {__version__}")
    commands = root.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, purpose: str, *aliases: str) -> ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose, aliases=aliases)

    demo = command("demo", "assess the packaged sample patient")
    demo.add_argument("--out", metavar="DIR", default="eyevidence-demo", help="default %(default)s")
    add_reading(command("extract", "read any files or folders into facts"))
    _add_assessing(command("assess", "assess one patient's files and write reports"))
    harmonising = command("harmonise", "put a study's facts in one analysis table", "harmonize")
    add_reading(harmonising)
    add_harmonising(harmonising)
    scans = command("scans", "check one patient's scans, and export their frames")
    add_images(scans)
    add_scan_export(scans)
    add_deidentifying(command("deidentify", "copy notes, tables and DICOM without identifiers"))
    for module in (asking, batch, exchange, serving, records, language_model, research):
        module.add_commands(command)
    add_evaluation(command("evaluate", "measure a model against outcomes and baselines"))
    _add_knowledge(command("knowledge", "list, search or export the concepts and rules"))
    schema = command("schema", "print the JSON Schema of an output")
    schema.add_argument("output", choices=("report", "assess", "extract"))
    return root


def _add_assessing(command: ArgumentParser) -> None:
    add_reading(command)
    command.add_argument("--out", metavar="DIR", help="write HTML, PDF and JSON reports here")
    command.add_argument("--lang", choices=("en", "zh"), default="en", help="default %(default)s")
    command.add_argument(
        "--accept", metavar="[OD:|OS:]CONCEPT", action="append", default=[],
        help="let the rules read an unvalidated fact that you have checked",
    )  # fmt: skip
    command.add_argument(
        "--set", dest="what_if", metavar="[OD:|OS:]CONCEPT=VALUE", action="append", default=[],
        help="a what-if; without an eye it holds for both",
    )  # fmt: skip
    add_prevalence(command)
    command.add_argument("--study-id", metavar="ID", help="default: from the files' content")
    command.add_argument(
        "--identified", action="store_true", help="name the patient and the files in reports"
    )
    add_llm(command)


def _add_knowledge(command: ArgumentParser) -> None:
    add_rules(command)
    command.set_defaults(action="list", kind=None, more_rules=[])
    actions = command.add_subparsers(dest="action", metavar="ACTION")
    listing = actions.add_parser("list", help="every concept, sign and rule (the default)")
    listing.add_argument("kind", nargs="?", help="only one kind, such as rule or measurement")
    actions.add_parser("search", help="by name, synonym or code").add_argument("text", nargs="+")
    actions.add_parser("show", help="a concept's codes and edges").add_argument("text", nargs="+")
    path = actions.add_parser("path", help="how two concepts are connected")
    path.add_argument("start")
    path.add_argument("end")
    export = actions.add_parser("export", help="the graph as GraphML")
    export.add_argument("--out", metavar="FILE", help="a new file; default standard output")
    for action in actions.choices.values():
        add_rules(action, dest="more_rules")
