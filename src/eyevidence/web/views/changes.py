"""What was edited between two versions, and which conclusions moved."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from eyevidence.evidence import Assessment, Eye, Fact
from eyevidence.narrative import Voice, percent
from eyevidence.narrative.reasons import is_baseless
from eyevidence.store.records import Correction
from eyevidence.web.views.shown import Shown


class Shift(Struct, frozen=True):
    name: str
    before: str
    after: str


class Edited(Shift, frozen=True):
    action: str
    author: str
    reason: str
    lapsed: bool


class Changes(Struct, frozen=True):
    edits: list[Edited]
    files: list[str]
    moved: list[Shift]


def changes(shown: Shown, since: int) -> Changes:
    stored, result = shown.case(), shown.result()
    say, then = shown.voice(result), shown._replace(version=since)
    before = then.result()
    old, new = (
        {(each.eye, each.pathway): dict(_standing(each, voice)) for each in of.assessments}
        for of, voice in ((before, shown.voice(before)), (result, say))
    )
    earlier = then.case().corrections
    edits = [edited(each, say) for each in stored.corrections if each not in earlier]
    # A file that is read again is set aside, and comes back under another name.
    added = [each for each in stored.inputs if each.version > since]
    aside = {each.name: each.sha256 for each in stored.inputs if each.excluded}
    again = {
        name
        for name, digest in aside.items()
        if any(f.sha256 == digest and f.name != name for f in added)
    }
    return Changes(
        [
            replace(e, action="reread") if e.action == "exclude" and e.name in again else e
            for e in edits
        ],
        [each.name for each in added if not any(each.sha256 == aside[name] for name in again)],
        [
            shift
            for key in new | old
            for shift in _moved(key[0], old.get(key, {}), new.get(key, {}), say)
        ],
    )


def edited(correction: Correction, say: Voice) -> Edited:
    edit, facts = correction.edit, [*correction.before, *correction.after]

    def listed(readings: list[Fact]) -> str:
        return say.listed(f"{fact.eye or ''} {say.value(fact)}".strip() for fact in readings)

    before = "" if edit.action == "accept" else listed(correction.before)
    name = say.name(facts[0].concept) if facts else edit.file or ""
    made = edit.action, correction.author, edit.reason, correction.lapsed
    return Edited(name, before, listed(correction.after), *made)


def _moved(
    eye: Eye | None, old: dict[str, str], new: dict[str, str], say: Voice
) -> Iterator[Shift]:
    """An assessment that comes or goes is told by its first line alone."""
    names = list(new | old)
    for name in names if old and new else names[:1]:
        if old.get(name) != new.get(name):
            yield Shift(f"{say.eye(eye)} · {name}", old.get(name, "–"), new.get(name, "–"))


def _standing(assessment: Assessment, say: Voice) -> Iterator[tuple[str, str]]:
    """Each thing that it says, by name, and as precisely as reports print it."""
    knowledge, language = say.knowledge, say.language
    if assessment.summary:
        pathway = knowledge.pathways[assessment.pathway].name[language]
        yield pathway, knowledge.summaries[assessment.summary].physician[language]
    if flags := [knowledge.alerts[flag.alert].physician[language] for flag in assessment.red_flags]:
        yield say("entry_alerts"), say.listed(flags, "space")
    yield say("urgency_label"), say(f"urgency_{assessment.urgency}")
    has_figures = not is_baseless(assessment, knowledge)
    for each in assessment.conclusions:
        if knowledge.conclusions[each.id].option:
            yield say.name(each.id), say(f"option_{each.verdict}")
        else:
            verdict, detail = say(f"verdict_{each.verdict}"), percent(each.probability)
            yield (
                say.name(each.id),
                say("bracketed", text=verdict, detail=detail) if has_figures else verdict,
            )
    figures: dict[str, list[str]] = {}
    for estimate in assessment.estimates:
        figure = knowledge.figures[estimate.figure]
        if estimate.value is not None:
            amount = (figure.letter or "") + say.amount(estimate.value, estimate.unit)
            figures.setdefault(figure.name[language], []).append(amount)
    yield from ((name, " ".join(amounts)) for name, amounts in figures.items())
