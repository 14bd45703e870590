"""The server's log: faults, with where they arose and never what they said."""

import logging
import traceback
from typing import Any

log = logging.getLogger("eyevidence")


class _WithoutMessages(logging.Formatter):
    def formatException(self, ei: Any) -> str:
        """An exception's message can quote a patient's file or a row of the database."""
        lines: list[str] = []
        error = ei[1]
        while error and len(lines) < 1000:
            lines += [f"{type(error).__name__}\n", *traceback.format_tb(error.__traceback__)]
            error = error.__cause__ or error.__context__
        return "".join(lines).rstrip()


def start_log() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutMessages("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
