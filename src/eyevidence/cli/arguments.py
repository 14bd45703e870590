"""The command line's grammar."""

from argparse import ArgumentParser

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
    commands, harmonise, scans, deidentify, asking, batch, exchange, serving, records,
    language_model, research, evaluation, reference,
)  # fmt: skip


def parser() -> ArgumentParser:
    root = ArgumentParser(
        prog="eyevidence",
        description="Explainable eye-care decision support. Research use; not a medical device.",
        epilog="Exit status: 0 all read; 1 some input could not be used; 2 wrong usage.",
    )
    root.add_argument("--version", action="version", version=f"eyevidence {__version__}")
    parsers = root.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, purpose: str, *aliases: str) -> ArgumentParser:
        return parsers.add_parser(name, help=purpose, description=purpose, aliases=aliases)

    for module in _MODULES:
        module.add_commands(command)
    return root
