"""`serve` and `users`: its grammar and its handlers, which import what they need on use."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import TYPE_CHECKING

from eyevidence.cli.llm_options import add_llm, llm_of
from eyevidence.cli.options import AddCommand, add_columns, add_model, add_rules, whole
from eyevidence.cli.records import add_workspace, shell_actor, workspace_folder

if TYPE_CHECKING:
    from eyevidence.web.settings import Site
    from eyevidence.workflows.workspace import Workspace

_ROLES = ("viewer", "reviewer", "admin")


def add_commands(command: AddCommand) -> None:
    _add_serving(command("serve", "start the workstation and its HTTP API"))
    _add_users(command("users", "list, add, disable or reset a workspace's users and tokens"))


def _add_site(command: ArgumentParser) -> None:
    add_workspace(command)
    command.add_argument(
        "--database", metavar="URL",
        help="postgresql://…; one with a password belongs in EYEVIDENCE_DATABASE",
    )  # fmt: skip


def _add_serving(command: ArgumentParser) -> None:
    def port(text: str) -> int:
        if not 0 <= int(text) < 2**16:
            raise ArgumentTypeError(f"{text} is not from 0 to {2**16 - 1}")
        return int(text)

    def minutes(text: str) -> float:
        if not float(text) > 0:
            raise ArgumentTypeError(f"{text} is not above 0")
        return float(text)

    add = command.add_argument
    add("--port", metavar="N", type=port, default=8000, help="default 8000; 0 takes a free one")
    _add_site(command)
    add_rules(command)
    add_columns(command)
    add_model(command)
    add("--fhir-server", metavar="URL", help="to send bundles to; token in EYEVIDENCE_FHIR_TOKEN")
    add(
        "--idle-minutes", metavar="N", type=minutes, default=30,
        help="an unused session ends after this long; default %(default)s",
    )  # fmt: skip
    add = command.add_argument_group("other machines (need TLS or a proxy)").add_argument
    add("--host", metavar="ADDRESS", default="127.0.0.1", help="to listen on; default %(default)s")
    add("--name", metavar="HOST", action="append", default=[], help="a name that browsers use")
    add("--tls-cert", metavar="FILE", help="the certificate, in PEM")
    add("--tls-key", metavar="FILE", help="its key; a password goes in EYEVIDENCE_TLS_PASSWORD")
    add("--proxy", metavar="ADDRESS", help="of the HTTPS proxy through which all requests come")
    add_llm(command)
    command.set_defaults(run=_serve)


def _add_users(command: ArgumentParser) -> None:
    actions = command.add_subparsers(dest="action", metavar="ACTION", required=True)

    def action(name: str, purpose: str, is_of_user: bool = True) -> ArgumentParser:
        parser = actions.add_parser(name, help=purpose, description=purpose)
        if is_of_user:
            parser.add_argument("user", metavar="NAME")
        _add_site(parser)
        return parser

    action("list", "every user and token", False)
    adding = action("add", "add a user, and print their generated password")
    adding.add_argument("--role", choices=_ROLES, default="viewer", help="default %(default)s")
    action("role", "change a user's role").add_argument("role", choices=_ROLES)
    action("reset", "print a new generated password, which ends the user's sessions")
    action("disable", "lock a user out, and end their sessions and tokens")
    action("enable", "let a disabled user in again")
    add = action("token", "print a new token that acts as the user").add_argument
    add("--label", metavar="TEXT", required=True, help="what it is for")
    add("--days", metavar="N", type=whole(1), help="default: until it is revoked")
    add("--case", metavar="ID", help="for a home monitor: it only posts this case's measurements")
    action("revoke", "end a token", False).add_argument("token", metavar="ID")
    command.set_defaults(run=_users)


def _site(arguments: Namespace) -> "Site":
    from eyevidence.web.settings import Site

    rules = tuple(getattr(arguments, "rules", ()))
    own = (getattr(arguments, name, None) for name in ("columns", "model"))
    return Site(workspace_folder(arguments).absolute(), arguments.database, rules, *own)


def _serve(arguments: Namespace) -> int:
    from eyevidence.web.server import serve
    from eyevidence.web.settings import Settings

    settings = Settings(
        site=_site(arguments),
        host="127.0.0.1" if arguments.host == "localhost" else arguments.host,
        port=arguments.port,
        idle_minutes=arguments.idle_minutes,
        names=tuple(arguments.name),
        certificate=arguments.tls_cert,
        key=arguments.tls_key,
        proxy=arguments.proxy,
        llm=llm_of(arguments),
        fhir_server=arguments.fhir_server,
    )
    serve(settings)
    return 0


def _users(arguments: Namespace) -> int:
    """A secret is all that goes to standard output, for a script to take."""
    from eyevidence.cli.terminal import complain
    from eyevidence.web.passwords import new_password, set_password

    actor = shell_actor()
    with _site(arguments).open(create=arguments.action == "add") as workspace:
        accounts = workspace.accounts
        match arguments.action:
            case "list":
                _list(workspace)
            case "add" | "reset":
                password = new_password()
                if arguments.action == "add":
                    accounts.add_user(arguments.user, password, arguments.role, actor=actor)
                else:
                    set_password(workspace, arguments.user, password, actor=actor)
                complain(f"The password of {arguments.user}, shown this once:")
                print(password)
            case "role":
                accounts.update_user(arguments.user, role=arguments.role, actor=actor)
            case "disable" | "enable":
                is_active = arguments.action == "enable"
                accounts.update_user(arguments.user, active=is_active, actor=actor)
            case "token":
                limits = {"days": arguments.days, "case_id": arguments.case}
                issued = accounts.add_token(arguments.user, arguments.label, actor=actor, **limits)
                complain(f"Token {issued.credential.id}, shown this once:")
                print(issued.secret)
            case "revoke":
                accounts.revoke_token(arguments.token, actor=actor)
    return 0


def _list(workspace: "Workspace") -> None:
    from eyevidence.cli.terminal import show

    tokens = workspace.accounts.tokens()
    for user in workspace.accounts.users():
        show(f"{user.name}  {user.role}{'' if user.active else '  disabled'}")
        for token in (each for each in tokens if each.user == user.name):
            scope = f", monitor of {token.case_id}" if token.case_id else ""
            until = f", until {token.expires[:10]}" if token.expires else ""
            show(f"  token {token.id}: {token.label}{scope}{until}")
