"""The two ways a request goes wrong."""

import re

_QUOTED = re.compile("“[^”]*”")
_LONGEST_QUOTE = 40


class UnusableInput(Exception):
    """A file or value cannot be used. It becomes a `Problem`, and the rest is still processed."""


class Unrecognised(UnusableInput):
    """A sound file that shows something which no reader takes."""


class UnknownPicture(Unrecognised):
    """An image file of no known kind, which may have been meant as a fundus photograph."""


class UsageError(Exception):
    """An option, what-if or rule file is wrong, so nothing is processed."""


def quote(text: object) -> str:
    """Mark text from a user's file within a message, so that `redact` can take it out again."""
    plain = " ".join(str(text).replace("”", '"').split())
    return f"“{plain[:_LONGEST_QUOTE]}{'…' if len(plain) > _LONGEST_QUOTE else ''}”"


def redact(message: str) -> str:
    """Drop what `quote` marked: a misplaced cell can hold a name."""
    return _QUOTED.sub("“…”", message)
