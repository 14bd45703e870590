"""A report's sentences through the chain: in parallel, within a time, and never left incomplete."""

from collections.abc import Callable, Iterator, Sequence
from multiprocessing import TimeoutError as OutOfTime
from multiprocessing.pool import ThreadPool
from time import monotonic
from typing import NamedTuple

from msgspec.structs import replace

from eyevidence.evidence import Assessment
from eyevidence.narrative.authorship import Authorship
from eyevidence.narrative.llm.chain import Attempt, Chain, Replies, Wording
from eyevidence.narrative.llm.prompts import Prompt, Prompter, same_words
from eyevidence.narrative.llm.settings import KEY_VARIABLE, LanguageModel
from eyevidence.narrative.llm.transport import ServerFailure
from eyevidence.narrative.sentences import Sentence
from eyevidence.narrative.verifier import Verifier
from eyevidence.narrative.voice import Voice

# How many sentences may end in each way, before any has passed, until the model is given up.
_PATIENCE = {"unreadable": 3, "rejected": 8}

# The sentences that share a prompt, by their place in the report.
_Alike = dict[int, tuple[Sentence, Prompt]]


class Reworded(NamedTuple):
    sentences: list[Sentence]
    authorship: Authorship
    attempts: list[Attempt]


def reword(
    templates: Sequence[Sentence],
    is_offered: Callable[[Sentence], bool],
    say: Voice,
    assessments: list[Assessment],
    llm: LanguageModel,
    replies: Replies,
) -> Reworded:
    """Only a sentence's text can change."""
    prompter, groups = Prompter(say, assessments), dict[str, _Alike]()
    for place, template in enumerate(templates):
        if is_offered(template) and (prompt := prompter.prompt(template)):
            groups.setdefault(prompt.context, {})[place] = template, prompt
    chain = Chain(llm, Verifier(say, assessments), say.language, replies)
    wordings: dict[int, Wording] = {}
    attempts: list[Attempt] = []
    failure = None
    try:
        for alike, wording in _worded(list(groups.values()), chain, llm):
            wordings |= dict.fromkeys(alike, wording)
            attempts += wording.attempts
    except ServerFailure as error:
        failure = error
    finally:
        chain.stopped.set()
    sentences = [_final(each, wordings.get(place)) for place, each in enumerate(templates)]
    authorship = Authorship(
        models={stage: chain.models[stage] for stage in llm.endpoints if stage in chain.models},
        offered=sum(map(len, groups.values())),
        written=sum(each.author == "model" for each in sentences),
        replaced=sum(each.text is None for each in wordings.values()),
        failure=failure.cause if failure else None,
    )
    return Reworded(sentences, replace(authorship, note=_note(authorship, failure, say)), attempts)


def _worded(
    groups: list[_Alike], chain: Chain, llm: LanguageModel
) -> Iterator[tuple[_Alike, Wording]]:
    """The first goes alone: it finds out whether, and how, the server answers."""
    deadline, outcomes = monotonic() + llm.seconds, list[str]()
    # Unlike an executor's, these threads are not waited for, so a hung server holds nothing up.
    with ThreadPool(llm.parallel) as pool:
        for batch in (groups[:1], groups[1:]):
            done = pool.imap_unordered(lambda a: (a, chain.reword(list(a.values()))), batch)
            for _ in batch:
                try:
                    alike, wording = done.next(max(0, deadline - monotonic()))
                except OutOfTime:
                    raise ServerFailure("slow") from None
                yield alike, wording
                outcomes.append(last := wording.outcome)
                is_hopeless = "passed" not in outcomes and outcomes.count(last) >= _PATIENCE[last]
                if is_hopeless and not llm.persistent:
                    raise ServerFailure(last)


def _final(template: Sentence, wording: Wording | None) -> Sentence:
    if not (wording and wording.text) or same_words(wording.text, template.text):
        return template
    return replace(template, text=wording.text, author="model", template=template.text)


def _note(done: Authorship, failure: ServerFailure | None, say: Voice) -> str | None:
    if failure:
        why = say(f"llm_{failure.cause}", status=failure.status, variable=KEY_VARIABLE)
    elif done.replaced:
        why = say("llm_replaced", replaced=done.replaced, offered=done.offered)
    elif done.offered and not done.written:
        why = say("llm_copied")
    else:
        return None
    return say("llm_some_kept" if done.written else "llm_all_kept", why=why)
