"""The lesion segmenter on scans that it was not trained on.

Usage: python -m benchmarks.oct_lesions [--model DIR]
       python -m benchmarks.oct_lesions --cohort FOLDER   writes the shipped model's training table
"""

import shutil
from argparse import ArgumentParser
from pathlib import Path

import numpy as np
import polars as pl
from PIL import Image

from benchmarks.timing import DATA, row
from eyevidence.evaluation.bootstrap import bootstrap
from eyevidence.evaluation.discrimination import auroc
from eyevidence.evidence.scans import LESIONS, Spacing
from eyevidence.imaging.oct.lesions import segment

OCT = DATA / "oct"
EXUDATIVE = [0, 1, 3]


def grey(path):
    return np.asarray(Image.open(path).convert("L"))


def labels(name):
    return pl.read_csv(OCT / name / "labels.csv", infer_schema=False)


def volume(name):
    return np.stack([grey(path) for path in sorted((OCT / "volumes" / name).rglob("*[0-9].jpg"))])


def write_cohort(folder):
    """The outlined scans, and the healthy ones with empty masks."""
    shutil.copytree(OCT / "lesions", folder)
    healthy = labels("layers_healthy").with_columns(mask=pl.col("file") + ".png")
    for file, mask in healthy.select("file", "mask").rows():
        shutil.copyfile(OCT / "layers_healthy" / file, folder / file)
        Image.fromarray(0 * grey(folder / file)).save(folder / mask)
    both = [each.select("file", "patient_id", "mask") for each in (labels("lesions"), healthy)]
    pl.concat(both).write_csv(folder / "cohort.csv")


def whole_scans(model):
    """`segment` masks the white margins itself."""
    table = labels("whole_scans")
    found = [segment(grey(OCT / "whole_scans" / f)[None], Spacing(), model) for f in table["file"]]
    wet = (table["label"] == "cnv").to_numpy()
    present = np.concatenate([each.present for each in found])
    areas = np.array([np.bincount(each.mask.ravel(), minlength=5)[1:] for each in found])
    for name, scores in (
        ("the highest probability", present[:, EXUDATIVE].max(axis=1)),
        ("the area", areas[:, EXUDATIVE].sum(axis=1)),
    ):
        area = bootstrap(lambda rows, s=scores: auroc(wet[rows], s[rows]), table["patient_id"])
        row(
            f"AUROC by {name} of fluid and SHRM",
            f"{area.value:.3f} ({area.low:.3f} to {area.high:.3f})",
        )
    row("", *LESIONS, "any fluid or SHRM")
    for name, among in (("normal", ~wet), ("neovascular", wet)):
        for how, flags in (("called present", present >= 0.5), ("outlined", areas > 0)):
            counts = *flags[among].sum(axis=0), flags[among][:, EXUDATIVE].any(axis=1).sum()
            row(f"Of {among.sum()} {name}: {how}", *map(str, counts))


def volumes(model):
    for name in ("volume_a", "volume_b"):
        present = segment(volume(name), Spacing(), model).present
        row(f"Of {len(present)} slices of {name}", *map(str, (present >= 0.5).sum(axis=0)))


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("--model", type=Path)
    parser.add_argument("--cohort", type=Path)
    arguments = parser.parse_args()
    if arguments.cohort:
        write_cohort(arguments.cohort)
    else:
        for measure in (whole_scans, volumes):
            measure(arguments.model)
