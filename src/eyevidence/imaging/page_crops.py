"""Pictures of the places in a PDF or an image where values were read."""

from collections.abc import Sequence
from math import ceil
from threading import RLock
from typing import TYPE_CHECKING

from PIL import Image, ImageOps

from eyevidence.imaging import PICTURE_SIGNATURES
from eyevidence.imaging.pictures import open_picture

if TYPE_CHECKING:
    import pypdfium2 as pdfium

# PDFium is not thread-safe, and the workstation draws pages in many threads.
PDFIUM = RLock()

_PIXELS_HIGH = 36
_MARGIN_X = 2.0
_MAX_PIXELS_WIDE = 900
_RENDERED_SIDE = 2400

Edges = Sequence[float]


def crops(content: bytes, places: Sequence[tuple[int, Edges]]) -> list[Image.Image]:
    """One upright greyscale image per page number and box, of the box's line and nothing else."""
    by_page = {
        page: iter(_of_page(content, page - 1, [box for at, box in places if at == page]))
        for page in {page for page, _ in places}
    }
    return [next(by_page[page]) for page, _ in places]


def whole_page(content: bytes, number: int) -> tuple[Image.Image, float]:
    """The page as it is displayed, and its pixels to one unit of a source's box."""
    if content.startswith(PICTURE_SIGNATURES):
        return open_picture(content, page=number - 1), 1.0
    import pypdfium2 as pdfium

    with PDFIUM, pdfium.PdfDocument(content) as document:
        page = document[number - 1]
        scale = _RENDERED_SIDE / max(page.get_size())
        return page.render(scale=scale).to_pil().copy(), scale


def _of_page(content: bytes, index: int, boxes: list[Edges]) -> list[Image.Image]:
    if content.startswith(PICTURE_SIGNATURES):
        return _from_picture(open_picture(content, page=index), boxes)
    import pypdfium2 as pdfium

    with PDFIUM, pdfium.PdfDocument(content) as document:
        return _from_page(document[index], boxes)


def _from_page(page: "pdfium.PdfPage", boxes: list[Edges]) -> list[Image.Image]:
    if page.get_textpage().count_chars():
        return [_rendered(page, *box) for box in boxes]
    scale = _RENDERED_SIDE / max(page.get_size())
    picture = page.render(scale=scale).to_pil()
    return _from_picture(picture, [[edge * scale for edge in box] for box in boxes])


def _rendered(
    page: "pdfium.PdfPage", left: float, top: float, right: float, bottom: float
) -> Image.Image:
    width, height = page.get_size()
    trimmed = (left - _MARGIN_X, height - bottom, width - right - _MARGIN_X, top)
    scale = _scale(right - left, bottom - top)
    bitmap = page.render(scale=scale, crop=[max(side, 0) for side in trimmed], grayscale=True)
    image: Image.Image = bitmap.to_pil().copy()
    return image


def _from_picture(picture: Image.Image, boxes: list[Edges]) -> list[Image.Image]:
    """The page is straightened as it was for reading, and turned the way that its crops read."""
    from eyevidence.imaging.ocr import Box, read_boxes
    from eyevidence.imaging.ocr_geometry import straighten

    page, found = straighten(picture), []
    for box in (page.box_from(Box(*edges)) for edges in boxes):
        crop = ImageOps.autocontrast(page.image.crop(box).convert("L"))
        scale = _scale(max(crop.size), min(crop.size))
        found.append(crop.resize((ceil(crop.width * scale), ceil(crop.height * scale))))
    sample = sorted(found, key=lambda crop: -max(crop.size))[:4]

    def legibility(angle: int) -> float:
        turned = [crop.rotate(angle, expand=True) for crop in sample]
        texts = [read_boxes(crop, [Box(0, 0, *crop.size)])[0] for crop in turned]
        return sum(p**4 for text in texts for p in text.probabilities)

    angle = max((0, 180) if sample[0].width > sample[0].height else (90, 270), key=legibility)
    return [crop.rotate(angle, expand=True) for crop in found]


def _scale(width: float, height: float) -> float:
    return min(_PIXELS_HIGH / height, _MAX_PIXELS_WIDE / width)
