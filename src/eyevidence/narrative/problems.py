"""A problem for its reader. Messages are in English, so another language gets their kind first."""

import re

from eyevidence.evidence import Problem, redact
from eyevidence.narrative.voice import Voice

# The first that fits.
_KINDS = {
    "patients": r"(different|several|more than one|another) patient",
    "size": r"too (large|long|many)",
    "damaged": r"damaged|truncated|cut short",
    "missing": r"no such file|is empty|permission denied|no readable file|no values found",
    "unsupported": r"not a (supported|fundus)|(is|are) not read|language other than",
    "implausible": r"plausible",
    "names": r"not understood|unknown concept",
    "date": r"\bdates?\b",
    "eye": r"--eye|not an eye|(both|different|which) eye",
    "illegible": r"legible|cannot be read|fails the check",
}


def worded(problem: Problem, say: Voice) -> str:
    text = problem.message
    if say.language != "en":
        plain = redact(text)
        kind = next((kind for kind, words in _KINDS.items() if re.search(words, plain)), "other")
        text = f"{say(f'problem_{kind}')}（{text}）"
    return say("labelled", label=problem.file, text=text)
