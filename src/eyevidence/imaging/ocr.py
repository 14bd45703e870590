"""Text in a picture, found and read by the PP-OCR networks that the rapidocr wheel carries.

Boxes are left, top, right, bottom in the pixels of the image that was passed in, which must be
upright (see `ocr_geometry`). Finding costs by area and reading by length of text, so a reader
saves time by finding within a region and reading only the boxes that it needs.
"""

import os
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from eyevidence.models.runtime import session

if TYPE_CHECKING:
    from onnxruntime import InferenceSession  # type: ignore[import-untyped,unused-ignore]

_FINDER, _READER = "PP-OCRv6_det_small", "PP-OCRv6_rec_small"
_FINDER_STRIDE = 32
_DEFAULT_SIDE = 1600
_LINE_HEIGHT = 48
_STEP = 8
_LONGEST_LINE = 3200
# The finder marks the core of a line. These three are the values that it was released with.
_CORE, _SURE_CORE, _GROWTH = 0.3, 0.5, 1.6

Singles = NDArray[np.float32]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def grown(self, x: float, y: float) -> "Box":
        return Box(self.left - x, self.top - y, self.right + x, self.bottom + y)


class Text(NamedTuple):
    """A run of text on one line. Each character has its probability and the x of its centre."""

    text: str
    box: Box
    probabilities: tuple[float, ...] = ()
    centres: tuple[float, ...] = ()

    @property
    def confidence(self) -> float:
        """The probability of the least certain character other than a space."""
        pairs = zip(self.text, self.probabilities, strict=True)
        return min((p for character, p in pairs if character != " "), default=0.0)

    def part(self, start: int, end: int) -> "Text":
        """`text[start:end]`, with the box that it stands in."""
        centres, reach = self.centres[start:end], 0.35 * self.box.height
        box = self.box._replace(
            left=max(centres[0] - reach, self.box.left),
            right=min(centres[-1] + reach, self.box.right),
        )
        return Text(self.text[start:end], box, self.probabilities[start:end], centres)

    def words(self) -> Iterator["Text"]:
        start = 0
        for word in self.text.split(" "):
            if word:
                yield self.part(start, start + len(word))
            start += len(word) + 1


def cores() -> int:
    return int(os.environ.get("OMP_NUM_THREADS") or os.cpu_count() or 1)


def find_text(
    image: Image.Image, region: Box | None = None, scale: float | None = None
) -> list[Text]:
    """`find_boxes`, then `read_boxes`. Boxes that hold no text are left out."""
    return [text for text in read_boxes(image, find_boxes(image, region, scale)) if text.text]


def find_boxes(
    image: Image.Image, region: Box | None = None, scale: float | None = None
) -> list[Box]:
    """The box of each run of text, from the top down.

    The region is searched at `scale` times its size, which should leave capitals 8 px high or
    more. By default only a region over 1600 px long is scaled, down to that length.
    """
    from scipy import ndimage

    area = _within(image, region or Box(0, 0, *image.size))
    if min(area.width, area.height) < 1:
        return []
    scale = scale or min(1.0, _DEFAULT_SIDE / max(area.width, area.height))
    width, height = (
        max(round(side * scale / _FINDER_STRIDE), 1) * _FINDER_STRIDE
        for side in (area.width, area.height)
    )
    chances = _run(_FINDER, _resampled(image, area, width, height))[0]
    labels, _ = ndimage.label(chances > _CORE)
    x_step, y_step = area.width / width, area.height / height
    boxes = []
    for label, (rows, columns) in enumerate(ndimage.find_objects(labels), 1):
        core = chances[rows, columns][labels[rows, columns] == label]
        high, wide = rows.stop - rows.start, columns.stop - columns.start
        if min(high, wide) >= 2 and core.mean() > _SURE_CORE:
            margin = _GROWTH * high * wide / (2 * (high + wide))
            box = Box(
                area.left + columns.start * x_step,
                area.top + rows.start * y_step,
                area.left + columns.stop * x_step,
                area.top + rows.stop * y_step,
            )
            boxes.append(_within(image, box.grown(margin * x_step, margin * y_step)))
    return boxes


def read_boxes(
    image: Image.Image, boxes: Iterable[Box], alphabet: str | None = None, stretch: float = 1.0
) -> list[Text]:
    """One text per box, empty where it holds none.

    `alphabet` limits the characters that can be read. A `stretch` above 1 widens the letters,
    which helps with a narrow font, and gives a second opinion on any.
    """
    characters = alphabet or _characters()[1:]
    image.load()

    def read(box: Box) -> Text:
        return _best_path(step_scores(image, box, alphabet, stretch), characters, box)

    with ThreadPoolExecutor(cores()) as pool:
        return list(pool.map(read, boxes))


def step_scores(
    image: Image.Image, box: Box, alphabet: str | None = None, stretch: float = 1.0
) -> Singles:
    """For each step along the box, the probability of no new character and then of each one."""
    box = _within(image, box)
    if min(box.width, box.height) < 1:
        return np.ones((1, 1), np.float32)
    steps = round(stretch * _LINE_HEIGHT * box.width / box.height / _STEP)
    width = min(max(steps, 2) * _STEP, _LONGEST_LINE)
    scores = _run(_READER, _resampled(image, box, width, _LINE_HEIGHT))
    return scores if alphabet is None else scores[:, _columns(alphabet)]


def _best_path(scores: Singles, characters: str | list[str], box: Box) -> Text:
    best = scores.argmax(axis=1)
    starts = np.flatnonzero(np.diff(best, prepend=-1))
    found = [
        (
            characters[best[start] - 1],
            float(scores[start:end, best[start]].max()),
            float(box.left + box.width * (start + end) / 2 / len(best)),
        )
        for start, end in zip(starts, [*starts[1:], len(best)], strict=True)
        if best[start]
    ]
    marked = [index for index, (character, *_) in enumerate(found) if character.strip()]
    if not marked:
        return Text("", box)
    letters, probabilities, centres = zip(*found[marked[0] : marked[-1] + 1], strict=True)
    return Text("".join(letters), box, probabilities, centres)


def _within(image: Image.Image, box: Box) -> Box:
    left, top, right, bottom = box
    return Box(max(left, 0), max(top, 0), min(right, image.width), min(bottom, image.height))


def _resampled(image: Image.Image, box: Box, width: int, height: int) -> Image.Image:
    return image.resize((width, height), Image.Resampling.BICUBIC, box).convert("RGB")


def _run(model: str, image: Image.Image) -> Singles:
    blue_first = np.asarray(image, np.float32).transpose(2, 0, 1)[None, ::-1]
    output: Singles = _session(model).run(None, {"x": blue_first / 127.5 - 1})[0][0]
    return output


@cache
def _session(model: str) -> "InferenceSession":
    # Importing rapidocr itself would load OpenCV.
    path = distribution("rapidocr").locate_file(f"rapidocr/models/{model}.onnx")
    # A line is too small to share between cores, so lines are read side by side instead.
    return session(Path(str(path)), 1 if model == _READER else cores())


@cache
def _characters() -> list[str]:
    listed = _session(_READER).get_modelmeta().custom_metadata_map["character"]
    return ["", *listed.splitlines(), " "]


@cache
def _columns(alphabet: str) -> list[int]:
    return [0, *map(_characters().index, alphabet)]
