"""A signed JSON report without dates, hashes or any text from the patient's files."""

import re
from typing import Any

import msgspec
from msgspec.structs import replace

from eyevidence.evidence.timeline import calendar_days, study_day
from eyevidence.knowledge import Language
from eyevidence.narrative import Voice
from eyevidence.narrative.lens_sentences import lens_sentences
from eyevidence.readers.dates import DATE
from eyevidence.workflows.review_documents import Edition
from eyevidence.workflows.workspace_versions import Stored

_TIME = re.compile(r"\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\d)?")
_PROSE = ("text", "template")
# What the wording depends on. A cell's path, a cue or a device's name may be text from a file.
_OF_A_SOURCE = ("file", "page", "sheet", "series", "frame", "span", "method")


def undated_report(stored: Stored, lang: Language, patient: str, start: str | None) -> Any:
    """Times are days from `start`."""
    report, say = Edition(stored, lang, identified=False).report, Voice(stored.knowledge, lang)

    def cleaned(value: Any, key: str = "") -> Any:
        def day(found: re.Match[str]) -> str:
            time = study_day(calendar_days(start, found[0]))
            return say.time(time) if key in _PROSE else time

        if isinstance(value, str):
            return _TIME.sub(day, value)
        if isinstance(value, list | tuple):
            return [cleaned(each, key) for each in value]
        if isinstance(value, dict):
            names = _OF_A_SOURCE if key == "source" else value
            return {name: cleaned(value[name], name) for name in names}
        return value

    bare = replace(report, study_id=patient, files=[], terms=[], problems=[], citations={})
    # The printed tables name lenses in the operator's own words.
    on_lenses = {(s.role, *s.rules) for a in report.assessments for s in lens_sentences(a, say)}
    bare = replace(
        bare,
        assessments=[replace(each, lens_power=None) for each in bare.assessments],
        sentences=[each for each in bare.sentences if (each.role, *each.rules) not in on_lenses],
    )
    whole = cleaned(msgspec.to_builtins(bare))
    # A model may have spelt a date in its own way.
    whole["sentences"] = [each for each in whole["sentences"] if not DATE.search(each["text"])]
    return whole | {"citations": report.citations}
