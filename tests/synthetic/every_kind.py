"""A file of every kind that `assess` reads: a real one where there is one, or else generated."""

import io
import json
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
import openpyxl
from pydicom import uid

from eyevidence.evidence.scans import Spacing
from tests.helpers import HEADER, NORMAL, rows
from tests.synthetic import (
    angiograms,
    biometer_pages,
    biometry_objects,
    fundus,
    iolmaster500,
    iolmaster700,
    look_alikes,
    oct,
    pentacam,
    pentacam_printout,
    scan_files,
)
from tests.synthetic.parser_inputs import CHINESE, NOTE, XML, word

_SPACING = Spacing(23.4, 3.9, 750)
_WET = "Wet AMD OD. Subretinal fluid OD."
_SUMMARY = (
    "Last Name:;First Name:;Pat-ID:;Exam Date:;Exam Eye:;Status;K1 F (D):;K2 F (D):;Pachy Min:;\n"
    "Sample;Alex;P1;23/04/2025;Left;OK;43.0;44.5;538;\n"
)


class Kind(NamedTuple):
    """`write` takes the path to fill. `real` is under the shared folder, with `real_options`."""

    pathway: str
    write: Callable
    real: str | None = None
    real_options: tuple[str, ...] = ()


def _content(make):
    def write(path):
        content = make()
        path.write_bytes(content.encode() if isinstance(content, str) else content)

    return write


@cache
def _frames():
    fluid = oct.Lesion("subretinal_fluid", x=300, y=0, radius=1100, height=130)
    return oct.volume(fluid, slices=9, rows=300, columns=256, spacing=_SPACING).frames


def _eyestar_scan(path):
    text = biometer_pages.write_pages(path.with_suffix(".text"), biometer_pages.eyesuite_page())
    biometer_pages.write_scan(path, biometer_pages.pictures_of(text))


def _biometer_picture(path):
    iolmaster700.write_report(text := path.with_suffix(".text"))
    biometer_pages.pictures_of(text)[0].save(path, "PNG")


def _keratometry(path):
    eye = biometry_objects.item(**biometry_objects.meridians())
    biometry_objects.write_object(
        path, uid.KeratometryMeasurementsStorage, KeratometryRightEyeSequence=eye
    )


def _workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["eye", *NORMAL])
    book.active.append(["OD", *NORMAL.values()])
    book.save(file)
    return file.getvalue()


def _pentacam(path):
    path.mkdir()
    pentacam.write_exam(path)


def _angiogram():
    return angiograms.angiogram()[np.newaxis]


def _ultrasound():
    frame = np.asarray(look_alikes.look_alike(look_alikes.ultrasound))
    return scan_files.ultrasound_dicom(frame[np.newaxis])


_CORNEA, _SCREENING, _RETINA = "cornea", "amd_screening", "retina_prognosis"
_REPORTS, _DEVICES, _OTHER = "data/biometry/reports", "data/oct/device_files", "data/other_imaging"
_RIGHT = ("--eye", "OD")

KINDS = {
    "iolmaster700": Kind(_CORNEA, iolmaster700.write_report, f"{_REPORTS}/iolmaster700_pt_01.pdf"),
    "iolmaster500": Kind(_CORNEA, iolmaster500.write_dicom, f"{_REPORTS}/iolmaster500_en_01.dcm"),
    "eyestar-scan": Kind(_CORNEA, _eyestar_scan, f"{_REPORTS}/eyestar900_en_01.pdf"),
    "biometer-picture": Kind(
        _CORNEA, _biometer_picture, f"{_REPORTS}/iolmaster500_en_01_four_formulas.png"
    ),
    "biometry-dicom": Kind(_CORNEA, _keratometry),
    "pentacam-export": Kind(_CORNEA, _pentacam, "data/cornea/pentacam_matrices/case_c"),
    "pentacam-summary": Kind(_CORNEA, _content(lambda: _SUMMARY)),
    "pentacam-printout": Kind(
        _CORNEA,
        lambda path: pentacam_printout.printout().save(path, "PNG"),
        "data/cornea/pentacam_printouts/padc06b.jpg",
    ),
    "photograph": Kind(
        _SCREENING,
        _content(lambda: fundus.encoded(fundus.with_drusen())),
        "data/fundus/odir/images/48_left.jpg",
    ),
    "photograph-dicom": Kind(_SCREENING, _content(lambda: fundus.dicom(fundus.with_drusen()))),
    "oct-dicom": Kind(
        _RETINA,
        _content(lambda: scan_files.oct_dicom(_frames(), _SPACING)),
        f"{_DEVICES}/topcon_one_bscan_converted.dcm",
    ),
    "oct-heidelberg": Kind(
        _RETINA,
        _content(lambda: scan_files.vol(_frames(), _SPACING)),
        f"{_DEVICES}/spectralis_line.vol",
    ),
    "oct-topcon": Kind(
        _RETINA,
        _content(lambda: scan_files.topcon(_frames(), _SPACING)),
        f"{_DEVICES}/topcon_one_bscan.fda",
    ),
    "oct-pictures": Kind(
        _RETINA,
        _content(lambda: scan_files.picture(oct.b_scan().frames)),
        "data/oct/volumes/volume_a/bscans",
        (*_RIGHT, "--scale", "11.7,3.9,251"),
    ),
    "angiogram": Kind(
        _RETINA,
        _content(lambda: scan_files.angiography_dicom(_angiogram())),
        f"{_OTHER}/angiography/with_np_1.jpg",
        _RIGHT,
    ),
    "slo": Kind(
        _RETINA,
        _content(lambda: scan_files.slo_dicom(_angiogram())),
        f"{_OTHER}/slo/ir_s1_OD.jpg",
        (*_RIGHT, "--modality", "slo"),
    ),
    "ultrasound": Kind(
        _RETINA, _content(_ultrasound), f"{_OTHER}/ultrasound/clip1_frame000.jpg", _RIGHT
    ),
    "note": Kind(_RETINA, _content(lambda: NOTE), "data/notes/case_reports/EN115426.txt"),
    "note-chinese": Kind(
        _RETINA, _content(lambda: CHINESE.replace("视力：", "矫正视力（小数）："))
    ),
    "note-word": Kind(_RETINA, _content(lambda: word([_WET]))),
    "note-pdf": Kind(_RETINA, lambda path: biometer_pages.write_pages(path, [(56, 120, _WET)])),
    "note-json": Kind(_RETINA, _content(lambda: json.dumps({"assessment": _WET}))),
    "note-xml": Kind(_RETINA, _content(lambda: XML)),
    "table": Kind(_CORNEA, _content(lambda: HEADER + rows(NORMAL)), "cases/cornea_paper_case.csv"),
    "workbook": Kind(_CORNEA, _content(_workbook)),
}


def arguments(folder, shared):
    """What to give `assess` for each kind. `shared` is None where there are no real files."""
    given = {}
    for name, kind in KINDS.items():
        if shared and kind.real:
            given[name] = [shared / kind.real, *kind.real_options]
        else:
            kind.write(folder / name)
            given[name] = [folder / name]
    return given
