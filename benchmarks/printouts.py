"""Pentacam printouts, read as they are and worn: python -m benchmarks.printouts [CONDITION…]"""

import csv
import io
import sys
import tempfile
from collections import Counter
from pathlib import Path

from PIL import Image

import eyevidence
from benchmarks.timing import DATA, row
from tests.synthetic.pentacam_printout import photographed

PRINTOUTS = DATA / "cornea" / "pentacam_printouts"
CONCEPTS = ["k_flat", "k_steep", "k_max", "central_corneal_thickness", "thinnest_pachymetry"]


def halved(image, resample=Image.Resampling.LANCZOS):
    return image.resize((image.width // 2, image.height // 2), resample)


def compressed(image):
    file = io.BytesIO()
    image.save(file, "JPEG", quality=50)
    return Image.open(file)


def tilted(image, degrees=3):
    return image.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white")


CONDITIONS = {
    "original": lambda image, seed: image,
    "halved": lambda image, seed: halved(image),
    "halved-bilinear": lambda image, seed: halved(image, Image.Resampling.BILINEAR),
    "jpeg-50": lambda image, seed: compressed(image),
    "tilted": lambda image, seed: tilted(image, (3, -3)[seed % 2]),
    "all-three": lambda image, seed: compressed(halved(tilted(image, (3, -3)[seed % 2]))),
    "photographed": lambda image, seed: photographed(image, seed).rotate(90 * seed, expand=True),
}


def expected():
    with (PRINTOUTS / "expected.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def printed_values(path):
    """The first value of each concept that was read off the page, and the eyes named."""
    facts = [fact for fact in eyevidence.extract(path).facts if fact.source.text]
    return {fact.concept: fact.value for fact in reversed(facts)}, {fact.eye for fact in facts}


def accuracy(conditions, folder):
    """The other values have no labels, and are compared with those read from the original."""
    row(
        "Condition",
        "Exact",
        "Withheld",
        "Wrong",
        "Eye right",
        "Eye wrong",
        "Other values: same, withheld, different",
    )
    row(*["---"] * 7)
    originals = {}
    for name in dict.fromkeys(["original", *conditions]):
        main, other, eyes = Counter(), Counter(), Counter()
        for seed, truth in enumerate(expected()):
            path = folder / "page.png"
            with Image.open(PRINTOUTS / truth["file"]) as image:
                CONDITIONS[name](image.convert("RGB"), seed).save(path, compress_level=1)
            found, named = printed_values(path)
            eyes["wrong"] += bool(named - {truth["eye"], None})
            eyes["right"] += named == {truth["eye"]}
            labelled = {concept: float(truth[concept]) for concept in CONCEPTS}
            for concept, value in (originals.setdefault(seed, found) | labelled).items():
                outcome = "withheld" if concept not in found else found[concept] == value
                (main if concept in labelled else other)[outcome] += 1
        share = f"{main[True]} of {main.total()} ({main[True] / main.total():.1%})"
        others = (
            "–" if name == "original" else f"{other[True]}, {other['withheld']}, {other[False]}"
        )
        counts = main["withheld"], main[False], eyes["right"], eyes["wrong"]
        row(name, share, *map(str, counts), others)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        accuracy(sys.argv[1:] or CONDITIONS, Path(scratch))
