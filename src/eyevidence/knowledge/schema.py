"""The entries of a rule file. `docs/rules.md` describes each field."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from eyevidence.evidence import Urgency, Verdict
from eyevidence.evidence.words import fold

Language = Literal["en", "zh"]
RelationKind = Literal[
    "supports", "indicates", "contraindicates", "causes", "treats",
    "precedes", "risk_factor_for", "complicates",
]  # fmt: skip
FigureUnit = Literal[
    "probability", "letters", "weeks", "months", "injections", "ratio", "points", "stage"
]

Number = Annotated[float, Meta(ge=-1e9, le=1e9)]
Positive = Annotated[float, Meta(gt=0, le=1e9)]
Probability = Annotated[float, Meta(gt=0, lt=1)]
LogOdds = Annotated[float, Meta(ge=-20, le=20)]
Spread = Annotated[float, Meta(ge=0, le=20)]
Days = Annotated[int, Meta(gt=0, le=50_000)]


class Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A misspelt field is an error, never a silent default."""


class Text(Entry, frozen=True):
    en: str
    zh: str | None = None

    def __getitem__(self, language: Language) -> str:
        return self.zh if language == "zh" and self.zh is not None else self.en


class Sourced(Entry, frozen=True, kw_only=True):
    """A claim. It cites its source, or says that it is an assumption and why, or both."""

    cite: list[str] = []
    assumption: str | None = None
    note: Text | None = None


class Citation(Entry, frozen=True):
    """`checked` says where the cited figure was seen: in the work, in another, or nowhere."""

    reference: str
    checked: Literal["primary", "secondary", "unconfirmed"]


class Limits(Sourced, frozen=True):
    low: Number | None = None
    high: Number | None = None


class Repeatability(Sourced, frozen=True, kw_only=True):
    sd: Positive


class Usual(Sourced, frozen=True, kw_only=True):
    """What a formula takes where nothing was given. Reports say that it was assumed."""

    value: Number


class Tracking(Sourced, frozen=True, kw_only=True):
    """Makes its concept the change in `concept` since an earlier visit.

    `limits` are pairs: from this earlier value up, a change as large as this is more than noise,
    and is then the finding `shows`. `span` is the concept for the days that the visits cover.
    """

    concept: str
    worse: Literal["higher", "lower"]
    limits: Annotated[list[tuple[Number, Positive]], Meta(min_length=1)]
    within_days: Days
    shows: str
    span: str | None = None

    def limit(self, earlier: float) -> float:
        """Signed, in the direction that is worse."""
        steps = sorted(self.limits)
        size = ([steps[0][1]] + [size for start, size in steps if earlier >= start])[-1]
        return size if self.worse == "higher" else -size


class Concept(Entry, frozen=True, kw_only=True):
    kind: Literal[
        "anatomy", "measurement", "finding", "disease", "procedure", "drug", "decision", "test"
    ]
    name: Text
    is_a: list[str] = []
    lay: Text | None = None
    synonyms: list[str] = []
    codes: dict[str, str] = {}
    of: Literal["eye", "person"] = "eye"
    site: str | None = None
    measured_by: list[str] = []
    valid_days: Days | None = None
    supersedes: list[str] = []
    recordable: bool = False
    choices: dict[str, list[str]] = {}
    unit: str | None = None
    unit_required: bool = False
    plausible: tuple[Number, Number] | None = None
    decimals: Annotated[int, Meta(ge=0, le=6)] = 0
    period: Positive | None = None
    normal: Limits | None = None
    repeatability: Repeatability | None = None
    usual: Usual | None = None
    tracks: Tracking | None = None
    both_unless_named: bool = False
    peaks: bool = False
    working: bool = False

    def __post_init__(self) -> None:
        if self.is_numeric and not (self.plausible and self.plausible[0] < self.plausible[1]):
            raise ValueError("a measurement needs `plausible: [lowest, highest]`")

    @property
    def is_numeric(self) -> bool:
        return self.kind == "measurement"

    @property
    def takes_facts(self) -> bool:
        return self.kind in ("measurement", "finding", "procedure", "drug") or self.recordable

    @property
    def bounds(self) -> tuple[float, float]:
        """The plausible range; a finding runs from absent (0) to present (1)."""
        return self.plausible or (0.0, 1.0)

    def choice_named(self, text: str) -> str | None:
        for choice, spellings in self.choices.items():
            if fold(text) in map(fold, (choice, *spellings)):
                return choice
        return None


class Relation(Sourced, frozen=True, kw_only=True):
    source: str = field(name="from")
    kind: RelationKind = field(name="relation")
    target: str = field(name="to")


class Sign(Sourced, frozen=True, kw_only=True):
    """A soft threshold on a measurement, or the presence of a finding.

    A `calibrated` sign reads a network's probability, calibrated at the prevalence `above`. With
    a weight of 20, its rule adds exactly the network's log likelihood ratio.
    A `sharp` sign is 1 strictly beyond its limit, and otherwise 0. Where the concept in `unless`
    was measured, the sign is not judged.
    """

    concept: str
    above: Number | None = None
    below: Number | None = None
    sigma: Positive | None = None
    view: Literal["own", "fellow", "minus_fellow", "change", "earlier"] = "own"
    within_days: Days | None = None
    base_rate: Probability = 0.05
    calibrated: bool = False
    sharp: bool = False
    unless: str | None = None

    def __post_init__(self) -> None:
        if self.calibrated and not (0 < (self.above or 0) < 1 and self.base_rate == 0.5):
            raise ValueError("a `calibrated` sign has a prevalence as `above`, and base rate 0.5")
        if self.above is not None and self.below is not None:
            raise ValueError("give `above` or `below`, not both")
        if (self.view == "change") != (self.within_days is not None):
            raise ValueError("`view: change` and `within_days` go together")

    @property
    def threshold(self) -> float | None:
        return self.below if self.above is None else self.above


class Logic(Entry, frozen=True):
    all: "list[str | Logic]" = []
    any: "list[str | Logic]" = []
    negated: "str | Logic | None" = field(default=None, name="not")

    def __post_init__(self) -> None:
        if bool(self.all) + bool(self.any) + bool(self.negated) != 1:
            raise ValueError("give exactly one of `all`, `any` and `not`")

    @property
    def parts(self) -> "list[str | Logic]":
        return [self.negated] if self.negated else self.all or self.any


Condition = str | Logic


def signs_in(condition: Condition, negated: bool = False) -> Iterator[tuple[str, bool]]:
    """Each sign of a condition, and whether it counts by its absence."""
    if isinstance(condition, str):
        yield condition, negated
    else:
        for part in condition.parts:
            yield from signs_in(part, negated != bool(condition.negated))


class Weight(Entry, frozen=True):
    """A Gaussian prior in log-odds. Without a citation it is reported as an assumption."""

    mean: LogOdds
    sd: Spread
    cite: list[str] = []


class Rule(Sourced, frozen=True, kw_only=True):
    name: Text
    score: str
    when: Condition
    weight: Weight


class ScoreSpec(Sourced, frozen=True, kw_only=True):
    pathway: str
    prevalence: Probability
    sd: Spread


class OutcomeSpec(Sourced, frozen=True, kw_only=True):
    """An ordered outcome whose rules are weighted by a fitted model, not by their priors."""

    model: str


class Question(Entry, frozen=True, kw_only=True):
    """A choice between options, which reports spell out only when it was asked.

    It is asked by a fact of any concept in `asked_with`; or by facts of all in `implied_by`, unless
    the pathway found disease. `plan` is what the user may change, `history` what is to be
    confirmed before acting on a `yes`, and `parts` the terms of each sum among the numbers.
    """

    name: Text
    lay: Text
    how_to_ask: Text
    asked_with: list[str]
    implied_by: list[str] = []
    plan: list[str] = []
    history: list[str] = []
    parts: dict[str, list[str]] = {}


class Option(Entry, frozen=True):
    """`numbers` are the concepts that reports print beside the verdict."""

    question: str
    name: Text
    numbers: list[str] = []


class ConclusionSpec(Sourced, frozen=True, kw_only=True):
    """The product of the scores in `of` and the complements of those in `not`.

    Without `rule_out`, only a contraindication gives `no`. The probability becomes a fact of the
    fellow eye under the concept `tells_fellow`. An `option` answers a question.
    """

    pathway: str
    of: list[str] = []
    negated: list[str] = field(default_factory=list, name="not")
    rule_in: Probability
    rule_out: Probability | None = None
    reassuring: Literal["yes", "no"]
    requires: list[str] = []
    requires_to_clear: list[str] = []
    settled_with: str | None = None
    bilateral: bool = False
    tells_fellow: str | None = None
    state: bool = False
    option: Option | None = None

    def __post_init__(self) -> None:
        if not self.scores:
            raise ValueError("name at least one score in `of` or `not`")
        if self.rule_out is None and self.reassuring == "no":
            raise ValueError("a conclusion that reassures with `no` needs `rule_out`")
        if (self.rule_out or 0) >= self.rule_in:
            raise ValueError("`rule_out` must be below `rule_in`")

    @property
    def scores(self) -> list[str]:
        return self.of + self.negated


class Obstacle(Sourced, frozen=True, kw_only=True):
    """A condition or a score that stands in the way of conclusions. `lay` says so to a patient."""

    name: Text
    lay: Text | None = None
    against: list[str]
    when: Condition | None = None
    score: str | None = None
    established_above: Probability = 0.5

    def __post_init__(self) -> None:
        if (self.when is None) == (self.score is None):
            raise ValueError("give `when` or `score`, not both")


class Contraindication(Obstacle, frozen=True, kw_only=True):
    """Caps the probability and, once established, gives `no`."""


class Caution(Obstacle, frozen=True, kw_only=True):
    """An eye that the rules do not settle. It moves no score, and keeps from clearing."""


class Alert(Sourced, frozen=True, kw_only=True):
    when: Condition
    urgency: Urgency
    physician: Text
    patient: Text


class Advice(Sourced, frozen=True, kw_only=True):
    """A sentence for one reader. A `warning` goes to all patients, or those of its `pathway`."""

    kind: Literal["physician", "patient", "warning", "next_visit"]
    pathway: str | None = None
    text: Text


class Steps(Entry, frozen=True):
    """Limits of one concept, each passed a step. A finding counts as 1, or 0 if absent."""

    above: list[Number] = []
    at_least: list[Number] = []
    below: list[Number] = []
    at_most: list[Number] = []

    def passed(self, value: float) -> int:
        return sum(
            [value > limit for limit in self.above]
            + [value >= limit for limit in self.at_least]
            + [value < limit for limit in self.below]
            + [value <= limit for limit in self.at_most]
        )


class FigureSpec(Sourced, frozen=True, kw_only=True):
    """A prognostic figure. Of those in one `group`, the first whose conditions hold is given.
    One that `follows` another is given only with it.

    Its number is `value`, `values[by]` or a `model`'s output; then × `times` and + `add_to` (each a
    concept or an earlier figure), held `within` limits. `patient` may hold {value}.
    With a `scale`, `value` is the lowest stage, and the concept with the most steps adds them.
    Figures of one name that each have a `letter` are read together, as in A1 B2.
    """

    pathway: str
    name: Text
    group: str | None = None
    when: Condition | None = None
    verdicts: dict[str, Verdict] = {}
    above: dict[str, Probability] = {}
    follows: str | None = None
    unit: FigureUnit | None = None
    scale: dict[str, Steps] = {}
    letter: str | None = None
    value: Number | None = None
    interval: tuple[Number, Number] | None = None
    values: list[Number] = []
    by: str | None = None
    model: str | None = None
    times: str | None = None
    add_to: str | None = None
    within: tuple[Number, Number] = (-1e9, 1e9)
    recorded: bool = False
    text: Text | None = None
    patient: Text | None = None

    def __post_init__(self) -> None:
        if bool(self.values) != bool(self.by):
            raise ValueError("`values` and `by` go together")
        if bool(self.unit) != bool(self.value is not None or self.values or self.model):
            raise ValueError("a number and its `unit` go together")
        if not (self.unit or self.text):
            raise ValueError("give a number or a `text`")


class Summary(Entry, frozen=True, kw_only=True):
    """A headline. Of those whose conditions hold, the lowest `rank` heads the eye's reports."""

    pathway: str
    rank: int
    when: Condition | None = None
    verdicts: dict[str, Verdict] = {}
    above: dict[str, Probability] = {}
    incomplete: bool = False
    urgency: Urgency = "routine"
    tone: Literal["good", "caution", "bad"]
    physician: Text
    patient: Text
    advice: list[str] = []


class PathwaySpec(Entry, frozen=True):
    """`leads` is the conclusion whose missing facts and flips the reports spell out.

    Without a fact of `rests_on`, reports give no probability. `basis` says how far the
    probabilities are calibrated. With `staging`, its figures describe the eye now, and stand
    under that heading.
    """

    name: Text
    applies_with: list[str]
    leads: str
    about: Text
    rests_on: str | None = None
    basis: Text | None = None
    staging: Text | None = None


class Sections(Entry, frozen=True):
    citations: dict[str, Citation] = {}
    concepts: dict[str, Concept] = {}
    relations: dict[str, Relation] = {}
    signs: dict[str, Sign] = {}
    pathways: dict[str, PathwaySpec] = {}
    scores: dict[str, ScoreSpec] = {}
    outcomes: dict[str, OutcomeSpec] = {}
    rules: dict[str, Rule] = {}
    questions: dict[str, Question] = {}
    conclusions: dict[str, ConclusionSpec] = {}
    contraindications: dict[str, Contraindication] = {}
    cautions: dict[str, Caution] = {}
    alerts: dict[str, Alert] = {}
    advice: dict[str, Advice] = {}
    figures: dict[str, FigureSpec] = {}
    summaries: dict[str, Summary] = {}
