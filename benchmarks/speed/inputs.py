"""Inputs of any size. Each function fills a folder, with values or files that `random` draws."""

import csv
import json
import shutil
from datetime import date, timedelta
from functools import partial

import numpy as np
import polars as pl
import pydicom
from PIL import Image

import eyevidence
from benchmarks.timing import DATA
from eyevidence.cli.commands import SAMPLES
from eyevidence.evidence.scans import Spacing
from tests.synthetic import fundus
from tests.synthetic.cohort import visit_table
from tests.synthetic.scan_files import angiography_dicom, oct_dicom

REPORTS = DATA / "biometry/reports"
VISITS = 10
# Mean and spread of a mixed clinic's eyes. Only timing rests on these.
TOMOGRAPHY = {
    "k_flat": (43.5, 2), "k_steep": (46, 2), "k_max": (48, 2.5), "thinnest_pachymetry": (510, 40),
    "central_corneal_thickness": (525, 40), "inferior_superior_asymmetry": (1, 1.2),
    "anterior_elevation": (5, 4), "posterior_elevation": (11, 9),
    "back_to_front_radius_ratio": (0.82, 0.02),
}  # fmt: skip
_HEALTHY = {
    "k_flat": 43.0, "k_steep": 44.5, "k_max": 45.5, "thinnest_pachymetry": 535,
    "central_corneal_thickness": 545, "posterior_elevation": 5, "inferior_superior_asymmetry": 0.4,
}  # fmt: skip
_CONE_SHIFT = np.array([4, 7, 11, -95, -90, 45, 5.5])


def drawn(pattern, count, random):
    """Real files. They repeat only when there are too few."""
    files = sorted(DATA.glob(pattern))
    return [files[index] for index in np.resize(random.permutation(len(files)), count)]


def _table(path, rows):
    pl.DataFrame(rows).write_csv(path)
    return path


def random_eyes(count, random):
    return {name: random.normal(*spread, count).round(2) for name, spread in TOMOGRAPHY.items()}


def tomography_table(folder, eyes, random):
    return _table(folder / "eyes.csv", random_eyes(eyes, random))


def _visits(patients, visits, random):
    for patient in range(patients):
        day, born = date(2025, 6, 1) - timedelta(50 * visits), int(random.integers(1930, 1955))
        for _ in range(visits):
            day += timedelta(int(random.integers(25, 50)))
            for eye in ("OD", "OS"):
                yield {
                    "patient_id": f"M{patient:06}", "date": day, "age": day.year - born,
                    "sex": "female", "eye": eye, "neovascular_amd": "yes",
                    "visual_acuity": f"20/{random.choice([20, 30, 40, 60, 100])}",
                    "iop": int(random.integers(10, 24)),
                    "central_subfield_thickness": int(random.integers(220, 480)),
                    "subretinal_fluid": str(random.choice(["yes", "no"])),
                }  # fmt: skip


def patient_table(folder, visits, random):
    return _table(folder / "visits.csv", list(_visits(1, visits, random)))


def study_table(folder, patients, random):
    return _table(folder / "visits.csv", list(_visits(patients, VISITS, random)))


def patient_notes(folder, visits, random):
    _write_notes(folder, _visits(1, visits, random))


def study_notes(folder, patients, random):
    _write_notes(folder, _visits(patients, VISITS, random))


def _write_notes(folder, rows):
    for each in rows:
        path = folder / each["patient_id"] / f"{each['date']}.txt"
        path.parent.mkdir(exist_ok=True)
        with path.open("a") as note:
            if not note.tell():
                note.write(f"Date of visit: {each['date']}\n{each['age']}-year-old woman.\n")
            note.write(
                f"{each['eye']}: wet AMD, VA {each['visual_acuity']}, IOP {each['iop']}, "
                f"CMT {each['central_subfield_thickness']}, "
                f"{'no ' * (each['subretinal_fluid'] == 'no')}SRF.\n"
            )


def bundle(folder, visits, random):
    result = eyevidence.assess(patient_table(folder, visits, random))
    (folder / "bundle.json").write_text(json.dumps(eyevidence.to_fhir(result)))
    return folder / "bundle.json"


def real_notes(folder, count, random):
    for number, path in enumerate(drawn("notes/*/*.txt", count, random)):
        (folder / f"{number}.txt").write_bytes(path.read_bytes() + b"\n" * number)


def _copies(source, folder, count, random):
    """Of one patient's files. Each ends differently, so that none is skipped as a duplicate."""
    for number in range(count):
        (folder / str(number)).mkdir()
        for path in sorted(source.iterdir()) if source.is_dir() else [source]:
            (folder / str(number) / path.name).write_bytes(path.read_bytes() + b"\r\n" * number)


demo = partial(_copies, SAMPLES)
biometry_pdf = partial(_copies, REPORTS / "iolmaster700_pt_01.pdf")
biometry_picture = partial(_copies, REPORTS / "iolmaster500_en_01_four_formulas.png")


def pentacam_exams(folder, count, random):
    _copies(*drawn("cornea/pentacam_matrices/case_*", 1, random), folder, count, random)


def printouts(folder, count, random):
    _copies(*drawn("cornea/pentacam_printouts/p*", 1, random), folder, count, random)


def biometry_dicom(folder, count, random):
    dataset = pydicom.dcmread(REPORTS / "iolmaster500_en_01.dcm")
    for number in range(count):
        dataset.SOPInstanceUID = pydicom.uid.generate_uid()
        dataset.save_as(folder / f"{number}.dcm")


def large_photographs(folder, count, random):
    """A real fundus, enlarged to a camera's 12 megapixels and given its grain."""
    (source,) = drawn("fundus/other_sources/images/*", 1, random)
    large = Image.new("RGB", (4288, 2848))
    large.paste(Image.open(source).resize((2800, 2800)), (744, 24))
    pixels = np.asarray(large)
    grainy = pixels - np.minimum(pixels, random.integers(0, 6, pixels.shape, np.uint8))
    (folder / "photograph.jpg").write_bytes(fundus.encoded(Image.fromarray(grainy), quality=95))
    _copies(folder / "photograph.jpg", folder, count - 1, random)


def oct_volume(folder, slices, random):
    """Each slice is its nearest real one with a little noise, so that no two are the same."""
    files = sorted((DATA / "oct/volumes/volume_a/bscans").iterdir(), reverse=True)
    source = np.stack([np.asarray(Image.open(file).convert("L")) for file in files])
    frames = source[np.linspace(0, len(source) - 1, slices).round().astype(int)]
    frames -= np.minimum(frames, random.integers(0, 2, frames.shape, np.uint8))
    (folder / "volume.dcm").write_bytes(oct_dicom(frames, Spacing(11.7, 3.9, 6014 / (slices - 1))))


def angiograms(folder, count, random):
    """One a month, and the diagnosis without which there is no report."""
    (source,) = drawn("other_imaging/angiography/brvo_?.jpg", 1, random)
    frames = np.asarray(Image.open(source).convert("L"))[None]
    for month in range(1, count + 1):
        content = angiography_dicom(frames, [45], date=f"2025-{month:02}-14")
        (folder / f"{month}.dcm").write_bytes(content)
    (folder / "note.txt").write_text("Date of visit: 2025-01-14\nBRVO OD with macular oedema.")


def forecast_cohort(folder, patients, random):
    (folder / "cohort.csv").write_text(visit_table(patients, int(random.integers(2**31))))
    return folder / "cohort.csv"


def _image_cohort(pattern, folder, count, random):
    return _table(folder / "cohort.csv", {"file": list(map(str, drawn(pattern, count, random)))})


photograph_cohort = partial(_image_cohort, "fundus/odir/images/*")
scan_cohort = partial(_image_cohort, "oct/whole_scans/images/*")


def map_cohort(folder, eyes, random):
    maps = DATA / "cornea/pentacam_maps"
    rows = list(csv.DictReader((maps / "labels.csv").read_text().splitlines()))
    chosen = [rows[index] for index in random.permutation(len(rows))[:eyes]]
    for name in (cell for row in chosen for cell in row.values() if cell.endswith(".jpg")):
        shutil.copy(maps / name, folder)
    return _table(folder / "cohort.csv", chosen)


def predictions(folder, rows, random):
    risk = random.beta(2, 5, rows).round(4)
    outcome = (random.random(rows) < risk).astype(int)
    columns = {"patient_id": np.arange(rows) // 2, "risk": risk, "outcome": outcome}
    return _table(folder / "predictions.csv", columns)


def _clinic(is_one_table, folder, patients, random):
    """Both eyes of each patient; one in five has some keratoconus."""
    for number in range(patients):
        cone, age = random.random() * (number % 5 == 0), random.integers(18, 60)
        path = folder / ("export.csv" if is_one_table else f"P{number:06}/facts.csv")
        path.parent.mkdir(exist_ok=True)
        with path.open("a") as file:
            file.write(f"patient_id,eye,age,{','.join(_HEALTHY)}\n" * (not file.tell()))
            for eye in ("OD", "OS"):
                values = [*_HEALTHY.values()] + _CONE_SHIFT * (cone + random.normal(0, 0.03))
                file.write(f"P{number:06},{eye},{age},{','.join(f'{v:.1f}' for v in values)}\n")


patient_folders = partial(_clinic, False)
patient_export = partial(_clinic, True)
