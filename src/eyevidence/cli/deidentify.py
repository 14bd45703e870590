"""`deidentify`: its options, and what it prints."""

from argparse import Namespace

import eyevidence
from eyevidence.cli.options import AddCommand, add_table_reading


def add_commands(command: AddCommand) -> None:
    deidentify = command("deidentify", "copy notes, tables and DICOM without identifiers")
    deidentify.set_defaults(run=_deidentify)
    add = deidentify.add_argument
    add("paths", metavar="PATH", nargs="+", help="a note, table or DICOM file, or a folder")
    add("--out", metavar="DIR", required=True, help="for the cleaned copies")
    add("--json", action="store_true", help="print JSON alone")
    add(
        "--key", metavar="FILE",
        help="the study's secret key, made if it is new; default one in your own data folder",
    )  # fmt: skip
    add_table_reading(deidentify)


def _deidentify(arguments: Namespace) -> int:
    from eyevidence.cli import terminal

    options = {name: getattr(arguments, name) for name in ("key", "date_order", "columns", "rules")}
    result = eyevidence.deidentify(arguments.paths, arguments.out, **options)
    terminal.report_problems(result.notices)
    if arguments.json:
        terminal.show_json(list(result))
    elif result:
        terminal.show("\n".join(f"{each.file} → {each.output}" for each in result))
        terminal.show(f"\nKeep the key secret, and keep a copy of it: {result.key}")
        terminal.show("Rules can miss an identifier. Read the copies before you share them.")
    return terminal.report_problems(result.problems)
