"""The workspace's upkeep: its grammar and its handlers, which import what they need on use."""

from eyevidence.cli.options import AddCommand


def add_commands(command: AddCommand) -> None:
    """Each command names its handler with `set_defaults(run=…)`."""
