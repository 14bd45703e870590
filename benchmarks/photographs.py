"""The shipped photograph models on outside data: python -m benchmarks.photographs"""

import csv
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
from PIL import Image

import eyevidence
from benchmarks.timing import DATA, row
from eyevidence.evaluation.bootstrap import bootstrap_all
from eyevidence.imaging.fundus import cut_field
from eyevidence.imaging.screening import Gate
from eyevidence.readers.photographs import open_photograph
from eyevidence.training.photographs.alterations import HARMLESS
from eyevidence.training.photographs.figures import screening_figures

ODIR, OUTSIDE = DATA / "fundus/odir", DATA / "fundus/other_sources"


def table_of(files, folder, name="cohort.csv"):
    (folder / name).write_text("\n".join(["file", *map(str, files)]))
    return folder / name


def outside(folder):
    rows = list(csv.DictReader((OUTSIDE / "labels.csv").read_text().splitlines()))
    labels, patients, sources = (
        np.array([each[key] for each in rows]) for key in ("amd", "patient_id", "source")
    )
    labels = labels == "1"

    def report(name, scores, among=slice(None)):
        truth, kept = labels[among], scores[among]
        found = bootstrap_all(lambda i: screening_figures(truth[i], kept[i]), patients[among])
        row(
            name, str(len(truth)), "{0.value:.3f} ({0.low:.3f}–{0.high:.3f})".format(found["AUROC"])
        )

    table = eyevidence.predict("amd-photo", OUTSIDE / "labels.csv").table
    report("All", table["amd"].to_numpy())
    for source in np.unique(sources):
        report(source, table["amd"].to_numpy(), sources == source)
    for name, alter in HARMLESS.items():
        files = [folder / f"{index}.png" for index in range(len(rows))]
        for each, file in zip(rows, files, strict=True):
            alter(Image.open(OUTSIDE / each["file"])).save(file, compress_level=0)
        report(
            name, eyevidence.predict("amd-photo", table_of(files, folder)).table["amd"].to_numpy()
        )
    print("(AMD, verdict):", Counter(zip(labels.tolist(), table["verdict"], strict=True)))
    print("Quality:", Counter(table["quality"]))


def gate_on_everything():
    gate = Gate()
    kinds = {"ODIR": [ODIR], "Other images": [f for f in DATA.iterdir() if f.name != "fundus"]}
    for kind, folders in kinds.items():
        files = [file for folder in folders for file in folder.rglob("*.[jp][pn]g")]
        found = Counter(" ".join(gate.faults(cut_field(open_photograph(f)))) or "ok" for f in files)
        print(f"{kind}, {len(files):,}: {dict(found)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        outside(Path(scratch))
    gate_on_everything()
