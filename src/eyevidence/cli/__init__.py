"""The `eyevidence` command."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence

from eyevidence.cli.arguments import parser

WRONG_USAGE = 2
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def main(argv: Sequence[str] | None = None) -> int:
    # Nearly all that a command makes lives to its end, so looking for cycles is wasted time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    arguments = parser().parse_args(argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    # Imported after parsing, so that `--help` and mistakes are answered at once.
    from eyevidence.cli import terminal
    from eyevidence.evidence import UsageError

    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except UsageError as error:
        terminal.complain(f"eyevidence: {error}")
        return WRONG_USAGE
    except BrokenPipeError:
        # The reader, such as `head`, has what it wanted.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
