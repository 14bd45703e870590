"""Whom a note's header names, so that it is never assessed with another patient's files."""

import re
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from eyevidence.evidence import Patient, Source, UnusableInput
from eyevidence.privacy.pseudonyms import PSEUDONYM
from eyevidence.privacy.word_lists import built, own
from eyevidence.readers.dates import DATE, parse_birth_date, shown_order
from eyevidence.readers.documents import Document
from eyevidence.readers.reading import Reading

_COLON = r"(?: *+:|\t)[ \t]*+"
_LETTERS = r"[^\W\d_\u3400-\u9fff]"
_NEXT_LABEL = r"(?i:(?:mrn|dob|id|age)\b|date\b)|[A-Z]{2,3}\b *+\d|\w++[ \t]*+:"
_WORD = rf"(?!{_NEXT_LABEL})[A-ZÀ-Þ]{_LETTERS}*+(?:['-]{_LETTERS}++)*+"
_TITLE = r"(?:(?i:mrs?|ms|miss|mx|dr)\.? )"
_NAME = re.compile(
    rf"(?:(?im:^[ \t]*+(?:name|patient|pt)|\bpatient(?:'s)? name){_COLON}{_TITLE}?+"
    rf"|(?im:^[ \t]*+re){_COLON}{_TITLE})"
    rf"(?P<latin>{_WORD}(?:(?:,? |,|(?<= [A-Z])\. ){_WORD}){{1,3}})(?!\w)"
    rf"|(?<![师生属人士])姓 ?名{_COLON}(?P<chinese>[\u3400-\u9fff]{{2,4}}?)(?=\W|性别|年龄|$)"
)
_ID = re.compile(
    r"(?i:\b(?:mrn|patient ?id|(?:hospital|medical record) (?:number|no\b\.?))|病[历案]号|患者编号"
    # JSON and XML give the patient a record of their own.
    r"|(?m:^(?P<indent> *+)patient:\n(?:(?P=indent) \S.*\n){0,9}?(?P=indent) id(?=:)))"
    rf"[ \t:#]*+(?P<id>{PSEUDONYM}|(?=[A-Za-z-]{{0,8}}\d)[A-Za-z\d][A-Za-z\d-]*)"
)
_BORN = re.compile(
    r"(?i:\b(?:d\.?o\.?b\.?|date of birth|birth ?date)|出生日期)[ \t:]*+"
    rf"({DATE.pattern}|(?i:\d\d?(?:st|nd|rd|th)(?: of)? [a-z]{{3,9}},? \d{{4}}"
    r"|[a-z]{3,9} \d\d?(?:st|nd|rd|th),? \d{4}))"
)


def read_patient(reading: Reading, document: Document) -> None:
    """After the facts, which take the patient's ID and give the day on which the age is counted."""
    text = document.retyped.text
    ids = {found["id"] for found in _ID.finditer(text)}
    reading.patients.update(Patient(id=each) for each in ids)
    reading.patients.update(Patient(name=name) for name in _names(reading, text))
    dates = (fact.time for fact in reading.facts if fact.time and fact.time[0].isdigit())
    has_age = any(fact.concept == "age" for fact in reading.facts)
    latest = None if has_age else max(dates, default=None)
    for patient in document.patients:
        reading.add_patient(patient, latest, Source(file=reading.file, cell="//birthTime"))
        ids.update(filter(None, [patient.id]))
    for written, span in {born[1]: born.span(1) for born in _BORN.finditer(text)}.items():
        order = reading.options.date_order or shown_order([written])
        with suppress(UnusableInput):
            patient = Patient(birth_date=parse_birth_date(written, order))
            source = document.source(reading.file, *span)
            reading.add_patient(patient, latest, replace(source, box=None))
    if len(ids) == 1:
        reading.facts[:] = (replace(fact, patient_id=min(ids)) for fact in reading.facts)


def _names(reading: Reading, text: str) -> Iterator[str]:
    """`Name: Visual Acuity` names no patient, nor does `PATIENT: DOING WELL`."""
    has_one_case = text.islower() or text.isupper()
    for found in _NAME.finditer(text.title() if text.islower() else text):
        name = found["latin"] or found["chinese"]
        if has_one_case and found["latin"]:
            name = _without_prose(name, is_labelled="name" in found[0].lower())
        if name and not reading.options.knowledge.concept_named(name):
            # Devices leave out a middle initial.
            yield re.sub(r" [A-Z]\b(?!')\.?", "", name)


def _without_prose(name: str, is_labelled: bool) -> str:
    """Where capitals say nothing, a name ends at a small word, and holds a first name."""
    words = re.findall(r"[^ ,.]+", name)
    ends = (n for n, word in enumerate(words) if word[1:] and n > 1 and word.lower() in own("stop"))
    words = words[: next(ends, None)]
    telling = {word.lower() for word in words} - own("stop")
    return " ".join(words) if is_labelled or telling & built("given") else ""
