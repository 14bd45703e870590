"""`llm`: its grammar and its handlers, which import what they need on use."""

import signal
from argparse import Namespace

from eyevidence.cli.options import AddCommand, whole

# Its makers' own file: 2.5 GB, Apache 2.0, English and Chinese, and small enough for a laptop.
_DEFAULT_MODEL = "Qwen/Qwen3-4B-GGUF:Q4_K_M"


def add_commands(command: AddCommand) -> None:
    local = command("llm", "run a language model on this machine")
    purpose = "start llama.cpp's server on loopback, and print the URL for --llm"
    actions = local.add_subparsers(required=True, metavar="ACTION")
    serving = actions.add_parser("serve", help=purpose, description=purpose)
    add = serving.add_argument
    add(
        "model", metavar="MODEL", nargs="?", default=_DEFAULT_MODEL,
        help="a Hugging Face name, a folder that `train narrator` wrote, or a GGUF file; "
        "default %(default)s, a download of 2.5 GB",
    )  # fmt: skip
    add("--port", metavar="N", type=whole(0), default=8080, help="0 for any; default %(default)s")
    add("--threads", metavar="N", type=whole(1), help="default: one for each core")
    serving.set_defaults(run=serve)


def serve(arguments: Namespace) -> int:
    from eyevidence.cli import terminal
    from eyevidence.workflows.local_model import serve_model

    # A service manager's stop must end the server too.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        terminal.complain(f"Loading {arguments.model}. A first download can take minutes.")
        with serve_model(arguments.model, arguments.port, arguments.threads) as server:
            terminal.complain(f"Ready: use --llm {server.url}. Ctrl+C stops it.")
            print(server.url, flush=True)
            terminal.complain(f"llama-server stopped with status {server.process.wait()}.")
            return 1
    except KeyboardInterrupt:
        return 0
    finally:
        signal.signal(signal.SIGTERM, before)
