"""Whether a draft is plain prose in the right language, whatever it says."""

import re
from collections.abc import Iterator

from eyevidence.knowledge import Language
from eyevidence.narrative.verifier.terms import Fault

_ORDINARY = {
    "en": re.compile(r"[A-Za-z0-9 \u00a0.,;:()%/'’“”\"+\-−–—<>≤≥°µμ×²³]+"),
    "zh": re.compile(
        r"[\u4e00-\u9fffA-Za-z0-9 \u00a0.,;:()%/“”\"+\-−–—<>≤≥°µμ×²³~～。，、；：（）％「」]+"
    ),
}
_MARKUP = re.compile(
    r"</?[A-Za-z]|://|www\.|^\W*[-.,;:)。，、；：）]\s|[.,;:。，、；：]\s*[,;:。，、；：]|\.\."
    r"|\s[.,;。，；](?!\d)|[。，；\u4e00-\u9fff]\."
)
_REPEATED = re.compile(
    r"\b([a-z]+(?: [a-z]+){0,7}) \1\b|\b([a-z]+(?: [a-z]+){1,9})[,.;] \2[,.;]"
    r"|([\u4e00-\u9fff]{2,12})\3|([\u4e00-\u9fff]{4,20})[，。；]\4[，。；]",
    re.I,
)


# No sentence has these in a row.
_UNGRAMMATICAL = re.compile(
    r"\b(?:a|an|the|The|your|Your|its) (?:of|in|on|at|to|for|by|with|from|and|or|is|are|was|be|has"
    r"|the|a|an|your|it|that|this|not|no|if|so|may|should)(?![\w-])"
    r"|\b(?:a|an|the|your|its|and|or|than)[.,;:)]"
    r"|\b(?:of|with|from|at|and|or) (?:and|or)\b|\b(?:of|to|from|with) (?:of|is|are|to|for)\b"
    r"|[a-z,] (?:The|This|These|There|It|If|You|Your|We)\b|[a-z]{4}\. [a-z]+ |^[a-z]+ "
    r"|\b[Yy]our (?:shape|thickness|centre|curve|curvature|back|front|surface) of (?:the|your)\b"
    r"|(?:^|[，。；：])的|[和与或被把][，。；]"
)
# The `SCORE study` is a source, though each of its words is light.
_SOURCE = re.compile(
    r"(?:[A-Z]{3,}|(?<=[a-z] )[A-Z][a-z]+)(?=\d? ?(?:[Ss]tudy|[Tt]rial|cohort|研究|试验|队列))"
)


def form_faults(text: str, template: str, language: Language) -> Iterator[Fault]:
    if not text.strip():
        yield Fault("form", "write the sentence")
    elif len(text) > 2 * len(template) + (40 if language == "zh" else 100):
        yield Fault("form", "too long: keep close to the original's length")
    elif odd := set(_ORDINARY[language].sub("", text)) - set(template):
        named = ", ".join(map(ascii, sorted(odd)[:3]))
        yield Fault(
            "form", f"write one plain statement in the original's language, without {named}"
        )
    elif _MARKUP.search(text) and not _MARKUP.search(template):
        yield Fault("form", "write plain text, without markup, links or stray punctuation")
    elif _is_ungrammatical(text, template):
        yield Fault("form", "write whole, grammatical sentences")
    elif sources := [name for name in _SOURCE.findall(text) if name not in template]:
        yield Fault("citation", f"the original does not name “{sources[0]}”")
    elif _REPEATED.search(text) and not _REPEATED.search(template):
        yield Fault("form", "say each thing once")


def _is_ungrammatical(text: str, template: str) -> bool:
    if sum(map(text.count, "(（")) != sum(map(text.count, ")）")):
        return True
    return any(found not in template for found in _UNGRAMMATICAL.findall(text))
