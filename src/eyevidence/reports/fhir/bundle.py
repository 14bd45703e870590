"""One patient's resources, and the references between them."""

from base64 import b64encode
from collections import Counter
from datetime import UTC, datetime
from typing import NamedTuple

from eyevidence import __version__
from eyevidence.evidence import Assessment, Case, Fact, Source
from eyevidence.evidence.timeline import moment
from eyevidence.narrative import Sentence, Voice, narrate
from eyevidence.readers import fhir_terms as terms
from eyevidence.reports.fhir.elements import Json, Status, coded, reference, resource
from eyevidence.reports.fhir.observations import effective, observed, unreadable
from eyevidence.reports.fhir.risks import assessed
from eyevidence.reports.record import file_labels


class Kept(NamedTuple):
    """What made a result that a workspace keeps. Its study ID is one patient's for good."""

    software: str
    models: dict[str, str]


def build_bundle(
    case: Case,
    assessments: list[Assessment],
    say: Voice,
    study_id: str,
    *,
    identified: bool,
    status: Status,
    pdf: bytes,
    models: dict[str, str],
    kept: Kept | None,
) -> Json:
    """A collection of all the case's facts. `models` has each model's version by its name."""
    writer = _Writer(case, say, study_id, identified, status, is_kept=bool(kept))
    made = kept or (__version__, models)
    now = datetime.now(UTC).isoformat(timespec="seconds")
    return {
        "resourceType": "Bundle",
        "type": "collection",
        "timestamp": now,
        "entry": [
            {"fullUrl": reference(each)["reference"], "resource": each}
            for each in writer.resources(assessments, pdf, *made, now)
        ],
    }


def as_transaction(bundle: Json) -> Json:
    """Each resource is put under its own id, so sending it again adds nothing."""
    entries = [
        entry | {"request": {"method": "PUT", "url": "{resourceType}/{id}".format_map(content)}}
        for entry in bundle["entry"]
        for content in [entry["resource"]]
    ]
    return bundle | {"type": "transaction", "entry": entries}


class _Writer:
    def __init__(
        self, case: Case, say: Voice, study_id: str, identified: bool, status: Status, is_kept: bool
    ) -> None:
        self._case, self._say, self._status = case, say, status
        # A study ID alone may be given twice, and one patient must never replace another.
        seed = study_id, [] if is_kept else sorted(f.sha256 for f in case.files), identified
        self._patient = resource("Patient", seed, **_patient(case, study_id, identified))
        self._subject = reference(self._patient)
        labels = file_labels(case, say, identified)
        self._documents = {
            file.path: resource(
                "DocumentReference",
                [self._subject, file.sha256],
                identifier=[{"system": terms.SHA256, "value": file.sha256}],
                status="current",
                subject=self._subject,
                content=[{"attachment": {"title": labels[file.path]}}],
            )
            for file in sorted(case.files, key=lambda file: file.sha256)
        }
        self._devices: dict[str, Json] = {}
        self._repeats = Counter[str]()

    def resources(
        self,
        assessments: list[Assessment],
        pdf: bytes,
        version: str,
        models: dict[str, str],
        now: str,
    ) -> list[Json]:
        say = self._say
        versions = {"software": version, "knowledge": say.knowledge.version}
        software = _device("eyevidence", versions | {f"model {k}": v for k, v in models.items()})
        facts = [(fact, self._observation(fact)) for fact in self._case.facts]
        observations = [each for _, each in facts]
        observations += [self._stated(unreadable(*each, say)) for each in self._case.rejected]
        # A correction, or other rules, make a new report beside the old one.
        seed = [software["id"], say.language, sorted(each["id"] for each in observations)]
        told = [
            (each, [s for s in narrate(each, say) if s.audience == "physician"])
            for each in assessments
        ]
        risks = [
            resource(
                "RiskAssessment",
                [seed, each.pathway, each.eye],
                status=self._status,
                subject=self._subject,
                performer=reference(software),
                basis=self._basis(each, facts),
                **assessed(each, sentences, say),
            )
            for each, sentences in told
        ]
        attachment = {"contentType": "application/pdf", "language": say.language}
        report = resource(
            "DiagnosticReport",
            seed,
            language=say.language,
            status=self._status,
            code=coded(say("physician_title"), (f"{terms.OWN}report", "assessment")),
            subject=self._subject,
            **effective(_latest(assessments), "effectiveDateTime"),
            result=list(map(reference, observations)),
            conclusion=_conclusion([s for _, sentences in told for s in sentences], say),
            presentedForm=[attachment | {"data": b64encode(pdf).decode()}] if pdf else None,
        )
        documents = list(self._documents.values())
        provenance = resource(
            "Provenance",
            seed,
            target=list(map(reference, [report, *risks, *observations])),
            recorded=now,
            agent=[{"who": reference(software)}],
            entity=[{"role": "source", "what": reference(each)} for each in documents],
        )
        devices = [software, *self._devices.values()]
        return [self._patient, *devices, *documents, *observations, *risks, report, provenance]

    def _observation(self, fact: Fact) -> Json:
        document = self._documents.get(fact.source.file or "")
        made = self._stated(
            observed(fact, self._say)
            | {
                "device": self._device(fact.source),
                "derivedFrom": [document and reference(document)],
            }
        )
        # A signature does not cover what the reviewer did not accept.
        is_held_back = fact.is_unvalidated and self._status in ("final", "amended")
        return made | {"status": "preliminary"} if is_held_back else made

    def _stated(self, fields: Json) -> Json:
        """Two readings that are alike in every way are still two."""
        fields |= {"subject": self._subject}
        self._repeats[content := repr(fields)] += 1
        seed = content, self._repeats[content]
        return resource("Observation", seed, status=self._status, **fields)

    def _device(self, source: Source) -> Json | None:
        if not source.device:
            return None
        device = _device(source.device, {"software": source.software} if source.software else {})
        return reference(self._devices.setdefault(device["id"], device))

    def _basis(self, assessment: Assessment, facts: list[tuple[Fact, Json]]) -> list[Json]:
        used, concepts = {fact.concept for fact in assessment.facts}, self._say.knowledge.concepts
        return [
            reference(observation)
            for fact, observation in facts
            if fact.concept in used
            and not fact.is_unvalidated
            and (fact.eye == assessment.eye or concepts[fact.concept].of == "person")
        ]


def _patient(case: Case, study_id: str, identified: bool) -> Json:
    identifiers: list[Json] = [{"system": terms.STUDY_ID, "value": study_id}]
    if not identified:
        return {"identifier": identifiers}
    patient = case.patient
    if patient.id:
        identifiers.append(
            {"type": coded(None, (f"{terms.HL7}v2-0203", "MR")), "value": patient.id}
        )
    born = patient.birth_date and patient.birth_date[:10]
    return {"identifier": identifiers, "name": [{"text": patient.name}], "birthDate": born}


def _device(name: str, versions: dict[str, str]) -> Json:
    return resource(
        "Device",
        [name, versions],
        deviceName=[{"name": name, "type": "model-name"}],
        version=[{"type": {"text": part}, "value": value} for part, value in versions.items()],
    )


def _latest(assessments: list[Assessment]) -> str | None:
    return max(filter(None, (each.time for each in assessments)), key=moment, default=None)


def _conclusion(sentences: list[Sentence], say: Voice) -> str:
    """Red flags first, as in the reports."""
    lines = [
        say("labelled", label=say.eye(each.eye), text=each.text)
        for role in ("alert", "headline")
        for each in sentences
        if each.role == role
    ]
    return "\n".join([*dict.fromkeys(lines or [say("not_assessed")]), say("research_use")])
