"""A cohort on one page: who needs care first, then the counts."""

from bisect import insort
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, get_args

from eyevidence.charts.bars import evidence_bar
from eyevidence.evidence import URGENCIES, Eye, Urgency, Verdict
from eyevidence.narrative import Voice
from eyevidence.reports.blocks import Block, Box, Document, Figure, Heading, Paragraph, Table

MOST_URGENT = 200
_BINS = 10
_BAR_POINTS = 100


class UrgentEye(NamedTuple):
    patient: str
    eye: Eye | None
    urgency: Urgency
    summary: str | None
    alerts: list[str]


@dataclass
class Cohort:
    """Counts that stay small however many patients there are. `urgencies` are of patients."""

    patients: int = 0
    urgencies: Counter[Urgency] = field(default_factory=Counter)
    eyes: Counter[tuple[str, Urgency]] = field(default_factory=Counter)
    verdicts: Counter[tuple[str, str, Verdict]] = field(default_factory=Counter)
    excluded: Counter[str] = field(default_factory=Counter)
    parts_left_out: Counter[str] = field(default_factory=Counter)
    tenths: Counter[tuple[str, int]] = field(default_factory=Counter)
    decades: Counter[int] = field(default_factory=Counter)
    urgent: list[UrgentEye] = field(default_factory=list)

    def add_age(self, years: float) -> None:
        self.decades[min(int(years // 10), _BINS - 1)] += 1

    def add_probability(self, pathway: str, probability: float) -> None:
        self.tenths[pathway, min(int(probability * _BINS), _BINS - 1)] += 1

    def add_urgent(self, eye: UrgentEye) -> None:
        if eye.urgency != "routine":
            insort(
                self.urgent, eye, key=lambda each: (-URGENCIES.index(each.urgency), each.patient)
            )
            del self.urgent[MOST_URGENT:]


def cohort_page(cohort: Cohort, say: Voice) -> Document:
    counts = {"assessed": cohort.urgencies.total(), "excluded": cohort.excluded.total()}
    pathways = sorted({pathway for pathway, _ in cohort.eyes})
    return Document(
        language=say.language,
        title=say("cohort_title"),
        details=[say("cohort_counts", patients=cohort.patients, **counts)],
        notice=say("research_use"),
        footer=say.versions(),
        one_page=False,
        blocks=[
            *_urgent(cohort, say),
            *_overview(cohort, say),
            *(block for pathway in pathways for block in _pathway(cohort, pathway, say)),
            *_exclusions(cohort, say),
        ],
    )


def _urgent(cohort: Cohort, say: Voice) -> Iterator[Block]:
    def why(eye: UrgentEye) -> str:
        entries = [say.knowledge.alerts[key].physician for key in eye.alerts]
        if not entries and eye.summary:
            entries = [say.knowledge.summaries[eye.summary].physician]
        return " ".join(each[say.language] for each in entries)

    yield Heading(say("cohort_first"))
    if cohort.excluded:
        yield Box("caution", [Paragraph(say("cohort_unknown", count=cohort.excluded.total()))])
    if not cohort.urgent:
        yield Paragraph(say("cohort_none_urgent"))
        return
    rows: list[list[list[Block]]] = [
        [
            [
                Paragraph(
                    say(f"urgency_{eye.urgency}"), "plain" if eye.urgency == "soon" else "warn"
                )
            ],
            *map(_cell, (eye.patient, say.eye(eye.eye), why(eye))),
        ]
        for eye in cohort.urgent
    ]
    header = [say(f"cohort_{name}") for name in ("urgency", "patient", "eye", "why")]
    yield Table(header, [13, 25, 16, 46], rows)
    total = sum(count for (_, urgency), count in cohort.eyes.items() if urgency != "routine")
    yield Paragraph(say("cohort_shown", shown=len(rows), total=total), "small")


def _overview(cohort: Cohort, say: Voice) -> Iterator[Block]:
    if not cohort.urgencies:
        return
    yield Heading(say("cohort_patients"))
    rows = [(say(f"urgency_{each}"), cohort.urgencies[each]) for each in reversed(URGENCIES)]
    yield _bars(say("cohort_highest_urgency"), say("cohort_patients"), rows)
    if decades := cohort.decades:
        rows = [
            (f"{10 * each}–{10 * each + 9}" if each < _BINS - 1 else "≥90", decades[each])
            for each in range(min(decades), max(decades) + 1)
        ]
        yield _bars(say("cohort_age"), say("cohort_patients"), rows)


def _pathway(cohort: Cohort, pathway: str, say: Voice) -> Iterator[Block]:
    spec = say.knowledge.pathways.get(pathway)
    yield Heading(spec.name[say.language] if spec else say("cohort_no_pathway"))
    rows = [(say(f"urgency_{each}"), cohort.eyes[pathway, each]) for each in reversed(URGENCIES)]
    yield _bars(say("cohort_urgency"), say("cohort_eyes"), [row for row in rows if row[1]])
    verdicts, reached = get_args(Verdict), {key for at, key, _ in cohort.verdicts if at == pathway}
    if reached:
        cells: list[list[list[Block]]] = [
            [
                [Paragraph(say.name(key))],
                *(_cell(f"{cohort.verdicts[pathway, key, each]:,}") for each in verdicts),
            ]
            for key in say.knowledge.conclusions
            if key in reached
        ]
        header = [say("cohort_conclusion"), *(say(f"verdict_{each}") for each in verdicts)]
        yield Table(header, [46, 18, 18, 18], cells, [1, 2, 3])
    counts = [cohort.tenths[pathway, each] for each in range(_BINS)]
    if spec and any(counts):
        labels = (f"{10 * each}–{10 * each + 10}%" for each in range(_BINS))
        title = say("cohort_probability", name=say.name_within(spec.leads))
        yield _bars(title, say("cohort_eyes"), list(zip(labels, counts, strict=True)))


def _exclusions(cohort: Cohort, say: Voice) -> Iterator[Block]:
    def rows(counts: Counter[str]) -> Iterable[tuple[str, int]]:
        ranked = sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))
        return ((say(f"excluded_{reason}"), count) for reason, count in ranked)

    yield Heading(say("cohort_exclusions"))
    if cohort.excluded:
        yield _bars(say("cohort_excluded"), say("cohort_patients"), [*rows(cohort.excluded)])
    if cohort.parts_left_out:
        yield _bars(say("cohort_parts"), say("cohort_cases"), [*rows(cohort.parts_left_out)])
    is_any = cohort.excluded or cohort.parts_left_out
    yield Paragraph(say("cohort_see_exclusions" if is_any else "cohort_no_exclusions"), "small")


def _bars(title: str, unit: str, rows: Sequence[tuple[str, int]]) -> Table:
    counts = [count for _, count in rows]

    def cells(label: str, count: int) -> list[list[Block]]:
        share = f"{count / sum(counts):.1%}"
        bar = Figure(evidence_bar(0, count, (0, max(counts)), is_sum=True), share, _BAR_POINTS)
        return [[Paragraph(label)], [Paragraph(f"{count:,}")], [Paragraph(share)], [bar]]

    return Table([title, unit, "%", ""], [46, 14, 12, 28], [cells(*row) for row in rows], [1, 2])


def _cell(text: str) -> list[Block]:
    return [Paragraph(text)]
