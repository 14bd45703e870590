"""What the commands print."""

import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from eyevidence.evidence import Assessment, Conclusion, Extraction, Fact, Problem
from eyevidence.evidence.facts import BOUND_SIGNS
from eyevidence.evidence.units import display_unit
from eyevidence.knowledge import Language
from eyevidence.narrative import Sentence, Voice, marked, percent
from eyevidence.narrative.reasons import is_baseless
from eyevidence.workflows import Result
from eyevidence.workflows.narration import Narration, narrate

if TYPE_CHECKING:
    from eyevidence.knowledge.graph import Edge, Graph, Node

_FACTS_AT_ONCE = 1000
_MOST_PROBLEMS = 100
_MOST_IMPORTED = 20
# A file name or a cell must not be able to move the cursor or start a new line.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def show(text: str) -> None:
    print("\n".join(_CONTROL.sub("?", line) for line in text.split("\n")))


def complain(line: str) -> None:
    print(_CONTROL.sub("?", line), file=sys.stderr)


def report_problems(problems: list[Problem]) -> int:
    """One line each on standard error. Returns the exit status."""
    for problem in problems[:_MOST_PROBLEMS]:
        complain(f"{problem.file}: {problem.message}")
    if len(problems) > _MOST_PROBLEMS:
        complain(f"and {len(problems) - _MOST_PROBLEMS:,} more problems")
    return 1 if problems else 0


def show_json(value: object, indent: bool = False) -> None:
    """Always UTF-8, whatever the terminal's encoding; indented only for a person to read."""
    encoded = msgspec.json.encode(value)
    sys.stdout.buffer.write(
        msgspec.json.format(encoded) if indent or sys.stdout.isatty() else encoded
    )
    sys.stdout.buffer.write(b"\n")


def show_extraction(extraction: Extraction) -> None:
    """As `show_json`, but in pieces: a large table's JSON is larger than its facts."""
    if sys.stdout.isatty():
        show_json(extraction)
        return
    facts, write = extraction.facts, sys.stdout.buffer.write
    write(b'{"facts":[')
    for start in range(0, len(facts), _FACTS_AT_ONCE):
        write(b"," * bool(start) + msgspec.json.encode(facts[start : start + _FACTS_AT_ONCE])[1:-1])
    write(b'],"problems":' + msgspec.json.encode(extraction.problems) + b"}\n")


def show_facts(facts: list[Fact]) -> None:
    for file, group in groupby(facts, key=lambda fact: fact.source.file):
        show(str(file))
        _show_table(map(_fact_cells, group), indent=2)


def show_result(result: Result, language: Language, narration: Narration | None = None) -> None:
    say = Voice(result.knowledge, language, result.assessments)
    if not result.assessments:
        show(say("nothing_assessed"))
        return
    show(say("labelled", label=say("study_id"), text=result.study_id))
    if result.case.what_if:
        show(say.what_if(result.case.what_if))
    sentences, authorship, _ = narration or narrate(result, language)
    for assessment in result.assessments:
        _show_assessment(assessment, sentences, say)
    if authorship and (legend := authorship.legend(sentences, say, "physician")):
        show(f"\n{legend}")
    show(f"\n{say('research_use')}\n{say.versions()}")


def show_written(paths: list[Path]) -> None:
    if paths:
        show("\n" + "\n".join(map(str, paths)))


def show_titled_table(title: str, rows: Iterable[Sequence[str]]) -> None:
    show(f"\n{title}")
    _show_table(rows, indent=2)


def show_nodes(nodes: "list[Node]") -> None:
    _show_table([node.kind, node.id, node.name] for node in nodes)
    if not nodes:
        show("Nothing found.")


def show_matches(nodes: "list[Node]") -> None:
    """Every curated node, and the first of the imported."""
    shown = sum(node.origin != "imported" for node in nodes) + _MOST_IMPORTED
    show_nodes(nodes[:shown])
    if nodes[shown:]:
        show(f"and {len(nodes) - shown:,} more imported terms; add a word to narrow the search")


def show_sizes(graph: "Graph") -> None:
    sizes = graph.sizes()
    rows = [*sizes.items(), ("total", tuple(map(sum, zip(*sizes.values(), strict=True))))]
    cells = ([origin, *(f"{count:6,}" for count in counts)] for origin, counts in rows)
    show_titled_table(f"Knowledge {graph.version}", [["", " nodes", " edges"], *cells])
    show("\n" + "\n".join(graph.credits))


def show_node(node: "Node", graph: "Graph") -> None:
    show(" · ".join(filter(None, [node.id, node.kind, node.name, node.name_zh])))
    systems = dict.fromkeys(system for system, _ in node.codes)
    codes = ([each, " ".join(c for system, c in node.codes if system == each)] for each in systems)
    _show_table(codes, indent=2)
    if edges := graph.edges_at(node):
        show("")
        show_edges(edges, graph)
    if cited := sorted({key for edge in edges for key in edge.citations}):
        show_titled_table("References", ([key, graph.citations[key].reference] for key in cited))


def show_edges(edges: "list[Edge]", graph: "Graph") -> None:
    def label(key: str) -> str:
        node = graph.nodes[key]
        return f"{key} ({node.name})" if node.origin == "imported" else key

    _show_table(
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


def _show_assessment(assessment: Assessment, sentences: list[Sentence], say: Voice) -> None:
    about = ("physician", assessment.pathway, assessment.eye)
    own = [each for each in sentences if (each.audience, each.pathway, each.eye) == about]

    def texts(*roles: str) -> list[str]:
        return [marked(sentence) for sentence in own if sentence.role in roles]

    urgency = say(f"urgency_{assessment.urgency}")
    show("\n" + " · ".join([say.eye(assessment.eye), *texts("headline"), urgency]))
    for text in texts("alert"):
        show(f"  !! {text}")
    _show_table((_conclusion_cells(each, assessment, say) for each in assessment.conclusions), 4)
    for text in texts("finding", "estimate", "advice", "missing", "flip"):
        show(f"  - {text}")


def _conclusion_cells(conclusion: Conclusion, assessment: Assessment, say: Voice) -> list[str]:
    """An option's probability is no chance of success, and would be read as one."""
    cells = [say.name(conclusion.id), say(f"verdict_{conclusion.verdict}")]
    if is_baseless(assessment, say.knowledge) or say.knowledge.conclusions[conclusion.id].option:
        return [*cells, "", ""]
    interval = f"({say.interval(conclusion.interval)})"
    return [*cells, percent(conclusion.probability).rjust(4), interval]


def _fact_cells(fact: Fact) -> list[str]:
    source = fact.source
    value = (
        f"{BOUND_SIGNS[fact.bound]}{fact.value:g}{display_unit(fact.unit)}"
        if isinstance(fact.value, float)
        else fact.value
    )
    stated = [value, fact.assertion if fact.assertion != "present" or not value else None]
    return [
        fact.patient_id or "",
        fact.eye or "-",
        fact.time or "",
        fact.concept,
        " ".join(filter(None, stated)),
        "95%: {:g} to {:g}".format(*fact.interval) if fact.interval else "",
        f"series {source.series}, slice {source.frame}" if fact.is_from_scan else "",
        f"page {source.page}" if source.page else source.cell or "",
        f"“{' '.join(source.text.split())}”" if source.span and source.text else "",
        " ".join(f"!{flag}" for flag in fact.flags),
    ]


def _show_table(rows: Iterable[Sequence[str]], indent: int = 0) -> None:
    table = list(rows)
    widths = [max(map(_width, column)) for column in zip(*table, strict=True)]
    for row in table:
        cells = (c + " " * (w - _width(c)) for c, w in zip(row, widths, strict=True) if w)
        show(" " * indent + "  ".join(cells).rstrip().replace("\n", " "))


def _width(text: str) -> int:
    """Chinese characters take two columns."""
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
