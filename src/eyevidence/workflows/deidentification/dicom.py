"""A DICOM file's copy by the standard's basic profile, or its refusal."""

import io
import re
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from pydicom import Dataset, uid
from pydicom.dataset import FileMetaDataset

from eyevidence.evidence import Unrecognised, UnusableInput
from eyevidence.evidence.timeline import age_in_years
from eyevidence.privacy.dicom_codes import standard_code
from eyevidence.privacy.dicom_dates import day_in, shift_for, visit_day
from eyevidence.privacy.dicom_header import Cleaner
from eyevidence.privacy.fields import Field
from eyevidence.privacy.pseudonyms import StudyKey
from eyevidence.privacy.study import Record
from eyevidence.readers import biometry_objects
from eyevidence.readers.dicom import opened
from eyevidence.readers.dicom_exam import HIGH_AGE, METHOD, ORIGIN
from eyevidence.readers.lens_names import formula_named
from eyevidence.readers.series.dicom_header import codes_in
from eyevidence.readers.series.dicom_oct import pattern_named
from eyevidence.readers.series.dicom_pixels import refuse_scrambled
from eyevidence.readers.series.targets import target_named
from eyevidence.workflows.deidentification.pixels import copy_pixels

# CID 7050: the basic profile, with clean descriptors, modified dates and patient characteristics.
_PROFILE, _CLEAN_PIXELS = ("113100", "113105", "113107", "113108"), "113101"
# An external camera, in SNOMED CT and in SNOMED RT.
_EXTERNAL = {"409903006", "R-1021B"}
_DESCRIPTIONS = "SeriesDescription", "ProtocolName"


class Copy(NamedTuple):
    data: bytes
    is_blanked: bool


class DicomFile:
    """Its patient and day join the study's. It is then read again, as a study can be large."""

    suffix = ".dcm"

    def __init__(self, data: bytes, read_again: Callable[[], bytes]) -> None:
        self._read_again = read_again
        with opened(data) as dataset:
            _refuse_unclean(dataset)
            born, self._day = day_in(dataset.get("PatientBirthDate")), visit_day(dataset)
            self.fields = [
                Field(str(dataset.get("PatientID") or ""), "record"),
                Field(_name_in(dataset), "patient"),
                Field(str(born or ""), "birth"),
                Field(str(self._day or ""), "date"),
            ]

    def copy(self, key: StudyKey, record: Record, has_study_day: bool) -> Copy:
        with opened(self._read_again()) as original:
            cleaner = Cleaner(original, key, shift_for(key, record.clock), _gist)
            copy = cleaner.cleaned(original)
            copy.file_meta = FileMetaDataset()
            copy.file_meta.TransferSyntaxUID = uid.ExplicitVRLittleEndian
            copy.SpecificCharacterSet = "ISO_IR 192"
            copy.PatientID, copy.PatientName = record.pseudonym or "", ""
            if age := _age(original, self._day):
                copy.PatientAge = age
            if gist := _gist(" ".join(str(original.get(each) or "") for each in _DESCRIPTIONS)):
                copy.SeriesDescription = gist
            if has_study_day and self._day and record.zero:
                copy.LongitudinalTemporalOffsetFromEvent = float((self._day - record.zero).days)
                copy.LongitudinalTemporalEventType = ORIGIN
            is_blanked = "PixelData" in original and copy_pixels(original, copy)
            _record_work(copy)
            file = io.BytesIO()
            copy.save_as(file, enforce_file_format=True)
        return Copy(file.getvalue(), is_blanked)


def _refuse_unclean(dataset: Dataset) -> None:
    kind = uid.UID(str(dataset.get("SOPClassUID") or ""))
    if dataset.get("DeidentificationMethod") == METHOD:
        raise UnusableInput("it is a cleaned copy already, and its dates must not move again")
    if "EncapsulatedDocument" in dataset:
        raise UnusableInput("a PDF or other document inside DICOM cannot be cleaned")
    if "ContentSequence" in dataset and "PixelData" not in dataset:
        raise UnusableInput("a DICOM structured report cannot be cleaned")
    refuse_scrambled(dataset)
    if not (kind.keyword and dataset.get("SOPInstanceUID")):
        raise UnusableInput("a DICOM object of an unknown kind, or with no UID, cannot be cleaned")
    if not (dataset.get("PixelData") or kind in biometry_objects.CLASSES):
        raise UnusableInput("this DICOM object cannot be cleaned: it holds no image or biometry")
    cameras = set(codes_in(dataset, "AcquisitionDeviceTypeCodeSequence"))
    if dataset.get("RecognizableVisualFeatures") == "YES" or cameras & _EXTERNAL:
        raise UnusableInput("a picture that may show a face cannot be cleaned")


def _name_in(dataset: Dataset) -> str:
    """As a note would write it: a Chinese name has no space."""
    name = next(filter(None, str(dataset.get("PatientName") or "").split("=")), "")
    return re.sub(r"(?<=[\u3400-\u9fff])\^", "", name).replace("^", " ").strip()


def _age(dataset: Dataset, day: date | None) -> str | None:
    if day and (born := day_in(dataset.get("PatientBirthDate"))) and born <= day:
        years = age_in_years(born.isoformat(), day.isoformat())
    elif given := re.fullmatch(r"(\d{3})Y", str(dataset.get("PatientAge"))):
        years = int(given[1])
    else:
        return None
    return f"{min(years, HIGH_AGE):03}Y"


def _gist(text: str) -> str:
    """Only what the readers take from a description."""
    try:
        target: str | None = target_named(text)
    except Unrecognised:
        target = "anterior"
    scan = " ".join(filter(None, (target, pattern_named(text))))
    return formula_named(text, as_printed=False) or scan


def _record_work(copy: Dataset) -> None:
    done = list(_PROFILE)
    if "PixelData" in copy:
        done.insert(1, _CLEAN_PIXELS)
        copy.BurnedInAnnotation = "NO"
    copy.PatientIdentityRemoved, copy.DeidentificationMethod = "YES", METHOD
    copy.DeidentificationMethodCodeSequence = [standard_code("DCM", code) for code in done]
    copy.LongitudinalTemporalInformationModified = "MODIFIED"
