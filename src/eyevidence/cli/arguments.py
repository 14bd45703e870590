"""The command line's grammar."""

from argparse import ArgumentParser, RawDescriptionHelpFormatter

from eyevidence import __version__
from eyevidence.cli import (
    asking,
    batch,
    commands,
    deidentify,
    evaluation,
    exchange,
    harmonise,
    language_model,
    records,
    reference,
    research,
    scans,
    serving,
)

# In the order of `--help`. Each handler imports what it needs when it runs.
_MODULES = (
    commands, asking, batch, serving, records, exchange, deidentify, harmonise, scans,
    research, evaluation, language_model, reference,
)  # fmt: skip
_EPILOG = """\
To start:
  eyevidence demo                            a generated patient
  eyevidence assess FOLDER --out reports     one patient's files
  eyevidence batch FOLDER --out results      many patients
  eyevidence serve                           the same in a browser

Each command has its own --help.
Exit status: 0 all read; 1 some input could not be used; 2 wrong usage."""


def parser() -> ArgumentParser:
    root = ArgumentParser(
        prog="eyevidence",
        description="Explainable eye-care decision support. Research use; not a medical device.",
        usage="%(prog)s COMMAND ...   (--help lists the commands)",
        epilog=_EPILOG,
        formatter_class=RawDescriptionHelpFormatter,
    )
    root.add_argument("--version", action="version", version=f"eyevidence {__version__}")
    parsers = root.add_subparsers(prog=root.prog, dest="command", required=True, metavar="COMMAND")

    def command(name: str, purpose: str, *aliases: str) -> ArgumentParser:
        return parsers.add_parser(name, help=purpose, description=purpose, aliases=aliases)

    for module in _MODULES:
        module.add_commands(command)
    return root
