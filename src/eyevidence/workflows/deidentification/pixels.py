"""A DICOM object's pixels for its copy: exact but for burned-in text, or refused."""

from contextlib import suppress

import numpy as np
from PIL import Image
from pydicom import Dataset, uid
from pydicom.encaps import encapsulate, generate_frames
from pydicom.pixels.utils import iter_pixels

from eyevidence.evidence import UnusableInput
from eyevidence.evidence.arrays import Pixels
from eyevidence.evidence.photographs import NOT_A_FUNDUS
from eyevidence.imaging.burned_in import blanked, text_boxes
from eyevidence.imaging.fundus import cut_field
from eyevidence.imaging.modality import may_be_b_scan, modality_of
from eyevidence.imaging.ocr import Box
from eyevidence.imaging.screening import Gate
from eyevidence.privacy.dicom_streams import bare
from eyevidence.readers.series.dicom import declared_modality
from eyevidence.readers.series.dicom_header import frame_count
from eyevidence.readers.series.dicom_pixels import channels_of, pixels_of
from eyevidence.readers.series.handover import check_dimensions
from eyevidence.readers.series.levels import Stored

# Assumptions: the runs of text that make a page of a scan, of a capture, and of a white sheet.
_PAGE_IN_SCAN, _PAGE_IN_CAPTURE, _PAGE_ON_PAPER, _PAPER = 60, 12, 3, 240
_ALWAYS_LOSSY = uid.JPEGBaseline8Bit, uid.JPEGExtended12Bit


def copy_pixels(original: Dataset, copy: Dataset) -> bool:
    """True if text was blanked. The copy starts out as uncompressed."""
    size = original.get("Rows") or 0, original.get("Columns") or 0
    check_dimensions(frame_count(original), *size, channels_of(original))
    shown, stored = pixels_of([original])
    boxes = text_boxes(shown)
    _refuse_page(original, shown, boxes)
    if boxes or not _copy_compressed(original, copy, stored):
        _copy_decoded(original, copy, stored, boxes)
    return bool(boxes)


def _refuse_page(dataset: Dataset, frames: Pixels, boxes: list[Box]) -> None:
    """What the header does not declare to be an eye could be a form, a card or a face."""
    is_declared = declared_modality(dataset) or "Ophthalmic" in dataset.SOPClassUID.name
    most = _PAGE_IN_SCAN if is_declared else _PAGE_IN_CAPTURE
    has_paper = any(np.mean(frame[::8, ::8] > _PAPER) > 0.5 for frame in frames)
    if len(boxes) >= (_PAGE_ON_PAPER if has_paper else most):
        raise UnusableInput("a report page or a screenshot cannot be cleaned; export the scan")
    if not is_declared and not _shows_eye(blanked(frames[len(frames) // 2][None], boxes)[0]):
        raise UnusableInput(
            "it cannot be cleaned, as neither its header nor its picture is that of an eye's scan"
        )


def _shows_eye(frame: Pixels) -> bool:
    image = Image.fromarray(frame).convert("RGB")
    if modality_of(image) or may_be_b_scan(image):
        return True
    return NOT_A_FUNDUS not in Gate().faults(cut_field(image))


def _copy_compressed(original: Dataset, copy: Dataset, stored: list[Stored]) -> bool:
    """False unless the frames, stripped of their metadata, decode to the same pixels."""
    syntax = original.file_meta.TransferSyntaxUID
    if not syntax.is_compressed:
        return False
    with suppress(ValueError):
        frames = generate_frames(original.PixelData, number_of_frames=len(stored))
        copy.add_new("PixelData", "OB", encapsulate(list(map(_stripped, frames))))
        copy.file_meta.TransferSyntaxUID = syntax
        with suppress(UnusableInput):
            if all(map(np.array_equal, pixels_of([copy])[1], stored)):
                return True
        del copy.PixelData
    return False


def _stripped(frame: bytes) -> bytes:
    """Run-length coding has no metadata, and starts with its few segments' count."""
    return frame if frame[1:4] == bytes(3) and frame[0] else bare(frame)


def _copy_decoded(original: Dataset, copy: Dataset, stored: list[Stored], boxes: list[Box]) -> None:
    """Written anew, which also drops padding and an overlay in the unused bits."""
    kind, bits = original.PhotometricInterpretation, int(original.BitsStored)
    if kind == "PALETTE COLOR":
        if not original.file_meta.TransferSyntaxUID.is_little_endian:
            raise UnusableInput("a big-endian palette cannot be copied; export it little-endian")
        stored = list(iter_pixels(original))
    frames = np.stack(stored, dtype=stored[0].dtype.newbyteorder("<"))
    is_signed = frames.dtype.kind == "i"
    if not is_signed:
        frames &= 2**bits - 1
    if boxes:
        frames = blanked(frames, boxes, 2 ** (bits - is_signed) - 1 if kind == "MONOCHROME1" else 0)
    copy.file_meta.TransferSyntaxUID = uid.ExplicitVRLittleEndian
    kind = "RGB" if frames.ndim == 4 else kind
    copy.set_pixel_data(
        frames if len(frames) > 1 else frames[0], kind, bits, generate_instance_uid=False
    )
    if "NumberOfFrames" in original:
        copy.NumberOfFrames = len(frames)
    if original.file_meta.TransferSyntaxUID in _ALWAYS_LOSSY:
        copy.LossyImageCompression = "01"
