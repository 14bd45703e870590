"""What should, may or would happen is not said to have happened, nor advice left optional."""

from collections.abc import Iterator
from itertools import takewhile

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.quantities import is_figure
from eyevidence.narrative.verifier.terms import Fault, Term, quoted, senses_of

_OPEN = t.OBLIGATIONS | {"possible", "would", "if", "until"}
_MAY = frozenset({"possible", "able"})
# These set a mood though a draft is free to add them.
_LIGHT_MOODS = frozenset({"done", "would", t.COMMANDS})


def mood_faults(draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    yield from _new_orders(draft, template)
    # A Chinese verb that was taken for a command is none if `已` follows.
    draft = [term for term in draft if not (term.word == t.COMMANDS and term.is_free)]
    for index, term in enumerate(draft):
        is_done = "done" in term.senses
        if not is_done and (term.is_shared or _MAY.isdisjoint(term.senses)):
            continue
        following = [
            each
            for each in draft[index + 1 :]
            if each.clause == term.clause and each.is_shared and t.GRAMMAR not in each.traits
        ]
        if is_done and any(
            t.OBLIGATIONS & each.senses for each in following[:1] if not each.is_free
        ):
            yield Fault("mood", f"{quoted(following[:1])} holds now, not in the past")
        verbs = [each for each in following if t.ACTION in each.traits][:1]
        given = [_moods(each, template) for each in template if any(map(each.means, verbs))]
        if not given or _moods(term, draft) & (_OPEN if is_done else t.OBLIGATIONS):
            continue
        is_past = not verbs[0].text.isascii() or verbs[0].text.split()[0].endswith(("ed", "en"))
        if is_done and is_past and all("done" not in each and each & _OPEN for each in given):
            yield Fault("mood", f"the original does not say that {quoted(verbs)} has happened")
        elif not is_done and all(each & t.OBLIGATIONS for each in given):
            yield Fault("mood", f"the original does not leave {quoted(verbs)} to choice")


def _new_orders(draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    """Where a template advises nothing, no sentence is added that does: `Keep injecting.`"""
    if t.OBLIGATIONS & senses_of(template):
        return
    for term in draft:
        if term.sentence and (term.word == t.COMMANDS or term.text == "请"):
            order = [each for each in draft if each.sentence == term.sentence]
            if not any(map(is_figure, order)):
                words = quoted(each for each in order if t.GRAMMAR not in each.traits)
                yield Fault("mood", f"the original does not advise {words}")
                return


def _moods(term: Term, terms: list[Term]) -> set[str]:
    """The senses of what stands before the term in its clause."""
    return senses_of(
        each
        for each in takewhile(lambda each: each is not term, terms)
        if each.clause == term.clause and (not each.is_free or _LIGHT_MOODS & each.senses)
    )
