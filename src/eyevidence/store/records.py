"""What a workspace keeps about a case. Clock times are ISO 8601 in UTC."""

from typing import Literal

from msgspec import Struct

from eyevidence.evidence import Assertion, Assessment, Case, Eye, Fact, Patient, Urgency
from eyevidence.narrative import Authorship, Sentence
from eyevidence.readers import DateOrder

Status = Literal["open", "signed", "rejected"]
Cause = Literal["create", "add", "correct", "reread", "reassess", "narrate"]


class Options(Struct, frozen=True, kw_only=True):
    """How files are read: as `assess` takes them. `eyes` gives the eye by file or folder name."""

    eye: str | None = None
    eyes: dict[str, str] = {}
    date: str | None = None
    date_order: DateOrder | None = None
    scale: str | None = None
    modality: str | None = None
    terms: list[str] = []


class Input(Struct, frozen=True, kw_only=True):
    """An original file. `name` is what sources and problems call it, and `version` the one that
    brought it. `reading` is the hash of what was read from it; a series has that on its first file.
    """

    name: str
    sha256: str | None
    size: int
    version: int
    options: Options
    reading: str | None = None
    excluded: bool = False


class Edit(Struct, frozen=True, kw_only=True):
    """What a reviewer asks for, and why.

    `correct`, `remove` and `accept` name a `fact`: by its id in an assessment, which stands for all
    its readings, or by the id of one reading. `correct` takes a new `value`, `assertion` or `eye`.
    `supply` takes a `concept`, its `value` or `assertion`, an `eye`, and a `time` if it is not of
    the latest visit. A value is text as in a table: `0.49 mm`, `6/12`, `absent`.
    `exclude` sets a `file` aside.
    """

    action: Literal["correct", "remove", "accept", "supply", "exclude"]
    reason: str
    fact: str | None = None
    concept: str | None = None
    value: str | None = None
    assertion: Assertion | None = None
    eye: Eye | None = None
    time: str | None = None
    file: str | None = None


class Correction(Struct, frozen=True, kw_only=True):
    """An edit as it was made: the readings `before` it, and those that stand in for them.

    One that has `lapsed` names readings that this version no longer holds, and does nothing.
    """

    edit: Edit
    author: str
    at: str
    version: int
    before: list[Fact] = []
    after: list[Fact] = []
    lapsed: bool = False


class Provenance(Struct, frozen=True, kw_only=True):
    """`models` has a digest of each fitted model that was installed."""

    software: str
    knowledge: str
    models: dict[str, str]


class Wording(Struct, frozen=True):
    """The reports' sentences in one language, some of them a model's that passed the verifier."""

    sentences: list[Sentence]
    authorship: Authorship | None


class Snapshot(Struct, frozen=True, kw_only=True):
    """All of one version. `wording` is by language."""

    case: Case
    assessments: list[Assessment]
    inputs: list[Input]
    corrections: list[Correction]
    provenance: Provenance
    wording: dict[str, Wording] = {}


class Decision(Struct, frozen=True, kw_only=True):
    """A sign-off, with the SHA-256 of each frozen document, or a rejection."""

    status: Literal["signed", "rejected"]
    by: str
    at: str
    comment: str
    documents: dict[str, str] = {}


class Version(Struct, frozen=True):
    number: int
    at: str
    author: str
    cause: Cause
    urgency: Urgency
    decision: Decision | None = None


class Headline(Struct, frozen=True):
    """`summary` and `alerts` are ids in the knowledge base."""

    pathway: str
    eye: Eye | None
    urgency: Urgency
    summary: str | None
    alerts: list[str]


class CaseSummary(Struct, frozen=True, kw_only=True):
    """A line of the worklist. `since` is when the case took its status.

    `urgency` is that of version `urgent_version`: newer data does not lower what no reviewer has
    yet answered.
    """

    id: str
    patient: Patient
    version: int
    status: Status
    urgency: Urgency
    urgent_version: int
    since: str
    updated: str
    examined: str | None
    headlines: list[Headline]
    problems: int

    def __repr__(self) -> str:
        """Without the patient, who would otherwise reach logs and notebooks."""
        return f"CaseSummary({self.id}, version {self.version}, {self.status}, {self.urgency})"
