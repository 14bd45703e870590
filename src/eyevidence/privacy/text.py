"""Every identifier in a text, and those of its words that identify wherever they recur."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import pairwise

from eyevidence.evidence.line_breaks import double_spacing, possible_wraps
from eyevidence.evidence.typography import PLAIN_MARKS, Retyped, as_seen
from eyevidence.privacy import chinese
from eyevidence.privacy.dates import find_dates, follows_a_name
from eyevidence.privacy.language import OTHER_SCRIPT
from eyevidence.privacy.names import find_names
from eyevidence.privacy.places import find_places, is_also_a_name
from eyevidence.privacy.shapes import find_high_ages, find_numbers
from eyevidence.privacy.spans import Kind, Span, masked, merged
from eyevidence.privacy.tokens import WORD, Tokens, Vocabulary
from eyevidence.privacy.word_lists import own

# Letter for letter, so that positions hold.
_PLAIN = PLAIN_MARKS | str.maketrans("，`", ",'")
_CODE = re.compile(r"[A-Za-z\d]++(?:[-/][A-Za-z\d]++)*+")
_PLACEHOLDER = re.compile(r"\[(?:NAME|PLACE|ID|PHONE|EMAIL|URL|DATE\??)\]")
_WHOLE_NUMBER = re.compile(r"\S{6,} *")
_NO_PART_OF_ADDRESS = re.compile(r"\s(?:(?!(?:on|upon|of|the|and|near)\b)[a-z]|\d+(?:/| ?y))")
_SHORTEST_CODE = 4
_UNTELLING = ("particles", "credentials", "facility_heads", "generic")

# The words of names, and whole numbers and Chinese names, each with its kind.
Known = dict[str, Kind]


def visible(text: str) -> str:
    """Without the unseen characters that would split a name."""
    return unicodedata.normalize("NFC", as_seen(text))


def plain(text: str) -> str:
    return _PLACEHOLDER.sub(lambda found: "\ufffc" * len(found[0]), text.translate(_PLAIN))


def find_identifiers(text: str, vocabulary: Vocabulary) -> list[Span]:
    return merged(_across_lines(plain(text), _identifiers, vocabulary))


def _across_lines(
    text: str, find: Callable[[str, Vocabulary], Iterable[Span]], vocabulary: Vocabulary
) -> Iterator[Span]:
    """A margin splits names, dates and numbers, so the text is also read with its lines joined."""
    if "\n" in text and (joined := Retyped(text, double_spacing, possible_wraps)).text != text:
        for span in find(joined.text, vocabulary):
            start, end = joined.span(span.start, span.end)
            yield Span(
                start, start + _own_length(text[start:end], span.kind, vocabulary), *span[2:]
            )
    yield from find(text, vocabulary)


def _own_length(found: str, kind: Kind, vocabulary: Vocabulary) -> int:
    """A labelled address or number fills its line, and the next may be no part of it."""
    head, _, tail = found.partition("\n")
    if not tail or not found.isascii() or head.endswith(","):
        return len(found)
    if kind in ("record", "key") and _WHOLE_NUMBER.fullmatch(head) and not tail[2:]:
        return len(head)
    if kind != "place" or not (words := WORD.findall(tail)):
        return len(found)
    first = vocabulary.word(words[0][0])
    opens_prose = not first.is_odd and re.match(r" *+\w++ [a-z]", tail)
    if first.is_clinical or first.is_stop or (opens_prose and not found.islower()):
        return len(head)
    prose = None if found.islower() else _NO_PART_OF_ADDRESS.search(found, len(head))
    return len(found[: prose.start()].rstrip()) if prose else len(found)


def _identifiers(text: str, vocabulary: Vocabulary) -> list[Span]:
    numbers, dates = list(find_numbers(text)), list(find_dates(text))
    # `20240105` is a date, unless its label says otherwise.
    bare = {span[:2] for span in dates} - {span[:2] for span in numbers if span.kind == "record"}
    spans = merged([*(span for span in numbers if span[:2] not in bare), *dates])
    rest = masked(text, spans)
    tokens = Tokens(rest, vocabulary)
    spans += _proper_nouns(tokens)
    if not text.isascii():
        spans += (Span(*found.span(), "name") for found in OTHER_SCRIPT.finditer(rest))
        if chinese.HAN.search(rest):
            spans += chinese.segmenter(vocabulary.terms).find(rest)
    spans = merged([*spans, *find_high_ages(masked(text, spans))])
    return spans[:1] + [
        span._replace(kind="birth") if follows_a_name(text, before, span) else span
        for before, span in pairwise(spans)
    ]


def _proper_nouns(tokens: Tokens) -> list[Span]:
    names, places = list(find_names(tokens)), list(find_places(tokens))
    at_start = {name.start: name for name in names}
    return [
        place for place in places
        if not ((name := at_start.get(place.start)) and is_also_a_name(tokens.text, place, name))
    ] + names  # fmt: skip


def learn(text: str, spans: Iterable[Span], vocabulary: Vocabulary) -> Iterator[tuple[str, Kind]]:
    for span in spans:
        found = plain(text[span.start : span.end])
        if span.kind in ("record", "key", "id", "phone"):
            if len(code := found.lstrip("#").lower()) >= _SHORTEST_CODE:
                yield code, span.kind
        elif span.kind in ("name", "patient", "place"):
            kind: Kind = "place" if span.kind == "place" else "name"
            for run in chinese.HAN.findall(found.replace(" ", "")):
                if run[1:]:
                    yield run, kind
                if kind == "name" and len(run) in (3, 4) and run[-2:] not in vocabulary.terms:
                    yield run[-2:], kind
            for word in (vocabulary.word(each) for each, _ in WORD.findall(found)):
                is_telling = word.is_odd and word.key[2:] if kind == "place" else word.key[1:]
                if (
                    is_telling
                    and not word.is_stop
                    and not any(word.key in own(each) for each in _UNTELLING)
                ):
                    yield word.key, kind


def find_known(text: str, known: Mapping[str, Kind], vocabulary: Vocabulary) -> Iterator[Span]:
    """Mr Brown's name goes wherever it has a capital, and his brown iris stays."""
    if known and not re.fullmatch(r"[-+]?\d{0,4}(\.\d*)?", text):
        yield from _across_lines(plain(text), partial(_known, known), vocabulary)


def _known(known: Mapping[str, Kind], text: str, vocabulary: Vocabulary) -> Iterator[Span]:
    tokens = Tokens(text, vocabulary)
    for index, word in enumerate(tokens.words):
        is_thing = not word.is_capital and tokens.before(index) in ("a", "an", "his", "her")
        kind = None if is_thing else known.get(word.key)
        if kind and (word.is_odd or _is_name_here(tokens, index, known)):
            is_listed = word.key in own("possessive_eponyms") or word.key in vocabulary.terms
            is_named_after = (
                tokens.key(index + 1) in own("possessed_heads") and not tokens.is_possessive[index]
            )
            is_eponym = not word.is_odd or is_listed or is_named_after or tokens.is_in_phrase(index)
            if not (is_eponym and tokens.is_eponym(index, index)):
                yield Span(tokens.starts[index], tokens.ends[index], kind)
    for found in _CODE.finditer(text):
        code = found[0].lower()
        # A short number may as well be a year or a measurement.
        if not code.isalpha() and (code[_SHORTEST_CODE:] or not code.isdigit()) and code in known:
            yield Span(*found.span(), known[code])
    for run in chinese.HAN.finditer(text):
        for start in range(*run.span()):
            for end in range(start + 2, min(start + 4, run.end()) + 1):
                if kind := known.get(text[start:end]):
                    yield Span(start, end, kind)


def _is_name_here(tokens: Tokens, index: int, known: Mapping[str, Kind]) -> bool:
    word, after = tokens.words[index : index + 2]
    if (tokens.follows(index) and tokens.key(index - 1) in known) or (
        tokens.follows(index + 1) and after.key in known
    ):
        return True
    # `Brown iris` opens a sentence, where the capital says nothing.
    is_verb = after.key in own("person_verbs") or after.key.endswith("ed") or after.is_stop
    is_noun = (after.is_clinical or after.key in own("generic")) and not is_verb
    is_described = tokens.follows(index + 1) and is_noun and not tokens.is_possessive[index]
    has_capital_anyway = tokens.opens_sentence(index) or word.shape == "upper"
    return word.is_capital and not (has_capital_anyway and (is_described or tokens.is_label(index)))
