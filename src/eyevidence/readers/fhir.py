"""FHIR R4 in JSON: our own bundles, and other systems'. Predictions and reports are not read."""

import re
from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from eyevidence.evidence import Assertion, Eye, Fact, Source, UnusableInput, quote
from eyevidence.evidence.case import UNKNOWN_CONCEPT
from eyevidence.evidence.facts import USER_TERM
from eyevidence.readers import fhir_codes as codes
from eyevidence.readers import fhir_resources as fhir
from eyevidence.readers import fhir_terms as terms
from eyevidence.readers.dates import parse_time
from eyevidence.readers.fhir_codes import INJECTION, Eyes, Meaning
from eyevidence.readers.fhir_events import STATUSES, Events, assertion_of
from eyevidence.readers.fhir_patients import People
from eyevidence.readers.fhir_resources import Coded, Located, Part, Statement, listed, shaped
from eyevidence.readers.fhir_values import has_value, with_extensions, with_value
from eyevidence.readers.reading import Reading
from eyevidence.readers.refraction import in_minus_form
from eyevidence.readers.table_headers import concept_column

_PART_OF_A_DATE = re.compile(r"\d{4}(-\d\d)?")
_UNREAD = "the bundle records input that could not be read when it was made"


def read(reading: Reading, text: str) -> None:
    read_resources(reading, fhir.resources_in(text))
    if not (reading.facts or reading.problems):
        raise UnusableInput("no values found: none of its coded records states a known concept")


def read_resources(reading: Reading, resources: list[Located]) -> None:
    _Reader(reading, resources).read()


class _Reader:
    def __init__(self, reading: Reading, resources: list[Located]) -> None:
        self._reading, self._resources = reading, resources
        self._knowledge = reading.options.knowledge
        self._index = fhir.Index(resources)
        self._people = People(resources, self._index)
        self._events = Events(reading.options)
        self._time = cache(lambda text: parse_time(text, None))
        self._column = cache(lambda name: concept_column(name[:100], self._knowledge))
        self._parts: dict[str, int] = {}
        # The patient of the resource being read.
        self._subject: str | None = None

    def read(self) -> None:
        facts: list[Fact] = []
        for located in self._resources:
            try:
                facts += self._facts(located) if located.kind in STATUSES else []
            except UnusableInput as error:
                self._doubt(located.path, (), UNKNOWN_CONCEPT, error)
            self._subject = None
        people = self._people.ids
        if len(people) == 1:
            facts = [replace(fact, patient_id=next(iter(people))) for fact in facts]
        elif people and (nobody := [fact for fact in facts if not fact.patient_id]):
            cause = "no patient is named, in a file of several"
            for fact in nobody:
                self._doubt(str(fact.source.cell), (), fact.concept, cause)
            facts = [fact for fact in facts if fact.patient_id]
        self._reading.facts += in_minus_form(facts, self._reading)
        self._people.add_to(self._reading)

    def _doubt(self, path: str, eyes: Eyes, concept: str, cause: object) -> None:
        self._reading.doubt(((eye, concept) for eye in eyes or [None]), self._subject)
        label = "" if concept == UNKNOWN_CONCEPT else f", {concept}"
        self._reading.report(f"{path}{label}: {cause}")

    def _facts(self, located: Located) -> list[Fact]:
        statement = shaped(located.content, Statement)
        if not (assertion := assertion_of(statement)):
            return []
        self._subject = self._people.id_of(statement.subject or statement.patient, located)
        blank = Fact(
            concept=UNKNOWN_CONCEPT,
            assertion=assertion,
            source=Source(file=self._reading.file, cell=located.path),
            patient_id=self._subject,
        )
        reader = self._observed if located.kind == "Observation" else self._happened
        facts = list(reader(statement, located, blank))
        parts = statement, *statement.component, *statement.condition
        if facts and any(part.modifier_extension for part in parts):
            for fact in facts:
                cause = "a modifier extension may change what it means"
                self._doubt(located.path, (fact.eye,) if fact.eye else (), fact.concept, cause)
            return []
        return facts

    def _observed(self, statement: Statement, located: Located, blank: Fact) -> Iterator[Fact]:
        foci = (self._index.find(each, located) for each in statement.focus)
        if not all(each and each.kind in ("BodyStructure", "Condition") for each in foci):
            # It is about a relative, a fetus or a device.
            return
        blank = replace(blank, source=self._source(statement, located, blank.source))
        whole = statement.code or Coded()
        parts: list[tuple[str, Part]] = [(located.path, statement)]
        parts += [(f"{located.path}.component[{n}]", p) for n, p in enumerate(statement.component)]
        for path, part in parts:
            code, concept = part.code or Coded(), UNKNOWN_CONCEPT
            eyes: Eyes = ()
            try:
                meaning = self._observable(code)
                is_bare_side = not meaning and part is not statement and codes.is_only_a_side(code)
                meaning = self._observable(whole) if is_bare_side else meaning
                is_power = part.value_quantity and part.value_quantity.code == "[diop]"
                if not (
                    meaning
                    or is_power
                    or codes.concerns_the_eye([whole, code, *listed(statement.body_site)])
                ):
                    continue
                concept = meaning.concept if meaning else concept
                claims = [
                    codes.eyes_in(whole),
                    codes.eyes_in(code),
                    meaning.eyes if meaning else (),
                ]
                claims.append(each.eyes if (each := self._observable(whole)) else ())
                eyes = codes.agreed(*claims, self._sited(statement, part, located))
                fact = replace(blank, concept=concept, source=replace(blank.source, cell=path))
                if part.data_absent_reason:
                    self._note_absence(part.data_absent_reason, code, eyes, fact)
                elif meaning and has_value(part):
                    yield from self._valued(statement, part, meaning._replace(eyes=eyes), fact)
                elif has_value(part) and not (part is not statement and has_value(statement)):
                    yield from self._found(statement, part, eyes, fact)
                elif meaning and not statement.component and "hasMember" not in located.content:
                    raise UnusableInput("it has no value of a type that is read")
            except UnusableInput as error:
                self._doubt(path, eyes, concept, error)

    def _observable(self, code: Coded) -> Meaning | None:
        """Most keratometry has no standard code, so a concept's exact name counts too."""
        if found := codes.meaning_of(code, self._knowledge):
            return found
        column = next(filter(None, map(self._column, codes.names_of(code))), None)
        return Meaning(column.concept, column.eyes, unit=column.unit) if column else None

    def _note_absence(self, reason: Coded, code: Coded, eyes: Eyes, fact: Fact) -> None:
        """A test that was not done is only missing. One that failed may have shown anything."""
        if any(each.code == "error" for each in reason.coding):
            self._reading.doubt(((eye, fact.concept) for eye in eyes or [None]), self._subject)
            is_ours = code.code_in(terms.CONCEPTS)
            self._reading.report(_UNREAD if is_ours else f"{fact.source.cell}: the test failed")

    def _valued(self, statement: Statement, part: Part, meaning: Meaning, fact: Fact) -> list[Fact]:
        concept = self._knowledge.concepts[meaning.concept]
        if concept.is_numeric and concept.of == "eye" and len(meaning.eyes) > 1:
            raise UnusableInput("one value is given for both eyes")
        time = self._time(dates[0]) if (dates := statement.dates or [statement.issued])[0] else None
        fact = with_value(replace(fact, time=time, unit=concept.unit), part, concept, meaning.unit)
        if part.code and part.code.code_in(terms.CONCEPTS):
            fact = with_extensions(fact, part, concept)
        return self._for_eyes(fact, meaning.eyes)

    def _found(self, statement: Statement, part: Part, eyes: Eyes, fact: Fact) -> Iterator[Fact]:
        """An examination of the eye, whose value is what was found."""
        value = part.value_codeable_concept
        meanings = self._events.meanings(value, "Condition") if value else []
        if value and meanings:
            yield from self._dated(
                statement, meanings, codes.agreed(eyes, codes.eyes_in(value)), fact
            )
        elif part.value_quantity:
            self._reading.report(f"{fact.source.cell}: {_unknown(part.code)}")
        else:
            raise UnusableInput(_unknown(part.code))

    def _happened(self, statement: Statement, located: Located, blank: Fact) -> Iterator[Fact]:
        medication = self._index.find(statement.medication_reference, located)
        drug = shaped(medication.content, fhir.Medication).code if medication else None
        if (named := statement.medication_reference) and not (drug or named.display):
            raise UnusableInput("its Medication is not in this file")
        drug = (
            drug
            or statement.medication_codeable_concept
            or Coded(text=named.display if named else "")
        )
        routes = [each.route for each in statement.dosages if each.route]
        for code in [each.code or Coded() for each in statement.condition] or [
            statement.code or drug
        ]:
            meanings = self._events.meanings(code, located.kind)
            is_of_eye = codes.concerns_the_eye([code, *routes, *_sites(statement)])
            if not (meanings or is_of_eye):
                continue
            eyes = codes.agreed(codes.eyes_in(code), self._sited(statement, statement, located))
            if not meanings:
                # An examination, or a relative's disease, bars no operation.
                if located.kind != "FamilyMemberHistory" and not codes.is_examination(code):
                    raise UnusableInput(_unknown(code))
            elif meanings[0][0].concept != INJECTION or eyes or is_of_eye:
                yield from self._dated(statement, meanings, eyes, blank)
            else:
                # Bevacizumab is also given for cancer.
                cause = "no eye or route is given, so it may not have been for the eye"
                self._doubt(located.path, (), INJECTION, cause)

    def _dated(
        self,
        statement: Statement,
        meanings: list[tuple[Meaning, Assertion]],
        eyes: Eyes,
        blank: Fact,
    ) -> Iterator[Fact]:
        """A year alone is no visit, and an operation of that year is history."""
        dates = [date for date in statement.dates if not _PART_OF_A_DATE.fullmatch(date)]
        time, kind = self._time(dates[0]) if dates else None, statement.resource_type
        for meaning, said in meanings:
            concept = meaning.concept
            assertion = (
                said if blank.assertion == "present" or said == "family" else blank.assertion
            )
            if said == "absent" and blank.assertion != "present":
                continue
            if (
                assertion == "present"
                and not time
                and kind in ("Procedure", "MedicationAdministration")
            ):
                assertion = "historical"
            if concept == INJECTION and kind in ("MedicationRequest", "MedicationStatement"):
                # It names the drug, and is no record of an injection.
                concept = "anti_vegf_drug"
            if assertion == "family":
                lineage = concept, *self._knowledge.ancestors(concept)
                histories = (f"family_history_of_{each}" for each in lineage)
                if history := next((k for k in histories if k in self._knowledge.concepts), None):
                    yield replace(blank, concept=history, assertion="present")
                continue
            fact = replace(
                blank, concept=concept, value=meaning.choice, assertion=assertion, time=time
            )
            yield from self._for_eyes(fact, codes.agreed(eyes, meaning.eyes))

    def _for_eyes(self, fact: Fact, eyes: Eyes) -> list[Fact]:
        is_personal = self._knowledge.concepts[fact.concept].of == "person"
        placed: list[Eye | None] = [None] if is_personal or not eyes else [*eyes]
        return [replace(fact, eye=eye) for eye in placed]

    def _sited(self, statement: Statement, part: Part, located: Located) -> Eyes:
        """From `bodySite`, a dose's site, or a BodyStructure that an extension refers to."""
        sites = _sites(statement)
        places: list[Coded] = [*sites]
        extensions = [*statement.extension, *part.extension]
        extensions += [each for site in sites for each in site.extension]
        sided = [each for each in extensions if re.search("(?i)bodySite|laterality", each.url)]
        places += filter(None, (each.value_codeable_concept for each in sided))
        for reference in [*(each.value_reference for each in sided), *statement.focus]:
            found = self._index.find(reference, located)
            if found and found.kind == "BodyStructure":
                structure = shaped(found.content, fhir.BodyStructure)
                places += filter(None, (structure.location, *structure.location_qualifier))
            elif reference and not found:
                raise UnusableInput("its BodyStructure is not in this file")
        # Two sites are two eyes, where a code and a site that differ are a conflict.
        each_site = {eye for site in sites for eye in codes.eyes_at(site)}
        listed_eyes = tuple(sorted(each_site))
        return codes.agreed(listed_eyes, *map(codes.eyes_at, places[len(sites) :]))

    def _source(self, statement: Statement, located: Located, source: Source) -> Source:
        found = self._index.find(next(iter(listed(statement.device)), None), located)
        device = shaped(found.content, fhir.Device) if found else fhir.Device()
        method = statement.method.code_in(f"{terms.OWN}method") if statement.method else None
        origin = self._index.find(next(iter(statement.derived_from), None), located)
        is_file = origin and origin.kind == "DocumentReference"
        return replace(
            source,
            part=self._parts.setdefault(origin.path, len(self._parts) + 1)
            if origin and is_file
            else None,
            device=next((each.name for each in device.device_name), None),
            software=next((each.value for each in device.version), None),
            method=None if method == USER_TERM else method,
        )


def _sites(statement: Statement) -> list[fhir.Site]:
    return [*listed(statement.body_site), *(each.site for each in statement.dosages if each.site)]


def _unknown(code: Coded | None) -> str:
    labels = [*code.names, *(each.code for each in code.coding)] if code else []
    return f"{quote(next(iter(labels), ''))} concerns the eye, and is not a known concept"
