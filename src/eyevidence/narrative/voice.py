"""Words and numbers in one language."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import get_args

import msgspec

from eyevidence import __version__
from eyevidence.evidence import Assessment, Eye, Fact, Observation, UsageError
from eyevidence.evidence.facts import BOUND_SIGNS
from eyevidence.evidence.timeline import day_of
from eyevidence.evidence.units import display_unit
from eyevidence.knowledge import Knowledge, Language, Text
from eyevidence.knowledge.located_yaml import LocatedYaml

_PROPER_NAMES = ("Kmax", "Vogt", "Fleischer")


@cache
def phrases() -> dict[str, Text]:
    """{name} is filled in by the code, and is the same in each language."""
    files = sorted(Path(__file__).with_name("phrases").glob("*.yaml"))
    data = {key: text for file in files for key, text in LocatedYaml(file).data.items()}
    return msgspec.convert(data, dict[str, Text])


def percent(probability: float) -> str:
    """Never 0% or 100%: the rules are not that sure of anything."""
    if 0.01 <= probability <= 0.99:
        return f"{probability:.0%}"
    return "<1%" if probability < 0.01 else ">99%"


def printed(number: float, decimals: int, sign: str = "") -> str:
    return f"{round(number, decimals) + 0.0:{sign}.{decimals}f}".replace("-", "−")


def check_language(language: str) -> None:
    if language not in get_args(Language):
        raise UsageError("the language is en or zh")


class Voice:
    def __init__(
        self, knowledge: Knowledge, language: Language, assessments: Iterable[Assessment] = ()
    ) -> None:
        """The `assessments` say which of their observations are only bounds."""
        check_language(language)
        self._bounds = {fact.id: fact.bound for each in assessments for fact in each.facts}
        self.knowledge = knowledge
        self.language: Language = language

    def __call__(self, phrase: str, /, **fields: object) -> str:
        """Fields are put into the template, and are never read as templates themselves."""
        return phrases()[phrase][self.language].format(**fields)

    def listed(self, items: Iterable[str], separator: str = "comma") -> str:
        return self(separator).join(dict.fromkeys(items))

    def interval(self, bounds: Iterable[float]) -> str:
        low, high = map(percent, bounds)
        return low if low == high else self("range_between", low=low, high=high)

    def eye(self, eye: Eye | None) -> str:
        return self(f"eye_{eye}")

    def name(self, concept: str) -> str:
        return self.knowledge.concepts[concept].name[self.language]

    def name_within(self, concept: str) -> str:
        """The name as it stands inside a sentence; `BAD-D` and eponyms keep their capitals."""
        name = self.name(concept)
        first_word = name.partition(" ")[0]
        is_plain = name.isascii() and first_word[1:].islower() and first_word not in _PROPER_NAMES
        return name[0].lower() + name[1:] if is_plain else name

    def lay_name(self, concept: str) -> str:
        spec = self.knowledge.concepts[concept]
        return (spec.lay or spec.name)[self.language]

    def quantity(self, concept: str, number: float, sign: str = "") -> str:
        spec = self.knowledge.concepts[concept]
        if not spec.is_numeric:
            return self("uncertain" if 0 < number < 1 else "present" if number else "absent")
        return printed(number, spec.decimals, sign) + self.unit(spec.unit)

    def unit(self, unit: str | None) -> str:
        text = self(key) if (key := f"unit_{unit}") in phrases() else display_unit(unit)
        return text.replace(" ", "\u00a0")

    def time(self, time: str) -> str:
        return time[:10] if (day := day_of(time)) is None else self("study_day", day=day)

    def amount(self, number: float, unit: str | None) -> str:
        if unit == "probability":
            return percent(number)
        decimals = 2 if unit == "ratio" else 1 if 0 < abs(number) < 1 else 0
        return printed(number, decimals) + self.unit(unit)

    def estimated(self, value: float, interval: list[float] | None, unit: str | None) -> str:
        """`62 letters (41 to 76)`."""
        if not interval:
            return self.amount(value, unit)
        low, high = (percent(end) if unit == "probability" else printed(end, 0) for end in interval)
        detail = self("range_between", low=low, high=high)
        return self("bracketed", text=self.amount(value, unit), detail=detail)

    def value(self, fact: Fact) -> str:
        if isinstance(fact.value, float):
            return BOUND_SIGNS[fact.bound] + self.quantity(fact.concept, fact.value)
        if fact.value is None:
            return self(fact.assertion)
        choice = self(key) if (key := f"choice_{fact.value}") in phrases() else fact.value
        if fact.assertion == "present":
            return choice
        return self("bracketed", text=choice, detail=self(fact.assertion))

    def margin(self, fact: Fact) -> str | None:
        """A biomarker's 95% interval."""
        if not fact.interval:
            return None
        low, high = (
            printed(end, self.knowledge.concepts[fact.concept].decimals) for end in fact.interval
        )
        return self("biomarker_interval", range=self("range_between", low=low, high=high))

    def versions(self) -> str:
        return self("versions", software=__version__, knowledge=self.knowledge.version)

    def settings(self, facts: Iterable[Fact]) -> str:
        """`OD sphere = −3.00 D`, for each."""
        return self.listed(
            f"{fact.eye or ''} {self.name_within(fact.concept)} = {self.value(fact)}".strip()
            for fact in facts
        )

    def what_if(self, facts: Iterable[Fact]) -> str:
        return self("what_if", changes=self.settings(facts))

    def observed(self, seen: Observation) -> str:
        """`Kmax 54.09 D`."""
        sign = self.knowledge.signs[seen.sign]
        is_difference = sign.view in ("minus_fellow", "change")
        name = self(f"view_{sign.view}", name=self.name(sign.concept))
        value = self.quantity(sign.concept, seen.value, "+" if is_difference else "")
        value = BOUND_SIGNS[self._bounds.get(seen.facts[0])] + value
        if sign.threshold is None or sign.view != "own":
            return self("labelled", label=name, text=value)
        return self("observed", name=name, value=value)

    def judged(self, seen: Observation) -> str:
        """`Kmax 54.09 D (sign above 50 D)`, from the rule itself, so it cannot go out of date."""
        sign = self.knowledge.signs[seen.sign]
        if sign.threshold is None:
            return self.observed(seen)
        limit = f"{sign.threshold:g}".replace("-", "−")
        limit += display_unit(self.knowledge.concepts[sign.concept].unit).replace(" ", "\u00a0")
        detail = self("limit_below" if sign.above is None else "limit_above", limit=limit)
        return self("bracketed", text=self.observed(seen), detail=detail)
