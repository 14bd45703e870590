"""`harmonise`: its own options, and what it prints."""

from argparse import Namespace

import eyevidence
from eyevidence.cli.options import AddCommand, add_reading, reading_options


def add_commands(command: AddCommand) -> None:
    harmonise = command("harmonise", "put a study's facts in one analysis table", "harmonize")
    harmonise.set_defaults(run=_harmonise)
    add_reading(harmonise)
    add = harmonise.add_argument
    add("--out", metavar="DIR", required=True, help="for the table, dictionary and provenance")
    add(
        "--baseline", metavar="CONCEPT",
        help="T0 is the first encounter at which this is present; default the first encounter",
    )  # fmt: skip
    add("--key", metavar="FILE", help="the study's secret key, as for deidentify")
    add("--link", metavar="FILE", help="write who each StudyID is to this file, outside DIR")


def _harmonise(arguments: Namespace) -> int:
    from eyevidence.cli import terminal

    own = {name: getattr(arguments, name) for name in ("out", "baseline", "key", "link")}
    study = eyevidence.harmonise(arguments.paths, **own, **reading_options(arguments))
    status = terminal.report_problems(study.problems)
    table = study.table
    counts = {
        "patients": table["study_id"].n_unique(),
        "rows": table.height,
        "concepts": study.provenance.filter("in_table")["concept"].n_unique(),
        "disagreements": int(table["quality_flags"].str.count_matches(": disagreement").sum()),
    }
    if arguments.json:
        written = [str(path.absolute()) for path in study.written]
        terminal.show_json(counts | {"written": written, "problems": study.problems})
    elif study.written:
        terminal.show("\n".join(f"{name.title():14}{count:>8,}" for name, count in counts.items()))
        terminal.show_written(study.written)
    else:
        terminal.show("No patient could be harmonised, so nothing was written.")
    return status
