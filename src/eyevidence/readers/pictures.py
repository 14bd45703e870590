"""Image files, told apart by what they show."""

from functools import lru_cache

from PIL.Image import Image

from eyevidence.evidence import Source, Unrecognised
from eyevidence.evidence.errors import UnknownPicture
from eyevidence.imaging.drawn import is_colour_map, is_mask
from eyevidence.imaging.pictures import decodes_smaller, open_picture, page_count
from eyevidence.readers import photographs
from eyevidence.readers.reading import Reading

_SMALLEST_PAGE = 400
_MASK = "not a fundus photograph but a mask; name it IMAGE_mask.png and give it with its image"
_MAP = (
    "not a fundus photograph or a supported printout, but it seems to show a colour map; give "
    "the whole Pentacam page, or score single maps with `eyevidence predict cornea-maps`"
)


def read(reading: Reading) -> None:
    data, options, side = reading.data, reading.options, photographs.DECODED_SIDE

    @lru_cache(maxsize=1)
    def page(index: int) -> Image:
        return open_picture(data, page=index)

    first = open_picture(data, side) if decodes_smaller(data, side) else page(0)
    if photographs.read(reading, first, Source(file=reading.file), options.eye, options.time):
        photographs.refuse_several(data)
        return
    from eyevidence.readers.series import plain

    count = page_count(data)
    if modality := plain.modality_seen(page(count // 2), options):
        plain.read_pages(reading, modality)
        return
    drawn = None if count > 1 or options.modality else _drawn(first)
    # A printout is full of colour maps too, so only what is too small to be one skips the OCR.
    if drawn and (drawn == _MASK or max(first.size) < _SMALLEST_PAGE):
        raise Unrecognised(drawn)
    from eyevidence.readers import scans

    try:
        scans.read_pages(reading, map(page, range(count)))
    except Unrecognised as error:
        if drawn:
            raise Unrecognised(drawn) from None
        if not options.modality:
            advice = "if it is a scan, name its kind with --modality"
            raise UnknownPicture(f"{error}; {advice}") from None
        plain.read_pages(reading, options.modality)


def _drawn(image: Image) -> str | None:
    return _MASK if is_mask(image) else _MAP if is_colour_map(image) else None
