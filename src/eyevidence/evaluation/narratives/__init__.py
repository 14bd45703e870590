"""How faithful, how well cited and how readable a model's sentences are."""

from collections.abc import Callable, Mapping, Sequence
from math import nan

import numpy as np
from msgspec import Struct

from eyevidence.evaluation.bootstrap import SAMPLES, Estimate, Rows, bootstrap
from eyevidence.evaluation.narratives.cases import Narrated, Reworded
from eyevidence.evaluation.narratives.labels import Label, cited, row_of
from eyevidence.narrative import Authorship
from eyevidence.narrative.reading_level import PATIENT_GRADE, counted

# Any other fault counts as a hallucination, even where the verifier only could not check.
_NOT_INVENTION = {"citation", "omission", "reading_level"}

Labels = Mapping[str, Label]


class Share(Struct, frozen=True):
    count: int
    of: int
    estimate: Estimate


class Faithfulness(Struct, frozen=True):
    """`hallucination` and `omission` are shares of sentences; the others, of citations."""

    hallucination: Share
    omission: Share
    citation_precision: Share
    citation_recall: Share


class Reading(Struct, frozen=True):
    """The Flesch-Kincaid grade of each English report's sentences for the patient."""

    reports: int
    mean: Estimate
    highest: float
    above_grade_8: int


class Evaluation(Struct, frozen=True):
    """`by_verifier` and `by_judge` have the first `drafts` and the model's `final` sentences."""

    reports: int
    patients: int
    sentences: int
    models: list[str]
    shares: dict[str, Share]
    by_verifier: dict[str, Faithfulness]
    by_judge: dict[str, Faithfulness]
    reading: dict[str, Reading]
    notes: list[str]


def evaluate_narratives(
    reports: Sequence[Narrated], labels: Labels | None = None, samples: int = SAMPLES, seed: int = 0
) -> Evaluation:
    measure = _Measure(reports, samples, seed)
    kinds = {"drafts": [[*filter(None, r.drafts)] for r in reports]}
    kinds["final"] = [report.finals for report in reports]
    nothing = Authorship(models={}, offered=0, written=0, replaced=0)
    done = [report.authorship or nothing for report in reports]
    counts = {
        "written": [(len(r.finals), len(r.sentences)) for r in reports],
        "written_of_offered": [(each.written, each.offered) for each in done],
        "replaced": [(each.replaced, each.offered) for each in done],
        "drafts_passed": [
            (sum(bool(d and not d.faults) for d in r.drafts), len(r.drafts)) for r in reports
        ],
        "drafts_unreadable": [(r.drafts.count(None), len(r.drafts)) for r in reports],
    }
    judged = _judge(labels or {})
    notes = []
    if unfinished := [each.note for each in done if each.failure]:
        notes.append(f"The model did not finish {len(unfinished):,} reports. {unfinished[0]}")
    if labels is not None and (left := sum(not judged(e) for r in reports for e in r.finals)):
        notes.append(f"{left:,} final sentences have no label, and are not in the judge's figures.")
    return Evaluation(
        len(reports),
        len({report.patient for report in reports}),
        sum(len(report.sentences) for report in reports),
        sorted({name for each in done for name in each.models.values()}),
        {name: measure.share(pairs) for name, pairs in counts.items()},
        {kind: measure.faithfulness(texts, _verified) for kind, texts in kinds.items()},
        {kind: measure.faithfulness(texts, judged) for kind, texts in kinds.items() if labels},
        {kind: measure.reading(kind) for kind in ("templates", "drafts", "final")},
        notes,
    )


def _verified(each: Reworded) -> Label:
    given, right = cited(each.draft), cited(each.template)
    is_supported, is_complete = each.faults <= _NOT_INVENTION, "omission" not in each.faults
    return Label(is_supported, is_complete, len(given - right), len(right - given))


def _judge(labels: Labels) -> Callable[[Reworded], Label | None]:
    return lambda each: labels.get(row_of(each).id)


class _Measure:
    def __init__(self, reports: Sequence[Narrated], samples: int, seed: int) -> None:
        self._reports, self._samples, self._seed = reports, samples, seed

    def share(self, pairs: Sequence[Sequence[int]], distinct: int | None = None) -> Share:
        """`pairs` are each report's count and total.

        Resampling gives none or all no width, so those get the exact binomial limit, for as many
        trials as there are `distinct` sentences.
        """
        count, total = (sum(side) for side in zip(*pairs, strict=True))
        estimate = self._ratio(pairs)
        if total and count in (0, total) and self._samples:
            limit = 0.025 ** (1 / (distinct or total))
            estimate = Estimate(1.0, limit, 1.0) if count else Estimate(0.0, 0.0, 1 - limit)
        return Share(count, total, estimate)

    def faithfulness(
        self, texts: list[list[Reworded]], label_of: Callable[[Reworded], Label | None]
    ) -> Faithfulness:
        counts, distinct = np.zeros((4, len(texts), 2), dtype=int), set()
        for index, report in enumerate(texts):
            for each in report:
                if label := label_of(each):
                    given = len(cited(each.draft))
                    right = max(0, given - label.wrong_citations)
                    counts[:, index] += [
                        (not label.supported, 1),
                        (not label.complete, 1),
                        (right, given),
                        (right, right + label.missing_citations),
                    ]
                    distinct.add((each.template.text, each.draft.text))
        return Faithfulness(*(self.share(pairs, len(distinct)) for pairs in counts.tolist()))

    def reading(self, kind: str) -> Reading:
        grades = np.array([counted(_lay_texts(report, kind)).grade for report in self._reports])
        known = grades[np.isfinite(grades)]
        mean = self._ratio(np.c_[np.nan_to_num(grades), np.isfinite(grades)].tolist())
        highest = float(max(known, default=nan))
        return Reading(len(known), mean, highest, int((known > PATIENT_GRADE).sum()))

    def _ratio(self, pairs: Sequence[Sequence[float]]) -> Estimate:
        table = np.array(pairs, dtype=float)

        def ratio(rows: Rows) -> float:
            count, total = table[rows].sum(axis=0)
            return float(count / total) if total else nan

        return bootstrap(ratio, [each.patient for each in self._reports], self._samples, self._seed)


def _lay_texts(report: Narrated, kind: str) -> list[str]:
    if report.language != "en":
        return []
    if kind == "drafts":
        return [d.draft.text for d in report.drafts if d and d.template.audience == "patient"]
    lay = [each for each in report.sentences if each.audience == "patient"]
    return [each.text if kind == "final" else each.template or each.text for each in lay]
