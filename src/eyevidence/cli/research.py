"""`predict` and `train`: their grammar and their handlers, which import what they need on use."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

import eyevidence
from eyevidence.cli.options import (
    AddCommand,
    add_prevalence,
    add_table_reading,
    require_extra,
    require_research_extra,
    whole,
)

if TYPE_CHECKING:
    from eyevidence.evidence import Problem
    from eyevidence.workflows.prediction.table import Predictions

_INTERRUPTED = 130
# Apache 2.0, English and Chinese, and of the family that `llm serve` starts.
_DEFAULT_BASE = "Qwen/Qwen3-1.7B"


def add_commands(command: AddCommand) -> None:
    predicting = command("predict", "run a fitted model over a cohort")
    predicting.set_defaults(run=_predict)
    add = predicting.add_argument
    add(
        "name",
        metavar="MODEL",
        choices=("amd-outcome", "amd-photo", "cornea-maps", "oct-lesions"),
        help="%(choices)s",
    )
    _add_cohort(predicting)
    add("--out", metavar="OUT.csv", required=True, help="a row per eye or photograph")
    add(
        "--at-day", metavar="D", type=int,
        help="use visits up to day D, 0 to 364; default: each eye's last visit in that range",
    )  # fmt: skip
    add("--model", metavar="DIR", help="a model that `train` wrote; default: the shipped one")
    add_prevalence(predicting)
    add("--json", action="store_true", help="print the drift check and the problems as JSON")

    training = command("train", "fit a model on a cohort, and write its model card")
    training.set_defaults(run=_train)
    add = training.add_argument
    trainable = (
        "amd-outcome",
        "late-amd",
        "amd-photo",
        "photo-gate",
        "cornea-maps",
        "oct-lesions",
        "fusion",
        "narrator",
    )
    add("name", metavar="MODEL", choices=trainable, help="%(choices)s")
    _add_cohort(training, "; for narrator, a folder of approved JSON reports")
    add("--out", metavar="DIR", required=True, help="a new folder, or an interrupted run's")
    add("--about", metavar="TEXT", default="", help="the data's source and terms, for the card")
    add("--config", metavar="NAME", help="an image model's configuration; default: the shipped one")
    add(
        "--steps",
        metavar="N",
        type=whole(1),
        help="an image network's or narrator's training steps",
    )
    add(
        "--base", metavar="NAME",
        help=f"narrator: a Hugging Face model or its folder; default {_DEFAULT_BASE}",
    )  # fmt: skip
    add("--text", metavar="DIR", help="narrator: a folder of text to pre-train on first")
    add("--text-steps", metavar="N", type=whole(1), help="narrator: default one pass over the text")
    for flag, least, default, purpose in (
        ("--seed", 0, 0, "of the splits, the search and the resampling"),
        ("--trials", 1, 30, "the most that the search may take"),
        ("--samples", 0, 500, "bootstrap samples for the card"),
    ):
        purpose += "; default %(default)s"
        add(flag, metavar="N", type=whole(least), default=default, help=purpose)


def _add_cohort(command: ArgumentParser, more: str = "") -> None:
    purpose = f"CSV or Excel, with a row per visit, or naming images{more}"
    command.add_argument("cohort", metavar="COHORT.csv", help=purpose)
    add_table_reading(command)


def _predict(arguments: Namespace) -> int:
    from eyevidence.cli import terminal
    from eyevidence.evidence import Problem, UnusableInput

    names = ("at_day", "model", "rules", "columns", "date_order", "prevalence")
    options = {name: getattr(arguments, name) for name in names}
    try:
        predictions = eyevidence.predict(arguments.name, arguments.cohort, **options)
    except UnusableInput as error:
        problems = [Problem(arguments.cohort, str(error))]
        if arguments.json:
            terminal.show_json({"output": None, "drift": None, "problems": problems})
        return terminal.report_problems(problems)
    written = predictions.write(arguments.out)
    drift, problems = predictions.drift, predictions.problems
    if arguments.json:
        shifts = drift and {"alarm": drift.alarm, "shifts": drift.shifts}
        terminal.show_json({"output": str(written), "drift": shifts, "problems": problems})
    else:
        terminal.show(_summary(predictions))
        terminal.show_written([written])
    if drift and drift.alarm:
        shifted = (f"{s.concept} ({s.index:.2f}, limit {s.limit:.2f})" for s in drift.drifted)
        terminal.complain(
            f"Drift alarm: this cohort differs from the training cohort in {', '.join(shifted)}. "
            "The forecasts may not hold for it."
        )
    return terminal.report_problems(problems)


def _summary(predictions: "Predictions") -> str:
    table = predictions.table
    if not predictions.drift:
        return f"Rows scored: {table[table.columns[1]].count():,} of {table.height:,}."
    line = (
        f"Eyes forecast: {table['va_12m'].count():,} of {table.height:,}. "
        f"Outside the training cohort: {table['outside'].count():,}."
    )
    if not predictions.drift.shifts:
        return f"{line} Too few to compare with it as a whole."
    return line if predictions.drift.alarm else f"{line} As a whole, they resemble it."


def _train(arguments: Namespace) -> int:
    from eyevidence.cli import terminal
    from eyevidence.evidence import Problem, UnusableInput

    fit = _train_narrator if arguments.name == "narrator" else _train_on_cohort
    try:
        written, problems = fit(arguments)
    except UnusableInput as error:
        return terminal.report_problems([Problem(arguments.cohort, str(error))])
    except KeyboardInterrupt:
        terminal.complain("Interrupted. The same command resumes the run.")
        return _INTERRUPTED
    terminal.show("\n".join(map(str, written)))
    return terminal.report_problems(problems)


def _train_on_cohort(arguments: Namespace) -> "tuple[list[Path], list[Problem]]":
    from eyevidence.evidence import UsageError
    from eyevidence.workflows.options import read_options

    if arguments.base or arguments.text or arguments.text_steps:
        raise UsageError("--base, --text and --text-steps are for narrator")
    require_research_extra("train")
    if arguments.name in ("amd-photo", "photo-gate", "oct-lesions"):
        require_extra(f"train {arguments.name}", "neural", ("torch", "timm", "onnxscript"))
    if arguments.name == "fusion":
        require_extra("train fusion", "neural", ("torch", "onnx"))
    from eyevidence.training import runs

    # By name alone: a card is passed on, and a full path can name a person.
    given = [("--rules", folder) for folder in arguments.rules]
    given += [("--columns", arguments.columns), ("--date-order", arguments.date_order)]
    run = runs.Run(
        arguments.name,
        Path(arguments.cohort),
        Path(arguments.out),
        read_options(arguments.rules, arguments.columns, arguments.date_order),
        seed=arguments.seed,
        trials=arguments.trials,
        samples=arguments.samples,
        about=arguments.about,
        config=arguments.config,
        steps=arguments.steps,
        flags=tuple(word for flag, value in given if value for word in (flag, Path(value).name)),
    )
    return runs.train(run)


def _train_narrator(arguments: Namespace) -> "tuple[list[Path], list[Problem]]":
    from eyevidence.evidence import UsageError
    from eyevidence.workflows.options import load_knowledge

    if arguments.config:
        raise UsageError("narrator has no --config; --base names its model")
    if arguments.text_steps and not arguments.text:
        raise UsageError("--text-steps needs --text")
    require_extra("train narrator", "narrator", ("torch", "transformers", "peft", "gguf"))
    from eyevidence.training.narrator import run

    same = ("text_steps", "steps", "seed", "samples", "about")
    return run.train(
        run.Run(
            Path(arguments.cohort),
            Path(arguments.out),
            arguments.base or _DEFAULT_BASE,
            load_knowledge(arguments.rules),
            Path(arguments.text) if arguments.text else None,
            **{name: getattr(arguments, name) for name in same},
        )
    )
