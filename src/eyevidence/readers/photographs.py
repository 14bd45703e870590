"""Colour fundus photographs, from image files and DICOM, to what the networks find in them."""

from pathlib import Path

from msgspec.structs import replace
from PIL.Image import Image

from eyevidence.evidence import Eye, Fact, Saliency, Source, UnusableInput
from eyevidence.evidence.odds import shifted
from eyevidence.evidence.photographs import NOT_A_FUNDUS, PATHWAY, REFERENCE_PREVALENCE, SCORE
from eyevidence.imaging.fundus import SIDE, cut_field
from eyevidence.imaging.pictures import open_picture, page_count
from eyevidence.imaging.screening import Gate, Screen
from eyevidence.readers.files import content
from eyevidence.readers.reading import Reading
from eyevidence.readers.series import is_dicom

# Enough for a field that fills half of the picture's height.
DECODED_SIDE = 2 * SIDE


def open_photograph(path: Path) -> Image:
    data = content(path)
    if not is_dicom(data):
        refuse_several(data)
        return open_picture(data, DECODED_SIDE)
    from eyevidence.readers import dicom, dicom_pictures

    with dicom.opened(data) as dataset:
        if not dicom_pictures.is_picture(dataset):
            raise UnusableInput("not a fundus photograph: this DICOM object is no single picture")
        return dicom_pictures.picture_in(dataset)


def refuse_several(data: bytes) -> None:
    if (count := page_count(data)) > 1:
        raise UnusableInput(f"it holds {count} pictures; save each photograph as its own file")


def score_of(log_ratio: float) -> float:
    return round(shifted(REFERENCE_PREVALENCE, log_ratio), 9)


def read(reading: Reading, image: Image, source: Source, eye: Eye | None, time: str | None) -> bool:
    """False, with nothing added, for a picture of something else."""
    field, folder = cut_field(image), reading.options.model
    faults = Gate(folder).faults(field)
    if NOT_A_FUNDUS in faults:
        return False
    findings: list[str] = [*faults]
    heat = None
    if not faults:
        screen = Screen(folder)
        screened = screen(field.pixels)
        score = score_of(screened.log_ratio)
        source = replace(source, method="own_network" if screen.is_own else "network")
        reading.add_measurement(SCORE, score, source, eye=eye, time=time)
        findings += ["photo_wet_pattern"] * screened.looks_wet
        heat = screened.heat
    for concept in findings:
        checked = replace(source, method=source.method or "photo_check")
        reading.add(Fact(eye=eye, time=time, concept=concept, source=checked))
    reading.saliency.append(
        Saliency(
            pathway=PATHWAY,
            concept=faults[0] if faults else SCORE,
            eye=eye,
            title="fundus_photograph",
            pixels=field.pixels,
            heat=heat,
        )
    )
    return True
