"""The options that turn a language model on, for every command that words sentences."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from eyevidence.workflows.narration import LanguageModel

_OTHERS = ("model", "server", "roles", "consent", "seconds", "parallel")


def add_llm(command: ArgumentParser) -> None:
    add = command.add_argument_group("language model (off unless --llm is given)").add_argument
    add("--llm", metavar="URL", help="an OpenAI-compatible …/v1; key in EYEVIDENCE_LLM_KEY")
    add(
        "--llm-model", metavar="[ROLE=]NAME", action="append",
        help="for all roles, or for draft, check or refine; default: the server's own",
    )  # fmt: skip
    add("--llm-server", metavar="ROLE=URL", action="append", help="a role's own server")
    add("--llm-roles", metavar="LIST", help="default draft,check,refine; draft alone is fastest")
    add(
        "--llm-consent", action="store_true", default=None,
        help="allow de-identified findings to go to a server that is not on this machine",
    )  # fmt: skip
    add("--llm-seconds", metavar="N", type=float, help="for one report; default 120")
    add("--llm-parallel", metavar="N", type=int, help="requests at once; default 4")


def llm_of(arguments: Namespace) -> "LanguageModel | None":
    """What `add_llm` parsed. Call it before the work starts: it refuses what is wrong."""
    from eyevidence.evidence import UsageError
    from eyevidence.workflows.narration import LanguageModel

    given = {name: getattr(arguments, f"llm_{name}") for name in _OTHERS}
    given = {name: value for name, value in given.items() if value is not None}
    if arguments.llm is None:
        if given:
            raise UsageError(f"--llm-{next(iter(given))} needs --llm URL")
        return None
    models = dict(each.rpartition("=")[::2] for each in given.pop("model", ()))
    urls = dict(each.partition("=")[::2] for each in given.pop("server", ()))
    if "roles" in given:
        given["roles"] = given["roles"].replace(",", " ").split()
    return LanguageModel(arguments.llm, models.pop("", None), urls=urls, models=models, **given)
