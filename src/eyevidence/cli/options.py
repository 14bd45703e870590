"""Options that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable
from typing import Any

# Adds a command, given its name, its purpose and any other spellings.
AddCommand = Callable[..., ArgumentParser]


def add_images(command: ArgumentParser) -> None:
    command.add_argument("paths", metavar="PATH", nargs="+", help="a file or a folder")
    command.add_argument("--json", action="store_true", help="print JSON alone")
    command.add_argument(
        "--eye", metavar="OD|OS[=PATH]", action="append", default=[],
        help="the eye of images that name none: of all, or of one file or folder",
    )  # fmt: skip
    command.add_argument("--date", metavar="DATE", help="the date of images that have none")
    command.add_argument(
        "--scale", metavar="ACROSS,DOWN[,BETWEEN]",
        help="µm per pixel of scans that give none; with BETWEEN, numbered B-scans are one raster",
    )  # fmt: skip
    command.add_argument(
        "--modality", metavar="oct|angiography|slo|ultrasound",
        help="what images show, where that cannot be told",
    )  # fmt: skip


def add_reading(command: ArgumentParser) -> None:
    add_images(command)
    add_model(command)
    command.add_argument(
        "--term", dest="terms", metavar="PHRASE", action="append", default=[],
        help="a phrase of your own to find in notes",
    )  # fmt: skip
    add_table_reading(command)


def reading_options(arguments: Namespace) -> dict[str, Any]:
    """What `add_reading` and `add_prevalence` parsed, as the Python API takes it."""
    from eyevidence.evidence import UsageError

    given = {tuple(each.partition("=")[::2]) for each in arguments.eye}
    eyes = {path: eye for eye, path in given}
    if len(eyes) < len(given) or ("" in eyes and len(eyes) > 1):
        raise UsageError("give one --eye for all images, or one --eye OD=PATH for each path")
    names = ("rules", "columns", "date_order", "date", "scale", "modality", "model", "terms",
             "prevalence")  # fmt: skip
    options = {name: getattr(arguments, name) for name in names if name in arguments}
    return options | {"eye": eyes.get("", eyes)}


def add_rules(command: ArgumentParser, dest: str = "rules") -> None:
    command.add_argument(
        "--rules", dest=dest, metavar="DIR", action="append", default=[],
        help="a folder of YAML that adds or overrides rules",
    )  # fmt: skip


def add_table_reading(command: ArgumentParser) -> None:
    add_columns(command)
    add_date_order(command)
    add_rules(command)


def add_model(command: ArgumentParser) -> None:
    command.add_argument("--model", metavar="DIR", help="a model that `train` wrote")


def add_columns(command: ArgumentParser) -> None:
    command.add_argument("--columns", metavar="MAP.yaml", help="what a table's own headers mean")


def add_date_order(command: ArgumentParser) -> None:
    command.add_argument("--date-order", choices=("dmy", "mdy"), help="how to read 03/04/2025")


def add_language(command: ArgumentParser, purpose: str = "default %(default)s") -> None:
    command.add_argument("--lang", choices=("en", "zh"), default="en", help=purpose)


def add_prevalence(command: ArgumentParser) -> None:
    def share(text: str) -> float:
        return float(text[:-1]) / 100 if text.endswith("%") else float(text)

    command.add_argument(
        "--prevalence", metavar="P", type=share,
        help="the share of eyes with AMD among those you photograph, such as 0.08 or 8%%",
    )  # fmt: skip


def whole(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not least <= int(text) < 2**31:
            raise ArgumentTypeError(f"{text} is not from {least} to {2**31 - 1}")
        return int(text)

    return whole_number


def require_research_extra(command: str) -> None:
    require_extra(command, "research", ("sklearn", "lifelines", "optuna", "tqdm"))


def require_extra(command: str, extra: str, libraries: Iterable[str]) -> None:
    from importlib.util import find_spec

    from eyevidence.evidence import UsageError

    for library in libraries:
        if find_spec(library) is None:
            raise UsageError(f'{command} needs {library}: run pip install ".[{extra}]" in a clone')
