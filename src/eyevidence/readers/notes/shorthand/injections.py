"""How many anti-VEGF injections an eye has had, and how far apart they are."""

import re
from collections.abc import Iterator
from functools import lru_cache

from eyevidence.knowledge import Knowledge
from eyevidence.readers.notes.shorthand.counts import CARDINAL, CHINESE, ORDINAL, count_of
from eyevidence.readers.notes.shorthand.spelling import (
    EYE,
    clause_after,
    clause_before,
    compiled,
    scan,
)
from eyevidence.readers.notes.shorthand.written import Note, Written

_INJECTION = r"inj(?:ections?|s)?|ivis?|ivts?|注射|注药"
_SHORT_NAMES = r"iv[abelrv]|pegaptanib|macugen|anti-?vegf|抗vegf"
_STARTS = "inj iv 注 pegap macugen anti 抗 t& t_& treat_and treat-and tae extend"
_OF_THE_EYE = r"intravitreal|amd|cnv|[bc]rvo|dme|macula|玻璃体|黄斑"
_OTHER_DRUG = (
    r"triamcinolone|kenalog|steroid|ozurdex|dexamethasone|insulin|botox|botulinum|tenon|5-?fu"
    r"|subconj|subcutan|intramusc|methotrexate|vancomycin|antibiotic|ganciclovir|lidocaine|syfovre"
    r"|izervay|pegcetacoplan|avacincaptad|曲安奈德|胰岛素|地塞米松"
)
_NOT_A_COUNT = r"(?![./]?\d| ?(?:[-/]|weeks?|wks?|w\b|months?|mos?\b|days?|years?|yrs?|mg|ml|more))"
_COUNT_AFTER = (
    rf"(?: \d(?:\.\d+)? ?mg)?(?: (?:{_INJECTION}))?(?: {EYE})?[ (]{{0,2}}"
    rf"(?P<span>(?:[x*#]|no\.|number) ?(?P<count>\d{{1,3}}){_NOT_A_COUNT}"
    rf"|(?:治疗|注射)?共?(?P<chinese>{CHINESE})[次针])"
    rf"|(?: [a-z]+){{0,5}} (?P<repeated>(?P<often>{CARDINAL}) times)(?! (?:a|per|daily))"
)
_COUNT_BEFORE = (
    rf"(?<![a-z\d./#-])(?:(?P<ordinal>{ORDINAL})|(?P<count>{CARDINAL})(?: ?x)?"
    r")(?: (?:prior|previous|monthly|consecutive|loading|intravitreal|total|doses? of"
    rf"|treatments? (?:of|with)))* $|(?P<chinese>第?(?P<number>{CHINESE})[次针])(?:玻璃体腔?内?)?$"
)
_GIVEN = r"s/p|status post|\b(?:had|received|after|following|completed|given|post)\b|已|曾|术后"
_NOT_YET = (
    r"\b(?:plan|planned|will|recommend[a-z]*|needs?|start|schedule[a-z]*|book|list|consider|due"
    r"|for(?= \d| a )|next|another|further|additional|last|missed|if)\b|拟|计划|建议"
)
_INTERVAL = (
    r"(?<![a-z\d])(?:(?:q|every|(?:extend(?:ed)?|interval|shorten(?:ed)?)(?: interval)?"
    r"(?: to| of| at|:)?) ?(\d{1,2})(?: ?-?(?:weeks?|wks?|w)|/52)"
    r"|(\d{1,2})(?:[ -]?weekly|(?:[ -]?(?:weeks?|wks?)|/52) intervals?))(?![a-z])"
    r"|(?:每|间隔)(\d{1,2})周"
)
_SCHEDULE = r"t ?& ?e|treat[ -]and[ -]extend|tae|extend(?= to)"


def find_injections(note: Note) -> Iterator[Written]:
    text = note.text
    counts: dict[int, Written] = {}
    intervals: dict[int, Written] = {}
    for name in scan(text, *_names(note.knowledge)):
        start, end = name.span()
        if start and compiled("[a-z]{2}").match(text, start - 1):
            continue
        before, after = clause_before(text, start, 60), clause_after(text, end, 60)
        if compiled(_OTHER_DRUG).search(before[-30:] + name[0] + after[:30]):
            continue
        for match in compiled(_INTERVAL).finditer(text, start - len(before), end + len(after)):
            weeks = float(match[match.lastindex or 0])
            intervals[match.start()] = Written(
                start=match.start(), end=match.end(), concept="injection_interval", number=weeks,
                is_sure=False,
            )  # fmt: skip
        is_of_eye = name["drug"] or compiled(_OF_THE_EYE + "|" + EYE).search(before + after)
        count = _count(text, start, end, before)
        if count and (is_of_eye or name[0].startswith("inj")) and not name["schedule"]:
            counts.setdefault(count.start, count)
    yield from _summed(list(counts.values()), text)
    yield from intervals.values()


@lru_cache(maxsize=8)
def _names(knowledge: Knowledge) -> tuple[str, str]:
    """Their pattern, and how they start."""
    choices = knowledge.concepts["anti_vegf_injection"].choices
    drugs = {name.lower() for drug, brands in choices.items() for name in (drug, *brands)}
    listed = "|".join(map(re.escape, sorted(drugs, key=lambda name: (-len(name), name))))
    pattern = (
        rf"(?:(?P<drug>{listed}|{_SHORT_NAMES})|{_INJECTION}|(?P<schedule>{_SCHEDULE}))"
        r"(?:(?<![a-z])|(?![a-wyz]))"
    )
    return pattern, " ".join([_STARTS, *(name.split()[0] for name in sorted(drugs))])


def _count(text: str, start: int, end: int, before: str) -> Written | None:
    if match := compiled(_COUNT_AFTER).match(text, end):
        span = match.span("repeated" if match["often"] else "span")
        number = match["count"] or match["chinese"] or match["often"]
    elif match := compiled(_COUNT_BEFORE).search(text, start - len(before), start):
        group = next(name for name in ("ordinal", "count", "chinese") if match[name])
        span, number = match.span(group), match["number"] or match[group]
        if compiled(r"\b(?:day|week|month|grade|type|[a-z]+ ?#) $").search(
            text, max(span[0] - 8, 0), span[0]
        ) or (
            group == "ordinal"
            and compiled(r"\b(?:since|before|after) (?:\w+ ){1,2}$").search(before)
        ):
            return None
    else:
        return None
    cues = list(compiled(rf"(?P<given>{_GIVEN})|{_NOT_YET}").finditer(before))
    if cues and not cues[-1]["given"]:
        return None
    # `s/p` makes the injections past, and their count true today.
    return Written(
        start=span[0], end=span[1], concept="injections_given", number=count_of(number),
        assertion="present" if cues else None, is_sure=False,
    )  # fmt: skip


def _is_tally(count: Written, text: str) -> bool:
    """`x3` and `3 Avastin` count one drug's injections; `#3` and `third` count them all."""
    written = text[count.start : count.end]
    is_of_a_drug = not text.startswith(" inj", count.end)
    return written[0] == "x" or bool(is_of_a_drug and compiled(CARDINAL).fullmatch(written))


def _summed(counts: list[Written], text: str) -> Iterator[Written]:
    """`IVA x3, IVE x5` are eight injections: the last count carries the sum."""
    for count, following in zip(counts, [*counts[1:], None], strict=False):
        if following and _is_tally(count, text) and _is_tally(following, text):
            between = text[count.end : following.start]
            is_same_eye = len(between) < 40 and not compiled(rf"{EYE}|[.\n]").search(between)
            if is_same_eye:
                following.number = (count.number or 0) + (following.number or 0)
                following.assertion = following.assertion or count.assertion
                continue
        yield count
