"""`eyevidence evaluate`: its grammar and its handlers, which import what they need on use."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from eyevidence.cli.llm_options import add_llm, llm_of
from eyevidence.cli.options import (
    AddCommand,
    add_language,
    add_table_reading,
    require_research_extra,
    whole,
)

if TYPE_CHECKING:
    from eyevidence.evidence import Problem
    from eyevidence.reports.blocks import Table

_DAYS = (0, 120)


def add_commands(command: AddCommand) -> None:
    evaluate = command("evaluate", "measure a model against outcomes and baselines")
    evaluate.set_defaults(run=_evaluate)
    subjects = evaluate.add_subparsers(dest="subject", required=True, metavar="WHAT")
    purpose = "score your own predictions, ratings or masks"
    _add_predictions(subjects.add_parser("predictions", help=purpose, description=purpose))
    purpose = "cross-validate the 12-month forecast against baselines and ablations"
    _add_amd_outcome(subjects.add_parser("amd-outcome", help=purpose, description=purpose))
    purpose = "compare two graders' outlines and labels, and list the cases to adjudicate"
    _add_graders(subjects.add_parser("graders", help=purpose, description=purpose))
    purpose = "score a language model's sentences: hallucinations, citations and reading level"
    _add_narratives(subjects.add_parser("narratives", help=purpose, description=purpose))
    for subject in subjects.choices.values():
        add = subject.add_argument
        add("--out", metavar="DIR", required=True, help="write the HTML and JSON reports here")
        add("--json", action="store_true", help="print JSON alone")
        add("--seed", metavar="N", type=whole(0), default=0, help="default %(default)s")
        add(
            "--samples", metavar="N", type=whole(0), default=1000,
            help="bootstrap samples; default %(default)s, and 0 gives no intervals",
        )  # fmt: skip


def _add_predictions(command: ArgumentParser) -> None:
    command.set_defaults(measure=_predictions)
    add = command.add_argument
    add("table", metavar="TABLE.csv", help="CSV or Excel, with a row per prediction")
    add("--label", metavar="COL", help="the outcome: 0/1, true/false or yes/no")
    add("--positive", metavar="VALUE", help="the label that counts as positive, if it is another")
    add(
        "--score", dest="scores", metavar="COL", action="extend", nargs="+", default=[],
        help="a risk or a marker, higher where the outcome is likelier; several are compared",
    )  # fmt: skip
    add("--time", metavar="COL", help="time to the event or to censoring, for the C-index")
    add("--patient", metavar="COL", help="default: patient_id, if there is one")
    add(
        "--by", metavar="COL", action="extend", nargs="+", default=[],
        help="subgroups; default: age, age_band, sex, gender and device, where present",
    )  # fmt: skip
    add("--split", metavar="COL", help="train, validation and test, or fold numbers")
    add("--raters", metavar="COL", nargs=2, default=[], help="two raters' grades, for Cohen's κ")
    add("--weights", choices=("linear", "quadratic"), help="weigh κ for ordered grades")
    add(
        "--masks", metavar=("TRUTH", "PREDICTED"), nargs=2, default=[],
        help="two columns of mask files, relative to the table, for Dice",
    )  # fmt: skip


def _add_graders(command: ArgumentParser) -> None:
    command.set_defaults(measure=_graders)
    add = command.add_argument
    add("table", metavar="TABLE.csv|FOLDER", help="a row per case, or the first grader's outlines")
    add("second", metavar="FOLDER", nargs="?", help="the second grader's outlines")
    add(
        "--masks", metavar="COL", nargs=2, default=[],
        help="two columns of label images or LabelMe files, relative to the table",
    )  # fmt: skip
    add(
        "--labels", metavar="COL", nargs=2, action="append", default=[],
        help="two columns of answers to one question; may be repeated",
    )  # fmt: skip
    add("--weights", choices=("linear", "quadratic"), help="weigh κ for ordered grades")
    add("--case", metavar="COL", help="default: case, case_id or file, if there is one")
    add("--patient", metavar="COL", help="default: patient_id, if there is one")


def _add_narratives(command: ArgumentParser) -> None:
    command.set_defaults(measure=_narratives)
    add = command.add_argument
    add("paths", metavar="PATH", nargs="+", help="JSON reports, or cases: a subfolder each")
    add_language(command, "for cases; default %(default)s")
    add("--labels", dest="table", metavar="JUDGED.csv", help="a judge_*.csv that was filled in")
    add(
        "--replies", metavar="FILE", help="keep one model's replies here, to resume or repeat a run"
    )
    add_table_reading(command)
    add_llm(command)


def _add_amd_outcome(command: ArgumentParser) -> None:
    command.set_defaults(measure=_amd_outcome)
    add = command.add_argument
    add("table", metavar="COHORT.csv", help="a row per visit, as for predict")
    add(
        "--at-day", dest="days", metavar="D", type=int, action="append",
        help=f"a prediction day; may be repeated; default {_DAYS[0]} and {_DAYS[1]}",
    )  # fmt: skip
    add(
        "--trials", metavar="N", type=whole(1), default=15,
        help="of the search that tunes boosting in each fold; default %(default)s",
    )  # fmt: skip
    add_table_reading(command)


def _evaluate(arguments: Namespace) -> int:
    from eyevidence.cli import terminal
    from eyevidence.evidence import UnusableInput, UsageError

    if arguments.subject != "narratives":
        require_research_extra("evaluate")
    # Found now, and not after minutes of work.
    if Path(arguments.out).is_file():
        raise UsageError(f"{arguments.out}: --out names a file, not a folder")
    try:
        problems = arguments.measure(arguments)
    except UnusableInput as error:
        terminal.complain(f"{arguments.table}: {error}")
        return 1
    return terminal.report_problems(problems)


def _predictions(arguments: Namespace) -> "list[Problem]":
    from eyevidence.evaluation.predictions import Request, evaluate_table, report

    request = Request(**{name: getattr(arguments, name) for name in Request.__struct_fields__})
    result, data = evaluate_table(Path(arguments.table), request)
    written = report.write_report(result, data, Path(arguments.out))
    lines = [" · ".join(report.counts(result)), *result.notes]
    _show(arguments, result, lines, report.tables(result), written)
    return result.problems


def _graders(arguments: Namespace) -> "list[Problem]":
    from eyevidence.evaluation.graders import compare_graders, report

    names = "masks", "labels", "case", "patient", "weights", "samples", "seed"
    options = {name: getattr(arguments, name) for name in names}
    result = compare_graders(arguments.table, arguments.second, **options)
    written = report.write_report(result, Path(arguments.out))
    lines = [" · ".join(report.counts(result)), *result.notes]
    _show(arguments, result, lines, report.tables(result), written)
    return result.problems


def _narratives(arguments: Namespace) -> "list[Problem]":
    from msgspec.structs import replace
    from tqdm import tqdm

    from eyevidence.evaluation.narratives import cases, evaluate_narratives, report
    from eyevidence.evaluation.narratives.labels import read_labels
    from eyevidence.evidence import Problem, UsageError
    from eyevidence.workflows.options import read_options

    llm = llm_of(arguments)
    labels, unlabelled = read_labels(Path(arguments.table)) if arguments.table else (None, [])
    options = read_options(arguments.rules, arguments.columns, arguments.date_order)
    if not llm and (files := cases.report_files(arguments.paths)):
        reports, problems = cases.read_reports(files, options.knowledge)
    else:
        replies = cases.SavedReplies(Path(arguments.replies)) if arguments.replies else None
        results, problems = cases.read_cases(arguments.paths, options)
        llm = replace(llm, persistent=True) if llm else None
        progress = tqdm(results, unit="case", disable=None, leave=False)
        reports = [cases.narrated(each, arguments.lang, llm, replies) for each in progress]
    if not (reports or problems):
        raise UsageError("found no JSON report and no case that can be assessed")
    problems += [Problem(arguments.table, message) for message in unlabelled]
    if reports:
        result = evaluate_narratives(reports, labels, arguments.samples, arguments.seed)
        written = report.write_report(result, reports, problems, Path(arguments.out))
        lines = [" · ".join(report.counts(result)), *report.notes(result)]
        _show(arguments, result, lines, report.tables(result), written)
    return problems


def _amd_outcome(arguments: Namespace) -> "list[Problem]":
    from eyevidence.evidence import Problem, UnusableInput
    from eyevidence.readers.cohort import read_cohort
    from eyevidence.training import comparison_report as report
    from eyevidence.training.comparison import Options, compare
    from eyevidence.workflows.options import read_options

    reading = read_options(arguments.rules, arguments.columns, arguments.date_order)
    cohort = read_cohort(arguments.table, reading)
    problems = [Problem(arguments.table, message) for message in cohort.problems if message]
    usable = cohort.usable
    if not usable.any():
        raise UnusableInput(f"no eye can be used; {problems[0].message}")
    days = sorted(set(arguments.days or _DAYS))
    options = Options(days, arguments.seed, arguments.samples, arguments.trials)
    visits, patients = cohort.visits.select(usable), cohort.people[usable].astype(str)
    result, plotted = compare(visits, patients, reading.knowledge, options)
    result.problems = problems
    written = report.write_report(result, plotted, Path(arguments.out))
    lines = [" · ".join(report.counts(result)), *result.notes]
    _show(arguments, result, lines, report.tables(result), written)
    return problems


def _show(
    arguments: Namespace,
    result: object,
    lines: list[str],
    tables: "Iterable[tuple[str, Table]]",
    written: list[Path],
) -> None:
    from eyevidence.cli import terminal
    from eyevidence.evaluation.page import texts

    if arguments.json:
        terminal.show_json(result)
        return
    terminal.show("\n".join(lines))
    for title, table in tables:
        terminal.show_titled_table(title, texts(table))
    terminal.show_written(written)
