"""What a prompt may hold: the knowledge base's words and measured values, and nothing else."""

import re
from collections.abc import Iterable, Iterator

from eyevidence.evidence import Assessment, Fact
from eyevidence.narrative.voice import Voice

OLDEST_STATED = 89

_DATE = re.compile(r"\d{4}-\d\d")
_GREAT_AGE = re.compile(r"(?<![\d.])(9\d|1[0-2]\d)(\.\d+)?[\s-]*(year|岁)")


class Disclosure:
    def __init__(self, assessments: Iterable[Assessment]) -> None:
        self._from_files = {text for each in assessments for text in _from_files(each) if text}

    def allows(self, text: str) -> bool:
        """Not with a calendar date, an age over 89, or words that were read from a file."""
        is_quoting = any(words in text for words in self._from_files)
        return not (is_quoting or _DATE.search(text) or _GREAT_AGE.search(text))


def stated(fact: Fact, say: Voice) -> str:
    """A fact without its time or source."""
    if fact.unit == "years" and isinstance(fact.value, float) and fact.value > OLDEST_STATED:
        return f"{say.name(fact.concept)} over {OLDEST_STATED}"
    is_listed = fact.value in say.knowledge.concepts[fact.concept].choices
    is_free_text = isinstance(fact.value, str) and not is_listed
    return f"{say.name(fact.concept)} {say(fact.assertion) if is_free_text else say.value(fact)}"


def _from_files(assessment: Assessment) -> Iterator[str | None]:
    """Lenses and formulas are named as a device printed them, and anyone can type a lens's name."""
    if power := assessment.lens_power:
        for lens in power.lenses:
            yield from (lens.name, *(table.formula for table in lens.printed))
        for note in (*power.withheld, *power.cautions):
            yield from (name for name in note.names if name not in ("given", "printed"))
