"""The ways in which a request to a workspace fails. Each leaves the workspace as it was."""

from eyevidence.evidence import UsageError


class NotFound(UsageError):
    """No such case, version, file, user or token."""


class BadInput(UsageError):
    """A file, value or option cannot be used."""


class Conflict(UsageError):
    """The request does not fit what is stored."""


class Stale(Conflict):
    """The case has a newer version than the one expected, or that one has been decided."""


class WrongPatient(Conflict):
    """The files name someone other than the case's patient."""


class Damaged(Exception):
    """Stored content does not match its hash."""
