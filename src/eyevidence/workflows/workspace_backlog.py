"""A monitor that was offline posts several days at once, and the last must not hide an alarm."""

from collections.abc import Callable

from msgspec.structs import replace

from eyevidence.evidence import URGENCIES
from eyevidence.evidence.timeline import encounters, moment
from eyevidence.readers.dates import parse_time
from eyevidence.workflows.assessment import conclude
from eyevidence.workflows.workspace_draft import Draft
from eyevidence.workflows.workspace_intake import Arrival, Measurement
from eyevidence.workflows.workspace_versions import urgency_of

# Each costs an assessment.
_MOST_DAYS = 31


def until_alarm(
    measurements: list[Measurement], post: Arrival, next_draft: Callable[[], Draft]
) -> list[Measurement]:
    """Those up to the most urgent day, if that is more urgent than the last; otherwise none."""
    assert post.reading
    if len(encounters(post.reading.facts)) == 1 or not (draft := next_draft()).take_post(post):
        return []
    whole, name = draft.result(), [*draft.inputs][-1]
    days = encounters(fact for fact in whole.case.facts if fact.source.file == name)
    peak, found = URGENCIES.index(urgency_of(whole.assessments)), []
    for end in (moment(day.time) for day in reversed(days[-_MOST_DAYS:][1:])):
        facts = [f for f in whole.case.facts if f.source.file != name or moment(f.time) < end]
        case = replace(whole.case, facts=facts)
        then = conclude(case, knowledge=whole.knowledge, model=whole.model)
        if (level := URGENCIES.index(urgency_of(then.assessments))) > peak:
            peak = level
            found = [each for each in measurements if moment(parse_time(each.time, None)) < end]
    return found
