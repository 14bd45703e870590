"""A folder of generated files for a patient of each pathway."""

import shutil

from eyevidence.cli.commands import SAMPLES
from eyevidence.evidence.scans import Spacing
from tests.synthetic import fundus, oct
from tests.synthetic.scan_files import oct_dicom

MARKUP = "<img src=x onerror=alert(1)>"
_SPACING = Spacing(23.4, 3.9, 750)
_NOTE = f"""Name: Morgan Example
Date of birth: 1948-02-17
Date: 2025-03-14

Neovascular AMD of the right eye, on aflibercept. {MARKUP}
OD: subretinal fluid is present. No macular haemorrhage. IOP 16 mmHg.
OS: large drusen, no subretinal fluid.
"""
_VISITS = "eye,time,concept,value,unit\n" + "".join(
    f"OD,{date},visual_acuity,{letters},letters\nOD,{date},anti_vegf_injection,aflibercept,\n"
    for date, letters in (
        ("2024-12-06", 52),
        ("2025-01-10", 58),
        ("2025-02-10", 63),
        ("2025-03-14", 61),
    )
)


def cornea(folder):
    return shutil.copytree(SAMPLES, folder)


def photographed(folder):
    """The photograph names no eye."""
    folder.mkdir()
    (folder / "photograph.jpg").write_bytes(fundus.encoded(fundus.with_drusen()))
    return folder


def retina(folder):
    fluid = oct.Lesion("subretinal_fluid", x=300, y=0, radius=1100, height=130)
    frames = oct.volume(fluid, slices=9, rows=300, columns=256, spacing=_SPACING).frames
    patient = {
        "PatientName": "Example^Morgan",
        "PatientID": "R-0117",
        "PatientBirthDate": "19480217",
    }
    folder.mkdir()
    (folder / "macula.dcm").write_bytes(oct_dicom(frames, _SPACING, **patient))
    (folder / f"note {MARKUP}.txt").write_text(_NOTE, encoding="utf-8")
    (folder / "visits.csv").write_text(_VISITS, encoding="utf-8")
    return folder
