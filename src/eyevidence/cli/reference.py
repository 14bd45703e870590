"""`knowledge` and `schema`: what the product knows, and the shape of what it writes."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import eyevidence
from eyevidence.cli.options import AddCommand, add_rules


def add_commands(command: AddCommand) -> None:
    _add_knowledge(command("knowledge", "list, search or export the concepts and rules"))
    schema = command("schema", "print the JSON Schema of an output")
    schema.add_argument("output", choices=("report", "assess", "extract"))
    schema.set_defaults(run=_schema)


def _add_knowledge(command: ArgumentParser) -> None:
    add_rules(command)
    command.set_defaults(run=_knowledge, action="list", kind=None, more_rules=[])
    actions = command.add_subparsers(dest="action", metavar="ACTION")
    listing = actions.add_parser("list", help="every concept, sign and rule (the default)")
    listing.add_argument("kind", nargs="?", help="only one kind, such as rule or measurement")
    actions.add_parser("search", help="by name, synonym or code").add_argument("text", nargs="+")
    actions.add_parser("show", help="a concept's codes and edges").add_argument("text", nargs="+")
    path = actions.add_parser("path", help="how two concepts are connected")
    path.add_argument("start")
    path.add_argument("end")
    export = actions.add_parser("export", help="the graph as GraphML")
    export.add_argument("--out", metavar="FILE", help="a new file; default standard output")
    for action in actions.choices.values():
        add_rules(action, dest="more_rules")


def _knowledge(arguments: Namespace) -> int:
    from eyevidence.cli import graph_text
    from eyevidence.knowledge.graph import Graph
    from eyevidence.knowledge.loader import load_relations

    local = eyevidence.load_knowledge(arguments.rules + arguments.more_rules)
    graph = Graph(local, load_relations(eyevidence.load_knowledge()))
    if arguments.action == "search":
        graph_text.show_matches(graph.search(" ".join(arguments.text)))
    elif arguments.action == "path":
        graph_text.show_edges(graph.path(arguments.start, arguments.end), graph)
    elif arguments.action == "show":
        graph_text.show_node(graph.node(" ".join(arguments.text)), graph)
    elif arguments.action == "export":
        _export(graph.graphml(), arguments.out)
    else:
        graph_text.show_nodes(graph.of_kind(arguments.kind))
        graph_text.show_sizes(graph)
    return 0


def _schema(arguments: Namespace) -> int:
    import msgspec

    from eyevidence.cli import terminal
    from eyevidence.cli.result_text import Assessed
    from eyevidence.evidence import Extraction
    from eyevidence.reports import Report

    output = {"report": Report, "assess": Assessed, "extract": Extraction}[arguments.output]
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    terminal.show_json(dialect | msgspec.json.schema(output), indent=True)
    return 0


def _export(graphml: str, target: str | None) -> None:
    if target is None:
        print(graphml, end="")
        return
    try:
        with Path(target).open("x", encoding="utf-8") as file:
            file.write(graphml)
    except OSError as error:
        raise eyevidence.UsageError(f"{target}: {error.strerror}") from None
