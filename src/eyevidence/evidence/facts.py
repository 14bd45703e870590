"""One statement about one eye, or the person, at one time, and where it came from."""

from math import hypot
from typing import Literal

from msgspec import Struct

Eye = Literal["OD", "OS"]
Assertion = Literal["present", "absent", "uncertain", "historical", "hypothetical", "family"]
# A flagged value can establish disease but never clears an eye. The first three come from the
# device, the next three from comparing the value with others. `off_scale` marks a bound, and
# whatever is calculated from one. An `unvalidated` fact is only shown, until a reviewer accepts it.
# An `unidentified` one is from a printout that does not show whether it is this patient's.
Flag = Literal[
    "borderline", "edited", "quality", "disagreement", "inconsistent", "outdated", "off_scale",
    "unvalidated", "unidentified",
]  # fmt: skip
Bound = Literal["at_least", "at_most"]
Category = Literal["anatomy", "finding", "diagnosis", "intervention", "measurement"]

# Two readings differ by less than 1.96 × √2 standard deviations 95% of the time.
AGREEMENT_LIMIT = 2.77
# The `method` of a value that was measured from the colours of a printed map.
COLOUR_MAP = "colour_map"
# The `method` of a match of the user's own phrase, which is shown and never reasoned on.
USER_TERM = "user_term"
BOUND_SIGNS: dict[Bound | None, str] = {"at_least": "≥", "at_most": "≤", None: ""}

EYES: tuple[Eye, Eye] = ("OD", "OS")
FELLOW: dict[Eye, Eye] = {"OD": "OS", "OS": "OD"}


class Cue(Struct, frozen=True, gc=False):
    """The words of a note that gave a fact its eye, assertion or time."""

    role: Literal["eye", "assertion", "time"]
    span: tuple[int, int]
    text: str


class Source(Struct, frozen=True, kw_only=True, gc=False):
    """Where a fact was read.

    `box` is left, top, right, bottom in points from the top left of the page as displayed. `cell`
    is a spreadsheet cell or range, or the path of a DICOM element; `text` is what stands there.
    Pages and sheets count from 1. `method` names the calculation behind a value that was not read.
    In a scan, `series` and `frame` count from 1, and `box` is in that frame's pixels.
    In a note, `span` is the first character of `text` and the one after its last, counted from 0.
    In a bundle of several files' facts, `part` tells those files apart.
    """

    file: str | None = None
    part: int | None = None
    page: int | None = None
    box: list[float] | None = None
    sheet: int | None = None
    cell: str | None = None
    series: int | None = None
    frame: int | None = None
    span: tuple[int, int] | None = None
    text: str | None = None
    cues: tuple[Cue, ...] = ()
    device: str | None = None
    software: str | None = None
    method: str | None = None

    @property
    def origin(self) -> tuple[str | None, int | None]:
        """Equal for facts that were first read from one file."""
        return self.file, self.part


class Fact(Struct, frozen=True, kw_only=True, gc=False):
    """A value in its concept's canonical unit, or a finding with its assertion.

    `time` is an ISO 8601 date, or a study day such as `P28D`;
    `uncertainty` is one standard deviation, and `interval` a biomarker's 95% interval.
    With a `bound`, the value is only the end of the scale
    that the true one lies beyond. In an assessment a fact also has an `id`,
    the `readings` that were reconciled into it, and the ids it was `derived_from`.
    One from a note has its `category`, and `codes` by code system.
    """

    eye: Eye | None = None
    time: str | None = None
    concept: str
    value: float | str | None = None
    unit: str | None = None
    assertion: Assertion = "present"
    uncertainty: float | None = None
    interval: tuple[float, float] | None = None
    bound: Bound | None = None
    flags: list[Flag] = []
    category: Category | None = None
    codes: dict[str, str] | None = None
    source: Source
    patient_id: str | None = None
    id: str | None = None
    readings: "list[Fact]" = []
    derived_from: list[str] = []

    @property
    def as_read(self) -> "list[Fact]":
        """The readings behind the fact, or the fact itself if it is the only one."""
        return self.readings or [self]

    @property
    def is_digitised(self) -> bool:
        return self.source.method == COLOUR_MAP

    @property
    def is_from_note(self) -> bool:
        return self.source.span is not None

    @property
    def is_from_scan(self) -> bool:
        return self.source.frame is not None

    @property
    def is_unvalidated(self) -> bool:
        return "unvalidated" in self.flags

    @property
    def was_ever_present(self) -> bool:
        """Though another reading may deny it now. A what-if overrules its readings."""
        said = self.as_read if self.source.file else [self]
        return any(each.assertion in ("present", "historical") for each in said)

    @property
    def number(self) -> float:
        """The value of a measurement."""
        if not isinstance(self.value, float):
            raise TypeError(f"{self.concept} is not a measurement")
        return self.value


def contradict(one: Fact, other: Fact, repeatability: float) -> bool:
    """Whether two readings differ by more than noise, a map's resolution and bounds explain."""
    low, high = sorted((one, other), key=lambda reading: reading.number)
    if low.bound == "at_least" or high.bound == "at_most":
        return False
    noise = hypot(
        repeatability, *(each.uncertainty or 0 for each in (low, high) if each.is_digitised)
    )
    return high.number - low.number > AGREEMENT_LIMIT * noise


class Problem(Struct, frozen=True):
    """Why a file, or part of one, was not used."""

    file: str
    message: str


class Extraction(Struct, frozen=True):
    """What `extract` returns."""

    facts: list[Fact]
    problems: list[Problem]
