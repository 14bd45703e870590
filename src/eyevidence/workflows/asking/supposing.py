"""What a question supposes, as what-if settings."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from eyevidence.knowledge import Knowledge
from eyevidence.knowledge.values import to_number
from eyevidence.workflows.asking.understanding import Meaning

DAYS_PER_VISIT = 30
LAPSE = "treatment_lapse"
_A_VISIT = ("next_visit", "anti_vegf_injection")
# These negate only what follows them.
_NONE = ("no", "without", "无")


class Supposition(NamedTuple):
    """`asked` is what the question wants to know under the `settings`."""

    settings: list[str]
    asked: list[Meaning]
    counts_visits: bool


def suppose(meanings: list[Meaning], knowledge: Knowledge) -> Supposition | None:
    """None unless every word has its place: `50 µm thinner` must never be taken for `50 µm`."""
    kinds = [meaning.kind for meaning in meanings]
    eyes = {meaning.value for meaning in meanings if meaning.kind == "eye"}
    if "unknown" in kinds or len(eyes) > 1:
        return None
    prefix = "".join(f"{eye}:" for eye in eyes if " " not in eye)
    start = kinds.index("suppose")
    asked, rest = meanings[:start], [each for each in meanings[start + 1 :] if each.kind != "eye"]
    clauses = list(_clauses(_spelt_out(rest), knowledge))
    if any(_is_ambiguous(*pair, knowledge) for pair in pairwise(clauses)):
        return None
    settings: list[str] = []
    counts_visits = False
    for clause in clauses:
        if clause[0].kind == "lapse":
            setting = _lapse(clause[1:])
            counts_visits = clause[-1].kind == "visits"
        elif settings and clause is clauses[-1] and _is_bare(clause, knowledge, numeric=True):
            asked += clause
            continue
        elif subject := next((each for each in clause if _is_settable(each, knowledge)), None):
            setting = _setting(subject, [each for each in clause if each != subject], knowledge)
        elif all(each.kind in ("topic", "concept", "vague") for each in clause):
            asked += clause
            continue
        else:
            return None
        if not setting:
            return None
        settings.append(prefix + setting)
    return Supposition(settings, asked, counts_visits) if settings else None


def _spelt_out(meanings: list[Meaning]) -> list[Meaning]:
    """`No A or B` is `no A, no B`, and to miss `an injection` is to miss one visit."""
    spelt: list[Meaning] = []
    for meaning in meanings:
        before = [each.kind for each in spelt[-2:]]
        is_visit = meaning.kind == "visits" or meaning.value in _A_VISIT
        if meaning.kind == "or" and before == ["negation", "concept"]:
            spelt.append(Meaning("negation", typed="no"))
        elif before[-1:] == ["lapse"] and is_visit and not meaning.typed.lower().endswith("s"):
            spelt += [Meaning("number", "1"), Meaning("visits")]
        else:
            spelt.append(meaning)
    return spelt


def _is_bare(clause: list[Meaning], knowledge: Knowledge, numeric: bool = False) -> bool:
    """A concept's name, and no more."""
    is_alone = len(clause) == 1 and _is_settable(clause[0], knowledge)
    return is_alone and knowledge.concepts[clause[0].value].is_numeric == numeric


def _is_ambiguous(first: list[Meaning], second: list[Meaning], knowledge: Knowledge) -> bool:
    """In `no A and B`, `A and B resolve` and `A is not and B is`, a negation's reach is unclear."""
    if _is_bare(second, knowledge):
        return first[0].kind == "negation"
    denials = [each for each in second if each.kind in ("negation", "gone")]
    return _is_bare(first, knowledge) and any(each.typed.lower() not in _NONE for each in denials)


def _is_settable(meaning: Meaning, knowledge: Knowledge) -> bool:
    concept = knowledge.concepts.get(meaning.value) if meaning.kind == "concept" else None
    return bool(concept and concept.takes_facts)


def _clauses(meanings: list[Meaning], knowledge: Knowledge) -> Iterator[list[Meaning]]:
    """Each has one subject. A negation goes with the subject after it, or else the last."""
    clause: list[Meaning] = []
    for index, meaning in enumerate(meanings):
        has_subject = any(each.kind in ("lapse", "concept", "topic") for each in clause)
        is_followed = any(_is_settable(each, knowledge) for each in meanings[index + 1 :])
        opens = meaning.kind in ("lapse", "concept", "topic")
        if has_subject and (opens or (meaning.kind == "negation" and is_followed)):
            yield clause
            clause = []
        # The length of a lapse may come before it, as it does in Chinese.
        clause.insert(0 if meaning.kind == "lapse" else len(clause), meaning)
    if clause:
        yield clause


def _lapse(length: list[Meaning]) -> str | None:
    match length:
        case [Meaning("span", days)]:
            return f"{LAPSE}={days} days"
        case [Meaning("number", count), Meaning("period" | "visits", days)] if "/" not in count:
            return f"{LAPSE}={to_number(count) * int(days or DAYS_PER_VISIT):g} days"
    return None


def _setting(subject: Meaning, rest: list[Meaning], knowledge: Knowledge) -> str | None:
    is_numeric = knowledge.concepts[subject.value].is_numeric
    match rest:
        case [Meaning("number", number)] if is_numeric:
            return f"{subject.value}={number}"
        case [Meaning("number", number), Meaning("unit", unit)] if is_numeric:
            return f"{subject.value}={number} {unit}"
        case [Meaning("number", years), Meaning("period", "365")] if subject.value == "age":
            return f"age={years}"
        case [] if not is_numeric:
            return f"{subject.value}={subject.choice or 'present'}"
        case [Meaning("negation" | "gone")] if not (is_numeric or subject.choice):
            return f"{subject.value}=absent"
    return None
