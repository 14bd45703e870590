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
)
_REPEATED = re.compile(
    r"\b([a-z]+(?: [a-z]+){0,7})[ ,.;]+\1\b|([\u4e00-\u9fff]{2,12})[，。；]?\2", re.I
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
    elif _REPEATED.search(text) and not _REPEATED.search(template):
        yield Fault("form", "say each thing once")
