"""`scans`: its own options, and what it prints."""

from argparse import Namespace

import eyevidence
from eyevidence.cli.options import AddCommand, add_date_order, add_images, reading_options


def add_commands(command: AddCommand) -> None:
    scans = command("scans", "check one patient's scans, and export their frames")
    scans.set_defaults(run=_export)
    add_images(scans)
    add = scans.add_argument
    add("--out", metavar="DIR", required=True, help="for quality.csv and the images")
    add("--identified", action="store_true", help="give calendar dates and the files' names")
    add_date_order(scans)


def _export(arguments: Namespace) -> int:
    from eyevidence.cli import terminal

    export = eyevidence.export_scans(
        arguments.paths,
        arguments.out,
        identified=arguments.identified,
        **reading_options(arguments),
    )
    status = terminal.report_problems(export.problems)
    if arguments.json:
        terminal.show_json(export)
    elif export.table:
        rows = (
            [
                each.eye or "-",
                "-" if each.day is None else f"day {each.day}",
                " ".join(filter(None, [each.modality, each.pattern])),
                each.outcome,
                ", ".join(each.failed).replace("_", " "),
                each.folder,
                str(each.file),
            ]
            for each in export.scans
        )
        terminal.show_titled_table(export.table, rows)
        if not arguments.identified:
            terminal.show("\nBlanking can miss text. Look at the images before you share them.")
    else:
        terminal.show("No scan could be exported, so nothing was written.")
    return status
