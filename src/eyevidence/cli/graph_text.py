"""The knowledge graph as text."""

from eyevidence.cli.terminal import show, show_table, show_titled_table
from eyevidence.knowledge.graph import Edge, Graph, Node

_MOST_IMPORTED = 20


def show_nodes(nodes: list[Node]) -> None:
    show_table([node.kind, node.id, node.name] for node in nodes)
    if not nodes:
        show("Nothing found.")


def show_matches(nodes: list[Node]) -> None:
    """Every curated node, and the first of the imported."""
    shown = sum(node.origin != "imported" for node in nodes) + _MOST_IMPORTED
    show_nodes(nodes[:shown])
    if nodes[shown:]:
        show(f"and {len(nodes) - shown:,} more imported terms; add a word to narrow the search")


def show_sizes(graph: Graph) -> None:
    sizes = graph.sizes()
    rows = [*sizes.items(), ("total", tuple(map(sum, zip(*sizes.values(), strict=True))))]
    cells = ([origin, *(f"{count:6,}" for count in counts)] for origin, counts in rows)
    show_titled_table(f"Knowledge {graph.version}", [["", " nodes", " edges"], *cells])
    show("\n" + "\n".join(graph.credits))


def show_node(node: Node, graph: Graph) -> None:
    show(" · ".join(filter(None, [node.id, node.kind, node.name, node.name_zh])))
    systems = dict.fromkeys(system for system, _ in node.codes)
    codes = ([each, " ".join(c for system, c in node.codes if system == each)] for each in systems)
    show_table(codes, indent=2)
    if edges := graph.edges_at(node):
        show("")
        show_edges(edges, graph)
    if cited := sorted({key for edge in edges for key in edge.citations}):
        show_titled_table("References", ([key, graph.citations[key].reference] for key in cited))


def show_edges(edges: list[Edge], graph: Graph) -> None:
    def label(key: str) -> str:
        node = graph.nodes[key]
        return f"{key} ({node.name})" if node.origin == "imported" else key

    show_table(
        [
            label(edge.source),
            f"--{edge.relation}->",
            label(edge.target),
            " ".join([*edge.citations, *([f"({edge.note})"] if edge.note else [])]),
        ]
        for edge in edges
    )
    if not edges:
        show("No path.")
