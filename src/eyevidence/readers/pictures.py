"""Image files, told apart by what they show."""

from functools import lru_cache

from PIL.Image import Image

from eyevidence.evidence import Source, Unrecognised
from eyevidence.evidence.errors import UnknownPicture
from eyevidence.imaging.drawn import is_colour_map, is_mask
from eyevidence.imaging.pictures import decodes_smaller, open_picture, page_count
from eyevidence.readers import photographs
from eyevidence.readers.reading import Reading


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
    if count == 1 and not options.modality:
        _refuse_drawn(first)
    from eyevidence.readers import scans

    try:
        scans.read_pages(reading, map(page, range(count)))
    except Unrecognised as error:
        if not options.modality:
            advice = "if it is a scan, name its kind with --modality"
            raise UnknownPicture(f"{error}; {advice}") from None
        plain.read_pages(reading, options.modality)


def _refuse_drawn(image: Image) -> None:
    if is_mask(image):
        raise Unrecognised(
            "not a fundus photograph but a mask; name it IMAGE_mask.png and give it with its image"
        )
    if is_colour_map(image):
        raise Unrecognised(
            "not a fundus photograph but, it seems, one colour map without its scale; give the "
            "whole printout, or score maps with `eyevidence predict cornea-maps`"
        )
