"""IOLMaster and Eyestar pages without a text layer."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from msgspec.structs import replace

from eyevidence.evidence import Eye, Fact, Patient, Source
from eyevidence.evidence.patient import conflicts
from eyevidence.imaging.ocr import Box
from eyevidence.imaging.ocr_geometry import Page
from eyevidence.readers.biometer_block import PrintedPage
from eyevidence.readers.biometer_pages import date_order, layout_of, read_page
from eyevidence.readers.biometer_words import ScannedWords
from eyevidence.readers.pdf_text import Word
from eyevidence.readers.reading import Reading

_SAME_NAME = 0.9


@dataclass
class _Draft(Reading):
    """One page's reading. What it could not read is a problem only if no other page could."""

    unread: dict[tuple[Eye | None, str], str] = field(default_factory=dict)

    def reject(
        self, eye: Eye | None, concept: str, cause: str, patient_id: str | None = None
    ) -> None:
        self.unread.setdefault((eye, concept), cause)


class BiometerScans:
    """One file's pages. Values wait until `finish`, so that pages can check one another."""

    def __init__(self, reading: Reading) -> None:
        self._reading, self._words = reading, ScannedWords()
        self._pages: list[PrintedPage] = []

    def read(self, page: Page, number: int) -> bool:
        """Whether this upright page is a biometer's. Boxes are in the original picture's pixels."""
        words = self._words.of(page.image, eye_is_given=bool(self._reading.options.eye))
        if not (words and (device := layout_of(words, by_labels=True))):
            return False
        way_back = Page(page.image.crop((0, 0, 1, 1)), page.to_original)

        def place(word: Word) -> list[float]:
            return [round(float(edge), 1) for edge in way_back.original_box(Box(*word[1:]))]

        source = Source(file=self._reading.file, page=number, device=device[0], software=device[1])
        self._pages.append(PrintedPage(words, device[0], source, scanned=True, place=place))
        return True

    def finish(self) -> None:
        """Add what the pages agree on to the reading."""
        reading, order = self._reading, date_order(self._reading, self._pages)
        drafts = [_Draft(reading.file, b"", reading.options) for _ in self._pages]
        for draft, page in zip(drafts, self._pages, strict=True):
            read_page(draft, page, order)
            reading.calculations += draft.calculations
            for problem in draft.problems:
                reading.report(problem.message)
        patients = [patient for draft in drafts for patient in draft.patients]
        reading.patients.update(_with_usual_name(patient, patients) for patient in patients)
        for fact in self._agreed(drafts):
            reading.add(fact)
        read = {(fact.eye, fact.concept) for fact in reading.facts}
        for draft in drafts:
            for (eye, concept), cause in draft.unread.items():
                if (eye, concept) not in read:
                    reading.reject(eye, concept, cause)

    def _agreed(self, drafts: list[_Draft]) -> Iterator[Fact]:
        """Of one exam's differing numbers, only one that most pages show is used."""
        repeats = defaultdict(list)
        mixed = conflicts(self._reading.patients)
        for draft in drafts:
            for fact in draft.facts:
                exam = frozenset(draft.patients if mixed else ()), fact.time, fact.source.device
                repeats[exam, fact.eye, fact.concept, "edited" in fact.flags].append(fact)
        for (_, eye, concept, _), facts in repeats.items():
            if not isinstance(facts[0].value, float):
                yield from [fact for fact in facts if fact.assertion != "uncertain"] or facts
                continue
            value, count = Counter(fact.value for fact in facts).most_common(1)[0]
            kept = [fact for fact in facts if fact.value == value and 2 * count > len(facts)]
            yield from kept
            if pages := [str(fact.source.page) for fact in facts if fact not in kept]:
                cause = f"not used from page {', '.join(pages)}, as the pages disagree"
                if kept:
                    self._reading.report(f"{eye or ''} {concept}: {cause}".strip())
                else:
                    self._reading.reject(eye, concept, cause)


def _with_usual_name(patient: Patient, everyone: list[Patient]) -> Patient:
    """Under one ID and birth date, a name that differs by a letter was misread."""
    if not (patient.id and patient.birth_date and patient.name):
        return patient
    names = Counter(
        other.name
        for other in everyone
        if other.name and (other.id, other.birth_date) == (patient.id, patient.birth_date)
    )
    usual = names.most_common(1)[0][0]
    is_close = SequenceMatcher(None, usual, patient.name).ratio() > _SAME_NAME
    return replace(patient, name=usual) if is_close else patient
