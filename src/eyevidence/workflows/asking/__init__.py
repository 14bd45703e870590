"""`ask`: a question about a case, answered from its trace and the what-if engine."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from eyevidence.evidence import Eye, Fact, UsageError
from eyevidence.knowledge import Language
from eyevidence.narrative import Sentence, Voice
from eyevidence.workflows.asking.supposing import LAPSE, Supposition, suppose
from eyevidence.workflows.asking.trace import Trace, values_of
from eyevidence.workflows.asking.understanding import Meaning, understand, words
from eyevidence.workflows.assessment import Result, conclude

if TYPE_CHECKING:
    from eyevidence.workflows.narration import LanguageModel

LONGEST_QUESTION = 500
# What a question about the record may hold.
_LOOKED_UP = ("topic", "concept", "eye", "negation", "gone", "or", "vague")


class Reply(Struct, frozen=True):
    """Unless `answered`, the first sentence says so, and the rest are the nearest on record.

    `what_if` holds the settings that were supposed. `note` says why a model's wording is missing.
    """

    sentences: list[Sentence]
    answered: bool
    what_if: list[str] = []
    note: str | None = None


def ask(
    result: Result,
    question: str,
    *,
    lang: Language = "en",
    llm: "LanguageModel | str | None" = None,
) -> Reply:
    """The question may be in either language. A model only rewords the answer."""
    say = Voice(result.knowledge, lang, result.assessments)
    if not 0 < len(question.strip()) <= LONGEST_QUESTION:
        raise UsageError(f"a question has 1 to {LONGEST_QUESTION} characters")
    meanings = understand(question, result.knowledge)
    others = [meaning for meaning in meanings if meaning.kind != "suppose"]
    # "If she had PRK instead" changes nothing in the record.
    is_choice = others and all(each.kind == "eye" or _is_option(each.value, say) for each in others)
    if others == meanings or is_choice:
        reply = _from_the_record(result, others, say)
    elif supposition := suppose(meanings, result.knowledge):
        reply, result = _supposing(result, supposition, meanings, say)
    else:
        reply = Reply([_remark(say("ask_not_said")), _remark(say("ask_how_to_suppose"))], False)
    if not llm:
        return reply
    from eyevidence.workflows.narration import narrate

    narration = narrate(result, lang, llm, [each for each in reply.sentences if each.rules])
    reworded = iter(narration.sentences)
    sentences = [next(reworded) if each.rules else each for each in reply.sentences]
    return replace(reply, sentences=sentences, note=narration.note)


def _is_option(keys: str, say: Voice) -> bool:
    conclusion = say.knowledge.conclusions.get(keys.partition(" ")[0])
    return bool(conclusion and conclusion.option)


def _from_the_record(result: Result, meanings: list[Meaning], say: Voice) -> Reply:
    traces = _traces(result, meanings, say)
    found, unassessed = _asked_for(traces, meanings)
    aside = {key: _set_aside(result, key, meanings, say) for key in unassessed}
    found += (sentence for sentences in aside.values() for sentence in sentences)
    unrecorded = [key for key in unassessed if not aside[key]]
    is_understood = all(each.kind in _LOOKED_UP for each in meanings)
    if is_understood and found and not unrecorded:
        return Reply(found, True)
    names = say.listed(say.name_within(key) for key in unrecorded if not _is_option(key, say))
    if names and len(eyes := _eyes(meanings)) == 1:
        names = say("bracketed", text=names, detail=say(f"lay_eye_{eyes.pop()}").lower())
    near = [Meaning("concept", words().nearest[k]) for k in unrecorded if k in words().nearest]
    found += (each for meaning in near for trace in traces for each in trace.on_concepts(meaning))
    remarks = [say("ask_nothing_on", names=names) if names else say("ask_not_said")]
    if not is_understood and not any(meaning.kind == "concept" for meaning in meanings):
        found = []
    remarks += [say("ask_not_understood")] * (not is_understood)
    remarks += [say("ask_nearest")] * bool(found)
    return Reply([*map(_remark, remarks), *found], False)


def _asked_for(traces: list[Trace], meanings: list[Meaning]) -> tuple[list[Sentence], list[str]]:
    """The sentences, and the concepts on which there is no fact, verdict or figure."""
    subjects = [each for each in meanings if each.kind == "concept"]
    topics = [each.value for each in meanings if each.kind == "topic"]
    # "Why" and "treatment" only introduce what else is asked.
    specific = [topic for topic in topics if topic not in ("summary", "advice")]
    if specific or subjects:
        topics = specific or [topic for topic in topics if topic == "advice"]
    found = [each for trace in traces for topic in topics for each in trace.on_topic(topic)]
    if specific and not found:
        return [], []
    unrecorded = []
    for subject in subjects:
        recorded = [each for trace in traces for each in trace.on_concepts(subject)]
        named = [each for trace in traces for each in trace.mentioning(subject)]
        if not (recorded and specific):
            found += recorded + named
        if not (recorded or named):
            unrecorded.append(subject.value.split()[0])
    return _distinct(found, traces), unrecorded


def _set_aside(result: Result, key: str, meanings: list[Meaning], say: Voice) -> list[Sentence]:
    """What was read but entered no assessment, such as a relative's disease."""
    groups: dict[tuple[Eye | None, str], list[Fact]] = {}
    kinds, eyes = {key, *result.knowledge.descendants(key)}, _eyes(meanings)
    for fact in sorted(result.case.facts, key=lambda fact: fact.time or "", reverse=True):
        if fact.concept in kinds and (not eyes or fact.eye in (*eyes, None)):
            groups.setdefault((fact.eye, fact.concept), []).append(fact)
    return [
        replace(_remark(say("ask_set_aside", text=values_of(facts, say))), eye=eye)
        for (eye, _), facts in groups.items()
    ]


def _supposing(
    before: Result, supposition: Supposition, meanings: list[Meaning], say: Voice
) -> tuple[Reply, Result]:
    settings = supposition.settings
    try:
        after = conclude(
            before.case, what_if=settings, knowledge=before.knowledge, model=before.model
        )
    except UsageError:
        return Reply([_remark(say("ask_not_said")), _remark(say("ask_cannot_be"))], False), before
    supposed = after.case.what_if[len(before.case.what_if) :]
    say = Voice(after.knowledge, say.language, after.assessments)
    old = {(t.assessment.pathway, t.assessment.eye): t for t in _traces(before, meanings, say)}
    traces = _traces(after, meanings, say)
    found = _asked_for(traces, supposition.asked)[0]
    for trace in traces:
        found += _changes(old.get((trace.assessment.pathway, trace.assessment.eye)), trace, say)
        if any(fact.concept == LAPSE for fact in supposed):
            found += (each for each in trace.told if "lapse" in each.rules[0])
    remarks = [say("ask_supposing", changes=say.settings(supposed))]
    remarks += [say("ask_visit_is_a_month")] * supposition.counts_visits
    kinds = {key for f in supposed for key in (f.concept, *say.knowledge.descendants(f.concept))}
    read = {key for a in after.assessments for seen in a.observations for key in seen.facts}
    read |= {key for a in after.assessments for figure in a.estimates for key in figure.facts}
    is_read = any(f.concept in kinds and f.id in read for a in after.assessments for f in a.facts)
    if not found:
        remarks = [*remarks, say("ask_no_change")] if is_read else [say("ask_no_rule")]
    sentences = [*map(_remark, remarks), *_distinct(found, traces)]
    return Reply(sentences, bool(found) or is_read, settings), after


def _changes(old: Trace | None, new: Trace, say: Voice) -> Iterator[Sentence]:
    was = {each.id: old.verdict(each) for each in old.assessment.conclusions} if old else {}
    verdicts = {each.id: each.verdict for each in old.assessment.conclusions} if old else {}
    spec = say.knowledge.pathways.get(new.assessment.pathway)
    for conclusion in new.assessment.conclusions:
        now = new.verdict(conclusion)
        matters = verdicts.get(conclusion.id) != conclusion.verdict or (
            spec and conclusion.id == spec.leads
        )
        if matters and was.get(conclusion.id, now) != now:
            yield new.concluded(conclusion, say("ask_instead", new=now, old=was[conclusion.id]))
    earlier = {each.text for each in old.told} if old else set()
    for sentence in new.told:
        # A figure that only gained a caveat has not changed.
        is_new = not earlier & {
            sentence.text,
            sentence.text.removesuffix(f" {say('caveat_lapse')}"),
        }
        is_told = sentence.role in ("alert", "headline", "estimate", "advice") or sentence.question
        if is_new and is_told:
            yield sentence


def _eyes(meanings: list[Meaning]) -> set[str]:
    return {eye for each in meanings if each.kind == "eye" for eye in each.value.split()}


def _traces(result: Result, meanings: list[Meaning], say: Voice) -> list[Trace]:
    eyes = _eyes(meanings)
    return [Trace(each, say) for each in result.assessments if not eyes or each.eye in eyes]


def _distinct(sentences: Iterable[Sentence], traces: list[Trace]) -> list[Sentence]:
    """Eye by eye. What is said of the person is said once, and of neither eye."""
    eyes = [*(trace.assessment.eye for trace in traces), None]
    unique: dict[tuple[str | None, str], Sentence] = {}
    for sentence in sorted(sentences, key=lambda each: eyes.index(each.eye)):
        concept = traces[0].knowledge.concepts.get(sentence.rules[0])
        eye = None if concept and concept.of == "person" else sentence.eye
        unique.setdefault((eye, sentence.text), replace(sentence, eye=eye))
    return list(unique.values())


def _remark(text: str) -> Sentence:
    """About the answer itself, so it cites nothing and no model rewords it."""
    return Sentence(
        audience="physician", role="missing", pathway="", eye=None, text=text,
        rules=[], facts=[], citations=[], assumed=False,
    )  # fmt: skip
