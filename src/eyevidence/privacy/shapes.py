"""Identifiers with a shape of their own: contact details, numbers, codes and high ages."""

import re
from collections.abc import Iterator

from eyevidence.privacy.pseudonyms import PSEUDONYM
from eyevidence.privacy.spans import Kind, Span

OLDEST_KEPT = 89

# Patterns are ASCII, so that a Chinese character beside a number is a word boundary.
_FLAGS = re.ASCII | re.IGNORECASE | re.VERBOSE
_NUMBER_WORD = r"(?:numbers?|num|nbr|no|nr|id|identifier|code|ref|\#)"
_LEAD = rf"(?:[ \t.:=_-]{{0,12}}(?:{_NUMBER_WORD}|is|was|of|为|是)){{0,3}}[ \t.:=(\#*|-]{{0,40}}+"
_VALUE = r"""(?P<it>(?:(?!OCT|IOP|VA|O[DSU])(?-i:[A-Z]{1,3})[ ](?=\d{2}))?
    (?=[a-z/_-]{0,20}\d)[a-z\d]++
    (?:[-/_.][a-z\d]++|(?<=\d\d)[ ]\d{2,}+(?![./:]\d|[ -]?(?:y|mm|岁))){0,8}
    (?:(?<=\d{4}[ ]\d{5})[ ]\d\b)?)"""
_RECORD_LABEL = rf"""\bm\.?r\.?n\b|\b(?:urn|uhid|pid|mr[ ]?\#)
    |\b(?:patient|pat|pt|hosp(?:ital)?|(?:med(?:ical)?\.?[ ]?)?rec(?:ord)?|chart|unit|subject
        |participant|study)(?:'s)?[ ._]{{0,2}}{_NUMBER_WORD}
    |\bmedical[ ]record|\bchart(?=[ ]\d{{5}})|病[历案歷][号號]|患者(?:编号|id)|病人(?:编号|id)"""
_ID_LABEL = rf"""\b(?:ssn?|nhs|chi|nino|npi|dea|gmc|goc|nmc|vin|imei|udi|mbi|hicn|iban|s/n|sn|id|emr
        |ehr|csn|fin|acct?|medicare|medicaid|passport|serial|licen[cs]e|plate|accession|policy
        |aadhaa?r|abha|insurance|account|identifier|social[ ]security)(?![a-z])
    |\b(?:plan|member|group|claim|case|file|cert(?:ificate)?|reg(?:istration)?|ref(?:erence)?|lot
        |device|card|beneficiary|subscriber|employee|badge|invoice|order|specimen|encounter
        |admission|ins|batch|booking|tax|folder)[ .]{{0,2}}{_NUMBER_WORD}
    |\b(?:our|your)[ ]ref(?:erence)?|\bref(?=[.]?:)
    |(?:住院|门诊|就诊|登记|医保|社保|保险|保单|卡|账|帐|证|序列|检查|影像|标本|流水|编|床|工|护照|病理)
        号码?|身份证|护照"""
_PHONE_LABEL = r"""\b(?:(?:tele)?phone|tel|fax|mobile|mob|cell|pager|bleep|ext|extension|contact
    |whatsapp)(?![a-z])|电话|手机号?|传真|联系方式|分机|(?<=\d)转"""
_UNIT = r"(?![ ]?(?:i?u\b|units?|[mµμun][glm]\b|cells|copies|/[a-zµμ]|%|(?:mm|mcg)\b|单位))"
_START, _END = r"(?<!\w)(?<!\d\.)", r"(?!\w|\.\d)"

_EMAIL = r"(?<![\w.+'-])(?P<it>[\w.+'\xc0-\u024f-]{1,64}@(?:[\w-]++\.){1,8}[a-z]{2,})"
_URL_OR_PATH = r"""(?P<it>\b(?:(?:https?|s?ftp|file)://|www\.)[!#-&*-;=?-~]*[\w/]
    |(?<![\w.@-])(?:[a-z\d-]{2,60}\.){1,5}
        (?-i:com|org|net|edu|gov|info|io|nhs\.uk|(?:co|org|ac)\.uk|cn|au)\b(?:/[\w/?=&%-]*)?
    |(?<!\w)(?:[a-z]:\\|\\\\)[\w\\.$-]++)"""
_MACHINE = r"""\d{1,3}(?:\.\d{1,3}){3}|\d++(?:\.\d++){4,}           # IP version 4, a DICOM UID
    |(?:[\da-f]{2}-){5}[\da-f]{2}|(?:[\da-f]{1,4}:){5,7}[\da-f]{1,4}  # MAC, IP version 6
    |(?:[\da-f]{1,4}:){1,6}(?::[\da-f]{1,4}){1,6}
    |[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}"""
_PHONE = r"""(?:\+?1[-. ]?)?(?:\(\d{3}\)[ ]?|\d{3}[-. ])\d{3}[-. ]\d{4}(?:[ ]?x\d{2,5})?
    |\+\d(?:[ ()-]{0,2}\d){8,14}
    |\(?0\d{1,4}\)?[ -]?\d{3,4}[ -]?\d{3,4}(?<=\d{4})|0\d{3,4}[ ]\d{3}[ ]\d{3}
    |1[3-9]\d[- ]?\d{4}[- ]?\d{4}  # a Chinese mobile
    |\d{3}-\d{3}[1-9]              # but no range, such as 500-1000
"""
_UNLABELLED = r"""\d{3}[ ]\d\d[ ]\d{4}|\d{4}(?:[ ]\d{4}){3}
    |(?!(?:19|20)\d\d[ ](?:19|20))[2-9]\d{3}(?:[ ]\d{4}){2}  # Aadhaar
    |\d{6}[ ]\d{8}[ ]\d{3}[\dx]
    |\d{3,}+(?:-\d{2,}+){2,}|(?<=\#)\d{4,}+|\d{7,}+x?|\d{4}-(?!19|20)\d{3}[1-9]
    |(?:[a-z]{1,12}[-_]){0,2}[a-z]{0,8}(?:\d{1,4}[a-z-]{1,2})?
        (?:\d{6}|(?<=[a-z_-])\d{5}|\d{5}(?=-?[a-z]{2}|-\d{4})|\d{4}(?=-(?-i:[A-Z]{2})\b)
            |(?<=[a-z]{2}-)\d{4}(?<!19\d\d|20\d\d))
        (?<!000)\w*+(?:-\w++){0,4}
    |(?-i:[A-Z]{2}[ ]\d\d[ ]\d\d[ ]\d\d[ ][A-D])          # National Insurance
    |(?=[a-z]{0,16}\d)(?=\d{0,16}[a-z])[a-z\d]{17,}+      # a vehicle, a token
    |[a-z\d+/]{80,}+={0,2}                                # an embedded file
"""
# The numbers of trials, variants and standards.
_PUBLIC = r"(?!(?:nct|rs|isrctn|chictr|rtog|swog|mrna|iso|[a-z]{2,3}_0)-?\d)"
_PUBLIC += r"(?<!nm_)(?<!rtog-|swog-|mrna-)"
_CHINESE_PLATE = r"""(?P<it>[京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼]
    (?-i:[A-Z][ ·]?(?=[A-Z]{0,3}\d)[A-Z\d]{5,6}))\b"""
_AUTHOR_AND_TYPIST = r"(?m:^)(?-i:(?P<it>[A-Z]{2,3}/[a-z]{2,3}))(?=\s*\Z|\r?\n(?:cc|enc|\r?\n))"

# Of two that find the same text, the first holds.
_SHAPES: list[tuple[Kind, str]] = [
    ("email", _EMAIL),
    ("url", _URL_OR_PATH),
    ("id", rf"{_START}(?P<it>{_MACHINE}){_END}"),
    ("record", rf"(?:{_RECORD_LABEL}){_LEAD}{_VALUE}"),
    ("record", rf"(?-i:\b(?P<it>{PSEUDONYM})\b)"),
    ("phone", rf"(?:{_PHONE_LABEL}){_LEAD}(?P<it>[+(]?\d(?:[ ()-]{{0,2}}\d){{3,15}}){_END}"),
    ("id", rf"(?:{_ID_LABEL}){_LEAD}{_VALUE}"),
    ("id", r"(?:微信号?|wechat(?:[ ]id)?|qq号?|user[ ]?name|login)[ ]?:[ ]?(?P<it>[\w.-]{3,})"),
    ("id", r"(?:微信|qq)号?(?:是|为)?[ ]?(?P<it>[a-z\d][\w.-]{4,})"),
    ("phone", rf"{_START}(?P<it>{_PHONE}){_END}"),
    ("id", rf"(?<![a-z\d])(?<!\d\.){_PUBLIC}(?P<it>{_UNLABELLED}){_END}{_UNIT}"),
    ("id", _CHINESE_PLATE),
    ("id", r"\b(?:reg|registration|plate|car)\W{1,3}(?-i:(?P<it>[A-Z]{2}\d\d[ ][A-Z]{3}))\b"),
    ("id", r"(?<!\S)(?P<it>@[a-z][\w.]{3,}\w)"),
    ("name", r"\b(?:pt|patient|initials):?[ ](?-i:(?P<it>(?!O\.[DSU])(?:[A-Z]\.){2,3}))"),
    ("id", r"(?<![\w.+-])(?P<it>\d{1,3})(?=床)"),
    ("name", _AUTHOR_AND_TYPIST),
]
_PATTERNS = [(kind, re.compile(pattern, _FLAGS)) for kind, pattern in _SHAPES]
_CODE_SYSTEM = re.compile(
    r"(?:snomed|sct|omim|\bmim|rxnorm|rxcui|pmid|loinc|\bhp)\D{0,12}$", _FLAGS
)
_NO_IDENTIFIER = re.compile(
    r"(?:19|20)\d\d|\d+\.\d{1,2}|\d{1,2}/\d{1,3}|\d+[a-z]{2}|\d+-[a-z]{3,}.*"
)

_HIGH = r"(?:9\d|1[01]\d)"
_HIGH_IN_WORDS = r"""(?:ninety|(?:one|a)[ -]hundred(?:[ -]and)?)
    (?:[ -](?:one|two|three|four|five|six|seven|eight|nine|ten))?"""
_AGE = re.compile(
    rf"""(?<![\w./+-])(?P<before>{_HIGH}(?:\.\d)?|{_HIGH_IN_WORDS})
        (?=[ -]{{0,2}}(?:(?:years?|yrs?|y)\.?[ -]{{0,2}}(?:old|of[ ]age|o\b|(?:fe)?male|[mf]\b)
            |y/[omf]|yo[mf]?\b|y(?:rs?|ears?)?\b(?![ ]ago)
            |周?[岁歲]|高龄|(?:st|nd|rd|th)[ ]birthday))
    |(?<![^\s(,])(?<!temp[ ])(?<!temp:[ ])(?<!\bt[ ])
        (?P<sexed>{_HIGH})(?=(?-i:[ /]?[MF]|f)(?![\w/-]))
    |(?:\bage[ds]?(?:[ ](?:of|is|at[ ]\w{{1,12}}))?|\bage/sex|\bage[ ]\(\w+\)
        |\bturn(?:ed|s|ing)|\bs?he(?:[ ]is|'s|[ ]was)(?:[ ]now)?
        |\b(?:died|lived)[ ](?:at|to)|年龄|享年|\b(?-i:[MF])(?=[/,]|\d))[ \t:=(/,]{{0,20}}
        (?P<after>{_HIGH}(?:\.\d)?|{_HIGH_IN_WORDS})(?![\d+/%]|[ ]?(?:kg|lb|cm|days|weeks|months))
    |(?P<chinese>九十[一二三四五六七八九]?|一百零?[一二三四五六七八九十]{{0,2}})
        (?=[多余周]?[岁歲]|高龄)
    |(?<=\ufffc)(?:,[ ]|[ ]\()(?P<named>{_HIGH})(?=[,)])""",
    _FLAGS,
)


def find_numbers(text: str) -> Iterator[Span]:
    for kind, pattern in _PATTERNS:
        for found in pattern.finditer(text):
            start, end = found.span("it")
            is_labelled = start > found.start()
            if is_labelled and kind == "id" and _is_quantity(text[start:end], found[0]):
                continue
            if is_labelled or not _CODE_SYSTEM.search(text, max(start - 20, 0), start):
                yield Span(start, end, kind)


def find_high_ages(text: str) -> Iterator[Span]:
    return (Span(*found.span(found.lastgroup or 0), "age") for found in _AGE.finditer(text))


def _is_quantity(value: str, labelled: str) -> bool:
    """`policy of 2021` and `serial 24-2 fields` hold no identifier; `policy no: 2021` does."""
    if labelled.isascii() and len(value) < 3:
        return True
    is_loose = not re.search(rf"[:#号]|\b{_NUMBER_WORD}\b", labelled, _FLAGS)
    return is_loose and bool(_NO_IDENTIFIER.fullmatch(value) or len(value) < 5)
