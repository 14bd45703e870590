"""The reasoner beside pyAgrum, on a network that gives the same probabilities."""

from importlib.util import find_spec
from statistics import median

import numpy as np

import eyevidence
from benchmarks.speed import costs
from benchmarks.speed.inputs import random_eyes
from benchmarks.speed.page import duration, times
from eyevidence.evidence import Case, Fact, Source
from eyevidence.pathways import reasoner_for
from eyevidence.reasoning.inputs import facts_for
from eyevidence.reasoning.records import build_records

ROUNDS, EYES, TABLE = 5, 300, 100_000


def case_of(eye):
    facts = [Fact(eye="OD", concept=c, value=float(v), source=Source()) for c, v in eye.items()]
    return Case(facts=facts)


def crisp_evidence(explanation):
    terms = [term for score in explanation.scores for term in score.terms]
    return {term.rule: round(term.strength) for term in terms if term.strength != term.base_rate}


def check_equivalence(query, explanations, network):
    """With each rule rounded to yes or no, the peer has to give our five probabilities."""
    states = [spec for spec in network.conclusions.values() if spec.state]
    for explanation in explanations:
        evidence, chance = crisp_evidence(explanation), {}
        for score in explanation.scores:
            moves = (
                t.weight * (evidence.get(t.rule, t.base_rate) - t.base_rate) for t in score.terms
            )
            chance[score.id] = 1 / (1 + np.exp(-score.baseline - sum(moves)))
        ours = [
            np.prod([chance[key] for key in spec.of] + [1 - chance[key] for key in spec.negated])
            for spec in states
        ]
        np.testing.assert_allclose(query(evidence), ours, atol=1e-9)


def peer_queries(network, explanations):
    """Each set-up's query, with the evidence of every eye."""
    if not find_spec("pyagrum"):
        return {}
    from benchmarks.speed import pyagrum_peer as peer

    queries = peer.queries(peer.equivalent_network(network))
    check_equivalence(queries["LazyPropagation.setEvidence"], explanations, network)
    evidence = list(map(crisp_evidence, explanations))
    # An update keeps the evidence that it does not mention, so all eyes observe the same rules.
    observed = sorted(set.intersection(*map(set, evidence)))
    evidence = [{rule: each[rule] for rule in observed} for each in evidence]
    return {name: (query, evidence) for name, query in queries.items()}


def measure(run, section):
    def per_item(function, items):
        def call():
            for item in items:
                function(item)

        return run.seconds(costs.of_call(call)) / len(items)

    reasoner = reasoner_for(eyevidence.load_knowledge())
    explainer = reasoner.explainers["cornea"]
    few, many = (random_eyes(count, run.random()) for count in (EYES, TABLE))
    cases = [case_of(dict(zip(few, eye, strict=True))) for eye in zip(*few.values(), strict=True)]
    records = [build_records(case, reasoner.knowledge, reasoner.derivations)[0] for case in cases]
    inputs = [facts_for(explainer.network.inputs, record, []) for record in records]
    peers = peer_queries(explainer.network, list(map(explainer.explain, inputs)))
    contenders = peers | {
        "explain": (explainer.explain, inputs),
        "score": (eyevidence.score, [many]),
        "conclude": (eyevidence.conclude, cases[:50]),
    }
    # Rounds alternate between the contenders, so that a busy moment slows them all.
    rounds = [{name: per_item(*each) for name, each in contenders.items()} for _ in range(ROUNDS)]
    seconds = {name: median(each[name] for each in rounds) for name in contenders}
    seconds["score"] /= TABLE
    best = min(peers, key=seconds.get, default=None)
    ratios = {name: best and seconds[best] / seconds[name] for name in seconds}

    section.table("Python, per eye", "Median", "Against pyAgrum")
    for name, label in {
        best: f"pyAgrum, the fastest of six set-ups ({best})",
        "explain": "One explained eye: signs, evidence bars, intervals, verdicts, what is missing",
        "score": f"`score`, a table of {TABLE:,} eyes",
        "conclude": "`conclude`: also reconciling, next tests and the search for flips",
    }.items():
        if name:
            section.row(label, duration(seconds[name]), times(ratios[name]) if best else "skipped")
    section.at_least("One explained eye, against pyAgrum", 2, ratios["explain"])
    section.at_least(f"A table of {TABLE:,} eyes, against pyAgrum", 50, ratios["score"])
