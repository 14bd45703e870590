"""`export`: its grammar and its handlers, which import what they need on use."""

from argparse import Namespace

from eyevidence.cli.options import (
    AddCommand,
    add_language,
    add_prevalence,
    add_reading,
    reading_options,
)


def add_commands(command: AddCommand) -> None:
    export = command("export", "write a FHIR R4 bundle, or OMOP CDM 5.4 tables")
    formats = export.add_subparsers(dest="format", required=True, metavar="FORMAT")
    fhir = formats.add_parser("fhir", help="one patient's facts, conclusions and report")
    omop = formats.add_parser("omop", help="one patient, or one per subfolder or patient ID")
    for each, run in ((fhir, _fhir), (omop, _omop)):
        add_reading(each)
        add_prevalence(each)
        each.add_argument("--study-id", metavar="ID", help="default: from the files' content")
        each.set_defaults(run=run)
    fhir.add_argument("--out", metavar="DIR|FILE.json", help="where to write the bundle")
    fhir.add_argument(
        "--send", metavar="URL", help="a FHIR server's base; its token is $EYEVIDENCE_FHIR_TOKEN"
    )
    add_language(fhir)
    fhir.add_argument("--identified", action="store_true", help="name the patient and the files")
    omop.add_argument("--out", metavar="DIR", required=True, help="for one CSV file per table")
    omop.add_argument("--key", metavar="FILE", help="the study's secret, as for deidentify")


def _fhir(arguments: Namespace) -> int:
    from eyevidence.cli import terminal
    from eyevidence.evidence import UsageError
    from eyevidence.reports.fhir.sending import check_server
    from eyevidence.workflows import exchange
    from eyevidence.workflows.assessment import assess

    if not (arguments.out or arguments.send or arguments.json):
        raise UsageError("say where the bundle goes: --out, --send or --json")
    if arguments.send:
        check_server(arguments.send)
    options = reading_options(arguments)
    result = assess(arguments.paths, study_id=arguments.study_id, **options)
    status = terminal.report_problems(result.problems)
    if not result.case.facts:
        terminal.complain("Nothing was exported.")
        return 1
    bundle = exchange.to_fhir(result, lang=arguments.lang, identified=arguments.identified)
    tell = terminal.complain if arguments.json else terminal.show
    if arguments.out:
        stem = result.study_id + "_identified" * arguments.identified
        tell(str(exchange.write_bundle(bundle, arguments.out, stem)))
    if arguments.json:
        terminal.show_json(bundle)
    if arguments.send:
        try:
            receipt = exchange.send_fhir(bundle, arguments.send)
        except exchange.SendError as error:
            terminal.complain(f"eyevidence: {error}")
            return 1
        tell(f"Sent {result.study_id}: {receipt.created} resources new, {receipt.updated} known.")
    return status


def _omop(arguments: Namespace) -> int:
    from eyevidence.cli import terminal
    from eyevidence.workflows.exchange.study import export_study

    options = reading_options(arguments)
    export, problems = export_study(
        arguments.paths, arguments.out, study_id=arguments.study_id, key=arguments.key, **options
    )
    status = terminal.report_problems(problems)
    if arguments.json:
        terminal.show_json(
            {
                "files": list(map(str, export.files)),
                "rows": export.rows,
                "left_out": export.left_out,
            }
        )
    elif export.files:
        rows = ([file.name, f"{export.rows[file.stem]:,}"] for file in export.files)
        terminal.show_titled_table(f"Rows written to {arguments.out}", rows)
    else:
        terminal.show("Nobody could be exported, so nothing was written.")
    return status
