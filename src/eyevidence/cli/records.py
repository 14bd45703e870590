"""The workspace's upkeep: its grammar and its handlers, which import what they need on use."""

import getpass
import os
import re
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from eyevidence.cli.options import AddCommand, whole

if TYPE_CHECKING:
    from eyevidence.workflows.workspace import Workspace

PASSPHRASE_VARIABLE = "EYEVIDENCE_PASSPHRASE"


def add_commands(command: AddCommand) -> None:
    auditing = command("audit", "list a workspace's audit log, or verify it")
    add = auditing.add_argument
    add("action", nargs="?", choices=("list", "verify"), default="list")
    add("--case", metavar="ID", help="only the entries of this case")
    add("--by", metavar="USER", help="only the entries of this user")
    add("--limit", metavar="N", type=whole(1), default=50, help="the last N; default %(default)s")
    add("--head", metavar="NUMBER:HASH", help="verify: a head that you noted down earlier")
    add("--json", action="store_true", help="print JSON alone")

    asked = f"the passphrase is asked for, or read from {PASSPHRASE_VARIABLE}"
    saving = command("backup", "write a workspace to one encrypted file")
    saving.add_argument("file", metavar="FILE", help=f"a new file; {asked}")
    restoring = command("restore", "fill an empty workspace from a backup")
    restoring.add_argument("file", metavar="FILE", help=f"a backup; {asked}")

    erasing = command("erase", "erase a patient's case from a workspace, for good")
    erasing.add_argument("case", metavar="ID", help="the case's id")
    erasing.add_argument(
        "--yes", action="store_true", help="do it; otherwise only show whose it is"
    )

    exporting = command("cohort", "export a workspace's signed cases as a training cohort")
    add = exporting.add_argument
    add("--out", metavar="DIR", required=True, help="a new or empty folder")
    add("--key", metavar="FILE", help="the study's secret key, as for deidentify")

    handlers = _audit, _back_up, _restore, _erase, _export_cohort
    for each, run in zip((auditing, saving, restoring, erasing, exporting), handlers, strict=True):
        add_workspace(each)
        each.set_defaults(run=run)


def add_workspace(command: ArgumentParser) -> None:
    command.add_argument(
        "--workspace", metavar="DIR",
        help="default: one in your own data folder. For PostgreSQL, also set EYEVIDENCE_DATABASE",
    )  # fmt: skip


def workspace_folder(arguments: Namespace) -> Path:
    from platformdirs import user_data_path

    return Path(arguments.workspace or user_data_path("eyevidence") / "workspace")


def _opened(arguments: Namespace, create: bool = False) -> "Workspace":
    from eyevidence.workflows.workspace import Workspace

    return Workspace(workspace_folder(arguments), create=create)


def shell_actor() -> str:
    """The computer's account, marked so that it is taken for no user of the workspace."""
    return re.sub(r"\W", "_", getpass.getuser())[:50] + "@shell"


def _passphrase(is_new: bool) -> str:
    from eyevidence.evidence import UsageError

    if given := os.environ.get(PASSPHRASE_VARIABLE):
        return given
    if not sys.stdin.isatty():
        raise UsageError(f"set {PASSPHRASE_VARIABLE}, or run this in a terminal")
    typed = getpass.getpass("Passphrase: ")
    if is_new and getpass.getpass("Again: ") != typed:
        raise UsageError("the two passphrases differ")
    return typed


def _audit(arguments: Namespace) -> int:
    from eyevidence.cli import terminal

    with _opened(arguments) as workspace:
        if arguments.action == "verify":
            found = workspace.verify_audit(arguments.head)
            if arguments.json:
                terminal.show_json(found)
            elif found.ok:
                terminal.show(f"The log is whole: {found.entries:,} entries.\nHead: {found.head}")
            if not found.ok:
                terminal.complain(f"The log does not verify: {found.fault}")
            return int(not found.ok)
        entries = workspace.audit(case_id=arguments.case, by=arguments.by, limit=arguments.limit)
    if arguments.json:
        terminal.show_json(entries)
    else:
        header = "entry", "time", "user", "action", "case", "version", "detail"
        cells = (
            (e.number, e.at, e.actor, e.action, e.case_id, e.version, e.detail) for e in entries
        )
        rows = [[str(cell or "") for cell in row] for row in cells]
        terminal.show_titled_table("Audit log", [header, *reversed(rows)])
    return 0


def _back_up(arguments: Namespace) -> int:
    from eyevidence.cli import terminal

    with _opened(arguments) as workspace:
        workspace.backup(arguments.file, _passphrase(is_new=True), actor=shell_actor())
    terminal.show(f"Wrote {arguments.file}. Without the passphrase nobody can open it.")
    return 0


def _restore(arguments: Namespace) -> int:
    from eyevidence.cli import terminal

    passphrase = _passphrase(is_new=False)
    with _opened(arguments, create=True) as workspace:
        made = workspace.restore(arguments.file, passphrase, actor=shell_actor())
        found = workspace.verify_audit()
    terminal.show(f"Restored the backup of {made}. Erase again whoever was erased since.")
    if not found.ok:
        terminal.complain(f"Its log does not verify: {found.fault}")
    return int(not found.ok)


def _erase(arguments: Namespace) -> int:
    from eyevidence.cli import terminal
    from eyevidence.evidence import UsageError

    with _opened(arguments) as workspace:
        if not arguments.yes:
            view = workspace.case(arguments.case, actor=shell_actor())
            who = view.summary.patient
            terminal.show(
                " · ".join(filter(None, (view.summary.id, who.name, who.id, who.birth_date)))
            )
            if view.related:
                terminal.show(f"Other cases with this patient ID: {', '.join(view.related)}")
            raise UsageError("nothing was erased; add --yes to erase this case for good")
        related = workspace.erase(arguments.case, actor=shell_actor())
    terminal.show(f"Erased {arguments.case}. Earlier backups and exports still hold it.")
    if related:
        terminal.show(f"Not erased, with the same patient ID: {', '.join(related)}")
    return 0


def _export_cohort(arguments: Namespace) -> int:
    from eyevidence.cli import terminal

    with _opened(arguments) as workspace:
        cohort = workspace.export_cohort(arguments.out, key=arguments.key, actor=shell_actor())
    written = {"patients": cohort.patients} | cohort.rows
    for title, counts in ((f"Written to {arguments.out}", written), ("Left out", cohort.left_out)):
        if counts:
            rows = [(name.replace("_", " "), f"{count:,}") for name, count in counts.items()]
            terminal.show_titled_table(title, rows)
    return 0
