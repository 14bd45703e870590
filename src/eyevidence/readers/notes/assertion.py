"""Whether a mention is present, absent, uncertain, historical, hypothetical or a relative's."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from eyevidence.evidence import Assertion
from eyevidence.readers.notes.direction import denied_by_minus, looks_back
from eyevidence.readers.notes.earlier import earlier_values, is_earlier_was
from eyevidence.readers.notes.pieces import (
    CLAUSE,
    Piece,
    Span,
    Statement,
    any_has,
    at,
    beside,
    first_subject,
    run,
)
from eyevidence.readers.notes.scopes import Scope, ahead, behind
from eyevidence.readers.notes.times import RECENT_DAYS, days_in

# A later one outranks an earlier one: negation outranks history, and "if no fluid" is a condition.
_RANKS = ("present", "historical", "uncertain", "absent", "hypothetical", "family")

_DIAGNOSES = ("diagnosis",)
_CONDITIONS = ("finding", "diagnosis", "term")
_TREATMENTS = ("intervention",)
_STATES = _CONDITIONS + _TREATMENTS
_VALUES = ("measurement",)
_ALL = _STATES + _VALUES

_LIST = Scope("plain")
_WHOLE_LIST = Scope("all", (*CLAUSE, "stop", "reason", "denies"))
_NEXT = Scope("none", (*_LIST.ends, "aside", "within", "link", "open", "sign"), most_words=3)
_DOUBT = Scope("plain", (*_LIST.ends, "comma"))
_NEW_STANCE = ("denies", "denies_all", "relative", "current", "plans")
_PAST = Scope("plain", (*CLAUSE, *_NEW_STANCE, "stop", "reason", "colon"))
_ANY = ("aside",)
_PLAN = Scope("plain", ("stop", "status_post", "done", "recalls"), _ANY, most_words=14)
_VALUE = Scope("everything", ("stop", "current"), _ANY, most_words=12)


class Rule(NamedTuple):
    """A cue with a `scope` stands before its mentions, and one without it after them."""

    assertion: Assertion
    kinds: tuple[str, ...]
    scope: Scope | None = None
    passes_words: bool = False


_RULES = {
    "denies": Rule("absent", _STATES, _LIST._replace(ends=(*_LIST.ends, "foresees"))),
    "denies_all": Rule("absent", _STATES, _WHOLE_LIST),
    "denies_next": Rule("absent", _STATES, _NEXT),
    "clears": Rule("absent", _CONDITIONS, _LIST),
    "denied": Rule("absent", _STATES),
    "healed": Rule("absent", _CONDITIONS),
    "resolved": Rule("absent", _CONDITIONS, passes_words=True),
    "doubts": Rule("uncertain", _CONDITIONS, _DOUBT),
    "queries": Rule("uncertain", _DIAGNOSES, _DOUBT),
    "queried": Rule("uncertain", _DIAGNOSES),
    "doubted": Rule("uncertain", _CONDITIONS),
    "recalls": Rule("historical", _STATES, _PAST._replace(takes_in=("with",))),
    "recalls_next": Rule("historical", _STATES, _NEXT),
    "status_post": Rule("historical", _STATES, _PAST),
    "had": Rule("historical", _TREATMENTS, _NEXT),
    "old": Rule("historical", _DIAGNOSES, _NEXT),
    "recalled": Rule("historical", _STATES, passes_words=True),
    "behind_us": Rule("historical", _TREATMENTS, passes_words=True),
    "repaired": Rule("historical", _DIAGNOSES, passes_words=True),
    "relative": Rule("family", _ALL, Scope("everything", ("subject", "current", "stop"), _ANY)),
    "supposes": Rule("hypothetical", _ALL, Scope("everything", ("contrast", "denies_all"), _ANY)),
    "foresees": Rule("hypothetical", _STATES, _WHOLE_LIST),
    "foreseen": Rule("hypothetical", _STATES),
    "plans": Rule("hypothetical", _TREATMENTS, _PLAN),
    "planned": Rule("hypothetical", _TREATMENTS, passes_words=True),
    "aims": Rule("hypothetical", _VALUES, _VALUE._replace(ends=("stop", "current", "comma"))),
    "earlier": Rule("historical", _VALUES, _VALUE),
    "was": Rule("historical", _VALUES, _VALUE),
    "was_earlier": Rule("historical", _VALUES),
}
_BEFORE = frozenset(role for role, rule in _RULES.items() if rule.scope)
_AFTER = frozenset(_RULES) - _BEFORE
_CUES = _BEFORE | _AFTER
_BY_PART: dict[str | None, Rule] = {
    "history": Rule("historical", _STATES),
    "earlier": Rule("historical", _ALL),
    "family": Rule("family", _ALL),
    "plan": Rule("hypothetical", _TREATMENTS),
    "warnings": Rule("hypothetical", _ALL),
    "allergies": Rule("hypothetical", _TREATMENTS),
    "differential": Rule("uncertain", _CONDITIONS),
}
_WORSE = re.compile(r"(?:vis|sight|eyesight|va |acuity).*(?:worse|worsened|deteriorated|declined)")
_ADVICE_START = ("comma", "stop", "link", "told")
# Before a colon at the end of a line, these govern the list below.
_OPEN_LISTS = ("supposes", "denies_all", "relative")


def settle(statements: list[Statement], plain: str) -> None:
    opener: tuple[Statement, Rule, Span] | None = None
    for statement in statements:
        if opener and not _is_listed_under(statement, opener[0]):
            opener = None
        if statement.mentions:
            _settle_sentence(statement, plain)
        if opener:
            _mark_all(statement.pieces, range(len(statement.pieces)), *opener[1:])
        if "colon" in at(statement.pieces, len(statement.pieces) - 1).roles:
            opener = _opened_by(statement)


def mark(piece: Piece, assertion: Assertion, cue: Span) -> None:
    """Keep the assertion that ranks highest, with its cue."""
    if {assertion, piece.assertion} == {"family", "absent"}:
        piece.assertion, piece.is_of_family = "absent", True
        piece.cues = tuple(sorted({*piece.cues, cue}))
    elif _RANKS.index(assertion) > _RANKS.index(piece.assertion) and not piece.is_of_family:
        piece.assertion, piece.cues = assertion, (cue,)


def _settle_sentence(statement: Statement, plain: str) -> None:
    pieces, sentence = statement.pieces, statement.sentence
    for index, piece in enumerate(pieces):
        if piece.word == "-" and (denied := denied_by_minus(statement, index, plain)):
            mark(denied, "absent", piece.span)
        elif piece.word.startswith("closure") and sentence.part == "operation":
            continue  # It names the repair of what the eye came in with.
        elif not piece.roles.isdisjoint(_CUES):
            _apply(pieces, index)
    _keep_complaints(statement, plain)
    _recall_treatments(statement)
    # In "Floaters: no floaters", the label only repeats its answer.
    label, *others = statement.mentions
    is_label = label.start < sentence.body or "colon" in at(pieces, 1).roles
    if label is pieces[0] and is_label and others and others[0].name == label.name:
        label.assertion, label.cues = others[0].assertion, others[0].cues
    if advice := _advice(statement):
        # In "retinal detachment, risks discussed", the advice starts after the diagnosis.
        index = pieces.index(advice)
        start = (
            0 if "prompts" in advice.roles else index - len(run(pieces, index, -1, _ADVICE_START))
        )
        _mark_all(pieces, range(start, len(pieces)), _RULES["foresees"], advice.span)
    if rule := _BY_PART.get(sentence.part):
        places = (
            index
            for index, piece in enumerate(pieces)
            if piece.kind and not _escapes(pieces, index, sentence.part)
        )
        _mark_all(pieces, places, rule, sentence.part_span)


def _keep_complaints(statement: Statement, plain: str) -> None:
    """In "no pain, vision worse", the complaint is a clause of its own."""
    for before, piece in pairwise(statement.pieces):
        is_listed = piece.assertion == "absent" and before.has("comma", "and")
        if is_listed and piece.cues[0] < piece.span and _WORSE.fullmatch(plain, *piece.span):
            piece.assertion, piece.cues = "present", ()


def _recall_treatments(statement: Statement) -> None:
    """As in "s/p repair (PPV, buckle)" and "presents with pain after phaco"."""
    if statement.roles.isdisjoint(("open", "complains")):
        return
    pieces = statement.pieces
    for index, piece in enumerate(pieces):
        if "open" in piece.roles:
            before = first_subject(run(pieces, index, -1))
            inside = run(pieces, index, 1, ("close",))
            if before and (before.kind, before.assertion) == ("intervention", "historical"):
                is_list = all(p.kind or p.has("comma", "and", "or", "sign") for p in inside)
                places = range(index + 1, index + 1 + len(inside) * is_list)
                _mark_all(pieces, places, _RULES["had"], before.cues[0])
        elif piece.word in ("after", "following") and any_has(run(pieces, index, -1), "complains"):
            _mark_all(pieces, ahead(pieces, index, _NEXT), _RULES["had"], piece.span)


def _apply(pieces: list[Piece], index: int) -> None:
    cue = pieces[index]
    if "relative" in cue.roles and (owned := _had_by_relative(pieces, index)):
        _mark_all(pieces, owned, _RULES["relative"], cue.span)
        return
    if "last" in cue.word and "was_earlier" in cue.roles and any_has(pieces, "first_visit"):
        return
    if "repaired" in cue.roles and _is_to_come(pieces, index):
        return
    is_used = False
    if cue.roles & _AFTER and looks_back(pieces, index, can_look_ahead=bool(cue.roles & _BEFORE)):
        for rule in (_RULES[role] for role in sorted(cue.roles & _AFTER)):
            places = behind(pieces, index, rule.passes_words or " " in cue.word)
            is_used |= _mark_all(pieces, places, rule, cue.span)
    for role in sorted(cue.roles & _BEFORE):
        if not is_used or role == "supposes" or "versus" in cue.roles:
            _mark_all(pieces, _reached(pieces, index, role), _RULES[role], cue.span)
    if "status_post" in cue.roles:
        _mark_all(pieces, _cured(pieces, index), _RULES["repaired"], cue.span)


def _is_to_come(pieces: list[Piece], index: int) -> bool:
    """As in "to be repaired", "listed for repair" and "repair tomorrow"."""
    before = run(pieces, index, -1)
    return (
        any(piece.word in ("be", "for") or piece.word.endswith(" be") for piece in before[:2])
        or any_has(before, "plans")
        or any_has(run(pieces, index, 1), "planned")
    )


def _reached(pieces: list[Piece], index: int, role: str) -> Iterable[int]:
    cue, scope = pieces[index], _RULES[role].scope
    if scope is None or (role == "was" and not is_earlier_was(pieces, index)):
        return ()
    if role == "denies_next" and "sign" in cue.roles and any_has(run(pieces, index, 1), "examples"):
        scope = _WHOLE_LIST
    places = ahead(pieces, index, scope)
    if role in ("earlier", "was"):
        return earlier_values(pieces, index, places)
    if role == "aims":
        return (place for place in places if not _is_a_target(pieces[place]))
    if role == "plans" and cue.word.startswith("plan"):
        return (place for place in places if not _says(pieces, place, "done"))
    if role == "recalls" and "complains" in at(pieces, beside(pieces, index, -1)).roles:
        return (place for place in places if not pieces[place].is_symptom)
    return places


def _mark_all(pieces: list[Piece], places: Iterable[int], rule: Rule, cue: Span) -> bool:
    """Whether there was any mention that the rule is for."""
    is_plan = (rule.assertion, rule.kinds) == ("hypothetical", _TREATMENTS)
    found = [
        place
        for place in places
        if pieces[place].kind in rule.kinds or (is_plan and "implant" in pieces[place].roles)
    ]
    for place in found:
        if rule.assertion == "historical" and _goes_on(pieces, place):
            continue
        # What is denied stays so beside a plan or a risk. Only a condition can suppose it.
        if (
            pieces[place].assertion != "absent"
            or rule.assertion != "hypothetical"
            or rule.kinds == _ALL
        ):
            mark(pieces[place], rule.assertion, cue)
    return bool(found)


def _goes_on(pieces: list[Piece], index: int) -> bool:
    """Within a history: "current hypertension", "on latanoprost", "floaters for a week"."""
    piece, previous = pieces[index], at(pieces, index - 1)
    if piece.kind == "intervention":
        is_taken = piece.is_drug and "taking" in previous.roles
        return is_taken or ("had" in previous.roles and any_has(run(pieces, index, 1), "today"))
    if piece.is_symptom and (after := run(pieces, index, 1)):
        if ago := next((each for each in after if "ago" in each.roles), None):
            return days_in(ago.word) <= RECENT_DAYS or any_has(after, "onset")
        if any_has(after, "lasting", "current") and not any_has(after, "recalled"):
            return any_has(after, "onset") or not any_has(after, "year")
    return piece.kind != "measurement" and "current" in previous.roles


def _is_a_target(piece: Piece) -> bool:
    """A lens's target refraction is a setting, and so a fact, though it is aimed at."""
    return piece.concept is not None and piece.concept.both_unless_named


def _cured(pieces: list[Piece], index: int) -> Iterable[int]:
    """The detachment of "RD s/p buckle" and "s/p vitrectomy for RD" is past. A lasting disease is
    not, nor is one that follows an operation on another part of the eye."""
    operation = first_subject(run(pieces, index, 1))
    if not operation or not operation.concept or operation.concept.kind != "procedure":
        return
    after = pieces.index(operation, index) + 1
    reasons = ahead(pieces, after, _NEXT) if at(pieces, after).has("reason", "lasting") else ()
    for place in (*behind(pieces, index, passes_words=False), *reasons):
        disease = pieces[place]
        is_passing = disease.concept is not None and disease.concept.valid_days
        is_mended = disease.region == operation.region and operation.name not in _ONGOING
        if is_passing and is_mended and at(pieces, place - 1).word != "recurrent":
            yield place


_ONGOING = ("intravitreal_injection", "focal_laser", "photodynamic_therapy")


def _had_by_relative(pieces: list[Piece], index: int) -> list[int]:
    """As in "glaucoma in her mother" and "glaucoma (father)"."""
    cue, place = pieces[index], beside(pieces, index, -1)
    place -= at(pieces, place).word == "both"
    following = at(pieces, beside(pieces, index, 1))
    is_tag = at(pieces, place).word in ("in", "(", "-") or cue.word.startswith(("in ", "家族史"))
    if not is_tag or following.is_subject or "verb" in following.roles:
        return []
    return list(behind(pieces, place + 1, passes_words=True))


def _advice(statement: Statement) -> Piece | None:
    """The cue of a sentence that only tells what to look out for, whatever its word order."""
    if statement.roles.isdisjoint(("symptoms", "prompts")):
        return None
    pieces = statement.pieces
    for index, piece in enumerate(pieces):
        before, after = run(pieces, index, -1, ("stop",)), pieces[index + 1 :]
        if "prompts" in piece.roles and not any_has(after, "supposes", "within", "aside"):
            return None if any_has(before, "current", "plans", "eye") else piece
        if "symptoms" in piece.roles and not any_has(before, "current", "denies", "denies_all"):
            is_told = any_has(before, "told") or (
                any_has(after, "told", "reviewed") and not any_has(before, "verb")
            )
            return piece if is_told and not any_has(pieces, "reason", "eye") else None
    return None


def _opened_by(statement: Statement) -> tuple[Statement, Rule, Span] | None:
    for piece in run(statement.pieces, len(statement.pieces), -1, ("stop",)):
        if role := next((role for role in _OPEN_LISTS if role in piece.roles), None):
            return statement, _RULES[role], piece.span
    advice = _advice(statement)
    return (statement, _RULES["foresees"], advice.span) if advice else None


def _is_listed_under(statement: Statement, opener: Statement) -> bool:
    now, then = statement.sentence, opener.sentence
    is_near = (now.paragraph, now.block, now.topic) == (then.paragraph, then.block, then.topic)
    return is_near and statement.roles.isdisjoint(("colon", "subject", "full", "day", "eye"))


def _says(pieces: list[Piece], index: int, role: str) -> bool:
    """Whether a mention's own item has a word of this role."""
    return any_has(run(pieces, index, -1, ("comma", "stop")) + run(pieces, index, 1), role)


def _escapes(pieces: list[Piece], index: int, part: str | None) -> bool:
    """Whether a mention's own words lift it out of its heading's stance."""
    if part == "plan":
        return _says(pieces, index, "done") or pieces[index].assertion != "present"
    if part in ("history", "earlier"):
        return any_has(run(pieces, index, -1, ("stop",)), "current") or _says(
            pieces, index, "today"
        )
    is_own = any_has(pieces, "subject", "eye") and not any_has(pieces, "relative")
    return part == "family" and is_own
