"""Retrieval from the knowledge graph: the cited edge that bears most on a sentence."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from eyevidence.evidence import Assessment
from eyevidence.knowledge import Knowledge
from eyevidence.knowledge.graph import Graph
from eyevidence.knowledge.loader import load_relations
from eyevidence.pathways import load_knowledge


class Guidance:
    """Of the graph, only edges with both ends in the case: others would invite invention."""

    def __init__(self, knowledge: Knowledge, assessments: Iterable[Assessment]) -> None:
        graph, in_case = _graph(knowledge), set[str]()
        for each in assessments:
            in_case.update(fact.concept for fact in each.facts if fact.assertion == "present")
            in_case.update(key for c in each.conclusions for key in (c.id, *c.because, *c.withheld))
        self._names = {key: graph.nodes[key].name for key in in_case if key in graph.nodes}
        self._edges = [e for e in graph.edges if e.citations and {e.source, e.target} <= in_case]

    def about(self, keys: Sequence[str]) -> str | None:
        """`keys` are rules and concepts, the most relevant first."""
        for key in keys:
            if near := [edge for edge in self._edges if key in (edge.source, edge.target)]:
                edge = max(near, key=lambda e: (e.source in keys) + (e.target in keys))
                relation = edge.relation.replace("_", " ")
                return f"{self._names[edge.source]} {relation} {self._names[edge.target]}."
        return None


@lru_cache(maxsize=2)
def _graph(knowledge: Knowledge) -> Graph:
    return Graph(knowledge, load_relations(load_knowledge()))
