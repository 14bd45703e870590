"""A score's terms, each traced to the observation that decided it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from eyevidence.evidence import Assessment, Flip, Observation, Score, Term
from eyevidence.evidence.scans import IMAGED
from eyevidence.knowledge import Knowledge
from eyevidence.knowledge.schema import Condition, Rule, signs_in
from eyevidence.narrative.voice import Voice

# Log-odds. Smaller terms are shown as one bar, so the bars still add up.
NOTABLE = 0.1
# Log-odds from which a term is given as a reason in words.
STRONG = 0.5


class Reason(NamedTuple):
    term: Term
    rule: Rule
    observation: Observation
    citations: list[str]
    assumed: bool


class Breakdown(NamedTuple):
    """`notable` comes strongest first, and `unmeasured` holds the rules with no observed sign."""

    notable: list[Reason]
    small: list[Term]
    unmeasured: list[Term]

    @property
    def strong(self) -> list[Reason]:
        return [reason for reason in self.notable if reason.term.contribution >= STRONG]


def break_down(score: Score, assessment: Assessment, knowledge: Knowledge) -> Breakdown:
    observations = {seen.sign: seen for seen in assessment.observations}
    parts = Breakdown([], [], [])
    for term in sorted(score.terms, key=lambda term: -round(abs(term.contribution), 9)):
        rule = knowledge.rules[term.rule]
        # Min and max pass one sign's strength on unchanged, which tells the deciding sign.
        candidates = [
            (round(abs(abs(negated - seen.strength) - term.strength), 3), negated, order, seen)
            for order, (sign, negated) in enumerate(signs_in(rule.when))
            if (seen := observations.get(sign))
        ]
        if not candidates:
            parts.unmeasured.append(term)
        elif abs(term.contribution) < NOTABLE:
            parts.small.append(term)
        else:
            holds = term.strength > 0.5
            plain = [each for each in candidates if not each[1]]
            seen = min(plain if holds and plain else candidates)[-1]
            sign = knowledge.signs[seen.sign]
            citations = list(dict.fromkeys(sign.cite + rule.cite + rule.weight.cite))
            assumed = bool(sign.assumption or rule.assumption)
            parts.notable.append(Reason(term, rule, seen, citations, assumed))
    return parts


def conditions_of(conclusion: str, knowledge: Knowledge) -> Iterator[Condition]:
    """Of the rules that score a conclusion, and of the obstacles in its way."""
    spec = knowledge.conclusions[conclusion]
    scores = {*spec.scores}
    for obstacle in knowledge.obstacles.values():
        if conclusion in obstacle.against or spec.settled_with in obstacle.against:
            if obstacle.when:
                yield obstacle.when
            elif obstacle.score:
                scores.add(obstacle.score)
    yield from (rule.when for rule in knowledge.rules.values() if rule.score in scores)


def facts_behind(keys: Iterable[str], assessment: Assessment, knowledge: Knowledge) -> list[str]:
    """What these conclusions and obstacles read: a refraction has no bearing on ectasia."""
    conditions: list[Condition] = []
    for key in keys:
        if key in knowledge.conclusions:
            conditions += conditions_of(key, knowledge)
        elif (obstacle := knowledge.obstacles.get(key)) and obstacle.when:
            conditions.append(obstacle.when)
    signs = {sign for condition in conditions for sign, _ in signs_in(condition)}
    return [fact for seen in assessment.observations if seen.sign in signs for fact in seen.facts]


def only_suspected(score: Score, assessment: Assessment, knowledge: Knowledge) -> list[Observation]:
    """Findings that would raise the score if they were certain."""
    raising = (knowledge.rules[term.rule].when for term in score.terms if term.weight > 0)
    signs = {sign for when in raising for sign, negated in signs_in(when) if not negated}
    return [
        seen
        for seen in assessment.observations
        if seen.sign in signs
        and knowledge.signs[seen.sign].threshold is None
        and 0 < seen.value < 1
    ]


def flip_changes(flip: Flip, say: Voice) -> str:
    return say.listed(
        say(
            "flip_change",
            name=say.name_within(change.concept),
            old=say.quantity(change.concept, change.old),
            new=say.quantity(change.concept, change.new),
        )
        for change in flip.changes
    )


def is_baseless(assessment: Assessment, knowledge: Knowledge) -> bool:
    """Without what its pathway `rests_on`, a probability is a prevalence and would reassure.

    So it is for an eye whose scans failed, or were of a kind that no rule reads.
    """
    if not (spec := knowledge.pathways.get(assessment.pathway)):
        return False
    if IMAGED in spec.applies_with and any(fact.concept == IMAGED for fact in assessment.facts):
        return not any(round(term.contribution, 9) for s in assessment.scores for term in s.terms)
    return any(spec.rests_on in each.missing for each in assessment.conclusions)


def lead_score(assessment: Assessment, knowledge: Knowledge) -> Score:
    """The score of the pathway's leading conclusion."""
    spec = knowledge.conclusions[knowledge.pathways[assessment.pathway].leads]
    return next(score for score in assessment.scores if score.id == spec.scores[0])
