"""`batch`: its grammar and its handlers, which import what they need on use."""

from argparse import Namespace

from eyevidence.cli.options import (
    AddCommand,
    add_language,
    add_prevalence,
    add_reading,
    reading_options,
    require_extra,
    whole,
)

_OWN = (
    "lang", "reports", "identified", "fhir", "omop", "workers", "scheduler", "timeout", "key",
)  # fmt: skip
_INTERRUPTED = 130


def add_commands(command: AddCommand) -> None:
    batch = command("batch", "assess a patient per subfolder, or per patient_id of a table")
    add_reading(batch)
    add_prevalence(batch)
    add = batch.add_argument
    add("--out", metavar="DIR", required=True, help="for the results; the same command resumes")
    add_language(batch)
    add(
        "--reports", choices=("none", "html", "all"), default="html",
        help="html, the default, is the physician's page; all is what assess writes",
    )  # fmt: skip
    add("--identified", action="store_true", help="reports name the patients and the files")
    add("--fhir", action="store_true", help="also write a FHIR R4 bundle for each patient")
    add("--omop", action="store_true", help="also write OMOP CDM 5.4 tables")
    add("--key", metavar="FILE", help="the study's secret, as for deidentify")
    add(
        "--timeout", metavar="SECONDS", type=float, default=600,
        help="for one patient; default %(default)s",
    )  # fmt: skip
    where = batch.add_mutually_exclusive_group().add_argument
    where("--workers", metavar="N", type=whole(1), help="default: one for each core")
    where("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")
    batch.set_defaults(run=_run)


def _run(arguments: Namespace) -> int:
    from eyevidence.cli import terminal
    from eyevidence.evidence import UsageError
    from eyevidence.narrative import Voice
    from eyevidence.workflows.batch import batch
    from eyevidence.workflows.options import load_knowledge

    if len(arguments.paths) > 1:
        raise UsageError("batch takes one PATH; put the patients' folders or tables in one folder")
    if arguments.scheduler:
        require_extra("--scheduler", "cluster", ["distributed"])
    options = reading_options(arguments) | {name: getattr(arguments, name) for name in _OWN}
    try:
        done = batch(arguments.paths[0], arguments.out, progress=True, **options)
    except KeyboardInterrupt:
        terminal.complain("Stopped. The same command resumes the run.")
        return _INTERRUPTED
    status = terminal.report_problems(done.problems)
    if arguments.json:
        terminal.show_json(done)
        return status
    say = Voice(load_knowledge(), arguments.lang)
    excluded = done.patients - done.assessed
    title = say("cohort_counts", patients=done.patients, assessed=done.assessed, excluded=excluded)
    counts = {
        **{f"urgency_{key}": count for key, count in done.urgencies.items() if count},
        **{f"excluded_{key}": n for key, n in (done.excluded | done.parts_left_out).items()},
        **({"cohort_resumed": done.resumed} if done.resumed else {}),
    }
    terminal.show_titled_table(title, ([say(key), f"{n:,}"] for key, n in counts.items()))
    terminal.show("\n" + "\n".join(done.written))
    return status
