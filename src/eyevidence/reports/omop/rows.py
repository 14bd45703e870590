"""One patient's rows. OMOP has no column for the eye, so each source value starts with it."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from eyevidence.evidence import Assessment, Case, Eye, Fact
from eyevidence.evidence.timeline import day_of
from eyevidence.knowledge import Knowledge
from eyevidence.knowledge.coding import codes_of
from eyevidence.privacy.ages import HIGH_AGE
from eyevidence.readers.fhir_terms import COMPARATORS, UCUM_CODES
from eyevidence.reports.omop.tables import COLUMNS

Row = dict[str, str | int | float | None]

UNMAPPED, EHR, OUTPATIENT, PERCENT = 0, 32817, 9202, 8554
_GENDERS = {"male": 8507, "female": 8532}
_LONGEST_SOURCE_VALUE = 50


class NotExportable(Exception):
    """The person lacks something that the model requires."""


class RowMaker:
    """Keys count on from one patient to the next."""

    def __init__(self) -> None:
        self.counts = Counter[str]()

    def rows(
        self, case: Case, assessments: list[Assessment], knowledge: Knowledge, study_id: str
    ) -> list[tuple[str, Row]]:
        """Each with its table's name. Undated facts join the latest visit, as in `assess`."""
        times = [fact.time for fact in case.facts if fact.time and day_of(fact.time) is None]
        if not case.facts:
            raise NotExportable("nothing could be read")
        if not times:
            raise NotExportable("no calendar date")
        days, person = sorted({time[:10] for time in times}), _person(case, max(times))
        found = [self._keyed("person", person | {"person_source_value": study_id})]
        own: Row = {"person_id": self.counts["person"]}
        period: Row = {
            "observation_period_start_date": days[0],
            "observation_period_end_date": days[-1],
            "period_type_concept_id": EHR,
        }
        found.append(self._keyed("observation_period", own | period))
        visits: dict[str, Row] = {}
        for day in days:
            visit: Row = {"visit_concept_id": OUTPATIENT, "visit_type_concept_id": EHR}
            visit |= {"visit_start_date": day, "visit_end_date": day}
            found.append(self._keyed("visit_occurrence", own | visit))
            visits[day] = own | {"visit_occurrence_id": self.counts["visit_occurrence"]}
        for fact in case.facts:
            if fact.concept not in ("age", "sex") and not fact.is_unvalidated:
                time = fact.time or days[-1]
                table, row = _event(fact, time, knowledge)
                found.append(self._keyed(table, visits[time[:10]] | row))
        for assessment in assessments:
            day = (assessment.time or days[-1])[:10]
            for row in _predictions(assessment, day):
                found.append(self._keyed("observation", visits.get(day, own) | row))
        return found

    def _keyed(self, table: str, row: Row) -> tuple[str, Row]:
        self.counts[table] += 1
        return table, row | {COLUMNS[table][0]: self.counts[table]}


def _person(case: Case, latest: str) -> Row:
    """A year that is worked out from an age may be one too late. None tells an age over 89."""
    own = [fact for fact in case.facts if fact.assertion == "present"]
    years = [int((f.time or latest)[:4]) - int(f.number) for f in own if f.concept == "age"]
    if case.patient.birth_date:
        years = [int(case.patient.birth_date[:4])]
    if not years:
        raise NotExportable("no birth date or age")
    if max(years) - min(years) > 1:
        raise NotExportable("ages that contradict each other")
    sexes = {str(fact.value) for fact in own if fact.concept == "sex"}
    sex = sexes.pop() if len(sexes) == 1 else None
    return {
        "gender_concept_id": _GENDERS.get(sex or "", UNMAPPED),
        "year_of_birth": max(min(years), int(latest[:4]) - HIGH_AGE),
        "race_concept_id": UNMAPPED,
        "ethnicity_concept_id": UNMAPPED,
        "gender_source_value": sex,
    }


def _event(fact: Fact, time: str, knowledge: Knowledge) -> tuple[str, Row]:
    """Only what the patient has, or was given, is a condition, a drug or a procedure."""
    concept = knowledge.concepts[fact.concept]
    domain, concept_id = _standard(fact, knowledge)
    choice = fact.value if isinstance(fact.value, str) else None
    name = _source_value(fact.eye, fact.concept, choice)
    is_present = fact.assertion == "present"
    if is_present and concept.is_numeric:
        return "measurement", _dated("measurement", "measurement", concept_id, time, name) | (
            _number(fact)
        )
    # What a network saw on a scan is nobody's diagnosis.
    if is_present and not fact.is_from_scan:
        if domain == "Drug" or concept.kind == "drug" or fact.concept == "anti_vegf_injection":
            row = _dated("drug", "drug_exposure_start", concept_id, time, name)
            return "drug_exposure", row | {"drug_exposure_end_date": time[:10]}
        if domain == "Condition" or concept.kind == "disease":
            row = _dated("condition", "condition_start", concept_id, time, name)
            return "condition_occurrence", row
        if concept.kind == "procedure":
            return "procedure_occurrence", _dated("procedure", "procedure", concept_id, time, name)
    row = _dated("observation", "observation", UNMAPPED, time, name)
    row |= {"value_as_string": fact.assertion, "qualifier_source_value": fact.source.method}
    return "observation", row | (_number(fact) if isinstance(fact.value, float) else {})


def _dated(domain: str, start: str, concept_id: int, time: str, name: str) -> Row:
    return {
        f"{domain}_concept_id": concept_id,
        f"{start}_date": time[:10],
        f"{start}_datetime": time.replace("T", " ") if time[10:] else None,
        f"{domain}_type_concept_id": EHR,
        f"{domain}_source_value": name,
    }


def _number(fact: Fact) -> Row:
    """The sign is kept. A bound is no value, and stands only in the source value."""
    bound = [f"{COMPARATORS[fact.bound]}{fact.number:g}"] if fact.bound else []
    return {
        "value_as_number": None if bound else fact.number,
        "unit_concept_id": fact.unit and (PERCENT if fact.unit == "%" else UNMAPPED),
        "unit_source_value": UCUM_CODES.get(fact.unit or "", fact.unit),
        "value_source_value": " ".join([*bound, *fact.flags])[:_LONGEST_SOURCE_VALUE] or None,
    }


def _predictions(assessment: Assessment, day: str) -> Iterator[Row]:
    for each in assessment.conclusions:
        name = _source_value(assessment.eye, "prediction", each.id)
        yield _dated("observation", "observation", UNMAPPED, day, name) | {
            "observation_type_concept_id": UNMAPPED,
            "value_as_string": each.verdict,
            "value_as_number": None if each.verdict == "undetermined" else each.probability,
        }


def _source_value(eye: Eye | None, *names: str | None) -> str:
    return ":".join(filter(None, (eye, *names)))[:_LONGEST_SOURCE_VALUE]


def _standard(fact: Fact, knowledge: Knowledge) -> tuple[str | None, int]:
    """The domain and id of the concept: that of the eye where there is one, else the general."""
    for eyes in ((fact.eye,) if fact.eye else (), ()):
        for code in codes_of(knowledge, fact.concept, eyes, fact.value).items():
            if code in _concepts():
                return _concepts()[code]
    return None, UNMAPPED


@cache
def _concepts() -> dict[tuple[str, str], tuple[str, int]]:
    lines = Path(__file__).with_name("concepts.tsv").read_text("utf-8").splitlines()[2:]
    rows = (line.split("\t") for line in lines)
    return {(system, code): (domain, int(key)) for system, code, domain, key in rows}
