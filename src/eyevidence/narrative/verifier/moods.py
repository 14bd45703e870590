"""What should, may or would happen is not said to have happened, nor advice left optional."""

from collections.abc import Iterator
from itertools import takewhile

from eyevidence.narrative.verifier import terms as t
from eyevidence.narrative.verifier.terms import Fault, Term, quoted, senses_of

_OPEN = t.OBLIGATIONS | {"possible", "would", "if", "until"}


def mood_faults(draft: list[Term], template: list[Term]) -> Iterator[Fault]:
    for index, term in enumerate(draft):
        is_done = "done" in term.senses
        if not (is_done or not (term.is_shared or term.senses.isdisjoint(("possible", "able")))):
            continue
        own = [
            each
            for each in draft[index + 1 :]
            if each.clause == term.clause and each.is_shared and t.GRAMMAR not in each.traits
        ]
        if is_done and own and not own[0].is_free and not t.OBLIGATIONS.isdisjoint(own[0].senses):
            yield Fault("mood", f"{quoted(own[:1])} holds now, not in the past")
        if not own or _moods(
            term, [each for each in draft if not (each.word == t.COMMANDS and each.is_free)]
        ) & (_OPEN if is_done else t.OBLIGATIONS):
            continue
        if not (head := next((each for each in own if t.ACTION in each.traits), None)):
            continue
        given = [_moods(each, template) for each in template if each.means(head)]

        if is_done and all("done" not in each and each & _OPEN for each in given):
            yield Fault("mood", f"the original does not say that {quoted([head])} has happened")
        elif not is_done and all(each & t.OBLIGATIONS for each in given):
            yield Fault("mood", f"the original does not leave {quoted([head])} to choice")


def _moods(term: Term, terms: list[Term]) -> set[str]:
    """The senses of what stands before the term in its clause."""
    return senses_of(
        each
        for each in takewhile(lambda each: each is not term, terms)
        if each.clause == term.clause
        and (not each.is_free or not each.senses.isdisjoint(("done", "would", t.COMMANDS)))
    )
