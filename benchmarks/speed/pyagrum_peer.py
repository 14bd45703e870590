"""The cornea pathway as a pyAgrum Bayesian network.

A score b + Σ w (r − base) is naive Bayes over yes-or-no rules: a rule that holds has the
likelihood ratio exp(w (1 − base)), one that fails exp(−w base), and an unobserved one 1. So the
network has a node per score, a child per rule, one node for the five states and one per kind of
surgery. The peer is handed each rule's truth ready made, is spared the contraindications and
cautions, and gives no interval, verdict or explanation.
"""

from itertools import product
from math import exp

import pyagrum

from eyevidence.reasoning.network import Network

STATE = "state"


def equivalent_network(network: Network) -> pyagrum.BayesNet:
    net = pyagrum.BayesNet()
    for key, score in network.scores.items():
        net.add(pyagrum.LabelizedVariable(key, key, 2))
        net.cpt(key).fillWith([1 - score.prevalence, score.prevalence])
    for (key, rule), base in zip(network.rules.items(), network.base_rates.flat, strict=True):
        if_holds, if_fails = exp(rule.weight.mean * (1 - base)), exp(-rule.weight.mean * base)
        without = (1 - if_fails) / (if_holds - if_fails)
        net.add(pyagrum.LabelizedVariable(key, key, 2))
        net.addArc(rule.score, key)
        net.cpt(key)[{rule.score: 0}] = [1 - without, without]
        net.cpt(key)[{rule.score: 1}] = [1 - without * if_holds, without * if_holds]

    states = {key: spec for key, spec in network.conclusions.items() if spec.state}
    net.add(pyagrum.LabelizedVariable(STATE, STATE, list(states)))
    for key in network.scores:
        net.addArc(key, STATE)
    for truths in product((0, 1), repeat=len(network.scores)):
        holds = dict(zip(network.scores, truths, strict=True))
        net.cpt(STATE)[holds] = [
            float(all(map(holds.get, spec.of)) and not any(map(holds.get, spec.negated)))
            for spec in states.values()
        ]

    for key, spec in network.conclusions.items():
        if spec.option:
            net.add(pyagrum.LabelizedVariable(key, key, 2))
            for score in spec.scores:
                net.addArc(score, key)
            net.cpt(key).fillWith([1, 0] * 2 ** len(spec.scores))
            net.cpt(key)[{score: int(score in spec.of) for score in spec.scores}] = [0, 1]
    return net


def queries(net: pyagrum.BayesNet) -> dict:
    """Each exact engine, built once, and given new evidence in each of the two ways it offers."""
    options = [name for name in sorted(net.names()) if name.endswith("_eligible")]

    def query(engine_type, method):
        engine = engine_type(net)
        for target in (STATE, *options):
            engine.addTarget(target)
        give = getattr(engine, method)

        def run(evidence):
            give(evidence)
            for option in options:
                engine.posterior(option).tolist()
            return engine.posterior(STATE).tolist()

        return run

    engines = pyagrum.LazyPropagation, pyagrum.ShaferShenoyInference, pyagrum.VariableElimination
    return {
        f"{engine.__name__}.{method}": query(engine, method)
        for engine, method in product(engines, ("setEvidence", "updateEvidence"))
    }
