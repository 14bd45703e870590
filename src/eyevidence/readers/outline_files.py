"""What a grader drew, from a label image or a LabelMe file."""

import io
import re
import warnings
from collections import defaultdict
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import Annotated, NamedTuple

import msgspec
import numpy as np
from msgspec import Meta, Struct
from PIL import Image

from eyevidence.evidence import UnusableInput, quote
from eyevidence.evidence.arrays import Flags, Floats, Ints
from eyevidence.evidence.words import fold
from eyevidence.imaging.outlines import filled
from eyevidence.imaging.pictures import check_size
from eyevidence.knowledge import Knowledge
from eyevidence.readers import sheets
from eyevidence.readers.files import content
from eyevidence.readers.outline_names import MASK_NAME, is_labelme
from eyevidence.readers.reading import ReadOptions

MOST_LABELS = 16
_MOST_SHAPES, _MOST_POINTS = 1000, 50_000
_MOST_PIXELS, _MOST_COVERED = 25_000_000, 250_000_000
_TURN = np.radians(np.arange(0, 360, 2))
# A mark such as "(-)" or "+/-" could reverse a label's meaning.
_PLAIN_LABEL = re.compile(r"\w+([ '’-]+\w+)*")


class Drawing(NamedTuple):
    """Regions and lines by the grader's label. `image` names their image, and `frame` is from 0."""

    shape: tuple[int, int]
    regions: dict[str, Flags]
    lines: dict[str, list[Floats]]
    image: str
    frame: int | None = None


_Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]
_Side = Annotated[int, Meta(gt=0)]


class _Shape(Struct):
    label: str
    points: list[tuple[_Coordinate, _Coordinate]]
    shape_type: str | None = None


class _LabelMe(Struct):
    shapes: list[_Shape]
    image: str = msgspec.field(name="imagePath")
    rows: _Side = msgspec.field(name="imageHeight")
    columns: _Side = msgspec.field(name="imageWidth")


def read_drawing(path: Path) -> Drawing:
    data = content(path)
    return _labelme(data) if is_labelme(data) else _label_image(data, path)


def label_key(label: str, knowledge: Knowledge) -> str:
    """The same for every spelling of one label: a concept's id, a number, or a colon and text."""
    if not _PLAIN_LABEL.fullmatch(label):
        return f":{label.casefold()}"
    return label if label.isdecimal() else _concept_of(label, knowledge) or f":{fold(label)}"


@lru_cache(maxsize=256)
def _concept_of(label: str, knowledge: Knowledge) -> str | None:
    """The finding or disease of an eye that the whole label names, in a table or in a note."""
    from eyevidence.readers.notes.lexicon import find_terms

    text = label.replace("_", " ")
    # A bare word such as "leakage" or "melanoma" is taken to be of the back of the eye.
    mentions = [
        *find_terms(text, lambda _: "retina", ReadOptions(knowledge)),
        *find_terms(text, lambda _: "choroid", ReadOptions(knowledge)),
    ]
    whole = (m.concept for m in mentions if m.end - m.start == len(text) and not m.assertion)
    named = knowledge.concept_named(label) or next(whole, None)
    concept = knowledge.concepts[named] if named else None
    if not concept or concept.of != "eye" or concept.working or not concept.takes_facts:
        return None
    return named if concept.kind in ("finding", "disease") else None


def class_numbers(data: bytes) -> Ints:
    """Of a label image. What is transparent is background."""
    try:
        # Pillow's warnings can quote a file's tags.
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data)) as image:
            if image.format == "JPEG":
                raise UnusableInput("is a JPEG, which blurs classes; use PNG")
            check_size(*image.size)
            pixels = np.asarray(image).astype(np.int64)
            has_alpha = image.mode in ("LA", "RGBA")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise UnusableInput("is not an image, or a damaged one") from None
    if pixels.ndim == 2:
        return pixels
    is_seen = pixels[..., -1] > 0 if has_alpha else np.ones(pixels.shape[:2], bool)
    if pixels.shape[2] > 2 and (pixels[..., :3] != pixels[..., :1])[is_seen].any():
        raise UnusableInput("is in colour; a mask holds one class number per pixel")
    numbers = pixels[..., 0] * is_seen
    # Black paint on a transparent layer.
    return numbers if numbers.any() or is_seen.all() else is_seen.astype(np.int64)


def _label_image(data: bytes, path: Path) -> Drawing:
    try:
        numbers = class_numbers(data)
    except UnusableInput as error:
        raise UnusableInput(f"the mask {error}") from None
    values = np.unique(numbers[numbers > 0]).tolist()
    if len(values) > MOST_LABELS:
        raise UnusableInput(
            f"the mask has {len(values)} grey levels, and at most {MOST_LABELS} classes are read; "
            "draw and save it without smoothing"
        )
    name = MASK_NAME.fullmatch(path.name)
    image, frame, label = name.groups() if name else (path.stem, None, None)
    if label and len(values) > 1:
        raise UnusableInput("the mask's name gives one label, but it holds several classes")
    regions = {label or str(value): numbers == value for value in values}
    shape = numbers.shape[0], numbers.shape[1]
    return Drawing(shape, regions, {}, image, int(frame) - 1 if frame else None)


def _labelme(data: bytes) -> Drawing:
    try:
        file = msgspec.json.decode(sheets.decode(data), type=_LabelMe, strict=False)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise UnusableInput(
            "the LabelMe file is damaged, or lacks its shapes or its image's name or size"
        ) from None
    shape = file.rows, file.columns
    if (
        file.rows * file.columns > _MOST_PIXELS
        or len(file.shapes) > _MOST_SHAPES
        or sum(len(each.points) for each in file.shapes) > _MOST_POINTS
        or len({each.label for each in file.shapes}) > MOST_LABELS
    ):
        raise UnusableInput(
            f"too large: over {_MOST_PIXELS // 10**6} megapixels, {_MOST_SHAPES:,} shapes, "
            f"{_MOST_POINTS:,} points or {MOST_LABELS} labels"
        )
    regions: dict[str, Flags] = defaultdict(lambda: np.zeros(shape, bool))
    lines: dict[str, list[Floats]] = defaultdict(list)
    covered = 0
    for number, each in enumerate(file.shapes, start=1):
        points, label = np.array(each.points).reshape(-1, 2), each.label.strip()
        if each.shape_type in ("line", "linestrip") and len(points) > 1:
            if (points < -1).any() or (points > np.add(shape[::-1], 1)).any():
                raise UnusableInput(f"shape {number} is a line that leaves its image")
            lines[label].append(points)
            continue
        corners = _corners(each.shape_type, points, number)
        # Only within its box, so that a small shape costs little on a large image.
        left, top = np.floor(corners.min(axis=0)).clip(0, shape[::-1]).astype(int)
        right, bottom = np.ceil(corners.max(axis=0)).clip(0, shape[::-1]).astype(int)
        if (covered := covered + (right - left + len(corners)) * (bottom - top)) > _MOST_COVERED:
            raise UnusableInput(f"too large: shapes span over {_MOST_COVERED // 10**6} megapixels")
        region = filled(corners - (left, top), (bottom - top, right - left))
        if not region.any():
            raise UnusableInput(f"shape {number} covers no pixel of its image")
        regions[label][top:bottom, left:right] |= region
    return Drawing(shape, dict(regions), dict(lines), PureWindowsPath(file.image).as_posix())


def _corners(kind: str | None, points: Floats, number: int) -> Floats:
    if kind in (None, "polygon", "rectangle") and len(points) > 2:
        return points
    if kind == "rectangle" and len(points) == 2:
        (x0, y0), (x1, y1) = points
        return np.array([[x0, y0], [x1, y0], [x1, y1], [x0, y1]])
    if kind == "circle" and len(points) == 2:
        radius = np.linalg.norm(points[1] - points[0])
        return np.asarray(points[0] + radius * np.stack([np.cos(_TURN), np.sin(_TURN)], axis=1))
    raise UnusableInput(
        f"shape {number} ({quote(kind)}) is not a whole polygon, rectangle, circle or line"
    )
