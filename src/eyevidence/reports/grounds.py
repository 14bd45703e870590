"""What stands behind a block, so that the workstation can show the source of any of them."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from eyevidence.evidence import Assessment, Conclusion, Eye, Fact
from eyevidence.knowledge.schema import Sourced
from eyevidence.narrative import Sentence
from eyevidence.narrative.statement import Statement
from eyevidence.reasoning.provenance import named
from eyevidence.reports.blocks import Block, Columns, Grounds

B = TypeVar("B", bound=Block)


def resting(blocks: Iterable[B], grounds: Grounds) -> list[B]:
    """Those that have grounds of their own keep them."""

    def rested(block: B) -> B:
        if isinstance(block, Columns):
            return replace(block, columns=resting_row(block.columns, grounds))
        return block if block.grounds else replace(block, grounds=grounds)

    return list(map(rested, blocks))


def resting_row(cells: Iterable[Iterable[Block]], grounds: Grounds) -> list[list[Block]]:
    return [resting(cell, grounds) for cell in cells]


def fact_id(fact: Fact) -> str:
    """A fact that no rule read has no id, and is given the one that it would have."""
    return str(fact.id or named(fact, fact.time).id)


def of_facts(*facts: Fact) -> Grounds:
    return Grounds(facts=[*dict.fromkeys(map(fact_id, facts))])


def of_statement(said: Statement | Sentence, eye: Eye | None) -> Grounds:
    return Grounds(eye=eye, rules=[*said.rules], facts=[*said.facts], citations=[*said.citations])


def of_claim(claim: Sourced) -> Grounds:
    return Grounds(citations=claim.cite, assumption=claim.assumption)


def of_rules(rules: Iterable[str], assessment: Assessment) -> Grounds:
    """The facts are those that the rules read."""
    return Grounds(eye=assessment.eye, rules=[*rules])


def of_conclusion(conclusion: Conclusion, assessment: Assessment) -> Grounds:
    return of_rules([conclusion.id, *conclusion.because], assessment)
