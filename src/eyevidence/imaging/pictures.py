"""JPEG, PNG and TIFF files as upright 8-bit RGB pictures."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice, takewhile

import numpy as np
from PIL import Image, ImageOps, ImageSequence

from eyevidence.evidence import UnusableInput

MAX_PIXELS = 85_000_000

_MOST_PAGES = 100
_FORMATS = ("JPEG", "PNG", "TIFF")
_TOO_LARGE = f"too large: over {MAX_PIXELS // 10**6} megapixels"


def open_picture(data: bytes, at_least: int | None = None, page: int = 0) -> Image.Image:
    """A JPEG decodes much faster at a reduced size, which keeps `at_least` pixels each way."""
    with _opened(data) as image:
        image.seek(page)
        check_size(*image.size)
        if at_least:
            image.draft("RGB", (at_least, at_least))
        ImageOps.exif_transpose(image, in_place=True)
        return as_rgb(image)


def decodes_smaller(data: bytes, at_least: int) -> bool:
    with _opened(data) as image:
        size = image.size
        image.draft("RGB", (at_least, at_least))
        return image.size != size


def page_count(data: bytes, most: int = _MOST_PAGES) -> int:
    """Only a TIFF has pages. Smaller pictures after them are a camera's previews."""
    with _opened(data) as image:
        if image.format != "TIFF":
            return 1
        widths = [page.width for page in islice(ImageSequence.Iterator(image), most)]
        return len(list(takewhile(lambda width: width > widths[0] / 2, widths)))


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    try:
        # Pillow's warnings about a file's tags would go to standard error, and can quote them.
        with warnings.catch_warnings(action="ignore"):
            yield Image.open(io.BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise UnusableInput(_TOO_LARGE) from None
    except (EOFError, OSError, SyntaxError, TypeError, ValueError):
        raise UnusableInput("not a JPEG, PNG or TIFF image, or a damaged one") from None


def check_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise UnusableInput(_TOO_LARGE)


def as_rgb(image: Image.Image) -> Image.Image:
    if image.mode in ("I", "F") or image.mode.startswith("I;"):
        # Pillow would clip deep greyscale at 255.
        levels = np.asarray(image, dtype=np.float32)
        image = Image.fromarray((levels * (255 / max(levels.max(), 1))).clip(0).astype(np.uint8))
    if image.has_transparency_data:
        # Whatever lies under a transparent pixel was not meant to be seen.
        white = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(white, image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")
