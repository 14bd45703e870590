"""The files that the manual's examples name. An example that names another is only parsed."""

import shutil

from eyevidence.cli.commands import SAMPLES
from eyevidence.evidence.scans import Spacing
from tests.helpers import CONE, HEADER, NORMAL, rows
from tests.manual import ROOT, blocks
from tests.synthetic import fundus, oct
from tests.synthetic.cohort import visit_table
from tests.synthetic.scan_files import oct_dicom

_SPACING = Spacing(23.4, 3.9, 750)
_NOTE = "Patient ID: R-7\nDate: 2025-03-10\nWet AMD OD. No SRF. Seen by Dr Quill.\n"


def _text(text):
    return lambda path: path.write_text(text, "utf-8")


def _shown_on(name):
    """The table that a page shows, so that it is tried too."""
    page = next(ROOT.glob(f"docs/**/{name}"))
    return _text(next(text for language, text in blocks(page) if language == "csv"))


def _folder(files):
    def write(path):
        for name, text in files.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            (path / name).write_text(text, "utf-8")

    return write


def _patient(path):
    shutil.copytree(SAMPLES, path)


def _photograph(path):
    path.write_bytes(fundus.encoded(fundus.with_drusen()))


def _macula(path):
    fluid = oct.Lesion("subretinal_fluid", x=300, y=0, radius=1100, height=130)
    frames = oct.volume(fluid, slices=9, rows=300, columns=256, spacing=_SPACING).frames
    path.write_bytes(oct_dicom(frames, _SPACING))


def _predictions(path):
    lines = (f"{n},{n % 2},{(n % 7 + 3 * (n % 2)) / 10},{n % 9 / 10}\n" for n in range(40))
    path.write_text("patient_id,progressed,ours,theirs\n" + "".join(lines))


_OPERATED = rows({"cataract_surgery": "yes"}, time="2025-03-14")

EXAMPLES = {
    "patient": _patient,
    "exam": _patient,
    "exams": _patient,
    "biometry.pdf": lambda path: shutil.copy(SAMPLES / "iolmaster700.pdf", path),
    "history.csv": _shown_on("commands.md"),
    "patients": _folder({"A/eye.csv": HEADER + rows(NORMAL), "B/eye.csv": HEADER + rows(CONE)}),
    "study": _folder({"A/visit.csv": HEADER + _OPERATED}),
    "notes": _folder({"letter.txt": _NOTE}),
    "visits.csv": _shown_on("retina.md"),
    "cohort.csv": _text(visit_table(3)),
    "predictions.csv": _predictions,
    "photo.jpg": _photograph,
    "r.jpg": _photograph,
    "l.jpg": lambda path: path.write_bytes(fundus.encoded(fundus.healthy())),
    "photographs.csv": _text("file,age\nphoto.jpg,74\n"),
    "macula.dcm": _macula,
}
