"""What a DICOM header says of each of its frames."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydicom import Dataset

from eyevidence.evidence import Eye, UnusableInput
from eyevidence.evidence.words import eyes_named


@dataclass(frozen=True, eq=False)
class Frame:
    dataset: Dataset
    index: int

    def get(self, group: str, keyword: str) -> Any:
        """From the frame's own functional group, else the shared one, else the top level."""
        own = (self.dataset.get("PerFrameFunctionalGroupsSequence") or [])[self.index :][:1]
        for holder in (*own, *(self.dataset.get("SharedFunctionalGroupsSequence") or [])):
            for item in holder.get(group) or []:
                if (value := item.get(keyword)) not in (None, ""):
                    return value
        return self.dataset.get(keyword)

    def numbers(self, group: str, keyword: str) -> tuple[float, ...]:
        return numbers_in(self.get(group, keyword))

    @property
    def eye(self) -> Eye | None:
        sides = self.get("FrameAnatomySequence", "FrameLaterality"), *_sides(self.dataset)
        return _one_eye(sides)


def eye_of(dataset: Dataset) -> Eye | None:
    return _one_eye(_sides(dataset))


def _sides(dataset: Dataset) -> tuple[Any, ...]:
    return dataset.get("ImageLaterality"), dataset.get("Laterality")


def _one_eye(sides: tuple[Any, ...]) -> Eye | None:
    named = {eyes[0] for side in sides if len(eyes := eyes_named(str(side or ""))) == 1}
    if len(named) > 1:
        raise UnusableInput("its two laterality tags name different eyes")
    return next(iter(named), None)


def frame_count(dataset: Dataset) -> int:
    counts = numbers_in(dataset.get("NumberOfFrames")) or (1.0,)
    if len(counts) > 1 or not counts[0].is_integer():
        raise UnusableInput("the DICOM file is damaged: its number of frames is no whole number")
    return int(counts[0]) or 1


def frames_of(dataset: Dataset) -> list[Frame]:
    count, described = frame_count(dataset), dataset.get("PerFrameFunctionalGroupsSequence")
    if described and len(described) != count:
        raise UnusableInput(f"its header declares {count} frames and describes {len(described)}")
    return [Frame(dataset, index) for index in range(count)]


def numbers_in(value: Any) -> tuple[float, ...]:
    if value in (None, ""):
        return ()
    try:
        return tuple(map(float, [value] if isinstance(value, int | float | str) else value))
    except (TypeError, ValueError):
        raise UnusableInput("the DICOM file is damaged: text stands in place of a number") from None


def codes_in(dataset: Dataset, *sequences: str) -> Iterator[str]:
    for sequence in sequences:
        yield from (str(item.get("CodeValue")) for item in dataset.get(sequence) or [])
