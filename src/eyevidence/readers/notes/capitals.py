"""In a note that is typed in one case, capitals for the abbreviations alone."""

import re

# These count only in capitals, though none is a word. `me`, `at`, `dr` and `be` stay in doubt.
_ABBREVIATIONS = """
alt amt arn cad cpc ded dh dm ez fb ga gca irma iva ive ivl lt lvc mh nct ns nv ois osa pac pcr pcv
pds pek pk pmd ps ra rce rd rk rp rpd sb sch sdd se sle vegf vf vh xt
"""
_CAPITAL, _FEW = re.compile("[A-Z]"), 0.01
_ABBREVIATION = re.compile(
    r"(?P<address>\b(?:address|lives)\b[^.\n]{0,60})|"
    rf"(?<![\w'])(?:(?:{'|'.join(_ABBREVIATIONS.split())})(?![\w'])|[1-9]\d ?[mf]\b(?=[,.]| with))"
)
# `re` is also "regarding", and the start of `re-treat`.
_RIGHT_EYE = re.compile(
    r"(?:(?P<talk>\b(?:advi[cs]e|counsel|discuss|letter|call|ask|concern|inform|refer)\w* )"
    r"|(?<![\w']))re(?![\w'-])"
)
# Words of prose that capitals would make hard exudates, macular edema and applanation.
_WORD = re.compile(
    r"\bHE(?= (?:[A-Z]{2,}ED|HA[DS]|IS|WAS|WILL|DOES|DID|CAN|MAY|ALSO|[A-Z]{3,}S)\b)"
    r"|(?:(?<=\bTO )|(?<=\bSEE )|(?<=\bLET )|(?<=\bTOLD )|(?<=\bCALL )|(?<=\bCONTACT ))ME\b"
    r"|(?<=[A-Z]{2}ED )AT\b"
)


def with_capitals(text: str) -> str:
    if text.isupper():
        return _WORD.sub(lambda found: found[0].lower(), text)
    # A letterhead may have a few.
    if re.search("[A-Z]{2}", text) or len(_CAPITAL.findall(text)) > _FEW * len(text):
        return text
    if re.search(r"\ble\b", text):
        text = _RIGHT_EYE.sub(lambda found: found[0] if found["talk"] else "RE", text)
    return _ABBREVIATION.sub(lambda found: found["address"] or found[0].upper(), text)
